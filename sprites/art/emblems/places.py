"""The places that stand on the mat, the bubbles of the rumoured ones, and the decks' tiles for both."""

from sprites.art.cards.kit import DARK, fish
from sprites.art.caverns import board
from sprites.art.caverns.kit import CAT_HEAD, FISH, MINT, PLUM_ROCK, ROSE_ROCK, SANDSTONE, VELVET, stitches
from sprites.art.caverns.pedlar import mouse_head
from sprites.art.caverns.props import boulder
from sprites.art.caverns.symbols import monster
from sprites.art.emblems.kit import cat_eyes, cracked_plate, gem, lit_candle, rosette, sun, tag, twinkle
from sprites.art.scenery.shapes import LIME, OLD_WOOD, cord, dots, eye, face, footing, glow
from sprites.art.svg import Picture, box, ellipse, fill, line, mirrored, place, puff, shaded, silhouette
from sprites.art.table.kit import BAMBOO, SILVER, blush, centred, dot, flat, tube
from sprites.palette import BLUE, CREAM, GOLD, GREEN, INK, ORANGE, PINK, PURPLE, RED, STONE, TEAL, WHITE, WOOD, Material

_WHISPER = Material(WHITE, "#f6eeff", "#cdb4f4")


def _inked(body: str) -> str:
    return silhouette(body, extra=1.3)


def _sunny_spot() -> str:
    beam = fill("M-16-76H16L54-8H-54Z", GOLD.light, 0.7) + fill("M-7-76H-1L-12-8H-30ZM4-76H9L32-8H16Z", WHITE, 0.6)
    sewn = stitches(ellipse(0, -17, 35, 9), WHITE, 2, 0.8, 4) + fill(ellipse(0, -17, 26, 6), GOLD.light, 0.7)
    tassels = mirrored(shaded("M-45-9l-12 1 6 11Z", GOLD, depth=1, width=2), 0)
    bed = tassels + shaded("M-38-27Q0-36 38-27Q41-16 48-9Q44 4 0 4T-48-9Q-41-16-38-27Z", VELVET, sewn)
    return footing(54) + beam + _inked(bed + sun(0, -77, 32, face(0, 1, 0.8, asleep=True)))


def _perch() -> str:
    def post(x: int, top: int) -> str:
        wound = line("".join(f"M{x - 9} {y}l18-4" for y in range(top + 8, 0, 7)), BAMBOO.shade, 2)
        return shaded(box(x - 8, top, 16, -top - 6), BAMBOO, wound, 3, 2.6)

    def shelf(x: int, y: int, half: int, paint: Material) -> str:
        top = fill(ellipse(x, y - 3, half - 7, 4), paint.light)
        return shaded(box(x - half, y - 9, 2 * half, 17, 8), paint, top, 3)

    pennant = cord("M26-78V-106", WOOD.light, 2) + shaded("M28-107L53-98L28-89Z", RED, depth=2, width=2.4)
    toy = line("M-34-74v14", INK, 2) + shaded(puff(-34, -57, 5.5, 5.5, 7), PINK, depth=2, width=2.2)
    tree = shelf(0, -5, 44, PURPLE) + post(-22, -36) + post(10, -74) + shelf(-26, -35, 24, TEAL)
    return footing(52) + _inked(pennant + toy + tree + shelf(-2, -77, 40, TEAL))


def _stall() -> str:
    awning = "".join(
        shaded(f"M{-35 + 14 * n}-104h14L{-30 + 20 * n}-82q-1 10-10 10t-10-10Z", (RED, CREAM)[n % 2], depth=2, width=2.4)
        for n in range(5)
    )
    back = flat(box(-38, -84, 76, 52), OLD_WOOD.shade) + mirrored(tube("M-40-80V-30", WOOD, 4), 0)
    planks = line("M-22-30V2M0-30V2M22-30V2", WOOD.shade, 2)
    counter = shaded(box(-43, -32, 86, 34, 4), WOOD, planks, 3) + shaded(box(-48, -37, 96, 10, 4), TEAL, depth=2)
    label = tag(20, -13, 0.66, 18, place(flat(FISH, BLUE.base, 2.4), scale=1.1), GOLD)
    return footing(54) + _inked(back + place(mouse_head(4.4), 0, -51, 0.54) + awning + counter + label)


