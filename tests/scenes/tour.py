"""A walk that puts up every screen, in each state that has words of its own.

To add a screen, write a `@leg`: a generator that is given a `Couch` at the menu, puts something up, and yields a name
for it. Nothing is painted on the way, so clicks are cheap; whole games are not, so let bots play them (`halts`).
`pytest tests/scenes/test_tour.py -k NAME` walks one leg.
"""

import re
import shutil
from dataclasses import replace
from pathlib import Path

from game.bots import conclude
from game.caverns.position import CavernsPosition
from game.language import _
from game.match import Match
from maps.caverns import first_dungeon, tables
from maps.collectibles.stickers import stickers
from maps.help.guide import guide
from maps.help.tips import tips
from maps.island.puzzles import riddles
from maps.names import fill
from saves import shelf, soloist
from scenes.caverns import advice as caverns_advice
from scenes.caverns import narration as caverns_narration
from scenes.caverns.lessons import LessonScene
from scenes.island import advice as island_advice
from scenes.island import commands as island_commands
from scenes.island import narration as island_narration
from scenes.island.cast import Cast
from scenes.island.notebook import NotebookScene
from scenes.island.podium import PodiumScene
from scenes.island.puzzles import PuzzlesScene
from scenes.menus.errors import ErrorScene, ask_before_quitting
from scenes.registry import open_game, watch_game
from scenes.table.hint import Hint, no_idea, worth_a_try
from scenes.table.scene import whose_turn
from scenes.table.tip import TipScene, WayOut
from scenes.ui.canvas import around
from scenes.ui.pads import Pad
from scenes.ui.rows import spoken
from scenes.ui.widgets import Icon
from scenes.voyage.finale import FinaleScene
from sprites.palette import GOLD
from tests.saves import games
from tests.voyage.voyages import new_voyage, painted, sail

NAMES = ("Maximilian-Leo", "Marie-Ségolène", "Wolfgang Amadé", "Mohammed Ahmad")  # as long as a name can be
MAPS = Path(__file__).parents[2] / "maps"
LEGS = {}


def leg(*scenes):
    """With the names of the scenes that it answers for."""

    def register(walk):
        LEGS[walk] = set(scenes)
        return walk

    return register


def long_named(game):
    return replace(game, seats=tuple(replace(seat, name=name) for seat, name in zip(game.seats, NAMES, strict=False)))


def island(adventures, seats=4, **more):
    return long_named(games.island_game(["human"] * seats, adventures, **more))


def caverns(seats=4, **more):
    return long_named(games.caverns_game(["human"] * seats, **more))


def halts(couch, game, state):
    """Bots play the game through. It is opened at the first position of each `state(position)`, which is yielded."""
    seen = set()
    while not game.match.over:
        couch.app.session.leave()
        games.play(game, 1, "normal")
        if not game.match.over and (now := state(game.match.position)) not in seen:
            seen.add(now)
            open_game(couch.app, game)
            couch.settle()
            yield now


def visit(couch, *controls):
    """Press each control in turn, and stop after each."""
    for control in controls:
        couch.click(control)
        yield control


def pages(couch):
    for tab in [name for name in couch.controls if name.startswith("page-")]:
        yield from visit(couch, tab)


def as_prompts(couch, rows):
    """Of those that differ only in their names and numbers, the longest."""
    wordings = {}
    for row in sorted(rows, key=lambda row: len(spoken(row))):
        wordings[re.sub(r"[A-Z][\w-]+|[\W\d]", "", "".join(it for it in row if isinstance(it, str)))] = row
    for row in wordings.values():
        couch.scene.complain(row)
        yield "prompt"


def as_hints(couch, reasons):
    couch.scene.hinter.switch(True)
    for words, _picture in reasons.values():
        couch.scene.hinter.hint = Hint([fill(words), Icon("paw")], list)
        yield "hint"
    couch.scene.hinter.switch(False)


