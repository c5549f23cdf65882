"""Who stands together at the end of an adventure, and who has won a whole game."""

from game.island.position import IslandPosition
from game.island.setup import Goal, Setup, Stage


def has_goal(setup: Setup, goal: Goal) -> bool:
    return any(chapter.rules.goal == goal for chapter in setup.chapters)


def is_only_a_raid(setup: Setup) -> bool:
    """Such a game is won or lost together, and ranks nobody."""
    return [chapter.rules.goal for chapter in setup.chapters] == ["raid"]


def winners(position: IslandPosition) -> list[int]:
    """The seats in first place, which is shared by all after a raid. If that was lost, nobody has won."""
    if is_only_a_raid(position.setup) and not any(result.defended for result in position.results):
        return []
    return [seat for seat, place in enumerate(position.places()) if place == 1]


def teams_in(*stages: Stage) -> list[tuple[int, ...]]:
    """The seats, grouped with those who were on their side in all these adventures."""
    teams: dict[tuple[int, ...], tuple[int, ...]] = {}
    for seat in range(stages[0].seats):
        sides = tuple(stage.arena.teams[seat] if stage.arena else seat for stage in stages)
        teams[sides] = (*teams.get(sides, ()), seat)
    return list(teams.values())
