"""What a person's move on the mat would do, shown before the click."""

from collections.abc import Iterable, Mapping
from fractions import Fraction

from game.caverns import events, modifiers, odds, preview
from game.caverns.actions import Nap
from game.caverns.dungeon import Dungeon, Fight
from game.caverns.mat import WALL
from game.caverns.moves import Route
from game.caverns.position import CavernsPosition
from game.caverns.traits.shapes import Modifier
from game.core import Event
from game.language import _
from scenes.caverns import landmarks, signs
from scenes.caverns.belongings import held_by
from scenes.caverns.mat import MatView
from scenes.ui.layout import REST, TOP_RIGHT, around, inset, place, point_in, rows
from scenes.ui.rows import settled
from scenes.ui.theme import LINE, Font, Gap, Radius
from scenes.ui.tween import wave
from scenes.ui.widgets import Icon, Row, Ui, chance
from sprites.palette import ORANGE, TEAL, WHITE

_LAST_SQUARES = 3  # from here on it matters where the boss will come out
_MARKED_STRESS = 2  # explored tiles that cost more can still be pointed at, but would swamp the mat


def draw_routes(
    ui: Ui, view: MatView, shown: Dungeon, routes: Mapping[int, Route], pointed: int | None, danger: Iterable[int]
) -> None:
    """On the ground, under the figures."""
    layout, taken = view.layout, view.crowds()
    for square in danger:
        ui.cover("marks/danger", layout.cell(square))
    if pointed is not None and pointed in routes:
        colour = ORANGE.base if routes[pointed].stress else WHITE
        ui.trail([layout.cell(square).center for square in (shown.cat.square, *routes[pointed].path)], colour)
    free = {shown.cat.square} | {square for square, it in routes.items() if not it.explores and not it.stress}
    layout.divide(ui, free, {square for square, tile in enumerate(shown.tiles) if tile not in (None, WALL)} - free)
    for square, route in routes.items():
        if route.explores and route.stress <= _MARKED_STRESS:
            view.layout.put(ui, "explore-push" if route.stress else "explore", square)
        elif not route.explores and route.stress <= _MARKED_STRESS:
            view.layout.put(ui, "push" if route.stress else "walk", square)
        if route.explores and square not in taken and not landmarks.rumour_at(shown, square):
            cell, bob = layout.cell(square), 0 if route.stress else 0.025 * wave(ui.time, 1.6, square / 5)
            ui.icon("explore", point_in(cell, (0.5, 0.5 + bob)), cell.height * (0.3 if route.stress else 0.42))
    if pointed is not None and pointed in routes:
        ui.ring(inset(layout.cell(pointed), Gap.TIGHT), colour, Radius.SMALL)


def draw_costs(ui: Ui, view: MatView, routes: Mapping[int, Route]) -> None:
    """The stress of exploring beyond the roll."""
    for square, route in routes.items():
        if route.explores and route.stress:
            row: Row = [Icon("stress"), str(route.stress)]
            width, height = ui.row_room(row, Font.SMALL, view.layout.cell(square).width)
            tag = place(inset(view.layout.cell(square), 4), width + Gap.NORMAL, height + Gap.TIGHT, TOP_RIGHT)
            ui.panel(tag, ORANGE, tag.height, drop=0)
            ui.row(row, tag.move(0, -1), Font.SMALL)


def zone_row(shown: Dungeon, number: int) -> Row:
    """The bonuses that are printed at the side of the boxed game's mat (E3, V2)."""
    zone = shown.setup.zones[number - 1]
    monsters = (Icon("monster"), signs.signed(zone.monster_bonus)) if zone.monster_bonus else ()
    return [*monsters, Icon("boss"), *signs.bonuses(zone.boss_bonus)]


def draw_signposts(ui: Ui, view: MatView, shown: Dungeon) -> None:
    for zone, square in view.layout.signposts():
        cell, anchor = view.layout.cell(square), (-0.02, 0.5)
        view.layout.put(ui, f"zone-{zone}", square, anchor)
        post = around(point_in(cell, anchor), cell.width / 3, cell.width / 3)
        ui.tip(post, [_("What monsters, and the boss, gain in this zone"), *zone_row(shown, zone)])


def _step_counters(shown: Dungeon) -> Row:
    """The cat's cards that count the steps that it has left."""
    setup = shown.setup
    return [
        Icon(signs.picture_of(setup, card))
        for card in dict.fromkeys(held_by(shown.cat))
        if any(isinstance(it, Modifier) and "steps" in it.per for it in setup.cards[card].traits)
    ]


