"""A sticker for each feat in stickers.toml: a little scene, played by the games' own figures and things."""

from functools import cache

from sprites.art.album import badges as on
from sprites.art.album.badges import sticker
from sprites.art.cats import barbarian, mage, ranger, rogue
from sprites.art.cats.rig import draw_cat, draw_nap
from sprites.art.figures.cast import CAST
from sprites.art.figures.hero_rig import draw_hero
from sprites.art.figures.pet_gear import Size
from sprites.art.figures.pose import Pose
from sprites.art.spells.kit import CRESCENT, MOON, indexed, pit
from sprites.art.svg import Picture, box, clip, ellipse, fill, line, place, polygon, shaded, silhouette, sparkle, star
from sprites.art.table.kit import blush, dot, eye, flat, gloss, gold_star, smile, tube
from sprites.bake import sources
from sprites.palette import BLUE, CREAM, GOLD, GREEN, INK, ORANGE, PINK, PURPLE, RED, TEAL, WHITE, WOOD, Material

_SKY = Material("#d6f6ff", "#8fdcff", "#5cb8f0")
_NIGHT = Material("#6a62d0", "#463c9e", "#322a78")
_CATS = {"ranger": ranger.dress, "rogue": rogue.dress, "barbarian": barbarian.dress, "mage": mage.dress}
_LENDERS = (
    "table.actions", "table.effects", "table.faces", "table.menu", "table.scores", "table.symbols", "table.things",
    "caverns.actions", "caverns.cats", "caverns.counters", "caverns.props", "caverns.symbols", "cards.monsters",
    "cards.treats", "cards.weapons", "scenery.creatures", "scenery.landmarks", "scenery.plants", "cats.bosses",
    "cats.companions", "scenery.rocks", "caverns.solo", "table.aids", "emblems.icons", "emblems.places",
    "emblems.plates", "raiders.cast", "spells.effects", "spells.rule_icons",
)  # fmt: skip


@cache
def _drawings() -> dict[str, Picture]:
    return sources(_LENDERS)


def _thing(name: str, x: float, y: float, height: float, turn: float = 0, flip: bool = False) -> str:
    """Another picture, with its middle at (x, y)."""
    it = _drawings()[name if "/" in name else f"icons/{name}"]
    return place(place(it.body, -it.width / 2, -it.height / 2), x, y, height / it.height, turn, flip)


def _stand(sprite: str, x: float, y: float, scale: float, flip: bool = False) -> str:
    """A board sprite, with its feet at (x, y)."""
    return place(place(sprite, -80, -196), x, y, scale, flip=flip)


def _hero(name: str, pose: Pose, x: float = 0, y: float = 74, scale: float = 0.84) -> str:
    return _stand(draw_hero(CAST[name].costume, pose), x, y, scale)


def _pet(name: str, size: Size, x: float, y: float, scale: float) -> str:
    return _stand(CAST[name].pet(size, Pose.CHEER), x, y, scale)


def _cat(name: str, pose: Pose, x: float = 0, y: float = 74, scale: float = 0.84, flip: bool = False) -> str:
    return _stand(draw_cat(_CATS[name](), pose), x, y, scale, flip)


def _head(name: str, x: float, y: float, scale: float, turn: float = 0) -> str:
    return place(silhouette(_CATS[name]().head(Pose.CHEER)), x, y, scale, turn)


def _glints(*spots: tuple[float, float]) -> str:
    return "".join(sparkle(x, y, 1.1) for x, y in spots)


def _piggy() -> str:
    legs = "".join(shaded(box(x, 30, 20, 28, 7), PINK, depth=2) for x in (-38, 14))
    ear = shaded("M10-28Q16-54 38-48Q44-34 34-18Z", PINK, depth=2)
    body = shaded(ellipse(-4, 8, 56, 44), PINK, gloss("M-46 0q4-16 18-22") + line("M-24-26h26", INK, 5))
    snout = shaded(ellipse(50, 12, 13, 15), PINK, dot(47, 12, 2.4) + dot(55, 12, 2.4), 2)
    face = eye(27, -2, 0.7) + blush(22, 16, 1.3) + line("M24 27q7 7 14 3", INK, 2.6)
    return silhouette(tube("M-58 4q-16-2-12-12q6-5 7 4", PINK, 3) + legs + ear + body + snout) + face


