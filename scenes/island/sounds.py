"""How each event sounds. Every player hears it, so no sound depends on what is in a cage."""

from typing import cast

from game.core import Event
from game.island import events
from game.island.die import shows
from maps.island.spells import look_of
from sprites.bank import Effect

_SOUNDS: dict[type[Event], Effect] = {
    events.AdventureBegan: "begin",
    events.RolledForFirst: "dice",
    events.FirstChosen: "sparkle",
    events.Placed: "place",
    events.TurnBegan: "turn",
    events.Stepped: "step",
    events.Locked: "lock",
    events.PickedUp: "coin",
    events.CagePunched: "cage",
    events.Looked: "peek",
    events.Left: "miss",
    events.Bought: "buy",
    events.Erupted: "rumble",
    events.KamasGiven: "coin",
}


def sound_of(event: Event) -> Effect | None:
    """To be played as the event's animation starts. Dice and celebrations make their own sounds."""
    return _SOUNDS.get(type(event))


def outcome_of(event: Event) -> Effect | None:
    """To be played when the event's dice have been seen to land: any sooner, it would tell the roll."""
    match event:
        case events.Attacked(injuries=0):
            return "miss"
        case events.Attacked(spell=spell):
            return cast(Effect, look_of(spell).sound)  # a test checks the table against the bank
        case events.DodgeRolled(face=face) if shows(face, "dodge"):
            return "miss"
    return None
