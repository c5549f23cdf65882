"""The shortcuts of drawing must never show."""

import random
import threading
from concurrent.futures import wait
from functools import partial

import numpy as np
import pygame
import pytest

from scenes.menus.menu import MenuScene
from scenes.parts.figure import Figure
from scenes.shell.pace import Pace, Ticker
from scenes.shell.startup import head_start
from scenes.ui import shapes
from scenes.ui.allowance import Allowance
from scenes.ui.canvas import Canvas
from scenes.ui.dirty_rects import Page
from sprites import BAKED, cache, indexed
from sprites.palette import GOLD
from tests.scenes import caverns_player, island_player

pytestmark = pytest.mark.real_loading


def pixels(couch):
    return pygame.image.tobytes(couch.app.window.get_surface(), "RGB")


@pytest.mark.parametrize(
    "game",
    [lambda: island_player.new_game("normal,normal", [7]), lambda: caverns_player.new_game("normal,normal")],
    ids=["island", "caverns"],
)
def test_repainting_what_changed_gives_the_same_picture_as_drawing_it_all_anew(sit, game):
    couch, seen = sit(game()), set()
    if "go" in couch.controls:
        couch.click("go")
    for _ in range(25):
        for _ in range(6):
            couch.app.frame(0.15)
        while couch.app.stack.in_transition:  # whose old picture is only in the window
            couch.app.frame(0.15)
        patched, words, ui = pixels(couch), couch.words, couch.app.ui
        ui.drawn_before.clear()
        ui.surface.fill("red")
        kept, ui.stills._spare = ui.stills._spare, []  # so the ground is painted layer by layer
        underlay = ui.page._underlay
        couch.app.draw()
        ui.stills._spare, ui.page._underlay = kept, underlay
        assert (pixels(couch) == patched, couch.words) == (True, words)
        seen.add(hash(patched))
    assert len(seen) > 20


def test_frames_go_on_while_a_new_scene_waits_for_a_large_picture(sit, monkeypatch):
    couch, disk, load = sit(island_player.new_game("human,normal", [1])), threading.Event(), cache._read

    def slowly(name):
        assert threading.current_thread() is threading.main_thread() or disk.wait(30)
        return load(name)

    monkeypatch.setattr(cache, "_read", slowly)
    couch.press(couch.point("go"))
    seen = set()
    couch.app.frame(0.02, patience=0.001)
    couch.app.frame(0.3, patience=0.001)  # a shorter wait shows nothing
    for _ in range(5):
        couch.app.frame(0.05, patience=0.001)
        seen.add(pixels(couch))
    waiting = couch.app.stack.loading, dict(couch.controls), couch.scene.age, len(seen)
    disk.set()
    assert waiting == (True, {}, 0.02, 5)
    for _ in range(50):  # even with no time to spare, it is shown within two seconds
        couch.app.frame(0.05, patience=0)
    assert not couch.app.stack.loading
    assert "pause" in couch.controls


def test_an_overlay_that_is_made_over_several_frames_looks_the_same(sit):
    pictures = []
    for patience in (None, 0):
        couch = sit()
        couch.press(couch.point("settings"))
        couch.app.frame(0, patience)
        assert couch.app.stack.loading == (patience == 0)
        while couch.app.stack.loading:
            couch.app.frame(0, patience)
        couch.app.frame(1)
        assert not isinstance(couch.scene, MenuScene)
        pictures.append((hash(pixels(couch)), couch.app.controls.pointer))
    assert pictures[0] == pictures[1]


@pytest.mark.parametrize(("radius", "scale", "drop"), [(30, 1, 10), (0, 1, 0), (22, 0.5, 0), (44, 2, 8)])
def test_a_widened_panel_equals_one_painted_whole(radius, scale, drop):
    canvas = Canvas(shapes.blank((int(1920 * scale), int(1080 * scale))))
    canvas.panel(pygame.FRect(0, 0, 1702, 204), GOLD, radius, drop)
    whole = shapes.panel((int(1702 * scale), int(204 * scale)), GOLD, radius * scale, scale, int(drop * scale))
    assert len(canvas.page.stamps) > 3
    assert pygame.image.tobytes(canvas.surface.subsurface(whole.get_rect()), "RGBA") == pygame.image.tobytes(
        whole, "RGBA"
    )


def test_however_pictures_come_go_and_change_places_the_page_is_as_if_painted_anew():
    chance, page, ground = random.Random(1), Page(pygame.Surface((900, 900))), pygame.Surface((900, 900))
    colours = [shapes.tinted(shapes.rounded((150, 150), 0), it, 0.5) for it in ("red", "green", "blue")]
    pool, pile = [(chance.choice(colours), chance.randrange(300), chance.randrange(300)) for _ in range(8)], []
    for _ in range(150):
        for _change in range(chance.randrange(1, 3)):
            taken = pile.pop(chance.randrange(len(pile))) if len(pile) > chance.randrange(8) else None
            if picture := chance.choice([taken, taken, chance.choice(pool)]):
                pile.insert(chance.randrange(len(pile) + 1), picture)
        anew = Page(pygame.Surface((450, 450)))
        for it in (page, anew):
            it.begin_with(ground)
            for picture in pile:
                it.stamp(*picture)
            it.paint()
        patched = page.surface.subsurface(anew.surface.get_rect())
        assert pygame.image.tobytes(patched, "RGB") == pygame.image.tobytes(anew.surface, "RGB")


