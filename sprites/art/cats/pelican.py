"""The pelican: a pirate with a bib on and a pouch full of other people's dinner."""

from sprites.art.cats.boss_kit import (
    VELVET,
    Mood,
    comic_marks,
    cord,
    fish,
    haughty_brows,
    haughty_eyes,
    outlined,
    solid,
    stud,
)
from sprites.art.figures.materials import LEATHER, SNOW, STEEL
from sprites.art.figures.strokes import gleam
from sprites.art.svg import box, clip, ellipse, fill, line, place, puff, rotate, shaded
from sprites.palette import BLUE, CREAM, GOLD, INK, ORANGE, PINK, RED, STONE, TEAL, WHITE, WOOD, Material

FACE = (286, 186)

_POUCH = Material("#ffd9a0", "#ffb070", "#f0805a")
_HINGE = (322, 226)
# How far the upper bill lifts and the pouch drops, in degrees.
_GAPES = {Mood.ATTACK: (22, -22), Mood.GLOAT: (10, -9), Mood.HURT: (6, -5), Mood.BEATEN: (3, -10)}
_LEANS = {Mood.ATTACK: -3, Mood.HURT: 9, Mood.GLOAT: 5}


def _tricorn() -> str:
    brim = (
        "M-124-34Q-84-22-60-52Q-30-84 0-84Q30-84 60-52Q84-22 124-34Q112 14 66 10Q24 2 0 18Q-24 2-66 10Q-112 14-124-34Z"
    )
    bones = line("M-20-34H28M-6-46q5 12 0 24M6-45q5 11 0 22M17-42q4 8 0 16", WHITE, 4.5)
    bones += fill("M-16-48Q-34-46-40-34Q-34-22-16-20ZM26-34L40-46V-22Z", WHITE) + fill(ellipse(-26, -36, 3), INK)
    plume = solid(
        "M40-56Q50-112 122-104Q112-96 118-88Q102-86 104-74Q88-76 86-62Q70-66 62-46Z",
        RED,
        line("M52-58Q68-92 104-96", RED.shade, 3),
        5,
    )
    return plume + solid(brim, VELVET, line(brim, INK, 21) + line(brim, GOLD.base, 15) + bones, 8)


def _bill(mood: Mood) -> str:
    lift, drop = _GAPES.get(mood, (0, 0))
    full = mood is not Mood.BEATEN
    pouch = (
        "M66 236L330 222Q346 300 280 346Q200 388 130 330Q84 290 66 236Z"
        if full
        else "M66 236L330 222Q330 280 250 284Q140 290 66 236Z"
    )
    swallowed = fill("M150 296Q176 268 208 294L226 282V314L208 304Q176 328 150 296Z", _POUCH.shade, 0.55)
    creases = line("M300 256Q296 300 262 326M272 262Q268 284 252 298", _POUCH.shade, 3.5) + gleam(
        "M108 270q12 26 34 42", 6
    )
    catch = fish(112, 222, 1.15, -112, TEAL) + fish(160, 218, 1.05, 66) if lift and full else ""
    lower = (
        catch
        + solid(pouch, _POUCH, (swallowed if full else "") + creases, 12)
        + solid("M62 230L330 216V236L72 246Q60 244 62 230Z", ORANGE, depth=4)
    )
    upper = solid(
        "M336 226Q326 190 280 194Q170 198 78 208Q46 212 52 256Q62 238 82 234Z",
        GOLD,
        fill(ellipse(52, 232, 32, 40), RED.base) + gleam("M110 214L220 205", 5, 0.8) + line("M244 208l18-1", INK, 4),
        6,
    )
    throat = fill(f"M330 226L{200} {226 - 2.3 * lift:g}Q230 226 200 {230 - 2.3 * drop:g}Z", "#8c2747") if lift else ""
    tail = "" if lift else fish(176, 246, 1.1, 112, TEAL)
    return throat + rotate(lower, drop, *_HINGE) + clip(box(100, 222, 160, 80), tail) + rotate(upper, lift, *_HINGE)


def _head(mood: Mood) -> str:
    brow = shaded("M-24 6Q-20-12 0-9Q18-10 26 3Q4 0-24 6Z", VELVET, depth=2, width=4)
    patch = line("M258 150L300 128L380 118", INK, 6) + solid(
        "M254 150Q278 138 302 152Q302 186 278 186Q254 184 254 150Z", VELVET, gleam("M264 156l10-3", 3, 0.5), 4
    )
    good_eye = clip(
        box(0, -56, 80, 96), haughty_eyes(mood, STONE, "#25bfb4", 32) + place(haughty_brows(mood, brow, 34), 0, -30)
    )
    jolted = mood in {Mood.HURT, Mood.BEATEN}
    return (
        solid("M376 150L420 150L404 170L426 184L398 194L412 214L370 214Z", SNOW, depth=4)
        + solid(ellipse(322, 180, 78, 72), SNOW, fill(ellipse(368, 208, 16, 10), RED.light, 0.55), 10)
        + cord(ellipse(392, 228, 13), GOLD.base, 5)
        + patch
        + _bill(mood)
        + place(good_eye, 302, 168, 1.12)
        + place(_tricorn(), 326, 108 if jolted else 118, 0.92, 12 if jolted else 3)
    )


