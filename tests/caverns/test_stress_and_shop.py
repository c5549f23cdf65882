"""Stress, candles, losing early, and the shop."""

import pytest

from game.caverns import shop
from game.caverns.actions import Buy, CallShop, LeaveShop, Sell, Wield
from game.core import OVER
from tests.caverns.rulebook import BOSS, W, X, playing


@pytest.mark.parametrize(("stress", "bonus"), [(2, 0), (3, -1)])
def test_R1_three_stress_spoils_combat_rolls(stress, bonus):
    game = playing("Wm ?")
    game.cats[W].stress = stress
    game.take_on(chance="4 4")
    assert [die.bonus for die in game.seen("dice-rolled")[0].dice] == [bonus, bonus]


def test_R1_a_meltdown_clears_stress_gives_the_boss_a_token_and_ends_the_turn():
    game = playing("W . . X ?", speed=1)
    game.cats[W].stress = 5
    game.walk("B1 C1")
    assert (game.where(W), game.cats[W].stress, game.dungeon.tokens, game.dungeon.seat) == ("C1", 0, 1, X)


def test_R1_the_tile_in_hand_is_still_resolved():
    game = playing("W . ? ?", speed=1)
    game.cats[W].stress = 5
    game.walk("B1")
    game.explore("C1", "loot sword")
    assert (game.dungeon.tokens, game.cats[W].weapons) == (1, ("stick", "sword"))


def test_R2_a_turn_that_turns_up_no_tile_and_beats_no_monster_burns_a_candle():
    game = playing("Wm ? ?\n. . .")
    game.nap("A1 1")
    game.play(CallShop(), "sword pole again")
    game.play(LeaveShop(), "A1 1")
    game.take_on(chance="1 8 A1 1")
    assert game.dungeon.candles == 5


def test_R2_any_tile_or_a_win_saves_the_candle():
    game = playing("Wm ? ?\n? . .")
    game.take_on(chance="4 4 snack 1")
    game.explore("B1", "wall 1")
    game.explore("A2", "monster rat")
    game.play(Wield("stick"), "1 1")
    assert game.dungeon.candles == 8


def test_R2_with_no_candle_left_the_boss_gains_a_token():
    game = playing("W ?", candles=1)
    game.nap("1")
    assert (game.dungeon.candles, game.dungeon.tokens) == (0, 0)
    game.nap("1")
    assert (game.dungeon.candles, game.dungeon.tokens) == (0, 1)


def test_R3_in_advanced_mode_dawdling_loses_the_game():
    game = playing("W ?", mode="advanced", candles=0)
    for _ in range(BOSS.limit - 1):
        game.nap("1")
    game.nap()
    assert (game.position.to_act, game.position.scores(), game.dungeon.lair) == (OVER, (0,), None)


def test_R3_in_kid_mode_the_tokens_stop_one_short():
    game = playing("W ?", mode="kid", candles=0)
    for _ in range(3 * BOSS.limit):
        game.nap("1")
    assert (game.asked, game.dungeon.tokens) == ((W, "move"), BOSS.limit - 1)


def test_R4_the_shop_offers_three_loot_cards_and_the_companions_for_fish():
    game = playing("W ?")
    game.cats[W].fish = 3
    game.play(CallShop())
    assert "snack" not in game.possible
    game.chance("sword pole again")
    assert game.actions == [Buy("pole"), Buy("again"), Buy("newt"), Sell("stick"), LeaveShop()]
    assert shop.refusal(game.dungeon, "sword") == "too-dear"
    game.play(Buy("again"))
    game.play(LeaveShop())
    assert (game.cats[W].fish, game.cats[W].tricks, game.dungeon.discards["loot"]) == (1, ("again",), ("sword", "pole"))


def test_R4_it_buys_cards_for_half_their_price_or_at_least_a_fish():
    game = playing("W ?", stock=0)
    game.cats[W].weapons = ("stick", "sword")
    game.play(CallShop())
    game.play(Sell("sword"))
    game.play(Sell("stick"))
    assert (game.cats[W].fish, game.cats[W].weapons, game.dungeon.discards["loot"]) == (3, (), ("sword",))


def test_R4_a_cat_has_two_companions_at_most():
    game = playing("W ?", stock=0)
    game.cats[W].fish = 20
    for action in (CallShop(), Buy("newt"), Buy("newt")):
        game.play(action)
    assert (Buy("newt") in game.actions, shop.refusal(game.dungeon, "newt")) == (False, "no-room")
    game.play(Sell("newt"))
    assert (Buy("newt") in game.actions, len(game.dungeon.piles["companions"])) == (True, 4)
