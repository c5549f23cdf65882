"""What a position is worth to one seat. In the middle of a turn, the steps that are left count as still to use."""

from collections.abc import Callable
from functools import partial

from game.island.masters import goals, raid, raiders, rumble
from game.island.masters.bout import Bout, Raid, Rumble
from game.island.pieces import NOWHERE, PER_COLOUR

Evaluation = Callable[[Bout], float]

# The rumble, in stars.
_INJURY = 0.8  # of its share of a knock-out's stars
_LATER = 0.7  # a star that can be reached next turn
_STEP_AWAY = 0.12
_BESIDE_A_PIT = 0.15
_LEADER = 2  # the team in front counts as so many rivals

# The raid, in the pets' hearts.
_WON = 30
_RAIDER, _RAIDER_HEART, _CHIEF_HEART = 0.55, 0.25, 0.45
_HERO_INJURY = 0.2
_BOAT_HELD_UP = 0.35
_STEP_FROM_A_RAIDER = 0.03
_RAIDER_BESIDE_A_PIT = 0.08


def evaluation_for(bout: Bout, seat: int, sees_boats: bool = False) -> Evaluation:
    if isinstance(bout, Rumble):
        return partial(_rumble_worth, _weights(bout, bout.arena.teams[seat]))
    return partial(_raid_worth, sees_boats)


def _weights(bout: Rumble, own: int) -> list[float]:
    """What each seat's gain is worth to a team."""
    members = bout.arena.members
    leads = {team: rumble.progress(bout, team) for team in members if team != own}
    shares = {team: _LEADER if lead == max(leads.values()) else 1 for team, lead in leads.items()}
    total, size = sum(shares.values()), len(members[own])
    return [1.0 if team == own else -shares[team] / total * size / len(members[team]) for team in bout.arena.teams]


def _rumble_worth(weights: list[float], bout: Bout) -> float:
    assert isinstance(bout, Rumble)
    arena, stage, pits, worth = bout.arena, bout.stage, bout.pits, 0.0
    for seat, weight in enumerate(weights):
        hero = seat * PER_COLOUR
        square, standing = bout.at[hero], float(bout.purses[seat])
        if square == NOWHERE:
            standing += _LATER - stage.rules.mp * _STEP_AWAY
        else:
            if seat == bout.seat and arena.steps_to(bout.light)[square] <= bout.mp:
                standing += rumble.earnings(bout, seat, bout.moon)
            moves_first = ((seat - bout.seat) % stage.seats or stage.seats) >= bout.moon_turns
            steps = arena.steps_to(bout.next_light if moves_first else bout.light)[square]
            standing += _LATER * (steps <= stage.rules.mp) - steps * _STEP_AWAY
            standing -= _INJURY * arena.numbers.rumble.knock_out * bout.injuries[hero] / stage.hp[hero]
            if not pits.isdisjoint(stage.exits[square]):
                standing -= _BESIDE_A_PIT
        worth += weight * standing
    return worth


def _raid_worth(sees_boats: bool, bout: Bout) -> float:
    """As it will be once the raiders have struck, and perhaps once the boats have landed."""
    assert isinstance(bout, Raid)
    after = bout.copy()
    if goals.verdict(bout) != "chief":
        raiders.strike(after, None)
        if sees_boats and not goals.verdict(after):
            raid.land(after, None)
    at, stage, pits, squares = after.at, after.stage, after.pits, []
    worth: float = -after.lost - _WON * (not after.pets_hearts)
    for piece in after.kinds:
        is_chief = after.is_chief(piece)
        if at[piece] != NOWHERE:
            squares.append(at[piece])
            worth -= _menace(after.hearts(piece), is_chief)
            worth += _RAIDER_BESIDE_A_PIT * (not pits.isdisjoint(stage.exits[at[piece]]))
        elif is_chief:
            return 2.0 * _WON - after.lost
    for boat in after.boats:
        squares.append(boat.square)
        if sees_boats:
            kind = after.arena.kinds[boat.raider]
            worth += _BOAT_HELD_UP - _menace(kind.hp, kind is after.arena.numbers.raid.chief)
    distance = after.arena.grid.distance
    for hero in range(0, stage.seats * PER_COLOUR, PER_COLOUR):
        if at[hero] != NOWHERE:
            nearest = min([distance(at[hero], square) for square in squares], default=0)
            worth -= _HERO_INJURY * after.injuries[hero] + _STEP_FROM_A_RAIDER * nearest
        else:
            worth -= _HERO_INJURY * (stage.hp[hero] - 1)  # or falling would pass for a cure
    return worth


def _menace(hearts: int, is_chief: bool) -> float:
    return _RAIDER + hearts * (_CHIEF_HEART if is_chief else _RAIDER_HEART)
