"""What a frame leaves to later ones, and that the picture is the same in the end."""

import gc
import weakref
from concurrent.futures import wait

import pygame
import pytest

from scenes.parts.celebration import Celebration, Moment
from scenes.parts.dice import numbered_die
from scenes.parts.dice_style import DiceStyle
from scenes.shell import collector, thinking
from scenes.ui.allowance import Allowance
from scenes.ui.controls import Controls
from scenes.ui.tween import Clock
from scenes.ui.widgets import Ui

pytestmark = pytest.mark.real_loading


@pytest.fixture
def new_ui(sit):
    sit()
    return lambda size=(480, 270): Ui(pygame.Surface(size), Controls())


def frame(ui, draw, seconds=None):
    """With no seconds to spare, a frame makes one thing of each kind."""
    ui.allowance, ui.fleeting = Allowance(seconds), seconds is not None
    ui.begin_frame()
    ui.still("sky", lambda: ui.wash(ui.bounds, "#4fb8f5", "#d6f6ff"))
    draw(ui)
    ui.paint()
    wait([job.future for job in ui.cache._coming.values()])
    if (painting := ui.stills._painting) and painting.job:
        painting.job.result()
    return pygame.image.tobytes(ui.page.surface, "RGB")


def three_words(ui):
    for n, word in enumerate(("one", "two", "three")):
        ui.label(word, pygame.FRect(100, 300 * n, 900, 300), 200)


def test_words_follow_one_by_one_and_are_all_known_at_once(new_ui):
    ui = new_ui()
    first = frame(ui, three_words, 0)
    assert [it.text for it in ui.letterings] == ["one", "two", "three"]
    second, third = frame(ui, three_words, 0), frame(ui, three_words, 0)
    assert first != second != third == frame(new_ui(), three_words)


def test_a_word_is_made_even_in_a_frame_that_other_things_have_used_up(new_ui):
    def draw(ui):
        ui.allowance.spend_on(lambda: sum(range(10_000)))
        ui.label("7", ui.screen, 200)

    assert frame(new_ui(), draw, 0) == frame(new_ui(), draw)


def test_a_number_that_is_late_leaves_the_last_one_in_its_place(new_ui):
    ui = new_ui()
    before = frame(ui, lambda ui: ui.label("18", ui.screen, 300))
    assert frame(ui, lambda ui: ui.label("19", ui.screen, 300), -1) == before
    assert frame(ui, lambda ui: ui.label("19", ui.screen, 300), 0) != before


def test_a_die_at_rest_is_never_shown_without_its_numerals(new_ui):
    def draw(ui):
        numbered_die(12, 5, DiceStyle()).draw(ui, (960, 540), 300)

    ui = new_ui()
    seen = [frame(ui, draw, 0) for _ in range(14)]
    assert len(set(seen)) == 2
    assert seen[-1] == frame(new_ui(), draw)


def test_a_large_pose_is_not_kept_once_it_has_left_the_screen(new_ui):
    ui = new_ui()
    frame(ui, lambda ui: ui.picture("posters/panda-idle", (960, 540), 2, stretch=(1.1, 0.9)))
    pose = weakref.ref(ui.page._shown[-1][0])
    frame(ui, lambda ui: ui.picture("posters/panda-idle", (900, 540), 2, stretch=(1.1, 0.9)))
    assert ui.page._shown[-1][0] is pose()
    for _ in range(2):
        frame(ui, lambda _ui: None)
    assert pose() is None


@pytest.mark.parametrize("size", [(480, 270), (1920, 1080)])  # the rays are loaded, or streamed
def test_a_celebration_that_is_made_over_several_frames_looks_the_same(new_ui, sit, size):
    pictures, mixer = [], sit().app.mixer
    for seconds in (None, 0.002):
        ui, clock = new_ui(size), Clock()
        party = Celebration(clock, mixer)
        show = party.show(Moment(("posters/panda",), ["Hooray"], confetti=False))
        next(show)
        ui.calm = True
        for _ in range(40 if seconds else 1):
            picture = frame(ui, party.draw, seconds)
        pictures.append(picture)
    assert pictures[0] == pictures[1]


def test_a_still_that_is_given_up_half_made_gives_its_surface_back(new_ui):
    ui = new_ui((1920, 1080))
    frame(ui, lambda _ui: None)
    frame(ui, lambda ui: ui.prepare_still("lair", lambda: ui.backdrop("caverns/lair")), 1e-9)
    assert ui.stills.spare is None
    ui.forget_still("lair")
    assert ui.stills.spare is not None


@pytest.mark.parametrize(("drawing", "steps"), [(0.001, 6), (0.004, 3), (0.05, 3)])
def test_thinking_gets_what_drawing_leaves_and_then_asks_for_the_next_frame(monkeypatch, drawing, steps):
    done = []

    def work():
        while True:
            done.append(1)
            yield

    monkeypatch.setattr(thinking, "time", type("Clock", (), {"perf_counter": lambda: 0.00101 * len(done)}))
    monkeypatch.setattr(thinking._Slice, "seconds", 0)
    thinking.note_drawing(drawing)
    assert thinking.think_for_a_frame(work()) is None
    assert (len(done), thinking.wants_more(), thinking.wants_more()) == (steps, True, False)


@pytest.mark.parametrize(
    ("still_for", "playing", "due", "collects"),
    [(0.5, True, 50, False), (0.5, False, 50, True), (5, True, 2, False), (5, True, 50, True)],
)
def test_a_full_collection_waits_until_nothing_moves(monkeypatch, still_for, playing, due, collects):
    calls = []
    monkeypatch.setattr(gc, "get_count", lambda: (0, 0, due))
    monkeypatch.setattr(gc, "collect", lambda: calls.append(1))
    collector.collect_if_due(still_for, playing)
    assert bool(calls) == collects


def test_frames_come_at_the_full_rate_until_nothing_is_lacking(sit):
    app = sit().app
    app.frame(5)
    assert not app._is_active
    app.settings.text_size = 150
    app.frame(0, patience=0)
    assert app._is_active
    app.frame(0)
    assert not app._is_active
