"""The keys, the trackpad and the pads of real desktops."""

import os

import pygame
import pytest

from maps import seeds
from scenes.parts.pages import PagedScene
from scenes.ui.input import Key, Scroll, Typed
from scenes.ui.keys import meaning_of
from tests.scenes.steering import Pads


def pressed(key, mod=0, scancode=0, typing=False):
    return meaning_of(pygame.Event(pygame.KEYDOWN, key=key, mod=mod, scancode=scancode), typing)


@pytest.mark.parametrize(
    ("key", "mod"),
    [
        (pygame.K_RETURN, pygame.KMOD_LALT),
        (pygame.K_RETURN, pygame.KMOD_RALT),
        (pygame.K_RETURN, pygame.KMOD_RALT | pygame.KMOD_LCTRL),  # AltGr on Windows
        (pygame.K_KP_ENTER, pygame.KMOD_MODE),
        (pygame.K_f, pygame.KMOD_LCTRL | pygame.KMOD_LGUI),
    ],
)
def test_a_full_screen_shortcut_presses_nothing(sit, key, mod):
    couch = sit()
    couch.click("island")
    scene = couch.scene
    couch.key(key, mod)
    assert (couch.app.settings.full_screen, couch.scene) == (True, scene)


def test_other_shortcuts_are_not_the_games():
    altgr = pygame.KMOD_RALT | pygame.KMOD_LCTRL
    keys = [(pygame.K_TAB, pygame.KMOD_RALT), (pygame.K_x, pygame.KMOD_LCTRL), (pygame.K_z, altgr), (pygame.K_f, 0)]
    assert [pressed(key, mod) for key, mod in keys] == [None] * 4


@pytest.mark.parametrize("letters", ["рчмя", "ηχωζ", "יסהז", "\0\0\0\0"], ids=["ru", "el", "he", "unknown"])
def test_letters_of_another_script_go_by_their_place(letters):
    keys = [*zip(map(ord, letters), (pygame.KSCAN_H, pygame.KSCAN_X, pygame.KSCAN_V, pygame.KSCAN_Z), strict=True)]
    assert [pressed(key, 0, place) for key, place in keys] == [Key.HINT, Key.CONFIRM, Key.SAY_AGAIN, Key.UNDO]
    assert [pressed(key, 0, place, typing=True) for key, place in keys] == [None] * 4
    assert pressed(keys[3][0], pygame.KMOD_LCTRL, pygame.KSCAN_Z) == Key.UNDO


@pytest.mark.parametrize(("z_is_at", "other"), [(pygame.KSCAN_W, "w"), (pygame.KSCAN_Y, "y"), (pygame.KSCAN_X, "à")])
def test_latin_layouts_keep_their_letters(z_is_at, other):
    assert (pressed(pygame.K_z, 0, z_is_at), pressed(ord(other), 0, pygame.KSCAN_Z)) == (Key.UNDO, None)


def test_the_number_pad_steers_unless_it_types_a_digit(monkeypatch):
    keys = (pygame.K_KP8, pygame.K_KP2, pygame.K_KP4, pygame.K_KP6)
    for mod in (0, pygame.KMOD_NUM):
        assert [pressed(key, mod) for key in keys] == [Key.UP, Key.DOWN, Key.LEFT, Key.RIGHT]
    assert pressed(pygame.K_KP8, pygame.KMOD_NUM, typing=True) is None
    for platform, meaning in (("win32", Key.UP), ("darwin", None)):
        with monkeypatch.context() as patch:
            patch.setattr("sys.platform", platform)
            assert pressed(pygame.K_KP8, typing=True) is meaning


@pytest.fixture
def clipboard(monkeypatch):
    """No test may touch the real one."""
    return lambda text: monkeypatch.setattr(pygame.scrap, "get_text", lambda: text)


