"""The base class of every screen."""

from game.seats import Seat
from scenes.shell.app import App
from scenes.shell.scene_stack import BaseScene


class Scene(BaseScene):
    """`BaseScene` lists what a screen may override. The two are apart so that imports do not run in a circle."""

    def __init__(self, app: App) -> None:
        super().__init__()
        self.app = app

    def turn_away(self, seat: Seat) -> None:
        self.app.mixer.play("refusal")
