from dataclasses import replace

from saves import last_table, solo_player
from scenes.island.endings import last_screen
from scenes.island.new_games import new_game
from scenes.island.roster import Roster
from scenes.island.scorepad import ScorePadScene
from scenes.registry import open_game
from tests.scenes.masters_endings import end
from tests.scenes.tour.walking import NAMES, island, leg, visit


@leg("MastersSelectScene")
def choosing_the_masters(couch):
    last_table.amend(couch.app.data, seats=tuple(last_table.LastSeat(name=name) for name in NAMES))
    couch.click("island", "next")
    yield from visit(couch, "masters")
    couch.click("adventure-8", "team-0", "adventure-9", "words")
    couch.type("hedgehog squirrel octopus")
    yield from visit(couch, "next", "back", "back")


@leg("SoloRaidScene", "RaidEndingScene")
def raiding_alone(couch):
    solo_player.store(couch.app.data, couch.app.profiles.create(NAMES[0], "faces/panda").id)
    couch.click("solo", "raid", "right-0", "right-1", "right-1", "next")
    game = couch.app.session.open.game
    couch.app.session.leave()
    open_game(couch.app, end(game, "chief", hearts=10))
    couch.app.session.news = {}
    couch.app.frame(0)
    yield "a raid won"
    couch.click("again")
    couch.app.go_home()
    couch.app.frame(0)
    couch.click("solo")
    yield from visit(couch, "raid")


@leg()
def the_masters_prizes(couch):
    seats, setup = (game := island([8])).seats, game.match.position.setup
    couch.app.narrator.voice.introduce(seats)
    level = end(new_game(seats, replace(setup, teams=(1, 2, 1, 2))), "cut-short")
    for game in (level, end(island([9]), "overrun", hearts=0)):
        position, roster = game.match.position, Roster(seats)
        pad = ScorePadScene(couch.app, position, roster, couch.app.go_home)
        for scene in (pad, last_screen(couch.app, position, roster, "hedgehog-squirrel-octopus")):
            couch.app.stack.reset(scene)
            couch.app.frame(0)
            yield "prizes"
