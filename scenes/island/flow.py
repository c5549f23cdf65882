"""The order of the island's screens: notebook, adventure, score pad, and round again until the podium."""

from collections.abc import Callable

from game.bots.island import BOTS
from game.island.actions import Begin
from game.island.events import AdventureBegan, AdventureEnded
from game.island.masters.bout import Bout, Raid
from game.island.pieces import NOWHERE
from game.island.position import IslandPosition
from game.island.results import glory
from game.island.setup import Setup, Stage
from game.island.standings import is_only_a_raid
from game.language import _
from maps import names
from saves.autosave import Autosave
from saves.format import Game
from scenes.island.adventure import AdventureScene
from scenes.island.endings import last_screen, outcome
from scenes.island.masters.scene import BoutScene
from scenes.island.masters.view import marks_of
from scenes.island.notebook import NotebookScene
from scenes.island.roster import Roster
from scenes.island.scorepad import ScorePadScene
from scenes.island.shown import blank, note
from scenes.parts.miniature import Miniature, Summary
from scenes.shell.app import App
from scenes.shell.scene import Scene
from scenes.table.replay import Replay
from scenes.table.table import GameLike, Table


def _scene_type(stage: Stage) -> type[AdventureScene]:
    return BoutScene if stage.arena else AdventureScene


def open_table(
    app: App, game: GameLike, autosave: Autosave, stopover: Callable[[Callable[[], Scene]], Scene] | None = None
) -> Scene:
    """The screen for a new or saved game. A `stopover` comes before each notebook, and at the end."""
    table: Table[IslandPosition] = Table(game, autosave, BOTS)

    def notebook() -> Scene:
        reader = table.people[0] if table.people else 0
        return NotebookScene(
            app, table.position.stage, Roster(game.seats), reader, lambda: app.stack.reset(adventure())
        )

    def adventure() -> Scene:
        position = table.position
        scene = _scene_type(position.stage)(
            app, table, position.stage, position.scores(), lambda: app.stack.reset(score_pad())
        )
        if position.adventure:
            scene.catch_up()
        else:
            table.play([Begin()])
        return scene

    def score_pad() -> Scene:
        if is_only_a_raid(table.position.setup):  # everybody has won or lost alike, so there is nothing to compare
            return onwards()
        if table.match.over:
            app.session.credit()
        return ScorePadScene(app, table.position, Roster(game.seats), lambda: app.stack.reset(onwards()))

    def onwards() -> Scene:
        if stopover:
            return stopover(notebook)
        if not table.match.over:
            return notebook()
        if app.session.credit():  # or it is offered again, and counted then
            app.session.put_away()
        return last_screen(app, table.position, Roster(game.seats), game.match.seed)

    if table.position.adventure:
        return adventure()
    return score_pad() if table.position.results else onwards()


def watch(app: App, game: Game, then: Callable[[], None] = lambda: None) -> None:
    setup: Setup = game.match.position.setup

    def stage() -> None:
        history, coming = replay.shown_events(), replay.next_event
        if isinstance(coming, AdventureBegan):
            history.append(coming)
        shown, ended = blank(setup.stages[0]), []
        for event in history:
            if isinstance(event, AdventureBegan):
                shown = blank(next(it for it in setup.stages if it.rules.number == event.number))
            elif isinstance(event, AdventureEnded):
                ended.append(event.result)
            note(shown, event)
        scene = _scene_type(shown.stage)(app, replay, shown.stage, glory(ended, setup.seats), next_adventure)
        scene.field.show(shown)
        app.stack.reset(scene, wipe=isinstance(coming, AdventureBegan))

    def next_adventure() -> None:
        if replay.next_event:
            stage()
        else:
            then()

    replay: Replay[IslandPosition] = Replay(game, stage, summary(game).progress)
    stage()


def summary(game: Game) -> Summary:
    position: IslandPosition = game.match.position
    island, roster, count = position.stage.island, Roster(game.seats), len(position.setup.chapters)
    pictures = [*enumerate(island.ground), *island.things.items()]
    if isinstance(position.adventure, Bout):
        pictures += marks_of(position.adventure)
    if isinstance(position.adventure, Raid):
        roster.raiders = position.adventure.kinds
    if adventure := position.adventure:
        pictures += [(square, "things/kama") for square in adventure.kamas]
        pictures += [(square, "things/cage-0") for square in adventure.cages]
        pictures += [(at, f"{roster.pictures(piece)}-idle") for piece, at in enumerate(adventure.at) if at != NOWHERE]
    if game.match.over:
        progress = outcome(position, roster)
    else:
        progress = _("Adventure {number} of {count}").format(number=len(position.results) + 1, count=count)
    return Summary(names.term("island_game"), progress, Miniature.of(island.grid, pictures))
