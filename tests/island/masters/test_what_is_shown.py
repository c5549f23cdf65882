"""Over random play, whatever the players are shown is true: events, the raiders' strikes, previews and dangers."""

from collections import Counter
from itertools import takewhile
from typing import get_args

import pytest

from game.island.actions import Cast, Done, Step
from game.island.masters import casting, events, flow
from game.island.masters.danger import threats
from game.island.masters.plans import MastersRefusal, foresee, foresee_strikes, plans, refusal
from game.island.pieces import NOBODY, NOWHERE, PETS, hero_of, is_hero
from tests.island.masters.games import games, moments

GOALS = ("rumble", "raid")
AROUND = ((0, -1), (-1, 0), (1, 0), (0, 1))


class Watcher:
    """The board as somebody knows it who has only watched the events."""

    def __init__(self):
        self.at, self.injuries, self.stars, self.lost = {}, Counter(), Counter(), 0
        self.dug, self.boats, self.kinds, self.shown = [], [], {}, {}

    def hurt(self, piece, count):
        if piece in PETS:
            self.lost += count
        else:
            self.injuries[piece] += count

    def see(self, event):
        match event.kind:
            case "placed" | "returned" | "barrel-stopped" | "landed":
                self.at[event.piece], self.injuries[event.piece] = event.square, 0
                if event.kind == "landed":
                    self.kinds[event.piece] = event.raider
                    self.boats.remove((event.raider, event.square))
            case "stepped" | "moved":
                assert self.at[event.piece] == event.origin
                self.at[event.piece] = event.square
            case "swapped":
                self.at |= {event.piece: self.at[event.other], event.other: self.at[event.piece]}
            case "hurt" | "attacked":
                self.hurt(event.piece if event.kind == "hurt" else event.target, event.injuries)
            case "knocked-out":
                del self.at[event.piece]
            case "dug":
                self.dug = [*(square for square in self.dug if square != event.filled), event.square]
            case "scored":
                self.stars[event.seat] += event.stars
            case "pets-lost-heart":
                self.lost += 1
            case "boat-sighted":
                self.boats.append((event.raider, event.square))
            case "raiders-strike":
                self.shown = {}
            case "raider-aimed":
                self.at[event.piece] = (self.at[event.piece], *event.path)[-1]
                self.shown[event.piece] = event.intent
        assert len(set(self.at.values())) == len(self.at), "two pieces share a square"


@pytest.mark.parametrize("goal", GOALS)
def test_the_events_tell_the_whole_story(goal):
    for game in games(goal):
        watcher = Watcher()
        for position, _action, happened in game:
            if bout := position.adventure:
                assert watcher.at == {piece: square for piece, square in enumerate(bout.at) if square != NOWHERE}
                assert all(watcher.injuries[piece] == bout.injuries[piece] < bout.hp(piece) for piece in watcher.at)
                assert [watcher.stars[seat] for seat in range(4)] == bout.purses
                assert (watcher.dug, watcher.lost) == ([pit.square for pit in bout.dug], getattr(bout, "lost", 0))
                assert watcher.boats == [(boat.raider, boat.square) for boat in getattr(bout, "boats", ())]
                assert bout.arena.obstacles.isdisjoint(watcher.at.values())
            for event in happened:
                watcher.see(event)


def test_the_random_games_come_to_every_event_movement_and_harm():
    seen = [event for goal in GOALS for game in games(goal) for _, _, happened in game for event in happened]
    assert set(map(type, seen)) >= set(get_args(events.MastersEvent))
    assert {event.how for event in seen if event.kind == "moved"} == set(get_args(events.Movement))
    assert {event.cause for event in seen if event.kind == "hurt"} == set(get_args(events.Harm))


