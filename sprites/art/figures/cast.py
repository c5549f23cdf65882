"""Who plays with whom, in which colour."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from sprites.art.figures import hunter, mage, panda, warrior
from sprites.art.figures.hero_rig import Costume, HeroPaint
from sprites.art.figures.jelly import draw_jelly
from sprites.art.figures.kitten import draw_kitten
from sprites.art.figures.pet_gear import Size
from sprites.art.figures.pet_rig import PetPaint
from sprites.art.figures.pose import Pose
from sprites.art.figures.puppy import draw_puppy
from sprites.art.figures.rabbit import draw_rabbit
from sprites.art.figures.strokes import blossom
from sprites.art.masks import with_masks
from sprites.art.svg import Picture, ellipse, polygon, star
from sprites.palette import GOLD, PURPLE, RED, TEAL, Material
from sprites.repaint import USUAL

Pet = Callable[[Size, Pose], str]


class Team(NamedTuple):
    colour: Material
    shape: str  # about the origin, with a radius of about 50
    costume: Costume
    pet: Pet


_HEXAGON = polygon([(-52, 0), (-26, -45), (26, -45), (52, 0), (26, 45), (-26, 45)])
_BASES = {
    "hunter": (GOLD, _HEXAGON),
    "panda": (TEAL, blossom(53, 6)),
    "warrior": (RED, ellipse(0, 0, 50)),
    "mage": (PURPLE, star(0, 2, 55, 0.6)),
}
_HEROES = {"hunter": hunter.dress, "panda": panda.dress, "warrior": warrior.dress, "mage": mage.dress}
_PETS = {"hunter": draw_jelly, "panda": draw_kitten, "warrior": draw_puppy, "mage": draw_rabbit}


def costume_of(name: str, paints: Mapping[str, Material]) -> Costume:
    return _HEROES[name](HeroPaint(**paints))


def pet_of(name: str, paints: Mapping[str, Material]) -> Pet:
    return partial(_PETS[name], PetPaint(**paints))


CAST = {
    name: Team(*base, costume_of(name, USUAL[f"hero-{name}"]), pet_of(name, USUAL[f"pet-{name}"]))
    for name, base in _BASES.items()
}


def for_each(kind: str, draw: Callable[[str, Mapping[str, Material]], dict[str, Picture]]) -> dict[str, Picture]:
    """What `draw` makes of every "hero" or every "pet", from its name and paints, with the masks."""
    return {key: it for name in CAST for key, it in with_masks(f"{kind}-{name}", partial(draw, name)).items()}
