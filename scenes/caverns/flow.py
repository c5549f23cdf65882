"""The order of the caverns' screens: the mat and its fights, the boss phase, the ending, and another go."""

from collections.abc import Callable
from dataclasses import replace

from game.bots.caverns import BOTS
from game.caverns.dungeon import Dungeon
from game.caverns.position import CavernsPosition
from game.language import _, ngettext
from saves.autosave import Autosave
from saves.format import Game
from scenes.app import App
from scenes.caverns.adventure import MatScene
from scenes.caverns.boss import BossScene
from scenes.caverns.choose import DungeonSelectScene, new_game
from scenes.caverns.ending import EndingScene
from scenes.caverns.fight import FightScene
from scenes.caverns.party import Party, Place
from scenes.caverns.scene import CavernsScene, place_of
from scenes.stack import Scene
from scenes.table.table import Table

_SCENES: dict[Place, Callable[[App, Party], CavernsScene]] = {"mat": MatScene, "fight": FightScene, "boss": BossScene}


def open_table(app: App, game: Game, autosave: Autosave, start: Callable[[Game], None]) -> Scene:
    """The screen at which a game, new or saved, stands."""
    table: Table[CavernsPosition] = Table(game, autosave, BOTS)
    setup = table.position.setup

    def go_to(place: Place) -> CavernsScene:
        scene = _SCENES[place](app, party)
        app.stack.reset(scene)
        return scene

    def ending() -> Scene:
        put_away()
        return EndingScene(app, party, choose_a_dungeon if setup.stacked else again)

    def put_away() -> None:
        table.put_away()
        if setup.stacked:
            app.settings.guided = True
            app.store_settings()

    def skip_guide() -> None:
        put_away()
        choose_a_dungeon()

    def choose_a_dungeon() -> None:
        app.go_home()
        app.stack.push(DungeonSelectScene(app, game.seats, start))

    def again() -> None:
        boss = table.position.dungeon.boss
        start(new_game(game.seats, setup if table.position.dungeon.won else replace(setup, bosses={boss.id: boss})))

    known = table.position.view(None).known.dungeon
    if table.next_event:  # a new game, whose opening is still to be shown
        known = replace(Dungeon.opening(setup), boss_id=known.boss_id)
    party = Party(table, known, go_to, lambda: app.stack.reset(ending()), skip_guide)
    if table.match.over:
        return ending()
    scene = _SCENES[place_of(known)](app, party)
    if not table.next_event:
        scene.catch_up()
    return scene


def summary(game: Game) -> tuple[str, str]:
    """A picture of where a saved game is, and how far it has come."""
    left = game.match.position.dungeon.unfilled
    progress = ngettext("{count} square to explore", "{count} squares to explore", left).format(count=left)
    return "postcards/caverns", progress if left else _("Facing the boss")
