"""How a figure gets from one square to another in a rumble or a raid, and how it leaves the board."""

import math
from collections.abc import Sequence

from game.grid import Offset
from scenes.island.masters.animation_tools import Tools, angle_of
from scenes.island.masters.view import Prop
from scenes.parts.figure import Figure
from scenes.ui.input import Point
from scenes.ui.tween import Animation, arch, between, clamp, ease, ease_out, mix, overshoot, wave

_OVERHEAD = 0.8  # in squares
_THUD = 0.33  # seconds into the sound of a fall


def _lift(tools: Tools, figure: Figure, squares: float) -> float:
    return squares * tools.view.layout.cell(0).height / figure.scale


def walk(tools: Tools, figure: Figure, path: Sequence[Point], seconds: float, backwards: bool = False) -> Animation:
    """`seconds` is for each step."""
    points, figure.pose = [figure.at, *path], "walk"
    for t in tools.clock.span(seconds * len(path)):
        step = min(len(path) - 1, int(t * len(path)))
        part = t * len(path) - step
        if not backwards:
            figure.face(points[step + 1])
        figure.at, figure.lift = between(points[step], points[step + 1], part), _lift(tools, figure, 0.2 * arch(part))
        yield


def slide(tools: Tools, figure: Figure, to: Point, seconds: float, skids: bool) -> Animation:
    """With speed lines behind it. One that `skids` slows down, where another is stopped by something."""
    start = figure.at
    angle = angle_of(start, to)
    behind = -0.55 * math.cos(math.radians(angle)), -0.55 * math.sin(math.radians(angle))
    tools.pop("effects/puff", tools.above(start, 0.1), 0.45)
    with tools.showing(Prop("effects/speed-lines", start, 0.8, turn=angle, flat=True)) as lines:
        for t in tools.clock.span(seconds * (1.5 if skids else 1)):
            figure.at = between(start, to, ease_out(t) if skids else t)
            lines.at, lines.opacity = (
                tools.above(tools.shifted(figure.at, behind), 0.3),
                clamp(3 - 3 * t) if skids else 1,
            )
            yield


def leap(tools: Tools, figure: Figure, to: Point) -> Animation:
    start, figure.pose = figure.at, "cheer"
    tools.pop("effects/puff", tools.above(start, 0.1), 0.55)
    for t in tools.clock.span(0.45):
        figure.at, figure.lift = between(start, to, t), _lift(tools, figure, 1.1 * arch(t**1.3))
        figure.pose, figure.squash = ("cheer", -0.1) if t < 0.65 else ("attack", 0)
        yield


def ring(tools: Tools, picture: str, at: Point) -> Animation:
    """It spreads over the ground to the neighbouring squares."""
    with tools.showing(Prop(picture, tools.above(at, 0.25), flat=True)) as prop:
        for t in tools.clock.span(0.4):
            size = mix(0.4, 1.8, round(7 * ease_out(t)) / 7)
            prop.stretch, prop.opacity = (size, size), clamp(3 - 3 * t)
            yield


def throw(tools: Tools, thrower: Figure, figure: Figure, to: Point) -> Animation:
    start, base, high = figure.at, figure.base, _lift(tools, figure, _OVERHEAD)
    thrower.pose, figure.pose, figure.base = "cheer", "hurt", None
    for t in tools.clock.span(0.38):  # up, and a wobble under the weight
        up = ease_out(clamp(1.7 * t))
        figure.at, figure.lift, figure.turn = between(start, thrower.at, up), high * up, tools.whirling(90 * up)
        thrower.squash = round(0.16 * arch(t), 2)
        yield
    thrower.face(to)
    thrower.pose, start, clockwise = "attack", figure.at, 1 if to[0] >= figure.at[0] else -1
    for t in tools.clock.span(0.34):
        figure.at, figure.lift = between(start, to, t), high * (1 - t + 0.7 * arch(t))
        figure.turn = tools.whirling(mix(90, 360 * clockwise, t))
        yield
    thrower.rest()
    figure.base, figure.turn = base, 0


