"""`easy`, `normal` and `hard` in the rumble and the raid: how widely each searches, and how far ahead."""

from typing import NamedTuple

from game.bots import Yielding
from game.bots.island.masters.evaluation import Evaluation, evaluation_for
from game.bots.island.masters.search import Search
from game.bots.island.search import Breadth, Line
from game.bots.island.style import Noise
from game.core import Action
from game.island import opening
from game.island.actions import Done, Step
from game.island.adventure import Drawing
from game.island.masters import flow, goals
from game.island.masters.bout import Bout, Raid
from game.luck import Luck


class Level(NamedTuple):
    breadth: Breadth
    noise: float  # how far it may change a choice, where a star or a pet's heart is worth 1
    followed: int = 0  # for how many of its best turns it also plays those that come next
    sees_boats: bool = False  # whether it works out the next landing


LEVELS = {
    "easy": Level(Breadth(1, 2), noise=0.9),
    "normal": Level(Breadth(1, 2), noise=0.15),
    "hard": Level(Breadth(4, 8), noise=0.01, followed=6, sees_boats=True),
}
_NEXT_HERO = Breadth(1, 2)
_ON_ITS_OWN = 0.15  # how much a turn counts apart from those that follow: the next player may miss a rescue


class _Memo(NamedTuple):
    question: tuple[object, ...]
    actions: tuple[Action, ...]


_latest = [_Memo((), ())]  # saves searching again at every step of a walk; it never changes an answer


def plan(level: Level, bout: Bout, luck: Luck) -> Yielding[tuple[Action, ...]]:
    """The rest of the turn, as it will go if the dice fall in the likeliest way.

    It is planned from where the present walk began, so that the hero does not change his mind at every step.
    """
    yield
    if bout.phase == "place":
        return (luck.pick(opening.placements(bout)),)
    piece, start = bout.piece, bout.copy()
    walked = tuple(Step(piece, square) for square in (*bout.trail, bout.at[piece])[1:])
    if bout.trail:
        start.at[piece], start.mp, start.trail = bout.trail[0], bout.mp + len(bout.trail), ()
    noise = Noise(luck, f"masters {bout.stage.rules.number} {bout.round} {piece}")
    question = level, bout.stage, start, noise.at(0), noise.at(1)
    if (memo := _latest[0]).question != question:
        memo = _latest[0] = _Memo(question, (yield from _best_turn(level, start, noise)))
    if memo.actions[: len(walked)] == walked:
        return memo.actions[len(walked) :]
    return (yield from _best_turn(level, bout, noise))  # a person has walked another way


def _best_turn(level: Level, bout: Bout, noise: Noise) -> Yielding[tuple[Action, ...]]:
    evaluate = evaluation_for(bout, bout.seat, level.sees_boats)
    lines = yield from Search(evaluate, level.breadth, lambda key: level.noise * (noise.at(key) - 0.5)).turns(bout)
    if not level.followed:
        return tuple(lines[0].actions)
    lines = _varied(lines)[: level.followed]
    if isinstance(bout, Raid):
        return tuple((yield from _best_for_the_round(bout, lines, evaluate)).actions)
    followed = []
    for line in lines:
        followed.append(((yield from _after_the_next_turn(bout, line)), line))
    return tuple(max(followed, key=lambda it: it[0])[1].actions)


def _varied(lines: list[Line[Bout]]) -> list[Line[Bout]]:
    """No more than two that differ only in where they stop."""
    groups: dict[object, int] = {}
    found = []
    for line in lines:
        casts = tuple((spell.id, square) for _path, spell, square in line.moves if spell)
        groups[casts] = groups.get(casts, 0) + 1
        if groups[casts] <= 2:
            found.append(line)
    return found


def _best_for_the_round(raid: Raid, lines: list[Line[Bout]], evaluate: Evaluation) -> Yielding[Line[Bout]]:
    """Plays the later heroes too, so as to leave them what they can do. After each, the worse half is dropped."""
    search = Search(evaluate, _NEXT_HERO, lambda _key: 0)
    rounds = [(line, line) for line in lines]  # each first turn, with the round so far
    for _ in range(raid.seat + 1, raid.stage.seats):
        played = []
        for first, line in rounds:
            if not goals.verdict(line.bout):
                after = line.bout.copy()
                flow.apply(after, Done(after.piece), None)
                reply = (yield from search.turns(after))[0]
                played.append((first, reply._replace(worth=reply.worth + line.extra, extra=reply.extra + line.extra)))
            else:
                played.append((first, line))
        played.sort(key=lambda it: it[1].worth + _ON_ITS_OWN * it[0].worth, reverse=True)
        rounds = played[: (len(played) + 1) // 2]
    return rounds[0][0]


def _after_the_next_turn(bout: Bout, line: Line[Bout]) -> Yielding[float]:
    """What a turn of the rumble is worth once the next hero has made the most of it."""
    after = line.bout.copy()
    flow.apply(after, Done(after.piece), None)
    if isinstance(after.pending, Drawing):
        flow.apply(after, flow.lots(after)[0], None)
    if after.phase == "over":
        return 2 * line.worth
    reply = (yield from Search(evaluation_for(after, after.seat), _NEXT_HERO, lambda _key: 0).turns(after))[0]
    return line.worth + evaluation_for(bout, bout.seat)(reply.bout) + line.extra
