"""Lettering: Nunito, fitted to its box and outlined. Sizes here are real pixels."""

import math
from functools import cache, lru_cache
from typing import Literal

import fontpkg_nunito
import pygame.freetype
from pygame import Surface

from scenes.ui.shapes import blank, lay, tinted
from sprites.palette import INK, WHITE

Align = Literal["left", "centre", "right"]

LINE_HEIGHT = 1.2
SMALLEST = 0.6  # text shrinks to this share of its size to fit, and is then cut short
_BASELINE = 0.95
# Named instances of the variable font. Without one it loads as ExtraLight.
_BOLD, _BLACK = 6 << 16, 8 << 16


@cache
def _font(heavy: bool) -> pygame.freetype.Font:
    pygame.freetype.init()
    path = fontpkg_nunito.ROOT / "files" / "Nunito[wght].ttf"
    font = pygame.freetype.Font(path, 16, font_index=_BLACK if heavy else _BOLD)
    font.origin = True
    return font


def printable(text: str) -> str:
    """Without control characters and half pairs, which FreeType refuses."""
    return "".join(letter if letter.isprintable() else " " for letter in text)


@lru_cache(maxsize=4096)
def width_of(text: str, size: int, heavy: bool = True) -> int:
    bounds = _font(heavy).get_rect(printable(text), size=max(1, size))
    return bounds.x + bounds.width


def _wrap(text: str, size: int, width: int, heavy: bool) -> list[str]:
    lines: list[str] = []
    for word in text.split(" "):
        if lines and width_of(f"{lines[-1]} {word}", size, heavy) <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


@lru_cache(maxsize=1024)
def fit(text: str, size: int, width: int, height: int, heavy: bool) -> tuple[int, tuple[str, ...], bool]:
    """The largest size at which the text fits its box, its lines, and whether it had to be cut short."""
    for tried in range(size, max(1, int(size * SMALLEST)) - 1, -1):
        lines, room = _wrap(text, tried, width, heavy), max(1, int(height / (tried * LINE_HEIGHT)))
        if len(lines) <= room and all(width_of(line, tried, heavy) <= width for line in lines):
            return tried, tuple(lines), False
    kept = [*lines[: room - 1], " ".join(lines[room - 1 :])]
    return tried, tuple(_shorten(line, tried, width, heavy) for line in kept if line), True


def _shorten(line: str, size: int, width: int, heavy: bool) -> str:
    while len(line) > 1 and width_of(line, size, heavy) > width:
        line = line[:-2] + "…"
    return line


def outline_width(size: int) -> int:
    return max(1, round(size * 0.09))


def render(lines: tuple[str, ...], size: int, colour: str, outlined: bool, heavy: bool, align: Align) -> Surface:
    widths = [width_of(line, size, heavy) for line in lines]
    widest, edge = max(widths, default=0), outline_width(size)
    margin = 2 * edge
    letters = blank((widest + 2 * margin, round(len(lines) * size * LINE_HEIGHT) + 2 * margin))
    letters.fill((255, 255, 255, 0))
    for row, (line, width) in enumerate(zip(lines, widths, strict=True)):
        x = {"left": 0, "centre": (widest - width) // 2, "right": widest - width}[align]
        y = round((row * LINE_HEIGHT + _BASELINE) * size)
        _font(heavy).render_to(letters, (margin + x, margin + y), printable(line), WHITE, size=size)
    letters = letters.premul_alpha()
    if not outlined:
        return tinted(letters, colour)
    result, ink = blank(letters.size), tinted(letters, INK)
    turns = 8 + 2 * edge
    for angle in (math.tau * turn / turns for turn in range(turns)):
        drop = edge * 0.5 if math.sin(angle) > 0 else 0
        lay(result, ink, (round(edge * math.cos(angle)), round(edge * math.sin(angle) + drop)))
    lay(result, tinted(letters, colour))
    return result
