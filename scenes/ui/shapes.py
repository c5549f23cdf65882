"""Smooth, premultiplied shapes of any size, in the art's style. Sizes here are real pixels."""

from functools import lru_cache

import pygame
from pygame import Color, Surface

from sprites.palette import INK, WHITE, Material

Size = tuple[int, int]

_STRIP = 32  # rows
_USUAL_RADIUS = 96  # larger corners are not worth their memory


def blank(size: Size) -> Surface:
    return Surface((max(1, size[0]), max(1, size[1])), pygame.SRCALPHA)


def lay(target: Surface, source: Surface, at: tuple[float, float] = (0, 0)) -> None:
    target.blit(source, at, special_flags=pygame.BLEND_PREMULTIPLIED)


def tinted(surface: Surface, colour: str = WHITE, opacity: float = 1) -> Surface:
    tint = Color(colour)
    tint.a = round(255 * opacity)
    # Blitting a flat surface is many times faster than `fill` with a blend flag.
    result = blank(surface.size)
    result.fill(tint.premul_alpha())
    result.blit(surface, special_flags=pygame.BLEND_RGBA_MULT)
    return result


def tint(surface: Surface, colour: str) -> None:
    """In place and in strips, for one that is large."""
    strip = blank((surface.width, _STRIP))
    strip.fill(colour)
    for y in range(0, surface.height, _STRIP):
        surface.blit(strip, (0, y), special_flags=pygame.BLEND_RGBA_MULT)


def gradient(size: Size, top: str, bottom: str) -> Surface:
    ends = blank((1, 2))
    ends.set_at((0, 0), top)
    ends.set_at((0, 1), bottom)
    column = pygame.transform.smoothscale(ends, (1, max(1, size[1])))
    return pygame.transform.scale(column, (max(1, size[0]), column.height))


def rounded(size: Size, radius: float) -> Surface:
    """A white rounded rectangle. Only its corners are supersampled, so a big one is cheap."""
    shape = blank(size)
    shape.fill(WHITE)
    r = int(min(radius, shape.width / 2, shape.height / 2))
    if r <= 0:
        return shape
    corners = _usual_corners(r) if r <= _USUAL_RADIUS else _corners(r)
    for corner, (x, y) in zip(corners, ((0, 0), (1, 0), (0, 1), (1, 1)), strict=True):
        shape.blit(corner, (x * (shape.width - r), y * (shape.height - r)), special_flags=pygame.BLEND_RGBA_MULT)
    return shape


def _corners(radius: int) -> list[Surface]:
    fine = radius * (4 if radius < 100 else 2)
    big = blank((fine, fine))
    pygame.draw.ellipse(big, WHITE, (0, 0, 2 * fine, 2 * fine))
    corner = pygame.transform.smoothscale(big, (radius, radius))
    return [pygame.transform.flip(corner, right, low) for low in (False, True) for right in (False, True)]


_usual_corners = lru_cache(maxsize=48)(_corners)


def panel_end(radius: float, scale: float) -> int:
    """How wide a panel's two ends are. Between them every column is the same."""
    return round(1.5 * radius + 14 * scale) + 2


def panel(size: Size, material: Material, radius: float, scale: float, drop: int) -> Surface:
    """An inked, shaded slab, with a shadow `drop` pixels below it."""
    (width, height), ink = size, max(1, round((4.5 if drop else 3) * scale))
    depth = round(min(9 * scale, height / 9))
    result = blank((width, height + drop))
    outline = rounded(size, radius)
    if drop:
        lay(result, tinted(outline, "#14285a", 0.3), (0, drop))
    lay(result, tinted(outline, INK))
    inner = rounded((width - 2 * ink, height - 2 * ink), radius - ink)
    face = tinted(inner, material.shade)
    lit = gradient(inner.size, material.light, material.base)
    lit.blit(inner, special_flags=pygame.BLEND_RGBA_MULT)
    lay(face, lit, (-depth * 0.6, -depth))
    if width > 3 * radius:
        gleam = rounded((round(width - 2 * radius), max(1, round(4 * scale))), 2 * scale)
        lay(face, tinted(gleam, WHITE, 0.5), (radius - ink, 4 * scale))
    face.blit(inner, special_flags=pygame.BLEND_RGBA_MULT)
    lay(result, face, (ink, ink))
    return result


def widened(image: Surface, width: int, end: int) -> Surface:
    """The column between its two ends is repeated."""
    if image.width >= width:
        return image
    result, middle = blank((width, image.height)), (width - 2 * end, image.height)
    pygame.transform.scale(image.subsurface(end, 0, 1, image.height), middle, result.subsurface((end, 0), middle))
    for x, source in ((0, 0), (width - end, image.width - end)):
        result.blit(image, (x, 0), (source, 0, end, image.height), pygame.BLEND_RGBA_ADD)
    return result


def glow(size: Size, radius: float, spread: int, colour: str) -> Surface:
    """A soft halo `spread` pixels wider on every side. It is blurred small, as it has no detail to lose."""
    shrink = 4
    full = (size[0] + 2 * spread, size[1] + 2 * spread)
    small = blank((full[0] // shrink, full[1] // shrink))
    core = rounded(((size[0] + spread) // shrink, (size[1] + spread) // shrink), (radius + spread / 2) / shrink)
    lay(small, tinted(core, colour), core.get_rect(center=small.get_rect().center).topleft)
    return pygame.transform.smoothscale(pygame.transform.box_blur(small, max(1, spread // (2 * shrink))), full)
