"""What the rumble and the raid share: rules M1 to M8 of docs/players/masters.md."""

import pytest

from game.island.spells import check_spell
from tests.island.masters.rulebook import (
    AP,
    BUMP,
    COST,
    FALL,
    GIFT,
    HP,
    MP,
    SPELLS,
    STING,
    raid,
    rumble,
)
from tests.island.rulebook import CRITICAL, HIT, MISS


def test_the_tests_spells_are_ones_that_the_table_would_take():
    for spell in SPELLS:
        check_spell(spell)


def test_M1_steps_and_spells_mix_freely_and_nothing_is_kept():
    game = rumble("W . . . . . . X")
    game.walk("B1")
    game.cast("hole", "A1")
    game.walk("C1 D1 E1")
    assert (game.points, game.may()) == ((0, AP - COST), "")
    game.cast("switch", "H1")
    game.end_round()
    assert (game.to_act, game.points) == ("W", (MP, AP))


def test_M1_each_spell_is_cast_once_a_turn_and_must_be_paid_for():
    game = rumble("W X . . .")
    assert game.may("punch") == "B1"
    game.cast("sting", "B1")
    assert (game.may("sting"), game.may("punch"), game.may("push")) == ("", "", "B1")
    game.end_round()
    assert game.may("sting") == "B1"


def test_M1_nobody_is_locked_and_pets_take_no_turn():
    game = raid(". W X p")
    game.walk("A1")
    game.done(2)
    assert [event.piece for event in game.seen("activated")] == [game.pieces[name] for name in "WXW"]
    game = rumble(". W X")
    game.walk("A1")
    assert game.where("W") == "A1"


@pytest.mark.parametrize(("dice", "injuries"), [(MISS, 0), (HIT, 1), (CRITICAL, 2)])
def test_M2_only_punch_rolls_dice(dice, injuries):
    game = rumble("W X")
    game.cast("punch", "B1", dice)
    assert game.injuries("X") == [injuries]


def test_M2_a_heros_own_spell_is_his_alone():
    game = rumble("W X")
    game.cast("sting", "B1")
    game.done()
    assert (game.injuries("X"), game.may("sting"), game.may("push")) == ([STING], "", "A1")


def test_M2_a_spell_takes_only_its_own_kinds_of_target():
    game = rumble(
        """
        #  X  O
        w  W  Y
        .  .  T
        """,
        teams=(1, 2, 1),
    )
    assert (game.may("punch"), game.may("push"), game.may("hole")) == ("B1", "B1 A2 C2", "A3 B3")


def test_M2_a_spell_that_needs_sight_passes_bushes_and_pits_but_no_totem_figure_or_barrel():
    assert rumble("W # O X").may("nudge") == "D1"
    assert rumble("W T . X").may("nudge") == ""
    assert rumble("W Y . X").may("nudge") == rumble("W x . X").may("nudge") == "B1"
    assert rumble("W T Y X").may("switch") == "C1 D1"


def test_M3_a_push_sends_a_figure_straight_away():
    game = rumble("W X . . . .")
    game.cast("push", "B1")
    assert (game.state("X"), game.state("W")) == (("E1", 0), ("A1", 0))


@pytest.mark.parametrize(("picture", "square", "end"), [("W . . . . X", "F1", "D1"), ("W . X", "C1", "B1")])
def test_M3_a_pull_stops_beside_the_caster_without_a_bump(picture, square, end):
    game = rumble(picture)
    game.cast("pull", square)
    assert (game.state("X"), game.injuries("W")) == ((end, 0), [0])


@pytest.mark.parametrize(
    ("behind", "state"),
    [(". . . .", ("B1", 0)), (". . # .", ("D1", BUMP)), (". . O .", ("C1", FALL)), (". . . O", ("D1", FALL))],
)
def test_M3_a_throw_goes_over_the_casters_shoulder(behind, state):
    game = rumble(f"{behind} W X")
    game.cast("throw", "F1")
    assert (game.state("X"), game.state("W")) == (state, ("E1", 0))


@pytest.mark.parametrize("picture", ["W X", "# W X", "T W X", "Y W X", "w W X"])
def test_M3_a_throw_needs_room_behind(picture):
    assert rumble(picture).may("throw") == ""


def test_M3_a_swap_changes_places_and_costs_no_step():
    game = rumble("W T\n# X")
    game.cast("switch", "B2")
    assert (game.state("W"), game.state("X"), game.points) == (("B2", 0), ("A1", 0), (MP, AP - COST))


def test_M3_a_leap_clears_anything_and_pushes_every_neighbour_of_its_landing():
    game = rumble(
        """
        .  .  .  Z  .  .
        W  T  O  .  X  .
        .  .  .  Y  .  .
        .  .  .  .  .  .
        """,
        teams=(1, 2, 1, 2),
    )
    assert game.may("jump") == "D2 A4"
    game.cast("jump", "D2")
    assert [game.state(name) for name in "WXYZ"] == [("D2", 0), ("F2", 0), ("D4", 0), ("D1", BUMP)]


