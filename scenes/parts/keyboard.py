"""Letters on the screen, for spelling a name with a pad or a mouse."""

import os
from functools import partial

from pygame import FRect

from game.language import _
from scenes.parts.dialog import draw_dialog
from scenes.shell.app import App
from scenes.shell.scene import Scene
from scenes.ui.input import Intent, Key, Typed
from scenes.ui.layout import REST, Share, columns, inset
from scenes.ui.name_field import NameField
from scenes.ui.theme import Button, Font, Gap, IconSize
from scenes.ui.widgets import Ui
from sprites.palette import BLUE, CREAM, GREEN, ORANGE, PURPLE

# In the alphabet's order, which is the one that a child knows.
_PAGES = (
    ("abcdefghijkl", "mnopqrstuvwx", "yz0123456789"),
    ("àáâäåæçèéêëì", "íîïñòóôöøœßù", "úûüÿčłšž-’.!"),
    ("абвгдеёжзийк", "лмнопрстуфхц", "чшщъыьэюяіїє"),
)


class KeyboardScene(Scene):
    veil = 0.45

    def __init__(self, app: App, field: NameField, title: str = "") -> None:
        super().__init__(app)
        self._title = title
        self._field = field
        self._page = 0
        self._shifted = False  # the other case than a name would have here

    @property
    def _capitals(self) -> bool:
        return (self._field.typed[-1:] in ("", " ", "-")) != self._shifted

    def handle(self, intent: Intent) -> None:
        self._field.handle(intent)
        self._field.typing = True
        if intent == Key.BACK:
            self._close()

    def draw(self, ui: Ui) -> None:
        self._field.typing = True  # whatever the screen below, which has just been drawn, made of it
        letter_rows = _PAGES[self._page]
        heights = Button.LARGE, *[Button.LARGE + Gap.WIDE] * len(letter_rows), Button.LARGE
        top, *lines, bottom = draw_dialog(ui, "keyboard", self._title or _("Spell your name"), *heights)
        field, rubber = columns(top, top.width / 2, IconSize.HUGE, gap=Gap.WIDE)
        self._field.draw(ui, inset(field, 0, Gap.TIGHT / 2), "")
        erase = partial(self._field.handle, Key.ERASE)
        ui.button("erase", rubber, erase, "left", material=ORANGE, key=Key.UNDO, repeats=True, tip=_("Rub out"))
        for y, (letters, line) in enumerate(zip(letter_rows, lines, strict=True)):
            for x, rect in enumerate(columns(line, *[REST] * len(letters))):
                capital = letters[x].upper()
                letter = capital if self._capitals and len(capital) == 1 else letters[x]
                face = ui.slab(f"letter-{y}-{x}", rect, partial(self._type, letter), CREAM, repeats=True)
                ui.text(letter, inset(face, Gap.TIGHT).move(-1, -4), Font.TITLE)
        ui.suggest("letter-0-0")
        following = (self._page + 1) % len(_PAGES)
        keys = (
            ("shift", "a" if self._capitals else "A", PURPLE, partial(setattr, self, "_shifted", not self._shifted)),
            ("page", _PAGES[following][0][:3], PURPLE, partial(setattr, self, "_page", following)),
            ("space", _("Space"), BLUE, partial(self._type, " ")),
        )
        *spots, done = columns(bottom, REST, REST, Share(2), Share(2))
        for (name, legend, material, action), rect in zip(keys, spots, strict=True):
            face = ui.slab(name, rect, action, material, repeats=True)
            ui.label(legend, inset(face, Gap.NORMAL, Gap.TIGHT).move(0, -4), Font.HEADING)
        ui.button("done", done, self._close, "tick", _("Done"), GREEN, key=Key.CONFIRM)

    def _type(self, letter: str) -> None:
        self._field.handle(Typed(letter))
        self._shifted = False

    def _close(self) -> None:
        self._field.typing = False
        self.app.stack.pop()


def draw_name_field(ui: Ui, app: App, field: NameField, name: str, rect: FRect, default: str, title: str = "") -> None:
    """A field to type in. A pad, a touch on a Steam Deck or the field's button opens the on-screen keyboard."""

    def spell() -> None:
        app.stack.push(KeyboardScene(app, field, title))

    def begin() -> None:
        on_a_deck = os.environ.get("SteamDeck") == "1"  # noqa: SIM112 - as Steam spells it
        if app.controls.device == "pad" or (app.controls.device == "mouse" and on_a_deck):
            spell()
        else:
            field.typing = app.controls.device == "mouse" or not field.typing

    box, button = columns(rect, REST, rect.height, gap=Gap.TIGHT)
    box = inset(box, Gap.TIGHT / 2)
    field.draw(ui, box, default, ui.area(name, box, begin))
    ui.button(f"spell-{name}", button, spell, "keyboard", tip=title or _("Spell your name"))
