"""Reading that would hold up a frame, done on a thread while a scene opens."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from typing import Generic, TypeVar

from scenes.ui.canvas import Canvas
from sprites.cache import NotReadyError

T = TypeVar("T")

_runner = ThreadPoolExecutor(1, "background")


class BackgroundTask(Generic[T]):
    def __init__(self, fetch: Callable[[], T]) -> None:
        self._fetch = fetch
        self.send()

    def send(self) -> None:
        self._job = _runner.submit(self._fetch)

    @property
    def done(self) -> bool:
        return self._job.done()

    def wait(self, canvas: Canvas) -> T:
        """The result. Raises NotReadyError if the frame's time runs out, so the transition waits as for a picture."""
        if not wait([self._job], canvas.deadline.seconds_left).done:
            raise NotReadyError
        return self._job.result()
