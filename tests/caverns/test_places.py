"""Rumours, and the tiles that keep a use."""

import pytest

from game.caverns import rumours, shop
from game.caverns.actions import AskHelp, CallShop, PlaceDoor
from game.caverns.dungeon import UNKNOWN, Rumour
from game.core import CHANCE
from game.luck import Luck
from game.match import Match
from tests.caverns.rulebook import W, X, playing

CORRIDOR = "W ? ? ? ? ? ? ? ?"


def hearing(picture=CORRIDOR, heard="", speed=None, pile=("hoard", "school", "monster-den"), gap=3):
    return playing(
        picture,
        speed,
        piles={"rumours": pile, "surface": ("blank",) * 8 + ("door", "wall")},
        rumour_gap=gap,
        dealt=heard,
    )


def beside(tile, picture="W ? ? ?"):
    """The rumour is on B1, and it is the first turn."""
    game = hearing(picture, pile=(tile,), gap=1)
    game.chance(tile)
    rumours.lay(game.dungeon, 1, game.log)
    game.dungeon.await_chance("speed")
    game.chance("4")
    return game


def test_X8_the_first_rumour_is_laid_face_down_before_the_first_turn_out_of_the_way():
    game = hearing()
    assert game.possible == {"hoard": 1, "school": 1, "monster-den": 1}
    game.chance("hoard")
    assert [game.at[name] for name in game.possible] == list(rumours.DISTANCES)
    game.chance("D1")
    assert (game.dungeon.face_down, game.dungeon.rumours) == ({3: "hoard"}, (Rumour(3, "hoard", 3),))
    assert [it.kind for it in game.log] == ["boss-shown", "rumour-heard", "turn-began"]
    assert game.dungeon.unfilled == 8


def test_X8_another_comes_for_every_few_squares_filled_and_never_on_a_tile():
    game = hearing(heard="monster-den D1", speed=4, gap=2)
    game.explore("B1", "blank")
    assert game.asked == (CHANCE, "speed")
    game.chance("4")
    game.explore("C1", "blank")
    assert game.possible == {"hoard": 1, "school": 1}
    game.chance("hoard")
    assert game.possible.keys().isdisjoint(("A1", "B1", "C1", "D1"))


@pytest.mark.parametrize(("picture", "pile"), [("W ? ? ?", ("hoard",)), (CORRIDOR, ())])
def test_X8_none_comes_when_few_squares_are_left_or_the_deck_has_none(picture, pile):
    assert hearing(picture, pile=pile).asked == (CHANCE, "speed")


def test_X8_with_no_square_at_the_right_distance_any_free_one_will_do():
    assert set(hearing("? W ?", "hoard", gap=1).possible) == {"A1", "C1"}


def test_X8_exploring_it_draws_no_tile_is_the_turns_action_and_gives_the_prize():
    game = beside("school")
    before = game.dungeon.piles["surface"]
    game.explore("B1")
    assert (game.tile("B1"), game.where(W), game.cats[W].xp, game.asked) == ("school", "B1", 1, (CHANCE, "speed"))
    assert (game.dungeon.piles["surface"], game.dungeon.rumours, game.dungeon.face_down) == (before, (), {})


@pytest.mark.parametrize(("naps", "fish"), [(0, 6), (1, 4), (2, 2), (3, 0), (4, 0)])
def test_X8_a_prize_may_shrink_with_each_turn_and_is_what_was_foreseen(naps, fish):
    game = beside("hoard")
    foreseen = rumours.prize(game.dungeon, game.dungeon.rumours[0], later=naps)
    for _ in range(naps):
        game.nap("4")
    game.explore("B1")
    assert game.cats[W].fish == sum(it.amount for it in foreseen) == fish
    assert (len(game.seen("rumour-found")), len(game.seen("rumour-faded"))) == (bool(fish), not fish)


def test_X8_every_cats_turn_counts_and_a_faded_rumours_tile_stays_to_be_turned_up():
    game = beside("school", "W ? X ? ?")
    game.nap("4")
    assert rumours.turns_left(game.dungeon, game.dungeon.rumours[0]) == 1
    game.nap("4")
    assert (game.dungeon.rumours, game.dungeon.face_down) == ((), {1: "school"})
    game.explore("B1")
    assert (game.tile("B1"), game.cats[W].xp) == ("school", 0)


def test_X8_a_lair_never_fades():
    game = beside("monster-den")
    for _ in range(12):
        game.nap("4")
    game.explore("B1")
    assert (len(game.seen("rumour-found")), game.asked) == (1, (CHANCE, "monster"))


def test_X8_a_door_may_lead_to_it_and_all_can_still_see_it_but_not_a_tile_under_a_door():
    game = hearing(heard="hoard D1", speed=4, gap=6, pile=("hoard",))
    game.explore("B1", "door")
    other = game.position.copy()
    game.play(PlaceDoor(3))
    assert (game.asked, game.dungeon.face_down) == ((CHANCE, "speed"), {3: "hoard"})
    other.apply(PlaceDoor(8))
    view = Match(other, "door").position.view(W)
    assert view.known.dungeon.face_down == {3: "hoard", 8: UNKNOWN}
    assert view.sample(Luck("door", "guess")).dungeon.face_down == {3: "hoard", 8: "blank"}
    assert view.known.view(W) == view


@pytest.mark.parametrize(("square", "candles"), [("A1", 8), ("B1", 7)])
def test_X9_a_place_for_naps_counts_on_its_own_tile_every_time(square, candles):
    game = playing("W . ?")
    game.lay(square, "cushion")
    game.cats[W].stress = 5
    game.nap("4")
    assert (game.dungeon.candles, game.cats[W].stress) == (candles, 3)
    game.nap("4")
    assert game.dungeon.candles == 2 * candles - 8


@pytest.mark.parametrize(("stools", "bonus"), [("A1", 1), ("B2", 1), ("A1 B2", 1), ("C1", 0)])
def test_X9_a_place_for_fights_counts_once_within_a_tile_of_the_fight_for_both_cats(stools, bonus):
    game = playing("Wm X .\n. . ?")
    for square in stools.split():
        game.lay(square, "stool")
    game.take_on()
    game.play(AskHelp(X))
    game.roll("1 1 1 1")
    assert game.bonuses == [bonus] * 4


@pytest.mark.parametrize(("square", "price"), [("A1", 2), ("B1", 4)])
def test_X9_a_place_for_shopping_counts_on_its_own_tile(square, price):
    game = playing("W . ?", stock=1)
    game.lay(square, "market")
    game.play(CallShop(), "sword")
    assert shop.price(game.dungeon, "sword") == price
