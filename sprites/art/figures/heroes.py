"""Every hero in every pose, as board sprites."""

from sprites.art.figures.cast import CAST
from sprites.art.figures.hero_rig import draw_hero
from sprites.art.figures.pose import Pose
from sprites.art.svg import Picture, board_sprite


def pictures() -> dict[str, Picture]:
    return {
        f"heroes/{name}-{pose}": board_sprite(draw_hero(team.costume, pose))
        for name, team in CAST.items()
        for pose in Pose
    }
