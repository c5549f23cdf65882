import shutil
from pathlib import Path

from game.language import _
from game.looks import FACES
from saves import shelf
from scenes.menus.errors import ErrorScene, ask_before_quitting
from scenes.menus.welcome import WelcomeScene
from scenes.registry import open_game
from tests.saves import games
from tests.scenes.tour.walking import MAPS, NAMES, caverns, island, leg, visit


@leg("MenuScene", "SettingsScene", "QuestionScene", "ErrorScene")
def menu_and_settings(couch):
    yield "menu"
    yield from visit(couch, "settings")
    couch.app.controls.device = "pad"
    yield "settings with a pad"
    couch.app.narrator.voice.status = "no-language"
    couch.app.settings_problem = _("{key!r:.40} is not a setting; is it {meant}?").format(key="sped", meant="speed")
    yield "settings with complaints"
    yield from visit(couch, "close")
    couch.app.stack.push(ask_before_quitting(couch.app))
    yield "question"
    couch.app.stack.reset(ErrorScene(couch.app, Path("/0123456789" * 12)))
    yield "trouble"


@leg("WelcomeScene", "ReadingScene")
def welcome(couch):
    couch.app.stack.reset(WelcomeScene(couch.app))
    couch.app.frame(0)
    yield "nobody yet"
    yield from visit(couch, "faces/panda", "listens")
    for face in FACES[-7:]:
        couch.click(f"faces/{face}", "reads")
    couch.click("name-0")
    couch.type(NAMES[0])
    yield from visit(couch, "done")


@leg("FigureSelectScene", "KeyboardScene", "AdventureSelectScene", "DungeonSelectScene")
def setting_up(couch):
    for game, additions in (("island", 2), ("caverns", 3)):
        yield from visit(couch, game)
        couch.click(*["add"] * additions, "human-1")
        for n, name in enumerate(NAMES):
            couch.click(f"name-{n}")
            yield "typing a name"
            couch.type(name)
        yield from visit(couch, "hand-0", "hand-0", "hand-0", "hard-0", "random-0", "easy-0", "normal-0")
        yield from visit(couch, "spell-name-1", "page", "done", "profile-1", "guest", "next")
        yield from visit(couch, *(("new_islands", "all") if game == "island" else ("mat-large",)), "back", "next")
        yield from visit(couch, "all" if game == "island" else "mat-first", "back")
        couch.app.go_home()
        couch.app.frame(0)


@leg("FamilyScene", "ProfileScene")
def family(couch):
    for name in NAMES:
        couch.app.profiles.create(name, "faces/panda")
    yield from visit(couch, "family", "remove-0", "remove", "removed", "restore-0", "new", "cancel", "edit-1")


@leg("GamesScene")
def saved_games(couch):
    yield from visit(couch, "games", "back")
    for game in (island([1]), caverns(mode="advanced"), caverns(seats=1)):
        open_game(couch.app, games.play(game, None, "normal"))
        couch.app.go_home()
    for game in (island([1, 2]), caverns()):
        open_game(couch.app, games.play(game, 5, "normal"))
        couch.app.go_home()
        yield "menu with a game to continue"
    shelf.new_path(couch.app.data.saves).write_text(games.TOO_NEW, encoding="utf-8")
    couch.app.go_home()
    couch.app.frame(0)
    yield "menu with a notice"
    yield from visit(couch, "games", "delete-0", "delete", "finished", "deleted")


@leg("MapsScene", "MapScene")
def own_maps(couch):
    yield from visit(couch, "maps", "back")
    folder = couch.app.data.maps
    for n, name in enumerate(("beach.tmx", "short.tmx", "standard.tsx")):
        shutil.copy(next(MAPS.rglob(name)), folder / f"{NAMES[n]}{Path(name).suffix}")
    (folder / "1.tmx").write_text("<map", encoding="utf-8")
    couch.app.own_maps(now=True)
    yield from visit(couch, "maps")
    for card in [name for name in couch.controls if name.startswith("about-")]:
        yield from visit(couch, card)
        couch.click("close")
    couch.click("delete-1", "delete")
    yield from visit(couch, "deleted")
    yield from visit(couch, "back", "caverns", "next", "mat-short")
