"""Before a solo dungeon: its words, and the choices that go with them."""

from functools import partial

from pygame import FRect

from game.caverns.traits.shapes import STATS
from game.language import _
from game.looks import Look
from game.seats import CAT, HUMAN, Seat
from maps import seeds
from maps.caverns import deal_classes, tables
from maps.caverns.mats import MATS, shipped_mat
from saves import looks_store
from saves.profiles import Profile
from scenes.caverns import run_signs
from scenes.caverns.choose import book_switch_width, draw_book_switch
from scenes.caverns.signs import die, rules
from scenes.parts import looks, seed_words
from scenes.parts.backdrop import draw_cave_mouth
from scenes.parts.board import BoardLayout
from scenes.parts.frame import draw_footer, draw_header, frame_of
from scenes.parts.helping_hand import draw_hand_choice
from scenes.parts.portrait import draw_portrait
from scenes.shell.app import App
from scenes.shell.scene import Scene
from scenes.solo.choices import KID, Choices, mode_of, start
from scenes.ui.layout import (
    BOTTOM_LEFT,
    REST,
    Share,
    columns,
    fit,
    grid,
    inset,
    place,
    rows,
)
from scenes.ui.theme import LINE, Button, Font, Gap, IconSize, Radius
from scenes.ui.widgets import Icon, Row, Ui
from sprites.palette import CREAM, SOFT_INK

_OPTION = (1.3 * Button.LARGE,) * 2
_ASPECT = 1.9  # the panels grow no taller than this makes them


