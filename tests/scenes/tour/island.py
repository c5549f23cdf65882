from game.island.actions import Cast
from scenes.island import advice as island_advice
from scenes.island import commands as island_commands
from scenes.island import narration as island_narration
from scenes.island.roster import Roster
from scenes.registry import open_game, watch_game
from scenes.table.scene import whose_turn
from scenes.ui.pads import Pad
from tests.scenes.tour.walking import as_hints, as_prompts, as_toasts, halts, island, leg, pointing, visit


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
    lines = island_narration.log_lines(game.match.events, Roster(game.seats), game.match.position.setup.stages)
    yield from as_prompts(couch, lines)


@leg("AdventureScene")
def island_dice(couch):
    def targets(position):
        return tuple(action.square for action in position.legal_actions() if isinstance(action, Cast))

    game = island([6])
    open_game(couch.app, game)
    couch.app.frame(0)
    couch.click("go")
    couch.wait(lambda: couch.scene._playback.first is not None, step=0.5)
    yield "who goes first"
    square = next(filter(None, halts(couch, game, targets)))[0]
    couch.app.settings.throw_dice = True
    couch.hover(f"square-{square}")
    yield "odds"
    couch.click(f"square-{square}")
    couch.wait(lambda: couch.throwing, step=0.5)
    yield "dice to throw"
    couch.settle()
    yield "dice in the tray"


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
    yield from as_prompts(couch, map(island_commands.explain, island_commands.Refusal.__args__))
    yield from as_toasts(couch, [whose_turn(game.seats[0]), island_narration.countdown(3, "survive")])
