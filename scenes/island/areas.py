"""Where the parts of the island's table lie in the window. The board gets all that the panels can spare."""

from math import ceil
from typing import NamedTuple

from pygame import FRect

from game.grid import Grid
from scenes.parts.board import CELL_HEIGHT, CELL_WIDTH, BoardLayout
from scenes.parts.corner import corner
from scenes.table.prompt import prompt_height
from scenes.ui.layout import FOOT, REST, TOP, columns, inset, place, rows
from scenes.ui.theme import LINE, Button, Font, Gap, IconSize
from scenes.ui.widgets import Ui

SKILLS_ACROSS = 4
_SIDE_SHARE, _WIDEST_SIDE = 0.162, 5 * Button.SMALL  # a column of panels, as a share of the window's width
_SQUAREST, _WIDEST = 1.05, 1.55  # a square's width over its height
_TRAY_HEIGHT = 3 * Button.SMALL
_LARGEST_SCALE = 2  # that of the baked pictures
_FEET = 0.8  # of a square's height: near its front, so that a figure is seen against its own square
HEADROOM = 0.22  # how far the tallest piece stands out above its square, in squares


class Needs(NamedTuple):
    """What the panels of an adventure have to hold."""

    seats: int
    hearts: bool
    kinds_of_points: int
    skills: int
    note: bool = False  # a puzzle's clue
    replaying: bool = False
    masters: bool = False  # a large button for each spell, and a goal with rows of its own


class Areas(NamedTuple):
    board: BoardLayout
    cards: list[FRect]
    note: FRect  # beside the board and free, unless there is a note
    goal: FRect
    countdown: FRect
    tray: FRect
    turn: FRect
    skills: FRect
    endings: FRect
    prompt: FRect
    waters: tuple[FRect, ...]  # open sea, for scenery

    @property
    def replay_controls(self) -> FRect:
        """A little larger than the buttons that they replace."""
        return self.endings.move_to(width=5 * Button.SMALL).move_to(right=self.endings.right)


def line_height(ui: Ui, font: Font = Font.BODY) -> float:
    return LINE * font * ui.zoom


def turn_header_height(ui: Ui, masters: bool) -> float:
    """In the Masters it does not grow with the text, since the goal above it needs the room."""
    return LINE * Font.LARGE if masters else line_height(ui, Font.LARGE)


def board_in(room: FRect, grid: Grid) -> BoardLayout:
    """The squares grow wider or squarer to fill the room, which also holds the heads of the top row."""
    width, height = room.width / grid.width, room.height / (grid.height + HEADROOM)
    height = min(height, width / _SQUAREST, _LARGEST_SCALE * CELL_HEIGHT)
    width = min(width, height * _WIDEST)
    below_heads = place(room, room.width, room.height - HEADROOM * height, FOOT)
    return BoardLayout(grid, below_heads, height / CELL_HEIGHT, width / height * CELL_HEIGHT / CELL_WIDTH, _FEET)


def areas_of(ui: Ui, grid: Grid, needs: Needs) -> Areas:
    """The players' cards go beside the board or above it, whichever leaves it larger."""
    beside, above = (_arranged(ui, grid, needs, cards_above) for cards_above in (False, True))
    return above if above.board.scale > beside.board.scale else beside


def _arranged(ui: Ui, grid: Grid, needs: Needs, cards_above: bool) -> Areas:
    side, shore = min(_SIDE_SHARE * ui.screen.width, _WIDEST_SIDE), Button.SMALL
    card = 2 * line_height(ui) + IconSize.SMALL * (1 + needs.hearts)
    if cards_above:
        middle, right = columns(ui.screen, REST, side, gap=0)
        top, middle = rows(middle, card, REST, gap=Gap.WIDE)
        top.width = corner(ui, 5).left - Gap.NORMAL - top.left
        cards = columns(inset(top, Gap.TIGHT, 0), *[_WIDEST_SIDE] * needs.seats, gap=Gap.WIDE, align=0)
    else:
        left, middle, right = columns(ui.screen, side, REST, side, gap=0)
        *cards, note = rows(left, *[card] * needs.seats, REST)
    clear_of_corner = right.left - corner(ui, 5).left + Gap.NORMAL
    middle = columns(middle, shore, REST, shore if cards_above else max(shore, clear_of_corner), gap=0)[1]
    room, prompt = rows(middle, REST, prompt_height(ui), gap=Gap.NORMAL)
    room = FRect(room.x, room.y - Gap.TIGHT, room.width, room.height + Gap.TIGHT)

    turn_height = turn_header_height(ui, needs.masters) + needs.kinds_of_points * Gap.SECTION + Gap.WIDE
    skills_height: float = ceil(needs.skills / SKILLS_ACROSS) * (Button.NORMAL + Gap.TIGHT)
    endings_height: float = Button.LARGE + Gap.NORMAL + Button.NORMAL
    if needs.replaying:
        skills_height, endings_height = 0, 3.3 * Button.SMALL
    if needs.masters:
        skills_height = needs.skills * ((IconSize.NORMAL if needs.replaying else Button.NORMAL) + Gap.TIGHT) - Gap.TIGHT
    _corner, goal, free, turn, skills, endings = rows(
        right, Button.SMALL + Gap.TIGHT, 2.2 * line_height(ui), REST, turn_height + Gap.TIGHT, skills_height,
        endings_height, gap=Gap.TIGHT,
    )  # fmt: skip
    tray = inset(free, 0, Gap.TIGHT)
    countdown = place(tray, side, line_height(ui, Font.SMALL) + Gap.TIGHT, TOP)
    if cards_above:
        note, _tray = rows(tray, REST, _TRAY_HEIGHT, gap=Gap.TIGHT)
    waters = () if needs.note else (free,) if cards_above else (note, free)
    tray = place(tray, side, _TRAY_HEIGHT, FOOT)
    if needs.masters:
        goal = place(goal.union(free).inflate(0, -Gap.TIGHT / 2), side, goal.height + 3 * IconSize.NORMAL, TOP)
        spare = free.clip(free.move_to(top=goal.bottom + Gap.NORMAL)) if cards_above else note
        tray = place(spare if spare.height >= _TRAY_HEIGHT else skills, side, _TRAY_HEIGHT, FOOT)
        waters = () if cards_above else (note,)
    return Areas(
        board_in(room, grid), cards, note, goal, countdown, tray,
        place(turn, turn.width, turn_height, TOP), skills, endings, prompt, waters,
    )  # fmt: skip
