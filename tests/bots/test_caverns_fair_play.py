"""No level of the caverns' bots sees what is hidden, or changes anything by thinking."""

import pytest

from game.bots import conclude
from game.bots.caverns import BOTS
from game.caverns import piles
from game.caverns.mat import WALL
from game.caverns.position import CavernsPosition
from game.luck import Luck
from game.match import Match
from game.simulate import play_out
from maps.caverns import caverns_setup


def moments(level, seed):
    """The decisions of a game that is moved on by `easy`; of `hard`, which is slow, every third."""
    match = Match(CavernsPosition(caverns_setup(["mage", "rogue"], "advanced")), seed)
    while not match.over:
        yield match
        play_out(match, [BOTS["easy"]] * 2, limit=3 if level == "hard" else 1)


def choice(level, position):
    return conclude(BOTS[level](position.view(position.to_act), Luck("same", "bot")))


def with_another_tile_face_down(position):
    twin = position.copy()
    dungeon = twin.dungeon
    square, tile = next(iter(dungeon.face_down.items()))
    pile = dungeon.setup.mat.pile_of(square)
    dungeon.face_down[square] = next(other for other in dungeon.piles[pile] if other not in (tile, WALL))
    piles.take(dungeon, pile, dungeon.face_down[square])
    piles.put_back(dungeon, pile, [tile])
    return twin


@pytest.mark.parametrize("level", BOTS)
def test_positions_that_look_the_same_get_the_same_choice(level):
    compared = 0
    for seed in range(20):
        for match in moments(level, str(seed)):
            if match.position.dungeon.face_down and compared < 40:
                twin = with_another_tile_face_down(match.position)
                assert twin != match.position
                assert choice(level, twin) == choice(level, match.position)
                compared += 1
    assert compared == 40


@pytest.mark.parametrize("level", BOTS)
def test_thinking_leaves_the_position_the_view_and_the_draws_untouched(level):
    for match in moments(level, "still"):
        view = match.position.view(match.position.to_act)
        before = match.position.snapshot(), view.known.snapshot(), dict(match.draws)
        conclude(BOTS[level](view, match.bot_luck()))
        assert (match.position.snapshot(), view.known.snapshot(), match.draws) == before


@pytest.mark.parametrize("level", BOTS)
def test_a_bot_remembers_nothing(level):
    positions = [match.position.copy() for match in moments(level, "memory")]
    forwards = [choice(level, position) for position in positions]
    assert [choice(level, position) for position in reversed(positions)] == forwards[::-1]
