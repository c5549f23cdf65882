"""The seven adventures, and the set-up of a game from those that the players chose."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path

from game.island import fitness
from game.island.setup import Chapter, Numbers, Options, Rules, Setup
from game.plain import from_plain
from maps import MapError, read_table
from maps.islands import read_island, shipped_island


@cache
def chapters() -> dict[int, Chapter]:
    """Every adventure by its number, on its own island."""
    found, skills = {}, []
    for row in read_table("adventures")["adventure"]:
        skills.append(row["new"])
        rules = from_plain(Rules, row | {"skills": skills})
        found[rules.number] = Chapter(rules, shipped_island(row["island"]))
    return found


@cache
def numbers() -> Numbers:
    return from_plain(Numbers, read_table("adventures")["numbers"])


def island_setup(seats: int, adventures: Iterable[int], options: Options, own_map: Path | None = None) -> Setup:
    """A player's own map serves every chosen adventure, or is refused."""
    chosen = [chapters()[number] for number in sorted(set(adventures))]
    if own_map is not None:
        island = read_island(own_map)
        chosen = [Chapter(chapter.rules, island) for chapter in chosen]
        problems = [problem for chapter in chosen for problem in fitness.problems(island, chapter.rules, seats)]
        if problems:
            raise MapError(own_map, *dict.fromkeys(problems))
    return Setup(seats, tuple(chosen), numbers(), options)
