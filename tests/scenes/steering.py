"""Couches without a mouse: they steer the focus to a control and press it, by keys or on SDL's virtual pads."""

import ctypes
from pathlib import Path

import pygame
import pytest

from scenes.ui.focus import neighbour
from scenes.ui.input import Key
from tests.scenes.couch import Couch

ARROWS = {Key.UP: "UP", Key.DOWN: "DOWN", Key.LEFT: "LEFT", Key.RIGHT: "RIGHT"}


def ways_from(stops, start, goal=None):
    """The fewest arrows that lead to each stop, as far as the goal."""
    ways, edge = {start: ()}, [start]
    for name in edge:
        if goal in ways:
            break
        for arrow in ARROWS:
            if (reached := neighbour(stops, name, arrow)) not in ways:
                ways[reached] = (*ways[name], arrow)
                edge.append(reached)
    return ways


class Steered(Couch):
    def steer(self, name):
        if self.app.controls.device == "mouse":
            self.arrow(Key.DOWN)
        if self.scene.focus.name != name:
            for arrow in ways_from(self.app.controls.stops(), self.scene.focus.name, name)[name]:
                self.arrow(arrow)
        assert self.scene.focus.name == name

    def click(self, *names):
        for name in names:
            self.steer(name)
            self.push()

    def point(self, name):
        raise AssertionError("there is no mouse")


class Keys(Steered):
    def arrow(self, arrow):
        key = getattr(pygame, f"K_{ARROWS[arrow]}")
        self.post(pygame.KEYDOWN, key=key, mod=0)
        self.post(pygame.KEYUP, key=key, mod=0)
        self.app.update(0)

    def push(self):
        self.key(pygame.K_RETURN)


def _sdl():
    """The very library that pygame has loaded."""
    home = Path(pygame.__file__).parent
    found = [*home.parent.glob("pygame_ce.libs/libSDL2-2*"), *home.glob(".dylibs/libSDL2-2*"), *home.glob("SDL2.dll")]
    if not found:
        pytest.skip("this pygame does not bring its own SDL")
    sdl = ctypes.CDLL(str(found[0]))
    sdl.SDL_JoystickFromInstanceID.restype = ctypes.c_void_p
    return sdl


class VirtualPad:
    def __init__(self, couch):
        self._app, self._sdl = couch.app, _sdl()
        self.plug()

    def plug(self):
        self._instance = self._sdl.SDL_JoystickGetDeviceInstanceID(self._sdl.SDL_JoystickAttachVirtual(1, 6, 15, 0))
        for _ in range(2):
            self._app.frame(0)

    def unplug(self):
        for index in range(self._sdl.SDL_NumJoysticks()):
            if self._sdl.SDL_JoystickGetDeviceInstanceID(index) == self._instance:
                self._sdl.SDL_JoystickDetachVirtual(index)
                return

    @property
    def _joystick(self):
        return ctypes.c_void_p(self._sdl.SDL_JoystickFromInstanceID(self._instance))

    def hold(self, button, down=True):
        self._sdl.SDL_JoystickSetVirtualButton(self._joystick, getattr(pygame, f"CONTROLLER_BUTTON_{button}"), down)
        self._app.update(0)

    def tap(self, button):
        self.hold(button)
        self.hold(button, False)

    def press(self, button):
        self._app.update(1.3)
        self.tap(button)
        self._app.frame(0)

    def lean(self, x, y):
        for axis, value in enumerate((x, y)):
            self._sdl.SDL_JoystickSetVirtualAxis(self._joystick, axis, ctypes.c_int16(value))
        self._app.frame(0)


class Pads(Steered):
    """`pad` is the one in hand."""

    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.pads = []
        self.pad = self.plug()

    def plug(self):
        self.pads.append(VirtualPad(self))
        return self.pads[-1]

    def close(self):
        for pad in self.pads:
            pad.unplug()
        super().close()

    def arrow(self, arrow):
        self.pad.tap(f"DPAD_{ARROWS[arrow]}")

    def push(self):
        self.pad.press("A")
