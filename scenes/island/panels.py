"""The panels around the island: the players' cards, the goal, the turn and the dice."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from pygame import FRect

from game.island.adventure import Adventure
from game.island.goals import RACES, trophies_needed
from game.island.pieces import NOBODY, NOWHERE, hero_of, pets_of
from game.language import _
from maps import names
from maps.names import fill
from scenes.island import narration
from scenes.island.areas import Areas, line_height, turn_header_height
from scenes.island.roster import Roster
from scenes.parts import looks
from scenes.parts.dice import Die
from scenes.parts.helping_hand import draw_island_badge
from scenes.parts.players import player_icon
from scenes.ui.input import Point
from scenes.ui.layout import REST, columns, fit, inset, panel_for, place, point_in, rows
from scenes.ui.theme import Button, Font, Gap, IconSize, Radius
from scenes.ui.tween import wave
from scenes.ui.widgets import Icon, Row, Ui
from sprites.palette import CREAM, GOLD, RED, WHITE

_CHEST = 1.15 * IconSize.SMALL


@dataclass
class FirstRoll:
    """The dice of the roll for first player, each with the hero that rolled it."""

    dice: list[tuple[int, Die]] = field(default_factory=list)


def _inside(panel: FRect) -> FRect:
    """Clear of its rim and of the shading along its foot."""
    return inset(panel, Gap.TIGHT + 2).move(0, -1)


def _card_parts(card: FRect) -> list[FRect]:
    """The portrait, and the room beside it."""
    return columns(_inside(card), IconSize.LARGE - Gap.TIGHT, REST, gap=Gap.TIGHT / 2)


def chest_spot(card: FRect) -> Point:
    beside = _card_parts(card)[1]
    return beside.left + _CHEST / 2, beside.bottom - _CHEST / 2


def beside_card(card: FRect) -> FRect:
    """Room for a button of that player's own."""
    return FRect(0, 0, Button.SMALL, Button.SMALL).move_to(left=card.right - Gap.NORMAL, bottom=card.bottom)


def _card_rows(card: FRect, hearts: bool) -> list[FRect]:
    return rows(_card_parts(card)[1], REST, *[IconSize.SMALL - 4] * hearts, REST, gap=4)


def hearts_row(card: FRect) -> FRect:
    return _card_rows(card, hearts=True)[1]


def draw_card(
    ui: Ui, card: FRect, roster: Roster, shown: Adventure, seat: int, glory: int,
    draw_foot: Callable[[FRect], None] | None = None, spells: Row = (),
) -> None:  # fmt: skip
    """Who plays, and how near they are to the goal. Their hero's name and their glory show when it is pointed at."""
    hero, stage = hero_of(seat), shown.stage
    if shown.seat == seat and shown.phase in ("place", "play"):
        ui.glow(card, Radius.NORMAL, 0.85 + 0.15 * wave(ui.time, 1.6))
    ui.panel(card, drop=6)
    name = names.hero(roster.hero(seat)).name
    ui.tip(card, [roster.icon(hero), name, *spells, Icon("glory"), str(glory), names.term("glory")])
    header, *hearts, progress = _card_rows(card, stage.fights)
    ui.panel(header, roster.team(seat), Radius.SMALL, drop=0)
    ui.label(roster.seats[seat].name, inset(header, Gap.TIGHT, 0).move(0, -2), Font.BODY)
    for row in hearts:
        ui.pips(row, "heart", "heart-lost", shown.hearts(hero), shown.hp(hero), row.height)
    draw_foot(progress) if draw_foot else _draw_progress(ui, progress, roster, shown, seat)
    _draw_portrait(ui, fit(_card_parts(card)[0]).scale_by(1.14).move(-Gap.TIGHT, -Gap.TIGHT), roster, shown, seat)
    draw_island_badge(ui, point_in(card, (1, 0.1)), stage, seat)


