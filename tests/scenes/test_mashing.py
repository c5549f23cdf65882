"""A toddler at the controls: nothing may crash, and the game must still be playable to its end afterwards."""

import random

import pygame

from game.bots.island import BOTS
from game.simulate import play_out
from scenes.island.podium import PodiumScene
from scenes.menus.menu import MenuScene
from scenes.registry import open_game
from scenes.ui.controls import Control, Controls
from tests.scenes import caverns_player
from tests.scenes.island_player import new_game, play
from tests.scenes.test_turn_ends import drawn

KEYS = [pygame.K_ESCAPE, pygame.K_RETURN, pygame.K_BACKSPACE, pygame.K_z, pygame.K_SPACE, pygame.K_F11, pygame.K_TAB]
KEYS += [pygame.K_LEFT, pygame.K_DOWN, pygame.K_x, pygame.K_h, pygame.K_v]
TEXTS = ["a", " ", "é", "猫", "{name}", "%s", "\0", "\n", "🐈", "../", "\u202e", "W" * 30]
SIZES = [(1024, 600), (1024, 768), (1400, 600), (1031, 907), (320, 200), (1, 1)]


def mash(couch, chance, blows):
    """Returns the names of the scenes that were hit."""
    hit, couch.app.settings.throw_dice = set(), True
    for _ in range(blows):
        hit.add(type(couch.scene).__name__)
        for _ in range(chance.choice((1, 1, 3))):  # several events may arrive in one frame
            kind = chance.random()
            anywhere = (chance.randint(-20, couch.app.ui.size[0] + 20), chance.randint(-20, couch.app.ui.size[1] + 20))
            if kind < 0.5 and couch.controls:
                names = [name for name in couch.controls if chance.random() < (0.15 if "square" in name else 1)]
                couch.press(couch.point(chance.choice(names or list(couch.controls))))
            elif kind < 0.7:
                couch.press(anywhere, chance.randint(1, 3))
            elif kind < 0.83:
                couch.post(pygame.KEYDOWN, key=chance.choice(KEYS), mod=chance.choice((0, pygame.KMOD_CTRL)))
            elif kind < 0.92:
                couch.post(pygame.TEXTINPUT, text=chance.choice(TEXTS))
            elif kind < 0.98:
                couch.post(pygame.MOUSEWHEEL, y=chance.randint(-9, 9))
            else:
                couch.app.window.size = chance.choice(SIZES)
        couch.app.frame(chance.choice((0.016, 0.1, 1.3, 3)))
    return hit


def mash_every_screen(sit, game, play_to_the_end, seed):
    """Mash each kind of screen as a game comes to it, then reopen the game from its save and carry on."""
    chance, mashed, hit = random.Random(seed), set(), set()
    couch = sit(game)

    def screen():
        scene = couch.scene
        return type(scene).__name__, getattr(getattr(scene, "stage", None), "goal", getattr(scene, "phase", None))

    while True:
        play_to_the_end(couch, until=lambda: screen() not in mashed)
        if screen() in mashed:
            return hit
        mashed.add(screen())
        couch.app.session.flush()
        saves = {path: path.read_bytes() for path in couch.app.data.saves.glob("*.json")}
        hit |= mash(couch, chance, 40)
        if not saves:
            return hit
        # The toddler may have started other games, finished or deleted this one, or handed it to the bots.
        couch.app.session.leave()
        for path in [it for kind in ("*.json*", "deleted/*", "finished/*") for it in couch.app.data.saves.glob(kind)]:
            if path not in saves:
                path.unlink()
        for path, data in saves.items():
            path.write_bytes(data)
        couch.app.data.settings.unlink(missing_ok=True)
        couch = sit()
        couch.click("continue")


def test_mashing_every_screen_of_a_caverns_game(sit):
    game = caverns_player.new_game("human,human,easy", mat="standard")
    hit = mash_every_screen(sit, game, caverns_player.play, 2)
    assert {"MatScene", "FightScene", "BossScene", "EndingScene"} <= hit
    assert {"PauseScene", "LogScene", "CavernsNotebookScene"} <= hit


