"""The order of the island's screens: notebook, adventure, score pad, and round again until the podium."""

from game.bots.island import BOTS
from game.island.position import IslandPosition
from game.language import _
from saves.autosave import Autosave
from saves.format import Game
from scenes.app import App
from scenes.island.adventure import AdventureScene
from scenes.island.cast import Cast
from scenes.island.notebook import NotebookScene
from scenes.island.podium import PodiumScene
from scenes.island.scorepad import ScorePadScene
from scenes.stack import Scene
from scenes.table.table import Table


def open_table(app: App, game: Game, autosave: Autosave) -> Scene:
    """The screen at which a game, new or saved, stands."""
    table: Table[IslandPosition] = Table(game, autosave, BOTS)
    cast = Cast(game.seats)

    def notebook() -> Scene:
        reader = table.people[0] if table.people else 0
        return NotebookScene(app, table.position.stage, cast, reader, lambda: app.stack.reset(adventure()))

    def adventure() -> Scene:
        return AdventureScene(app, table, lambda: app.stack.reset(score_pad()))

    def score_pad() -> Scene:
        return ScorePadScene(app, table.position, cast, lambda: app.stack.reset(onwards()))

    def onwards() -> Scene:
        if not table.match.over:
            return notebook()
        table.put_away()
        return PodiumScene(app, table.position, cast)

    if table.position.adventure:
        return adventure()
    return score_pad() if table.position.results else notebook()


def summary(game: Game) -> tuple[str, str]:
    """A picture of where a saved game is, and how far it has come."""
    position: IslandPosition = game.match.position
    count = len(position.setup.chapters)
    progress = _("Adventure {number} of {count}").format(number=min(count, len(position.results) + 1), count=count)
    return f"postcards/{position.stage.island.scenery}", progress
