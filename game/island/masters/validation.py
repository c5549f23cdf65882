"""Whether the values of a loaded rumble or raid make sense. Each check raises ShapeError."""

from collections.abc import Container, Sequence
from typing import Any

from game.core import Event
from game.grid import DIRECTIONS, Offset
from game.island import events as boxed
from game.island.adventure import Attacking, Drawing, RollingForFirst
from game.island.masters import events, goals
from game.island.masters.arena import BEDS
from game.island.masters.bout import Bout, Raid, Rumble
from game.island.pieces import ALL_PIECES, BARRELS, COLOURS, NOBODY, NOWHERE, RAIDERS, hero_of
from game.island.setup import Setup, Stage
from game.island.spells import LONGEST_RANGE, Spell
from game.serialization import check_values, require

_Allowed = dict[str, Container[Any]]
_SOME = range(1, 100)
_OFFSETS = range(-LONGEST_RANGE, LONGEST_RANGE + 1)
_COUNTS = range(1000)  # of stars or injuries


def check_setup(setup: Setup) -> None:
    ours = {chapter.rules.number for chapter in setup.chapters if chapter.rules.is_ours}
    boxed_numbers = {chapter.rules.number for chapter in setup.chapters} - ours
    for spell in setup.spells:
        require(spell.damage or boxed_numbers.isdisjoint(spell.adventures), "a spell is in the wrong adventure")
    require(len(setup.teams) in (0, setup.seats) and len(set(setup.teams)) != 1, "the teams do not fit the seats")
    require(all(1 <= team <= COLOURS for team in setup.teams), "there is no such team")
    require(bool(ours) == bool(setup.masters), "the Masters' numbers do not fit the adventures")
    if not setup.masters:
        return
    allowed: _Allowed = dict.fromkeys(("target", "stay", "hearts", "hp", "wave", "chief_wave"), _SOME)
    allowed |= dict.fromkeys(("bump", "fall"), range(1, 21))
    allowed |= dict.fromkeys(("in_light", "alone", "knock_out"), range(10))
    check_values(setup.masters, "masters", allowed | {"mp": range(1, 9), "waves": range(len(RAIDERS) + 1)})
    raid = setup.masters.raid
    kinds = [kind.id for kind in (*raid.raiders, raid.chief)]
    require(len(set(kinds)) == len(kinds) <= 20, "a kind of raider is there twice, or they are too many")
    require(raid.waves and any(kind.wave == 1 for kind in raid.raiders), "the raid has no first wave")
    for kind in kinds:
        own = [spell for spell in setup.spells if kind in spell.casters]
        require(len(own) == 1, "a raider does not have one spell")
        spell, effects = own[0], {effect.kind for effect in own[0].effects}
        require(effects <= {"hurt", "push", "pull", "dash"}, "a raider has a hero's spell")
        require(not spell.sight or (spell.shape == "line" and spell.range[0]), "a raider's shot has no line")


def check_island(stage: Stage) -> None:
    island = stage.island
    marks = island.marked("pit", "moon", "bed", "landing")
    require(set(marks).isdisjoint(island.marked("bush", "totem")), "something is inside a bush")
    if stage.goal == "rumble":
        require(island.marked("moon"), "an island has no moon square")
    else:
        beds = set(island.marked("bed"))
        require(len(beds) == BEDS and beds.isdisjoint(island.starts(stage.seats)), "an island does not have its beds")


def in_any_events(setup: Setup) -> _Allowed:
    """For events that may be of any of the adventures, such as the latest few that an autosave adds."""
    stages = [stage for stage in setup.stages if stage.arena]
    allowed: _Allowed = dict.fromkeys(("piece", "other", "target"), ALL_PIECES)
    allowed |= dict.fromkeys(("filled", "path", "next_square"), range(max(len(it.exits) for it in stages)))
    allowed |= dict.fromkeys(("towards", "intent"), _OFFSETS)
    return allowed | {"raider": in_events(stages[0])["raider"], "chests": _COUNTS, "wave": range(101)}


