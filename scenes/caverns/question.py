"""What a fight's screen asks a person, and how its choices are laid out: in a row, in two, or on several pages."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from math import ceil

from pygame import FRect

from game.caverns.dungeon import Dungeon, Fight
from game.language import _
from scenes.caverns.choices import WIDEST, Choice, draw_choice
from scenes.ui.layout import FOOT, REST, Share, columns, place, rows
from scenes.ui.theme import Gap, IconSize
from scenes.ui.widgets import Row, Ui

_IN_ONE_ROW, _MOST_ACROSS = 5, 6
UNDECIDED = ""  # in place of a choice's name, for the preview while none is pointed at


@dataclass
class Question:
    prompt: Row = ()
    choices: list[Choice] = field(default_factory=list)
    previews: dict[str, tuple[Dungeon, Fight]] = field(default_factory=dict)  # what the tracks show after a choice
    suggests: bool = False  # the choice with the best odds
    ranked: bool = False  # the choices come best first, so that of many only a few need be shown at once
    way_out: Choice | None = None  # it is on every page
    _first: int | None = None  # on the page, once More has been pressed

    def add(self, choice: Choice, after: tuple[Dungeon, Fight] | None = None) -> None:
        self.choices.append(replace(choice, previews=after is not None or choice.previews))
        self.previews |= {choice.name: after} if after else {}

    @property
    def _shortlisted(self) -> bool:
        return self.ranked and self._first is None and len(self.choices) > _IN_ONE_ROW

    @property
    def in_two_rows(self) -> bool:
        return len(self._page()) > _IN_ONE_ROW

    def _page(self) -> list[Choice]:
        choices, last, first = self.choices, [self.way_out] if self.way_out else [], self._first or 0
        if self._shortlisted:
            return [*choices[: _IN_ONE_ROW - 1], self._more(0)]
        if len(choices) + len(last) <= 2 * _MOST_ACROSS:
            return choices + last
        end = first + 2 * _MOST_ACROSS - len(last) - 1
        return [*choices[first:end], self._more(end if end < len(choices) else 0), *last]

    def _more(self, first: int) -> Choice:
        return Choice("more", ["right"], _("More"), (), partial(setattr, self, "_first", first))

    def cells(self, at: Mapping[str, FRect]) -> list[FRect]:
        """Under the tracks, among the arena's places."""
        row, count, lines = at["choices"], len(self._page()), 1 + self.in_two_rows
        # A note needs a line more. Against the boss that room is the move's.
        roomy = any(it.note for it in self.choices) and not any(it.hits for it in self.choices)
        height = row.height + IconSize.SMALL * roomy
        across = ceil(count / lines)
        whole = FRect(row.x, at["table"].y + Gap.NORMAL, row.width, at["table"].height - Gap.NORMAL)
        room = place(whole, across * (WIDEST + Gap.TIGHT), lines * height, FOOT)
        strips = rows(room.move_to(centerx=at["tracks"].centerx).clamp(whole), *[REST] * lines, gap=Gap.TIGHT)
        widths = [Share(0.36 if self._shortlisted and n == across - 1 else 1) for n in range(across)]
        return [cell for strip in strips for cell in columns(strip, *widths, gap=Gap.TIGHT)][:count]

    def draw(self, ui: Ui, at: Mapping[str, FRect]) -> None:
        best = max(self.choices, key=lambda it: it.odds or 0) if self.suggests else None
        for choice, cell in zip(self._page(), self.cells(at), strict=True):
            compact = cell.width < 0.75 * WIDEST or cell.height < WIDEST / 2
            draw_choice(ui, choice, cell, choice is best, compact)
