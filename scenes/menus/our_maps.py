"""The family's own islands, mats and tile decks, with whatever is wrong with them. It is the door to the editor."""

import contextlib
import os
import subprocess
import sys
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import islice
from pathlib import Path

from pygame import FRect

from game.language import _
from maps import MapError
from maps.tiled.values import shown
from maps.user import user_maps
from maps.user.folder import preparing
from maps.user.listing import Listing, listing_of
from saves import map_file
from scenes.editor.document import Document
from scenes.editor.new_map import NewMapScene
from scenes.editor.scene import EditorScene
from scenes.parts.dialog import draw_dialog
from scenes.parts.pages import PagedScene, Tab
from scenes.parts.question import Answer, QuestionScene
from scenes.setup.map_choice import draw_preview
from scenes.shell.app import App
from scenes.shell.scene import Scene
from scenes.system.programs import system_environment, system_libraries
from scenes.ui.input import Key
from scenes.ui.layout import BOTTOM_RIGHT, REST, columns, inset, place, point_in, rows
from scenes.ui.theme import LINE, Button, Font, Gap, IconSize, Radius
from scenes.ui.widgets import Ui
from sprites.palette import BLUE, CREAM, GREEN, ORANGE, PURPLE, RED, SOFT_INK, TEAL

_MOST_LINES = 7


def _verdict(report: user_maps.Report) -> str:
    if report.problems:
        return report.problems[0].text
    return {"island": _("An island, ready to play"), "mat": _("A mat, ready to play")}.get(
        report.kind or "", _("A tile deck, ready to play")
    )


def _is_editable(report: user_maps.Report) -> bool:
    return report.kind in ("island", "mat")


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


