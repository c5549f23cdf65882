"""Which of the caverns' rules matter to the decision at hand, the most pressing first."""

from collections.abc import Callable, Iterator, Mapping, Sequence

from pygame import FRect

from game.caverns import preview, rumours
from game.caverns.actions import CallShop, OpenTrade
from game.caverns.dungeon import Dungeon
from game.caverns.moves import Route
from game.core import Action
from scenes.caverns import landmarks
from scenes.table.coach import TipSpot

# The guided dungeon has lessons for these.
TAUGHT = ("stress", "push", "shop", "wanderer", "cat-door", "candle")
_WORTH_SHOPPING = 4  # fish


def on_the_mat(
    shown: Dungeon, where: Callable[[str], FRect], home_of: Callable[[int, str], FRect], routes: Mapping[int, Route],
    legal: Sequence[Action],
) -> Iterator[TipSpot]:  # fmt: skip
    if shown.phase != "move":
        return
    setup = shown.setup
    variant = "-by-the-book" if setup.by_the_book else ""
    for rumour in shown.rumours:
        if rumour.until is not None or rumours.place(setup, rumour).guarded:
            yield TipSpot("rumour" if rumour.until else "lair", where(f"square-{rumour.square}"))
    if shown.cat.stress:
        rule = "fury" if preview.stress_bonus(shown, shown.seat, setup.numbers.frazzled) > 0 else "stress"
        yield TipSpot(rule, where("stress"))
    if shown.wanderers:
        yield TipSpot(f"wanderer{variant}", where(f"square-{shown.wanderers[0].square}"))
    if shown.tokens:
        yield TipSpot("token", where("boss"))
    if shown.candles < setup.numbers.candles:
        yield TipSpot(f"candle{variant}", where("candles"))
    if shown.doors:
        yield TipSpot("cat-door", where(f"square-{shown.doors[0][0]}"))
    yield from _new_things(shown, where, home_of)
    if shown.round == 1:  # the first turns are for finding one's paws
        return
    if shown.omen:
        yield TipSpot("omen", where("omen"))
    if CallShop() in legal and shown.cat.fish >= _WORTH_SHOPPING:
        yield TipSpot("shop", where("cat-shop"))
    for square, route in routes.items():
        if route.explores and route.stress == 1:
            yield TipSpot("push", where(f"square-{square}"))
    if any(isinstance(action, OpenTrade) for action in legal):
        yield TipSpot("trade", where("trade"))
    if shown.packs and shown.filled > shown.unfilled:
        yield TipSpot("piles", where("piles"))


def _new_things(
    shown: Dungeon, where: Callable[[str], FRect], home_of: Callable[[int, str], FRect]
) -> Iterator[TipSpot]:
    for square in shown.setup.mat.squares:
        if landmarks.lasting_place(shown, square):
            yield TipSpot("place", where(f"square-{square}"))
    dear = [it for move in shown.boss.moves for it in move.answers if it.count > 1]
    if any(len(shown.cat.weapons) > it.count for it in dear):
        yield TipSpot("hoard", where("boss"))
    if any(shown.cracks):
        yield TipSpot("crack", where("boss"))
    for card in shown.cat.resting:
        yield TipSpot("resting", home_of(shown.seat, card))
    for card in shown.cat.cards:
        if shown.setup.cards[card].rare:
            yield TipSpot("treasure", home_of(shown.seat, card))
