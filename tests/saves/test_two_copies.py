"""Two copies of the game on one folder. The other copy is a real process."""

import subprocess
import sys
from pathlib import Path

import pytest

from game.island.actions import Step
from saves import files, locks, shelf
from saves.autosave import Autosave
from saves.format import Encoder, SaveError, load
from tests.saves.waiting import wait_until

# It plays a step to each square that it is sent, and answers once that is saved.
OTHER_COPY = """
import sys
from pathlib import Path
from game.island.actions import Step
from saves.autosave import Autosave
from saves.format import load

game = load(Path(sys.argv[1]))
autosave = Autosave(game, Path(sys.argv[1]))
print(autosave.forked, flush=True)
for square in sys.stdin:
    game.match.play(0, Step(0, int(square)))
    autosave.save()
    autosave.flush()
    print(autosave.forked, flush=True)
autosave.close()
"""


@pytest.fixture
def path(tmp_path, game):
    files.replace(tmp_path / "game.json", Encoder(game).encode())
    return tmp_path / "game.json"


@pytest.fixture
def other(path):
    command, root = [sys.executable, "-c", OTHER_COPY, str(path)], Path(__file__).parents[2]
    with subprocess.Popen(command, cwd=root, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        assert process.stdout.readline() == "False\n"
        yield process


def other_steps(other, square):
    print(square, file=other.stdin, flush=True)
    assert other.stdout.readline() == "False\n"


def step(game, autosave, square):
    game.match.play(0, Step(0, square))
    autosave.save()
    autosave.flush()


def is_free(path):
    try:
        locks.Lock(path).release()
    except locks.InUseError:
        return False
    return True


def squares(folder):
    """Where the hero stands in each game."""
    return sorted(load(path).match.position.adventure.at[0] for path in shelf.paths(folder, "playing"))


def test_a_game_that_is_open_elsewhere_goes_on_in_a_file_of_its_own(tmp_path, path, other):
    game = load(path)
    autosave = Autosave(game, path)
    assert autosave.forked
    step(game, autosave, 5)
    other_steps(other, 1)
    assert (squares(tmp_path), load(autosave.path).id) == ([1, 5], load(path).id)


def test_so_does_one_that_was_played_elsewhere_since_it_was_loaded(tmp_path, path, other):
    game = load(path)
    other_steps(other, 1)
    other.communicate()
    autosave = Autosave(game, path)
    step(game, autosave, 5)
    assert (autosave.forked, squares(tmp_path)) == (True, [1, 5])


def test_a_game_that_is_open_elsewhere_cannot_be_deleted_until_that_copy_is_killed(tmp_path, path, other):
    with pytest.raises(SaveError, match="open in another window"):
        shelf.delete(path)
    other.kill()
    # On Windows `other` may be only a launcher, and the system frees a dead process's locks in its own time.
    wait_until(lambda: is_free(path))
    shelf.restore(shelf.delete(path))
    game = load(path)
    autosave = Autosave(game, path)
    step(game, autosave, 5)
    assert (autosave.forked, squares(tmp_path)) == (False, [5])


def test_closing_lets_another_copy_have_the_file(tmp_path, path, game, request):
    Autosave(game, path).close()
    assert files.listing(tmp_path / "locks") == []
    other_steps(request.getfixturevalue("other"), 1)


def test_where_there_are_no_locks_the_contents_still_keep_two_games_apart(tmp_path, path):
    (tmp_path / "locks").touch()
    games = load(path), load(path)
    autosaves = [Autosave(game, path) for game in games]
    for game, autosave, square in zip(games, autosaves, (1, 5), strict=True):
        step(game, autosave, square)
    assert ([autosave.forked for autosave in autosaves], squares(tmp_path)) == ([False, True], [1, 5])


def test_the_same_game_in_another_layout_is_not_mistaken_for_another(path, game):
    path.write_bytes(path.read_text(encoding="utf-8").replace("\n", "\r\n").encode("utf-8-sig"))
    assert not Autosave(load(path), path).forked