def as_toasts(couch, rows):
    for row in rows:
        showing = couch.scene.toast.show(row, GOLD)
        next(showing)
        couch.app.settings.reduced_motion = True  # so it is there at once
        yield "toast"


def pointing(couch, most=3):
    """At the first few squares that have something to say."""
    said = {frozenset(couch.words)}
    for square in [name for name in couch.controls if name.startswith("square-")]:
        couch.hover(square)
        if len(said) <= most and frozenset(couch.words) not in said:
            said.add(frozenset(couch.words))
            yield "pointing"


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
        yield from visit(couch, "all" if game == "island" else "mat-first")
        couch.app.go_home()
        couch.app.frame(0)


@leg("FamilyScene", "ProfileScene")
def family(couch):
    for name in NAMES:
        couch.app.profiles.create(name, "faces/panda")
    yield from visit(couch, "family", "remove-0", "remove", "removed", "restore-0", "new", "cancel", "edit-1")


@leg("PaintShopScene", "DiceBagScene", "LockedScene", "AlbumScene", "StickerCardScene")
def paints_dice_and_stickers(couch):
    profile = couch.app.profiles.create(NAMES[0], "faces/panda")
    yield from visit(couch, "family", "paint-0", "pick-sea", "pick-gold", "back", "done")
    yield from visit(couch, "dice-0", "tab-pattern", "tab-numerals", "done", "album-0")
    for _tab in pages(couch):
        yield from visit(couch, *(name for name in couch.controls if name.startswith("sticker-")))
    for earned in (1, 4, 14):
        couch.app.session.news = {profile.id: {("sticker", name) for name in [*stickers()][-earned:]}}
        couch.app.stack.reset(
            PodiumScene(couch.app, (game := games.play(island([1]))).match.position, Cast(game.seats))
        )
        couch.app.frame(3)
        yield "new stickers"
        couch.click("stickers")
        couch.app.frame(20)
        yield "their card"
        for spot in couch.app.controls.explained[:14:3]:
            couch.app.controls.pointer = spot.center
            yield "what a sticker is for"
        yield from visit(couch, "next")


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
    for card in [name for name in couch.controls if name.startswith("map-")]:
        yield from visit(couch, card, "close")
    yield from visit(couch, "back", "caverns", "next", "mat-short")


@leg("NotebookScene")
def island_notebooks(couch):
    for options in ({}, {"free_aim": True, "open_cages": True, "fair_start": True, "by_the_book": True}):
        game = island(range(1, 8), hands=(3, 2, 1, 3), **options)
        for stage in game.match.position.setup.stages:
            couch.app.stack.reset(NotebookScene(couch.app, stage, Cast(game.seats), 0, couch.app.go_home))
            yield "notebook"


@leg("AdventureScene", "ShopScene", "ScorePadScene", "PodiumScene")
def island_adventures(couch):
    def state(position):
        now = position.adventure
        return len(position.results), now and (now.phase, now.round > 2, now.rounds_left < 2)

    game = island(range(1, 8), hands=(1, 0, 0, 2))
    couch.app.settings.danger = True
    for now in halts(couch, game, state):
        yield f"island {now}"
        if now[1] == ("play", True, False):
            yield from pointing(couch)
        if "shop" in couch.controls:
            yield from visit(couch, "shop")
    open_game(couch.app, game)
    couch.app.frame(0)
    yield "score pad"
    yield from visit(couch, "next")
    watch_game(couch.app, game)
    for _moment in range(12):
        couch.app.frame(0.4)
        yield "replay"
    lines = island_narration.log_lines(game.match.events, Cast(game.seats), game.match.position.setup.stages)
    yield from as_prompts(couch, lines)


