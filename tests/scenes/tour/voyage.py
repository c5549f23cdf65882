from scenes.registry import open_game, watch_game
from scenes.voyage.finale import FinaleScene
from tests.scenes.tour.walking import as_prompts, leg, long_named, visit
from tests.voyage.voyages import new_voyage, painted, sail


@leg("VoyageSelectScene", "VoyageDungeonScene", "StoryScene", "ChartScene", "ExchangeScene", "CampScene", "FinaleScene")
def grand_voyage(couch):
    yield from visit(couch, "voyage", "next", "new_islands", "dungeon", "next")
    game = long_named(new_voyage("human,human,human,human", mode="advanced"))
    painted(game, "mage", "mage", "rogue", "ranger")
    open_game(couch.app, game)
    yield "the story"
    couch.app.frame(0)
    yield from visit(couch, "skip")
    couch.app.session.leave()
    open_game(couch.app, sail(game, "camp cat"))
    couch.app.frame(0)
    yield from visit(couch, "next", "next", "next", "skip", "next")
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
    yield from visit(couch, "skip", "skip-paw", "next", "toggle", *["later"] * 5)
    for won in (False, True):
        game.match.position.caverns.dungeon.won = won
        couch.app.stack.reset(FinaleScene(couch.app, game, couch.app.go_home))
        yield "finale"