def in_events(stage: Stage) -> _Allowed:
    assert stage.arena is not None
    pieces, squares = stage.arena.in_play, stage.island.grid.squares
    allowed: _Allowed = dict.fromkeys(("piece", "other", "target"), pieces)
    allowed |= dict.fromkeys(("filled", "path"), squares) | dict.fromkeys(("towards", "intent"), _OFFSETS)
    allowed |= dict.fromkeys(("MoonMoved.square", "next_square"), stage.arena.lights)
    allowed |= {"Landed.piece": RAIDERS, "RaiderAimed.piece": RAIDERS, "BarrelStopped.piece": BARRELS}
    allowed |= dict.fromkeys(("Returned.piece", "StepsGained.piece", "Dug.piece"), _heroes(stage))
    allowed |= dict.fromkeys(("Stepped.piece", "Activated.piece", "Attacked.piece"), _heroes(stage))
    allowed |= {"Placed.piece": (*_heroes(stage), *stage.arena.pets), "credit": ()}
    return allowed | {"raider": stage.arena.kinds, "chests": _COUNTS, "wave": _SOME}


def check_events(history: Sequence[Event], stage: Stage) -> None:
    """Those of one adventure, whose values have been checked one by one."""
    require(all(belongs(event, stage) for event in history), "an event is of another adventure")
    if not (arena := stage.arena):
        return
    spells = {hero: stage.spells_of(hero) for hero in _heroes(stage)}
    for event in history:
        match event:
            case events.Landed(piece, kind):
                spells[piece] = [arena.raider_aimings[kind].spell]
            case events.RaiderAimed(piece, intent=intent) if intent:
                require(piece in spells and _can_aim(spells[piece][0], intent), "a raider aims where it cannot strike")
            case events.SpellCast(piece, spell, square):
                known = stage.spells[spell] in spells.get(piece, ()) and not stage.spells[spell].damage
                require(known and (square is not None or piece in RAIDERS), "a spell is not its caster's")
            case boxed.Attacked(piece, spell=spell):
                require(any(it.id == spell and it.damage for it in spells[piece]), "a spell is not its caster's")
            case events.Bumped(towards=towards):
                require(towards in DIRECTIONS, "a bump has no direction")


def belongs(event: Event, stage: Stage) -> bool:
    """Whether this adventure can have such an event."""
    of_rumble = events.Scored | events.MoonMoved | events.MoonWaned
    of_raid = events.BoatSighted | events.BoatHeldUp | events.Landed | events.RaidersStrike | events.RaiderAimed
    of_all = boxed.AdventureBegan | boxed.RolledForFirst | boxed.FirstChosen | boxed.Placed | boxed.RoundBegan
    if isinstance(event, of_rumble | of_raid | events.PetsLostHeart):
        return stage.goal == ("rumble" if isinstance(event, of_rumble) else "raid")
    if isinstance(event, of_all | boxed.TurnBegan | boxed.Activated | boxed.Stepped | boxed.Attacked):
        return True
    ours = isinstance(event, events.MastersEvent)
    return ours == stage.rules.is_ours or isinstance(event, boxed.KnockedOut | boxed.AdventureEnded)


def follow(event: Event, pieces: set[int]) -> bool:
    """Whether the pieces that one of the Masters' events needs are on the board, and keep those up to date."""
    if isinstance(event, events.Returned | events.Landed | events.BarrelStopped):
        was_there = event.piece in pieces
        pieces.add(event.piece)
        return not was_there
    return {getattr(event, "piece", None), getattr(event, "other", None)} <= {*pieces, None}


