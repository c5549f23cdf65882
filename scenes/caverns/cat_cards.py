"""A card for each cat: face, level, stress and fish, and as much of its dice and belongings as there is room for."""

from functools import lru_cache, partial
from math import ceil

from pygame import FRect

from game.caverns import preview
from game.caverns.dungeon import Cat, Dungeon
from game.caverns.traits.describe import stat_name
from game.caverns.traits.shapes import STATS
from game.hands import level_of
from game.language import _
from scenes.caverns import belongings, signs
from scenes.caverns.belongings import ACROSS, held_by
from scenes.caverns.party import Party
from scenes.parts.dice import draw_resting_die
from scenes.parts.helping_hand import draw_caverns_badge
from scenes.parts.players import player_icon
from scenes.ui.canvas import remembered
from scenes.ui.layout import REST, Share, around, columns, inset, point_in, rows
from scenes.ui.theme import LINE, Button, Font, Gap, IconSize, Radius
from scenes.ui.tween import wave
from scenes.ui.widgets import Icon, Row, Ui
from sprites.palette import CREAM, GREEN, RED, WHITE, Material

WIDTH = 300
_WIDEST = 3 * WIDTH
_LINE = 50  # the height of the name, of the counters, and of the dice
CLOSED_HEIGHT = 2 * _LINE + 3 * Gap.TIGHT


def lay_out(area: FRect, held: list[int], opened: int) -> list[FRect]:
    """In a wide area side by side, and otherwise from the top down, with one card open. `held` counts belongings."""
    if area.width > area.height:
        roomy = area.width >= len(held) * (2 * WIDTH + Gap.NORMAL)
        widths = [WIDTH + max(WIDTH, count * _LINE) if roomy else 1.2 * WIDTH for count in held]
        most = min(_WIDEST, (area.width + Gap.NORMAL) / len(held) - Gap.NORMAL)
        return columns(area, *[min(width, most) for width in widths], align=0)
    spare = area.height - len(held) * (CLOSED_HEIGHT + Gap.NORMAL) + Gap.NORMAL
    wanted = _LINE + Gap.TIGHT + ceil(held[opened] / ACROSS) * (area.width - 2 * Gap.TIGHT) / ACROSS
    heights = [CLOSED_HEIGHT + max(0, min(spare, wanted)) * (seat == opened) for seat in range(len(held))]
    return rows(area, *heights, align=0)


def parts_of(card: FRect) -> dict[str, FRect]:
    """The "face", "name", "level", "stress", "fish", "dice", "xp" and "cards". What has no room lies on the face."""
    return _parts_of(*card)


@lru_cache(maxsize=16)
def _parts_of(*edges: float) -> dict[str, FRect]:
    card = FRect(edges)
    inside, beside = inset(card, Gap.TIGHT), None
    if card.width > 1.9 * WIDTH:
        inside, beside = columns(inside, WIDTH - 1.5 * Gap.TIGHT, REST, gap=Gap.TIGHT)
    head, counters, rest = rows(inside, _LINE, _LINE, REST, gap=Gap.TIGHT / 2)
    face, name, level = columns(head, Button.SMALL - Gap.TIGHT, REST, IconSize.NORMAL, gap=0)
    stress, fish = columns(counters, Share(5), Share(2), gap=Gap.TIGHT / 2)
    face = around((face.centerx - Gap.TIGHT, face.centery - Gap.TIGHT), Button.NORMAL, Button.NORMAL)
    found = {"face": face, "name": name, "level": level, "stress": stress, "fish": fish}
    found |= {"dice": face, "xp": level, "cards": face}
    if rest.height >= _LINE:
        line, below = rows(rest, _LINE, REST, gap=Gap.TIGHT / 2)
        found["dice"], found["xp"] = columns(line, Share(7), Share(3), gap=0)
        found["cards"] = below if below.height >= IconSize.SMALL else face
        found["cards"] = beside or found["cards"]
    elif beside:
        line, found["cards"] = rows(beside, _LINE, REST, gap=Gap.TIGHT / 2)
        line.width = min(line.width, WIDTH)
        found["dice"], found["xp"] = columns(line, Share(7), Share(3), gap=0)
    return found


