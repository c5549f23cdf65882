"""Stone in all its moods: reefs, crystals, lava and the volcano."""

from sprites.art.scenery.shapes import (
    BASALT,
    ICE,
    LAVA,
    ROSE,
    afloat,
    dots,
    face,
    footing,
    glow,
    prop,
    shard,
)
from sprites.art.svg import Picture, ellipse, fill, line, place, puff, shaded, silhouette, sparkle
from sprites.palette import INK, STONE, WHITE, Material

_NIGHT_FOAM = "#b4f4ff"
_CONE = Material("#c09ae6", "#9470cf", "#6a4fac")
SMOKE = Material(WHITE, "#fbe9fa", "#dcbfee")


def _boulder(material: Material) -> str:
    shine = line("M-22-24q6-9 16-10", WHITE, 3.5, 0.55)
    return shaded("M-36 0Q-38-28-14-40Q14-48 28-26Q40-14 36 0Q0 6-36 0Z", material, shine, depth=8)


def reef() -> Picture:
    return prop(160, 74, afloat(place(_boulder(STONE), -16, 0, 1.1) + place(_boulder(STONE), 36, 1, 0.6), 56), 20)


def _cluster(material: Material) -> str:
    shards = (
        place(shard(50, material), -10, 0, turn=-24) + place(shard(56, material), 10, 0, turn=22) + shard(82, material)
    )
    return shards + place(shard(28, material), 12, 3, turn=40) + place(shard(26, material), -8, 4, turn=-22)


def _crystals(material: Material) -> Picture:
    body = glow(0, -42, 58, material.base, 0.7) + footing(28) + silhouette(_cluster(material), INK, 1.1)
    return prop(120, 120, body + sparkle(-14, -66, 0.9) + sparkle(28, -56, 0.55), 17)


def crystal_reef() -> Picture:
    rocks = place(_boulder(BASALT), -14, 0, 1.15) + place(_boulder(BASALT), 40, 1, 0.6)
    body = glow(-8, -66, 64, ROSE.base, 0.6) + silhouette(place(_cluster(ROSE), -10, -34, 0.9) + rocks, INK, 1.2)
    return prop(168, 154, afloat(body, 58, _NIGHT_FOAM), 20)


def lava_pot() -> Picture:
    cone = shaded("M-34 0Q-22-12-17-34H17Q22-12 34 0Q0 8-34 0Z", BASALT, depth=5)
    lava = shaded(
        "M-19-34Q0-44 19-34Q22-22 14-22Q10-28 7-24Q8-8 0-10Q-5-12-4-24Q-22-18-19-34Z", LAVA, depth=2, width=2.2
    )
    drops = dots([(-8, -52), (9, -61)], 4.6, LAVA.base) + dots([(-9, -53), (8, -62), (-2, -72)], 2.4, LAVA.light)
    return prop(104, 108, glow(0, -38, 51, LAVA.shade, 0.65) + footing(34) + silhouette(cone + lava, INK, 1.1) + drops)


def cone(weight: float = 3) -> str:
    """The smiling volcano, 220 wide and 116 high; `weight` keeps the ink thin when it is drawn large."""
    ridges = line("M-40-66Q-50-34-72-12M44-62Q54-34 76-14M-56-20l-8 12M58-16l6 10", _CONE.shade, weight, 0.7)
    slope = shaded("M-108 0Q-58-36-34-106H34Q58-36 108 0Q0 14-108 0Z", _CONE, ridges, depth=10, width=weight)
    flow = (
        "M-35-107Q0-122 35-107L43-84Q46-70 38-70Q32-70 30-82Q26-90 21-82Q21-70 13-71Q7-72 7-82"
        "Q2-90-4-82Q-6-76-12-78Q-18-90-24-80Q-26-58-36-60Q-46-62-42-84Z"
    )
    crater = fill(ellipse(0, -106, 27, 5.5), LAVA.shade) + fill(ellipse(0, -105, 20, 3.4), "#fffbd0")
    return slope + shaded(flow, LAVA, crater, depth=3, width=weight) + face(0, -46, 0.95)


def volcano() -> Picture:
    smoke = "".join(
        shaded(puff(x, y, size, size * 0.62, 7), SMOKE, depth=3, width=0)
        for x, y, size in ((4, -126, 13), (34, -136, 17))
    )
    sparks = dots([(-22, -126), (-36, -118), (-12, -138)], 3, LAVA.light)
    return prop(232, 186, glow(0, -104, 66, LAVA.shade, 0.75) + smoke + sparks + silhouette(cone(), INK, 1.4))


def pictures() -> dict[str, Picture]:
    stones = (reef, crystal_reef, lava_pot, volcano)
    named = {f"props/{stone.__name__.replace('_', '-')}": stone() for stone in stones}
    return named | {"props/crystals-blue": _crystals(ICE), "props/crystals-pink": _crystals(ROSE)}