def swap(tools: Tools, one: Figure, other: Figure, picture: str) -> Animation:
    """Each shrinks into a swirl, the swirls circle each other, and each grows again."""
    here, there, figures = one.at, other.at, (one, other)
    one.pose = "cheer"
    with tools.showing(Prop(picture, here)) as first, tools.showing(Prop(picture, there)) as second:
        for t in tools.clock.span(0.8):
            crossed, bow = ease(clamp((t - 0.28) / 0.44)), 0.45 * arch(clamp((t - 0.28) / 0.44))
            size = 1 - clamp(t / 0.28) ** 2 if t < 0.72 else overshoot((t - 0.72) / 0.28)
            one.at, other.at = between(here, there, crossed), between(there, here, crossed)
            for figure, swirl, side in zip(figures, (first, second), (1, -1), strict=True):
                figure.size, figure.opacity = max(0.1, round(size, 1)), float(size > 0.1)
                swirl.at = tools.shifted(tools.above(figure.at), (side * bow * (here[0] == there[0]), side * bow))
                swirl.turn, swirl.opacity = tools.whirling(30 * round(18 * t)), clamp(6 * min(t, 1 - t))
            yield
    for figure in figures:
        figure.rest()
        tools.burst("effects/sparkle", tools.above(figure.at), 4)


def bump(tools: Tools, figure: Figure, towards: Offset) -> Animation:
    reach, figure.pose = tools.shifted((0, 0), (0.32 * towards[0], 0.32 * towards[1])), "hurt"
    for t in tools.clock.span(0.06):
        figure.lean = between((0, 0), reach, t)
        yield
    tools.play("bump")
    tools.pop("effects/bump", tools.above(tools.shifted(figure.at, (towards[0] / 2, towards[1] / 2))), 0.85)
    for t in tools.clock.span(0.12):
        figure.lean, figure.squash = between(reach, (0, 0), t), -0.14 if towards[0] else 0.14
        yield


def fall(tools: Tools, figure: Figure) -> Animation:
    """It hangs in the air for a moment, as in a cartoon."""
    tools.play("fall")
    base, figure.base, figure.pose = figure.base, None, "hurt"
    for t in tools.clock.span(_THUD):
        figure.lift, figure.sunk = _lift(tools, figure, 0.3 * arch(clamp(t / 0.8))), clamp(5 * t - 4)
        yield
    figure.base = base
    tools.pop("effects/dirt", tools.above(figure.at, 0.25), 0.7, 0.3)


def fright(tools: Tools, figure: Figure) -> Animation:
    figure.pose = "hurt"
    for t in tools.clock.span(0.5):
        figure.lift = 0 if figure.sunk else _lift(tools, figure, 0.35 * arch(clamp(2 * t)))
        figure.lean = tools.whirling(5 * wave(t, 0.14) * (1 - t)), 0
        yield
    figure.rest()


def burst(tools: Tools, figure: Figure) -> Animation:
    figure.pose = "hurt"
    for t in tools.clock.span(0.15):
        figure.size = 1 + round(0.3 * t, 1)
        yield
    tools.play("barrel-burst")
    tools.pop("effects/puff", tools.above(figure.at, 0.3), 0.9)
    tools.burst("effects/bubble", tools.above(figure.at, 0.3))


def float_away(tools: Tools, figure: Figure) -> Animation:
    figure.pose = "dizzy"
    yield from tools.clock.wait(0.3)
    figure.sunk = 0
    yield from figure.float_away(tools.clock, 0.6)


def float_down(tools: Tools, figure: Figure) -> Animation:
    base, figure.base, figure.on_a_cloud, figure.pose = figure.base, None, True, "cheer"
    for t in tools.clock.span(0.55):
        figure.lift, figure.opacity = _lift(tools, figure, 1 - ease_out(t)), clamp(3 * t)
        yield
    figure.base, figure.on_a_cloud = base, False
    tools.burst("effects/sparkle", tools.above(figure.at))


def flee(tools: Tools, figure: Figure, way: Point) -> Animation:
    """Head over heels, towards the sea."""
    start, figure.pose = figure.at, "dizzy"
    yield from tools.clock.wait(0.2)
    figure.base, figure.sunk = None, 0
    for t in tools.clock.span(0.5):
        figure.at, figure.lift = (
            (start[0] + 2 * way[0] * t, start[1] + 2 * way[1] * t),
            _lift(tools, figure, arch(0.7 * t)),
        )
        figure.turn, figure.opacity = tools.whirling(360 * t), clamp(3 - 3 * t)
        yield
    tools.pop("effects/sparkle", tools.above(figure.at, 1.2), 0.8)
