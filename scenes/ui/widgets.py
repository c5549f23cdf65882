"""Buttons, their tips, and the focus."""

from collections.abc import Callable
from typing import SupportsFloat

from pygame import FRect, Surface

from game.language import _, joined
from scenes.ui.controls import Control, Controls
from scenes.ui.glyphs import draw_glyph
from scenes.ui.input import Key
from scenes.ui.layout import TOP_LEFT, place
from scenes.ui.rows import Either as Either
from scenes.ui.rows import Icon as Icon
from scenes.ui.rows import Item as Item
from scenes.ui.rows import Row as Row
from scenes.ui.rows import spoken
from scenes.ui.signboard import Signboard
from scenes.ui.theme import Button
from scenes.ui.tween import wave
from sprites.palette import BLUE, CREAM, GOLD, INK, PINK, SAND, SOFT_INK, WHITE, Material

Callback = Callable[[], object]

_CALM_TIME = 0.9  # a moment at which nobody is in mid-jump


class Ui(Signboard):
    """A signboard with controls on it."""

    def __init__(self, surface: Surface, controls: Controls) -> None:
        super().__init__(surface)
        self.controls = controls
        self.calm = False  # reduced motion
        self.say_again: Callback | None = None
        self.say_again_at = self._top_left_button()
        self._tip: tuple[Row, FRect] | None = None

    @property
    def time(self) -> float:
        """For whatever sways, bobs or twinkles by itself. With reduced motion it stands still."""
        return _CALM_TIME if self.calm else self.controls.time

    def begin_frame(self) -> None:
        self.controls.begin_frame()
        self.wipe()
        self.say_again_at, self._tip = self._top_left_button(), None

    def _top_left_button(self) -> FRect:
        return place(self.screen, Button.SMALL, Button.SMALL, TOP_LEFT)

    def end_frame(self) -> None:
        if self.say_again and self.lines:
            again, rect = self.say_again, self.say_again_at
            self.button("say-again", rect, again, "voice", "", CREAM, key=Key.SAY_AGAIN, tip=_("Say it again"))
        self.controls.end_frame()
        if self.controls.device != "mouse":
            self._draw_focus()
        if drummed := self.controls.drummed_on:
            self._tip = [Icon("hourglass"), _("Wait a moment, then press once")], drummed.rect
            self.say(self._tip[0])
        if self._tip:
            self.bubble(*self._tip)

    def _draw_focus(self) -> None:
        """And on each button, the key that presses it."""
        controls = self.controls
        if rect := controls.stops().get(controls.focus.name or ""):
            self.ring(rect.inflate(10, 14), PINK.base, min(34, rect.height / 3))
        for control in controls.all.values():
            if key := controls.key_of(control):
                draw_glyph(self, key, controls.device, (control.rect.centerx, control.rect.bottom + 8))

    def pointed_at(self) -> tuple[str | None, str]:
        """What the pointer or the focus rests on, and the words that are on it and beside it."""
        control = self.controls.all.get(self.controls.hovered or "")
        if control is None:
            return (str(self._tip[1]), spoken(self._tip[0])) if self._tip else (None, "")
        rows = [(rect, spoken(row)) for row, rect in self._rows if control.rect.contains(rect)]
        texts = [(it.rect, it.text) for it in self.letterings if control.rect.contains(it.rect)]
        texts = [(rect, text) for rect, text in texts if not any(row.collidepoint(rect.center) for row, _ in rows)]
        found = [words for _, words in sorted(rows + texts, key=lambda it: (it[0].centery // 20, it[0].x))]
        return control.name, joined(". ", dict.fromkeys(filter(None, [*found, spoken(self._bubble)])))

    def suggest(self, name: str | None) -> None:
        """Where keys and pads start from. Without it that is the green button."""
        self.controls.suggested = name

    def area(
        self, name: str, rect: FRect, action: Callback, key: Key | None = None, repeats: bool = False,
        previews: bool = False,
    ) -> bool:  # fmt: skip
        """Make a rectangle clickable. Returns whether the pointer is on it."""
        self.controls.add(Control(name, rect, action, key, repeats, previews))
        return self.controls.hovered == name

    def tip(self, rect: FRect, row: Row | Callable[[], Row]) -> None:
        """Explain a rectangle while the pointer rests on it. A row that takes some working out may be left to then."""
        pointer = self.controls.pointer
        self.controls.explained.append(rect)
        if pointer and rect.collidepoint(pointer) and not self.controls.just_clicked:
            self._tip = row() if callable(row) else row, rect

    def slab(
        self,
        name: str,
        rect: FRect,
        action: Callback | None,
        material: Material = CREAM,
        radius: float = 30,
        *,
        key: Key | None = None,
        repeats: bool = False,
        beckons: bool = False,
        previews: bool = False,
    ) -> FRect:
        """A blank button, greyed if it has no action. Returns where it is now, lifted or pressed."""
        if action is None:
            self.panel(rect, SAND, radius, drop=4)
            return rect
        hovered = self.area(name, rect, action, key, repeats, previews)
        lift = -4 if self.controls.is_pressed(name) else 4 if hovered else 0
        rect = rect.move(0, -lift)
        if beckons or hovered:
            self.glow(rect, radius, 1 if hovered else 0.7 + 0.3 * wave(self.time, 1.2))
        self.panel(rect, material, radius, drop=8 + lift)
        return rect

    def button(
        self,
        name: str,
        rect: FRect,
        action: Callback | None,
        icon: str,
        words: str = "",
        material: Material = BLUE,
        *,
        key: Key | None = None,
        repeats: bool = False,
        beckons: bool = False,
        tip: str = "",
    ) -> None:
        if tip:
            self.tip(rect, [tip])
        radius = min(rect.height * 0.45, 44)
        face = self.slab(name, rect, action, material, radius, key=key, repeats=repeats, beckons=beckons).move(-1, -3)
        size, off = min(rect.height * 0.66, 76), action is None
        if not words:
            self.icon(icon, face.center, size, grey=off, opacity=0.45 if off else 1)
            return
        letters = min(rect.height * 0.44, 50)
        width = min(self.text_width(words, letters * self.zoom), face.width - size - 56)
        left = face.centerx - (size + 14 + width) / 2
        self.icon(icon, (left + size / 2, face.centery), size, grey=off, opacity=0.45 if off else 1)
        box = FRect(left + size + 14, face.y + 10, width, face.height - 20)
        plain = off or material == CREAM
        self.text(words, box, letters, SOFT_INK if off else INK if plain else WHITE, outlined=not plain)

    def button_width(self, words: str, height: float) -> float:
        """What a `button` of this height needs for its icon and these words."""
        return self.text_width(words, min(height * 0.44, 50) * self.zoom) + min(height * 0.66, 76) + 84

    def choice(self, name: str, rect: FRect, action: Callback, chosen: bool, radius: float = 24) -> FRect:
        """One of several things to pick. Follow its picture with `tick`, so that colour is not the only cue."""
        return self.slab(name, rect, action, GOLD if chosen else CREAM, radius, repeats=True)

    def switch(
        self, name: str, rect: FRect, action: Callback | None, icon: str, on: bool, tip: str, key: Key | None = None
    ) -> None:
        self.button(name, rect, action, icon, material=GOLD if on else CREAM, key=key, repeats=True, tip=tip)
        if on and action:
            self.tick(rect, 32)


def percent(odds: SupportsFloat) -> str:
    """Only what is certain reads 0% or 100%."""
    exact = 100 * float(odds)
    return _("{number}%").format(number=round(exact if exact in (0, 100) else min(99, max(1, exact))))


def chance_face(odds: SupportsFloat) -> Icon:
    """One of five faces, from hopeless to nearly sure."""
    return Icon(f"chance-{min(4, int(5 * float(odds)))}")


def chance(odds: SupportsFloat) -> Either:
    return Either((percent(odds),), (chance_face(odds),))