def test_ground_that_is_kept_on_a_spare_surface_is_as_if_painted_anew():
    chance, size = random.Random(1), (200, 130)
    page, still, spare, laid = Page(pygame.Surface(size)), pygame.Surface(size), pygame.Surface(size), 0
    colours = [shapes.tinted(shapes.rounded((70, 70), 0), it, 0.5) for it in ("red", "green", "blue")]
    ground = []
    for frame in range(120):
        if frame % 40 == 39:  # something else has had it
            spare = spare.subsurface(spare.get_rect())
            spare.fill("white")
        *ground, figure = *ground[-5:], *((it, chance.randrange(200), chance.randrange(130)) for it in colours[:2])
        anew = Page(pygame.Surface(size))
        for it in (page, anew):
            it.begin_with(still)
            for picture in ground:
                it.stamp(*picture)
            it.end_ground()
            it.stamp(colours[2], *figure[1:])
        page.paint(spare)
        anew.paint()
        assert pygame.image.tobytes(page.surface, "RGB") == pygame.image.tobytes(anew.surface, "RGB")
        anew.surface.blits([(still, (0, 0))] + [(it, (x, y), None, pygame.BLEND_PREMULTIPLIED) for it, x, y in ground])
        laid += pygame.image.tobytes(spare, "RGB") == pygame.image.tobytes(anew.surface, "RGB")
    assert laid > 60


@pytest.mark.parametrize("size", [(1024, 600), (1100, 900)])
def test_the_picture_that_gets_a_head_start_is_the_very_one_that_the_first_frame_needs(sit, monkeypatch, size):
    head_start(size)
    wait(cache._read_ahead.values())
    ((ahead, _size),), read, names = cache._read_ahead, cache._read, []
    monkeypatch.setattr(cache, "_read", lambda name: names.append(name) or read(name))
    sit(size=size)
    assert "title/moon" in names and ahead not in names


def test_an_expected_picture_is_the_same_and_is_not_read_by_the_drawing_thread(sit, monkeypatch):
    sit()
    name, size, readers, load = "bosses/bath-idle", (300, 300), [], cache._read
    plain = cache.SurfaceCache(10**6).picture(name, size)
    monkeypatch.setattr(cache, "_read", lambda it: readers.append((it, threading.current_thread())) or load(it))
    pictures = cache.SurfaceCache(10**6)
    pictures.expect(name, size)
    pictures.start_jobs()
    wait([job.future for job in pictures._coming.values()])
    assert pygame.image.tobytes(pictures.picture(name, size), "RGBA") == pygame.image.tobytes(plain, "RGBA")
    assert [reader is threading.main_thread() for it, reader in readers if it == name] == [False]


@pytest.mark.parametrize("size", [(1120, 1120), (560, 560), (411, 733), (1300, 1207), (40, 40)])
def test_a_picture_that_is_read_by_its_palette_and_scaled_in_bands_is_as_sdl_would_have_it(sit, size):
    sit()
    name = "bosses/bath-idle"
    ours = shapes.blank(size)
    indexed.read(BAKED / f"{name}.png").draw_onto(ours, ours.get_rect())
    whole = pygame.transform.smoothscale(cache.load(name).convert_alpha().premul_alpha(), size)
    one, other = (np.frombuffer(pygame.image.tobytes(it, "RGBA"), np.uint8).astype(int) for it in (ours, whole))
    assert np.abs(one - other).max() <= 8


def test_a_backdrop_that_is_streamed_over_several_frames_is_the_same_and_is_not_kept(sit):
    sit()
    size, name, stills = (1440, 810), "caverns/arena", []
    for allowance, cached in ((Allowance, True), (partial(Allowance, 0, unseen=True), False)):
        canvas = Canvas(pygame.Surface(size))
        if cached:
            canvas.cache.picture(name, size)
        while not canvas.page.stamps:
            canvas.allowance = allowance()
            canvas.still("arena", lambda canvas=canvas: (canvas.backdrop(name), canvas.dim(0.3)))
        assert canvas.cache.has(name, size) == cached
        stills.append(pygame.image.tobytes(canvas.surface, "RGB"))
    assert stills[0] == stills[1]


