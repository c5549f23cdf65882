"""The boss phase, and each boss's twist."""

from dataclasses import replace

import pytest

from game.caverns import boss
from game.caverns.actions import Agree, Decline, FaceBoss, PlaceDoor, PlayTrick, Wield
from game.caverns.setup import Zone
from game.core import OVER
from maps.caverns import tables
from tests.caverns.rulebook import BOSS, W, X, Y, playing

PARTY = """
    W  ?  .  Y
    .  .  X  .
"""


def summoned(picture="W ?", **options):
    game = playing(picture, **options)
    game.explore("B1", "blank")
    return game


def with_twist_of(name):
    return replace(BOSS, traits=tables.bosses()[name].traits)


def test_E1_the_boss_comes_once_the_last_tile_is_resolved():
    game = playing("W ?")
    game.explore("B1", "monster mouse")
    assert not game.seen("boss-appeared")
    game.play(Wield("stick"), "4 4 sword")
    assert (game.asked, game.cats[W].weapons) == ((W, "way"), ("stick", "sword"))


def test_E1_a_face_down_tile_is_not_filled():
    game = playing("W ? ?")
    game.explore("B1", "door")
    game.play(PlaceDoor(game.at["C1"]), "blank 1")
    assert game.asked == (W, "move")


@pytest.mark.parametrize(("before", "after"), [(0, 1), (BOSS.limit - 1, BOSS.limit - 1)])
def test_E1_a_wanderer_does_not_delay_the_boss_but_brings_it_a_token_short_of_defeat(before, after):
    game = playing("W ? m", mode="advanced")
    game.dungeon.tokens = before
    game.explore("B1", "blank")
    assert (game.asked, game.dungeon.tokens, game.dungeon.wanderers) == ((W, "way"), after, ())


@pytest.mark.parametrize(("way", "fighters"), [("alone", (W,)), ("neighbours", (W, X))])
def test_E2_the_cat_that_placed_the_last_tile_chooses_and_reach_does_not_count(way, fighters):
    game = summoned(PARTY)
    game.cats[Y].weapons = ("pole",)
    assert game.actions == [FaceBoss("alone"), FaceBoss("neighbours"), FaceBoss("together")]
    game.play(FaceBoss(way))
    assert game.dungeon.fight.fighters == fighters


def test_E2_all_together_needs_everybody_to_agree():
    game = summoned(PARTY)
    game.play(FaceBoss("together"))
    game.play(Agree())
    assert game.asked == (Y, "vote")
    game.play(Agree())
    assert game.dungeon.fight.fighters == (W, X, Y)


def test_E2_after_a_refusal_the_cat_chooses_again():
    game = summoned("W ? . X")
    game.play(FaceBoss("together"))
    game.play(Decline())
    assert (game.asked, game.actions) == ((W, "way"), [FaceBoss("alone")])


@pytest.mark.parametrize(("tile", "needs"), [("blank", {"st": 6}), ("wall", {"dx": 6})])
def test_E3_the_board_bonus_is_that_of_the_square_on_which_the_cat_stands(tile, needs):
    game = playing("W .\n? .", zones=(Zone({"dx": 1}, 0), Zone({"st": 1}, 0)))
    game.explore("A2", tile)
    game.play(FaceBoss("alone"))
    assert game.seen("boss-appeared")[0].needs == game.seen("boss-faced")[0].needs == BOSS.needs | needs


@pytest.mark.parametrize(("dice", "tokens"), [("6 1 1  1 6 1", 2), ("6 1 1  6 1 1", 4)])
def test_E4_a_stat_that_all_fail_gives_the_boss_a_token_for_each_fighter(dice, tokens):
    game = summoned(PARTY)
    game.play(FaceBoss("neighbours"))
    game.roll(dice)
    assert game.dungeon.tokens == tokens


def test_E5_beating_all_three_wins_for_the_whole_party():
    game = summoned(PARTY)
    game.play(FaceBoss("neighbours"))
    game.roll("6 1 6  1 6 1")
    assert (game.position.to_act, game.position.scores()) == (OVER, (1, 1, 1))


