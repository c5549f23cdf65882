"""The boss's turn: before each roll it makes a move at one fighter, who answers it (E9)."""

from game.caverns import effects, modifiers
from game.caverns.cards import Answer, Move
from game.caverns.dungeon import Dungeon
from game.caverns.events import BossFaced, BossMoved, MoveAnswered
from game.caverns.traits.uses import can_pay, payment
from game.core import Log


def move(dungeon: Dungeon, ahead: int = 0) -> Move | None:
    """The one for this roll, or for a later one. Before the boss comes, its first."""
    moves = dungeon.boss.moves
    return moves[(dungeon.rolls + ahead) % len(moves)] if moves else None


def target(dungeon: Dungeon) -> int:
    """The fighters take it in turns."""
    fighters = dungeon.battle.fighters
    return fighters[dungeon.rolls % len(fighters)]


def gift(dungeon: Dungeon, seat: int, chosen: Answer) -> str | None:
    """The card that an answer would take from a cat."""
    cards = dungeon.setup.cards
    held = (name for name in dungeon.cats[seat].cards if cards[name].type == chosen.gives)
    return min(held, key=lambda name: cards[name].price, default=None)


def open_answers(dungeon: Dungeon) -> list[int]:
    """Those that the cat can pay for."""
    made, seat = move(dungeon), target(dungeon)
    return [
        place
        for place, it in enumerate(made.answers if made else ())
        if can_pay(dungeon, seat, it.cost) and (not it.gives or gift(dungeon, seat, it))
    ]


def begin_roll(dungeon: Dungeon, log: Log) -> None:
    made = move(dungeon)
    if made is None:
        _take_up_weapons(dungeon, log)
        return
    if log is not None:
        log.append(BossMoved(target(dungeon), made.id))
    if len(open_answers(dungeon)) > 1:
        dungeon.ask(target(dungeon), "boss-move")
    else:
        answer(dungeon, 0, log)


def answer(dungeon: Dungeon, place: int, log: Log) -> None:
    made, seat = move(dungeon), target(dungeon)
    assert made is not None, "this boss makes no moves"
    chosen = made.answers[place]
    if log is not None:
        log.append(MoveAnswered(seat, made.id, place))
    effects.apply(dungeon, seat, payment(chosen.cost), "price", log)
    if card := gift(dungeon, seat, chosen):
        effects.lose_card(dungeon, seat, card, "given", log)
    dungeon.battle.answer = chosen.id
    _take_up_weapons(dungeon, log)


def _take_up_weapons(dungeon: Dungeon, log: Log) -> None:
    if log is not None:
        log.append(BossFaced(dungeon.way or "alone", dungeon.battle.fighters, modifiers.needs(dungeon, dungeon.battle)))
    dungeon.ask(dungeon.seat, "weapon")
