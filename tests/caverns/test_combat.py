"""Fights with monsters, help, tricks, wanderers and the advanced mode."""

from fractions import Fraction

import pytest

from game.caverns import modifiers, odds, triggers
from game.caverns.actions import AskHelp, Give, GoAlone, KeepRoll, PlayTrick, TakeOn, Wield
from game.caverns.dungeon import Dungeon, Wanderer
from game.caverns.setup import Zone
from game.caverns.traits.filters import context_of
from game.core import CHANCE
from maps.caverns import caverns_setup
from tests.caverns.rulebook import PLAIN_CAT, W, X, Y, able, playing

ALONE, PAIR = "Wm . ?", "Wm X ?"


def won(game):
    return game.seen("fight-ended")[-1].won


def helped(game, chance, weapon="stick"):
    game.take_on()
    game.play(AskHelp(X))
    game.play(Wield(weapon), chance)


def test_C1_the_cat_rolls_its_own_die_for_each_of_the_monsters_two_stats():
    game = playing("W ? ?")
    game.explore("B1", "monster rat")
    game.play(Wield("stick"))
    assert len(game.possible) == 8
    game.chance("1")
    assert len(game.possible) == 6
    game.chance("1")
    assert [(die.stat, die.need) for die in game.seen("dice-rolled")[0].dice] == [("st", 5), ("mg", 5)]


@pytest.mark.parametrize(("dice", "wins"), [("4 4", True), ("10 3", False), ("3 8", False)])
def test_C2_both_numbers_must_be_met_and_both_are_always_rolled(dice, wins):
    game = playing(ALONE)
    game.take_on(chance=dice)
    assert won(game) == wins


def test_C2_one_weapon_the_level_and_the_companions_are_added():
    game = playing(ALONE)
    cat = game.cats[W]
    cat.weapons, cat.companions, cat.xp = ("sword", "spoon"), ("newt",), 2
    game.play(TakeOn("mouse"))
    assert game.actions == [Wield("sword"), Wield("spoon")]
    parts = modifiers.bonus_parts(context_of(game.dungeon, game.dungeon.fight, W), "sword")
    assert [(part.owner.id, part.amounts["dx"]) for part in parts] == [("sword", 1), ("newt", 1), ("level", 1)]
    game.play(Wield("sword"), "1 1")
    assert [die.total for die in game.seen("dice-rolled")[0].dice] == [4, 4]
    assert won(game)


def test_C2_with_no_weapon_a_cat_fights_with_bare_paws():
    game = playing(ALONE)
    game.cats[W].weapons = ()
    game.take_on(None, "4 4")
    assert [die.bonus for die in game.seen("dice-rolled")[0].dice] == [0, 0]


@pytest.mark.parametrize(("xp", "level", "missing"), [(0, 1, 2), (2, 2, 4), (5, 2, 1), (6, 3, 6), (12, 4, None)])
def test_C2_levels_come_with_xp(xp, level, missing):
    game = playing(ALONE)
    game.cats[W].xp = xp
    assert (game.dungeon.level(W), game.dungeon.xp_to_next_level(W)) == (level, missing)


def test_C3_one_cat_within_a_tile_may_be_asked_diagonals_included():
    game = playing("""
        Wm Y  Z
        .  X  ?
    """)
    game.take_on()
    assert game.actions == [GoAlone(), AskHelp(X), AskHelp(Y)]
    game.play(AskHelp(X))
    assert game.asked == (X, "weapon")
    game.play(Wield("stick"))
    assert game.asked == (CHANCE, "dice")


def test_C3_each_rolls_with_its_own_bonuses_and_the_higher_total_counts():
    game = playing(PAIR)
    game.cats[X].weapons = ("sword",)
    helped(game, "4 1  1 2", "sword")
    assert [die.total for die in game.seen("dice-rolled")[0].dice] == [4, 1, 2, 4]
    assert won(game)