class BriefingScene(Scene):
    def __init__(
        self,
        app: App,
        profile: Profile | None,
        seed: str,
        icon: str,
        title: str,
        *,
        free: bool = False,
        challenge: int = 0,
        choices: Choices | None = None,
    ) -> None:
        """`free` lets the mat, the boss and By the book be chosen too."""
        super().__init__(app)
        self._profile, self._seed, self._heading, self._free = profile, seed, (icon, title), free
        self._choices = choices or Choices(deal_classes([None], seed)[0], challenge)  # as on the command line
        self._look = looks_store.look_of(app.profiles, profile.id) if profile else Look()

    def draw(self, ui: Ui) -> None:
        draw_cave_mouth(ui, ui.time)
        header, body, footer = frame_of(ui)
        draw_header(ui, header, *self._heading)
        left, right = columns(place(body, body.width, body.width / _ASPECT), REST, Share(2.5), gap=Gap.WIDE)
        self._draw_cat(ui, left)
        ui.panel(right, radius=Radius.LARGE)
        heights = (Share(1.5), REST, Share(1.1), Share(1.2)) if self._free else (Share(2.6), REST, Share(1.2))
        tiles, levels, about, *more = rows(inset(right, Gap.WIDE).move(-1, -3), *heights, gap=Gap.WIDE)
        seed_words.draw_word_tiles(ui, fit(tiles, seeds.LENGTH), seeds.words_of(self._seed))
        self._draw_levels(ui, levels)
        self._draw_about_level(ui, about)
        for area in more:
            mats, bosses = columns(area, Share(3), Share(7), gap=Gap.WIDE)
            self._draw_mats(ui, mats)
            self._draw_bosses(ui, bosses.inflate(0, Gap.NORMAL))
        between, book = (
            draw_footer(ui, footer, self.app.stack.pop, ("play", _("Start"), self._begin)),
            self._choices.by_the_book,
        )
        if self._free and self._choices.level <= 0:  # the rungs are house rules
            switch = partial(setattr, self._choices, "by_the_book", not book)
            draw_book_switch(ui, place(between, book_switch_width(ui), between.height), book, switch)

    def _option(self, ui: Ui, what: str, value: object, rect: FRect, tip: str) -> FRect:
        """Returns the middle of its face."""
        chosen = getattr(self._choices, what) == value
        face = ui.choice(f"{what}-{value}", rect, partial(setattr, self._choices, what, value), chosen, Radius.NORMAL)
        ui.tip(rect, [tip])
        if chosen:
            ui.tick(face.move(10, -10), IconSize.SMALL)
        return face.move(-1, -3).scale_by(0.76)

    def _draw_cat(self, ui: Ui, panel: FRect) -> None:
        figure, cats = CAT + self._choices.cat, tables.classes()
        cat, seat = cats[self._choices.cat], Seat("", figure, HUMAN, look=self._look)
        seat = self._profile.seat(seat) if self._profile else seat
        ui.panel(panel, radius=Radius.LARGE)
        stage, name, dice, ability, others = rows(
            inset(panel, Gap.NORMAL).move(-1, -3), Share(4.2), LINE * Font.LARGE, LINE * Font.BODY, REST,
            Button.LARGE + Gap.TIGHT, gap=4,
        )  # fmt: skip
        draw_portrait(
            ui, stage, looks.worn(f"posters/{figure}", seat), looks.colour(seat), looks.base(seat, poster=True)
        )
        hand = place(inset(stage, Gap.NORMAL), Button.NORMAL, Button.NORMAL, BOTTOM_LEFT)
        draw_hand_choice(ui, "hand", hand.center, figure, self._choices.hand, partial(setattr, self._choices, "hand"))
        ui.text(_(cat.name), name, Font.LARGE)
        ui.row([item for stat in STATS for item in (Icon(stat), die(cat.dice[stat]))], dice, Font.BODY, SOFT_INK)
        if self._choices.level != KID:
            ui.text(rules(cat.traits), inset(ability, Gap.TIGHT, 0), Font.SMALL, heavy=False)
        for other, rect in zip(cats.values(), grid(others, len(cats), (Button.LARGE,) * 2, Gap.TIGHT), strict=True):
            face = self._option(ui, "cat", other.id, rect, _(other.name))
            ui.icon(looks.cat_picture(f"faces/{CAT}{other.id}", seat, other.id), face.center, face.height)

    def _draw_levels(self, ui: Ui, area: FRect) -> None:
        """Kid mode, advanced mode and the rungs of the ladder."""
        rungs = tables.challenges()
        levels = range(KID, len(rungs) + 1)
        for level, rect in zip(levels, columns(area, *[REST] * len(levels), gap=12), strict=True):
            face = self._option(ui, "level", level, rect, run_signs.level_name(*mode_of(level)))
            icon = run_signs.rule_icon(rungs[level - 1]) if level > 0 else run_signs.level_icon(*mode_of(level))
            ui.icon(icon, face.center, min(face.size))
            if level > 0:
                corner = place(face.scale_by(1.25), IconSize.SMALL, Font.HEADING, BOTTOM_LEFT)
                ui.label(str(level), corner, Font.LARGE)

    def _draw_about_level(self, ui: Ui, note: FRect) -> None:
        mode, challenge = mode_of(self._choices.level)
        title, about = run_signs.level_name(mode, challenge), run_signs.about_mode(mode)
        head: Row = [title]
        if challenge:
            *lower, rule = tables.challenges()[:challenge]
            head = [title, Icon("advanced-mode"), *(Icon(run_signs.rule_icon(it)) for it in lower), "+"]
            head, about = [*head, Icon(run_signs.rule_icon(rule)), _(rule.name)], _(rule.text)
        ui.pill(note, CREAM.shade, Radius.NORMAL, 0.5)
        first, second = rows(inset(note, Gap.NORMAL, 6), REST, Share(1.2), gap=0)
        ui.row(head, first, Font.LARGE)
        ui.text(about, second, Font.BODY, heavy=False)
        ui.say(title)
        ui.say(about)

    def _draw_mats(self, ui: Ui, area: FRect) -> None:
        for name, rect in zip(MATS, grid(area, len(MATS), _OPTION, Gap.TIGHT), strict=True):
            face, mat = self._option(ui, "mat", name, rect, run_signs.mat_name(name)), shipped_mat(name)
            layout = BoardLayout(mat.grid, face, largest=0.16)
            for square in mat.squares:
                ui.cover(f"floors/{mat.pile_of(square)}-0", layout.cell(square))

    def _draw_bosses(self, ui: Ui, area: FRect) -> None:
        bosses = {None: _("A surprise")} | {boss.id: _(boss.name) for boss in tables.bosses().values()}
        for boss, rect in zip(bosses, grid(area, len(bosses), _OPTION, Gap.TIGHT), strict=True):
            face = self._option(ui, "boss", boss, rect, bosses[boss])
            ui.icon(f"faces/boss-{boss}" if boss else "mystery", face.center, min(face.size))

    def _begin(self) -> None:
        start(self.app, self._profile, self._choices.setup(), self._seed)
