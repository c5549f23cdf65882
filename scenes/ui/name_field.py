"""A name that can be typed. Whatever is typed stays text."""

from pygame import FRect

from game.language import _
from scenes.ui.input import Click, Intent, Key, Typed
from scenes.ui.widgets import Ui
from sprites.palette import BLUE, CREAM, INK, WHITE

LONGEST = 14


class NameField:
    def __init__(self, typed: str = "") -> None:
        self.typed = typed
        self.typing = False

    def handle(self, intent: Intent) -> None:
        if not self.typing:
            return
        if isinstance(intent, Typed):
            self.typed = (self.typed + "".join(filter(str.isprintable, intent.text))).lstrip()[:LONGEST]
        elif intent == Key.ERASE:
            self.typed = self.typed[:-1]
        elif isinstance(intent, Click) or intent in (Key.CONFIRM, Key.BACK):
            self.typing = False

    def draw(self, ui: Ui, rect: FRect, default: str, hovered: bool = False) -> None:
        ui.controls.typing |= self.typing
        ui.pill(rect.inflate(8, 8), BLUE.base if self.typing or hovered else CREAM.shade, 26)
        ui.pill(rect, WHITE, 22)
        box, size = FRect(rect.x + 16, rect.y + 6, rect.width - 32, rect.height - 12), rect.height * 0.56
        if self.typing and not self.typed:
            ui.text(_("Type a name"), box.move(8, 0), size * 0.84, CREAM.shade, align="left")
        else:
            ui.text(self.typed or default, box, size, align="left")
        if self.typing and ui.controls.time % 1 < 0.6:
            x = ui.letterings[-1].rect.right + 3 if self.typed else box.x
            ui.pill(FRect(x, rect.y + 12, 4, rect.height - 24), INK)
