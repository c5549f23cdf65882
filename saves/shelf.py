"""The folder of saved games: a file for each game, so that starting one never overwrites another."""

import contextlib
import secrets
import time
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from game.language import _
from saves import copies, files, sniff
from saves.errors import DamagedSaveError, MissingSaveError, SaveError, TooNewSaveError, cause_of
from saves.format import Game, Vet, load
from saves.locks import InUseError, Lock
from saves.order import Order

Section = Literal["playing", "finished", "deleted"]

# A deleted game goes into a subfolder of where it was, so its path says where to restore it.
_FOLDERS: dict[Section, tuple[str, ...]] = {
    "playing": (".",),
    "finished": ("finished",),
    "deleted": ("deleted", "finished/deleted"),
}
_RECOVERED = "-recovered"


@dataclass(frozen=True)
class Found:
    """A game from the shelf, or why it cannot be opened."""

    game: Game | None = None
    path: Path | None = None  # for Autosave, `delete` and `restore`
    error: SaveError | None = None  # from `latest`, beside a game: what was wrong with a newer file
    recovered: bool = False  # the game is the previous good version of a damaged file


def new_path(folder: Path) -> Path:
    return folder / f"{time.strftime('%Y%m%d-%H%M%S')}-{secrets.token_hex(3)}.json"


def recovery_path(path: Path) -> Path:
    """Where a game recovered from a damaged file is saved, so that the damaged file is kept as it is."""
    return path.with_stem(path.stem + _RECOVERED)


def heir_name(name: str) -> str:
    return f"{name.removesuffix('.json')}{_RECOVERED}.json"


def paths(folder: Path, section: Section) -> list[Path]:
    """The last played first, with those that cannot be opened. A file whose every move is in a copy is left out."""
    everywhere = _all_games(folder)
    names = {path.name for path in everywhere}
    folders, listed = [folder / name for name in _FOLDERS[section]], []
    for group in copies.grouped(path for path in everywhere if heir_name(path.name) not in names).values():
        if any(path.parent in folders for path in group):
            listed += [path for path in _without_repeats(group) if path.parent in folders]
    return Order(folder).newest_first(listed)


def note_played(folder: Path, path: Path) -> None:
    """This is now the game that Continue offers. Never raises."""
    Order(folder).put_first(path, _all_games(folder))


def open_entry(path: Path, vet: Vet | None = None) -> Found:
    """Never raises: a game that cannot be opened comes with its error."""
    try:
        return Found(load(path, vet), path)
    except SaveError as error:
        failure = Found(None, path, error)
    if isinstance(failure.error, TooNewSaveError):
        return failure
    try:
        game = load(files.previous(path), vet)
    except SaveError:
        other = isinstance(failure.error, DamagedSaveError) and sniff.why_not_a_save(path)
        return replace(failure, error=SaveError(other)) if other else failure
    damaged = files.exists(path)  # or the power failed between two renames
    return Found(game, recovery_path(path) if damaged else path, recovered=damaged)


def latest(folder: Path, vet: Vet | None = None) -> Found:
    """The game in progress that was played last, of those that can be opened."""
    first_error = None
    for path in paths(folder, "playing"):
        found = open_entry(path, vet)
        if found.game:
            return replace(found, error=first_error)
        first_error = first_error or found.error
    return Found(error=first_error)


def finish(path: Path) -> None:
    """Put away a game whose ending has been seen. If that fails it is merely offered again."""
    if path.parent.name != "finished":
        with contextlib.suppress(SaveError):
            _move(path, path.parent / "finished")


def delete(path: Path) -> Path:
    """Move a game to the deleted ones, and return where it is. Nothing is ever destroyed."""
    return path if path.parent.name == "deleted" else _move(path, path.parent / "deleted")


def restore(path: Path) -> Path:
    """Bring a deleted game back to where it was, and return its path."""
    return _move(path, path.parent.parent) if path.parent.name == "deleted" else path


def _move(path: Path, folder: Path) -> Path:
    if not _versions(path):  # a recovered game that has not been played yet is still in its damaged file
        path = path.with_stem(path.stem.removesuffix(_RECOVERED))
    if not _versions(path):
        raise MissingSaveError(_("there is no such saved game"))
    try:
        with contextlib.ExitStack() as held:
            with contextlib.suppress(OSError):
                held.callback(Lock(path).release)
            folder.mkdir(exist_ok=True)
            if not _may_take(path, target := folder / path.name):
                target = target.with_stem(f"{path.stem}-{secrets.token_hex(3)}")
            if files.exists(files.previous(path)):  # first, or a kill would leave an older game in this one's place
                files.rename(files.previous(path), files.previous(target))
            if files.exists(path):
                files.rename(path, target)
    except InUseError as error:
        raise SaveError(_("that game is open in another window")) from error
    except OSError as error:
        raise SaveError(_("it cannot be moved ({cause})").format(cause=cause_of(error))) from error
    files.sync_folder(folder)
    files.sync_folder(path.parent)
    return target


def _may_take(path: Path, target: Path) -> bool:
    """A move that was cut short has left this game's own previous version there."""
    if _versions(target) != [files.previous(target)]:
        return not _versions(target)
    ours, there = open_entry(path).game, open_entry(target).game
    return bool(ours and there and ours.id == there.id)


def _versions(path: Path) -> list[Path]:
    return [file for file in (path, files.previous(path)) if files.exists(file)]


def _all_games(folder: Path) -> list[Path]:
    return [path for names in _FOLDERS.values() for name in names for path in _games_in(folder / name)]


def _games_in(folder: Path) -> set[Path]:
    """A game counts even if only its previous version is there. Names with a dot in front are the system's."""
    names = (file.name.removesuffix(".previous") for file in files.listing(folder))
    return {folder / name for name in names if name.endswith(".json") and not name.startswith(".")}


def _without_repeats(group: list[Path]) -> list[Path]:
    """Drops a file's redundant copies. Among equals a finished or deleted one is kept, or the game would return."""
    if len(group) == 1:
        return group
    entries = {path: open_entry(path) for path in group}
    games = {path: found.game for path, found in entries.items() if found.game}

    def claim(path: Path) -> tuple[int, bool, bool, bool]:
        shelved = path.parent.name
        return games[path].match.decisions, shelved == "deleted", shelved == "finished", not entries[path].recovered

    kept: list[Path] = []
    for path in sorted(games, key=claim, reverse=True):
        if not any(_leads_to(games[path], games[other]) for other in kept):
            kept.append(path)
    return [path for path in group if path in kept or path not in games]


def _leads_to(earlier: Game, later: Game) -> bool:
    one, other = earlier.match, later.match
    if (earlier.id, one.seed) != (later.id, other.seed) or other.events[: len(one.events)] != one.events:
        return False
    return one.decisions < other.decisions or one.position.snapshot() == other.position.snapshot()
