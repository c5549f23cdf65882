"""Where a bonus or a number to reach comes from, line by line."""

from collections.abc import Callable, Iterable, Sequence

from pygame import FRect

from game.caverns import modifiers
from game.caverns.modifiers import Part
from game.caverns.setup import Setup
from game.caverns.traits import describe
from game.caverns.traits.filters import condition
from game.caverns.traits.shapes import Stat
from game.language import _
from scenes.caverns import signs
from scenes.ui.layout import LEFT, REST, inset, place, rows
from scenes.ui.theme import LINE, Font, Gap
from scenes.ui.widgets import Icon, Row, Ui


class ListTip:
    """Like `Ui.tip`, but with several lines. Offer it anywhere in a frame, and draw it last."""

    def __init__(self) -> None:
        self._pointed: tuple[FRect, Sequence[Row]] | None = None

    def offer(self, ui: Ui, rect: FRect, lines: Callable[[], Sequence[Row]]) -> None:
        ui.controls.explained.append(rect)
        if ui.controls.pointer and rect.collidepoint(ui.controls.pointer) and not ui.controls.just_clicked:
            self._pointed = rect, lines()

    def draw(self, ui: Ui) -> None:
        if not self._pointed:
            return
        (beside, lines), self._pointed = self._pointed, None
        widths = [ui.row_width(line, Font.SMALL) for line in lines]
        height = min(len(lines) * 1.1 * LINE * Font.SMALL * ui.zoom, 0.6 * ui.screen.height)
        box = ui.callout(beside, max(widths) + 2 * Gap.WIDE, height + Gap.WIDE, below=True)
        strips = rows(inset(box, Gap.WIDE, Gap.NORMAL).move(0, -3), *[REST] * len(lines), gap=0)
        for line, width, strip in zip(lines, widths, strips, strict=True):
            ui.row(line, place(strip, width, strip.height, LEFT), Font.SMALL)
            ui.say(line, unprompted=False)


def lines_of(parts: Iterable[Part], stat: Stat, setup: Setup) -> list[Row]:
    """Those of one card are added up."""
    amounts: dict[tuple[str, str], int] = {}
    for part in parts:
        if amount := part.amounts.get(stat):
            source = _source(part, setup)
            amounts[source] = amounts.get(source, 0) + amount
    return [[Icon(picture), name, signs.signed(amount)] for (picture, name), amount in amounts.items() if amount]


def _source(part: Part, setup: Setup) -> tuple[str, str]:
    """Its picture and its name."""
    name, trait = part.owner.id, part.trait
    match part.owner.kind:
        case "weapon" | "companion" | "knack":
            return signs.picture_of(setup, name), _(setup.cards[name].name)
        case "monster":
            return f"monsters/{name}", _(setup.monsters[name].name)
        case "boss":
            return f"faces/boss-{name}", _(setup.bosses[name].name)
        case "omen":
            return f"omens/{name}", _(setup.omens[name].name)
        case "place":
            return f"places/{name}", _(setup.places[name].name)
        case "rung":
            return "ladder", next(_(it.name) for it in setup.challenges if it.id == name)
        case "answer":
            moves = (move for boss in setup.bosses.values() for move in boss.moves)
            return next((f"moves/{move.id}", _(it.text)) for move in moves for it in move.answers if it.id == name)
    if trait is None:
        return ("crack", _("Cracks")) if part.owner == modifiers.CRACKS else ("depth", _("This zone"))
    if part.owner.kind == "class":
        return describe.emblem(trait).name, next(_(it.name) for it in setup.classes if it.id == name)
    counted = {"levels": _("Levels gained"), "helpers": _("Cats that help")}  # any other has only its picture
    causes = [counted.get(it, "") for it in trait.per] or [condition(it).words() for it in trait.when]
    words = ", ".join(causes)
    return describe.emblem(trait).name, words[:1].upper() + words[1:]
