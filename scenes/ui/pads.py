"""Gamepads: plugging in and out, their buttons as keys, and whose they are."""

import os
from dataclasses import dataclass, field
from typing import NamedTuple

import pygame
from pygame._sdl2 import controller

from scenes.ui.input import Key, Repeater

_BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: Key.PRESS,
    pygame.CONTROLLER_BUTTON_B: Key.BACK,
    pygame.CONTROLLER_BUTTON_X: Key.CONFIRM,
    pygame.CONTROLLER_BUTTON_Y: Key.HINT,
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: Key.UNDO,
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: Key.NEXT,
    pygame.CONTROLLER_BUTTON_START: Key.PAUSE,
    pygame.CONTROLLER_BUTTON_BACK: Key.SAY_AGAIN,
    pygame.CONTROLLER_BUTTON_DPAD_UP: Key.UP,
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: Key.DOWN,
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: Key.LEFT,
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: Key.RIGHT,
}
# Of 32,767. They differ, so that a trembling stick steps once; and a worn one may come back only half way.
_PUSHED, _RELEASED = 20_500, 16_500


@dataclass(eq=False)
class Pad:
    """It outlives being unplugged, so that it can come back to its seat."""

    number: int
    model: str
    device: controller.Controller | None
    figure: str | None = None  # of its own seat; a pad without one is passed around
    used: bool = False
    stick: list[int] = field(default_factory=lambda: [0, 0])
    leaning: Key | None = None


class Push(NamedTuple):
    pad: Pad
    key: Key


class Unplugged(NamedTuple):
    pad: Pad


class Pads:
    def __init__(self, repeater: Repeater) -> None:
        self.all: list[Pad] = []
        self.game: str | None = None  # the id of the one in which they have their seats
        self._plugged: dict[int, Pad] = {}  # by SDL's instance id
        self._repeater = repeater

    @property
    def any_plugged(self) -> bool:
        return bool(self._plugged)

    def start(self) -> None:
        """SDL then reports each pad that is there already as newly added."""
        os.environ.setdefault("SDL_GAMECONTROLLER_USE_BUTTON_LABELS", "0")  # by position, as our prompts show them
        os.environ.setdefault("SDL_JOYSTICK_HIDAPI_COMBINE_JOY_CONS", "0")  # one each, for two players
        try:
            controller.init()
        except pygame.error:
            return
        for index in range(controller.get_count()):
            self._plug(index)

    def of(self, figure: str) -> Pad | None:
        return next((pad for pad in self.all if pad.figure == figure), None)

    def give(self, figure: str, pad: Pad | None) -> None:
        for other in self.all:
            other.figure = figure if other is pad else None if other.figure == figure else other.figure

    def free_all(self) -> None:
        self.game = None
        for pad in self.all:
            pad.figure, pad.used = None, pad.used and pad.device is not None  # one that has gone is missed no more

    def read(self, event: pygame.Event) -> Push | Unplugged | None:
        """SDL reports everything twice, as a joystick and as a controller; only the second counts."""
        if event.type == pygame.CONTROLLERDEVICEADDED:
            self._plug(event.device_index)
        if (pad := self._plugged.get(getattr(event, "instance_id", -1))) is None:
            return None
        match event.type:
            case pygame.CONTROLLERDEVICEREMOVED:
                del self._plugged[event.instance_id]
                pad.device, pad.stick, pad.leaning = None, [0, 0], None
                self._repeater.release(pad)
                return Unplugged(pad)
            case pygame.CONTROLLERBUTTONDOWN if event.button in _BUTTONS:
                return self._push(pad, _BUTTONS[event.button])
            case pygame.CONTROLLERBUTTONUP if event.button in _BUTTONS:
                self._repeater.release(pad, _BUTTONS[event.button])
            case pygame.CONTROLLERAXISMOTION if event.axis <= pygame.CONTROLLER_AXIS_LEFTY:
                pad.stick[event.axis] = event.value
                return self._lean(pad)
        return None

    def _push(self, pad: Pad, key: Key) -> Push:
        pad.used = True
        self._repeater.hold(pad, key)
        return Push(pad, key)

    def _lean(self, pad: Pad) -> Push | None:
        x, y = pad.stick
        reach = {Key.LEFT: -x, Key.RIGHT: x, Key.UP: -y, Key.DOWN: y}
        if pad.leaning and reach[pad.leaning] < _RELEASED:
            self._repeater.release(pad, pad.leaning)
            pad.leaning = None
        way = max(reach, key=reach.__getitem__)
        if pad.leaning or reach[way] < _PUSHED:
            return None
        pad.leaning = way
        return self._push(pad, way)

    def _plug(self, index: int) -> None:
        try:
            if not controller.is_controller(index):
                return
            device = controller.Controller(index)
            joystick = device.as_joystick()
            instance, model = joystick.get_instance_id(), joystick.get_guid()
        except pygame.error:  # it has gone again
            return
        if instance in self._plugged:
            return
        # SDL cannot tell two pads of one model apart. One that had a seat comes back first.
        absent = [pad for pad in self.all if pad.device is None and pad.model == model]
        pad = min(absent, key=lambda pad: pad.figure is None, default=None)
        if pad is None:
            self.all.append(pad := Pad(len(self.all) + 1, model, None))
        pad.device, self._plugged[instance] = device, pad
