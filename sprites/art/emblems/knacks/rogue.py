"""What the rogue's knacks show, each about the origin and 90 wide."""

from sprites.art.cards.kit import fish
from sprites.art.cats.rogue import dress
from sprites.art.caverns.cats import cat_head
from sprites.art.caverns.kit import FISH, PLUM_ROCK, ROSE_ROCK, SMOKY, forepaw, stitches
from sprites.art.emblems.kit import arrow, bowl, bricks, die, gem, rush, tag, twinkle
from sprites.art.figures.pose import Pose
from sprites.art.scenery.shapes import cord, dots, eye
from sprites.art.svg import box, ellipse, line, mirrored, place, shaded
from sprites.art.table.kit import SILVER, SNOW, blush, flat
from sprites.palette import BLUE, GOLD, GREEN, INK, ORANGE, PURPLE, RED, TEAL, WOOD


def _bribery() -> str:
    looks = eye(-10, -4, 0.8) + line("M5-3q5-6 11 0M-7 7q8 8 16-1", INK, 2.8) + dots([(-15, -16), (15, -16)], 3.2, INK)
    winking = shaded(box(-23, -23, 46, 46, 10), SNOW, looks + blush(-15, 6, 0.8), 3)
    bow = mirrored(shaded("M0 0Q-14-18-16-6Q-14 3 0 0Z", RED, depth=1, width=2.2), 0)
    gift = fish(0, 0, 0.76) + cord("M0-14V15", RED.base, 4) + place(bow, 0, -15)
    return place(winking, 12, -17, 1.08, 12) + place(gift, -8, 25, 1, 8)


def _haggler() -> str:
    blade = shaded("M-4 8Q-8-14 0-34Q5-12 4 8Z", SILVER, depth=1, width=2.4) + cord(
        ellipse(0, 17, 6, 8), TEAL.base, 3.5
    )
    scissors = place(blade, turn=24) + place(blade, turn=-24) + dots([(0, 0)], 2, INK)
    label = tag(-8, -12, 0.92, 18, place(flat(FISH, BLUE.base, 2.4), scale=1.05), GOLD)
    return label + place(scissors, -8, 27, 0.95, 28) + arrow("M35 0V26", 35, 26, 90, GREEN, 0.9)


def _pickpocket() -> str:
    pocket = shaded("M-29 6H29V32L0 47L-29 32Z", BLUE, stitches("M-22 16H22V28L0 39L-22 28Z", GOLD.light, 2, dash=4), 3)
    return fish(-8, -10, 0.7, 76, ORANGE) + pocket + place(forepaw(SMOKY, 44), 14, -20, 0.7, -116)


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
    blissful = mirrored(line("M-25 3q8-10 16 0", INK, 4), 0)
    nose = shaded("M-9 9Q0 4 9 9Q7 18 0 19Q-7 18-9 9Z", RED, depth=1, width=2.4)
    scent = rush("M25-2q8-8 2-14t3-14M38 0q7-7 2-12", GOLD.light, 3)
    return place(cat_head(SMOKY, blissful, 3.6) + nose, -14, -8, 0.8, -16) + scent + gem(18, 24, 0.68, turn=10)


def _nothing_to_lose() -> str:
    daring = mirrored(eye(-17, 7) + line("M-27-3L-9 2", INK, 4), 0)
    return place(cat_head(SMOKY, daring, 3.4), 0, 16, 0.88) + bowl(1, -18, 0.86, ORANGE, -8) + twinkle(38, -28, 9)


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
