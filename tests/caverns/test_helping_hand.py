"""The helping hand in the caverns. The mouse asks for DX and ST."""

import pytest

from game.caverns import odds
from game.caverns.actions import AskHelp, PlayTrick, TakeOn, Wield
from game.caverns.events import HandLent
from game.core import CHANCE
from tests.caverns.rulebook import W, X, able, playing
from tests.caverns.test_odds import LUCKY, SMALL, counted


def faces(game):
    return [(die.value, die.second_try) for die in game.seen("dice-rolled")[-1].dice]


def test_a_low_miss_is_rolled_again_once_and_the_second_roll_stands():
    game = playing("Wm ?", hands=(2,))
    game.take_on(chance="2 1 6")
    assert faces(game) == [(1, True), (6, False)]
    assert game.seen("hand-lent") == [HandLent(W, "dx", 2)]


def test_a_higher_miss_stands():
    game = playing("Wm ?", hands=(1,))
    game.take_on(chance="2 6")
    assert faces(game) == [(2, False), (6, False)]


def test_a_low_roll_that_passes_is_kept():
    game = playing("Wm ?", hands=(3,))
    game.cats[W].xp = 20
    game.take_on(chance="1 2")
    assert faces(game) == [(1, False), (2, False)]
    assert game.seen("fight-ended")[0].won


def test_only_the_helped_cat_rolls_again_and_it_does_so_as_a_helper_too():
    game = playing("Wm X ?", hands=(0, 1))
    game.take_on()
    game.play(AskHelp(X))
    game.play(Wield("stick"), "1 1 1 6 6")
    assert faces(game) == [(1, False), (1, False), (6, True), (6, False)]


def test_the_hand_goes_on_from_where_the_mage_stops():
    game = playing("Wm ?", classes=[able(reroll=1)], hands=(1,))
    game.take_on(chance="2 5 1 6")
    assert faces(game) == [(5, True), (6, True)]
    assert game.seen("hand-lent") == [HandLent(W, "dx", 2)]


def test_a_die_that_a_card_rolls_again_has_its_own_second_try():
    game = playing("Wm ?", hands=(1,))
    game.cats[W].tricks = ("again",)
    game.take_on(chance="1 1 6")
    game.play(PlayTrick("again", "dx"), "1 6")
    assert faces(game) == [(6, True), (6, False)]


def test_the_speed_die_is_never_rolled_again():
    game = playing("W ?", speed=1, hands=(3,))
    assert (game.position.to_act != CHANCE, game.dungeon.steps) == (True, 1)


@pytest.mark.parametrize("cat", [SMALL, LUCKY])
def test_the_odds_count_the_second_tries(cat):
    by_level = []
    for level in range(4):
        game = playing("Wm ?", classes=[cat], hands=(level,))
        game.cats[W].weapons = ("stick", "sword", "spoon")
        game.play(TakeOn("mouse"))
        by_level.append(odds.weapon_odds(game.dungeon))
        assert by_level[-1] == {weapon: counted(game.position, Wield(weapon)) for weapon in game.cats[W].weapons}
    assert by_level[3] != by_level[0]
