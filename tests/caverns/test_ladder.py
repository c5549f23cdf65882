"""The challenges above advanced mode."""

from dataclasses import replace
from fractions import Fraction
from itertools import pairwise

import pytest

from game.bots import conclude
from game.bots.caverns import BOTS
from game.caverns import modifiers, odds
from game.caverns.actions import AskHelp, Buy, CallShop, TakeOn, Wield
from game.caverns.cards import Monster
from game.caverns.dungeon import Fight
from game.caverns.position import CavernsPosition
from game.caverns.setup import Zone
from game.luck import Luck
from game.match import Match
from maps.caverns import caverns_setup, tables
from saves.format import Encoder, decode
from tests.caverns.rulebook import BOSS, W, X, playing
from tests.saves.games import caverns_game, play, vet, watch

RULES = {rule.id: rule for rule in tables.challenges()}


def under(rule, picture, **more):
    return playing(picture, mode="advanced", challenges=[RULES[rule]], **more)


def test_L1_the_boss_gains_twice_the_bonus_of_its_zone_and_monsters_no_more():
    game = under("home-ground", "Wm ?", zones=(Zone({"dx": 1}, 1),) * 3)
    assert modifiers.needs(game.dungeon, Fight("mouse", (W,), True)) == {"dx": 5, "st": 5}
    game.explore("B1", "blank")
    assert game.seen("boss-appeared")[0].needs == {"dx": 7, "st": 5, "mg": 5}


@pytest.mark.parametrize(("xp", "level"), [(2, 2), (6, 3), (12, 4)])
def test_L2_every_level_comes_later(xp, level):
    game, (later,) = under("late-bloomer", "W ?"), RULES["late-bloomer"].traits
    assert [game.dungeon.setup.level_at(xp + later.add + more) for more in (-1, 0)] == [level - 1, level]


def test_L3_a_monster_is_as_printed_when_drawn_and_has_1_more_on_both_numbers_once_it_wanders():
    game = under("grudges", "W ? ?")
    game.explore("B1", "monster mouse")
    game.play(Wield("stick"), "3 4 B1 4")
    game.play(TakeOn("mouse"))
    assert [it.needs for it in game.seen("fight-began")] == [{"dx": 4, "st": 4}, {"dx": 5, "st": 5}]
    assert odds.weapon_odds(game.dungeon) == {"stick": Fraction(6, 10) * Fraction(4, 8)}
    place = modifiers.scene_of(game.dungeon, game.dungeon.fight)
    parts = [(part.owner.id, part.amounts["st"]) for part in modifiers.need_parts(*place)]
    assert parts == [("mouse", 4), ("zone", 0), ("grudges", 1)]
    game.play(Wield("stick"), "5 4")
    assert game.seen("fight-ended")[-1].failed == ("st",)


@pytest.mark.parametrize(("dice", "kept"), [("4 4", True), ("1 4", False), ("1 1", False)])
def test_L4_a_lost_fight_costs_the_weapon_that_was_used_which_is_discarded(dice, kept):
    game = under("butterfingers", "Wm ?", piles={"loot": ("sword", "pole")})
    game.cats[W].weapons += ("sword",)
    game.take_on("sword", dice)
    assert game.cats[W].weapons == ("stick", "sword")[: 1 + kept]
    assert [it.cause for it in game.seen("card-lost")] == ["dropped"] * (not kept)
    assert game.dungeon.discards.get("loot", ()) == ("sword",) * (not kept)


def test_L4_a_helper_bare_paws_and_a_roll_against_the_boss_lose_nothing():
    game = under("butterfingers", "WXm ?")
    game.cats[W].weapons = ()
    game.take_on(None)
    game.play(AskHelp(X))
    game.play(Wield("stick"), "1 1 1 1")
    boss = under("butterfingers", "W ?")
    boss.explore("B1", "blank")
    boss.play(boss.actions[0])
    boss.play(Wield("stick"), "1 1 1")
    for it in (game, boss):
        assert (it.seen("fight-ended")[0].won, it.seen("card-lost")) == (False, [])


@pytest.mark.parametrize("bot", ["normal", "hard"])
def test_L4_bots_keep_their_best_weapon_out_of_a_fight_that_they_will_probably_lose(bot):
    def choice(*rules):
        ogre, rungs = Monster("ogre", "", "", {"dx": 10, "st": 8}, 1), [RULES[rule] for rule in rules]
        boss = replace(BOSS, needs={"dx": 8, "st": 7, "mg": 6})
        game = playing("W ? ? ?", boss=boss, monsters=[ogre], piles={"monsters": ("ogre",)}, challenges=rungs)
        game.cats[W].weapons = ("wand", "spoon")
        game.explore("B1", "monster ogre")
        return conclude(BOTS[bot](game.position.view(W), Luck("test", "bot")))

    assert (choice(), choice("butterfingers")) == (Wield("spoon"), Wield("wand"))


def test_L5_the_shop_sells_no_second_companion():
    game = under("best-friend", "W ?")
    game.cats[W].fish = 9
    game.play(CallShop(), "sword pole again")
    game.play(Buy("newt"))
    assert Buy("sword") in game.actions
    assert Buy("newt") not in game.actions


def test_each_rung_writes_no_more_than_its_own_number_into_the_set_up_and_keeps_those_below():
    def rules(setup):
        return vars(setup.numbers) | {"rest": replace(setup, numbers=None, challenges=())}

    setups = [caverns_setup(["mage"], "advanced", challenge=n) for n in range(len(RULES) + 1)]
    changes = [[key for key in rules(one) if rules(one)[key] != rules(other)[key]] for one, other in pairwise(setups)]
    assert changes == [["rest"], ["levels"], [], [], ["most_companions"]]
    assert setups[-1].challenges == tables.challenges()


@pytest.mark.parametrize("players", [["hard"], ["normal", "random", "easy"]])
def test_the_top_rung_is_saved_whole_and_plays_on_as_if_unbroken(players):
    game = caverns_game(players, "advanced")
    classes = [cat.id for cat in game.match.position.setup.classes]
    setup = caverns_setup(classes, "advanced", "short", challenge=len(RULES))
    game = play(replace(game, match=Match(CavernsPosition(setup), "SEED")), 10)
    loaded = decode(Encoder(game).encode(), vet)
    assert loaded.match.position.setup == setup
    assert play(loaded).match.events == play(game).match.events
    watch(decode(Encoder(loaded).encode(), vet))
