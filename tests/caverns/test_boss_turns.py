"""The boss's cracks and moves."""

from dataclasses import replace

import pytest

from game.caverns import boss_moves, effects
from game.caverns.actions import AnswerMove, FaceBoss, PlayTrick, Wield
from game.caverns.cards import Answer, Card, EventCard, Move, Option
from game.caverns.traits.shapes import Effect, Modifier
from tests.caverns.rulebook import BOSS, MOVES, W, X, playing

LASTING = replace(BOSS, limit=30)
CRACKS = {"crack": 1, "most_cracks": 2}


def needs(game):
    return tuple(game.seen("boss-faced")[-1].needs.values())


def facing(picture="W ?", way="alone", moves=MOVES, numbers=None, **cat):
    game = playing(picture, boss=replace(LASTING, moves=moves), **numbers or {})
    for it in game.cats:
        for name, value in cat.items():
            setattr(it, name, value)
    game.face_the_boss(way)
    return game


def test_E8_a_stat_that_is_passed_in_a_lost_roll_cracks_up_to_a_limit():
    game, seen = facing(moves=(), numbers=CRACKS), []
    for dice in ("5 1 1", "4 5 1", "3 1 1", "1 1 1"):
        game.roll(dice)
        seen.append(needs(game))
    assert seen == [(4, 5, 5), (3, 4, 5), (3, 4, 5), (3, 4, 5)]
    assert [(it.stat, it.cracks) for it in game.seen("boss-cracked")] == [("dx", 1), ("dx", 2), ("st", 1)]


@pytest.mark.parametrize(("mercy", "cracks"), [(False, (0, 0, 0)), (True, (0, 0, 1))])
def test_E8_a_stat_that_no_die_could_reach_cracks_too(mercy, cracks):
    game = playing("W ?", boss=replace(BOSS, needs={"dx": 5, "st": 8, "mg": 7}), mercy=mercy, **CRACKS)
    game.explore("B1", "blank")
    game.play(FaceBoss("alone"))
    game.play(Wield("stick"), "1 1 6")
    assert game.dungeon.cracks == cracks


def test_E8_a_cracked_stat_still_has_to_be_passed_and_still_gives_tokens():
    game = facing(moves=(), numbers=CRACKS)
    game.roll("5 5 1")
    game.roll("3 4 5")
    assert (game.dungeon.won, game.dungeon.tokens) == (None, 2)
    game.roll("4 3 4")
    assert game.dungeon.won


def test_E8_any_fighters_die_or_card_cracks_it_once():
    game = facing("W ? X", "neighbours", (), CRACKS, tricks=("boost",))
    game.roll("6 1 1  6 4 1")
    game.play(PlayTrick("boost", "st"))
    assert game.dungeon.cracks == (1, 1, 0)


def test_E8_a_card_cracks_it_beforehand_where_it_is_furthest_above_the_partys_best_die():
    spying = EventCard("spying", "", "", (Option("", (Effect("crack"),)),))
    game = playing("W ?", events=[spying], piles={"events": ("spying",)}, **CRACKS)
    game.explore("B1", "event spying")
    assert game.seen("boss-appeared")[0].needs == {"dx": 5, "st": 5, "mg": 4}
    for _ in range(6):
        effects.apply(game.dungeon, W, [Effect("crack")], "card", game.log)
    assert [it.stat for it in game.seen("boss-cracked")] == ["mg", "mg", "st", "st", "dx", "dx"]


def test_E8_cracks_do_nothing_to_a_monster():
    game = playing("Wm ?", **CRACKS)
    game.dungeon.cracks = (2, 2, 2)
    game.take_on()
    assert game.seen("fight-began")[0].needs == {"dx": 4, "st": 4}


def test_E9_the_move_is_shown_and_answered_before_the_numbers_and_the_weapons():
    game = facing(fish=3)
    assert (game.asked, game.actions) == ((W, "boss-move"), [AnswerMove(0), AnswerMove(1), AnswerMove(2)])
    game.play(AnswerMove(1))
    assert [it.kind for it in game.log[-4:]] == ["boss-moved", "move-answered", "fish-changed", "boss-faced"]
    assert (game.asked, game.cats[W].fish, needs(game)) == ((W, "weapon"), 0, (5, 5, 5))


