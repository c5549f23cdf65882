"""The baked voice, through the real SDL mixer."""

import json
import threading
from contextlib import closing

import numpy as np
import pygame
import pytest
import soundfile
from scipy import signal

from game.language import _, joined
from game.seats import Seat
from scenes.audio import opus
from scenes.audio.clips import FOLDER, Clips
from scenes.audio.mixer import Mixer
from scenes.audio.speech_channel import BREATH_SECONDS
from scenes.audio.system_voice import SystemVoice
from scenes.audio.voice import Voice
from sprites import bank
from tests.audio.test_system_voice import Puppet
from tests.audio.waiting import until

LINES = {"one": 10, "two": 11, "three": 12, "sue": 13}  # each clip is known by its length, in seconds


class Room:
    def __init__(self, folder, programs=()):
        self.mixer = Mixer(folder)
        self.voice = Voice(SystemVoice(installed=lambda: [*programs]), folder)
        self.voice.channel = self.mixer.speech
        self.channel = lambda: pygame.mixer.Channel(pygame.mixer.get_num_channels() - 1)

    def frame(self, seconds=BREATH_SECONDS):
        self.voice.update()
        self.mixer.update(seconds)

    def playing(self):
        """The next line to be heard, or None once the voice has finished."""

        def sounds():
            return pygame.mixer.get_init() and self.channel().get_busy()

        until(lambda: self.frame() or sounds() or not self.voice.speaking)
        length = round(self.channel().get_sound().get_length()) if sounds() else None
        return next((line for line, seconds in LINES.items() if seconds == length), None)

    def hear_out(self):
        heard = []
        while line := self.playing():
            heard.append(line)
            self.channel().stop()
        return heard

    def close(self):
        self.voice.close()
        self.mixer.close()


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """SDL goes by a file's content, and WAV is quick."""
    (english := tmp_path_factory.mktemp("voice") / "en").mkdir()
    for line, seconds in LINES.items():
        soundfile.write(english / f"{line}.opus", np.zeros(seconds * bank.RATE), bank.RATE, format="WAV")
    (english / "damaged.opus").write_bytes(b"OggS, and then nothing")
    files = {line: line for line in (*LINES, "damaged", "lost")}
    (english / "index.json").write_text(json.dumps({"forms": {"Hush": []}, "files": files}), encoding="utf-8")
    (english.parent / "effects").mkdir()
    soundfile.write(bank.effect_file("step", 0, english.parent), np.zeros(10 * bank.RATE), bank.RATE, format="WAV")
    return english.parent


@pytest.fixture
def puppet():
    return Puppet()


@pytest.fixture
def room(folder, puppet):
    pygame.mixer.quit()
    with closing(Room(folder, [puppet])) as room:
        yield room


def test_it_speaks_with_no_speech_program_even_what_was_asked_before_the_device_opened(folder):
    with closing(Room(folder)) as room:
        room.voice.say(joined(" ", ["One.", "Two!"]))
        assert (room.voice.status, room.voice.speaking) == ("ready", True)
        assert room.hear_out() == ["one", "two"]
        assert "voice" not in [thread.name for thread in threading.enumerate()]


def test_say_interrupts_and_only_the_latest_waits(room):
    room.voice.say("One. Three.")
    room.voice.then("Three")
    assert room.playing() == "one"
    room.voice.say("Two")
    for text in ("Three", "One", "×2"):
        room.voice.then(text)
    assert room.hear_out() == ["two", "one"]


def test_the_two_voices_never_share_an_utterance_nor_talk_at_once(room, puppet):
    room.voice.say(joined(" ", ["One", "notes.txt", "Two"]))
    room.voice.then("notes.txt")
    assert room.playing() == "one"
    room.channel().stop()
    assert (room.playing(), puppet.heard) == ("two", [])
    room.channel().stop()
    until(lambda: room.frame() or puppet.heard)
    room.voice.say(_("Hush"))
    assert (room.hear_out(), puppet.heard[0], "Hush" in puppet.heard) == ([], "notes.txt", False)


def test_a_language_that_is_not_baked_keeps_the_systems_voice(room, puppet):
    room.voice.language = "fr"
    room.voice.say("One")
    until(lambda: puppet.heard == ["One"])
    assert not room.mixer.speech.busy


