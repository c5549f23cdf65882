"""How long frames take: the usual one on each screen, and the worst of a whole game."""

import math
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain, groupby, islice
from statistics import median

import pygame

from scripts.bench.peak import peak_row
from scripts.bench.rig import Frame, Rig, Script, new_game, rigged
from scripts.bench.rows import Row, ms
from sprites.cache import load

BUDGET, LONGEST_FRAME = 1 / 60, 0.05
_MOST_TIMES_THE_BASELINE = 2.5
_FOUR = "--seats human,normal,normal,normal"
_STRETCH = 150  # frames between two measurements of the baseline
_FEWEST_FRAMES = 60  # of a screen, for its median to count


def usual(quick: bool, seed: str) -> Iterator[Row]:
    """Four seats in the thick of play, at the normal speed."""
    samples = [(f"adventure {n}", f"island --adventures {n}", 0.5, 3) for n in ((7,) if quick else range(1, 8))]
    samples += [("caverns", "caverns --mode advanced", share, 6) for share in ((0.8,) if quick else (0.5, 0.8, 0.97))]
    screens: dict[str, list[Frame]] = defaultdict(list)
    baselines: dict[str, list[float]] = defaultdict(list)
    with rigged() as rig:
        for name, command, share, stretches in samples:
            command = f"{command} {_FOUR} --seed {seed}"
            game = new_game(command, round(share * new_game(command, 10**6).match.decisions))
            rig.run(chain(rig.open(game), rig.wait(1)))
            script = rig.play(game)
            for _ in range(stretches):
                frames, baseline = rig.run(islice(script, _STRETCH)), _baseline(rig)
                for frame in frames:
                    screens[f"{name}, {frame.screen}"].append(frame)
                    baselines[f"{name}, {frame.screen}"].append(baseline)
    usuals = {name: median(it.wall for it in seen) for name, seen in screens.items() if len(seen) >= _FEWEST_FRAMES}
    name = max(usuals, key=lambda name: usuals[name] / median(baselines[name]))
    wall, cpu, baseline = usuals[name], median(frame.cpu for frame in screens[name]), median(baselines[name])
    yield Row(
        f"median frame of the busiest of {len(usuals)} scenes ({name})",
        f"a full blit, 40 sprites and the flip: {ms(baseline)}",
        f"{wall / baseline:.2f}x: {ms(wall)} (CPU {ms(cpu)})",
        f"at most {_MOST_TIMES_THE_BASELINE}x",
        wall <= _MOST_TIMES_THE_BASELINE * baseline,
    )


def _baseline(rig: Rig) -> float:
    surface, times = rig.app.ui.surface, []
    background = surface.copy()
    sprite = pygame.transform.smoothscale(load("heroes/panda-idle").convert_alpha(), (160, 220))
    for _ in range(21):
        started = time.perf_counter()
        surface.blit(background)
        for n in range(40):
            surface.blit(sprite, (100 + n % 10 * 170, 60 + n // 10 * 240))
        rig.app.window.flip()
        times.append(time.perf_counter() - started)
    return median(times)


def whole_games(quick: bool, seed: str) -> Iterator[Row]:
    """From the click in the menu to the menu again, at the fast speed, which has the fewest calm frames."""
    seats = f"--seats human,hard{'' if quick else ',normal,normal'} --seed {seed}"
    commands = {
        "island": f"island {seats}" + (" --adventures 3" if quick else ""),
        "caverns": f"caverns {seats} " + ("--map short" if quick else "--mode advanced"),
        "voyage": f"voyage {seats} " + ("--adventures 1 --map short" if quick else "--mode advanced"),
    }
    with rigged() as rig:
        rig.app.settings.speed = "fast"
        for kind, command in commands.items():
            yield from _rows_of(kind, rig.run(whole_game(rig, command)))
    yield peak_row("these three games")


def _rows_of(kind: str, frames: Sequence[Frame]) -> Iterator[Row]:
    yield _smoothness(f"a whole {kind} game", frames)
    if kind == "voyage":
        yield _smoothness("first tenth of that, the longest game", frames[: len(frames) // 10])
        yield _smoothness("its last tenth", frames[-(len(frames) // 10) :])
        runs = groupby(frames, lambda frame: frame.loading)
        waits = [sum(max(BUDGET, frame.wall) for frame in run) for loading, run in runs if loading]
        yield Row("its longest wait for a new scene's pictures, while frames go on", "", ms(max(waits, default=0)))


def whole_game(rig: Rig, command: str) -> Script:
    game = new_game(command)
    yield from chain(rig.open(game), rig.play(game), rig.wait(3))
    if not game.match.over:
        raise RuntimeError(f"the game did not end: {command}")
    yield rig.app.go_home
    yield from rig.wait(1)


def _smoothness(what: str, frames: Sequence[Frame]) -> Row:
    walls, cpus = [frame.wall for frame in frames], [frame.cpu for frame in frames]
    return Row(
        f"{what}: median, 99th percentile and worst of {len(frames):,} frames",
        f"60 Hz: {ms(BUDGET)}",
        f"{ms(median(walls))}, {ms(percentile(walls, 99))}, {ms(max(walls))}"
        f" (CPU {ms(median(cpus))}, {ms(percentile(cpus, 99))}, {ms(max(cpus))})",
        f"99% within it; none over {LONGEST_FRAME * 1000:.0f} ms",
        percentile(walls, 99) <= BUDGET and max(walls) <= LONGEST_FRAME,
    )


def percentile(values: Sequence[float], percent: int) -> float:
    """The least value that this share of them does not exceed."""
    return sorted(values)[math.ceil(len(values) * percent / 100) - 1]
