"""The wand on an island. It takes away only what is in the way or too many, and grows the island only if it must."""

from game.island.board import Mark, can_share
from game.island.map_checks import LANDINGS, MOONS, Requirements, open_squares, requirements
from game.island.masters.arena import BEDS
from game.island.pieces import PETS
from game.island.setup import SEAT_COUNTS, Rules
from game.island.symmetry import symmetries
from maps.editing.drafts import OBSTACLES, STARTS, IslandDraft
from maps.wand.blockers import Blockers, joined, with_enough, without_spares
from maps.wand.starts import with_starts

_CAGE_GAP, _BED_GAP, _MOON_GAP = 3, 2, 3  # steps from others of their kind; more is no better
_DEAREST_FIRST: tuple[Mark, ...] = (*STARTS.values(), "cage", "bed", "landing", "moon", "pit")


def mend_island(draft: IslandDraft, rules: Rules, seats: int) -> IslandDraft:
    while (mended := _mended(draft, requirements(rules), seats)) is None:
        wider = draft.grid.width < draft.grid.height
        draft = draft.resized(0, 0, int(wider), int(not wider)).with_landings_on_the_coast()
    return mended


def _mended(draft: IslandDraft, needs: Requirements, seats: int) -> IslandDraft | None:
    """None if there is no room."""
    if len(draft.grid.squares) < needs.room:
        return None
    draft = _without_clashes(draft)
    for count in SEAT_COUNTS:  # flags for another number of players must be right too, or the file is refused
        if count == seats or draft.board.starts(count) or (needs.homes and count == max(SEAT_COUNTS)):
            if (started := with_starts(draft, count)) is None:
                return None
            draft = started
    return _for_the_masters(draft, needs, seats) if needs.pits else _for_the_box(draft, needs, seats)


def _without_clashes(draft: IslandDraft) -> IslandDraft:
    for square in draft.board.clashes:
        marks = [mark for mark in _DEAREST_FIRST if mark in draft.marks[square]]
        beaten = (mark for n, mark in enumerate(marks) if not all(can_share(mark, dearer) for dearer in marks[:n]))
        draft = draft.take(square, *OBSTACLES, *beaten)
    return draft


def _for_the_box(draft: IslandDraft, needs: Requirements, seats: int) -> IslandDraft | None:
    cages = Blockers("cage", len(PETS), _CAGE_GAP, blocks=needs.cages_block)
    if needs.cages:
        draft = without_spares(draft, cages)
    draft = joined(draft, "cage" if needs.cages_block else None)
    if needs.cages:
        if (caged := with_enough(draft, cages)) is None:
            return None
        draft = caged
    if needs.shop and not draft.board.marked("demon"):
        draft = _in_the_middle(draft, "demon", seats)
    if needs.coins and not draft.board.kamas(seats):
        draft = _in_the_middle(draft, "kama-always", seats)
    return draft


def _for_the_masters(draft: IslandDraft, needs: Requirements, seats: int) -> IslandDraft | None:
    beds = Blockers("bed", BEDS, _BED_GAP, blocks=True, pits=True)
    if needs.beds:
        if (landed := _with_landings(without_spares(draft, beds))) is None:
            return None
        draft = landed
    draft = joined(joined(draft), "bed" if needs.beds else None, pits=True)
    draft = _with_room(draft, needs)
    return with_enough(draft, beds) if needs.beds else _with_moons(draft, seats)


def _with_landings(draft: IslandDraft) -> IslandDraft | None:
    """In opposite pairs, away from the beds and the starts."""
    opposite = symmetries(draft.grid)["half-turn"]
    draft, distance = draft.with_landings_on_the_coast(), draft.grid.distance
    while len(draft.board.marked("landing")) < LANDINGS:
        taken = draft.board.marked("landing", "bed", *STARTS.values())
        choices = [
            (
                not draft.has_room(square, "landing"),
                "landing" not in draft.marks[opposite[square]],
                -min(distance(square, it) for it in taken),
                square,
            )
            for square in draft.board.coast
            if square not in taken
        ]
        if not choices:
            return None
        draft = draft.put(min(choices)[-1], "landing")
    return draft


def _with_room(draft: IslandDraft, needs: Requirements) -> IslandDraft:
    """Clears obstacles and pits, always beside ground that can be walked on."""
    while len(ground := open_squares(draft.board)) < needs.room:
        walked = ground.difference(draft.board.marked("bed") * needs.beds)
        beside = {to for square in walked for to in draft.grid.neighbours[square]} - ground
        if not beside:  # the beds hem it in
            return _with_room(joined(draft.take(draft.board.marked("bed")[0], "bed"), "bed", pits=True), needs)
        draft = draft.take(min(beside), "pit", *OBSTACLES)
    return draft


def _with_moons(draft: IslandDraft, seats: int) -> IslandDraft:
    """Apart, with room for all the light, and as far from one start as from another."""
    island, ground = draft.board, open_squares(draft.board)
    walks = [island.walks([start], avoiding=set(island.marked("pit"))) for start in island.starts(seats)]
    moons = set(island.marked("moon"))

    def order(square: int) -> tuple[int, ...]:
        steps, lit = [walk[square] for walk in walks], len(ground.intersection(island.exits[square]))
        crowded = any(island.grid.distance(square, moon) < _MOON_GAP for moon in moons)
        return not min(steps), crowded, lit < 3, max(steps) - min(steps), -lit, max(steps), square

    while len(moons) < MOONS:
        moons.add(square := min(ground - moons, key=order))
        draft = draft.put(square, "moon")
    return draft


def _in_the_middle(draft: IslandDraft, mark: Mark, seats: int) -> IslandDraft:
    """On an empty square that is as far from one start as from another, and as near as that allows."""
    walks = [draft.board.walks([start]) for start in draft.board.starts(seats)]

    def order(square: int) -> tuple[int, ...]:
        steps, across = [walk[square] for walk in walks], symmetries(draft.grid)["half-turn"][square]
        return len(draft.marks[square]), max(steps) - min(steps), max(steps), draft.grid.distance(square, across)

    return draft.put(min(walks[0], key=order), mark)
