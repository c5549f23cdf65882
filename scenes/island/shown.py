"""The adventure as far as it has been shown. The match is always ahead; this follows it one event at a time."""

from dataclasses import replace

from game.core import Event
from game.island import events
from game.island.adventure import Adventure, Cage
from game.island.masters.bout import Bout
from game.island.masters.flow import bout_type
from game.island.pieces import NOBODY, NOWHERE, hero_of, owner
from game.island.setup import Stage
from scenes.island.masters.shown import note_in_bout


def blank(stage: Stage) -> Adventure:
    """Before its first event."""
    return bout_type(stage)(stage) if stage.arena else Adventure(stage)


def note(shown: Adventure, event: Event) -> None:
    if isinstance(shown, Bout):
        note_in_bout(shown, event)
    numbers = shown.stage.numbers
    match event:
        case events.AdventureBegan(_, kamas, cages):
            shown.kamas, shown.cages = kamas, dict.fromkeys(cages, Cage(NOBODY))
        case events.FirstChosen(seat):
            shown.phase, shown.first, shown.seat = "place", seat, seat
        case events.Placed(piece, square):
            shown.at[piece] = square
        case events.RoundBegan(number, _):
            shown.phase, shown.round = "play", number
        case events.TurnBegan(seat):
            shown.seat, shown.piece = seat, NOBODY
            shown.mp, shown.ap = shown.stage.points(hero_of(seat), shown.round)
        case events.Activated(piece, mp, ap):
            shown.piece, shown.mp, shown.ap = piece, mp, ap
        case events.Stepped(piece, _, square):
            shown.at[piece] = square
            shown.mp -= 1
        case events.Locked():
            shown.mp = shown.ap = 0
        case events.Caught(hero, pet):
            shown.at[pet] = NOWHERE
            shown.trophies[owner(hero)] += (pet,)
        case events.PickedUp(hero, square):
            shown.kamas = tuple(other for other in shown.kamas if other != square)
            shown.purses[owner(hero)] += 1
            shown.ap -= numbers.pick_up_cost
            shown.last_pick_up = shown.round
        case events.CagePunched(_, square, injuries, spell):
            shown.cages[square] = replace(shown.cages[square], injuries=injuries)
            shown.ap -= shown.stage.spells[spell].cost
        case events.Looked(square, pet, _):
            shown.cages[square] = replace(shown.cages[square], pet=pet)
        case events.Freed(hero, square, pet):
            del shown.cages[square]
            shown.trophies[owner(hero)] += (pet,)
        case events.Attacked(target=target, injuries=injuries, spell=spell):
            shown.injuries[target] += injuries
            shown.ap -= shown.stage.spells[spell].cost
        case events.KnockedOut(piece, credit):
            shown.at[piece] = NOWHERE
            if credit is not None:
                shown.trophies[credit] += (piece,)
        case events.Left(piece):
            shown.at[piece] = NOWHERE
        case events.Bought(pet, square, price):
            shown.at[pet], shown.injuries[pet] = square, 0
            shown.purses[owner(pet)] -= price
            shown.ap -= numbers.buy_cost
        case events.Erupted(heroes):
            for hero in heroes:
                shown.injuries[hero] += 1
        case events.KamasGiven(seat, squares):
            shown.kamas = ()
            shown.purses[seat] += len(squares)
        case events.Finished(seat):
            shown.at[hero_of(seat)] = NOWHERE
            shown.finishers += (seat,)
