"""The vacuum cleaner: a baron with a monocle, a brush moustache and a hose for a trunk."""

from sprites.art.cats.boss_kit import (
    VELVET,
    Mood,
    arm,
    big_mouth,
    cloud,
    comic_marks,
    cord,
    fish,
    glove,
    haughty_brows,
    haughty_eyes,
    medal,
    outlined,
    solid,
    stud,
)
from sprites.art.cats.shapes import Curve, rings, tube
from sprites.art.figures.materials import STEEL
from sprites.art.figures.strokes import gleam, gold_star
from sprites.art.svg import blurred, box, clip, ellipse, fill, gradient, line, mirrored, place, rotate, shaded, sparkle
from sprites.palette import BLUE, CREAM, GOLD, GREEN, INK, PINK, PURPLE, RED, STONE, TEAL, WHITE, WOOD, Material

FACE = (292, 218)

_PIVOT = (300, 470)
_LEANS = {Mood.ATTACK: -4, Mood.HURT: 9, Mood.GLOAT: 5, Mood.BEATEN: 44}
# Each trunk's curve, and the turn of its nozzle.
_TRUNKS: dict[Mood, tuple[Curve, float]] = {
    Mood.IDLE: (((282, 250), (170, 240), (120, 410), (88, 292)), -15),
    Mood.ATTACK: (((282, 250), (220, 236), (216, 290), (168, 280)), -80),
    Mood.HURT: (((282, 250), (130, 230), (220, 380), (104, 380)), -92),
    Mood.GLOAT: (((282, 250), (170, 270), (80, 330), (76, 200)), -2),
    Mood.BEATEN: (((282, 250), (190, 250), (150, 330), (168, 440)), 172),
}


def _yarn(x: float, y: float, scale: float, material: Material) -> str:
    strands = line("M-18-10Q0-8 12 16M-10-18Q8-12 19 8M-20 2Q-8 2 2 20M4-12l8-6M12-4l8-5", material.shade, 2.6)
    return place(shaded(ellipse(0, 0, 20), material, strands, 3, 3.5), x, y, scale)


def _toy_mouse(x: float, y: float, turn: float) -> str:
    body = shaded("M-24 10Q-14-16 6-14Q24-10 22 10Z", TEAL, fill(ellipse(-11, 1, 2.5), INK), 3, 3.5)
    return place(cord("M20 6q14 2 12-14", PINK.light, 2) + body + stud(-4, -13, 7, PINK), x, y, turn=turn)


def _floor_head() -> str:
    bristles = line("".join(f"M{x} 512l-3 20" for x in range(184, 410, 12)), WOOD.shade, 2.6)
    grille = line("".join(f"M{x} 474v14" for x in range(252, 325, 14)), RED.shade, 5)
    wheel = solid(ellipse(410, 495, 35), VELVET) + stud(410, 495, 17)
    return (
        solid(box(174, 504, 230, 26, 8), WOOD, bristles, 3)
        + solid("M166 504Q166 452 236 448H360Q424 452 424 504Z", RED, grille + gleam("M188 474Q200 460 228 458", 6))
        + solid(box(156, 496, 268, 19, 9), STEEL, depth=5)
        + stud(216, 481, 11, CREAM)
        + stud(356, 481, 11, CREAM)
        + wheel
    )


def _belly(mood: Mood) -> str:
    window = box(240, 374, 108, 62, 26)
    toys = _yarn(268, 420, 1, PINK) + fish(312, 414, 0.85, -28) + _yarn(334, 432, 0.7, GREEN) + gold_star(290, 394, 11)
    glass = (
        gradient(window, "#e2f8ff", "#8fcbf0")
        + ("" if mood is Mood.BEATEN else toys)
        + gleam("M252 400q2-14 18-16", 5, 1)
    )
    return solid(box(230, 364, 128, 82, 35), GOLD, depth=4) + clip(window, glass) + line(window, INK, 4)


def _canister(mood: Mood) -> str:
    shell = "M208 200Q208 124 302 124Q396 124 396 200Q396 270 412 340Q428 458 302 462Q176 458 192 340Q208 270 208 200Z"
    sash = shaded("M404 270L420 310Q350 420 200 452L188 414Q340 380 404 270Z", PURPLE, depth=4, width=4)
    vents = line("M372 236h24M372 250h26M374 264h26", RED.shade, 5)
    shine = gleam("M224 180Q228 152 250 142", 7) + gleam("M208 352q-4 24 2 42", 7, 0.5)
    return solid(shell, RED, vents + sash + shine, 16) + _belly(mood) + medal(382, 346, BLUE, -6)


def _top_hat() -> str:
    band = shaded("M-60-34Q0-24 60-34V0H-60Z", GOLD, depth=3, width=4)
    crown = solid("M-46-4L-56-80Q0-98 56-80L46-4Z", VELVET, band + gleam("M-38-72l4 30", 7, 0.35), 9)
    return (
        crown + solid("M-80-18Q-60-6 0-8Q60-6 80-18Q88 12 0 14Q-88 12-80-18Z", VELVET, depth=5) + stud(-10, -21, 8, RED)
    )


