"""Whole games for the tests of the saves, and what a table would do with one that has been loaded."""

import json
from dataclasses import replace
from functools import reduce
from operator import getitem

from game.bots.caverns import BOTS as CAVERNS_BOTS
from game.bots.island import BOTS as ISLAND_BOTS
from game.bots.voyage import BOTS as VOYAGE_BOTS
from game.caverns.dungeon import Dungeon
from game.caverns.position import CavernsPosition
from game.hands import level_of
from game.island.events import AdventureBegan
from game.island.position import IslandPosition
from game.island.setup import Options
from game.match import Match
from game.seats import CAT, Seat
from game.simulate import play_out
from maps import asset_check, names
from maps.caverns import caverns_setup
from maps.island.adventures import island_setup
from saves.format import VERSION, Encoder, Game, replayable
from saves.voyage import parts
from scenes.caverns import narration as caverns_narration
from scenes.caverns import shown as caverns_shown
from scenes.caverns.party import Party
from scenes.island import narration as island_narration
from scenes.island import shown as island_shown
from scenes.island.roster import Roster
from scenes.table.table import Table
from scenes.ui.widgets import Icon
from sprites import cache

CLASSES = ("mage", "rogue", "ranger", "barbarian")
LONGEST_GAME = 50_000
DAMAGED, TOO_NEW = '{"version": 1, "ga', json.dumps({"version": VERSION + 1})


def island_game(players, adventures, seed="test", hands=(), teams=(), **options):
    seats = tuple(Seat(hero.title(), hero, player) for hero, player in zip(names.hero_ids(), players, strict=False))
    heroes = [it.figure for it in seats]
    setup = island_setup(len(seats), adventures, Options(**options), hands=hands, heroes=heroes, teams=teams)
    return Game("island", _with_hands(seats, hands), Match(IslandPosition(setup), seed))


def caverns_game(players, mode="kid", mat="short", seed="test", hands=()):
    seats = tuple(Seat(cat.title(), CAT + cat, player) for cat, player in zip(CLASSES, players, strict=False))
    setup = caverns_setup(CLASSES[: len(seats)], mode, mat, hands=hands)
    return Game("caverns", _with_hands(seats, hands), Match(CavernsPosition(setup), seed))


def _with_hands(seats, hands):
    return tuple(replace(seat, hand=level_of(hands, number)) for number, seat in enumerate(seats))


def edited(game, place, value):
    return changed(Encoder(game).encode(), place, value)


def changed(save, place, value):
    """With one value changed at a place such as "seats.0.name"."""
    data = json.loads(save)
    *parents, last = (int(key) if key.lstrip("-").isdigit() else key for key in place.split("."))
    reduce(getitem, parents, data)[last] = value
    return json.dumps(data)


def holds(new, old):
    """Whether all of the old value is in the new one, which may have gained fields."""
    if isinstance(old, dict):
        return all(key in new and holds(new[key], value) for key, value in old.items())
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return (type(new), new) == (type(old), old)


def vet(game):
    return asset_check.problems(game.seats, game.match.position.setup)


def play(game, decisions=None, level=None):
    """To the end, unless told how far. People are played by the normal bot."""
    bots = {"island": ISLAND_BOTS, "caverns": CAVERNS_BOTS, "voyage": VOYAGE_BOTS}[game.kind]
    seated = [bots.get(level or seat.player, bots["normal"]) for seat in game.seats]
    play_out(game.match, seated, LONGEST_GAME if decisions is None else decisions)
    assert decisions is not None or game.match.over, "the game does not end"
    return game


def watch(game):
    """Fold and narrate the events as a replay and the log do, and look for every picture that they name."""
    watchers = {"island": _watch_island, "caverns": _watch_caverns}
    rows = [row for part in parts(game) for row in watchers[part.kind](part, part.match.position.setup)]
    for picture in {item.name for row in rows for item in row if isinstance(item, Icon)}:
        cache.size_of(picture if "/" in picture else f"icons/{picture}")


def _watch_island(game, setup):
    stages, shown = {stage.rules.number: stage for stage in setup.stages}, None
    for event in replayable(game):
        if isinstance(event, AdventureBegan):
            shown = island_shown.blank(stages[event.number])
        island_shown.note(shown, event)
    island_narration.tally(game.match.events)
    return island_narration.log_lines(game.match.events, Roster(game.seats), setup.stages)


def _watch_caverns(game, setup):
    shown = replace(Dungeon.opening(setup), boss_id=game.match.position.dungeon.boss_id)
    for event in replayable(game):
        caverns_shown.note(shown, event)
    caverns_narration.tallies(game.match.events)
    return caverns_narration.log_lines(game.match.events, Party(Table(game, None, {}), shown, None, None, None))