def _fish_barrel() -> str:
    catch = fish(-22, -62, 0.56, 62, ORANGE) + fish(24, -62, 0.56, 122, PINK) + fish(0, -72, 0.68, 92)
    staves = line("M-18-50q-5 26 0 52M0-50V4M18-50q5 26 0 52", WOOD.shade, 2)
    hoops = cord("M-42-36Q0-28 42-36M-42-12Q0-4 42-12", SILVER.base, 4)
    barrel = shaded("M-35-50Q0-40 35-50Q44-24 33 0Q0 8-33 0Q-44-24-35-50Z", WOOD, staves + hoops)
    return flat(ellipse(0, -50, 35, 9), OLD_WOOD.shade) + catch + barrel


def _cache() -> str:
    return footing(52) + _inked(place(_fish_barrel(), -8) + place(mouse_head(5), 35, -9, 0.44, 10))


def _lair() -> str:
    horns = mirrored(shaded("M-38-58Q-56-76-42-102Q-37-82-18-76Z", CREAM, depth=3), 0)
    seams = line("M-44-40l9 3M-10-80l4 9M38-52l-8 5", PLUM_ROCK.shade, 3)
    rock = shaded("M-54 0Q-58-48-34-70Q0-94 34-70Q58-48 54 0Q0 7-54 0Z", PLUM_ROCK, seams, 6)
    mouth = flat("M-35 2V-26Q-35-62 0-62T35-26V2Z", INK) + cat_eyes(0, -29, 1.1, RED.light)
    fangs = mirrored(flat("M-27-50l8 12 4-19Z", CREAM.light, 2), 0) + flat("M-7-61l7 12 7-12Z", CREAM.light, 2)
    hoard = "".join(shaded(ellipse(x, y, 8, 5), GOLD, depth=2, width=2) for x, y in ((-24, 1), (-12, 3), (-17, -4)))
    return footing(58) + _inked(horns + rock + mouth + fangs + hoard + gem(22, -5, 0.44, turn=14))


def _shrine() -> str:
    calm = mirrored(line("M-25 3q8 9 16 0", INK, 4.5), 0) + line("M-8 17q4 5 8-2q4 7 8 2", INK, 3.4)
    body = shaded("M-19-18Q-22-40-10-48H10Q22-40 19-18Z", GOLD, line("M-5-30v12M5-30v12", GOLD.shade, 2.4), 3)
    idol = body + place(shaded(CAT_HEAD, GOLD, depth=4, width=5) + calm, 0, -51, 0.5)
    frame = flat(box(-33, -80, 66, 64), PURPLE.shade) + mirrored(shaded(box(-39, -80, 10, 66), RED, depth=3), 0)
    roof = shaded("M-54-86Q-22-86 0-108Q22-86 54-86Q50-74 38-74H-38Q-50-74-54-86Z", TEAL, dot(0, -87, 5, GOLD.light), 4)
    steps = shaded(box(-42, -20, 84, 12, 4), STONE, depth=3) + shaded(box(-51, -9, 102, 12, 4), STONE, depth=3)
    return footing(56) + _inked(frame + idol + roof + steps + mirrored(lit_candle(-43, -3, 18, 0.6), 0))


def _peephole() -> str:
    joints = line("M-50-26H50M-50-54H50M-24 2V-26M22 2V-26M-32-54V-26M36-54V-26M-6-54V-90", ROSE_ROCK.shade, 2.6)
    wall = shaded(
        "M-46 2V-62Q-46-70-38-70H-26V-84Q-26-90-18-90H24Q32-90 32-82V-64H40Q47-64 47-56V2Z", ROSE_ROCK, joints
    )
    plate = shaded(ellipse(0, -44, 31), GOLD, dots([(-25, -44), (25, -44), (0, -69), (0, -19)], 1.8, GOLD.shade), 3)
    peeping = fill("M-18-44Q0-66 18-44Q0-25-18-44Z", WHITE) + dot(2, -45, 9, TEAL.base) + eye(2, -45, 0.9)
    sight = shaded(ellipse(0, -44, 22), Material(DARK, DARK, INK), peeping, -3, 2.6)
    rubble = place(boulder(PLUM_ROCK), -42, 3, 0.32) + cracked_plate(36, -13, 0.46, 10)
    return footing(56) + _inked(wall + plate + sight + rubble)


