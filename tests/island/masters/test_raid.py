"""Adventure 9: rules 9a to 9f of docs/players/masters.md."""

from dataclasses import replace

import pytest

from game.island.actions import Begin, FinishNow
from game.island.masters.bout import Boat
from game.island.pieces import owner
from game.island.position import IslandPosition
from tests.island.masters.rulebook import (
    BUMP,
    CHIEF_HP,
    DOWN,
    FALL,
    HEARTS,
    KINDS,
    LEFT,
    RIGHT,
    STING,
    UP,
    Game,
    raid,
    set_up,
)
from tests.island.rulebook import CRITICAL

VILLAGE = """
    =  =  =  =  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  ~  ~  ~
    @  .  .  @  .  .  {} .  .  .  .  .  .  .  .  .  .  .  .  ~  ~  ~
"""


def begun(seats=2, **numbers):
    game = Game(IslandPosition(set_up("raid", VILLAGE.format("@" if seats == 3 else "."), seats, **numbers)))
    game.do(Begin())
    return game


def sighted(game):
    """The kinds in each wave so far."""
    return [[it.raider for it in game.seen("boat-sighted") if it.wave == n + 1] for n in range(game.bout.wave)]


def with_boat(game, square, kind="biter"):
    game.bout.boats += (Boat(kind, game.square(square)),)
    return game


@pytest.mark.parametrize(("seats", "owners"), [(2, [0, 1, 0, 1]), (3, [0, 1, 2, 0])])
def test_9a_four_pets_sit_on_their_beds_and_the_first_seat_starts_without_a_roll(seats, owners):
    game = begun(seats)
    assert [game.where(pet) for pet in "pqrs"] == ["A1", "B1", "C1", "D1"]
    assert [owner(game.pieces[pet]) for pet in "pqrs"] == owners
    assert {game.where(hero) for hero in "WXY"[:seats]} == set(["A2", "D2", "G2"][:seats])
    assert (game.to_act, game.bout.pets_hearts) == ("W", HEARTS)


def test_9a_the_pets_share_their_hearts_and_a_hero_can_cost_them_some():
    game = raid("W p q X")
    assert game.may("punch") == ""
    game.cast("push", "B1")
    assert (game.bout.pets_hearts, game.where("p"), game.where("q")) == (HEARTS - 2 * BUMP, "B1", "C1")


def test_9a_a_pet_that_is_moved_stays_where_it_lands():
    game = raid("W p . . . X")
    game.cast("push", "B1")
    game.end_round()
    assert (game.where("p"), game.bout.pets_hearts) == ("E1", HEARTS)


def test_9a_a_heros_knock_out_costs_the_pets_a_heart_and_he_is_back_for_his_turn():
    game = raid("W 1 X @", ("biter", LEFT))
    game.wound("W", STING)
    game.end_round()
    assert (game.bout.pets_hearts, game.to_act, game.state("W")) == (HEARTS - 1, "W", ("D1", 0))


def test_9b_the_first_wave_is_ashore_and_each_later_one_is_shown_a_round_ahead():
    game = begun(waves=(2, 3, 1))
    assert (len(game.bout.raiders), len(game.bout.boats)) == (2, 3)
    shown = [(boat.raider, boat.square) for boat in game.bout.boats]
    game.end_round()
    assert [(event.raider, event.square) for event in game.seen("landed")[2:]] == shown
    game.end_round()
    assert list(map(len, sighted(game))) == [2, 3, 1, 1]


def test_9b_some_kinds_come_only_with_later_waves():
    game = begun(waves=(1,), raiders=(replace(KINDS[1], wave=3), KINDS[0]))
    game.end_round()
    assert sighted(game) == [["biter"], ["biter"], ["shooter"]]


def test_9b_no_boat_comes_too_late_to_strike():
    game = begun(waves=(1,), rules={"rounds": 3})
    game.end_round(2)
    assert (list(map(len, sighted(game))), game.bout.boats) == ([1, 1, 1, 0], ())


def test_9b_a_raider_with_no_free_landing_stays_away():
    game = raid("W~ X ~ . . . . . . p", waves=(3,))
    game.end_round()
    assert game.names(boat.square for boat in game.bout.boats) == "C1"


def test_9b_standing_on_a_landing_holds_the_boat_up_and_hurts():
    game = with_boat(raid("W~ . X"), "A1")
    game.end_round()
    assert (game.state("W"), game.bout.raiders, len(game.bout.boats)) == (("A1", BUMP), [], 1)
    game.walk("B1")
    game.end_round()
    assert (game.where("1"), game.bout.boats) == ("A1", ())


def test_9b_a_barrel_a_pet_or_a_raider_holds_it_up_as_well():
    game = raid("w~ # p~ # 1~ # W X", ("biter", None))
    for square in ("A1", "C1", "E1"):
        with_boat(game, square)
    game.end_round()
    assert (game.where("w"), game.bout.lost, game.state("1"), len(game.bout.boats)) == (None, BUMP, ("E1", BUMP), 3)


