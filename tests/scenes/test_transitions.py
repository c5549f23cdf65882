"""Wipes, fades and overlays."""

from itertools import groupby

import pygame
import pytest

from scenes.shell.scene import Scene
from scenes.shell.scene_stack import Stack
from scenes.ui.controls import Controls
from scenes.ui.widgets import Ui

SIZE = (320, 180)


@pytest.fixture(autouse=True)
def display(sit):
    """Pictures cannot be loaded without a window."""
    sit()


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
        pytest.param(lambda stack: stack.reset(Plain("#0000c8"), wipe=False), id="fade"),
        pytest.param(lambda stack: stack.reset(Plain("#0000c8")), id="wipe"),
        pytest.param(lambda stack: stack.push(Plain("#0000c8", veil=0.4)), id="overlay"),
    ],
)
def test_a_window_with_alpha_shows_the_same_frames(change, blends):
    """As on macOS."""
    window = pygame.Surface(SIZE, pygame.SRCALPHA)
    window.set_alpha(255 if blends else None)
    expected, shown = frames(pygame.Surface(SIZE), change), frames(window, change)
    assert len({str(frame) for frame in expected}) > 2  # it is no cut
    for frame, wanted in zip(shown, expected, strict=True):
        for pixel, colour in zip(frame, wanted, strict=True):
            assert tuple(pixel)[:3] == pytest.approx(tuple(colour)[:3], abs=3)


def wiped(tune="menu", calm=False):
    """Each frame of a change from a red screen to a blue one, as the colours along the middle row."""
    stack, ui, rows = Stack(), Ui(pygame.Surface(SIZE), Controls()), []
    ui.calm, blue = calm, Plain("#0000c8")
    blue.tune = tune
    for scene in (Plain("#c80000"), blue):
        stack.reset(scene)
        ui.begin_frame()
        stack.draw(ui)
    while stack.in_transition:
        stack.update(0.03)
        ui.begin_frame()
        stack.draw(ui)
        rows.append([tuple(ui.page.surface.get_at((x, SIZE[1] // 2)))[:3] for x in range(SIZE[0])])
    return rows


def runs(row):
    """Of the old and the new screen, from left to right."""
    names = {(200, 0, 0): "old", (0, 0, 200): "new"}
    return tuple(name for name, _ in groupby(names[colour] for colour in row if colour in names))


@pytest.mark.parametrize(
    ("tune", "stages"),
    [
        ("islands", [("old",), ("new", "old"), ("new",)]),
        ("caverns", [("old", "new", "old"), ("new",)]),
    ],
)
def test_a_wave_crosses_the_screen_above_ground_and_a_hole_opens_below(tune, stages):
    seen = [stage for stage, _ in groupby(map(runs, wiped(tune)))]
    assert seen[-len(stages) :] == stages and set(seen) <= {*stages, ("old",)}


def test_with_less_motion_every_change_is_a_plain_fade():
    rows = wiped(calm=True)
    assert all(len(set(row)) == 1 for row in rows) and len({row[0] for row in rows}) > 3


@pytest.mark.parametrize("calm", [False, True])
def test_a_ball_of_yarn_shows_once_a_screen_has_been_loading_for_a_while(calm):
    class Slow(Plain):
        def draw(self, ui):
            ui.allowance.missed += 1

    stack, ui, covered = Stack(), Ui(pygame.Surface(SIZE), Controls()), []
    ui.calm = calm
    for change in (Plain("#c80000"), Slow(""), None, None, None):
        stack.reset(change) if change else stack.update(0.15)
        ui.begin_frame()
        stack.draw(ui)
        covered.append(ui.page.surface.get_at((160, 90)) != pygame.Color("#c80000"))
    assert covered == [False, False, False, not calm, not calm]
