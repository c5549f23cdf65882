"""Saves at a path that somebody has typed, which may be any file at all."""

import os
from pathlib import Path

from game.language import _
from saves import files, shelf
from saves.errors import SaveError
from saves.format import Encoder, Game, Vet, load
from saves.sniff import why_not_a_save


def read(path: Path, vet: Vet, or_previous: bool = False) -> tuple[Game, SaveError | None]:
    """Raises SaveError. With `or_previous`, a damaged save gives its previous version and what was wrong."""
    if cause := why_not_a_save(path):
        raise SaveError(f"{path}: {cause}")
    try:
        return load(path, vet), None
    except SaveError as error:
        if or_previous and (game := shelf.open_entry(path, vet).game):
            return game, error
        raise SaveError(f"{path}: {error}") from error


def write(path: Path, game: Game) -> None:
    """Replaces nothing but an empty file or a good save. Raises SaveError."""
    try:
        target = Path(os.path.realpath(path))  # a link stays a link
        if files.exists(target) and (not target.is_file() or target.stat().st_size):
            if cause := why_not_a_save(target):
                raise SaveError(cause)
            load(target)
        files.replace(target, Encoder(game).encode())
    except (OSError, ValueError, SaveError) as error:
        message = _("{file} cannot be written: {cause}")
        raise SaveError(message.format(file=path, cause=getattr(error, "strerror", error))) from error


def describe(path: Path, vet: Vet) -> dict[str, object]:
    """What `check` reports. It never raises."""
    if cause := why_not_a_save(path, or_map=True):
        return {"ok": False, "problems": [cause]}
    try:
        game = load(path, vet)
    except SaveError as error:
        return {"ok": False, "problems": [str(error)]}
    return {
        "ok": True,
        "kind": "save",
        "game": game.kind,
        "seats": [seat.name for seat in game.seats],
        "decisions": game.match.decisions,
        "over": game.match.over,
    }
