"""The poses that every figure is drawn in."""

from enum import StrEnum

Point = tuple[float, float]


class Pose(StrEnum):
    IDLE = "idle"
    BLINK = "blink"
    WALK = "walk"
    ATTACK = "attack"
    HURT = "hurt"
    CHEER = "cheer"
    DIZZY = "dizzy"
