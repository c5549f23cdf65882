"""Who played last, and with which options: the defaults of the next game, whichever game that is."""

import contextlib
import json
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from game.hands import HANDS
from game.seats import HUMAN
from game.serialization import check_values, read, require, to_plain
from saves import document, files
from saves.errors import TooNewSaveError
from saves.files import DataDir

VERSION = 1
MOST_SEATS = 4


@dataclass(frozen=True)
class LastSeat:
    player: str = HUMAN
    profile: str | None = None
    name: str = ""  # as it was typed, for somebody without a profile
    figures: tuple[str, ...] = ()  # the last hero and the last cat
    hand: int = 0
    colour: str = ""


@dataclass(frozen=True)
class LastTable:
    """Its ids may be any text: whoever uses one checks that this version has such a thing."""

    seats: tuple[LastSeat, ...] = ()
    adventures: tuple[int, ...] = ()
    island_options: tuple[str, ...] = ()  # those that were on
    mat: str = ""
    mode: str = ""
    by_the_book: tuple[str, ...] = ()  # the games, other than the island, that were last played so
    teams: tuple[int, ...] = ()  # each seat's, in the rumble
    difficulty: str = ""  # of the raid
    solo_heroes: tuple[str, ...] = ()  # these two are of the raid that one person plays alone
    solo_difficulty: str = ""


def load(data: DataDir) -> LastTable:
    """Never fails: a file that cannot be read costs only the defaults."""
    for version in (_path(data), files.previous(_path(data))):
        with contextlib.suppress(OSError, ValueError, TooNewSaveError):
            return _read(version)
    return LastTable()


def amend(data: DataDir, **changes: Any) -> None:
    """A damaged or newer file is kept under another name."""
    file, before = _path(data), load(data)
    if (table := replace(before, **changes)) == before:
        return
    plain = to_plain(table)
    assert isinstance(plain, dict)
    with contextlib.suppress(OSError):
        try:
            _read(file)
        except FileNotFoundError:
            pass
        except (ValueError, TooNewSaveError):
            files.set_aside(file)
        files.replace(file, json.dumps({"version": VERSION} | plain, indent=2) + "\n", keep_previous=True)


def note_the_book(data: DataDir, game: str, chosen: bool) -> None:
    amend(data, by_the_book=tuple(sorted({*load(data).by_the_book} - {game} | {*[game] * chosen})))


def _read(file: Path) -> LastTable:
    table: LastTable = read(LastTable, document.read_versioned(file, VERSION), "table")
    require(len(table.seats) <= MOST_SEATS, "it has too many seats")
    check_values(table, "table", {"hand": range(len(HANDS))})
    return table


def _path(data: DataDir) -> Path:
    return data.root / "last-table.json"
