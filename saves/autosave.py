"""Saving after every action, away from the drawing loop."""

from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

from saves import files
from saves.format import Encoder, Game


class Autosave:
    def __init__(self, game: Game, path: Path) -> None:
        self.path = path
        self.problem: str | None = None  # why the last write failed, if it did
        self._encoder = Encoder(game)
        self._writer = ThreadPoolExecutor(max_workers=1, thread_name_prefix="autosave")
        self._latest: Future[None] | None = None

    def save(self) -> None:
        text = self._encoder.encode()
        if self._latest:
            self._latest.cancel()  # on a slow disk, a version that is still queued has been overtaken
        self._latest = self._writer.submit(self._write, text)

    def flush(self) -> None:
        """Wait until the last version is on the disk."""
        if self._latest:
            self._latest.result()

    def _write(self, text: str) -> None:
        try:
            files.replace(self.path, text, keep_previous=True)
        except OSError as error:
            self.problem = error.strerror or str(error)
        else:
            self.problem = None
