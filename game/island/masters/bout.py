"""The state of a rumble or a raid, as plain data, and the questions that can be asked of it."""

from dataclasses import dataclass, field
from typing import Self

from game.grid import Offset
from game.island.adventure import Adventure
from game.island.masters.arena import Arena
from game.island.masters.numbers import Raider
from game.island.pieces import ALL_PIECES, NOWHERE, PETS, PIECES, RAIDERS


@dataclass(frozen=True, slots=True)
class Pit:
    square: int
    digger: int


@dataclass(slots=True)
class Bout(Adventure):
    """What the rumble and the raid share. `at` and `injuries` go on past the pets, to barrels and raiders."""

    at: list[int] = field(default_factory=lambda: [NOWHERE] * len(ALL_PIECES))
    injuries: list[int] = field(default_factory=lambda: [0] * len(ALL_PIECES))
    dug: tuple[Pit, ...] = ()  # the oldest first
    cast: tuple[str, ...] = ()  # the spells that this turn has used up
    trail: tuple[int, ...] = ()  # the squares that the hero has walked off since the turn began or he last cast

    def copy(self) -> Self:
        """The bots copy thousands in a turn, so the boxed adventures' fields, which never change here, are shared."""
        it = object.__new__(type(self))
        it.stage, it.phase, it.pending = self.stage, self.phase, self.pending
        it.first, it.round, it.seat = self.first, self.round, self.seat
        it.piece, it.mp, it.ap = self.piece, self.mp, self.ap
        it.at, it.injuries, it.purses = self.at.copy(), self.injuries.copy(), self.purses.copy()
        it.dug, it.cast, it.trail = self.dug, self.cast, self.trail
        it.result, it.cages, it.trophies = self.result, self.cages, self.trophies
        it.waiting = it.kamas = it.bought = it.finishers = it.fallen = it.offers = it.keen = ()
        it.last_pick_up, it.erupted = 0, False
        return it

    @property
    def arena(self) -> Arena:
        assert self.stage.arena is not None
        return self.stage.arena

    @property
    def rounds_left(self) -> int:
        """By the book too, since the box has no rule for this limit to change."""
        return self.stage.rules.rounds - self.round + 1

    @property
    def pits(self) -> frozenset[int]:
        return self.arena.pits.union([pit.square for pit in self.dug]) if self.dug else self.arena.pits

    def free_neighbours(self, square: int) -> list[int]:
        pits = self.pits
        return [to for to in self.stage.exits[square] if to not in self.at and to not in pits]

    def hp(self, piece: int) -> int:
        return self.stage.hp[piece] if piece in PIECES else 1


@dataclass(slots=True)
class Rumble(Bout):
    """Each seat's stars are in its purse."""

    moon: int = NOWHERE  # the middle of the moonlight
    next_moon: int = NOWHERE
    moon_turns: int = 0  # until it moves, this one included

    def copy(self) -> Self:
        it = Bout.copy(self)
        it.moon, it.next_moon, it.moon_turns = self.moon, self.next_moon, self.moon_turns
        return it

    @property
    def light(self) -> frozenset[int]:
        return self.arena.lights.get(self.moon, frozenset())

    @property
    def next_light(self) -> frozenset[int]:
        return self.arena.lights.get(self.next_moon, frozenset())

    def stars(self, team: int) -> int:
        return sum(self.purses[seat] for seat in self.arena.members[team])

    def stars_needed(self, team: int) -> int:
        return self.arena.numbers.rumble.target * len(self.arena.members[team])


@dataclass(frozen=True, slots=True)
class Boat:
    """A raider that lands on this square at the end of the round."""

    raider: str
    square: int


@dataclass(slots=True)
class Raid(Bout):
    lost: int = 0  # of the pets' hearts
    wave: int = 0  # the latest that has been sighted
    boats: tuple[Boat, ...] = ()
    # These two are replaced and never changed, so copies share them.
    kinds: dict[int, str] = field(default_factory=dict)  # of each piece that is or was a raider
    intents: dict[int, Offset] = field(default_factory=dict)  # where each will strike, from wherever it then stands

    def copy(self) -> Self:
        it = Bout.copy(self)
        it.lost, it.wave, it.boats, it.kinds, it.intents = self.lost, self.wave, self.boats, self.kinds, self.intents
        return it

    @property
    def pets_hearts(self) -> int:
        return max(0, self.arena.numbers.raid.hearts - self.lost)

    @property
    def raiders(self) -> list[int]:
        """Those on the island, in the order in which they strike."""
        return [piece for piece in RAIDERS if self.at[piece] != NOWHERE]

    def kind_of(self, raider: int) -> Raider:
        return self.arena.kinds[self.kinds[raider]]

    def is_chief(self, piece: int) -> bool:
        return self.kinds.get(piece) == self.arena.numbers.raid.chief.id

    def hp(self, piece: int) -> int:
        if piece in self.kinds:
            return self.kind_of(piece).hp
        return self.arena.numbers.raid.hearts if piece in PETS else Bout.hp(self, piece)

    def hearts(self, piece: int) -> int:
        return self.pets_hearts if piece in PETS else max(0, self.hp(piece) - self.injuries[piece])
