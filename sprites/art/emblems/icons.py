"""Icons for the rows of pictures that spell out a rule, and for leaving a run."""

from sprites.art.cards.kit import GLASS
from sprites.art.caverns.cats import cat_head
from sprites.art.caverns.counters import fish
from sprites.art.caverns.kit import FISH, paw_print, stitches
from sprites.art.caverns.props import flame, wax
from sprites.art.caverns.symbols import card_back, monster
from sprites.art.emblems.kit import CRESCENT, arrow, bowl, cracked_plate, die, gem, rosette, tag, twinkle
from sprites.art.scenery.shapes import NAVY, cord, dots
from sprites.art.svg import Picture, box, ellipse, fill, line, mirrored, place, puff, shaded, sparkle, star
from sprites.art.table.kit import SNOW, centred, flat, gloss, gold_star, icons, tube
from sprites.palette import BLUE, CREAM, GOLD, GREEN, INK, ORANGE, PINK, RED, TEAL, WHITE, WOOD, Material


def _card(paint: Material, sign: str) -> str:
    field = shaded(box(-22, -31, 44, 62, 5), paint, depth=3, width=0)
    return shaded(box(-28, -37, 56, 74, 9), CREAM, depth=2) + field + sign


def _trick() -> str:
    bolt = shaded("M-3-26H15L6-7H17L-10 27L-3 4H-15Z", GOLD, depth=2, width=2.6)
    return die(27, 68, 0.95, 5, -14) + place(_card(TEAL, bolt), 58, 44, 0.98, 14)


def _flip() -> str:
    over = arrow("M58 22Q86 24 86 48Q86 62 76 68", 76, 68, 152, ORANGE)
    return die(30, 23, 0.78, 1, -14) + die(33, 65, 1.15, 6, 6) + over


def _carry() -> str:
    spilt = "".join(shaded(ellipse(x, y, 7.5), GOLD, depth=2, width=2.4) for x, y in ((14, 21), (29, 12)))
    dice = die(27, 58, 1, 6, 18, RED._replace(light=RED.base)) + die(
        70, 72, 0.9, 2, 0, GREEN._replace(light=GREEN.base)
    )
    return dice + arrow("M46 12Q68 12 71 34", 71, 34, 88, GOLD, 0.9) + spilt


def _recharge() -> str:
    sand = fill("M-14-10H14L0 2ZM-14 20L0 9L14 20Z", GOLD.base)
    glass = shaded("M-13-19Q-13-6-3 0Q-13 6-13 19H13Q13 6 3 0Q13-6 13-19Z", SNOW, sand, 1, 2.6)
    hourglass = glass + cord("M-15-21H15M-15 21H15", WOOD.light, 3)
    return place(_card(TEAL, hourglass), 39, 44, 1, -8) + arrow("M46 85Q75 88 75 50", 75, 50, -90, GREEN, 1.05)


def _treasure() -> str:
    return gem(48, 54, 1.06) + twinkle(78, 20, 15) + twinkle(17, 76, 11) + twinkle(18, 17, 9)


def _omen() -> str:
    night = place(flat(CRESCENT, GOLD.light, 2), 44, 43, 1.1) + sparkle(65, 30, 0.9) + sparkle(71, 49, 0.5)
    foot = shaded("M28 70H68L78 90H18Z", GOLD, depth=3)
    return foot + shaded(ellipse(48, 42, 36), NAVY._replace(light="#8f80ea"), night + gloss("M20 32q4-12 14-17", 3))


def _rumour() -> str:
    dusk = Material("#e6d4ff", "#c9a8ff", "#9a74e0")
    whisper = shaded(puff(59, 31, 28, 18, 9, 0.3), dusk, dots([(44, 30), (59, 30), (74, 30)], 5, INK), 3)
    trail = flat(ellipse(72, 63, 6), dusk.light) + flat(ellipse(63, 76, 3.6), dusk.light, 2.2)
    return whisper + trail + place(cat_head(weight=4.6), 30, 69, 0.6, -10)


