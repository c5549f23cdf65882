"""The most resident memory that this process has held, as the system counted it."""

import sys

import psutil

from scripts.bench.rows import Row

MEGABYTE, _MOST_MEGABYTES = 1_000_000, 200


def peak_row(over: str) -> Row:
    peak = _peak_bytes() / MEGABYTE
    return Row(
        f"peak memory over {over}", "", f"{peak:.0f} MB", f"at most {_MOST_MEGABYTES} MB", peak <= _MOST_MEGABYTES
    )


def _peak_bytes() -> int:
    if sys.platform == "win32":
        return int(psutil.Process().memory_info().peak_wset)
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
