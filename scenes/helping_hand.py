"""The helping hand on screen: its button at figure select, its badge at the table, and what it gives, in pictures."""

from collections.abc import Callable

from pygame import FRect

from game.caverns.setup import Setup as CavernsSetup
from game.hands import HANDS, level_of
from game.island.setup import Stage
from game.language import _, ngettext
from game.seats import CAT
from scenes.ui.canvas import around
from scenes.ui.input import Point
from scenes.ui.widgets import Icon, Row, Ui
from sprites.palette import CREAM


def hand_icon(level: int) -> str:
    return f"helping-hand-{level}"


def hand_name(level: int) -> str:
    return (_("No helping hand"), _("Small helping hand"), _("Big helping hand"), _("Biggest helping hand"))[level]


def draw_hand_choice(ui: Ui, name: str, at: Point, figure: str, level: int, choose: Callable[[int], None]) -> None:
    """Each press adds a balloon, and the one after the last lets them all go."""
    rect = around(at, 92, 92)
    face = ui.choice(name, rect, lambda: choose((level + 1) % len(HANDS)), level > 0, 30)
    ui.icon(hand_icon(level), (face.centerx - 1, face.centery - 3), 76)
    gives: Row = [Icon("mp"), Icon("ap"), Icon("heart"), _("More steps, punches or hearts")]
    if figure.startswith(CAT):
        gives = [Icon("reroll"), _("Low misses are rolled again")]
    ui.tip(rect, [hand_name(level), *(gives if level else ())])


def island_gift(stage: Stage, seat: int) -> Row:
    gift, row = stage.gifts[seat], list[Icon | str]()
    if gift.hp:
        row += [Icon("heart"), _("+{count} HP").format(count=gift.hp)]
    if gift.pet_hp:
        row += [Icon("paw"), Icon("heart"), _("+{count} HP for each pet").format(count=gift.pet_hp)]
    if gift.mp:
        row += [Icon("mp"), _("+{count} MP").format(count=gift.mp)]
    if gift.ap:
        row += [Icon("ap"), _("+{count} AP").format(count=gift.ap)]
    if gift.rounds:
        words = ngettext("for {count} round", "for {count} rounds", gift.rounds)
        row += [Icon("hourglass"), words.format(count=gift.rounds)]
    return row


def draw_island_badge(ui: Ui, at: Point, stage: Stage, seat: int) -> None:
    if level := stage.hands[seat]:
        _draw_badge(ui, at, level, island_gift(stage, seat))


def draw_caverns_badge(ui: Ui, at: Point, setup: CavernsSetup, seat: int) -> None:
    if level := level_of(setup.hands, seat):
        most = setup.rerolls[seat]
        words = ngettext("A miss with a {count} is rolled again", "A miss with 1 to {count} is rolled again", most)
        _draw_badge(ui, at, level, [Icon("reroll"), words.format(count=most)])


def _draw_badge(ui: Ui, at: Point, level: int, gives: Row) -> None:
    rect = around(at, 60, 60)
    ui.panel(rect, CREAM, 30, drop=0)
    ui.icon(hand_icon(level), (at[0], at[1] - 3), 52)
    ui.tip(rect, [hand_name(level), *gives])


def draw_island_gifts(ui: Ui, rect: FRect, stage: Stage, faces: list[Icon]) -> None:
    """Before an adventure, for all to see: who is given what in it."""
    helped = [(seat, face) for seat, face in enumerate(faces) if stage.hands[seat]]
    across, down = (1, 1) if len(helped) < 2 else (2, (len(helped) + 1) // 2)
    for n, (seat, face) in enumerate(helped):
        width, height = rect.width / across, rect.height / 2
        centre = rect.x + (n % across + 0.5) * width, rect.centery + (n // across - (down - 1) / 2) * height
        row = [face, Icon(hand_icon(stage.hands[seat])), *island_gift(stage, seat)]
        plate = around(centre, min(width - 12, ui.row_width(row, 30) + 44), height - 6)
        ui.panel(plate, CREAM, 24, drop=4)
        ui.row(row, plate.inflate(-28, 0).move(0, -2), 30)
