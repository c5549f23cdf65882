"""Who plays next: pieces, turns and rounds (G4, G5, 7d)."""

from game.core import Log
from game.island import attacks, goals
from game.island.adventure import Adventure
from game.island.events import Activated, Erupted, RoundBegan, TurnBegan
from game.island.pieces import NOBODY, NOWHERE, hero_of, is_hero


def start_play(adventure: Adventure, log: Log) -> None:
    adventure.phase = "play"
    begin_round(adventure, log)
    begin_turn(adventure, adventure.first, log)


def activate(adventure: Adventure, piece: int, log: Log) -> None:
    adventure.piece = piece
    waiting = adventure.waiting
    if piece in waiting:
        place = waiting.index(piece)
        adventure.waiting = waiting[:place] + waiting[place + 1 :]
    if log is not None:
        log.append(Activated(piece, adventure.mp, adventure.ap))


def end_piece(adventure: Adventure, log: Log) -> None:
    if is_hero(adventure.piece):
        # Counted only now, so that a pet bought this turn plays in it (7b).
        adventure.waiting = adventure.pets_on_board(adventure.seat)
    if adventure.waiting:
        _call_pets(adventure)
    else:
        _pass_turn(adventure, log)


def carry_on(adventure: Adventure, log: Log) -> None:
    """End the move of a hero who has just left the board, so that his pets can play."""
    left = adventure.piece != NOBODY and adventure.at[adventure.piece] == NOWHERE
    if left and adventure.phase == "play" and not adventure.stage.arena:
        end_piece(adventure, log)


def _call_pets(adventure: Adventure) -> None:
    stage = adventure.stage
    adventure.piece = NOBODY
    adventure.mp = stage.numbers.pet_mp
    adventure.ap = stage.numbers.pet_ap if stage.fights and adventure.may_attack(adventure.seat) else 0


def _pass_turn(adventure: Adventure, log: Log) -> None:
    seat = adventure.seat
    while True:
        seat = (seat + 1) % adventure.stage.seats
        if seat == adventure.first:
            _end_round(adventure, log)
            if adventure.phase == "over":
                return
            begin_round(adventure, log)
        if adventure.has_pieces(seat):
            begin_turn(adventure, seat, log)
            return


def begin_turn(adventure: Adventure, seat: int, log: Log) -> None:
    stage, hero = adventure.stage, hero_of(seat)
    adventure.seat = seat
    if log is not None:
        log.append(TurnBegan(seat))
    if adventure.at[hero] == NOWHERE:
        adventure.waiting = adventure.pets_on_board(seat)
        _call_pets(adventure)
        return
    fair_start = stage.options.fair_start and stage.goal != "raid"  # where all are friends, going first wins nothing
    held_back = fair_start and adventure.round == 1 and seat == adventure.first
    mp, adventure.ap = stage.hero_points(seat, adventure.round)
    adventure.mp = mp - held_back
    activate(adventure, hero, log)


def begin_round(adventure: Adventure, log: Log) -> None:
    adventure.round += 1
    if log is not None:
        log.append(RoundBegan(adventure.round, adventure.rounds_left))


def _end_round(adventure: Adventure, log: Log) -> None:
    if not adventure.time_is_up:
        return
    if adventure.stage.goal != "survive":
        goals.end(adventure, "limit", log)
        return
    adventure.erupted = True
    heroes = tuple(hero_of(seat) for seat in adventure.standing())
    if log is not None:
        log.append(Erupted(heroes))
    attacks.injure(adventure, heroes, 1, None, log)
    goals.review(adventure, log)