def _trophy() -> str:
    handles = tube("M-34-38Q-66-44-58-16Q-52 2-26 4M34-38Q66-44 58-16Q52 2 26 4", GOLD, 7)
    stem = shaded("M-9 14H9Q8 38 24 46H-24Q-8 38-9 14Z", GOLD, depth=3)
    cup = shaded("M-42-56H42Q44 22 0 24Q-44 22-42-56Z", GOLD, gloss("M-31-44q0 20 5 32", 5), 7)
    face = eye(-14, -24, 0.7) + eye(14, -24, 0.7) + smile(0, -10) + blush(-25, -10) + blush(25, -10)
    return silhouette(handles + stem + cup + shaded(box(-36, 44, 72, 22, 6), WOOD, gold_star(0, 55, 8), 3)) + face


def _twelve() -> str:
    outer, inner = (star(0, 0, radius, 0.81) for radius in (62, 40))
    edges = "".join(place(line("M0-40V-60", PURPLE.shade, 3), turn=72 * n) for n in range(5))
    digits = "M-21-8L-13-15V17M-1-8Q2-18 13-14Q22-6 0 17H19"
    die = shaded(star(0, 0, 64, 0.97), PURPLE, fill(outer, WHITE, 0.08) + edges, 7)
    return (
        silhouette(die) + flat(inner, PURPLE.light, 3, PURPLE.shade) + line(digits, INK, 12) + line(digits, WHITE, 6.5)
    )


def _chart() -> str:
    sheet = "M-68-48L-24-58L22-46L68-56V50L22 60L-24 48L-68 58Z"
    land = fill(ellipse(-34, 18, 26, 20) + ellipse(30, -14, 30, 22), GREEN.light)
    stops = ((-48, 28), (-30, 8), (-12, 28), (6, 14), (2, -12), (20, -28))
    route = line("M" + "L".join(f"{x} {y}" for x, y in stops) + "L44-12", WOOD.shade, 2.5)
    marks = "".join(flat(ellipse(x, y, 5), RED.base, 2) for x, y in stops)
    return silhouette(shaded(sheet, CREAM, land + line("M-24-58V48M22-46V60", CREAM.shade) + route + marks, 3))


def _calendar() -> str:
    head = flat(box(-60, -60, 120, 34), RED.base, 3)
    rings = tube("M-26-64V-44M26-64V-44", GOLD, 6)
    return silhouette(shaded(box(-52, -54, 104, 112, 14), CREAM, head, 4) + rings)


def _jigsaw() -> str:
    piece = (
        "M-42-38H-10Q-22-66 0-66Q22-66 10-38H42V-8Q70-20 70 2Q70 24 42 12V46H10Q20 22 0 22Q-20 22-10 46H-42V12"
        "Q-22 20-22 2Q-22-16-42-8Z"
    )
    face = eye(-4, -14, 0.65) + eye(24, -14, 0.65) + smile(11, -2, 0.9) + blush(34, 0, 0.9)
    return silhouette(shaded(piece, GREEN, gloss("M-34-20v-10h12"))) + face