@leg("PeekScene", "LogScene", "PauseScene", "SeatsScene")
def island_table(couch):
    game = island([4])
    next(now for now in halts(couch, game, lambda it: any(cage.seen_by for cage in it.adventure.cages.values())) if now)
    for _now in halts(couch, game, lambda it: it.adventure.seat):
        if "eye" in couch.controls:
            break
    yield from visit(couch, "eye", "peek", "hide", "hint", "peek", "hide", "log", "close", "notebook", "close")
    couch.app.dispatcher.pads.all.append(Pad(1, "", None, "panda", used=True))
    yield from visit(couch, "pause", "seats", "close", "finish", "stay", "resume")
    yield from as_hints(couch, island_advice._reasons())
    yield from as_prompts(couch, map(island_commands._explain, island_commands.Refusal.__args__))
    yield from as_toasts(couch, [whose_turn(game.seats[0]), island_narration.countdown(3, "survive")])


@leg()
def ending_a_turn(couch):
    for game, button in ((island([1], hands=(3, 3, 3, 3)), "done"), (caverns(), "nap")):
        while not game.match.events or game.match.events[-1].kind not in ("activated", "speed-rolled"):
            games.play(game, 1, "normal")
        open_game(couch.app, game)
        couch.settle()
        couch.click(*{"close"} & set(couch.controls))
        couch.settle()
        yield from visit(couch, button, "stay")
        next(couch.scene.table.linger(couch.scene.table.asking))
        yield "a move that is over"
        couch.scene.table.move_on()
    yield from as_prompts(couch, [worth_a_try(), conclude(no_idea()).reason])


@leg("MatScene", "FightScene", "CavernsNotebookScene", "EndingScene")
def caverns_dungeon(couch):
    game = caverns(mode="advanced", mat="standard", hands=(0, 1, 0, 3))
    couch.app.settings.danger = True
    for now in halts(couch, game, lambda it: (it.dungeon.phase, it.dungeon.lair is None, it.dungeon.round > 3)):
        yield f"caverns {now}"
        if now == ("move", True, True):
            yield from pointing(couch)
            yield from visit(couch, "boss", "close", "log", "close", "notebook")
            yield from pages(couch)
    open_game(couch.app, game)
    couch.app.frame(0)
    yield "ending"
    watch_game(couch.app, game)
    yield from as_prompts(couch, caverns_narration.log_lines(game.match.events, couch.scene.party))


@leg("SoloScene", "WordsScene", "BriefingScene", "LadderScene", "RunsScene")
def on_my_own(couch):
    soloist.store(couch.app.data, couch.app.profiles.create(NAMES[0], "faces/panda").id)
    yield from visit(couch, "solo", "runs", "back", "daily", "level--1", "back", "words")
    for typed in ("hedge", "hoggg", "zzzzzzzzzzzzzzzzzzzzzzz"):
        couch.type(typed)
        yield "typing"
    yield from visit(couch, "word-squirrel", "word-hedgehog", "word-hedgehog", "next", "level-3", "level-4", "level-5")
    couch.click("mat-short", "hand", "next")
    couch.wait(lambda: type(couch.scene).__name__ == "BossCardScene")
    couch.click("close")
    couch.settle()
    yield "challenge"
    game = couch.app.session.open.game
    couch.app.session.leave()
    games.play(game, level="easy").match.position.dungeon.won = True
    open_game(couch.app, game)
    couch.app.frame(3)
    couch.click("stickers")
    couch.app.frame(20)
    couch.click("next")
    yield "score"
    yield from visit(couch, "menu", "solo", "runs", "back", "ladder")


@leg("BossCardScene", "BossScene")
def caverns_for_children(couch):
    for boss in tables.bosses():
        game = caverns()
        setup = game.match.position.setup
        game = replace(game, match=Match(CavernsPosition(replace(setup, bosses={boss: setup.bosses[boss]})), boss))
        open_game(couch.app, game)
        couch.settle()
        yield "boss card"
    couch.click("close")
    couch.settle()
    yield from visit(couch, "trade")
    couch.click(next(name for name in couch.controls if name.startswith("with-")))
    couch.settle()
    yield "trade"
    couch.click("cancel")
    couch.settle()
    couch.click("cat-shop")
    couch.settle()
    yield "shop"
    for now in halts(couch, game, lambda it: (it.dungeon.phase, it.dungeon.lair is None)):
        yield f"caverns {now}"
    open_game(couch.app, game)
    couch.app.frame(0)
    yield "ending"
    yield from visit(couch, *({"champion"} & set(couch.controls)))


