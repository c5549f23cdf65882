"""What an event changes in a rumble or a raid, besides what it would change in any adventure."""

from game.core import Event
from game.island import events
from game.island.masters import events as masters
from game.island.masters.bout import Boat, Bout, Pit, Raid, Rumble
from game.island.masters.knocks import add_injuries
from game.island.pieces import NOWHERE, is_hero


def note_in_bout(shown: Bout, event: Event) -> None:
    at = shown.at
    match event:
        case events.TurnBegan():
            shown.cast = shown.trail = ()
        case events.Stepped(origin=origin):
            shown.trail += (origin,)
        case events.Attacked(spell=spell):
            shown.cast, shown.trail = (*shown.cast, spell), ()
        case masters.SpellCast(piece, spell) if is_hero(piece):
            shown.cast, shown.trail = (*shown.cast, spell), ()
            shown.ap -= shown.stage.spells[spell].cost
        case masters.Moved(piece, _, square):
            at[piece] = square
        case masters.Swapped(piece, other):
            at[piece], at[other] = at[other], at[piece]
        case masters.Hurt(piece, injuries):
            add_injuries(shown, piece, injuries)
        case masters.Dug(piece, square, filled):
            shown.dug = (*(pit for pit in shown.dug if pit.square != filled), Pit(square, piece))
        case masters.BarrelStopped(piece, square) | masters.Returned(piece, square) | masters.Landed(piece, _, square):
            at[piece], shown.injuries[piece] = square, 0
        case masters.StepsGained(_, mp):
            shown.mp += mp
        case masters.Scored(seat, stars):
            shown.purses[seat] += stars
    if isinstance(shown, Rumble):
        _note_in_rumble(shown, event)
    elif isinstance(shown, Raid):
        _note_in_raid(shown, event)


def _note_in_rumble(shown: Rumble, event: Event) -> None:
    match event:
        case masters.MoonMoved(square, next_square, turns):
            shown.moon, shown.next_moon, shown.moon_turns = square, next_square, turns
        case masters.MoonWaned(turns):
            shown.moon_turns = turns


def _note_in_raid(shown: Raid, event: Event) -> None:
    match event:
        case events.RoundBegan(number):
            shown.wave = number + 1  # also if it has no boats
        case masters.BoatSighted(raider, square, wave):
            shown.boats, shown.wave = (*shown.boats, Boat(raider, square)), wave
        case masters.Landed(piece, raider, square):
            shown.boats = tuple(boat for boat in shown.boats if boat.square != square)
            shown.kinds = shown.kinds | {piece: raider}
        case masters.RaidersStrike():
            shown.intents = {raider: it for raider, it in shown.intents.items() if shown.at[raider] != NOWHERE}
        case masters.SpellCast(piece) | events.KnockedOut(piece):
            shown.intents = {raider: it for raider, it in shown.intents.items() if raider != piece}
        case masters.RaiderAimed(piece, path, intent):
            shown.at[piece] = path[-1] if path else shown.at[piece]
            if intent is not None:  # walks overlap, so they may end out of order
                shown.intents = dict(sorted((shown.intents | {piece: intent}).items()))
        case masters.PetsLostHeart():
            shown.lost += 1
