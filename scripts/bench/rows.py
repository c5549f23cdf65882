"""The lines of the benchmark's table."""

from collections.abc import Iterable
from typing import NamedTuple


class Row(NamedTuple):
    what: str
    baseline: str
    measured: str
    target: str = ""
    met: bool | None = None  # None for a figure that has no target


def markdown(rows: Iterable[Row]) -> str:
    lines = [("What", "Baseline", "Measured", "Target", "Verdict"), ("---",) * 5]
    lines += [(*row[:4], {True: "met", False: "**missed**", None: ""}[row.met]) for row in rows]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def ms(seconds: float) -> str:
    return f"{seconds * 1000:.{2 if seconds < 0.01 else 1 if seconds < 0.1 else 0}f} ms"
