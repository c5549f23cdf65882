"""No level of the caverns' bots sees what is hidden, or changes anything by thinking."""

from functools import cache

import pytest

from game.bots import conclude
from game.bots.caverns import BOTS
from game.caverns import piles
from game.caverns.mat import WALL
from game.caverns.position import CavernsPosition
from game.caverns.rumours import is_rumour
from game.luck import Luck
from game.match import Match
from game.simulate import play_out
from maps.caverns import caverns_setup


@cache
def game_of_easy(seed):
    match, found = Match(CavernsPosition(caverns_setup(["mage", "rogue"], "advanced")), seed, recording=False), []
    while not match.over:
        found.append(match.position.copy())
        play_out(match, [BOTS["easy"]] * 2, limit=1)
    return found


def moments(level, seed):
    """The decisions of a game that is moved on by `easy`; for `hard`, which is slow, every third."""
    return [position.copy() for position in game_of_easy(seed)[:: 3 if level == "hard" else 1]]


def choice(level, position):
    return conclude(BOTS[level](position.view(position.to_act), Luck("same", "bot")))


def secrets(position):
    """A rumour is none."""
    return [square for square, tile in position.dungeon.face_down.items() if not is_rumour(position.setup, tile)]


def with_another_tile_face_down(position):
    twin = position.copy()
    dungeon = twin.dungeon
    square = secrets(position)[0]
    tile = dungeon.face_down[square]
    pile = dungeon.setup.mat.pile_of(square)
    dungeon.face_down[square] = next(other for other in dungeon.piles[pile] if other not in (tile, WALL))
    piles.take(dungeon, pile, dungeon.face_down[square])
    piles.put_back(dungeon, pile, [tile])
    return twin


@pytest.mark.parametrize("level", BOTS)
def test_positions_that_look_the_same_get_the_same_choice(level):
    hiding = (position for seed in range(20) for position in moments(level, str(seed)) if secrets(position))
    for _ in range(40):
        twin = with_another_tile_face_down(position := next(hiding))
        assert twin != position
        assert choice(level, twin) == choice(level, position)


@pytest.mark.parametrize("level", BOTS)
def test_thinking_leaves_the_position_the_view_and_the_draws_untouched(level):
    for match in (Match(position, "still") for position in moments(level, "0")):
        view = match.position.view(match.position.to_act)
        before = match.position.snapshot(), view.known.snapshot(), dict(match.draws)
        conclude(BOTS[level](view, match.bot_luck()))
        assert (match.position.snapshot(), view.known.snapshot(), match.draws) == before


@pytest.mark.parametrize("level", BOTS)
def test_a_bot_remembers_nothing(level):
    positions = moments(level, "1")
    forwards = [choice(level, position) for position in positions]
    assert [choice(level, position) for position in reversed(positions)] == forwards[::-1]