def check_bout(bout: Bout) -> None:
    stage, arena = bout.stage, bout.arena
    seats, squares, pieces = range(stage.seats), stage.island.grid.squares, arena.in_play
    allowed: _Allowed = {"first": seats, "seat": seats, "round": range(stage.rules.rounds + 1), "mp": range(21)}
    allowed |= {"ap": range(21), "at": range(NOWHERE, len(squares)), "square": squares, "trail": squares}
    allowed |= {"piece": (NOBODY, hero_of(bout.seat)), "digger": _heroes(stage), "target": pieces, "seats": seats}
    allowed |= dict.fromkeys(("spell", "cast"), stage.spells) | dict.fromkeys(("raider", "kinds"), arena.kinds)
    allowed |= dict.fromkeys(("purses", "injuries", "lost"), _COUNTS) | {"intents": _OFFSETS, "count": _SOME}
    allowed |= dict.fromkeys(("moon", "next_moon"), (NOWHERE, *arena.lights)) | {"wave": _COUNTS}
    check_values(bout, "adventure", allowed)
    require(len(bout.at) == len(bout.injuries) == len(ALL_PIECES), "there are pieces too many or too few")
    require(len(bout.purses) == COLOURS and bout.trophies == [()] * COLOURS, "there are chests too many or too few")
    require(bout == bout.copy() and not bout.cages and not bout.result, "it has a part of another adventure")
    standing = [piece for piece in ALL_PIECES if bout.at[piece] != NOWHERE]
    taken = {bout.at[piece] for piece in standing}
    require(set(standing) <= set(pieces), "a piece is nobody's")
    require(len(taken) == len(standing), "two pieces share a square")
    require(arena.obstacles.isdisjoint(taken | bout.pits), "something is inside a bush")
    if isinstance(bout, Raid):
        _check_raid(bout)
    elif isinstance(bout, Rumble):
        require(bout.next_moon != NOWHERE and (bout.moon != NOWHERE or bout.phase == "deal"), "there is no moonlight")
        require(bool(bout.moon_turns) != isinstance(bout.pending, Drawing), "the moonlight has no turns left")
    require(all(map(bout.hearts, standing)) and not goals.verdict(bout), "a piece should have been knocked out")
    if bout.phase == "play":
        _check_play(bout, standing)
    else:
        _check_opening(bout, standing)


def _check_raid(raid: Raid) -> None:
    raiders, arena = set(raid.raiders), raid.arena
    require(raiders <= raid.kinds.keys() <= set(RAIDERS), "a raider is of no kind")
    require(raid.intents.keys() <= raid.kinds.keys(), "nobody means to strike")
    require(all(raid.at[pet] != NOWHERE and not raid.injuries[pet] for pet in arena.pets), "a pet is missing")
    require(len(raiders) + len(raid.boats) <= arena.most_raiders, "there are too many raiders")
    require(arena.obstacles.isdisjoint(boat.square for boat in raid.boats), "something is inside a bush")
    require((raid.phase == "play") < raid.wave <= raid.round + 2 and raid.first == 0, "the waves are out of step")
    for raider, intent in raid.intents.items():
        spell = arena.raider_aimings[raid.kinds[raider]].spell
        require(_can_aim(spell, intent), "a raider aims where it cannot strike")


def _can_aim(spell: Spell, intent: Offset) -> bool:
    if spell.sight:
        return intent in DIRECTIONS
    least, greatest = spell.range
    return least <= abs(intent[0]) + abs(intent[1]) <= greatest and (spell.shape == "any" or 0 in intent)


def _check_play(bout: Bout, standing: list[int]) -> None:
    pending = bout.pending
    require(bout.round and not isinstance(pending, RollingForFirst), "a roll is out of place")
    require(bout.piece != NOBODY and (bout.piece in standing or isinstance(pending, Drawing)), "nobody's turn")
    require(len(bout.trail) + bout.mp <= 20 and not set(bout.trail) & set(bout.at) - {bout.at[bout.piece]}, "no walk")
    if isinstance(pending, Attacking):
        enemy = pending.target in standing and bout.arena.relation(bout.piece, pending.target) == "enemy"
        require(enemy and bout.stage.spells[pending.spell].damage, "an attack has no attacker or no target")
    require(pending is None or isinstance(pending, Attacking | Drawing), "a roll is out of place")


def _check_opening(bout: Bout, standing: list[int]) -> None:
    """A raid waits for its first boats; a rumble for the moonlight, the roll, and the first player's start."""
    pending, is_raid = bout.pending, isinstance(bout, Raid)
    placed = set(_heroes(bout.stage)) <= set(standing) if is_raid else not (standing or any(bout.injuries))
    untouched = placed and not (bout.round or any(bout.purses) or bout.dug or bout.cast or bout.trail)
    require(untouched and bout.piece == NOBODY, "an adventure that has not begun has been played")
    if is_raid or bout.phase == "deal":
        require(bout.phase == "deal" and isinstance(pending, Drawing), "it waits for the wrong thing")
    elif isinstance(pending, RollingForFirst):
        seats = pending.seats
        require(bout.phase == "roll" and len(pending.faces) < len(seats) == len(set(seats)), "the roll is over")
    else:
        require(bout.phase == "place" and not pending and bout.seat == bout.first, "it waits for the wrong thing")


def _heroes(stage: Stage) -> list[int]:
    return [hero_of(seat) for seat in range(stage.seats)]
