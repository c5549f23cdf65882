"""A trade, laid over the mat: each cat's things on its own side, and the offer between them (T4)."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.caverns import piles, trade
from game.caverns.actions import Agree, Decline, OfferItem, OpenTrade, Propose, RequestItem, Withdraw
from game.caverns.dungeon import FISH, Offer
from game.core import Action
from game.language import _
from scenes.caverns import signs
from scenes.caverns.scene import CavernsScene
from scenes.ui.input import Key
from scenes.ui.layout import REST, TOP_RIGHT, Share, columns, fit, grid, inset, page_of_cells, place, rows
from scenes.ui.theme import Button, Font, Gap, IconSize, Radius
from scenes.ui.widgets import Icon, Row, Ui
from sprites.palette import BLUE, CREAM, GOLD, GREEN, RED, Material

_FEWEST_CELLS = 6  # so that what lies in a tray stays where it is when more is added
_SMALLEST = (Button.SMALL, Button.SMALL)

Click = Callable[[str], Callable[[], None] | None]


class TradeCounter:
    def __init__(self, scene: CavernsScene) -> None:
        self._scene = scene
        self._firsts: dict[str, int] = {}  # of each group of items that has pages
        self.opened_here = False  # so it can be undone; a trade that was saved half built can only be withdrawn

    def draw(self, ui: Ui, area: FRect) -> Row:
        scene, party = self._scene, self._scene.party
        shown, offer = scene.shown, trade.current(scene.shown)
        panel = fit(area, 1.25)
        ui.covers(panel)
        ui.panel(panel, radius=Radius.LARGE)
        hands, trays, buttons = rows(inset(panel, Gap.WIDE).move(0, -4), Share(5), Share(3), Button.LARGE)
        left, swap, right = columns(trays, REST, IconSize.LARGE, REST, gap=0)
        sides = ((shown.seat, offer.gives, OfferItem, left), (offer.partner, offer.takes, RequestItem, right))
        for (seat, promised, add, tray), hand in zip(sides, columns(hands, REST, REST), strict=True):
            held = Counter((FISH,) * shown.cats[seat].fish + shown.cats[seat].cards)
            held.subtract(promised)  # which keeps the place of an item that is gone
            own = self._draw_owner(ui, hand, seat)
            self._draw_items(ui, f"add-{seat}", own, held, CREAM, partial(self._adding, add))
            ui.pill(tray, party.team(seat).light, Radius.NORMAL, 0.45)
            given, to = rows(inset(tray, Gap.TIGHT), REST, IconSize.SMALL, gap=0)
            if promised or scene.phase == "offer":
                other = offer.partner if seat == shown.seat else shown.seat
                ui.row([party.icon(seat), Icon("arrow"), party.icon(other)], to, Font.BODY)
            take_back = partial(self._taking_back, offer, seat == shown.seat)
            self._draw_items(ui, f"back-{seat}", given, Counter(promised), GOLD, take_back)
        ui.icon("trade", swap.center, swap.width)
        no, yes = columns(inset(buttons, Gap.SECTION, 0), REST, REST, gap=IconSize.LARGE)
        if scene.phase == "answer":
            ui.button("decline", no, self._play(Decline()), "thumbs-down", _("No, thanks"), RED)
            ui.button("agree", yes, self._play(Agree()), "thumbs-up", _("Yes!"), GREEN)
            return [party.icon(offer.partner), _("{name}, do you agree?").format(name=party.name(offer.partner))]
        ui.button("cancel", no, self._cancel if scene.phase else None, "cross", _("Cancel"), BLUE)
        ui.button("propose", yes, self._play(Propose()), "trade", _("Offer"), GREEN, key=Key.CONFIRM)
        if not trade.has_room(shown, offer):
            return [Icon("companion"), _("That would be too many companions")]
        return [party.icon(shown.seat), _("Choose things to give, and things to ask for")]

    def _draw_owner(self, ui: Ui, area: FRect, seat: int) -> FRect:
        """Returns the room under the name."""
        party, (header, room) = self._scene.party, rows(area, Button.SMALL, REST, gap=0)
        ui.pill(area, CREAM.shade, Radius.NORMAL, 0.55)
        ui.panel(header, party.team(seat), Radius.SMALL, drop=0)
        face, name = columns(inset(header, Gap.TIGHT, 6).move(0, -2), Button.NORMAL, REST, gap=0)
        ui.icon(party.face(seat), face.center, face.width)
        ui.label(party.name(seat), name, Font.LARGE)
        return inset(room, Gap.TIGHT, Gap.NORMAL)

    def _draw_items(
        self, ui: Ui, name: str, area: FRect, items: Counter[str], material: Material, click: Click
    ) -> None:
        setup, largest = self._scene.party.setup, (IconSize.HUGE, IconSize.HUGE)
        cells = grid(
            area, len(items) if self._scene.phase == "answer" else max(len(items), _FEWEST_CELLS), largest, Gap.TIGHT
        )
        shown = [*items.items()]
        if (
            cells
            and min(cells[0].size) < Button.SMALL
            and len(shown) > len(page := page_of_cells(area, _SMALLEST, Gap.TIGHT))
        ):
            first, cells = self._firsts.get(name, 0), page
            end = first + len(cells) - 1
            turn = partial(self._firsts.__setitem__, name, end if end < len(shown) else 0)
            ui.button(f"more-{name}", cells[-1], turn, "right", repeats=True, tip=_("More"))
            shown = shown[first:end]
        for (item, count), rect in zip(shown, cells, strict=False):
            if not count:
                ui.pill(rect, CREAM.shade, Radius.SMALL, 0.55)
                continue
            if action := click(item):
                face = ui.slab(f"{name}-{item}", rect, action, material, Radius.SMALL, repeats=True)
            else:
                ui.panel(face := rect, material, Radius.SMALL, drop=8)
            picture, effect = rows(
                inset(face, 6).move(-1, -3), Share(2.5), Share(item != FISH and rect.width >= Button.NORMAL), gap=0
            )
            ui.icon(signs.picture_of(setup, item), picture.center, 0.9 * fit(picture).height)
            if item != FISH:
                if rect.width >= Button.NORMAL:
                    ui.row(signs.card_in_brief(setup.cards[item]), effect, 0.7 * effect.height)
                ui.tip(rect, signs.card_in_full(setup, item))
            if count > 1:
                ui.label(str(count), place(face, face.width / 2, face.height / 2.5, TOP_RIGHT), face.height / 3.5)

    def _play(self, action: Action) -> Callable[[], None] | None:
        scene = self._scene
        return partial(scene.play, action) if scene.phase and action in scene.table.position.legal_actions() else None

    def _adding(self, add: Callable[[str], Action], item: str) -> Callable[[], None] | None:
        return self._play(add(item))

    def _taking_back(self, offer: Offer, mine: bool, item: str) -> Callable[[], None] | None:
        if self._scene.phase != "offer" or not self.opened_here:
            return None
        gives, takes = (
            (piles.without(offer.gives, item), offer.takes) if mine else (offer.gives, piles.without(offer.takes, item))
        )
        return partial(self._start_again, [OpenTrade(offer.partner), *map(OfferItem, gives), *map(RequestItem, takes)])

    def _cancel(self) -> None:
        if self.opened_here:
            self._start_again([])  # which does not use up one of the turn's two offers
        else:
            self._scene.play(Withdraw())

    def _start_again(self, actions: Sequence[Action]) -> None:
        table = self._scene.table
        while table.position.dungeon.offer:
            table.undo(self._scene)
        if actions:
            self._scene.play(*actions)