class Strikes:
    """Rules 9d and M4 to M6, written again from the rules page. It uses none of the engine, and works in x and y."""

    def __init__(self, watcher, stage):
        self.setup, grid = stage.arena.numbers, stage.island.grid
        self.at = {piece: grid.xy(square) for piece, square in watcher.at.items()}
        self.injuries, self.lost = Counter(watcher.injuries), watcher.lost
        self.land = set(map(grid.xy, grid.squares))
        self.totems, bushes, pits = ({*map(grid.xy, stage.island.marked(it))} for it in ("totem", "bush", "pit"))
        self.floor, self.pits = self.land - self.totems - bushes, pits | set(map(grid.xy, watcher.dug))
        hp = {kind.id: kind.hp for kind in (*self.setup.raid.raiders, self.setup.raid.chief)}
        self.hp = {
            piece: stage.hp[piece] if is_hero(piece) else hp.get(watcher.kinds.get(piece), 1) for piece in self.at
        }
        for raider, intent in watcher.shown.items():
            if intent and raider in self.at:
                (spell,) = (it for it in stage.spells.values() if watcher.kinds[raider] in it.casters)
                self.strike(raider, spell, intent)
                for piece in [it for it in self.at if self.injuries[it] >= self.hp[it]]:
                    del self.at[piece]
                    self.lost += is_hero(piece)

    hurt = Watcher.hurt

    def who(self, spot):
        return next((piece for piece, there in self.at.items() if there == spot), None)

    def strike(self, raider, spell, way):
        origin = self.at[raider]
        spot = beyond(origin, way)
        if spell.sight:
            line = (beyond(origin, way, n + 1) for n in range(spell.range[1]))
            line = list(takewhile(lambda it: it in self.land - self.totems, line)) or [None]
            spot = next((it for it in line if self.who(it) is not None), line[-1])
        if spot not in self.land:
            return
        victim, gap = self.who(spot), abs(spot[0] - origin[0]) + abs(spot[1] - origin[1])
        for effect in spell.effects:
            if effect.kind == "dash":
                fell = self.slide(raider, way, gap, bumps=False)
                if fell or spot not in (self.at[raider], beyond(self.at[raider], way)):
                    return
                continue
            hit = [(self.who(beyond(spot, it)), it) for it in AROUND] if effect.area == "beside" else [(victim, way)]
            for piece, away in (it for it in hit if it[0] is not None):
                if effect.kind == "hurt":
                    self.hurt(piece, effect.amount)
                elif effect.kind == "push":
                    self.slide(piece, away, effect.amount)
                else:
                    assert effect.kind == "pull"
                    self.slide(piece, (-away[0], -away[1]), min(effect.amount, gap - 1))

    def slide(self, piece, way, steps, bumps=True):
        """Returns whether it fell."""
        for _ in range(steps):
            spot = beyond(self.at[piece], way)
            if spot not in self.floor or self.who(spot) is not None:
                for bumped in {piece, self.who(spot)} - {None} if bumps else ():
                    self.hurt(bumped, self.setup.knocks.bump)
                return False
            self.at[piece] = spot
            if spot in self.pits:
                self.hurt(piece, self.setup.knocks.fall)
                return True
        return False


def beyond(spot, way, times=1):
    return spot[0] + way[0] * times, spot[1] + way[1] * times


def is_of_the_strikes(event):
    return not event.kind.startswith(("boat-", "landed", "raider-aimed", "round-", "adventure-"))


def test_what_a_raider_shows_is_what_it_does():
    struck = set()
    for game in games("raid"):
        watcher = Watcher()
        for position, _action, happened in game:
            rest = list(happened)
            while rest:
                if rest[0].kind != "raiders-strike":
                    watcher.see(rest.pop(0))
                    continue
                expected, strikes = Strikes(watcher, position.stage), list(takewhile(is_of_the_strikes, rest))
                for _ in strikes:
                    watcher.see(rest.pop(0))
                assert {piece: position.stage.island.grid.xy(at) for piece, at in watcher.at.items()} == expected.at
                assert (watcher.injuries, watcher.lost) == (expected.injuries, expected.lost)
                struck |= {event.spell for event in strikes if event.kind == "spell-cast"}
    assert len(struck) > 10


