"""The order of a tile's symbols (X1): the usual one, and when another is worth a thought."""

from collections.abc import Iterator, Sequence

from game.caverns import effects, modifiers
from game.caverns.dungeon import Dungeon, Fight
from game.caverns.mat import Symbol
from game.caverns.setup import Pile
from game.caverns.traits.filters import ANY_MONSTER, context_of
from game.caverns.traits.shapes import Effect

RISK = 0.2  # the share of a deck that must be able to spoil the fight

_Options = Sequence[Sequence[Effect]]  # of one card


def usual(dungeon: Dungeon) -> Symbol:
    """Loot first, since an event may ask for fish, and the monster last, to meet it better equipped."""
    return dungeon.symbols[-1]


def is_a_choice(dungeon: Dungeon) -> bool:
    """Whether the card that usually comes first may well weaken the cat for the monster. By the book it always is."""
    if dungeon.setup.by_the_book:
        return True
    if "monster" not in dungeon.symbols:
        return False
    now = _strength(dungeon, ())
    spoils = [all(_strength(dungeon, it) < now for it in options) for options in _cards(dungeon, usual(dungeon))]
    return any(spoils) and sum(spoils) >= RISK * len(spoils)


def _cards(dungeon: Dungeon, symbol: Symbol) -> Iterator[_Options]:
    """Those that could be drawn. An empty deck is about to be reshuffled."""
    setup = dungeon.setup
    pile: Pile = "loot" if symbol == "loot" else "events"
    for name in dungeon.piles[pile] or dungeon.discards.get(pile, ()):
        if symbol == "loot":
            yield [effects.gifts_of(setup.cards[name])]
        else:
            yield [it.effects for it in setup.events[name].options if it.cost <= dungeon.cat.fish]


def _strength(dungeon: Dungeon, changes: Sequence[Effect]) -> int:
    """The cat's bonuses with its best weapon, after these effects."""
    effects.apply(after := dungeon.copy(), dungeon.seat, changes, "card", None)
    context = context_of(after, Fight(ANY_MONSTER, (after.seat,)), after.seat)
    weapons = modifiers.weapon_choices(context, after.cat.weapons)
    return max(sum(modifiers.bonus(context, weapon).values()) for weapon in weapons)
