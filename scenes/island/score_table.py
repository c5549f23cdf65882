"""Every adventure's awards so far, as a table."""

from pygame import FRect

from game.island.position import IslandPosition
from game.language import _
from maps import names
from maps.help.notebook import spreads
from scenes.island.roster import Roster
from scenes.parts import looks
from scenes.parts.frame import frame_of
from scenes.shell.app import App
from scenes.shell.scene import Scene
from scenes.ui.input import Key
from scenes.ui.layout import REST, Share, columns, fit, inset, place, rows
from scenes.ui.theme import Button, Font, Gap, IconSize, Radius
from scenes.ui.widgets import Icon, Ui
from sprites.cache import size_of
from sprites.palette import CREAM, GOLD, GREEN, SOFT_INK

_PAD = "furniture/scorepad"


def draw_table_button(ui: Ui, app: App, rect: FRect, position: IslandPosition, roster: Roster) -> None:
    ui.button("table", rect, lambda: app.stack.push(ScoreTableScene(app, position, roster)), "tally", _("Score pad"))


def draw_name_plate(ui: Ui, rect: FRect, roster: Roster, seat: int) -> None:
    ui.panel(rect, roster.team(seat), Radius.SMALL, drop=0)
    face, name = columns(inset(rect, Gap.TIGHT), rect.height, REST, gap=Gap.TIGHT)
    ui.icon(looks.face(roster.seats[seat]), face.center, 1.15 * rect.height)
    ui.label(roster.seats[seat].name, name.move(0, -3), Font.LARGE)


class ScoreTableScene(Scene):
    veil = 0.35

    def __init__(self, app: App, position: IslandPosition, roster: Roster) -> None:
        super().__init__(app)
        self._position = position
        self._roster = roster

    def draw(self, ui: Ui) -> None:
        position, (header, body, footer), (width, height) = self._position, frame_of(ui), size_of(_PAD)
        pad = fit(header.union(body), width / height)
        ui.cover(_PAD, pad)
        sheet = rows(inset(pad, 0.05 * pad.width, 0.07 * pad.height), Gap.SECTION, REST)[1]
        heading, *lines = rows(sheet, IconSize.LARGE, *[1.2 * Button.LARGE] * len(self._roster.seats))
        _names, *played, total = self._cells(heading)
        newest = played[len(position.results) - 1]
        ui.pill(FRect(newest.topleft, (newest.width, lines[-1].bottom - newest.top)), GOLD.light, Radius.SMALL, 0.8)
        for n, (chapter, cell) in enumerate(zip(position.setup.chapters, played, strict=True)):
            number, ahead = chapter.rules.number, n >= len(position.results)
            ui.icon(spreads()[number].rule.icon, cell.center, IconSize.NORMAL, grey=ahead, opacity=0.4 if ahead else 1)
            ui.tip(cell, [Icon(spreads()[number].goal.icon), names.adventure(number)])
        ui.icon("glory", total.center, IconSize.LARGE)
        ui.tip(total, [Icon("glory"), names.term("glory")])
        for seat, line in enumerate(lines):
            self._draw_line(ui, line, seat)
        button = place(footer, 4 * footer.height, footer.height)
        ui.button("close", button, self.app.stack.pop, "tick", _("Got it!"), GREEN, key=Key.BACK)
        ui.suggest("close")

    def _cells(self, line: FRect) -> list[FRect]:
        """The name, each adventure, and the total."""
        return columns(line, line.width / 4, *[Share()] * len(self._position.setup.chapters), line.width / 7, gap=0)

    def _draw_line(self, ui: Ui, line: FRect, seat: int) -> None:
        results, scores = self._position.results, self._position.scores()
        name, *played, total = self._cells(line)
        ui.pill(line, CREAM.shade, Radius.NORMAL, 0.45)
        draw_name_plate(ui, place(name, name.width - Gap.WIDE, Button.NORMAL), self._roster, seat)
        for result, chapter, cell in zip(results, self._position.setup.chapters, played, strict=False):
            medal = [Icon(f"medal-{rank}")] if (rank := result.ranks[seat]) <= 3 else []
            if chapter.rules.goal == "raid":
                medal = [Icon("pet-heart" if result.defended else "raider")]
            ui.row([*medal, str(result.awards[seat])], cell, min(Font.LARGE, cell.width / 2.9), SOFT_INK)
        for cell in played[len(results) :]:
            ui.pill(place(cell, Gap.WIDE, Gap.TIGHT), CREAM.shade)
        ui.row([str(scores[seat]), *[Icon("crown")] * (scores[seat] == max(scores))], total, Font.HEADING)
