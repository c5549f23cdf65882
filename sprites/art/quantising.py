"""Puts a PNG into 256 colours where the eye cannot tell: a third of the bytes and the decoding. For baking only."""

import io

import imagequant
import numpy as np
from numpy.typing import NDArray
from PIL import Image

Pixels = NDArray[np.uint8]

# The last two colours. SDL gives a picture an alpha channel only if its palette has one that is partly clear.
_CLEAR, _PARTLY_CLEAR = [0, 0, 0, 0], [0, 0, 0, 128]
_COLOURS = 254
_DITHER = 0.7  # with none, glows show rings; with more, files grow and look no better
_PATCH = 4  # pixels across. The eye blends dither, and sees a patch's mean
_MOST_MEAN, _MOST_STRAY = 1.5, 8  # levels of 255 that patches may be off by: on average, and all but one in 1,000
_TRIES = 3


def quantise(png: bytes) -> bytes:
    """The same PNG if it has too many colours, or would not get smaller."""
    true = Image.open(io.BytesIO(png)).convert("RGBA")
    pixels = np.asarray(true)
    stressed = pixels[:0]
    for _ in range(_TRIES):
        indexed = _indexed(pixels, stressed)
        errors = _errors(true, indexed)
        seen = errors[np.asarray(true.getchannel("A").reduce(_PATCH)) > 0]
        if seen.size and seen.mean() <= _MOST_MEAN and np.percentile(seen, 99.9) <= _MOST_STRAY:
            indexed.save(file := io.BytesIO(), "PNG", compress_level=9)
            return min(png, file.getvalue(), key=len)
        stressed = np.vstack([stressed, _rows_of(pixels, errors > _MOST_STRAY / 2)])
    return png


def _indexed(pixels: Pixels, stressed: Pixels) -> Image.Image:
    """The `stressed` rows have a say in the palette, and are then cut off."""
    height, width, _ = pixels.shape
    raw, palette = imagequant.quantize_raw_rgba_bytes(
        pixels.tobytes() + stressed.tobytes(), width, height + len(stressed), _DITHER, _COLOURS
    )
    indices = np.frombuffer(raw, np.uint8, height * width).reshape(height, width).copy()
    indices[pixels[..., 3] == 0] = _COLOURS  # dither must leave no specks around a figure
    image = Image.fromarray(indices)
    image.putpalette(palette[: 4 * _COLOURS] + _CLEAR + _PARTLY_CLEAR, "RGBA")
    return image


def _errors(true: Image.Image, indexed: Image.Image) -> NDArray[np.int16]:
    """For each patch, its worst channel's, with alpha premultiplied as in the game."""
    one, other = (np.asarray(it.convert("RGBA").convert("RGBa").reduce(_PATCH), np.int16) for it in (true, indexed))
    errors: NDArray[np.int16] = abs(one - other).max(axis=2)
    return errors


def _rows_of(pixels: Pixels, patches: NDArray[np.bool_]) -> Pixels:
    """These patches' colours, over and over. A small glow in a large picture gets too few colours otherwise."""
    height, width, _ = pixels.shape
    colours = pixels[::_PATCH, ::_PATCH][patches]
    count = height // 8 * width if len(colours) else 0
    rows: Pixels = colours[np.arange(count) * len(colours) // max(count, 1)].reshape(-1, width, 4)
    return rows
