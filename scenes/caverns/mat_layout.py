"""Where everything is on the mat's screen. Of three arrangements, the one with the largest squares is used."""

from math import prod

from pygame import FRect

from game.caverns.setup import Setup
from scenes.caverns import cat_cards, opening
from scenes.caverns.cards import SIZE
from scenes.parts.board import CELL_HEIGHT, CELL_WIDTH
from scenes.parts.corner import corner
from scenes.table.prompt import prompt_height
from scenes.ui.layout import FOOT, REST, Share, columns, fit, inset, place, rows
from scenes.ui.theme import Button, Gap, IconSize
from scenes.ui.widgets import Ui

Places = dict[str, FRect]

_STRETCH = 1.14  # squares may be this much taller or wider than usual, to fill the room
_SHORTEST_STALL = 850  # what the shop and a trade need


def lay_out(ui: Ui, setup: Setup, replaying: bool) -> Places:
    grid = setup.mat.grid
    shape = grid.width * CELL_WIDTH / (grid.height * CELL_HEIGHT)
    # A replay's controls take the buttons' place, and need more room.
    width, height = (5 * Button.SMALL, 3.3 * Button.SMALL) if replaying else (corner(ui, 4).width, 2.5 * Button.SMALL)
    width = max(width, corner(ui, 4).width * _growth(ui))
    sides = _at_the_sides(ui, width, height, wide=False)
    tried = sides, _at_the_sides(ui, width, height, wide=True), _above_and_below(ui, width, height, setup.seats)
    places = max(tried, key=lambda it: prod(_mat_in(it["room"], shape).size))
    room = places["room"]
    mat = _mat_in(room, shape)
    mat = FRect((ui.screen.centerx - mat.width / 2, mat.y), mat.size).clamp(room)
    stall = room if room.height >= _SHORTEST_STALL else sides["room"]
    stall = place(stall, 1.5 * _SHORTEST_STALL, 1.15 * _SHORTEST_STALL)
    over = place(room, stall.width, stall.height).move(mat.centerx - room.centerx, 0).clamp(room)
    dealt, choices = rows(inset(over, Gap.WIDE, Gap.TIGHT), Share(7), Share(3))
    dealt = place(dealt, dealt.width, 1.15 * SIZE[1])
    tokens = rows(places["boss"], REST, Button.SMALL)[1]
    return places | _buttons(places["buttons"]) | {
        "mat": mat, "stall": stall, "dealt": dealt, "choices": choices, "over": over, "tokens": tokens,
        "omen": opening.panel_spots(places["deal"], 1 + setup.numbers.packs)[0],
    }  # fmt: skip


def _growth(ui: Ui) -> float:
    """The panels grow with the text size, or their numbers could not."""
    return 1 + (ui.zoom - 1) / 3


def _mat_in(room: FRect, shape: float) -> FRect:
    return fit(room, min(max(room.width / room.height, shape / _STRETCH), shape * _STRETCH))


def _at_the_sides(ui: Ui, width: float, height: float, wide: bool) -> Places:
    """In a `wide` window the prompt goes under the cats, and leaves the mat the whole height."""
    card = cat_cards.WIDTH * _growth(ui)
    left, middle, right = columns(ui.screen, card * (2 if wide else 1), REST, width)
    if wide:
        cats, prompt = rows(left, REST, Button.SMALL + prompt_height(ui))
        room = rows(middle, Button.SMALL, REST, Gap.TIGHT, gap=0)[1]
    else:
        cats, (_sky, room, _rim, prompt) = left, rows(middle, Button.SMALL, REST, Gap.TIGHT, prompt_height(ui), gap=0)
    _corner, goal, boss, candles, piles, deal, _gap, speed, buttons = rows(
        right, Button.SMALL, Button.NORMAL * _growth(ui), 3.4 * Button.SMALL, IconSize.NORMAL,
        Button.LARGE * _growth(ui), Button.SMALL, REST, cat_cards.CLOSED_HEIGHT + Gap.TIGHT, height, gap=Gap.NORMAL - 5,
    )  # fmt: skip
    return {
        "room": inset(room, Gap.NORMAL, 0), "cats": FRect(cats.topleft, (card, cats.height)),
        "prompt": prompt, "goal": goal, "boss": boss, "candles": candles, "piles": piles, "speed": speed,
        "buttons": buttons, "deal": deal,
    }  # fmt: skip


def _above_and_below(ui: Ui, width: float, height: float, seats: int) -> Places:
    top, _sky, room, _rim, foot = rows(ui.screen, 2.5 * Button.SMALL, Gap.SECTION, REST, Gap.NORMAL, height, gap=0)
    cats, boss, under_corner = columns(top, REST, corner(ui, 4 if seats > 2 else 6).width, corner(ui, 5).width)
    speed, counters, prompt, buttons = columns(foot, cat_cards.WIDTH, cat_cards.WIDTH, REST, width)
    speed = place(speed, speed.width, cat_cards.CLOSED_HEIGHT + Gap.TIGHT, FOOT)
    candles, piles = rows(counters, Button.SMALL, REST, gap=Gap.TIGHT)
    return {
        "room": inset(room, Gap.NORMAL, 0), "cats": cats, "boss": boss, "candles": candles, "piles": piles,
        "goal": place(under_corner, under_corner.width, Button.NORMAL, FOOT), "buttons": buttons, "prompt": prompt,
        "speed": speed, "deal": FRect(speed.x, room.bottom + 4, speed.width, speed.y - room.bottom - Gap.NORMAL + 4),
    }  # fmt: skip


def _buttons(area: FRect) -> Places:
    above, below = rows(inset(area, 0, 2).move(0, -2), REST, REST)
    names = "cat-shop", "monster", "trade", "undo", "nap"
    rects = *columns(above, REST, REST, REST, gap=Gap.TIGHT), *columns(below, below.height, REST, gap=Gap.TIGHT)
    return dict(zip(names, rects, strict=True))
