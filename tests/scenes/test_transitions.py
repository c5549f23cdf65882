"""Transitions and overlays look the same on a window whose surface has an alpha channel, as on macOS."""

import pygame
import pytest

from scenes.shell.scene import Scene
from scenes.shell.scene_stack import Stack
from scenes.ui.controls import Controls
from scenes.ui.widgets import Ui

SIZE = (320, 180)


class Plain(Scene):
    def __init__(self, colour, veil=None):
        super().__init__(None)
        self.colour, self.veil = colour, veil

    def draw(self, ui):
        if self.veil is None:
            ui.still(self.colour, lambda: ui.wash(ui.bounds, self.colour, self.colour))
        else:
            ui.pill(pygame.FRect(600, 300, 700, 500), self.colour)


def frames(window, change):
    """What the window shows before, during and after a change of scene."""
    stack, ui, shown = Stack(), Ui(window, Controls()), []
    stack.reset(Plain("#c80000"))
    for frame in range(12):
        if frame == 1:
            change(stack)
        ui.begin_frame()
        stack.draw(ui)
        shown.append([window.get_at(at) for at in ((160, 90), (200, 90), (10, 10))])
        stack.update(0.05)
    return shown


@pytest.mark.parametrize("blends", [True, False])
@pytest.mark.parametrize(
    "change",
    [
        pytest.param(lambda stack: stack.reset(Plain("#0000c8"), iris=False), id="fade"),
        pytest.param(lambda stack: stack.reset(Plain("#0000c8")), id="iris"),
        pytest.param(lambda stack: stack.push(Plain("#0000c8", veil=0.4)), id="overlay"),
    ],
)
def test_a_window_with_alpha_shows_the_same_frames(change, blends):
    window = pygame.Surface(SIZE, pygame.SRCALPHA)
    window.set_alpha(255 if blends else None)
    expected, shown = frames(pygame.Surface(SIZE), change), frames(window, change)
    assert len({str(frame) for frame in expected}) > 2  # it is no cut
    for frame, wanted in zip(shown, expected, strict=True):
        for pixel, colour in zip(frame, wanted, strict=True):
            assert tuple(pixel)[:3] == pytest.approx(tuple(colour)[:3], abs=3)
