from dataclasses import replace
from heapq import nlargest

from game.caverns.dungeon import Wanderer
from game.caverns.position import CavernsPosition
from game.match import Match
from maps.caverns import tables
from scenes.caverns import signs
from scenes.caverns.duel import DuelScene
from scenes.caverns.ending import EndingScene
from scenes.registry import open_game
from tests.saves import games
from tests.scenes.fighter import play_on
from tests.scenes.tour.walking import caverns, halts, leg, visit


def thought_out(couch):
    """Odds are worked out over many frames."""
    couch.app.update(2)
    couch.wait(lambda: not couch.scene.busy)


@leg("BossCardScene", "BossScene")
def caverns_for_children(couch):
    for boss in tables.bosses():
        game = caverns()
        setup = game.match.position.setup
        game = replace(game, match=Match(CavernsPosition(replace(setup, bosses={boss: setup.bosses[boss]})), boss))
        open_game(couch.app, game)
        couch.settle()
        couch.click("boss")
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
        if now[0] in ("way", "vote"):
            thought_out(couch)
        yield f"caverns {now}"
    open_game(couch.app, game)
    couch.app.frame(0)
    yield "ending"
    yield from visit(couch, *({"champion"} & set(couch.controls)))


@leg()
def thrown_dice(couch):
    """From the last square to the ending, at each thing that a fight's screen asks a person to touch."""
    couch.app.settings.throw_dice, game, seen = True, caverns(2), set()
    while game.match.position.dungeon.unfilled > 3:
        games.play(game, 1, "normal")
    open_game(couch.app, game)
    while not isinstance(scene := couch.scene, EndingScene):
        if isinstance(scene, DuelScene) and (scene.table.thrower is not None or scene.celebration.moment):
            now = scene.place, scene.invitation, scene.suspense, bool(scene.celebration.moment)
            if now not in seen:
                seen.add(now)
                yield f"thrown {now}"
        play_on(couch, 0.5)


@leg()
def a_cat_with_every_card(couch):
    for control in ("trade", "cat-shop", "monster"):
        game = caverns(2, mode="advanced")
        dungeon = game.match.position.dungeon
        dungeon.cat.weapons, dungeon.cat.tricks = (
            tuple(name for name, card in dungeon.setup.cards.items() if card.type == it) for it in ("weapon", "trick")
        )
        dungeon.cat.fish, dungeon.wanderers = 99, (Wanderer("goose", dungeon.cat.square),)
        open_game(couch.app, game)
        couch.settle()
        couch.click(control)
        couch.click(*({"anyway"} & set(couch.controls)))
        couch.settle()
        yield f"every card, {control}"
    yield from visit(couch, "more")


@leg()
def knacks_and_answers(couch):
    """The three wordiest knacks, a shop with its forecast, and each boss's wordiest move."""
    game = caverns(1, mode="advanced", mat="standard")
    while (dungeon := game.match.position.dungeon).phase != "knack":
        games.play(game, 1, "normal")
    knacks = [it for it in dungeon.setup.cards.values() if it.type == "knack"]
    dungeon.knack_choices = tuple(it.id for it in nlargest(3, knacks, key=lambda it: len(signs.rules(it.traits))))
    open_game(couch.app, game)
    thought_out(couch)
    yield "knacks"
    for now in halts(couch, game, lambda it: it.dungeon.phase in ("shop", "boss-move") and it.dungeon.phase):
        thought_out(couch)
        yield now or "elsewhere"
        if now == "boss-move":
            break
    dungeon, setup = game.match.position.dungeon, game.match.position.setup
    for boss in setup.bosses.values():
        move = max(boss.moves, key=lambda it: max(len(answer.text) for answer in it.answers))
        dungeon.boss_id, dungeon.rolls = boss.id, boss.moves.index(move)
        open_game(couch.app, game)
        couch.settle()
        yield "answers"
