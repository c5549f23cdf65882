"""The save format: one JSON object, described in docs/developers/saves.md."""

import json
import secrets
from bisect import bisect_left
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from itertools import accumulate
from pathlib import Path
from typing import Any

from game import looks
from game.core import Event
from game.hands import HANDS
from game.language import _
from game.match import Match
from game.registry import GAMES
from game.seats import Seat, people, tidy_name
from game.serialization import Plain, ShapeError, is_text, read, require, to_plain
from game.tenure import Handover, Tenure
from saves import document
from saves.errors import DamagedSaveError, MissingSaveError, TooNewSaveError, UnshowableSaveError, cause_of
from saves.errors import SaveError as SaveError
from saves.migrations import migrate_setup

VERSION = 3
MOST_BYTES = 5_000_000
HISTORY_BYTES = 4_000_000  # where the recording stops, so that no game can grow too long to be opened
_COUNTS = range(10**12)


@dataclass
class Game:
    """A game in progress or over: everything that a save holds."""

    kind: str
    seats: tuple[Seat, ...]
    match: Match[Any]
    id: str = field(default_factory=lambda: secrets.token_hex(8))
    handovers: tuple[Handover, ...] = ()

    @property
    def tenure(self) -> Tenure:
        return Tenure(self.match.events, self.seats, self.handovers)

    def hand_over(self, seat: int, player: str) -> None:
        """Somebody else plays a seat from here on. As after a reload, nothing before can be undone."""
        now = len(self.match.events)
        if not any((it.seat, it.events) == (seat, now) for it in self.handovers):  # else the last holder played nothing
            self.handovers += (Handover(seat, now, self.seats[seat].player),)
        self.seats = tuple(replace(it, player=player) if n == seat else it for n, it in enumerate(self.seats))
        match, persons = self.match, people(self.seats)
        position = GAMES[self.kind].with_people(match.position, persons)
        self.match = Match(
            position, match.seed, people=persons, draws=match.draws, decisions=match.decisions, events=match.events
        )


Vet = Callable[[Game], list[str]]  # gives the reasons why a loaded game cannot be shown


def replayable(game: Game) -> list[Event]:
    """What a replay may show: the events up to the first that could not follow those before it. Normally all."""
    match = game.match
    return match.events[: GAMES[game.kind].followable(match.position, match.events)]


_dump: Callable[[Plain], str] = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


