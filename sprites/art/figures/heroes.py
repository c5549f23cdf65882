"""Every hero in every pose, as board sprites."""

from collections.abc import Mapping

from sprites.art.figures.cast import costume_of, for_each
from sprites.art.figures.hero_rig import draw_hero
from sprites.art.figures.pose import Pose
from sprites.art.svg import Picture, board_sprite
from sprites.palette import Material


def _poses(name: str, paints: Mapping[str, Material]) -> dict[str, Picture]:
    costume = costume_of(name, paints)
    return {f"heroes/{name}-{pose}": board_sprite(draw_hero(costume, pose)) for pose in Pose}


def pictures() -> dict[str, Picture]:
    return for_each("hero", _poses)
