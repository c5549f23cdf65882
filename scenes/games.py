"""From a game, new or saved, to the scene that shows it."""

from pathlib import Path

from saves import shelf
from saves.autosave import Autosave
from saves.format import Game
from scenes.app import App
from scenes.island import flow as island
from scenes.stack import Scene


def open_game(app: App, game: Game, path: Path | None = None) -> Scene:
    """With no path, the game gets a save file of its own."""
    app.flush()
    app.autosave = Autosave(game, path or shelf.new_path(app.data.saves))
    app.autosave.save()
    return island.open_table(app, game, app.autosave)
