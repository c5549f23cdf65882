"""Adventure 8: the moonlight and its stars (8a-8e)."""

from fractions import Fraction

from game.core import Log
from game.island.actions import Draw
from game.island.adventure import Drawing
from game.island.masters.bout import Rumble
from game.island.masters.events import MoonMoved, MoonWaned, Scored, Scoring
from game.island.pieces import hero_of


def begin(rumble: Rumble) -> None:
    """The light starts on the moon square that is most nearly the same walk from every start."""
    arena, starts = rumble.arena, rumble.stage.island.starts(rumble.stage.seats)

    def unfairness(moon: int) -> tuple[int, int]:
        steps = [arena.steps_to(arena.lights[moon])[start] for start in starts]
        return max(steps) - min(steps), max(steps)

    rumble.next_moon = min(arena.lights, key=unfairness)
    rumble.pending = Drawing()


def lots(rumble: Rumble) -> list[Draw]:
    """Where the light may go after the square that it is now moving to."""
    return [Draw(moon) for moon in rumble.arena.lights if moon != rumble.next_moon] or [Draw(rumble.next_moon)]


def move_moon(rumble: Rumble, after_that: int, log: Log) -> None:
    rumble.pending = None
    rumble.moon, rumble.next_moon, rumble.moon_turns = rumble.next_moon, after_that, rumble.arena.numbers.rumble.stay
    if log is not None:
        log.append(MoonMoved(rumble.moon, after_that, rumble.moon_turns))


def award(rumble: Rumble, seat: int, stars: int, cause: Scoring, log: Log) -> None:
    rumble.purses[seat] += stars
    if stars and log is not None:
        log.append(Scored(seat, stars, cause))


def give_head_start(rumble: Rumble, log: Log) -> None:
    award(rumble, rumble.first, rumble.arena.numbers.rumble.head_start, "head-start", log)


def earnings(rumble: Rumble, seat: int, square: int) -> int:
    """The stars that a seat would get for ending its turn on a square."""
    light, arena = rumble.light, rumble.arena
    if square not in light:
        return 0
    for other, team in enumerate(arena.teams):
        if team != arena.teams[seat] and rumble.at[hero_of(other)] in light:
            return arena.numbers.rumble.in_light
    return arena.numbers.rumble.in_light + arena.numbers.rumble.alone


def end_turn(rumble: Rumble, log: Log) -> None:
    seat = rumble.seat
    stars = earnings(rumble, seat, rumble.at[hero_of(seat)])
    award(rumble, seat, stars, "alone" if stars > rumble.arena.numbers.rumble.in_light else "light", log)


def wane(rumble: Rumble, log: Log) -> None:
    """After each turn. When the light is due to move, the next square is left to chance."""
    rumble.moon_turns -= 1
    if not rumble.moon_turns:
        rumble.pending = Drawing()
    elif log is not None:
        log.append(MoonWaned(rumble.moon_turns))


def progress(rumble: Rumble, team: int) -> Fraction:
    """1 or more once the team has enough stars."""
    return Fraction(rumble.stars(team), rumble.stars_needed(team))


def has_enough_stars(rumble: Rumble) -> bool:
    """Whether any team has, so that this round may be the last."""
    return any(progress(rumble, team) >= 1 for team in rumble.arena.members)


def is_won(rumble: Rumble) -> bool:
    """Asked at the end of a round. Level leaders play on."""
    best, second = sorted((progress(rumble, team) for team in rumble.arena.members), reverse=True)[:2]
    return best > second and has_enough_stars(rumble)
