"""The panels of a rumble or a raid: the spells, how near the goal is, and the foot of each player's card."""

from functools import partial

from pygame import FRect

from game.island.masters import rumble
from game.island.masters.bout import Bout, Raid, Rumble
from game.island.pieces import NOWHERE, hero_of
from game.island.spells import EVERY_HERO
from game.language import _
from maps.island.spells import look_of
from scenes.island import narration
from scenes.island.masters.commands import BoutCommands, about
from scenes.island.roster import Roster, raider_face
from scenes.ui.input import Key
from scenes.ui.layout import LEFT, REST, around, columns, inset, place, point_in, rows
from scenes.ui.theme import Button, Font, Gap, IconSize, Radius
from scenes.ui.tween import wave
from scenes.ui.widgets import Icon, Row, Ui
from sprites.palette import BLUE, CREAM, GOLD, INK, NAVY, RED, SAND, SOFT_INK, WHITE

_ROW = IconSize.SMALL + Gap.TIGHT


def spell_buttons(area: FRect, bout: Bout) -> dict[str, FRect]:
    spells = [it.id for it in bout.stage.spells_of(hero_of(bout.seat))]
    return dict(zip(spells, rows(area, *[Button.NORMAL] * len(spells), gap=Gap.TIGHT, align=1), strict=True))


def draw_spells(ui: Ui, area: FRect, bout: Bout, choice: str | None, commands: BoutCommands | None) -> None:
    """Of whoever is playing. One that cannot be cast can still be pressed, to be told why."""
    for spell, rect in spell_buttons(area, bout).items():
        look, cost, used = look_of(spell), bout.stage.spells[spell].cost, spell in bout.cast
        off, chosen = used or cost > bout.ap, spell == choice
        material = SAND if off else GOLD if chosen else CREAM
        if commands:
            key, press = Key.BACK if chosen else None, partial(commands.press_spell, spell)
            beckons = not (off or commands.spell or commands.plans) and bool(commands.targets(spell))
            ui.describe(rect, [_(look.name), *about(spell)] if look.about else about(spell))
            rect = ui.slab(spell, rect, press, material, Radius.NORMAL, key=key, beckons=beckons)
        else:
            ui.panel(rect, material, Radius.NORMAL, drop=4)
        picture, name, price = columns(
            inset(rect, Gap.TIGHT + 2, 4).move(-2, -2), 0.92 * rect.height, REST, IconSize.NORMAL - 4, gap=4
        )
        ui.icon(look.icon, picture.center, 0.92 * rect.height, grey=off, opacity=0.5 if off else 1)
        ui.text(_(look.name), name, Font.SMALL, SOFT_INK if off else INK)
        if used:
            ui.icon("hourglass", price.center, IconSize.SMALL, opacity=0.7)
        else:
            ui.row([Icon("ap", grey=off), str(cost)], price, Font.SMALL, SOFT_INK if off else INK)
        if chosen:
            ui.tick(rect, IconSize.SMALL - Gap.TIGHT)


def draw_raiders_turn(ui: Ui, rect: FRect, roster: Roster, bout: Bout) -> None:
    """In the place of a hero's turn."""
    ui.panel(rect, drop=6)
    header, faces = rows(inset(rect, Gap.TIGHT + 2).move(0, -2), REST, IconSize.NORMAL + Gap.NORMAL, gap=4)
    ui.panel(header, NAVY, Radius.SMALL, drop=0)
    ui.label(_("The raiders’ turn"), inset(header, Gap.NORMAL, 4).move(0, -2), Font.BODY)
    raiders = bout.raiders if isinstance(bout, Raid) else []
    for raider, spot in zip(raiders, ui.pip_spots(faces, len(raiders), IconSize.NORMAL), strict=True):
        ui.icon(roster.face(raider), spot, IconSize.NORMAL)


