"""What can be clicked. A scene declares its controls as it draws them, so the two can never disagree."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from pygame import FRect

from scenes.ui.input import Key, Point

_DOUBLE_CLICK_SECONDS = 0.45
_DRUMMING_SECONDS = 1.2
_DOUBLE_CLICK_DISTANCE = 24
_PRESSED_SECONDS = 0.12


@dataclass(frozen=True)
class Control:
    name: str
    rect: FRect
    action: Callable[[], object]
    key: Key | None = None
    repeats: bool = False  # quick clicks are meant, as on an arrow


class Controls:
    def __init__(self) -> None:
        self.time = 0.0
        self.pointer: Point | None = None
        self.hovered: str | None = None
        self.hurrying = False  # whether a press on no control hurries something
        self.all: dict[str, Control] = {}
        self._last_time = -math.inf
        self._last_place: Point | Key = (0, 0)
        self._last_name: str | None = None
        # After clicks that only hurried things along, the next must not answer whatever appears under them.
        self._wary = False

    def begin_frame(self) -> None:
        if self.all:
            under = self._under(self.pointer)
            self.hovered = under.name if under else None
        self.all, self.hurrying = {}, False

    def add(self, control: Control) -> None:
        self.all[control.name] = control

    @property
    def just_clicked(self) -> bool:
        """Whether the pointer still lies where it last clicked."""
        return self.pointer is not None and _same_place(self.pointer, self._last_place)

    def is_pressed(self, name: str) -> bool:
        return name == self._last_name and self.time - self._last_time < _PRESSED_SECONDS

    def press(self, place: Point | Key) -> bool:
        """Returns whether there was a control to take the click or the key."""
        if isinstance(place, Key):
            control = next((control for control in reversed(self.all.values()) if control.key == place), None)
        else:
            control = self._under(place)
        since, same = self.time - self._last_time, _same_place(place, self._last_place)
        if control is None and not self.hurrying:
            return False
        if control is None or (self._wary and since < (_DRUMMING_SECONDS if same else _DOUBLE_CLICK_SECONDS)):
            self._last_time, self._last_place, self._last_name, self._wary = self.time, place, None, True
            return control is not None
        # The second half of a double click must not hit whatever the first half brought up.
        if not same or since >= _DOUBLE_CLICK_SECONDS or (control.repeats and control.name == self._last_name):
            self._last_time, self._last_place, self._last_name, self._wary = self.time, place, control.name, False
            self.all = {}  # they describe a screen that has now changed
            control.action()
        return True

    def beware(self) -> None:
        """Somebody else is about to be asked: clicks that merely go on where the last one was are not theirs."""
        self._wary = True

    def _under(self, point: Point | None) -> Control | None:
        return next((c for c in reversed(self.all.values()) if point and c.rect.collidepoint(point)), None)


def _same_place(one: Point | Key, other: Point | Key) -> bool:
    if isinstance(one, Key) or isinstance(other, Key):
        return one == other
    return math.dist(one, other) < _DOUBLE_CLICK_DISTANCE
