"""The shop, which comes to the cat (R4)."""

from collections.abc import Sequence
from functools import cache
from typing import Literal

from game.caverns import ledger, piles
from game.caverns.actions import Buy, LeaveShop, Sell
from game.caverns.cards import Card
from game.caverns.dungeon import Dungeon
from game.caverns.events import Bought, ShopClosed, ShopOpened, Sold
from game.core import Action, Log

_buy, _sell, _LEAVE = cache(Buy), cache(Sell), LeaveShop()


def selling_price(card: Card) -> int:
    """What the shop pays."""
    return max(1, card.price // 2)


def wares(dungeon: Dungeon) -> list[str]:
    return [*dict.fromkeys(dungeon.stock + dungeon.piles["companions"])]


def refusal(dungeon: Dungeon, card_id: str) -> Literal["too-dear", "no-room"] | None:
    """Why the cat cannot buy one of the wares."""
    card, cat = dungeon.setup.cards[card_id], dungeon.cat
    if card.type == "companion" and len(cat.companions) >= dungeon.setup.numbers.most_companions:
        return "no-room"
    return "too-dear" if card.price > cat.fish else None


def actions(dungeon: Dungeon) -> list[Action]:
    cat, cards = dungeon.cats[dungeon.seat], dungeon.setup.cards
    found: dict[str, Action] = {}
    for card in dungeon.stock + dungeon.piles["companions"]:
        if cards[card].price <= cat.fish and not refusal(dungeon, card):
            found[card] = _buy(card)
    held = cat.weapons + cat.tricks + cat.companions
    return [*found.values(), *map(_sell, dict.fromkeys(held)), _LEAVE] if held else [*found.values(), _LEAVE]


def saleable(dungeon: Dungeon) -> Sequence[str]:
    """The loot from which the stock is drawn."""
    loot, priced = dungeon.piles["loot"], dungeon.setup.priced
    return loot if priced.issuperset(loot) else [*filter(priced.__contains__, loot)]


def fill_shelf(dungeon: Dungeon, log: Log) -> None:
    """Draw the next card of the stock, or open."""
    if len(dungeon.stock) < dungeon.setup.numbers.stock:
        sold_out = dungeon.setup.priced.isdisjoint
        if sold_out(dungeon.piles["loot"]):
            piles.reshuffle(dungeon, "loot", log)
        if not sold_out(dungeon.piles["loot"]):
            dungeon.await_chance("stock")
            return
    if log is not None:
        companions = tuple(dict.fromkeys(dungeon.piles["companions"]))
        log.append(ShopOpened(dungeon.seat, dungeon.stock, companions, len(dungeon.piles["loot"])))
    dungeon.ask(dungeon.seat, "shop")


def draw(dungeon: Dungeon, card: str, log: Log) -> None:
    piles.take(dungeon, "loot", card)
    dungeon.stock += (card,)
    fill_shelf(dungeon, log)


def buy(dungeon: Dungeon, card: str, log: Log) -> None:
    price = dungeon.setup.cards[card].price
    if card in dungeon.stock:
        dungeon.stock = piles.without(dungeon.stock, card)
    else:
        piles.take(dungeon, "companions", card)
    if log is not None:
        log.append(Bought(dungeon.seat, card, price))
    ledger.add_fish(dungeon, dungeon.seat, -price, log)
    ledger.gain_card(dungeon, dungeon.seat, card, log)


def sell(dungeon: Dungeon, card: str, log: Log) -> None:
    price = selling_price(dungeon.setup.cards[card])
    if log is not None:
        log.append(Sold(dungeon.seat, card, price))
    ledger.lose_card(dungeon, dungeon.seat, card, "sold", log)
    ledger.add_fish(dungeon, dungeon.seat, price, log)


def leave(dungeon: Dungeon, log: Log) -> None:
    for card in dungeon.stock:
        piles.discard(dungeon, "loot", card)
    dungeon.stock, dungeon.phase = (), "onward"
    if log is not None:
        log.append(ShopClosed(dungeon.seat))
