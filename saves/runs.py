"""The history of solo games in the caverns: a small file for each run, and one beside it for its set-up.

No write depends on another, so two running copies need no lock, and a damaged file costs one run.
"""

import contextlib
import json
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path
from typing import NamedTuple

from game.caverns import review
from game.caverns.position import CavernsPosition
from game.caverns.score import score
from game.caverns.setup import Mode, Setup
from game.caverns.validation import check_setup
from game.hands import HANDS, level_of
from game.language import _
from game.serialization import check_values, from_plain, is_text, read, require, to_plain
from saves import copies, document, files, shelf
from saves.errors import DamagedSaveError, SaveError, cause_of
from saves.files import DataDir
from saves.format import MOST_BYTES, Game, Vet
from saves.migrations import migrate_setup
from saves.order import Order
from saves.profiles import Profiles

VERSION = 1  # fields with defaults can be added: an older game passes over them
_SETUP_VERSION = 2  # one behind that of the saves, whose set-up it holds
_SETUP_BYTES = 1_000_000
_LONGEST_SEED = 1000
_LAST_SECOND = 32_000_000_000  # Windows tells no later time
_ADOPTED = "older-games-read"


@dataclass(frozen=True)
class Run:
    game: str  # its save's `id`
    save: str  # the name of that file
    finished: int  # as `time.time` counts
    won: bool
    score: int
    cat: str
    boss: str
    seed: str
    mode: Mode
    challenge: int = 0
    mat: str = "standard"
    hand: int = 0
    daily: str | None = None  # the day whose dungeon it was, as 2026-12-25
    by_the_book: bool = False
    gave_up: bool = False
    build: review.Build | None = None
    findings: tuple[review.Finding, ...] = ()


@dataclass(frozen=True)
class _Start:
    seed: str
    setup: Setup


class History(NamedTuple):
    runs: list[Run]  # newest first
    problems: list[str]


def is_run(game: Game) -> bool:
    """Whether it is one person's solo dungeon, over or not. The guided dungeon does not count."""
    position = game.match.position
    alone = len(game.seats) == 1 and game.seats[0].is_person
    return alone and isinstance(position, CavernsPosition) and not position.setup.stacked


def is_run_of(game: Game, profile: str | None) -> bool:
    return is_run(game) and game.seats[0].profile == profile


def last_unfinished(
    data: DataDir, kind: str, seats: int, wanted: Callable[[Game], bool], vet: Vet | None = None
) -> shelf.Found:
    """The wanted game that was played last, of those that are in progress and can be opened."""
    for path in shelf.paths(data.saves, "playing"):
        if _may_be(path, kind, seats) and (found := shelf.open_entry(path, vet)).game and wanted(found.game):
            return found
    return shelf.Found()


def _may_be(save: Path, kind: str, seats: int) -> bool:
    """Many times quicker than opening it, which matters to a family with a shelf of other games."""
    try:
        data = document.parse(document.read_bytes(save, MOST_BYTES), MOST_BYTES)
        return bool(data["game"] == kind and len(data["seats"]) == seats)
    except (OSError, ValueError, LookupError, TypeError):
        return True  # its previous version may be whole


