"""The raiders' spells, which they show before they cast them."""

from sprites.art.spells import kit
from sprites.art.spells.kit import arrow, burst, drop, pea, streaks
from sprites.art.svg import Picture, box, ellipse, fill, line, place, shaded
from sprites.art.table.kit import BAMBOO, SILVER, SNOW, dot, flat, gloss, icons, tube
from sprites.palette import BROWN, CREAM, GOLD, INK, ORANGE, PINK, RED, SKIN, TEAL, WHITE, WOOD, Material

_FUR = Material("#cf8d58", "#a5623a", "#763f2e")


def _grab() -> str:
    fingers = "".join(
        tube(path, SKIN, 8) for path in ("M44 24Q70 10 82 28", "M44 28Q66 20 73 40", "M42 33Q58 30 61 46")
    )
    hand = tube("M30 42Q22 58 34 68", SKIN, 9) + fingers + shaded(ellipse(36, 33, 17, 16), _FUR, depth=3)
    heart = place(shaded(kit.HEART, RED, gloss("M-26-10q0-10 9-12", 6), 6, 4.2), 62, 66, 0.7, 12)
    return heart + tube("M12 12L30 28", _FUR, 15) + hand


def _pea() -> str:
    joints = line("M-14-9v18M4-9v18", BAMBOO.shade, 3)
    pipe = shaded(box(-32, -9, 54, 18, 5), BAMBOO, joints, 3) + flat(ellipse(21, 0, 5, 10), BROWN.shade, 3)
    return (
        place(pipe + streaks("M30-14l7-6M30 14l7 6", 3), 33, 65, turn=-42)
        + pea(72, 27, 17)
        + pea(79, 66, 8)
        + pea(31, 19, 8)
    )


def _coconut() -> str:
    target = flat(ellipse(60, 79, 29, 11), RED.base, 3) + fill(ellipse(60, 79, 19, 6.5), WHITE)
    target += fill(ellipse(60, 79, 9, 3), RED.base)
    trail = "".join(flat(ellipse(x, y, r), WHITE) for x, y, r in ((9, 58, 3), (12, 41, 3.8), (21, 25, 4.6)))
    return target + trail + place(kit.coconut(), 59, 38, 1.05, 20)


def _charge() -> str:
    ear = shaded("M30 40L17 26Q15 42 25 52Z", _FUR, depth=2)
    glare = dot(56, 50, 6, WHITE) + dot(58, 51, 3.3) + line("M48 43l15 5", INK, 3.5)
    head = shaded("M22 54Q22 28 48 30Q64 32 70 48L80 52V72Q60 84 42 80Q22 76 22 54Z", _FUR, glare)
    snout = shaded(ellipse(80, 62, 9, 13), PINK, dot(78, 62, 2) + dot(84, 62, 2), 2, 2.5)
    tusk = shaded("M54 74Q68 80 70 56Q64 68 56 66Z", SNOW, depth=1.5, width=2.5)
    pan = tube("M-20-5H-38", BROWN, 5) + shaded(
        "M-22 4V-12Q-22-19-15-19H15Q22-19 22-12V4Z", SILVER, gloss("M-14-11v8", 3), 3
    )
    pan += tube("M-24 4H24", SILVER, 3)
    boar = ear + head + snout + tusk + place(pan, 49, 31, turn=10)
    return burst(76, 36, 17) + streaks("M5 52H14M6 65H17M13 78H26") + boar


def _spin() -> str:
    bands = line("M14 38Q48 54 82 38", CREAM.base, 8) + line("M24 58Q48 70 72 58", TEAL.base, 7)
    top = tube("M48 24V9", WOOD, 6) + shaded("M48 20Q72 22 76 40Q70 64 48 86Q26 64 20 40Q24 22 48 20Z", ORANGE, bands)
    far = arrow("M88 52Q90 38 66 37", 66, 37, 184, SNOW, 5)
    near = arrow("M14 42C-4 58 26 70 66 65", 66, 65, -10, SNOW, 7)
    return far + place(place(top, -48, -48), 48, 48, turn=10) + near


def _hook() -> str:
    bobber = shaded(ellipse(62, 21, 13), SNOW, fill(box(40, 0, 44, 21), RED.base) + line("M40 21H84", INK, 2), 2)
    reel = arrow("M38 22H21", 21, 22, 180, GOLD, 8)
    return line("M62 5V44", INK, 2.5) + bobber + place(kit.hook(), 64, 43, 0.98, 4) + reel


def _splash() -> str:
    drops = drop(12, 30, 1.1, -30) + drop(84, 30, 1.1, 30)
    return place(kit.splash(), 48, 76) + drops + place(kit.water_bomb(), 48, 42, 0.94, 10)


def pictures() -> dict[str, Picture]:
    spells = {
        "grab": _grab(), "pea": _pea(), "coconut": _coconut(), "charge": _charge(),
        "spin": _spin(), "hook": _hook(), "splash": _splash(),
    }  # fmt: skip
    return icons({f"spell-{name}": body for name, body in spells.items()})
