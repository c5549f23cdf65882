"""The paint shop's signs for the parts of a hero and of a pet."""

from collections.abc import Mapping

from sprites.art.figures.cast import costume_of, for_each, pet_of
from sprites.art.figures.features import blush, eyes, mouth
from sprites.art.figures.pet_gear import Size
from sprites.art.figures.pose import Pose
from sprites.art.figures.strokes import gleam
from sprites.art.masks import UNPAINTED
from sprites.art.svg import Picture, ellipse, mirrored, place, shaded, silhouette
from sprites.palette import GOLD, Material

_TUNIC = "M-16-38Q0-26 16-38L46-22L36 0L25-5L29 38Q0 46-29 38L-25-5L-36 0L-46-22Z"


def sign(drawing: str) -> Picture:
    """Of a drawing about the origin."""
    return Picture(128, 128, place(silhouette(drawing, extra=1.4), 64, 64))


def tunic(cloth: Material) -> str:
    buttons = "".join(shaded(ellipse(0, y, 4.5), GOLD, depth=1, width=2) for y in (-14, 3, 20))
    return place(shaded(_TUNIC, cloth, buttons + gleam("M-36-20l16-9", 3)), scale=1.12)


def _face(skin: Material) -> str:
    head = mirrored(shaded(ellipse(-46, 6, 10), skin, depth=2), 0) + shaded(ellipse(0, 0, 47, 45), skin)
    return head + place(eyes(Pose.IDLE, "#5fd6a0"), 0, 2) + place(blush(30), 0, 18) + place(mouth(Pose.IDLE), 0, 18)


def _hero(name: str, paints: Mapping[str, Material]) -> dict[str, Picture]:
    top, scale = (-80, 0.86) if name == "warrior" else (-94, 1)  # her ponytail is tall

    def head(**others: Material) -> str:
        return place(place(costume_of(name, {**paints, **others}).bare_head, -80, top), scale=scale)

    drawings = {
        "hair": head(),
        "skin": head(hair=UNPAINTED) if name == "panda" else _face(paints["skin"]),
        "clothes": tunic(paints["clothes"]),
        "prop": place(place(costume_of(name, paints).prop, 0, 23), scale=1.25, turn=35),
    }
    return {f"parts/hero-{name}-{part}": sign(drawing) for part, drawing in drawings.items()}


def _pet(name: str, paints: Mapping[str, Material]) -> dict[str, Picture]:
    scale = 1.16 if name == "mage" else 1.24  # a rabbit's ears are tall
    return {
        f"parts/pet-{name}-{part}": Picture(
            128, 128, place(place(pet_of(name, {**paints, **rest})(Size.BABY, Pose.IDLE), -80, -196), 66, 121, scale)
        )
        for part, rest in (("fur", {}), ("markings", {"fur": UNPAINTED}))
    }


def pictures() -> dict[str, Picture]:
    return for_each("hero", _hero) | for_each("pet", _pet)
