"""Bots and hints leave a painted cat to whoever painted it."""

from dataclasses import replace

import pytest

from game.bots.painted import advise, considerate, fair_cats
from game.bots.voyage import BOTS
from game.simulate import play_out
from game.voyage.actions import TeamUp
from maps.caverns import tables
from tests.voyage.voyages import new_voyage, painted, sail


def choose_cats(game, bots):
    play_out(game.match, [bots[seat.player] for seat in game.seats], len(game.seats))
    return game.match.position.camp.cats


@pytest.mark.parametrize("level", ["random", "easy", "normal"])
def test_each_bot_ends_up_with_the_cat_that_its_seat_painted(level):
    cats = list(tables.classes())
    for wanted in (cats, cats[::-1]):
        game = painted(sail(new_voyage(",".join([level] * 4)), "camp cat"), *wanted)
        assert choose_cats(game, considerate(BOTS, lambda game=game: game.seats)) == tuple(wanted)


def test_without_paints_the_bots_choose_as_ever():
    one, other = (sail(new_voyage("random,easy,normal"), "camp cat") for _ in range(2))
    assert choose_cats(one, considerate(BOTS, lambda: one.seats)) == choose_cats(other, BOTS)


def test_a_cat_is_left_only_for_somebody_who_can_still_take_it():
    game = painted(sail(new_voyage("human,human,human"), "camp cat"), None, "mage", "rogue")
    setup, camp = game.match.position.setup, replace(game.match.position.camp, seat=0)
    assert fair_cats(setup, camp, game.seats) == ["ranger", "barbarian"]
    assert fair_cats(setup, replace(camp, cats=(None, "ranger", None)), game.seats) == ["barbarian", "mage"]
    last = replace(camp, cats=(None, "ranger", None))
    two_cats = replace(setup, cats={cat: setup.cats[cat] for cat in ("ranger", "rogue")})
    assert advise(two_cats, last, game.seats) == TeamUp("rogue")  # there is no other
