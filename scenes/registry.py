"""One entry for each game's screens, and the ways to set up, open, continue or watch a game through it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from game.seats import coloured
from maps.asset_check import vet
from saves import shelf
from saves.autosave import Autosave
from saves.format import Game
from scenes.caverns import choose as caverns_choose
from scenes.caverns import flow as caverns
from scenes.island import choose as island_choose
from scenes.island import flow as island
from scenes.island import new_games as island_games
from scenes.parts.miniature import Summary
from scenes.shell.app import App
from scenes.shell.scene import Scene
from scenes.voyage import choose as voyage_choose
from scenes.voyage import flow as voyage

Start = Callable[[Game], None]  # what a screen calls to begin a new game


@dataclass(frozen=True)
class GameScreens:
    choose: Callable[[App, Start], Scene]  # the first screen of setting a new game up
    open_table: Callable[[App, Game, Autosave, Start], Scene]  # the screen at which a game stands
    watch: Callable[[App, Game], None]  # start its replay
    summary: Callable[[Game], Summary]
    again: Callable[[Game], Game]  # a new game with the table and set-up of one that is over


def _open_island(app: App, game: Game, autosave: Autosave, _start: Start) -> Scene:
    return island.open_table(app, game, autosave)


# With the same names as `game.registry.GAMES`.
SCREENS = {
    "island": GameScreens(island_choose.figure_select, _open_island, island.watch, island.summary, island_games.again),
    "caverns": GameScreens(
        caverns_choose.figure_select, caverns.open_table, caverns.watch, caverns.summary, caverns_choose.again
    ),
    "voyage": GameScreens(
        voyage_choose.figure_select, voyage.open_table, voyage.watch, voyage.summary, voyage_choose.again
    ),
}


def choose_game(app: App, name: str) -> None:
    app.stack.push(SCREENS[name].choose(app, partial(open_game, app)))


def find(app: App, path: Path | None = None) -> shelf.Found:
    """A saved game, or the one that was played last. One that could not be saved is taken from memory."""
    for game, autosave in app.session.unsaved():
        if path in (None, autosave.path):
            return shelf.Found(game, autosave.path)
    return shelf.open_entry(path, vet) if path else shelf.latest(app.data.saves, vet)


def continue_game(app: App, path: Path | None = None) -> None:
    """It is read again at the click, as another window may have played on since it was listed."""
    found = find(app, path)
    if found.game:
        if app.dispatcher.pads.game != found.game.id:
            app.dispatcher.pads.free_all()
        open_game(app, found.game, found.path)
    else:
        app.stack.top.resume()


def open_game(app: App, game: Game, path: Path | None = None) -> None:
    """With no path it is a new game, which gets a save file of its own."""
    family = {profile.id: profile for profile in app.profiles.all()}
    if path is None and any(it.profile in family and not it.colour for it in game.seats):
        game.seats = coloured(
            [family[it.profile].seat(it) if it.profile in family and not it.colour else it for it in game.seats]
        )
    app.listener_present = any(family[it.profile].read_to for it in game.seats if it.profile in family)
    app.narrator.voice.introduce(game.seats)
    autosave, app.dispatcher.pads.game = app.session.begin(game, path), game.id
    shelf.note_played(app.data.saves, autosave.path)
    app.stack.reset(SCREENS[game.kind].open_table(app, game, autosave, partial(open_game, app)))


def play_again(app: App, same_seed: bool) -> None:
    """After the game that was opened last. Only a dungeon or a raid is ever played with the same seed."""
    if game := app.session.latest:
        the_same = island_games.the_same if game.kind == "island" else caverns_choose.the_same
        open_game(app, the_same(game) if same_seed else SCREENS[game.kind].again(game))


def watch_game(app: App, game: Game) -> None:
    app.session.leave()
    app.narrator.voice.introduce(game.seats)
    app.before_replay = list(app.stack.scenes)
    SCREENS[game.kind].watch(app, game)


def summary(game: Game) -> Summary:
    return SCREENS[game.kind].summary(game)
