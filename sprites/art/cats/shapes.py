"""Bendy and furry outlines: tails, hoses, ruffs."""

import math
from collections.abc import Iterable
from itertools import pairwise

from sprites.art.figures.pose import Point
from sprites.art.svg import num, polygon

Curve = tuple[Point, Point, Point, Point]  # a cubic Bézier

_STEPS = 36


def _text(point: Point) -> str:
    return f"{num(point[0])} {num(point[1])}"


def trace(curve: Curve) -> str:
    return f"M{_text(curve[0])}C{' '.join(map(_text, curve[1:]))}"


def beside(curve: Curve, share: float, aside: float = 0, ahead: float = 0) -> Point:
    """The point `share` of the way along the curve, moved `aside` to its left and `ahead` on its tangent."""
    points = [complex(*point) for point in curve]
    while len(points) > 2:
        points = [start + (end - start) * share for start, end in pairwise(points)]
    chord = points[1] - points[0]
    spot = points[0] + chord * share + chord / abs(chord) * complex(ahead, -aside)
    return spot.real, spot.imag


def tube(curve: Curve, root_radius: float, tip_radius: float, bristle: float = 0) -> str:
    """The path of a round-ended sausage bent along the curve, with spikes `bristle` long."""
    steps, cap_steps = (14, 6) if bristle else (_STEPS, _STEPS // 2)
    flank = [(step / steps, root_radius + (tip_radius - root_radius) * step / steps) for step in range(steps)]
    cap = [math.pi * step / cap_steps for step in range(cap_steps + 1)]
    rim = [(share, radius, 0.0) for share, radius in flank]
    rim += [(1, tip_radius, angle) for angle in cap]
    rim += [(share, radius, math.pi) for share, radius in reversed(flank)]
    rim += [(0, root_radius, math.pi + angle) for angle in cap]
    spiked = [(share, radius + bristle * (index % 2), angle) for index, (share, radius, angle) in enumerate(rim)]
    return polygon(
        beside(curve, share, radius * math.cos(angle), radius * math.sin(angle)) for share, radius, angle in spiked
    )


def rings(curve: Curve, radius: float, shares: Iterable[float]) -> str:
    """The path of bowed lines across a tube."""
    return "".join(
        f"M{_text(beside(curve, share, radius))}"
        f"Q{_text(beside(curve, share, 0, radius * 0.5))} {_text(beside(curve, share, -radius))}"
        for share in shares
    )


def tufts(x: float, y: float, rx: float, ry: float, count: int, length: float, droop: float = 0) -> str:
    """The path of an oval of fur. Tufts stand on end, or hang in soft locks if they `droop`."""

    def at(step: float, extra: float, sag: float = 0) -> str:
        angle = step * math.tau / count
        return _text((x + (rx + extra) * math.sin(angle), y - (ry + extra) * math.cos(angle) + sag))

    belly = length * (0.7 if droop else 0.25)
    locks = (
        f"Q{at(tuft + 0.25, belly)} {at(tuft + 0.5, length, droop)}Q{at(tuft + 0.75, belly, droop)} {at(tuft + 1, 0)}"
        for tuft in range(count)
    )
    return f"M{at(0, 0)}{''.join(locks)}Z"
