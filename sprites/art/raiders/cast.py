"""Every raider in every pose, with their portraits and the base that they share."""

from sprites.art.figures.bases import base
from sprites.art.figures.cast import CAST
from sprites.art.figures.faces import portrait
from sprites.art.figures.pose import Pose
from sprites.art.raiders.boar import boar
from sprites.art.raiders.crab import crab
from sprites.art.raiders.gull import gull
from sprites.art.raiders.iguana import iguana
from sprites.art.raiders.monkey import monkey
from sprites.art.raiders.raccoon import raccoon
from sprites.art.raiders.rig import posed
from sprites.art.raiders.walrus import walrus
from sprites.art.svg import Picture, board_sprite, star
from sprites.palette import NAVY

# Each one's drawing, and the middle and scale of its portrait.
_RAIDERS = {
    "monkey": (monkey, (88, 88), 0.86),
    "iguana": (iguana, (74, 94), 0.84),
    "gull": (gull, (92, 98), 0.88),
    "boar": (boar, (99, 114), 0.8),
    "crab": (crab, (80, 100), 0.8),
    "raccoon": (raccoon, (66, 92), 0.86),
    "walrus": (walrus, (79, 88), 0.74),
}
_GANG = CAST["mage"]._replace(colour=NAVY, shape=star(0, -2, 56, 0.78, 10))


def pictures() -> dict[str, Picture]:
    found = {"bases/raider": board_sprite(base(_GANG, 1.06))}
    for name, (draw, focus, scale) in _RAIDERS.items():
        found |= {f"raiders/{name}-{pose}": board_sprite(posed(draw(pose), pose)) for pose in Pose}
        found[f"faces/raider-{name}"] = portrait(
            posed(draw(Pose.IDLE), Pose.IDLE), focus, scale, NAVY, ("#fff3d6", "#ffc98f")
        )
    return found
