"""A row of big pictured choices, each with its odds where there are any."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction

from pygame import FRect

from game.caverns.traits.shapes import Stat
from game.language import _
from scenes.ui.input import Key, Point
from scenes.ui.layout import LEFT, REST, Share, columns, fit, inset, place, rows
from scenes.ui.theme import LINE, Font, Gap, IconSize, Radius
from scenes.ui.widgets import Icon, Row, Ui, chance, chance_face, percent
from sprites.palette import CREAM, GOLD, GREEN, INK, ORANGE, PURPLE, RED, SOFT_INK, WHITE

Odds = Fraction | float  # exact, or an estimate

WIDEST = 340
_STAT_COLOURS = {"dx": GREEN.base, "st": RED.base, "mg": PURPLE.base}
_TITLED_WIDTH = 190  # a narrower choice keeps its title in a tip


@dataclass(frozen=True)
class Choice:
    name: str
    pictures: Sequence[str]
    title: str
    row: Row
    action: Callable[[], object] | None
    odds: Odds | None = None
    previews: bool = False  # pointing at it shows what it would do
    note: Row = ()  # what else it does, or costs
    tip: Row = ()
    hits: Mapping[Stat, Fraction] | None = None  # the chance for each stat, which then comes before the odds


def odds_text(odds: Odds) -> str:
    return percent(odds) if isinstance(odds, Fraction) else _("about {chance}").format(chance=percent(odds))


def _draw_bar(ui: Ui, rect: FRect, odds: Odds, colour: str) -> FRect:
    """Returns the part that is filled."""
    ui.pill(rect, INK)
    inside = inset(rect, 3)
    ui.pill(inside, SOFT_INK)
    filled = place(inside, max(inside.height, inside.width * float(odds)), inside.height, LEFT)
    if odds:
        ui.pill(filled, colour)
    return filled


def draw_hit(ui: Ui, rect: FRect, stat: Stat, odds: Fraction) -> None:
    """The chance to reach one of the boss's numbers, in that stat's colour."""
    _draw_bar(ui, rect, odds, _STAT_COLOURS[stat])
    if odds == 1:
        ui.icon("tick", rect.center, 0.8 * rect.height)
    elif not ui.pictorial:
        ui.label(percent(odds), inset(rect, 3, 0), min(0.7 * rect.height, rect.width / 3.2) / ui.zoom)


def draw_win_tag(ui: Ui, right: Point, odds: Odds) -> FRect:
    """The chance to beat the boss in this very roll. Returns the room that it takes."""
    row: Row = [Icon("crown"), chance(odds)]
    size = Font.SMALL - 4
    tag = FRect(0, 0, ui.row_width(row, size / ui.zoom) + Gap.NORMAL, LINE * size + 4)
    tag.midright = right
    ui.covers(tag)
    ui.panel(tag, GOLD if odds else CREAM, tag.height / 2, drop=0)
    ui.row(row, tag.move(0, -1), size / ui.zoom)
    return tag


def draw_odds(ui: Ui, rect: FRect, odds: Odds) -> None:
    """A bar, with the percentage on it, or for a non-reader a face that rides on its end."""
    material = GREEN if odds >= Fraction(2, 3) else ORANGE if odds >= Fraction(1, 3) else RED
    filled = _draw_bar(ui, rect, odds, material.base)
    if ui.pictorial:
        ui.icon(chance_face(odds).name, (filled.right - rect.height / 2, rect.centery), rect.height * 1.5)
        ui.describe(rect, [chance_face(odds)])
    else:
        ui.label(odds_text(odds), rect, rect.height * 0.72, WHITE)


def draw_choices(ui: Ui, choices: Sequence[Choice], area: FRect, widest: float = WIDEST, suggest: bool = False) -> None:
    """With `suggest`, the choice with the best odds is golden and answers to Enter."""
    best = max(choices, key=lambda choice: choice.odds or 0) if suggest else None
    for choice, rect in zip(choices, columns(area, *[widest] * len(choices), gap=Gap.TIGHT), strict=True):
        draw_choice(ui, choice, rect, choice is best)


def draw_choice(ui: Ui, choice: Choice, rect: FRect, suggested: bool = False, compact: bool = False) -> None:
    """A `compact` one is among many, and keeps its title in a tip."""
    ui.covers(rect)
    material, key = (GOLD, Key.CONFIRM) if suggested else (CREAM, None)
    face = ui.slab(choice.name, rect, choice.action, material, Radius.NORMAL, key=key, previews=choice.previews)
    titled = rect.width >= _TITLED_WIDTH and not (compact and choice.row)
    inside = inset(face, Gap.NORMAL if titled else Gap.TIGHT + 3, Gap.TIGHT + 3).move(-1, -3)
    line = min(IconSize.SMALL, rect.height / 5.4) if compact or choice.note else IconSize.SMALL
    if choice.odds is not None:
        inside, bar = rows(inside, REST, line, gap=2)
        if choice.hits:
            for (stat, hit), part in zip(
                choice.hits.items(), columns(bar, *[REST] * len(choice.hits), gap=2), strict=True
            ):
                sign, gauge = columns(part, 0.8 * part.height * (not compact), REST, gap=0)
                draw_hit(ui, gauge, stat, hit)
                if not compact:
                    ui.icon(stat, sign.center, sign.width)
        else:
            draw_odds(ui, bar, choice.odds)
    if choice.note:
        inside, note = rows(inside, REST, line, gap=0)
        ui.pill(note, material.light if suggested else material.shade, opacity=0.6)
        ui.row(choice.note, inset(note, 4, 0), 0.66 * line / ui.zoom)
    if choice.tip or not titled:
        ui.tip(rect, choice.tip or [choice.title])
    _draw_inside(ui, choice, inside, titled)
    if choice.hits and choice.odds:
        draw_win_tag(ui, face.move(-Gap.TIGHT, -4).topright, choice.odds)


def _draw_inside(ui: Ui, choice: Choice, rect: FRect, titled: bool) -> None:
    if not choice.pictures:  # then the row is the picture
        title, row = rows(rect, Share(2), Share(3), gap=0)
        ui.text(choice.title, title, Font.LARGE)
        ui.row(choice.row, row, Font.HEADING)
        return
    if len(choice.pictures) == 1 and choice.row and rect.width > 1.8 * rect.height:  # side by side, all is larger
        pictures, words = columns(rect, min(rect.height, rect.width / 3), REST, gap=4)
        title, row = rows(words, Share(4 * titled), Share(3), gap=0)
    else:
        line = min(IconSize.NORMAL, rect.height * 0.27)
        title, pictures, row = rows(rect, line * titled, REST, line * bool(choice.row), gap=0)
    if titled:
        ui.text(choice.title, title, min(Font.BODY, title.height * 0.75))
    if choice.row:
        ui.row(choice.row, row, min(Font.LARGE if titled else Font.BODY, row.height * 0.66))
    for name, spot in zip(
        choice.pictures, columns(pictures, *[pictures.height] * len(choice.pictures), gap=0), strict=True
    ):
        if choice.action:
            ui.icon(name, spot.center, fit(spot).height)
        else:
            ui.icon(name, spot.center, fit(spot).height, grey=True, opacity=0.5)