def _glint() -> str:
    spade = tube("M0-20V-66", WOOD, 5) + cord("M-9-80H9Q9-66 0-66T-9-80Z", RED.base, 3)
    spade += shaded("M-13-26H13V-8Q10 6 0 10Q-10 6-13-8Z", SILVER, depth=3)
    cross = line("M-11-17L11-3M11-17L-11-3", RED.shade, 6)
    mound = shaded("M-54 0Q-44-26-20-28Q0-24 20-30Q46-24 54 0Q0 10-54 0Z", SANDSTONE, cross)
    pebbles = dots([(-34, -9), (30, -7), (37, -13)], 2.6, SANDSTONE.shade)
    buried = place(spade, 27, -24, 0.98, 12) + gem(-14, -43, 0.8, turn=-14) + mound + pebbles
    return footing(56) + _inked(buried + twinkle(-42, -78, 12) + twinkle(8, -84, 8))


def _worm() -> str:
    tail = shaded(ellipse(-26, -8, 17), GOLD._replace(light=WHITE, base=GOLD.light, shade=GOLD.base), depth=3)
    rings = "".join(shaded(ellipse(x, y, 11), LIME, depth=3) for x, y in ((-8, 3), (6, 3), (16, -6)))
    feelers = line("M14-34l-5-12M28-34l5-12", INK, 2.6) + flat(
        ellipse(9, -47, 3.6) + ellipse(33, -47, 3.6), GOLD.light, 2
    )
    looks = eye(15, -24, 0.62) + eye(29, -24, 0.62) + line("M19-16q3 3 6 0", INK, 2) + blush(10, -17, 0.6)
    return tail + rings + feelers + shaded(ellipse(21, -22, 16, 15), LIME, depth=3) + looks


def _glow_worms() -> str:
    stone = shaded("M-52 0Q-54-26-34-32Q0-42 34-32Q54-26 52 0Q0 8-52 0Z", PLUM_ROCK, depth=6)
    moss = shaded(puff(-6, -33, 34, 7, 10), MINT, depth=3, width=2.4)
    worms = place(_worm(), -10, -48, 1) + place(_worm(), -20, -1, 0.52, flip=True)
    return (
        footing(56) + glow(-30, -56, 34, GOLD.light, 0.95) + _inked(stone + moss + lit_candle(39, -6, 40, 0.95) + worms)
    )


def _promises() -> dict[str, tuple[Material, str]]:
    """The colour of each rumour's bubble, and the prize that it shows, about 80 wide."""
    return {
        "cache": (BLUE, fish(3, -15, 0.68, 8, ORANGE) + fish(-2, 12, 0.78, -6)),
        "lair": (RED, centred(monster(), -10, -5, 0.7, -8) + gem(23, 14, 0.5, turn=12)),
        "shrine": (GREEN, rosette(0, -6, 0.76)),
        "peephole": (PURPLE, cracked_plate(0, -1, 0.76)),
        "glint": (PINK, gem(0, 0, 0.9) + twinkle(29, -23, 11)),
        "glow-worms": (GOLD, dot(0, 0, 33, PURPLE.shade) + lit_candle(8, 31, 27, 1.08) + place(_worm(), -22, 25, 0.56)),
    }


def _bubble(paint: Material, promise: str) -> str:
    cloud = shaded(puff(0, 0, 47, 38, 10, 0.3), _WHISPER, fill(ellipse(0, 3, 40, 33), paint.light, 0.3), 4)
    trail = flat(ellipse(-20, 51, 6.5), WHITE) + flat(ellipse(-32, 60, 3.6), WHITE, 2)
    return glow(0, 6, 64, paint.light, 1) + silhouette(cloud + trail, paint.light, 2.6) + promise


def pictures() -> dict[str, Picture]:
    lasting = {"sunny-spot": _sunny_spot(), "perch": _perch(), "stall": _stall()}
    rumoured = {
        "cache": _cache(),
        "lair": _lair(),
        "shrine": _shrine(),
        "peephole": _peephole(),
        "glint": _glint(),
        "glow-worms": _glow_worms(),
    }
    bubbles = {name: _bubble(*promise) for name, promise in _promises().items()}
    floors = board.pictures()
    tiles = {
        f"{layer}-{name}": floors[f"floors/{layer}-0"].body + place(prop, 60, 77, 0.66)
        for layer in ("surface", "cave")
        for name, prop in lasting.items()
    }
    for name, bubble in bubbles.items():
        tile = "monster-lair" if name == "lair" else name
        tiles[f"rumour-{tile}"] = floors["floors/cave-back"].body + place(bubble, 60, 40, 0.74)
    return (
        {f"places/{name}": Picture(128, 128, place(prop, 64, 114)) for name, prop in (lasting | rumoured).items()}
        | {f"rumours/{name}": Picture(128, 128, place(bubble, 64, 56)) for name, bubble in bubbles.items()}
        | {f"tiles/{name}": Picture(120, 96, body) for name, body in tiles.items()}
    )
