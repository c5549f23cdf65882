"""A name that can be typed, in any script. Whatever is typed stays text."""

import unicodedata

from pygame import FRect

from game.language import _
from game.seats import LONGEST_NAME
from scenes.ui.input import Click, Composing, Intent, Key, Typed
from scenes.ui.runs import JOINERS, is_backwards, is_mark
from scenes.ui.widgets import Ui
from sprites.palette import BLUE, CREAM, INK, WHITE

LONGEST = 14  # letters, without the marks on them


def _tidy(text: str, longest: int) -> str:
    kept = (" " if unicodedata.category(it) == "Zs" else it for it in unicodedata.normalize("NFC", text))
    name = "".join(it for it in kept if it.isprintable() or it in JOINERS).lstrip(" " + JOINERS)[:LONGEST_NAME]
    letters = [n for n, letter in enumerate(name) if not is_mark(letter)]
    return name[: letters[longest]] if len(letters) > longest else name


class NameField:
    def __init__(self, typed: str = "", longest: int = LONGEST) -> None:
        self._longest = longest
        self.typed = typed
        self.typing = False
        self._draft = ""  # what an input method is composing

    def handle(self, intent: Intent) -> None:
        if not self.typing:
            return
        if isinstance(intent, Composing):
            self._draft = _tidy(intent.text, self._longest)
        elif isinstance(intent, Typed):
            self.typed, self._draft = _tidy(self.typed + intent.text, self._longest), ""
        elif intent == Key.ERASE:
            self.typed = self.typed[:-1]
        elif isinstance(intent, Click) or intent in (Key.CONFIRM, Key.BACK):
            self.typing = False

    def draw(self, ui: Ui, rect: FRect, default: str, hovered: bool = False) -> None:
        if self.typing:
            ui.controls.typing, ui.controls.typing_at = True, rect
        else:
            self._draft = ""
        ui.pill(rect.inflate(8, 8), BLUE.base if self.typing or hovered else CREAM.shade, 26)
        ui.pill(rect, WHITE, 22)
        box, size = FRect(rect.x + 16, rect.y + 6, rect.width - 32, rect.height - 12), rect.height * 0.56
        shown, caret = self.typed + self._draft, box.x
        if self.typing and not shown:
            ui.text(_("Type a name"), box.move(8, 0), size * 0.84, CREAM.shade, align="left")
        else:
            ui.text(shown or default, box, size, align="left")
            drawn = ui.letterings[-1]
            last = next((letter for letter in reversed(shown) if letter.isalpha()), " ")
            caret = drawn.rect.left - 7 if is_backwards(last) else drawn.rect.right + 3
            if self._draft:
                width = min(drawn.rect.width, ui.text_width(self._draft, drawn.size))
                ui.pill(FRect(drawn.rect.right - width, box.bottom - 5, width, 5), BLUE.base)
        if self.typing and ui.controls.time % 1 < 0.6:
            ui.pill(FRect(caret, rect.y + 12, 4, rect.height - 24), INK)
