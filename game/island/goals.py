"""Meeting the goal, and the end of an adventure (G7, G8, 1c, 3b, 4d, 4f, 5d, 6a, 7c)."""

from game.core import Log
from game.island.adventure import Adventure
from game.island.events import AdventureEnded, Finished, KamasGiven
from game.island.pieces import NOWHERE, hero_of, pets_of
from game.island.results import Ending, Result, rank
from game.island.setup import Stage

RACES = ("catch", "free", "hunt")
CONSOLATION_RANK = 3  # the best rank that earns only 1 GG


def trophies_needed(stage: Stage) -> int:
    """How many pets a seat must catch, free or knock out in a race."""
    return {"catch": 1, "free": len(pets_of(0)), "hunt": stage.numbers.knock_outs}[stage.goal]


def has_its_trophies(adventure: Adventure, seat: int) -> bool:
    return len(adventure.trophies[seat]) >= trophies_needed(adventure.stage)


def can_finish(adventure: Adventure, seat: int) -> bool:
    if seat in adventure.finishers or not adventure.has_pieces(seat):
        return False
    if adventure.stage.goal == "free":
        return True
    prey = sum(len(adventure.pets_on_board(other)) for other in adventure.clockwise(seat)[1:])
    return len(adventure.trophies[seat]) + prey >= trophies_needed(adventure.stage)


def review(adventure: Adventure, log: Log) -> None:
    """See whether what has just happened meets the goal or ends the adventure."""
    goal = adventure.stage.goal
    if goal in RACES:
        _review_race(adventure, log)
    elif len(standing := adventure.standing()) <= 1:
        if goal == "kamas":
            _give_the_rest(adventure, standing[0], log)
        end(adventure, "last-hero", log)
    elif goal == "kamas" and not adventure.kamas:
        end(adventure, "goal", log)


def answer_offer(adventure: Adventure, plays_on: bool, log: Log) -> None:
    """The seat to act says whether it wants to go on after the awards are settled."""
    seat = adventure.to_act
    adventure.offers = adventure.offers[1:]
    adventure.keen = (*adventure.keen, seat) if plays_on else tuple(s for s in adventure.keen if s != seat)
    _ask_or_end(adventure, log)


def end(adventure: Adventure, ending: Ending, log: Log) -> None:
    """Seats rank by how far they have got, unless the awards are already settled."""
    adventure.result = adventure.result or _result(adventure, ending)
    adventure.phase = "over"
    if log is not None:
        log.append(AdventureEnded(adventure.result))


def _review_race(adventure: Adventure, log: Log) -> None:
    stage, seat = adventure.stage, adventure.seat
    home = stage.goal != "free" or adventure.at[hero_of(seat)] in stage.finish_squares
    if home and has_its_trophies(adventure, seat) and seat not in adventure.finishers:
        adventure.finishers += (seat,)
        adventure.at[hero_of(seat)] = NOWHERE
        if log is not None:
            log.append(Finished(seat))
    hopefuls = tuple(other for other in adventure.clockwise(seat) if can_finish(adventure, other))
    if adventure.result:
        adventure.keen = tuple(other for other in adventure.keen if other in hopefuls)
        _ask_or_end(adventure, log)
    elif len(adventure.finishers) == min(2, stage.seats - 1):
        adventure.result = _result(adventure, "goal")
        adventure.offers = hopefuls
        _ask_or_end(adventure, log)
    elif not hopefuls:
        end(adventure, "hopeless", log)


def _ask_or_end(adventure: Adventure, log: Log) -> None:
    if adventure.offers:
        adventure.phase = "offer"
    elif adventure.keen:
        adventure.phase = "play"
    else:
        end(adventure, "goal", log)


def _give_the_rest(adventure: Adventure, seat: int, log: Log) -> None:
    if log is not None:
        log.append(KamasGiven(seat, adventure.kamas))
    adventure.purses[seat] += len(adventure.kamas)
    adventure.kamas = ()


def _result(adventure: Adventure, ending: Ending) -> Result:
    stage = adventure.stage
    ranks = rank([_merit(adventure, seat, ending) for seat in range(stage.seats)])
    if stage.goal == "catch" and ending in ("limit", "cut-short"):
        ranks = tuple(r if seat in adventure.finishers else CONSOLATION_RANK for seat, r in enumerate(ranks))
    awards = tuple(stage.numbers.awards[r - 1] for r in ranks)
    chests = tuple(adventure.purses[seat] + len(adventure.trophies[seat]) for seat in range(stage.seats))
    return Result(
        stage.rules.number, ending, adventure.first, ranks, awards, adventure.round, adventure.erupted, chests
    )


def _merit(adventure: Adventure, seat: int, ending: Ending) -> tuple[int, ...]:
    if adventure.stage.goal == "kamas":
        return (adventure.purses[seat],)
    if adventure.stage.goal == "survive":
        lasted = next((i for i, group in enumerate(adventure.fallen) if seat in group), len(adventure.fallen))
        return lasted, adventure.hearts(hero_of(seat))
    if seat in adventure.finishers:
        return (1, -adventure.finishers.index(seat))
    # A race that stops because the awards are settled has not ranked those who are still running.
    return (0, 0 if ending == "goal" else len(adventure.trophies[seat]))
