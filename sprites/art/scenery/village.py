"""The pets' village: their huts and belongings, and the raiders' sails out at sea."""

from sprites.art.scenery.shapes import NAVY, OLD_WOOD, afloat, cord, dots, flower, footing, paw, prop
from sprites.art.svg import Picture, box, ellipse, fill, line, mirrored, place, shaded, silhouette
from sprites.palette import BLUE, CREAM, GOLD, INK, ORANGE, PINK, PURPLE, RED, TEAL, WHITE, WOOD, Material

THATCH = Material("#fff0b0", "#f5cf72", "#d9a04c")
_DOORWAY = "#5a3448"


def _hut(walls: Material, ears: bool) -> str:
    """Round, with a pet's door, and 80 wide."""
    door = fill("M-11 4V-14Q0-32 11-14V4Z", _DOORWAY) + line("M-11 4V-14Q0-32 11-14V4", CREAM.light, 3)
    windows = dots([(-21, -22), (21, -22)], 4.4, CREAM.light)
    body = shaded("M-29-44H29Q34-20 30-2Q0 7-30-2Q-34-20-29-44Z", walls, door + windows, depth=4, width=2.6)
    if ears:
        body += mirrored(shaded("M-30-56L-31-86L-6-72Z", THATCH, fill("M-26-64V-78L-14-71Z", PINK.light), 2, 2.4), 0)
    else:
        body += shaded("M-5-72L-10-88L0-82L10-88L5-72Z", THATCH, depth=1, width=2.2)
    straw = line("M-24-46l-3 8M-12-43l-1 8M12-43l1 8M24-46l3 8", THATCH.shade, 2)
    roof = "M-40-38Q-34-76 0-76Q34-76 40-38Q32-32 24-36Q16-29 8-34Q0-28-8-34Q-16-29-24-36Q-32-32-40-38Z"
    return body + shaded(roof, THATCH, straw + place(paw(walls.shade), 0, -57, 0.55), depth=4, width=2.6)


def _standing(hut: str) -> Picture:
    return prop(92, 106, footing(38) + silhouette(hut, INK, 1.1))


def pink_hut() -> Picture:
    return _standing(_hut(PINK, ears=True))


def blue_hut() -> Picture:
    return _standing(_hut(BLUE, ears=False) + flower(28, -2, 0.7, WHITE, INK))


def lookout() -> Picture:
    """With the bell that warns of raiders."""
    legs = cord("M-22 0L-15-84M22 0L15-84M-20-14L18-46M20-14L-18-46M-16-84V-126M16-84V-126", WOOD.base, 4)
    deck = shaded(
        box(-27, -92, 54, 22, 4), TEAL, line("M-13-92v22M0-92v22M13-92v22", TEAL.shade, 2), depth=3, width=2.6
    )
    bell = dots([(0, -100)], 3, INK) + shaded(
        "M-10-102Q-7-106-7-113Q0-125 7-113Q7-106 10-102Z", GOLD, depth=2, width=2.2
    )
    flag = line("M0-146v-20", INK, 2.4) + shaded("M0-168l22 7-22 7Z", RED, depth=1, width=2)
    roof = shaded("M0-152Q12-132 34-122Q0-114-34-122Q-12-132 0-152Z", THATCH, depth=3, width=2.6)
    return prop(84, 186, footing(30) + legs + deck + bell + flag + roof)


def pet_bowl() -> Picture:
    bone = "M-14 0H14M-16-3l-1-1M-16 3l-1 1M16-3l1-1M16 3l1 1"
    food = shaded(ellipse(0, -22, 20, 9), WOOD, dots([(-9, -24), (2, -27), (10, -22)], 2, WOOD.shade), 2, 2.2)
    bowl = shaded("M-22-21Q0-14 22-21L28-2Q0 7-28-2Z", RED, place(paw(WHITE), 0, -8, 0.4), depth=3, width=2.4)
    return prop(76, 62, footing(30) + food + place(cord(bone, CREAM.light, 5.5), 2, -32, turn=-22) + bowl)


def washing() -> Picture:
    spots = dots([(-20, -50), (-10, -42), (-20, -34)], 2.4, WHITE)
    blanket = shaded("M-26-60L-4-57V-26L-26-29Z", ORANGE, spots, depth=2, width=2.2)
    scarf = shaded("M2-57L28-61L16-34Z", PURPLE, line("M2-51l26-4", WHITE, 2.4), depth=2, width=2.2)
    poles = mirrored(cord("M-33 0V-66", WOOD.base, 3.5), 0) + line("M-33-62Q0-53 33-62", INK, 2)
    return prop(84, 88, footing(34) + poles + blanket + scarf)


def stilt_huts() -> Picture:
    stilts = "".join(shaded(box(x - 4, -26, 8, 28, 2), OLD_WOOD, depth=1, width=2.2) for x in (-72, -24, 24, 72))
    deck = shaded(
        box(-88, -32, 176, 11, 4), WOOD, line("".join(f"M{x}-32v11" for x in range(-66, 80, 22)), WOOD.shade, 2), 2, 2.6
    )
    huts = place(_hut(ORANGE, ears=False), -42, -34, 0.92) + place(_hut(PURPLE, ears=True), 38, -34, 1.08)
    return prop(216, 156, afloat(silhouette(stilts + deck + huts, INK, 1.2), 80), 22)


def raider_ship() -> Picture:
    """Its sign is a fish's bones."""
    bones = line("M-14-84H20M-4-93v18M5-92v16M13-90v12", WHITE, 3) + fill("M-28-84L-12-96V-72ZM18-84l11-8v16Z", WHITE)
    sail = shaded(
        "M-38-116H38Q52-84 40-52L22-56L14-50L6-57Q-18-58-40-52Q-28-84-38-116Z",
        NAVY,
        place(bones + dots([(-17, -86)], 2, NAVY.shade), 4),
        4,
    )
    mast = shaded(box(-3, -138, 7, 110, 3), OLD_WOOD, depth=1, width=2.4) + shaded(
        "M0-142l-30 7 30 8Z", RED, depth=1, width=2.2
    )
    strake = line("M-70-30Q0-14 70-34", RED.base, 8) + dots([(-28, -11), (0, -9), (28, -12)], 3.6, GOLD.base)
    hull = shaded("M-68-44Q-50-28-30-30H32L36-44H64Q62-8 42 0H-38Q-62-10-68-44Z", OLD_WOOD, strake)
    return prop(172, 168, afloat(silhouette(mast + sail + cord("M-42-116H42", WOOD.base, 3) + hull, INK, 1.3), 54), 20)


def pictures() -> dict[str, Picture]:
    props = pink_hut, blue_hut, lookout, pet_bowl, washing, stilt_huts, raider_ship
    return {f"props/{it.__name__.replace('_', '-')}": it() for it in props}