def draw_status(ui: Ui, area: FRect, roster: Roster, bout: Bout, icon: str, words: str, at_risk: int) -> None:
    """`at_risk` is how many hearts the pets would lose if the round ended now."""
    ui.say(words)
    ui.panel(area, drop=6)
    count = 3 if isinstance(bout, Raid) else 2
    title, *lines = rows(inset(area, Gap.TIGHT + 2).move(0, -2), REST, *[_ROW] * count, gap=4)
    ui.panel(title, GOLD, Radius.SMALL, drop=0)
    picture, text = columns(inset(title, Gap.TIGHT, 4).move(0, -2), IconSize.NORMAL - Gap.TIGHT, REST, gap=4)
    ui.icon(icon, picture.center, picture.width)
    ui.text(words, text, Font.SMALL)
    if isinstance(bout, Raid):
        _draw_pets_hearts(ui, lines[0], bout, at_risk)
        _draw_rounds(ui, lines[1], bout)
        _draw_chief(ui, lines[2], bout)
    elif isinstance(bout, Rumble):
        _draw_moon_turns(ui, lines[0], roster, bout)
        _draw_finish(ui, lines[1], bout)


def _draw_pets_hearts(ui: Ui, rect: FRect, raid: Raid, at_risk: int) -> None:
    most, left = raid.arena.numbers.raid.hearts, raid.pets_hearts
    if at_risk >= left > 0:
        ui.glow(rect, Radius.SMALL, 0.7 + 0.3 * wave(ui.time, 0.7), RED.base)
    ui.pips(rect, "pet-heart", "heart-lost", left, most, _ROW - 4)
    for x, y in ui.pip_spots(rect, most, _ROW - 4)[max(0, left - at_risk) : left]:
        ui.icon("danger", (x + 2, y + 2 * wave(ui.time, 0.7)), 0.7 * _ROW)
    coming: Row = [Icon("danger"), _("In danger"), str(min(left, at_risk))] if at_risk else []
    ui.tip(rect, [Icon("pet-heart"), _("The pets’ hearts"), str(left), *coming])


def _draw_rounds(ui: Ui, rect: FRect, raid: Raid) -> None:
    """A track from the first wave to the last, with the chief's on it."""
    last, numbers, now = raid.stage.rules.rounds, raid.arena.numbers.raid, max(1, raid.round)
    track = place(rect, rect.width - _ROW, Gap.NORMAL)

    def spot(number: int) -> FRect:
        return around(point_in(track, ((number - 1) / last, 0.5)), IconSize.SMALL, IconSize.SMALL)

    ui.pill(track.inflate(Gap.NORMAL, 0), CREAM.shade)
    ui.pill(place(track, spot(now).centerx - track.left, track.height, LEFT).inflate(Gap.NORMAL, 0), BLUE.light)
    for number in range(1, last + 1):
        ui.pill(around(spot(number).center, Gap.TIGHT, Gap.TIGHT), WHITE)
    ui.icon("flag", spot(last + 1).center, IconSize.SMALL)
    if now < numbers.chief_wave <= last:
        ui.icon(raider_face(numbers.chief.id), spot(numbers.chief_wave).center, IconSize.SMALL)
    ui.panel(spot(now), BLUE, IconSize.SMALL / 2, drop=0)
    ui.label(str(now), spot(now).move(0, -2), Font.SMALL)
    ui.tip(rect, [Icon("boat"), _("Round {number}").format(number=now), *narration.countdown(last - now + 1, "raid")])


def _draw_chief(ui: Ui, rect: FRect, raid: Raid) -> None:
    kind, piece = raid.arena.numbers.raid.chief, next(filter(raid.is_chief, raid.kinds), None)
    face, hearts = columns(rect, _ROW, REST, gap=4)
    ui.icon(raider_face(kind.id), face.center, _ROW, grey=piece is None)
    if piece is None:
        ui.text(_("Not here yet"), inset(hearts, 4, 0), Font.SMALL, SOFT_INK)
    else:
        ui.pips(hearts, "heart", "heart-lost", raid.hearts(piece), kind.hp, IconSize.SMALL - 4)
    ui.tip(rect, [Icon(raider_face(kind.id)), _("Knock out the chief, and you all win!"), Icon("crown")])


