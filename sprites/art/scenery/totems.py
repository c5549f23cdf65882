"""Tall obstacles: one carving for each island."""

from sprites.art.scenery.festival import drum_body
from sprites.art.scenery.shapes import (
    BASALT,
    CRESCENT,
    ICE,
    LAVA,
    LIME,
    NAVY,
    OLD_WOOD,
    RUIN,
    cord,
    dots,
    fan,
    flower,
    glow,
    leaf,
    paw,
    shard,
)
from sprites.art.scenery.village import THATCH
from sprites.art.svg import (
    Picture,
    board_sprite,
    box,
    ellipse,
    fill,
    line,
    mirrored,
    place,
    puff,
    shaded,
    shadow,
    silhouette,
    star,
)
from sprites.palette import BLUE, CREAM, GOLD, INK, LEAF, LEAF_INK, PINK, RED, STONE, TEAL, WHITE, WOOD, Material

_DRIFTWOOD = Material("#fbdca6", "#e8b97c", "#bd8656")


def _carved_eye(x: float, y: float, radius: float, material: Material = CREAM) -> str:
    pupil = fill(ellipse(x, y + 1, radius / 2), INK) + fill(ellipse(x - 2, y - 2, radius / 5.5), WHITE)
    return shaded(ellipse(x, y, radius), material, depth=2) + pupil


def _grin(y: float) -> str:
    teeth = line("M68 0v20M80 0v20M92 0v20", width=2)
    return place(shaded("M54 0Q80 6 106 0Q104 17 80 17Q56 17 54 0Z", CREAM, teeth, depth=2), 0, y)


def _standing(body: str) -> Picture:
    return board_sprite(shadow(56) + silhouette(body))


def beach() -> Picture:
    """Painted wood with a crown of feathers, over a sleeping bird."""
    body = shaded(box(34, 176, 92, 28, 11), STONE, line("M62 178v12l6 6M100 190v12", STONE.shade, 2.5))
    for angle, paint in ((-58, TEAL), (58, TEAL), (-30, GOLD), (30, GOLD), (0, RED)):
        body += place(leaf(64, 22, paint, INK), 80, 74, turn=angle)
    body += mirrored(shaded("M46 136L14 122Q12 152 46 162Z", RED, line("M20 138l24 8", RED.shade), depth=3), 80)
    body += shaded(box(44, 122, 72, 66, 12), WOOD, line("M42 177" + "l10-7 9 7" * 4, TEAL.base, 5), depth=7)
    body += line("M55 147q7-9 14 0M91 147q7-9 14 0", width=3.6)
    body += shaded("M70 150Q80 142 90 150L80 165Z", GOLD, depth=2, width=2.6)
    band = fill("M30 50H130V69H30Z", TEAL.base) + line("M30 69H130")
    band += dots([(x, 62) for x in range(52, 112, 14)], 2.8, GOLD.light)
    body += shaded(box(38, 54, 84, 76, 15), WOOD, band, depth=7) + _carved_eye(61, 87, 13) + _carved_eye(99, 87, 13)
    return _standing(body + _grin(106) + shaded("M80 89l7 14h-14Z", RED, depth=2, width=2.4))


