"""What is left in each pile, in pictures. It is given a view, and sorts by kind, so it gives no secret away."""

from collections import Counter
from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.caverns import encounters, rumours
from game.caverns.dungeon import UNKNOWN, Dungeon
from game.caverns.mat import BLANK, DOOR, WALL, symbols_of
from game.caverns.setup import Pile, Setup
from game.language import _
from maps.caverns.decks import tile_picture
from scenes.caverns import landmarks, signs
from scenes.caverns.cards import BACKS
from scenes.parts.corner import draw_pause_button
from scenes.parts.frame import draw_title
from scenes.shell.app import App
from scenes.shell.scene import Scene
from scenes.ui.input import Key
from scenes.ui.layout import BOTTOM_RIGHT, REST, Share, columns, fit, grid, inset, place, rows
from scenes.ui.theme import LINE, Button, Font, Gap, IconSize, Radius
from scenes.ui.widgets import Icon, Row, Ui
from sprites.cache import size_of
from sprites.palette import CREAM, GOLD, GREEN, INK, SOFT_INK

_TILE_PILES = ("surface", "cave", "rumours")
_EMBLEMS = {"companions": "companion", "treasures": "treasure", "rumours": "rumour"}
_LARGEST = 1.3 * IconSize.HUGE


class Group(NamedTuple):
    sign: Row
    tip: str
    names: Counter[str]
    due: bool = False  # the next card comes from this group


def pile_names() -> dict[Pile, str]:
    return {
        "surface": _("Garden tiles"), "cave": _("Cave tiles"), "rumours": _("Rumours"), "monsters": _("Monsters"),
        "events": _("Events"), "loot": _("Loot"), "treasures": _("Treasures"), "companions": _("Companions"),
    }  # fmt: skip


def pile_picture(pile: Pile) -> str:
    return _EMBLEMS.get(pile) or BACKS.get(pile) or f"floors/{pile}-back"


def contents(view: Dungeon, pile: Pile) -> Counter[str]:
    """With any tile under a cat door, which could be any of them."""
    setup = view.setup
    hidden = [
        tile
        for square, tile in view.face_down.items()
        if setup.mat.pile_of(square) == pile and tile != UNKNOWN and not rumours.is_rumour(setup, tile)
    ]
    cards = setup.cards if pile == "loot" else {}
    return Counter(sorted((*view.piles[pile], *hidden), key=lambda it: (cards[it].type if it in cards else "", it)))


def groups(view: Dungeon, pile: Pile) -> list[Group]:
    """Monsters by tier, and then the guardians."""
    left, monsters = contents(view, pile), view.setup.monsters
    if pile != "monsters" or not view.setup.numbers.tiers:
        return [Group((), "", left)] if left else []

    def only(names: Iterable[str]) -> Counter[str]:
        return Counter({name: left[name] for name in names})

    common = [name for name in left if name in monsters and not monsters[name].guardian]
    tiers = sorted({monsters[name].tier for name in common})
    gaps = {tier: abs(tier - encounters.tier_due(view)) for tier in tiers}
    found = []
    for tier in tiers:
        due = gaps[tier] == min(gaps.values())
        tip = _("These are the monsters that you meet now.") if due else _("Stronger monsters come as the mat fills.")
        names = only(name for name in common if monsters[name].tier == tier)
        found.append(Group([Icon("monster")] * tier, tip, names, due))
    if guardians := only(name for name in left if name in monsters and monsters[name].guardian):
        found.append(Group([Icon("treasure")], _("These guard a treasure, and are met only in a lair."), guardians))
    return found


def _picture(setup: Setup, pile: Pile, name: str) -> str:
    if name == UNKNOWN:
        return "icons/mystery"
    if pile in _TILE_PILES:
        return tile_picture(pile, name)
    return f"{pile}/{name}" if pile in ("monsters", "events") else signs.picture_of(setup, name)


def _about(setup: Setup, pile: Pile, name: str) -> Row:
    if name == UNKNOWN:
        return [_("An empty pile is shuffled again")]
    if pile in _TILE_PILES:
        if it := landmarks.place_on(setup, name):
            return [_(it.name), *landmarks.place_signs(it), *signs.effects(it.prize), _(it.text)]
        words = {"monster": _("Monster"), "event": _("Event"), "loot": _("Loot")}
        plain = {BLANK: _("An empty square"), WALL: _("Nobody can enter a wall"), DOOR: _("A cat door")}
        return [plain[name]] if name in plain else [it for kind in symbols_of(name) for it in (Icon(kind), words[kind])]
    if pile == "monsters":
        monster = setup.monsters[name]
        quirk = [*signs.traits(monster.traits), signs.rules(monster.traits, setup)] if monster.traits else []
        return [_(monster.name), *signs.needs(monster.needs), Icon("loot"), str(monster.loot), *quirk]
    if pile == "events":
        event = setup.events[name]
        return [_(event.name), *[it for option in event.options for it in ("/", *signs.effects(option.effects))][1:]]
    return signs.card_in_full(setup, name)


