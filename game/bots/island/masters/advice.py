"""Why a move in the rumble or the raid is good: each reason is read off what the rules say that the move does."""

from collections.abc import Iterator, Sequence
from typing import Literal

from game.core import Action
from game.island.actions import Cast, Done, Step
from game.island.events import KnockedOut
from game.island.masters import flow, rumble
from game.island.masters.bout import Bout, Raid, Rumble
from game.island.masters.events import Fell, Hurt
from game.island.masters.plans import foresee, foresee_strikes
from game.island.pieces import NOWHERE, hero_of
from game.island.plans import Plan

MastersReason = Literal[
    # `about` is a piece.
    "finish-off",  # the spell is certain to knock this enemy out
    "into-pit",  # the spell puts this enemy into a pit
    "bump",  # the spell is certain to hurt this enemy
    "out-of-light",  # the spell moves this rival out of the moonlight
    "attack",  # the spell rolls dice against this enemy
    "turn-on",  # afterwards this raider will be hurt by the raiders' own strikes, more than it would have been
    # `about` is a square.
    "star",  # ending the turn here earns a star
    "two-stars",  # ending the turn here earns more, as no rival is in the moonlight
    "to-light",  # the move ends nearer to the moonlight, whose middle this is
    "to-next-light",  # the move ends nearer to where the moonlight goes next, or in it
    # `about` is None.
    "protect",  # afterwards the raiders' strikes will cost the pets fewer hearts
    "dodge",  # afterwards the raiders' strikes will hurt this hero less
    "prepare",  # the spell sets up the hero's next one
    "spent",
    "stay",
    "look-ahead",
]
Why = tuple[MastersReason, int | None]


def why(bout: Bout, actions: Sequence[Action], later: Sequence[Action]) -> Why:
    """For a walk and the cast or the Done at its end. `later` is the rest of the planned turn."""
    piece, last = bout.piece, actions[-1]
    path = tuple(action.square for action in actions if isinstance(action, Step))
    return next(_reasons(bout, Plan(piece, path, then=last if isinstance(last, Cast) else None), later))


def _reasons(bout: Bout, plan: Plan, later: Sequence[Action]) -> Iterator[Why]:
    """All that is true of the move, the most telling first."""
    after, events = foresee(bout, plan)
    enemies = [
        it for it in range(len(bout.at)) if bout.at[it] != NOWHERE and bout.arena.relation(plan.piece, it) == "enemy"
    ]
    yield from (("finish-off", it.piece) for it in events if isinstance(it, KnockedOut) and it.piece in enemies)
    if isinstance(bout, Raid) and isinstance(after, Raid):
        yield from _against_strikes(bout, after, enemies)
    yield from (("into-pit", it.piece) for it in events if isinstance(it, Fell) and it.piece in enemies)
    if isinstance(bout, Rumble):
        yield from (
            ("out-of-light", it) for it in enemies if bout.at[it] in bout.light and after.at[it] not in bout.light
        )
    yield from (("bump", it.piece) for it in events if isinstance(it, Hurt) and it.piece in enemies)
    if after.pending and isinstance(plan.then, Cast):
        yield "attack", bout.piece_at(plan.then.square)
    if plan.then and any(isinstance(action, Cast) for action in later):
        yield "prepare", None
    if isinstance(bout, Rumble) and isinstance(after, Rumble):
        yield from _towards_stars(bout, after)
    if flow.hero_actions(bout) == [Done(plan.piece)]:
        yield "spent", None
    yield "look-ahead" if plan.path or plan.then else "stay", None


def _against_strikes(raid: Raid, after: Raid, enemies: list[int]) -> Iterator[Why]:
    was, will_be = foresee_strikes(raid).after, foresee_strikes(after).after
    assert isinstance(was, Raid) and isinstance(will_be, Raid)

    def struck_harder(piece: int) -> int:
        return will_be.injuries[piece] - after.injuries[piece] - was.injuries[piece] + raid.injuries[piece]

    if will_be.lost < was.lost:
        yield "protect", None
    yield from (("turn-on", raider) for raider in enemies if struck_harder(raider) > 0)
    if struck_harder(raid.piece) < 0:
        yield "dodge", None


def _towards_stars(bout: Rumble, after: Rumble) -> Iterator[Why]:
    origin, end = bout.at[bout.piece], after.at[hero_of(bout.seat)]
    if end == NOWHERE:
        return
    if stars := rumble.earnings(after, bout.seat, end):
        yield "two-stars" if stars > bout.arena.numbers.rumble.in_light else "star", end
    now, soon = bout.arena.steps_to(bout.light), bout.arena.steps_to(bout.next_light)
    if now[end] < now[origin]:
        yield "to-light", bout.moon
    if soon[end] < soon[origin]:
        yield "to-next-light", bout.next_moon
