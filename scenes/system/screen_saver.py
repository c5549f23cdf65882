"""Keeping the screen awake during play: to the system, a player with a pad or watching the bots is away."""

import pygame

_DESERTED_SECONDS = 15 * 60


class ScreenSaver:
    def __init__(self) -> None:
        self._still_for = 0.0
        pygame.display.set_allow_screensaver(True)

    def update(self, seconds: float, playing: bool, stirring: bool) -> None:
        """The screen may sleep again once nothing has happened in the game for a long time."""
        self._still_for = 0 if stirring else self._still_for + seconds
        allowed = not playing or self._still_for > _DESERTED_SECONDS
        if allowed != pygame.display.get_allow_screensaver():
            pygame.display.set_allow_screensaver(allowed)
