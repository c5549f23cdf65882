"""Packs the rendered layers of a mask into the one indexed picture that sprites/repaint.py reads. For baking only."""

import io
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from sprites.repaint import BLENDS, SHEET_PARTS, TABLE_ROWS

_TONE_ERROR = 0.45  # how much a wrong tone shows, beside a wrong part
_CLOSE_ENOUGH = 5  # of 255: finer steps would cost bytes and not be seen


def pack(layers: Sequence[bytes | None], size: tuple[int, int]) -> bytes:
    """From a PNG for each part, with the weights of its tones in red, green and blue."""
    sheets = [_sheet(layers[first : first + SHEET_PARTS], *size) for first in range(0, len(layers), SHEET_PARTS)]
    out = io.BytesIO()
    Image.fromarray(np.vstack(sheets)).convert("P").save(out, "PNG", optimize=True)
    return out.getvalue()


def _sheet(layers: Sequence[bytes | None], width: int, height: int) -> NDArray[np.uint8]:
    weights = np.zeros((height * width, TABLE_ROWS), np.uint8)
    for part, png in enumerate(layers):
        if png:
            weights[:, 3 * part : 3 * part + 3] = np.asarray(Image.open(io.BytesIO(png)).convert("RGB")).reshape(-1, 3)
    sheet = np.zeros((height + TABLE_ROWS, width), np.uint8)
    if (used := weights.any(axis=1)).any():
        rows, places, counts = np.unique(weights[used].view(f"V{TABLE_ROWS}"), return_inverse=True, return_counts=True)
        blends, nearest = _quantise(rows.view(np.uint8).reshape(-1, TABLE_ROWS), counts)
        sheet.reshape(-1)[: height * width][used] = nearest[places.ravel()]
        sheet[height:, : len(blends)] = blends.T
    return sheet


def _quantise(blends: NDArray[np.uint8], counts: NDArray[np.intp]) -> tuple[NDArray[np.uint8], NDArray[np.intp]]:
    """The blends to keep, beginning with "no paint", and which of them stands for each of the others.

    Each next one is the worst served so far (farthest-point sampling), with a say for how many pixels have it:
    k-means would give up the rare blends of the edges, and leave specks of the old colour there.
    """
    tones = blends.reshape(len(blends), -1, 3).astype(np.float32)
    points = np.hstack([tones.sum(axis=2), _TONE_ERROR * tones.reshape(len(blends), -1)])
    kept, nearest = [np.zeros(TABLE_ROWS, np.uint8)], np.zeros(len(blends), np.intp)
    errors, say = np.linalg.norm(points, axis=1), counts**0.3
    while len(kept) < BLENDS and errors.max() > _CLOSE_ENOUGH:
        worst = np.argmax(errors * say * (errors > _CLOSE_ENOUGH))
        distances = np.linalg.norm(points - points[worst], axis=1)
        nearest[distances < errors] = len(kept)
        errors = np.minimum(errors, distances)
        kept.append(blends[worst])
    order = np.argsort([blend.tobytes() for blend in kept])  # like blends get like numbers, which compresses better
    return np.array(kept)[order], np.argsort(order)[nearest]
