"""Mouse alone, keyboard alone or gamepad alone."""

import pygame
import pytest

from scenes.caverns.ending import EndingScene
from scenes.island.podium import PodiumScene
from scenes.parts.question import Answer, QuestionScene
from scenes.registry import continue_game
from scenes.table.pause import PauseScene
from scenes.ui.input import Key
from sprites.palette import GREEN
from tests.scenes import caverns_player, island_player
from tests.scenes.couch import Couch
from tests.scenes.steering import Keys, Pads, ways_from


def spell(couch, field):
    """Zoë, on the letters that the screen offers."""
    couch.click(field, "letter-2-1", "letter-1-2", "letter-0-0", "erase", "page", "letter-0-10", "done")


def name_the_first_seat(couch):
    if isinstance(couch, Keys):
        couch.click("name-0")
        for letter, key in (("Z", pygame.K_z), ("o", pygame.K_o), ("x", pygame.K_x)):  # Z and X are also commands
            couch.key(key)
            couch.type(letter)
        couch.key(pygame.K_BACKSPACE)
        couch.type("ë")
        couch.push()
    else:
        spell(couch, "name-0")


def check_the_focus(couch, seen):
    """On each kind of screen it shows, and the arrows alone lead from it to every control."""
    controls = couch.app.controls
    assert couch.scene.focus.name in controls.stops()
    kind = type(couch.scene), frozenset(name.split("-")[0] for name in controls.all)
    if kind not in seen:
        seen.add(kind)
        assert not set(controls.all) - set(ways_from(controls.stops(), couch.scene.focus.name)), kind


@pytest.mark.parametrize("kind", [Keys, Pads])
def test_from_launch_to_the_podium(sit, kind):
    couch, seen = sit(kind=kind), set()
    adventures = ("adventure-4", "adventure-5") if kind is Keys else ("adventure-7",)
    couch.app.settings.throw_dice = True
    couch.click("island")
    name_the_first_seat(couch)
    couch.click("human-1", "next", "adventure-1", *adventures, "next")
    island_player.play(couch, look=lambda: check_the_focus(couch, seen))
    assert isinstance(couch.scene, PodiumScene)
    assert "thud" in couch.heard  # of dice that a person threw
    assert any("Zoë" in words for words in couch.words)


@pytest.mark.parametrize("kind", [Keys, Pads])
def test_from_launch_to_the_end_of_the_caverns(sit, kind):
    couch, seen = sit(kind=kind), set()
    couch.app.settings.throw_dice = True
    couch.click("caverns")
    name_the_first_seat(couch)
    couch.click("add", "next", "mat-short", "next")
    caverns_player.play(couch, look=lambda: check_the_focus(couch, seen))
    assert isinstance(couch.scene, EndingScene)
    assert "Zoë" in couch.words


@pytest.mark.parametrize("kind", [Couch, Keys, Pads])
def test_any_device_spells_a_name_from_the_keyboard_button(sit, kind):
    couch = sit(kind=kind)
    couch.click("island")
    spell(couch, "spell-name-0")
    assert "Zoë" in couch.words


@pytest.mark.parametrize(
    "way",
    [
        "",
        "settings",
        "games",
        "family",
        "family new",
        "maps",
        "maps new",
        "maps new island-empty",
        "maps new mat-empty",
        "island",
        "island next",
        "caverns next",
    ],
)
def test_arrows_reach_every_control_of_the_menus(sit, way):
    couch = sit(kind=Keys)
    couch.click(*way.split())
    check_the_focus(couch, set())


def test_the_prompts_follow_the_device_that_was_used_last(sit, monkeypatch):
    couch, drawn = sit(kind=Pads), []
    monkeypatch.setattr("scenes.ui.widgets.draw_glyph", lambda _ui, key, device, _at: drawn.append((key, device)))

    def prompts():
        drawn.clear()
        couch.app.frame(0)
        return set(drawn)

    couch.click("island")
    assert prompts() >= {(Key.PRESS, "pad"), (Key.BACK, "pad")}
    couch.key(pygame.K_LEFT)
    assert {device for _key, device in prompts()} == {"keys"}
    for x in (100, 104):  # a jogged table
        couch.post(pygame.MOUSEMOTION, pos=(x, 100), rel=(0, 0), buttons=(0, 0, 0))
    assert prompts()
    couch.post(pygame.MOUSEMOTION, pos=(300, 100), rel=(0, 0), buttons=(0, 0, 0))
    assert not prompts()


def test_a_stick_steps_once_and_then_repeats_while_it_is_held(sit):
    couch = sit(kind=Pads)
    couch.click("island", "name-0")
    for x in (25_000, 17_000, 26_000):
        couch.pad.lean(x, 3000)
    assert couch.scene.focus.name == "letter-0-1"
    for _ in range(5):
        couch.app.frame(0.1)
    assert couch.scene.focus.name == "letter-0-2"
    couch.pad.lean(0, 0)
    couch.app.frame(1)
    assert couch.scene.focus.name == "letter-0-2"


@pytest.fixture
def two_pads(sit):
    """An island game at its first move, with a pad for each of its two seats."""
    couch = sit(kind=Pads)
    couch.click("island")
    couch.plug()
    for pad in couch.pads:
        pad.press("Y")
    couch.click("next", "adventure-1", "adventure-3", "next", "go")
    couch.settle()
    while couch.scene.table.position.adventure.phase == "place":
        couch.pads[couch.scene.table.asking].press("A")
        couch.settle()
    return couch


