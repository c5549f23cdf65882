"""What a person's move on the mat would do, shown before the click."""

from collections.abc import Iterable, Mapping
from fractions import Fraction

from pygame import FRect

from game.caverns import events, modifiers, odds, preview
from game.caverns.actions import Nap
from game.caverns.dungeon import Dungeon, Fight
from game.caverns.moves import Route
from game.caverns.position import CavernsPosition
from game.core import Event
from game.language import _
from scenes.caverns import signs
from scenes.caverns.mat import MatView
from scenes.ui.widgets import Icon, Row, Ui, percent
from sprites.palette import GOLD, ORANGE, WHITE

_MARKED_STRESS = 2  # explored tiles that cost more can still be pointed at, but would swamp the mat


def draw_routes(
    ui: Ui, view: MatView, shown: Dungeon, routes: Mapping[int, Route], pointed: int | None, danger: Iterable[int]
) -> None:
    """On the ground, under the figures."""
    layout = view.layout
    for square, route in routes.items():
        if route.explores or not route.stress:
            view.highlight(ui, square, ORANGE.base if route.stress else GOLD.light)
    for square in danger:
        ui.cover("marks/danger", layout.cell(square))
    for square, route in routes.items():
        if not route.explores and route.stress <= _MARKED_STRESS:
            badge, scale = ("paws-stress", 0.62) if route.stress else ("paws", 1)
            ui.picture(f"marks/{badge}", layout.cell(square).center, layout.scale * scale)
    if pointed is not None and pointed in routes:
        ui.glow(layout.cell(pointed).inflate(-30, -30), 20, 0.6)
        path = [layout.cell(square).center for square in (shown.cat.square, *routes[pointed].path)]
        ui.trail(path, ORANGE.base if routes[pointed].stress else WHITE)


def draw_badges(ui: Ui, view: MatView, shown: Dungeon, routes: Mapping[int, Route]) -> None:
    """Over the figures, which must not hide a square to explore."""
    layout, width = view.layout, shown.setup.mat.grid.width
    for square, route in routes.items():
        cell = layout.cell(square)
        if route.explores and any(cat.square == square + width for cat in shown.cats):
            ui.picture("marks/explore", (cell.centerx, cell.top + 26 * layout.scale), layout.scale * 0.62)
        elif route.explores:
            ui.picture("marks/explore", cell.center, layout.scale * (0.75 if route.stress else 1))
        if route.stress and (route.explores or route.stress <= _MARKED_STRESS):
            view.draw_cost(ui, square, route.stress)


def route_rows(shown: Dungeon, route: Route) -> list[Row]:
    cost: Row = [Icon("stress"), signs.signed(route.stress)] if route.stress else []
    rows: list[Row] = [[Icon("mp"), str(len(route.path)), *cost]]
    rows += [[Icon("token"), _("Meltdown!")]] if route.meltdown else []
    rows += [[Icon("boss"), _("The boss comes out after this one")]] * (route.explores and shown.unfilled == 1)
    return rows


def draw_preview(
    ui: Ui, view: MatView, shown: Dungeon, route: Route | None, square: int, threat: Fraction | int
) -> None:
    rows = route_rows(shown, route) if route else []
    rows += [[Icon("danger"), Icon("monster"), percent(threat)]] if threat else []
    for wanderer in (it for it in shown.wanderers if it.square == square):
        fight = Fight(wanderer.monster, (shown.seat,), True)
        arrived = preview.after_steps(shown, route.path if route else ())
        needs, chance = signs.needs(modifiers.needs(shown, fight, square)), odds.chances(arrived, fight, square).win
        rows.append([Icon(f"monsters/{wanderer.monster}"), *needs, Icon("die"), percent(chance)])
    if rows:
        cell, width = view.layout.cell(square), max(ui.row_width(row, 28) for row in rows) + 44
        box = ui.callout(
            cell, width, 48 * ui.zoom * len(rows) + 18, below=view.layout.cell(shown.cat.square).top < cell.top
        )
        for n, row in enumerate(rows):
            ui.row(row, FRect(box.x + 20, box.y + 6 + 48 * ui.zoom * n, box.width - 40, 48 * ui.zoom), 28)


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
    return row
