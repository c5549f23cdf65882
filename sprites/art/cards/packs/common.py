"""Cards that every run deals, whatever its packs."""

from sprites.art.cards.cave import DUSK, event_pictures, footing, toadstools
from sprites.art.cards.kit import DARK, GLASS, HEART, fish, heart, inked, twinkles
from sprites.art.cards.packs.kit import boss_token, loot_pictures
from sprites.art.scenery.shapes import OLD_WOOD, cord, dots, glow
from sprites.art.svg import Picture, box, clip, ellipse, fill, line, mirrored, place, puff, shaded
from sprites.art.table.kit import BAMBOO, SILVER, SNOW, dot, flat, gold_star, tube
from sprites.palette import BLUE, CREAM, GOLD, INK, ORANGE, PINK, PURPLE, RED, STONE, TEAL, WHITE, WOOD


def _butterfly_net() -> str:
    mesh = line("".join(f"M{x} 10l-70 130M{x - 130} 20l150 110" for x in range(90, 230, 17)), TEAL.shade, 1.8, 0.7)
    bag = shaded("M112 24C146 44 142 84 150 132C124 146 84 122 64 88Z", GLASS, mesh, 7)
    opening = ellipse(0, 0, 21, 40)
    hoop = place(
        fill(opening, GLASS.shade)
        + clip(opening, line("".join(f"M-30 {y}l60 30M30 {y}l-60 30" for y in range(-66, 40, 15)), WHITE, 1.6))
        + tube(opening, RED, 7),
        88,
        56,
        turn=37,
    )
    handle = tube("M17 144L62 90", BAMBOO, 10) + tube("M17 144L32 126", RED, 13)
    wings = shaded("M0 2C-26 0-22 30-4 16Z", ORANGE, depth=2, width=2.4) + shaded(
        "M0 4C-40 4-26-42 0-4Z", PINK, dot(-14, -8, 4.5, WHITE), 2, 2.4
    )
    butterfly = mirrored(wings + line("M0-8q-1-9-6-12", INK, 2.2), 0) + cord("M0-7V13", GOLD.base, 3)
    return inked(bag + handle + hoop + place(butterfly, 34, 36, 1.05, -20))


def _secret_diary() -> str:
    pages = shaded(box(-48, 36, 98, 24, 8), CREAM, line("M-36 53H48", CREAM.shade, 2), 2)
    spine = (
        fill("M-60-70H-38V60H-60Z", PINK.shade)
        + line("M-38-70V60", INK, 2.4)
        + line("M-52-40h12M-52 26h12", GOLD.base, 5)
    )
    cover = shaded(box(-54, -62, 106, 110, 10), PINK, spine + line(box(-30, -53, 72, 92, 6), PINK.light, 2.5), 5)
    crack = "M10-42L2-30L11-24L4-14"
    owner = boss_token(4, -10, 1.35) + cord(crack, GOLD.light, 3)
    lock = (
        tube("M40 22V10a11 11 0 0 1 22 0V22", SILVER, 5)
        + heart(51, 31, 1.15, GOLD)
        + dot(51, 29, 4)
        + line("M51 30v8", INK, 3.6)
    )
    ribbon = shaded("M-22 50H-4V73L-13 66L-22 73Z", TEAL, depth=2)
    return inked(place(pages + ribbon + cover + owner + lock, 74, 77, 1, -7))


