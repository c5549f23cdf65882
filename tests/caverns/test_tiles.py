"""Symbols, walls, cat doors and empty piles."""

import pytest

from game.caverns.actions import Choose, Explore, PlaceDoor, Resolve, Step, Wield
from tests.caverns.rulebook import W, playing

ROOM = """
    W  ?  ?
    ?  ?  ?
"""


@pytest.mark.parametrize(("tile", "deck"), [("monster", {"mouse", "rat"}), ("event", {"gift", "stall"})])
def test_X1_each_symbol_draws_from_its_deck(tile, deck):
    game = playing(ROOM)
    game.explore("B1", tile)
    assert set(game.possible) == deck


def test_X1_loot_is_drawn_by_the_copies_that_remain_and_kept():
    game = playing(ROOM)
    game.explore("B1", "loot")
    assert game.possible == {"again": 1, "boost": 1, "pole": 1, "snack": 2, "sword": 1}
    game.chance("sword")
    assert game.cats[W].weapons == ("stick", "sword")


def test_X1_the_player_chooses_the_order_of_several_symbols():
    game = playing(ROOM)
    game.explore("B1", "monster-event-loot")
    assert game.actions == [Resolve("monster"), Resolve("event"), Resolve("loot")]
    game.play(Resolve("loot"), "sword")
    game.play(Resolve("monster"), "mouse")
    game.play(Wield("sword"), "3 2 snack gift")
    assert [event.symbol for event in game.seen("symbol-began")] == ["loot", "monster", "event"]
    assert (game.cats[W].fish, game.dungeon.phase) == (3, "speed")


@pytest.mark.parametrize(("fish", "options"), [(1, [Choose(1)]), (2, [Choose(0), Choose(1)])])
def test_X1_an_event_offers_the_options_that_the_cat_can_pay_for(fish, options):
    game = playing(ROOM)
    game.cats[W].fish = fish
    game.explore("B1", "event stall")
    assert game.actions == options


def test_X2_a_wall_fills_its_square_and_nobody_enters_it():
    game = playing(ROOM)
    game.explore("B1", "wall 4")
    assert (game.where(W), game.tile("B1"), game.dungeon.unfilled) == ("A1", "wall", 4)
    assert not {Step(game.at["B1"]), Explore(game.at["B1"])} & set(game.actions)


def test_X3_a_wall_that_would_split_the_dungeon_is_replaced_by_a_new_draw():
    game = playing("""
        W  ?  ?
        .  #  ?
    """)
    game.explore("B1", "wall")
    assert (game.tile("B1"), len(game.seen("wall-refused"))) == (None, 1)
    assert "wall" not in game.possible
    game.chance("blank")
    assert (game.where(W), game.dungeon.piles["surface"].count("wall")) == ("B1", 2)


def test_X3_a_door_does_not_excuse_such_a_wall():
    game = playing("W ? . ?")
    game.dungeon.doors = ((game.at["A1"], game.at["C1"]),)
    game.explore("B1", "wall")
    assert game.seen("wall-refused")


def test_X3_a_cat_is_never_walled_in_and_a_blank_is_laid_if_only_walls_remain():
    game = playing("# W ?", piles={"surface": ("wall", "wall")})
    game.explore("C1", "wall")
    assert game.possible == {"blank": 1}


def test_X4_the_other_end_goes_on_any_other_square_but_a_wall():
    game = playing("""
        W  ?  #
        .  ?  -
    """)
    game.explore("B1", "door")
    assert game.actions == [PlaceDoor(game.at[name]) for name in ("A1", "A2", "B2")]
    game.play(PlaceDoor(game.at["A2"]))
    assert (game.dungeon.doors, game.dungeon.face_down) == (((game.at["B1"], game.at["A2"]),), {})


def test_X4_on_an_unexplored_square_a_tile_that_is_no_wall_goes_face_down():
    game = playing(ROOM)
    game.explore("B1", "door")
    game.play(PlaceDoor(game.at["C2"]))
    assert set(game.possible) == {"blank", "door", "monster", "event", "loot", "monster-event-loot"}
    game.chance("loot")
    assert (game.dungeon.face_down, game.tile("C2")) == ({game.at["C2"]: "loot"}, None)


def test_X5_entering_the_face_down_tile_turns_it_up_and_the_door_works_both_ways():
    game = playing("W ? ? ? ?")
    game.explore("B1", "door")
    game.play(PlaceDoor(game.at["E1"]), "loot 1")
    assert game.dungeon.unfilled == 3
    game.explore("E1", "snack 1")
    assert (game.where(W), game.tile("E1"), game.dungeon.unfilled, game.cats[W].fish) == ("E1", "loot", 2, 1)
    game.walk("B1")
    assert game.cats[W].stress == 0
    assert [event.through_door for event in game.seen("stepped")] == [False, True, True]


def test_X6_an_empty_deck_is_reshuffled_from_its_discards():
    game = playing(ROOM, piles={"surface": ("event", "event"), "events": ("gift",)})
    game.explore("B1", "event gift 1")
    game.explore("C1", "event gift")
    assert (game.cats[W].fish, len(game.seen("reshuffled"))) == (4, 1)


def test_X6_a_draw_from_nothing_gives_nothing_or_a_blank_tile():
    game = playing(ROOM, piles={"surface": ("monster-event-loot",), "monsters": (), "events": (), "loot": ()})
    game.explore("B1", "monster-event-loot")
    game.play(Resolve("loot"))
    game.play(Resolve("event"), "1")
    assert (game.cats[W].cards, game.dungeon.round) == (("stick",), 2)
    game.explore("C1")
    assert game.possible == {"blank": 1}
