"""The wildlife around the board."""

from sprites.art.scenery.plants import lily_pad
from sprites.art.scenery.shapes import (
    ICE,
    LIME,
    OLD_WOOD,
    ROSE,
    afloat,
    cord,
    dots,
    eye,
    face,
    fan,
    footing,
    glow,
    leaf,
    prop,
)
from sprites.art.svg import Picture, box, ellipse, fill, line, mirrored, place, shaded, silhouette
from sprites.palette import BLUE, CREAM, GOLD, GREEN, INK, LEAF, ORANGE, PINK, PURPLE, RED, STONE, TEAL, WHITE, Material

_PLUMAGE = Material(WHITE, "#f6f6ff", "#c9cbe8")


def crab() -> Picture:
    claw = shaded("M-26-27C-40-28-39-44-31-47L-28-38L-22-46C-15-42-16-28-26-27Z", RED, depth=2, width=2.4)
    limbs = cord("M-14-10l-12 3-3 6M-10-6l-7 6M-16-17q-9-2-10-12", RED.base, 2.4) + claw
    eyes = mirrored(shaded(ellipse(-7, -28, 6.5), CREAM, depth=1, width=2), 0) + eye(-7, -28, 0.55) + eye(7, -28, 0.55)
    body = shaded(ellipse(0, -15, 20, 13), RED, depth=3, width=2.4) + line("M-5-15q5 6 10 0", width=2.2)
    return prop(84, 62, footing(28) + mirrored(limbs, 0) + body + eyes, 10)


def whale() -> Picture:
    tail = shaded("M32 0Q62-6 62-36Q44-42 44-60Q62-60 70-48Q80-62 96-58Q94-40 78-34Q80-8 66 0Z", PURPLE, depth=3)
    back = shaded(
        "M-80 0Q-84-72-20-72Q40-70 46 0Q-12 4-80 0Z", PURPLE, line("M-60-48q10-14 26-16", WHITE, 4, 0.6), depth=7
    )
    spout = line("M-22-80q0-26-20-24M-18-80q0-34 22-28", WHITE, 6) + dots(
        [(-52, -98), (14, -100), (-22, -118)], 3.5, WHITE
    )
    return prop(220, 148, afloat(silhouette(tail + back) + face(-26, -30, 1.05) + spout, 84), 22)


def parrot() -> Picture:
    perch = shaded(box(-5, -58, 10, 60, 3), OLD_WOOD, depth=2) + shaded(box(-28, -62, 56, 10, 5), OLD_WOOD, depth=2)
    tail = place(leaf(52, 13, BLUE, INK), 8, -72, turn=156) + place(leaf(58, 13, RED, INK), 4, -72, turn=170)
    crest = place(fan(leaf(24, 11, GOLD, INK), (52, 22, -8)), -2, -132)
    body = shaded(
        "M-4-138C22-138 22-116 20-106C30-80 16-62 0-62C-20-62-24-88-19-102C-30-118-24-138-4-138Z", RED, depth=4
    )
    bands = fill("M-10-90Q10-82 34-94V-50H-10Z", GOLD.base) + fill("M-10-80Q10-72 34-84V-50H-10Z", BLUE.base)
    wing = shaded("M4-102C24-106 30-80 26-60C6-66-6-88 4-102Z", RED, bands, depth=2, width=2.4)
    beak = shaded("M-18-126C-36-128-40-110-32-101Q-28-109-17-109Z", GOLD, depth=2, width=2.4)
    bird = tail + crest + body + wing + fill(ellipse(-7, -119, 10, 11), WHITE) + eye(-7, -119, 0.8) + beak
    sprigs = fan(leaf(26, 12, LEAF), (-52, 52, -10))
    return prop(
        88, 174, footing(24) + silhouette(perch + bird + cord("M-8-62v4M2-62v4", GOLD.base, 3) + sprigs, INK, 1.2)
    )


