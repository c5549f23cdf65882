"""Short voyages, and ways to bring one to a given moment."""

from dataclasses import replace

from game.bots.voyage import BOTS
from game.island.setup import Options
from game.looks import Coat, Look
from game.match import Match
from game.seats import Seat, people
from game.simulate import play_out
from game.voyage.position import VoyagePosition
from maps import names
from maps.caverns import caverns_setup
from maps.island.adventures import island_setup
from maps.voyage import any_cats, voyage_setup
from saves.format import Game


def new_voyage(players="normal,normal", adventures=(1,), mode="kid", seed="test", wishes=(), hands=(), profile=None):
    heroes = zip(names.hero_ids(), players.split(","), strict=False)
    first, *others = (Seat(names.hero(hero).short, hero, player) for hero, player in heroes)
    seats = (replace(first, profile=profile), *others)
    island = island_setup(len(seats), adventures, Options(), hands=hands)
    caverns = caverns_setup(any_cats(len(seats)), mode, "short", people=people(seats), hands=hands)
    position = VoyagePosition.opening(voyage_setup(island, caverns, wishes))
    return Game("voyage", seats, Match(position, seed, people=people(seats)))


def prompt(voyage):
    """What is being asked, such as "camp shop" or "caverns weapon"."""
    if voyage.caverns:
        return f"caverns {voyage.caverns.dungeon.phase}"
    if voyage.camp.phase != "islands":
        return f"camp {voyage.camp.phase}"
    adventure = voyage.island.adventure
    return f"island {adventure.phase if adventure else 'between' if voyage.island.results else 'start'}"


def step(game):
    """One decision. People are played by the normal bot."""
    play_out(game.match, [BOTS.get(seat.player, BOTS["normal"]) for seat in game.seats], 1)


def sail(game, until="caverns over"):
    while prompt(game.match.position) != until:
        assert not game.match.over, f"the voyage never came to {until}"
        step(game)
    return game


def painted(game, *cats):
    """Each seat in turn has painted the cat that is named for it, if any."""
    looks = (Look((Coat(cat, fur="sea"),) if cat else ()) for cat in cats)
    game.seats = tuple(replace(seat, look=look) for seat, look in zip(game.seats, looks, strict=True))
    return game
