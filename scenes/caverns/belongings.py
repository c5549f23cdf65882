"""A cat's knacks and cards, as they lie on its card."""

from itertools import zip_longest
from math import ceil, floor
from typing import NamedTuple

from pygame import FRect

from game.caverns.dungeon import Cat
from game.caverns.setup import Setup
from game.language import _
from scenes.caverns import signs
from scenes.ui.canvas import remembered
from scenes.ui.layout import FOOT, inset, place
from scenes.ui.theme import Gap, IconSize
from scenes.ui.widgets import Icon, Row, Ui
from sprites.palette import CREAM, GOLD, INK, PURPLE

ACROSS = 4  # in a row, while they fit
_SMALLEST = IconSize.SMALL + Gap.TIGHT  # of a slot


class _Item(NamedTuple):
    picture: str
    paper: str
    rest: int  # the wins that it waits for
    copies: int = 1


def held_by(cat: Cat) -> tuple[str, ...]:
    return cat.knacks + cat.cards


def slots_in(area: FRect, count: int) -> list[FRect]:
    """They shrink to fit, however many there are. Empty ones fill the area."""
    across = max(ACROSS, floor(area.width / (area.height + Gap.NORMAL)))
    while ceil(count / across) * area.width / across > area.height + Gap.NORMAL:
        across += 1
    side = area.width / across
    down = max(1, round(area.height / side - 0.25), ceil(count / across))
    return [
        FRect(area.x + n % across * side, area.y + n // across * side - 2, side, min(side, area.height))
        for n in range(across * down)
    ]


def lay_out(area: FRect, cat: Cat) -> list[tuple[tuple[str, ...], FRect]]:
    """The slots, each with its cards. Rather than grow tiny, the weapons share one, and then so do the tricks."""
    for piled in ((), ("weapons",), ("weapons", "tricks")):
        weapons = [cat.weapons] if "weapons" in piled and cat.weapons else [*zip(cat.weapons)]
        tricks = [cat.tricks] if "tricks" in piled and cat.tricks else [*zip(cat.tricks)]
        stacks = [*zip(cat.knacks), *weapons, *tricks, *zip(cat.companions)]
        slots = slots_in(area, len(stacks))
        if slots[0].width >= _SMALLEST:
            break
    return [(stacks[n] if n < len(stacks) else (), slot) for n, slot in enumerate(slots)]


def in_brief(setup: Setup, cat: Cat, card: str) -> Row:
    picture = Icon(signs.picture_of(setup, card), grey=card in cat.resting)
    return [picture, *signs.card_in_brief(setup.cards[card])]


def draw(ui: Ui, setup: Setup, cat: Cat, area: FRect) -> None:
    slots = lay_out(area, cat)
    filled = [(cards, slot) for cards, slot in slots if cards]
    _draw_slots(ui, tuple((*slot,) for _cards, slot in slots), [_item(setup, cat, cards) for cards, _slot in filled])
    for cards, slot in filled:
        if ui.controls.pointer and slot.collidepoint(ui.controls.pointer):
            ui.tip(slot, _tip(setup, cat, cards))
        else:
            ui.controls.explained.append(slot)


def _tip(setup: Setup, cat: Cat, cards: tuple[str, ...]) -> Row:
    if len(cards) > 1:
        return [Icon(signs.picture_of(setup, card), grey=card in cat.resting) for card in cards]
    rest: Row = [Icon("recharge"), _("It is resting. Wins wake it up.")] if cards[0] in cat.resting else []
    return [*signs.card_in_full(setup, cards[0]), *rest]


def _item(setup: Setup, cat: Cat, cards: tuple[str, ...]) -> _Item:
    name, card = cards[0], setup.cards[cards[0]]
    if len(cards) > 1:
        return _Item(card.type, "", 0, len(cards))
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
        if item.copies > 1:
            ui.label(str(item.copies), place(slot, 0.7 * side, 0.6 * side, (1, 1)), 0.5 * side)
        if item.rest:
            tag = place(slot, side * (0.14 + 0.36 * item.rest), side * 0.42, FOOT)
            ui.pill(tag, INK, opacity=0.8)
            ui.pips(tag, "hourglass", "hourglass", item.rest, item.rest, side * 0.36)