class Encoder:
    """Writes one game again and again. The set-up and each event are encoded once, so a long game costs little more."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._setup: object = None
        self._setup_text = ""
        self._events: list[Event] = []
        self._lines: list[str] = []
        self._starts = [0]  # of each line, and of the next to come

    def encode(self) -> str:
        """Raises SaveError for a game that could not be opened again, so that a bug never replaces a good save."""
        try:
            if (setup := self._game.match.position.setup) is not self._setup:
                _check_table(self._game.kind, self._game.id, self._game.seats, setup)
                self._setup, self._setup_text = setup, _dump(to_plain(setup))
            GAMES[self._game.kind].check_position(self._game.match.position)
            text = self._text()
            require(len(text) <= MOST_BYTES, "it is too large")
        except ShapeError as error:
            raise SaveError(_("something has gone wrong in this game ({cause})").format(cause=error)) from error
        return text

    def _text(self) -> str:
        match = self._game.match
        parts = {
            "version": _dump(VERSION),
            "game": _dump(self._game.kind),
            "id": _dump(self._game.id),
            "seats": _dump(to_plain(self._game.seats)),
            "handovers": _dump(to_plain(self._game.handovers)),
            "seed": _dump(match.seed),
            "draws": _dump(to_plain(match.draws)),
            "decisions": _dump(match.decisions),
            "setup": self._setup_text,
            "position": _dump(match.position.snapshot()),
            "events": "[\n" + ",\n".join(self._history(match.events)) + "\n]",
        }
        return "{\n" + ",\n".join(f'"{key}":{value}' for key, value in parts.items()) + "\n}\n"

    def _history(self, events: list[Event]) -> list[str]:
        kept = min(len(self._events), len(events))
        while kept and self._events[kept - 1] is not events[kept - 1]:
            kept -= 1  # it was undone
        match = self._game.match
        GAMES[self._game.kind].check_events(match.position, events[kept:], match.decisions or kept)
        self._events[kept:] = events[kept:]
        self._lines[kept:] = lines = [_dump(to_plain(event)) for event in events[kept:]]
        self._starts[kept:] = accumulate((len(line) + 2 for line in lines), initial=self._starts[kept])
        # The last line crosses the limit, so that after a reload no later event can be added behind the gap.
        return self._lines[: bisect_left(self._starts, HISTORY_BYTES)]


def load(path: Path, vet: Vet | None = None) -> Game:
    try:
        data = document.read_bytes(path, MOST_BYTES)
    except FileNotFoundError as error:
        raise MissingSaveError(_("there is no such saved game")) from error
    except (OSError, ValueError) as error:
        raise MissingSaveError(_("it cannot be opened ({cause})").format(cause=cause_of(error))) from error
    return decode(data, vet)


def decode(data: bytes | str, vet: Vet | None = None) -> Game:
    try:
        game = _read_game(document.parse(data.encode() if isinstance(data, str) else data, MOST_BYTES))
    except (ValueError, LookupError) as error:
        raise DamagedSaveError(_("the saved game is damaged ({cause})").format(cause=error)) from error
    if vet and (problems := vet(game)):
        raise UnshowableSaveError(_("this version of the game cannot show it ({cause})").format(cause=problems[0]))
    return game


def _check_table(kind: str, game_id: str, seats: Sequence[Seat], setup: Any) -> None:
    """Checks what is fixed for the life of a game: its set-up, its seats and its id."""
    GAMES[kind].check_setup(setup)
    require(len(seats) == setup.seats, "the seats do not fit the set-up")
    require(all(seat.hand in range(len(HANDS)) for seat in seats), "there is no such helping hand")
    labels = [game_id, *(label for seat in seats for label in (seat.figure, seat.player, seat.profile or ""))]
    labels += [label for seat in seats for label in (seat.colour, seat.face)]
    require(all(map(is_text, labels)), "an id is not text")
    for seat in seats:
        looks.check(seat.look)


def _read_game(data: dict[str, Any]) -> Game:
    def part(shape: Any, key: str) -> Any:
        require(key in data, f"it has no {key}")
        return read(shape, data[key], key)

    if part(int, "version") > VERSION:
        raise TooNewSaveError(_("it was saved by a newer version of the game"))
    name = part(str, "game")
    require(data["version"] > 0 and name in GAMES, f"there is no such version of the game {name!r:.40}")
    rules = GAMES[name]
    require("setup" in data, "it has no setup")
    data["setup"] = migrate_setup(name, data["setup"], data["version"])
    setup, seats = part(rules.setup_type, "setup"), part(tuple[Seat, ...], "seats")
    game_id, draws, decisions = part(str, "id"), part(dict[str, int], "draws"), part(int, "decisions")
    _check_table(name, game_id, seats, setup)
    require(len(draws) < 99 and all(map(is_text, draws)), "draws names no streams")
    require(all(count in _COUNTS for count in (decisions, *draws.values())), "a counter is out of range")
    # From the snapshot, never by replaying moves: a corrected rule may forbid an old one.
    position = rules.restore(setup, data.get("position"))
    rules.check_position(position)
    events = part(rules.events_type, "events")
    rules.check_events(position, events, decisions)
    seats = tuple(replace(seat, name=tidy_name(seat.name)) for seat in seats)
    match = Match(position, part(str, "seed"), people=people(seats), draws=draws, decisions=decisions, events=events)
    handovers = read(tuple[Handover, ...], data.get("handovers", []), "handovers")  # none were kept before version 3
    fit = (it.seat in range(len(seats)) and it.events in _COUNTS and is_text(it.former) for it in handovers)
    require(all(fit), "the handovers do not fit the seats")
    return Game(name, seats, match, game_id, handovers)
