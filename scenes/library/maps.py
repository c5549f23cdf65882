"""The family's own islands, mats and tile decks, each with a preview and whatever is wrong with it."""

import contextlib
import os
import subprocess
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice
from pathlib import Path

from pygame import FRect

from game.grid import Grid
from game.language import _
from maps import MapError, own
from maps.folder import preparing
from maps.listing import listing_of
from maps.tiled.values import shown
from scenes.app import App
from scenes.library.pages import PagedScene
from scenes.programs import system_environment, system_libraries
from scenes.stack import Scene
from scenes.table.board import BoardLayout
from scenes.table.miniature import Miniature
from scenes.ui.canvas import around
from scenes.ui.input import Key
from scenes.ui.widgets import Icon, Ui
from sprites.palette import BLUE, CREAM, GREEN, RED, SOFT_INK

_MOST_LINES = 7
_READING_SECONDS = 0.004  # of a frame


def own_maps(app: App, now: bool = False) -> list[own.Report]:
    """The players' maps, as far as they have been read. Call it in every frame that shows them."""
    listing, ui = listing_of(app.data.maps), app.ui
    if now:
        return listing.checked()
    if ui.deadline.seconds_left is not None:  # the scene is still making its pictures, behind the shut iris
        return listing.reports
    return listing.follow(app.controls.time, _READING_SECONDS if ui.fleeting else None)


