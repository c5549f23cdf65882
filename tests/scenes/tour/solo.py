from dataclasses import replace
from functools import partial

from game.caverns.review import Build, Finding
from game.caverns.traits.shapes import STATS
from maps.caverns import caverns_setup, tables
from saves import solo_player
from scenes.caverns.review import Member, Report, ReviewScene
from scenes.registry import open_game
from scenes.shell.background_task import BackgroundTask
from tests.saves import games
from tests.scenes.tour.walking import NAMES, leg, visit


@leg("SoloScene", "WordsScene", "BriefingScene", "LadderScene", "RunsScene", "ReviewScene")
def on_my_own(couch):
    solo_player.store(couch.app.data, couch.app.profiles.create(NAMES[0], "faces/panda").id)
    yield from visit(couch, "solo", "runs", "back", "daily", "level--1", "back", "words")
    for typed in ("hedge", "hoggg", "zzzzzzzzzzzzzzzzzzzzzzz"):
        couch.type(typed)
        yield "typing"
    yield from visit(couch, "word-squirrel", "word-hedgehog", "word-hedgehog", "next", "level-3", "level-4", "level-5")
    couch.click("mat-short", "hand", "next")
    couch.settle()
    yield "challenge"
    yield from visit(couch, "pause", "restart", "stay", "give-up", "stay", "menu", "solo", "change", "back")
    couch.click("continue")
    game = couch.app.session.open.game
    couch.app.session.leave()
    games.play(game, level="easy").match.position.dungeon.won = True
    open_game(couch.app, game)
    couch.app.frame(3)
    couch.click("stickers")
    couch.app.frame(20)
    couch.click("next")
    yield "score"
    yield from visit(couch, "menu", "solo", "runs", "review-0", "back", "back", "ladder")
    setup = caverns_setup(["rogue"], "advanced")
    card = max(setup.cards, key=lambda it: len(setup.cards[it].name))
    build = Build(
        9, tuple(tables.knacks())[8:13], (card,) * 3, (card,) * 3, next(iter(setup.omens)), tuple(setup.packs)[:3]
    )
    member, ids = (
        Member(replace(game.seats[0], name=NAMES[1]), "rogue", build),
        (card, *STATS, *setup.monsters, *setup.places),
    )
    for topics in (
        ("fights", "rumours", "best-card", "last-card"),
        ("odds", "lost-weapons", "never-passed", "near-miss"),
        ("cracks", "victory", "weak-stat", "head-start"),
    ):
        findings = [Finding(it, 12, 12 + (it != "never-passed"), (*ids, "meltdown", "dark")) for it in topics]
        report = BackgroundTask(partial(Report, setup, [member] * 4, findings))
        couch.app.stack.reset(ReviewScene(couch.app, report, "tally", NAMES[0]))
        yield "findings"
