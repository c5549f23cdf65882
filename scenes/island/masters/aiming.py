"""The squares that a person may choose in a rumble or a raid, and what they are told of the one pointed at."""

from collections.abc import Container

from game.island.actions import Cast
from game.island.masters import flow, raiders, rumble
from game.island.masters.bout import Bout, Raid, Rumble
from game.island.pieces import BARRELS, NOBODY, PETS, RAIDERS
from game.island.plans import Plan
from game.language import _
from maps import names
from maps.island.spells import look_of
from scenes.island import hints
from scenes.island.masters.commands import BoutCommands, about
from scenes.island.masters.field import BoutField
from scenes.island.masters.outlook import Outlook, spared_pets
from scenes.island.roster import Roster, raider_face
from scenes.ui.arrows import draw_arrow
from scenes.ui.layout import point_in
from scenes.ui.rows import spoken
from scenes.ui.tween import wave
from scenes.ui.widgets import Icon, Row, Ui
from sprites.palette import GOLD, WHITE

_FAINT, _STRIPES = 0.4, 0.6


def draw_choices(
    ui: Ui, field: BoutField, commands: BoutCommands, spell: str | None, quiet: bool, struck: Container[int],
    danger: bool,
) -> None:  # fmt: skip
    """On the ground, for a spell that is chosen or pointed at. They are `quiet` while a spell's outcome is shown."""
    bout, cell, plans = commands.bout, field.layout.cell, commands.offered(spell)
    stands = {stand for stand, _target in commands.sides(spell)}
    for square, plan in plans.items():
        if plan.then:
            ui.cover("marks/aim", cell(square), _FAINT if quiet or square in struck else 1)
        elif not quiet:
            ui.cover("marks/reach", cell(square), _FAINT if (spell and square not in stands) or square in struck else 1)
    if quiet:
        return
    hints.draw_own_square(ui, field, bout.at[commands.piece])
    for square in commands.threats if danger else ():
        ui.cover("marks/danger", cell(square), _STRIPES)
    for square in bout.next_light.intersection(plans) if isinstance(bout, Rumble) else ():
        ui.cover("marks/moonlight-next", cell(square).scale_by(0.9))
    for square, plan in plans.items():
        if square in stands:
            continue
        if not isinstance(plan.then, Cast):
            ui.picture("marks/step", cell(square).center, (0.4 if spell else 0.56) * field.layout.scale)
        elif square in bout.at:
            ui.cover("marks/target", cell(square))
        else:
            ui.icon(look_of(plan.then.spell).icon, cell(square).center, 0.44 * cell(square).height)


def draw_sides(ui: Ui, field: BoutField, commands: BoutCommands, spell: str, aimed_at: int | None) -> None:
    """Footprints with an arrow at an enemy. While one is `aimed_at`, only at that one."""
    for stand, target in commands.sides(spell):
        if aimed_at in (None, target):
            cell, (x, y) = field.layout.cell(stand), field.layout.grid.heading(stand, target)
            feet, tip = (point_in(cell, (0.5 + share * x, 0.5 + share * y)) for share in (-0.14, 0.5))
            draw_arrow(ui, feet, tip, GOLD.base, 0.11 * cell.height, 0)
            ui.picture("marks/step", feet, 0.56 * field.layout.scale)


def about_sides(commands: BoutCommands, square: int) -> Row:
    """For an enemy that has other sides, and for the squares there."""
    if any(square in side for side in commands.sides(commands.spell)):
        return [Icon("marks/step"), _("To aim from another side, walk to a golden arrow first.")]
    return ()


def draw_walk(ui: Ui, field: BoutField, plan: Plan, square: int) -> None:
    cell = field.layout.cell
    ui.cover("marks/hover", cell(square))
    ui.trail([cell(it).center for it in (field.shown.at[plan.piece], *plan.path)], WHITE)


def draw_deeds(ui: Ui, field: BoutField, commands: BoutCommands, spell: str | None) -> None:
    """On each figure that can be aimed at, the spell that a click would cast."""
    for square, plan in commands.offered(spell).items():
        if isinstance(plan.then, Cast) and square in commands.bout.at:
            cell = field.layout.cell(square).move(0, 4 * wave(ui.time, 0.9))
            ui.icon(look_of(plan.then.spell).icon, point_in(cell, (0.14, 0.18)), 0.44 * cell.height)


def caption(bout: Bout, roster: Roster, square: int) -> Row:
    """What a raider or a boat on the square does, or who comes back there."""
    for hero, place in flow.ways_back(bout).items():
        if place == square:
            return [roster.icon(hero), _("{name} comes back here").format(name=roster.name(hero))]
    if not isinstance(bout, Raid):
        return ()
    if (piece := bout.piece_at(square)) in RAIDERS:
        return [roster.icon(piece), roster.name(piece), *about(raiders.aiming_of(bout, piece).spell.id)]
    for boat in bout.boats:
        if boat.square == square:
            words = _("It lands after this round, unless somebody stands here.")
            return [Icon(raider_face(boat.raider)), names.raider(boat.raider), Icon("boat"), words]
    return ()


def describe(
    roster: Roster, commands: BoutCommands, square: int, forecasts: tuple[Outlook, Outlook] | None, danger: bool
) -> list[str]:
    """For reading aloud. `forecasts` are those of the round's end without and with the square's plan."""
    bout, rows = commands.bout, list[Row]()
    if (piece := bout.piece_at(square)) != NOBODY:
        rows += [[roster.name(piece)]] + ([] if piece in BARRELS else [[Icon("heart"), str(bout.hearts(piece))]])
    elif isinstance(bout, Rumble) and square in bout.light:
        rows.append([_("The moonlight")])
    if plan := commands.plans.get(square):
        rows += _outcome(roster, bout, plan, commands.outlook(plan))
        rows += (
            [[_("That saves a pet!")]]
            if forecasts and spared_pets(forecasts[0], commands.outlook(plan), forecasts[1])
            else []
        )
        struck = forecasts and commands.piece in forecasts[1].injuries
        rows += [[_("Danger!")]] if struck or (danger and not plan.then and square in commands.threats) else []
    else:
        rows += [[item] for item in caption(bout, roster, square) if isinstance(item, str)]
        rows += [commands.refusal(square)] if square not in commands.spots else [[_("You can choose this square")]]
    return [*dict.fromkeys(map(spoken, rows))]


def _outcome(roster: Roster, bout: Bout, plan: Plan, move: Outlook) -> list[Row]:
    rows: list[Row] = [[_(look_of(plan.then.spell).name) if isinstance(plan.then, Cast) else _("Walk here")]]
    rows += [[Icon("mp"), str(len(plan.path))]] if plan.path else []
    for piece in move.injuries:
        if piece in PETS:
            rows.append([_("Careful! That would hurt a pet.")])
        elif piece in RAIDERS:
            rows.append([_("That knocks out a raider!") if piece in move.knocked_out else _("That hurts a raider.")])
        elif piece not in BARRELS:
            words = _("{name} would be knocked out") if piece in move.knocked_out else _("{name} would be hurt")
            rows.append([words.format(name=roster.name(piece))])
    after = move.after
    if isinstance(after, Rumble) and rumble.earnings(after, bout.seat, after.at[plan.piece]):
        rows.append([_("End your turn here to win stars")])
    return rows
