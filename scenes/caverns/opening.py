"""What a run is dealt (S3, S5, V4): three cards on the table at its start, and then a small panel beside the mat."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.caverns.cards import Omen, Pack
from game.caverns.dungeon import Dungeon
from game.caverns.setup import Setup
from game.language import _
from scenes.caverns import signs
from scenes.caverns.cards import SIZE
from scenes.ui.canvas import remembered
from scenes.ui.layout import REST, Share, columns, fit, inset, rows, spread
from scenes.ui.theme import LINE, Font, Gap, IconSize, Radius
from scenes.ui.tween import Animation, Clock, clamp, overshoot
from scenes.ui.widgets import Icon, Row, Ui
from sprites.palette import BLUE, CREAM, GOLD, PURPLE, Material

_DEALING_SECONDS = 0.8
_STAGGER = 0.25  # of that, from one card to the next
_SHAPE = SIZE[0] / SIZE[1]


class Opening:
    """The cards lie there to be looked at until the first die is thrown."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self.dungeon: Dungeon | None = None  # while they lie on the table
        self._dealt = 0.0

    def deal(self, dungeon: Dungeon) -> Animation:
        self.dungeon = dungeon
        for t in self._clock.span(_DEALING_SECONDS):
            self._dealt = t
            yield

    def put_away(self, area: FRect) -> list[tuple[str, str, FRect]]:
        """Each picture that was on the table, the name of its place beside the mat, and where it lay."""
        dungeon, self.dungeon = self.dungeon, None
        if dungeon is None:
            return []
        spots = _spots(area, dungeon)
        found = [(f"faces/boss-{dungeon.boss.id}", "boss", spots["boss"])]
        found += [(f"omens/{dungeon.omen}", "omen", spots["omen"])] if dungeon.omen else []
        return found + [(f"packs/{pack}", "deal", spots["packs"]) for pack in dungeon.packs]

    def draw(self, ui: Ui, area: FRect) -> None:
        if (dungeon := self.dungeon) is None:
            return
        painters: dict[str, Callable[[Ui, Dungeon, FRect], None]]
        painters = {"boss": _paint_boss, "omen": _paint_omen, "packs": _paint_packs}
        ui.say(_("{boss} is waiting…").format(boss=_(dungeon.boss.name)))
        for n, (name, spot) in enumerate(_spots(area, dungeon).items()):
            t = 1 if ui.calm else clamp((self._dealt - n * _STAGGER) / (1 - 2 * _STAGGER))
            key = name, dungeon.boss.id, dungeon.omen, dungeon.packs, spot.size, id(dungeon.setup)
            face = partial(ui.sheet, key, spot.size, partial(painters[name], ui, dungeon))
            if t:
                at = spot.move(0, spot.height / 3 * (1 - overshoot(t))).center
                ui.put(face(), at, stretch=(round(overshoot(t), 2), 1))
            else:
                ui.work_ahead(face)
            ui.covers(spot)
            for rect, row in _tips(dungeon, name, spot):
                ui.tip(rect, row)
        if dungeon.omen:
            ui.say([_("Here is the omen."), _(dungeon.setup.omens[dungeon.omen].name)])


def _spots(area: FRect, dungeon: Dungeon) -> dict[str, FRect]:
    """The boss has the middle."""
    names = [*["omen"] * bool(dungeon.omen), "boss", *["packs"] * bool(dungeon.packs)]
    height = min(area.height, (area.width / len(names) - Gap.WIDE) / _SHAPE)
    return dict(zip(names, spread(len(names), height * _SHAPE, height, area.center, Gap.WIDE), strict=True))


def _tips(dungeon: Dungeon, name: str, spot: FRect) -> list[tuple[FRect, Row]]:
    setup = dungeon.setup
    if name == "packs":
        lines = rows(_body(spot), *[REST] * len(dungeon.packs), gap=0)
        return [(line, about_pack(setup.packs[pack])) for line, pack in zip(lines, dungeon.packs, strict=True)]
    if name == "omen":
        return [(spot, about_omen(setup, setup.omens[dungeon.omen or ""]))]
    return [(spot, [_(dungeon.boss.text)])] if dungeon.boss.text else []


def about_omen(setup: Setup, omen: Omen) -> Row:
    return [Icon(f"omens/{omen.id}"), _(omen.name), *signs.traits(omen.traits), signs.rules(omen.traits, setup)]


