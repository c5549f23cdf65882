"""Cages and the secret of what they hold (4b, 4c, 4e)."""

from functools import cache

from game.core import Log
from game.island import goals
from game.island.adventure import Adventure, Cage
from game.island.events import CagePunched, Freed, Looked
from game.island.pieces import NOBODY, PETS, owner
from game.luck import Luck

_cage = cache(Cage)  # every view and every sample refills all the cages


def hit(adventure: Adventure, square: int, spell: str, log: Log) -> None:
    stage, seat, cage = adventure.stage, adventure.seat, adventure.cages[square]
    injuries = min(cage.injuries + 1, stage.numbers.cage_hp)
    broken = injuries == stage.numbers.cage_hp
    if log is not None:
        log.append(CagePunched(adventure.piece, square, injuries, spell))
        log.append(Looked(square, cage.pet, None if stage.options.open_cages else (seat,)))
    if broken and owner(cage.pet) == seat:
        del adventure.cages[square]
        adventure.trophies[seat] += (cage.pet,)
        if log is not None:
            log.append(Freed(adventure.piece, square, cage.pet))
        goals.review(adventure, log)
    else:
        left_by = _with(cage.left_by, seat) if broken else cage.left_by
        adventure.cages[square] = Cage(cage.pet, injuries, _with(cage.seen_by, seat), left_by)


def _with(seats: tuple[int, ...], seat: int) -> tuple[int, ...]:
    return seats if seat in seats else (*seats, seat)


def hide(adventure: Adventure, seat: int | None) -> None:
    """Forget what is in every cage that the seat has not seen."""
    open_cages = adventure.stage.options.open_cages
    for square, cage in adventure.cages.items():
        if not (seat in cage.seen_by or (open_cages and cage.seen_by)):
            adventure.cages[square] = _cage(NOBODY, cage.injuries, cage.seen_by, cage.left_by)


def guess(adventure: Adventure, luck: Luck) -> None:
    """Fill the hidden cages in one of the ways that fit what is known, each as likely as any other."""
    hidden = {square: cage for square, cage in adventure.cages.items() if cage.pet == NOBODY}
    if not hidden:
        return
    known = {cage.pet for cage in adventure.cages.values()}.union(*adventure.trophies)
    unseen = [pet for pet in PETS if pet not in known]
    while True:  # the true deal fits, so some shuffle does
        deal = list(zip(hidden, luck.shuffled(unseen), strict=False))
        if all(owner(pet) not in hidden[square].left_by for square, pet in deal):
            for square, pet in deal:
                cage = hidden[square]
                adventure.cages[square] = _cage(pet, cage.injuries, cage.seen_by, cage.left_by)
            return
