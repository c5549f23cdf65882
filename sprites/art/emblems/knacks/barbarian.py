"""What the barbarian's knacks show, each about the origin and 90 wide."""

from sprites.art.cards.kit import bolt, fur
from sprites.art.caverns.cats import cat_head
from sprites.art.caverns.counters import grump, storm_cloud
from sprites.art.caverns.kit import BEANS, GINGER, MILKY, PLUM_ROCK, ROSE_ROCK, forepaw, paw_print
from sprites.art.emblems.kit import blaze, bricks, burst, cracked_plate, die, rush, xp_star
from sprites.art.scenery.shapes import cord, face
from sprites.art.svg import box, ellipse, fill, line, mirrored, place, shaded
from sprites.art.table.kit import BRONZE, SILVER, centred, flat, gloss, gold_star, tube
from sprites.palette import CREAM, GOLD, GREEN, INK, PURPLE, RED, WHITE, WOOD, Material


def _drumstick() -> str:
    bone = shaded("M-4 0V24A6 6 0 1 0 0 33A6 6 0 1 0 4 24V0Z", CREAM, depth=2, width=2.6)
    return bone + shaded("M-6 8C-26-12-20-38 0-38S26-12 6 8Z", BRONZE, gloss("M-10-20q1-8 7-10", 3), 4)


def _battle_roar() -> str:
    eyes = mirrored(line("M-26-10L-11-3L-25 2", INK, 4), 0)
    mouth = flat("M-18 13Q0 7 18 13Q20 40 0 40T-18 13Z", "#8c2747", 3) + fill(ellipse(0, 32, 10, 6), BEANS)
    fangs = mirrored(flat("M-15 13l4 10 5-12Z", WHITE, 1.6), 0)
    sound = mirrored(rush("M-42-4l-9-5M-43 11h-11M-39 26l-9 6", RED.base, 4), 0)
    return sound + place(cat_head(eyes=eyes) + mouth + fangs, 0, 0, 0.9)


def _slow_burn() -> str:
    return blaze(0, 20, 1.05) + centred(storm_cloud(), 0, 17, 0.78)


def _follow_through() -> str:
    dice = die(-20, 14, 0.95, 6, 14, RED) + die(26, 18, 0.8, 3, 32, GREEN)
    return burst(3, 8, 30) + dice + place(_drumstick(), -12, -25, 0.9, 104) + rush("M22-34q12 6 15 20", WHITE, 3)


def _thick_fur() -> str:
    ears = mirrored(shaded("M-30-16L-29-43L-8-28Z", GINGER, fill("M-26-24v-12l10 8Z", BEANS), 2), 0)
    ruff = fill(fur(0, 16, 20, 14, 9), MILKY.light, 0.85) + line("M0-30v9M-9-29l1 7M9-29l-1 7", GINGER.shade, 3.4)
    ball = shaded(fur(0, 0, 36, 32, 15, 0.24), GINGER, ruff) + face(0, -4, 0.9, asleep=True)
    return place(ears + ball, -2, 5) + bolt(40, -20, 0.62, 36)


def _tantrum() -> str:
    return cracked_plate(0, 19, 0.72) + centred(storm_cloud(), 0, -16, 0.74)


def _last_stand() -> str:
    cloth = shaded("M-16-43Q0-49 14-42T42-42L33-32L43-24L32-19L39-7Q24-3 12-9T-16-8Z", RED, depth=3)
    tokens = "".join(
        shaded(ellipse(x, y, 16), PURPLE, depth=3) + grump(x, y - 1, 0.4) for x, y in ((-27, 24), (27, 24), (0, 30))
    )
    return tube("M-17-46V20", WOOD, 5) + cloth + paw_print(7, -26, 0.56, WHITE) + tokens


def _wall_smasher() -> str:
    def brick(x: float, y: float, turn: float, paint: Material) -> str:
        return place(shaded(box(-14, -9, 28, 18, 4), paint, depth=3, width=2.5), x, y, turn=turn)

    flying = brick(-33, -12, -34, ROSE_ROCK) + brick(-15, -36, 18, PLUM_ROCK) + brick(36, 8, 40, ROSE_ROCK)
    paw = place(forepaw(GINGER, 36), 0, -4, 0.98, 4)
    return burst(0, -3, 36) + flying + paw + bricks(0, 24, 3, 1, (PLUM_ROCK, ROSE_ROCK)) + xp_star(28, -28, 19, 14)


def _armful() -> str:
    sword = shaded("M-7 20V-40L0-52L7-40V20Z", SILVER, line("M0-40V10", SILVER.shade, 2), 2)
    sword += tube("M0 26V42", RED, 6) + tube("M-13 25H13", GOLD, 4)
    wand = tube("M0-30V42", PURPLE, 6) + gold_star(0, -36, 17)
    bundle = place(wand, 3, 2, 1, 40) + place(_drumstick(), -10, -4, 1.1, -42) + place(sword, 0, 3)
    return bundle + cord("M-15 3Q0 10 15 3M-15 11Q0 18 15 11", RED.base, 5)


def signs() -> dict[str, str]:
    return {
        "battle-roar": _battle_roar(),
        "slow-burn": _slow_burn(),
        "follow-through": _follow_through(),
        "thick-fur": _thick_fur(),
        "tantrum": _tantrum(),
        "last-stand": _last_stand(),
        "wall-smasher": _wall_smasher(),
        "armful": _armful(),
    }
