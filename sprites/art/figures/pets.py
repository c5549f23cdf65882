"""Every pet at every size in every pose, as board sprites."""

from sprites.art.figures.cast import CAST
from sprites.art.figures.pet_gear import Size
from sprites.art.figures.pose import Pose
from sprites.art.svg import Picture, board_sprite


def pictures() -> dict[str, Picture]:
    return {
        f"pets/{name}-{size}-{pose}": board_sprite(team.pet(size, pose))
        for name, team in CAST.items()
        for size in Size
        for pose in Pose
    }