def jungle() -> Picture:
    """A mossy stone monkey with jade eyes."""
    body = place(fan(leaf(44, 18, LEAF), (-52, 52, -24, 24)) + leaf(46, 18, LIME), 80, 54)
    body += shaded(box(30, 182, 100, 22, 5), RUIN, line("M58 182v22M100 182v22", RUIN.shade, 2.5))
    spiral = mirrored(line("M62 162h6v8H54v-18h21", RUIN.shade, 3.4), 80)
    body += shaded(box(43, 126, 74, 58, 6), RUIN, spiral + fill(puff(114, 182, 16, 12, 7), LEAF.base), depth=7)
    body += shaded(
        box(37, 124, 86, 15, 5), GOLD, dots([(x, 133) for x in range(50, 112, 15)], 2.8, TEAL.shade), depth=3
    )
    body += mirrored(shaded(box(17, 70, 32, 36, 12), RUIN, line("M40 81H28v14h8", RUIN.shade, 3.2), depth=3), 80)
    mask = "M80 72C64 56 42 68 49 90Q52 96 55 98C44 126 116 126 105 98Q108 96 111 90C118 68 96 56 80 72Z"
    carving = fill(mask, "#f4f2da") + line(mask, RUIN.shade, 2.6) + line("M112 104l-5 8 5 6", RUIN.shade, 2)
    body += shaded(box(38, 48, 84, 78, 12), RUIN, carving, depth=7)
    body += _carved_eye(65, 83, 10.5, TEAL) + _carved_eye(95, 83, 10.5, TEAL)
    body += dots([(76, 98), (84, 98)], 2, INK) + line("M64 105q16 14 32 0", width=3.4)
    moss = (
        "M35 60Q33 42 52 42H108Q127 42 125 58Q118 66 111 57Q102 63 94 55"
        "Q82 62 70 55Q60 64 52 58Q48 76 40 72Q34 70 35 60Z"
    )
    body += shaded(moss, LEAF, depth=3, width=2.6, ink=LEAF_INK) + flower(108, 47, 1, "#ff7f9e", INK)
    return _standing(body + place(fan(leaf(28, 13, LEAF), (-34, 40, 2)), 38, 200))


def cove() -> Picture:
    """A ship's timber carved into a pirate, over a ship's wheel, lashed with rope."""
    body = shaded(box(38, 180, 84, 24, 8), OLD_WOOD, line("M60 180v24M100 180v24", OLD_WOOD.shade, 2.5))
    fin = shaded(
        "M48 144L18 130Q26 144 16 150Q26 154 20 168L48 162Z",
        TEAL,
        line("M24 141l22 8M24 159l22-3", TEAL.shade, 2.4),
        depth=3,
    )
    body += mirrored(fin, 80) + shaded(box(45, 126, 70, 58, 9), BLUE, depth=7)
    wheel = fan(cord("M0-18V18", CREAM.base, 2.6), range(0, 180, 45)) + cord(ellipse(0, 0, 12), CREAM.base, 3.4)
    body += place(wheel + shaded(ellipse(0, 0, 4.5), GOLD, depth=1, width=2), 80, 159.5)
    grain = line("M46 100v16M114 96v14", WOOD.shade, 2)
    body += shaded(box(39, 52, 82, 78, 12), _DRIFTWOOD, grain + line("M36 68L124 92", INK, 4), depth=7)
    body += _carved_eye(61, 88, 11.5) + shaded("M86 80H112Q113 100 99 100Q85 100 86 80Z", NAVY, depth=2)
    body += (
        _grin(107) + fill(box(81, 111, 10, 11, 2), GOLD.base) + shaded(box(73, 88, 14, 17, 5), WOOD, depth=2, width=2.4)
    )
    for y in (133, 186):
        twists = line("".join(f"M{x} {y - 4}l-4 8" for x in range(50, 118, 9)), WOOD.shade, 1.8)
        body += cord(f"M44 {y}H116", "#f7dfae", 7) + twists
    hat = "M14 46Q34 50 44 30Q56 12 80 12Q104 12 116 30Q126 50 146 46Q140 72 112 68Q80 58 48 68Q20 72 14 46Z"
    anchor = line("M80 30V50M73 35H87M68 43Q80 58 92 43" + ellipse(80, 25, 3.4), WHITE, 3)
    return _standing(body + shaded(hat, RED, line(hat, GOLD.base, 10) + anchor))


def volcano() -> Picture:
    """A basalt owl with glowing eyes and crystal wings, crowned with the moon."""
    crescent = "M60 10C42 30 56 58 80 58C104 58 118 30 100 10C102 42 58 42 60 10Z"
    body = shaded(crescent, Material("#fffde8", "#ffeea8", "#f2c66e"), depth=3) + shaded(
        star(80, 17, 9), ICE, depth=1, width=2
    )
    body += mirrored(place(shard(42, ICE), 52, 170, turn=-66) + place(shard(52, ICE), 52, 160, turn=-38), 80)
    body += shaded("M30 203L36 180H124L130 203Z", BASALT, line("M58 180l-3 23M102 180l3 23", BASALT.shade, 2.5))
    feathers = "M58 140l7 7 7-7 8 7 8-7 7 7 7-7M65 156l7 7 8-7 8 7 7-7M73 171l7 7 7-7"
    body += shaded(
        "M48 122H112L116 184H44Z", BASALT, glow(80, 158, 36, LAVA.shade, 0.6) + line(feathers, "#ffcf66", 3.6), depth=7
    )
    head = "M32 44L58 56H102L128 44L122 76L124 112L108 128H52L36 112L38 76Z"
    body += shaded(head, BASALT, mirrored(glow(60, 90, 30, LAVA.base, 0.7), 80), depth=7)
    body += _carved_eye(60, 90, 15.5, LAVA) + _carved_eye(100, 90, 15.5, LAVA)
    body += line("M46 66Q62 60 80 74Q98 60 114 66", "#cbb8f7", 3.6)
    return _standing(body + shaded("M80 98l9 8-9 15-9-15Z", ICE, depth=2, width=2.6))


