"""Whether a trait is one that its owner may have, in a form that the rules understand. Each check raises ShapeError."""

from collections.abc import Container, Sequence
from typing import assert_never

from game.caverns.cards import Move
from game.caverns.effects import effect_rule
from game.caverns.traits import uses
from game.caverns.traits.filters import condition, counter
from game.caverns.traits.hooks import hook
from game.caverns.traits.quantities import quantity
from game.caverns.traits.shapes import Effect, Modifier, OwnerKind, Trait, Trigger, Use
from game.serialization import require

MOST = 9  # traits of one owner, and effects of one trait or option
MOST_ANSWERS = 3
_AMOUNTS = range(1, 21)
_COUNTS = range(1, 10)
_FACES = range(1, 13)


def check_traits(owner: OwnerKind, traits: Sequence[Trait], monsters: Container[str]) -> None:
    require(len(traits) <= MOST, "it has too many traits")
    require(sum(isinstance(trait, Use) for trait in traits) <= 1, "it has more than one 'use'")
    for trait in traits:
        match trait:
            case Modifier():
                _check_modifier(owner, trait)
            case Trigger():
                _check_trigger(owner, trait)
            case Use():
                _check_use(owner, trait)
                continue
            case _:
                assert_never(trait)
        require(trait.against is None or trait.against in monsters, f"there is no monster {trait.against!r:.40}")


def check_option(effects: Sequence[Effect]) -> None:
    """Of an event or a rumour, which happens outside any fight."""
    require(all(effect.kind != "lose-weapon" for effect in effects), "an event cannot do 'lose-weapon'")
    _check_amounts(effects)


def check_moves(moves: Sequence[Move], monsters: Container[str]) -> None:
    require(len(moves) <= MOST and len({move.id for move in moves}) == len(moves), "a boss has the wrong moves")
    for move in moves:
        require(0 < len(move.answers) <= MOST_ANSWERS, f"a move has 1 to {MOST_ANSWERS} answers")
        require(move.answers[0].is_free, "a move's first answer must be free")
        for answer in move.answers:
            check_traits("answer", answer.traits, monsters)
            _check_cost(answer.cost)
            require(answer.count in (_COUNTS if answer.gives else (1,)), "'count' goes with 'gives', from 1 to 9")


def _check_cost(cost: uses.Cost) -> None:
    require(set(cost.values()) <= set(_AMOUNTS), "a 'cost' is from 1 to 20")


def _check_owner(owner: OwnerKind, owners: Sequence[OwnerKind], trait: str) -> None:
    require(owner in owners, f"a {owner} cannot have {trait}; that is for: {', '.join(owners)}")


def _check_modifier(owner: OwnerKind, modifier: Modifier) -> None:
    rule, name = quantity(modifier.modify), f"modify = {modifier.modify!r}"
    _check_owner(owner, rule.owners, name)
    wanted, value, other = ("to", modifier.to, modifier.add) if rule.sets else ("add", modifier.add, modifier.to)
    require(
        value in rule.values and not other and (value or rule.sets),
        f"{name} needs '{wanted}' from {rule.values[0]} to {rule.values[-1]}",
    )
    require(rule.sets or modifier.to is None, f"{name} takes no 'to'")
    require(modifier.stat is None or rule.by_stat, f"{name} takes no 'stat'")
    require(len(modifier.per) <= 1 and set(modifier.per.values()) <= set(_AMOUNTS), "'per' counts one thing, 1 to 20")
    require(modifier.max is None or (modifier.per and modifier.max >= 0), "'max' goes with 'per'")
    require(not (rule.sets and modifier.per), f"{name} takes no 'per'")
    require(rule.by_stat or not any(counter(it).by_stat for it in modifier.per), f"{name} cannot count that")
    require(rule.scope != "game" or not (modifier.when or modifier.per or modifier.against), f"{name} takes no filter")
    personal = any(condition(it).personal for it in modifier.when) or any(counter(it).personal for it in modifier.per)
    require(rule.scope == "cat" or not personal, f"{name} is the same for all fighters, so it cannot depend on a cat")


def _check_trigger(owner: OwnerKind, trigger: Trigger) -> None:
    rule, name = hook(trigger.on), f"on = {trigger.on!r}"
    _check_owner(owner, rule.owners, name)
    require(rule.filtered or not (trigger.when or trigger.against), f"{name} takes no filter")
    require(trigger.value in (_FACES if rule.valued else (0,)), f"{name} has the wrong 'value'")
    for effect in trigger.do:
        require(effect.kind in rule.effects, f"{name} cannot do {effect.kind!r}; it can do: {', '.join(rule.effects)}")
    _check_amounts(trigger.do)


def _check_use(owner: OwnerKind, use: Use) -> None:
    _check_owner(owner, uses.OWNERS, f"use = {use.use!r}")
    require(owner == "trick" or use.cost or use.recharge, "a use of a card that is kept needs a 'cost' or 'recharge'")
    require(use.recharge in range(1 if owner == "trick" else 10), "'recharge' is up to 9, and not for a trick")
    _check_cost(use.cost)
    require(len(use.do) <= MOST and all(abs(it.amount) in _AMOUNTS for it in use.do), "a use has the wrong effects")


def _check_amounts(effects: Sequence[Effect]) -> None:
    require(len(effects) <= MOST, "it has too many effects")
    for effect in effects:
        require(effect.amount in effect_rule(effect.kind).values, f"{effect.kind!r} cannot be {effect.amount}")
