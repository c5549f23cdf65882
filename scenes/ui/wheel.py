"""The mouse's wheel, and the trackpad."""

import math

import pygame

from scenes.ui.input import Scroll

_QUIET_SECONDS = 0.2  # without movement, after which a swipe is over


class Wheel:
    """A trackpad reports one swipe as dozens of steps, and goes on after the fingers have left it."""

    def __init__(self) -> None:
        self._moved_at = -math.inf
        self._way = 0  # in which this swipe has turned its page

    def read(self, event: pygame.Event, now: float) -> Scroll:
        if now - self._moved_at > _QUIET_SECONDS:
            self._way = 0
        way = (event.y > 0) - (event.y < 0)
        pages = 0 if way == self._way else way
        self._moved_at, self._way = now, way or self._way
        return Scroll(event.y, pages)
