"""The sources of the masks by which sprites/repaint.py knows the parts of a picture."""

import re
from collections.abc import Callable, Mapping

from sprites.art.svg import Picture, box, fill
from sprites.palette import Material
from sprites.repaint import USUAL, mask_name

_COLOUR = re.compile(r'="(#[0-9a-f]{3,6})"')
_OUTLINE = re.compile(r'id="(\w+)"[^>]*><feGaussianBlur in="SourceAlpha"')
_SHADE_WEIGHT = 184  # of 255

UNPAINTED = Material("#e2deec", "#cfcade", "#b0a9c8")  # for what a sign is not about


class Mask(Picture):
    """A drawing whose parts are in marker colours, which no art uses."""

    def layers(self) -> list[Picture | None]:
        """For each part: its three tones as pure red, green and blue and all else black, or None if it is hidden."""
        # Filters otherwise work in linear light, which at eight bits would round the small weights coarsely.
        body = self.body.replace("<filter ", '<filter color-interpolation-filters="sRGB" ')
        # An outline that begins before any part is black on black, and most of the work of rendering.
        before, first, rest = body.partition('="#01')
        outlines = "|".join(_OUTLINE.findall(before))
        pieces = _COLOUR.split(re.sub(rf' filter="url\(#({outlines})\)"', "", before) + first + rest)
        ground, found = fill(box(0, 0, self.width, self.height), "#000"), list[Picture | None]()
        for part in range(max(map(len, USUAL.values()))):
            channels = {
                marker: f"#{weight << 8 * (2 - tone):06x}"
                for shade, weight in ((False, 255), (True, _SHADE_WEIGHT))
                for tone, marker in enumerate(_marker(part, shade))
            }
            marked = pieces.copy()
            marked[1::2] = [f'="{channels.get(colour, "#000")}"' for colour in pieces[1::2]]
            shown = not channels.keys().isdisjoint(pieces[1::2])
            found.append(Picture(self.width, self.height, ground + "".join(marked)) if shown else None)
        return found


def _marker(part: int, shade: bool = False) -> Material:
    return Material(*(f"#01{shade:d}{part}0{tone}" for tone in range(3)))


def shade_of(paint: Material, usual: Material) -> Material:
    """For what has a colour of its own, such as a cape darker than the dress, but takes most of a part's paint."""
    if paint == UNPAINTED:
        return paint
    marked = re.fullmatch(r"#010(\d)00", paint.light)
    return _marker(int(marked[1]), shade=True) if marked else usual


def with_masks(model: str, draw: Callable[[Mapping[str, Material]], dict[str, Picture]]) -> dict[str, Picture]:
    """The pictures of one of the `USUAL` models, and a mask for each."""
    markers = {part: _marker(n) for n, part in enumerate(USUAL[model])}
    return draw(USUAL[model]) | {mask_name(name): Mask(*picture) for name, picture in draw(markers).items()}