def frog() -> Picture:
    legs = mirrored(shaded(ellipse(-21, -7, 11, 9), GREEN, depth=2, width=2.4), 0)
    belly = shaded(ellipse(0, -13, 19, 15), GREEN, fill(ellipse(0, -7, 11, 11), "#f2ffc4"), depth=3, width=2.4)
    head = "M-22-42C-26-60-4-60-4-48H4C4-60 26-60 22-42C36-16-36-16-22-42Z"
    features = eye(-13, -46, 0.72) + eye(13, -46, 0.72) + line("M-9-34q9 8 18 0", width=2.4)
    features += dots([(-18, -34), (18, -34)], 4, "#ff8a9b", 0.8, squash=0.65)
    return prop(
        112, 94, lily_pad(43) + silhouette(legs + belly + shaded(head, LIME, depth=3, width=2.4) + features, INK, 1), 31
    )


def gull() -> Picture:
    """On a mooring post."""
    post = shaded(box(-14, -44, 28, 46, 6), OLD_WOOD, depth=4) + cord(
        "M-14-26q14 6 28 0M-14-18q14 6 28 0", "#f7dfae", 3.5
    )
    legs = cord("M-5-56v11M5-56v11", ORANGE.base, 2.4)
    beak = shaded("M-22-94L-37-88L-22-83Z", ORANGE, depth=1, width=2.2)
    body = shaded("M-10-106C4-106 8-94 7-84Q20-80 33-84C28-48-24-46-22-78C-28-94-22-106-10-106Z", _PLUMAGE, depth=4)
    wing = shaded("M-4-76Q12-82 28-74Q8-54-4-76Z", STONE, depth=2, width=2.2)
    return prop(84, 124, footing(24) + silhouette(post + legs + beak + body + wing + eye(-12, -92, 0.58), INK, 1.1))


def turtle() -> Picture:
    plates = line("M-14-40l-6 16 12 10h20l12-10-6-16M-20-24l-20 2M24-24l20 2M-8-14l-3 14M12-14l3 14", "#0f6f78", 2.6)
    back = shaded("M-38 0Q-38-42 2-42Q42-42 42 0Z", TEAL, plates)
    head = shaded(ellipse(-44, -17, 19, 17), LIME, depth=3) + face(-46, -19, 0.46)
    return prop(156, 70, afloat(silhouette(back + head, INK, 1.3), 54), 20)


def octopus() -> Picture:
    arm = shaded("M-42 0Q-42-16-54-24C-68-36-56-56-42-48Q-54-40-44-34Q-26-22-26 0Z", PINK, depth=3)
    scarf = fill("M-40-80H40V-44Q0-58-40-44Z", RED.base) + line("M-40-44Q0-58 40-44")
    scarf += dots([(-18, -58), (0, -64), (18, -58)], 3, WHITE)
    head = shaded("M-26 0C-48-30-34-72 0-72C34-72 48-30 26 0Z", PINK, scarf)
    knot = place(fan(leaf(20, 12, RED, INK), (20, 70)), 27, -58)
    return prop(160, 104, afloat(silhouette(mirrored(arm, 0) + knot + head, INK, 1.4) + face(0, -30, 0.8), 54), 20)


def _butterfly(material: Material) -> Picture:
    upper = shaded(
        "M0 0C-4-24-32-30-29-10Q-26 2 0 2Z", material, fill(ellipse(-18, -11, 4.4), WHITE), depth=2, width=2.2
    )
    lower = shaded(
        "M0 0C-26-2-26 22-13 20Q-3 18 0 0Z", material, fill(ellipse(-13, 11, 2.6), WHITE), depth=2, width=2.2
    )
    body = mirrored(lower + upper + line("M0-8Q-2-18-7-21", width=1.8), 0) + fill(ellipse(0, 1, 3.4, 12), INK)
    return prop(88, 88, glow(0, 0, 43, material.light, 0.45) + body, 44)


def pictures() -> dict[str, Picture]:
    animals = {f"props/{animal.__name__}": animal() for animal in (crab, whale, parrot, frog, gull, turtle, octopus)}
    wings = {"blue": ICE, "pink": ROSE, "orange": ORANGE}
    return animals | {f"props/butterfly-{colour}": _butterfly(material) for colour, material in wings.items()}
