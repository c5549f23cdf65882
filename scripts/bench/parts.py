"""The benchmark's parts, by name. Each is imported only where it runs, or its memory would count against another."""

import multiprocessing
import pkgutil
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import NamedTuple

from scripts.bench.rows import Row
from scripts.bench.run import Run, Step


class Part(NamedTuple):
    function: str
    length: int  # beside the others, for the progress bar


PARTS = {
    "engines": Part("parts:decisions", 23),
    "launch": Part("launch:measure", 15),
    "frame": Part("frames:usual", 20),
    "games": Part("frames:whole_games", 150),
    "screens": Part("screens:measure", 20),
    "idle": Part("idle:measure", 35),
    "memory": Part("memory:measure", 50),
}
_LEAST_TIMES_CHESS = {"island": 4, "caverns": 2}
_HEARTBEAT_SECONDS = 1


def run_apart(name: str, run: Run) -> Iterator[Row | Step | None]:
    """In a new process, so that no part finds the caches warm or the memory taken. None is a second without news."""
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe(duplex=False)
    process = context.Process(target=_run_part, args=(name, replace(run, report=theirs.send), theirs.send), daemon=True)
    process.start()
    theirs.close()
    try:
        while True:
            yield ours.recv() if ours.poll(_HEARTBEAT_SECONDS) else None
    except (EOFError, BrokenPipeError):  # the latter is how Windows says it
        process.join()
    if process.exitcode:
        raise SystemExit(f"the part {name} did not finish")


def _run_part(name: str, run: Run, send: Callable[[Row], object]) -> None:
    for row in pkgutil.resolve_name(f"scripts.bench.{PARTS[name].function}")(run):
        send(row)


def decisions(run: Run) -> Iterator[Row]:
    from scripts.bench import engines

    rates = engines.measure(1.5 if run.quick else 20)
    for game in engines.GAMES:
        least = _LEAST_TIMES_CHESS.get(game)
        yield Row(
            f"decisions a second, {game}, random seats",
            f"python-chess: {rates['chess']:,.0f}",
            f"{rates[game] / rates['chess']:.2f}x: {rates[game]:,.0f}",
            f"at least {least}x" if least else "",
            rates[game] >= least * rates["chess"] if least else None,
        )
