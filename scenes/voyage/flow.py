"""The order of a voyage's screens: the map before each island, the podium, the camp, the caverns and the finale."""

from collections.abc import Callable
from dataclasses import replace

from game.bots.voyage import BOTS
from game.language import _
from game.voyage.events import Packed, TeamedUp
from game.voyage.position import VoyagePosition
from maps import names
from saves.autosave import Autosave
from saves.format import Game
from saves.voyage import parts
from scenes.app import App
from scenes.caverns import flow as caverns
from scenes.caverns.choose import new_game
from scenes.island import flow as island
from scenes.island.cast import Cast
from scenes.island.podium import PodiumScene
from scenes.stack import Scene
from scenes.table.miniature import Summary
from scenes.table.table import Table
from scenes.voyage.camp import CampScene
from scenes.voyage.chart import ChartScene
from scenes.voyage.exchange import ExchangeScene
from scenes.voyage.finale import FinaleScene
from scenes.voyage.leg import Leg


def open_table(app: App, game: Game, autosave: Autosave, start: Callable[[Game], None]) -> Scene:
    """The screen at which a voyage, new or saved, stands."""
    adventures = len(game.match.position.setup.island.chapters)

    def voyage() -> VoyagePosition:
        position: VoyagePosition = game.match.position
        return position

    def to(scene: Callable[[], Scene]) -> Callable[[], None]:
        return lambda: app.stack.reset(scene())

    def stopover(notebook: Callable[[], Scene]) -> Scene:
        if (played := len(voyage().island.results)) < adventures:
            return ChartScene(app, game, played, to(notebook))
        return PodiumScene(app, voyage().island, Cast(game.seats), to(landing))

    def landing() -> Scene:
        return ChartScene(app, game, adventures, to(lambda: ExchangeScene(app, game, to(camp))))

    def camp() -> Scene:
        return CampScene(app, Table(game, autosave, BOTS), to(descent))

    def descent() -> Scene:
        return ChartScene(app, game, adventures + 1, to(dungeon))

    def dungeon() -> Scene:
        return caverns.open_table(app, Leg(game, "caverns"), autosave, start, finale)

    def finale() -> Scene:
        if app.keeper.credit():  # or it is offered again, and counted then
            app.keeper.put_away()
        return FinaleScene(app, game, retry)

    def retry() -> None:
        """The same boss with the same kits, as an ordinary game in the caverns."""
        below, pads = parts(game)[-1], app.dispatcher.pads
        for hero, cat in zip(game.seats, below.seats, strict=True):
            pads.give(cat.figure, pads.of(hero.figure))
        start(new_game(below.seats, below.match.position.setup))

    if voyage().caverns:
        return dungeon() if voyage().caverns_decisions else descent()
    has_camped = any(isinstance(event, TeamedUp | Packed) for event in game.match.events)
    return camp() if has_camped else island.open_table(app, Leg(game, "island"), autosave, stopover)


def watch(app: App, game: Game) -> None:
    """Each leg is its own game's replay, and the map between them shows what the party packed."""
    above, *below = parts(game)

    def islands() -> None:
        island.watch(app, above, descent if below else lambda: None)

    def descent() -> None:
        app.stack.reset(ChartScene(app, game, len(above.match.position.results) + 1, dungeon))

    def dungeon() -> None:
        caverns.watch(app, below[0], lambda: app.stack.reset(FinaleScene(app, game)) if game.match.over else None)

    app.stack.reset(ChartScene(app, game, 0, islands, descent if below else None))


def summary(game: Game) -> Summary:
    latest = parts(game)[-1]
    about: Summary = (island if latest.kind == "island" else caverns).summary(latest)
    at_camp = latest.kind == "island" and latest.match.over
    return replace(
        about, title=names.term("voyage_game"), progress=_("At the mouth of the cave") if at_camp else about.progress
    )