@leg()
def caverns_cards(couch):
    game = caverns()
    setup = game.match.position.setup
    next(now for now in halts(couch, game, lambda it: it.dungeon.phase) if now == "move")
    scene = couch.scene
    for pile, cards in (("monsters", [*setup.monsters]), ("loot", [*setup.cards])):
        for first in range(0, len(cards), 3):
            scene.dealer.lay(pile, tuple(cards[first : first + 3]))
            yield "cards"
    phase = scene.shown.phase
    for event, card in setup.events.items():
        scene.shown.event, scene.shown.phase = event, "option" if len(card.options) > 1 else phase
        scene.dealer.lay("events", (event,))
        yield "event"
    scene.shown.event, scene.shown.phase = None, phase
    scene.dealer.lay("loot", ())
    yield from as_hints(couch, caverns_advice._reasons())


@leg("LessonScene", "TipScene")
def lessons_and_tips(couch):
    game = caverns(seats=1)
    open_game(couch.app, replace(game, match=Match(CavernsPosition(first_dungeon("mage")), "tour")))
    couch.wait(lambda: isinstance(couch.scene, LessonScene))
    yield from visit(couch, "skip", "stay")
    for lesson in guide().lessons:
        couch.app.stack.pop()
        couch.app.stack.push(LessonScene(couch.app, lesson, couch.app.go_home))
        yield "lesson"
    for tip in tips().values():
        couch.app.stack.pop()
        way_out = WayOut(_("No more tips"), couch.app.go_home)
        couch.app.stack.push(
            TipScene(couch.app, around((960, 700), 120, 150), tip.pictures, fill(_(tip.text)), way_out)
        )
        yield "tip"


@leg("VoyageSelectScene", "VoyageDungeonScene", "ChartScene", "ExchangeScene", "CampScene", "FinaleScene")
def grand_voyage(couch):
    yield from visit(couch, "voyage", "next", "dungeon", "next")
    game = long_named(new_voyage("human,human,human,human", mode="advanced"))
    painted(game, "mage", "mage", "rogue", "ranger")
    open_game(couch.app, game)
    yield "setting out"
    couch.app.session.leave()
    open_game(couch.app, sail(game, "camp cat"))
    couch.app.frame(0)
    yield from visit(couch, "next", "next", "next", "next")
    for _turn in range(2):
        couch.settle()
        yield from visit(couch, "hint")
        couch.wait(lambda: couch.scene.hinter.hint)
        yield "camp"
        couch.click("hint")
        yield from visit(couch, *(name for name in couch.controls if name.startswith("cat-")))
        couch.app.session.leave()
        open_game(couch.app, sail(game, "camp shop"))
    couch.app.frame(0)
    yield from as_prompts(couch, filter(None, map(couch.scene._line, game.match.events)))
    couch.app.session.leave()
    open_game(couch.app, sail(game, "caverns move"))
    yield "the way down"
    couch.app.session.leave()
    sail(game)
    watch_game(couch.app, game)
    couch.app.frame(0)
    yield from visit(couch, "skip-paw", "next", "toggle", *["later"] * 5)
    for won in (False, True):
        game.match.position.caverns.dungeon.won = won
        couch.app.stack.reset(FinaleScene(couch.app, game, couch.app.go_home))
        yield "finale"


@leg("PuzzlesScene", "PuzzleScene", "SolvedScene")
def puzzles(couch):
    couch.app.stack.push(chooser := PuzzlesScene(couch.app, couch.app.profiles.create(NAMES[0], "faces/panda")))
    yield "puzzles"
    for n, riddle in enumerate(riddles()):
        chooser.open(n)
        couch.settle()
        yield riddle.id
    for solved in (True, False):
        chooser._ended(0, solved)
        yield "verdict"
