"""The boss's armour: a plate for each stat, whole, cracked and badly cracked. The game writes a number on it."""

from sprites.art.cards.kit import inked, solid
from sprites.art.svg import Picture, clip, ellipse, fill, line, mirrored, place, shaded
from sprites.art.table.kit import flat, gloss
from sprites.palette import GOLD, GREEN, INK, RED, STONE, WHITE, Material

_PAINTS = {"dx": GREEN, "st": RED, "mg": Material("#a58cff", "#6f5cf0", "#4a3cb8")}
_STEEL = Material(STONE.light, "#9794ba", "#625e8c")
_RIM = "M44 30H156L186 60V140Q170 190 100 212Q30 190 14 140V60Z"
_FIELD = "M52 48H148L168 68V136Q154 175 100 193Q46 175 32 136V68Z"
_BITE = "M138 0L134 34L146 52L140 68L162 76L168 98L200 106"
_CRACKS = (
    "M13 140L36 130L44 146L64 150L70 168L56 160L40 158L32 144L17 153Z",
    "M146 29L136 52L143 62L126 80L153 64L148 52L160 33Z",
)
_WORSE = "M112 209L104 188L114 178L102 160L126 176L117 190L126 203ZM28 46L46 62L42 74L62 86L32 79L34 66L19 55Z"


def _plate(paint: Material, damage: int) -> str:
    spikes = mirrored(solid("M48 34L52 14L74 32Z", GOLD, depth=2), 100) + solid("M82 32L100 7L118 32Z", GOLD, depth=3)
    rivets = "".join(
        shaded(ellipse(x, y, 5), GOLD, depth=2, width=2)
        for x, y in ((48, 39), (152, 39), (23, 66), (177, 66), (23, 118), (177, 118), (56, 181), (144, 181), (100, 202))
    )
    sheen = fill("M32 100L92 48H116L32 122Z", WHITE, 0.14) + gloss("M43 92V73l14-14", 4)
    body = spikes + solid(_RIM, _STEEL, depth=5) + shaded(_FIELD, paint, sheen, -6) + rivets
    cracks = "".join((*_CRACKS, _WORSE) if damage == 2 else _CRACKS if damage else ())
    if cracks:
        body += clip(_RIM, place(fill(cracks, WHITE, 0.7), 1.5, 2.5) + flat(cracks, INK, 1.5))
    if damage == 2:
        body = clip(f"{_BITE}V220H0V0Z", body + clip(_RIM, line(_BITE, _STEEL.light, 14) + line(_BITE, INK, 7)))
        body += shaded("M166 34L188 42L184 64L170 54Z", paint, depth=2) + flat("M152 16l13-4-2 13Z", _STEEL.light)
    return inked(body)


def pictures() -> dict[str, Picture]:
    return {
        f"fight/plate-{stat}-{damage}": Picture(200, 220, _plate(paint, damage))
        for stat, paint in _PAINTS.items()
        for damage in range(3)
    }
