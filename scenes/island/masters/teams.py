"""Making teams for the rumble with one kind of press. Teams are numbered from 1, from left to right."""

from collections.abc import Sequence

Teams = tuple[int, ...]  # each seat's


def _renumbered(teams: Sequence[int]) -> Teams:
    return tuple(sorted(set(teams)).index(team) + 1 for team in teams)


def fitted(teams: Teams, seats: int) -> Teams:
    """Teams that do not suit this table leave everybody to play alone."""
    return _renumbered(teams if len(teams) == seats and len(set(teams)) > 1 else range(seats))


def moved_on(teams: Teams, seat: int) -> Teams:
    """The seat joins the next team. From the last it sets up on its own, and then joins the first.

    Nothing changes if that would leave only one team.
    """
    team = teams[seat]
    wraps = team == max(teams) and teams.count(team) == 1
    moved = _renumbered([*teams[:seat], 1 if wraps else team + 1, *teams[seat + 1 :]])
    return moved if max(moved) > 1 else teams