def test_C3_in_advanced_mode_helping_is_stressful():
    def tiring(mode):
        return triggers.total(Dungeon.opening(caverns_setup(["mage"], mode)), "helped", "stress")

    game = playing(PAIR, help_stress=tiring("advanced"))
    helped(game, "4 4  4 4")
    assert [cat.stress for cat in game.cats] == [0, 1]
    assert tiring("kid") == 0


def test_C4_reach_widens_help_whichever_weapon_is_used_and_through_walls():
    game = playing("""
        Wm #  X  Y
        .  .  Z  ?
    """)
    game.cats[W].weapons = game.cats[X].weapons = ("stick", "pole")
    game.cats[Y].weapons = ("pole", "pole")
    game.take_on()
    assert game.actions == [GoAlone(), AskHelp(X)]
    game.play(AskHelp(X))
    assert Wield("stick") in game.actions


def test_C5_a_win_gives_two_xp_and_the_listed_loot():
    game = playing("W ? ?")
    game.explore("B1", "monster rat")
    game.play(Wield("stick"), "5 5 sword boost")
    assert (game.cats[W].xp, game.cats[W].cards) == (2, ("stick", "sword", "boost"))


def test_C5_two_cats_get_one_xp_each_and_the_first_shares_out_the_loot():
    game = playing("WX ? ?")
    game.explore("B1", "monster rat")
    game.play(Wield("stick"))
    game.play(AskHelp(X))
    game.play(Wield("stick"), "1 1  5 5 sword snack")
    assert (game.asked, game.actions) == ((W, "share"), [Give(W), Give(X)])
    game.play(Give(X))
    game.play(Give(W))
    assert [(cat.xp, cat.weapons, cat.fish) for cat in game.cats] == [(1, ("stick",), 1), (1, ("stick", "sword"), 0)]


@pytest.mark.parametrize(("dice", "stress"), [("4 1  1 1", 1), ("1 1  1 1", 2)])
def test_C6_each_lost_stat_gives_one_stress_to_both_cats(dice, stress):
    game = playing(PAIR)
    helped(game, dice)
    assert [cat.stress for cat in game.cats] == [stress, stress]


@pytest.mark.parametrize(("monster", "bonus"), [("mouse", 2), ("happy-dog", 3)])
def test_C7_the_ball_thrower_is_better_against_the_happy_dog(monster, bonus):
    game = playing("W ? ?", piles={"monsters": (monster,)})
    game.cats[W].weapons = ("ball-thrower",)
    game.explore("B1", f"monster {monster}")
    game.play(Wield("ball-thrower"), "1 1")
    assert {die.stat: die.bonus for die in game.seen("dice-rolled")[0].dice} == {"dx": 0, "st": bonus}


def test_C8_an_unbeaten_monster_stays_and_after_the_round_it_may_stroll():
    game = playing("""
        W  ?  ?
        .  #  .
    """)
    game.explore("B1", "monster mouse")
    game.play(Wield("stick"), "1 4")
    assert (game.possible, game.cats[W].stress) == ({"B1": 1, "A1": 1}, 1)
    game.chance("A1")
    assert game.dungeon.wanderers == (Wanderer("mouse", game.at["A1"], 1),)


def test_C8_its_bounty_grows_to_three_fish_for_the_cat_that_beats_it():
    game = playing("W m ?")
    for _ in range(4):
        game.nap("B1 4")
    game.walk("B1")
    game.take_on(chance="4 4 sword")
    assert (game.cats[W].fish, game.dungeon.wanderers) == (3, ())


@pytest.mark.parametrize(("path", "stress"), [("B1 C1", 0), ("B1", 1)])
def test_C8_it_blocks_nothing_but_pesters_a_cat_that_ends_its_turn_there(path, stress):
    game = playing("W m . ?")
    game.walk(path)
    game.nap()
    assert game.cats[W].stress == stress


