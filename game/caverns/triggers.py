"""What a roll brings about, listed and not yet applied, so that the odds and the bots read what the rules then do."""

from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

from game.caverns.dungeon import Dungeon
from game.caverns.events import Cause
from game.caverns.traits.filters import Context, applies
from game.caverns.traits.hooks import hook
from game.caverns.traits.index import Held, Standing, traits_of
from game.caverns.traits.shapes import Effect, EffectKind, Hook, Owner, OwnerKind, Trait, Trigger

Fighters = tuple[Context, ...]  # the cat that began the fight comes first
Weapons = tuple[str | None, ...]  # one for each

_CAUSES: dict[OwnerKind, Cause] = {"omen": "omen", "boss": "boss", "knack": "knack"}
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
    for held in _present(context, name, weapon):
        if held.trait.value == value and applies(held.trait, context):
            found += _dues(context.seat, held)
    return found


def watched_faces(context: Context, weapon: str | None) -> list[int]:
    """The faces of a fighter's dice that would fire something."""
    return sorted({it.value for _owner, it in _present(context, "die-shows", weapon) if applies(it, context)})


def by_faces(fighters: Fighters, weapons: Weapons, faces: Iterable[tuple[int, int]]) -> list[Due]:
    """For dice given as seat and face."""
    armed = {it.seat: (it, arm) for it, arm in zip(fighters, weapons, strict=True) if _present(it, "die-shows", arm)}
    return [
        due for seat, face in faces if seat in armed for due in fired(armed[seat][0], "die-shows", armed[seat][1], face)
    ]


def by_all(fighters: Fighters, name: Hook, weapons: Weapons) -> list[Due]:
    found = []
    for context, weapon in zip(fighters, weapons, strict=True):
        found += fired(context, name, weapon)
    return found


def unfiltered(dungeon: Dungeon, name: Hook, seat: int) -> tuple[Due, ...]:
    """For a hook that takes no filter."""
    traits = traits_of(dungeon)
    known = traits.dues[seat]
    if name not in known:
        known[name] = Standing(traits.setup, seat, traits.triggers[name], partial(_all_dues, seat))
    return known[name].now(dungeon)


def on_gaining(owner: Owner, traits: Iterable[Trait], seat: int) -> list[Due]:
    gifts = (Held(owner, it) for it in traits if isinstance(it, Trigger) and it.on == "gained")
    return [due for held in gifts for due in _dues(seat, held)]


def total(dungeon: Dungeon, name: Hook, kind: EffectKind, seat: int | None = None) -> int:
    """What such a hook gives of one kind, by default to the cat whose turn it is."""
    dues = unfiltered(dungeon, name, dungeon.seat if seat is None else seat)
    return sum([due.effect.amount for due in dues if due.effect.kind == kind])


def _all_dues(seat: int, present: Iterable[Held[Trigger]]) -> tuple[Due, ...]:
    return tuple(due for held in present for due in _dues(seat, held))


def _dues(seat: int, held: Held[Trigger]) -> list[Due]:
    owner, trigger = held
    cause = _CAUSES.get(owner.kind) or hook(trigger.on).cause
    return [
        Due(seat, it, _LOSS_CAUSES.get(owner.kind, "dropped") if it.kind == "lose-weapon" else cause, owner)
        for it in trigger.do
    ]


def _present(context: Context, name: Hook, weapon: str | None) -> tuple[Held[Trigger], ...]:
    holders = context.traits.triggers.get(name)
    return () if holders is None else holders.cards.get(weapon or "", ()) + context.present(holders)
