"""Generated maps as Tiled files."""

import contextlib
import os
from pathlib import Path
from typing import Literal

from game.language import _
from maps import FOLDER, MapError
from maps.editing.drafts import Draft, IslandDraft, MatDraft
from maps.editing.tmx import TILESETS_OF, to_tmx
from maps.generator.islands import generate_island
from maps.generator.mats import generate_mat
from maps.tiled.sources import TILESETS

_OTHER_FORMATS = (".tmj", ".json", ".tsx", ".tsj")  # Tiled goes by a file's name


def write_map(kind: Literal["island", "mat"], seed: str, path: Path) -> None:
    """Replaces no file, and leaves none half written. Raises MapError."""
    if path.suffix.lower() in _OTHER_FORMATS:
        message = _("the map is written as XML, which Tiled does not expect in {suffix}; end the name in .tmx")
        raise MapError(path, message.format(suffix=path.suffix))
    draft: Draft = IslandDraft.of(generate_island(seed)) if kind == "island" else MatDraft.of(generate_mat(seed))
    # The game finds its tilesets by name wherever the map is, but Tiled does not.
    beside = all(os.path.lexists(path.parent / TILESETS / f"{name}.tsx") for name in TILESETS_OF[kind])
    text = to_tmx(draft, tilesets=TILESETS if beside else _way_to_tilesets(path.parent), folder=path.parent)
    if os.path.lexists(path):
        raise MapError(path, _("it exists already; give another name"))
    try:
        _create(path, text.encode("utf-8", "replace"))
    except OSError as error:
        raise MapError(path, _("it cannot be written ({cause})").format(cause=error.strerror)) from error


def _way_to_tilesets(folder: Path) -> str:
    """Relative, as Tiled writes it, so that the map and the game can be moved together."""
    tilesets = (FOLDER / TILESETS).resolve()
    try:
        return Path(os.path.relpath(tilesets, os.path.realpath(folder))).as_posix()
    except ValueError:  # on another drive
        return tilesets.as_posix()


def _create(path: Path, data: bytes) -> None:
    if not os.path.lexists(path.parent):
        path.parent.mkdir(parents=True, exist_ok=True)
    file = path.open("xb")
    try:
        with file:
            file.write(data)
    except BaseException:
        with contextlib.suppress(OSError):
            path.unlink()
        raise
