"""What to buy and sell, and what a visit to the shop is worth before its shelf is seen."""

from collections.abc import Iterator
from heapq import nlargest
from itertools import combinations
from math import inf
from typing import NamedTuple

from game.bots import Yielding
from game.bots.caverns.appraisal import Kit
from game.bots.caverns.market import likely_companions
from game.bots.caverns.planner.outlook import Outlook
from game.bots.caverns.prices import add
from game.bots.caverns.reasons import About, AboutCard, Advice, Reason
from game.caverns import piles, shop
from game.caverns.actions import Buy, LeaveShop, Sell
from game.caverns.cards import Card
from game.caverns.dungeon import Dungeon
from game.caverns.effects import gifts_of
from game.luck import Luck

WORLDS = 6  # shelves that are dealt in thought
DEAR = 3.0  # a card that is worth more than this for each fish that it would fetch is never sold
FEW = 7  # fish and weapons to sell: with fewer, no companion is worth a visit
USUAL_SHELF = 1.5  # early in a game it is seldom worth more
SOONER = 0.6  # of what a card does on the way: the part before it would have turned up anyway
SHELF = 0.6  # of its worth: the rest could be had at a later visit
OVERLAP = 0.4  # of the second card of a kind
PATIENCE = 2.0  # a visit that leaves a better companion still to buy can wait for a fuller purse
REGRET = 0.7  # for each fish that a sale fetches: a card has uses that the forecast does not see
WORTH_DOING = 0.3
SHORTLIST = 2


class Basket(NamedTuple):
    gain: float
    kit: Kit
    sells: tuple[str, ...] = ()
    buys: tuple[str, ...] = ()


def in_shop(outlook: Outlook) -> Yielding[Advice]:
    dungeon, cards = outlook.dungeon, outlook.setup.cards
    basket = yield from _best_basket(outlook, dungeon.stock)
    for name in basket.buys:
        if not shop.refusal(dungeon, name):
            return Advice((Buy(name),), (yield from _why_buy(outlook, basket, cards[name])), AboutCard(name))
    if basket.sells:
        name = basket.sells[0]
        return Advice((Sell(name),), "sell-to-buy" if basket.buys else "sell-spare", AboutCard(name))
    could = any(not shop.refusal(dungeon, name) for name in shop.wares(dungeon))
    return Advice((LeaveShop(),), "save-fish" if could else "nothing-to-buy")


def visit(outlook: Outlook, luck: Luck, to_beat: float) -> Yielding[tuple[float, Reason, About]]:
    """The worth of calling the shop, before its candle. The shelf is left out where it could hardly reach `to_beat`."""
    seat = outlook.dungeon.seat
    basket, shelf = Basket(0.0, outlook.kits[seat]), 0.0
    late, kit = outlook.turns[seat] <= 2, outlook.kits[seat]
    if late or (kit.fish + len(kit.weapons) >= FEW and outlook.forecast.plans[seat].companions != kit.companions):
        basket = yield from _best_basket(outlook, ())
        if not late and basket.kit.companions != outlook.forecast.plans[seat].companions:
            basket = basket._replace(gain=max(0.0, basket.gain - PATIENCE))
    if late or basket.gain + USUAL_SHELF > to_beat:
        shelf = yield from _shelf(outlook, basket.kit, luck)
    if shelf >= basket.gain:
        return basket.gain + shelf, "shop-for-gear", None
    if basket.buys:
        return basket.gain + shelf, "shop-for-companion", AboutCard(basket.buys[0])
    return basket.gain + shelf, "shop-to-sell", None


def _shelf(outlook: Outlook, kit: Kit, luck: Luck) -> Yielding[float]:
    dungeon, seat, cards = outlook.dungeon, outlook.dungeon.seat, outlook.setup.cards
    price = outlook.forecast.prices.price
    shelves = [_deal(dungeon, luck) for _ in range(WORLDS)]
    missed = 1 - outlook.forecast.seen if outlook.left > 1 else 1.0  # the rest would turn up as loot anyway
    before = yield from outlook.worth(seat, kit)
    funds, gains = kit.fish + (len(kit.weapons) - 1) * (not outlook.forecast.cats[seat].loses_weapons), {}
    for name in dict.fromkeys(name for shelf in shelves for name in shelf):
        card = cards[name]
        if price(name) <= funds:
            after = yield from outlook.worth(seat, kit.plus(card, min(price(name), kit.fish)))
            gains[name] = (after.boss - before.boss) * missed + SOONER * (after.on_the_way - before.on_the_way)
            gains[name] += yield from outlook.effects_total(seat, gifts_of(card))
    total = 0.0
    for shelf in shelves:
        purse, kinds = funds, set()
        for name in sorted((name for name in shelf if gains.get(name, 0) > 0), key=gains.__getitem__, reverse=True):
            if price(name) <= purse:
                total += gains[name] * (OVERLAP if cards[name].type in kinds else 1.0)
                purse -= price(name)
                kinds.add(cards[name].type)
    return SHELF * total / WORLDS


