"""Icons and marks for whatever helps a player: hints, warnings, gamepads and the settings."""

from sprites.art.svg import Picture, box, clip, ellipse, fill, line, mirrored, place, shaded, silhouette, sparkle
from sprites.art.table.kit import FLAME, SILVER, SNOW, blush, centred, dot, flat, gloss, gold_star, icons, smile, tube
from sprites.palette import BLUE, CREAM, GOLD, GREEN, INK, LEAF, ORANGE, PINK, PURPLE, RED, SKIN, TEAL, WHITE

_BURST = "M48 5L58 22L77 14L75 35L93 44L77 56L83 77L61 74L50 92L38 75L16 80L20 58L3 46L21 35L17 14L38 21Z"


def _bulb() -> str:
    rays = "".join(place(tube("M0-38V-43", GOLD, 3), 48, 47, turn=turn) for turn in (-84, -46, 46, 84))
    face = dot(38, 36, 3.4) + dot(58, 36, 3.4) + smile(48, 42, 0.75) + blush(32, 44, 0.8) + blush(64, 44, 0.8)
    glass = "M37 71Q37 62 29 54A27 27 0 1 1 67 54Q59 62 59 71Z"
    cap = shaded(box(35, 69, 26, 20, 7), SILVER, line("M35 77H61", SILVER.shade, 3), 3)
    return rays + shaded(glass, GOLD._replace(light="#fffbd0", base="#ffe45c"), face + gloss("M30 27q3-8 11-10")) + cap


def _jigsaw() -> str:
    piece = "M14 30H34A12 12 0 1 1 52 30H72V48A12 12 0 1 1 72 66V88H52A12 12 0 1 0 34 88H14V66A12 12 0 1 0 14 48Z"
    return shaded(piece, TEAL, dot(44, 48, 3.4) + dot(62, 48, 3.4) + smile(53, 54, 0.7))


def _alarm() -> str:
    sign = flat("M41 27H55L52 53H44Z", WHITE, 3, WHITE) + dot(48, 65, 6.5, WHITE)
    return shaded(_BURST, RED, sign)


def _pad() -> str:
    shell = "M28 22H68Q83 22 88 44L92 66Q93 80 81 80Q73 80 65 65H31Q23 80 15 80Q3 80 4 66L8 44Q13 22 28 22Z"
    buttons = [(68, 35, GOLD), (77, 44, RED), (68, 53, GREEN), (59, 44, BLUE)]
    cross = line("M28 35V53M19 44H37", INK, 7)
    return shaded(shell, SNOW, cross + "".join(flat(ellipse(x, y, 5), it.base, 1.6) for x, y, it in buttons))


def _speaker() -> str:
    waves = tube("M64 36Q72 48 64 60", GOLD, 5) + tube("M76 24Q93 48 76 72", GOLD, 5)
    return waves + shaded("M8 38Q8 34 12 34H26L46 16Q51 13 51 19V77Q51 83 46 80L26 62H12Q8 62 8 58Z", ORANGE)


def _notes() -> str:
    heads = shaded(ellipse(25, 75, 15, 12), PINK, depth=3) + shaded(ellipse(70, 66, 15, 12), PINK, depth=3)
    return tube("M36 72V24M81 63V15", PINK, 5) + shaded("M32 19L85 7V27L32 39Z", PINK, depth=3) + heads


def _parrot() -> str:
    crest = "".join(place(shaded(ellipse(0, -14, 7, 14), GOLD, depth=2), 38, 32, turn=turn) for turn in (-56, -24, 8))
    cheek = fill(ellipse(49, 44, 15, 16), WHITE) + dot(51, 43, 7) + dot(48.5, 40, 2.6, WHITE) + blush(40, 62)
    wing = fill(ellipse(16, 88, 26, 20), BLUE.base)
    head = shaded("M12 89Q6 22 44 22Q70 22 68 56Q67 76 60 89Z", RED, cheek + wing)
    beak = shaded("M62 58Q68 74 79 70L70 56Z", ORANGE, depth=2) + shaded(
        "M62 34Q94 32 88 64Q78 54 61 57Z", GOLD, depth=3
    )
    return crest + head + beak


def _globe() -> str:
    lands = "M14 30Q30 14 44 22Q48 34 36 40Q42 52 36 64Q24 60 22 46Z"
    lands += "M56 44Q60 28 78 26Q92 44 84 60Q72 58 68 76Q58 70 56 44Z"
    return shaded(ellipse(48, 48, 41), BLUE, flat(lands, GREEN.base, 2, LEAF.shade) + gloss("M24 22q8-8 18-9"))


def _lens() -> str:
    writing = line("M26 30H54M26 41H54M26 52H44", INK, 5.5)
    glass = shaded(ellipse(40, 40, 29), SNOW._replace(base="#dff4ff"), writing, 3)
    return tube("M63 63L83 83", PURPLE, 11) + glass + tube(ellipse(40, 40, 30), PURPLE, 5)


def _pinwheel() -> str:
    sails = "".join(
        place(shaded("M0 0L0-36Q26-28 18-8Z", paint, depth=2), 48, 41, turn=15 + 90 * n)
        for n, paint in enumerate((RED, GOLD, TEAL, PURPLE))
    )
    return tube("M48 44V89", CREAM, 4) + sails + flat(ellipse(48, 41, 5), WHITE)


def _keyboard() -> str:
    keys = "".join(flat(box(14 + 14.4 * x, 31 + 13 * y, 10, 9, 2), WHITE, 1.6) for x in range(5) for y in range(2))
    return shaded(box(5, 22, 86, 54, 10), BLUE, keys + flat(box(26, 57, 44, 9, 3), WHITE, 1.6), 4)


def _pointing_hand() -> str:
    """Its fingertip is at the bottom, in the middle."""
    glove = "M41 80V56Q37 60 31 54L22 43Q19 36 28 28L34 20H72Q80 30 80 46"
    glove += "Q80 58 72 56Q68 62 62 58Q58 60 55 57V80Q55 89 48 89Q41 89 41 80Z"
    folds = line("M55 57V46M63 58V46M72 55V45", SKIN.shade, 2.4)
    return shaded(glove, SNOW, folds, 3) + shaded(box(30, 6, 46, 17, 6), GOLD, depth=3)


def _threat() -> str:
    """Stripes and a sign, so that it needs no colour."""
    wash, border = box(3, 3, 114, 87, 13), box(6, 6, 108, 81, 12)
    stripes = line("".join(f"M{x} 96l96-96" for x in range(-90, 120, 26)), RED.base, 8, 0.8)
    return fill(wash, "#fff0ee", 0.62) + clip(wash, stripes) + line(border, WHITE, 7) + line(border, FLAME.shade, 4)


def _goal() -> str:
    twinkles = mirrored(sparkle(20, 28, 0.8), 60)
    return silhouette(centred(gold_star(48, 50, 42), 60, 45, 0.8), WHITE, 2.4) + twinkles


def pictures() -> dict[str, Picture]:
    drawings = {
        "hint": _bulb(),
        "danger": _alarm(),
        "pad": _pad(),
        "effects": _speaker(),
        "music": _notes(),
        "voice": _parrot(),
        "language": _globe(),
        "text-size": _lens(),
        "motion": _pinwheel(),
        "keyboard": _keyboard(),
        "puzzle": _jigsaw(),
        "finger": _pointing_hand(),
    }
    return icons(drawings) | {"marks/danger": Picture(120, 96, _threat()), "marks/hint": Picture(120, 96, _goal())}
