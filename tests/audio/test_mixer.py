"""The real SDL mixer, playing to its dummy device or to a file."""

import itertools
import shutil
from contextlib import closing

import numpy as np
import pygame
import pytest
import soundfile
from scipy import signal

from scenes.audio.mixer import DUCKED, FADE_SECONDS, RETRY_SECONDS, Mixer
from sprites import bank
from tests.audio.waiting import until


@pytest.fixture(autouse=True)
def no_device_left_open():
    pygame.mixer.quit()


@pytest.fixture
def folder(tmp_path):
    """A few of the sounds, which a test may damage."""
    for path in (
        bank.tune_file("menu"),
        bank.tune_file("boss"),
        *bank.effect_files("step"),
        *bank.effect_files("victory"),
    ):
        (tmp_path / path.parent.name).mkdir(exist_ok=True)
        shutil.copy(path, tmp_path / path.parent.name)
    return tmp_path


@pytest.fixture
def mixer(folder):
    with closing(Mixer(folder)) as mixer:
        yield mixer


def settle(mixer):
    """The music's volume at each frame, for as long as it takes one tune to fade out and the next in."""
    volumes = []
    for _frame in range(round(2 * FADE_SECONDS * 60) + 5):
        mixer.update(1 / 60)
        volumes.append(pygame.mixer.music.get_volume() if pygame.mixer.get_init() else 0)
    return volumes


def test_the_first_frame_does_not_wait_for_the_device(mixer):
    mixer.music("menu")
    mixer.play("step")
    mixer.update(0)
    assert not pygame.mixer.get_init()
    settle(mixer)
    assert pygame.mixer.music.get_busy()


def test_one_tune_fades_out_before_the_next_fades_in_and_none_restarts(mixer, monkeypatch):
    loaded, load = [], pygame.mixer.music.load
    monkeypatch.setattr(pygame.mixer.music, "load", lambda path: (loaded.append(path.stem), load(path)))
    mixer.music("menu")
    settle(mixer)
    mixer.music("menu")
    assert set(settle(mixer)) == {1}
    mixer.music("boss")
    volumes = settle(mixer)
    assert (loaded, min(volumes), volumes[-1]) == (["menu", "boss"], 0, 1)
    assert np.abs(np.diff(volumes)).max() < 0.06
    mixer.music(None)
    settle(mixer)
    assert not pygame.mixer.music.get_busy()


def test_volumes_and_ducking(mixer):
    mixer.music("menu")
    mixer.duck(True)
    assert settle(mixer)[-1] == pytest.approx(DUCKED**2, abs=0.01)
    mixer.duck(False)
    mixer.set_volumes(0.5, 0)
    assert settle(mixer)[-1] == 0.25
    mixer.play("victory")
    mixer.catch_up()
    assert not pygame.mixer.get_busy()
    mixer.set_volumes(0, 0.5)
    settle(mixer)
    mixer.play("victory")
    mixer.catch_up()
    assert pygame.mixer.Channel(0).get_sound().get_volume() == 0.25
    assert not pygame.mixer.music.get_busy()


@pytest.mark.parametrize("volume", [0.01, 0.1])
def test_the_quietest_music_is_still_heard_under_speech(mixer, volume):
    mixer.music("menu")
    mixer.set_volumes(volume, volume)
    mixer.duck(True)
    assert settle(mixer)[-1] > 0
    mixer.play("victory")
    mixer.catch_up()
    assert pygame.mixer.Channel(0).get_sound().get_volume() > 0


def test_muted_music_fades_out_and_comes_back(mixer):
    mixer.music("menu")
    settle(mixer)
    for muted, last in ((True, 0), (False, 1)):
        mixer.mute_music(muted)
        volumes = settle(mixer)
        assert (volumes[-1], 0 < volumes[20] < 1) == (last, True)


def test_a_minimised_game_is_silent_until_it_is_back(mixer):
    mixer.music("menu")
    settle(mixer)
    mixer.play("victory")
    mixer.pause(True)
    mixer.play("step")
    mixer.catch_up()
    mixer.update(1)
    assert (pygame.mixer.get_busy(), pygame.mixer.music.get_busy()) == (False, False)
    mixer.pause(False)
    assert pygame.mixer.music.get_busy()


