"""Seeded games of rough random play, on the shipped set-ups and on crowded islands with the tests' own spells."""

from dataclasses import replace
from functools import cache
from random import Random

from game.grid import Grid
from game.island.actions import Cast, Done
from game.island.board import Island
from game.island.masters.bout import Bout
from game.island.position import IslandPosition
from game.island.setup import Options
from game.luck import Luck
from game.match import Match
from maps import names
from maps.island.adventures import island_setup
from maps.island.masters import with_raid_island
from tests.island.masters.rulebook import KINDS, set_up

NUMBER = {"rumble": 8, "raid": 9}
TEAMS = {2: (), 3: (1, 2, 1), 4: (1, 2, 3, 3)}


def shipped(goal, seats, seed, options=(), **settings):
    heroes = Luck(seed, "heroes").shuffled(names.hero_ids())[:seats]
    options = Options(**dict.fromkeys(options, True))
    return with_raid_island(island_setup(seats, [NUMBER[goal]], options, heroes=heroes, **settings), seed)


def scattered(random, width, height, seats, obstacles=0.2):
    """No map check has passed it: parts may be cut off, and the starts may touch."""
    grid = Grid(width, height)
    squares = random.sample(grid.squares, len(grid.squares))
    marks = {f"start-{seats}": seats, "bed": 4} | dict.fromkeys(
        ("bush", "totem", "pit"), int(len(squares) * obstacles / 3)
    )
    marks = {mark: tuple(squares.pop() for _ in range(count)) for mark, count in marks.items()}
    for mark in ("moon", "landing"):
        marks[mark] = tuple(random.sample(squares, random.randint(1, min(5, len(squares)))))
    return Island("scattered", grid, marks)


def crowded(goal, seats, seed, size=(6, 5), obstacles=0.2):
    board = scattered(Random(seed), *size, seats, obstacles)
    rules = {"mp": 2, "hp": 6, "rounds": 6}
    if goal == "rumble":
        return set_up(goal, board, seats, TEAMS[seats], rules=rules, stay=3)
    raiders = tuple(replace(kind, hp=3) for kind in KINDS)
    return set_up(goal, board, seats, rules=rules, hearts=40, waves=(4, 3), chief_wave=3, raiders=raiders)


def rough(position, luck):
    """Random, but slow to end a turn, and as keen on a spell with one target as on one with twenty."""
    kinds = {}
    for action in position.legal_actions():
        kinds.setdefault(action.spell if isinstance(action, Cast) else type(action), []).append(action)
    if len(kinds) > 1 and luck.below(4):
        kinds.pop(Done, None)
    return luck.pick(luck.pick(list(kinds.values())))


def played(setup, seed, choose=rough):
    """Each decision: the position before it, the action, and its events."""
    match, moves = Match(IslandPosition(setup), seed), []
    while not match.over:
        assert match.decisions < 10_000, "the game does not end"
        before, action = match.position.copy(), choose(match.position, match.bot_luck())
        moves.append((before, action, match.play(before.to_act, action)))
    return moves


@cache
def games(goal):
    """The crowded ones alone come to all that the tests ask to have seen, so tuning cannot fail them."""
    tables = [(make, seats, f"{goal} {seats} {n}") for make in (crowded, shipped) for seats in TEAMS for n in range(4)]
    return [played(make(goal, seats, seed), seed) for make, seats, seed in tables]


def moments(goal, stride):
    """One in so many of the positions in which a hero is to play. They are shared, so copy before changing."""
    found = (move[0] for n, game in enumerate(games(goal)) for move in game[n * 17 % stride :: stride])
    return [it for it in found if isinstance(it.adventure, Bout) and it.adventure.phase == "play"]
