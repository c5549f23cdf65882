"""The end of a rumble or a raid, and its ranks (8e, 9f)."""

from math import lcm

from game.core import Log
from game.island.events import AdventureEnded
from game.island.goals import CONSOLATION_RANK
from game.island.masters import raid, rumble
from game.island.masters.bout import Bout, Raid, Rumble
from game.island.results import RAID_WINS, Ending, Result, rank


def verdict(bout: Bout) -> Ending | None:
    """What ends a raid at once. If both happen in one blow, the heroes win."""
    if not isinstance(bout, Raid):
        return None
    return "chief" if raid.chief_is_beaten(bout) else None if bout.pets_hearts else "overrun"


def review(bout: Bout, log: Log) -> bool:
    """Ends the adventure if it is decided, and returns whether it is."""
    if ending := verdict(bout):
        end(bout, ending, log)
    return ending is not None


def end(bout: Bout, ending: Ending, log: Log) -> None:
    stage = bout.stage
    if isinstance(bout, Rumble):
        whole = lcm(*map(bout.stars_needed, bout.arena.members))
        ranks = rank([(int(whole * rumble.progress(bout, team)),) for team in bout.arena.teams])
    else:
        ranks = (1 if ending in RAID_WINS else CONSOLATION_RANK,) * stage.seats
    awards = tuple(stage.numbers.awards[place - 1] for place in ranks)
    chests = (bout.pets_hearts,) * stage.seats if isinstance(bout, Raid) else tuple(bout.purses[: stage.seats])
    bout.result = Result(stage.rules.number, ending, bout.first, ranks, awards, bout.round, chests=chests)
    bout.phase, bout.pending = "over", None
    if log is not None:
        log.append(AdventureEnded(bout.result))
