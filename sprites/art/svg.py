"""The pen: paths, paint and the one shading helper, all as SVG text."""

import hashlib
import math
from collections.abc import Iterable
from typing import NamedTuple

from sprites.palette import INK, Material


class Picture(NamedTuple):
    """A drawing, with its size in pixels at 1080p."""

    width: int
    height: int
    body: str

    def svg(self) -> str:
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{self.width}" height="{self.height}" '
            f'viewBox="0 0 {self.width} {self.height}">'
            f'<g stroke-linejoin="round" stroke-linecap="round">{self.body}</g></svg>'
        )


def num(value: float) -> str:
    """Rounded, so that the last digits of a platform's sine never make a picture look stale."""
    return f"{round(value, 2) + 0.0:g}"


def _name(*parts: object) -> str:
    """An id that depends on content alone, so that drawing one picture never changes another."""
    return "i" + hashlib.sha1(repr(parts).encode()).hexdigest()[:10]


def ellipse(x: float, y: float, rx: float, ry: float | None = None) -> str:
    arc = f"a{num(rx)} {num(rx if ry is None else ry)} 0 1 0"
    return f"M{num(x - rx)} {num(y)}{arc} {num(2 * rx)} 0{arc} {num(-2 * rx)} 0Z"


def box(x: float, y: float, width: float, height: float, radius: float = 0) -> str:
    r, across, down = num(radius), num(width - 2 * radius), num(height - 2 * radius)
    back, up = num(2 * radius - width), num(2 * radius - height)
    return (
        f"M{num(x + radius)} {num(y)}h{across}q{r} 0 {r} {r}v{down}q0 {r} -{r} {r}"
        f"h{back}q-{r} 0 -{r} -{r}v{up}q0 -{r} {r} -{r}Z"
    )


def polygon(points: Iterable[tuple[float, float]]) -> str:
    return "M" + "L".join(f"{num(x)} {num(y)}" for x, y in points) + "Z"


def star(x: float, y: float, radius: float, waist: float = 0.52, points: int = 5) -> str:
    reaches = [(radius * (waist if i % 2 else 1), i * math.pi / points) for i in range(2 * points)]
    return polygon((x + reach * math.sin(angle), y - reach * math.cos(angle)) for reach, angle in reaches)


def puff(x: float, y: float, rx: float, ry: float, lobes: int, phase: float = 0) -> str:
    """A scalloped oval: foliage, clouds, fur."""
    angles = [phase + i * math.tau / lobes for i in range(lobes + 1)]
    first, *rest = [f"{num(x + rx * math.cos(angle))} {num(y + ry * math.sin(angle))}" for angle in angles]
    radius = num((rx + ry) * 1.75 / lobes)
    return f"M{first}" + "".join(f"A{radius} {radius} 0 0 1 {point}" for point in rest) + "Z"


def fill(path: str, colour: str, opacity: float = 1) -> str:
    return f'<path d="{path}" fill="{colour}" opacity="{num(opacity)}"/>'


def line(path: str, colour: str = INK, width: float = 3, opacity: float = 1) -> str:
    return f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{num(width)}" opacity="{num(opacity)}"/>'


def place(body: str, x: float = 0, y: float = 0, scale: float = 1, turn: float = 0, flip: bool = False) -> str:
    """Put the body's origin at (x, y), turned clockwise by `turn` degrees."""
    size = f"{num(-scale if flip else scale)} {num(scale)}"
    return f'<g transform="translate({num(x)} {num(y)}) rotate({num(turn)}) scale({size})">{body}</g>'


def rotate(body: str, degrees: float, x: float, y: float) -> str:
    return f'<g transform="rotate({num(degrees)} {num(x)} {num(y)})">{body}</g>'


def mirrored(body: str, axis: float) -> str:
    """The body and its reflection in the vertical line at `axis`."""
    return body + place(body, 2 * axis, flip=True)


def clip(path: str, body: str) -> str:
    name = _name(path)
    return f'<clipPath id="{name}"><path d="{path}"/></clipPath><g clip-path="url(#{name})">{body}</g>'


def gradient(path: str, top: str, bottom: str) -> str:
    name = _name(top, bottom)
    stops = f'<stop stop-color="{top}"/><stop offset="1" stop-color="{bottom}"/>'
    return f'<linearGradient id="{name}" x2="0" y2="1">{stops}</linearGradient>' + fill(path, f"url(#{name})")


def shaded(path: str, material: Material, inside: str = "", depth: float = 5, width: float = 3, ink: str = INK) -> str:
    """A solid shape: its shade, a lit copy shifted towards the light, markings `inside` it, and its outline."""
    lit = place(gradient(path, material.light, material.base), -0.7 * depth, -depth)
    return fill(path, material.shade) + clip(path, lit + inside) + (line(path, ink, width) if width else "")


def blurred(body: str, radius: float) -> str:
    name = _name("blur", num(radius))
    return (
        f'<filter id="{name}" x="-50%" y="-50%" width="200%" height="200%">'
        f'<feGaussianBlur stdDeviation="{num(radius)}"/></filter><g filter="url(#{name})">{body}</g>'
    )


def silhouette(body: str, ink: str = INK, extra: float = 1.8) -> str:
    """Thicken the outer edge of a drawing, leaving its inner lines thin."""
    name = _name("silhouette", ink, num(extra))
    return (
        f'<filter id="{name}" x="-25%" y="-25%" width="150%" height="150%">'
        f'<feGaussianBlur in="SourceAlpha" stdDeviation="{num(extra * 0.75)}"/>'
        '<feComponentTransfer result="spread"><feFuncA type="linear" slope="9" intercept="-.5"/></feComponentTransfer>'
        f'<feFlood flood-color="{ink}"/><feComposite in2="spread" operator="in"/>'
        '<feMerge><feMergeNode/><feMergeNode in="SourceGraphic"/></feMerge></filter>'
        f'<g filter="url(#{name})">{body}</g>'
    )


def shadow(radius: float, x: float = 83, y: float = 196) -> str:
    """The 3:1 shadow that everything stands on; by default under the feet of a board sprite."""
    return fill(ellipse(x, y, radius, radius / 3), "#1d4a4a", 0.28)


def sparkle(x: float, y: float, scale: float = 1, colour: str = "#fff") -> str:
    return place(fill("M0-10Q1.5-1.5 10 0Q1.5 1.5 0 10Q-1.5 1.5-10 0Q-1.5-1.5 0-10Z", colour), x, y, scale)


def board_sprite(body: str) -> Picture:
    """Something that stands on a square, with its feet at (80, 196)."""
    return Picture(160, 220, body)