@pytest.mark.parametrize(
    ("key", "mod"),
    [(pygame.K_v, pygame.KMOD_LCTRL), (pygame.K_v, pygame.KMOD_RGUI), (pygame.K_INSERT, pygame.KMOD_LSHIFT)],
)
def test_seed_words_can_be_pasted(sit, clipboard, key, mod):
    couch = sit()
    couch.click("solo", "words")
    assert "next" not in couch.controls
    clipboard("  {}\t{}\r\n{}\n".format(*seeds.pictures()))
    couch.key(key, mod)
    assert "next" in couch.controls


def test_a_pasted_name_is_tidied_and_only_a_field_takes_it(sit, clipboard):
    clipboard("Маша\n{0}\0" + "x" * 1_000_000)
    couch = sit()
    couch.click("island")
    couch.key(pygame.K_v, pygame.KMOD_LCTRL)
    assert not couch.said
    couch.click("name-0")
    couch.key(pygame.K_v, pygame.KMOD_LCTRL)
    assert "Маша {0}xxxxxx" in couch.words
    clipboard("")
    assert pressed(pygame.K_v, pygame.KMOD_LCTRL, typing=True) == Typed("")


def test_a_shortcut_types_no_letter_but_altgr_does(sit, clipboard):
    clipboard("Ann")
    couch = sit()
    couch.click("island", "name-0")
    for letter, mod in (("м", pygame.KMOD_LCTRL), ("ż", pygame.KMOD_LCTRL | pygame.KMOD_RALT)):
        couch.post(pygame.KEYDOWN, key=ord(letter), mod=mod, scancode=pygame.KSCAN_V)
        couch.type(letter)
    assert "Annż" in couch.words


def test_a_swipe_is_one_page_but_all_its_lines(sit):
    couch, seen = sit(), []
    couch.scene.handle = lambda intent: isinstance(intent, Scroll) and seen.append(intent)

    def scroll(steps, gap):
        seen.clear()
        couch.app.update(1)
        for step in steps:
            couch.post(pygame.MOUSEWHEEL, y=step)
            couch.app.update(gap)
        return sum(it.lines for it in seen), [it.pages for it in seen if it.pages]

    assert scroll([0, -1, -4, -2, *[0] * 20, -1], 0.03) == (-8, [-1])
    assert scroll([-1, -1, -1], 0.3) == (-3, [-1, -1, -1])
    assert scroll([-1, -1, 1, 1], 0.03) == (0, [-1, 1])


def test_a_swipe_turns_one_page_of_cards(sit):
    class Cards(PagedScene):
        def items(self):
            return range(60)

        draw_item = draw_frame = lambda *_: None

    couch = sit()
    couch.app.stack.push(Cards(couch.app))
    for _ in range(5):
        couch.post(pygame.MOUSEWHEEL, y=-1)
        couch.app.update(0.03)
    assert couch.scene.page == 1


@pytest.mark.parametrize("rest", [0.37, 0.48])
def test_a_worn_stick_stops_and_can_be_pushed_again(sit, rest):
    couch = sit(kind=Pads)
    couch.click("island", "name-0")
    for letter in ("letter-0-1", "letter-0-2"):
        for x in (1, rest):
            couch.pad.lean(round(32_767 * x), 0)
        for _ in range(10):
            couch.app.update(0.1)
        assert couch.scene.focus.name == letter


@pytest.mark.parametrize("hint", ["SDL_JOYSTICK_HIDAPI_COMBINE_JOY_CONS", "SDL_ENABLE_SCREEN_KEYBOARD"])
@pytest.mark.parametrize("chosen", [None, "1"])
def test_joy_cons_stay_apart_and_steams_keyboard_shut_unless_the_player_says_so(sit, monkeypatch, hint, chosen):
    monkeypatch.setenv(hint, chosen) if chosen else monkeypatch.delenv(hint, raising=False)
    sit().app.frame(0)
    assert os.environ[hint] == (chosen or "0")


def test_on_a_steam_deck_touching_a_name_brings_up_our_letters(sit, monkeypatch):
    monkeypatch.setenv("SteamDeck", "1")
    couch = sit()
    couch.click("island", "name-0")
    assert "letter-0-0" in couch.controls
