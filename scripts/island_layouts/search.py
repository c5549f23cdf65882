"""Keeps the proposals on which neither a place in the turn order nor a start square wins too often."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from itertools import islice
from math import sqrt

from game.bots.island.trials import Wins
from game.island.board import Island
from game.luck import Luck
from maps.editing.drafts import STARTS
from scripts.island_layouts import proposals
from scripts.island_layouts.proposals import with_marks

Play = Callable[[Island, int, int, int], Wins]  # given an island, an adventure, the seats and a number of games

CHASE, COINS, LAST_HERO = 1, 3, 7
TARGET = 0.15  # the largest gap from an even share, by turn order
_AIM = 0.12
_START_AIM = 0.3  # the same, by start square
_MOST_TIED = 0.7
_BATCHES = (12, 12, 24, 48, 48, 48, 96, 96)  # in each, every start is the first player's equally often
_START_TRIES = {2: 30, 3: 120, 4: 20}
_COIN_TRIES = 45


def is_even(play: Play, island: Island, adventure: int, seats: int) -> bool:
    """A sequential test, which drops most proposals after a dozen or two games."""
    wins = Wins.none(seats)
    for batch in _BATCHES:
        wins.merge(play(island, adventure, seats, batch))
        gap, start_gap, tied = largest_gap(wins.by_order), largest_gap(wins.by_start), wins.tied / wins.games
        error = sqrt((seats - 1) / wins.games) / seats
        if gap - error > _AIM or start_gap - error > _START_AIM or tied - error > _MOST_TIED:
            return False
        if gap <= min(_AIM, TARGET - 2 * error) and start_gap <= _START_AIM and tied <= _MOST_TIED:
            return True
    return False


def largest_gap(wins: Sequence[float]) -> float:
    return max(abs(it / sum(wins) - 1 / len(wins)) for it in wins)


def find(play: Play, seed: str) -> Island | None:
    """One try, in steps, each of which changes nothing in the games that were tested before it."""
    luck = Luck(seed, "layout")
    group = luck.pick(proposals.GROUPS)
    if (bare := proposals.obstacles(luck, group)) is None:
        return None
    proposed = proposals.starts(luck, bare, group)

    @cache
    def suit_the_chase(starts: frozenset[int]) -> bool:
        """No coin matters there, so the answer holds for every way of laying them."""
        return is_even(play, with_marks(bare, {STARTS[len(starts)]: starts}), CHASE, len(starts))

    def started(island: Island, seats: int) -> Iterator[Island]:
        free = (it for it in proposed[seats] if it.isdisjoint(island.kamas(seats)))
        even = filter(suit_the_chase, islice(free, _START_TRIES[seats]))
        return (with_marks(island, {STARTS[seats]: it}) for it in even)

    def first_even(islands: Iterable[Island], seats: int) -> Island | None:
        return next((it for it in islands if is_even(play, it, COINS, seats)), None)

    if not proposed[3] or (four := next(started(bare, 4), None)) is None or not any(started(four, 2)):
        return None
    for island in filter(None, (proposals.coins(luck, four, group) for _try in range(_COIN_TRIES))):
        if not (first_even([island], 4) and (two := first_even(started(island, 2), 2))):
            continue
        for shops in proposals.shops_and_totems(luck, two, group):
            if all(is_even(play, shops, LAST_HERO, seats) for seats in (4, 2)):
                threes = (it for three in started(shops, 3) for it in proposals.coins_for_three(luck, three))
                return next((it for it in threes if all(is_even(play, it, n, 3) for n in (COINS, LAST_HERO))), None)
    return None