def preview(report: own.Report) -> Miniature | None:
    """A deck is shown as one of each of its tiles."""
    if report.deck:
        tiles = [f"tiles/{pile}-{tile}" for pile, held in report.deck.items() for tile in Counter(held)]
        return Miniature.of(Grid(5, max(1, (len(tiles) + 4) // 5)), enumerate(tiles))
    return Miniature(report.grid, report.pictures) if report.grid and report.pictures else None


def draw_preview(ui: Ui, report: own.Report, rect: FRect) -> None:
    ui.pill(rect, CREAM.shade, 22, 0.6)
    named = rect.height > 500 and report.grid is not None and not report.deck  # room for the names of the squares
    inside = rect.inflate(-20, -20).inflate(-60 * named, -40 * named).move(14 * named, -18 * named)
    if (miniature := preview(report)) is None:
        ui.icon("plaster", rect.center, min(180, rect.height * 0.6))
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
    grid, size = layout.grid, min(28, layout.cell(0).height * 0.7)
    for x in range(grid.width):
        spot = around((layout.cell(x).centerx, layout.rect.bottom + 20), 44, 36)
        ui.text(grid.name(x).rstrip("1"), spot, size, SOFT_INK)
    for y in range(grid.height):
        ui.text(
            str(y + 1), around((layout.rect.left - 22, layout.cell(grid.square(0, y)).centery), 40, 36), size, SOFT_INK
        )


def _verdict(report: own.Report) -> str:
    if report.problems:
        return report.problems[0].text
    return {"island": _("An island, ready to play"), "mat": _("A mat, ready to play")}.get(
        report.kind or "", _("A tile deck, ready to play")
    )


def show_folder(folder: Path) -> None:
    """In the system's file manager, if it has one."""
    with contextlib.suppress(OSError), system_libraries():
        if sys.platform == "win32":
            os.startfile(folder)
        else:
            opener = "open" if sys.platform == "darwin" else "xdg-open"
            nowhere = subprocess.DEVNULL
            subprocess.Popen([opener, folder.absolute()], stdout=nowhere, stderr=nowhere, env=system_environment())


def take_dropped_file(app: App, path: Path) -> None:
    if isinstance(app.stack.top, MapScene):
        app.stack.pop()
    if not isinstance(scene := app.stack.top, MapsScene):
        app.stack.push(scene := MapsScene(app))
    scene.adopt(path)


class MapsScene(PagedScene[own.Report]):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._preparing = preparing(app.data.maps)  # a hundred files, each of which waits for the disk
        self._prepare(islice(self._preparing, 1))

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._prepare(islice(self._preparing, 1))

    @property
    def busy(self) -> bool:
        return super().busy or not listing_of(self.app.data.maps).complete

    def _prepare(self, steps: Iterator[None]) -> bool:
        try:
            for _file in steps:
                pass
        except OSError as error:
            message = _("The folder {folder} cannot be made: {cause}")
            self.notice = message.format(folder=self.app.data.maps, cause=error.strerror or error)
            return False
        return True

    def adopt(self, path: Path) -> None:
        try:
            kept = own.adopt(path, self.app.data.maps)
        except MapError as error:
            self.notice = f"{shown(path.name, 80)}: {error.problems[0]}"
            return
        self.notice = ""
        own_maps(self.app, now=True)
        self.app.stack.push(MapScene(self.app, kept))

    def items(self) -> Sequence[own.Report]:
        return own_maps(self.app)

    def draw_frame(self, ui: Ui) -> None:
        ui.banner(around((960, 68), 700, 96), "island", _("Our maps"))
        ui.button("folder", FRect(1280, 941, 560, 110), self._open_folder, "chest", _("Open the folder"), GREEN)
        if not self.items() and listing_of(self.app.data.maps).complete:
            words = _(
                "Open the folder, and paint on a template with the free editor Tiled. Or drop a map on this window."
            )
            self.draw_nothing(ui, "pencil", words)

    def draw_item(self, ui: Ui, rect: FRect, n: int, item: own.Report) -> None:
        face = ui.slab(f"map-{n}", rect, partial(self.app.stack.push, MapScene(self.app, item.path)), radius=34)
        draw_preview(ui, item, FRect(face.x + 18, face.y + 18, 310, face.height - 42))
        side = FRect(face.x + 338, face.y + 20, face.width - 358, 0)
        ui.text(item.name, FRect(side.x, side.y, side.width, 84), 32)
        ui.icon("warning" if item.problems else "thumbs-up", (side.centerx, side.y + 124), 64)
        ui.text(_verdict(item), FRect(side.x, side.y + 162, side.width, 166), 25, heavy=False)

    def _open_folder(self) -> None:
        folder = self.app.data.maps
        if not self._prepare(preparing(folder)):
            return
        self.notice = _("Your maps go in {folder}").format(folder=folder)
        show_folder(folder)


class MapScene(Scene):
    """One map, large. It follows the file, so that a parent sees each save from Tiled."""

    veil = 0.35

    def __init__(self, app: App, path: Path) -> None:
        super().__init__(app)
        self._path = path

    def draw(self, ui: Ui) -> None:
        report = listing_of(self.app.data.maps).report_on(self._path)
        panel = around((960, 510), 1720, 820)
        ui.panel(panel, radius=44)
        ui.banner(around(panel.midtop, 900, 100), "warning" if report.problems else "island", report.name)
        draw_preview(ui, report, FRect(panel.x + 36, panel.y + 76, 860, 706))
        lines = [("warning", problem.text) for problem in report.problems] or [("thumbs-up", _verdict(report))]
        for seats, numbers in () if report.problems else report.serves.items():
            message = _("For {seats} players: adventures {numbers}")
            lines += [("person", message.format(seats=seats, numbers=", ".join(map(str, numbers))))] * bool(numbers)
        lines += [("book", note.text) for note in report.notes]
        for n, (icon, words) in enumerate(lines[:_MOST_LINES]):
            line = FRect(panel.x + 920, panel.y + 76 + n * 96, 764, 88)
            ui.pill(line, CREAM.shade, 22, 0.5)
            ui.row([Icon(icon)], FRect(line.x + 8, line.y, 76, line.height), 40)
            ui.text(
                words, FRect(line.x + 92, line.y + 4, line.width - 106, line.height - 8), 30, heavy=False, align="left"
            )
        if len(lines) > _MOST_LINES:
            more = _("…and {count} more").format(count=len(lines) - _MOST_LINES)
            ui.text(more, FRect(panel.x + 920, panel.bottom - 72, 764, 40), 28, SOFT_INK)
        ui.button("close", around((960, 995), 380, 104), self.app.stack.pop, "tick", _("Done"), BLUE, key=Key.BACK)
