"""Lettering: Nunito, fitted to its box and outlined. Sizes here are real pixels."""

import math
import re
from bisect import bisect_left
from collections.abc import Callable
from functools import cache, lru_cache
from itertools import product
from typing import Literal, NamedTuple

import fontpkg_nunito
import pygame.freetype
from pygame import Surface

from scenes.ui import fonts
from scenes.ui.runs import JOINERS, Run, runs_of
from scenes.ui.shapes import blank, lay, tinted
from sprites.palette import INK, WHITE

Align = Literal["left", "centre", "right"]

LINE_HEIGHT = 1.2
_LEADING = 1.1  # from one line to the next
_BREAKS = re.compile(r"(?= )|(?<=[^\W\d]{3}-)(?=[^\W\d]{3})")
_BASELINE = 0.95
_BOX = 0.72  # the width of a letter that no font has
_SEARCHING_SECONDS = 0.004  # of each frame
# Named instances of the variable font. Without one it loads as ExtraLight.
_BOLD, _BLACK = 6 << 16, 8 << 16


class Sizes(NamedTuple):
    least: int  # below which text is cut short
    asked: int
    most: int  # at the text size that the players chose


@cache
def _font(heavy: bool) -> pygame.freetype.Font:
    pygame.freetype.init()
    path = fontpkg_nunito.ROOT / "files" / "Nunito[wght].ttf"
    font = pygame.freetype.Font(path, 16, font_index=_BLACK if heavy else _BOLD)
    font.origin = True
    return font


def printable(text: str) -> str:
    """Without control characters and half pairs, which FreeType refuses."""
    return "".join(letter if letter.isprintable() or letter in JOINERS else " " for letter in text)


@cache
def _is_own(letter: str) -> bool:
    return _font(True).get_metrics(letter, size=12)[0] is not None


def _runs(text: str) -> list[Run]:
    text = text if text.isprintable() else printable(text)
    return [Run(text)] if text.isascii() or (text.isprintable() and all(map(_is_own, text))) else runs_of(text, _is_own)


def find_fonts() -> int:
    """Go on looking for any letters that are lacking. Whatever was laid out under another number is stale."""
    found = fonts.system.found
    fonts.system.search(_SEARCHING_SECONDS)
    if fonts.system.found != found:
        for remembered in (width_of, wrap, fit):
            remembered.cache_clear()
    return fonts.system.found


@lru_cache(maxsize=256)
def _advances(size: int, heavy: bool) -> Callable[[str], float]:
    """How far each letter moves the pen. FreeType is slow to tell."""
    return cache(lambda letter: _font(heavy).get_metrics(letter, size=size)[0][4])


def _run_width(run: Run, size: int, heavy: bool) -> float:
    if run.own:
        return sum(map(_advances(size, heavy), run.text))
    return run.face.font(size, run.backwards).size(run.text)[0] if run.face else len(run.text) * size * _BOX


@lru_cache(maxsize=4096)
def width_of(text: str, size: int, heavy: bool = True) -> int:
    return math.ceil(sum(_run_width(run, max(1, size), heavy) for run in _runs(text)))


def height_of(lines: int, size: float) -> float:
    return size * (LINE_HEIGHT + (lines - 1) * _LEADING)


@lru_cache(maxsize=1024)
def wrap(text: str, size: int, width: int, heavy: bool = True) -> tuple[str, ...]:
    """At spaces and after hyphens, but never at a no-break space."""
    lines: list[str] = []
    for piece in _BREAKS.split(text):
        if lines and width_of(lines[-1] + piece, size, heavy) <= width:
            lines[-1] += piece
        else:
            lines.append(piece.removeprefix(" "))
    return tuple(lines)


