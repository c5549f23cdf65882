"""The mat's screen: its size, its pieces, what stays lying about, and the pace of a person's turn."""

import re
from dataclasses import replace
from itertools import combinations

import pygame
import pytest

from game.bots import conclude
from game.bots.caverns import BOTS
from game.caverns import events
from game.caverns.dungeon import Wanderer
from game.caverns.mat import symbols_of
from maps.caverns import caverns_setup, first_dungeon, tables
from scenes.caverns import mat_layout, signs
from scenes.caverns.ending import EndingScene
from scenes.caverns.ground import Ground
from scenes.caverns.traces import traces_of
from scenes.registry import watch_game
from scenes.ui.controls import Controls
from scenes.ui.input import Key
from scenes.ui.layout import point_in
from scenes.ui.rows import settled
from scenes.ui.widgets import Ui
from sprites import BAKED
from tests.saves import games
from tests.scenes.caverns_player import Touch, new_game, play
from tests.scenes.test_caverns_screens import at_the_first_move

LONGEST_WAIT = 4  # seconds


def setup_of(mat, seats):
    return first_dungeon("mage") if mat == "first" else caverns_setup(list(tables.classes())[:seats], "kid", mat)


def squares_of(setup, size):
    """Their area in stage units, and the window's."""
    ui = Ui(pygame.Surface(size), Controls())
    cell = Ground(setup.mat, mat_layout.lay_out(ui, setup, replaying=False)["mat"]).cell(0)
    return cell.width * cell.height * len(setup.mat.squares), ui.bounds.width * ui.bounds.height


@pytest.mark.parametrize("seats", [2, 4])
@pytest.mark.parametrize(("mat", "least"), [("first", 0.45), ("short", 0.45), ("standard", 0.45), ("large", 0.38)])
def test_the_squares_fill_the_window_and_grow_with_it(mat, least, seats):
    """Nearly a quarter of the large mat's rectangle is not part of it."""
    squares, window = squares_of(setup_of(mat, seats), (1280, 720))
    assert squares / window >= least
    for size in ((1024, 768), (1680, 720)):
        assert squares_of(setup_of(mat, seats), size)[0] > 1.05 * squares, size


def crowd(dungeon):
    dungeon.wanderers = tuple(Wanderer(name, dungeon.cat.square, 1) for name in ("goose", "moth"))


def test_pieces_keep_to_their_own_square_and_none_hides_another(sit):
    couch, _table = at_the_first_move(sit, "human,human,human,human", crowd)
    view, shown = couch.scene.view, couch.scene.shown
    start, below = shown.cat.square, shown.cat.square + view.mat.grid.width
    for moved in range(5):
        for seat, cat in enumerate(shown.cats):
            cat.square = below if seat < moved else start
        view.arrange()
        boxes = view.boxes
        assert not any(one.inflate(-1, -1).colliderect(other) for one, other in combinations(boxes.values(), 2))
        for seat, figure in couch.scene.figures.items():
            assert view.layout.cell(shown.cats[seat].square).inflate(1, 1).contains(boxes[seat])
            couch.app.ui.page.stamps.clear()
            figure.draw(couch.app.ui, 0)
            image, (x, y, *_size) = couch.app.ui.page.stamps[-1][:2]
            top = couch.app.ui.to_stage(image.get_bounding_rect(128).move(x, y).topleft)[1]
            assert boxes[seat].top - boxes[seat].height / 12 < top < boxes[seat].centery


def click_the_face_of(couch, piece):
    couch.app.update(1.3)
    couch.press(couch.app.ui.to_pixels(point_in(couch.scene.view.boxes[piece], (0.5, 0.35))))
    couch.app.frame(0)
    couch.settle()


def test_a_click_on_a_face_means_that_figure(sit):
    couch, table = at_the_first_move(sit, "human,human,human", crowd)
    click_the_face_of(couch, 2)
    assert table.position.dungeon.offer.partner == 2
    couch.click("cancel")
    couch.settle()
    click_the_face_of(couch, "moth")
    assert table.position.dungeon.fight.monster == "moth"


def test_a_fingers_first_tap_shows_the_way_and_its_second_walks_it(sit):
    def arrange(dungeon):
        dungeon.steps = 0

    couch, table = at_the_first_move(sit, "human", arrange)
    square = table.position.dungeon.setup.mat.neighbours[table.position.dungeon.cat.square][0]
    couch.tap(f"square-{square}")
    assert "+1" in couch.words
    assert table.position.dungeon.tiles[square] is None
    couch.tap(f"square-{square}")
    assert table.position.dungeon.tiles[square] is not None


@pytest.mark.parametrize("seed", "abc")
def test_each_square_keeps_what_was_found_on_it(seed):
    game = games.play(new_game("normal,normal", mat="standard", seed=seed))
    history, finds = game.match.events, dict(traces_of(game.match.events).finds)
    fights = [it for it in history if isinstance(it, events.FightBegan)]
    ends = [it for it in history if isinstance(it, events.FightEnded) and it.monster]
    flags = {began.square: f"monsters/{began.monster}" for began, end in zip(fights, ends, strict=True) if end.won}
    assert {square: find.emblem for square in finds for find in finds[square] if find.emblem} == flags != {}
    for square, tile in enumerate(game.match.position.dungeon.tiles):
        others = [
            find.picture for find in finds.get(square, ()) if find.picture.startswith("finds/") and not find.emblem
        ]
        kinds = sorted("loot" if picture.startswith("finds/loot") else "event" for picture in others)
        assert kinds == sorted(set(symbols_of(tile or "")) - {"monster"})
        assert all((BAKED / f"{picture}.png").is_file() for picture in others)


