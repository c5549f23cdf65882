"""Islands for the rumble and the raid: what they need, what `check` says, and the stamps and the wand."""

from random import Random

import pytest

from game.grid import Grid
from game.island import map_checks
from game.island.board import Island
from game.island.position import IslandPosition
from game.island.setup import SEAT_COUNTS, Options
from game.match import Match
from maps import names
from maps.editing.drafts import IslandDraft
from maps.editing.needs import island_needs
from maps.editing.tmx import to_tmx
from maps.island.adventures import chapters, island_setup
from maps.island.masters import villages
from maps.user.user_maps import describe
from maps.wand import mend
from tests.maps.test_editing import BLANK, COVE, cells, stroke
from tests.maps.test_wand import marks_of, scribble

RUMBLE, RAID = 8, 9
LETTERS = {"b": "bush", "2": "start-2", "o": "pit", "m": "moon", "B": "bed", "L": "landing"}
BOTH = """
    2.L..L
    .m....
    ..BB..
    ......
    .B.Bm.
    L..L.2
"""


def drawn(picture):
    rows = picture.split()
    marks = {mark: tuple(n for n, it in enumerate("".join(rows)) if it == letter) for letter, mark in LETTERS.items()}
    return IslandDraft.of(Island("", Grid(len(rows[0]), len(rows)), marks))


def problems(draft, number):
    return map_checks.problems(draft.board, chapters()[number].rules, 2)


def checked(draft, tmp_path):
    (tmp_path / "a.tmx").write_text(to_tmx(draft), encoding="utf-8")
    return describe(tmp_path / "a.tmx")


@pytest.mark.parametrize("seats", SEAT_COUNTS)
def test_the_shipped_islands_serve_their_adventure_in_its_own_scenery(seats):
    for number, scenery, islands in ((RUMBLE, "moon", [chapters()[RUMBLE].island]), (RAID, "village", villages())):
        for island in islands:
            assert map_checks.problems(island, chapters()[number].rules, seats) == []
            assert all(f"/{scenery}-" in picture for picture in (*island.ground, *island.things.values()))


@pytest.mark.parametrize(
    ("letter", "squares", "number", "problem"),
    [
        (".", "B2", RUMBLE, "adventure 8 needs at least 2 moon stones; this island has 1"),
        (".", "C3", RAID, "adventure 9 needs 4 pet beds; this island has 3"),
        ("B", "E3", RAID, "adventure 9 needs 4 pet beds; this island has 5"),
        (".", "F1", RAID, "adventure 9 needs at least 4 landings; this island has 3"),
        ("L", "D2", RAID, "no boat can get to D2: a landing must be at the edge of the island"),
        ("o", "E1 F2", RUMBLE, "in adventure 8, F1 cannot be reached because pits are in the way"),
        ("o", "A4 B6", RUMBLE, ""),
        ("o", "A4 B6", RAID, "in adventure 9, A5, A6 cannot be reached because beds are in the way"),
        ("o", "E2 F2 E3 F3 E4 F4 F5 B4", RUMBLE, ""),
        ("o", "E2 F2 E3 F3 E4 F4 F5 C2 D2", RAID, "adventure 9 needs 28 squares with no bush, totem or pit"),
    ],
)
def test_what_an_island_lacks_is_named_and_the_wand_mends_it(letter, squares, number, problem):
    rows = [list(row) for row in BOTH.split()]
    for column, row in squares.split():
        rows[int(row) - 1]["ABCDEF".index(column)] = letter
    draft = drawn(" ".join(map("".join, rows)))
    assert [problem in text for text in problems(draft, number)] == [True] * bool(problem)
    mended = mend(draft, chapters()[number].rules, 2)
    assert (problems(mended, number), mended.grid, problems(draft, 1)) == ([], draft.grid, [])
    assert len(marks_of(mended) ^ marks_of(draft)) in ((1, 2) if problem else (0,))


@pytest.mark.parametrize(
    ("marks", "clash"),
    [
        (("pit", "start-2"), True),
        (("bed", "landing"), True),
        (("pit", "moon"), True),
        (("moon", "bush"), True),
        (("moon", "start-2"), False),
        (("moon", "bed"), False),
        (("pit", "cage"), False),
        (("bed", "demon"), False),
    ],
)
def test_which_marks_share_a_square(marks, clash):
    assert Island("", Grid(2, 1), dict.fromkeys(marks, (1,))).clashes == ({1} if clash else set())


def test_check_says_nothing_of_the_masters_to_an_island_that_has_none_of_their_marks(tmp_path):
    report = checked(COVE, tmp_path)
    assert report["adventures_by_seats"] == dict.fromkeys(SEAT_COUNTS, (1, 2, 3, 6, 7))
    assert {note.split()[1] for note in report["notes"]} == {"4", "5"}
    assert {len(row.split()) for row in report["board"]} == {3}


@pytest.mark.parametrize(("mark", "numbers"), [("moon", {"8"}), ("bed", {"9"}), ("pit", {"8", "9"})])
def test_one_of_their_marks_is_enough_to_be_told_what_else_is_needed(mark, numbers, tmp_path):
    notes = checked(COVE.put(2, mark), tmp_path)["notes"]
    assert {note.split()[1] for note in notes} - {"4", "5"} == numbers
    assert notes[0].split()[1] in numbers


def test_check_shows_their_marks_as_a_fourth_board(tmp_path):
    report = checked(drawn(BOTH).put(14, "moon").put(11, "pit"), tmp_path)
    assert [row.split()[3] for row in report["board"]] == ["..L..L", ".m...o", "..bB..", "......", ".B.Bm.", "L..L.."]
    assert report["adventures_by_seats"][2] == (1, 2, RUMBLE, RAID)


def test_a_landing_is_stamped_on_the_nearest_coast_and_stays_there_when_the_island_grows():
    draft = stroke(BLANK, "landing", (5, 3), tray="raid").draft
    assert cells(draft, "landing") == {(7, 3)}
    assert cells(stroke(draft, "land", (9, 0)).draft, "landing") == {(9, 3)}


def test_a_fifth_bed_moves_the_nearest():
    draft = stroke(BLANK, "bed", (2, 2), mirror=True, tray="raid").draft
    assert cells(stroke(draft, "bed", (6, 6), tray="raid").draft, "bed") == {(2, 2), (5, 2), (2, 5), (6, 6)}


def test_stamps_and_the_eraser_spare_the_marks_of_other_adventures():
    draft = stroke(stroke(BLANK.put(0, "moon"), "bed", (0, 0), tray="raid").draft, "coin", (0, 0)).draft
    assert draft.marks[0] == {"moon", "bed", "kama-always"}
    left = [stroke(draft, "eraser", (0, 0), tray=tray).draft.marks[0] for tray in ("island", "rumble", "raid")]
    assert left == [{"moon", "bed"}, {"bed", "kama-always"}, {"moon", "kama-always"}]


@pytest.mark.parametrize("number", [RUMBLE, RAID])
def test_whatever_the_wand_mends_can_be_played_to_its_end(number):
    random = Random(number)
    for n in range(40):
        seats = random.choice(SEAT_COUNTS)
        draft = mend(scribble(random, 8), chapters()[number].rules, seats)
        assert island_needs(draft, seats)[number] == [], draft.board.rows()
        if n % 5 == 0:
            setup = island_setup(seats, [number], Options(), draft.board, heroes=list(names.hero_ids())[:seats])
            match = Match(IslandPosition(setup), str(n), recording=False)
            while question := match.ask():
                match.play(question.seat, random.choice(question.legal_actions()))
            assert match.position.results
