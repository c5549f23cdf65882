"""Every pet at every size in every pose, as board sprites."""

from collections.abc import Mapping

from sprites.art.figures.cast import for_each, pet_of
from sprites.art.figures.pet_gear import Size
from sprites.art.figures.pose import Pose
from sprites.art.svg import Picture, board_sprite
from sprites.palette import Material


def _poses(name: str, paints: Mapping[str, Material]) -> dict[str, Picture]:
    pet = pet_of(name, paints)
    return {f"pets/{name}-{size}-{pose}": board_sprite(pet(size, pose)) for size in Size for pose in Pose}


def pictures() -> dict[str, Picture]:
    return for_each("pet", _poses)