def home_of(card: FRect, cat: Cat, name: str) -> FRect:
    """Where one of the cat's knacks or cards is shown, or else its face."""
    parts = parts_of(card)
    slots = [] if parts["cards"] == parts["face"] else belongings.lay_out(parts["cards"], cat)
    return next((slot for cards, slot in slots if name in cards), parts["face"])


def draw_card(ui: Ui, party: Party, seat: int, rect: FRect, active: bool) -> None:
    shown, player = party.shown, party.table.seats[seat]
    parts, cat = parts_of(rect), shown.cats[seat]
    face = parts["face"]
    if active:
        ui.glow(rect, Radius.NORMAL, 0.85 + 0.15 * wave(ui.time, 1.6))
    portrait, cat_face = party.face(seat), party.painted(seat, f"faces/{party.figure_id(seat)}")
    badge = player_icon(player.player) if not player.is_person else cat_face if portrait != cat_face else ""
    _draw_head(ui, rect, party.team(seat), player.name, portrait, badge, shown.level(seat), cat.fish)
    hand, stress = columns(parts["stress"], _LINE * bool(level_of(party.setup.hands, seat)), REST, gap=0)
    _draw_stress(ui, party, seat, stress)
    if parts["dice"] != face:
        _draw_dice(ui, party, seat, parts["dice"], parts["xp"])
    if parts["cards"] != face:
        belongings.draw(ui, party.setup, cat, parts["cards"])
    if _shows_all(party, seat, rect):
        ui.tip(face, partial(_about_the_class, party, seat))
    else:
        ui.controls.explained.append(face)  # keys and pads can rest there, to see the rest
    ui.tip(parts["level"], partial(_about_the_level, shown, seat))
    draw_caverns_badge(ui, hand.move(-Gap.TIGHT, 4).center, party.setup, seat)


@remembered
def _draw_head(ui: Ui, card: FRect, team: Material, name: str, face: str, badge: str, level: int, fish: int) -> None:
    parts = parts_of(card)
    ui.panel(card, radius=Radius.NORMAL, drop=6)
    ui.panel(FRect((card.x + Gap.TIGHT, parts["name"].y), (0, 0)).union(parts["level"]), team, Radius.SMALL, drop=0)
    ui.label(name, parts["name"].move(-2, -2).inflate(-4, 0), Font.BODY)
    ui.icon(face, parts["face"].center, parts["face"].height)
    if badge:
        ui.icon(badge, point_in(parts["face"], (0.14, 0.8)), IconSize.SMALL)
    ui.row([Icon("level"), str(level)], parts["level"].move(-6, -2), Font.SMALL, WHITE, outlined=True)
    ui.row([Icon("fish"), str(fish)], parts["fish"].move(-2, 0), Font.SMALL)


def _about_the_class(party: Party, seat: int) -> Row:
    cat_class = party.setup.classes[seat]
    return [_(cat_class.name), *signs.abilities(cat_class), signs.rules(cat_class.traits, party.setup)]


def _about_the_level(shown: Dungeon, seat: int) -> Row:
    level = _("Level {level}:").format(level=shown.level(seat))
    return [Icon("level"), level, Icon("die"), signs.signed(preview.level_bonus(shown, seat))]


def _shows_all(party: Party, seat: int, rect: FRect) -> bool:
    parts = parts_of(rect)
    return parts["cards" if held_by(party.shown.cats[seat]) else "dice"] != parts["face"]