def _draw_moon_turns(ui: Ui, rect: FRect, roster: Roster, bout: Rumble) -> None:
    """A face for each turn that the moonlight stays."""
    ui.pill(rect, NAVY.base, Radius.SMALL)
    light, turns, arrow = columns(inset(rect, 2), _ROW, REST, IconSize.SMALL, gap=0)
    ui.icon("moonlight", light.center, _ROW - 4)
    ui.icon("arrow", arrow.center, 0.7 * IconSize.SMALL)
    spots = ui.pip_spots(turns, bout.moon_turns, IconSize.SMALL) if bout.phase == "play" else []
    for n, spot in reversed(list(enumerate(spots))):
        ui.icon(roster.face(hero_of((bout.seat + n) % bout.stage.seats)), spot, IconSize.SMALL)
    ui.tip(rect, [Icon("moonlight"), _("After these turns, the moonlight moves to the dotted squares.")])


def _draw_finish(ui: Ui, rect: FRect, bout: Rumble) -> None:
    """The stars that are needed, until the end is near."""
    left = 1 if rumble.has_enough_stars(bout) else bout.rounds_left
    if bout.round and left <= bout.stage.numbers.warning_rounds:
        ui.panel(rect, RED, Radius.SMALL, drop=0)
        ui.row(narration.countdown(left, "rumble"), inset(rect, Gap.TIGHT, 2), Font.SMALL, WHITE)
    else:
        needed = bout.stars_needed(bout.arena.teams[bout.seat])
        ui.row([Icon("moon-star"), str(needed), Icon("arrow"), Icon("crown")], rect, Font.BODY)
    ui.tip(rect, [Icon("hourglass"), _("Round {number}").format(number=max(1, bout.round))])


def draw_progress(ui: Ui, rect: FRect, roster: Roster, bout: Bout, seat: int) -> None:
    """At the foot of a card: a team's stars, or in a raid the hero's own spells."""
    ui.pill(rect, CREAM.shade, Radius.SMALL, 0.75)
    if not isinstance(bout, Rumble):
        ui.row(own_spell_icons(bout, seat), rect, Font.BODY)
        return
    team, members = bout.arena.teams[seat], bout.arena.members
    share = rumble.progress(bout, team)
    if share:
        ui.pill(place(rect, max(_ROW, float(share) * rect.width), rect.height, LEFT), GOLD.base, Radius.SMALL)
    star, count = columns(rect, _ROW, REST, gap=0)
    ui.icon("moon-star", star.center, _ROW - 4)
    mates = [roster.icon(hero_of(it)) for it in members[team] if it != seat]
    ui.row([f"{bout.stars(team)}/{bout.stars_needed(team)}", *mates], inset(count, 4, 0), Font.BODY)
    if share and share == max(rumble.progress(bout, it) for it in members):
        ui.icon("crown", point_in(star, (0.14, 0.05)), 0.7 * _ROW)


def own_spell_icons(bout: Bout, seat: int) -> Row:
    return [Icon(look_of(it.id).icon) for it in bout.stage.spells_of(hero_of(seat)) if EVERY_HERO not in it.casters]


def draw_coming_back(ui: Ui, rect: FRect, bout: Bout, seat: int) -> None:
    """Over the hearts of a hero who is knocked out."""
    if bout.phase == "play" and bout.at[hero_of(seat)] == NOWHERE:
        ui.panel(rect.inflate(0, 4), BLUE, Radius.SMALL, drop=0)
        ui.row([Icon("heart"), _("Back soon!")], inset(rect, Gap.TIGHT, 0), Font.SMALL, WHITE)


def draw_earnings(ui: Ui, button: FRect, stars: int) -> None:
    """On the button that ends the turn."""
    for n in range(stars):
        at = button.right - (n + 0.6) * _ROW, button.top + 3 * wave(ui.time, 0.9, n / 4)
        ui.icon("moon-star", at, IconSize.NORMAL)
