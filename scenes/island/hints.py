"""What a person's clicks would do, shown on the board before they are made."""

from collections.abc import Sequence
from fractions import Fraction

from pygame import FRect

from game.island import die
from game.island.actions import Cast, PickUp
from game.island.pieces import NOBODY
from game.island.plans import Plan, costs_a_pet, costs_the_attack
from game.language import _
from scenes.island.areas import line_height
from scenes.island.commands import Commands
from scenes.island.field import Field
from scenes.ui.layout import REST, around, columns, inset, point_in, rows
from scenes.ui.theme import Font, Gap, IconSize, Radius
from scenes.ui.tween import wave
from scenes.ui.widgets import Either, Icon, Item, Row, Ui, chance_face, percent
from sprites.palette import CREAM, ORANGE, WHITE

_FAR_DANGER = 0.55  # squares out of reach matter less
_BADGE, _CORNER_BADGE = 0.66, 0.42
_CORNER = (0.84, 0.2)


def _draw_badge(ui: Ui, field: Field, square: int, picture: str, size: float = _BADGE, bob: float = 0) -> None:
    """Small enough to leave the ground in view, and in a corner if something lies there."""
    cell, scale = field.layout.cell(square).move(0, bob), field.layout.scale
    if square in field.shown.kamas or square in field.stage.demon_squares:
        ui.picture(picture, point_in(cell, _CORNER), _CORNER_BADGE * scale)
    else:
        ui.picture(picture, cell.center, size * scale)


def draw_under(
    ui: Ui, field: Field, commands: Commands, pointed: int | None, ranging: str | None, danger: bool
) -> None:
    """The marks that are drawn on the ground, under the figures."""
    layout, adventure = field.layout, field.shown
    if ranging and not commands.spots:
        _draw_range(ui, field, commands.piece, ranging)
    for square in commands.marked:
        cell, plan = layout.cell(square), commands.plans.get(square)
        if commands.deed(square):
            ui.cover("marks/range", cell)
        elif commands.spots or (plan and plan.path and not ranging):
            ui.cover("marks/reach", cell)
    if adventure.phase == "play":
        draw_own_square(ui, field, adventure.at[commands.piece])
    for square in commands.threats if danger else ():
        ui.cover("marks/danger", layout.cell(square), 1 if square in commands.marked else _FAR_DANGER)
    for square in commands.marked:
        if square in adventure.stage.demon_squares:
            ui.picture("marks/demon", layout.cell(square).center, 0.88 * field.mark_scale)
        if commands.spots:
            _draw_badge(ui, field, square, "marks/place", 1, 4 * wave(ui.time, 0.9))
        elif commands.deed(square):
            ui.cover("marks/target", layout.cell(square))
        elif commands.walks_to(square):
            _draw_badge(ui, field, square, "marks/step-risky" if commands.plans[square].locks else "marks/step")
    if pointed is not None and pointed in commands.marked:
        ui.cover("marks/hover", layout.cell(pointed))
        if not commands.spots:
            plan = commands.plans[pointed]
            path = [layout.cell(square).center for square in (adventure.at[commands.piece], *plan.path)]
            ui.trail(path, ORANGE.base if plan.locks else WHITE)
            if isinstance(plan.then, Cast) and not field.stage.spells[plan.then.spell].melee:
                draw_aim(ui, field, (adventure.at[commands.piece], *plan.path)[-1], pointed)


def draw_own_square(ui: Ui, field: Field, square: int) -> None:
    """Ringed in the player's colour, so that a child finds their figure at a glance."""
    cell = field.layout.cell(square)
    ui.cover("marks/reach", cell, 0.8 + 0.2 * wave(ui.time, 0.9))
    ui.ring(inset(cell, Gap.TIGHT), field.roster.team(field.shown.seat).base, cell.height / 10)


def _draw_range(ui: Ui, field: Field, piece: int, spell: str) -> None:
    at = field.shown.at
    for aiming in field.stage.aimings[piece]:
        if aiming.spell.id == spell:
            squares = aiming.in_range(at[piece])
            seen = aiming.aim(at[piece], squares, at)
            for square in squares:
                ui.cover("marks/range" if square in seen else "marks/unseen", field.layout.cell(square))


def draw_over(ui: Ui, field: Field, commands: Commands) -> None:
    """In the corners of the squares: what would be done to a target, and which other pets may be chosen."""
    shown = field.shown
    icons = {square: deed for square in commands.marked if (deed := commands.deed(square))}
    icons |= {shown.at[pet]: "paw" for pet in shown.movers if pet != commands.piece and shown.phase == "play"}
    for square, icon in icons.items():
        cell = field.layout.cell(square).move(0, 4 * wave(ui.time, 0.9))
        ui.icon(icon, point_in(cell, (0.88, 0.16)), 0.42 * cell.height)


