"""The shop, laid over the mat while a person is in it (R4)."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from pygame import FRect

from game.caverns import shop
from game.caverns.actions import Buy, LeaveShop, Sell
from game.caverns.setup import Setup
from game.language import _
from scenes.caverns import signs
from scenes.caverns.forecast import gain_row
from scenes.caverns.party import Party
from scenes.caverns.scene import CavernsScene
from scenes.caverns.shelf import Shelf, ShopVisit
from scenes.ui.input import Key
from scenes.ui.layout import FOOT, LEFT, REST, TOP, Share, columns, fit, grid, inset, page_of_cells, place, rows
from scenes.ui.theme import LINE, Button, Font, Gap, IconSize, Radius
from scenes.ui.widgets import Icon, Row, Ui
from sprites.cache import size_of
from sprites.palette import CREAM, GOLD, GREEN, LEAF, RED, SAND, SOFT_INK, Material

PEDLAR = "furniture/pedlar"
_SHAPE = 1.14  # the stall's width, in heights
_AWNING = 0.77  # how far down the pedlar's picture the counter begins


def _visit(party: Party) -> ShopVisit:
    """Each shelf has room from the start for all that may come to it."""
    shown = party.shown
    if party.visit is None or party.visit.turn != (shown.round, shown.seat):
        cat, setup = shown.cat, shown.setup
        kept = {card for card in shown.stock if setup.cards[card].type != "treat"} - set(cat.cards)
        spare = len(kept) + max(0, setup.numbers.most_companions - len(set(cat.companions)))
        hired = () if setup.numbers.for_hire else cat.companions  # where all are on offer, so is one that is sold
        companions = Shelf(sorted(shop.companions(shown) + hired))
        party.visit = ShopVisit((shown.round, shown.seat), Shelf(shown.stock), companions, Shelf(cat.cards, spare))
    return party.visit


def stocked(ui: Ui, places: Sequence[str | None], rects: Sequence[FRect]) -> Iterator[tuple[str, FRect]]:
    """The cards of a shelf with their places. It draws the empty ones."""
    for card, rect in zip(places, rects, strict=True):
        if card:
            yield card, rect
        else:
            ui.pill(rect, CREAM.shade, Radius.SMALL, 0.55)


def _stall_and_roof(area: FRect) -> tuple[FRect, FRect]:
    (width, height), stall = size_of(PEDLAR), fit(area, _SHAPE, FOOT)
    return stall, fit(stall, width / height, TOP)


def expect_stall(ui: Ui, area: FRect) -> None:
    """Load the pedlar ahead of need."""
    ui.keep_ready(PEDLAR, _stall_and_roof(area)[1].height / size_of(PEDLAR)[1])


def draw_stall(ui: Ui, area: FRect) -> FRect:
    """The pedlar and the awning over an empty counter, whose room it returns."""
    stall, roof = _stall_and_roof(area)
    panel = inset(rows(stall, _AWNING * roof.height, REST, gap=0)[1], Gap.WIDE, 0)
    ui.covers(stall)
    ui.panel(panel, radius=Radius.LARGE)
    ui.icon(PEDLAR, roof.center, roof.height)
    return inset(rows(panel, roof.bottom - panel.top - Gap.NORMAL, REST, gap=0)[1], Gap.NORMAL + 4).move(-1, -4)


def draw_shop(ui: Ui, scene: CavernsScene, area: FRect) -> Row:
    shown, open_for_business = scene.shown, scene.phase == "shop"
    wares, visit = shop.wares(shown), _visit(scene.party)
    heights = IconSize.SMALL * ui.zoom, REST, REST, Share(0.95)
    strip, upper, lower, last = rows(draw_stall(ui, area), *heights, gap=Gap.TIGHT + 4)
    ui.row(scene.forecast.baseline(shown, shown.seat), strip, Font.SMALL, SOFT_INK)
    companions = [card for card in wares if card not in shown.stock]
    for places, shelf in ((visit.stock.places(shown.stock), upper), (visit.companions.places(companions), lower)):
        for card, rect in stocked(ui, places, grid(shelf, len(places), (1.7 * shelf.height, shelf.height), Gap.TIGHT)):
            refusal, price = shop.refusal(shown, card), shop.price(shown, card)
            click = partial(scene.complain, explain(refusal)) if refusal else partial(scene.play, Buy(card))
            buy = click if open_for_business else None
            material, usual = SAND if refusal else GOLD, shown.setup.cards[card].price
            was = str(usual) if usual != price else ""
            draw_ware(ui, shown.setup, f"buy-{card}", card, rect, material, buy, str(price), was)
            _draw_forecast(ui, scene, Buy(card), rect)
    own, till = columns(last, Share(3), REST, gap=Gap.WIDE)
    _draw_own_cards(ui, scene, own, visit.hand)
    purse, done = rows(till, REST, Button.NORMAL)
    ui.pill(purse, CREAM.shade, Radius.NORMAL, 0.75)
    ui.row([Icon("fish"), str(shown.cat.fish)], purse, Font.HEADING)
    leave = partial(scene.play, LeaveShop()) if open_for_business else None
    ui.button("leave", done, leave, "tick", _("Done"), GREEN, key=Key.BACK)
    ui.suggest("leave")
    if all(shop.refusal(shown, card) for card in wares):
        return [scene.party.icon(shown.seat), _("Sell something, or come back with more fish"), Icon("fish")]
    return [scene.party.icon(shown.seat), _("Golden things are yours for fish"), Icon("fish")]


def _draw_own_cards(ui: Ui, scene: CavernsScene, area: FRect, hand: Shelf) -> None:
    shown = scene.shown
    ui.pill(area, CREAM.shade, Radius.NORMAL, 0.55)
    sign, shelf = columns(inset(area, Gap.TIGHT), IconSize.LARGE, REST, gap=4)
    face, word = rows(sign, IconSize.LARGE, IconSize.SMALL, gap=0)
    ui.icon(scene.party.face(shown.seat), face.center, face.height)
    ui.text(_("Sell"), word, Font.SMALL)
    places, cells = (
        hand.places(shown.cat.cards),
        page_of_cells(shelf, (Button.SMALL, Button.SMALL - Gap.TIGHT), Gap.TIGHT),
    )
    if not any(places[len(cells) :]):  # spare places are not worth a page
        places = places[: len(cells)]
    if len(places) <= len(cells):
        cells = grid(shelf, len(places), (0.85 * shelf.height, 0.7 * shelf.height), Gap.TIGHT)
    else:
        end = hand.first + len(cells) - 1
        turn = partial(setattr, hand, "first", end if any(places[end:]) else 0)
        ui.button("more", cells[-1], turn, "right", repeats=True, tip=_("More"))
        places = places[hand.first : end]
    for card, rect in stocked(ui, places, cells[: len(places)]):
        sell = partial(scene.play, Sell(card)) if scene.phase == "shop" else None
        price = signs.signed(shop.selling_price(shown.setup.cards[card]))
        draw_ware(ui, shown.setup, f"sell-{card}", card, rect, CREAM, sell, price)
        _draw_forecast(ui, scene, Sell(card), rect)


def _draw_forecast(ui: Ui, scene: CavernsScene, action: Buy | Sell, ware: FRect) -> None:
    """A tag on the ware's corner, if the boss odds change."""
    gain, large = scene.forecast.gain(action), ware.width > IconSize.HUGE
    if gain is None and large and scene.forecast.thinking:
        ui.icon("hourglass", ware.move(-Gap.WIDE, Gap.NORMAL).topright, IconSize.SMALL)
    if not gain:
        return
    row, size = gain_row(gain)[not large :], min(Font.SMALL, ware.height / 4)
    tag = FRect(0, 0, ui.row_width(row, size / ui.zoom) + size / 2, LINE * size)
    tag.topright = ware.move(4, -Gap.TIGHT).topright
    ui.covers(tag)
    ui.panel(tag, CREAM, tag.height / 2, drop=0)
    ui.row(row, tag.move(0, -1), size / ui.zoom, (LEAF if gain > 0 else RED).shade)
    ui.tip(ware, [*signs.card_in_full(scene.party.setup, action.card), *scene.forecast.comparison(action)])


