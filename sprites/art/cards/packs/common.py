"""Cards that every run deals, whatever its packs."""

from sprites.art.cards.kit import GLASS, heart, inked
from sprites.art.cards.packs.kit import boss_token, loot_pictures
from sprites.art.scenery.shapes import cord
from sprites.art.svg import Picture, box, ellipse, fill, line, mirrored, place, shaded
from sprites.art.table.kit import BAMBOO, SILVER, dot, tube
from sprites.palette import CREAM, GOLD, INK, ORANGE, PINK, RED, TEAL, WHITE


def _butterfly_net() -> str:
    mesh = line("".join(f"M{x} 10l-70 130M{x - 130} 20l150 110" for x in range(90, 230, 17)), TEAL.shade, 1.8, 0.7)
    bag = shaded("M112 24C146 44 142 84 150 132C124 146 84 122 64 88Z", GLASS, mesh, 7)
    opening = ellipse(0, 0, 21, 40)
    hoop = place(fill(opening, GLASS.shade) + tube(opening, RED, 7), 88, 56, turn=37)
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


def pictures() -> dict[str, Picture]:
    return loot_pictures({"butterfly-net": _butterfly_net(), "secret-diary": _secret_diary()})
