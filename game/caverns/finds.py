"""The symbols of a tile, and the events and loot that they draw (X1, C5)."""

from game.caverns import effects, encounters, piles
from game.caverns.dungeon import Dungeon
from game.caverns.events import OptionTaken, SymbolBegan
from game.caverns.mat import Symbol
from game.caverns.setup import Pile
from game.core import Log


def resolve(dungeon: Dungeon, symbol: Symbol, log: Log) -> None:
    dungeon.symbols = tuple(other for other in dungeon.symbols if other != symbol)
    dungeon.phase = "onward"
    if log is not None:
        log.append(SymbolBegan(dungeon.seat, symbol, dungeon.symbols))
    if symbol == "loot":
        dungeon.loot_due += 1
    elif symbol == "monster":
        encounters.call(dungeon, log)
    elif piles.can_draw(dungeon, "events", log):
        dungeon.await_chance("event")


def draw_event(dungeon: Dungeon, card: str, log: Log) -> None:
    piles.draw_card(dungeon, "events", card, log)
    dungeon.event = card
    if len(dungeon.setup.events[card].options) > 1:
        dungeon.ask(dungeon.seat, "option")
    else:
        choose(dungeon, 0, log)


def options(dungeon: Dungeon) -> list[int]:
    """Those that the cat can pay for. Every card has one that is free."""
    card = dungeon.setup.events[_event(dungeon)]
    return [place for place, option in enumerate(card.options) if option.cost <= dungeon.cat.fish]


def choose(dungeon: Dungeon, option: int, log: Log) -> None:
    card = _event(dungeon)
    dungeon.event, dungeon.phase = None, "onward"
    piles.discard(dungeon, "events", (card,))
    if log is not None:
        log.append(OptionTaken(dungeon.seat, card, option))
    effects.apply(dungeon, dungeon.seat, dungeon.setup.events[card].options[option].effects, "card", log)


def draw_loot(dungeon: Dungeon, card: str, log: Log) -> None:
    dungeon.loot_due -= 1
    _add_to_spoils(dungeon, "loot", card, None, log)


def draw_treasure(dungeon: Dungeon, card: str, log: Log) -> None:
    dungeon.treasure_due -= 1
    _add_to_spoils(dungeon, "treasures", card, dungeon.finder, log)


def _add_to_spoils(dungeon: Dungeon, pile: Pile, card: str, finder: int | None, log: Log) -> None:
    piles.draw_card(dungeon, pile, card, log, finder)
    dungeon.spoils += (card,)
    dungeon.phase = "onward"


def give(dungeon: Dungeon, seat: int, log: Log) -> None:
    card, dungeon.spoils = dungeon.spoils[0], dungeon.spoils[1:]
    dungeon.phase = "onward"
    effects.gain_card(dungeon, seat, card, log)


def _event(dungeon: Dungeon) -> str:
    assert dungeon.event is not None, "no event card is on the table"
    return dungeon.event
