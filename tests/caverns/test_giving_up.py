"""Giving up, which the whole table may do at any prompt."""

from dataclasses import replace

import pytest

from game.caverns.actions import GiveUp
from game.core import OVER
from game.match import IllegalActionError, Match
from tests.caverns.rulebook import BOSS, MOVES, W, playing


def test_it_is_a_defeat_at_once_which_cannot_be_undone_or_repeated():
    match = Match(playing("W X ?").position, "give up", people=[W])
    match.play(W, match.position.legal_actions()[0])
    gave_up, ended = match.interrupt(GiveUp())
    assert (gave_up.kind, ended.won, ended.champions) == ("gave-up", False, ())
    assert (match.position.to_act, match.position.scores(), match.can_undo) == (OVER, (0, 0), False)
    with pytest.raises(IllegalActionError):
        match.interrupt(GiveUp())


def test_it_is_no_seats_action_so_no_bot_takes_it():
    match = Match(playing("W ?").position, "give up")
    with pytest.raises(IllegalActionError):
        match.play(W, GiveUp())


def test_a_fight_in_hand_is_not_settled_and_the_boss_gains_nothing():
    game = playing("W ?", boss=replace(BOSS, moves=MOVES))
    game.cats[W].tricks = ("boost",)
    game.face_the_boss()
    game.play(game.actions[-1])
    game.roll("4 4 3")
    happened = Match(game.position, "give up").interrupt(GiveUp())
    assert ([it.kind for it in happened], game.dungeon.tokens) == (["gave-up", "game-ended"], 0)