def draw_the_rest(ui: Ui, party: Party, seat: int, card: FRect) -> None:
    """What a card has no room for, beside it, while its face or name is pointed at."""
    parts, pointer = parts_of(card), ui.controls.pointer
    if not pointer or not parts["face"].union(parts["name"]).collidepoint(pointer) or _shows_all(party, seat, card):
        return
    setup, cat_class = party.setup, party.setup.classes[seat]
    lines: list[Row] = [[_(cat_class.name), *signs.abilities(cat_class)]]
    lines += [belongings.in_brief(setup, party.shown.cats[seat], it) for it in held_by(party.shown.cats[seat])]
    height = LINE * Font.BODY * ui.zoom
    across = ceil((len(lines) + 1) * height / (ui.screen.height / 2))
    down = ceil((len(lines) + 1) / across)
    size = across * WIDTH * ui.zoom + 2 * Gap.NORMAL, down * height + 2 * Gap.NORMAL
    sheet = FRect((card.right + Gap.TIGHT, card.y), size).clamp(ui.screen)
    ui.covers(sheet)
    ui.panel(sheet, radius=Radius.NORMAL, drop=6)
    strips = columns(inset(sheet, Gap.NORMAL), *[REST] * across, gap=0)
    first, *cells = [cell for strip in strips for cell in rows(strip, *[REST] * down, gap=0)]
    _draw_dice(ui, party, seat, *columns(first, Share(5), Share(2), gap=0))
    for line, cell in zip(lines, cells, strict=False):
        ui.row(line, cell, Font.BODY)


def _draw_dice(ui: Ui, party: Party, seat: int, dice: FRect, stars: FRect) -> None:
    for stat, chip in zip(STATS, columns(dice, *[REST] * len(STATS), gap=0), strict=True):
        sides = party.setup.classes[seat].dice[stat]
        draw_resting_die(ui, sides, party.dice(seat), point_in(chip, (0.62, 0.5)), chip.height / 2)
        ui.icon(stat, point_in(chip, (0.22, 0.68)), chip.height * 0.6)
        ui.tip(chip, [Icon(stat), stat_name(stat), signs.die(sides)])
    xp, missing = party.shown.cats[seat].xp, party.shown.xp_to_next_level(seat)
    ui.row(
        [Icon("xp"), str(xp) if missing is None else f"{xp}/{xp + missing}"], inset(stars, 4, 0).move(-2, 0), Font.SMALL
    )
    ui.tip(stars, [Icon("xp"), _("Stars (XP), and how many the next level needs")])


def _draw_stress(ui: Ui, party: Party, seat: int, rect: FRect) -> None:
    numbers, stress = party.setup.numbers, party.shown.cats[seat].stress
    bonus, when_high = [party.preview(preview.stress_bonus, seat, it) for it in (stress, numbers.frazzled)]
    material = GREEN if when_high > 0 else RED
    _draw_clouds(ui, rect, stress, numbers.frazzled, numbers.meltdown, bonus, material)
    words = (
        _("Stress: better rolls from {frazzled}, meltdown at {meltdown}")
        if when_high > 0
        else _("Stress: rolls suffer from {frazzled}, meltdown at {meltdown}")
    )
    ui.tip(rect, lambda: [Icon("stress"), words.format(**vars(numbers))])


@remembered
def _draw_clouds(ui: Ui, rect: FRect, stress: int, frazzled: int, most: int, bonus: int, material: Material) -> None:
    ui.pill(inset(rect, 0, 2), material.light if bonus else CREAM.shade, Radius.SMALL, 0.55)
    track, tag = columns(inset(rect, 4), REST, rect.height if bonus else 0, gap=0)
    size = track.height * 0.8
    ui.pips(track, "stress", "stress-empty", stress, most, size)
    calm = ui.pip_spots(track, most, size)[:frazzled][-2:]
    line = sum(x for x, _y in calm) / len(calm) if calm else track.left
    ui.pill(around((line, rect.centery), 3, size), material.shade)
    if bonus:
        ui.panel(tag, material, Gap.NORMAL, drop=0)
        ui.label(signs.signed(bonus), inset(tag, 3, 0).move(0, -1), Font.SMALL)
