"""The common contract over whole seeded voyages."""

import pytest

from game.bots import conclude
from game.bots.voyage import BOTS
from game.voyage.position import VoyagePosition
from tests.contract import checks
from tests.voyage.voyages import new_voyage


def mostly_sensible(position, luck):
    return conclude(BOTS["normal" if luck.below(5) else "random"](position.view(position.to_act), luck))


@pytest.mark.parametrize(
    ("players", "adventure", "mode", "wishes", "hands"),
    [
        ("random,random", 4, "kid", (), ()),
        ("random,human,random,random", 1, "advanced", ("mage", None, None, None), (0, 2, 0, 0)),
    ],
)
def test_a_voyage_keeps_the_contract(players, adventure, mode, wishes, hands):
    game = new_voyage(players, [adventure], mode, wishes=wishes, hands=hands)
    start = VoyagePosition.opening(game.match.position.setup)
    checks.check_everything("voyage", game.seats, start, players, mostly_sensible)
