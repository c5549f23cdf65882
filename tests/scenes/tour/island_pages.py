from maps.island.puzzles import puzzle_entries
from scenes.island import moments
from scenes.island.notebook import NotebookScene
from scenes.island.podium import PodiumScene
from scenes.island.puzzles import PuzzlesScene
from scenes.island.roster import Roster
from scenes.island.scorepad import ScorePadScene
from scenes.registry import open_game
from tests.saves import games
from tests.scenes.tour.walking import NAMES, island, leg, pages, visit


@leg("NotebookScene")
def island_notebooks(couch):
    for options in ({}, {"free_aim": True, "open_cages": True, "fair_start": True, "by_the_book": True}):
        game = island(range(1, 8), hands=(3, 2, 1, 3), **options)
        for stage in game.match.position.setup.stages:
            couch.app.stack.reset(NotebookScene(couch.app, stage, Roster(game.seats), 0, couch.app.go_home))
            yield "notebook"
    couch.app.settings.read_aloud = True
    for page in range(1, 8):
        couch.app.draw()
        yield from visit(couch, f"page-{page}", "notes-1")
    yield from visit(couch, "view")


@leg()
def masters_notebooks(couch):
    game = island([8, 9], hands=(3, 2, 1, 3))
    for stage in game.match.position.setup.stages:
        couch.app.stack.reset(NotebookScene(couch.app, stage, Roster(game.seats), 0, couch.app.go_home))
        yield "notebook"
    couch.app.draw()
    yield from pages(couch)
    couch.app.settings.read_aloud = True
    yield from visit(couch, "page-1", "notes-1", "page-7", "notes-1")


@leg("ScoreTableScene")
def island_parties(couch):
    for seats, adventures in ((2, [1]), (4, range(1, 8))):
        game = games.play(island(adventures, seats))
        position, roster = game.match.position, Roster(game.seats)
        couch.app.narrator.voice.introduce(game.seats)  # as opening the game would
        for scene in (ScorePadScene, PodiumScene):
            couch.app.stack.reset(scene(couch.app, position, roster, couch.app.go_home))
            couch.app.frame(0)
            couch.app.frame(5)
            yield "prizes"
        yield from visit(couch, "table")
    open_game(couch.app, island([1]))
    couch.app.frame(0)
    couch.click("go")
    couch.app.settings.reduced_motion = True  # so each is there at once
    for moment in (
        moments.catch(roster, 0, 5, 1), moments.rescue(roster, 1), moments.finish(roster, 2, 2, 3),
        moments.victory(roster, [3]), moments.victory(roster, [0, 1, 2, 3]),
    ):  # fmt: skip
        showing = couch.scene._playback.party.celebration.show(moment)
        next(showing)
        yield "moment"
        showing.close()


@leg("PuzzlesScene", "PuzzleScene", "SolvedScene")
def puzzles(couch):
    couch.app.stack.push(chooser := PuzzlesScene(couch.app, couch.app.profiles.create(NAMES[0], "faces/panda")))
    yield "puzzles"
    for n, entry in enumerate(puzzle_entries()):
        chooser.open(n)
        couch.settle()
        yield entry.id
    for solved in (True, False):
        chooser._ended(0, solved)
        yield "verdict"