def explain(refusal: str) -> Row:
    if refusal == "no-room":
        return [Icon("companion"), _("You have no room for another companion")]
    return [Icon("fish"), _("Not enough fish")]


def draw_ware(
    ui: Ui, setup: Setup, name: str, card: str, rect: FRect, material: Material,
    click: Callable[[], None] | None, price: str, was: str = "",
) -> None:  # fmt: skip
    """A finger's first tap shows what the card does, and only the second spends anything. `was` is the usual price."""
    if click:
        face = ui.slab(name, rect, click, material, Radius.SMALL, previews=True)
    else:  # between two clicks it keeps its look
        ui.panel(face := rect, material, Radius.SMALL, drop=8)
    it, simple = setup.cards[card], setup.mode == "kid"
    roomy, inside = rect.height > IconSize.HUGE, inset(face, 6, rect.height / 16).move(-1, -3)
    picture, effect, tag = rows(inside, Share(2.5), Share(roomy), Share(1 if roomy else 1.3), gap=0)
    if broad := roomy and inside.width > 1.35 * inside.height:
        upper, effect = rows(inside, Share(2.6), Share(1.5 if simple else 1.8 if it.traits and it.bonus else 1), gap=0)
        picture, side = columns(upper, REST, REST, gap=0)
        tag = place(side, side.width - Gap.TIGHT, inside.height / 3.8, (0, 0.8))
    elif not roomy and inside.width > 1.5 * inside.height:
        picture, tag = columns(inside, REST, REST, gap=0)
        tag = fit(tag, 1.9)
    elif not roomy:  # clear of the forecast's tag
        picture = fit(picture, anchor=LEFT)
    ui.icon(signs.picture_of(setup, card), picture.center, fit(picture).height)
    if roomy and simple:
        ui.pill(effect, CREAM.light, Radius.SMALL, 0.6)
        ui.row(signs.card_at_a_glance(it), inset(effect, 4, 0), min(Font.LARGE, 0.62 * effect.height) / ui.zoom)
    elif roomy:
        lines = [*filter(None, (signs.printed(it), signs.traits(it.traits)))] if broad else [signs.card_in_brief(it)]
        for line, strip in zip(lines, rows(effect, *[REST] * len(lines), gap=0), strict=True):
            ui.row(line, strip, min(Font.SMALL, 0.68 * strip.height) / ui.zoom if broad else Font.SMALL)
    tag = place(tag, 3 * tag.height, tag.height)
    ui.pill(tag, CREAM.shade if material == CREAM else CREAM.light)
    if was:
        old, tag = columns(inset(tag, Gap.TIGHT, 0), Share(1), Share(2.2), gap=0)
        ui.text(was, old, 0.6 * old.height, SOFT_INK)
        ui.pill(place(old, 0.9 * old.width, 2), RED.base)
    ui.row([Icon("fish"), price], tag, 0.7 * tag.height)
    ui.tip(rect, signs.card_in_full(setup, card))
