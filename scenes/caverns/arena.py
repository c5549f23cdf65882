"""Where things stand in a fight: the cats on the left, the opponent on the right, and the tracks between them."""

from functools import lru_cache

from pygame import FRect

from scenes.caverns.cat_cards import CLOSED_HEIGHT
from scenes.table.prompt import prompt_height
from scenes.ui.input import Point
from scenes.ui.layout import BOTTOM_LEFT, FOOT, LEFT, REST, TOP, Share, columns, inset, place, point_in, rows
from scenes.ui.theme import Button, Gap
from scenes.ui.widgets import Ui
from sprites.cache import size_of

_WIDEST, _TALLEST = 2.45, 0.58  # shapes of the arena; a window beyond them shows more backdrop
# For one to four cats: their size, and their feet as shares of the party's room. The first leads.
_FORMATIONS: tuple[tuple[float, tuple[Point, ...]], ...] = (
    (0.94, ((0.5, 0.98),)),
    (0.68, ((0.73, 0.99), (0.28, 0.88))),
    (0.56, ((0.78, 0.98), (0.5, 0.76), (0.23, 0.98))),
    (0.52, ((0.8, 0.98), (0.64, 0.73), (0.36, 0.98), (0.2, 0.73))),
)


def lay_out(ui: Ui, tracks: int) -> dict[str, FRect]:
    return {**_lay_out((*ui.screen,), prompt_height(ui), ui.zoom > 1, tracks)}


@lru_cache(maxsize=8)  # it is asked for many times in a frame
def _lay_out(screen: tuple[float, ...], prompt_room: float, large_text: bool, tracks: int) -> dict[str, FRect]:
    header, body = rows(FRect(screen), CLOSED_HEIGHT, REST)
    body = place(body, _WIDEST * body.height, _TALLEST * body.width, FOOT)
    main, side = columns(body, Share(2.7), REST)
    cats = place(header, side.left - header.left - Gap.NORMAL, header.height, LEFT)
    stage, choices, foot = rows(main, Share(3), REST, prompt_room)
    party, middle = columns(stage, REST, Share(1.8))
    race = place(middle, middle.width, min(0.8 * middle.height, 0.31 * middle.height * tracks, 0.6 * middle.width), TOP)
    table = FRect(race.x, race.bottom, race.width, choices.bottom - race.bottom)
    # In large text the opponent's note needs the corner beside the prompt.
    undo, prompt = columns(foot if large_text else foot.move_to(width=body.width), Button.NORMAL, REST)
    # The opponent's column begins right under the corner's buttons, and its figure stands on the cats' floor.
    rise = header.height - Button.SMALL
    upper = FRect(side.x, side.y - rise, side.width, stage.height + rise + Gap.WIDE)
    plate, opponent = rows(upper, Button.LARGE + Gap.NORMAL, REST, gap=0)
    name, status = rows(inset(plate, Gap.NORMAL, Gap.TIGHT), REST, REST, gap=0)
    note = FRect(side.x, upper.bottom, side.width, (foot if large_text else choices).bottom - upper.bottom)
    replay = FRect(0, 0, party.width, 3.2 * Button.SMALL).move_to(bottomleft=choices.bottomleft)
    pounce = rows(opponent, Share(0.55), REST)[0]  # so that the finger does not hide its face
    below = FRect(choices.x, race.bottom + Gap.NORMAL, choices.width, choices.bottom - race.bottom - Gap.NORMAL)
    move, answers = rows(place(below, below.width, 1.8 * choices.height, FOOT), Button.SMALL, REST, gap=Gap.TIGHT)
    return {
        "cats": cats, "party": party, "tracks": race, "dealt": inset(middle, 0, Gap.WIDE), "table": table,
        "choices": choices, "undo": place(undo, undo.width, undo.width, BOTTOM_LEFT), "prompt": prompt,
        "plate": plate, "name": name, "status": status, "tokens": status, "candles": status, "piles": table,
        "opponent": opponent, "note": note, "replay": replay, "pounce": pounce,
        "move": FRect(race.x, move.y, race.width, move.height), "answers": answers,
    }  # fmt: skip


def formation(party: FRect, cats: int, poster: str) -> tuple[float, list[Point]]:
    """The scale of such posters, and where each stands. A poster has empty margins, which may leave the room."""
    (size, feet), (width, height) = _FORMATIONS[cats - 1], size_of(poster)
    return round(size * min(party.width / width, 1.1 * party.height / height), 2), [point_in(party, it) for it in feet]
