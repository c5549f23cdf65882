"""Whether the values of a loaded voyage make sense. Each leg is checked by its own game. All raise ShapeError."""

from collections import Counter
from collections.abc import Container, Sequence
from dataclasses import replace
from typing import Any

from game.caverns import event_order
from game.caverns import validation as caverns
from game.core import OVER, Event
from game.island import validation as island
from game.serialization import check_values, require
from game.voyage import events
from game.voyage.camp import Camp
from game.voyage.position import VoyagePosition
from game.voyage.setup import Setup

_COUNT = range(10**12)
_MOST_FISH = 99


def check_setup(setup: Setup) -> None:
    island.check_setup(setup.island)
    caverns.check_setup(setup.caverns)
    require(setup.seats == setup.caverns.seats == len(setup.wishes), "the two games have different seats")
    require(not (setup.caverns.kits or setup.caverns.stacked), "the caverns have been set up already")
    require(setup.seats <= len(setup.cats) <= 8, "there is not a cat for each seat")
    require(all(name == cat.id for name, cat in setup.cats.items()), "a cat is under another's name")
    caverns.check_classes(setup.caverns, tuple(setup.cats.values()))
    check_values(setup.exchange, "exchange", {})
    require({*setup.wishes} <= {None, *setup.cats}, "there is no such cat")
    require(setup.shelf in range(7), "the shelf is the wrong size")
    exchange, best = setup.exchange, max(setup.island.numbers.awards)
    require(exchange.packed + exchange.rate * best + exchange.prize <= _MOST_FISH, "there are too many fish")


def check_position(position: VoyagePosition) -> None:
    setup, camp = position.setup, position.camp
    island.check_position(position.island)
    check_values(camp, "camp", _allowed(setup))
    require(position.island_decisions in _COUNT and position.caverns_decisions in _COUNT, "a counter is out of range")
    require(len(camp.cats) == len(camp.kits) == setup.seats, "the camp does not fit the seats")
    require((camp.phase == "boss") == (camp.boss is None), "there is no boss")
    landed = camp.phase not in ("boss", "islands")
    require(landed == (position.island.to_act == OVER), "the camp is out of place")
    require(landed or replace(camp, phase="boss", boss=None) == Camp.opening(setup), "the camp has come too early")
    if landed:
        _check_camp(setup, camp)
    if position.caverns:
        caverns.check_position(position.caverns)
    elif landed:
        require(position.legal_actions() or position.chance_outcomes(), "nobody can move")


def _check_camp(setup: Setup, camp: Camp) -> None:
    piles = setup.caverns.piles
    taken = Counter(card for kit in camp.kits for card in kit.cards) + Counter(camp.shelf)
    require(taken <= Counter(piles["loot"] + piles["companions"]), "a card is in two places")
    require(len({*camp.shelf}) == len(camp.shelf) <= setup.shelf, "the shelf is wrong")
    require(camp.phase in ("shelf", "shop") or not camp.shelf, "the shop is out of place")
    require(camp.cats[camp.seat] is None if camp.phase == "cat" else all(camp.cats), "the wrong seat is asked")


def _allowed(setup: Setup) -> dict[str, Container[Any]]:
    cards = setup.caverns.cards.values()
    kept = {card.id for card in cards if card.type not in ("treat", "knack")}
    allowed: dict[str, Container[Any]] = {"boss": setup.caverns.bosses, "cat": setup.cats, "cats": setup.cats}
    allowed["shelf"] = {card.id for card in cards if card.type in ("weapon", "trick")}
    return allowed | {"seat": range(setup.seats), "card": kept, "cards": kept}


def check_events(position: VoyagePosition, history: Sequence[Event], decisions: int) -> None:
    """It takes the position, since the set-up of the caverns is settled only at the camp."""
    setup, below = position.setup, events.in_the_caverns(history)
    island.check_events(setup.island, events.on_the_islands(history), decisions)
    check_values([event for event in history if isinstance(event, events.CampEvent)], "events", _allowed(setup))
    if position.caverns:
        caverns.check_events(position.caverns.setup, below, position.caverns_decisions)
    else:
        require(not below, "there are events in the caverns before the descent")


def followable(position: VoyagePosition, history: Sequence[Event]) -> int:
    """How many of these checked events can be shown in order: up to the first that its own game could not follow."""
    above = island.followable(position.setup.island, events.on_the_islands(history))
    below = event_order.followable(position.caverns.setup, events.in_the_caverns(history)) if position.caverns else 0
    for count, event in enumerate(history):
        below -= isinstance(event, events.Below)
        above -= not isinstance(event, events.Below | events.CampEvent)
        if min(above, below) < 0:
            return count
    return len(history)
