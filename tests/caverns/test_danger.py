"""The danger overlay's chances, against every way in which the engine can move the monsters."""

from collections import defaultdict
from fractions import Fraction

from game.bots.caverns import BOTS
from game.caverns.actions import Nap
from game.caverns.danger import threats
from game.caverns.position import CavernsPosition
from game.match import Match
from game.simulate import play_out
from maps.caverns import caverns_setup
from tests.caverns.rulebook import playing


def after_strolls(position, chance=Fraction(1)):
    if position.dungeon.phase != "stroll":
        yield position.dungeon, chance
        return
    outcomes = position.chance_outcomes()
    for outcome, weight in outcomes:
        following = position.copy()
        following.apply(outcome)
        yield from after_strolls(following, chance * weight / sum(weight for _, weight in outcomes))


def by_the_engine(position):
    found = defaultdict(Fraction)
    for dungeon, chance in after_strolls(position):
        for square in {wanderer.square for wanderer in position.dungeon.wanderers + dungeon.wanderers}:
            found[square] += chance
    return {square: found[square] for square, tile in enumerate(position.dungeon.tiles) if tile}


def test_a_monster_threatens_its_own_tile_and_the_open_ones_beside_it():
    game = playing("""
        W  .  m  ?
        .  .  #  ?
    """)
    named = {name: threats(game.dungeon).get(square) for name, square in game.at.items()}
    assert named == {"A1": 0, "B1": Fraction(1, 2), "C1": 1, "D1": None, "A2": 0, "B2": 0, "C2": 0, "D2": None}


def test_nothing_strolls_once_the_mat_is_full():
    game = playing("W . m\n? . .")
    game.explore("A2", "event stall")
    assert [square for square, chance in threats(game.dungeon).items() if chance] == [game.at["C1"]]


def test_it_is_exact_in_real_games_also_halfway_through_the_strolls():
    crowds = 0
    for seed in range(40):
        match = Match(CavernsPosition(caverns_setup(["mage"], "advanced")), str(seed))
        while not match.over:
            position = match.position.copy()
            if position.dungeon.phase == "move" and len(position.dungeon.wanderers) <= 3:
                shown = threats(position.dungeon)
                position.apply(Nap())
                if position.dungeon.phase == "stroll":
                    assert shown == by_the_engine(position)
                    position.apply(position.chance_outcomes()[-1][0])
                if position.dungeon.phase == "stroll":
                    crowds += 1
                    assert threats(position.dungeon) == by_the_engine(position)
            play_out(match, [BOTS["easy"]], limit=1)
        if crowds > 10:
            break
    assert crowds > 10
