"""What a cat owns, as a value that can be changed in thought and used as a key."""

from collections.abc import Iterable
from typing import NamedTuple

from game.bots.caverns.planner.showdown import Arms, Triple
from game.caverns import piles
from game.caverns.cards import Card, Stat
from game.caverns.dungeon import Cat
from game.caverns.setup import Setup


class Kit(NamedTuple):
    weapons: tuple[str, ...]
    tricks: tuple[str, ...]
    companions: tuple[str, ...]
    fish: int

    @staticmethod
    def of(cat: Cat) -> "Kit":
        return Kit(tuple(sorted(cat.weapons)), tuple(sorted(cat.tricks)), tuple(sorted(cat.companions)), cat.fish)

    def plus(self, card: Card, price: int = 0) -> "Kit":
        """A treat is not kept."""
        held = [
            tuple(sorted((*ids, card.id))) if card.type == kind else ids
            for kind, ids in zip(_KINDS, self[:3], strict=True)
        ]
        return Kit(held[0], held[1], held[2], self.fish - price)

    def minus(self, card: Card, takings: int = 0) -> "Kit":
        held = [
            piles.without(ids, card.id) if card.type == kind else ids
            for kind, ids in zip(_KINDS, self[:3], strict=True)
        ]
        return Kit(held[0], held[1], held[2], self.fish + takings)


_KINDS = ("weapon", "trick", "companion")


def triple(numbers: dict[Stat, int]) -> Triple:
    return numbers.get("dx", 0), numbers.get("st", 0), numbers.get("mg", 0)


def together(setup: Setup, companions: Iterable[str]) -> Triple:
    dx = st = mg = 0
    for companion in companions:
        bonus = triple(setup.cards[companion].bonus)
        dx, st, mg = dx + bonus[0], st + bonus[1], mg + bonus[2]
    return dx, st, mg


def unbeaten(bonuses: Iterable[Triple]) -> tuple[Triple, ...]:
    """Without those that another matches in every stat."""
    kept: list[Triple] = []
    for dx, st, mg in sorted(bonuses, reverse=True):
        for other in kept:
            if other[1] >= st and other[2] >= mg:
                break
        else:
            kept.append((dx, st, mg))
    return tuple(kept)


def arms(setup: Setup, weapons: Iterable[str], tricks: Iterable[str], swallows: bool) -> Arms:
    bonuses = [triple(setup.cards[weapon].bonus) for weapon in weapons]
    cards = [setup.cards[trick] for trick in tricks]
    return (
        tuple(sorted(bonuses, reverse=True)) if swallows else unbeaten(bonuses),
        tuple(sorted([card.plus for card in cards if not card.reroll], reverse=True)),
        tuple(sorted([card.plus for card in cards if card.reroll], reverse=True)),
    )