def test_9b_a_raider_lands_in_a_pit_that_was_dug_for_it():
    game = with_boat(raid("~ # W X"), "A1")
    game.cast("hole", "A1")
    game.end_round()
    assert game.state("1") == ("A1", FALL)


def test_9b_a_new_raider_has_neither_the_injuries_nor_the_strike_of_a_beaten_one():
    game = with_boat(raid("~ # W 1 X", ("shooter", RIGHT)), "A1")
    game.wound("1", STING)
    game.cast("sting", "D1")
    game.end_round()
    assert (game.state("1"), game.bout.kind_of(game.pieces["1"]).id, game.bout.intents) == (("A1", 0), "biter", {})


@pytest.mark.parametrize(
    ("picture", "kind", "stop", "intent"),
    [
        ("X # W 1 . p", "biter", "E1", RIGHT),
        ("X # W . 1 . . . . p", "biter", "D1", LEFT),
        ("X W # 1 . . . . p", "biter", "F1", None),
        ("X W T 1 . O . p", "shooter", "D1", RIGHT),
        ("X W T 1 . O . p", "runner", "D1", None),
        ("X W # # # 1 T . p", "lobber", "F1", (3, 0)),
        ("X W # 1 . p", "spinner", "E1", (0, 0)),
    ],
)
def test_9c_a_raider_walks_up_and_aims_at_a_pet_or_else_a_hero_or_else_heads_for_the_pets(picture, kind, stop, intent):
    game = raid(picture, (kind, None))
    game.end_round()
    assert (game.where("1"), game.bout.intents.get(game.pieces["1"])) == (stop, intent)
    assert game.seen("raider-aimed")[-1].intent == intent
    assert game.bout.pets_hearts == HEARTS


def test_9c_a_raider_keeps_out_of_the_line_that_another_has_shown():
    game = raid("1 . . p # W X\n. . 2 . # . .", ("shooter", None), ("biter", None))
    game.end_round()
    assert (game.where("1"), game.where("2")) == ("A1", "D2")


def test_9d_nothing_strikes_until_every_hero_has_played():
    game = raid("W X p 1", ("biter", LEFT))
    game.done()
    assert game.bout.lost == 0
    game.done()
    assert game.bout.lost == STING


def strikes(game):
    """Ends the round, and returns where each piece stood when the strikes were over."""
    at = dict(enumerate(game.bout.at))
    game.end_round()
    start = game.events.index(game.seen("raiders-strike")[-1])
    at |= {event.piece: event.square for event in game.events[start:] if event.kind == "moved"}
    return {name: game.grid.name(at[piece]) for name, piece in game.pieces.items() if at[piece] >= 0}


def test_9d_a_raider_strikes_the_same_way_from_wherever_it_is_pushed_and_hits_its_own_side():
    game = raid("W 1 . . .\nX p . . 2", ("biter", DOWN), ("biter", None))
    game.cast("push", "B1")
    game.end_round()
    assert (game.bout.lost, game.injuries("2")) == (0, [STING])


def test_9d_stepping_aside_dodges_and_stepping_in_shields():
    game = raid("1 . . p\n. W 2 X\n. . . .", ("shooter", RIGHT), ("biter", RIGHT))
    game.walk("B1")
    game.done()
    game.walk("D3")
    game.done()
    assert (game.bout.lost, game.injuries("WX")) == (0, [STING, 0])


@pytest.mark.parametrize(("way", "lost"), [("# O .", STING), (". T .", 0), (". w .", 0), (". . . .", 0)])
def test_9d_a_shot_stops_at_a_totem_a_barrel_or_the_end_of_its_range(way, lost):
    game = raid(f"W X 1 {way} p", ("shooter", RIGHT))
    game.end_round()
    assert (game.bout.lost, game.where("w")) == (lost, None)


def test_9d_a_lob_flies_over_everything():
    game = raid("1 T W p X", ("lobber", (3, 0)))
    game.end_round()
    assert (game.bout.lost, game.injuries("W")) == (STING, [0])


@pytest.mark.parametrize(("kind", "intent"), [("lobber", (0, -2)), ("shooter", UP), ("runner", UP), ("boss", (-2, 0))])
def test_9d_a_strike_into_the_sea_does_nothing(kind, intent):
    game = raid("W 1 X", (kind, intent))
    game.end_round()
    assert ([event.square for event in game.seen("spell-cast")], game.injuries("W1X")) == ([None], [0, 0, 0])


@pytest.mark.parametrize(
    ("way", "squares", "injuries"),
    [
        (". . W .", ["C1", "E1"], [0, STING]),
        (". . W #", ["C1", "D1"], [0, STING + BUMP]),
        (". O W .", ["C1", "D1"], [FALL, 0]),
        (". # W .", ["B1", "D1"], [0, 0]),
        (". . . . W", ["E1", "F1"], [0, 0]),
    ],
)
def test_9d_a_charge_runs_until_something_stops_it(way, squares, injuries):
    game = raid(f"1 {way} X", ("runner", RIGHT))
    at = strikes(game)
    assert ([at["1"], at["W"]], game.injuries("1W")) == (squares, injuries)