def test_M3_a_lure_draws_enemies_with_a_clear_run_but_no_friend():
    game = rumble(
        """
        W  .  .  .  .
        Y  .  .  .  X
        .  #  .  .  .
        .  Z  .  .  .
        """,
        teams=(1, 2, 1, 2),
    )
    game.cast("bait", "B2")
    assert [game.state(name) for name in "XYZ"] == [("B2", 0), ("A2", 0), ("B4", 0)]


def test_M3_a_lure_needs_an_enemy_within_its_reach():
    assert rumble("W . . . . X").may("bait") == "C1"
    assert rumble("W . . . . . X").may("bait") == rumble("W . . w X").may("bait") == ""


def test_M3_the_nearest_runs_first_and_the_next_bumps_into_him():
    game = rumble("Y . . X\n. . W .")
    game.cast("bait", "C1")
    assert (game.state("X"), game.state("Y")) == (("C1", BUMP), ("B1", BUMP))


@pytest.mark.parametrize("square", ["B1", "C1"])
def test_M3_a_lure_leads_into_a_pit_under_it_or_on_the_way(square):
    game = rumble("W . O X")
    game.cast("bait", square)
    assert game.state("X") == ("C1", FALL)


def test_M3_steps_are_gained_even_if_the_other_cannot_move():
    game = rumble("W X")
    game.cast("nudge", "B1")
    assert (game.state("X"), game.points) == (("B1", BUMP), (MP + 2, AP - COST))


def test_M3_one_hero_digs_and_his_friend_pushes():
    game = rumble("Y . . W\nX . . .\n. . . .", teams=(1, 2, 1))
    game.walk("D2")
    game.cast("hole", "B3")
    game.done()
    game.walk("B2")
    game.done()
    game.walk("B1")
    game.cast("push", "B2")
    assert game.state("X") == ("B3", FALL)


def test_M3_one_hero_leaves_a_barrel_and_his_friend_throws_an_enemy_at_it():
    game = rumble("W . . . X Y", teams=(1, 1, 2))
    game.cast("keg", "C1")
    game.done()
    game.cast("throw", "F1")
    assert (game.state("Y"), game.where("w")) == (("D1", BUMP), None)


@pytest.mark.parametrize("rest", ["#", "T", ""])
@pytest.mark.parametrize(("run", "end"), [("", "B1"), (". .", "D1")])
def test_M4_a_bush_a_totem_or_the_edge_bumps_once_however_many_squares_were_left(run, end, rest):
    game = rumble(f"W X {run} {rest}")
    game.cast("push", "B1")
    assert game.state("X") == (end, BUMP)


def test_M4_stopping_just_short_is_no_bump():
    game = rumble("W X . . . #")
    game.cast("push", "B1")
    assert game.state("X") == ("E1", 0)


def test_M4_the_figure_in_the_way_is_hurt_too_and_stays_even_if_it_is_a_friend():
    game = rumble("W X . Y .", teams=(1, 2, 1))
    game.cast("push", "B1")
    assert (game.state("X"), game.state("Y")) == (("C1", BUMP), ("D1", BUMP))


def test_M5_a_figure_falls_into_the_first_pit_and_is_not_bumped_as_well():
    game = rumble("W X O O #")
    game.cast("push", "B1")
    assert game.state("X") == ("C1", FALL)


def test_M5_nobody_walks_into_a_pit_but_anybody_climbs_out_and_waiting_there_is_free():
    game = rumble("W XO . O")
    game.end_round()
    game.done()
    game.walk("C1")
    assert (game.state("X"), game.may()) == (("C1", 0), "")


def test_M5_a_figure_in_a_pit_is_in_the_way_like_any_other():
    game = rumble("W X YO")
    game.cast("push", "B1")
    assert (game.state("X"), game.state("Y")) == (("B1", BUMP), ("C1", BUMP))


@pytest.mark.parametrize(("picture", "injuries"), [("WO . X", [0, FALL]), ("W . XO", [FALL, 0])])
def test_M5_a_swap_into_a_pit_is_a_fall(picture, injuries):
    game = rumble(picture)
    game.cast("switch", "C1")
    assert game.injuries("WX") == injuries


def test_M5_a_diggers_oldest_pit_fills_in_but_nobody_elses():
    game = rumble("W . . . O . X")
    for square in ("B1", "F1", "C1", None, "D1"):
        if square:
            game.cast("hole", square)
        game.done()
    assert game.names(game.bout.pits) == "C1 D1 E1 F1"


def test_M6_a_figure_with_no_hearts_leaves_the_island():
    game = rumble("W X Y")
    game.wound("X", BUMP)
    game.wound("Y", BUMP + 1)
    game.cast("push", "B1")
    assert (game.where("X"), game.where("Y")) == (None, "C1")


