"""Trading between cats on one tile (T4)."""

from functools import cache

from game.caverns import effects
from game.caverns.actions import OfferItem, Propose, RequestItem, Withdraw
from game.caverns.dungeon import FISH, Cat, Dungeon, Offer
from game.caverns.events import OfferChanged, TradeClosed, TradeProposed, TradeResult
from game.core import Action, Log

_offer, _request, _PROPOSE, _WITHDRAW = cache(OfferItem), cache(RequestItem), Propose(), Withdraw()


def partners(dungeon: Dungeon) -> list[int]:
    here, most = dungeon.cats[dungeon.seat].square, dungeon.setup.numbers.offers
    return [
        seat
        for seat, cat in enumerate(dungeon.cats)
        if cat.square == here and seat != dungeon.seat and dungeon.offered.count(seat) < most
    ]


def current(dungeon: Dungeon) -> Offer:
    assert dungeon.offer is not None, "nobody is trading"
    return dungeon.offer


def actions(dungeon: Dungeon) -> list[Action]:
    offer = current(dungeon)
    found: list[Action] = []
    if len(offer.gives + offer.takes) < dungeon.setup.numbers.most_offered:
        found += map(_offer, _still_held(dungeon.cat, offer.gives))
        found += map(_request, _still_held(dungeon.cats[offer.partner], offer.takes))
    if (offer.gives or offer.takes) and has_room(dungeon, offer):
        found.append(_PROPOSE)
    return [*found, _WITHDRAW]


def has_room(dungeon: Dungeon, offer: Offer) -> bool:
    """Whether neither cat would end up with too many companions."""
    mine, theirs = dungeon.cat.companions, dungeon.cats[offer.partner].companions
    gained = sum(item in theirs for item in offer.takes) - sum(item in mine for item in offer.gives)
    return max(len(mine) + gained, len(theirs) - gained) <= dungeon.setup.numbers.most_companions


def open_with(dungeon: Dungeon, partner: int, log: Log) -> None:
    dungeon.offered += (partner,)
    dungeon.ask(dungeon.seat, "offer")
    _change(dungeon, Offer(partner), log)


def add(dungeon: Dungeon, gives: tuple[str, ...], takes: tuple[str, ...], log: Log) -> None:
    offer = current(dungeon)
    _change(dungeon, Offer(offer.partner, offer.gives + gives, offer.takes + takes), log)


def propose(dungeon: Dungeon, log: Log) -> None:
    if log is not None:
        log.append(TradeProposed(dungeon.seat, current(dungeon)))
    dungeon.ask(current(dungeon).partner, "answer")


def close(dungeon: Dungeon, result: TradeResult, log: Log) -> None:
    offer, dungeon.offer = current(dungeon), None
    if log is not None:
        log.append(TradeClosed(dungeon.seat, offer, result))
    if result == "agreed":
        _hand_over(dungeon, dungeon.seat, offer.partner, offer.gives, log)
        _hand_over(dungeon, offer.partner, dungeon.seat, offer.takes, log)
    dungeon.ask(dungeon.seat, "move")


def _change(dungeon: Dungeon, offer: Offer, log: Log) -> None:
    dungeon.offer = offer
    if log is not None:
        log.append(OfferChanged(dungeon.seat, offer))


def _still_held(cat: Cat, promised: tuple[str, ...]) -> list[str]:
    items = cat.cards + (FISH,) * cat.fish
    return [item for item in dict.fromkeys(items) if items.count(item) > promised.count(item)]


def _hand_over(dungeon: Dungeon, giver: int, taker: int, items: tuple[str, ...], log: Log) -> None:
    for card in items:
        if card != FISH:
            wins = dungeon.cats[giver].resting.count(card)
            effects.lose_card(dungeon, giver, card, "traded", log)
            effects.gain_card(dungeon, taker, card, log)
            if wins:  # or passing it to and fro would wake it for nothing
                effects.rest(dungeon, taker, card, wins, log)
    effects.add_fish(dungeon, giver, -items.count(FISH), log)
    effects.add_fish(dungeon, taker, items.count(FISH), log)
