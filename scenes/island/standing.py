"""How large things are on an island, and where they stand on their squares."""

from scenes.parts.board import FEET, BoardLayout
from scenes.ui.canvas import Canvas
from scenes.ui.input import Point
from scenes.ui.layout import point_in

HERO_SCALE = 0.585  # for `Roster.figure`
# The scale of each thing, and how far down its square it stands. What is low stands back, clear of the heads in front.
_STANCES = {"totem": (0.5, 0.8), "bush": (0.8, 0.64), "cage": (0.8, 0.72), "kama": (0.95, 0.68), "shadow": (0.95, 0.68)}


def stand(
    canvas: Canvas, layout: BoardLayout, picture: str, square: int, shift: Point = (0, 0), stretch: Point = (1, 1),
    opacity: float = 1,
) -> None:  # fmt: skip
    scale, down = next(stance for kind, stance in _STANCES.items() if kind in picture)
    at = point_in(layout.cell(square).move(shift), (0.5, down))
    canvas.picture(picture, at, scale * layout.scale, anchor=FEET, stretch=stretch, opacity=opacity)
