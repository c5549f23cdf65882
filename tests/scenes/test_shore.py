"""An island of any shape fills its shore, and nothing on it reaches the goal's banner."""

import pygame
import pytest

from game.grid import Grid
from game.island.pieces import hero_of
from maps.island.puzzles import puzzle_of, riddles
from scenes.island.shore import BOARD, Shore, layout_of
from scenes.parts.board import FEET
from sprites import cache
from sprites.sceneries import sceneries
from tests.scenes.test_island_table import first_turn
from tests.scenes.test_puzzle_screens import at_the_puzzles, settle

BANNER_FOOT = 104


def highest(couch, draw):
    """The top of what is drawn, on the stage."""
    ui = couch.app.ui
    ui.surface.fill("black")
    draw(ui)
    inked = pygame.mask.from_threshold(ui.surface, "black", (24, 24, 24))
    inked.invert()
    return ui.to_stage((0, min(rect.top for rect in inked.get_bounding_rects())))[1]


@pytest.mark.parametrize("riddle", riddles(), ids=lambda riddle: riddle.id)
def test_a_puzzle_fills_the_table_and_has_no_lagoon(riddle):
    island = puzzle_of(riddle).stage.island
    board = layout_of(island.grid).rect
    assert board.width * board.height > 0.8 * BOARD.width * BOARD.height
    assert tuple(Shore(island.scenery, board).inside) == pytest.approx(tuple(board), abs=0.01)


@pytest.mark.parametrize("size", [(2, 2), (5, 5), (6, 5), (8, 8), (12, 8), (32, 32), (32, 2), (2, 32)])
def test_any_shape_has_room_for_totems_and_no_prop_on_its_squares(size):
    layout = layout_of(Grid(*size))
    assert BOARD.inflate(1, 1).contains(layout.rect)
    for scenery in sceneries():
        totem, shore = cache.load(f"things/{scenery}-totem"), Shore(scenery, layout.rect)
        tall = (totem.height * FEET[1] - totem.get_bounding_rect(100).top) / 2 * 0.84
        assert layout.above(0, tall)[1] >= BANNER_FOOT
        assert shore.inside.inflate(1, 1).contains(layout.rect)
        on_squares = {prop.picture for prop in shore.props if layout.rect.collidepoint(prop.x, prop.y)}
        assert on_squares <= {"props/moon"}  # whose foot is empty sky


def test_heroes_in_the_top_row_and_their_pointer_stay_under_the_goal(sit):
    couch, _table = first_turn(sit, "human,human,human,human", 1)
    field = couch.scene.field
    for seat in range(4):
        hero = hero_of(seat)
        field.figures[hero].at = field.layout.feet(2 + seat)
        assert highest(couch, lambda ui, hero=hero: field.figures[hero].draw(ui, 0)) >= BANNER_FOOT
        assert highest(couch, lambda ui, hero=hero: field.draw_pointer(ui, hero, 0)) >= BANNER_FOOT


def test_a_hidden_pet_does_not_step_behind_a_second_hero(sit):
    couch = at_the_puzzles(sit)
    couch.click(f"puzzle-{[riddle.id for riddle in riddles()].index('grand-finale')}")
    settle(couch)
    couch.app.frame(1)
    field = couch.scene.field
    pet, beside, in_front = (field.figures[field.shown.piece_at(square)] for square in (24, 25, 30))
    assert pet.aside < 0 < in_front.aside
    assert beside.at[0] + beside.aside - pet.at[0] - pet.aside >= field.layout.cell(0).width
