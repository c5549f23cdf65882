"""Knacks, of which a cat picks one from a few at some levels (V3)."""

from game.caverns import effects, triggers
from game.caverns.dungeon import Dungeon
from game.caverns.events import KnackLearned, KnacksOffered
from game.caverns.traits.shapes import Owner
from game.core import Log


def unseen(dungeon: Dungeon) -> list[str]:
    """Those of the first pupil's class that it neither has nor is offered."""
    seat = dungeon.pupils[0]
    own, seen = dungeon.setup.classes[seat].id, dungeon.cats[seat].knacks + dungeon.knack_choices
    return sorted([name for name, card in dungeon.setup.cards.items() if card.cat == own and name not in seen])


def offer(dungeon: Dungeon, log: Log) -> None:
    """Draw the next choice, or ask."""
    if len(dungeon.knack_choices) < dungeon.setup.numbers.knack_choices and unseen(dungeon):
        dungeon.await_chance("knack-choice")
    elif dungeon.knack_choices:
        if log is not None:
            log.append(KnacksOffered(dungeon.pupils[0], dungeon.knack_choices))
        dungeon.ask(dungeon.pupils[0], "knack")
    else:
        dungeon.pupils, dungeon.phase = dungeon.pupils[1:], "onward"


def draw(dungeon: Dungeon, knack: str, log: Log) -> None:
    dungeon.knack_choices += (knack,)
    offer(dungeon, log)


def learn(dungeon: Dungeon, knack: str, log: Log) -> None:
    seat = dungeon.pupils[0]
    dungeon.pupils, dungeon.knack_choices, dungeon.phase = dungeon.pupils[1:], (), "onward"
    dungeon.cats[seat].knacks += (knack,)
    if log is not None:
        log.append(KnackLearned(seat, knack))
    gifts = triggers.on_gaining(Owner("knack", knack), dungeon.setup.cards[knack].traits, seat)
    effects.apply_all(dungeon, gifts, log)
    if dungeon.treasure_due:
        dungeon.finder = seat
