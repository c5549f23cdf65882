"""The magic wand makes any draft playable, and changes no more than it must."""

from random import Random
from typing import get_args

import pytest

from game.grid import Grid
from game.island.board import Island, Mark
from game.island.setup import SEAT_COUNTS
from maps.caverns.mats import MATS, shipped_mat
from maps.editing.drafts import MAT_GRID, IslandDraft, MatDraft
from maps.editing.needs import island_needs, mat_needs
from maps.island.adventures import chapters
from maps.wand import mend

LETTERS = {"b": "bush", "c": "cage", "2": "start-2", "3": "start-3", "$": "kama-always"}


def drawn(*rows):
    letters = "".join(rows)
    marks = {mark: tuple(n for n, it in enumerate(letters) if it == letter) for letter, mark in LETTERS.items()}
    return IslandDraft.of(Island("", Grid(len(rows[0]), len(rows)), marks))


def waved(draft, number=1, seats=2):
    return mend(draft, chapters()[number].rules, seats)


def marks_of(draft):
    return {(draft.grid.xy(square), mark) for square, marks in enumerate(draft.marks) for mark in marks}


def scribble(random, most):
    """As a file from Tiled may be: of any size, with any number of anything on any square."""
    grid = Grid(random.randint(1, most), random.randint(1, most))
    shares = {mark: random.choice((0, 0, 0, 0.03, 0.1, 0.4, 0.7, 1)) for mark in get_args(Mark)}
    marks = {mark: tuple(it for it in grid.squares if random.random() < share) for mark, share in shares.items()}
    return IslandDraft.of(Island("", grid, marks))


@pytest.mark.parametrize(("most", "drafts"), [(4, 30), (9, 80), (32, 4)])
def test_any_island_becomes_playable_and_then_stays_as_it_is(most, drafts):
    random = Random(most)
    for _ in range(drafts):
        draft, number, seats = scribble(random, most), random.choice([*chapters()]), random.choice(SEAT_COUNTS)
        mended = waved(draft, number, seats)
        assert island_needs(mended, seats)[number] == [], (number, seats, draft.board.rows())
        assert waved(mended, number, seats) == mended


@pytest.mark.parametrize("number", chapters())
def test_a_shipped_island_needs_nothing(number):
    draft = IslandDraft.of(chapters()[number].island)
    assert [waved(draft, number, seats) for seats in SEAT_COUNTS] == [draft] * len(SEAT_COUNTS)


@pytest.mark.parametrize("number", chapters())
def test_everything_that_it_adds_is_needed_and_nothing_is_lost(number):
    draft = IslandDraft.of(chapters()[1].island)
    for square in draft.board.marked("start-2", "start-3", "start-4"):
        draft = draft.take(square)
    mended = waved(draft, number, 3)
    assert marks_of(draft) < marks_of(mended)
    for cell, mark in marks_of(mended) - marks_of(draft):
        assert island_needs(mended.take(mended.grid.square(*cell), mark), 3)[number]


def test_a_missing_start_goes_opposite_the_one_that_is_there():
    assert marks_of(waved(drawn(".2...", ".....", "....."))) == {((1, 0), "start-2"), ((3, 2), "start-2")}


@pytest.mark.parametrize("seats", SEAT_COUNTS)
def test_on_an_empty_island_everybody_is_about_as_far_from_the_next(seats):
    island = waved(drawn(*["." * 8] * 8), 1, seats).board
    ring = island.grid.clockwise(island.starts(seats))
    steps = [island.grid.distance(ring[n - 1], ring[n]) for n in range(seats)]
    assert min(steps) >= max(7, max(steps) - 1)


def test_a_wall_is_opened_where_it_is_thinnest():
    draft = drawn("2.bbb..", "..bbb..", "...b...", "..bbb.2")
    assert marks_of(waved(draft)) == marks_of(draft) - {((3, 2), "bush")}


def test_flags_that_were_begun_for_three_are_finished_and_spare_ones_go():
    island = waved(drawn("2.2...2", "...3...", ".......", ".......")).board
    assert island.starts(2) == (0, 6)
    assert len(island.starts(3)) == 3
    assert 10 in island.starts(3)


def test_an_island_grows_only_when_there_is_no_room():
    draft = drawn(*["...."] * 4)
    assert waved(draft, 5, 4).grid == Grid(4, 4)
    assert len(waved(draft, 4, 4).grid.squares) > 16


def test_any_mat_becomes_playable_and_keeps_all_its_squares():
    random = Random(1)
    for _ in range(150):
        draft = MatDraft()
        for square in random.sample(MAT_GRID.squares, random.choice((0, 1, 2, 5, 20, 50))):
            draft = draft.put(square, random.choice(("surface", "cave", "cave")), random.randint(1, 3))
        if draft.squares and random.random() < 0.5:
            draft = draft.started(start := random.choice(draft.squares)).put(start, random.choice(("surface", "cave")))
        mended = waved(draft)
        assert mat_needs(mended) == []
        assert all(mended.zones[square] == draft.zones[square] for square in draft.squares)
        assert draft.start in (None, mended.start)
        assert waved(mended) == mended


def test_two_parts_of_a_mat_are_joined_by_the_shortest_tunnel():
    mended = waved(MatDraft().put(0, "surface").put(9, "cave", 2).put(13, "cave", 2))
    assert (mended.squares, mended.start) == ((0, 9, 10, 11, 12, 13), 0)
    assert {(mended.terrain[square], mended.zones[square]) for square in (10, 11, 12)} == {("cave", 2)}


@pytest.mark.parametrize("name", MATS)
def test_a_shipped_mat_needs_nothing(name):
    assert waved(MatDraft.of(shipped_mat(name))) == MatDraft.of(shipped_mat(name))
