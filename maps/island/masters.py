"""The numbers of the rumble and the raid, from masters.toml, and the island that a seed deals for a raid."""

from dataclasses import dataclass, replace
from functools import cache

from game.island.board import Island
from game.island.masters.numbers import (
    DIFFICULTIES,
    Difficulty,
    Knocks,
    MastersNumbers,
    Raider,
    RaidNumbers,
    RumbleNumbers,
)
from game.island.setup import SEAT_COUNTS, Chapter, Setup
from game.island.symmetry import symmetries, turned
from game.luck import Luck
from game.serialization import require
from maps import entry_of, names, read_whole
from maps.island.boards import shipped_island

_TABLE = "island/masters"
_BySeats = tuple[int, int, int]


@dataclass(frozen=True)
class _Rumble:
    target: _BySeats
    stay: _BySeats
    in_light: int
    alone: int
    knock_out: int
    head_start: int


@dataclass(frozen=True)
class _Chief:
    id: str
    mp: int


@dataclass(frozen=True)
class _Level:
    hearts: _BySeats
    chief_wave: int
    chief_hp: _BySeats
    waves: tuple[tuple[int, ...], tuple[int, ...], tuple[int, ...]]


@dataclass(frozen=True)
class _Raid:
    chief: _Chief
    raiders: tuple[Raider, ...]
    difficulties: dict[str, _Level]


@dataclass(frozen=True)
class _Table:
    villages: tuple[str, ...]
    knocks: Knocks
    rumble: _Rumble
    raid: _Raid


@cache
def _table() -> _Table:
    table = read_whole(_TABLE, _Table)
    with entry_of(_TABLE, "raid"):
        require(tuple(table.raid.difficulties) == DIFFICULTIES, f"the difficulties are: {', '.join(DIFFICULTIES)}")
        for kind in (table.raid.chief.id, *(raider.id for raider in table.raid.raiders)):
            require(kind in names.raider_ids(), f"{kind!r} has no name in names.toml")
    return table


def masters_numbers(seats: int, difficulty: Difficulty) -> MastersNumbers:
    table, n = _table(), SEAT_COUNTS.index(seats)
    rumble, raid, level = table.rumble, table.raid, table.raid.difficulties[difficulty]
    chief = Raider(raid.chief.id, level.chief_hp[n], raid.chief.mp)
    return MastersNumbers(
        table.knocks,
        RumbleNumbers(
            rumble.target[n], rumble.stay[n], rumble.in_light, rumble.alone, rumble.knock_out, rumble.head_start
        ),
        RaidNumbers(difficulty, level.hearts[n], level.waves[n], level.chief_wave, chief, raid.raiders),
    )


def villages() -> list[Island]:
    return [shipped_island(name) for name in _table().villages]


def raid_island(seed: str) -> Island:
    luck = Luck(seed, "village")
    island = luck.pick(villages())
    return turned(island, luck.pick(list(symmetries(island.grid).values())))


def with_raid_island(setup: Setup, seed: str) -> Setup:
    """The raid moves to the seed's island, unless it is on a player's own."""
    dealt = [chapter.rules.goal == "raid" and chapter.island in villages() for chapter in setup.chapters]
    if not any(dealt):
        return setup
    island, pairs = raid_island(seed), zip(setup.chapters, dealt, strict=True)
    return replace(setup, chapters=tuple(Chapter(it.rules, island) if moves else it for it, moves in pairs))
