import pytest

from scenes.table.dice import numbered_die
from scenes.table.solids import solid
from sprites.palette import RED


@pytest.mark.parametrize(("sides", "corners"), [(4, 3), (6, 4), (8, 3), (10, 4), (12, 5)])
def test_a_die_has_its_true_shape_and_settles_with_its_result_facing_the_players(sides, corners):
    assert [len(side.corners) for side in solid(sides)] == [corners] * sides
    for value in range(1, sides + 1):
        orient = numbered_die(sides, value, RED, value)._orientation()
        assert max(range(sides), key=lambda n: orient(solid(sides)[n].normal).z) == value - 1
