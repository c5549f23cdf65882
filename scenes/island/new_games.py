"""Beginning an island game: a first one, another like it, or the very same."""

import secrets
from dataclasses import replace

from game.island.position import IslandPosition
from game.island.setup import Setup
from game.island.standings import has_goal
from game.match import Match
from game.seats import Seat, people
from maps.generator.islands import on_new_islands
from maps.island.masters import raid_island
from saves.format import Game
from scenes.parts.seed_words import surprise


def new_seed(setup: Setup) -> str:
    """With a raid it is three words, which can be shared."""
    return surprise() if has_goal(setup, "raid") else secrets.token_hex(8)


def new_game(seats: tuple[Seat, ...], setup: Setup, seed: str | None = None) -> Game:
    return Game("island", seats, Match(IslandPosition(setup), seed or new_seed(setup), people=people(seats)))


def again(game: Game) -> Game:
    setup = game.match.position.setup
    seed = new_seed(setup)
    return new_game(game.seats, renewed(setup, game.match.seed, seed), seed)


def the_same(game: Game) -> Game:
    return new_game(game.seats, game.match.position.setup, game.match.seed)


def renewed(setup: Setup, old_seed: str, seed: str) -> Setup:
    """With another island wherever it had a new one, or one that the old seed dealt."""
    chapters = (
        replace(it, island=raid_island(seed)) if it.rules.goal == "raid" and it.island == raid_island(old_seed) else it
        for it in setup.chapters
    )
    return on_new_islands(replace(setup, chapters=tuple(chapters)), secrets.token_hex(8))
