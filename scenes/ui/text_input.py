"""The system's text input, with which an input method composes letters."""

import pygame


class TextInput:
    """It is on only while a name is typed, or an input method would take the game's keys for its own."""

    def __init__(self) -> None:
        self._area: pygame.Rect | None = None
        self._composing = False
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
        if event.type in (pygame.TEXTEDITING, pygame.TEXTINPUT, pygame.WINDOWFOCUSLOST):
            self._composing = event.type == pygame.TEXTEDITING and bool(event.text) and self._area is not None
        return self._composing and event.type == pygame.KEYDOWN
