"""A picture for each challenge, and the seed words' pictures that are not square elsewhere."""

from functools import cache

from sprites.art.caverns.kit import GINGER, PLUM_ROCK, VELVET, forepaw, heart
from sprites.art.scenery.shapes import face
from sprites.art.svg import Picture, box, line, place, shaded, silhouette, sparkle
from sprites.art.table.kit import tube
from sprites.bake import sources
from sprites.palette import GOLD, GREEN, INK, LEAF, ORANGE, RED, WHITE

_LENDERS = (
    "caverns.counters", "caverns.props", "caverns.actions", "cards.monsters", "cards.weapons", "cats.companions",
    "scenery.creatures", "scenery.landmarks", "scenery.plants", "scenery.rocks",
)  # fmt: skip
# How much of a square each fills: some have wide margins, or stand in water.
_WORDS = {
    "anchor": 1.0, "bottle": 1.25, "clam": 1.05, "coral": 1.05, "crab": 1.08, "fern": 1.08, "frog": 1.15, "hut": 1.0,
    "lotus": 1.15, "octopus": 1.15, "palm": 1.0, "parasol": 1.05, "parrot": 1.0, "sandcastle": 1.05, "turtle": 1.1,
    "volcano": 1.08, "whale": 1.1, "yarn": 1.15,
}  # fmt: skip


@cache
def _drawings() -> dict[str, Picture]:
    return sources(_LENDERS)


def _thing(name: str, x: float, y: float, size: float, turn: float = 0, flip: bool = False) -> str:
    """Another picture, with its middle at (x, y) and its longer side this long."""
    it = _drawings()[name]
    return place(place(it.body, -it.width / 2, -it.height / 2), x, y, size / max(it.width, it.height), turn, flip)


def _home_ground() -> str:
    rock = shaded("M8 184Q4 150 30 146H162Q188 150 184 184Z", PLUM_ROCK, depth=6, width=4)
    frame = shaded("M40 150V50Q40 12 96 8Q152 12 152 50V150Z", GOLD, depth=7, width=4)
    back = shaded("M54 130V54Q54 26 96 22Q138 26 138 54V130Z", VELVET, depth=-5, width=3)
    seat = shaded(box(36, 120, 120, 32, 14), VELVET, depth=5, width=4)
    arms = "".join(shaded(box(x, 104, 24, 54, 11), GOLD, depth=4, width=4) for x in (22, 146))
    return silhouette(rock + frame + back + seat + arms, extra=2.4) + _thing("icons/boss", 96, 82, 100)


def _grudges() -> str:
    vein = "".join(place(line("M7-22Q7-7 22-7", INK, 14), turn=turn) for turn in range(0, 360, 90))
    vein += "".join(place(line("M7-22Q7-7 22-7", RED.base, 7), turn=turn) for turn in range(0, 360, 90))
    return _thing("monsters/goose", 90, 100, 196) + place(vein, 152, 40, 1.1, 14)


def _butterfingers() -> str:
    butter = shaded(box(-19, -13, 38, 26, 6), GOLD._replace(base=GOLD.light), line("M-11-5h12", WHITE, 4), 4)
    paw = place(forepaw(GINGER, 52) + place(butter, 0, -3, 0.72, -16), 54, 104, 1.5, 16)
    whoosh = "M58 52Q66 22 96 16M76 58Q82 42 98 38"
    slip = line(whoosh, INK, 10) + line(whoosh, WHITE, 5)
    return silhouette(paw, extra=2.4) + slip + _thing("loot/fishbone-dagger", 136, 84, 124, 118)


def _late_bloomer() -> str:
    stem = tube("M96 134Q76 104 98 66", GREEN, 8)
    leaves = shaded("M88 112Q50 118 38 84Q78 76 88 112Z", LEAF, depth=4, width=3.5)
    leaves += shaded("M90 118Q104 86 146 98Q132 132 90 118Z", GREEN, depth=4, width=3.5)
    pot = shaded("M60 146H132L122 186H70Z", ORANGE, face(96, 164, 1.1, asleep=True), 6, 4)
    pot += shaded(box(52, 130, 88, 20, 7), ORANGE, depth=3, width=4)
    glints = sparkle(36, 36, 1.3, GOLD.light) + sparkle(160, 60, 1, GOLD.light)
    return silhouette(stem + leaves + pot, extra=2.4) + _thing("icons/xp", 100, 46, 92, 10) + glints


def _best_friend() -> str:
    return _thing("companions/hedgehog", 86, 108, 172) + heart(154, 40, 1.55, 14) + sparkle(26, 34, 1.3, GOLD.light)


def pictures() -> dict[str, Picture]:
    rules = {
        "home-ground": _home_ground,
        "grudges": _grudges,
        "butterfingers": _butterfingers,
        "late-bloomer": _late_bloomer,
        "best-friend": _best_friend,
    }
    found = {f"challenges/{name}": Picture(192, 192, draw()) for name, draw in rules.items()}
    for name, zoom in _WORDS.items():
        found[f"words/{name}"] = Picture(192, 192, _thing(f"props/{name}", 96, 96, 192 * zoom))
    return found
