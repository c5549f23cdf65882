"""The danger overlay, against every way in which the engine lets an enemy's turn go."""

import pytest

from game.bots.island import BOTS
from game.core import CHANCE
from game.island import turns
from game.island.actions import Buy, Cast, Done, PickUp, Step
from game.island.danger import threats
from game.island.die import Roll
from game.island.pieces import NOWHERE, owner
from game.island.position import IslandPosition
from game.island.setup import Options
from game.luck import Luck
from game.match import Match
from game.simulate import play_out
from maps.island.adventures import island_setup
from tests.island.rulebook import NAMES, PIECE, playing


def strikers(position, piece, square, seat):
    """Who can strike the piece on the square, by trying every action of the seat's turn but attacks on others."""
    start = position.copy()
    adventure = start.adventure
    adventure.at[piece] = square
    adventure.seat, adventure.first, adventure.round = (seat - 1) % adventure.stage.seats, seat, 1
    turns._pass_turn(adventure, None)
    found, seen, todo = set(), set(), [start] if adventure.seat == seat else []
    while todo:
        now = todo.pop()
        bought = now.adventure.bought != adventure.bought
        for action in now.legal_actions():
            if isinstance(action, Step | Cast) and action.square == square:
                found.add(action.piece)
            elif isinstance(action, Step | Done | PickUp) or (isinstance(action, Buy) and not bought):
                after = now.copy()
                after.apply(action)
                while after.to_act == CHANCE:
                    after.apply(Roll("dodge"))
                then = after.adventure
                if then and (then.seat, then.round, then.finishers) == (seat, adventure.round, adventure.finishers):
                    key = (*then.at, then.piece, then.waiting, then.mp, then.ap, then.kamas)
                    if key not in seen:
                        seen.add(key)
                        todo.append(after)
    return found


def by_force(position, piece, squares):
    adventure = position.adventure
    seats = [seat for seat in range(adventure.stage.seats) if seat != owner(piece)]
    return {
        square: tuple(enemy for seat in seats for enemy in sorted(strikers(position, piece, square, seat)))
        for square in squares
    }


def standing_room(adventure, piece):
    taken = {*adventure.stage.island.marked("bush", "totem"), *adventure.at} - {adventure.at[piece]}
    return [square for square in adventure.stage.island.grid.squares if square not in taken]


def check(position, piece, squares=None):
    room = standing_room(position.adventure, piece)
    found = threats(position.adventure, piece)
    assert set(found) <= set(room)
    assert all(found.values())
    squares = squares or room
    assert {square: found.get(square, ()) for square in squares} == by_force(position, piece, squares)


def named(game, piece):
    found = threats(game.adventure, PIECE[piece])
    return {game.grid.name(square): " ".join(NAMES[enemy] for enemy in enemies) for square, enemies in found.items()}


@pytest.mark.parametrize(
    ("number", "seats", "decisions", "tries"),
    [(1, 2, 12, 64), (2, 4, 30, 20), (3, 2, 12, 5), (5, 2, 70, 3), (6, 3, 30, 64), (7, 2, 45, 3)],
)
@pytest.mark.parametrize("free_aim", [False, True])
def test_threats_in_real_games_are_those_that_the_engine_allows(number, seats, decisions, tries, free_aim):
    match = Match(IslandPosition(island_setup(seats, [number], Options(free_aim=free_aim))), f"danger {free_aim}")
    play_out(match, [BOTS["random" if number < 3 else "easy"]] * seats, limit=decisions)
    adventure, luck = match.position.adventure, Luck("danger", f"{number} {free_aim}")
    piece = next(piece for piece in (1, 2, 3, 0) if adventure.at[piece] != NOWHERE)
    check(match.position, piece, luck.shuffled(standing_room(adventure, piece))[:tries])


@pytest.mark.parametrize(
    ("number", "picture"),
    [
        (5, "x  x3 .  .  .  W\n#  #  #  .  #  w"),
        (5, "x  x3 X  .  .  W\n#  #  .  #  #  w"),
        (5, "x4 x  x3 .  .  W\n#  .  #  #  #  w"),
        (7, "X  $  &  .  .  .  .\n#  $  .  #  T  .  W"),
        (7, "$  X& x  .  .  .  .\n#  #  #  .  T  .  W"),
    ],
)
def test_threats_in_tight_corners_are_those_that_the_engine_allows(number, picture):
    game = playing(number, picture)
    if number == 7:
        game.give_kamas(X=2)
    check(game.position, PIECE["W"])


def test_a_hero_catches_only_pets_and_only_within_his_steps():
    game = playing(1, "X  .  .  .  w  W\nx  #  #  #  .  .")
    assert named(game, "w") == {"B1": "X", "C1": "X", "D1": "X"}
    assert named(game, "W") == {}


def test_a_pet_counts_once_its_hero_can_pay_for_it():
    game = playing(7, "X  .  .  &  .  .  .  .  W")
    assert "x" not in named(game, "W")["H1"]
    game.give_kamas(X=1)
    assert named(game, "W")["H1"] == "X x"


def test_a_finished_players_pets_are_no_threat():
    game = playing(5, "W  w  x  .  y")
    assert named(game, "w") == {"B1": "x", "D1": "x y"}
    game.adventure.finishers = (1,)
    assert named(game, "w") == {"D1": "y"}


def test_nobody_is_a_threat_whose_last_turn_is_over():
    game = playing(1, "W  w  .  X  x")
    game.adventure.round = game.adventure.stage.rules.rounds
    assert named(game, "w")
    game.pass_to("X")
    assert named(game, "x") == {}
