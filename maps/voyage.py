"""The set-up of a voyage, from those of its two games."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache

from game.caverns.book import by_the_book
from game.caverns.cards import Boss
from game.caverns.setup import Setup as CavernsSetup
from game.island.setup import SEAT_COUNTS
from game.island.setup import Setup as IslandSetup
from game.voyage.setup import Exchange, Setup
from maps import read_whole
from maps.caverns import tables


@dataclass(frozen=True)
class _Harder:
    """The points that are added to the boss in each mode, for each number of seats."""

    squares: int  # on mats of at least this size
    kid: tuple[int, int, int]
    advanced: tuple[int, int, int]


@dataclass(frozen=True)
class _Numbers:
    shelf: int
    exchange: Exchange
    harder: tuple[_Harder, ...]


@cache
def _numbers() -> _Numbers:
    return read_whole("voyage", _Numbers)


def any_cats(seats: int) -> list[str]:
    """Placeholder classes to set the caverns up with. The real ones are chosen at the camp."""
    return list(tables.classes())[:seats]


def voyage_setup(island: IslandSetup, caverns: CavernsSetup, wishes: Sequence[str | None] = ()) -> Setup:
    caverns = replace(caverns, cards=caverns.cards | tables.knacks(caverns.mode))  # the cats are chosen at the camp
    caverns = by_the_book(caverns) if caverns.by_the_book else caverns
    harder = [row for row in _numbers().harder if row.squares <= len(caverns.mat.squares)][-1]
    points = (harder.kid if caverns.mode == "kid" else harder.advanced)[SEAT_COUNTS.index(island.seats)]
    return Setup(
        island,
        replace(caverns, bosses={name: toughened(boss, points) for name, boss in caverns.bosses.items()}),
        tables.classes(caverns.mode),
        tuple(wishes) or (None,) * island.seats,
        _numbers().exchange,
        _numbers().shelf,
    )


def toughened(boss: Boss, points: int) -> Boss:
    return replace(boss, needs=tables.toughened(boss.needs, points))
