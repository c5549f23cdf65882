"""Resident memory over ten games in one window."""

import sys
from collections.abc import Iterator

import psutil

from scripts.bench.frames import whole_game
from scripts.bench.rig import rigged
from scripts.bench.rows import Row

_MEGABYTE, _MOST_MEGABYTES = 1_000_000, 200
_MOST_GROWTH = 0.05
_STEP = 0.1  # long frames, as it is the pictures and the games that take memory, not the frames between them
# Between them: every adventure and scenery, and both modes. They are played twice over, with other seeds.
_GAMES = (
    "island --adventures 1,2,3 --seats human,normal",
    "caverns --mode advanced --seats human,normal,normal,normal",
    "island --adventures 4,5,6 --seats human,normal",
    "caverns --map short --seats human,normal",
    "island --adventures 7 --seats human,normal,normal,normal",
)


def measure(quick: bool, seed: str) -> Iterator[Row]:
    commands, after = (_GAMES[3:4] if quick else _GAMES) * 2, []
    with rigged() as rig:
        rig.app.settings.speed = "fast"
        for n, command in enumerate(commands):
            rig.run(whole_game(rig, f"{command} --seed {seed}-{n}"), step=_STEP)
            after.append(psutil.Process().memory_info().rss / _MEGABYTE)
    peak, half = _peak_bytes() / _MEGABYTE, len(after) // 2
    growth = max(after[half:]) / max(after[:half]) - 1
    yield Row(f"peak memory over {len(after)} games", "", f"{peak:.0f} MB", "at most 200 MB", peak <= _MOST_MEGABYTES)
    yield Row(
        "memory after each of them",
        f"the most in the first half: {max(after[:half]):.0f} MB",
        f"{growth:+.1%} in the second: {', '.join(f'{size:.0f}' for size in after)} MB",
        f"flat: within {_MOST_GROWTH:.0%}",
        growth <= _MOST_GROWTH,
    )


def _peak_bytes() -> int:
    if sys.platform == "win32":
        return int(psutil.Process().memory_info().peak_wset)
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