def _island() -> dict[str, Picture]:
    sand = shaded(ellipse(20, 50, 52, 17), Material("#fff3c4", "#ffe08f", "#e8b868"), depth=3)
    coins = _thing("kama", -12, -52, 46, -12) + _thing("kama", -54, 52, 36) + _thing("kama", 56, 54, 32, 20)
    streaks = line("M-66-14h26M-70 8h22M-62 30h26", WHITE, 6)
    rainbow = "".join(line(ellipse(0, 46, 88 - 11 * n), it.light, 12) for n, it in enumerate((RED, GOLD, GREEN)))
    friends = "".join(_pet("mage", size, x, 76, 0.62) for size, x in zip(Size, (-48, 48, 0), strict=True))
    return {
        "ahoy": sticker(
            on.ROUND, _SKY, on.WAVES, sand + _thing("props/palm", 24, -14, 140) + _thing("props/crab", -34, 44, 62)
        ),
        "champion": sticker(on.ROSETTE, RED, on.RAYS, _trophy() + _glints((-52, 26), (54, 22))),
        "gotcha": sticker(
            on.FLOWER, GOLD, on.SPOTS, _pet("warrior", Size.MIDDLE, 22, 70, 1) + _thing("net", -42, -22, 92, -14)
        ),
        "slippery": sticker(on.CLOUD, BLUE, streaks, _thing("dodge", 10, -2, 136, -14)),
        "glue": sticker(on.HEXAGON, TEAL, on.SPOTS, _thing("effects/glue", 0, 52, 62) + _thing("lock", 0, -10, 126, 8)),
        "piggy-bank": sticker(on.ROUND, GREEN, on.RAYS, place(_piggy(), 0, 8) + coins),
        "rescuer": sticker(on.ARCH, _SKY, rainbow + on.HILL, _thing("cage", 0, -46, 72, -12) + friends),
        "fireball": sticker(
            on.BURST, _NIGHT, on.STARS, _hero("mage", Pose.ATTACK, -20) + _thing("fireball", 46, 10, 76, flip=True)
        ),
        "shield": sticker(
            on.SHIELD, ORANGE, on.RAYS, _hero("panda", Pose.CHEER, -8) + _thing("armour", 40, 36, 78, 10)
        ),
        "big-friend": sticker(on.HEART, PINK, on.SPOTS, _pet("panda", [*Size][-1], 0, 66, 1.05)),
        "last-standing": sticker(
            on.DIAMOND, RED, on.RAYS, _thing("volcano", 26, -14, 122) + _hero("warrior", Pose.CHEER, -26, 76, 0.7)
        ),
        "grand-tour": sticker(on.ROSETTE, BLUE, on.WAVES, place(_chart(), turn=-7) + _thing("flag", 56, -42, 62, 6)),
    }


def _caverns() -> dict[str, Picture]:
    halo = dot(34, 6, 46, GOLD.light, 0.35) + dot(34, 6, 30, GOLD.light, 0.4)
    shoal = "".join(
        _thing("fish", x, y, 54, turn) for x, y, turn in ((-44, 48, 14), (44, 48, -20), (0, 56, 0), (52, -36, -40))
    )
    pals = _thing("companions/owlet", -34, 4, 112, -8) + _thing("companions/hedgehog", 34, 18, 108, 8)
    swap = _thing("trade", 0, -34, 86) + _head("rogue", -42, 38, 0.62, -10) + _head("barbarian", 42, 38, 0.62, 10)
    moon = flat("M34-70A30 30 0 1 0 68-30A26 26 0 0 1 34-70Z", GOLD.light, 3)
    crystals = _thing("props/crystals-pink", -48, 40, 92, -12) + _thing("props/crystals-blue", 50, 40, 92, 12)
    helpers = _cat("ranger", Pose.CHEER, -36, 62, 0.66) + _cat("rogue", Pose.CHEER, 36, 62, 0.66, flip=True)
    return {
        "lantern": sticker(on.ARCH, _NIGHT, halo, _cat("ranger", Pose.WALK, -18) + _thing("candle", 50, 22, 84)),
        "boss-beater": sticker(
            on.BURST, GOLD, on.RAYS, _cat("barbarian", Pose.CHEER, 6, 76, 0.76) + _thing("boss", -52, 48, 64, -28)
        ),
        "good-friend": sticker(on.HEART, RED, on.SPOTS, helpers + _thing("heart", 0, -60, 42)),
        "bare-paws": sticker(on.ROUND, TEAL, on.RAYS, _thing("effects/pow", 0, -22, 126) + _thing("paws", 0, 18, 128)),
        "top-roll": sticker(on.STAR, GOLD, on.RAYS, place(_twelve(), 0, 8, 0.88, -8) + _glints((-44, -40), (52, 44))),
        "fish-hoard": sticker(on.ROUND, _SKY, on.WAVES, _cat("rogue", Pose.CHEER, -6, 60, 0.8) + shoal),
        "two-pals": sticker(on.FLOWER, GREEN, on.SPOTS, pals + _thing("heart", 18, -54, 40, 12)),
        "top-cat": sticker(on.SHIELD, BLUE, on.STARS, _cat("mage", Pose.CHEER, -8) + _thing("level", 52, 46, 60, 8)),
        "fair-swap": sticker(on.TICKET, ORANGE, on.SPOTS, swap),
        "cat-nap": sticker(on.CLOUD, _NIGHT, on.STARS, moon + _stand(draw_nap(barbarian.dress()), 6, 66, 1.02)),
        "fluffed-up": sticker(on.BURST, PINK, on.RAYS, _cat("ranger", Pose.DIZZY, 0, 66, 0.88)),
        "deep-down": sticker(on.HEXAGON, _NIGHT, on.STARS, _thing("advanced-mode", 0, -12, 122) + crystals),
    }


