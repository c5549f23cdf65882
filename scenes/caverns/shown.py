"""The dungeon as far as it has been shown. The match is always ahead; this follows it one event at a time."""

from game.caverns import deal, events, piles
from game.caverns.dungeon import UNKNOWN, Cat, Dungeon, Rumour, Wanderer
from game.caverns.mat import symbols_of
from game.caverns.setup import Pile
from game.caverns.traits.shapes import STATS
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
            known = shown.face_down.pop(square, UNKNOWN) != UNKNOWN  # then it has left its pile already
            shown.steps, shown.symbols = steps, symbols_of(tile)
            _count(shown, pile, left, () if known else (tile,))
        case events.DoorPlaced(origin, square):
            shown.doors += ((origin, square),)
        case events.TileHidden(square, pile, left):
            shown.face_down[square] = UNKNOWN
            _count(shown, pile, left)
        case events.SymbolBegan(waiting=waiting):
            shown.symbols = waiting
        case events.CardDrawn(pile=pile, card=card, left=left):
            _count(shown, pile, left, (card,))
        case events.Reshuffled(pile, left):
            piles.put_back(shown, pile, shown.discards.pop(pile, ()))
            _count(shown, pile, left)
        case events.ShopOpened(stock=stock, left=left):
            _count(shown, "loot", left, stock)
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
        case events.BossCracked(stat, count):
            dx, st, mg = [count if it == stat else old for it, old in zip(STATS, shown.cracks, strict=True)]
            shown.cracks = dx, st, mg
        case events.OmenShown(omen):
            shown.omen = omen
        case events.PacksDealt(packs):
            shown.packs = packs
            deal.keep_packs(shown)
        case events.RumourHeard(square, tile, until):
            shown.face_down[square] = tile
            shown.rumours += (Rumour(square, tile, until),)
            _count(shown, "rumours", len(shown.piles["rumours"]) - 1, (tile,))
        case events.RumourFaded(square=square) | events.RumourFound(square=square):
            shown.rumours = tuple(it for it in shown.rumours if it.square != square)
        case _:
            _note_cat(shown, event)


def _count(shown: Dungeon, pile: Pile, left: int, drawn: tuple[str, ...] = ()) -> None:
    """No event tells of a discard, so after a reshuffle a few cards may be unknown until the table is at rest."""
    rest, size = shown.piles[pile], left + piles.hidden(shown, pile)  # as in a view
    for name in drawn:
        rest = piles.without(rest, name) if name in rest else rest
    shown.piles[pile] = (*rest, *[UNKNOWN] * size)[:size]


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
            if isinstance(event, events.CardLost):
                _rest(cat, card, 0)
        case events.CardRested(seat, card, wins):
            _rest(shown.cats[seat], card, wins)
        case events.KnacksOffered(seat, knacks):
            shown.pupils, shown.knack_choices = (seat,), knacks
        case events.KnackLearned(seat, knack):
            shown.cats[seat].knacks += (knack,)
            shown.pupils, shown.knack_choices, shown.phase = (), (), "onward"


def _rest(cat: Cat, card: str, wins: int) -> None:
    cat.resting = (*(other for other in cat.resting if other != card), *[card] * wins)
