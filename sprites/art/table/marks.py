"""What lies flat on a square: the map's own marks, and the highlights of a turn."""

from sprites.art.svg import Picture, blurred, box, clip, ellipse, fill, line, mirrored, place, shaded, silhouette, star
from sprites.art.table.actions import crossed_eye
from sprites.art.table.faces import imp
from sprites.art.table.kit import FLAME, NIGHT, SHADOW, centred, flat, pips
from sprites.art.table.scores import footprints
from sprites.art.table.symbols import lock
from sprites.art.table.things import coin, small_cage
from sprites.palette import BLUE, CREAM, GOLD, INK, ORANGE, PINK, RED, STONE, TEAL, WHITE, Material

_WASH = box(3, 3, 114, 87, 13)
_BORDER = box(5, 5, 110, 83, 12)
_SIGIL = Material("#c9479b", "#a3307f", "#742465")
_COUNT_COLOURS = {2: BLUE.shade, 3: RED.shade, 4: TEAL.shade}


def _lying(body: str) -> str:
    """A round drawing about the origin, foreshortened like the ground and put in the middle of the cell."""
    return f'<g transform="translate(60 46) scale(1 .78)">{body}</g>'


def _in_corners(body: str) -> str:
    top = mirrored(body, 60)
    return top + f'<g transform="translate(0 93) scale(1 -1)">{top}</g>'


def _start() -> str:
    ink = "#625f8c"
    joints = "".join(place(line("M0-39V-52", STONE.shade, 2.5), turn=turn + 15) for turn in range(0, 360, 30))
    needle = fill("M0-35L8-8L0 0Z", RED.shade) + fill("M0-35L-8-8L0 0Z", RED.light)
    rose = place(fill(star(0, 0, 27, 0.35, 4), TEAL.base), turn=45) + "".join(
        place(needle, turn=turn) for turn in range(0, 360, 90)
    )
    pad = shaded(ellipse(0, 0, 51), STONE._replace(base="#c9c8de", shade=STONE.base), joints, 3, 2.5, ink)
    centre = flat(ellipse(0, 0, 38), CREAM.base, 2.5, STONE.shade) + rose + flat(ellipse(0, 0, 5), GOLD.base, 2, WHITE)
    return _lying(flat(ellipse(0, 6, 51), STONE.shade, 2.5, ink) + pad + centre)


def demon_disc() -> str:
    runes = "".join(place(fill(star(0, -47, 4.5, 0.45, 4), GOLD.light), turn=turn) for turn in range(0, 360, 30))
    return shaded(ellipse(0, 0, 54), _SIGIL, runes, 3, 3, "#571c55") + flat(
        ellipse(0, 0, 40), "#ff9fb8", 2.5, PINK.light
    )


def _demon() -> str:
    return _lying(demon_disc()) + centred(imp(), 60, 44, 0.72)


def _start_flag(players: int) -> str:
    left = 6 + 38 * (players - 2)
    cloth = flat(f"M{left} 4h26l6 12-6 12h-26Z", _COUNT_COLOURS[players], 2.5)
    return line(f"M{left} 4V35", INK, 3.5) + cloth + pips(players, left + 14, 16, 5.2, 3.7, WHITE)


def _tag(players: int, x: float) -> str:
    return flat(box(x - 9, 75, 18, 18, 4), _COUNT_COLOURS[players], 2) + pips(players, x, 84, 3.7, 2.7, WHITE)


def _small(icon: str, x: float, y: float, scale: float) -> str:
    return silhouette(centred(icon, x, y, scale), extra=1.1)


def _badge(material: Material, sign: str) -> str:
    return (
        fill(ellipse(61, 51, 37, 27), SHADOW, 0.2)
        + shaded(ellipse(60, 46, 35, 27), material, width=4, ink=WHITE)
        + sign
    )


def _range() -> str:
    flame = "M0-11Q2-5 6-1Q10 9 0 10Q-9 9-7 0L-3 2Q-4-5 0-11Z"
    tick = line(flame, WHITE, 3.5) + fill(flame, FLAME.base) + fill("M0 0Q7 8 0 8Q-6 8 0 0Z", GOLD.light)
    ticks = "".join(place(tick, x, y, 0.95) for x in (20, 100) for y in (22, 72))
    # The wash is nearly white because orange over green turns olive.
    return fill(_WASH, "#ffedc2", 0.62) + line(_BORDER, "#fff6e0", 7.5) + line(_BORDER, "#ff7f24", 4.5) + ticks


def _unseen() -> str:
    hatch = line("".join(f"M{x} 96l96-96" for x in range(-90, 120, 18)), NIGHT, 5, 0.2)
    return fill(_WASH, "#33306e", 0.3) + clip(_WASH, hatch) + _small(crossed_eye(), 60, 46, 0.42)


def pictures() -> dict[str, Picture]:
    bracket = "M9 32V19Q9 9 19 9H36"
    down = "M52 28H68V44H79L60 64L41 44H52Z"
    rim = box(7, 7, 106, 80, 13)
    marks = {
        "start": _start(),
        "demon": _demon(),
        **{f"start-{players}": _start_flag(players) for players in _COUNT_COLOURS},
        "kama-always": _small(coin(), 19, 76, 0.34),
        "kama-even": _small(coin(), 60, 72, 0.28) + _tag(2, 48) + _tag(4, 72),
        "kama-three": _small(coin(), 99, 70, 0.28) + _tag(3, 107),
        "cage": _small(small_cage(), 60, 45, 0.38),
        "reach": fill(_WASH, "#fffbd0", 0.5) + line(_BORDER, WHITE, 4),
        "step": _badge(BLUE, centred(footprints(), 60, 46, 0.62)),
        "step-risky": _badge(ORANGE, silhouette(centred(lock(), 60, 45, 0.46), WHITE, 1.6)),
        "hover": fill(rim, WHITE, 0.3)
        + blurred(line(rim, GOLD.light, 7), 1)
        + line(rim, GOLD.shade, 10)
        + line(rim, GOLD.base, 8)
        + line(rim, WHITE, 4),
        "range": _range(),
        "aim": fill(_WASH, "#ffedc2", 0.62) + line(_BORDER, "#fff6e0", 7.5) + line(_BORDER, "#ff7f24", 4.5),
        "struck": fill(_WASH, "#ff6b73", 0.74) + line(_BORDER, WHITE, 7.5) + line(_BORDER, RED.shade, 4.5),
        "unseen": _unseen(),
        "target": _in_corners(line(bracket, INK, 15) + line(bracket, WHITE, 12) + line(bracket, "#f02f45", 7)),
        "place": _badge(TEAL, line(down, TEAL.shade, 7) + flat(down, WHITE, 3, WHITE)),
    }
    return {f"marks/{name}": Picture(120, 96, body) for name, body in marks.items()}
