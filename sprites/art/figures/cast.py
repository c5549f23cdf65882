"""Who plays with whom, in which colour."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from sprites.art.figures import hunter, mage, panda, warrior
from sprites.art.figures.hero_rig import Costume
from sprites.art.figures.jelly import draw_jelly
from sprites.art.figures.kitten import KITTEN
from sprites.art.figures.pet_gear import Size
from sprites.art.figures.pet_rig import draw_pet
from sprites.art.figures.pose import Pose
from sprites.art.figures.puppy import PUPPY
from sprites.art.figures.rabbit import RABBIT
from sprites.art.figures.strokes import blossom
from sprites.art.svg import ellipse, polygon, star
from sprites.palette import GOLD, PURPLE, RED, TEAL, Material


class Team(NamedTuple):
    colour: Material
    shape: str  # about the origin, with a radius of about 50
    costume: Costume
    pet: Callable[[Size, Pose], str]


_HEXAGON = polygon([(-52, 0), (-26, -45), (26, -45), (52, 0), (26, 45), (-26, 45)])

CAST = {
    "hunter": Team(GOLD, _HEXAGON, hunter.COSTUME, draw_jelly),
    "panda": Team(TEAL, blossom(53, 6), panda.COSTUME, partial(draw_pet, KITTEN)),
    "warrior": Team(RED, ellipse(0, 0, 50), warrior.COSTUME, partial(draw_pet, PUPPY)),
    "mage": Team(PURPLE, star(0, 2, 55, 0.6), mage.COSTUME, partial(draw_pet, RABBIT)),
}
