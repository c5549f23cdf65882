"""Events in pictures and words, for the prompt and the log."""

from collections import Counter
from collections.abc import Sequence
from copy import copy

from game.core import Event
from game.island import events
from game.island.die import FACES, Face, shows
from game.island.masters.events import Landed
from game.island.pieces import hero_of, owner
from game.island.results import Result
from game.island.setup import Goal, Stage
from game.language import _, ngettext
from maps import names
from maps.names import fill
from scenes.island.masters import narration as masters
from scenes.island.roster import Roster
from scenes.table.log import DieTally
from scenes.ui.rows import settled
from scenes.ui.widgets import Either, Icon, Row


def line(event: Event, roster: Roster, stage: Stage) -> Row:
    """Empty for an event that needs no words."""

    def about(piece: int, message: str, *icons: str, **values: object) -> Row:
        return [roster.icon(piece), fill(message, name=roster.name(piece), **values), *map(Icon, icons)]

    def about_coins(piece: int, message: str, *icons: str, **values: object) -> Row:
        """The coin is seen before it is named."""
        face, *rest = about(piece, message, *icons, **values)
        return [face, Icon("kama"), *rest]

    if stage.arena and (row := masters.line(event, roster)):
        return row
    match event:
        case events.AdventureBegan(number):
            return [Icon("kama" if stage.goal == "kamas" else "island"), names.adventure(number)]
        case events.RolledForFirst(faces):
            return [item for seat, face in faces for item in (roster.icon(hero_of(seat)), Icon(f"dice/{face}"))]
        case events.FirstChosen(seat):
            return about(hero_of(seat), _("{name} goes first!"))
        case events.RoundBegan(number):
            return [Icon("hourglass"), _("Round {number}").format(number=number)]
        case events.Stepped(piece):
            return about(piece, _("{name} walks"), "mp")
        case events.LockRolled(locker, _mover, face):
            return about(
                locker, _("{name} rolls a lock!") if shows(face, "lock") else _("{name} rolls no lock"), f"dice/{face}"
            )
        case events.DodgeRolled(_locker, mover, face):
            return about(
                mover, _("{name} dodges!") if shows(face, "dodge") else _("{name} cannot dodge"), f"dice/{face}"
            )
        case events.Locked(piece):
            return about(piece, _("{name} is locked"), "lock")
        case events.Caught(hero, pet):
            return about(hero, _("{name} catches {pet}!"), "net", pet=roster.name(pet))
        case events.PickedUp(hero):
            return about_coins(hero, _("{name} picks up a {kama}"))
        case events.CagePunched(hero):
            return about(hero, _("{name} punches a cage"), "cage")
        case events.Looked(_square, pet):
            return about(pet, _("The cage holds {name}"))
        case events.Freed(hero, _square, pet):
            return about(hero, _("{name} frees a pet!"), roster.face(pet))
        case events.Attacked(piece, target, attack=attack, defence=defence, injuries=count):
            message = ngettext("{name} hits {target}: {count} heart", "{name} hits {target}: {count} hearts", count)
            return about(piece, message, f"dice/{attack}", f"dice/{defence}", target=roster.name(target), count=count)
        case events.KnockedOut(piece):
            plain, gentle = about(piece, _("{name} is knocked out"), "ko"), about(piece, _("{name} needs a rest"), "ko")
            return [Either(settled(plain, False), settled(gentle, True))]
        case events.Left(piece):
            return about(piece, _("{name} goes home"))
        case events.Bought(pet, _square, price):
            message = ngettext("{name} buys a pet for {price} {kama}", "{name} buys a pet for {price} {kamas}", price)
            return about_coins(hero_of(owner(pet)), message, roster.face(pet), price=price)
        case events.Erupted():
            return [Icon("volcano"), _("The volcano erupts! Every hero loses a heart")]
        case events.KamasGiven(seat):
            return about_coins(hero_of(seat), _("{name} gets all the {kamas} that are left"))
        case events.Finished(seat):
            return about(hero_of(seat), _("{name} has done it!"), "flag")
        case events.AdventureEnded(result):
            return [Icon("kama" if stage.goal == "kamas" else "flag"), ending(result, stage.goal)]
    return []


def ending(result: Result, goal: Goal) -> str:
    if result.ending == "limit":
        return _("Time is up!")
    if result.ending == "cut-short":
        return _("Finished early!")
    if result.ending == "chief":
        return _("The chief is beaten!")
    if result.ending == "held-out":
        return _("You held out to the end!")
    if result.ending == "overrun":
        return _("The pets run off to hide!")
    if goal == "rumble":
        return _("The stars are won!")
    if result.ending == "hopeless":
        return _("Too few pets are left!")
    if result.ending == "last-hero":
        return _("The last hero stands!") if result.ranks.count(1) == 1 or goal == "kamas" else _("They fell together!")
    return fill(_("All the {kamas} are taken!")) if goal == "kamas" else _("The race is won!")


def countdown(rounds_left: int, goal: Goal) -> Row:
    """The warning of a round limit, or of the volcano."""
    if goal == "raid":
        words = ngettext("Hold out for {count} round!", "Hold out for {count} rounds!", rounds_left)
        return [Icon("hourglass"), words.format(count=rounds_left)]
    if goal != "survive":
        words = ngettext("{count} round left", "{count} rounds left", rounds_left)
        return [Icon("hourglass"), words.format(count=rounds_left)]
    if rounds_left <= 1:
        return [Icon("volcano"), _("It erupts this round!")]
    words = ngettext("It erupts in {count} round", "It erupts in {count} rounds", rounds_left)
    return [Icon("volcano"), words.format(count=rounds_left)]


def log_lines(history: Sequence[Event], roster: Roster, stages: Sequence[Stage]) -> list[Row]:
    lines: list[Row] = []
    stage, previous = stages[0], None
    roster = copy(roster)  # a raider's number has been another's before
    for event in history:
        if isinstance(event, events.AdventureBegan):
            stage = next(other for other in stages if other.rules.number == event.number)
        elif isinstance(event, Landed):
            roster.raiders = {**roster.raiders, event.piece: event.raider}
        if isinstance(event, events.Stepped) and isinstance(previous, events.Stepped):
            lines[-1] = [*lines[-1], Icon("mp")]  # a walk is one line
        elif row := line(event, roster, stage):
            lines.append(row)
        previous = event
    return lines


def tally(history: Sequence[Event]) -> DieTally:
    counts: Counter[Face] = Counter()
    for event in history:
        if isinstance(event, events.RolledForFirst):
            counts.update(face for _seat, face in event.faces)
        elif isinstance(event, events.LockRolled | events.DodgeRolled):
            counts[event.face] += 1
        elif isinstance(event, events.Attacked):
            counts.update((event.attack, event.defence))
    return DieTally(_("This game"), [(Icon(f"dice/{face}"), counts[face]) for face in FACES])