class PileScene(Scene):
    veil = 0.4

    def __init__(self, app: App, view: Dungeon, pile: Pile) -> None:
        super().__init__(app)
        self._view = view
        self._open(pile)

    def _open(self, pile: Pile) -> None:
        self.pile, self.groups = pile, groups(self._view, pile)

    def draw(self, ui: Ui) -> None:
        draw_pause_button(ui, self.app)
        whole, footer = rows(inset(fit(ui.screen, 1.6), 0, Gap.TIGHT), REST, Button.LARGE, gap=Gap.WIDE)
        panel = rows(whole, Button.LARGE / 2, REST, gap=0)[1]
        ui.panel(panel, radius=Radius.LARGE)
        draw_title(ui, inset(panel, Button.LARGE, 0), "pile", pile_names()[self.pile])
        _title, note, body = rows(inset(panel, Gap.WIDE), Gap.NORMAL, LINE * Font.BODY * ui.zoom, REST, gap=Gap.TIGHT)
        words = _("These are left, in no particular order.") if self.groups else _("Nothing is left in this pile.")
        ui.text(words, note, Font.BODY, SOFT_INK)
        ui.say(words)
        for group, line in zip(self.groups, rows(body, *[REST] * len(self.groups), gap=Gap.TIGHT), strict=True):
            self._draw_group(ui, group, line)
        tabs, button = columns(footer, REST, Share(0.35))
        self._draw_tabs(ui, tabs)
        ui.button("close", button, self.app.stack.pop, "tick", _("Got it!"), GREEN, key=Key.BACK)
        ui.suggest("close")

    def _draw_tabs(self, ui: Ui, area: FRect) -> None:
        names = {pile: name for pile, name in pile_names().items() if self._view.setup.piles.get(pile)}
        for pile, rect in zip(names, columns(area, *[area.height] * len(names), gap=Gap.TIGHT, align=0), strict=True):
            face = ui.choice(f"pile-{pile}", rect, partial(self._open, pile), pile == self.pile, Radius.NORMAL)
            ui.icon(pile_picture(pile), face.move(-1, -3).center, IconSize.NORMAL)
            ui.tip(rect, [names[pile]])
            if pile == self.pile:
                ui.tick(face)

    def _draw_group(self, ui: Ui, group: Group, area: FRect) -> None:
        setup = self._view.setup
        if group.sign:
            ui.pill(area, GOLD.light if group.due else CREAM.shade, Radius.NORMAL, 0.9 if group.due else 0.45)
            sign, area = columns(inset(area, Gap.TIGHT), 1.4 * IconSize.HUGE, REST)
            ui.row([*[Icon("arrow")] * group.due, *group.sign], sign, Font.BODY)
            ui.tip(sign, [group.tip])
        width, height = size_of(_picture(setup, self.pile, max(group.names)))
        cells = grid(area, len(group.names), (_LARGEST * width / height, _LARGEST))
        for (name, count), room in zip(group.names.items(), cells, strict=True):
            picture, cell = _picture(setup, self.pile, name), fit(room, width / height)
            if self.pile == "monsters" and name != UNKNOWN:
                figure, needs = rows(room, REST, IconSize.SMALL, gap=0)
                ui.icon(picture, figure.center, fit(figure).height)
                ui.row(signs.needs(setup.monsters[name].needs), needs, Font.SMALL)
            elif self.pile == "events" and name != UNKNOWN:
                if ui.affords(picture, cell.height / height):
                    ui.pill(cell.inflate(6, 6), INK, Radius.SMALL)
                    ui.postcard(picture, cell, Radius.SMALL - 3)
            else:
                if self.pile not in _TILE_PILES:
                    ui.pill(cell, CREAM.shade, Radius.SMALL, 0.45)
                ui.icon(picture, cell.center, 0.94 * cell.height)
            if count > 1:
                self._draw_count(ui, cell, count)
            if ui.controls.pointer and cell.collidepoint(ui.controls.pointer):
                ui.tip(cell, _about(setup, self.pile, name))
            else:
                ui.controls.explained.append(cell)

    def _draw_count(self, ui: Ui, cell: FRect, count: int) -> None:
        tag = place(cell, IconSize.NORMAL + Gap.TIGHT, IconSize.SMALL + 4, BOTTOM_RIGHT).move(4, 4)
        ui.panel(tag, GOLD, Radius.SMALL, drop=0)
        ui.text(f"×{count}", inset(tag, 4, 0).move(0, -1), Font.SMALL)
