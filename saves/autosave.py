"""Saving after every action, on a thread of its own, and never over a file that something else has written."""

import contextlib
import threading
import time
from pathlib import Path

from game.language import _
from saves import document, files, shelf
from saves.errors import DamagedSaveError, SaveError, cause_of
from saves.format import MOST_BYTES, Encoder, Game, decode
from saves.locks import InUseError, Lock

RETRY_SECONDS = 2.0
SLOW_SECONDS = 2.0  # after which play goes on without waiting for the disk

_writing = threading.Lock()  # looking at a file and replacing it is one step, also within one process


class Autosave:
    """Create it before the next move: a file at `path` is replaced only if it holds the game as it is now."""

    def __init__(self, game: Game, path: Path) -> None:
        self.path = path
        self.forked = False  # another running copy has the file that was asked for, so `path` is a new one
        self._encoder = Encoder(game)
        self._refusal: str | None = None
        self._known = (self._encode() or "").encode()  # what the file should hold
        self._closed = False
        self._lock: Lock | None = None
        self._changed = threading.Condition()  # guards all that follows
        self._unsaved: str | None = None
        self._due_since: float | None = None  # None unless a try is due or under way
        self._tries_asked = 0
        self._failure: str | None = None
        self._writer: threading.Thread | None = None
        files.sweep(path.parent)
        with _writing, contextlib.suppress(OSError):  # the first write will report it
            self._claim()

    @property
    def busy(self) -> bool:
        """The last action is still being written. Play the next only after it, and a kill can lose no more than one."""
        since = self._due_since
        return since is not None and not self._failure and time.monotonic() - since < SLOW_SECONDS

    @property
    def problem(self) -> str | None:
        """Why the game is not on the disk, if that is more than a moment's delay."""
        since = self._due_since
        slow = since is not None and time.monotonic() - since >= SLOW_SECONDS
        return self._refusal or self._failure or (_("the disk is very slow") if slow else None)

    def save(self) -> None:
        if text := self._encode():
            with self._changed:
                self._unsaved = text
                self._ask_for_a_try()

    def flush(self) -> None:
        """Wait until the last version is on the disk, or one more try at it has failed."""
        with self._changed:
            if self._unsaved is not None:
                self._ask_for_a_try()
                self._changed.wait_for(lambda: self._due_since is None)

    def close(self) -> None:
        """Flush, and let other copies have the file. A version that could not be written goes on being tried."""
        self.flush()
        with _writing:
            self._closed = True
            self._release()

    def _encode(self) -> str | None:
        try:
            text = self._encoder.encode()
        except SaveError as error:
            self._refusal = str(error)
            return None
        self._refusal = None
        return text

    def _ask_for_a_try(self) -> None:
        self._tries_asked += 1
        self._due_since = self._due_since or time.monotonic()
        self._changed.notify_all()
        if self._writer is None:
            self._writer = threading.Thread(target=self._keep_writing, name="autosave", daemon=True)
            self._writer.start()

    def _keep_writing(self) -> None:
        with self._changed:
            text, asked = self._unsaved, self._tries_asked
        while text is not None:
            failure = self._write(text)
            with self._changed:
                self._failure = failure
                if not failure and self._unsaved is text:
                    self._unsaved = self._due_since = self._writer = None
                    self._changed.notify_all()
                elif asked == self._tries_asked:
                    self._due_since = None
                    self._changed.notify_all()
                    self._changed.wait(RETRY_SECONDS)
                else:  # a newer version is waiting
                    self._due_since = time.monotonic()
                text, asked = self._unsaved, self._tries_asked

    def _write(self, text: str) -> str | None:
        with _writing:
            try:
                self._claim()
                files.replace(self.path, text, keep_previous=True)
                self._known = text.encode()
            except Exception as error:  # whatever it is, `flush` must not be left waiting
                return cause_of(error) or type(error).__name__
            finally:
                if self._closed:
                    self._release()
        return None

    def _claim(self) -> None:
        """Make sure that `path` is this game's to write, by moving to another if need be."""
        while True:
            try:
                with contextlib.suppress(OSError):  # where there are no locks, the file's contents still tell
                    self._lock = self._lock or Lock(self.path)
                if self._holds_this_game():
                    return
            except DamagedSaveError:
                self._release()
                self.path = shelf.recovery_path(self.path)
                continue
            except (InUseError, SaveError):
                pass
            self._release()
            self.path, self.forked = shelf.new_path(self.path.parent), True

    def _holds_this_game(self) -> bool:
        for file in (self.path, files.previous(self.path)):
            with contextlib.suppress(FileNotFoundError):
                stored = document.read_bytes(file, MOST_BYTES)
                return stored == self._known or Encoder(decode(stored)).encode().encode() == self._known
        return True

    def _release(self) -> None:
        if self._lock:
            self._lock.release()
            self._lock = None
