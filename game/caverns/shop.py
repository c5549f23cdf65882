"""The shop, which comes to the cat (R4)."""

from collections.abc import Sequence
from functools import cache
from typing import Literal

from game.caverns import effects, modifiers, piles
from game.caverns.actions import Buy, Draw, LeaveShop, Sell
from game.caverns.cards import Card
from game.caverns.dungeon import Dungeon
from game.caverns.events import Bought, ShopClosed, ShopOpened, Sold
from game.core import CHANCE, Action, Chance, Log

_buy, _sell, _LEAVE = cache(Buy), cache(Sell), LeaveShop()


def selling_price(card: Card) -> int:
    """What the shop pays."""
    return max(1, card.price // 2)


def price(dungeon: Dungeon, card_id: str) -> int:
    """For the cat whose turn it is, where it stands."""
    return adjusted(dungeon.setup.cards[card_id], modifiers.steady(dungeon, "price", dungeon.seat))


def adjusted(card: Card, change: int) -> int:
    """No discount lets a card be sold at a profit."""
    return max(card.price + change, selling_price(card)) if change else card.price


def companions(dungeon: Dungeon) -> tuple[str, ...]:
    """Those on offer."""
    return dungeon.for_hire if dungeon.setup.numbers.for_hire else tuple(dict.fromkeys(dungeon.piles["companions"]))


def wares(dungeon: Dungeon) -> list[str]:
    return [*dict.fromkeys(dungeon.stock + companions(dungeon))]


def refusal(dungeon: Dungeon, card_id: str) -> Literal["too-dear", "no-room"] | None:
    """Why the cat cannot buy one of the wares."""
    if not _has_room(dungeon, dungeon.setup.cards[card_id]):
        return "no-room"
    return "too-dear" if price(dungeon, card_id) > dungeon.cat.fish else None


def _has_room(dungeon: Dungeon, card: Card) -> bool:
    return card.type != "companion" or len(dungeon.cat.companions) < dungeon.setup.numbers.most_companions


def actions(dungeon: Dungeon) -> list[Action]:
    cat = dungeon.cats[dungeon.seat]
    found: list[Action] = []
    if cat.fish:
        cards, change = dungeon.setup.cards, modifiers.steady(dungeon, "price", dungeon.seat)
        for card in wares(dungeon):
            if adjusted(cards[card], change) <= cat.fish and _has_room(dungeon, cards[card]):
                found.append(_buy(card))
    if held := cat.weapons + cat.tricks + cat.companions:
        found += map(_sell, dict.fromkeys(held))
    found.append(_LEAVE)
    return found


def saleable(dungeon: Dungeon) -> list[str]:
    """The loot from which the stock is drawn."""
    return [*filter(dungeon.setup.priced.__contains__, dungeon.piles["loot"])]


def hirable(dungeon: Dungeon) -> Sequence[str]:
    """The companions from which a free place in the shop is filled."""
    return [card for card in dungeon.piles["companions"] if card not in dungeon.for_hire]


def call(dungeon: Dungeon, log: Log) -> None:
    effects.fire(dungeon, "shop", dungeon.seat, log)
    fill_shelf(dungeon, log)


def fill_shelf(dungeon: Dungeon, log: Log) -> None:
    """Draw the next card of the stock or the next companion, or open."""
    room = len(dungeon.stock) < dungeon.setup.numbers.stock
    if room and (not dungeon.setup.priced.isdisjoint(dungeon.piles["loot"]) or _restocked(dungeon, log)):
        dungeon.to_act, dungeon.phase = CHANCE, "stock"
        return
    if len(dungeon.for_hire) < dungeon.setup.numbers.for_hire and hirable(dungeon):
        dungeon.await_chance("for-hire")
        return
    if log is not None:
        log.append(ShopOpened(dungeon.seat, dungeon.stock, companions(dungeon), len(dungeon.piles["loot"])))
    dungeon.to_act, dungeon.phase = dungeon.seat, "shop"


def _restocked(dungeon: Dungeon, log: Log) -> bool:
    piles.reshuffle(dungeon, "loot", log)
    return bool(saleable(dungeon))


def draw(dungeon: Dungeon, card: str, log: Log) -> None:
    _add_to_stock(dungeon, (card,), log)


def draw_all(dungeon: Dungeon, chance: Chance, log: Log) -> None:
    """As many cards as the stock lacks and the pile can give."""
    lots, stacked = saleable(dungeon), dungeon.setup.stacked
    cards: tuple[str, ...] = ()
    while lots and len(dungeon.stock) + len(cards) < dungeon.setup.numbers.stock:
        card = lots[chance(Draw.stream, 1 if stacked else len(lots))]
        lots.remove(card)
        cards += (card,)
    _add_to_stock(dungeon, cards, log)


def _add_to_stock(dungeon: Dungeon, cards: tuple[str, ...], log: Log) -> None:
    piles.take(dungeon, "loot", *cards)
    dungeon.stock += cards
    fill_shelf(dungeon, log)


def draw_companion(dungeon: Dungeon, card: str, log: Log) -> None:
    dungeon.for_hire += (card,)
    fill_shelf(dungeon, log)


def buy(dungeon: Dungeon, card: str, log: Log) -> None:
    paid = price(dungeon, card)
    if card in dungeon.stock:
        dungeon.stock = piles.without(dungeon.stock, card)
    else:
        piles.take(dungeon, "companions", card)
        dungeon.for_hire = tuple(other for other in dungeon.for_hire if other != card)
    if log is not None:
        log.append(Bought(dungeon.seat, card, paid))
    effects.add_fish(dungeon, dungeon.seat, -paid, log)
    effects.gain_card(dungeon, dungeon.seat, card, log)


def sell(dungeon: Dungeon, card: str, log: Log) -> None:
    takings = selling_price(dungeon.setup.cards[card])
    if log is not None:
        log.append(Sold(dungeon.seat, card, takings))
    effects.lose_card(dungeon, dungeon.seat, card, "sold", log)
    effects.add_fish(dungeon, dungeon.seat, takings, log)


def leave(dungeon: Dungeon, log: Log) -> None:
    piles.discard(dungeon, "loot", dungeon.stock)
    dungeon.stock, dungeon.phase = (), "onward"
    if log is not None:
        log.append(ShopClosed(dungeon.seat))
