"""The benchmark's own workings. Nothing here is timed."""

from itertools import chain

import pygame
import pytest

from scripts.bench.frames import percentile, waits
from scripts.bench.rig import Frame, Rig, new_game
from scripts.bench.rows import Row

pytestmark = pytest.mark.real_loading


@pytest.mark.parametrize("command", ["island --adventures 1", "caverns --map short"])
def test_the_stand_in_plays_through_the_apps_own_loop(sit, command):
    rig, game = Rig(sit().app), new_game(f"{command} --seats human,normal --seed test")
    rig.impatient = True
    frames = rig.run(chain(rig.open(game), rig.play(game, until=lambda: game.match.decisions >= 8)), step=0.1)
    assert game.match.decisions >= 8
    assert len({frame.screen for frame in frames}) > 1


def test_closing_the_window_gives_no_figures(sit):
    rig = Rig(sit().app)
    pygame.event.post(pygame.Event(pygame.QUIT))
    with pytest.raises(SystemExit, match="closed"):
        rig.run(rig.wait(60))


def test_two_slow_frames_in_a_hundred_show_in_the_99th_percentile_and_one_does_not():
    assert [percentile([9] * slow + [1] * (100 - slow), 99) for slow in (1, 2)] == [1, 9]


def test_the_table_tells_a_miss_from_a_figure_with_no_target():
    lines = [Row("a", "b", "c", "d", met).markdown() for met in (True, False, None)]
    assert [line.split("|")[-2].strip() for line in lines] == ["met", "**missed**", ""]


def test_a_wait_runs_from_the_frame_that_asks_to_the_one_that_shows_and_counts_the_sleep_between():
    loadings = {"old": False, "asked": True, "loading": True, "shown": False, "later": False}
    frames = [Frame(wall=1, cpu=0, slept=10, screen=screen, loading=it) for screen, it in loadings.items()]
    assert list(waits(frames)) == [(23, "shown")]