def moon() -> Picture:
    """A wooden wrestler in a mask and a champion's belt, flexing his arms on a drum."""
    body = place(drum_body(44, 36, RED), 80, 201)
    arm = "M52 122Q42 114 34 124L34 108Q38 96 26 94Q12 96 16 110Q10 146 34 146L52 144Z"
    body += mirrored(shaded(arm, WOOD, line("M12 114h26", RED.base, 7), depth=4), 80)
    body += shaded(box(48, 116, 64, 54, 10), WOOD, line("M44 152H116", NAVY.base, 17), depth=7)
    body += shaded(ellipse(80, 152, 17, 14), GOLD, fill(star(80, 152, 9), RED.base), depth=2, width=2.6)
    body += place(shaded(CRESCENT, GOLD, depth=3), 80, 32, 0.95, -52)
    flash = mirrored(fill("M78 92Q76 68 44 62Q42 100 64 100Q74 100 78 92Z", GOLD.base), 80) + fill(
        star(80, 62, 9), WHITE
    )
    chin = shaded(box(55, 101, 50, 30, 13), WOOD, depth=2, width=2.4)
    body += shaded(box(40, 46, 80, 82, 26), BLUE, flash + chin, depth=7)
    body += _carved_eye(63, 85, 10) + _carved_eye(97, 85, 10)
    return _standing(body + place(_grin(0), 20, 108, 0.75))


def village() -> Picture:
    """A carved pup on a painted post, under a little thatched roof."""
    body = shaded(box(34, 180, 92, 24, 10), CREAM, dots([(x, 193) for x in range(48, 120, 16)], 3.4, TEAL.base))
    bone = "M24 150H136M20 144l-1-1M20 156l-1 1M140 144l1-1M140 156l1 1"
    body += cord(bone, CREAM.base, 12) + shaded(box(46, 124, 68, 62, 9), TEAL, place(paw(WHITE), 80, 160, 1.1), depth=7)
    patch = fill(ellipse(99, 86, 17, 19), WOOD.shade, 0.7) + line("M48 106v12M112 108v10", WOOD.shade, 2)
    body += shaded(box(40, 54, 80, 76, 14), _DRIFTWOOD, patch, depth=7)
    body += mirrored(shaded("M46 66Q22 64 20 96Q20 116 34 112Q46 104 46 66Z", OLD_WOOD, depth=4), 80)
    body += _carved_eye(63, 87, 10.5) + _carved_eye(97, 87, 10.5)
    body += shaded(box(42, 124, 76, 12, 5), RED, depth=2, width=2.6) + shaded(
        "M73 112H87V120Q80 130 73 120Z", PINK, depth=1, width=2.2
    )
    body += line("M80 104v5M64 108q8 9 16 1q8 8 16-1", width=3) + fill("M72 98H88Q86 107 80 107Q74 107 72 98Z", INK)
    straw = line("M74 30L52 60M86 30l22 30M80 34V62M40 54l-6 8M120 54l6 8", THATCH.shade, 2.4)
    roof = "M80 16Q102 46 142 58L128 67L118 63L106 71L93 65L80 72L67 65L54 71L42 63L32 67L18 58Q58 46 80 16Z"
    return _standing(body + shaded(roof, THATCH, straw) + flower(108, 48, 1, "#ff7f9e", INK))


def pictures() -> dict[str, Picture]:
    return {f"things/{totem.__name__}-totem": totem() for totem in (beach, jungle, cove, volcano, moon, village)}
