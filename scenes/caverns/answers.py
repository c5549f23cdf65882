"""The boss's move, the one that follows it, and the cards with which a cat answers (E9)."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import partial
from math import ceil, sqrt

from pygame import FRect

from game.caverns import boss_moves, modifiers, odds
from game.caverns.actions import AnswerMove
from game.caverns.cards import Answer, Move
from game.caverns.dungeon import Dungeon
from game.caverns.traits.shapes import STATS, Modifier, Stat, Trait
from game.core import Action
from game.language import _
from scenes.caverns import signs
from scenes.caverns.choices import draw_hit, draw_win_tag
from scenes.caverns.sums import ListTip
from scenes.caverns.tracks import draw_plate
from scenes.ui.layout import REST, TOP_RIGHT, Share, around, columns, fit, inset, place, point_in, rows
from scenes.ui.theme import Button, Font, Gap, IconSize, Radius
from scenes.ui.tween import wave
from scenes.ui.widgets import Icon, Row, Ui
from sprites.palette import CREAM, GREEN, INK, PURPLE, RED, SOFT_INK, WHITE

_SHAPE = 1.85  # of a card, in heights


@dataclass(frozen=True)
class AnswerCard:
    name: str
    answer: Answer
    pictures: list[str]
    price: Row
    tip: Row
    action: Callable[[], None] | None  # None if the cat cannot pay
    chances: odds.Chances | None


def cards_for(shown: Dungeon, move: Move, play: Callable[[Action], None]) -> list[AnswerCard]:
    chances, cards = odds.answer_odds(shown), []
    for n, answer in enumerate(move.answers):
        gifts = boss_moves.gifts(shown, boss_moves.target(shown), answer) if n in chances else []
        price, given = _price(answer), [signs.picture_of(shown.setup, it) for it in gifts]
        pictures = given or [_picture(answer, price)]
        if n not in chances:
            tip: Row = [_("You cannot pay for this")]
        elif len(gifts) > 1:
            tip = [_("You give up your weakest:"), *map(Icon, given)]
        elif gifts:
            tip = [_("You give up: {card}").format(card=_(shown.setup.cards[gifts[0]].name))]
        else:
            tip = [signs.rules(_other_traits(answer), shown.setup)] if _other_traits(answer) else []
        action = partial(play, AnswerMove(n)) if n in chances else None
        cards.append(AnswerCard(f"answer-{n}", answer, pictures, price, tip, action, chances.get(n)))
    return cards


def _other_traits(answer: Answer) -> list[Trait]:
    """Those that the plates do not show."""
    return [it for it in answer.traits if not (isinstance(it, Modifier) and it.modify == "need")]


def _price(answer: Answer) -> Row:
    return signs.answer(replace(answer, traits=tuple(_other_traits(answer))))


def _picture(answer: Answer, price: Row) -> str:
    """What is paid, or else the stat that has to take the blow."""
    stats = (it.stat for it in answer.traits if isinstance(it, Modifier) and it.stat)
    return next((it.name for it in price if isinstance(it, Icon)), next(stats, "punch"))


def row_of(count: int, area: FRect, centre: float) -> FRect:
    width = count * (_SHAPE * area.height + Gap.TIGHT)
    return place(area, width, area.height).move_to(centerx=centre).clamp(area)


def draw_answers(ui: Ui, cards: list[AnswerCard], shown: Dungeon, row: FRect) -> None:
    before = modifiers.needs(shown, shown.battle)
    for card, rect in zip(cards, columns(row, *[REST] * len(cards), gap=Gap.TIGHT), strict=True):
        ui.covers(rect)
        face = ui.slab(card.name, rect, card.action, CREAM, Radius.NORMAL, previews=True)
        inside = inset(face, Gap.NORMAL, Gap.TIGHT + 3).move(-1, -3)
        title, body = rows(inside, Share(1), Share(3.2), gap=2)
        if card.chances:
            title.width -= draw_win_tag(ui, title.midright, card.chances.win).width + 4
        ui.text(_(card.answer.text), title, Font.BODY, INK if card.action else SOFT_INK)
        paid, plates = columns(body, Share(3), Share(8), gap=Gap.TIGHT) if card.chances else (body, body)
        _draw_price(ui, card, paid)
        if card.chances:
            _draw_plates(ui, card.chances, before, shown, plates)
        if card.tip:
            ui.tip(rect, card.tip)
    ui.suggest(cards[0].name)


def _draw_price(ui: Ui, card: AnswerCard, area: FRect) -> None:
    picture, tag = rows(area, Share(3.4), REST, gap=0)
    across = ceil(sqrt(len(card.pictures)))
    side = fit(picture).height / across
    size = side if across == 1 else 1.2 * side  # a heap
    for n, line in enumerate(rows(picture, *[side] * ceil(len(card.pictures) / across), gap=0)):
        names = card.pictures[n * across :][:across]
        for name, cell in zip(names, columns(line, *[side] * len(names), gap=0), strict=True):
            ui.icon(name, cell.center, size, grey=not card.action, opacity=1 if card.action else 0.5)
    tag = place(tag, 3.6 * tag.height, tag.height)
    ui.pill(tag, RED.light if card.price else GREEN.light, opacity=0.6)
    ui.row(card.price or [_("Free")], inset(tag, 4, 0), min(Font.SMALL, 0.7 * tag.height))


def _draw_plates(ui: Ui, chances: odds.Chances, before: Mapping[Stat, int], shown: Dungeon, area: FRect) -> None:
    """The numbers as they would be, and under each the chance to reach it."""
    cells = columns(area, *[REST] * len(chances.stats), gap=4)
    for (stat, hit), need, cell in zip(chances.by_stat.items(), chances.needs, cells, strict=True):
        room, below = rows(cell, Share(3.4), REST, gap=0)
        plate = fit(room, 0.9)
        draw_plate(ui, plate.center, plate.height, stat, need, shown.cracks[STATS.index(stat)])
        ui.icon(stat, point_in(plate, (0.16, 0.84)), 0.3 * plate.height)
        if change := need - before[stat]:
            tag = around(point_in(plate, (0.78, 0.1)), 0.62 * plate.width, 0.38 * plate.height)
            ui.panel(tag, RED if change > 0 else GREEN, tag.height / 2, drop=0)
            ui.label(signs.signed(change), tag, 0.7 * tag.height)
        draw_hit(ui, below, stat, hit)


def draw_move(ui: Ui, move: Move, target: Icon, area: FRect) -> None:
    """A banner with its picture, its name and the cat that it is aimed at."""
    row: Row = [_(move.name), Icon("arrow"), target]
    badge = 1.7 * area.height
    banner = place(area, ui.row_width(row, Font.LARGE) + badge + Gap.SECTION, area.height)
    picture, words = columns(inset(banner, Gap.NORMAL, 0), badge - Gap.NORMAL, REST, gap=0)
    ui.panel(banner, PURPLE, Radius.NORMAL, drop=6)
    ui.icon(f"moves/{move.id}", picture.move(-Gap.TIGHT, -Gap.NORMAL).center, badge)
    ui.row(row, words.move(0, -3), Font.LARGE, WHITE, outlined=True)


def draw_next_move(ui: Ui, move: Move, corner: FRect, tip: ListTip) -> None:
    """What the boss has in mind. Pointing at it lists the answers, so that a cat can keep what they will ask."""
    spot = place(corner, Button.LARGE, Button.LARGE, TOP_RIGHT).move(0, Gap.TIGHT + 3 * wave(ui.time, 2.6))
    ui.icon(f"moves/{move.id}", spot.center, spot.height)
    row: Row = [_("Then"), Icon("arrow")]
    width = ui.row_width(row, Font.SMALL) + Gap.WIDE
    label = FRect(0, 0, width, IconSize.SMALL * ui.zoom).move_to(midright=(spot.left, corner.top + Gap.SECTION))
    ui.panel(label, CREAM, label.height / 2, drop=0)
    ui.row(row, label.move(0, -1), Font.SMALL)
    tip.offer(ui, spot.move_to(top=corner.top).union(label), partial(_lines, move))


def _lines(move: Move) -> list[Row]:
    answers = ([_(it.text), *signs.answer(it)] for it in move.answers)
    return [[Icon(f"moves/{move.id}"), _("Next move: {move}").format(move=_(move.name))], *answers]
