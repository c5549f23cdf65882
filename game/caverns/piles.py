"""Drawing from piles and decks."""

from collections.abc import Iterable

from game.caverns.dungeon import UNKNOWN, Dungeon
from game.caverns.events import CardDrawn, Reshuffled
from game.caverns.setup import Pile
from game.core import Log


def without(ids: tuple[str, ...], name: str) -> tuple[str, ...]:
    """Less one copy."""
    rest = [*ids]
    rest.remove(name)
    return tuple(rest)


def count(dungeon: Dungeon, pile: Pile) -> int:
    """How many lie in it. A view has the face-down tiles back in their piles, since they could be any of them."""
    return len(dungeon.piles[pile]) - hidden(dungeon, pile)


def hidden(dungeon: Dungeon, pile: Pile) -> int:
    mat = dungeon.setup.mat
    return sum(tile == UNKNOWN and mat.pile_of(square) == pile for square, tile in dungeon.face_down.items())


def take(dungeon: Dungeon, pile: Pile, *names: str) -> None:
    rest = [*dungeon.piles[pile]]
    for name in names:
        rest.remove(name)
    dungeon.piles[pile] = tuple(rest)


def draw_card(dungeon: Dungeon, pile: Pile, card: str, log: Log, seat: int | None = None) -> None:
    """By default for the cat whose turn it is."""
    take(dungeon, pile, card)
    if log is not None:
        log.append(CardDrawn(dungeon.seat if seat is None else seat, pile, card, len(dungeon.piles[pile])))


def put_back(dungeon: Dungeon, pile: Pile, ids: Iterable[str]) -> None:
    dungeon.piles[pile] = tuple(sorted((*dungeon.piles[pile], *ids)))


def discard(dungeon: Dungeon, pile: Pile, cards: tuple[str, ...]) -> None:
    if cards:
        dungeon.discards[pile] = dungeon.discards.get(pile, ()) + cards


def can_draw(dungeon: Dungeon, pile: Pile, log: Log) -> bool:
    """An empty deck is first reshuffled from its discards (X6)."""
    if not dungeon.piles.get(pile):
        reshuffle(dungeon, pile, log)
    return bool(dungeon.piles.get(pile))


def reshuffle(dungeon: Dungeon, pile: Pile, log: Log) -> None:
    if pile in dungeon.discards:
        put_back(dungeon, pile, dungeon.discards.pop(pile))
        if log is not None:
            log.append(Reshuffled(pile, len(dungeon.piles[pile])))
