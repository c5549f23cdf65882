"""The list of actions is made in one quick pass; bots and screens ask the rules one question at a time."""

import pytest

from game.island import attacks, moves
from game.island.actions import Cast, Step
from game.island.position import IslandPosition
from game.island.setup import Options
from game.match import Match
from maps.island.adventures import boxed_chapters, island_setup


@pytest.mark.parametrize("seats", [2, 4])
def test_the_listed_steps_and_casts_are_those_that_the_rules_give_one_by_one(seats):
    match = Match(IslandPosition(island_setup(seats, boxed_chapters(), Options())), "listing", recording=False)
    while question := match.ask():
        actions, adventure = question.legal_actions(), match.position.adventure
        for piece in adventure.movers if adventure and adventure.phase == "play" else ():
            here = adventure.at[piece]
            expected = [Step(piece, to) for to in moves.steps_from(adventure, piece, here) if adventure.mp]
            expected += attacks.casts(adventure, piece, here)
            assert [it for it in actions if isinstance(it, Step | Cast) and it.piece == piece] == expected
        match.play(question.seat, match.bot_luck().pick(actions))