def test_icons_outlast_pictures_that_are_cheap_to_make_but_not_without_limit(sit):
    sit()
    pictures = cache.SurfaceCache(10**5)

    def churn(count):
        for _ in range(count):
            pictures.keep(object(), pygame.Surface((200, 200)))

    pictures.picture("icons/fish", (20, 20))
    pictures.keep("pose", pygame.Surface((20, 20)))
    churn(10)
    assert (pictures.has("icons/fish", (20, 20)), pictures.find("pose")) == (True, None)
    churn(500)
    assert not pictures.has("icons/fish", (20, 20))


def test_a_picture_that_is_in_use_is_not_dropped():
    pictures = cache.SurfaceCache(100)
    shown = pictures.keep("shown", pygame.Surface((10, 10)))
    for name in ("unseen", "last"):
        pictures.keep(name, pygame.Surface((10, 10)))
    assert (pictures.find("unseen"), pictures.find("shown")) == (None, shown)


def test_a_sheet_that_is_made_ahead_in_pieces_is_the_same_and_is_not_shown_early(sit, monkeypatch):
    sit()
    monkeypatch.setattr("scenes.ui.stage._AHEAD_SECONDS", 0)
    sheets, tries = [], []
    for frames_ahead in (0, 5):
        canvas = Canvas(pygame.Surface((480, 270)))
        canvas.fleeting = True

        def paint(rect, canvas=canvas):
            tries.append(canvas)
            canvas.panel(rect)
            canvas.icon("fish", rect.center, 200)

        make = partial(canvas.sheet, "card", (300, 400), paint)
        for _ in range(frames_ahead):
            canvas.work_ahead(make)
            wait([job.future for job in canvas.cache._coming.values()])
        assert canvas.page.stamps == []
        sheets.append(pygame.image.tobytes(make(), "RGBA"))
    assert sheets[0] == sheets[1]
    assert 1 < tries.count(canvas) <= 4


def frames_of(canvas, draw):
    """What is drawn while the pictures are on their way, and once they have all come."""
    for _ in range(2):
        canvas.still("empty", lambda: None)
        draw()
        canvas.paint()
        wait([job.future for job in canvas.cache._coming.values()])
        yield pygame.image.tobytes(canvas.page.surface, "RGB")


def test_a_figure_holds_its_pose_until_the_next_is_loaded(sit):
    sit()
    seen = {}
    for fleeting in (False, True):
        canvas = Canvas(pygame.Surface((480, 270)))
        figure = Figure("posters/cat-mage", None, (960, 900), pose="hurt", poses=())
        seen[fleeting] = [next(frames_of(canvas, partial(figure.draw, canvas, 0)))]
        figure.pose, canvas.allowance = "cheer", Allowance(1 if fleeting else None)
        seen[fleeting] += frames_of(canvas, partial(figure.draw, canvas, 0))
    hurt, cheer, _ = seen[False]
    assert hurt != cheer
    assert seen[True] == [hurt, hurt, cheer]


def test_a_frame_with_no_time_left_leaves_an_icon_to_the_next_but_a_still_never_lacks_one(sit):
    sit()
    canvas, frozen = Canvas(pygame.Surface((480, 270))), Canvas(pygame.Surface((480, 270)))
    canvas.allowance = frozen.allowance = Allowance(-1)  # used up
    frozen.still("shop", partial(frozen.icon, "fish", (960, 540), 400))
    frozen.paint()
    first, second = frames_of(canvas, partial(canvas.icon, "fish", (960, 540), 400))
    assert not any(first)
    assert any(second)
    assert second == pygame.image.tobytes(frozen.page.surface, "RGB")


@pytest.mark.parametrize(("cost", "rate"), [(0, 30), (0.001, 30), (0.0015, 20), (0.5, 8)])
def test_the_idle_rate_follows_what_a_frame_costs(cost, rate):
    pace = Pace()
    for _ in range(200):
        pace.note(cost)
    assert pace.idle_rate == rate


def test_a_key_cuts_the_wait_for_an_idle_frame_short(sit, monkeypatch):
    sit()
    naps = []

    def nap(seconds):
        naps.append(seconds)
        if len(naps) == 3:
            pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_a, mod=0))

    monkeypatch.setattr("scenes.shell.pace.time.sleep", nap)
    ticker = Ticker()
    ticker.tick(0.1)
    assert naps == []  # the first frame waits for nothing
    ticker.tick(0.1)
    assert (len(naps), len(pygame.event.get(pygame.KEYDOWN))) == (3, 1)


def test_a_postcard_is_cropped_to_its_frame_and_not_squashed(sit):
    ui = sit().app.ui
    asked, loaded = [], ui.loaded
    ui.loaded = lambda name, size: asked.append(size) or loaded(name, size)
    ui.postcard("postcards/beach", pygame.FRect(0, 0, 900, 200), 10)
    (width, height), (across, down) = cache.size_of("postcards/beach"), asked[0]
    assert across / down == pytest.approx(width / height, rel=0.01)