def draw_aim(ui: Ui, field: Field, origin: int, target: int) -> None:
    ui.trail([field.layout.cell(square).center for square in (origin, target)], ORANGE.base, 12, Gap.WIDE)


def _costs(field: Field, commands: Commands, square: int, plan: Plan, danger: bool, odds: bool) -> Row:
    adventure = field.shown
    row: list[Item] = [Icon("mp"), str(len(plan.path))] if plan.path else []
    if isinstance(plan.then, PickUp):
        row += [Icon("ap"), str(field.stage.numbers.pick_up_cost)]
        if costs_the_attack(adventure, commands.piece):
            row += (Icon("punch", grey=True), _("no attack after this"))
        if costs_a_pet(adventure, commands.piece, plan):
            row += (Icon("shop", grey=True), _("no pet after this"))
    elif isinstance(plan.then, Cast):
        row += [Icon("ap"), str(field.stage.spells[plan.then.spell].cost)]
        row += (Icon("blocked"), _("Not yours")) if commands.is_not_mine(square) else ()
    if plan.locks:
        risk = die.lock_odds(plan.locks)
        row += [Icon("lock"), Either((percent(risk),), (chance_face(1 - risk),)) if odds else Icon("die")]
    if danger and plan.path and (enemies := commands.threats.get(plan.path[-1])) and field.stage.fights:
        row += [Icon("danger"), *map(field.roster.icon, enemies[:3])]
    return row


def draw_preview(ui: Ui, field: Field, commands: Commands, square: int, danger: bool, odds: bool) -> None:
    """What a click on the square would cost and risk."""
    if commands.spots or (plan := commands.plans.get(square)) is None:
        return
    adventure, row = field.shown, _costs(field, commands, square, plan, danger, odds)
    spell = field.stage.spells[plan.then.spell] if isinstance(plan.then, Cast) else None
    target, here = adventure.piece_at(square), adventure.at[commands.piece]
    way = [field.outline(it) for it in (here, *plan.path, square)]
    if spell is None or target == NOBODY or not odds:
        width, height = ui.row_room(row, Font.BODY, field.layout.rect.width)
        rect = _callout(ui, way, width + 2 * Gap.NORMAL, height + Gap.WIDE)
        ui.row(row, inset(rect, Gap.NORMAL - 2, 0).move(0, -3), Font.BODY)
        return
    way.insert(-1, way[-2].union(way[-1]))  # the line of fire
    outcomes, line = die.injury_odds(spell.damage), line_height(ui)
    rect = _callout(
        ui, way, len(outcomes) * (1.5 * line + Gap.SECTION) + Gap.WIDE, 2 * line + IconSize.SMALL + Gap.SECTION
    )
    costs, below = rows(inset(rect, Gap.NORMAL, Gap.TIGHT).move(-1, -4), line, REST, gap=2)
    ui.row(row, costs, Font.BODY)
    for (count, chance), column in zip(
        outcomes.items(), columns(below, *[REST] * len(outcomes), gap=Gap.TIGHT), strict=True
    ):
        _draw_outcome(ui, column, count, chance, adventure.hearts(target))


def _callout(ui: Ui, way: Sequence[FRect], width: float, height: float) -> FRect:
    """A panel beside the last square of a way, on the side where it hides the least of that way."""
    end, box = inset(way[-1], -Gap.TIGHT), around(way[-1].center, width, height)
    sides = (
        box.move_to(bottom=end.top),
        box.move_to(top=end.bottom),
        box.move_to(left=end.right),
        box.move_to(right=end.left),
    )

    def hidden(rect: FRect) -> int:
        return round(sum(part.width * part.height for part in map(rect.clip, way)))

    rect = min((side.clamp(ui.screen) for side in sides), key=hidden)
    ui.panel(rect, CREAM, Radius.SMALL, drop=6)
    ui.covers(rect)
    return rect


def _draw_outcome(ui: Ui, rect: FRect, injuries: int, chance: Fraction, hearts: int) -> None:
    """A non-reader sees how many of six throws would end so."""
    ui.pill(rect, CREAM.shade, Radius.SMALL, 0.7)
    result, likelihood = rows(inset(rect, 4), IconSize.SMALL + Gap.TIGHT, REST, gap=0)
    icons = ["ko"] if injuries >= hearts else ["heart"] * injuries or ["armour"]
    ui.row([Icon(icon) for icon in icons], result, Font.BODY)
    ui.row([Either((percent(chance),), (Icon("die"),) * round(len(die.FACES) * chance))], likelihood, Font.BODY)