@pytest.mark.parametrize(("way", "square", "more"), [(". .", "B1", 0), (". O", "C1", FALL), ("# .", "C1", BUMP)])
def test_9d_a_hook_drags_its_catch_through_whatever_lies_between(way, square, more):
    game = raid(f"1 {way} W X", ("angler", RIGHT))
    assert (strikes(game)["W"], game.injuries("W")) == (square, [STING + more])


def test_9d_a_spin_and_a_splash_hit_neighbours_but_no_corners():
    game = raid("W X .\np 1 2", ("spinner", (0, 0)), ("biter", None))
    game.end_round()
    assert (game.injuries("WX12"), game.bout.lost) == ([0, STING, 0, STING], STING)
    game = raid("W X . .\np q . 1", ("boss", (-2, 0)))
    game.end_round()
    assert (game.injuries("WX1"), game.bout.lost) == ([0, STING, 0], 2 * STING)


@pytest.mark.parametrize(("picture", "lost"), [("W X 1 2 p", 0), ("W X 2 1 p", STING)])
def test_9d_they_strike_in_order_so_one_that_is_knocked_out_first_does_not(picture, lost):
    game = raid(picture, ("biter", RIGHT), ("biter", RIGHT))
    game.wound(picture[6], STING)
    game.end_round()
    assert (game.where(picture[6]), game.bout.lost) == (None, lost)


def test_9d_one_that_another_has_pushed_strikes_from_its_new_square():
    game = raid("1 . 2 .\nW X . p", ("runner", RIGHT), ("biter", DOWN))
    game.end_round()
    assert game.bout.lost == STING


def test_9e_the_chief_comes_once_with_his_wave_and_besides_it():
    game = begun(waves=(1,), chief_wave=3)
    game.end_round(2)
    assert sighted(game) == [["biter"], ["biter"], ["boss", "biter"], ["biter"]]
    assert [game.bout.hearts(it) for it in game.bout.raiders if game.bout.is_chief(it)] == [CHIEF_HP]


def test_9e_he_waits_for_a_free_landing():
    game = raid("W~ . X . . . . p", chief_wave=1)
    game.end_round()
    assert game.bout.boats == ()
    game.walk("B1")
    game.end_round()
    assert game.bout.boats == (Boat("boss", game.square("A1")),)


def outcome(game):
    return game.result.ending, game.result.defended, game.result.awards


def test_9f_knocking_the_chief_out_wins_at_once_for_everybody():
    game = raid("W 1 X p 2", ("boss", None), ("biter", LEFT))
    game.wound("1", 2)
    game.cast("punch", "B1", CRITICAL)
    assert (outcome(game), game.result.chests) == (("chief", True, (3, 3)), (HEARTS, HEARTS))


def test_9f_so_does_his_own_crew_or_their_boat():
    struck, rammed = raid("W X 1 2", ("boss", None), ("biter", LEFT)), with_boat(raid("W X 1~", ("boss", None)), "C1")
    for game in (struck, rammed):
        game.wound("1", STING)
        game.end_round()
        assert game.result.ending == "chief"


@pytest.mark.parametrize(("hearts", "expected"), [(3, ("held-out", True, (3, 3))), (2, ("overrun", False, (1, 1)))])
def test_9f_holding_out_includes_the_last_rounds_strikes(hearts, expected):
    game = raid("W X p 1", ("biter", LEFT), hearts=hearts, rules={"rounds": 2})
    game.end_round(3)
    assert (outcome(game), game.result.rounds) == (expected, 2)


def test_9f_the_pets_last_heart_loses_at_once_whoever_takes_it():
    game = raid("W p X", hearts=BUMP - 1)
    game.cast("push", "B1")
    assert (outcome(game), game.result.chests) == (("overrun", False, (1, 1)), (0, 0))
    game = with_boat(raid("W~ p X", hearts=1), "A1")
    game.wound("W", BUMP)
    game.end_round()
    assert game.result.ending == "overrun"


def test_9f_if_both_happen_together_the_heroes_win():
    game = raid("W 1 p X", ("boss", None), hearts=BUMP)
    game.wound("1", BUMP)
    game.cast("push", "B1")
    assert game.result.ending == "chief"
    game = raid("W X p 1 2 3", ("biter", LEFT), ("boss", None), ("biter", LEFT), hearts=STING)
    game.wound("2", STING)
    game.end_round()
    assert game.result.ending == "chief"


def test_finish_now_wins_no_raid():
    game = raid("W X p")
    game.do(FinishNow())
    assert outcome(game) == ("cut-short", False, (1, 1))