def test_a_seat_is_called_after_its_figure_unless_it_has_a_namesake(room):
    room.voice.introduce([Seat("Maya", "warrior", "human"), *[Seat("Al", it, "human") for it in ("mage", "cat-mage")]])
    assert room.voice.figures == {"Maya": "Sue"}
    room.voice.say("Maya")
    assert room.hear_out() == ["sue"]


def test_it_has_its_own_volume_and_no_effect_takes_its_channel(room):
    room.voice.volume = 0.5
    room.voice.say("One")
    assert room.playing() == "one"
    for _effect in range(20):
        room.mixer.play("step")
        room.frame()
    room.mixer.catch_up()
    assert all(pygame.mixer.Channel(number).get_busy() for number in range(pygame.mixer.get_num_channels()))
    assert (room.playing(), room.channel().get_sound().get_volume()) == ("one", 0.25)


@pytest.mark.parametrize(
    "end",
    [
        lambda room: room.voice.stop(),
        lambda room: setattr(room.voice, "volume", 0),
        lambda room: setattr(room.voice, "language", "fr"),
        lambda room: room.mixer.pause(True),
        lambda room: room.mixer.lose_device(),
    ],
)
def test_ways_to_end_speech(room, end):
    room.voice.say("One. Two.")
    assert room.playing() == "one"
    end(room)
    assert not (room.voice.speaking or (pygame.mixer.get_init() and pygame.mixer.get_busy()))


def test_with_no_device_the_game_does_not_wait_for_the_voice_and_a_later_one_is_used(room, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-at-all")
    room.voice.say("One")
    assert room.hear_out() == []
    room.voice.say("Two")
    assert not room.voice.speaking
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    room.frame(3600)
    room.voice.say("Three")
    assert room.hear_out() == ["three"]


def test_a_missing_or_damaged_clip_silences_only_itself(room):
    room.voice.say("Damaged. Lost. Two.")
    assert room.hear_out() == ["two"]


@pytest.mark.parametrize("index", [b"", b"[]", b'{"forms": 1, "files": 2}', b"\xff"])
def test_a_damaged_index_is_no_voice(tmp_path, index):
    (tmp_path / "index.json").write_bytes(index)
    assert Clips.load(tmp_path) is None


def test_no_frame_decodes_a_clip(room, monkeypatch):
    threads, decode = set(), pygame.mixer.Sound
    monkeypatch.setattr(pygame.mixer, "Sound", lambda path: threads.add(threading.current_thread()) or decode(path))
    room.voice.say("One")
    assert room.hear_out() == ["one"]
    assert threads and threading.current_thread() not in threads


def test_sdl_is_handed_a_shipped_clip_already_decoded_unless_there_is_no_library(monkeypatch):
    path = Clips.load(FOLDER / "en").of_line("Say it again")[0]
    monkeypatch.setattr(pygame.mixer, "Sound", lambda source: source)
    (ours, rate), theirs = soundfile.read(opus.load(path)), soundfile.info(path)
    assert opus.load(path).read(4) == b"RIFF"
    assert len(ours) / rate == pytest.approx(theirs.duration, abs=0.001)
    monkeypatch.setattr(opus, "_library", lambda: None)
    assert opus.load(path) == path


def test_a_shipped_clip_reaches_the_device(tmp_path, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIODELAY", "2")
    monkeypatch.delenv("SDL_DISKAUDIOFILE", raising=False)
    monkeypatch.chdir(tmp_path)
    pygame.mixer.quit()
    with closing(Room(FOLDER)) as room:
        room.voice.say(_("Say it again"))
        until(lambda: room.frame() or not room.voice.speaking)
        clip, rate = soundfile.read(*room.voice.clips.of_line("Say it again"))
    expected, heard = signal.resample_poly(clip, bank.RATE, rate), np.fromfile("sdlaudio.raw", np.int16)[::2] / 32768
    start = signal.correlate(heard, expected, "valid").argmax()
    assert np.corrcoef(heard[start : start + len(expected)], expected)[0, 1] > 0.9
    assert 0.1 < np.abs(heard).max() < 0.7
