"""The paint shop's signs for the four parts of a cat, each in that part's own paint."""

from sprites.art.cats.anatomy import SKULL, ears
from sprites.art.cats.rig import Cat
from sprites.art.figures.features import eyes, muzzle
from sprites.art.figures.materials import ROSE, SNOW
from sprites.art.figures.parts import sign, tunic
from sprites.art.figures.pose import Pose
from sprites.art.svg import Picture, fill, line, mirrored, place, shaded
from sprites.palette import INK, Material

_STRIPES = "M-7-42H7L0-10ZM-25-42H-12L-15-16ZM25-42H12L15-16Z"
_CHEEK_STRIPES = "M-54-12L-30-3L-54 2ZM-54 7L-28 12L-48 22Z"


def _head(fur: Material, ear: Material, markings: str) -> str:
    face = place(eyes(Pose.IDLE, "#5fd6a0", 19), 0, 4, 0.8) + place(muzzle(Pose.IDLE, ROSE), 0, 13)
    return place(ears(Pose.IDLE, ear, 25, -28) + shaded(SKULL, fur, markings, 4) + face, 0, 13)


def part_signs(name: str, cat: Cat) -> dict[str, Picture]:
    paint = cat.paint
    stripes = fill(_STRIPES, paint.markings.base) + line(_STRIPES, INK, 1.6)
    stripes += mirrored(fill(_CHEEK_STRIPES, paint.markings.base) + line(_CHEEK_STRIPES, INK, 1.6), 0)
    drawings = {
        "fur": _head(paint.fur, paint.fur, ""),
        "markings": _head(SNOW, paint.markings, stripes),
        "clothes": tunic(paint.clothes),
        "prop": place(place(cat.prop(Pose.IDLE), 0, 2 if name == "ranger" else 24), scale=1.35, turn=35),
    }
    return {f"parts/{name}-{part}": sign(body) for part, body in drawings.items()}
