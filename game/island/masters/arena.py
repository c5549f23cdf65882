"""Lookup tables for one island of the Masters: who is on which side, and how far it is to anywhere."""

from collections.abc import Iterable

from game.island.aiming import Aiming
from game.island.board import Island
from game.island.masters.numbers import MastersNumbers
from game.island.pieces import ALL_PIECES, BARRELS, PIECES, RAIDERS, hero_of, owner, pets_of
from game.island.spells import Spell, Target

NO_SIDE, RAIDERS_SIDE = -1, -2  # a team's number is never negative
BEDS = 4
FAR = 99  # more steps than any walk takes


class Arena:
    def __init__(
        self, numbers: MastersNumbers, island: Island, teams: tuple[int, ...], spells: Iterable[Spell], raid: bool
    ) -> None:
        self.numbers = numbers
        self.teams = teams  # of each seat
        self.grid = island.grid
        self.pits = frozenset(island.marked("pit"))
        self.obstacles = frozenset(island.marked("bush", "totem"))
        self.totems = frozenset(island.marked("totem"))
        self.members = {team: tuple(seat for seat, it in enumerate(teams) if it == team) for team in teams}
        seats = len(teams)
        # Every player has a pet on a bed, and then the first players have a second.
        self.pets = tuple(pets_of(n % seats)[n // seats] for n in range(BEDS)) if raid else ()
        self.sides = tuple(
            RAIDERS_SIDE if piece in RAIDERS else teams[owner(piece)] if piece in PIECES[: hero_of(seats)] else NO_SIDE
            for piece in ALL_PIECES
        )
        room = len(self.grid.squares) - len(self.obstacles) - BEDS - seats  # a knocked-out hero keeps a square
        self.most_raiders = min(len(RAIDERS), room)
        self.kinds = {kind.id: kind for kind in (*numbers.raid.raiders, numbers.raid.chief)}
        self.raider_aimings = {
            kind: Aiming(spell, island, free_aim=False)
            for spell in spells
            for kind in self.kinds
            if raid and kind in spell.casters
        }
        self.lights = {
            moon: frozenset((moon, *island.exits[moon])) - self.pits for moon in island.marked("moon")
        }  # the squares that the moonlight covers, by the one in its middle
        self._island = island
        self.in_play = (*map(hero_of, range(seats)), *self.pets, *BARRELS[:seats], *(RAIDERS if raid else ()))
        self._victims: dict[tuple[int, str], tuple[int, ...]] = {}
        self._distances: dict[frozenset[int], list[int]] = {}

    def relation(self, piece: int, other: int) -> Target:
        if other in BARRELS:
            return "barrel"
        return "friend" if self.sides[piece] == self.sides[other] else "enemy"

    def victims(self, piece: int, spell: Spell) -> tuple[int, ...]:
        """The pieces at which a hero may aim a spell, whether they are on the board or not."""
        if (piece, spell.id) not in self._victims:
            others = (other for other in self.in_play if other != piece)
            self._victims[piece, spell.id] = tuple(it for it in others if self.relation(piece, it) in spell.targets)
        return self._victims[piece, spell.id]

    def steps_to(self, squares: frozenset[int]) -> list[int]:
        """From each square to the nearest of these, on the empty island."""
        if squares not in self._distances:
            steps = self._island.walks(squares, avoiding=self.pits)
            beside = self._island.exits
            self._distances[squares] = [
                steps[at] if at in steps else min((steps[to] + 1 for to in beside[at] if to in steps), default=FAR)
                for at in self.grid.squares
            ]  # a figure in a pit can climb out
        return self._distances[squares]
