"""The order of a voyage's screens: the story, the chart before each island, the camp, the caverns and the finale."""

from collections.abc import Callable
from dataclasses import replace

from game.bots.painted import considerate
from game.bots.voyage import BOTS
from game.language import _
from game.match import Match
from game.voyage.events import Packed, TeamedUp
from game.voyage.position import VoyagePosition
from maps import names
from saves.autosave import Autosave
from saves.format import Game
from saves.voyage import parts
from scenes.caverns import flow as caverns
from scenes.caverns.choose import new_game
from scenes.island import flow as island
from scenes.island.endings import last_screen
from scenes.island.roster import Roster
from scenes.parts.miniature import Summary
from scenes.shell.app import App
from scenes.shell.scene import Scene
from scenes.table.replay import Replay
from scenes.table.table import Table
from scenes.voyage.camp import CampScene
from scenes.voyage.chart import ChartScene, Skip
from scenes.voyage.exchange import ExchangeScene
from scenes.voyage.finale import FinaleScene
from scenes.voyage.leg import Leg
from scenes.voyage.shown import camp_events
from scenes.voyage.story import StoryScene


def open_table(app: App, game: Game, autosave: Autosave, start: Callable[[Game], None]) -> Scene:
    """The screen at which a voyage, new or saved, stands."""
    adventures = len(game.match.position.setup.island.chapters)

    def voyage() -> VoyagePosition:
        position: VoyagePosition = game.match.position
        return position

    def to(scene: Callable[[], Scene]) -> Callable[[], None]:
        return lambda: app.stack.reset(scene())

    def between_adventures(notebook: Callable[[], Scene]) -> Scene:
        if not (played := len(voyage().island.results)):
            return StoryScene(app, game, "opening", to(lambda: ChartScene(app, game, 0, to(notebook))))
        if played < adventures:
            return ChartScene(app, game, played, to(notebook))
        return last_screen(app, voyage().island, Roster(game.seats), game.match.seed, to(landing))

    def landing() -> Scene:
        return ChartScene(app, game, adventures, to(lambda: StoryScene(app, game, "turn", to(exchange))))

    def exchange() -> Scene:
        return ExchangeScene(app, game, to(camp))

    def camp() -> Scene:
        return CampScene(app, Table(game, autosave, considerate(BOTS, lambda: game.seats)), to(descent))

    def descent() -> Scene:
        return ChartScene(app, game, adventures + 1, to(dungeon))

    def dungeon() -> Scene:
        return caverns.open_table(app, Leg(game, "caverns"), autosave, start, finale)

    def finale() -> Scene:
        if app.session.credit():  # or it is offered again, and counted then
            app.session.put_away()
        return _ending(app, game, retry)

    def retry() -> None:
        """The same boss with the same kits, as an ordinary game in the caverns."""
        below, pads = parts(game)[-1], app.dispatcher.pads
        for hero, cat in zip(game.seats, below.seats, strict=True):
            pads.give(cat.figure, pads.of(hero.figure))
        start(new_game(below.seats, below.match.position.setup))

    if voyage().caverns:
        return dungeon() if voyage().caverns_decisions else descent()
    has_camped = any(isinstance(event, TeamedUp | Packed) for event in game.match.events)
    if has_camped:
        return camp()
    return island.open_table(app, Leg(game, "island"), autosave, between_adventures)


def watch(app: App, game: Game) -> None:
    """Each leg, and the camp between them, is a replay of its own, as far as the voyage has come."""
    above, *below = parts(game)
    voyage: VoyagePosition = game.match.position
    adventures = len(voyage.setup.island.chapters)
    at_camp = camp_events(voyage, game.match.events) if above.match.over else []

    def islands() -> None:
        island.watch(app, above, landing if at_camp else descent)

    def landing() -> None:
        app.stack.reset(ChartScene(app, game, adventures, turn))

    def turn() -> None:
        app.stack.reset(StoryScene(app, game, "turn", exchange))

    def exchange() -> None:
        app.stack.reset(ExchangeScene(app, game, camp))

    def camp() -> None:
        def stage(wipe: bool = False) -> None:
            app.stack.reset(CampScene(app, replay, descent), wipe)

        told = replace(game, match=Match(voyage.copy(), game.match.seed, events=at_camp))
        replay: Replay[VoyagePosition] = Replay(told, stage, _("At the mouth of the cave"))
        stage(wipe=True)

    def descent() -> None:
        if below:
            app.stack.reset(ChartScene(app, game, adventures + 1, dungeon))

    def dungeon() -> None:
        caverns.watch(app, below[0], lambda: app.stack.reset(_ending(app, game)) if game.match.over else None)

    skips = [Skip("paw", _("Skip to the cats and the shop"), exchange)] if at_camp else []
    skips += [Skip("cavern", _("Skip to the caverns"), descent)] if below else []
    app.stack.reset(StoryScene(app, game, "opening", lambda: app.stack.reset(ChartScene(app, game, 0, islands, skips))))


def _ending(app: App, game: Game, retry: Callable[[], None] | None = None) -> Scene:
    """The story ends only once the boss is beaten."""
    if not game.match.position.caverns.dungeon.won:
        return FinaleScene(app, game, retry)
    return StoryScene(app, game, "ending", lambda: app.stack.reset(FinaleScene(app, game, retry)))


def summary(game: Game) -> Summary:
    latest = parts(game)[-1]
    about = island.summary(latest) if latest.kind == "island" else caverns.summary(latest)
    at_camp = latest.kind == "island" and latest.match.over
    return replace(
        about, title=names.term("voyage_game"), progress=_("At the mouth of the cave") if at_camp else about.progress
    )