def _draw_portrait(ui: Ui, rect: FRect, roster: Roster, shown: Adventure, seat: int) -> None:
    """The player, with the hero and the pets that are theirs at its foot."""
    player, hero = roster.seats[seat], hero_of(seat)
    knocked_out = shown.stage.fights and not shown.hearts(hero)
    ui.icon(looks.face(player), rect.center, rect.height, grey=knocked_out)
    ui.icon(looks.emblem(player), point_in(rect, (0.1, 0.1)), 0.32 * rect.height)
    ui.icon(roster.face(pets_of(seat)[0]), point_in(rect, (0.78, 0.98)), 0.44 * rect.height)
    if not player.is_person or looks.face(player) != roster.face(hero):
        badge = roster.face(hero) if player.is_person else player_icon(player.player)
        ui.icon(badge, point_in(rect, (0.28, 0.98)), 0.48 * rect.height)
    if seat in shown.finishers or knocked_out:
        prize = f"medal-{min(3, shown.finishers.index(seat) + 1)}" if seat in shown.finishers else "ko"
        ui.icon(prize, point_in(rect, (0.8, 0.1)), 0.56 * rect.height)


def _draw_progress(ui: Ui, rect: FRect, roster: Roster, shown: Adventure, seat: int) -> None:
    ui.pill(rect, CREAM.shade, Radius.SMALL, 0.75)
    chest, inside = columns(rect, _CHEST, REST, gap=0)
    ui.icon("chest", chest.move(2, 0).center, _CHEST)
    if shown.stage.goal not in RACES:
        purse = shown.purses[seat]
        leads = shown.stage.goal == "kamas" and purse > 0 and purse == max(shown.purses)
        ui.row([Icon("kama"), str(purse), *([Icon("crown")] if leads else [])], inside, Font.BODY)
        return
    pets = shown.trophies[seat]
    for n, slot in enumerate(map(fit, columns(inside, *[inside.height] * trophies_needed(shown.stage), gap=0))):
        if n < len(pets):
            ui.icon(roster.face(pets[n]), slot.center, 1.08 * slot.height)
        else:
            ui.pill(slot.scale_by(0.9), WHITE, opacity=0.7)
            ui.icon("paw", slot.center, 0.66 * slot.height, grey=True, opacity=0.3)


def draw_goal(ui: Ui, areas: Areas, shown: Adventure, icon: str, words: str) -> None:
    """The round shows when it is pointed at, and once time is running out."""
    ui.say(words)
    ui.panel(areas.goal, GOLD, drop=6)
    picture, text = columns(_inside(areas.goal), IconSize.NORMAL, REST, gap=Gap.TIGHT / 2)
    ui.icon(icon, picture.move(2, 0).center, IconSize.NORMAL)
    ui.text(words, inset(text, 4, 0).move(-2, -2), Font.BODY)
    ui.tip(areas.goal, [Icon("hourglass"), _("Round {number}").format(number=max(1, shown.round))])
    left = shown.rounds_left
    if shown.round and left is not None and left <= shown.stage.numbers.warning_rounds:
        ui.panel(areas.countdown, RED, Radius.SMALL, drop=4)
        ui.row(narration.countdown(left, shown.stage.goal), inset(areas.countdown, Gap.TIGHT, 2), Font.SMALL, WHITE)


def draw_turn(ui: Ui, rect: FRect, roster: Roster, shown: Adventure, piece: int) -> None:
    """Whose turn it is, and the points left to the piece that is playing."""
    started, piece = shown.phase not in ("deal", "roll"), hero_of(shown.seat) if piece == NOBODY else piece
    ui.panel(rect, drop=6)
    header, points = rows(_inside(rect), turn_header_height(ui, bool(shown.stage.arena)), REST, gap=4)
    ui.panel(header, roster.team(shown.seat) if started else GOLD, Radius.SMALL, drop=0)
    face, name = columns(header, IconSize.NORMAL, REST, gap=0)
    ui.icon(
        roster.face(piece) if started else "die", face.move(-2, -2).center, face.width * (1.15 if started else 0.75)
    )
    words = _("{name}’s turn").format(name=roster.seats[shown.seat].name) if started else _("Get ready!")
    ui.label(words, inset(name, Gap.TIGHT, 0).move(0, -2), Font.BODY)
    most_mp, most_ap = shown.stage.points(piece, shown.round)
    playing = shown.round > 0 and shown.at[piece] != NOWHERE
    kinds = [("mp", _("Steps"), shown.mp if playing else most_mp, most_mp)]
    kinds += [("ap", _("Action points"), shown.ap if playing else most_ap, most_ap)] if most_ap else []
    for (icon, meaning, count, most), row in zip(kinds, rows(points, *[REST] * len(kinds), gap=0), strict=True):
        ui.pips(row, icon, f"{icon}-spent", count, max(count, most), min(row.height - 4, IconSize.NORMAL))
        ui.tip(row, [Icon(icon), meaning, str(count)])


