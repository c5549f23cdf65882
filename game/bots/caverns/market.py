"""Shopping, trading and sharing loot."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import product

from game.bots.caverns import worth
from game.bots.caverns.appraisal import appraiser
from game.bots.caverns.worth import Arm, Weights, weights
from game.caverns import piles, shop, trade
from game.caverns.actions import Agree, Buy, Decline, Give, LeaveShop, OfferItem, Propose, RequestItem, Sell, Withdraw
from game.caverns.dungeon import FISH, Dungeon, Offer
from game.core import Action

PATIENCE = 8.0  # a visit costs a candle, so while there is time it waits for a fuller purse
PLENTY = 9  # fish
WORTH_ASKING = 1.0
GENEROSITY = 3.0
ROUNDS_BETWEEN_GIFTS = 3


def visit_worth(dungeon: Dungeon) -> float:
    """Of calling the shop now, before the candle."""
    cat, cards, seat = dungeon.cat, dungeon.setup.cards, dungeon.seat
    room = dungeon.setup.numbers.most_companions - len(cat.companions)
    hurried = worth.turns_left(dungeon) <= 1
    if cat.fish + len(cat.weapons) < 4 or not (room or hurried):
        return 0.0
    takings = sum(shop.selling_price(cards[weapon]) for weapon in _spares(dungeon))
    total = worth.fish(dungeon, seat, takings) - worth.FISH * takings
    purse = cat.fish + takings - worth.savings(dungeon, appraiser(dungeon, seat), cat.fish + takings)[0]
    if cheapest := min(dungeon.piles["companions"], key=lambda card: cards[card].price, default=None):
        bought = min(room, purse // cards[cheapest].price)
        total += bought * worth.gaining(dungeon, seat, cheapest)
        purse -= bought * cards[cheapest].price
    if not hurried:
        return total - PATIENCE * worth.share(dungeon)
    return total + _shelf_worth(dungeon, purse) + _upgrade(dungeon)[0]


def _upgrade(dungeon: Dungeon) -> tuple[float, str | None]:
    """What a cat with no room gains by selling a companion to buy a better one, and which it should sell."""
    cat, cards, seat = dungeon.cat, dungeon.setup.cards, dungeon.seat
    best: tuple[float, str | None] = 0.0, None
    if len(cat.companions) < dungeon.setup.numbers.most_companions:
        return best
    sold = dungeon.copy()
    for old in cat.companions:
        sold.cat.companions = piles.without(cat.companions, old)
        for new in dict.fromkeys(dungeon.piles["companions"]):
            cost = cards[new].price - shop.selling_price(cards[old])
            if cost <= cat.fish:
                gain = worth.gaining(sold, seat, new) - worth.gaining(sold, seat, old) + worth.fish(sold, seat, -cost)
                if gain > best[0]:
                    best = gain, old
    return best


def _shelf_worth(dungeon: Dungeon, purse: int) -> float:
    """What can be expected of the loot on offer, from what is left in the deck."""
    cards = dungeon.setup.cards
    saleable = [card for card in dungeon.piles["loot"] if cards[card].price]
    total = 0.0
    for card in saleable:
        if cards[card].price <= purse:
            total += max(0.0, worth.gaining(dungeon, dungeon.seat, card) - worth.FISH * cards[card].price)
    return total * min(dungeon.setup.numbers.stock, 1 + purse / 4) / max(len(saleable), dungeon.setup.numbers.stock)


def in_shop(dungeon: Dungeon) -> Action:
    if spares := _spares(dungeon):
        return Sell(spares[0])
    if outgrown := _upgrade(dungeon)[1]:
        return Sell(outgrown)
    cards, seat = dungeon.setup.cards, dungeon.seat
    last_place = len(dungeon.cat.companions) + 1 == dungeon.setup.numbers.most_companions
    best: tuple[float, Action] = 0.0, LeaveShop()
    for card in shop.wares(dungeon):
        if not shop.refusal(dungeon, card):
            gain = worth.gaining(dungeon, seat, card) + worth.fish(dungeon, seat, -cards[card].price)
            # By the fish when they are scarce, by the card when room is.
            gain /= 1 if last_place or dungeon.cat.fish >= PLENTY else cards[card].price
            if gain > best[0]:
                best = gain, Buy(card)
    return best[1]


def share_loot(dungeon: Dungeon) -> Action:
    def appeal(seat: int) -> tuple[float, int]:
        gain = worth.gaining(dungeon, seat, dungeon.spoils[0]) + GENEROSITY * (seat in dungeon.setup.people)
        return gain, dungeon.cats[seat].fish  # fish in one purse need only one visit to the shop

    return Give(max((seat for seat in (dungeon.seat, dungeon.sharer) if seat is not None), key=appeal))


def best_offer(dungeon: Dungeon, partner: int) -> Offer | None:
    """A person is offered only presents, and only now and then."""
    offers = list(_offers(dungeon, partner))
    if partner in dungeon.setup.people:
        offers = [] if dungeon.round % ROUNDS_BETWEEN_GIFTS else [offer for offer in offers if not offer.takes]
    gains = {offer: party_gain(dungeon, offer) for offer in offers}
    return max((offer for offer in offers if gains[offer] >= WORTH_ASKING), key=gains.__getitem__, default=None)


def build_offer(dungeon: Dungeon) -> Action:
    so_far = trade.current(dungeon)
    wanted = best_offer(dungeon, so_far.partner)
    if wanted is None or Counter(so_far.gives) - Counter(wanted.gives) or Counter(so_far.takes) - Counter(wanted.takes):
        return Withdraw()  # somebody else began this one
    if len(so_far.gives) < len(wanted.gives):
        return OfferItem(wanted.gives[len(so_far.gives)])
    return RequestItem(wanted.takes[len(so_far.takes)]) if len(so_far.takes) < len(wanted.takes) else Propose()


def answer(dungeon: Dungeon) -> Action:
    """Yes to what helps the party, and to a person's offer that is fair at the shop's prices, give or take a fish."""
    offer = trade.current(dungeon)
    fair = dungeon.seat in dungeon.setup.people and _price(dungeon, offer.gives) + 1 >= _price(dungeon, offer.takes)
    return Agree() if fair or party_gain(dungeon, offer) > 0 else Decline()


def _spares(dungeon: Dungeon) -> list[str]:
    """The weapons that are worth less than they would fetch, once those before them are gone."""
    kept, spares = dungeon.cat.weapons, []
    for weapon in dungeon.cat.weapons:
        rest = piles.without(kept, weapon)
        loss = worth.arsenal(dungeon, dungeon.seat, kept) - worth.arsenal(dungeon, dungeon.seat, rest)
        if loss < worth.FISH * shop.selling_price(dungeon.setup.cards[weapon]):
            kept = rest
            spares.append(weapon)
    return spares


def _offers(dungeon: Dungeon, partner: int) -> Iterator[Offer]:
    seat = dungeon.seat
    mine, theirs = appraiser(dungeon, seat), appraiser(dungeon, partner)
    hands = worth.arms(mine, dungeon.cat.weapons), worth.arms(theirs, dungeon.cats[partner].weapons)
    for swap in _swaps(weights(mine), hands[0], weights(theirs), hands[1], mine.loses_weapons):
        yield Offer(partner, *swap)
    # Fish that do this cat no good against the boss, if they are just enough to do the other some.
    spare = mine.kit.fish - max([purse for purse, _ in mine.milestones if purse <= mine.kit.fish], default=0)
    missing = next((purse - theirs.kit.fish for purse, _ in theirs.milestones if purse > theirs.kit.fish), None)
    if missing and missing <= min(spare, dungeon.setup.numbers.most_offered):
        yield Offer(partner, (FISH,) * missing)


@lru_cache(maxsize=1024)
def _swaps(
    my_weights: Weights, mine: tuple[Arm, ...], their_weights: Weights, theirs: tuple[Arm, ...], spares_count: bool
) -> tuple[tuple[tuple[str, ...], tuple[str, ...]], ...]:
    """The exchanges of at most one weapon each way that leave the two better armed. Hands seldom change."""

    def strength(given: tuple[Arm, ...], taken: tuple[Arm, ...]) -> float:
        my_hand = (*(card for card in mine if card not in given), *taken)
        their_hand = (*(card for card in theirs if card not in taken), *given)
        return worth.armament(my_weights, my_hand, False, spares_count) + worth.armament(
            their_weights, their_hand, False, spares_count
        )

    now = strength((), ())
    return tuple(
        (tuple(card.name for card in given), tuple(card.name for card in taken))
        for given, taken in product([(), *zip(mine)], [(), *zip(theirs)])
        if strength(given, taken) > now
    )


def party_gain(dungeon: Dungeon, offer: Offer) -> float:
    """To the party."""
    return _change(dungeon, dungeon.seat, offer.gives, offer.takes) + _change(
        dungeon, offer.partner, offer.takes, offer.gives
    )


def _change(dungeon: Dungeon, seat: int, lost: tuple[str, ...], gained: tuple[str, ...]) -> float:
    cards, weapons = dungeon.setup.cards, dungeon.cats[seat].weapons
    after, total = list(weapons), 0.0
    if purse := gained.count(FISH) - lost.count(FISH):
        total += worth.fish(dungeon, seat, purse)
    for items, sign, move in ((lost, -1, after.remove), (gained, 1, after.append)):
        for item in items:
            if item == FISH:
                continue
            if cards[item].type == "weapon":
                move(item)
            else:
                total += sign * worth.gaining(dungeon, seat, item)
    return total + worth.arsenal(dungeon, seat, tuple(after)) - worth.arsenal(dungeon, seat, weapons)


def _price(dungeon: Dungeon, items: tuple[str, ...]) -> int:
    return sum(1 if item == FISH else max(2, dungeon.setup.cards[item].price) for item in items)
