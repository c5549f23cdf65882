"""From a game, new or saved, to the scene that shows it."""

from functools import partial
from pathlib import Path
from types import ModuleType

from maps.asset_check import vet
from saves import shelf
from saves.format import Game
from scenes.caverns import flow as caverns
from scenes.island import flow as island
from scenes.parts.miniature import Summary
from scenes.shell.app import App
from scenes.voyage import flow as voyage


def _flow(game: Game) -> ModuleType:
    return {"island": island, "caverns": caverns, "voyage": voyage}[game.kind]


def find(app: App, path: Path | None = None) -> shelf.Found:
    """A saved game, or the one that was played last. One that could not be saved is newer than its file."""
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
    """With no path, the game gets a save file of its own."""
    autosave, app.dispatcher.pads.game = app.session.begin(game, path), game.id
    shelf.note_played(app.data.saves, autosave.path)
    if game.kind == "island":
        app.stack.reset(island.open_table(app, game, autosave))
    else:
        app.stack.reset(_flow(game).open_table(app, game, autosave, partial(open_game, app)))


def watch_game(app: App, game: Game) -> None:
    app.session.leave()
    app.before_replay = list(app.stack.scenes)
    _flow(game).watch(app, game)


def summary(game: Game) -> Summary:
    about: Summary = _flow(game).summary(game)
    return about
