"""A cat's knacks and cards, as they lie on its card."""

from itertools import zip_longest
from math import ceil
from typing import NamedTuple

from pygame import FRect

from game.caverns.dungeon import Cat
from game.caverns.setup import Setup
from game.language import _
from scenes.caverns import signs
from scenes.ui.canvas import remembered
from scenes.ui.layout import FOOT, inset, place
from scenes.ui.theme import Gap
from scenes.ui.widgets import Icon, Row, Ui
from sprites.palette import CREAM, GOLD, INK, PURPLE

ACROSS = 4  # in a row, while they fit


class _Item(NamedTuple):
    picture: str
    paper: str
    rest: int  # the wins that it waits for


def held_by(cat: Cat) -> tuple[str, ...]:
    return cat.knacks + cat.cards


def slots_in(area: FRect, count: int) -> list[FRect]:
    """They shrink to fit, however many there are. Empty ones fill the area."""
    across = ACROSS
    while ceil(count / across) * area.width / across > area.height + Gap.NORMAL:
        across += 1
    side = area.width / across
    down = max(1, round(area.height / side - 0.25), ceil(count / across))
    return [
        FRect(area.x + n % across * side, area.y + n // across * side - 2, side, min(side, area.height))
        for n in range(across * down)
    ]


def in_brief(setup: Setup, cat: Cat, card: str) -> Row:
    picture = Icon(signs.picture_of(setup, card), grey=card in cat.resting)
    return [picture, *signs.card_in_brief(setup.cards[card])]


def draw(ui: Ui, setup: Setup, cat: Cat, area: FRect) -> None:
    held = held_by(cat)
    slots = slots_in(area, len(held))
    _draw_slots(ui, tuple((*slot,) for slot in slots), [_item(setup, cat, card) for card in held])
    for card, slot in zip(held, slots, strict=False):
        if ui.controls.pointer and slot.collidepoint(ui.controls.pointer):
            rest: Row = [Icon("recharge"), _("It is resting. Wins wake it up.")] if card in cat.resting else []
            ui.tip(slot, [*signs.card_in_full(setup, card), *rest])
        else:
            ui.controls.explained.append(slot)


def _item(setup: Setup, cat: Cat, name: str) -> _Item:
    card = setup.cards[name]
    paper = GOLD.base if card.rare else PURPLE.light if card.type == "knack" else ""
    return _Item(signs.picture_of(setup, name), paper, cat.resting.count(name))


@remembered
def _draw_slots(ui: Ui, slots: tuple[tuple[float, ...], ...], items: list[_Item]) -> None:
    for slot, item in zip_longest(map(FRect, slots), items):
        special = item and item.paper
        ui.pill(inset(slot, 3), special or CREAM.shade, Gap.NORMAL, 0.7 if special else 0.4)
        if item is None:
            continue
        side = min(slot.size)
        ui.icon(item.picture, slot.center, side * 0.9, grey=bool(item.rest), opacity=0.6 if item.rest else 1)
        if item.rest:
            tag = place(slot, side * (0.14 + 0.36 * item.rest), side * 0.42, FOOT)
            ui.pill(tag, INK, opacity=0.8)
            ui.pips(tag, "hourglass", "hourglass", item.rest, item.rest, side * 0.36)
