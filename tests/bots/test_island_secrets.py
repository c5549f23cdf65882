"""No level sees a hidden cage or a coming roll, and none changes the game by thinking."""

from dataclasses import replace
from functools import cache

import pytest

from game.bots import conclude
from game.bots.island import BOTS
from game.bots.island.advice import advise
from game.island.pieces import owner
from game.island.position import IslandPosition
from game.island.setup import Options
from game.luck import Luck
from game.match import Match
from game.simulate import play_out
from maps.island.adventures import boxed_chapters, island_setup

THINKERS = {**BOTS, "hint": advise}


@cache
def game_of_normal(number, seats):
    match, found = Match(IslandPosition(island_setup(seats, [number], Options())), "secrets", recording=False), []
    while not match.over:
        found.append(match.position.copy())
        play_out(match, [BOTS["normal"]] * seats, limit=1)
    return found


def moments(number, seats, every):
    """Matches that are resumed in the middle of that game."""
    for decisions, position in list(enumerate(game_of_normal(number, seats)))[every::every]:
        yield Match(position.copy(), "secrets", decisions=decisions)


def with_other_cages(position, luck):
    """The pets that the seat has not seen, moved about in a way that nothing seen at the table rules out."""
    twin = position.copy()
    cages = twin.adventure.cages
    unseen = {square: cage for square, cage in cages.items() if position.to_act not in cage.seen_by}
    while True:
        deal = dict(zip(unseen, luck.shuffled(cage.pet for cage in unseen.values()), strict=True))
        if all(owner(pet) not in unseen[square].left_by for square, pet in deal.items()):
            cages.update({square: replace(unseen[square], pet=pet) for square, pet in deal.items()})
            return twin


def thought(level, match, luck):
    return conclude(THINKERS[level](match.position.view(match.position.to_act), luck))


@pytest.mark.parametrize("seats", [2, 4])
@pytest.mark.parametrize("level", THINKERS)
def test_other_pets_in_the_unseen_cages_get_the_same_choice(level, seats):
    differing = 0
    for match in moments(4, seats, every=7):
        twin = Match(with_other_cages(match.position, Luck("twin", str(match.decisions))), "another seed")
        differing += twin.position.snapshot() != match.position.snapshot()
        assert thought(level, twin, match.bot_luck()) == thought(level, match, match.bot_luck())
    assert differing >= 3


@pytest.mark.parametrize("number", boxed_chapters())
@pytest.mark.parametrize("level", THINKERS)
def test_other_dice_to_come_get_the_same_choice_and_thinking_changes_nothing(level, number):
    tried = 0
    for match in moments(number, 2, every=17):
        twin = Match(match.position.copy(), "another seed", draws={"dice": 99})
        view = match.position.view(match.position.to_act)
        before = match.position.snapshot(), view.known.snapshot(), dict(match.draws), len(match.events)
        assert conclude(THINKERS[level](view, match.bot_luck())) == thought(level, twin, match.bot_luck())
        assert (match.position.snapshot(), view.known.snapshot(), match.draws, len(match.events)) == before
        tried += 1
    assert tried >= 2
