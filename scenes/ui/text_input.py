"""The system's text input, with which an input method composes letters."""

import pygame

from scenes.ui.keys import is_command


class TextInput:
    """It is on only while a name is typed, or an input method would take the game's keys for its own."""

    def __init__(self) -> None:
        self._area: pygame.Rect | None = None
        self._composing = self._commanding = False
        pygame.key.stop_text_input()

    def follow(self, area: pygame.Rect | None) -> None:
        """`area` is the field in window coordinates, beside which the system shows its candidates."""
        if area == self._area:
            return
        pygame.key.stop_text_input()  # which also drops what was being composed for another field
        self._area, self._composing = area, False
        if area:
            pygame.key.set_text_input_rect(area)
            pygame.key.start_text_input()

    def takes(self, event: pygame.Event) -> bool:
        """While letters are being composed, the keys are the input method's."""
        if event.type in (pygame.KEYDOWN, pygame.KEYUP):
            self._commanding = event.type == pygame.KEYDOWN and is_command(event) and not self._composing
        elif event.type == pygame.TEXTINPUT and self._commanding:
            return True  # on a Russian layout, X11 also types the letter of Ctrl+V
        if event.type in (pygame.TEXTEDITING, pygame.TEXTINPUT, pygame.WINDOWFOCUSLOST):
            self._composing = event.type == pygame.TEXTEDITING and bool(event.text) and self._area is not None
        return self._composing and event.type == pygame.KEYDOWN