def test_C9_a_trick_is_played_after_the_roll_and_used_up():
    game = playing(ALONE)
    game.cats[W].tricks = ("boost", "again")
    game.take_on(chance="4 2")
    assert odds.trick_odds(game.dungeon) == {PlayTrick("boost", "st"): 1, PlayTrick("again", "st"): Fraction(5, 8)}
    game.play(PlayTrick("again", "st"), "4")
    assert won(game)
    assert (game.cats[W].tricks, game.dungeon.discards["loot"]) == (("boost",), ("again",))


def test_C9_there_is_one_trick_to_a_roll():
    game = playing(PAIR)
    game.cats[W].tricks = game.cats[X].tricks = ("boost", "boost")
    helped(game, "2 2  2 2")
    game.play(PlayTrick("boost", "dx"))
    assert (won(game), game.cats[W].stress) == (False, 1)


@pytest.mark.parametrize("dice", ["4 4", "1 4"])
def test_C9_nobody_is_asked_about_a_trick_that_cannot_help(dice):
    game = playing(ALONE)
    game.cats[W].tricks = ("boost",)
    game.take_on(chance=dice)
    assert game.seen("fight-ended")


def test_C9_each_fighter_may_play_on_its_own_dice():
    game = playing(PAIR)
    game.cats[W].tricks = game.cats[X].tricks = ("boost",)
    helped(game, "4 2  1 3")
    game.play(KeepRoll())
    assert (game.asked, game.actions) == ((X, "trick"), [PlayTrick("boost", "st"), KeepRoll()])
    game.play(KeepRoll())
    assert not won(game)


def test_V1_abilities_count_in_advanced_mode_only():
    names = ["ranger", "rogue", "barbarian", "mage"]
    assert all(cat.traits for cat in caverns_setup(names, "advanced").classes)
    assert not any(cat.traits for cat in caverns_setup(names, "kid").classes)


def test_V1_speed_and_reach():
    game = playing("Wm . X ?", speed=2, classes=[able(speed=1), able(reach=1)])
    assert game.dungeon.steps == 3
    game.take_on()
    assert AskHelp(X) in game.actions


def test_V1_a_hunter_is_better_against_wanderers_only():
    game = playing("W ? ?", classes=[able(hunter=1)])
    game.explore("B1", "monster mouse")
    game.play(Wield("stick"), "3 4 B1 1")
    assert not won(game)
    game.take_on(chance="3 3")
    assert won(game)


@pytest.mark.parametrize(("classes", "cards"), [([able(loot=1), PLAIN_CAT], 2), ([PLAIN_CAT, able(loot=1)], 1)])
def test_V1_extra_loot_comes_with_wins_that_the_cat_began(classes, cards):
    game = playing(PAIR, classes=classes)
    helped(game, "4 4  4 4")
    assert game.dungeon.loot_due == cards


def test_V1_fury_turns_the_penalty_for_stress_into_a_bonus():
    game = playing(ALONE, classes=[able(fury=1)])
    game.cats[W].stress = 3
    game.take_on(chance="3 3")
    assert won(game)


def test_V1_a_one_is_rerolled_once():
    game = playing(ALONE, classes=[able(reroll=1)])
    game.take_on(chance="1 9  1 1")
    assert [(die.value, die.second_try) for die in game.seen("dice-rolled")[0].dice] == [(9, True), (1, True)]


def test_V2_monsters_add_the_bonus_of_the_zone_in_which_they_stand():
    game = playing(". ?\nWm .", zones=(Zone({}, 1), Zone({}, 2), Zone({}, 3)))
    game.take_on(chance="6 5")
    assert (game.seen("fight-began")[0].needs, won(game)) == ({"dx": 6, "st": 6}, False)


def test_V2_the_bonus_grows_with_depth_and_kid_mode_has_none():
    first, second, third = (zone.monster_bonus for zone in caverns_setup(["mage"], "advanced").zones)
    assert 0 <= first < second < third
    assert [zone.monster_bonus for zone in caverns_setup(["mage"], "kid").zones] == [0, 0, 0]
