"""From a game, new or saved, to the scene that shows it."""

from functools import partial
from pathlib import Path

from maps import looks
from saves import shelf
from saves.autosave import Autosave
from saves.format import Game
from scenes.app import App
from scenes.caverns import flow as caverns
from scenes.island import flow as island
from scenes.table.miniature import Summary


def vet(game: Game) -> list[str]:
    """Why this installation could not draw a saved game."""
    return looks.problems(game.seats, game.match.position.setup)


def open_game(app: App, game: Game, path: Path | None = None) -> None:
    """With no path, the game gets a save file of its own."""
    app.leave_game()
    app.autosave = Autosave(game, path or shelf.new_path(app.data.saves))
    app.autosave.save()
    if game.kind == "island":
        app.stack.reset(island.open_table(app, game, app.autosave))
    else:
        app.stack.reset(caverns.open_table(app, game, app.autosave, partial(open_game, app)))


def watch_game(app: App, game: Game) -> None:
    app.leave_game()
    (island.watch if game.kind == "island" else caverns.watch)(app, game)


def summary(game: Game) -> Summary:
    return island.summary(game) if game.kind == "island" else caverns.summary(game)
