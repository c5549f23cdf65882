"""A test that looks at pixels must get them, or it could compare two blank windows and pass."""

import pygame
import pytest

from tests.scenes import test_painting, unpainted
from tests.scenes.test_painting import pixels


@pytest.fixture
def corner(sit):
    return sit().app.window.get_surface().get_at((9, 9))


class Looker:
    @property
    def seen(self):
        return pixels(self)


@pytest.mark.parametrize(
    "looks",
    [
        lambda surface: pygame.mask.from_surface(surface),
        lambda couches: [pixels(it) for it in couches],
        lambda couch: test_painting.pixels(couch),
        lambda corner: corner,
        lambda: Looker().seen,
    ],
)
def test_looking_is_noticed_through_helpers_and_fixtures(looks):
    assert unpainted.reads_pixels(looks)


def test_a_test_that_looks_sees_the_menu(corner):
    assert corner != pygame.Color("black")


def test_one_that_does_not_look_still_fails_on_a_missing_picture(sit):
    ui = sit().app.ui
    assert ui.page.surface.get_clip().size == (1, 1)
    with pytest.raises(FileNotFoundError):
        ui.cover("icons/no-such-thing", ui.screen)


def test_looking_that_goes_unnoticed_is_refused(sit):
    with pytest.raises(AssertionError, match="nothing was painted"):
        vars(test_painting)["pixels"](sit())
