"""What a roll brings about, listed and not yet applied, so that the odds and the bots read what the rules then do."""

from collections.abc import Iterable
from typing import NamedTuple

from game.caverns.dungeon import Dungeon, Fight
from game.caverns.events import Cause
from game.caverns.setup import Setup
from game.caverns.traits.filters import Context, applies, context_of
from game.caverns.traits.hooks import hook
from game.caverns.traits.index import Held, index_of
from game.caverns.traits.shapes import Effect, Hook, Owner, OwnerKind, Trigger

_LOSS_CAUSES: dict[OwnerKind, Cause] = {"boss": "swallowed", "weapon": "broken"}


class Due(NamedTuple):
    """An effect that is about to fall on a cat."""

    seat: int
    effect: Effect
    cause: Cause = "card"
    owner: Owner | None = None  # of the trigger


def fired(context: Context, name: Hook, weapon: str | None, value: int = 0) -> list[Due]:
    """For one fighter. `value` is the face of a die."""
    found = []
    for owner, trigger in _present(context, name, weapon):
        if trigger.value == value and applies(trigger, context):
            for effect in trigger.do:
                cause = _LOSS_CAUSES.get(owner.kind, "dropped") if effect.kind == "lose-weapon" else hook(name).cause
                found.append(Due(context.seat, effect, cause, owner))
    return found


def watched_faces(context: Context, weapon: str | None) -> list[int]:
    """The faces of a fighter's dice that would fire something."""
    return sorted({it.value for _owner, it in _present(context, "die-shows", weapon) if applies(it, context)})


def by_faces(dungeon: Dungeon, fight: Fight, faces: Iterable[tuple[int, int]]) -> list[Due]:
    """For dice given as seat and face."""
    if "die-shows" not in index_of(dungeon.setup).triggers:
        return []
    weapons = dict(zip(fight.fighters, fight.weapons, strict=True))
    contexts = {seat: context_of(dungeon, fight, seat) for seat in fight.fighters}
    return [due for seat, face in faces for due in fired(contexts[seat], "die-shows", weapons[seat], face)]


def by_a_lost_roll(dungeon: Dungeon, fight: Fight) -> list[Due]:
    armed = zip(fight.fighters, fight.weapons, strict=True)
    return [due for seat, weapon in armed for due in fired(context_of(dungeon, fight, seat), "roll-lost", weapon)]


def unfiltered(setup: Setup, name: Hook, seat: int) -> list[Due]:
    """For a hook that takes no filter."""
    return [Due(seat, effect, hook(name).cause) for effect in index_of(setup).always[name]]


def total(setup: Setup, name: Hook) -> int:
    """The stress or the tokens that such a hook gives in all."""
    return sum([effect.amount for effect in index_of(setup).always[name]])


def _present(context: Context, name: Hook, weapon: str | None) -> tuple[Held[Trigger], ...]:
    holders = context.traits.triggers.get(name)
    return () if holders is None else holders.cards.get(weapon or "", ()) + context.present(holders)
