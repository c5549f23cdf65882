"""The pause screen, which is also where the settings are."""

from functools import partial
from typing import get_args

from pygame import FRect

from game.language import _
from saves.settings import Speed
from scenes.app import App
from scenes.stack import Scene
from scenes.ui.canvas import around
from scenes.ui.input import Key
from scenes.ui.widgets import Ui, spread
from sprites.palette import GREEN, PURPLE, RED


class SettingsScene(Scene):
    veil = 0.4

    def draw(self, ui: Ui) -> None:
        panel = around((960, 560), 760, 640)
        ui.panel(panel, radius=44)
        ui.banner(around(panel.midtop, 520, 100), "gear", _("Settings"))
        self.draw_settings(ui, panel.y + 80)
        close = around((960, panel.bottom - 100), 620, 110)
        ui.button("close", close, self.app.stack.pop, "tick", _("Done"), GREEN, key=Key.BACK)

    def draw_settings(self, ui: Ui, top: float) -> None:
        words = {"slow": _("Slow"), "normal": _("Normal"), "fast": _("Fast")}
        ui.text(_("Speed"), around((960, top + 20), 600, 50), 36)
        for speed, rect in zip(get_args(Speed), spread(3, 192, 160, (960, top + 140), 22), strict=True):
            chosen = self.app.settings.speed == speed
            face = ui.choice(f"speed-{speed}", rect, partial(self.app.set_speed, speed), chosen)
            ui.icon(f"speed-{speed}", (face.centerx, face.y + 58), 88)
            ui.text(words[speed], FRect(face.x + 10, face.bottom - 56, face.width - 20, 40), 30)
            if chosen:
                ui.tick(face)
        screen = _("In a window") if self.app.settings.full_screen else _("Full screen")
        ui.button("full-screen", around((960, top + 305), 620, 96), self.app.toggle_full_screen, "fullscreen", screen)


class PauseScene(SettingsScene):
    def draw(self, ui: Ui) -> None:
        panel = around((960, 560), 760, 830)
        ui.panel(panel, radius=44)
        ui.banner(around(panel.midtop, 520, 100), "hourglass", _("Paused"))
        resume = around((960, panel.y + 145), 620, 116)
        ui.button("resume", resume, self.app.stack.pop, "play", _("Keep playing"), GREEN, key=Key.BACK)
        self.draw_settings(ui, panel.y + 235)
        menu, leave = spread(2, 300, 100, (960, panel.y + 675), 20)
        ui.button("menu", menu, self.app.go_home, "home", _("Menu"), PURPLE)
        ui.button("quit", leave, self.app.quit, "door", _("Quit"), RED)
        kept = self.app.keeper.open
        unsaved = kept and kept.autosave.problem
        note = _("This game could not be saved.") if unsaved else _("Your game is saved after every move.")
        if kept:  # a replay has none
            ui.text(note, around((960, panel.bottom - 56), 660, 44), 28, heavy=False)


def draw_pause_button(ui: Ui, app: App) -> None:
    """In the same place on every screen of a game."""
    pause = partial(app.stack.push, PauseScene(app))
    ui.button("pause", around((1840, 62), 100, 84), pause, "pause", key=Key.BACK, tip=_("Pause"))