def test_E5_otherwise_all_three_are_rolled_again_with_any_weapon_and_no_stress_until_the_limit():
    game = summoned(PARTY)
    game.cats[W].weapons = ("stick", "sword")
    game.play(FaceBoss("alone"))
    game.roll("5 5 1")
    assert (game.actions, game.cats[W].stress) == ([Wield("stick"), Wield("sword")], 0)
    game.roll("1 1 5")
    assert game.dungeon.tokens == 3
    game.roll("1 1 1")
    assert (game.position.to_act, game.position.scores()) == (OVER, (0, 0, 0))


def test_E5_tricks_work_on_the_boss_too():
    game = summoned()
    game.cats[W].tricks = ("boost",)
    game.play(FaceBoss("alone"))
    game.roll("5 5 3")
    game.play(PlayTrick("boost", "mg"))
    assert game.dungeon.won


def test_E6_the_boss_gains_one_on_every_stat_for_each_further_fighter():
    game = summoned(PARTY)
    for action in (FaceBoss("together"), Agree(), Agree()):
        game.play(action)
    assert game.seen("boss-faced")[0].needs == {"dx": 7, "st": 7, "mg": 7}


@pytest.mark.parametrize(("xp", "champions"), [((0, 6, 5), (X,)), ((0, 6, 7), (Y,)), ((0, 7, 7), (X, Y))])
def test_E7_the_highest_level_is_the_winner_of_the_winners_and_xp_breaks_a_tie(xp, champions):
    game = summoned(PARTY)
    for cat, amount in zip(game.cats, xp, strict=True):
        cat.xp = amount
    assert boss.champions(game.dungeon) == ()
    game.play(FaceBoss("alone"))
    game.roll("5 5 5")
    assert game.seen("game-ended")[0].champions == champions


def test_the_vacuum_swallows_the_weapon_of_each_failed_roll():
    game = summoned(boss=with_twist_of("vacuum"))
    game.cats[W].weapons = ("sword", "stick")
    game.play(FaceBoss("alone"))
    game.roll("5 5 1")
    assert game.actions == [Wield("stick")]
    game.roll("5 5 1")
    assert game.actions == [Wield(None)]


@pytest.mark.parametrize(("stress", "bonus"), [(0, 1), (1, 0)])
def test_the_bathtub_favours_a_cat_with_no_stress(stress, bonus):
    game = summoned(boss=with_twist_of("bath"))
    game.cats[W].stress = stress
    game.play(FaceBoss("alone"))
    game.roll("1 1 1")
    assert game.bonuses == [bonus] * 3


def test_against_the_cucumber_companions_count_double():
    game = summoned(boss=with_twist_of("cucumber"))
    game.cats[W].companions = ("newt",)
    game.play(FaceBoss("alone"))
    game.roll("1 1 1")
    assert game.bonuses == [2, 0, 0]


@pytest.mark.parametrize(("fish", "bonus"), [(5, 0), (6, 1), (12, 2), (99, 3)])
def test_the_pelican_is_distracted_by_saved_fish(fish, bonus):
    game = summoned(boss=with_twist_of("pelican"))
    game.cats[W].fish = fish
    game.play(FaceBoss("alone"))
    game.roll("1 1 1")
    assert game.bonuses == [bonus] * 3


def test_the_firework_gives_stress_for_each_failed_roll_under_a_cause_of_its_own():
    game = summoned(boss=with_twist_of("firework"))
    game.play(FaceBoss("alone"))
    game.roll("5 5 1")
    assert [(it.change > 0, it.cause) for it in game.seen("stress-changed")] == [(True, "boss")]


def test_the_snowman_goes_soft_by_candlelight():
    def bonus(candles):
        game = summoned(boss=with_twist_of("snowman"), candles=candles)
        game.play(FaceBoss("alone"))
        game.roll("1 1 1")
        return min(game.bonuses)

    assert bonus(0) == 0 < bonus(8)


@pytest.mark.parametrize("name", tables.bosses())
def test_no_twist_counts_against_a_monster(name):
    game = playing("Wm ?", boss=with_twist_of(name))
    game.cats[W].fish, game.cats[W].companions = 20, ("newt",)
    game.take_on(chance="1 1")
    assert (game.bonuses, game.cats[W].weapons) == ([1, 0], ("stick",))
