"""Turn a true-colour PNG into an indexed one, at about a third of the size."""

import io

import numpy as np
from PIL import Image

_SOLID_COLOURS, _EDGE_COLOURS = 208, 47  # and one more for nothing at all


def quantise(png: bytes) -> bytes:
    """Only Pillow's octree knows of alpha, and it leaves bands in a gradient, so it is given the edges alone."""
    pixels = np.asarray(Image.open(io.BytesIO(png)).convert("RGBA"))
    alpha = pixels[..., 3]
    indices, palette = np.zeros_like(alpha), [0, 0, 0, 0]
    for chosen, channels, colours, method in (
        ((alpha > 0) & (alpha < 255), 4, _EDGE_COLOURS, Image.Quantize.FASTOCTREE),
        (alpha == 255, 3, _SOLID_COLOURS, Image.Quantize.MAXCOVERAGE),
    ):
        strip = Image.fromarray(pixels[chosen][None, :, :channels]).quantize(colours, method, kmeans=1000)
        indices[chosen] = np.asarray(strip)[0] + len(palette) // 4
        palette += (strip.getpalette("RGBA") or [])[: 4 * colours]
    image, file = Image.fromarray(indices), io.BytesIO()
    image.putpalette(palette, "RGBA")
    image.save(file, "PNG", optimize=True)
    return file.getvalue()