def draw_served(ui: Ui, view: MatView, shown: Dungeon, square: int) -> None:
    """On the ground: the squares on which the place that is pointed at counts."""
    served = landmarks.squares_served(shown, square)
    if served and (place := landmarks.lasting_place(shown, square)):
        ui.ring(view.layout.cell(square).unionall([*map(view.layout.cell, served)]), TEAL.light, Radius.NORMAL)
        for cell in (view.layout.cell(it) for it in served if shown.tiles[it] != WALL and it != square):
            ui.icon(landmarks.picture_of(place), point_in(cell, (0.17, 0.24)), cell.height * 0.34)


def route_rows(shown: Dungeon, route: Route) -> list[Row]:
    cost: Row = [Icon("stress"), signs.signed(route.stress)] if route.stress else []
    lines: list[Row] = [[Icon("mp"), str(len(route.path)), *cost]]
    if counters := _step_counters(shown):
        left = preview.after_steps(shown, route.path).steps
        paws: Row = [Icon("mp")] * left
        lines.append([*counters, _("Steps left:"), *(paws or ["0"])])
    lines += [[_("Meltdown!"), *cost_of(preview.after_a_meltdown(shown))]] if route.meltdown else []
    lines += [[Icon("boss"), _("The boss comes out after this one")]] * (route.explores and shown.unfilled == 1)
    return lines


def draw_preview(
    ui: Ui, view: MatView, shown: Dungeon, route: Route | None, square: int, threat: Fraction | int
) -> None:
    lines = [*landmarks.rows_about(shown, square), *(route_rows(shown, route) if route else ())]
    zone = shown.setup.mat.zones[square]
    if route and route.explores and (shown.setup.zones[zone - 1].monster_bonus or shown.unfilled <= _LAST_SQUARES):
        lines.append(zone_row(shown, zone))
    lines += [[Icon("danger"), Icon("monster"), chance(threat)]] if threat else []
    for wanderer in (it for it in shown.wanderers if it.square == square):
        fight = Fight(wanderer.monster, (shown.seat,), True)
        arrived = preview.after_steps(shown, route.path if route else ())
        needs, win = signs.needs(modifiers.needs(shown, fight, square)), odds.chances(arrived, fight, square).win
        lines.append([Icon(f"monsters/{wanderer.monster}"), *needs, Icon("die"), chance(win)])
    draw_callout(ui, view, shown, square, lines)


def draw_callout(ui: Ui, view: MatView, shown: Dungeon, square: int, lines: list[Row]) -> None:
    """On the side of the square that is away from the cat, and clear of the squares that a place serves."""
    if lines := [row for row in lines if settled(row, ui.pictorial)]:
        cell, width = view.layout.cell(square), max(ui.row_width(row, Font.SMALL) for row in lines) + 2 * Gap.WIDE
        height, below = 1.2 * LINE * Font.SMALL * ui.zoom, view.layout.cell(shown.cat.square).top < cell.top
        cell = cell.unionall([view.layout.cell(it) for it in landmarks.squares_served(shown, square)] or [cell])
        box = ui.callout(cell, min(width, ui.screen.width), height * len(lines) + Gap.NORMAL, below)
        for row, rect in zip(lines, rows(inset(box, Gap.NORMAL, Gap.TIGHT), *[REST] * len(lines), gap=0), strict=True):
            ui.row(row, rect.move(0, -2), Font.SMALL)


def after_a_nap(position: CavernsPosition) -> list[Event]:
    """What would follow from ending the turn now, up to the next roll."""
    log: list[Event] = []
    position.copy().apply(Nap(), log)
    return log


def cost_of(forecast: list[Event]) -> Row:
    row: list[Icon | str] = []
    for event in forecast:
        if isinstance(event, events.StressChanged):
            row += [Icon("stress"), signs.signed(event.change)]
        elif isinstance(event, events.CandlesChanged | events.TokensChanged):
            row += [Icon("candle" if isinstance(event, events.CandlesChanged) else "token"), signs.signed(event.change)]
        elif isinstance(event, events.FishChanged):
            row += [Icon("fish"), signs.signed(event.change)]
        elif isinstance(event, events.BossCracked):
            row += [Icon(event.stat), Icon("crack")]
    return row
