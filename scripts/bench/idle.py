"""The share of one core that the game takes while nobody plays, in real time and over all its threads."""

import time
from collections.abc import Iterator
from functools import partial
from itertools import chain

import pygame

from scenes.registry import watch_game
from scenes.table.replay import Replay
from scripts.bench.rig import Rig, Script, new_game, rigged
from scripts.bench.rows import Row
from scripts.bench.run import Run
from scripts.bench.screens import settle_in

_MOST_WAITING, _MOST_MINIMISED = 0.04, 0.01
_SETTLING_SECONDS = 15  # of the game's time: for confetti and the like to calm down


def measure(run: Run) -> Iterator[Row]:
    seconds, four = 1 if run.quick else 3, f"--seats human,normal,normal,normal --seed {run.seed}"
    with rigged(run.size) as rig:
        settle_in(rig)
        screens = {
            "menu": rig.wait(0),
            "notebook": rig.open(new_game(f"island {four}")),
            "island turn": _turn(rig, f"island --adventures 7 {four}", 60),
            "podium": _end(rig, f"island --adventures 1 {four}"),
            "paused replay": _paused_replay(rig, f"island --adventures 7 {four}"),
            "caverns turn": _turn(rig, f"caverns --mode advanced {four}", 90),
            "raid turn": _turn(rig, f"island --adventures 9 {four}", 40),
            "editor": chain(rig.go_home(), rig.click("maps", "new", "island-surprise")),
            "paint shop": chain(rig.go_home(), rig.click("family", "paint-0")),
        }
        shares = {}
        for name in run.each(screens):
            rig.run(chain(screens[name], rig.wait(_SETTLING_SECONDS)), step=0.1)
            shares[name] = _share(rig, seconds)
        pygame.event.post(pygame.Event(pygame.WINDOWMINIMIZED))
        rig.run(rig.wait(0.1))
        minimised = _share(rig, seconds)
    each = ", ".join(f"{name} {share:.1%}" for name, share in shares.items())
    met = max(shares.values()) <= _MOST_WAITING
    yield Row("CPU while waiting for a player", "one core", each, f"at most {_MOST_WAITING:.0%}", met)
    yield Row("CPU while minimised", "one core", f"{minimised:.2%}", "under 1%", minimised < _MOST_MINIMISED)


def _share(rig: Rig, seconds: float) -> float:
    def sit_still() -> Script:
        while time.perf_counter() < wall + seconds:
            yield None

    cpu, wall = time.process_time(), time.perf_counter()
    rig.run(sit_still(), real_time=True)
    return (time.process_time() - cpu) / (time.perf_counter() - wall)


def _turn(rig: Rig, command: str, decisions: int) -> Script:
    game = new_game(command, decisions)
    yield from rig.open(game)
    yield from rig.play(game, until=lambda: rig.table is not None and rig.table.asking is not None)


def _end(rig: Rig, command: str) -> Script:
    game = new_game(command, 10**6)
    yield from chain(rig.open(game), rig.play(game))


def _paused_replay(rig: Rig, command: str) -> Script:
    yield partial(watch_game, rig.app, new_game(command, 100))
    yield from rig.wait(10)
    assert isinstance(rig.table, Replay)
    yield rig.table.toggle
