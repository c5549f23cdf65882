"""Cards: their faces, and the way that they are dealt and turned."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game.caverns.cards import Card, EventCard, Monster
from game.caverns.setup import Pile, Setup
from game.language import _
from scenes.caverns import signs
from scenes.ui.input import Point
from scenes.ui.layout import REST, TOP_LEFT, TOP_RIGHT, around, fit, inset, place, rows, spread
from scenes.ui.theme import LINE, Font, Gap, IconSize, Radius
from scenes.ui.tween import Animation, Clock, between, ease, mix
from scenes.ui.widgets import Icon, Row, Ui
from sprites.cache import size_of
from sprites.palette import BLUE, CREAM, GOLD, PINK, RED, SOFT_INK

SIZE = (340, 476)
_PICTURE = 1.38  # the shape of an event's
BACKS = {"monsters": "backs/monster", "events": "backs/event", "loot": "backs/loot", "treasures": "backs/treasure"}
_PAPERS = {"monsters": RED, "events": BLUE}
_MOST_WORDS = 0.37  # of its height, which long or large words take from the picture


def _words(setup: Setup, pile: Pile, name: str) -> tuple[str, str]:
    """A card's title and text."""
    if pile in ("events", "monsters"):
        it = setup.events[name] if pile == "events" else setup.monsters[name]
        return _(it.name), _(it.text)
    return _(setup.cards[name].name), signs.card_text(setup.cards[name], setup)


def _signs(it: Card | Monster | EventCard) -> Row:
    """A card with both a bonus and a trait has the bonus on its picture, or the two would run together."""
    if isinstance(it, EventCard):
        return signs.effects(it.options[0].effects) if len(it.options) == 1 else [Icon("event")]
    if isinstance(it, Monster):
        return [*signs.needs(it.needs), Icon("loot"), str(it.loot), *[Icon("treasure")] * it.guardian]
    return signs.traits(it.traits) or signs.printed(it)


def _paint_badges(ui: Ui, it: Card | Monster | EventCard, window: FRect) -> None:
    """What kind of card it is, and from which pack."""
    kind = "" if not isinstance(it, Card) or it.type == "treat" else "treasure" if it.rare else it.type
    for picture, corner in ((kind, TOP_LEFT), (it.pack and f"packs/{it.pack}", TOP_RIGHT)):
        if picture:
            ui.icon(picture, place(window, Gap.SECTION, Gap.SECTION, corner).center, Gap.SECTION)


def _paint_face(ui: Ui, setup: Setup, pile: Pile, name: str, rect: FRect) -> None:
    it = (setup.events if pile == "events" else setup.monsters if pile == "monsters" else setup.cards)[name]
    ui.panel(rect, PINK if isinstance(it, Card) and it.rare else _PAPERS.get(pile, GOLD), Radius.NORMAL)
    (title, text), inside = _words(setup, pile, name), inset(rect, Gap.NORMAL).move(-1, -2)
    needed = ui.text_height(text, Font.SMALL, inside.width - 2 * Gap.TIGHT, False)
    words = min(max(needed, LINE * Font.SMALL), _MOST_WORDS * rect.height) + Gap.TIGHT
    head, window, foot = rows(inside, LINE * Font.BODY + 4, REST, IconSize.NORMAL + words, gap=Gap.TIGHT)
    ui.pill(window, CREAM.base, Radius.SMALL)
    ui.pill(foot, CREAM.light, Radius.SMALL)
    if isinstance(it, EventCard):
        ui.postcard(f"events/{name}", fit(window, _PICTURE), Radius.SMALL)
    elif isinstance(it, Monster):
        ui.icon(f"monsters/{name}", window.center, window.height * 0.97)
    else:
        ui.picture("effects/card-rays", window.center, fit(window, _PICTURE).height / size_of("effects/card-rays")[1])
        bonus = signs.printed(it) if it.traits else ()
        picture, strip = rows(window, REST, (IconSize.SMALL + Gap.TIGHT) * bool(bonus), gap=0)
        ui.icon(signs.picture_of(setup, name), picture.center, picture.height * (1 if bonus else 0.88))
        if bonus:
            ui.row(bonus, inset(strip, Gap.TIGHT, 0), Font.BODY / ui.zoom)
    _paint_badges(ui, it, inset(window, 4))
    signs_box, text_box = rows(inset(foot, Gap.TIGHT, 4), IconSize.NORMAL - 4, REST, gap=0)
    ui.label(title, head, Font.LARGE)
    ui.row(_signs(it), signs_box, Font.LARGE)
    ui.text(text, text_box, Font.SMALL, SOFT_INK, heavy=False)


@dataclass
class _Dealt:
    pile: Pile
    name: str
    source: Point
    arrived: float = 1
    turned: float = 1


class Dealer:
    """The cards that lie face up in an area of the table, as large as it allows."""

    def __init__(self, setup: Setup, clock: Clock, area: Callable[[], FRect]) -> None:
        self._area = area
        self._setup = setup
        self._clock = clock
        self._cards: list[_Dealt] = []

    def lay(self, pile: Pile, names: tuple[str, ...]) -> None:
        self._cards = [_Dealt(pile, name, self._area().center) for name in names]

    def deal(self, pile: Pile, name: str, deck: Point) -> Animation:
        """Face down."""
        card = _Dealt(pile, name, deck, 0, 0)
        self._cards.append(card)
        for t in self._clock.span(0.3):
            card.arrived = ease(t)
            yield

    def turn(self) -> Animation:
        """The card that was dealt last."""
        card = self._cards[-1]
        for t in self._clock.span(0.25):
            card.turned = t
            yield

    @property
    def latest(self) -> FRect | None:
        return self._spots()[-1] if self._cards else None

    @property
    def face_down(self) -> FRect | None:
        return self.latest if self._cards and not self._cards[-1].turned else None

    def clear(self, pile: Pile) -> None:
        self._cards = [card for card in self._cards if card.pile != pile]

    def take(self, name: str) -> Point | None:
        """Remove a card, and say where it lay."""
        for n, spot in enumerate(self._spots()):
            if self._cards[n].name == name:
                del self._cards[n]
                return spot.center
        return None

    def _spots(self) -> list[FRect]:
        if not self._cards:
            return []
        area, count = self._area(), len(self._cards)
        scale = min(area.height / SIZE[1], area.width / (count * (SIZE[0] + Gap.NORMAL)))
        return spread(len(self._cards), SIZE[0] * scale, SIZE[1] * scale, area.center, Gap.NORMAL * scale)

    def draw(self, ui: Ui) -> None:
        for card, spot in zip(self._cards, self._spots(), strict=True):
            at, size = between(card.source, spot.center, card.arrived), mix(0.2, spot.width / SIZE[0], card.arrived)
            stretch = (size * abs(1 - 2 * card.turned), size)
            paint = partial(_paint_face, ui, self._setup, card.pile, card.name)
            face = partial(ui.sheet, (card.pile, card.name), SIZE, paint)
            if card.turned < 0.5:
                ui.picture(BACKS[card.pile], at, SIZE[0] / size_of(BACKS[card.pile])[0], stretch=stretch)
                ui.work_ahead(face)
            else:
                ui.put(face(), at, stretch=stretch)
                self._read(ui, card)
            ui.covers(around(at, *spot.size))

    def _read(self, ui: Ui, card: _Dealt) -> None:
        for words in _words(self._setup, card.pile, card.name):
            ui.say(words)
