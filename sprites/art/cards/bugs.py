"""Monsters with six legs or eight."""

from sprites.art.cards.kit import CARDBOARD, GLASS, MIDNIGHT, fish, fur, gape, note, solid, yarn_ball
from sprites.art.cards.monster_rig import Monster, cheeks, goggle, wobble
from sprites.art.figures.features import mouth
from sprites.art.figures.pose import Pose
from sprites.art.scenery.shapes import cord, dots
from sprites.art.svg import box, ellipse, line, mirrored, place, puff, rotate, shaded
from sprites.art.table.kit import BAMBOO, SILVER, SNOW, flat, gloss, gold_star, tube
from sprites.palette import BLUE, CREAM, GOLD, GREEN, INK, ORANGE, PINK, PURPLE, RED, STONE, TEAL, WHITE, Material

_ANT = Material("#ff9a70", "#e8603f", "#b03c3c")


def bumblebee(beaten: bool) -> Monster:
    def wing(turn: float, scale: float) -> str:
        shape = solid("M0 0C-34-24-28-74 0-74C28-74 34-24 0 0Z", GLASS, line("M0-6V-44m0 16l-10-14", GLASS.shade), 5)
        return place(shape, 184, 132, scale, turn + (40 if beaten else 0))

    def slipper(x: float, y: float) -> str:
        toe = solid("M10 8H-20Q-26-10-8-10L10-4Z", PINK, depth=3) + shaded(puff(-14, -10, 6, 6, 6), SNOW, depth=2)
        return tube(f"M{x + 6} {y - 34}L{x + 2} {y - 6}", MIDNIGHT, 7) + place(toe, x, y, turn=-14)

    stripes = line("M164 110Q196 170 160 244M214 120Q240 176 206 240", MIDNIGHT.base, 25)
    cap = solid(
        "M62 104C66 50 110 22 150 30C176 36 184 56 182 78Q168 58 150 62Q162 84 160 104Z",
        BLUE,
        line("M66 68Q110 60 160 88M96 38Q130 44 152 62M150 28l12 34", WHITE, 9),
    )
    cap += tube("M60 110Q108 84 160 104", SNOW, 15) + solid(puff(184, 82, 11, 11, 7), SNOW, depth=3)
    pillow = solid(
        "M-40-24Q0-14 40-26Q32 0 42 24Q0 14-40 26Q-32 0-40-24Z",
        CREAM,
        line("M-20-24v50M0-24v50M20-24v50", PINK.light, 7),
        5,
    )
    feeler = cord("M72 100Q44 66 32 92", MIDNIGHT.base, 3) + solid(ellipse(31, 96, 7), GOLD, depth=2)
    body = (
        wing(52, 0.9)
        + wing(20, 1)
        + solid("M250 170L282 190L246 198Z", MIDNIGHT, depth=3)
        + solid(box(266, 177, 20, 24, 5), CARDBOARD, dots([(273, 184), (279, 193)], 2, CARDBOARD.shade), 3)
        + slipper(150, 260)
        + slipper(196, 256)
        + solid(fur(180, 176, 70, 54, 20, 0.1), GOLD, stripes, 10)
        + feeler
        + solid(fur(108, 148, 56, 52, 18, 0.09), GOLD)
        + cap
        + goggle(beaten, 80, 138, 17, GOLD.shade, -8, 3)
        + goggle(beaten, 122, 138, 20, GOLD.shade, 8, 3)
        + cheeks(104, 166, 36)
        + (wobble(100, 166) if beaten else gape(ellipse(99, 177, 12, 15), (99, 190, 11)))
        + place(pillow, 84, 252 if beaten else 226, turn=-14)
        + tube("M142 198Q138 224 114 222", MIDNIGHT, 8)
        + solid(ellipse(110, 221, 9), MIDNIGHT, depth=3)
    )
    hum = note(26, 176, 1, PURPLE, -12) + note(36, 48, 0.9, TEAL, -8)
    return Monster(body, (116, 24), (206, 150), 72, front="" if beaten else hum)


