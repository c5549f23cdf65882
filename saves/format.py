"""The save format: one JSON object, described in docs/saves.md."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from game.caverns.events import CavernsEvent
from game.caverns.position import CavernsPosition
from game.caverns.setup import Setup as CavernsSetup
from game.core import Event, Position
from game.island.events import IslandEvent
from game.island.position import IslandPosition
from game.island.setup import Setup
from game.language import _
from game.match import Match
from game.plain import Plain, read, to_plain
from game.seats import Seat, people

VERSION = 1


class SaveError(Exception):
    """A save that cannot be opened. The message says why, in a player's words."""


class MissingSaveError(SaveError):
    pass


class DamagedSaveError(SaveError):
    pass


class TooNewSaveError(SaveError):
    pass


@dataclass(frozen=True)
class Game:
    """A game in progress or over: everything that a save holds."""

    kind: str
    seats: tuple[Seat, ...]
    match: Match[Any]


@dataclass(frozen=True)
class _Shapes:
    """How one kind of game is read back."""

    setup: type
    event: Any
    restore: Callable[[Any, Plain], Position]


_KINDS = {
    "island": _Shapes(Setup, IslandEvent, IslandPosition.restore),
    "caverns": _Shapes(CavernsSetup, CavernsEvent, CavernsPosition.restore),
}


def _dump(value: Plain) -> str:
    return json.dumps(value, separators=(",", ":"))


class Encoder:
    """Writes one game again and again. The set-up and each event are encoded once, so a long game costs no more."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._setup = _dump(to_plain(game.match.position.setup))
        self._events: list[Event] = []
        self._lines: list[str] = []

    def encode(self) -> str:
        match = self._game.match
        kept = min(len(self._events), len(match.events))
        while kept and self._events[kept - 1] is not match.events[kept - 1]:
            kept -= 1  # it was undone
        self._events[kept:] = match.events[kept:]
        self._lines[kept:] = [_dump(to_plain(event)) for event in match.events[kept:]]
        parts = {
            "version": _dump(VERSION),
            "game": _dump(self._game.kind),
            "seats": _dump(to_plain(self._game.seats)),
            "seed": _dump(match.seed),
            "draws": _dump(to_plain(match.draws)),
            "decisions": _dump(match.decisions),
            "setup": self._setup,
            "position": _dump(match.position.snapshot()),
            "events": "[\n" + ",\n".join(self._lines) + "\n]",
        }
        return "{\n" + ",\n".join(f'"{key}":{value}' for key, value in parts.items()) + "\n}\n"


def load(path: Path) -> Game:
    try:
        data = path.read_bytes()
    except FileNotFoundError as error:
        raise MissingSaveError(_("there is no such saved game")) from error
    except OSError as error:
        raise MissingSaveError(_("it cannot be opened ({cause})").format(cause=error.strerror)) from error
    return decode(data)


def decode(data: bytes | str) -> Game:
    try:
        return _read_game(json.loads(data))
    except (ValueError, LookupError, RecursionError) as error:
        raise DamagedSaveError(_("the saved game is damaged ({cause})").format(cause=error)) from error


def _read_game(data: Any) -> Game:
    def part(shape: Any, key: str) -> Any:
        return read(shape, data.get(key) if isinstance(data, dict) else None, key)

    if part(int, "version") > VERSION:
        raise TooNewSaveError(_("it was saved by a newer version of the game"))
    kind = part(str, "game")
    if data["version"] < 1 or kind not in _KINDS:
        raise ValueError(f"version {data['version']} of the game {kind!r:.40} does not exist")
    shapes = _KINDS[kind]
    seats, setup = part(tuple[Seat, ...], "seats"), part(shapes.setup, "setup")
    if len(seats) != setup.seats:
        raise ValueError(f"seats: {len(seats)} of {setup.seats}")
    match = Match(
        # From the snapshot, never by replaying moves: a corrected rule may forbid an old one.
        shapes.restore(setup, data.get("position")),
        part(str, "seed"),
        people=people(seats),
        draws=part(dict[str, int], "draws"),
        decisions=part(int, "decisions"),
        events=part(list[shapes.event], "events"),  # type: ignore[name-defined]
    )
    return Game(kind, seats, match)