def wrap_evenly(text: str, size: int, width: int) -> tuple[str, ...]:
    """In as few lines, but without one word left alone on the last."""
    count = len(wrap(text, size, width))
    spare = largest(0, width // 2, lambda spare: len(wrap(text, size, width - spare)) == count)
    return wrap(text, size, width - (spare or 0))


def largest(least: int, most: int, fits: Callable[[int], bool]) -> int | None:
    if fits(most):
        return most
    count = bisect_left(range(least, most), True, key=lambda size: not fits(size))
    return least + count - 1 if count else None


def fits(text: str, size: int, width: int, height: int, heavy: bool, asked: int) -> bool:
    """One line at the size that was asked for may stand out of a low box."""
    lines = wrap(text, size, width, heavy)
    low_enough = height_of(len(lines), size) <= height or (len(lines) == 1 and size <= asked)
    return low_enough and all(width_of(line, size, heavy) <= width for line in lines)


@lru_cache(maxsize=1024)
def fit(text: str, sizes: Sizes, width: int, height: int, heavy: bool) -> tuple[int, tuple[str, ...], bool]:
    """The largest size at which the text fits its box, its lines, and whether it had to be cut short."""
    size = largest(sizes.least, sizes.most, lambda size: fits(text, size, width, height, heavy, sizes.asked))
    if size:
        return size, wrap(text, size, width, heavy), False
    size = sizes.least
    lines, room = wrap(text, size, width, heavy), max(1, int((height / size - LINE_HEIGHT) / _LEADING) + 1)
    kept = [*lines[: room - 1], " ".join(lines[room - 1 :])]
    return size, tuple(_shorten(line, size, width, heavy) for line in kept if line), True


def _shorten(line: str, size: int, width: int, heavy: bool) -> str:
    while len(line) > 1 and width_of(line, size, heavy) > width:
        line = line[:-2] + "…"
    return line


def outline_width(size: int) -> int:
    return max(1, round(size * 0.09))


def margin_of(size: int) -> int:
    """Round the letters, in what `render` gives."""
    return 2 * outline_width(size)


def _write(letters: Surface, line: str, x: float, baseline: int, size: int, heavy: bool) -> None:
    for run in _runs(line):
        width = _run_width(run, size, heavy)
        if run.own:
            _font(heavy).render_to(letters, (round(x), baseline), run.text, WHITE, size=size)
        elif run.face is None:
            for n in range(len(run.text)):
                box = (x + (n + 0.12) * size * _BOX, baseline - size * 0.72, size * _BOX * 0.76, size * 0.72)
                pygame.draw.rect(letters, WHITE, box, max(1, size // 10))
        elif width:
            font = run.face.font(size, run.backwards)
            image, top = font.render(run.text, True, WHITE), baseline - font.get_ascent()
            # A thin font is thickened, or its outline would swallow it.
            for right, up in product(range(1 + run.face.thin * round(size / 36)), repeat=2):
                letters.blit(image, (round(x) + right, top - up), special_flags=pygame.BLEND_RGBA_MAX)
        x += width


def render(lines: tuple[str, ...], size: int, colour: str, outlined: bool, heavy: bool, align: Align) -> Surface:
    widths = [width_of(line, size, heavy) for line in lines]
    widest, edge = max(widths, default=0), outline_width(size)
    margin = margin_of(size)
    headroom = margin if all(run.own for line in lines for run in _runs(line)) else margin + size // 3
    letters = blank((widest + 2 * margin, round(height_of(len(lines), size)) + 2 * headroom))
    letters.fill((255, 255, 255, 0))
    for row, (line, width) in enumerate(zip(lines, widths, strict=True)):
        x = {"left": 0, "centre": (widest - width) // 2, "right": widest - width}[align]
        y = round((row * _LEADING + _BASELINE) * size)
        _write(letters, line, margin + x, headroom + y, size, heavy)
    letters = letters.premul_alpha()
    if not outlined:
        return tinted(letters, colour)
    result, ink = blank(letters.size), tinted(letters, INK)
    turns = min(32, 8 + 2 * edge)
    for angle in (math.tau * turn / turns for turn in range(turns)):
        drop = edge * 0.5 if math.sin(angle) > 0 else 0
        lay(result, ink, (round(edge * math.cos(angle)), round(edge * math.sin(angle) + drop)))
    lay(result, tinted(letters, colour))
    return result
