"""Showing the family's own maps and decks, and stepping through them at a set-up."""

from collections import Counter
from collections.abc import Sequence
from math import ceil, sqrt
from pathlib import Path

from pygame import FRect

from game.grid import Grid
from maps.caverns.decks import tile_picture
from maps.user import user_maps
from scenes.parts.board import BoardLayout
from scenes.parts.miniature import Miniature
from scenes.ui.layout import REST, around, columns, inset, rows
from scenes.ui.theme import Font, Gap, IconSize, Radius
from scenes.ui.widgets import Ui
from sprites.palette import CREAM, RED, SOFT_INK


def preview(report: user_maps.Report) -> Miniature | None:
    """A deck is shown as one of each of its tiles."""
    if report.deck:
        tiles = [tile_picture(pile, tile) for pile, held in report.deck.items() for tile in Counter(held)]
        across = max(5, ceil(sqrt(len(tiles))))
        return Miniature.of(Grid(across, max(1, ceil(len(tiles) / across))), enumerate(tiles))
    return Miniature(report.grid, report.pictures) if report.grid and report.pictures else None


def draw_preview(ui: Ui, report: user_maps.Report, rect: FRect) -> None:
    ui.pill(rect, CREAM.shade, Radius.SMALL, 0.6)
    named = (
        min(rect.size) > 3 * IconSize.HUGE and report.grid is not None and not report.deck
    )  # room to name the squares
    inside = inset(rect, Gap.TIGHT)
    if named:
        inside = rows(columns(inside, Gap.SECTION, REST, Gap.NORMAL, gap=0)[1], REST, Gap.SECTION, gap=0)[0]
    if (miniature := preview(report)) is None:
        ui.icon("plaster", rect.center, min(IconSize.HUGE, rect.height * 0.6))
        return
    miniature.draw(ui, inside)
    if named:
        _name_squares(ui, miniature.layout(inside))
    for square in {square for problem in report.problems for square in problem.squares}:
        cell = miniature.layout(inside).cell(square)
        ui.pill(cell, RED.base, cell.height / 6, 0.55)
        ui.icon("warning", cell.center, cell.height * 0.9)


def next_own(paths: Sequence[Path], current: Path | None) -> Path | None:
    """Each of the family's files in turn, and then None for the game's own again."""
    following = paths[paths.index(current) + 1 :] if current in paths else paths
    return following[0] if following else None


def _name_squares(ui: Ui, layout: BoardLayout) -> None:
    board, side = layout.grid, IconSize.SMALL
    size = min(Font.SMALL, layout.cell(0).height * 0.7)
    for x in range(board.width):
        spot = around((layout.cell(x).centerx, layout.rect.bottom + side / 2), side, side)
        ui.text(board.name(x).rstrip("1"), spot, size, SOFT_INK)
    for y in range(board.height):
        spot = around((layout.rect.left - side / 2, layout.cell(board.square(0, y)).centery), side, side)
        ui.text(str(y + 1), spot, size, SOFT_INK)