def _deal(dungeon: Dungeon, luck: Luck) -> tuple[str, ...]:
    world = dungeon.copy()
    shop.fill_shelf(world, None)
    while world.phase == "stock":
        shop.draw(world, luck.pick(shop.saleable(world)), None)
    return world.stock


def _best_basket(outlook: Outlook, stock: tuple[str, ...]) -> Yielding[Basket]:
    """Choices from the shelf and sets of companions are tried apart, and only the best few together."""
    seat, cards, price = outlook.dungeon.seat, outlook.setup.cards, outlook.forecast.prices.price
    now, treats, useful = outlook.kits[seat], {}, []
    for name in stock:
        treats[name] = yield from outlook.effects_total(seat, gifts_of(cards[name]))
        if treats[name] + (yield from outlook.gain(seat, now.plus(cards[name]))) > 0:
            useful.append(name)
    spares = yield from _spares(outlook, sum(map(price, useful)))
    funds = now.fish + sum(shop.selling_price(cards[name]) for name in spares)

    def filled(kit: Kit, picks: tuple[str, ...]) -> Yielding[Basket]:
        """It is paid for by selling what would be missed least."""
        best = Basket(-inf, kit)
        for name in picks:
            kit = kit.plus(cards[name], price(name))
        for paid, sold in _payments(outlook, kit, spares):
            gain = (yield from outlook.gain(seat, paid)) + add(treats[name] for name in picks)
            gone, new = _difference(now.companions, paid.companions)
            gain -= REGRET * sum(shop.selling_price(cards[name]) for name in (*gone, *sold))
            best = Basket(gain, paid, (*gone, *sold), (*picks, *new)) if gain > best.gain else best
        return best

    by_picks, by_kit = {}, {}
    for picks in [picks for count in range(len(useful) + 1) for picks in combinations(useful, count)]:
        by_picks[picks] = yield from filled(now, picks)
    for kit in [it for most in (funds, now.fish) for it in outlook.forecast.companion_sets(seat, now, most)]:
        if kit != now and kit not in by_kit:
            by_kit[kit] = yield from filled(kit, ())
    baskets = [*by_picks.values(), *by_kit.values()]
    for kit in nlargest(SHORTLIST, by_kit, key=lambda it: by_kit[it].gain):
        for picks in nlargest(SHORTLIST, filter(None, by_picks), key=lambda it: by_picks[it].gain):
            baskets.append((yield from filled(kit, picks)))
    best = Basket(0.0, now)
    for basket in baskets:
        best = basket if basket.gain > best.gain + WORTH_DOING else best
    return best


def _payments(outlook: Outlook, kit: Kit, spares: list[str]) -> Iterator[tuple[Kit, tuple[str, ...]]]:
    """Selling just enough to be out of debt, and just enough for the next purse that counts against the boss."""
    cards, thresholds = outlook.setup.cards, outlook.forecast.cats[outlook.dungeon.seat].thresholds
    for target in [0, *(purse for purse, _ in thresholds if purse > kit.fish)][:2]:
        paid, sold = kit, []
        for name in spares:
            if paid.fish < target:
                paid = paid.minus(cards[name], shop.selling_price(cards[name]))
                sold.append(name)
        if paid.fish >= target:
            yield paid, tuple(sold)


def _spares(outlook: Outlook, bill: int) -> Yielding[list[str]]:
    """In the order in which to sell them. Fish are no object to a rich cat, so it is spared the sums."""
    seat, cards = outlook.dungeon.seat, outlook.setup.cards
    dearest = max([cards[name].price for name in likely_companions(outlook.dungeon)], default=0)
    enough = dearest * outlook.setup.numbers.most_companions + outlook.useful_fish(seat)
    kit = outlook.kits[seat]
    if kit.fish >= enough + bill:
        return []
    names = kit.weapons + kit.tricks
    whole, losses = (yield from outlook.worth(seat, kit)).total, {}
    for name in names:
        losses[name] = whole - (yield from outlook.worth(seat, kit.minus(cards[name]))).total
    cheap = [name for name in names if losses[name] < DEAR * shop.selling_price(cards[name])]
    return sorted(cheap, key=lambda name: losses[name] / shop.selling_price(cards[name]))


def _difference(before: tuple[str, ...], after: tuple[str, ...]) -> tuple[tuple[str, ...], tuple[str, ...]]:
    for name in before:
        if name in after:
            before, after = piles.without(before, name), piles.without(after, name)
    return before, after


def _why_buy(outlook: Outlook, basket: Basket, card: Card) -> Yielding[Reason]:
    seat = outlook.dungeon.seat
    if card.type == "treat":
        parts = yield from outlook.effects(seat, gifts_of(card))
        return max(parts, key=parts.__getitem__)
    held = yield from outlook.worth(seat, basket.kit)
    lacked = yield from outlook.worth(seat, basket.kit.minus(card))
    leads: dict[Reason, float] = {
        "buy-for-boss": held.boss - lacked.boss,
        "buy-for-monsters": held.on_the_way - lacked.on_the_way,
        "clear-the-shelf": held.off_the_shelf - lacked.off_the_shelf,
    }
    return max(leads, key=leads.__getitem__)
