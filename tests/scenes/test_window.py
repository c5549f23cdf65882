"""The window among others: its place from run to run, the screen saver, and music while it is behind."""

import json

import pygame
import pytest
from pygame import Rect

from saves import settings, window
from saves.files import DataDir
from saves.window import Placement
from scenes import launch
from scenes.shell import placement
from tests.scenes import island_player

SCREENS = [Rect(0, 0, 1920, 1080), Rect(-2560, -200, 2560, 1440)]
LAST = Placement(-2000, 100, 1100, 700)


@pytest.fixture
def run(tmp_path, monkeypatch):
    """A launch, in which things happen to the window. Returns how it opened."""
    monkeypatch.setattr(placement, "screens", lambda: SCREENS)
    monkeypatch.setattr(pygame, "quit", lambda: None)  # other tests go on using it

    def run(*happenings, size=None):
        opened, maximised = [], []

        class Window(pygame.Window):
            def maximize(self):
                maximised.append(True)

        def play(app, *_):
            app.go_home()
            app.update(0)
            opened.append(Placement(*app.window.position, *app.window.size, bool(maximised)))
            for happening in happenings:
                happening(app) if callable(happening) else pygame.event.post(pygame.Event(happening))
                app.update(0.1)
            app.window.destroy()

        with monkeypatch.context() as patch:
            patch.setattr(pygame, "Window", Window)
            patch.setattr(launch, "run_guarded", play)
            launch.launch(DataDir(tmp_path), size, None, None, False)
        return opened[0]

    return run


def put(x, y, width, height):
    def move(app):
        app.window.position, app.window.size = (x, y), (width, height)

    return move


def wait(app):
    app.update(1)


def test_the_window_opens_as_it_was_left_unless_a_size_is_given(run, tmp_path):
    run(put(-2000, 100, 1100, 700), wait)
    given = run(put(5, 50, 1300, 800), wait, size=(1024, 640))
    assert (given.width, given.height) == (1024, 640)
    assert run() == LAST
    assert not (tmp_path / "settings.json").exists()


def test_a_maximised_window_keeps_the_size_that_it_goes_back_to(run, tmp_path):
    window.store(DataDir(tmp_path), LAST)
    minimised_and_back = (pygame.WINDOWMINIMIZED, wait, pygame.WINDOWRESTORED, wait)
    run(wait, put(0, 20, 1920, 1060), pygame.WINDOWMAXIMIZED, wait, *minimised_and_back)
    assert run(wait) == Placement(-2000, 100, 1100, 700, maximised=True)
    assert run(put(0, 20, 1920, 1060), wait, pygame.WINDOWRESTORED, put(-2000, 100, 1100, 700), wait).maximised
    assert run() == LAST


def test_neither_full_screen_nor_minimised_is_a_place(run, tmp_path):
    window.store(DataDir(tmp_path), LAST)
    run(pygame.WINDOWMINIMIZED, put(-32_000, -32_000, 1100, 700), wait)
    run(lambda app: app.toggle_full_screen(), put(0, 0, 1920, 1080), wait)
    assert window.load(DataDir(tmp_path)) == LAST


@pytest.mark.parametrize(
    ("place", "opens_at"),
    [
        ((-500, 100, 1100, 700), (-500, 100)),  # across both
        ((100, -50, 1100, 700), (100, 20)),  # with its title bar out of reach
        ((1900, 100, 1100, 700), None),
        ((2500, 100, 1100, 700), None),
        ((0, 0, 3840, 2160), None),
    ],
)
def test_only_a_place_that_is_still_on_a_screen_is_used(place, opens_at):
    rect = placement.fitted(Placement(*place), SCREENS)
    assert (rect and rect.topleft) == opens_at


@pytest.mark.parametrize("bad", [{"x": "left"}, {"y": 10**30}, {"width": 5}, {"height": None}, {"x": 1.5}, None])
def test_a_bad_place_costs_only_the_place(run, tmp_path, bad):
    (tmp_path / "settings.json").write_text(chosen := '{"speed": "fast"}', "utf-8")
    (tmp_path / "window.json").write_text(json.dumps(vars(LAST) | bad) if bad else "{", "utf-8")
    opened = run()
    assert (opened.width, opened.height) == placement.usual_size()
    assert (tmp_path / "settings.json").read_text("utf-8") == chosen


def test_the_screen_stays_awake_only_during_play(sit):
    def awake_after(*events, seconds=0.0):
        for event in events:
            couch.post(event)
        couch.app.update(seconds)
        return not pygame.display.get_allow_screensaver()

    couch = sit()
    assert not awake_after()
    couch = sit(island_player.new_game("human,easy", [1]))
    couch.click("go")
    couch.settle()
    assert awake_after(seconds=60)
    for away, back in (
        (pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED),
        (pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED),
    ):
        assert (awake_after(away), awake_after(back)) == (False, True)
    assert not awake_after(seconds=3600)
    couch.key(pygame.K_DOWN)
    assert awake_after()
    couch.click("pause")
    assert not awake_after()


def test_music_behind_other_windows_is_a_setting(sit):
    couch, muted = sit(), []
    couch.app.mixer.mute_music = muted.append
    for event in (pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED):
        couch.post(event)
        couch.app.update(0)
    assert muted == [True, False]
    couch.click("settings", "background_music")
    couch.post(pygame.WINDOWFOCUSLOST)
    couch.app.update(0)
    assert not muted[-1]
    assert settings.load(couch.app.data.settings)[0].background_music


def test_the_mixer_is_told_of_an_unplugged_loudspeaker_but_not_of_a_microphone(sit):
    couch, lost = sit(), []
    couch.app.mixer.lose_device = lambda: lost.append(True)
    for is_microphone in (True, False):
        couch.post(pygame.AUDIODEVICEREMOVED, which=1, iscapture=is_microphone)
    couch.app.update(0)
    assert lost == [True]
