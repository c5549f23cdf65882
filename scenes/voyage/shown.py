"""The state of the camp as far as it has been animated, built up from the events."""

from collections.abc import Iterable
from dataclasses import replace

from game.caverns.setup import Kit
from game.core import Event
from game.voyage import events
from game.voyage.camp import Camp
from game.voyage.position import VoyagePosition


def camp_events(voyage: VoyagePosition, history: Iterable[Event]) -> list[Event]:
    """What a replay acts out at the camp. It stops at an event that could not follow those before it."""
    camp, told = arrival(voyage), list[Event]()
    for event in history:
        if isinstance(event, events.TeamedUp | events.ShelfFilled | events.Packed | events.Descended):
            if isinstance(event, events.TeamedUp) == all(camp.cats):
                break
            camp = note(camp, event)
            told.append(event)
    return told


def arrival(voyage: VoyagePosition) -> Camp:
    """The camp once glory has become fish, before anybody has chosen a cat."""
    purses = voyage.setup.exchange.purses(voyage.island)
    return Camp(voyage.setup.wishes, tuple(map(Kit, purses)), "cat", voyage.camp.boss)


def note(camp: Camp, event: Event) -> Camp:
    match event:
        case events.TeamedUp(seat, cat):
            return replace(camp.with_cat(seat, cat), seat=seat)
        case events.ShelfFilled(seat, shelf):
            return replace(camp, phase="shop", seat=seat, shelf=shelf)
        case events.Packed(seat, card, price):
            return camp.with_purchase(seat, card, price)
    return camp
