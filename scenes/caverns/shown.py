"""The dungeon as far as it has been shown. The match is always ahead; this follows it one event at a time."""

from game.caverns import events, piles
from game.caverns.dungeon import UNKNOWN, Dungeon, Wanderer
from game.caverns.mat import symbols_of
from game.caverns.setup import Pile
from game.core import Event

_HANDS = {"weapon": "weapons", "trick": "tricks", "companion": "companions"}


def note(shown: Dungeon, event: Event) -> None:
    match event:
        case events.TurnBegan(seat, number):
            shown.seat, shown.round, shown.steps, shown.symbols = seat, number, 0, ()
        case events.SpeedRolled(steps=steps):
            shown.steps = steps
        case events.Stepped(seat=seat, square=square, steps=steps):
            shown.cats[seat].square, shown.steps = square, steps
        case events.TileTurned(_, square, tile, pile, left, steps):
            shown.tiles = (*shown.tiles[:square], tile, *shown.tiles[square + 1 :])
            shown.face_down.pop(square, None)
            shown.steps, shown.symbols = steps, symbols_of(tile)
            _count(shown, pile, left)
        case events.DoorPlaced(origin, square):
            shown.doors += ((origin, square),)
        case events.TileHidden(square, pile, left):
            shown.face_down[square] = UNKNOWN
            _count(shown, pile, left)
        case events.SymbolBegan(waiting=waiting):
            shown.symbols = waiting
        case events.CardDrawn(pile=pile, left=left) | events.Reshuffled(pile=pile, left=left):
            _count(shown, pile, left)
        case events.ShopOpened(left=left):
            _count(shown, "loot", left)
        case events.ShopClosed() | events.TradeClosed():
            shown.phase = "onward"
        case events.CandlesChanged(candles=candles):
            shown.candles = candles
        case events.TokensChanged(tokens=tokens):
            shown.tokens = tokens
        case events.BossAppeared(square=square):
            shown.lair = square
        case events.MonsterStayed() | events.MonsterStrolled() | events.MonsterLeft():
            _note_wanderer(shown, event)
        case _:
            _note_cat(shown, event)


def _count(shown: Dungeon, pile: Pile, left: int) -> None:
    shown.piles[pile] = (UNKNOWN,) * (left + piles.hidden(shown, pile))  # as in a view


def _note_wanderer(shown: Dungeon, event: events.MonsterStayed | events.MonsterStrolled | events.MonsterLeft) -> None:
    wanderers = {wanderer.monster: wanderer for wanderer in shown.wanderers}
    if isinstance(event, events.MonsterLeft):
        del wanderers[event.monster]
    else:
        wanderers[event.monster] = Wanderer(event.monster, event.square, event.bounty)
    shown.wanderers = tuple(wanderers.values())


def _note_cat(shown: Dungeon, event: Event) -> None:
    match event:
        case events.StressChanged(seat=seat, stress=stress):
            shown.cats[seat].stress = stress
        case events.MeltedDown(seat):
            shown.cats[seat].stress = 0
        case events.FishChanged(seat=seat, fish=fish):
            shown.cats[seat].fish = fish
        case events.XpGained(seat=seat, xp=xp):
            shown.cats[seat].xp = xp
        case events.CardGained(seat, card, True) | events.CardLost(seat, card):
            cat, hand = shown.cats[seat], _HANDS[shown.setup.cards[card].type]
            held = getattr(cat, hand)
            setattr(cat, hand, (*held, card) if isinstance(event, events.CardGained) else piles.without(held, card))
