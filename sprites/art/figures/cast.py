"""Who plays with whom, in which colour."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from sprites.art.figures import hunter, mage, panda, warrior
from sprites.art.figures.hero_rig import draw_hero
from sprites.art.figures.jelly import draw_jelly
from sprites.art.figures.kitten import KITTEN
from sprites.art.figures.pet_gear import Size
from sprites.art.figures.pet_rig import draw_pet
from sprites.art.figures.pose import Pose
from sprites.art.figures.puppy import PUPPY
from sprites.art.figures.rabbit import RABBIT
from sprites.art.svg import ellipse, polygon, puff, star
from sprites.palette import GOLD, PURPLE, RED, TEAL, Material


class Team(NamedTuple):
    colour: Material
    shape: str  # about the origin, with a radius of about 50
    hero: Callable[[Pose], str]
    pet: Callable[[Size, Pose], str]


_HEXAGON = polygon([(-52, 0), (-26, -45), (26, -45), (52, 0), (26, 45), (-26, 45)])

CAST = {
    "hunter": Team(GOLD, _HEXAGON, partial(draw_hero, hunter.COSTUME), draw_jelly),
    "panda": Team(TEAL, puff(0, 0, 39, 39, 8, 0.39), partial(draw_hero, panda.COSTUME), partial(draw_pet, KITTEN)),
    "warrior": Team(RED, ellipse(0, 0, 49), partial(draw_hero, warrior.COSTUME), partial(draw_pet, PUPPY)),
    "mage": Team(PURPLE, star(0, 2, 55, 0.6), partial(draw_hero, mage.COSTUME), partial(draw_pet, RABBIT)),
}