def _tray_parts(ui: Ui, rect: FRect) -> list[FRect]:
    """The felt, and the line under it."""
    return rows(_inside(rect), REST, min(line_height(ui), rect.height / 3), gap=2)


def tray_spots(ui: Ui, rect: FRect, count: int) -> list[FRect]:
    felt = _tray_parts(ui, rect)[0]
    return (
        [fit(it).scale_by(0.96) for it in columns(inset(felt, Gap.NORMAL - 4), *[REST] * count, gap=0)] if count else []
    )


def draw_tray(ui: Ui, rect: FRect, roster: Roster, dice: list[tuple[int, Die | None]], verdict: Row) -> None:
    """A die that is still being thrown over the board is None."""
    ui.panel(rect, drop=6)
    ui.covers(rect)  # the countdown, if large text leaves no room for both
    felt, line = _tray_parts(ui, rect)
    ui.cover("furniture/tray", felt)
    for (piece, die), spot in zip(dice, tray_spots(ui, rect, len(dice)), strict=True):
        if die:
            die.draw(ui, spot.center, spot.height / 2)
        ui.icon(roster.face(piece), point_in(spot, (0.08, 0.88)), 0.42 * spot.height)
    ui.row(verdict, line, Font.BODY)


def draw_hopes(ui: Ui, dice: FRect, hopes: Sequence[Row]) -> None:
    """Under each die that waits to be thrown: whose it is, and what they hope for."""
    for hope, column in zip(hopes, columns(dice, *[REST] * len(hopes), gap=0), strict=True):
        tag = place(column, IconSize.HUGE + Gap.NORMAL, Button.NORMAL).move_to(top=column.bottom - Gap.NORMAL)
        ui.panel(tag, drop=6)
        ui.row(hope, tag.move(0, -3), Font.LARGE)


def draw_first_roll(ui: Ui, board: FRect, roster: Roster, roll: FirstRoll, winner: int | None) -> None:
    """The roll for first player, large, over the board."""
    seats, wide = len(roster.seats), IconSize.HUGE + Gap.SECTION
    area = ui.screen.move_to(centerx=board.centerx, centery=board.centery)
    width, heights = max(seats, 3) * (wide + Gap.NORMAL), (line_height(ui, Font.HEADING), 2 * IconSize.HUGE)
    panel, (heading, body) = panel_for(area, width, *heights, gap=Gap.SECTION)
    ui.panel(panel, radius=Radius.LARGE)
    ui.covers(panel)
    ui.row([Icon("dofus"), fill(_("The first {dofus} starts!"))], heading, Font.HEADING)
    dice = dict(roll.dice)
    for seat, column in enumerate(columns(body, *[wide] * seats)):
        die = dice.get(hero_of(seat))
        out = bool(dice) and die is None
        if seat == winner:
            ui.glow(column, Radius.NORMAL, colour=GOLD.base)
        ui.panel(column, CREAM if out else roster.team(seat), drop=0)
        ui.icon(roster.face(hero_of(seat)), point_in(column, (0.5, 0.22)), 0.55 * wide, grey=out)
        if die:
            die.draw(ui, point_in(column, (0.5, 0.69)), 0.44 * wide)
        if seat == winner:
            ui.icon("crown", column.midtop, 0.4 * wide)
