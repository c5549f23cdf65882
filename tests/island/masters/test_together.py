"""The Masters with everything else at once: teams, helping hands, undo, seat swaps, the voyage and saves."""

import pytest

import main
from game.island.actions import Cast, Done
from game.match import Match
from game.seats import HUMAN
from saves.format import Encoder, decode, replayable
from tests.island.masters.games import rough
from tests.island.masters.rulebook import LEFT, raid
from tests.saves.games import play, vet, watch

TABLE = "--adventures 8,9 --teams 1,2,1 --helping-hand 3,0,1 --difficulty gentle --seed together"


def new_game(kind):
    arguments = f"play {kind} {TABLE} --seats human,human,human" + " --map short" * (kind == "voyage")
    return next(main.new_games(main.build_parser().parse_args(arguments.split()), 1, recording=True))


def islands_are_over(game):
    return len(getattr(game.match.position, "island", game.match.position).results) == 2


@pytest.mark.parametrize("kind", ["island", "voyage"])
def test_undoing_swapping_seats_and_reloading_leave_the_game_as_it_would_have_been(kind):
    plain, busy, undone = new_game(kind), new_game(kind), set()
    while not islands_are_over(plain):
        seat, action = plain.match.position.to_act, rough(plain.match.position, plain.match.bot_luck())
        before, count = plain.match.position.snapshot(), len(plain.match.events)
        plain.match.play(seat, action)
        busy.match.play(seat, action)
        if busy.match.can_undo:
            busy.match.undo()
            assert (busy.match.position.snapshot(), len(busy.match.events)) == (before, count)
            undone |= {event.kind for event in busy.match.play(seat, action)}
        if plain.match.decisions % 97 == 0:
            busy.hand_over(1, "easy" if busy.seats[1].is_person else HUMAN)
            busy = decode(Encoder(busy).encode(), vet)
    assert (busy.match.events, busy.match.draws) == (plain.match.events, plain.match.draws)
    assert busy.handovers
    assert {"stepped", "spell-cast", "moved", "hurt", "scored"} <= undone
    assert undone.isdisjoint({"attacked", "raiders-strike", "boat-sighted", "moon-moved"})
    finished = decode(Encoder(play(busy, level="easy")).encode(), vet)
    assert replayable(finished) == busy.match.events
    watch(finished)


def test_a_spell_can_be_taken_back_until_the_raiders_have_struck():
    game = raid("W 1 . . . X", ("biter", LEFT), rules={"rounds": 2})
    match, (first, second) = Match(game.position, "undo", people=(0, 1)), map(game.pieces.get, "WX")
    match.play(0, Cast(first, "push", game.square("B1")))
    match.undo()
    assert match.position.adventure.at[game.pieces["1"]] == game.square("B1")
    match.play(0, Done(first))
    assert match.can_undo
    match.play(1, Done(second))
    assert not match.can_undo
