"""Reads a PNG of 256 colours as it lies in the file, a byte to a pixel.

SDL would make it four times as large at once, with straight alpha and in another order of channels. Here the palette is
premultiplied instead of the pixels, and a few rows at a time can be had in the window's own format.
"""

import struct
import zlib
from pathlib import Path

import pygame
from pygame import Rect, Surface

_SIGNATURE_SIZE = 8
_BAND = 64  # rows
_PLAIN_INDEXED = b"\x08\x03\x00\x00\x00"  # in IHDR: 8 bits, a palette, not interlaced
# pygame gives a palette no alpha. With these masks, its red lands where alpha belongs.
_RED_AS_ALPHA = (0xFF000000, 0x00FF0000, 0x0000FF00, 0x000000FF)
_AS_RED = [(alpha, 255, 255) for alpha in range(256)]


class IndexedPicture:
    def __init__(self, size: tuple[int, int], lines: bytes, colours: bytes, alphas: bytes) -> None:
        self.size, self._lines = size, memoryview(lines)
        alphas = alphas.ljust(len(colours) // 3, b"\xff")
        palette = bytearray(4 * len(alphas))
        palette[::4], palette[1::4], palette[2::4], palette[3::4] = colours[::3], colours[1::3], colours[2::3], alphas
        levels = pygame.image.frombuffer(palette, (len(alphas), 1), "RGBA").premul_alpha().get_buffer().raw
        self._colours = list(zip(levels[::4], levels[1::4], levels[2::4], strict=True))
        self._alphas = [*map(_AS_RED.__getitem__, alphas)]

    def rows(self, top: int, count: int) -> Surface:
        """With premultiplied alpha."""
        width, pitch = self.size[0], self.size[0] + 1  # each line begins with the number of its filter
        lines = pygame.image.frombuffer(self._lines[top * pitch : (top + count) * pitch], (pitch, count), "P")
        image = Surface((width, count), pygame.SRCALPHA)
        lines.set_palette(self._colours)
        image.blit(lines, (-1, 0))
        lines.set_palette(self._alphas)
        band = Surface((width, min(count, _BAND)), pygame.SRCALPHA, 32, _RED_AS_ALPHA)
        for y in range(0, count, _BAND):
            band.blit(lines, (-1, -y))
            alphas = pygame.image.frombuffer(band.get_buffer(), band.size, "BGRA")  # type: ignore[arg-type]
            image.blit(alphas, (0, y), special_flags=pygame.BLEND_RGBA_MULT)
            del alphas  # which keeps the band locked
        return image

    def draw_onto(self, target: Surface, area: Rect) -> None:
        """Scaled as by `smoothscale`, but band by band, so that it is never all there at any size."""
        size, top, first = area.size, 0, 0
        overlap = size[1] > self.size[1]  # enlarging blends each row with the next
        step = (self.size[1] - overlap) / size[1]
        while top < size[1]:
            # A band ends where a row of the one begins with a row of the other, as nearly as can be.
            ends = range(top + _BAND, min(top + 2 * _BAND, size[1] - _BAND))
            bottom = min(ends, key=lambda y: abs(y * step - round(y * step)), default=size[1])
            last = round(bottom * step)
            band = pygame.transform.smoothscale(self.rows(first, last - first + overlap), (size[0], bottom - top))
            target.blit(band, area.move(0, top), special_flags=pygame.BLEND_PREMULTIPLIED)
            top, first = bottom, last


def read(path: Path) -> IndexedPicture | None:
    """None for any other kind of PNG."""
    file, at, chunks = path.read_bytes(), _SIGNATURE_SIZE, dict[bytes, bytes]()
    while at < len(file):
        length, kind = struct.unpack_from(">I4s", file, at)
        chunks[kind] = chunks.get(kind, b"") + file[at + 8 : at + 8 + length]
        at += length + 12
        if not chunks[b"IHDR"].endswith(_PLAIN_INDEXED):
            return None
    width, height = struct.unpack_from(">II", chunks[b"IHDR"])
    lines = zlib.decompress(chunks[b"IDAT"], bufsize=(width + 1) * height)
    if any(lines[:: width + 1]):  # filtered
        return None
    return IndexedPicture((width, height), lines, chunks[b"PLTE"], chunks.get(b"tRNS", b""))
