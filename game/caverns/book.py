"""By the book: a set-up without whatever changes one of the designer's rules."""

from collections.abc import Iterable
from dataclasses import replace
from typing import TypeVar

from game.caverns.cards import Boss, Challenge, HouseRule
from game.caverns.mat import place_of
from game.caverns.setup import Pile, Setup
from game.caverns.traits.shapes import Effect, Modifier, Trait, Trigger

T = TypeVar("T", Boss, Challenge, HouseRule)


def by_the_book(setup: Setup) -> Setup:
    """A card that bends a rule is left out. A boss, a rung or a house rule only loses the traits that do."""
    cards = {name: it for name, it in setup.cards.items() if not any(map(_bends, it.traits))}
    monsters = {name: it for name, it in setup.monsters.items() if not any(map(_bends_on_a_monster, it.traits))}
    events = {name: it for name, it in setup.events.items() if not any(_any_bends(o.effects) for o in it.options)}
    places = {name: it for name, it in setup.places.items() if not _any_bends(it.prize)}

    def is_kept(pile: Pile, name: str) -> bool:
        if pile in ("surface", "cave", "rumours"):
            return place_of(name) in (None, *places)
        return name in (monsters if pile == "monsters" else events if pile == "events" else cards)

    return replace(
        setup,
        by_the_book=True,
        numbers=replace(setup.numbers, crack=0, most_cracks=0),
        rules=tuple(rule for rule in map(_straightened, setup.rules) if rule.traits),
        challenges=tuple(map(_straightened, setup.challenges)),
        bosses={name: _straightened_boss(it) for name, it in setup.bosses.items()},
        omens={},
        cards=cards,
        monsters=monsters,
        events=events,
        places=places,
        piles={pile: tuple(name for name in names if is_kept(pile, name)) for pile, names in setup.piles.items()},
    )


def _straightened(owner: T) -> T:
    return replace(owner, traits=tuple(trait for trait in owner.traits if not _bends(trait)))


def _straightened_boss(boss: Boss) -> Boss:
    """Its text is advice on its twist. That twist may help the cats, but a lost roll costs only tokens (E4, E5)."""
    traits = tuple(trait for trait in boss.traits if isinstance(trait, Modifier) and not _bends(trait))
    return replace(boss, traits=traits, moves=(), text=boss.text if traits else "")


def _bends(trait: Trait) -> bool:
    if isinstance(trait, Modifier):
        return trait.modify in ("need", "weapons")
    return isinstance(trait, Trigger) and (trait.on in ("helped", "pestered") or _any_bends(trait.do))


def _bends_on_a_monster(trait: Trait) -> bool:
    """To take from the cat's dice is to add to the monster's numbers."""
    return _bends(trait) or (isinstance(trait, Modifier) and trait.add < 0)


def _any_bends(effects: Iterable[Effect]) -> bool:
    return any(effect.kind in ("token", "crack", "lose-weapon") for effect in effects)
