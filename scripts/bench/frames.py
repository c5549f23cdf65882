"""How long frames take: the usual one on each screen, and the worst of a whole game."""

import math
import time
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from statistics import median

import pygame

from scripts.bench.peak import peak_row
from scripts.bench.rig import Frame, Rig, Script, new_game, rigged
from scripts.bench.rows import Row, ms
from scripts.bench.run import Run
from sprites.cache import load

_MOST_TIMES_THE_BASELINE = 2.5
_FOUR = "--seats human,normal,normal,normal"
_STRETCH = 150  # frames between two measurements of the baseline
_FEWEST_FRAMES = 60  # of a screen, for its median to count
_ONLY_WAITING = 0.001  # seconds: such frames of a scene that loads would flatter the percentiles
_CHOOSING_SECONDS = 1.5  # in the menu
_TWO, _THREE = "--seats human,hard", "--seats human,hard,normal"
GAMES = {  # each in full, and for --quick
    "the seven adventures": (f"island {_THREE},normal", f"island {_TWO} --adventures 3"),
    "the rumble and the raid": (f"island {_THREE},normal --adventures 8,9", f"island {_TWO} --adventures 9"),
    "an advanced dungeon": (f"caverns {_THREE},normal --mode advanced", f"caverns {_TWO} --map short"),
    "a short voyage": (f"voyage {_THREE} --adventures 2,5 --map short", f"voyage {_TWO} --adventures 1 --map short"),
}


def usual(run: Run) -> Iterator[Row]:
    """Four seats in the thick of play, at the normal speed."""
    adventures, depths = ((7,), (0.8,)) if run.quick else (range(1, 10), (0.5, 0.8, 0.97))
    samples = {f"adventure {n}": (f"island --adventures {n}", 0.5, 3) for n in adventures}
    samples |= {f"caverns at {share:.0%}": ("caverns --mode advanced", share, 6) for share in depths}
    screens: dict[str, list[Frame]] = defaultdict(list)
    baselines: dict[str, list[float]] = defaultdict(list)
    with rigged(run.size) as rig:
        for name in run.each(samples):
            command, share, stretches = samples[name]
            command = f"{command} {_FOUR} --seed {run.seed}"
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
    background, scale = surface.copy(), rig.app.ui.scale
    sprite = pygame.transform.smoothscale(load("heroes/panda-idle").convert_alpha(), (160 * scale, 220 * scale))
    for _ in range(21):
        started = time.perf_counter()
        surface.blit(background)
        for n in range(40):
            surface.blit(sprite, ((100 + n % 10 * 170) * scale, (60 + n // 10 * 240) * scale))
        rig.app.window.flip()
        times.append(time.perf_counter() - started)
    return median(times)


def whole_games(run: Run) -> Iterator[Row]:
    """From the click in the menu to the menu again, at the fast speed, which has the fewest calm frames."""
    with rigged(run.size) as rig:
        rig.app.settings.speed = "fast"
        for name in run.each(GAMES):
            command = f"{GAMES[name][run.quick]} --seed {run.seed}"
            yield from smoothness(run, name, rig.run(whole_game(rig, command)))
    yield peak_row(run, "these games")


def whole_game(rig: Rig, command: str) -> Script:
    game = new_game(command)
    yield from chain(rig.wait(_CHOOSING_SECONDS), rig.open(game), rig.play(game), rig.wait(3))
    if not game.match.over:
        raise RuntimeError(f"the game did not end: {command}")
    yield from rig.go_home()


def smoothness(run: Run, what: str, frames: Sequence[Frame]) -> Iterator[Row]:
    drawn = [frame for frame in frames if not frame.loading or frame.cpu > _ONLY_WAITING]
    walls, cpus, most = [frame.wall for frame in drawn], [frame.cpu for frame in drawn], run.targets
    yield Row(
        f"{what}: median, 99th percentile and worst of {len(drawn):,} frames",
        "",
        f"{ms(median(walls))}, {ms(percentile(walls, 99))}, {ms(max(walls))} in {max(drawn).screen}"
        f" (CPU {ms(median(cpus))}, {ms(percentile(cpus, 99))}, {ms(max(cpus))})",
        f"99% within {ms(most.usual_frame)}; none over {ms(most.worst_frame)}",
        percentile(walls, 99) <= most.usual_frame and max(walls) <= most.worst_frame,
    )
    if found := list(waits(frames)):
        longest, screen = max(found)
        yield Row(
            f"{what}: median and longest of {len(found)} waits for a new screen",
            "",
            f"{ms(median(seconds for seconds, _ in found))}, {ms(longest)} ({screen})",
            f"at most {ms(most.wait)}",
            longest <= most.wait,
        )


def waits(frames: Iterable[Frame]) -> Iterator[tuple[float, str]]:
    """From the start of the frame that asks for a screen to the end of the first that shows it, with sleep included."""
    waited = 0.0
    for frame in frames:
        if waited or frame.loading:
            waited += frame.wall + (frame.slept if waited else 0)
            if not frame.loading:
                yield waited, frame.screen
                waited = 0


def percentile(values: Sequence[float], percent: int) -> float:
    """The least value that this share of them does not exceed."""
    return sorted(values)[math.ceil(len(values) * percent / 100) - 1]
