from dataclasses import replace
from itertools import cycle, islice

from game.caverns.dungeon import Rumour
from scenes.caverns import advice as caverns_advice
from scenes.caverns import narration as caverns_narration
from scenes.registry import open_game, watch_game
from tests.scenes.tour.walking import as_hints, as_prompts, caverns, halts, leg, pages, pointing, visit


@leg("MatScene", "FightScene", "CavernsNotebookScene", "PileScene", "EndingScene")
def caverns_dungeon(couch):
    game = caverns(mode="advanced", mat="standard", hands=(0, 1, 0, 3))
    couch.app.settings.danger = True
    for now in halts(couch, game, lambda it: (it.dungeon.phase, it.dungeon.lair is None, it.dungeon.round > 3)):
        yield f"caverns {now}"
        if now == ("move", True, True):
            yield from pointing(couch)
            yield from visit(couch, "boss", f"move-{couch.scene.shown.boss.moves[0].id}", "close", "piles")
            yield from visit(couch, "pile-cave", "pile-events", "pile-loot", "close", "log", "close", "notebook")
            yield from pages(couch)
    open_game(couch.app, game)
    couch.app.frame(0)
    yield "ending"
    watch_game(couch.app, game)
    yield from as_prompts(couch, caverns_narration.log_lines(game.match.events, couch.scene.party))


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
    scene.shown.cats[1].weapons = tuple(card.id for card in setup.cards.values() if card.type == "weapon")
    couch.app.controls.pointer = scene.where("face", 1).center
    yield "a closed card, pointed at"
    couch.app.controls.pointer = None
    yield from as_hints(couch, caverns_advice._reasons())


@leg()
def caverns_throws(couch):
    couch.app.settings.throw_dice = True
    open_game(couch.app, caverns(seats=2))
    couch.wait(lambda: couch.throwing)
    yield "the speed die"


@leg()
def caverns_deal(couch):
    couch.app.settings.throw_dice = True
    open_game(couch.app, caverns(seats=1, mode="advanced", mat="standard"))
    couch.wait(lambda: couch.throwing)
    scene, setup = couch.scene, couch.scene.shown.setup
    bosses, packs = cycle(setup.bosses), cycle(setup.packs)
    for omen in [*setup.omens][: len(setup.bosses)]:
        scene.opening.dungeon = replace(scene.shown, boss_id=next(bosses), omen=omen, packs=(*islice(packs, 3),))
        yield "the deal"
    couch.settle()
    square = scene.shown.rumours[0].square
    for place in setup.places.values():
        if place.rumour:
            scene.shown.rumours = (Rumour(square, place.id, place.lasts or None),)
        else:
            scene.shown.rumours, scene.shown.face_down = (), {}
            scene.shown.tiles = (*scene.shown.tiles[:square], place.id, *scene.shown.tiles[square + 1 :])
        couch.hover(f"square-{square}")
        yield "a place, pointed at"