def test_the_forecast_of_the_strikes_is_what_happens():
    ends = [move for game in games("raid") for move in game if move[2] and move[2][0].kind == "raiders-strike"]
    assert len(ends) > 50
    for position, _done, happened in ends:
        assert foresee_strikes(position.adventure).events == list(takewhile(is_of_the_strikes, happened[1:]))


def choices(bout):
    return (None, *(aiming.spell.id for aiming in bout.stage.aimings[bout.piece]))


@pytest.mark.parametrize("goal", GOALS)
def test_every_plan_is_legal_and_its_preview_is_its_result(goal):
    for position in moments(goal, 61):
        bout, untouched = position.adventure, position.snapshot()
        for square, plan in (it for spell in choices(bout) for it in plans(bout, spell).items()):
            real, log = position.copy(), []
            actions = [*(Step(plan.piece, to) for to in plan.path), *filter(None, [plan.then])]
            assert actions[-1].square == square
            for action in actions:
                assert action in real.legal_actions()
                real.apply(action, log)
            after, shown = foresee(bout, plan)
            assert log[: len(shown)] == shown
            if real.adventure and after.at[plan.piece] != NOWHERE:  # or else the turn is over
                assert (log, real.adventure) == (shown, after)
        assert position.snapshot() == untouched


@pytest.mark.parametrize("goal", GOALS)
def test_every_legal_action_has_a_plan(goal):
    for position in moments(goal, 23):
        offered = {spell: plans(position.adventure, spell) for spell in choices(position.adventure)}
        for action in position.legal_actions()[:-1]:
            plan = offered[getattr(action, "spell", None)][action.square]
            assert (plan.path, plan.then) == (((), action) if isinstance(action, Cast) else ((action.square,), None))


def is_true(reason, bout, square, spell_id):
    island, origin, other = bout.stage.island, bout.at[bout.piece], bout.piece_at(square)
    spell, gap = bout.stage.spells.get(spell_id), island.grid.distance(origin, square)
    between = set(island.grid.between(origin, square))
    spent = all(it.spell.cost > bout.ap or it.spell.id in bout.cast for it in bout.stage.aimings[bout.piece])
    return {
        "bush": lambda: square in island.marked("bush"),
        "totem": lambda: square in island.marked("totem"),
        "pit": lambda: square in bout.pits,
        "taken": lambda: other != NOBODY,
        "friend": lambda: bout.arena.sides[other] == bout.arena.sides[bout.piece],
        "no-mp": lambda: not bout.mp,
        "no-ap": lambda: spell.cost > bout.ap if spell else spent,
        "too-far": lambda: gap > bout.mp,
        "no-way": lambda: island.walks([origin], {*bout.at, *bout.pits}).get(square, 99) > bout.mp >= gap,
        "used": lambda: spell_id in bout.cast,
        "needs-a-figure": lambda: other == NOBODY and "ground" not in spell.targets,
        "needs-ground": lambda: other != NOBODY and "ground" in spell.targets,
        "out-of-reach": lambda: not spell.range[0] <= gap <= spell.range[1] if spell else other != NOBODY,
        "not-in-line": lambda: spell.shape == "line" and not island.grid.in_line(origin, square),
        "figure-hides": lambda: spell.sight and between & set(bout.at),
        "totem-hides": lambda: spell.sight and between & set(island.marked("totem")),
        "no-room-behind": lambda: any(it.kind == "throw" for it in spell.effects) and gap == 1,
        "nobody-to-lure": lambda: any(it.kind == "lure" for it in spell.effects),
    }[reason]()


