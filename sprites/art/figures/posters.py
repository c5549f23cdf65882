"""The figures at twice their size, for the menu, the figure select and the podium."""

from collections.abc import Mapping

from sprites.art.figures.bases import base
from sprites.art.figures.cast import CAST, costume_of, for_each, pet_of
from sprites.art.figures.hero_rig import draw_hero
from sprites.art.figures.pet_gear import Size
from sprites.art.figures.pose import Pose
from sprites.art.svg import Picture, place
from sprites.palette import Material

_POSES = (Pose.IDLE, Pose.BLINK, Pose.CHEER)


def poster(sprite: str) -> Picture:
    return Picture(320, 440, place(sprite, scale=2))


def _hero(name: str, paints: Mapping[str, Material]) -> dict[str, Picture]:
    return {f"posters/{name}-{pose}": poster(draw_hero(costume_of(name, paints), pose)) for pose in _POSES}


def _pet(name: str, paints: Mapping[str, Material]) -> dict[str, Picture]:
    return {f"posters/{name}-pet-{pose}": poster(pet_of(name, paints)(Size.MIDDLE, pose)) for pose in _POSES}


def pictures() -> dict[str, Picture]:
    bases = {f"posters/{name}-base": poster(base(team)) for name, team in CAST.items()}
    return bases | for_each("hero", _hero) | for_each("pet", _pet)