def _boss_laundry() -> str:
    poles = mirrored(tube("M38 222V62M38 78l-12-16", OLD_WOOD, 8), 180) + cord("M38 72Q180 100 322 72", CREAM.base, 2.5)
    hearts = "".join(
        place(fill(HEART, RED.base), x, y, 0.45, x % 30 - 15)
        for x, y in ((140, 116), (128, 152), (156, 166), (220, 112), (240, 168), (204, 168))
    )
    waist = flat("M110 78H250V100H110Z", PURPLE.base) + line(
        "".join(f"M{x} 86v14" for x in range(134, 236, 12)), PURPLE.shade, 2
    )
    bloomers = shaded(
        "M126 84Q180 90 234 84Q256 130 256 180L194 188L180 150L166 188L104 180Q104 130 126 84Z", SNOW, hearts + waist, 7
    )
    pocket = fish(226, 128, 0.46, 104) + shaded("M208 130H242V148Q226 162 208 148Z", GOLD, depth=2, width=2.4)
    stripes = line("M50 100h50M50 118h50M50 136h50", WHITE, 8)
    sock = shaded("M68 78L96 82L94 146Q92 160 74 166Q52 172 52 156Q54 146 68 140Z", TEAL, stripes, 4)
    cape = shaded(
        "M266 82L302 76L314 164L302 146L296 172L286 146L278 170L272 148L262 162Z",
        RED,
        line("M276 108l-3 26M288 106v26M299 106l3 24", RED.shade, 3.5),
    )
    ermine = shaded(puff(284, 84, 20, 7, 8), SNOW, dots([(274, 85), (284, 84), (294, 83)], 1.8, INK), 2, 2.4)
    pegs = "".join(
        shaded(box(x - 4, y, 8, 22, 3), GOLD, depth=2, width=2.2) for x, y in ((82, 68), (136, 72), (224, 72))
    )
    suds = shaded(puff(112, 212, 26, 8, 8), SNOW, depth=3) + shaded(
        "M80 212H144L138 240H86Z", WOOD, line("M80 228h64", STONE.base, 5), 4
    )
    return (
        footing(180, 222, 150)
        + inked(poles + sock + bloomers + boss_token(180, 120, 0.95) + pocket + cape + ermine + pegs + suds)
        + toadstools(268, 232)
    )


def _night_light() -> str:
    flex = (
        cord("M222 214C262 226 246 186 272 196S276 232 296 224", CREAM.base, 3)
        + cord("M312 218h10M312 228h10", SILVER.base, 2)
        + shaded(box(292, 212, 22, 22, 7), TEAL, depth=3)
    )
    switch = flat(box(162, 203, 36, 16, 8), DARK) + shaded(ellipse(190, 211, 9), RED, depth=2, width=2.4)
    base = (
        tube("M180 176V196", SILVER, 12)
        + shaded("M130 228Q130 192 180 192Q230 192 230 228Q180 236 130 228Z", TEAL)
        + switch
    )
    craters = dots([(138, 152), (176, 170), (204, 166)], 5, GOLD.shade, 0.5)
    moon = shaded(
        "M188 52C96 50 88 176 180 182Q230 182 246 136Q206 160 180 140L174 126L186 118L170 104Q166 74 188 52Z",
        GOLD,
        craters,
        7,
    )
    asleep = line("M136 104q10 11 21 0M152 136q12 9 24 2", INK, 3.6) + fill(ellipse(136, 124, 10, 6), "#ff6b81", 0.6)
    cap = shaded(
        "M126 74Q150 26 200 34Q230 40 236 70Q212 54 190 60L180 80Z",
        BLUE,
        line("M160 30l14 44M192 28l4 34M222 36l-10 26", WHITE, 8),
        4,
    )
    trim = tube("M124 76Q150 68 178 82", SNOW, 11) + shaded(puff(237, 74, 9, 9, 7), SNOW, depth=2)
    stars = (
        gold_star(230, 110, 14, 10)
        + gold_star(74, 88, 15, -12)
        + gold_star(290, 116, 12, 20)
        + gold_star(70, 150, 10, 8)
    )
    return (
        glow(176, 122, 120, GOLD.light, 0.8)
        + footing(182, 228, 66)
        + inked(flex + base + moon + asleep + cap + trim + stars)
        + twinkles((282, 70, 1), (96, 186, 0.8), colour=WHITE)
        + toadstools(62, 220)
    )


def pictures() -> dict[str, Picture]:
    events = {"boss-laundry": (15, DUSK, _boss_laundry()), "night-light": (16, DUSK, _night_light())}
    return loot_pictures({"butterfly-net": _butterfly_net(), "secret-diary": _secret_diary()}) | event_pictures(events)
