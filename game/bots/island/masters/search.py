"""The beam search, on the Masters' rules."""

from collections.abc import Container, Hashable

from game.bots.island.search import BeamSearch, Path, blows
from game.island.adventure import Attacking
from game.island.aiming import Aiming
from game.island.masters import casting
from game.island.masters.bout import Bout
from game.island.spells import Spell


class Search(BeamSearch[Bout]):
    def _walks(self, bout: Bout) -> dict[int, Path]:
        return casting.walks(bout, bout.at[bout.piece], bout.mp)

    def _usable(self, bout: Bout) -> list[Aiming]:
        return casting.usable(bout)

    def _targets(self, bout: Bout, aiming: Aiming, tried: Container[int]) -> list[int]:
        """A square of ground is tried from the nearest stop alone."""
        return casting.targets(bout, aiming, tried)

    def _outcomes(self, bout: Bout, spell: Spell, square: int) -> list[tuple[float, Bout]]:
        casting.cast(bout, spell, square, None)
        if not isinstance(attacking := bout.pending, Attacking):
            return [(1.0, bout)]
        found = []
        for count, chance in blows(spell.damage):
            casting.land_blow(rolled := bout.copy(), attacking.target, count, None)
            found.append((chance, rolled))
        return found

    def _key(self, bout: Bout) -> Hashable:
        return *bout.at, *bout.injuries, bout.dug, bout.ap
