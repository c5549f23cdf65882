"""A person who plays the island with the mouse, taking advice from a bot."""

from game.bots import conclude
from game.bots.island import BOTS
from game.island.actions import Buy, Cast, Done, PickUp, Place, Stop
from game.island.position import IslandPosition
from game.island.setup import Options
from game.match import Match
from game.seats import Seat, people
from maps import names
from maps.island.adventures import island_setup
from saves.format import Game
from scenes.island.adventure import AdventureScene
from scenes.island.podium import PodiumScene


def new_game(players, adventures, seed="test", **options):
    seats = tuple(
        Seat(names.hero(hero).short, hero, player)
        for hero, player in zip(names.hero_ids(), players.split(","), strict=False)
    )
    heroes = [seat.figure for seat in seats]
    position = IslandPosition(island_setup(len(seats), adventures, Options(**options), heroes=heroes))
    return Game("island", seats, Match(position, seed, people=people(seats)))


def advice(table):
    return conclude(BOTS["normal"](table.position.view(table.position.to_act), table.match.bot_luck()))


def take_a_move(couch):
    table = couch.scene.table
    action, adventure = advice(table), table.position.adventure
    if isinstance(action, Stop):
        return couch.click("stop")
    if not isinstance(action, Place) and action.piece != adventure.movers[0]:
        couch.click(f"square-{adventure.at[action.piece]}")
    if isinstance(action, Done | PickUp):
        return couch.end_move() if isinstance(action, Done) else couch.click("hand")
    if isinstance(action, Buy):
        couch.click("shop", f"buy-{action.pet}")
        if table.asking is None:  # there was only one place for it
            return None
    if isinstance(action, Cast) and adventure.stage.arena:
        couch.click(action.spell)
    return couch.click(f"square-{action.square}")


def play(couch, until=None, look=lambda: None, step=5.0, watch=None):
    """Play on to the podium, or `until` something. `look` is called at each screen that waits for a click."""
    for _ in range(5000):
        couch.settle(step, watch)
        look()
        if isinstance(couch.scene, PodiumScene) or (until and until()):
            return
        if isinstance(couch.scene, AdventureScene):
            take_a_move(couch)
        else:
            couch.click(
                next(name for name in ("go", "next", "peek", "hide", "stop", "close") if name in couch.controls)
            )
    raise AssertionError("the game did not end")
