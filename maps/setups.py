"""What the command line knows of each game: its seats, options, bots and tally, and how to set it up."""

import argparse
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from game.bots import Bot
from game.bots.caverns import BOTS as CAVERNS_BOTS
from game.bots.island import BOTS as ISLAND_BOTS
from game.bots.voyage import BOTS as VOYAGE_BOTS
from game.caverns.position import CavernsPosition
from game.caverns.setup import MODES, MOST_CATS
from game.caverns.setup import Setup as CavernsSetup
from game.caverns.tally import Tally as CavernsTally
from game.core import Position
from game.island.position import IslandPosition
from game.island.setup import SEAT_COUNTS, Options
from game.island.tally import Tally as IslandTally
from game.language import _
from game.luck import Luck
from game.seats import CAT, Seat, people
from game.voyage.position import VoyagePosition
from game.voyage.tally import Tally as VoyageTally
from maps import names
from maps.caverns import caverns_setup, deal_classes, tables
from maps.caverns.mats import MATS
from maps.island.adventures import chapters, island_setup
from maps.user import user_maps
from maps.voyage import any_cats, voyage_setup

Wishes = list[tuple[str, str | None]]  # for each seat, who plays it and which class it asks for
Maker = Callable[[str], tuple[tuple[Seat, ...], Position]]  # from a seed


class GameSetup(NamedTuple):
    """What the command line knows of one game."""

    maker: Callable[[argparse.Namespace, Wishes, str], Maker]
    seats: Sequence[int]
    options: tuple[str, ...]
    bots: Mapping[str, Bot]
    tally: Callable[[], Any]


def _island_games(arguments: argparse.Namespace, wishes: Wishes, seed: str) -> Maker:
    options = Options(arguments.fair_start, arguments.free_aim, arguments.open_cages, arguments.by_the_book)
    own_map = None if arguments.map is None else Path(arguments.map)
    setup = island_setup(
        len(wishes), arguments.adventures or chapters(), options, own_map, hands=arguments.helping_hand or ()
    )
    heroes = Luck(seed, "heroes").shuffled(names.hero_ids())
    seats = tuple(
        Seat(names.hero(hero).short, hero, player) for hero, (player, _class) in zip(heroes, wishes, strict=False)
    )
    return lambda _seed: (seats, IslandPosition(setup))


def _caverns_games(arguments: argparse.Namespace, wishes: Wishes, _seed: str) -> Maker:
    mat = "standard" if arguments.map is None else arguments.map if arguments.map in MATS else Path(arguments.map)

    @cache
    def table(*classes: str) -> tuple[tuple[Seat, ...], CavernsSetup]:
        cats = (tables.classes()[name] for name in classes)
        seats = tuple(
            Seat(_(cat.name), CAT + cat.id, player) for cat, (player, _class) in zip(cats, wishes, strict=True)
        )
        hands = arguments.helping_hand or ()
        challenge, deck = arguments.challenge or 0, arguments.deck or "standard"
        mode = "advanced" if challenge else arguments.mode or MODES[0]
        return seats, caverns_setup(
            classes, mode, mat, deck, arguments.boss, people=people(seats), hands=hands, challenge=challenge
        )

    def make(seed: str) -> tuple[tuple[Seat, ...], Position]:
        seats, setup = table(*deal_classes([wish for _player, wish in wishes], seed))
        return seats, CavernsPosition(setup)

    return make


def _voyages(arguments: argparse.Namespace, wishes: Wishes, seed: str) -> Maker:
    """`--map` is the dungeon's if it is a mat, and otherwise the islands'."""
    chosen = arguments.map
    is_mat = chosen is not None and (chosen in MATS or user_maps.inspect(Path(chosen)).kind == "mat")
    above, below = (
        argparse.Namespace(**vars(arguments) | {"map": chosen if it else None}) for it in (not is_mat, is_mat)
    )
    stand_ins: Wishes = [(player, cat) for (player, _wish), cat in zip(wishes, any_cats(len(wishes)), strict=True)]
    seats, island = _island_games(above, wishes, seed)(seed)
    _cats, caverns = _caverns_games(below, stand_ins, seed)(seed)
    setup = voyage_setup(island.setup, caverns.setup, [wish for _player, wish in wishes])
    return lambda _seed: (seats, VoyagePosition.opening(setup))


_DUNGEON = ("mode", "boss", "deck")
_ISLANDS = ("adventures", "fair_start", "free_aim", "open_cages")
GAMES = {
    "island": GameSetup(_island_games, SEAT_COUNTS, (*_ISLANDS, "by_the_book"), ISLAND_BOTS, IslandTally),
    "caverns": GameSetup(_caverns_games, range(1, MOST_CATS + 1), (*_DUNGEON, "challenge"), CAVERNS_BOTS, CavernsTally),
    "voyage": GameSetup(_voyages, SEAT_COUNTS, _ISLANDS + _DUNGEON, VOYAGE_BOTS, VoyageTally),
}