def about_pack(pack: Pack) -> Row:
    return [Icon(f"packs/{pack.id}"), _(pack.name), Icon("pack"), _(pack.text)]


def _body(card: FRect) -> FRect:
    return rows(inset(card, Gap.NORMAL).move(-1, -2), LINE * Font.LARGE, REST, gap=Gap.TIGHT)[1]


def _paint_frame(ui: Ui, card: FRect, material: Material, icon: str, title: str) -> FRect:
    ui.panel(card, material, Radius.NORMAL)
    head = rows(inset(card, Gap.NORMAL).move(-1, -2), LINE * Font.LARGE, REST)[0]
    ui.row([Icon(icon), title], head, Font.BODY, CREAM.light, outlined=True)
    return _body(card)


def _paint_portrait(ui: Ui, body: FRect, material: Material, picture: str, lines: list[Row]) -> None:
    window, foot = rows(body, REST, IconSize.NORMAL * len(lines) + Gap.TIGHT, gap=Gap.TIGHT)
    ui.pill(window, material.shade, Radius.SMALL)
    ui.icon("effects/card-rays", window.center, fit(window).height)
    ui.icon(picture, window.center, 0.94 * fit(window).height)
    ui.pill(foot, CREAM.light, Radius.SMALL)
    for row, line in zip(lines, rows(inset(foot, Gap.TIGHT, 4), *[REST] * len(lines), gap=0), strict=True):
        ui.row(row, line, Font.BODY)


def _paint_boss(ui: Ui, dungeon: Dungeon, card: FRect) -> None:
    boss = dungeon.boss
    lines = [signs.needs(boss.needs), *([signs.traits(boss.traits)] if boss.traits else [])]
    _paint_portrait(ui, _paint_frame(ui, card, PURPLE, "boss", _(boss.name)), PURPLE, f"bosses/{boss.id}-gloat", lines)


def _paint_omen(ui: Ui, dungeon: Dungeon, card: FRect) -> None:
    omen = dungeon.setup.omens[dungeon.omen or ""]
    lines: list[Row] = [signs.traits([trait]) for trait in omen.traits]
    _paint_portrait(ui, _paint_frame(ui, card, BLUE, "omen", _(omen.name)), BLUE, f"omens/{omen.id}", lines)


def _paint_packs(ui: Ui, dungeon: Dungeon, card: FRect) -> None:
    body = _paint_frame(ui, card, GOLD, "pack", _("Packs"))
    for pack, line in zip(dungeon.packs, rows(body, *[REST] * len(dungeon.packs), gap=Gap.TIGHT), strict=True):
        ui.pill(line, CREAM.light, Radius.SMALL)
        picture, name = columns(inset(line, Gap.TIGHT, 4), Share(2), Share(3), gap=0)
        ui.icon(f"packs/{pack}", picture.center, fit(picture).height)
        ui.text(_(dungeon.setup.packs[pack].name), name, Font.BODY)


def panel_spots(rect: FRect, count: int) -> list[FRect]:
    """The omen's is the first."""
    return columns(inset(rect, Gap.TIGHT, 0), *[rect.height] * count, gap=0)


def draw_panel(ui: Ui, shown: Dungeon, rect: FRect) -> None:
    setup = shown.setup
    pictures = [*([f"omens/{shown.omen}"] if shown.omen else []), *(f"packs/{pack}" for pack in shown.packs)]
    if not pictures:
        return
    _draw_emblems(ui, rect, pictures)
    for picture, spot in zip(pictures, panel_spots(rect, len(pictures)), strict=True):
        if ui.controls.pointer and spot.collidepoint(ui.controls.pointer):
            folder, name = picture.split("/")
            ui.tip(spot, about_omen(setup, setup.omens[name]) if folder == "omens" else about_pack(setup.packs[name]))
        else:
            ui.controls.explained.append(spot)


@remembered
def _draw_emblems(ui: Ui, rect: FRect, pictures: list[str]) -> None:
    ui.panel(rect, radius=min(Radius.NORMAL, rect.height / 2), drop=6)
    for picture, spot in zip(pictures, panel_spots(rect, len(pictures)), strict=True):
        ui.icon(picture, spot.move(0, -2).center, fit(spot).height * (1.04 if picture.startswith("omens/") else 0.86))
