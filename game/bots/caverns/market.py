"""Shopping, trading and sharing loot."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import product

from game.bots.caverns.appraisal import Arm, reached
from game.bots.caverns.prices import FISH_WORTH, Prices, Weights, add, armament, weights
from game.caverns import actions as act
from game.caverns import piles, shop, trade
from game.caverns.dungeon import FISH, Dungeon, Offer
from game.core import Action

PATIENCE = 8.0  # a visit costs a candle, so while there is time it waits for a fuller purse
PLENTY = 9  # fish
WORTH_ASKING = 1.0
GENEROSITY = 3.0
ROUNDS_BETWEEN_GIFTS = 3


def visit_worth(prices: Prices) -> float:
    """Of calling the shop now, before the candle."""
    dungeon, cat, cards, seat = prices.dungeon, prices.dungeon.cat, prices.setup.cards, prices.dungeon.seat
    room, hurried = dungeon.setup.numbers.most_companions - len(cat.companions), prices.turns_left <= 1
    if cat.fish + len(cat.weapons) < 4 or not (room or hurried):
        return 0.0
    takings = sum(shop.selling_price(cards[weapon]) for weapon in _spares(prices))
    total = prices.fish(seat, takings) - FISH_WORTH * takings
    purse = cat.fish + takings - prices.savings(seat, cat.fish + takings)[0]
    for card in sorted(likely_companions(dungeon), key=prices.price)[:room]:
        if prices.price(card) <= purse:
            total, purse = total + prices.gaining(seat, card), purse - prices.price(card)
    if not hurried:
        return total - PATIENCE * prices.share
    return total + _shelf_worth(prices, purse) + _upgrade(dungeon)[0]


def likely_companions(dungeon: Dungeon) -> tuple[str, ...]:
    """Those on offer. Before the first visit, the cheapest stand in for them."""
    cards, kinds = dungeon.setup.cards, dict.fromkeys(dungeon.piles["companions"])
    cheapest = sorted(kinds, key=lambda card: cards[card].price)[: dungeon.setup.numbers.for_hire]
    return shop.companions(dungeon) or (() if dungeon.phase == "shop" else tuple(cheapest))


def _upgrade(dungeon: Dungeon) -> tuple[float, str | None]:
    """What a cat with no room gains by selling a companion to buy a better one, and which it should sell."""
    cat, cards, seat = dungeon.cat, dungeon.setup.cards, dungeon.seat
    best: tuple[float, str | None] = 0.0, None
    for old in cat.companions if len(cat.companions) >= dungeon.setup.numbers.most_companions else ():
        sold = Prices(dungeon.copy())
        sold.dungeon.cat.companions = piles.without(cat.companions, old)
        for new in shop.companions(dungeon):
            cost = sold.price(new) - shop.selling_price(cards[old])
            if cost <= cat.fish:
                gain = sold.gaining(seat, new) - sold.gaining(seat, old) + sold.fish(seat, -cost)
                if gain > best[0]:
                    best = gain, old
    return best


def _shelf_worth(prices: Prices, purse: int) -> float:
    """What can be expected of the loot on offer, from what is left in the deck."""
    seat, stock, saleable = prices.dungeon.seat, prices.setup.numbers.stock, shop.saleable(prices.dungeon)
    affordable = [card for card in map(prices.setup.cards.__getitem__, saleable) if card.price <= purse]
    total = add(max(0.0, prices.gaining(seat, card.id) - FISH_WORTH * card.price) for card in affordable)
    return total * min(stock, 1 + purse / 4) / max(len(saleable), stock)


def in_shop(prices: Prices) -> Action:
    dungeon, cat = prices.dungeon, prices.dungeon.cat
    if unwanted := next(iter(_spares(prices)), None) or _upgrade(dungeon)[1]:
        return act.Sell(unwanted)
    last_place = len(cat.companions) + 1 == dungeon.setup.numbers.most_companions
    wares = [card for card in shop.wares(dungeon) if not shop.refusal(dungeon, card)]
    return act.Buy(card) if (card := best_buy(prices, wares, last_place or cat.fish >= PLENTY)) else act.LeaveShop()


def best_buy(prices: Prices, wares: list[str], by_card: bool) -> str | None:
    """Wares are judged by the fish when those are scarce, and by the card when they are not, or room is."""
    seat, gains = prices.dungeon.seat, {}
    for card in wares:
        price = prices.price(card)
        gains[card] = (prices.gaining(seat, card) + prices.fish(seat, -price)) / (1 if by_card else max(1, price))
    return max((card for card in gains if gains[card] > 0), key=gains.__getitem__, default=None)


def share_loot(prices: Prices) -> Action:
    dungeon = prices.dungeon

    def appeal(seat: int) -> tuple[float, int]:
        gain = prices.gaining(seat, dungeon.spoils[0]) + GENEROSITY * (seat in dungeon.setup.people)
        return gain, dungeon.cats[seat].fish  # fish in one purse need only one visit to the shop

    return act.Give(max((seat for seat in (dungeon.seat, dungeon.sharer) if seat is not None), key=appeal))


def opening(prices: Prices) -> act.OpenTrade | None:
    """A trade that is worth beginning, with a cat that has had no offer in this turn."""
    partners = (seat for seat in trade.partners(prices.dungeon) if seat not in prices.dungeon.offered)
    return next((act.OpenTrade(partner) for partner in partners if _best_offer(prices, partner)), None)


def _best_offer(prices: Prices, partner: int) -> Offer | None:
    """A person is offered only presents, and only now and then."""
    dungeon, offers = prices.dungeon, list(_offers(prices, partner))
    if partner in dungeon.setup.people:
        offers = [] if dungeon.round % ROUNDS_BETWEEN_GIFTS else [offer for offer in offers if not offer.takes]
    gains = {offer: party_gain(prices, offer) for offer in offers}
    return max((offer for offer in offers if gains[offer] >= WORTH_ASKING), key=gains.__getitem__, default=None)


def build_offer(prices: Prices) -> Action:
    so_far = trade.current(prices.dungeon)
    wanted = _best_offer(prices, so_far.partner)
    if wanted is None or Counter(so_far.gives) - Counter(wanted.gives) or Counter(so_far.takes) - Counter(wanted.takes):
        return act.Withdraw()  # somebody else began this one
    if len(so_far.gives) < len(wanted.gives):
        return act.OfferItem(wanted.gives[len(so_far.gives)])
    return act.RequestItem(wanted.takes[len(so_far.takes)]) if len(so_far.takes) < len(wanted.takes) else act.Propose()


def answer(prices: Prices) -> Action:
    """Yes to what helps the party, and to a person's offer that is fair at the shop's prices, give or take a fish."""
    dungeon, offer = prices.dungeon, trade.current(prices.dungeon)
    fair = dungeon.seat in dungeon.setup.people and _price(dungeon, offer.gives) + 1 >= _price(dungeon, offer.takes)
    return act.Agree() if fair or party_gain(prices, offer) > 0 else act.Decline()


def _spares(prices: Prices) -> list[str]:
    """The weapons that are worth less than they would fetch, weakest first, until there are fish for everything.

    A cat that has all its companions keeps what the boss's moves will ask for.
    """
    dungeon, seat, cat = prices.dungeon, prices.dungeon.seat, prices.cat(prices.dungeon.seat)
    kept, purse, spares = dungeon.cat.weapons, dungeon.cat.fish, []
    room = max(0, dungeon.setup.numbers.most_companions - len(dungeon.cat.companions))
    enough = PLENTY * (1 + room) + max((fish for fish, _ in cat.thresholds), default=0)
    for weapon in sorted(kept, key=lambda it: prices.arsenal(seat, (it,))):
        if purse >= enough or (not room and len(kept) <= 1 + cat.hoard.weapons):
            break
        rest, takings = piles.without(kept, weapon), shop.selling_price(dungeon.setup.cards[weapon])
        if prices.arsenal(seat, kept) - prices.arsenal(seat, rest) < FISH_WORTH * takings:
            kept, purse = rest, purse + takings
            spares.append(weapon)
    return spares


def _offers(prices: Prices, partner: int) -> Iterator[Offer]:
    dungeon, mine, theirs = prices.dungeon, prices.cat(prices.dungeon.seat), prices.cat(partner)
    hands = tuple(map(mine.arm, dungeon.cat.weapons)), tuple(map(theirs.arm, dungeon.cats[partner].weapons))
    for swap in _swaps(weights(mine), hands[0], weights(theirs), hands[1], mine.loses_weapons):
        yield Offer(partner, *swap)
    # Fish that do this cat no good against the boss, if they are just enough to do the other some.
    spare = mine.kit.fish - reached(mine.thresholds, mine.kit.fish)[0]
    missing = next((purse - theirs.kit.fish for purse, _ in theirs.thresholds if purse > theirs.kit.fish), None)
    if missing and missing <= min(spare, dungeon.setup.numbers.most_offered):
        yield Offer(partner, (FISH,) * missing)


@lru_cache(maxsize=1024)
def _swaps(
    my_weights: Weights, mine: tuple[Arm, ...], their_weights: Weights, theirs: tuple[Arm, ...], disarms: bool
) -> tuple[tuple[tuple[str, ...], tuple[str, ...]], ...]:
    """The exchanges of at most one weapon each way that leave the two better armed. Hands seldom change."""

    def strength(given: tuple[Arm, ...], taken: tuple[Arm, ...]) -> float:
        my_hand = (*(card for card in mine if card not in given), *taken)
        their_hand = (*(card for card in theirs if card not in taken), *given)
        return armament(my_weights, my_hand, False, disarms) + armament(their_weights, their_hand, False, disarms)

    now = strength((), ())
    return tuple(
        (tuple(card.name for card in given), tuple(card.name for card in taken))
        for given, taken in product([(), *zip(mine)], [(), *zip(theirs)])
        if strength(given, taken) > now
    )


def party_gain(prices: Prices, offer: Offer) -> float:
    mine = _change(prices, prices.dungeon.seat, offer.gives, offer.takes)
    return mine + _change(prices, offer.partner, offer.takes, offer.gives)


def _change(prices: Prices, seat: int, lost: tuple[str, ...], gained: tuple[str, ...]) -> float:
    after, total = list(prices.dungeon.cats[seat].weapons), prices.fish(seat, gained.count(FISH) - lost.count(FISH))
    for items, sign, move in ((lost, -1, after.remove), (gained, 1, after.append)):
        for card in [prices.setup.cards[item] for item in items if item != FISH]:
            if card.type == "weapon":
                move(card.id)
            else:
                total += sign * prices.gaining(seat, card.id)
    return total + prices.rearming(seat, tuple(after))


def _price(dungeon: Dungeon, items: tuple[str, ...]) -> int:
    return sum(1 if item == FISH else max(2, dungeon.setup.cards[item].price) for item in items)