def test_every_square_without_a_plan_is_refused_for_a_true_reason():
    given = set()
    for bout in (position.adventure for goal in GOALS for position in moments(goal, 29)):
        for spell in choices(bout):
            for square in set(bout.arena.grid.squares) - set(plans(bout, spell)):
                given.add(reason := refusal(bout, square, spell))
                assert is_true(reason, bout, square, spell), (reason, spell)
    assert {"used", "pit", "no-room-behind", "nobody-to-lure", "figure-hides"} <= given <= set(get_args(MastersRefusal))


def at_each_stop(position):
    """The position with the hero on each square that he can walk to, found by legal steps alone."""
    hero = position.adventure.piece
    found = {position.adventure.at[hero]: position}
    for here in (queue := [position]):
        for to in here.adventure.free_neighbours(here.adventure.at[hero]) if here.adventure.mp else ():
            if to not in found:
                found[to] = here.copy()
                found[to].apply(Step(hero, to))
                queue.append(found[to])
    return found


def hurt_if_nobody_moves(position):
    """Who would hurt the hero before the next round begins."""
    position, hero, log = position.copy(), position.adventure.piece, []
    while not any(event.kind == "raiders-strike" for event in log):
        position.apply(Done(position.adventure.piece), log)
    found, culprit = {}, None
    for event in log:
        culprit = {"spell-cast": getattr(event, "piece", None), "boat-held-up": NOBODY}.get(event.kind, culprit)
        if event.kind == "hurt" and event.piece == hero:
            found[culprit] = True
    return tuple(found)


def test_the_raids_danger_map_is_what_ending_the_round_there_would_do():
    marked = 0
    for position in moments("raid", 17):
        raid = position.adventure
        if NOWHERE not in (raid.at[hero_of(seat)] for seat in range(raid.seat, raid.stage.seats)):  # or one comes back
            truth = {square: hurt_if_nobody_moves(there) for square, there in at_each_stop(position).items()}
            assert threats(raid) == {square: culprits for square, culprits in truth.items() if culprits}
            marked += any(truth.values())
    assert marked > 20


def can_hurt_badly(position, rival):
    """By any walk and then any one spell that rolls no dice."""
    position, hero = position.copy(), position.adventure.piece
    bout = position.adventure
    bout.piece, bout.cast, (bout.mp, bout.ap) = rival, (), bout.next_points(rival)
    for there in at_each_stop(position).values():
        for action in (it for it in there.legal_actions() if isinstance(it, Cast)):
            casting.cast(after := there.adventure.copy(), bout.stage.spells[action.spell], action.square, None)
            if after.at[hero] == NOWHERE or after.injuries[hero] > bout.injuries[hero] + bout.arena.numbers.knocks.bump:
                return True
    return False


def test_the_rumbles_danger_map_names_each_rival_who_could_do_worse_than_a_bump_there_with_one_spell():
    answers = Counter()
    for position in moments("rumble", 211):
        bout = position.adventure
        rivals = [it for it in map(hero_of, range(bout.stage.seats)) if bout.arena.relation(bout.piece, it) == "enemy"]
        danger = threats(bout)
        for square, there in list(at_each_stop(position).items())[::3]:
            for rival in (it for it in rivals if bout.at[it] != NOWHERE):
                answers[truth := can_hurt_badly(there, rival)] += 1
                assert (rival in danger.get(square, ())) == truth
    assert min(answers[True], answers[False]) > 10


def test_heroes_come_back_where_it_was_shown_if_nobody_moves():
    returns = 0
    for position in moments("rumble", 7):
        if shown := flow.ways_back(position.adventure):
            position, log = position.copy(), []
            while (bout := position.adventure) and bout.phase == "play" and NOWHERE in map(bout.at.__getitem__, shown):
                flow.apply(bout, flow.lots(bout)[0] if bout.pending else Done(bout.piece), log)
            came = {it.piece: it.square for it in log if isinstance(it, events.Returned)}
            assert came.items() <= shown.items()
            returns += len(came)
    assert returns > 10