def skip_the_turn(couch, pad):
    couch.pad = pad
    pad.press("X")
    couch.click("anyway")
    couch.settle()


def test_four_pads_join_four_seats(sit):
    couch = sit(kind=Pads)
    couch.click("caverns")
    for pad in (couch.pad, couch.plug(), couch.plug(), couch.plug()):
        pad.press("Y")
        pad.press("Y")
    couch.click("next", "next")
    seats = couch.app.session.open.game.seats
    assert [pad.figure for pad in couch.app.dispatcher.pads.all] == [seat.figure for seat in seats]
    assert [seat.is_person for seat in seats] == [True] * 4


def test_a_seats_pad_acts_for_that_seat_alone_but_anybody_may_pause(two_pads):
    couch, table = two_pads, two_pads.scene.table
    seat, made, focus = table.asking, table.match.decisions, two_pads.scene.focus.name
    for intruder in (couch.pads[1 - seat], couch.plug()):
        for button in ("DPAD_LEFT", "A", "X", "Y"):
            intruder.press(button)
    assert (table.match.decisions, couch.scene.focus.name, couch.scene.hinter.on) == (made, focus, False)
    assert "refusal" in couch.heard
    couch.pads[1 - seat].press("START")
    assert isinstance(couch.scene, PauseScene)
    couch.pads[1 - seat].press("START")
    skip_the_turn(couch, couch.pads[seat])
    assert table.asking == 1 - seat


def test_unplugging_pauses_and_plugging_in_again_keeps_the_seat(two_pads):
    couch, table = two_pads, two_pads.scene.table
    seat = table.asking
    couch.pads[seat].unplug()
    couch.app.frame(0)
    assert isinstance(couch.scene, PauseScene)
    assert any("unplugged" in words for words in couch.words)
    couch.pads[seat].plug()
    assert not any("unplugged" in words for words in couch.words)
    couch.pads[seat].press("A")
    skip_the_turn(couch, couch.pads[seat])
    assert table.asking == 1 - seat
    couch.pads[seat].press("X")
    assert table.asking == 1 - seat


def test_a_spare_pad_stands_in_for_one_that_has_gone(two_pads):
    couch, table, spare = two_pads, two_pads.scene.table, two_pads.plug()
    seat = table.asking
    couch.pads[seat].unplug()
    spare.press("START")
    skip_the_turn(couch, spare)
    assert table.asking == 1 - seat


def test_a_pad_that_is_leant_on_out_of_turn_is_turned_away_once(two_pads):
    couch = two_pads
    couch.pads[1 - couch.scene.table.asking].lean(30_000, 0)
    for _ in range(10):
        couch.app.update(0.2)
    assert couch.heard.count("refusal") == 1


def test_a_pad_keeps_its_seat_in_its_own_game_but_has_none_in_another(two_pads):
    couch, pads = two_pads, two_pads.app.dispatcher.pads
    couch.app.go_home()
    continue_game(couch.app)
    assert [pad.figure for pad in pads.all] == [seat.figure for seat in couch.app.session.open.game.seats]
    couch.app.session.begin(island_player.new_game("human,human", [1]), None)
    path = couch.app.session.open.autosave.path
    couch.app.go_home()
    continue_game(couch.app, path)
    assert [pad.figure for pad in pads.all] == [None, None]


def test_any_pad_plays_on_ones_own_whatever_seats_they_had_before(two_pads):
    couch = two_pads
    couch.app.go_home()
    couch.app.frame(0)
    couch.click("solo")
    assert [pad.figure for pad in couch.app.dispatcher.pads.all] == [None, None]


def test_start_pauses_in_the_pet_shop(sit):
    couch = sit(island_player.new_game("human,easy", [7]), kind=Pads)
    island_player.play(couch, until=lambda: "shop" in couch.controls)
    couch.click("shop")
    couch.pad.press("START")
    assert isinstance(couch.scene, PauseScene)


def test_a_button_wears_only_a_key_that_would_press_it(sit, monkeypatch):
    couch, drawn = sit(kind=Keys), []
    monkeypatch.setattr("scenes.ui.widgets.draw_glyph", lambda _ui, key, _device, _at: drawn.append(key))

    def worn():
        drawn.clear()
        couch.app.frame(0)
        return set(drawn)

    couch.click("island", "spell-name-0")
    assert worn() == {Key.PRESS}  # X, Z and V would be typed
    couch = sit(caverns_player.new_game("human"), kind=Keys)
    couch.arrow(Key.DOWN)
    answers = [Answer("yes", "tick", "Yes", GREEN, list), Answer("no", "cross", "No", GREEN, list, Key.BACK)]
    couch.app.stack.push(QuestionScene(couch.app, "tick", "Really?", answers))
    assert Key.PAUSE not in worn()  # Esc answers no


def test_a_pad_that_left_in_an_earlier_game_is_not_missed(sit):
    couch = sit(kind=Pads)
    couch.click("island")
    gone, couch.pad = couch.pad, couch.plug()
    gone.unplug()
    couch.click("next", "next", "pause")
    assert not any("unplugged" in words for words in couch.words)
