"""Read-aloud on a board: what is on a square, and what going there would do."""

import pytest

from game.caverns import moves
from tests.scenes.island_player import new_game
from tests.scenes.steering import Keys
from tests.scenes.test_caverns_screens import at_the_first_move
from tests.scenes.test_turn_ends import drawn


def heard_at(couch, square):
    couch.app.change_setting("read_aloud", True)
    couch.hover(f"square-{square}")
    couch.said.clear()
    couch.app.frame(1)
    (words,) = couch.said
    return words


@pytest.mark.parametrize(
    ("adventure", "picture", "square", "words"),
    [
        (3, "W . $ . . X", 1, "An empty square. Walk here. Steps 1"),
        (3, "W . $ . . X", 2, "A kama. Walk here. Steps 2. Pick up"),
        (3, "W . $ . . X", 4, "An empty square. That is too far"),
        (3, "W # $ . . X", 1, "A bush is in the way"),
        (4, "W . [x] . X", 2, "A cage. Steps 1. Punch"),
        (2, "W . x . X \n w . . . .", 2, "Steps 2. Catch that pet!"),
        (6, ". W X . $", 0, "Walk here. Steps 1. Lock "),
        (6, ". W X . $", 2, "Hearts "),
    ],
)
def test_a_square_of_the_island_is_read(sit, adventure, picture, square, words):
    couch, _table = drawn(sit, adventure, picture)
    assert words in heard_at(couch, square)


def test_a_square_of_the_mat_is_read(sit):
    couch, table = at_the_first_move(sit, "human")
    dungeon = table.position.dungeon
    routes = moves.routes(dungeon)
    beyond = next(square for square in dungeon.setup.mat.squares if square not in (*routes, dungeon.cat.square))
    assert heard_at(couch, next(iter(routes))) == "Not explored yet. Explore here. Steps 1"
    assert heard_at(couch, beyond) == "Not explored yet. Explore the squares on the way first"
    assert heard_at(couch, dungeon.cat.square) == f"{table.seats[0].name}. To stay here, have a nap"


def test_the_focus_reads_a_square_at_once(sit):
    couch = sit(new_game("human,human", [3]), kind=Keys)
    couch.click("go")
    couch.settle()
    couch.app.change_setting("read_aloud", True)
    couch.steer(f"square-{couch.scene.table.position.legal_actions()[-1].square}")
    for _ in range(2):
        couch.app.frame(0.02)
    assert couch.said[-1] == "An empty square. You can choose this square"
