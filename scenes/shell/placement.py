"""The window's size, place and maximised state, from one run to the next."""

from dataclasses import replace

import pygame
from pygame import Rect

from saves.settings import SMALLEST_WINDOW
from saves.window import Placement

_SETTLING_SECONDS = 0.3  # a window manager may report the new size before it says that the window is maximised
_TITLE_BAR = 20  # must be left above the window, to drag it by
_LEAST_SHOWN = 0.75


def usual_size() -> tuple[int, int]:
    desktop_width, desktop_height = pygame.display.get_desktop_sizes()[0]
    width = 0.85 * min(desktop_width, desktop_height * 16 / 9)
    return max(SMALLEST_WINDOW[0], round(width)), max(SMALLEST_WINDOW[1], round(width * 9 / 16))


def screens() -> list[Rect]:
    """pygame gives only their sizes, so each of several is found by centring an unseen window on it."""
    found = [Rect((0, 0), size) for size in pygame.display.get_desktop_sizes()]
    for n, screen in enumerate(found if len(found) > 1 else ()):
        centred = pygame.WINDOWPOS_CENTERED | n
        probe = pygame.Window(size=(2, 2), position=(centred, centred), hidden=True, borderless=True)
        screen.center = Rect(probe.position, probe.size).center
        probe.destroy()
    return found


def fitted(last: Placement, screens: list[Rect]) -> Rect | None:
    """Where to open, or None if the window would no longer be on a screen."""
    rect = Rect(last.x, last.y, last.width, last.height)
    shown = [screen.clip(rect).width * screen.clip(rect).height for screen in screens]
    if sum(shown) < _LEAST_SHOWN * rect.width * rect.height:
        return None
    rect.top = max(rect.top, screens[shown.index(max(shown))].top + _TITLE_BAR)
    return rect


class Tracker:
    """SDL does not tell what size a maximised or full-screen window will go back to, so this keeps it."""

    def __init__(self, window: pygame.Window, maximised: bool) -> None:
        self._window = window
        self.placement = Placement(*window.position, *window.size, maximised)
        self._to_maximise = maximised  # not under a full screen, from which X11 would then come back without a frame
        self._just_maximised = False
        self._maximised_size: tuple[int, int] | None = None
        self._settles_in: float | None = None

    def notice(self, event: pygame.Event) -> None:
        if event.type in (pygame.WINDOWMAXIMIZED, pygame.WINDOWRESTORED):
            self._just_maximised = event.type == pygame.WINDOWMAXIMIZED
        elif event.type not in (pygame.WINDOWMOVED, pygame.WINDOWSIZECHANGED):
            return
        self._settles_in = _SETTLING_SECONDS

    def set_full_screen(self, full: bool) -> None:
        self._window.set_fullscreen(desktop=True) if full else self._window.set_windowed()
        self._to_maximise = self.placement.maximised  # which X11 would forget

    def update(self, seconds: float, windowed: bool) -> None:
        """`windowed` is false while it is full screen or minimised."""
        if self._to_maximise and windowed:
            self._window.maximize()
            self._to_maximise, self._just_maximised = False, True  # on X11 no event tells of it
        if self._settles_in is not None and windowed:
            self._settles_in -= seconds
            if self._settles_in <= 0:
                self._settle()

    def _settle(self) -> None:
        """Maximised goes by the size, since on X11 SDL forgets it once the window has been minimised."""
        window = self._window
        if self._just_maximised or window.size == self._maximised_size:
            self.placement, self._maximised_size = replace(self.placement, maximised=True), window.size
        else:
            self.placement, self._maximised_size = Placement(*window.position, *window.size), None
        self._just_maximised, self._settles_in = False, None