def _deeper() -> dict[str, Picture]:
    streaks = line("M-72 22h24M-70 42h18", WHITE, 6)
    chase = _thing("rumours/glint", 34, -34, 96, 8) + _cat("rogue", Pose.WALK, -20, 76, 0.76)
    shards = _thing("fight/plate-dx-2", -42, 8, 84, -18) + _thing("fight/plate-mg-2", 44, 8, 84, 18)
    smash = _thing("effects/pow", 0, -40, 84) + shards + _thing("fight/plate-st-2", 0, 24, 108)
    medals = "".join(_thing("knack", x, y, 54, x / 3) for x, y in ((-56, -4), (56, -4), (-34, 54), (34, 54)))
    return {
        "rumour-chaser": sticker(on.CLOUD, TEAL, on.SPOTS + streaks, chase),
        "nutcracker": sticker(on.BURST, ORANGE, on.RAYS, smash + _glints((-56, -48), (58, -46))),
        "clever-paws": sticker(on.ROSETTE, GOLD, on.RAYS, _cat("ranger", Pose.CHEER, 0, 62, 0.8) + medals),
    }


def _others() -> dict[str, Picture]:
    corners = ((-36, -24), (36, -24), (-36, 46), (36, 46))
    cats = "".join(_head(cat, x, y, 0.62, x / 5) for cat, (x, y) in zip(_CATS, corners, strict=True))
    bosses = "".join(
        _thing(f"faces/boss-{boss}", x, y - 6, 74)
        for boss, (x, y) in zip(("vacuum", "bath", "cucumber", "pelican"), corners, strict=True)
    )
    lens = tube("M36 36L68 68", WOOD, 13) + flat(ellipse(-6, -6, 56), "#eafaff", 3)
    spotted = lens + _thing("monsters/dust-bunny", -6, -8, 104) + tube(ellipse(-6, -6, 56), GOLD, 8)
    hoard = _thing("loot/golden-spoon", -40, -26, 86, -24) + _thing("loot/crystal-fishbowl", 40, -26, 76, 16)
    hoard += _thing("loot/jingle-bell", 0, -42, 66) + _thing("chest", 0, 28, 112)
    dusk = fill(polygon([(14, -90), (100, -90), (100, 90), (-14, 90)]), _NIGHT.base)
    pair = _hero("hunter", Pose.CHEER, -36, 66, 0.7) + _cat("mage", Pose.CHEER, 36, 66, 0.7, flip=True)
    return {
        "school": sticker(on.ROSETTE, GREEN, on.SPOTS, _thing("school", 0, -6, 134) + _thing("book", 50, 48, 58, 14)),
        "close-shave": sticker(
            on.DIAMOND, PURPLE, on.RAYS, _thing("loot/ninth-life", 0, -4, 148) + _thing("plaster", 30, 40, 56)
        ),
        "robot-beater": sticker(
            on.HEXAGON, BLUE, on.RAYS, _thing("bot-hard", -6, 12, 118, -14) + _thing("ko", -14, -54, 66, -10)
        ),
        "both-worlds": sticker(on.ROUND, _SKY, on.WAVES + dusk + on.STARS, pair),
        "four-cats": sticker(on.FLOWER, TEAL, on.RAYS, cats),
        "all-bosses": sticker(on.BURST, RED, on.RAYS, bosses + _thing("crown", 0, 2, 60)),
        "monster-spotter": sticker(on.TICKET, PURPLE, on.SPOTS, spotted),
        "treasure-hunter": sticker(on.SHIELD, GOLD, on.RAYS, hoard),
        "top-rung": sticker(on.STAR, PURPLE, on.RAYS, _thing("ladder", -22, 14, 116) + _thing("cup", 30, -14, 92, 8)),
        "voyage": sticker(on.ROSETTE, ORANGE, on.RAYS + on.WAVES, _thing("props/boat", 0, -6, 164)),
        "daily": sticker(on.BURST, GOLD, on.RAYS, place(_calendar() + _thing("cavern", 0, 16, 74), turn=-6)),
        "puzzle": sticker(on.ROUND, PINK, on.SPOTS, place(_jigsaw(), -8, 12, 1, -10) + _thing("hint", 52, -48, 62, 16)),
    }


