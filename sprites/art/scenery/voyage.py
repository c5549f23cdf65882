"""The voyage's map: an islet for each adventure, the ship, and Moon Island cut open to show its caverns."""

from sprites.art.scenery import creatures, festival, landmarks, plants, rocks, sky, totems, village
from sprites.art.scenery.shapes import blob, cord, dots, flower, glow, scallops, scatter, shard, stand, starfish
from sprites.art.svg import (
    Picture,
    box,
    clip,
    ellipse,
    fill,
    gradient,
    line,
    place,
    polygon,
    shaded,
    silhouette,
    sparkle,
    star,
)
from sprites.palette import BLUE, CREAM, GOLD, GREEN, INK, LEAF, PINK, RED, TEAL, WHITE, WOOD, Material

_SAND = Material("#fff3cf", "#ffe0a0", "#e0b570")
_CORAL_SAND = Material("#ffe2c4", "#ffcd94", "#dc9468")
_ASH = Material("#d5c8fa", "#a48fdc", "#7a64bd")
_ROCK = Material("#8f78cf", "#6a55ad", "#4a3a86")
_LAWN = Material("#c3ef7c", "#8fd455", "#5fae45")
_DUSK = Material("#7fbdd0", "#5291b0", "#396e94")
_HOLLOW = "#2a1f52"


def _land(seed: int, beach: Material, top: Material, x: float = 150, y: float = 186, reach: float = 122) -> str:
    """Shallows, surf, a beach and a meadow, seen from a mast-top."""
    depth = reach * 0.36
    body = fill(blob(x, y + 6, reach + 24, depth + 16, 0.03, seed, steps=18), "#b5fbf0", 0.5)
    shore = blob(x, y, reach, depth, 0.05, seed + 1, steps=16)
    body += line(shore, WHITE, 14, 0.9) + shaded(shore, beach, depth=8)
    return body + shaded(blob(x - 2, y - 12, reach * 0.76, depth * 0.62, 0.06, seed + 2, steps=14), top, width=2.4)


def _islets() -> dict[str, tuple[str, str]]:
    """Two of each scenery, so that neighbours differ."""
    crystals = rocks.pictures()
    beach, jungle = _land(1, _SAND, _LAWN), _land(5, _SAND, LEAF)
    cove, volcano = _land(9, _CORAL_SAND, _SAND), _land(13, _ASH, _ROCK)
    moon, lagoon = _land(17, _SAND, _DUSK), _land(21, _SAND, _LAWN)
    blooms = "".join(flower(x, y, 0.6, WHITE) for x, y in ((120, 190), (136, 195), (208, 184)))
    return {
        "beach": (
            beach + stand(plants.palm(), 96, 186, 0.62) + stand(landmarks.hut(), 180, 192, 0.7) + blooms
            + starfish(84, 208, 10, RED, 0.7),
            beach + stand(plants.palm(), 208, 182, 0.6, flip=True) + stand(totems.beach(), 146, 196, 0.62)
            + stand(landmarks.parasol(), 80, 198, 0.7) + stand(creatures.crab(), 196, 222, 0.5),
        ),
        "jungle": (
            jungle + stand(plants.jungle_tree(), 84, 182, 0.6) + stand(landmarks.temple(), 166, 196, 0.8)
            + stand(plants.fern(), 88, 206, 0.6),
            jungle + stand(plants.jungle_tree(), 196, 184, 0.66) + stand(totems.jungle(), 122, 198, 0.62)
            + stand(plants.big_leaves(), 66, 198, 0.55) + stand(creatures.parrot(), 232, 208, 0.6),
        ),
        "cove": (
            cove + stand(landmarks.lighthouse(), 196, 192, 0.64) + stand(landmarks.wreck(), 106, 204, 0.6),
            cove + stand(plants.palm(), 92, 184, 0.56) + stand(totems.cove(), 156, 196, 0.62)
            + stand(landmarks.barrels(), 220, 200, 0.6) + stand(landmarks.anchor(), 78, 212, 0.5),
        ),
        "volcano": (
            volcano + stand(rocks.volcano(), 150, 202, 0.86) + stand(crystals["props/crystals-blue"], 234, 210, 0.5),
            volcano + stand(rocks.lava_pot(), 208, 190, 0.8) + stand(totems.volcano(), 136, 198, 0.64)
            + stand(crystals["props/crystals-pink"], 70, 202, 0.6),
        ),
        "moon": (
            moon + stand(festival.firework(), 226, 100, 0.5) + stand(festival.tent(), 146, 194, 0.86)
            + stand(festival.drums(), 222, 218, 0.56),
            moon + stand(festival.lantern_pole(), 214, 190, 0.7) + stand(totems.moon(), 144, 198, 0.64)
            + stand(festival.gong(), 74, 202, 0.6),
        ),
        "village": (
            lagoon + stand(village.lookout(), 154, 180, 0.8) + stand(village.pink_hut(), 98, 200, 0.86)
            + stand(village.blue_hut(), 204, 202, 0.78) + stand(village.pet_bowl(), 152, 222, 0.5),
            lagoon + stand(plants.palm(), 204, 182, 0.56, flip=True) + stand(totems.village(), 140, 198, 0.62)
            + stand(village.blue_hut(), 74, 202, 0.62) + stand(village.washing(), 216, 210, 0.6),
        ),
    }  # fmt: skip


