"""Setting up the rumble and the raid. Each asks its questions only once it is chosen."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.island.pieces import hero_of
from game.island.setup import Chapter
from game.language import _
from game.seats import Seat
from maps import names, seeds
from maps.island.adventures import chapters
from scenes.island.adventure_card import AdventureCard, draw_adventure
from scenes.island.choices import IslandChoices
from scenes.island.masters.choice_signs import about_the_masters, ask_for_words, draw_difficulties, own_spells
from scenes.island.masters.teams import fitted, moved_on
from scenes.island.roster import Roster
from scenes.parts import looks
from scenes.parts.backdrop import draw_island_backdrop
from scenes.parts.frame import draw_footer, draw_header, frame_of
from scenes.parts.players import player_icon
from scenes.shell.app import App
from scenes.shell.scene import Scene
from scenes.ui.layout import REST, Share, columns, inset, place, rows
from scenes.ui.theme import LINE, Button, Font, Gap, IconSize, Radius
from scenes.ui.widgets import Icon, Row, Ui
from sprites.palette import CREAM, NAVY, SOFT_INK

_ASPECT = 2.1  # the cards and the spells grow no taller than this makes them
_POSTCARD = 1.5


class MastersSelectScene(Scene):
    def __init__(
        self,
        app: App,
        seats: tuple[Seat, ...],
        choices: IslandChoices,
        summary: Callable[[], Row],
        begin: Callable[[], None],
    ) -> None:
        super().__init__(app)
        self._seats = seats
        self._roster = Roster(seats)
        self._choices = choices
        self._summary = summary
        self._begin = begin

    def draw(self, ui: Ui) -> None:
        draw_island_backdrop(ui, ui.time, blurred=True)
        header, body, footer = frame_of(ui)
        draw_header(ui, header, "masters", names.term("masters"), NAVY)
        body = inset(place(body, body.width, body.width / _ASPECT), Gap.NORMAL, Gap.TIGHT)
        cards, spells = rows(body, REST, Button.LARGE + LINE * Font.HEADING, gap=Gap.WIDE)
        ours = [chapter for chapter in chapters().values() if chapter.rules.is_ours]
        for chapter, area in zip(ours, columns(cards, *[REST] * len(ours), gap=Gap.SECTION), strict=True):
            self._draw_adventure(ui, area, chapter)
        self._draw_spells(ui, spells)
        # With neither chosen, Start would open an adventure that this page does not show.
        chosen = any(chapter.rules.number in self._choices.adventures(self._seats) for chapter in ours)
        onwards = "play", _("Start"), self._begin if chosen and self._choices.complete else None
        between, summary = draw_footer(ui, footer, self.app.stack.pop, onwards), self._summary()
        plan = place(between, ui.row_width(summary, Font.LARGE) + 2 * Gap.SECTION, Button.NORMAL)
        ui.panel(plan, radius=Radius.NORMAL, drop=0)
        ui.row(summary, inset(plan, Gap.WIDE, Gap.TIGHT).move(0, -3), Font.LARGE)

    def _draw_adventure(self, ui: Ui, area: FRect, chapter: Chapter) -> None:
        """Once it is chosen, its card shrinks to make room for its questions."""
        number, raid, count = chapter.rules.number, chapter.rules.goal == "raid", len(self._seats)
        chosen = number in self._choices.adventures(self._seats)
        card, *questions = rows(area, Share(1.35), *[REST] * chosen)
        toggle = partial(self._choices.toggle, number, self._seats)
        face = ui.choice(f"adventure-{number}", card, toggle, chosen, Radius.NORMAL)
        inside = inset(face, Gap.NORMAL)
        if chosen:
            picture, words = columns(inside, min(_POSTCARD * inside.height, 0.56 * inside.width), REST)
            title, about = rows(inset(words, Gap.TIGHT, Gap.NORMAL), REST, REST, gap=0)
        else:
            picture, title, about = rows(inside, REST, LINE * Font.HEADING, LINE * Font.BODY, gap=0)
        party = {hero_of(seat): 0.5 + 0.2 * (seat - (count - 1) / 2) for seat in range(count)}
        places = AdventureCard(face, picture, title, Font.HEADING, 0.56)
        draw_adventure(ui, places, chapter, self._choices, self._roster, party)
        together = _("Defend the pets, and win or lose together.")
        ui.text(
            together if raid else _("Win stars in the moonlight, alone or in teams."), about, Font.BODY, heavy=False
        )
        for panel in questions:
            ui.panel(panel, radius=Radius.NORMAL)
            (self._draw_raid if raid else self._draw_teams)(ui, inset(panel, Gap.NORMAL).move(-1, -4))

    def _draw_teams(self, ui: Ui, area: FRect) -> None:
        teams = fitted(self._choices.teams, len(self._seats))
        pens, note = rows(area, REST, LINE * Font.SMALL, gap=Gap.TIGHT)
        side = min(pens.height, (pens.width - (len(teams) - 1) * IconSize.NORMAL) / len(teams))
        widths = [side * teams.count(team) for team in range(1, max(teams) + 1)]
        for team, pen in enumerate(columns(place(pens, pens.width, side), *widths, gap=IconSize.NORMAL), 1):
            members = [seat for seat, it in enumerate(teams) if it == team]
            ui.pill(pen, NAVY.light if len(members) > 1 else CREAM.shade, Radius.NORMAL)
            if team > 1:
                ui.icon("punch", (pen.left - IconSize.NORMAL / 2, pen.centery), 0.8 * IconSize.NORMAL)
            spots = columns(inset(pen, Gap.NORMAL).move(0, -4), *[REST] * len(members))
            for seat, spot in zip(members, spots, strict=True):
                self._draw_member(ui, spot, seat, teams)
        words = _("Press a face to change its team.")
        words = words if len(teams) > 2 else _("With three or four players, you can make teams.")
        ui.row([Icon("finger" if len(teams) > 2 else "team"), words], note, Font.SMALL, SOFT_INK)
        ui.say(words, unprompted=len(teams) > 2)

    def _draw_member(self, ui: Ui, rect: FRect, seat: int, teams: tuple[int, ...]) -> None:
        player, moved = self._seats[seat], moved_on(teams, seat)
        move = partial(setattr, self._choices, "teams", moved)
        face = ui.slab(f"team-{seat}", rect, move, looks.colour(player), Radius.SMALL, repeats=True)
        ui.icon(looks.face(player), face.move(-1, -3).center, 0.92 * min(face.size))
        if not player.is_person:
            ui.icon(player_icon(player.player), inset(face, Gap.NORMAL).bottomright, IconSize.NORMAL)
        ui.tip(rect, [_("A rumble needs at least two teams.") if moved == teams else player.name])

    def _draw_raid(self, ui: Ui, area: FRect) -> None:
        choices = self._choices
        levels, words = columns(area, Share(1.8), REST, gap=Gap.WIDE)
        draw_difficulties(ui, levels, choices.difficulty, partial(setattr, choices, "difficulty"))
        change = partial(ask_for_words, self.app, partial(setattr, choices, "words"))
        face = ui.slab("words", words, change, CREAM, Radius.NORMAL)
        lines, pencil = columns(inset(face, Gap.NORMAL).move(-1, -3), REST, IconSize.SMALL, gap=Gap.TIGHT)
        for word, line in zip(seeds.words_of(choices.words), rows(lines, *[REST] * seeds.LENGTH, gap=0), strict=True):
            picture, name = columns(line, line.height, REST, gap=Gap.TIGHT)
            ui.icon(seeds.pictures()[word], picture.center, picture.height)
            ui.text(word, name, Font.BODY, align="left")
        ui.icon("pencil", pencil.center, pencil.width)
        ui.tip(words, [_("These words deal the island and the raiders.")])

    def _draw_spells(self, ui: Ui, panel: FRect) -> None:
        ui.panel(panel, radius=Radius.NORMAL)
        heading, strip = rows(inset(panel, Gap.NORMAL, Gap.TIGHT).move(0, -4), LINE * Font.BODY, REST, gap=0)
        ui.text(about_the_masters(), heading, Font.BODY, SOFT_INK)
        ui.say(about_the_masters())
        for seat, plate in zip(
            self._seats, columns(strip, *[3.3 * strip.height] * len(self._seats), gap=Gap.SECTION), strict=True
        ):
            ui.pill(plate, looks.colour(seat).light, Radius.NORMAL, 0.45)
            own = own_spells(seat.figure)
            face, *spots = columns(plate, plate.height, *[REST] * len(own), gap=0)
            ui.icon(looks.worn(f"faces/{seat.figure}", seat), face.center, face.height)
            for look, spot in zip(own, spots, strict=True):
                ui.icon(look.icon, spot.center, 0.84 * min(spot.size))
                ui.tip(spot, [_(look.name), Icon(look.icon), _(look.about)])
