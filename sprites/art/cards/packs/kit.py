"""Parts that the packs' pictures share."""

from itertools import pairwise

from sprites.art.cards.kit import GINGER
from sprites.art.cats.shapes import Curve, rings, tube
from sprites.art.figures.features import blush, eyes, muzzle
from sprites.art.figures.materials import ROSE
from sprites.art.figures.pose import Point, Pose
from sprites.art.figures.strokes import limb
from sprites.art.scenery.shapes import dots, eye
from sprites.art.svg import Picture, box, ellipse, fill, line, mirrored, place, shaded, silhouette
from sprites.art.table.kit import dot, flat, gloss
from sprites.palette import CREAM, GREEN, INK, PURPLE, STONE, WHITE, Material

BRICK = Material("#f59a78", "#dc6c56", "#a8464a")
SLATE = Material("#a9b0d6", "#7c82b0", "#585a8c")

_PIPS: dict[int, list[Point]] = {
    5: [(-11, -11), (11, -11), (0, 0), (-11, 11), (11, 11)],
    6: [(x, y) for x in (-10, 10) for y in (-12, 0, 12)],
}


def loot_pictures(drawings: dict[str, str]) -> dict[str, Picture]:
    return {f"loot/{name}": Picture(160, 160, body) for name, body in drawings.items()}


def companion_pictures(drawings: dict[str, str]) -> dict[str, Picture]:
    return {f"companions/{name}": Picture(160, 160, silhouette(body, extra=2.4)) for name, body in drawings.items()}


def cat_head(pose: Pose, coat: Material = GINGER) -> str:
    """About the origin, 94 wide."""
    ear = shaded("M-43-8L-41-55L-8-33Z", coat, fill("M-35-24L-34-42L-19-32Z", ROSE), 3, 3.6)
    marks = line("M0-37v12M-11-36l2 9M11-36l-2 9", coat.shade, 4) + fill(ellipse(0, 25, 24, 17), CREAM.light)
    features = eyes(pose, GREEN.light) + place(blush(), 0, 14) + place(muzzle(pose, ROSE), 0, 12, 1.15)
    return mirrored(ear, 0) + shaded(ellipse(0, 0, 47, 37), coat, marks, width=3.6) + features


def mouse_head(coat: Material = STONE) -> str:
    """About the origin, 70 wide with its ears."""
    ear = shaded(ellipse(-21, -19, 15), coat, dot(-21, -19, 9, ROSE), 2)
    head = shaded("M-24 2Q-24-20 0-20Q24-20 24 2Q22 16 0 21Q-22 16-24 2Z", coat, depth=3)
    snout = line("M-7 13q4 5 7 0q3 5 7 0", INK, 1.8) + flat(ellipse(0, 9, 4, 3), ROSE, 1.8)
    return (
        mirrored(ear, 0)
        + head
        + eye(-10, -1, 0.8)
        + eye(10, -1, 0.8)
        + snout
        + mirrored(line("M-14 10l-15 3", INK, 1.6), 0)
    )


def foreleg(root: Point, tip: Point, radius: float, coat: Material = GINGER) -> str:
    """A cat's leg with a white paw."""
    return shaded(limb(root, tip, radius, radius * 1.1), coat, dot(*tip, radius * 1.25, WHITE), radius / 3)


def tail(curve: Curve, radius: float, coat: Material = GINGER) -> str:
    stripes = line(rings(curve, radius + 2, (0.4, 0.6, 0.8)), coat.shade, radius * 0.6)
    return shaded(tube(curve, radius, radius), coat, stripes, 2)


def bow(x: float, y: float, scale: float, material: Material, turn: float = 0) -> str:
    loops = mirrored(shaded("M0 0C-28-26-28 22 0 0Z", material, depth=2, width=2.6 / scale), 0)
    return place(loops + flat(ellipse(0, 0, 5), material.base, 2.4 / scale), x, y, scale, turn)


def bricks(x: float, y: float, rows: list[tuple[float, ...]], height: float) -> str:
    """A wall from its top left corner; each row is given by where its bricks meet."""
    return "".join(
        shaded(box(x + left, y + row * height, right - left, height, 4), BRICK, depth=3)
        for row, joints in enumerate(rows)
        for left, right in pairwise(joints)
    )


def die(x: float, y: float, scale: float, turn: float, pips: int) -> str:
    cube = shaded(box(-23, -23, 46, 46, 10), CREAM, dots(_PIPS[pips], 4.6, INK), 4, 3 / scale)
    return place(cube, x, y, scale, turn)


def boss_token(x: float, y: float, scale: float, turn: float = 0) -> str:
    scowl = line("M-14-9L-4-4M14-9L4-4M-7 12q7-7 14 0", INK, 3)
    glare = dots([(-8, -1), (8, -1)], 5, WHITE) + dots([(-7, -1), (7, -1)], 2.6, INK)
    return place(shaded(ellipse(0, 0, 22), PURPLE, glare + scowl, 3, 2.8 / scale), x, y, scale, turn)


def gem(x: float, y: float, scale: float, material: Material, turn: float = 0) -> str:
    outline = "M-8-12H8L15-3L0 14L-15-3Z"
    facets = fill("M-8-12H8L5-3H-15Z", material.light) + fill("M5-3H15L0 14Z", material.shade) + gloss("M-7-7l2-2", 3)
    return place(fill(outline, material.base) + facets + line(outline, INK, 2.4 / scale), x, y, scale, turn)