def _moon_island() -> Picture:
    """The mouth is at (150, 350), and the floor of the lair at (330, 690)."""
    keel = "M28 372Q6 470 44 560Q30 660 110 716Q200 770 330 756Q470 760 520 680Q566 600 540 510Q566 430 536 366Z"
    strata = line(
        "M10 450Q150 490 290 456T570 462M10 590Q120 560 240 600T570 580M40 700Q260 740 560 690", _ROCK.shade, 9, 0.5
    )
    pebbles = dots(scatter(4, 46, 30, 410, 540, 750), 6, _ROCK.light, 0.6, squash=0.6)
    body = shaded(keel, _ROCK, strata + pebbles, depth=12, width=4)
    tunnel, lair = (
        "M150 400V440Q150 478 110 500Q70 540 100 600Q120 660 200 664",
        blob(336, 596, 176, 122, 0.04, 3, 2.8, 18),
    )
    body += line(tunnel, INK, 70) + line(lair, INK, 8) + line(tunnel, _HOLLOW, 62)
    spikes = "".join(polygon(((x - 15, 470), (x + 15, 470), (x, 512 + x % 5 * 5))) for x in (232, 268, 404, 441))
    inside = gradient(box(140, 460, 400, 270), _HOLLOW, "#59379a") + glow(336, 610, 150, "#ff9be0", 0.55)
    inside += shaded(spikes, _ROCK, depth=2, width=2) + shaded(ellipse(336, 722, 190, 44), _ASH, depth=4, width=2.4)
    body += clip(lair, inside) + line("M140 650Q165 664 196 664", _HOLLOW, 54)
    for x, y, height, turn, material in (
        (470, 690, 62, 14, TEAL), (492, 680, 40, 34, TEAL), (216, 708, 36, -18, PINK), (62, 470, 34, -30, BLUE),
        (508, 470, 36, 24, PINK), (100, 700, 34, -34, GOLD),
    ):  # fmt: skip
        body += glow(x, y - height / 2, height, material.light, 0.5) + place(shard(height, material), x, y, turn=turn)
    shore = blob(282, 356, 262, 62, 0.03, 7, steps=22)
    body += line(shore, WHITE, 14, 0.9) + shaded(shore, _SAND, depth=9)
    body += shaded(blob(310, 340, 206, 40, 0.05, 8, steps=18), _LAWN, width=2.4) + place(rocks.cone(2), 330, 336, 1.62)
    body += stand(plants.palm(), 490, 362, 0.66, flip=True) + stand(plants.palm(), 70, 340, 0.5)
    # The way in is a cat's head.
    head = "M76 362Q64 300 88 270L84 214L128 244Q150 238 172 244L216 214L212 270Q236 300 224 362Q150 376 76 362Z"
    ears = fill("M96 236L116 250L98 264ZM204 236L184 250L202 264Z", PINK.base)
    body += shaded(head, _ASH, ears, depth=8)
    body += shaded("M112 366Q108 304 150 304Q192 304 188 366Q150 372 112 366Z", Material(_HOLLOW, _HOLLOW, INK))
    body += "".join(shaded(ellipse(x, 279, 12, 10), GOLD, fill(ellipse(x, 279, 3, 8), INK), 2, 2.4) for x in (122, 178))
    body += fill("M143 289h14l-7 9Z", PINK.shade) + fill("M126 312l6 16 7-21ZM174 312l-6 16-7-21Z", WHITE)
    body += line("M100 304l-34-6M100 316l-32 6M200 304l34-6M200 316l32 6", INK, 2.6) + glow(
        150, 352, 30, "#ffd76a", 0.7
    )
    body += (
        stand(plants.fern(), 250, 378, 0.6) + starfish(400, 396, 8, RED, 0.8) + stand(plants.mushrooms(), 430, 378, 0.5)
    )
    return Picture(570, 780, body)


