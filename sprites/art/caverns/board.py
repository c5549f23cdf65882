"""The felt mat, the tiles that are laid on it, and the same tiles with their symbols for the map editor."""

from sprites.art.caverns.kit import MINT, ROSE_ROCK, SANDSTONE, paw_print, squashed, stitches
from sprites.art.caverns.props import boulder
from sprites.art.caverns.symbols import cat_flap, event, loot, monster
from sprites.art.scenery.shapes import DEEP_LEAF, ROSE, dots, flower, scatter, shard
from sprites.art.svg import (
    Picture,
    box,
    clip,
    ellipse,
    fill,
    gradient,
    line,
    place,
    puff,
    shaded,
    silhouette,
    sparkle,
)
from sprites.art.table.kit import centred, dot, flat
from sprites.palette import CREAM, GOLD, INK, LEAF, LEAF_INK, WHITE, WOOD, Material

_FACE = box(2, 2, 116, 82, 13)
_SLAB = box(2, 2, 116, 92, 13)
_FELTS = {"surface": ("#4f8266", "#487a60"), "cave": ("#6b4873", "#63426c")}
_GRASS = Material("#b9ec6c", "#9cdc58", "#6cb844")
_PALE_ROCK = Material("#e2cdee", "#b598cf", "#8668a8")  # lighter than the felt, so that a wall looks laid
_SOIL = "#a8683e"
_TUFT = "M-5 0l-2-6M0 0v-8M5 0l2-6"
_CONTENTS = (
    "monster",
    "event",
    "loot",
    "monster-loot",
    "monster-event",
    "event-loot",
    "monster-event-loot",
)
# The centre and scale of each symbol, by how many share the tile.
_LAYOUTS = {
    1: [(60, 43, 0.68)],
    2: [(33, 43, 0.54), (87, 43, 0.54)],
    3: [(60, 26, 0.45), (27, 57, 0.45), (93, 57, 0.45)],
}


def _felt(colour: str, seed: int) -> str:
    fibres = dots(scatter(seed, 70, 3, 3, 117, 93), 0.8, WHITE, 0.07)
    return fill(box(0, 0, 120, 96), colour) + fibres + stitches(box(7, 7, 106, 82, 11), "#ffeed0", 1.8, 0.26)


def _zone(count: int) -> str:
    pips = "".join(dot(19 + 10 * index, 18, 3.2, "#ffe6b0", 0.85) for index in range(count))
    return fill(box(12, 11, 4 + 10 * count, 14, 7), INK, 0.35) + pips


def _basket() -> str:
    weave = "".join(place(line("M-3-41L3-49", WOOD.shade, 2.4), turn=turn) for turn in range(0, 360, 12))
    side = flat(ellipse(0, 8, 50), WOOD.shade, 3, "#6e3d38")
    rim = shaded(ellipse(0, 0, 50), WOOD._replace(light="#f8cf8a", base=WOOD.light), weave, 2, 3, "#6e3d38")
    sewn = stitches(ellipse(0, 1, 31), WHITE, 2, 0.8, 5) + paw_print(0, 1, 0.95, "#fff3ea")
    pillow = shaded(ellipse(0, 0, 39), Material("#ff8f9c", "#ffa9ae", "#dd5f7c"), sewn, -4, 2.5, "#6e3d38")
    return squashed(side + rim + pillow, 60, 41, 0.72)


def _slab(top: Material, edge: str, ink: str, markings: str, fringe: str = "") -> str:
    """A tile seen from above and a little in front; `fringe` lies on its front edge."""
    face = gradient(_FACE, top.light, top.base) + line("M15 6H105", WHITE, 2, 0.45) + clip(_FACE, markings)
    return fill(_SLAB, edge) + clip(_SLAB, fringe) + face + line(_SLAB, ink, 2)


def _lawn(markings: str) -> str:
    turf = dots([(x, 83) for x in range(5, 120, 11)], 6.5, _GRASS.shade, squash=0.8) + fill(_FACE, _GRASS.shade)
    return _slab(_GRASS, _SOIL, "#3f6b3a", markings, turf)


def _sandstone(markings: str) -> str:
    return _slab(SANDSTONE, SANDSTONE.shade, "#8a4f48", markings, line("M32 84l2 10M84 84l-2 10", "#b06f4a", 2))


def _lawns() -> list[str]:
    def tufts(*spots: tuple[int, int]) -> str:
        return "".join(place(line(_TUFT, _GRASS.shade, 2, 0.8), x, y) for x, y in spots)

    clover = dots([(20, 62), (27, 62), (23.5, 56)], 4, _GRASS.shade, 0.7) + line("M23.5 61l2 9", _GRASS.shade, 1.6)
    return [
        _lawn(tufts((24, 28), (96, 70))),
        _lawn(tufts((22, 70)) + flower(98, 21, 0.55, WHITE) + flower(86, 15, 0.36, WHITE)),
        _lawn(tufts((92, 26)) + clover + flower(101, 68, 0.42, "#ffd9ec")),
    ]