def test_a_repeated_effect_is_limited_and_never_the_same_twice_running(mixer, monkeypatch):
    settle(mixer)
    played, decode = [], pygame.mixer.Sound
    monkeypatch.setattr(pygame.mixer, "Sound", lambda path: (played.append(path), decode(path))[1])
    for _frame in range(600):
        mixer.play("step")
        mixer.update(1 / 60)
    mixer.catch_up()
    assert len(played) == 120
    assert len(set(played)) == 5
    assert all(one != other for one, other in itertools.pairwise(played))


@pytest.fixture
def output(tmp_path, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.chdir(tmp_path)  # on Windows, SDL would take the delay for the value of SDL_DISKAUDIOFILE
    monkeypatch.delenv("SDL_DISKAUDIOFILE", raising=False)
    monkeypatch.setenv("SDL_DISKAUDIODELAY", "2")
    return tmp_path / "sdlaudio.raw"


def test_sdl_goes_round_the_loop_without_a_gap(mixer, output):
    tune, second = soundfile.read(bank.tune_file("menu"))[0][:, 0], bank.RATE
    mixer.music("menu")
    settle(mixer)
    pygame.mixer.music.set_pos(len(tune) / second - 1)
    goal = output.stat().st_size + 3 * 4 * second
    until(lambda: output.stat().st_size > goal)
    mixer.close()
    heard = np.fromfile(output, np.int16)[::2] / 32768
    expected = np.concatenate((tune[-second // 2 :], tune[: second // 2]))
    start = signal.correlate(heard, expected, "valid").argmax()
    assert np.abs(heard[start : start + second] - expected).max() < 0.001


def test_what_reaches_the_device_is_sound_and_does_not_clip(mixer, output):
    mixer.music("boss")
    settle(mixer)
    mixer.play("victory")
    mixer.catch_up()
    until(lambda: not pygame.mixer.get_busy())
    mixer.close()
    assert 5000 < np.abs(np.fromfile(output, np.int16).astype(int)).max() < 32767


def use_everything(mixer):
    for tune in ("menu", "boss", "islands", None):
        mixer.music(tune)
        mixer.set_volumes(0.9, 0.9)
        for flag in (True, False):
            mixer.duck(flag)
            mixer.pause(flag)
            for effect in ("step", "victory", "mew", None):
                mixer.play(effect)
        settle(mixer)


def test_with_no_device_the_game_goes_on(mixer, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-at-all")
    use_everything(mixer)
    assert not pygame.mixer.get_init()


def test_a_device_that_comes_later_or_comes_back_is_used(mixer, monkeypatch):
    mixer.music("menu")
    for _time in range(2):
        monkeypatch.setenv("SDL_AUDIODRIVER", "none-at-all")
        mixer.lose_device()
        mixer.update(RETRY_SECONDS)
        settle(mixer)
        assert not pygame.mixer.get_init()
        monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
        mixer.update(0)
        assert not pygame.mixer.get_init()  # it does not look in every frame
        mixer.update(3600)
        assert settle(mixer)[-1] == 1
        mixer.play("victory")
        mixer.catch_up()
        assert (pygame.mixer.music.get_busy(), pygame.mixer.get_busy()) == (True, True)


def test_with_the_device_gone_the_game_goes_on(mixer):
    mixer.music("menu")
    settle(mixer)
    pygame.mixer.quit()
    use_everything(mixer)
    assert not pygame.mixer.get_init()


def test_a_missing_or_damaged_file_silences_only_itself(mixer, folder):
    for path in (bank.tune_file("menu", folder), bank.effect_file("step", 0, folder)):
        path.write_bytes(b"OggS, and then nothing")
    use_everything(mixer)
    mixer.music("boss")
    settle(mixer)
    pygame.mixer.stop()
    mixer.play("victory")
    mixer.catch_up()
    assert pygame.mixer.music.get_busy()
    assert pygame.mixer.get_busy()


def test_closing_while_an_effect_is_decoded():
    mixer = Mixer()
    mixer.update(0)
    mixer.update(0)
    mixer.play("victory")
    mixer.close()
    use_everything(mixer)
    assert not pygame.mixer.get_init()
