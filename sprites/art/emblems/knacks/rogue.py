"""What the rogue's knacks show, each about the origin and 90 wide."""

from sprites.art.cards.kit import fish
from sprites.art.cats.rogue import dress
from sprites.art.caverns.cats import cat_head
from sprites.art.caverns.kit import FISH, PLUM_ROCK, ROSE_ROCK, SMOKY, forepaw, stitches
from sprites.art.emblems.kit import arrow, bowl, bricks, die, gem, rush, tag, twinkle
from sprites.art.figures.pose import Pose
from sprites.art.scenery.shapes import cord, dots, eye
from sprites.art.svg import box, ellipse, line, mirrored, place, shaded, star
from sprites.art.table.kit import SNOW, blush, flat
from sprites.palette import BLUE, CREAM, GOLD, GREEN, INK, ORANGE, PURPLE, RED, TEAL, WOOD


def _bribery() -> str:
    looks = eye(-10, -4, 0.8) + line("M5-3q5-6 11 0M-7 7q8 8 16-1", INK, 2.8) + dots([(-15, -16), (15, -16)], 3.2, INK)
    winking = shaded(box(-23, -23, 46, 46, 10), SNOW, looks + blush(-15, 6, 0.8), 3)
    bow = mirrored(shaded("M0 0Q-14-18-16-6Q-14 3 0 0Z", RED, depth=1, width=2.2), 0)
    gift = fish(0, 0, 0.76) + cord("M0-14V15", RED.base, 4) + place(bow, 0, -15)
    return place(winking, 12, -17, 1.08, 12) + place(gift, -8, 25, 1, 8)


def _haggler() -> str:
    label = tag(-15, 2, 0.92, 72, place(flat(FISH, BLUE.base, 2.4), scale=1.1, turn=180), GOLD)
    return label + cord("M-22-20Q-26-40-8-41", CREAM.light, 2.4) + arrow("M30-22V14", 30, 14, 90, GREEN, 1.15)


def _pickpocket() -> str:
    seam = stitches("M-21 25H21V32L0 41L-21 32Z", GOLD.light, 2, dash=4)
    pocket = shaded("M-28 14H28V35L0 49L-28 35Z", BLUE, seam, 3) + shaded(box(-30, 11, 60, 10, 4), BLUE, depth=2)
    taken = fish(-12, -14, 0.78, 72, ORANGE) + pocket
    return taken + place(forepaw(SMOKY, 36), 17, -13, 0.66, -112) + twinkle(8, -42, 9)


def _fat_purse() -> str:
    catch = fish(-15, -29, 0.42, 56, ORANGE) + fish(15, -29, 0.42, 124, TEAL) + fish(0, -33, 0.44, 90)
    neck = shaded("M-14-10L-24-25Q0-17 24-25L14-10Z", WOOD, depth=2)
    sack = shaded("M-14-12C-52 6-46 42 0 42S52 6 14-12Z", WOOD, place(flat(FISH, GOLD.light, 2.2), 0, 17, 1.1), 6)
    return catch + neck + sack + cord("M-16-12Q0-7 16-12l12 6", RED.base, 3.5)


def _ambush() -> str:
    paws = mirrored(shaded(ellipse(-25, 13, 9, 7), SMOKY, line("M-28 14v5M-22 14v5", INK, 1.8), 2, 2.4), 0)
    return place(dress().head(Pose.IDLE), 0, -3, 0.8) + bricks(0, 12, 3, 2, (PLUM_ROCK, ROSE_ROCK), 28) + paws


def _sleight_of_paw() -> str:
    band = line("M-24 6H24", GOLD.base, 5)
    cup = shaded("M-13-19H13L19 16H-19Z", PURPLE, band, 3) + shaded(box(-22, 13, 44, 7, 3), PURPLE, depth=2, width=2.5)
    lifted = place(cup, 4, -18, 1.05, -26) + place(forepaw(SMOKY, 34), -18, -31, 0.54, 84)
    return place(cup, -29, 19, 0.8) + die(14, 25, 0.82, 6, 10) + lifted + twinkle(41, 2, 10)


def _treasure_nose() -> str:
    starry = mirrored(flat(star(-17, 2, 12, 0.55), GOLD.light, 2.4), 0)
    nose = shaded("M-8 11Q0 6 8 11Q6 19 0 20Q-6 19-8 11Z", RED, depth=1, width=2.4)
    head = place(cat_head(SMOKY, starry, 3.6) + nose, 0, -14, 0.82)
    return head + gem(0, 28, 0.66) + mirrored(rush("M-34 28q-8-6-3-12t-3-12", GOLD.light, 3), 0)


def _nothing_to_lose() -> str:
    daring = mirrored(eye(-17, 7) + line("M-27-3L-9 2", INK, 4), 0)
    return place(cat_head(SMOKY, daring, 3.4), 0, 10, 0.98) + bowl(2, -27, 0.62, ORANGE, 10) + twinkle(42, -14, 9)


def signs() -> dict[str, str]:
    return {
        "bribery": _bribery(),
        "haggler": _haggler(),
        "pickpocket": _pickpocket(),
        "fat-purse": _fat_purse(),
        "ambush": _ambush(),
        "sleight-of-paw": _sleight_of_paw(),
        "treasure-nose": _treasure_nose(),
        "nothing-to-lose": _nothing_to_lose(),
    }
