"""The panel that tells what a map is good for: the adventures light up, and the chosen one says what it lacks."""

from collections.abc import Callable, Mapping
from functools import partial
from math import ceil

from pygame import FRect

from game.island.board import Mark
from game.island.setup import SEAT_COUNTS
from game.language import _
from maps import names
from maps.editing.drafts import MatDraft
from maps.editing.survey import Survey
from maps.help.notebook import spreads
from maps.island.adventures import chapters
from scenes.editor.view import popped
from scenes.ui.layout import BOTTOM_LEFT, REST, columns, fit, inset, place, rows
from scenes.ui.theme import LINE, Font, Gap, IconSize, Radius
from scenes.ui.widgets import Icon, Row, Ui
from sprites.palette import CREAM, GOLD, GREEN, SAND, SOFT_INK

_ACROSS = 3
_HEADS = {2: (2,), 3: (1, 2), 4: (2, 2)}  # in each row of a button
_ICONS: dict[Mark, str] = {"cage": "cage", "demon": "demon-square"}
_ICONS |= {"moon": "mark-moon", "bed": "mark-bed", "landing": "mark-landing"}


def draw_seat_counts(ui: Ui, area: FRect, seats: int, choose: Callable[[int], None]) -> None:
    for count, rect in zip(SEAT_COUNTS, columns(area, *[REST] * len(SEAT_COUNTS), gap=Gap.TIGHT), strict=True):
        face = ui.choice(f"seats-{count}", rect, partial(choose, count), count == seats, Radius.SMALL)
        for line, heads in zip(
            rows(inset(face, Gap.TIGHT), *[REST] * (count // 3 + 1), gap=0), _HEADS[count], strict=True
        ):
            ui.pips(line.move(-1, -3), "person", "person", heads, heads, IconSize.SMALL)
        ui.tip(rect, [_("How many players?")])
        if count == seats:
            ui.tick(face, 0.8 * IconSize.SMALL)


def adventures_height(width: float) -> float:
    return ceil(len(chapters()) / _ACROSS) * (width - 2 * Gap.NORMAL) / _ACROSS + 2 * Gap.NORMAL


def draw_adventures(
    ui: Ui, area: FRect, chosen: int, served: frozenset[int], pops: Mapping[int, float], choose: Callable[[int], None]
) -> None:
    ui.panel(area, radius=Radius.NORMAL)
    numbers = list(chapters())
    lines = rows(inset(area, Gap.NORMAL).move(-1, -5), *[REST] * ceil(len(numbers) / _ACROSS), gap=Gap.TIGHT)
    for first, line in zip(range(0, len(numbers), _ACROSS), lines, strict=True):
        here, width = numbers[first : first + _ACROSS], (line.width - (_ACROSS - 1) * Gap.TIGHT) / _ACROSS
        for number, spot in zip(here, columns(line, *[width] * len(here), gap=Gap.TIGHT), strict=True):
            rect, lit = fit(spot), number in served
            action, material = partial(choose, number), GOLD if lit else SAND
            face = ui.slab(f"adventure-{number}", rect, action, material, rect.height / 2, repeats=True)
            icon, pop = spreads()[number].rule.icon, popped(pops.get(number, 1))
            ui.icon(
                icon, face.move(-1, -3).center, 0.62 * face.height, grey=not lit, opacity=1 if lit else 0.45, pop=pop
            )
            ui.label(str(number), place(face, Font.LARGE, Font.LARGE, BOTTOM_LEFT), Font.SMALL)
            if number == chosen:
                ui.tick(face, 0.9 * IconSize.SMALL)
            ui.tip(rect, [names.adventure(number)])


def draw_verdict(ui: Ui, area: FRect, survey: Survey, title: str) -> None:
    ui.panel(area, radius=Radius.NORMAL)
    words = _("Ready to play!") if survey.playable else _("The wand can finish it!")
    caption = 2 * Font.SMALL * LINE
    name, signs, text = rows(inset(area, Gap.NORMAL).move(-1, -4), caption * bool(title), REST, caption, gap=0)
    if title:
        ui.text(title, name, Font.BODY)
    ui.pill(signs, GREEN.light if survey.playable else CREAM.shade, Radius.SMALL, 0.6)
    if survey.playable:
        ui.icon("thumbs-up", signs.center, min(IconSize.LARGE, 0.85 * signs.height))
    lines = [] if survey.playable else _lacks(survey)
    for line, rect in zip(lines, rows(inset(signs, Gap.TIGHT), *[REST] * len(lines), gap=0), strict=True):
        ui.row(line, rect, min(Font.HEADING, rect.height / LINE))
    ui.text(words, text, Font.SMALL, SOFT_INK)
    ui.say(words)


def _lacks(survey: Survey) -> list[Row]:
    """Two to a line."""
    found: list[Row] = [[Icon("warning")]] if survey.flawed else []
    if isinstance(survey.draft, MatDraft) and survey.draft.start is None:
        found.append([Icon("mat/start"), "0/1"])
    for mark, (have, need) in survey.short.items():
        icon = "person" if mark == f"start-{survey.seats}" else "flag" if "start" in mark else _ICONS.get(mark, "kama")
        found.append([Icon(icon), f"{have}/{need}"])
    found = found or [[Icon("wand")]]
    return (
        found if len(found) < 3 else [[it for row in found[n : n + 2] for it in row] for n in range(0, len(found), 2)]
    )
