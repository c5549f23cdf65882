"""The parts of the state that are written out for speed."""

from dataclasses import fields

import pytest

from game.caverns.actions import Explore, Step
from game.caverns.dungeon import Cat, Dungeon, Fight
from game.caverns.mat import BLANK
from game.caverns.position import CavernsPosition
from maps.caverns import caverns_setup


def test_a_copy_has_every_field_in_its_place():
    dungeon = Dungeon.opening(caverns_setup(["mage"]))
    names = [field.name for field in fields(Dungeon) if field.name not in ("cats", "fight")]
    for name in names:
        setattr(dungeon, name, {name: 1})
    twin = dungeon.copy()
    assert [getattr(twin, name) for name in names] == [{name: 1} for name in names]


@pytest.mark.parametrize("shape", [Cat, Fight])
def test_so_has_a_copy_of_a_cat_or_a_fight(shape):
    original = shape(*[field.name for field in fields(shape)])
    assert original.copy() == original


def test_the_ways_out_follow_a_new_tile_or_door_on_the_copy_alone():
    position = CavernsPosition(caverns_setup(["mage"]))
    position.dungeon.ask(0, "move")
    mat, before = position.setup.mat, position.legal_actions()
    near = mat.neighbours[mat.start][0]
    far = max(mat.squares, key=mat.gaps[mat.start].__getitem__)
    twin = position.copy()
    twin.dungeon.tiles = tuple(BLANK if square in (mat.start, near) else None for square in mat.grid.squares)
    assert Step(near) in twin.legal_actions()
    twin.dungeon.doors = ((mat.start, far),)
    assert Explore(far) in twin.legal_actions()
    assert position.legal_actions() == before
