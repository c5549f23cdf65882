"""The buttons in the top right corner of a game's screens."""

from game.language import _
from scenes.shell.app import App
from scenes.ui.input import Key
from scenes.ui.widgets import Ui, spread

CORNER = spread(4, 83, 84, (1718, 62), 8)


def draw_pause_button(ui: Ui, app: App) -> None:
    """In the same place on every screen of a game."""
    ui.button("pause", CORNER[-1], app.pause, "pause", key=Key.PAUSE, tip=_("Pause"))
