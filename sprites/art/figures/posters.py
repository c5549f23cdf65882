"""The figures at twice their size, for the menu, the figure select and the podium."""

from sprites.art.figures.bases import base
from sprites.art.figures.cast import CAST
from sprites.art.figures.hero_rig import draw_hero
from sprites.art.figures.pet_gear import Size
from sprites.art.figures.pose import Pose
from sprites.art.svg import Picture, place


def poster(sprite: str) -> Picture:
    return Picture(320, 440, place(sprite, scale=2))


def pictures() -> dict[str, Picture]:
    found = {}
    for name, team in CAST.items():
        found[f"posters/{name}-base"] = poster(base(team))
        for pose in (Pose.IDLE, Pose.BLINK, Pose.CHEER):
            found[f"posters/{name}-{pose}"] = poster(draw_hero(team.costume, pose))
            found[f"posters/{name}-pet-{pose}"] = poster(team.pet(Size.MIDDLE, pose))
    return found