def _body() -> str:
    jersey = line("".join(f"M180 {y}Q330 {y + 50} 490 {y}" for y in (330, 364, 398)), BLUE.base, 16)
    belt = shaded("M180 418Q330 468 490 418V444Q330 496 180 444Z", LEATHER, depth=4, width=4)
    checks = line(
        "".join(f"M{x} 250v170" for x in range(262, 420, 32)) + "".join(f"M240 {y}h190" for y in range(276, 420, 32)),
        RED.base,
        15,
        0.6,
    )
    return (
        solid("M450 400L524 380L508 410L532 422L500 440L512 458L440 466Z", SNOW, depth=6)
        + solid(
            "M274 230H388Q396 272 430 296Q490 350 470 424Q446 494 332 494Q214 494 196 420Q184 340 250 296Z",
            SNOW,
            jersey + belt,
            16,
        )
        + solid(box(290, 438, 52, 40, 9), GOLD, shaded(box(303, 449, 26, 18, 4), LEATHER, depth=2, width=3), 4)
        + solid("M392 252L426 236L420 264L440 280L398 282Z", RED, depth=4)
        + solid("M262 256Q330 280 398 250Q420 350 378 396Q330 430 280 400Q240 360 262 256Z", CREAM, checks)
    )


def _wing(x: float, y: float, turn: float, held: str = "", flip: bool = False) -> str:
    """From the shoulder, reaching right."""
    tips = fill(puff(104, 0, 26, 50, 9), VELVET.light)
    feathers = "M-6-24Q40-34 84-24Q108-22 104-10Q100-6 92-6Q108 2 100 12Q94 15 84 12Q92 26 78 28Q30 44-6 22Q-22 0-6-24Z"
    wing = solid(feathers, SNOW, tips + line("M92-6H66M84 12L60 10", INK, 3.2), 6)
    return place(place(held, 84, 0, turn=-turn) + wing, x, y, turn=-turn if flip else turn, flip=flip)


def _fork() -> str:
    return (
        cord("M0 44V-76M-18-118V-92Q-18-74 0-74Q18-74 18-92V-118M0-120V-80", STEEL.base, 8)
        + solid(box(-9, -36, 18, 88, 8), WOOD, depth=4)
        + stud(0, -38, 10)
    )


def _foot() -> str:
    return solid(
        "M-8-44H10V-14Q22-4 16 8Q0 0-12 10Q-26 0-42 8Q-48-2-62 0Q-40-18-8-18Z",
        ORANGE,
        line("M-4-12L-38 4M2-10L-10 6", ORANGE.shade, 3),
        4,
    )


def _peg() -> str:
    return solid("M-20-48H20Q20-24 9-20L7 6H-7L-9-20Q-20-24-20-48Z", WOOD, line("M-20-32H20", GOLD.base, 6), 4)


def _feather(x: float, y: float, turn: float) -> str:
    return place(
        shaded("M0 22Q-20 0 0-26Q18 0 0 22Z", SNOW, line("M0 22V-12", SNOW.shade, 2.5), 2, 3.4), x, y, turn=turn
    )


def _flopped() -> str:
    body = place(rotate(_body(), 12, 332, 400), 10, 74, 0.92)
    feet = place(_foot(), 158, 440, turn=100) + place(_peg(), 186, 506, turn=76)
    head = place(rotate(_head(Mood.BEATEN), 14, *_HINGE), 62, 128, 0.9)
    spilled = fish(70, 510, 1.1, -8) + fish(300, 522, 1, 172, TEAL) + fish(60, 452, 0.9, 40, PINK)
    figure = outlined(
        feet + body + _wing(396, 420, 52) + head + spilled + _feather(500, 370, 40) + _feather(90, 170, -30)
    )
    return figure + comic_marks(Mood.BEATEN, (360, 140))


def draw(mood: Mood) -> str:
    if mood is Mood.BEATEN:
        return _flopped()
    lean = _LEANS.get(mood, 0)
    flap = {Mood.ATTACK: -44, Mood.HURT: -30, Mood.GLOAT: -20}.get(mood, 8)
    near_wing = _wing(420, 334, flap, "" if mood is Mood.HURT else _fork())
    far_wing = _wing(230, 380, 24, flip=True)
    bird = rotate(far_wing + _body() + near_wing + _head(mood), lean, 332, 480)
    moult = _feather(500, 200, 40) + _feather(100, 440, -50) if mood is Mood.HURT else ""
    figure = outlined(place(_foot(), 286, 522) + place(_peg(), 376, 524) + bird + moult)
    return place(figure, -16, 0) + comic_marks(mood, (300 + 5 * lean, 116))
