"""What flies and bursts when a spell is cast. Whatever has a direction points right."""

from sprites.art.spells import kit
from sprites.art.spells.kit import EARTH, burst, clod, drop, streaks
from sprites.art.svg import Picture, ellipse, fill, line, place, puff, shaded, silhouette, sparkle
from sprites.art.table.kit import centred, flat, gold_star
from sprites.art.table.things import coin
from sprites.palette import GOLD, GOLD_INK, ORANGE, PURPLE, SAND, WHITE


def _outlined(width: int, height: int, body: str) -> Picture:
    return Picture(width, height, silhouette(body, extra=1.2))


def _dirt() -> str:
    curls = line("M36 66q0-11 11-11M66 52q11-3 15 7", SAND.shade, 3)
    dust = shaded(puff(60, 68, 40, 16, 11, 0.2), SAND, curls, 5, 3, EARTH.shade)
    flying = (
        (14, 42, 1.1, 0),
        (34, 22, 1.5, 40),
        (62, 12, 1, 80),
        (86, 24, 1.6, 10),
        (107, 46, 1, 60),
        (58, 37, 0.8, 0),
    )
    return dust + "".join(clod(*it) for it in flying)


def _shockwave() -> str:
    """A ring on the ground, in the proportions of a square."""
    ring = ellipse(100, 80, 88, 70)
    rays = "".join(place(fill("M54-4L76 0L54 4Z", WHITE, 0.9), turn=30 * n) for n in range(12))
    inner = f'<g transform="translate(100 80) scale(1 .8)">{rays}</g>'
    return line(ring, ORANGE.shade, 15) + line(ring, GOLD.base, 10) + line(ring, WHITE, 4) + inner


def _vortex(colour: str, edge: str) -> str:
    """Three blades about the origin, of radius 60, which trail a clockwise turn."""
    blade = flat("M-28-54C10-68 48-46 50-12Q48 0 39-8C34-38 6-58-28-54Z", colour, 2.5, edge)
    return "".join(place(blade, turn=turn) + place(blade, scale=0.66, turn=turn + 50) for turn in (0, 120, 240))


def _hourglass_swirl() -> str:
    glass = flat("M-11-14H11Q11-4 3 0Q11 4 11 14H-11Q-11 4-3 0Q-11-4-11-14Z", WHITE, 2.2)
    sand = fill("M-7-8H7L1-1V6L8 13H-8L-1 6V-1Z", ORANGE.base) + line("M-13-15H13M-13 15H13", GOLD_INK, 4.5)
    glints = sparkle(-52, -46, 1, GOLD.light) + sparkle(54, 44, 1.1, GOLD.light) + sparkle(50, -52, 0.7)
    return place(_vortex(PURPLE.light, PURPLE.shade) + glass + sand + glints, 70, 70)


def _speed_lines() -> str:
    lines = ((30, 104, 12), (4, 114, 32), (40, 98, 52))
    return "".join(flat(f"M{tail} {y}L{head} {y - 4}a4 4 0 0 1 0 8Z", WHITE, 1.5, "#8d86b4") for tail, head, y in lines)


def _bump() -> str:
    return burst(55, 57, 38) + gold_star(17, 22, 12, -20) + gold_star(92, 20, 10, 15) + gold_star(94, 90, 11, 30)


def _splash() -> str:
    drops = ((18, 44, 1.3, -45), (46, 18, 1.2, -20), (114, 18, 1.2, 20), (142, 44, 1.3, 45))
    return place(kit.splash(), 80, 94, 1.55) + "".join(drop(*it) for it in drops)


def _gust() -> str:
    """Three crescents of air, each larger than the last."""
    crescent = flat("M-14-44Q34 0-14 44Q10 0-14-44Z", WHITE, 2.5, "#8d86b4")
    return "".join(place(crescent, x, 55, scale) for x, scale in ((22, 0.55), (46, 0.85), (76, 1.15)))


def _swipe() -> str:
    """The marks of three fingers."""
    mark = flat("M-42 12Q0-22 44 4Q2-4-42 12Z", WHITE, 2.5, PURPLE.shade)
    return "".join(place(mark, 52, y, scale, 12) for y, scale in ((26, 0.85), (50, 1.05), (74, 0.85)))


def pictures() -> dict[str, Picture]:
    effects = {
        "coin": Picture(56, 56, silhouette(centred(coin(GOLD_INK), 28, 28, 0.56), GOLD_INK, 1.5)),
        "barrel": _outlined(88, 88, place(kit.barrel(), 43, 44)),
        "dirt": Picture(120, 100, _dirt()),
        "shockwave": Picture(200, 160, _shockwave()),
        "clock": _outlined(84, 84, place(kit.watch(), 42, 42)),
        "hourglass-swirl": Picture(140, 140, _hourglass_swirl()),
        "speed-lines": Picture(120, 64, _speed_lines()),
        "gust": Picture(100, 110, _gust()),
        "swipe": Picture(104, 100, _swipe()),
        "bump": _outlined(110, 110, _bump()),
        "pea": _outlined(56, 32, streaks("M6 11H22M10 21H22", 2.5) + kit.pea(39, 16, 12)),
        "coconut": _outlined(72, 72, place(kit.coconut(), 36, 36, 0.9)),
        "hook": _outlined(68, 72, place(kit.hook(), 11, 36, turn=-90)),
        "water-bomb": _outlined(84, 84, place(kit.water_bomb(), 42, 44)),
        "splash": Picture(160, 124, _splash()),
        "whirl": Picture(140, 140, place(_vortex(WHITE, "#8d86b4"), 70, 70, 1.08)),
    }
    return kit.indexed({f"effects/{name}": picture for name, picture in effects.items()})
