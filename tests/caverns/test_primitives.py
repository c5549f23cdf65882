"""Each thing that a trait can count, wait for or do to a die, on a card of the tests' own."""

from dataclasses import replace
from itertools import pairwise

import pytest

from game.caverns.actions import Agree, AskHelp, KeepRoll, OfferItem, OpenTrade, PlayTrick, Propose, TakeOn, Wield
from game.caverns.cards import Card
from game.caverns.dungeon import Wanderer
from game.caverns.traits.shapes import DieEffect, Modifier, Use
from tests.caverns.rulebook import MONSTERS, W, X, knack, on, playing, use


def knowing(*traits, picture="Wm ? ?", speed=4, **more):
    game = playing(picture, speed, cards=[knack("it", *traits)], piles={"loot": ()}, levels=(), **more)
    game.cats[W].knacks = ("it",)
    return game


def again(game, dice):
    """The mouse comes back for W's next turn."""
    while game.dungeon.phase != "move":
        game.chance(next(iter(game.possible)))
    game.dungeon.wanderers, game.dungeon.discards = (Wanderer("mouse", 0),), {}
    game.cats[W].stress = 0
    game.take_on(chance=dice)


def won(game):
    return game.seen("fight-ended")[-1].won


@pytest.mark.parametrize(
    ("counted", "count"),
    [("steps", 3), ("tricks", 2), ("weapons", 4), ("companions", 1), ("candles", 6), ("tokens", 5), ("wanderers", 1)],
)
@pytest.mark.parametrize(("every", "most"), [(1, None), (2, 2)])
def test_what_a_bonus_can_count(counted, count, every, most):
    game = knowing(Modifier("roll", 1, stat="st", per={counted: every}, max=most), picture="W m ?")
    game.dungeon.wanderers += (Wanderer("rat", 0),)
    game.dungeon.candles, game.dungeon.tokens, cat = 6, 5, game.cats[W]
    cat.weapons, cat.tricks, cat.companions = ("stick",) * 4, ("boost",) * 2, ("newt",)
    game.walk("B1")
    game.take_on(chance="1 1")
    assert game.bonuses == [1, min(count // every, most or count)]


def test_a_helper_has_no_steps_left():
    game = knowing(Modifier("roll", 1, per={"steps": 1}), picture="Wm X ?", speed=2)
    game.cats[X].knacks = ("it",)
    game.take_on()
    game.play(AskHelp(X))
    game.roll("1 1 1 1")
    assert game.bonuses == [2, 2, 0, 0]


@pytest.mark.parametrize(("when", "fish", "candles"), [("broke", 0, 1), ("dark", 1, 0)])
@pytest.mark.parametrize("wanted", ["broke", "dark"])
def test_a_bonus_for_having_no_fish_or_no_candle(wanted, when, fish, candles):
    game = knowing(Modifier("roll", 1, when=(wanted,)), candles=candles)
    game.cats[W].fish = fish
    game.take_on(chance="1 1")
    assert game.bonuses == [wanted == when] * 2


@pytest.mark.parametrize(
    ("hook", "dice", "fish"), [("rolled", "4 4", 1), ("rolled", "1 1", 1), ("won", "4 4", 1), ("won", "4 1", 0)]
)
def test_a_trigger_after_a_roll_or_a_win_is_announced_just_before_its_effect(hook, dice, fish):
    game = knowing(on(hook, "fish"))
    game.take_on(chance=dice)
    pairs = [(it.seat, it.owner, it.id, then.kind) for it, then in pairwise(game.log) if it.kind == "trait-fired"]
    assert (game.cats[W].fish, pairs) == (fish, [(W, "knack", "it", "fish-changed")] * fish)


def test_a_trigger_that_changes_nothing_and_a_house_rule_go_unannounced():
    game = knowing(on("nap", "stress", -1), picture="W ?")
    game.cats[W].stress = 2
    game.nap()
    assert (game.cats[W].stress, game.seen("trait-fired")) == (0, [])


@pytest.mark.parametrize(("tile", "fish"), [("wall", 2), ("blank", 0)])
def test_a_trigger_for_finding_a_wall(tile, fish):
    game = knowing(on("wall", "fish", 2), picture="? W ? ?")
    game.explore("A1", tile)
    assert game.cats[W].fish == fish


def test_a_cats_own_trigger_for_a_meltdown_comes_on_top_of_the_house_rule():
    game = knowing(on("meltdown", "crack"), most_cracks=1)
    game.cats[W].stress = 5
    game.take_on(chance="1 4")
    assert (game.dungeon.tokens, game.dungeon.cracks) == (1, (0, 0, 1))


def test_a_rare_treat_does_not_join_the_loot():
    feast = Card("feast", "", "treat", traits=(on("gained", "fish", 9),), rare=True)
    game = playing("W ? ?", cards=[feast], piles={"treasures": ("feast",)})
    game.dungeon.treasure_due = 1
    game.explore("B1", "blank feast")
    assert (game.cats[W].fish, game.dungeon.discards) == (9, {})


@pytest.mark.parametrize(
    ("effects", "thrown", "total"),
    [
        ([("reroll",)], "7", 7),
        ([("reroll",), ("add", 2)], "7", 9),
        ([("add", 2)], "", 4),
        ([("flip",)], "", 9),
        ([("flip",), ("add", 1)], "", 10),
    ],
)
def test_what_a_trick_can_do_to_a_die(effects, thrown, total):
    trick = Card("it", "", "trick", traits=(Use("after-roll", tuple(DieEffect(*it) for it in effects)),))
    game = playing("Wm ?", cards=[trick])
    game.cats[W].tricks = ("it",)
    game.take_on(chance="2 4")
    game.play(PlayTrick("it", "dx"), thrown)
    shown = game.seen("dice-rolled")[-1]
    assert ([die.total for die in shown.dice], shown.thrown, game.cats[W].tricks) == (
        [total, 4],
        (0,) * bool(thrown),
        (),
    )


def test_a_flip_is_offered_only_if_the_other_side_would_pass():
    for dice, offered in (("9 2", True), ("9 3", False)):
        game = knowing(use("flip", recharge=1), monsters=[replace(MONSTERS[0], needs={"dx": 4, "st": 7})])
        game.take_on(chance=dice)
        assert (PlayTrick("it", "st") in game.actions) == offered


@pytest.mark.parametrize(("dice", "most", "total"), [("9 2", 3, 5), ("6 2", 3, 4), ("5 2", 3, None), ("9 1", 2, None)])
def test_spare_points_are_carried_over_up_to_a_limit(dice, most, total):
    game = knowing(use("carry", most, recharge=1))
    game.take_on(chance=dice)
    if total:
        game.play(PlayTrick("it", "st"))
        assert game.seen("dice-rolled")[-1].dice[1].total == total
    assert won(game) == bool(total)


def test_a_friends_spare_points_cannot_be_carried():
    game = knowing(use("carry", 9, recharge=1), picture="Wm X ?")
    game.take_on()
    game.play(AskHelp(X))
    game.roll("4 3  10 1")
    assert not won(game)


@pytest.mark.parametrize("candles", [0, 1])
def test_a_card_may_cost_a_candle_which_must_be_there(candles):
    game = knowing(use("add", 1, cost={"candle": 1}), candles=candles)
    game.take_on(chance="3 4")
    if candles:
        game.play(PlayTrick("it", "dx"))
    assert (won(game), game.dungeon.candles) == (bool(candles), 0)
    assert game.dungeon.tokens == (not candles)


def test_a_card_rests_for_so_many_wins_after_the_one_in_which_it_was_played():
    game = knowing(use("add", 1, recharge=2))
    game.take_on(chance="3 4")
    game.play(PlayTrick("it", "dx"))
    for dice in ("4 4", "3 4", "4 4"):
        again(game, dice)
        assert KeepRoll() not in game.actions
    again(game, "3 4")
    assert PlayTrick("it", "dx") in game.actions
    assert [it.wins for it in game.seen("card-rested")] == [2, 1, 0]


def test_a_win_counts_for_a_helpers_card_but_not_for_an_onlookers():
    game = knowing(use("add", 1, recharge=2), picture="Wm XY ?")
    for cat in game.cats:
        cat.knacks = cat.resting = ("it",)
    game.take_on()
    game.play(AskHelp(X))
    game.roll("4 4 4 4")
    assert [cat.resting for cat in game.cats] == [(), (), ("it",)]


def test_a_resting_card_goes_on_resting_when_it_is_traded():
    game = playing("WX ?", cards=[Card("it", "", "weapon", traits=(use("flip", recharge=2),))])
    game.cats[W].weapons, game.cats[W].resting = ("it",), ("it", "it")
    for action in (OpenTrade(X), OfferItem("it"), Propose(), Agree()):
        game.play(action)
    assert [cat.resting for cat in game.cats] == [(), ("it", "it")]


@pytest.mark.parametrize("wielded", ["it", "stick"])
def test_a_weapon_is_played_after_the_roll_only_if_it_is_wielded(wielded):
    game = playing("Wm ?", cards=[Card("it", "", "weapon", traits=(use("flip", recharge=1),))])
    game.cats[W].weapons += ("it",)
    game.take_on(wielded, "1 4")
    assert (PlayTrick("it", "dx") in game.actions) == (wielded == "it")


def test_a_monster_may_allow_no_card_of_any_kind_after_the_roll():
    game = knowing(use("flip", recharge=1), monsters=[replace(MONSTERS[0], traits=(Modifier("tricks", to=0),))])
    game.cats[W].tricks = ("boost",)
    game.play(TakeOn("mouse"))
    game.play(Wield("stick"), "3 4")
    assert not won(game)
