"""The four cats as board sprites, posters, bases, emblems and portraits, with the masks that repaint them."""

from collections.abc import Mapping
from functools import partial

from sprites.art.cats import barbarian, mage, ranger, rogue
from sprites.art.cats.parts import part_signs
from sprites.art.cats.rig import Cat, Paint, draw_cat, draw_nap
from sprites.art.figures.bases import base, emblem
from sprites.art.figures.cast import CAST
from sprites.art.figures.faces import portrait
from sprites.art.figures.pose import Pose
from sprites.art.figures.posters import poster
from sprites.art.masks import with_masks
from sprites.art.svg import Picture, board_sprite, star
from sprites.palette import GREEN, ORANGE, PURPLE, RED, Material

_LEAF = "M54-42Q58 46-12 46Q-36 46-54 42Q-58-46 12-46Q36-46 54-42Z"
_DIAMOND = "M0-56L57 0L0 56L-57 0Z"
_SHIELD = "M0-50Q24-40 48-42Q54 30 0 54Q-54 30-48-42Q-24-40 0-50Z"

_PARTY = {
    "ranger": (ranger.dress, GREEN, _LEAF),
    "rogue": (rogue.dress, RED, _DIAMOND),
    "barbarian": (barbarian.dress, ORANGE, _SHIELD),
    "mage": (mage.dress, PURPLE, star(0, 0, 56, 0.74, 8)),
}


def sprites_of(cat: Cat) -> dict[str, str]:
    """A cat's board sprites by pose."""
    return {pose.value: draw_cat(cat, pose) for pose in Pose} | {"nap": draw_nap(cat)}


def _paintable(name: str, paints: Mapping[str, Material]) -> dict[str, Picture]:
    cat, found = _PARTY[name][0](Paint(**paints)), {}
    for pose, sprite in sprites_of(cat).items():
        found[f"cats/{name}-{pose}"] = board_sprite(sprite)
        found[f"posters/cat-{name}-{pose}"] = poster(sprite)
    empty_pawed = draw_cat(cat._replace(prop=lambda _pose: ""), Pose.IDLE)
    found[f"faces/cat-{name}"] = portrait(empty_pawed, (81, cat.face_height - 12), 0.8)
    return found | part_signs(name, cat)


def pictures() -> dict[str, Picture]:
    found: dict[str, Picture] = {}
    for name, (_dress, colour, shape) in _PARTY.items():
        found |= with_masks(name, partial(_paintable, name))
        # The island has a mage too, so cats carry a prefix in the folders that both games use.
        prefixed = f"cat-{name}"
        # A base and an emblem take only a team's colour and shape.
        team = CAST["mage"]._replace(colour=colour, shape=shape)
        found[f"bases/{prefixed}"] = board_sprite(base(team))
        found[f"posters/{prefixed}-base"] = poster(base(team))
        found[f"emblems/{prefixed}"] = emblem(team)
    return found