def test_every_event_has_something_to_leave_behind():
    assert [name for name in tables.events() if not (BAKED / f"finds/{name}.png").is_file()] == []


def test_the_same_things_lie_about_in_play_after_resuming_and_in_a_replay(sit):
    game = new_game("human")
    couch = sit(game)
    play(couch, until=lambda: couch.scene.phase == "move" and couch.scene.shown.round > 4)
    live = couch.scene.view.traces
    assert live.finds
    assert live.paths
    couch = sit()
    couch.click("continue")
    assert couch.scene.view.traces == live
    watch_game(couch.app, game)
    assert not couch.scene.view.traces.finds
    couch.wait(lambda: couch.scene.table.ended)
    assert couch.scene.view.traces == live


def test_a_mat_of_any_shape_is_drawn_with_a_floor_on_each_explored_square(sit, monkeypatch):
    """A family's own may have its caves on top, holes, and patches of garden."""
    couch, _table = at_the_first_move(sit, "human")
    mat, drawn = couch.scene.view.mat, []
    terrain = tuple((None, "cave", "surface", "cave")[square * 7 % 4] for square in mat.grid.squares)
    odd = replace(mat, terrain=terrain, zones=tuple(1 if it else 0 for it in terrain), start=1)
    ground, put = Ground(odd, couch.scene.where("mat")), Ground.put
    monkeypatch.setattr(Ground, "put", lambda *it: (drawn.append(it[2:4]), put(*it)))
    ground.paint_unexplored(couch.app.ui)
    ground.draw_explored(couch.app.ui, tuple(it and "blank" for it in terrain), traces_of([]), frozenset())
    floors = {square: name[:4] for name, square in drawn if name[:4] in ("lawn", "sand")}
    assert floors == {square: "lawn" if terrain[square] == "surface" else "sand" for square in odd.squares}


def test_a_person_throws_the_speed_die_and_is_not_shown_the_steps_before(sit):
    couch = sit(new_game("human,normal"))
    couch.app.settings.throw_dice = True
    couch.wait(lambda: couch.throwing)
    couch.app.update(60)
    assert (couch.throwing, couch.scene.shown.steps) == (True, 0)
    couch.settle()
    assert couch.scene.shown.steps == couch.scene.table.position.dungeon.steps > 0


def test_a_non_reader_gets_no_sums_and_no_names_of_dice():
    owners = [*tables.cards().values(), *tables.bosses().values(), *tables.monsters().values()]
    row = [signs.die(10), *signs.traits(trait for it in owners for trait in it.traits)]

    def jargon(pictorial):
        return [it for it in settled(row, pictorial) if isinstance(it, str) and re.search(r"…|×|d\d", it)]

    assert len(jargon(False)) > 1
    assert jargon(True) == []


def waits_of(couch, tick=0.05):
    """Each stretch with nothing to do, in game time, and what it began and ended with. Nothing is drawn."""
    waited, first = 0, None
    while not isinstance(couch.scene, EndingScene):
        scene, table = couch.scene, couch.scene.table
        if table.awaited is None:
            first = first or table.next_event
            waited += tick
        else:
            yield round(waited, 2), first and first.kind, table.shown_events()[-1].kind
            waited, first = 0, None
            if table.asking is not None:
                table.play([conclude(BOTS["normal"](table.position.view(table.asking), table.match.bot_luck()))])
            elif table.lingering is not None:
                table.move_on()
            else:
                scene.handle(Key.PRESS)
        couch.app.update(tick)


@pytest.mark.parametrize(
    ("players", "mode", "mat"), [("human", "advanced", "standard"), ("human,human,human", "kid", "short")]
)
def test_a_whole_dungeon_never_leaves_a_person_long_with_nothing_to_do(sit, players, mode, mat):
    couch = sit(new_game(players, mode, mat, seed="pace"))
    couch.app.settings.throw_dice = True
    waits = list(waits_of(couch))
    assert {"speed-rolled", "card-drawn", "xp-gained", "dice-rolled"} <= {last for _wait, _first, last in waits}
    assert [wait for wait in waits if wait[0] > LONGEST_WAIT] == []


def test_with_thrown_dice_off_nine_waits_in_ten_are_under_six_seconds(sit):
    waits = sorted(wait for wait, _first, _last in waits_of(sit(new_game("human", "advanced", "short", seed="pace"))))
    assert waits[len(waits) * 9 // 10] < 6


def test_a_new_level_puts_its_cat_in_the_middle(sit):
    couch = sit(new_game("normal,normal"))
    couch.wait(lambda: couch.scene.celebration.moment, 0.5)
    gained = couch.scene.table.shown_events()[-1]
    assert gained.levelled_up
    assert couch.scene.celebration.moment.figures == (couch.scene.party.posters(gained.seat),)


def test_a_whole_dungeon_by_touch(sit):
    couch = sit(new_game("human"), kind=Touch)
    couch.app.settings.throw_dice = True
    play(couch)
    assert isinstance(couch.scene, EndingScene)
