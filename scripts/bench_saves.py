"""What saves cost: of the usual size, ten times that, and past the limits.

    python -m scripts.bench_saves

Times are the best of several runs, in processor time. Memory is the most that Python has allocated at once.
"""

import contextlib
import tempfile
import time
import tracemalloc
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import main as program
from saves.document import MOST_CONTAINERS
from saves.format import MOST_BYTES, Encoder, SaveError, load

USUAL = ("island --seats normal,normal,normal,normal", "caverns --seats normal,normal,normal,normal")


def bad_files(good: bytes) -> Iterator[tuple[str, bytes]]:
    """Past each limit, and the dearest to parse of those just inside them."""
    room = MOST_BYTES - 100
    head, _, events = good.partition(b'"events":[\n')
    events = events.removesuffix(b"\n]\n}\n") + b","
    yield "ten times too large", b" " * (10 * MOST_BYTES)
    yield "nested 2,000,000 deep", b"[" * 2_000_000 + b"]" * 2_000_000
    yield "nested 100,000 deep, never closed", b"[" * 100_000
    yield "too many lists", b'{"a":[' + b"[]," * (room // 3) + b"0]}"
    yield "as many objects as allowed", b'{"a":[' + b'{"ab":"cd"},' * (MOST_CONTAINERS - 2) + b"0]}"
    yield "all short texts", b'{"a":[' + b'"ab",' * (room // 5) + b"0]}"
    yield "all keys", b"{" + b"".join(b'"%x":0,' % n for n in range(room // 10)) + b'"":0}'
    yield "all fractions", b'{"a":[' + b"1.5," * (room // 4) + b"0]}"
    yield "all long numbers", b'{"a":[' + (b"9" * 4000 + b",") * (room // 4001) + b"0]}"
    yield "all quoted brackets", b'"[' * (room // 2)
    last = b'{"kind":"turn-began","seat":9,"round":1}]}'
    yield "full, and its last event wrong", head + b'"events":[' + events * ((room - len(head)) // len(events)) + last


def seconds(work: Callable[[], object], runs: int = 5) -> float:
    times = []
    for _ in range(runs):
        started = time.process_time()
        work()
        times.append(time.process_time() - started)
    return min(times)


def megabytes(work: Callable[[], object]) -> float:
    tracemalloc.start()
    try:
        work()
        return tracemalloc.get_traced_memory()[1] / 1e6
    finally:
        tracemalloc.stop()


def refuse(path: Path) -> None:
    with contextlib.suppress(SaveError):
        load(path)
        raise AssertionError(f"{path} was opened")


def _report(name: str, path: Path, work: Callable[[], object], more: str = "") -> None:
    size = path.stat().st_size / 1000
    print(f"{name:36}{size:8.0f} kB{seconds(work) * 1000:7.0f} ms{megabytes(work):7.1f} MB{more}")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "game.json"
        for table in USUAL:
            with contextlib.redirect_stdout(None):
                program.main(["simulate", *table.split(), "--seed", "bench", "--save", str(path)])
            good, game = path.read_bytes(), load(path)
            history = game.match.events.copy()
            for times in (1, 10):
                encoder = Encoder(game)
                while len(text := encoder.encode()) < times * len(good):
                    game.match.events += history[: len(history) // 4 + 1]
                path.write_bytes(text.encode())
                again = f"; encoding after an action {seconds(encoder.encode) * 1000:.1f} ms"
                _report(f"{game.kind}, size × {times}", path, partial(load, path), again)
        for name, data in bad_files(good):
            path.write_bytes(data)
            _report(name, path, partial(refuse, path))


if __name__ == "__main__":
    main()
