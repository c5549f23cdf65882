"""From a request for a new game to its seats and opening position, with the maps and tables that it names."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple, assert_never

from game.caverns.position import CavernsPosition
from game.caverns.setup import MODES, Mode
from game.caverns.setup import Setup as CavernsSetup
from game.core import Position
from game.island.masters.numbers import MIDDLE_DIFFICULTY, Difficulty
from game.island.position import IslandPosition
from game.island.setup import Options
from game.island.setup import Setup as IslandSetup
from game.language import _
from game.luck import Luck
from game.match import Match
from game.registry import GameName
from game.seats import CAT, Seat, people
from game.simulate import nth_seed
from game.voyage.position import VoyagePosition
from maps import names
from maps.caverns import caverns_setup, deal_classes, tables
from maps.caverns.mats import MATS
from maps.island.adventures import boxed_chapters, island_setup
from maps.island.masters import with_raid_island
from maps.user import user_maps
from maps.voyage import any_cats, voyage_setup


class SeatRequest(NamedTuple):
    player: str  # HUMAN, or a bot's level
    cat: str | None = None  # a class's id; None has one dealt


@dataclass(frozen=True)
class Request:
    """What is asked of a new game. The caller has checked it against the game's entry in `game.registry`."""

    game: GameName
    seats: Sequence[SeatRequest]
    seed: str
    map: str | None = None  # a file, or the name of a shipped mat
    helping_hand: Sequence[int] = ()  # a level for each seat, or none at all
    adventures: Sequence[int] = ()  # none means the box's seven
    teams: Sequence[int] = ()  # for the rumble: one for each seat, or none at all
    difficulty: Difficulty = MIDDLE_DIFFICULTY  # of the raid
    fair_start: bool = False
    free_aim: bool = False
    open_cages: bool = False
    by_the_book: bool = False
    mode: Mode = MODES[0]
    boss: str | None = None  # None has one drawn
    deck: Path | None = None
    challenge: int = 0


_Maker = Callable[[str], tuple[tuple[Seat, ...], Position]]  # given one game's seed


def new_matches(request: Request, count: int, recording: bool) -> Iterator[tuple[tuple[Seat, ...], Match[Any]]]:
    """A batch of games, each with a seed of its own. The files are read once for all of them. Raises MapError."""
    make = _maker(request)
    for seed in (nth_seed(request.seed, n) for n in range(count)):
        seats, position = make(seed)
        if request.helping_hand:
            seats = tuple(replace(seat, hand=hand) for seat, hand in zip(seats, request.helping_hand, strict=True))
        yield seats, Match(position, seed, people=people(seats), recording=recording)


def _maker(request: Request) -> _Maker:
    match request.game:
        case "island":
            return _island(request)
        case "caverns":
            return _caverns(request)
        case "voyage":
            return _voyage(request)
        case _:
            assert_never(request.game)


def _island(request: Request) -> _Maker:
    options = Options(request.fair_start, request.free_aim, request.open_cages, request.by_the_book)
    own_map = None if request.map is None else Path(request.map)
    first = island_setup(
        len(request.seats),
        request.adventures or boxed_chapters(),
        options,
        own_map,
        hands=request.helping_hand,
        teams=request.teams,
        difficulty=request.difficulty,
    )

    @cache  # a set-up keeps lookup tables, which a batch of games would otherwise build for each
    def with_heroes(*heroes: str) -> IslandSetup:
        return replace(first, heroes=heroes)

    def make(seed: str) -> tuple[tuple[Seat, ...], Position]:
        heroes = Luck(seed, "heroes").shuffled(names.hero_ids())[: len(request.seats)]
        seats = (Seat(names.hero(it).short, it, seat.player) for it, seat in zip(heroes, request.seats, strict=True))
        setup = with_heroes(*heroes)
        return tuple(seats), IslandPosition(setup if own_map else with_raid_island(setup, seed))

    return make


def _caverns(request: Request) -> _Maker:
    mat = "standard" if request.map is None else request.map if request.map in MATS else Path(request.map)
    deck, hands, challenge = request.deck or "standard", request.helping_hand, request.challenge
    mode = "advanced" if challenge else request.mode

    @cache
    def with_classes(*classes: str) -> tuple[tuple[Seat, ...], CavernsSetup]:
        cats = (tables.classes()[name] for name in classes)
        seats = tuple(
            Seat(_(cat.name), CAT + cat.id, seat.player) for cat, seat in zip(cats, request.seats, strict=True)
        )
        return seats, caverns_setup(
            classes,
            mode,
            mat,
            deck,
            request.boss,
            people=people(seats),
            hands=hands,
            challenge=challenge,
            book=request.by_the_book,
        )

    def make(seed: str) -> tuple[tuple[Seat, ...], Position]:
        seats, setup = with_classes(*deal_classes([seat.cat for seat in request.seats], seed))
        return seats, CavernsPosition(setup)

    return make


def _voyage(request: Request) -> _Maker:
    """The map goes to the caverns if it is a mat, and otherwise to the islands."""
    chosen = request.map
    is_mat = chosen is not None and (chosen in MATS or user_maps.inspect(Path(chosen)).kind == "mat")
    cats = any_cats(len(request.seats))
    stand_ins = [seat._replace(cat=cat) for seat, cat in zip(request.seats, cats, strict=True)]
    islands = _island(replace(request, map=None if is_mat else chosen))
    _seats, caverns = _caverns(replace(request, map=chosen if is_mat else None, seats=stand_ins))(request.seed)
    setup = voyage_setup(islands(request.seed)[1].setup, caverns.setup, [seat.cat for seat in request.seats])

    def make(seed: str) -> tuple[tuple[Seat, ...], Position]:
        seats, island = islands(seed)
        return seats, VoyagePosition.opening(replace(setup, island=island.setup))

    return make
