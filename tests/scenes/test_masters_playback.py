"""What the screen shows of a rumble and a raid."""

from dataclasses import fields

import pytest

from game.island.actions import Begin
from game.island.pieces import NOWHERE
from game.island.position import IslandPosition
from game.island.setup import Options
from game.luck import Luck
from maps import names
from maps.island.adventures import island_setup
from scenes.island.shown import blank, note


def random_game(number, seats, seed):
    """The position and the events after each action."""
    luck, heroes = Luck(seed, "test"), (names.hero_ids() * 2)[seats : 2 * seats]
    position, action = IslandPosition(island_setup(seats, [number], Options(), heroes=heroes)), Begin()
    while True:
        log = []
        position.apply(action, log)
        position.settle(lambda _stream, count: luck.pick(range(count)), log)
        yield position, log
        if not position.adventure:
            return
        action = luck.pick(position.legal_actions())


def state_of(bout):
    state = {it.name: getattr(bout, it.name) for it in fields(bout)}
    if "intents" in state:
        state["intents"] = [(raider, it) for raider, it in bout.intents.items() if bout.at[raider] != NOWHERE]
    return state


@pytest.mark.parametrize("number", [8, 9])
@pytest.mark.parametrize("seats", [2, 3, 4])
def test_the_shown_state_follows_the_real_one(number, seats):
    for seed in "abc":
        shown = None
        for position, log in random_game(number, seats, seed):
            shown = shown or blank(position.stage)
            for event in log:
                note(shown, event)
            if position.adventure:
                assert state_of(shown) == state_of(position.adventure)
