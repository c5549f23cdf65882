"""What is drawn on the board of a rumble or a raid to show the future: a move's outcome, and the raiders' strikes."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace

from pygame import FRect, Vector2

from game.grid import Offset
from game.island.masters import flow, raiders, rumble
from game.island.masters.bout import Bout, Raid, Rumble
from game.island.pieces import BARRELS, NOWHERE, PETS, hero_of
from scenes.island.masters.outlook import Outlook, Slide, Strike
from scenes.island.masters.view import BoutView
from scenes.ui.arrows import draw_arrow
from scenes.ui.input import Point
from scenes.ui.layout import BOTTOM_LEFT, TOP_LEFT, TOP_RIGHT, columns, inset, place, point_in
from scenes.ui.theme import Font
from scenes.ui.tween import wave
from scenes.ui.widgets import Ui
from sprites.palette import BLUE, CREAM, GOLD, NAVY, RED, WHITE, Material

_LEFT_BEHIND, _ARRIVED, _FAINT = 0.3, 0.92, 0.6  # opacities
_ARROW, _CLEARANCE = 0.1, 0.4  # of a square's height
_CLEARANCE_OF_WAY = 0.27


def draw_tag(ui: Ui, cell: FRect, corner: Point, words: str, icon: str, material: Material) -> None:
    """A number and its picture, in a corner of a square."""
    height = min(0.36 * cell.height, 0.3 * cell.width)
    tag = place(cell, 1.65 * height, height, corner)
    ui.panel(tag, material, height / 2, drop=0)
    number, picture = columns(inset(tag, 0.06 * height, 0), 0.8 * height, 0.73 * height, gap=0)
    ui.icon(icon, picture.move(0, -1).center, 0.86 * height)
    ui.label(words, number.inflate(0.3 * height, 0.1 * height).move(0, -1), 0.64 * height / ui.zoom)


def _draw_way(ui: Ui, field: BoutView, origin: int, end: Point, colour: str, bow: float) -> None:
    """From the side of a figure to just short of a point."""
    cell = field.layout.cell(origin)
    start = Vector2(cell.center)
    if way := end - start:
        gap = way.normalize() * min(_CLEARANCE * cell.height, _CLEARANCE_OF_WAY * way.length())
        (x, y), (to_x, to_y) = start + gap, end - gap
        height = min(cell.height, 0.7 * (way - 2 * gap).length())  # a short one would curl up
        draw_arrow(ui, (x, y), (to_x, to_y), colour, _ARROW * cell.height, bow * height)


def _beside(field: BoutView, square: int, towards: Offset, share: float) -> Point:
    cell = field.layout.cell(square)
    return cell.move(towards[0] * cell.width * share, towards[1] * cell.height * share).center


def _draw_slide(ui: Ui, field: BoutView, slide: Slide, colour: str, bow: float = 0.5) -> None:
    _draw_way(ui, field, slide.origin, field.layout.cell(slide.square).center, colour, bow * slide.flies)


def _draw_bumps(ui: Ui, field: BoutView, outlook: Outlook) -> None:
    for square, towards in outlook.bumps:
        ui.icon("effects/bump", _beside(field, square, towards, 0.5), 0.56 * field.layout.cell(square).height)


def _draw_injuries(
    ui: Ui, field: BoutView, outlook: Outlook, corner: Point, material: Material, squares: Mapping[int, int]
) -> None:
    for piece in dict.fromkeys((*outlook.injuries, *outlook.knocked_out)):
        cell = field.layout.cell(squares[piece])
        if piece in outlook.knocked_out:
            disc = place(cell, 0.5 * cell.height, 0.5 * cell.height, corner)
            ui.panel(disc, NAVY if material == GOLD else material, disc.height / 2, drop=0)
            ui.icon("effects/puff" if piece in BARRELS else "ko", disc.center, 0.92 * disc.height)
        else:
            heart = "pet-heart" if piece in PETS else "heart"
            draw_tag(ui, cell, corner, f"−{outlook.injuries[piece]}", heart, material)


# A hero's move.


def draw_ground_changes(ui: Ui, field: BoutView, move: Outlook) -> None:
    for pit in set(move.after.dug).difference(field.bout.dug):
        field.draw_mark(ui, "marks/pit", pit.square, 0.9)


@contextmanager
def as_foreseen(field: BoutView, move: Outlook | None, faint: bool) -> Iterator[None]:
    """While the pieces are drawn: each has a double where it would end up. One of the two is faint."""
    figures, followers, shown = field.figures, field.followers, field.shown
    if move:
        field.figures, field.followers = figures.copy(), followers.copy()
        for piece, square in move.ends.items():
            figure, moves = figures[piece], square != shown.at[piece]
            hurt = "dizzy" if piece in move.knocked_out else "hurt" if piece in move.injuries else "idle"
            double = replace(figure, at=field.layout.feet(square), sunk=square in move.after.pits, pose=hurt)
            if faint:
                field.followers.append(replace(double, opacity=_FAINT))
                continue
            field.figures[piece] = double
            if moves and shown.at[piece] not in move.ends.values():
                field.followers.append(replace(figure, opacity=_LEFT_BEHIND))
        if move.barrel:
            field.followers.append(replace(field.new_figure(*move.barrel), opacity=_ARRIVED))
    try:
        yield
    finally:
        field.figures, field.followers = figures, followers


def draw_outcome(ui: Ui, field: BoutView, move: Outlook) -> None:
    before, after, cell = field.bout, move.after, field.layout.cell
    for n, slide in enumerate(move.slides):
        goes_back = any(it.square == slide.origin and it.origin == slide.square for it in move.slides[:n])
        _draw_slide(ui, field, slide, BLUE.light, -0.5 if goes_back else 0.5)
    _draw_bumps(ui, field, move)
    for pit in set(before.dug).difference(after.dug):
        ui.icon("blocked", cell(pit.square).center, 0.4 * cell(pit.square).height)
    _draw_injuries(ui, field, move, TOP_LEFT, GOLD, move.ends)
    if (square := after.at[hero_of(before.seat)]) != NOWHERE and isinstance(after, Rumble):
        won = after.purses[after.seat] - before.purses[after.seat]
        if stars := won + rumble.earnings(after, after.seat, square):
            draw_tag(ui, cell(square), TOP_RIGHT, f"+{stars}", "moon-star", NAVY)


def draw_ways_back(ui: Ui, field: BoutView, bout: Bout) -> None:
    """The face of each knocked-out hero, on the square of his return."""
    for hero, square in flow.ways_back(bout).items():
        cell = field.layout.cell(square)
        ui.icon(field.roster.face(hero), cell.move(0, 2 * wave(ui.time, 1.6)).center, 0.66 * cell.height, opacity=0.8)
        ui.icon("hourglass", point_in(cell, (0.76, 0.74)), 0.4 * cell.height)


# The raiders' turn.


def draw_struck_squares(ui: Ui, field: BoutView, forecast: Outlook) -> None:
    for square in dict.fromkeys(square for strike in forecast.strikes for square in strike.squares):
        ui.cover("marks/struck", field.layout.cell(square), 0.5 if square in forecast.after.pits else 1)


def draw_strike_arrows(ui: Ui, field: BoutView, raid: Raid, forecast: Outlook, pointed: int | None) -> None:
    """`raid` is the position that they start from. The strike of the raider that is pointed at is golden."""
    for strike in sorted(forecast.strikes, key=lambda it: raid.at[it.raider] == pointed):
        _draw_strike(ui, field, raid, strike, forecast, GOLD.base if raid.at[strike.raider] == pointed else RED.base)
    strikers = [it.raider for it in forecast.strikes]
    for slide in forecast.slides:
        if slide.piece not in strikers:
            _draw_slide(ui, field, slide._replace(flies=True), CREAM.base, 0.3)  # clear of the strike's own arrow
    _draw_bumps(ui, field, forecast)


def draw_strike_signs(ui: Ui, field: BoutView, raid: Raid, forecast: Outlook) -> None:
    """The order of the strikes, and what they will cost whom."""
    for number, strike in enumerate(forecast.strikes, 1):
        _draw_order(ui, field.layout.cell(raid.at[strike.raider]), number)
    _draw_injuries(
        ui, field, forecast, TOP_RIGHT, RED, forecast.ends | {it: at for it, at in enumerate(raid.at) if at != NOWHERE}
    )


def _draw_strike(ui: Ui, field: BoutView, raid: Raid, strike: Strike, forecast: Outlook, colour: str) -> None:
    grid, cell = field.layout.grid, field.layout.cell
    if strike.target is None:
        length = max(map(abs, strike.intent))
        _draw_way(ui, field, strike.origin, _beside(field, strike.origin, strike.intent, 1 / length), colour, 0)
    elif strike.target == strike.origin:
        for square in strike.squares:
            _draw_way(ui, field, strike.origin, cell(square).center, colour, 0)
    else:
        far = grid.distance(strike.origin, strike.target) > 1
        lobbed = far and not raiders.aiming_of(raid, strike.raider).spell.sight
        dashes = [it.square for it in forecast.slides if it.piece == strike.raider and it.origin == strike.origin]
        end = dashes[0] if dashes and strike.target not in strike.squares else strike.target
        _draw_way(ui, field, strike.origin, cell(end).center, colour, 0.45 * lobbed)


def _draw_order(ui: Ui, cell: FRect, number: int) -> None:
    disc = place(cell, 0.34 * cell.height, 0.34 * cell.height, BOTTOM_LEFT)
    ui.panel(disc, NAVY, disc.height / 2, drop=0)
    ui.label(str(number), disc.move(0, -1), min(Font.SMALL, 0.72 * disc.height), WHITE)


def draw_shields(ui: Ui, field: BoutView, squares: list[int]) -> None:
    """On the pets that a move would save."""
    for cell in map(field.layout.cell, squares):
        ui.icon("armour", point_in(cell.move(0, 3 * wave(ui.time, 0.9)), (0.82, 0.2)), 0.46 * cell.height)


# The rumble.


def draw_moon_clock(ui: Ui, field: BoutView, bout: Rumble) -> None:
    """Where the moonlight goes next, and in how many turns."""
    if bout.next_moon != NOWHERE and bout.moon_turns and not field.glide:
        cell = field.layout.cell(bout.next_moon)
        draw_tag(ui, cell, BOTTOM_LEFT, str(bout.moon_turns), "hourglass", NAVY)


def draw_friends(ui: Ui, field: BoutView, bout: Rumble) -> None:
    """The team-mates of whoever is playing."""
    for seat in bout.arena.members[bout.arena.teams[bout.seat]]:
        if seat != bout.seat and (square := bout.at[hero_of(seat)]) != NOWHERE:
            cell = field.layout.cell(square)
            disc = place(cell, 0.44 * cell.height, 0.44 * cell.height, TOP_RIGHT)
            ui.panel(disc, CREAM, disc.height / 2, drop=0)
            ui.icon("team", disc.move(0, -2).center, 0.78 * disc.height)
