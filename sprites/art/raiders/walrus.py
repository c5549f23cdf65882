"""The walrus, the gang's captain: as wide as his canvas, with a great hat and a water bomb."""

from sprites.art.figures.features import mouth
from sprites.art.figures.pose import Point, Pose
from sprites.art.figures.strokes import gleam, limb
from sprites.art.raiders.gang import badge, jersey, mask
from sprites.art.raiders.rig import Parts
from sprites.art.svg import box, clip, ellipse, fill, line, mirrored, place, rotate, shaded
from sprites.palette import BLUE, CREAM, GOLD, INK, NAVY, RED, WHITE, Material

_HIDE = Material("#dba583", "#b97c62", "#8c5552")
_WHISKERS = Material("#fff3dc", "#f5d9b0", "#d9ac84")
_BULK = "M40 96H120Q148 124 148 160Q146 190 80 190Q14 190 12 160Q12 124 40 96Z"
_FLIPPER = "M-10-4Q6-9 22 1Q25 8 17 7Q13 10 8 7H-8Z"
_BOMBS = {Pose.CHEER: (130, 100), Pose.HURT: (130, 126), Pose.DIZZY: (128, 158)}


def _water_bomb() -> str:
    water = fill("M-24-2q6-6 12 0t12 0t12 0t12 0V26H-24Z", BLUE.base) + gleam("M-13-6q2-7 8-9", 4, 0.95)
    bubbles = fill(ellipse(7, 8, 3), WHITE, 0.7) + fill(ellipse(-3, 13, 2), WHITE, 0.7)
    skin = Material("#d9f8ff", "#8fdcf5", BLUE.base)
    return shaded("M0-18L-8-31Q0-35 9-31Z", BLUE, depth=1, width=2.5) + shaded(
        "M0-22Q20-16 21 3Q20 21 0 21Q-20 21-21 3Q-20-16 0-22Z", skin, water + bubbles, 3
    )


def _hat() -> str:
    brim = "M-64 6Q-62-14-44-18Q-30-46 0-46Q30-46 44-18Q62-14 64 6Q30-6 0-4Q-30-6-64 6Z"
    plume = shaded(
        "M30-26Q38-48 64-40Q58-37 60-33Q54-32 56-27Q48-26 48-18Z", RED, line("M40-28q6-8 14-9", RED.shade, 2), 2
    )
    return plume + shaded(brim, NAVY, line(brim, GOLD.base, 10), 3) + place(badge(), 0, -24, 0.88)


def _head(pose: Pose) -> str:
    skull = "M-44-4Q-44-40 0-40Q44-40 44-4Q54 16 46 30Q34 46 0 46Q-34 46-46 30Q-54 16-44-4Z"
    tusk = shaded("M-26 28Q-29 50-21 61Q-15 66-12 59Q-9 46-10 28Z", CREAM, depth=2.5, width=2.6)
    dots = "".join(fill(ellipse(x, y, 1.5), _HIDE.shade) for x, y in ((-12, 24), (-20, 20), (-21, 28), (-28, 25)))
    lip = shaded(
        "M0 12Q-14 6-28 14Q-38 22-37 32L-31 31Q-28 38-22 35Q-16 40-11 35Q-2 35 0 26Z", _WHISKERS, dots, 2.5, 2.6
    )
    twitch = {Pose.CHEER: 8, Pose.HURT: -6, Pose.DIZZY: -9}.get(pose, 0)
    nose = shaded("M-9 9Q0 4 9 9Q8 18 0 19Q-8 18-9 9Z", NAVY, gleam("M-4 9.5h4", 2), 1.5, 2.2)
    jump, turn = {Pose.HURT: (0, -3), Pose.DIZZY: (1, 4)}.get(pose, (0, -3))
    return (
        shaded(skull, _HIDE, mirrored(fill(ellipse(-39, 13, 7, 4.5), "#ff6b81", 0.55), 1))
        + place(mask(pose, "#4db8ff"), 1, -8)
        + place(place(mouth(pose), 0, 32) + mirrored(tusk + rotate(lip, twitch, 0, 14), 0) + nose, 3)
        + place(_hat(), 0, jump - 24, 1, turn)
    )


def _arm(shoulder: Point, hand: Point) -> str:
    cuff = shaded(ellipse(*hand, 15), GOLD, depth=0, width=2)
    return shaded(limb(shoulder, hand, 12, 11), RED, cuff, 3) + shaded(ellipse(*hand, 10), _HIDE, depth=2, width=2.6)


def walrus(pose: Pose) -> Parts:
    coat = shaded("M56 90Q38 140 50 196H0V90Z", RED, line("M56 90Q38 140 50 196", GOLD.base, 9), 0, 2.6)
    belt = shaded("M10 166Q80 182 150 166V177Q80 193 10 177Z", NAVY, depth=1, width=2)
    buckle = shaded(box(71, 170, 22, 17, 4), GOLD, fill(box(77, 175, 10, 7, 2), INK), 2, 2.2)
    epaulette = shaded("M16 122Q16 104 38 102L42 114Z", GOLD, line("M22 112l3 7M29 107l3 9", GOLD.shade, 2), 2, 2.5)
    if pose is Pose.ATTACK:
        throw = _arm((124, 128), (138, 100))
    else:
        x, y = _BOMBS.get(pose, (131, 134))
        throw = _arm((126, 128), (x + 2, y + 21)) + place(_water_bomb(), x, y, 1.05, 8)
    return Parts(
        back="",
        body=clip(_BULK, jersey(_BULK, 128) + belt + mirrored(coat, 80))
        + line(_BULK)
        + buckle
        + _arm((30, 126), (20, 104) if pose is Pose.CHEER else (25, 154))
        + mirrored(epaulette, 80),
        head=place(_head(pose), 78, 94),
        front=throw,
        brow=(80, 58),
        leg=_HIDE,
        foot=shaded(_FLIPPER, _HIDE, line("M10 2l6 4M4 3l4 4", INK, 1.6, 0.7), 2),
        hips=(52, 108),
    )
