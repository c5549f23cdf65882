"""The masks by which sprites/repaint.py knows the parts of a picture."""

import re
from collections.abc import Callable, Mapping

from sprites.art.svg import Picture, box, fill
from sprites.palette import Material
from sprites.repaint import mask_name

_COLOUR = re.compile(r'="(#[0-9a-f]{3,6})"')


def masks(draw: Callable[[Mapping[str, Material]], dict[str, Picture]], parts: tuple[str, ...]) -> dict[str, Picture]:
    """Everything is drawn once in colours that no art uses. Each mask then turns one part's three tones into pure
    red, green and blue, and all else into black."""
    markers = {part: Material(*(f"#010{n}0{tone}" for tone in range(3))) for n, part in enumerate(parts)}
    found = {}
    for name, picture in draw(markers).items():
        # Filters otherwise work in linear light, which at eight bits would round the small weights coarsely.
        body = picture.body.replace("<filter ", '<filter color-interpolation-filters="sRGB" ')
        pieces, ground = _COLOUR.split(body), fill(box(0, 0, picture.width, picture.height), "#000")
        for part, tones in markers.items():
            if not set(tones).isdisjoint(pieces[1::2]):
                channels, marked = dict(zip(tones, ("#f00", "#0f0", "#00f"), strict=True)), pieces.copy()
                marked[1::2] = [f'="{channels.get(colour, "#000")}"' for colour in pieces[1::2]]
                found[mask_name(name, part)] = picture._replace(body=ground + "".join(marked))
    return found
