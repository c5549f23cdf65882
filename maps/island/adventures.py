"""The adventures, and the set-up of a game from those that the players chose."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from game.hands import given
from game.island import map_checks
from game.island.board import Island
from game.island.masters.numbers import MIDDLE_DIFFICULTY, Difficulty
from game.island.setup import Chapter, Numbers, Options, Rules, Setup, Skill
from game.serialization import from_plain, from_plain_strictly, require
from maps import FOLDER, MapError, entry_of, read_table
from maps.island.boards import hidden_marks, read_island, shipped_island
from maps.island.masters import masters_numbers
from maps.island.spells import spells

_TABLE = "island/adventures"


@dataclass(frozen=True)
class _Links:
    """The keys of an adventure's entry that are not fields of its `Rules`."""

    island: str
    new: Skill


def _table() -> dict[str, Any]:
    table = read_table(_TABLE)
    for heading in table:
        with entry_of(_TABLE, heading):
            require(heading in ("numbers", "adventure"), "the headings are: numbers, adventure")
    return table


@cache
def chapters() -> dict[int, Chapter]:
    """Every adventure by its number, on its own island."""
    found: dict[int, Chapter] = {}
    skills: list[str] = []
    for place, row in enumerate(_table()["adventure"], 1):
        with entry_of(_TABLE, f"adventure {row.get('number', place)}"):
            links = from_plain(_Links, row)
            skills = [*row.get("skills", skills), links.new]
            rest = {key: value for key, value in row.items() if key not in vars(links)}
            rules = from_plain_strictly(Rules, rest | {"skills": skills})
            require(rules.number not in found, "its number is taken")
            require((FOLDER / "island" / f"{links.island}.tmx").is_file(), f"there is no island {links.island!r}")
        found[rules.number] = Chapter(rules, shipped_island(links.island))
    return found


def boxed_chapters() -> dict[int, Chapter]:
    """The box's seven, which are what is played unless others are asked for."""
    return {number: chapter for number, chapter in chapters().items() if not chapter.rules.is_ours}


@cache
def numbers() -> Numbers:
    by_id = {spell.id: spell for spell in spells()}
    punch, fireball = by_id["punch"], by_id["fireball"]
    copies = {"attack_cost": punch.cost, "damage": punch.damage, "fireball_range": fireball.range[1]}
    row = _table()["numbers"]
    with entry_of(_TABLE, "numbers"):
        for key in copies:
            require(key not in row, f"{key!r} is not a key here; it comes from spells.toml")
        return from_plain_strictly(Numbers, row | copies)


def island_setup(
    seats: int,
    adventures: Iterable[int],
    options: Options,
    own_map: Island | Path | Mapping[int, Path] | None = None,
    *,
    hands: Iterable[int] = (),
    heroes: Iterable[str] = (),
    teams: Iterable[int] = (),
    difficulty: Difficulty = MIDDLE_DIFFICULTY,
) -> Setup:
    """`own_map` is a player's map for all the adventures, or maps by adventure. One that does not fit raises MapError.

    An `Island` is taken as it is, unchecked. `heroes` is the id of each seat's hero. `teams` is for the rumble,
    and `difficulty` for the raid, which is on its first island until `masters.with_raid_island` deals one.
    """
    chosen = {number: chapters()[number] for number in sorted(set(adventures))}
    if isinstance(own_map, Island):
        chosen, own_map = {number: Chapter(it.rules, own_map) for number, it in chosen.items()}, None
    paths = dict.fromkeys(chosen, own_map) if isinstance(own_map, Path) else own_map or {}
    for path in dict.fromkeys(paths[number] for number in chosen if number in paths):
        island = read_island(path)
        own = {number: Chapter(chosen[number].rules, island) for number in chosen if paths.get(number) == path}
        if problems := [text for chapter in own.values() for text in map_checks.problems(island, chapter.rules, seats)]:
            raise MapError(path, *hidden_marks(path), *dict.fromkeys(problems))
        chosen |= own
    ours = any(chapter.rules.is_ours for chapter in chosen.values())
    return Setup(
        seats,
        tuple(chosen.values()),
        numbers(),
        options,
        given(hands),
        tuple(heroes),
        tuple(teams) if any(chapter.rules.goal == "rumble" for chapter in chosen.values()) else (),
        masters_numbers(seats, difficulty) if ours else None,
        spells=tuple(spell for spell in spells() if ours or not boxed_chapters().keys().isdisjoint(spell.adventures)),
    )