def _raider(name: str, pose: Pose, x: float, y: float, scale: float, flip: bool = False) -> str:
    return _stand(_drawings()[f"raiders/{name}-{pose}"].body, x, y, scale, flip)


def _masters() -> dict[str, Picture]:
    moon = place(shaded(CRESCENT, MOON, depth=3, width=2), -6, 4, 1.72, 8)
    stars = _thing("moon-star", -44, 52, 48, -14) + _thing("moon-star", 60, -42, 42, 14)
    friends = _hero("panda", Pose.CHEER, -36, 76, 0.68) + _hero("hunter", Pose.CHEER, 34, 76, 0.68)
    fallen = clip(box(-60, -100, 120, 112), _raider("monkey", Pose.DIZZY, -2, 30, 0.52))
    guard = _hero("warrior", Pose.ATTACK, 14, 74, 0.8) + _pet("panda", Size.MIDDLE, -41, 72, 0.62)
    pets = "".join(_pet(name, Size.MIDDLE, x, 70, 0.64) for name, x in (("warrior", -46), ("mage", 46), ("hunter", 0)))
    hearts = "".join(_thing("pet-heart", x, y, 48, x / 3) for x, y in ((-46, -36), (46, -36), (0, -44)))
    blunder = _raider("iguana", Pose.DIZZY, 42, 66, 0.66, flip=True) + _raider("boar", Pose.ATTACK, -36, 66, 0.66)
    return {
        "moon-master": sticker(on.ROSETTE, _NIGHT, on.STARS, moon + _hero("mage", Pose.CHEER, 18, 54, 0.66) + stars),
        "team-spirit": sticker(on.FLOWER, PURPLE, on.RAYS, friends + _thing("moon-star", 0, -58, 52)),
        "pitfall": sticker(on.ROUND, _SKY, on.HILL, place(pit(fallen), 0, 38, 1.7)),
        "guardian": sticker(on.SHIELD, TEAL, on.RAYS, guard),
        "not-a-scratch": sticker(on.HEART, GOLD, on.RAYS, hearts + pets),
        "own-goal": sticker(on.BURST, RED, on.RAYS, _thing("effects/pow", 4, -32, 96) + blunder),
    }


def pictures() -> dict[str, Picture]:
    album = _island() | indexed(_masters()) | _caverns() | _deeper() | _others()
    return {f"stickers/{name}": picture for name, picture in album.items()}
