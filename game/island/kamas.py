"""Picking kamas up, and spending them on a Demon square (3a, 7a, 7b)."""

from game.core import Log
from game.island import goals
from game.island.actions import Buy
from game.island.adventure import Adventure
from game.island.events import Bought, PickedUp
from game.island.pieces import NOWHERE, is_hero, owner, pets_of, size_of


def can_pick_up(adventure: Adventure, piece: int, square: int) -> bool:
    return square in adventure.kamas and is_hero(piece) and adventure.ap >= adventure.stage.numbers.pick_up_cost


def pick_up(adventure: Adventure, log: Log) -> None:
    square = adventure.at[adventure.piece]
    adventure.ap -= adventure.stage.numbers.pick_up_cost
    adventure.kamas = tuple(other for other in adventure.kamas if other != square)
    adventure.purses[adventure.seat] += 1
    adventure.last_pick_up = adventure.round
    if log is not None:
        log.append(PickedUp(adventure.piece, square))
    goals.review(adventure, log)


def price(adventure: Adventure, pet: int) -> int:
    return adventure.stage.numbers.pet_prices[size_of(pet)]


def for_sale(adventure: Adventure, seat: int) -> list[int]:
    """The seat's pets that are not on the board, cheapest first. One that was knocked out is among them (7b)."""
    return [pet for pet in pets_of(seat) if adventure.at[pet] == NOWHERE] if adventure.stage.demon_squares else []


def purchases(adventure: Adventure, piece: int) -> list[Buy]:
    stage, square, seat = adventure.stage, adventure.at[piece], owner(piece)
    if square not in stage.demon_squares or not is_hero(piece) or adventure.ap < stage.numbers.buy_cost:
        return []
    return [
        Buy(piece, pet, to)
        for pet in for_sale(adventure, seat)
        if price(adventure, pet) <= adventure.purses[seat]
        for to in adventure.free_neighbours(square)
    ]


def buy(adventure: Adventure, pet: int, square: int, log: Log) -> None:
    adventure.ap -= adventure.stage.numbers.buy_cost
    adventure.purses[adventure.seat] -= price(adventure, pet)
    if pet not in adventure.bought:
        adventure.bought += (pet,)
    adventure.at[pet], adventure.injuries[pet] = square, 0
    if log is not None:
        log.append(Bought(pet, square, price(adventure, pet)))
