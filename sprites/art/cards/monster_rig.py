"""What every monster has: eyes, feet, a shadow and a way of giving up."""

from typing import NamedTuple

from sprites.art.cards.kit import solid
from sprites.art.figures.features import blush, eyes, mouth
from sprites.art.figures.pose import Point, Pose
from sprites.art.svg import Picture, clip, ellipse, fill, line, num, place, rotate, shadow, silhouette
from sprites.art.table.kit import SNOW, dot, flat, gloss, gold_star, tube
from sprites.palette import INK, WHITE, WOOD, Material

_SIZE = 300
_FEET_X, _FEET_Y = 150, 280


class Monster(NamedTuple):
    """A drawing with its feet at (150, 280). What is `behind` and in `front` gets no silhouette ink."""

    body: str
    brow: Point  # where the stars circle
    grip: Point  # the foot of the white flag
    footing: float = 80
    behind: str = ""
    front: str = ""


def gaze(beaten: bool, x: float, y: float, scale: float, iris: str, pose: Pose = Pose.IDLE, spread: float = 18) -> str:
    """The figures' shiny eyes, screwed shut when beaten."""
    return place(eyes(Pose.HURT if beaten else pose, iris, spread), x, y, scale)


def goggle(beaten: bool, x: float, y: float, radius: float, lid: str = "", slant: float = 0, droop: float = -6) -> str:
    """One white eye looking left, under a lid of the given colour; a spiral when beaten."""
    ball = ellipse(0, 0, 20, 22)
    width = 72 / radius
    if beaten:
        inside = place(line("M0 0a3 3 0 0 1 6 0a7 7 0 0 1-14 0a11 11 0 0 1 22 0a14 14 0 0 1-14 14", INK, 4), -2)
    else:
        inside = fill(ellipse(-5, 3, 10.5, 12.5), INK) + dot(-9, 0, 4, WHITE) + dot(-1, 9, 2, WHITE)
        if lid:
            inside += place(flat(f"M-30-40H30V{droop}H-30Z", lid, width * 1.2), turn=slant)
    white = fill(ball, SNOW.shade) + clip(ball, fill(ellipse(-2, -3, 20, 22), WHITE) + inside)
    return place(white + line(ball, INK, width), x, y, radius / 20)


def wobble(x: float, y: float, scale: float = 2) -> str:
    return place(mouth(Pose.DIZZY), x - 1.5 * scale, y, scale)


def wail(x: float, y: float, scale: float = 2) -> str:
    return place(mouth(Pose.HURT), x, y, scale)


def shoe(x: float, material: Material, scale: float = 1, flip: bool = False) -> str:
    """A round-toed shoe on the ground, pointing left."""
    shape = solid("M12 0H-22Q-30 0-29-8Q-26-22-8-20Q12-26 14-8Z", material, gloss("M-21-11q4-5 10-4", 3), 4)
    return place(shape, x, _FEET_Y, scale, flip=flip)


def hand(x: float, y: float, turn: float = 0, material: Material = SNOW, scale: float = 1, flip: bool = False) -> str:
    """An open hand whose fingers point up before it turns."""
    shape = "M-9 11Q-14 4-15-9C-17-19-8-20-6-11C-7-24 4-24 3-11C6-21 15-18 11-5C22-10 23 2 10 10Q0 16-9 11Z"
    return place(solid(shape, material, line("M-6-11l1 5M3-11v5", INK, 2.5), 3), x, y, scale, turn, flip)


def wheel(x: float, y: float, radius: float, tyre: Material, hub: Material) -> str:
    spokes = "".join(place(line(f"M0 0V{num(radius * 0.55)}", hub.shade, 3.5), x, y, turn=n * 60) for n in range(6))
    disc = solid(ellipse(x, y, radius * 0.6), hub, spokes, 3)
    return solid(ellipse(x, y, radius), tyre, depth=5) + disc + flat(ellipse(x, y, radius * 0.2), WHITE)


def cheeks(x: float, y: float, spread: float, scale: float = 1.5) -> str:
    return place(blush(spread / scale), x, y, scale)


def _white_flag(x: float, y: float) -> str:
    cloth = solid(
        "M2-112Q16-120 28-112T54-112Q48-94 54-74Q40-68 28-75T2-74Z", SNOW, line("M28-106v22", SNOW.shade, 3), 4
    )
    return place(cloth + tube("M0 0V-116", WOOD, 6), x, y, turn=14)


def _stars(x: float, y: float) -> str:
    orbit = line("M-50-8C-84 20 84 20 50-8", "#fff3b0", 4.5)
    stars = gold_star(-52, -4, 18, -15) + gold_star(-2, 13, 13, 10) + gold_star(50, -2, 16, 25)
    return place(orbit + silhouette(stars, extra=1.4), x, y, turn=-6)


def portrait(monster: Monster, beaten: bool) -> Picture:
    flag = _white_flag(*monster.grip) if beaten else ""
    figure = monster.behind + silhouette(flag + monster.body, extra=3) + monster.front
    if beaten:
        # Deflated and swaying, which also makes room for the flag and the stars.
        swaying = rotate(figure + _stars(*monster.brow), -4, _FEET_X, _FEET_Y)
        figure = f'<g transform="matrix(.9 0 0 .84 19 44.8)">{swaying}</g>'
    ground = shadow(monster.footing, _FEET_X, min(_FEET_Y - 4, _SIZE - 4 - monster.footing / 3))
    return Picture(_SIZE, _SIZE, ground + figure)
