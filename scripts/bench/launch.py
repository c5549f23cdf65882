"""From starting Python to the first picture in the window."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median

import main
from saves import shelf
from saves.autosave import Autosave
from saves.files import DataDir
from scripts.bench.rig import new_game
from scripts.bench.rows import Row, ms
from scripts.bench.run import Run

_MOST_TIMES_THE_BASELINE = 2.5
# Both programs start with this, and so end at their first flip. The game's figures follow in the next few frames.
_UNTIL_THE_FLIP = """
import os, sys, time, pygame
class Window(pygame.Window):
    def flip(self):
        super().flip()
        print(time.process_time(), flush=True)
        os._exit(0)
pygame.Window = Window
"""
_BARE = "pygame.display.init(); window = pygame.Window(size={}); window.get_surface().fill('blue'); window.flip()"
_GAME = f"__file__ = {main.__file__!r}; exec(compile(open(__file__, 'rb').read(), __file__, 'exec'))"


def measure(run: Run) -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        game = new_game(f"island --seats human,normal,normal,normal --seed {run.seed}", 500)
        autosave = Autosave(game, shelf.new_path(DataDir(folder / "used").saves))
        autosave.save()
        autosave.close()
        size = "--size={}x{}".format(*run.size)
        programs = {
            "bare": (_BARE.format(run.size),),
            "with no saved game": (_GAME, size, f"--data-dir={folder / 'new'}"),
            "with a game to continue": (_GAME, size, f"--data-dir={folder / 'used'}"),
        }
        # They take turns. The first round only compiles the bytecode, as installing does.
        turns = run.each(range(3 if run.quick else 10))
        rounds = [{key: _time(folder, *it) for key, it in programs.items()} for _ in turns][1:]
    walls, cpus = ({key: median(times[key][n] for times in rounds) for key in programs} for n in range(2))
    bare = walls.pop("bare")
    for key, wall in walls.items():
        yield Row(
            f"launch to the first menu frame, {key}",
            f"a bare window: {ms(bare)} (CPU {ms(cpus['bare'])})",
            f"{wall / bare:.2f}x: {ms(wall)} (CPU {ms(cpus[key])})",
            f"at most {_MOST_TIMES_THE_BASELINE}x",
            wall <= _MOST_TIMES_THE_BASELINE * bare,
        )


def _time(folder: Path, code: str, *arguments: str) -> tuple[float, float]:
    """Wall and processor time."""
    environment = os.environ | {"PYTHONPYCACHEPREFIX": str(folder / "bytecode"), "PYTHONDONTWRITEBYTECODE": ""}
    command, started = [sys.executable, "-c", _UNTIL_THE_FLIP + code, *arguments], time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=environment) as program:
        line = program.stdout.readline() if program.stdout else b""
        wall = time.perf_counter() - started
    if not line or any(folder.rglob("*.log")):
        raise RuntimeError("the menu did not open")
    return wall, float(line)
