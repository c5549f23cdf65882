"""The option that drops our round limits, the volcano and 5c, and the table's own way to end an adventure."""

import pytest

from game.bots.island import BOTS
from game.island.actions import Done, FinishNow
from game.island.danger import threats
from game.island.position import STAND_OFF_ROUNDS
from game.island.tally import Tally
from game.match import Match
from game.simulate import play_out
from tests.island.rulebook import HIT, PIECE, new_game, playing

BOARDS = {
    1: "W w . x X",
    2: "W w . x X",
    3: "W $ X",
    4: "W [w] @4 [x] X",
    5: "W w w3 w4 x x3 x4 X",
    6: "W $ X",
    7: "W $ X",
}


@pytest.mark.parametrize("number", BOARDS)
def test_by_the_book_no_round_limit_or_volcano_ends_an_adventure(number):
    ours, book = (playing(number, BOARDS[number], by_the_book=it) for it in (False, True))
    while not ours.over:
        ours.pass_rounds(1)
    book.pass_rounds(ours.adventure.round + 20)
    assert not book.over
    assert not book.seen("erupted")
    assert {event.rounds_left for event in book.seen("round-began")} == {None}


@pytest.mark.parametrize("by_the_book", [False, True])
def test_by_the_book_a_finished_players_pets_still_attack(by_the_book):
    game = playing(5, """
        W  x  w  y3  w3  w4
        X  .  .  .   y   Y
    """, by_the_book=by_the_book)  # fmt: skip
    game.give_pets(W="x3 x4")
    game.wound(x=1)
    game.punch("W", "B1", dice=HIT)
    assert (game.where("W"), bool(game.allowed("punch", "w"))) == (None, by_the_book)
    game.pass_to("Y")
    assert (PIECE["w"] in threats(game.adventure, PIECE["y3"]).get(game.square("D1"), ())) == by_the_book


def test_a_stand_off_between_bots_is_reported_as_unfinished():
    def waits(view, _luck):
        yield
        return next(action for action in view.legal_actions() if isinstance(action, Done))

    match, tally = Match(playing(7, BOARDS[7], by_the_book=True).position, "stand-off"), Tally()
    play_out(match, [waits, waits])
    tally.add(match.position)
    assert STAND_OFF_ROUNDS < match.position.adventure.round < STAND_OFF_ROUNDS + 10
    assert tally.report()["finished"] == 0


def finish_now(game):
    assert FinishNow() in game.position.table_actions()
    game.position.apply(FinishNow(), game.events)
    assert game.seen("adventure-ended")[-1].result.ending == "cut-short"
    return game.ranks


def test_finishing_now_ranks_a_catch_above_those_who_have_none():
    game = playing(1, "W x . X . Y y w")
    game.walk("W", "B1")
    assert (finish_now(game), game.glory) == ((1, 3, 3), (3, 1, 1))


@pytest.mark.parametrize("number", [3, 6])
def test_finishing_now_ranks_by_kamas(number):
    game = playing(number, "W $ X . Y")
    game.give_kamas(W=1, X=4, Y=1)
    assert finish_now(game) == (2, 1, 2)


@pytest.mark.parametrize(("number", "chests"), [(4, {"X": "x x3", "Y": "y"}), (5, {"X": "w y", "Y": "x"})])
def test_finishing_now_ranks_by_pets(number, chests):
    game = playing(number, "W . X . Y")
    game.give_pets(**chests)
    assert finish_now(game) == (3, 1, 2)


def test_finishing_now_ranks_standing_heroes_by_their_hearts_and_the_fallen_last():
    game = playing(7, "W X . Y . Z")
    game.wound(W=2, X=1, Y=5, Z=2)
    game.punch("W", "B1", dice=HIT)
    assert finish_now(game) == (2, 4, 1, 2)


def test_finishing_now_leaves_settled_awards_as_they_are():
    game = playing(1, "W x . X w")
    game.walk("W", "B1")
    game.play_on()
    game.position.apply(FinishNow())
    assert (game.over, game.glory, game.position.results[0].ending) == (True, (3, 2), "goal")


def test_only_an_adventure_under_way_can_be_finished_and_no_bot_is_offered_that():
    game = new_game([3, 6], "@2 $ . @2", 2)
    assert not game.position.table_actions()
    game.begin(dice="dofus lock")
    assert FinishNow() not in game.position.legal_actions()
    assert finish_now(game) == (1, 1)
    match = Match(game.position, "the next one")
    play_out(match, [BOTS["normal"]] * 2)
    assert [result.number for result in match.position.results] == [3, 6]
