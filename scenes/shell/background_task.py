"""Reading that would hold up a frame, done on a thread. A new scene is not drawn until all of it is done."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, Generic, TypeVar

T = TypeVar("T")

_runner = ThreadPoolExecutor(1, "background")
_unfinished: set[Future[Any]] = set()


def all_done() -> bool:
    return not _unfinished


class BackgroundTask(Generic[T]):
    def __init__(self, fetch: Callable[[], T]) -> None:
        self._fetch = fetch
        self.send()

    def send(self) -> None:
        self._job = _runner.submit(self._fetch)
        _unfinished.add(self._job)
        self._job.add_done_callback(_unfinished.discard)

    @property
    def done(self) -> bool:
        return self._job.done()

    def result(self) -> T:
        return self._job.result()