class Runs:
    """A profile is named by its id. Guests, named by None, share one history."""

    def __init__(self, data: DataDir, profiles: Profiles) -> None:
        self._data = data
        self._profiles = profiles
        self._known: dict[Path, Run] = {}  # a run's file changes only in `add_findings`

    def of(self, profile: str | None) -> History:
        runs, problems, folder = [], [], self._folder(profile)
        for group in copies.grouped(files.listing(folder) if folder else ()).values():
            try:
                runs.append(copies.read_any(group, self._run_in))
            except SaveError as error:
                problems.append(_("A run is missing from this list: {cause}").format(cause=error))
        return History(sorted(runs, key=lambda run: (run.finished, run.save), reverse=True), problems)

    def note(self, game: Game, save: Path, finished: float, daily: date | None = None) -> None:
        """Add a game to the history, if it is a finished run that is not there yet."""
        if not (is_run(game) and game.match.over and (folder := self._folder(game.seats[0].profile))):
            return
        if files.exists(file := folder / files.name_for(game.id)):
            return
        dungeon, seed, history = game.match.position.dungeon, game.match.seed, game.match.events
        setup: Setup = dungeon.setup
        run = Run(
            game.id, save.name, min(max(0, int(finished)), _LAST_SECOND), bool(dungeon.won), score(dungeon),
            setup.classes[0].id, dungeon.boss.id, seed[:_LONGEST_SEED], setup.mode, len(setup.challenges),
            setup.mat.name, level_of(setup.hands, 0), daily.isoformat() if daily else None, setup.by_the_book,
            review.gave_up(history), review.build_of(dungeon, history, 0),
            review.findings(dungeon, history, odds=False),
        )  # fmt: skip
        try:
            _write(folder / "setups" / file.name, _Start(seed, setup))  # first, so that every run has one
            _write(file, run)
        except OSError as error:
            raise SaveError(_("the run cannot be saved ({cause})").format(cause=cause_of(error))) from error

    def add_findings(self, game: Game, findings: Sequence[review.Finding]) -> None:
        """Those that `note` has no time for. It may be called on a thread, and a failure leaves the run as it was."""
        if not (is_run(game) and (folder := self._folder(game.seats[0].profile))):
            return
        with contextlib.suppress(SaveError, OSError):
            run = _read_run(file := folder / files.name_for(game.id))
            if not any(it.topic == "odds" for it in run.findings) and run.findings != tuple(findings):
                _write(file, run := replace(run, findings=tuple(findings)))
                self._known[file] = run

    def start_of(self, profile: str | None, run: Run) -> tuple[str, Setup]:
        """The seed and the set-up, from which the very same dungeon begins. Raises SaveError."""
        if (folder := self._folder(profile)) is None:
            raise SaveError(_("there is no such profile"))
        file = folder / "setups" / files.name_for(run.game)
        start = copies.read_any(copies.grouped(files.listing(file.parent)).get(file.name, [file]), _read_start)
        return start.seed, start.setup

    def saves(self) -> dict[str, Path]:
        """The games that can be watched, by the name that a run knows. Deleted ones are not among them."""
        paths = [*shelf.paths(self._data.saves, "playing"), *shelf.paths(self._data.saves, "finished")]
        return {copies.original_name(path.name): path for path in paths} | {path.name: path for path in paths}

    def unfinished(self, profile: str | None, vet: Vet | None = None) -> shelf.Found:
        return last_unfinished(self._data, "caverns", 1, lambda game: is_run_of(game, profile), vet)

    def adopt_older_games(self) -> Iterator[None]:
        """Note the runs that were finished before there was a history, yielding after each save. It is done once."""
        mark = self._data.root / "runs" / _ADOPTED
        if files.exists(mark):
            return
        with contextlib.suppress(SaveError, OSError):  # it is tried again next time
            order = Order(self._data.saves)
            for path in shelf.paths(self._data.saves, "finished"):
                if game := shelf.open_entry(path).game:
                    self.note(game, path, order.played_at(path))
                yield
            mark.parent.mkdir(parents=True, exist_ok=True)
            mark.touch()

    def _run_in(self, file: Path) -> Run:
        return self._known.get(file) or self._known.setdefault(file, _read_run(file))

    def _folder(self, profile: str | None) -> Path | None:
        """None for a profile that was removed, or is on another computer."""
        try:
            return (self._data.root if profile is None else self._profiles.home(profile)) / "runs"
        except SaveError:
            return None


def _write(file: Path, value: Run | _Start) -> None:
    plain = to_plain(value)
    assert isinstance(plain, dict)
    files.sweep(file.parent)
    files.replace(file, json.dumps({"version": VERSION if isinstance(value, Run) else _SETUP_VERSION} | plain) + "\n")


@contextlib.contextmanager
def _reading() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise SaveError(_("it cannot be opened ({cause})").format(cause=cause_of(error))) from error
    except (ValueError, LookupError) as error:
        raise DamagedSaveError(_("it is damaged ({cause})").format(cause=error)) from error


def _read_start(file: Path) -> _Start:
    with _reading():
        data = document.read_versioned(file, _SETUP_VERSION, _SETUP_BYTES)
        data["setup"] = migrate_setup("caverns", data.get("setup"), data["version"] + 1)
        start: _Start = read(_Start, data, "run")
        check_setup(start.setup)
        require(start.setup.seats == 1, "it is not for one cat")
    return start


def _read_run(file: Path) -> Run:
    with _reading():
        run = from_plain(Run, document.read_versioned(file, VERSION))
        numbers = {"finished": range(_LAST_SECOND + 1), "score": range(10**8), "challenge": range(100)}
        for name, allowed in (numbers | {"hand": range(len(HANDS))}).items():
            require(getattr(run, name) in allowed, f"{name} is out of range")
        check_values((run.build, run.findings), "run", {"count": range(10**6), "total": range(10**6)})
        require(is_text(run.game), "an id is not text")
        require(not run.daily or _is_day(run.daily), "daily is out of range")
    return run


def _is_day(text: str) -> bool:
    try:
        return date.fromisoformat(text).year >= 1970
    except ValueError:
        return False