def _sandstones() -> list[str]:
    worn = "#e3a566"
    pebbles = fill(ellipse(22, 22, 5, 3.2) + ellipse(31, 27, 2.6, 1.8) + ellipse(98, 68, 3.6, 2.4), worn, 0.8)
    cracks = line("M118 24l-13 3-5 8M105 27l-7-5M2 62l11 2 6 7", worn, 2) + dot(28, 20, 2, worn)
    tracks = paw_print(19, 66, 0.3, worn, 30) + paw_print(33, 59, 0.3, worn, 40) + sparkle(99, 20, 0.55, "#fff8e0")
    return [_sandstone(pebbles), _sandstone(cracks), _sandstone(tracks)]


def _hedge() -> str:
    def shrub(x: int, y: int, material: Material) -> str:
        leaves = line(f"M{x - 12} {y - 5}q4 5 9 1M{x + 3} {y - 10}q4 5 9 1", "#d4f98a", 2.4, 0.7)
        return shaded(puff(x, y, 21, 17, 8, x), material, leaves, 6, 2.4, LEAF_INK)

    back = "".join(shrub(x, 26, DEEP_LEAF) for x in (29, 91, 60))
    front = "".join(shrub(x, 48, LEAF) for x in (28, 92, 60))
    blooms = flower(30, 20, 0.6, "#ff8fb0", LEAF_INK) + flower(86, 32, 0.6, WHITE, LEAF_INK)
    rail = shaded(box(5, 65, 110, 9, 3), CREAM._replace(base=CREAM.shade), depth=1, width=2)
    pickets = "".join(
        shaded(f"M{x - 7} 86V57L{x} 48L{x + 7} 57V86Z", CREAM, dot(x, 69, 1.3, WOOD.shade), 2.5, 2.2)
        for x in range(18, 110, 21)
    )
    return _lawn(fill(_FACE, DEEP_LEAF.shade)) + back + front + blooms + rail + pickets


def _rockfall() -> str:
    back = place(boulder(_PALE_ROCK), 36, 50, 0.76) + place(boulder(ROSE_ROCK), 85, 48, 0.74, flip=True)
    gems = "".join(place(shard(height, MINT), 60, 54, turn=turn) for height, turn in ((34, -30), (36, 28), (49, 0)))
    front = place(boulder(ROSE_ROCK), 28, 82, 0.58) + place(boulder(_PALE_ROCK), 92, 82, 0.58)
    keystone = place(boulder(_PALE_ROCK), 59, 85, 0.68, flip=True)
    sprig = place(shard(24, ROSE), 86, 86, turn=24) + place(shard(17, ROSE), 83, 86, turn=-18)
    return (
        _sandstone(fill(box(14, 28, 92, 56, 12), "#7a4560"))
        + back
        + gems
        + front
        + keystone
        + sprig
        + sparkle(68, 16, 0.6)
    )


def _face_down(paint: Material, ink: str) -> str:
    lattice = line("".join(f"M{x} 0l84 84M{x + 84} 0l-84 84" for x in range(-80, 120, 20)), WHITE, 1.5, 0.12)
    medal = flat(ellipse(60, 43, 30, 27), paint.shade, 2.5, GOLD.light) + paw_print(60, 43, 0.95, "#ffeebc")
    return _slab(paint, paint.shade, ink, lattice + line(box(9, 10, 102, 67, 8), GOLD.light, 1.8, 0.8) + medal)


def _printed(floor: str, symbols: list[str]) -> str:
    spots = zip(symbols, _LAYOUTS[len(symbols)], strict=True)
    return floor + "".join(silhouette(centred(symbol, *spot), extra=1) for symbol, spot in spots)


def pictures() -> dict[str, Picture]:
    symbols = {"monster": monster(), "event": event(), "loot": loot()}
    layers = {
        "surface": (_lawns(), _hedge(), _face_down(Material("#45c08c", "#27a07c", "#18745f"), LEAF_INK)),
        "cave": (_sandstones(), _rockfall(), _face_down(Material("#b873d0", "#9855bc", "#6c3894"), INK)),
    }
    drawn = {"mat/start": _basket()} | {f"mat/zone-{count}": _zone(count) for count in (1, 2, 3)}
    for layer, (floors, wall, back) in layers.items():
        drawn |= {f"mat/{layer}-{tone}": _felt(colour, tone) for tone, colour in enumerate(_FELTS[layer])}
        drawn |= {f"floors/{layer}-{number}": floor for number, floor in enumerate(floors)}
        drawn |= {f"floors/{layer}-wall": wall, f"floors/{layer}-back": back}
        tiles = {what: _printed(floors[0], [symbols[name] for name in what.split("-")]) for what in _CONTENTS}
        tiles |= {"blank": floors[0], "wall": wall, "door": _printed(floors[0], [cat_flap()])}
        drawn |= {f"tiles/{layer}-{what}": tile for what, tile in tiles.items()}
    return {name: Picture(120, 96, body) for name, body in drawn.items()}
