"""Stress, candles, the boss's tokens, and the shop."""

from dataclasses import replace

import pytest

from game.caverns import shop
from game.caverns.actions import Buy, CallShop, LeaveShop, Sell, Wield
from game.caverns.cards import EventCard, Omen, Option
from game.caverns.setup import MODES
from game.caverns.traits.shapes import Effect, Modifier
from game.core import OVER
from tests.caverns.rulebook import BOSS, W, X, knack, on, playing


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


@pytest.mark.parametrize("mode", MODES)
def test_R3_dawdling_stops_one_token_short_and_the_boss_is_still_met(mode):
    game = playing("W ?", mode=mode, candles=0)
    for _ in range(3 * BOSS.limit):
        game.nap("1")
    assert (game.asked, game.dungeon.tokens) == ((W, "move"), BOSS.limit - 1)
    game.face_the_boss()
    game.roll("5 5 5")
    assert game.position.scores() == (1,)


@pytest.mark.parametrize("mode", MODES)
def test_R3_neither_a_card_nor_a_meltdown_nor_an_omen_gives_the_last_token(mode):
    noise = EventCard("noise", "", "", (Option("", (Effect("token", 20), Effect("stress", 6))),))
    omen = Omen("doom", "", (on("gained", "token", 3),))
    game = playing("W ? ?", mode=mode, events=[noise], piles={"events": ("noise",)}, omens=[omen], dealt="doom")
    game.explore("B1", "event noise 1")
    assert [(it.tokens, it.cause) for it in game.seen("tokens-changed")] == [(3, "omen"), (BOSS.limit - 1, "card")]
    assert (game.asked, len(game.seen("melted-down"))) == ((W, "move"), 1)


def test_R3_only_a_lost_roll_gives_it_and_not_a_meltdown_in_the_boss_fight():
    game = playing("W ?", boss=replace(BOSS, limit=2, traits=(on("roll-lost", "stress", 6),)))
    game.face_the_boss()
    game.roll("5 5 1")
    assert (game.asked, game.dungeon.tokens, len(game.seen("melted-down"))) == ((W, "weapon"), 1, 1)
    game.roll("5 5 1")
    assert (game.position.to_act, game.position.scores()) == (OVER, (0,))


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


def test_R4_a_few_companions_are_for_hire_and_stay_until_they_are_bought():
    game = playing("W ?", stock=0, for_hire=2, piles={"companions": ("newt", "newt", "toad", "loyal-pup")})
    game.cats[W].fish = 3
    game.play(CallShop(), "newt")
    assert set(game.possible) == {"toad", "loyal-pup"}
    game.chance("toad")
    game.play(LeaveShop(), "1")
    game.play(CallShop())
    assert [it.companions for it in game.seen("shop-opened")] == [("newt", "toad")] * 2
    game.play(Buy("newt"))
    assert shop.wares(game.dungeon) == ["toad"]
    game.play(LeaveShop(), "1")
    game.play(CallShop())
    assert game.possible == {"newt": 1, "loyal-pup": 1}


@pytest.mark.parametrize(("change", "paid"), [(1, 5), (-1, 3), (-2, 2), (-9, 2)])
def test_R4_a_price_may_change_but_never_so_that_a_card_sells_at_a_profit(change, paid):
    game = playing("W ?", stock=1, cards=[knack("haggle", Modifier("price", change))])
    game.cats[W].fish, game.cats[W].knacks = paid, ("haggle",)
    game.play(CallShop(), "sword")
    game.play(Buy("sword"))
    assert (game.cats[W].fish, game.seen("bought")[0].price) == (0, paid)
    game.play(Sell("sword"))
    assert game.cats[W].fish == 2


def test_R4_a_treasure_that_is_sold_does_not_join_the_loot():
    game = playing("W ?", stock=0)
    game.cats[W].weapons = ("gem",)
    game.play(CallShop())
    game.play(Sell("gem"))
    assert (game.cats[W].fish, game.dungeon.discards) == (4, {})
