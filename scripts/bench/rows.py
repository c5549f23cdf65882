"""The lines of the benchmark's table."""

from typing import NamedTuple

HEADER = "| What | Baseline | Measured | Target | Verdict |\n| --- | --- | --- | --- | --- |"


class Row(NamedTuple):
    what: str
    baseline: str
    measured: str
    target: str = ""
    met: bool | None = None  # None for a figure that has no target

    def markdown(self) -> str:
        verdict = {True: "met", False: "**missed**", None: ""}[self.met]
        return f"| {' | '.join((*self[:4], verdict))} |"


def ms(seconds: float) -> str:
    return f"{seconds * 1000:.{2 if seconds < 0.01 else 1 if seconds < 0.1 else 0}f} ms"
