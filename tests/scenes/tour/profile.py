from maps.collectibles.stickers import stickers
from scenes.island.podium import PodiumScene
from scenes.island.roster import Roster
from tests.saves import games
from tests.scenes.tour.walking import NAMES, island, leg, pages, visit


@leg("PaintShopScene", "DiceBagScene", "LockedScene", "AlbumScene", "StickerCardScene")
def paints_dice_and_stickers(couch):
    profile = couch.app.profiles.create(NAMES[0], "faces/panda")
    yield from visit(couch, "family", "paint-0", "pick-sea", "pick-gold", "back")
    yield from visit(couch, "tab-markings", "warrior", "cat-mage", "done")
    yield from visit(couch, "dice-0", "tab-pattern", "tab-numerals", "done", "album-0")
    for _tab in pages(couch):
        yield from visit(couch, *(name for name in couch.controls if name.startswith("sticker-")))
        yield from visit(couch, *[name for name in couch.controls if name.startswith("sheet-")][1:][-1:])
    for earned in (1, 4, 14):
        couch.app.session.news = {profile.id: {("sticker", name) for name in [*stickers()][-earned:]}}
        game = games.play(island([1]))
        couch.app.narrator.voice.introduce(game.seats)
        couch.app.stack.reset(PodiumScene(couch.app, game.match.position, Roster(game.seats)))
        couch.app.frame(3)
        yield "new stickers"
        couch.click("stickers")
        couch.app.frame(20)
        yield "their card"
        for spot in couch.app.controls.explained[:14:3]:
            couch.app.controls.pointer = spot.center
            yield "what a sticker is for"
        yield from visit(couch, "next")
