"""Whatever covers a peek looks the same, in every frame, whatever is in the cages."""

import pygame
import pytest

from scenes.island.peek import PeekScene
from scenes.menus.errors import ErrorScene, ask_before_quitting
from tests.scenes.test_turn_ends import drawn

DEALS = ("W [w] . [x] X", "W [x] . [w] X")


def pause_and_settings(app):
    app.pause()
    yield
    app.controls.all["settings"].action()


def two_changes_in_one_frame(app):
    app.stack.pop()
    app.pause()
    yield


COVERS = {
    "pause, as for an unplugged pad, and settings": pause_and_settings,
    "an error": lambda app: [app.stack.reset(ErrorScene(app, None))],
    "quitting": lambda app: [app.stack.push(ask_before_quitting(app))],
    "hiding": lambda app: [app.stack.pop()],
    "hiding and pausing": two_changes_in_one_frame,
}


def picture(couch):
    return hash(pygame.image.tobytes(couch.app.window.get_surface(), "RGB"))


def film(sit, deal, cover, hint):
    """The peek, and the frames that follow it."""
    couch, _table = drawn(sit, 4, deal)
    couch.click("square-1")
    couch.wait(lambda: isinstance(couch.scene, PeekScene))
    if hint:
        couch.click("peek", "hide")
        couch.settle()
        couch.click("hint")
        couch.wait(lambda: couch.scene._hinter.hint, step=0)
    couch.click("peek")
    couch.app.controls.time = 100  # whatever sways does so in step
    peek, frames = picture(couch), []

    def watch():
        for seconds in (0, 0.05, 0.6):
            couch.app.frame(seconds)
            frames.append(picture(couch))

    for _step in cover(couch.app):
        watch()
    watch()
    return peek, frames


@pytest.mark.parametrize(("cover", "hint"), [*((name, False) for name in COVERS), (next(iter(COVERS)), True)])
def test_what_covers_a_peek_does_not_depend_on_the_deal(sit, cover, hint):
    (one_peek, one), (other_peek, other) = (film(sit, deal, COVERS[cover], hint) for deal in DEALS)
    assert one_peek != other_peek
    assert one == other
