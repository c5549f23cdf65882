"""The referee: what it refuses, what it lets a person undo, and how it rolls."""

from collections import Counter

import pytest

from game.island.actions import Begin, Cast, Done, PickUp, Step
from game.island.die import FACES, Roll
from game.match import IllegalActionError, Match
from game.seats import HUMAN, Seat
from game.simulate import play_out
from saves.format import Encoder, Game, decode
from tests.island.rulebook import PIECE, playing

W, X = PIECE["W"], PIECE["X"]


def match_of(number, picture, seed="seed", people=(0, 1)):
    return Match(playing(number, picture).position, seed, people=people)


def state(match):
    return match.position.snapshot(), match.decisions, list(match.events), dict(match.draws)


@pytest.mark.parametrize(
    ("seat", "action"),
    [
        (1, Step(W, 1)),
        (1, Done(X)),
        (0, Done(X)),
        (0, Step(W, 2)),
        (0, Step(W, 99)),
        (0, Cast(W, "punch", 1)),
        (0, PickUp(W)),
        (0, Begin()),
        (0, Roll("dofus")),
        (-1, Roll("dofus")),
    ],
)
def test_an_illegal_action_is_refused_and_changes_nothing(seat, action):
    match = match_of(3, "W . $ . X")
    before = state(match)
    with pytest.raises(IllegalActionError):
        match.play(seat, action)
    assert (state(match), match.can_undo) == (before, False)


def test_a_game_that_is_over_takes_no_action_and_cannot_be_undone():
    match = match_of(3, "W$ . X")
    match.play(0, PickUp(W))
    assert (match.over, match.can_undo) == (True, False)
    with pytest.raises(IllegalActionError):
        match.play(match.position.to_act, Begin())


def test_play_rolls_what_follows_and_returns_the_events_that_it_records():
    match = match_of(6, "W X $")
    events = match.play(0, Cast(W, "punch", 1))
    assert [event.kind for event in events] == ["attacked"]
    assert (match.events, match.draws, match.decisions) == (list(events), {"dice": 2}, 1)


def test_undo_takes_back_one_action_at_a_time():
    match, states = match_of(3, "W $ $ . X"), []
    for action in (Step(W, 1), PickUp(W), Step(W, 2)):
        states.append(state(match))
        match.play(0, action)
    for before in reversed(states):
        match.undo()
        assert state(match) == before
    with pytest.raises(IllegalActionError):
        match.undo()


def test_an_ended_turn_is_taken_back_only_to_its_end():
    match = match_of(3, "W $ $ . X")
    match.play(0, Step(W, 1))
    end = state(match)
    match.play(0, Done(W))
    match.undo()
    assert (state(match), match.can_undo) == (end, False)


def test_a_path_is_undone_as_a_whole():
    match = match_of(3, "W . . $ . X")
    before = state(match)
    match.play(0, Step(W, 1))
    match.play(0, Step(W, 2), follows=True)
    match.undo()
    assert (state(match), match.can_undo) == (before, False)


@pytest.mark.parametrize(
    ("number", "picture", "action"),
    [(6, "W . X $", Cast(W, "punch", 2)), (2, "W . X", Step(W, 0)), (4, "W . [x] X", Cast(W, "punch", 2))],
    ids=["attack", "lock", "look"],
)
@pytest.mark.parametrize("follows", [False, True])
def test_undo_stops_at_a_roll_or_a_reveal(number, picture, action, follows):
    match = match_of(number, picture)
    match.play(0, Step(W, 1))
    assert match.can_undo
    match.play(0, action, follows=follows)
    assert not match.can_undo


def test_undo_stops_at_another_persons_decision():
    match = match_of(3, "W . $ . X")
    match.play(0, Done(W))
    match.play(1, Step(X, 3))
    match.undo()
    assert (match.position.to_act, match.can_undo) == (1, False)


def test_undo_stops_at_a_bots_decision():
    match = match_of(3, "W . $ . X", people=(0,))
    match.play(0, Done(W))
    match.play(1, Done(X))
    assert not match.can_undo


def test_neither_a_reload_nor_a_detour_changes_a_roll():
    rolls = set()
    for seed in "abcdef":
        match = match_of(6, ". . \n W X$", seed)
        text = Encoder(Game("island", (Seat("Ann", "panda", HUMAN),) * 2, match)).encode()
        (roll,) = match.play(0, Cast(W, "punch", 3))
        reloaded = decode(text).match
        reloaded.play(0, Done(W))
        reloaded.undo()
        reloaded.bot_luck().below(6)
        assert reloaded.play(0, Cast(W, "punch", 3)) == (roll,)
        rolls.add(roll)
    assert len(rolls) > 1


def test_the_referees_die_is_fair():
    position, faces = playing(6, "W X $").position, Counter()
    for seed in range(1500):
        (attacked,) = Match(position.copy(), str(seed)).play(0, Cast(W, "punch", 1))
        faces.update([attacked.attack, attacked.defence])
    assert all(430 < faces[face] < 570 for face in FACES)


def test_a_bots_luck_belongs_to_the_decision():
    match = match_of(3, "W . $ . X")
    first = match.bot_luck().below(10**9)
    assert match.bot_luck().below(10**9) == first
    match.play(0, Done(W))
    assert match.bot_luck().below(10**9) != first


def test_a_question_keeps_the_seats_secrets_and_its_copy_is_the_bots_own():
    match = match_of(4, "W . [x] X")
    before, question = state(match), match.ask()
    assert (question.seat, list(question.legal_actions())) == (0, list(match.position.legal_actions()))
    assert question.known == match.position.view(0).known != match.position
    question.known.apply(Step(W, 1))
    assert state(match) == before
    match.play(0, Done(W))
    assert match.ask().known == match.position.view(1).known


def answering(choose):
    def bot(question, luck):
        yield
        return choose(question, luck)

    return bot


def test_a_bots_illegal_answer_is_refused_and_an_equal_of_a_listed_one_is_played():
    match = match_of(3, "W . $ . X")
    before = state(match)
    with pytest.raises(IllegalActionError):
        play_out(match, [answering(lambda *_: Step(W, 2))], limit=1)
    assert state(match) == before
    assert play_out(match, [answering(lambda *_: Step(W, 1))], limit=1) == 1
    assert match.position.adventure.at[W] == 1


@pytest.mark.parametrize("recording", [False, True])
def test_bots_that_play_in_one_loop_get_the_question_and_the_luck_of_each_decision(recording):
    def choose(question, luck):
        assert question.seat == question.known.to_act
        luck.below(6)
        return luck.pick(question.known.legal_actions())

    opening = match_of(4, "W . [x] X").position
    looped, stepped = (Match(opening.copy(), "loop", recording=recording) for _ in range(2))
    assert play_out(looped, [answering(choose)] * 2, limit=30) == 30
    for _ in range(30):
        stepped.play(stepped.position.to_act, choose(stepped.ask(), stepped.bot_luck()))
    assert state(looped) == state(stepped)
