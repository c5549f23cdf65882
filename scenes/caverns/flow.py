"""The order of the caverns' screens: the mat and its fights, the boss phase, the ending, and another go."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from game.bots.caverns import BOTS
from game.caverns.dungeon import Dungeon
from game.caverns.position import CavernsPosition
from game.language import _, ngettext
from maps import names
from saves import shelf
from saves.autosave import Autosave
from saves.format import Game
from scenes.caverns.adventure import MatScene
from scenes.caverns.boss import BossScene
from scenes.caverns.choose import DungeonSelectScene, new_game
from scenes.caverns.ending import EndingScene
from scenes.caverns.fight import FightScene
from scenes.caverns.mat import floor_of
from scenes.caverns.party import Party, Place
from scenes.caverns.scene import CavernsScene, place_of
from scenes.caverns.tips import TAUGHT
from scenes.parts import looks
from scenes.parts.miniature import Miniature, Summary
from scenes.shell.app import App
from scenes.shell.scene import Scene
from scenes.table.replay import Replay
from scenes.table.table import GameLike, Table

_SCENES: dict[Place, Callable[[App, Party], CavernsScene]] = {"mat": MatScene, "fight": FightScene, "boss": BossScene}


def _go_to(app: App, party: Party, place: Place, wipe: bool = True) -> CavernsScene:
    scene = _SCENES[place](app, party)
    app.stack.reset(scene, wipe)
    return scene


def _opening(game: GameLike) -> Dungeon:
    return replace(Dungeon.opening(game.match.position.setup), boss_id=game.match.position.dungeon.boss_id)


def open_table(
    app: App,
    game: GameLike,
    autosave: Autosave,
    start: Callable[[Game], None],
    finale: Callable[[], Scene] | None = None,
) -> Scene:
    """The screen at which a game, new or saved, stands. A `finale` takes the place of the ending."""
    table: Table[CavernsPosition] = Table(game, autosave, BOTS)
    setup = table.position.setup

    def ending() -> Scene:
        if finale:
            return finale()
        if setup.stacked:
            for rule in TAUGHT:
                app.learned.add(game.seats[0].profile, rule)
            app.session.credit(on_record=False)  # a lesson has its sticker, but goes on nobody's record
            leave_guide(shelf.finish)
        elif app.session.credit():  # or it is offered again, and counted then
            app.session.put_away()
        return EndingScene(app, party, choose_a_dungeon if setup.stacked else the_same_again)

    def leave_guide(move: Callable[[Path], object]) -> None:
        app.session.put_away(move)
        app.settings.guided = True
        app.store_settings()

    def skip_guide() -> None:
        leave_guide(shelf.delete)
        choose_a_dungeon()

    def choose_a_dungeon() -> None:
        app.go_home()
        app.stack.push(DungeonSelectScene(app, game.seats, start))

    def the_same_again() -> None:
        start(new_game(game.seats, table.position.setup, game.match.seed))

    known = table.position.view(None).known.dungeon
    if table.next_event:  # a new game, whose opening is still to be shown
        known = _opening(game)
    party = Party(table, known, partial(_go_to, app), lambda: app.stack.reset(ending()), skip_guide)
    if table.match.over:
        return ending()
    scene = _SCENES[place_of(known)](app, party)
    if not table.next_event:
        scene.catch_up()
    return scene


def watch(app: App, game: Game, then: Callable[[], None] = lambda: None) -> None:
    def stage() -> None:
        party = Party(replay, _opening(game), partial(_go_to, app), end=then, skip_guide=app.go_home)
        for event in replay.shown_events():
            party.note(event)
        _go_to(app, party, "mat", wipe=False)  # where every turn begins

    replay: Replay[CavernsPosition] = Replay(game, stage, summary(game).progress)
    stage()


def summary(game: Game) -> Summary:
    dungeon: Dungeon = game.match.position.dungeon
    mat, left = dungeon.setup.mat, dungeon.unfilled
    pictures = [(square, picture) for square, picture in enumerate(mat.ground) if picture]
    pictures += [(square, floor_of(mat, square, tile)) for square, tile in enumerate(dungeon.tiles) if tile]
    pictures += [(wanderer.square, f"monsters/{wanderer.monster}") for wanderer in dungeon.wanderers]
    pictures += [
        (cat.square, looks.cat_picture(f"cats/{it.id}-idle", seat, it.id))
        for cat, it, seat in zip(dungeon.cats, dungeon.setup.classes, game.seats, strict=True)
    ]
    if dungeon.won is not None:
        progress = (_("{boss} is beaten!") if dungeon.won else _("{boss} won")).format(boss=_(dungeon.boss.name))
    elif left:
        progress = ngettext("{count} square to explore", "{count} squares to explore", left).format(count=left)
    else:
        progress = _("Facing the boss")
    return Summary(names.term("caverns_game"), progress, Miniature.of(mat.grid, pictures))
