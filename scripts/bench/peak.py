"""The most resident memory that this process has held, as the system counted it."""

import sys

import psutil

from scripts.bench.rows import Row
from scripts.bench.run import Run

MEGABYTE = 1_000_000


def peak_row(run: Run, over: str) -> Row:
    peak, most = _peak_bytes() / MEGABYTE, run.targets.megabytes
    return Row(f"peak memory over {over}", "", f"{peak:.0f} MB", f"at most {most} MB", peak <= most)


def _peak_bytes() -> int:
    if sys.platform == "win32":
        return int(psutil.Process().memory_info().peak_wset)
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
