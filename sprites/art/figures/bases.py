"""Each player's colour and shape: lying down as a base, and flat on as an emblem."""

from sprites.art.figures.cast import CAST, Team
from sprites.art.svg import Picture, board_sprite, fill, gradient, line, place, shaded, shadow, silhouette, sparkle
from sprites.palette import WHITE

_THICKNESS = 6
_PET_SCALE = 0.77


def _lying(body: str, drop: float = 0) -> str:
    return f'<g transform="translate(0 {drop - 4}) scale(1 .34)">{body}</g>'


def base(team: Team, scale: float = 1) -> str:
    """A thick tile under the feet of a board sprite, with its shadow."""
    side = "".join(_lying(fill(team.shape, team.colour.shade), drop) for drop in range(1, _THICKNESS + 1))
    top = gradient(team.shape, team.colour.base, team.colour.base) + line(team.shape, team.colour.light, 2)
    top += place(fill(team.shape, team.colour.light, 0.45) + line(team.shape, WHITE, 5, 0.85), scale=0.78)
    tile = silhouette(place(side + _lying(top), 80, 195, scale), extra=2.8)
    return shadow(56 * scale, 84, 195 + 5 * scale) + tile


def emblem(team: Team) -> Picture:
    inlay = place(line(team.shape, WHITE, 6, 0.8), scale=0.64)
    badge = place(shaded(team.shape, team.colour, inlay, 8, 5), 32, 32, 0.51)
    return Picture(64, 64, silhouette(badge, extra=1.2) + sparkle(23, 23, 0.6))


def pictures() -> dict[str, Picture]:
    found = {}
    for name, team in CAST.items():
        found[f"bases/{name}"] = board_sprite(base(team))
        found[f"bases/{name}-pet"] = board_sprite(base(team, _PET_SCALE))
        found[f"emblems/{name}"] = emblem(team)
    return found
