"""The seven adventures, and the set-up of a game from those that the players chose."""

from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path

from game.hands import given
from game.island import map_checks
from game.island.setup import Chapter, Numbers, Options, Rules, Setup
from game.serialization import from_plain
from maps import MapError, read_table
from maps.island.boards import hidden_marks, read_island, shipped_island


@cache
def chapters() -> dict[int, Chapter]:
    """Every adventure by its number, on its own island."""
    found, skills = {}, []
    for row in read_table("island/adventures")["adventure"]:
        skills.append(row["new"])
        rules = from_plain(Rules, row | {"skills": skills})
        found[rules.number] = Chapter(rules, shipped_island(row["island"]))
    return found


@cache
def numbers() -> Numbers:
    return from_plain(Numbers, read_table("island/adventures")["numbers"])


def island_setup(
    seats: int,
    adventures: Iterable[int],
    options: Options,
    own_map: Path | Mapping[int, Path] | None = None,
    *,
    hands: Iterable[int] = (),
) -> Setup:
    """A player's own map, one for all or one by adventure, serves each adventure that it is given, or is refused."""
    chosen = {number: chapters()[number] for number in sorted(set(adventures))}
    paths = dict.fromkeys(chosen, own_map) if isinstance(own_map, Path) else own_map or {}
    for path in dict.fromkeys(paths[number] for number in chosen if number in paths):
        island = read_island(path)
        own = {number: Chapter(chosen[number].rules, island) for number in chosen if paths.get(number) == path}
        if problems := [text for chapter in own.values() for text in map_checks.problems(island, chapter.rules, seats)]:
            raise MapError(path, *hidden_marks(path), *dict.fromkeys(problems))
        chosen |= own
    return Setup(seats, tuple(chosen.values()), numbers(), options, given(hands))
