"""The family's profiles: each with a picture, a name and a record, and the ways to its paints, dice and stickers."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.language import _, ngettext
from game.looks import distinct_colours, usual_colour
from maps import names
from maps.caverns import tables
from saves.errors import SaveError
from saves.profiles import PICTURES, Profile
from scenes.parts import looks
from scenes.parts.pages import PagedScene, Tab, draw_add_card
from scenes.parts.question import Answer, QuestionScene
from scenes.profile.album import AlbumScene
from scenes.profile.dice_bag import DiceBagScene
from scenes.profile.editor import ProfileScene
from scenes.profile.paint_shop import PaintShopScene
from scenes.shell.app import App
from scenes.shell.scene import Scene
from scenes.ui import layout
from scenes.ui.input import Key
from scenes.ui.layout import REST, Share, columns, fit, inset, place, rows
from scenes.ui.theme import LINE, Button, Font, Gap, IconSize, Radius
from scenes.ui.widgets import Icon, Row, Ui
from sprites.palette import (
    CREAM,
    GOLD,
    GREEN,
    ORANGE,
    PINK,
    PLAYER_COLOURS,
    PURPLE,
    RED,
    STONE,
    TEAL,
    Material,
)


def _won(wins: int, games: int) -> str:
    return ngettext("{wins} won of {games}", "{wins} won of {games}", wins).format(wins=wins, games=games)


class FamilyScene(PagedScene[Profile | None]):
    """With `pick`, a seat is choosing who it is, and a card is one big button."""

    def __init__(
        self, app: App, pick: Callable[[Profile | None], None] | None = None, seated: Collection[str | None] = ()
    ) -> None:
        super().__init__(app)
        self._pick = pick
        self._seated = seated
        self._in_bin = False
        self._look_again()

    def _look_again(self) -> None:
        profiles = self.app.profiles
        self._removed = [] if self._pick else profiles.removed()
        self._in_bin = self._in_bin and bool(self._removed)
        family = [profile for profile in profiles.all() if profile.id not in self._seated]
        self._profiles = self._removed if self._in_bin else family
        self._paint_faces()
        self._records = {profile.id: profiles.record(profile.id) for profile in self._profiles}
        self.notice = profiles.problems[0] if profiles.problems else ""

    def _paint_faces(self) -> None:
        self._faces = {profile.id: looks.profile_face(self.app.profiles, profile) for profile in self._profiles}

    def resume(self) -> None:
        self._paint_faces()

    def items(self) -> Sequence[Profile | None]:
        return self._profiles if self._in_bin else [*self._profiles, None]

    def draw_frame(self, ui: Ui) -> None:
        self.draw_heading(ui, "person", _("Who are you?") if self._pick else _("Our family"))
        if self._pick:
            rect = place(self.footer, ui.button_width(_("A guest"), self.footer.height), self.footer.height)
            ui.button("guest", rect, partial(self._choose, None), "mystery", _("A guest"), PURPLE)
        elif self._removed:
            tabs = [
                Tab("family", "home", _("Our family"), partial(self._show, False)),
                Tab("removed", "blocked", _("Removed"), partial(self._show, True)),
            ]
            self.draw_tabs(ui, tabs, "removed" if self._in_bin else "family")

    def _show(self, in_bin: bool) -> None:
        self._in_bin, self.page = in_bin, 0
        self._look_again()

    def draw_item(self, ui: Ui, rect: FRect, n: int, item: Profile | None) -> None:
        if item is None:
            draw_add_card(ui, "new", rect, self._introduce, _("Somebody new"))
            return
        if self._pick:
            rect = ui.slab(f"pick-{n}", rect, partial(self._choose, item), radius=Radius.NORMAL)
        else:
            ui.panel(rect, radius=Radius.NORMAL)
        heights = Button.NORMAL, REST, 0 if self._pick else Button.NORMAL
        head, body, foot = rows(inset(rect, Gap.NORMAL).move(-1, -4), *heights, gap=Gap.TIGHT)
        ui.panel(head, STONE if self._in_bin else PLAYER_COLOURS[item.colour], Radius.NORMAL, drop=0)
        edit, name, remove = columns(inset(head, Gap.TIGHT).move(0, -2), Button.SMALL, REST, Button.SMALL)
        ui.label(item.name, name, Font.HEADING)
        picture, record = columns(body, Share(2), Share(3), gap=Gap.TIGHT)
        self._draw_portrait(ui, fit(picture), item)
        self._draw_record(ui, record, item)
        if self._in_bin:
            ui.button(f"restore-{n}", foot, partial(self._restore, item), "undo", _("Bring back"), ORANGE)
        elif not self._pick:
            ui.button(f"edit-{n}", edit, partial(self._edit, item), "pencil", material=CREAM, tip=_("Change"))
            ui.button(f"remove-{n}", remove, partial(self._ask_to_remove, item), "cross", material=RED, tip=_("Remove"))
            self._draw_buttons(ui, foot, n, item)

    def _draw_portrait(self, ui: Ui, rect: FRect, profile: Profile) -> None:
        ui.icon(self._faces[profile.id], rect.center, 0.94 * rect.height)
        side = IconSize.NORMAL
        ui.icon(f"emblems/{profile.colour}", place(rect, side, side, layout.BOTTOM_LEFT).center, side)
        badge = place(rect, side, side, layout.BOTTOM_RIGHT)
        ui.panel(badge, CREAM, side / 2, drop=0)
        ui.icon("voice" if profile.read_to else "book", badge.center, 0.72 * side)
        ui.tip(badge, [_("Read to me") if profile.read_to else _("I like to read")])

    def _draw_buttons(self, ui: Ui, area: FRect, n: int, profile: Profile) -> None:
        doors: list[tuple[str, str, Material, str, Callable[[App, Profile], Scene]]] = [
            ("paint", "palette", TEAL, _("Paint shop"), PaintShopScene),
            ("dice", "dice-bag", GOLD, _("Dice bag"), DiceBagScene),
            ("album", "sticker", PINK, _("Sticker album"), AlbumScene),
        ]
        spots = columns(area, *[REST] * len(doors), gap=Gap.TIGHT)
        for (name, icon, material, tip, scene), spot in zip(doors, spots, strict=True):
            face = ui.slab(f"{name}-{n}", spot, partial(self._visit, scene, profile), material, Radius.NORMAL)
            ui.icon(icon, face.move(-1, -4).center, 0.9 * face.height)
            ui.tip(spot, [tip])

    def _visit(self, scene: Callable[[App, Profile], Scene], profile: Profile) -> None:
        self.app.stack.push(scene(self.app, profile))

    def _draw_record(self, ui: Ui, rect: FRect, profile: Profile) -> None:
        record = self._records[profile.id]
        bosses: Row = [Icon(f"faces/boss-{boss}", grey=boss not in record.bosses) for boss in tables.bosses()]
        lines: list[tuple[Row, str]] = [
            (
                [Icon("island"), _won(record.island_wins, record.island_games)],
                names.term("island_game"),
            ),
            ([Icon("glory"), str(record.glory)], names.term("glory")),
            (
                [Icon("cavern"), _won(record.caverns_wins, record.caverns_games)],
                names.term("caverns_game"),
            ),
            (bosses, _("Bosses beaten")),
        ]
        for (row, tip), line in zip(lines, rows(rect, *[REST] * len(lines), gap=Gap.TIGHT / 2), strict=True):
            ui.pill(line, CREAM.shade, Radius.SMALL, 0.55)
            ui.row(row, inset(line, Gap.TIGHT, 0), min(Font.BODY, line.height / LINE))
            ui.tip(line, [tip])

    def _choose(self, profile: Profile | None) -> None:
        self.app.stack.pop()
        if self._pick:
            self._pick(profile)

    def _introduce(self) -> None:
        family = self.app.profiles.all()
        pictures, colours = [it.picture for it in family], [it.colour for it in family]
        draft = Profile("", "", next((picture for picture in PICTURES if picture not in pictures), PICTURES[0]))
        draft = replace(draft, colour=distinct_colours([usual_colour(draft.face)], colours)[0])
        self.app.stack.push(ProfileScene(self.app, draft, colours, lambda it: self._change(partial(self._create, it))))

    def _edit(self, profile: Profile) -> None:
        def store(changed: Profile) -> None:
            self._change(partial(self.app.profiles.update, changed))

        taken = [other.colour for other in self.app.profiles.all() if other.id != profile.id]
        self.app.stack.push(ProfileScene(self.app, profile, taken, store))

    def _create(self, draft: Profile) -> None:
        profile = self.app.profiles.create(draft.name, draft.picture, draft.colour, draft.read_to)
        if self._pick:
            self._choose(profile)

    def _ask_to_remove(self, profile: Profile) -> None:
        answers = [
            Answer("keep", "tick", _("Keep"), GREEN, lambda: None, Key.BACK),
            Answer(
                "remove",
                "cross",
                _("Remove"),
                RED,
                partial(self._change, partial(self.app.profiles.remove, profile.id)),
            ),
        ]
        words = _("Remove {name}? You can bring them back from “Removed”.").format(name=profile.name)
        self.app.stack.push(QuestionScene(self.app, self._faces[profile.id], words, answers, in_game=False))

    def _restore(self, profile: Profile) -> None:
        """Restore a removed profile, and go back to the list of the family."""
        self._change(partial(self.app.profiles.restore, profile.id))
        if all(other.id != profile.id for other in self._removed):
            self._show(False)
            self.turn_to(next((it for it in self._profiles if it.id == profile.id), None))

    def _change(self, write: Callable[[], object]) -> None:
        try:
            write()
        except SaveError as error:
            self.notice = str(error)
        else:
            self._look_again()