def test_mashing_every_screen_of_an_island_game(sit):
    hit = mash_every_screen(sit, new_game("human,human,easy", [2, 4, 5, 6, 7]), play, 1)
    assert {"NotebookScene", "AdventureScene", "PeekScene", "ShopScene", "ScorePadScene", "PodiumScene"} <= hit
    assert {"PauseScene", "LogScene"} <= hit


def test_mashing_the_offer_to_play_on(sit):
    game = new_game("human,human", [1])
    while game.match.position.adventure is None or game.match.position.adventure.phase != "offer":
        play_out(game.match, [BOTS["normal"]] * 2, limit=1)
    couch = sit(game)
    couch.settle()
    assert "QuestionScene" in mash(couch, random.Random(5), 40)


def test_mashing_the_menus(sit):
    couch, chance, hit = sit(), random.Random(3), set()
    paths = [(), ("settings",), ("island",), ("island", "name-0"), ("island", "next")]
    for path in (
        *paths,
        ("caverns",),
        ("caverns", "next"),
        ("caverns", "next", "next"),
        ("games",),
        ("games", "watch-0"),
        ("family",),
        ("family", "new"),
        ("maps",),
        ("maps", "new", "island-empty"),
    ):
        if couch.app.settings.full_screen:
            couch.app.toggle_full_screen()
        couch.resize((1024, 600))
        couch.app.before_trial = []
        couch.app.stack.reset(MenuScene(couch.app))
        couch.app.frame(1)
        if "games" in path:
            open_game(couch.app, new_game("normal,easy", [5]))
            couch.wait(
                lambda: (
                    couch.app.session.open and hasattr(couch.scene, "table") and couch.scene.table.match.decisions > 30
                )
            )
            couch.app.go_home()
            couch.app.frame(1)
        couch.click(*path)
        if "watch-0" not in path:
            couch.settle()
        hit |= mash(couch, chance, 40)
    assert {"MenuScene", "SettingsScene", "FigureSelectScene", "AdventureSelectScene", "EditorScene"} <= hit
    assert {"DungeonSelectScene", "MatScene", "GamesScene", "FamilyScene", "ProfileScene", "MapsScene"} <= hit


def test_a_game_that_was_mashed_can_be_finished_in_the_same_window(sit):
    couch = sit(new_game("human,normal", [5]))
    play(couch, until=lambda: "done" in couch.controls)
    scene, chance = couch.scene, random.Random(4)
    for _ in range(400):
        couch.settle()
        if scene not in couch.app.stack.scenes or scene.table.match.decisions > 20:
            break
        couch.press(couch.point(chance.choice([name for name in couch.controls if name not in ("menu", "quit")])))
        couch.app.frame(1.3)
        while couch.scene is not scene and scene in couch.app.stack.scenes and "stop" not in couch.controls:
            couch.key(pygame.K_ESCAPE)
    assert scene.table.match.decisions > 10
    play(couch)
    assert isinstance(couch.scene, PodiumScene)


def drum(couch, at, touch=False):
    """As a small child does, for long enough to outlast whatever is being shown."""
    for _press in range(20):
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            couch.post(kind, pos=at, button=pygame.BUTTON_LEFT, touch=touch)
        couch.app.frame(0.3)


def test_a_finger_that_drums_to_hurry_a_walk_does_not_start_the_next(sit):
    couch, table = drawn(sit, 6, ". W . . . X $")
    at = couch.point("square-1")
    couch.tap("square-2", "square-2")
    drum(couch, at, touch=True)
    assert table.asking == 0 and table.match.decisions == 2
    couch.tap("square-1", "square-1")
    assert table.match.decisions == 3


def test_drumming_on_a_popper_does_not_press_what_comes_up_under_it():
    controls, rect, pressed = Controls(), pygame.FRect(0, 0, 99, 99), []
    popper = Control("hooray", rect, lambda: pressed.append("hooray"), harmless=True)
    square = Control("square", rect, lambda: pressed.append("square"))
    for control, seconds in [*[(popper, 0.3)] * 3, *[(square, 0.3)] * 6, (square, 1.3)]:
        assert "square" not in pressed
        controls.time += seconds
        controls.all = {control.name: control}
        controls.press(rect.center)
    assert pressed == [*["hooray"] * 3, "square"]
