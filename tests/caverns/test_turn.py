"""Moving, the one action, napping and trading."""

import pytest

from game.caverns import moves
from game.caverns.actions import (
    Agree,
    CallShop,
    Decline,
    Explore,
    LeaveShop,
    Nap,
    OfferItem,
    OpenTrade,
    Propose,
    RequestItem,
    Step,
    TakeOn,
    Withdraw,
)
from game.caverns.dungeon import FISH
from tests.caverns.rulebook import W, X, playing


def test_T1_speed_is_rolled_on_a_d4_at_the_start_of_each_turn():
    game = playing("W X ?")
    game.nap()
    assert game.possible == {"1": 1, "2": 1, "3": 1, "4": 1}
    game.chance("3")
    assert (game.asked, game.dungeon.steps) == ((X, "move"), 3)


def test_T1_steps_are_orthogonal_and_over_face_up_tiles():
    game = playing("""
        .  #  .
        .  W  ?
        .  .  .
    """)
    assert [action for action in game.actions if isinstance(action, Step)] == [Step(game.at["A2"]), Step(game.at["B3"])]


def test_T2_each_step_beyond_the_roll_costs_one_stress():
    game = playing("W . . . . ?", speed=2)
    game.walk("B1 C1")
    assert game.cats[W].stress == 0
    game.walk("D1 E1")
    assert (game.where(W), game.cats[W].stress) == ("E1", 2)


@pytest.mark.parametrize(("tile", "where", "stress"), [("wall", "B1", 0), ("blank", "C1", 1)])
def test_T2_turning_up_a_wall_is_no_step_and_costs_no_stress(tile, where, stress):
    game = playing(
        """
        W  .  ?
        .  .  .
        .  .  ?
        """,
        speed=1,
    )
    game.walk("B1")
    game.explore("C1", tile)
    assert (game.tile("C1"), game.where(W), game.cats[W].stress) == (tile, where, stress)


@pytest.mark.parametrize(("tile", "steps"), [("wall", 2), ("blank", 1)])
def test_T2_only_a_tile_that_is_entered_uses_a_step(tile, steps):
    game = playing("? W .\n. . ?", speed=2)
    game.explore("A1", tile)
    assert game.seen("tile-turned")[0].steps == steps


def test_T2_routes_tell_the_cost_of_each_square_and_why_others_are_refused():
    game = playing(
        """
        W  .  .  .  .  ?
        ?  #  ?  #  -  ?
        """,
        speed=1,
    )
    game.cats[W].stress = 4
    routes = moves.routes(game.dungeon)
    found = {name: routes[square] for name, square in game.at.items() if square in routes}
    assert {name: (route.stress, route.explores, route.meltdown) for name, route in found.items()} == {
        "B1": (0, False, False),
        "A2": (0, True, False),
        "C1": (1, False, False),
        "D1": (2, False, True),
        "C2": (2, True, True),
    }
    refusals = [moves.refusal(game.dungeon, game.at[name]) for name in ("A1", "B1", "B2", "E1", "E2", "F2")]
    assert refusals == ["here", None, "wall", "too-far", "outside", "no-path"]
    for action in found["C2"].actions:
        game.play(action)
    assert game.dungeon.target == game.at["C2"]


@pytest.mark.parametrize("action", ["explore", "shop", "fight"])
def test_T3_any_of_the_three_actions_ends_the_turn(action):
    game = playing("? Wm . . X ?")
    if action == "explore":
        game.explore("A1", "blank")
    elif action == "shop":
        game.play(CallShop(), "sword pole again")
        game.play(LeaveShop())
    else:
        game.take_on(chance="4 4 snack")
    assert (game.dungeon.seat, game.dungeon.phase) == (X, "speed")


def test_T3_exploring_needs_a_neighbouring_square_costs_a_step_and_moves_the_cat():
    game = playing("W . ? ?", speed=1)
    assert not any(isinstance(action, Explore) for action in game.actions)
    game.walk("B1")
    game.explore("C1", "blank")
    assert (game.where(W), game.tile("C1"), game.cats[W].stress) == ("C1", "blank", 1)


def test_T3_a_wanderer_is_taken_on_from_its_own_tile():
    game = playing("W m ?")
    assert TakeOn("mouse") not in game.actions
    game.walk("B1")
    assert TakeOn("mouse") in game.actions


def test_T4_a_cat_passing_over_another_trades_anything_and_walks_on():
    game = playing("W X . ?")
    game.cats[W].fish, game.cats[X].tricks, game.cats[X].companions = 3, ("boost",), ("newt",)
    assert OpenTrade(X) not in game.actions
    game.walk("B1")
    game.play(OpenTrade(X))
    assert game.actions == [
        *map(OfferItem, ["stick", FISH]),
        *map(RequestItem, ["stick", "boost", "newt"]),
        Withdraw(),
    ]
    for action in (*map(OfferItem, ["stick", FISH, FISH]), *map(RequestItem, ["boost", "newt"]), Propose()):
        game.play(action)
    assert game.asked == (X, "answer")
    game.play(Agree())
    assert [(cat.cards, cat.fish) for cat in game.cats] == [(("boost", "newt"), 1), (("stick", "stick"), 2)]
    game.walk("C1")
    assert game.cats[W].stress == 0


def test_T4_both_must_agree_and_a_turn_allows_two_offers_to_each_cat():
    game = playing("WXY ?")
    for action in (OpenTrade(X), RequestItem("stick"), Propose(), Decline(), OpenTrade(X), Withdraw()):
        game.play(action)
    assert [cat.weapons for cat in game.cats] == [("stick",)] * 3
    assert [action for action in game.actions if isinstance(action, OpenTrade)] == [OpenTrade(2)]


def test_T4_an_offer_holds_only_what_is_owned_and_only_so_much():
    game = playing("WX ?", most_offered=3)
    game.cats[W].fish = 9
    game.play(OpenTrade(X))
    game.play(OfferItem("stick"))
    assert OfferItem("stick") not in game.actions
    game.play(OfferItem(FISH))
    game.play(OfferItem(FISH))
    assert game.actions == [Propose(), Withdraw()]


def test_T4_no_trade_leaves_a_cat_with_a_third_companion():
    game = playing("WX ?")
    game.cats[W].companions, game.cats[X].companions = ("newt",), ("owlet", "newt")
    game.play(OpenTrade(X))
    game.play(OfferItem("newt"))
    assert Propose() not in game.actions
    game.play(RequestItem("owlet"))
    assert Propose() in game.actions


@pytest.mark.parametrize(("before", "after"), [(5, 3), (1, 0)])
def test_T5_a_turn_with_no_action_is_a_nap(before, after):
    game = playing("W . X ?")
    game.cats[W].stress = before
    game.walk("B1")
    game.play(Nap())
    assert (game.cats[W].stress, game.dungeon.seat) == (after, X)