def sails() -> Picture:
    """The party stands between these and the hull."""
    body = line("M150 26L22 196M150 26L286 190", INK, 2) + shaded(box(145, 18, 10, 200, 4), WOOD, depth=2)
    body += shaded("M152 4q22-4 46 10q-24 2-46 14Z", RED, depth=2, width=2.4)
    stripes = line("M96 30Q112 90 96 150M210 30Q232 90 210 150", RED.base, 22)
    paw = ellipse(160, 98, 17, 13) + "".join(
        ellipse(x, y, 6, 8) for x, y in ((139, 82), (152, 71), (168, 71), (181, 82))
    )
    body += shaded("M80 40H222Q250 88 228 138Q156 124 78 138Q100 88 80 40Z", CREAM, stripes + fill(paw, "#9160ea"))
    return Picture(300, 270, silhouette(body + cord("M74 40H228", WOOD.base, 6)))


def hull() -> Picture:
    strakes = line("M8 208Q150 228 296 200", TEAL.base, 16) + line("M20 240Q150 254 280 234", WOOD.shade, 2.5)
    body = shaded("M10 186Q30 204 70 206H230Q268 202 292 176Q290 240 240 256H62Q16 244 10 186Z", WOOD, strakes, depth=8)
    body += "".join(
        shaded(ellipse(x, 234, 8), GOLD, fill(ellipse(x, 234, 4), BLUE.light), 1, 2.2) for x in (96, 150, 204)
    )
    return Picture(300, 270, silhouette(body) + line(scallops(42, 254, 8, 27, 10), WHITE, 7))


def _compass() -> Picture:
    body = shaded(ellipse(80, 80, 54), CREAM, line(ellipse(80, 80, 44), WOOD.base, 2), depth=4)
    body += place(shaded(star(0, 0, 48, 0.3, 4), TEAL, depth=2, width=2.2), 80, 80, turn=45)
    body += shaded(star(80, 80, 74, 0.22, 4), GOLD, fill("M60 0h40L92 68 80 80 68 68Z", RED.base), depth=3)
    return Picture(160, 160, body + shaded(ellipse(80, 80, 8), CREAM, depth=2, width=2.2))


def _flag() -> Picture:
    body = cord("M10 104V10", WOOD.base, 5) + shaded("M12 10Q50 2 92 12L80 42L92 72Q50 62 12 72Z", GREEN, depth=3)
    return Picture(100, 112, body + shaded(ellipse(10, 9, 6), GOLD, depth=1, width=2))


def _postcard() -> Picture:
    body = gradient(box(-2, -2, 364, 150), "#6a55cc", "#ffc9a0")
    body += "".join(sparkle(x, y, 0.3 + x % 3 * 0.1) for x, y in scatter(3, 12, 6, 6, 354, 70))
    body += gradient(box(-2, 128, 364, 114), "#4fd6e6", "#1683cf")
    body += stand(Picture(300, 250, _islets()["beach"][0]), 44, 156, 0.4)
    body += clip(box(0, 0, 360, 163), place(stand(sky.full_moon(), 440, 230, 0.95) + _moon_island().body, 168, 8, 0.38))
    body += line(
        "".join(scallops(x, y, 2, 9, 4) for x, y in ((14, 190), (290, 200), (250, 224), (30, 226))), WHITE, 2, 0.6
    )
    body += dots(((200 + 9 * n, 204 - n * n * 1.5) for n in range(1, 6)), 3.2, WHITE)
    return Picture(360, 240, body + place(sails().body + hull().body, 44, 70, 0.58, turn=-3))


def pictures() -> dict[str, Picture]:
    found: dict[str, Picture] = {
        f"{name}-{n}": Picture(300, 250, body) for name, both in _islets().items() for n, body in enumerate(both)
    }
    found |= {"moon-island": _moon_island(), "sails": sails(), "hull": hull(), "compass": _compass(), "flag": _flag()}
    ship = Picture(96, 96, place(sails().body + hull().body, 0, 4, 0.32))
    return {f"voyage/{name}": it for name, it in found.items()} | {"postcards/voyage": _postcard(), "icons/ship": ship}
