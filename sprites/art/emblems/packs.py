"""A foil packet for each family of cards."""

from sprites.art.cards.kit import fish
from sprites.art.caverns import cats
from sprites.art.caverns.cats import cat_head
from sprites.art.caverns.counters import storm_cloud
from sprites.art.caverns.kit import PLUM_ROCK, SMOKY, heart
from sprites.art.emblems.kit import bowl, die, lit_candle
from sprites.art.scenery.shapes import fan
from sprites.art.svg import Picture, box, fill, line, mirrored, place, shaded, silhouette
from sprites.art.table.kit import centred, dot, flat, gloss
from sprites.palette import BLUE, CREAM, GOLD, GREEN, ORANGE, PINK, PURPLE, RED, WHITE, Material


def _packet(paint: Material, sign: str) -> Picture:
    card = shaded(box(-22, -20, 44, 50, 6), CREAM, fill(box(-17, -15, 34, 50, 3), paint.light), 1, 2.5)
    cards = place(card, -13, -34, turn=-12) + place(card, 13, -36, turn=9)
    foil = "M-40-40" + "l5 5 5-5" * 8 + "Q37 8 40 56" + "l-5-4-5 4" * 8 + "Q-37 8-40-40Z"
    rays = place(fan(fill("M0 0L-9-70H9Z", WHITE, 0.2), range(0, 360, 30)), 0, 6)
    seal = fill(box(-44, 44, 88, 16), paint.shade) + line("M-40 44H40", GOLD.light, 2.5) + gloss("M-33-27v14", 3)
    packet = cards + shaded(foil, paint, rays + seal + dot(0, 6, 32, CREAM.light, 0.85), 3)
    return Picture(
        128, 128, place(silhouette(packet, extra=1.2) + place(silhouette(sign, extra=0.8), 0, 6), 64, 64, 1, -5)
    )


def pictures() -> dict[str, Picture]:
    horns = mirrored(shaded("M-17-12Q-27-22-21-33Q-16-23-7-19Z", RED, depth=2, width=2.4), 0)
    imp = horns + die(0, 3, 1.1, 5)
    runner = centred(cats.pictures()["icons/speed"].body, 0, 0, 0.8)
    niche = shaded("M-28 28V-4Q-28-31 0-31T28-4V28Z", PLUM_ROCK, line("M-28 10h56M-28-8h56M-16-28L0 0L16-28"), 3)
    niche += flat("M-18 28V-3Q-18-22 0-22T18-3V28Z", GOLD.light)
    signs = {
        "tantrums": (RED, centred(storm_cloud(), 0, 1, 0.76)),
        "feasts": (BLUE, fish(-11, -10, 0.5, 64, ORANGE) + fish(11, -10, 0.5, 116) + bowl(0, 17, 0.68)),
        "zooms": (GREEN, runner),
        "mischief": (PURPLE, place(imp, 0, 2, 1, 12)),
        "nooks": (ORANGE, niche + lit_candle(0, 28, 22, 0.85)),
        "pals": (
            PINK,
            place(cat_head(SMOKY, weight=5), 16, 9, 0.47, 10)
            + place(cat_head(weight=5), -15, 11, 0.47, -10)
            + heart(0, -19, 0.6),
        ),
    }
    return {f"packs/{name}": _packet(*sign) for name, sign in signs.items()}