def _face(mood: Mood) -> str:
    bristles = line("M-18 0l-8 40M-34 0l-14 40M-50 2l-20 34M-64 4l-24 22", WOOD.shade, 2.8)
    brush = "M2-12Q-40-22-66-2Q-84 8-100-6Q-102 18-84 24L-80 32L-68 30L-60 38L-48 33L-38 39L-28 32L-16 35L2 24Z"
    twitch = {Mood.GLOAT: 10, Mood.ATTACK: 6, Mood.HURT: -8, Mood.BEATEN: -14}.get(mood, 0)
    moustache = mirrored(rotate(solid(brush, CREAM, bristles, 5), twitch, 0, 0), 0)
    popped = mood in {Mood.HURT, Mood.BEATEN}
    lens = (
        fill(ellipse(0, 0, 34), "#c9eeff", 1 if popped else 0.18)
        + cord(ellipse(0, 0, 34), GOLD.base, 6)
        + gleam("M12-22q8 4 11 13", 4, 0.9)
    )
    chain = "M436 244Q440 290 398 284" if popped else "M358 226Q366 300 400 284"
    brow = shaded("M-26 6Q-22-12 0-10Q18-10 26 2Q4 0-26 6Z", CREAM, depth=3, width=4)
    return (
        place(haughty_eyes(mood, RED, "#4db8ff", 38), 290, 204)
        + cord(chain, GOLD.base, 2.5)
        + (place(lens, 432, 214, 0.9) if popped else place(lens, 328, 204))
        + place(haughty_brows(mood, brow, 40), 290, 165)
        + place(big_mouth(mood), 288, 312)
        + place(moustache, 286, 276)
    )


def _trunk(mood: Mood) -> str:
    curve, turn = _TRUNKS.get(mood, _TRUNKS[Mood.IDLE])
    ribs = line(rings(curve, 24, [step / 16 for step in range(1, 16)]), STONE.shade, 3.5)
    nozzle = (
        solid("M-22 4Q-22-22-42-40H42Q22-22 22 4Z", RED, gleam("M-14-8q-2-12-10-22", 4), 6)
        + solid(ellipse(0, -42, 44, 14), GOLD, fill(ellipse(0, -43, 33, 7.5), INK), 3)
        + solid(box(-26, -2, 52, 15, 6), GOLD, depth=4)
    )
    socket = solid(ellipse(286, 251, 27, 28), GOLD, depth=5)
    return socket + solid(tube(curve, 19, 20), STONE, ribs) + place(nozzle, *curve[3], turn=turn)


def _plug(x: float, y: float, turn: float) -> str:
    prongs = mirrored(shaded(box(-14, -46, 9, 28, 4), GOLD, depth=2, width=3.5), 0)
    return place(prongs + solid("M-22-24H22V-6Q22 10 8 14V24H-8V14Q-22 10-22-6Z", CREAM, depth=5), x, y, turn=turn)


def _free_arm(mood: Mood) -> str:
    if mood in {Mood.IDLE, Mood.BLINK, Mood.GLOAT}:
        return arm(((404, 310), (490, 320), (480, 380), (440, 392)), VELVET, 9) + glove(422, 398, -110)
    if mood is Mood.BEATEN:
        return arm(((404, 310), (430, 310), (440, 320), (446, 330)), VELVET, 9) + glove(452, 350, 165, spread=True)
    return arm(((404, 316), (440, 356), (464, 346), (470, 322)), VELVET, 9) + glove(474, 300, 8, spread=True)


def _suction(mood: Mood) -> str:
    if mood is Mood.ATTACK:
        draught = blurred(fill("M140 244L54 140Q26 260 46 380L130 320Z", WHITE, 0.35), 9)
        gusts = line(
            "M50 140Q80 220 132 266M24 236Q70 270 120 288M34 366Q70 326 118 312M104 130Q110 200 146 250", WHITE, 5, 0.9
        )
        return (
            draught + gusts + outlined(_yarn(72, 186, 1.3, PINK) + fish(62, 274, 1.2, 185) + _toy_mouse(70, 356, 150))
        )
    if mood in {Mood.IDLE, Mood.BLINK}:
        gusts = line("M36 186q4 30 18 52M108 170q2 30-6 56", WHITE, 4.5, 0.9)
        return gusts + outlined(_yarn(72, 204, 1, PINK) + _toy_mouse(62, 142, -40))
    if mood is Mood.HURT:
        return outlined(cloud(60, 452, 24, STONE) + _yarn(112, 476, 0.9, PINK))
    return outlined(cloud(84, 108, 28, STONE) + cloud(52, 62, 16, STONE))


def draw(mood: Mood) -> str:
    lean = _LEANS.get(mood, 0)
    handle = cord("M372 170V84Q372 52 402 52H424", STEEL.base, 15) + solid(box(404, 38, 56, 28, 13), VELVET, depth=5)
    body = _canister(mood) + _free_arm(mood) + _face(mood)
    if mood is Mood.BEATEN:
        slumped = rotate(body + _trunk(mood), lean, *_PIVOT)
        wreck = place(slumped + _floor_head(), -24, 53, 0.9)
        flex = cord("M380 500Q420 530 452 506", VELVET.base, 6) + _plug(474, 500, 75)
        toys = _yarn(44, 508, 1.1, PINK) + fish(100, 524, 0.9, 8)
        hat = place(_top_hat(), 484, 160, 0.62, 38)
        dust = cloud(150, 250, 34, STONE) + cloud(106, 192, 20, STONE)
        return outlined(flex + wreck + toys + hat + dust) + comic_marks(mood, (350, 212))
    hat = place(_top_hat(), 294, 108 if mood is Mood.HURT else 124, turn=-10 if mood is Mood.HURT else -4)
    flex = cord("M420 470Q470 530 494 508Q508 494 506 460", VELVET.base, 6) + _plug(508, 440, 6)
    figure = outlined(flex + rotate(handle + body + hat + _trunk(mood), lean, *_PIVOT) + _floor_head())
    polish = sparkle(366, 176, 1.3) if mood in {Mood.IDLE, Mood.BLINK} else ""
    return _suction(mood) + figure + polish + comic_marks(mood, (300 + 5 * lean, 150))