def _ant(beaten: bool, stride: float, hat: str = "") -> str:
    """Standing on the origin, with its arms overhead."""
    boot = solid("M7 0H-15Q-18-12-5-12L6-14Z", MIDNIGHT, depth=2)
    leg = cord("M0-42V-10", _ANT.shade, 5) + boot
    arms = "M-4-62Q-30-60-34-40M6-62Q30-62 32-44" if beaten else "M-2-62C-44-66-40-110-30-140M4-62C42-66 36-110 26-140"
    return (
        rotate(leg, -10, 0, -42)
        + solid(ellipse(22, -38, 24, 18), _ANT, line("M20-58q8 20 0 40M33-58q8 20 0 40", _ANT.shade), 5)
        + rotate(leg, stride, 0, -42)
        + cord(arms, _ANT.base, 5)
        + solid(ellipse(0, -54, 13, 17), _ANT, line("M-12-64L12-46", GOLD.base, 6), 3)
        + cord("M-10-116q-2-14-12-14M6-116q0-16 10-14", _ANT.shade, 2.5)
        + solid(ellipse(-3, -94, 29, 26), _ANT, depth=5)
        + goggle(beaten, -18, -99, 11)
        + goggle(beaten, 5, -99, 13)
        + (wobble(-7, -84, 1) if beaten else place(mouth(Pose.CHEER), -7, -81, 0.75))
        + hat
    )


def ant_parade(beaten: bool) -> Monster:
    cherry = cord("M0-12Q2-28 12-32", GREEN.shade, 3) + solid(ellipse(0, 0, 14), RED, gloss("M-7-2q0-5 5-6", 3), 4)
    drum = solid(ellipse(-26, -46, 20), BLUE, flat(ellipse(-29, -46, 13, 15), CREAM.base) + gold_star(-29, -46, 8), 3)
    ants = (
        place(_ant(beaten, 24), 240, 278, 0.92, 8 if beaten else 0)
        + place(_ant(beaten, 48), 156, 280, 0.98)
        + place(_ant(beaten, 30, drum), 68, 282, 1.06, -8 if beaten else 0)
    )
    if beaten:
        return Monster(fish(146, 128, 2.1, -4) + fish(140, 74, 1.3, 10, GOLD) + ants, (130, 30), (226, 170), 116)
    load = fish(152, 118, 2.45) + fish(138, 54, 1.35, 4, GOLD, flip=True) + place(cherry, 60, 76, turn=-24)
    return Monster(load + ants, (130, 30), (226, 170), 116)


def spider(beaten: bool) -> Monster:
    def leg(path: str, x: float, y: float, sock: Material) -> str:
        foot = solid("M-8-22H8V0Q8 8 0 8H-14Q-24 2-14-4L-8-7Z", sock, line("M-9-15H9", WHITE, 5), 3)
        return tube(path, PURPLE, 9) + place(foot, x, y)

    def legs(*socks: Material) -> str:
        return (
            leg("M104 150Q34 90 32 186", 32, 204, socks[0])
            + leg("M104 172Q52 150 54 232", 54, 250, socks[1])
            + leg("M116 190Q84 200 90 254", 90, 272, socks[2])
        )

    threads = "M286 14H140M286 14V160M286 14L160 64M286 14L196 110M286 14L240 146"
    threads += "M166 14Q190 30 182 55Q212 62 212 93Q244 96 248 122Q270 116 286 134"
    threads += "M214 14Q228 26 224 39Q244 44 242 61Q262 62 263 79Q276 76 286 86"
    knitting = solid(
        "M128 214H172V256Q172 276 152 276H122Q108 266 122 256L130 252Z",
        TEAL,
        line("M120 228h60M120 246h60", CREAM.base, 8),
        4,
    )
    needle = tube("M106 228L176 204", BAMBOO, 4) + solid(ellipse(104, 229, 6), RED, depth=2)
    specs = tube(ellipse(120, 146, 25) + ellipse(174, 146, 25), GOLD, 3)
    body = (
        legs(RED, GOLD, BLUE)
        + place(legs(GREEN, PINK, ORANGE), 300, flip=True)
        + yarn_ball(150, 66, 25, SILVER)
        + solid(fur(150, 146, 66, 60, 22, 0.09), PURPLE, depth=10)
        + solid(
            "M88 126C90 66 210 66 212 126Q170 122 150 100Q130 122 88 126Z",
            SILVER,
            line("M136 96q-14 12-30 16M164 96q14 12 30 16", SILVER.shade),
            5,
        )
        + goggle(beaten, 120, 146, 22, PURPLE.light, 8, -10)
        + goggle(beaten, 174, 146, 22, PURPLE.light, -8, -10)
        + rotate(specs, 12 if beaten else 0, 147, 146)
        + cheeks(148, 180, 42)
        + (wobble(148, 178) if beaten else flat("M151 186l4 10l6-12Z", WHITE) + line("M130 180q18 14 36 0", INK, 4))
        + knitting
        + mirrored(needle + tube("M108 192Q104 218 124 220", PURPLE, 9), 150)
    )
    web = line(threads, STONE.shade, 5.5) + line(threads, WHITE, 2.8)
    return Monster(body, (146, 30), (206, 140), 96, behind="" if beaten else web)
