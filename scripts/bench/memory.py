"""Resident memory over ten games in one window."""

from collections.abc import Iterator

import psutil

from scripts.bench.frames import whole_game
from scripts.bench.peak import MEGABYTE, peak_row
from scripts.bench.rig import rigged
from scripts.bench.rows import Row
from scripts.bench.run import Run

_MOST_GROWTH = 0.05
_STEP = 0.1  # long frames, as it is the pictures and the games that take memory, not the frames between them
# Between them: every scenery, and both modes. They are played twice over, with other seeds.
_GAMES = (
    "island --adventures 1,3 --seats human,normal",
    "caverns --map short --mode advanced --seats human,normal,normal,normal",
    "island --adventures 5,6 --seats human,normal",
    "caverns --map short --seats human",
    "island --adventures 7,9 --seats human,normal,normal",
)


def measure(run: Run) -> Iterator[Row]:
    commands, after = (_GAMES[3:4] if run.quick else _GAMES) * 2, []
    with rigged(run.size) as rig:
        rig.app.settings.speed, rig.impatient = "fast", True
        for n, command in enumerate(run.each(commands)):
            rig.run(whole_game(rig, f"{command} --seed {run.seed}-{n}"), step=_STEP)
            after.append(psutil.Process().memory_info().rss / MEGABYTE)
    half = len(after) // 2
    growth = max(after[half:]) / max(after[:half]) - 1
    yield peak_row(run, f"{len(after)} short games in a row")
    yield Row(
        "memory after each of them",
        f"the most in the first half: {max(after[:half]):.0f} MB",
        f"{growth:+.1%} in the second: {', '.join(f'{size:.0f}' for size in after)} MB",
        f"flat: within {_MOST_GROWTH:.0%}",
        growth <= _MOST_GROWTH,
    )