def test_M6_the_whole_spell_happens_first():
    game = rumble("Y . O X\n. . W .")
    game.wound("X", 1)
    game.cast("bait", "C1")
    assert (game.where("X"), game.state("Y")) == (None, ("B1", BUMP))


def test_M6_a_hero_who_knocks_himself_out_ends_his_turn():
    game = rumble("W . XO @")
    game.wound("W", FALL)
    game.cast("switch", "C1")
    assert (game.where("W"), game.to_act, game.points) == (None, "X", (MP, AP))


def knocked_out(picture):
    """X falls to W's sting, and his turn begins."""
    game = rumble(picture)
    game.wound("X", STING)
    game.cast("sting", game.where("X"))
    game.done()
    return game


def test_M7_a_hero_is_back_on_a_start_square_with_all_his_hearts_and_plays_at_once():
    game = knocked_out("W X . . @")
    assert (game.to_act, game.state("X"), game.points) == ("X", ("E1", 0), (MP, AP))


def test_M7_in_the_rumble_it_is_the_free_start_nearest_to_the_moonlight():
    assert knocked_out("@ . W X . . @ . . *").where("X") == "G1"
    assert knocked_out("* . . @ . W X . . @").where("X") == "D1"


@pytest.mark.parametrize("start", ["@Y", "@w", "@O"])
def test_M7_with_the_starts_blocked_it_is_the_nearest_free_square(start):
    assert knocked_out(f"@W # X . . {start}").state("X") == ("E1", 0)


@pytest.mark.parametrize(("picture", "square"), [("@W XO", "B1"), ("@W w XO", "B1")])
def test_M7_on_a_full_island_he_takes_a_pit_or_bursts_a_barrel(picture, square):
    game = knocked_out(picture)
    assert (game.state("X"), game.where("w")) == ((square, 0), None)


def test_M8_a_barrel_bowls_a_figure_on_takes_its_square_and_is_in_the_way():
    game = rumble("W . X . .")
    game.cast("keg", "C1")
    game.done()
    assert (game.where("w"), game.state("X"), game.may()) == ("C1", ("D1", 0), "E1")


@pytest.mark.parametrize("picture", ["W . X #", "W . XO ."])
def test_M8_no_barrel_stays_on_a_figure_or_in_a_pit(picture):
    game = rumble(picture)
    game.cast("keg", "C1")
    assert game.where("w") is None


def test_M8_a_hero_has_one_barrel_at_a_time():
    game = rumble("w W . . x X")
    game.cast("keg", "D1")
    assert (game.where("w"), game.where("x")) == ("D1", "E1")


@pytest.mark.parametrize(("spell", "end"), [("push", "H1"), ("throw", "A1"), ("switch", "D1")])
def test_M8_a_barrel_is_moved_like_a_figure(spell, end):
    game = rumble(". . . W x . . . . X")
    game.cast(spell, "E1")
    assert game.where("x") == end


def test_M8_a_barrel_bursts_at_the_first_knock_earns_nothing_and_may_be_rolled_again():
    game = rumble("W w . X .")
    game.cast("push", "B1")
    assert (game.where("w"), game.state("X"), game.stars) == (None, ("D1", BUMP), [0, 0])
    game.cast("keg", "B1")
    game.cast("nudge", "B1")
    assert game.state("w") == ("C1", 0)


@pytest.mark.parametrize("playing", [rumble, raid])
def test_helping_hand_gives_one_hero_more_steps_spells_and_hearts(playing):
    game = playing("W . X", hands=(0, 1))
    assert game.points == (MP, AP)
    game.done()
    assert game.points == (MP + GIFT.mp, AP + GIFT.ap)
    assert [game.bout.hearts(game.pieces[name]) for name in "WX"] == [HP, HP + GIFT.hp]


def test_helping_hand_has_to_be_knocked_out_in_full():
    game = rumble("W X", hands=(0, 1))
    game.bout.injuries[game.pieces["X"]] = HP
    game.cast("push", "B1")
    assert game.state("X") == ("B1", HP + BUMP)


def test_fair_start_takes_one_step_from_the_rumbles_first_turn_and_none_in_the_raid():
    game = rumble("W . X", options=["fair_start"])
    game.done(2)
    assert [event.mp for event in game.seen("activated")] == [MP - 1, MP, MP]
    assert raid("W . X", options=["fair_start"]).points == (MP, AP)


def test_free_aim_leaves_a_line_spell_its_line():
    assert rumble("W . Y\n. X .", options=["free_aim"]).may("nudge") == "C1"


@pytest.mark.parametrize(("playing", "ending"), [(rumble, "limit"), (raid, "held-out")])
def test_by_the_book_keeps_the_last_round(playing, ending):
    game = playing("W . X", options=["by_the_book"], rules={"rounds": 3})
    game.end_round(4)
    assert (game.result.ending, game.result.rounds) == (ending, 3)
