"""The state of one adventure, as plain data, and the questions that can be asked of it."""

from dataclasses import dataclass, field
from typing import Literal, Self

from game.core import CHANCE
from game.island.die import Face
from game.island.pieces import COLOURS, NOBODY, NOWHERE, PIECES, hero_of, owner, pets_of
from game.island.results import Result
from game.island.setup import Stage
from game.serialization import SHARED

Phase = Literal["deal", "roll", "place", "play", "offer", "over"]


@dataclass(frozen=True, slots=True)
class Cage:
    pet: int
    injuries: int = 0
    seen_by: tuple[int, ...] = ()
    left_by: tuple[int, ...] = ()  # seats that broke it and left the pet: everybody knows that it is not theirs


@dataclass(frozen=True, slots=True)
class Dealing:
    """The pets that have yet to go onto a cage square."""

    kind = "dealing"
    pets: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class RollingForFirst:
    kind = "rolling-for-first"
    seats: tuple[int, ...]
    faces: tuple[Face, ...] = ()


@dataclass(frozen=True, slots=True)
class Locking:
    """A step that waits for the rolls of these enemy heroes; `dodging` once the first of them has shown a Lock."""

    kind = "locking"
    square: int
    lockers: tuple[int, ...]
    dodging: bool = False


@dataclass(frozen=True, slots=True)
class Attacking:
    """An attack that waits for the attacker's roll, and then for the defender's."""

    kind = "attacking"
    target: int
    spell: str
    attack: Face | None = None


@dataclass(frozen=True, slots=True)
class Drawing:
    """So many `Draw`s are yet to be made."""

    kind = "drawing"
    count: int = 1


@dataclass(slots=True)
class Adventure:
    stage: Stage = field(metadata=SHARED, compare=False, repr=False)
    phase: Phase = "roll"
    pending: Dealing | RollingForFirst | Locking | Attacking | Drawing | None = None
    first: int = 0
    round: int = 0
    seat: int = 0  # whose turn it is
    piece: int = NOBODY  # who is playing; NOBODY while the seat may still choose among its `waiting` pets
    waiting: tuple[int, ...] = ()
    mp: int = 0
    ap: int = 0
    at: list[int] = field(default_factory=lambda: [NOWHERE] * len(PIECES))
    injuries: list[int] = field(default_factory=lambda: [0] * len(PIECES))
    cages: dict[int, Cage] = field(default_factory=dict)
    kamas: tuple[int, ...] = ()
    purses: list[int] = field(default_factory=lambda: [0] * COLOURS)
    trophies: list[tuple[int, ...]] = field(default_factory=lambda: [()] * COLOURS)  # pets caught, freed or KO'd
    bought: tuple[int, ...] = ()  # each pet that has been bought, however often
    last_pick_up: int = 0  # its round
    finishers: tuple[int, ...] = ()
    fallen: tuple[tuple[int, ...], ...] = ()  # seats in the order of their heroes' KOs, with those that fell together
    erupted: bool = False
    result: Result | None = None  # set once the awards are settled, which may be before play stops
    offers: tuple[int, ...] = ()  # seats yet to be asked whether they play on
    keen: tuple[int, ...] = ()  # seats that are playing on

    def copy(self) -> Self:
        return type(self)(
            self.stage, self.phase, self.pending, self.first, self.round, self.seat, self.piece, self.waiting,
            self.mp, self.ap, self.at.copy(), self.injuries.copy(), self.cages.copy(), self.kamas, self.purses.copy(),
            self.trophies.copy(), self.bought, self.last_pick_up, self.finishers, self.fallen, self.erupted,
            self.result, self.offers, self.keen,
        )  # fmt: skip

    @property
    def to_act(self) -> int:
        if self.pending is not None:
            return CHANCE
        return self.offers[0] if self.offers else self.seat

    @property
    def movers(self) -> tuple[int, ...]:
        """The pieces that may act now, each with `mp` and `ap` to spend."""
        return self.waiting if self.piece == NOBODY else (self.piece,)

    @property
    def rounds_left(self) -> int | None:
        """Rounds until the limit or the volcano, this one included; 0 or less once the volcano is awake.

        By the book there is neither.
        """
        if self.stage.options.by_the_book:
            return None
        since = self.last_pick_up if self.stage.goal == "kamas" else 0
        return since + self.stage.rules.rounds - self.round + 1

    @property
    def time_is_up(self) -> bool:
        """Whether this round ends with the limit or with an eruption."""
        left = self.rounds_left
        return left is not None and left <= 1

    def may_attack(self, seat: int) -> bool:
        """Our ruling keeps the pets of a player who has finished from attacking (5c)."""
        return seat not in self.finishers or self.stage.options.by_the_book

    def clockwise(self, start: int) -> list[int]:
        return [(start + offset) % self.stage.seats for offset in range(self.stage.seats)]

    def piece_at(self, square: int) -> int:
        return self.at.index(square) if square in self.at else NOBODY

    def free_neighbours(self, square: int) -> list[int]:
        return [to for to in self.stage.exits[square] if to not in self.at and to not in self.cages]

    def pets_on_board(self, seat: int) -> tuple[int, ...]:
        found: tuple[int, ...] = ()
        for pet in pets_of(seat):
            if self.at[pet] != NOWHERE:
                found += (pet,)
        return found

    def enemies_of(self, seat: int) -> list[int]:
        """The other seats' pieces that are on the board."""
        return [piece for piece, square in enumerate(self.at) if square != NOWHERE and owner(piece) != seat]

    def standing(self) -> list[int]:
        """The seats whose heroes are on the board."""
        return [seat for seat in range(self.stage.seats) if self.at[hero_of(seat)] != NOWHERE]

    def has_pieces(self, seat: int) -> bool:
        return self.at[hero_of(seat)] != NOWHERE or bool(self.pets_on_board(seat))

    def hp(self, piece: int) -> int:
        return self.stage.hp[piece]

    def hearts(self, piece: int) -> int:
        return max(0, self.hp(piece) - self.injuries[piece])

    def next_round(self, seat: int) -> int:
        """The round in which the seat next begins a turn."""
        seats = self.stage.seats
        has_begun = (seat - self.first) % seats <= (self.seat - self.first) % seats
        return self.round + (has_begun or not self.round)

    def next_points(self, piece: int) -> tuple[int, int]:
        """The MP and AP that a piece will have then."""
        return self.stage.points(piece, self.next_round(owner(piece)))

    def next_mp(self, piece: int) -> int:
        return self.next_points(piece)[0]
