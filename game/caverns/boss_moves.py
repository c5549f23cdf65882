"""The boss's turn: before each roll it makes a move at one fighter, who answers it (E9)."""

from game.caverns import effects, modifiers
from game.caverns.cards import Answer, Move
from game.caverns.dungeon import Dungeon
from game.caverns.events import BossFaced, BossMoved, MoveAnswered
from game.caverns.traits.filters import context_of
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


def can_afford(dungeon: Dungeon, seat: int, chosen: Answer) -> bool:
    cat = dungeon.cats[seat]
    held = cat.weapons if chosen.gives == "weapon" else cat.tricks
    return can_pay(dungeon, seat, chosen.cost) and (not chosen.gives or len(held) >= chosen.count)


def gifts(dungeon: Dungeon, seat: int, chosen: Answer) -> list[str]:
    """The cards that an answer would take from a fighter: those that add least to its dice now, the cheapest first."""
    cards, cat = dungeon.setup.cards, dungeon.cats[seat]
    if chosen.gives != "weapon":
        return sorted(cat.tricks if chosen.gives else (), key=lambda name: cards[name].price)[: chosen.count]
    context = context_of(dungeon, dungeon.battle, seat)
    worths = {name: (sum(modifiers.weapon_bonus(context, name).values()), cards[name].price) for name in cat.weapons}
    return sorted(cat.weapons, key=worths.__getitem__)[: chosen.count]


def open_answers(dungeon: Dungeon) -> list[int]:
    """Those that the cat can pay for."""
    made, seat = move(dungeon), target(dungeon)
    return [place for place, it in enumerate(made.answers if made else ()) if can_afford(dungeon, seat, it)]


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
    for card in gifts(dungeon, seat, chosen):
        effects.lose_card(dungeon, seat, card, "given", log)
    effects.apply(dungeon, seat, payment(chosen.cost), "price", log)
    dungeon.battle.answer = chosen.id
    _take_up_weapons(dungeon, log)


def _take_up_weapons(dungeon: Dungeon, log: Log) -> None:
    if log is not None:
        log.append(BossFaced(dungeon.way or "alone", dungeon.battle.fighters, modifiers.needs(dungeon, dungeon.battle)))
    dungeon.ask(dungeon.seat, "weapon")
