"""The folder of saved games: a file for each game, so that starting one never overwrites another."""

import contextlib
import secrets
import time
from dataclasses import dataclass
from pathlib import Path

from saves import files
from saves.format import Game, SaveError, TooNewSaveError, load


@dataclass(frozen=True)
class Found:
    """The game to continue, if there is one, and what was wrong with any newer file."""

    game: Game | None = None
    path: Path | None = None  # where it goes on being saved
    error: SaveError | None = None
    recovered: bool = False  # the game is the previous good version of a damaged file


def new_path(folder: Path) -> Path:
    return folder / f"{time.strftime('%Y%m%d-%H%M%S')}-{secrets.token_hex(3)}.json"


def finish(path: Path) -> None:
    """Put away a game whose ending has been seen. If that fails it is merely offered again."""
    try:
        finished = path.parent / "finished"
        finished.mkdir(exist_ok=True)
        path.replace(finished / path.name)
        files.previous(path).unlink(missing_ok=True)
    except OSError:
        return


def count(folder: Path) -> int:
    """How many games have not been put away, counting any that cannot be opened."""
    return sum(not _was_recovered(path) for path in _newest_first(folder))


def latest(folder: Path, skip: int = 0) -> Found:
    """The game that was played last, of those that have not been put away; with `skip`, an earlier one."""
    first_error = None
    for path in [path for path in _newest_first(folder) if not _was_recovered(path)][skip:]:
        try:
            return Found(load(path), path, first_error)
        except SaveError as error:
            if not isinstance(error, TooNewSaveError) and (game := _load_previous(path)):
                # A damaged file is kept as it is, so the game moves to a new one.
                damaged = path.exists()
                return Found(game, _recovered_path(path) if damaged else path, first_error, recovered=damaged)
            first_error = first_error or error
    return Found(error=first_error)


def _recovered_path(path: Path) -> Path:
    return path.with_stem(f"{path.stem}-recovered")


def _was_recovered(path: Path) -> bool:
    """Its game has gone on in another file, so it must not be offered again once that one is finished."""
    heir = _recovered_path(path)
    return any(file.exists() for file in (heir, files.previous(heir), path.parent / "finished" / heir.name))


def _load_previous(path: Path) -> Game | None:
    try:
        return load(files.previous(path))
    except SaveError:
        return None


def _newest_first(folder: Path) -> list[Path]:
    """A game counts even if only its previous version is there, as after a power cut between two renames."""
    stamped = []
    with contextlib.suppress(OSError):
        for file in folder.iterdir():
            with contextlib.suppress(OSError):  # one file that vanishes or is a broken link must not hide the rest
                stamped.append((file.stat().st_mtime_ns, file.name))
    names = (name.removesuffix(".previous") for _, name in sorted(stamped, reverse=True))
    return [folder / name for name in dict.fromkeys(names) if name.endswith(".json")]
