"""The set-up of a voyage, from those of its two games."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from typing import Any

from game.caverns.cards import Boss
from game.caverns.setup import Setup as CavernsSetup
from game.caverns.traits.shapes import STATS
from game.island.setup import SEAT_COUNTS
from game.island.setup import Setup as IslandSetup
from game.serialization import from_plain
from game.voyage.setup import Exchange, Setup
from maps import read_table
from maps.caverns import tables


@cache
def _table() -> dict[str, Any]:
    return read_table("voyage")


def any_cats(seats: int) -> list[str]:
    """To set the caverns up with, until the camp has chosen."""
    return list(tables.classes())[:seats]


def voyage_setup(island: IslandSetup, caverns: CavernsSetup, wishes: Sequence[str | None] = ()) -> Setup:
    harder = [row for row in _table()["harder"] if row["squares"] <= len(caverns.mat.squares)][-1]
    points = harder[caverns.mode][SEAT_COUNTS.index(island.seats)]
    return Setup(
        island,
        replace(caverns, bosses={name: toughened(boss, points) for name, boss in caverns.bosses.items()}),
        tables.classes(caverns.mode),
        tuple(wishes) or (None,) * island.seats,
        from_plain(Exchange, _table()["exchange"]),
        _table()["shelf"],
    )


def toughened(boss: Boss, points: int) -> Boss:
    needs = dict(boss.needs)
    for _ in range(points):
        needs[min(STATS, key=needs.__getitem__)] += 1
    return replace(boss, needs=needs)
