"""Where a raider walks, what it shows, and what it then does (9c, 9d). None of it rolls a die."""

from collections import defaultdict

from game.core import Log
from game.grid import Offset
from game.island.aiming import Aiming
from game.island.masters import casting, effects
from game.island.masters.bout import Raid
from game.island.masters.events import RaiderAimed, SpellCast
from game.island.pieces import NOWHERE, PETS, RAIDERS, is_hero

# What a raider thinks of hitting each.
_PET, _HERO, _RAIDER = 6, 3, -4
_SPOKEN_FOR = 2  # less for somebody whom another raider is already after, so that they spread out


def aiming_of(raid: Raid, raider: int) -> Aiming:
    return raid.arena.raider_aimings[raid.kinds[raider]]


def target_of(raid: Raid, raider: int) -> int | None:
    """The square on which its strike would land now. One that needs sight stops at the first thing in its way."""
    arena, origin, (dx, dy) = raid.arena, raid.at[raider], raid.intents[raider]
    spell = aiming_of(raid, raider).spell
    if not spell.sight:
        return arena.grid.shifted(origin, (dx, dy))
    ahead, square = arena.grid.ahead[dx, dy], origin
    for _ in range(spell.range[1]):
        if (to := ahead[square]) is None or to in arena.totems:
            break
        square = to
        if to in raid.at:
            break
    return None if square == origin else square


def strike(raid: Raid, log: Log) -> None:
    """Every raider does what it has shown, in order, unless it is knocked out first."""
    for raider in raid.intents:
        if raid.at[raider] != NOWHERE:
            spell, square = aiming_of(raid, raider).spell, target_of(raid, raider)
            if square is not None:
                effects.cast(raid, raider, spell, square, log)
            elif log is not None:
                log.append(SpellCast(raider, spell.id, None))
    raid.intents = {}


def aim(raid: Raid, log: Log) -> None:
    """Each walks to where it can do most mischief, or else towards the pets."""
    claimed: set[int] = set()  # the squares that earlier raiders will hit, or need to be clear
    for raider in raid.raiders:
        paths = casting.walks(raid, raid.at[raider], raid.kind_of(raider).mp)
        raid.at[raider] = NOWHERE
        stop, target = _choose(raid, raider, paths, claimed)
        raid.at[raider], intent = stop, None
        if target is not None:
            aiming = aiming_of(raid, raider)
            intent = _intent(raid, aiming, stop, target)
            raid.intents = raid.intents | {raider: intent}
            claimed.update(aiming.ways(stop)[target], hit_squares(raid, aiming, target))
        if log is not None:
            log.append(RaiderAimed(raider, paths[stop], intent))


def _intent(raid: Raid, aiming: Aiming, origin: int, target: int) -> Offset:
    grid = raid.arena.grid
    return grid.heading(origin, target) if aiming.spell.sight else grid.offset(origin, target)


def hit_squares(raid: Raid, aiming: Aiming, target: int) -> tuple[int, ...]:
    areas = {effect.area for effect in aiming.spell.effects}
    return ((target,) if "target" in areas else ()) + (raid.stage.exits[target] if "beside" in areas else ())


def _choose(raid: Raid, raider: int, paths: dict[int, casting.Path], claimed: set[int]) -> tuple[int, int | None]:
    aiming, arena = aiming_of(raid, raider), raid.arena
    worths: dict[int, int] = defaultdict(int)
    for piece, square in enumerate(raid.at):
        if square != NOWHERE and (worth := _worth(piece)):
            for target in hit_squares(raid, aiming, square):  # a square's neighbours are those that hit it
                worths[target] += worth - _SPOKEN_FOR * (worth > 0 and square in claimed)
    stumbles = arena.obstacles | raid.pits if any(it.kind == "dash" for it in aiming.spell.effects) else frozenset()
    stops = [stop for stop in paths if stop not in claimed] or list(paths)
    best, choice = 0, None
    for stop in stops:
        for target in aiming.aim(stop, worths, raid.at):
            if worths[target] > best and stumbles.isdisjoint(aiming.ways(stop)[target]):
                best, choice = worths[target], (stop, target)
    if choice:
        return choice
    steps = arena.steps_to(frozenset(raid.at[pet] for pet in arena.pets))
    return min(stops, key=steps.__getitem__), None


def _worth(piece: int) -> int:
    return _PET if piece in PETS else _HERO if is_hero(piece) else _RAIDER if piece in RAIDERS else 0