class MapsScene(PagedScene[user_maps.Report | None]):
    """None is the card that makes a new map."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._in_bin = False
        self._preparing = preparing(app.data.maps)  # a hundred files, each of which waits for the disk
        self._prepare(islice(self._preparing, 1))

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._prepare(islice(self._preparing, 1))

    @property
    def busy(self) -> bool:
        return super().busy or not self._listing.complete

    @property
    def _listing(self) -> Listing:
        return listing_of(self.app.data.maps / map_file.BIN if self._in_bin else self.app.data.maps)

    def resume(self) -> None:
        self._listing.checked()

    def _show(self, in_bin: bool) -> None:
        self._in_bin, self.page, self.notice = in_bin, 0, ""
        self.resume()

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
            kept = user_maps.adopt(path, self.app.data.maps)
        except MapError as error:
            self.notice = f"{shown(path.name, 80)}: {error.problems[0]}"
            return
        self._show(in_bin=False)
        self.app.stack.push(MapScene(self.app, kept, self.edit))

    def edit(self, path: Path, play: bool = False) -> None:
        try:
            editor = EditorScene(self.app, Document.open(self.app.data.maps, path))
        except MapError as error:
            self.notice = f"{shown(path.name, 80)}: {error.problems[0]}"
            return
        self.notice = ""
        self.app.stack.push(editor)
        if play:
            editor.play()

    def items(self) -> Sequence[user_maps.Report | None]:
        return self.app.own_maps(listing=self._listing) if self._in_bin else [None, *self.app.own_maps()]

    def draw_frame(self, ui: Ui) -> None:
        self.draw_heading(ui, "island", _("Our maps"))
        self.footer, folder = columns(self.footer, REST, self.footer.height, gap=Gap.WIDE)
        ui.button("folder", folder, self._open_folder, "chest", material=TEAL, tip=_("Open the folder"))
        tabs = [
            Tab("kept", "pencil", _("Our maps"), partial(self._show, False)),
            Tab("deleted", "blocked", _("Deleted"), partial(self._show, True)),
        ]
        self.draw_tabs(ui, tabs, "deleted" if self._in_bin else "kept")
        if self._in_bin and not self.items() and self._listing.complete:
            self.draw_nothing(ui, "blocked", _("There are no maps here."))

    def draw_item(self, ui: Ui, rect: FRect, n: int, item: user_maps.Report | None) -> None:
        if item is None:
            self._draw_new(ui, rect)
            return
        ui.panel(rect, radius=Radius.NORMAL)
        main, side = columns(inset(rect, Gap.NORMAL).move(-1, -3), REST, Button.NORMAL)
        name, picture = rows(main, Font.BODY * LINE, REST, gap=Gap.TIGHT)
        about = partial(self.app.stack.push, MapScene(self.app, item.path, self.edit))
        if not self._in_bin:
            opens = partial(self.edit, item.path) if _is_editable(item) else about
            picture = inset(ui.slab(f"map-{n}", picture, opens, CREAM, Radius.SMALL), Gap.TIGHT / 2).move(0, -2)
        draw_preview(ui, item, picture)
        if _is_editable(item) and not self._in_bin:
            ui.icon("pencil", place(picture, Button.SMALL, Button.SMALL, BOTTOM_RIGHT).center, IconSize.NORMAL)
        verdict, upper, lower = rows(side, REST, Button.SMALL, Button.SMALL)
        ui.text(item.name, name, Font.BODY)
        ui.icon("warning" if item.problems else "thumbs-up", verdict.center, min(verdict.size))
        if self._in_bin:
            restore = partial(self._move, map_file.restore, item.path)
            ui.button(f"restore-{n}", upper.union(lower), restore, "undo", material=ORANGE, tip=_("Bring it back"))
            return
        ui.button(f"about-{n}", upper, about, "eye", tip=_("More about this map"))
        ui.button(f"delete-{n}", lower, partial(self._ask_to_delete, item.path), "cross", "", RED, tip=_("Delete"))

    def _draw_new(self, ui: Ui, rect: FRect) -> None:
        def make() -> None:
            self.app.stack.push(NewMapScene(self.app))

        face = ui.slab("new", rect, make, GREEN, key=Key.CONFIRM, beckons=True)
        picture, words = rows(inset(face, Gap.WIDE), REST, Button.SMALL, gap=0)
        for icon, across, size in (("island", 0.24, 0.72), ("cavern", 0.76, 0.72), ("pencil", 0.5, 0.85)):
            ui.icon(icon, point_in(picture, (across, 0.5)), size * min(picture.height, picture.width / 2.4))
        ui.label(_("Make a map"), words, Font.HEADING)

    def _ask_to_delete(self, path: Path) -> None:
        answers = [
            Answer("keep", "tick", _("Keep it"), GREEN, lambda: None, Key.BACK),
            Answer("delete", "cross", _("Delete it"), RED, partial(self._move, map_file.delete, path)),
        ]
        words = _("Delete this map? You can bring it back from “Deleted”.")
        self.app.stack.push(QuestionScene(self.app, "island", words, answers, in_game=False))

    def _move(self, move: Callable[[Path, Path], object], path: Path) -> None:
        try:
            move(path, self.app.data.maps)
        except OSError as error:
            self.notice = f"{shown(path.name, 80)}: {error.strerror or error}"
        self.resume()

    def _open_folder(self) -> None:
        folder = self.app.data.maps
        if not self._prepare(preparing(folder)):
            return
        self.notice = _("Your maps go in {folder}").format(folder=folder)
        show_folder(folder)


class MapScene(Scene):
    """One map, large. It follows the file, so that a parent sees each save from Tiled."""

    veil = 0.35

    def __init__(self, app: App, path: Path, edit: Callable[[Path, bool], None]) -> None:
        super().__init__(app)
        self._path = path
        self._edit = edit

    def _open(self, play: bool) -> None:
        self.app.stack.pop()
        self._edit(self._path, play)

    def draw(self, ui: Ui) -> None:
        report = listing_of(self.app.data.maps).report_on(self._path)
        sign, tall = "warning" if report.problems else "island", (_MOST_LINES + 1) * IconSize.LARGE
        body, foot = draw_dialog(ui, sign, report.name, tall, Button.LARGE)
        picture, side = columns(body, REST, REST, gap=Gap.WIDE)
        draw_preview(ui, report, picture)
        lines = [("warning", problem.text) for problem in report.problems] or [("thumbs-up", _verdict(report))]
        for seats, numbers in () if report.problems else report.serves.items():
            message = _("For {seats} players: adventures {numbers}")
            lines += [("person", message.format(seats=seats, numbers=", ".join(map(str, numbers))))] * bool(numbers)
        lines += [("book", note.text) for note in report.notes]
        *spots, last = rows(side, *[REST] * _MOST_LINES, Font.SMALL * LINE, gap=Gap.TIGHT)
        for (icon, words), line in zip(lines, spots, strict=False):
            ui.pill(line, CREAM.shade, Radius.SMALL, 0.5)
            mark, text = columns(inset(line, Gap.NORMAL, Gap.TIGHT / 2), IconSize.NORMAL, REST)
            ui.icon(icon, mark.center, mark.width)
            ui.text(words, text, Font.BODY, heavy=False, align="left")
        if len(lines) > _MOST_LINES:
            ui.text(_("…and {count} more").format(count=len(lines) - _MOST_LINES), last, Font.SMALL, SOFT_INK)
        labels = _("Done"), _("Change it"), _("Play")
        width = max(ui.button_width(words, foot.height) for words in labels)
        close, *others = columns(foot, *[width] * (3 if _is_editable(report) else 1), gap=Gap.WIDE)
        ui.button("close", close, self.app.stack.pop, "tick", labels[0], BLUE, key=Key.BACK)
        if others:
            ui.button("edit", others[0], partial(self._open, False), "pencil", labels[1], PURPLE)
            play = None if report.problems else partial(self._open, True)
            ui.button("play", others[1], play, "play", labels[2], GREEN, key=Key.CONFIRM)
