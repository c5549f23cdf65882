"""Things that go wrong around the game: no display, a bug, a disk that cannot be written."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from scenes.island.adventure import AdventureScene
from scenes.launch import run_guarded
from scenes.menus.errors import ErrorScene
from tests.scenes.island_player import new_game

MAIN = Path(__file__).parents[2] / "main.py"


@pytest.mark.skipif(sys.platform != "linux", reason="Windows and macOS always have a display")
@pytest.mark.parametrize("display", [{}, {"SDL_VIDEODRIVER": "no-such-driver"}])
def test_with_no_display_the_game_says_so_in_one_line(tmp_path, display):
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "XDG_RUNTIME_DIR")
    environment = {key: value for key, value in os.environ.items() if key not in hidden} | display
    command = [sys.executable, MAIN, "--data-dir", tmp_path]
    done = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=60, check=False)
    (line,) = done.stderr.splitlines()
    assert (done.returncode, done.stdout) == (1, "")
    assert "no display" in line
    assert "simulate" in line


def test_an_unexpected_error_keeps_the_save_writes_a_log_and_says_where(sit, monkeypatch):
    couch = sit(new_game("human,easy", [3]))
    couch.click("go")
    couch.settle()
    couch.app.failures = couch.failure_log
    position, draw = couch.scene.table.position.snapshot(), ErrorScene.draw

    def draw_once(scene, ui):
        draw(scene, ui)
        couch.app.quit()

    with monkeypatch.context() as patch:
        patch.setattr(AdventureScene, "draw", lambda *_: 1 / 0)
        patch.setattr(ErrorScene, "draw", draw_once)
        assert run_guarded(couch.app, None) == 0

    couch.app.draw()  # the loop may have stopped while pictures were still loading
    (log,) = couch.app.data.logs.iterdir()
    assert "ZeroDivisionError" in log.read_text(encoding="utf-8")
    assert str(log) in "".join(couch.words)
    assert couch.faults() == []
    couch.click("menu", "continue")
    assert couch.scene.table.position.snapshot() == position


def test_play_goes_on_with_a_warning_where_saving_cannot(sit, tmp_path):
    (tmp_path / "données 猫").write_text("a file where the folder should be", encoding="utf-8")
    couch = sit(new_game("human,easy", [3]))
    couch.click("go")
    couch.app.session.flush()
    couch.settle()
    assert any(words.startswith("This game cannot be saved") for words in couch.words)
    assert couch.scene.table.asking == 0


def test_the_speed_is_kept_between_runs(sit):
    sit().click("settings", "speed-fast")
    assert sit().app.settings.speed == "fast"