def test_E9_an_answer_holds_for_one_roll_and_the_moves_come_round_in_order():
    game, seen = facing(), []
    assert [boss_moves.move(game.dungeon, ahead).id for ahead in range(3)] == ["shove", "roar", "shove"]
    for _ in range(3):
        game.play(AnswerMove(0))
        seen.append((game.seen("boss-moved")[-1].move, needs(game)))
        game.roll("1 1 1")
    assert seen == [("shove", (5, 7, 5)), ("roar", (5, 5, 5)), ("shove", (5, 7, 5))]


def test_E9_the_fighters_answer_in_turn_each_from_its_own_means_and_for_all():
    game = facing("W ? X", "neighbours")
    game.play(AnswerMove(0))
    assert needs(game) == (6, 8, 6)
    game.roll("1 1 1  1 1 1")
    assert game.asked == (X, "boss-move")
    game.play(AnswerMove(1))
    assert (game.asked, [cat.stress for cat in game.cats]) == ((W, "weapon"), [0, 2])
    assert game.seen("stress-changed")[0].cause == "price"


@pytest.mark.parametrize(
    ("price", "means", "asked"),
    [
        ({"cost": {"fish": 3}}, {"fish": 2}, False),
        ({"cost": {"stress": 2}}, {"stress": 3}, True),
        ({"cost": {"stress": 2}}, {"stress": 4}, False),
        ({"cost": {"candle": 8}}, {}, True),
        ({"cost": {"candle": 9}}, {}, False),
        ({"gives": "trick"}, {"tricks": ("boost",)}, True),
        ({"gives": "trick"}, {}, False),
        ({"gives": "weapon"}, {"weapons": ()}, False),
        ({"gives": "weapon", "count": 2}, {"weapons": ("stick",)}, False),
        ({"gives": "weapon", "count": 2}, {"weapons": ("stick", "pole")}, True),
    ],
)
def test_E9_nobody_is_asked_who_can_pay_for_nothing_and_no_price_melts_a_cat_down(price, means, asked):
    game = facing(moves=(Move("poke", "", (Answer("free", ""), Answer("dear", "", **price))),), **means)
    assert game.asked == (W, "boss-move" if asked else "weapon")
    assert [it.answer for it in game.seen("move-answered")] == [0] * (not asked)


@pytest.mark.parametrize(("weapons", "left"), [(("sword", "pole"), "sword"), (("pole",), None)])
def test_E9_a_gift_is_the_cats_weakest_card_of_its_type(weapons, left):
    game = facing(weapons=weapons)
    game.play(AnswerMove(2))
    assert (game.actions, needs(game)) == ([Wield(left)], (4, 4, 4))
    assert ([(it.card, it.cause) for it in game.seen("card-lost")], game.dungeon.discards["loot"]) == (
        [("pole", "given")],
        ("pole",),
    )


def test_E9_a_hoard_is_the_weapons_that_add_least_in_this_fight_whatever_they_cost():
    fury = Card("fury", "", "weapon", price=1, traits=(Modifier("roll", 2, when=("frazzled",)),))
    hurl = Move("poke", "", (Answer("free", ""), Answer("hurl", "", gives="weapon", count=3)))
    for stress, left in (0, {"sword", "gem"}), (3, {"sword", "fury"}):
        game = playing("W ?", boss=replace(LASTING, moves=(hurl,)), cards=[fury])
        game.cats[W].weapons, game.cats[W].stress = ("fury", "sword", "gem", "wand", "pole"), stress
        game.face_the_boss("alone")
        game.play(AnswerMove(1))
        assert set(game.cats[W].weapons) == left


def test_E9_an_answer_may_forbid_weapons_or_cards_for_its_roll():
    bare = Answer("bare", "", (Modifier("weapons", to=0), Modifier("tricks", to=0)))
    game = facing(moves=(Move("slip", "", (bare,)), Move("wait", "", (Answer("idle", ""),))), tricks=("boost",))
    assert game.actions == [Wield(None)]
    game.roll("5 5 4")
    assert game.actions == [Wield("stick")]
    game.roll("5 5 4")
    assert PlayTrick("boost", "mg") in game.actions
