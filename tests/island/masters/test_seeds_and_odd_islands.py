"""What a seed deals does not depend on the play, and no island that a save can carry breaks the rules or the bots."""

from dataclasses import replace
from itertools import groupby
from random import Random

import pytest

from game.bots import conclude
from game.bots.island import BOTS
from game.island.masters import validation
from game.island.masters.bout import Bout
from game.island.masters.danger import threats
from game.island.position import IslandPosition
from game.island.setup import Options
from game.match import Match
from game.simulate import play_out
from maps.island.adventures import island_setup
from maps.island.masters import raid_island, villages, with_raid_island
from tests.island.masters.games import crowded, played, rough, scattered
from tests.island.masters.rulebook import KINDS, RULES, set_up


def idle(position, _luck):
    return position.legal_actions()[-1]


def waves(setup, seed, choose):
    """The kinds of raider in each, but for the chief."""
    boats = [it for _, _, happened in played(setup, seed, choose) for it in happened if it.kind == "boat-sighted"]
    return {n: [it.raider for it in own if it.raider != "boss"] for n, own in groupby(boats, lambda it: it.wave)}


def test_a_seed_gives_the_same_raiders_whatever_is_played_and_whatever_came_before():
    short = full = 0
    for seed in map(str, range(8)):
        alone = crowded("raid", 2, seed, (7, 6))
        (raid,) = alone.chapters
        after_a_rumble = replace(alone, chapters=(replace(raid, rules=replace(RULES["rumble"], rounds=3)), raid))
        one, other = waves(alone, seed, idle), waves(after_a_rumble, seed, rough)
        for number in one.keys() & other.keys():
            size = min(len(one[number]), len(other[number]))  # a wave is cut short when the landings run out
            assert one[number][:size] == other[number][:size]
            short, full = short + (len(one[number]) != len(other[number])), full + (size > 1)
    assert short and full > 3


def test_seeds_give_different_raiders():
    setup = crowded("raid", 2, "any", (7, 6))
    assert len({str(waves(setup, seed, idle)) for seed in "abcd"}) == 4


def test_a_seed_deals_one_of_the_villages_whoever_plays_and_however_hard():
    tables = [island_setup(2, [9], Options()), island_setup(4, [1, 8, 9], Options(), difficulty="fierce")]
    dealt = [{with_raid_island(it, seed).chapters[-1].island == raid_island(seed) for it in tables} for seed in "abc"]
    assert dealt == [{True}] * 3
    islands = [raid_island(str(seed)) for seed in range(60)]
    assert {island.name for island in islands} == {village.name for village in villages()}
    assert len({str(island.marks) for island in islands}) > 2 * len(villages())
    assert with_raid_island(tables[1], "a").chapters[:2] == tables[1].chapters[:2]


def test_a_players_own_island_is_not_dealt_away():
    own = island_setup(2, [9], Options(), replace(villages()[0], name="mine"))
    assert with_raid_island(own, "a") == own


ODD = {
    "tiny": "@* . . @* = = = = ~",
    "all-in-one": "@*~ . . @*~\n= = = =",
    "walled-in": "@ . # * # . @ # ~ # = = # = =",
    "pits-all-round": "@ O *O O @ O ~O O = = = = .",
}


def survives(setup, seed, levels):
    """Every position is one that a save may hold."""
    match = Match(IslandPosition(setup), seed)
    while not match.over:
        assert match.decisions < 10_000, "the game does not end"
        position, level = match.position, levels[match.decisions % len(levels)]
        if isinstance(bout := position.adventure, Bout):
            validation.check_bout(bout)
            if bout.phase == "play" and not match.decisions % 16:
                threats(bout)
        luck = match.bot_luck()
        match.play(position.to_act, conclude(BOTS[level](match.ask(), luck)) if level else rough(position, luck))
    validation.check_events(match.events, setup.stages[0])
    return {event.kind for event in match.events}


@pytest.mark.parametrize("name", ODD)
@pytest.mark.parametrize("goal", RULES)
def test_an_odd_island_is_played_to_the_end(goal, name):
    numbers = {"hearts": 99, "waves": (3,), "chief_wave": 4} if goal == "raid" else {"target": 99}
    setup = set_up(goal, ODD[name], rules={"hp": 2, "rounds": 4}, **numbers)
    for seed, levels in enumerate([[None], [None], [None, "easy", None, "normal", None, None, "hard"]]):
        assert "adventure-ended" in survives(setup, str(seed), levels)


@pytest.mark.parametrize("goal", RULES)
def test_so_is_one_that_fills_up(goal):
    seen = set()
    for seed in map(str, range(12)):
        board = scattered(Random(seed), 3, 3, 4, obstacles=0)
        raiders = tuple(replace(kind, hp=99) for kind in KINDS)
        numbers = {"hearts": 99, "waves": (3,), "raiders": raiders} if goal == "raid" else {"target": 99}
        seen |= survives(set_up(goal, board, 4, rules={"hp": 2, "rounds": 5}, **numbers), seed, [None])
    assert {"returned", "dug", "barrel-stopped"} <= seen


@pytest.mark.parametrize("goal", RULES)
def test_so_is_the_largest(goal):
    match = Match(IslandPosition(crowded(goal, 2, "large", (32, 32))), "large", recording=False)
    play_out(match, [BOTS["easy"], BOTS["random"]], limit=1000)
    assert match.over