def _win() -> str:
    horn = shaded("M20 38Q6 26 15 7Q21 20 36 23Z", CREAM, depth=3)
    dazed = mirrored(line("M25 43l15 14M40 43l-15 14", INK, 5.5), 48)
    tongue = flat("M44 69h16q3 17-8 17t-8-17Z", "#ffb0c0") + line("M30 70q9-5 18-1t18 0", INK, 4)
    head = mirrored(horn, 48) + shaded(ellipse(48, 55, 39, 34), RED) + dazed + tongue
    tick = "M55 70l11 12 18-27"
    return centred(head, 42, 46, 0.88, -12) + line(tick, INK, 16) + line(tick, GREEN.light, 10)


def _no_fish() -> str:
    ghost = place(flat(FISH, BLUE.light, 1.8) + dots([(-11, -1)], 1.8, INK), 48, 24, 1.7)
    return bowl(48, 66, 1, ORANGE) + ghost + cord("M36 38L62 9", RED.base, 6)


def _price() -> str:
    string = cord("M30 32Q8 32 10 15Q14 4 26 11", CREAM.light, 2.4)
    return tag(45, 47, 1.02, 42, centred(fish(), 0, 0, 0.55, -10), GOLD) + string


def _keep_candle() -> str:
    dome = "M20 80V44Q20 15 48 15T76 44V80Z"
    inside = place(wax(22), 48, 82, 1.05) + flame(48, 54, 1.15) + gloss("M28 62V44q0-11 7-17")
    glass = Material(GLASS.base, "#9fdcf8", "#6cb4e8")
    knob = shaded(ellipse(48, 11, 6.5), GOLD, depth=2, width=2.5)
    return knob + shaded(dome, glass, inside, 4) + shaded(box(12, 78, 72, 13, 6), WOOD, depth=3)


def _wanderer() -> str:
    tracks = "".join(paw_print(x, y, 0.52, WHITE, 70) for x, y in ((15, 62), (21, 83)))
    stride = cord("M52 58L42 74L48 81M66 58L76 78L86 74", RED.base, 7)
    return tracks + stride + centred(monster(), 59, 36, 0.68, 10)


def _pack() -> str:
    cards = place(_card(GOLD, ""), -7, -15, 0.68, -12) + place(_card(TEAL, ""), 9, -15, 0.68, 12)
    foil = "M-29-14l10 5 9-6 10 6 10-6 9 6 10-5V41l-7-3-7 3-8-3-7 3-7-3-8 3-7-3-7 3Z"
    return place(cards + shaded(foil, PINK, depth=4) + gold_star(0, 14, 19), 48, 49, 1, 5)


def _give_up() -> str:
    cloth = shaded("M26 16Q42 6 57 17T88 18L84 58Q68 66 54 56T23 56Z", SNOW, line("M57 24l-2 24", SNOW.shade, 4), 5)
    return cloth + tube("M27 13L19 87", WOOD, 6) + shaded(ellipse(27, 11, 6.5), GOLD, depth=2, width=2.4)


def _restart() -> str:
    play = shaded("M40 35L64 51L40 67Z", SNOW, depth=2)
    return arrow("M16 60A34 34 0 1 0 27 25", 27, 25, 138, ORANGE, 1.25) + play


def _pile() -> str:
    under = "".join(shaded(box(x, y, 56, 68, 9), CREAM, depth=3, width=2.6) for x, y in ((28, 22), (21, 15)))
    back = stitches(box(19, 14, 42, 54, 5), WHITE, 2, 0.8, 4) + fill(star(40, 42, 16), GOLD.light)
    return under + shaded(box(12, 7, 56, 68, 9), BLUE, back, 3)


def pictures() -> dict[str, Picture]:
    return {"backs/treasure": card_back(PINK, _treasure())} | icons(
        {
            "trick": _trick(),
            "flip": _flip(),
            "carry": _carry(),
            "recharge": _recharge(),
            "crack": cracked_plate(48, 46, 0.9),
            "treasure": _treasure(),
            "knack": rosette(48, 40, 1),
            "omen": _omen(),
            "rumour": _rumour(),
            "win": _win(),
            "no-fish": _no_fish(),
            "price": _price(),
            "keep-candle": _keep_candle(),
            "wanderer": _wanderer(),
            "pack": _pack(),
            "give-up": _give_up(),
            "restart": _restart(),
            "pile": _pile(),
        }
    )
