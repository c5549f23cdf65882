"""Effects, music and speech. Whatever goes wrong with the device or a file, the game goes on in silence."""

import contextlib
import math
import random
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pygame

from scenes.audio.sdl import FAILURES, gain
from scenes.audio.speech_channel import SpeechChannel
from scenes.system.stderr import silenced_stderr
from sprites import bank

FADE_SECONDS = 0.7
DUCK_SECONDS = 0.25
DUCKED = 0.55  # of the music's slider, so about 10 dB down
# The least time between two plays of an effect, so that a fast bot or a held key does not rattle.
_GAP = 0.08
_GAPS = {"dice": 0.3, "refusal": 0.3, "turn": 0.8, "mew": 1.0, "sad-mew": 1.0, "growl": 1.0, "purr": 1.5}
_VOLUME_STEPS = 128  # in SDL
_CHANNELS = 6  # for effects; speech has the next
RETRY_SECONDS = 3  # between looks for a device
_RETRY_SHARE = 0.002  # of the time at most, since a frame waits for each look


class Mixer:
    """Nothing is opened before the second `update`, so that the first frame does not wait for the sound card."""

    def __init__(self, folder: Path = bank.SOUNDS) -> None:
        self.tune: str | None = None  # the one asked for; the one before it may still be fading
        self.speech = SpeechChannel(_CHANNELS)
        self._folder = folder
        self._channels = list(range(_CHANNELS))  # the one that has played longest is first
        self._music_volume = self._effects_volume = 1.0
        self._ducked = self._muted = self._paused = self._closed = self._open = False
        self._updates = 0
        self._now = self._retry_at = 0.0
        self._streaming: str | None = None
        self._fade, self._duck = 0.0, 1.0
        self._variants: dict[str, list[Path]] = {}
        self._sounds: dict[int, pygame.mixer.Sound] = {}  # each channel's last, or SDL's thread would have to free it
        self._last_played: dict[str, float] = {}
        self._decoder = ThreadPoolExecutor(1, "effects")

    def play(self, effect: str | None) -> None:
        if not effect or not self._open or self._paused or not self._effects_volume:
            return
        if self._now - self._last_played.get(effect, -math.inf) < _GAPS.get(effect, _GAP):
            return
        self._last_played[effect] = self._now
        self._decoder.submit(self._start, effect, gain(self._effects_volume))

    def _start(self, effect: str, volume: float) -> None:
        """On the decoder's thread. It takes a few milliseconds, and keeping all effects decoded would take 19 MB."""
        if effect not in self._variants:
            self._variants[effect] = bank.effect_files(effect, self._folder)
        if not (variants := self._variants[effect]):
            return
        # The variant that was played last is kept at the end, out of the draw.
        variants.append(variants.pop(random.randrange(max(1, len(variants) - 1))))
        with contextlib.suppress(*FAILURES):
            sound, number = pygame.mixer.Sound(variants[-1]), self._take_channel()
            sound.set_volume(volume)
            pygame.mixer.Channel(number).play(sound)
            self._sounds[number] = sound

    def catch_up(self) -> None:
        """Wait until every effect that was asked for has started."""
        self._decoder.submit(lambda: None).result()

    def _take_channel(self) -> int:
        """pygame's `find_channel` would also take the one for speech, even if that is reserved."""
        number = next((it for it in self._channels if not pygame.mixer.Channel(it).get_busy()), self._channels[0])
        self._channels.remove(number)
        self._channels.append(number)
        return number

    @contextlib.contextmanager
    def hushed(self) -> Iterator[None]:
        """No effect starts meanwhile."""
        volume, self._effects_volume = self._effects_volume, 0
        try:
            yield
        finally:
            self._effects_volume = volume

    def music(self, tune: str | None) -> None:
        """Fade to this tune, or to none. Asking again for the present one changes nothing."""
        self.tune = tune

    def set_volumes(self, music: float, effects: float) -> None:
        self._music_volume, self._effects_volume = (max(0.0, min(1.0, volume)) for volume in (music, effects))
        self._steer_music(0)

    def duck(self, ducked: bool) -> None:
        self._ducked = ducked

    def mute_music(self, muted: bool) -> None:
        """It fades out, and the tune goes on unheard."""
        self._muted = muted

    def pause(self, paused: bool) -> None:
        """Takes hold at once, since a minimised game may not call `update`."""
        if paused == self._paused:
            return
        self._paused = paused
        self.speech.stop()
        if self._open:
            with contextlib.suppress(*FAILURES):
                if paused:
                    self.catch_up()
                    pygame.mixer.stop()
                    pygame.mixer.music.pause()
                else:
                    pygame.mixer.music.unpause()

    def update(self, dt: float) -> None:
        """`dt` is in real seconds, whatever the speed of the animations."""
        self._now += dt
        self._updates += 1
        if self._updates >= 2 and not (self._open or self._closed) and self._now >= self._retry_at:
            started = time.perf_counter()
            self._open_device()
            self.speech.open() if self._open else self.speech.close()
            wasted = 0 if self._open else time.perf_counter() - started
            self._retry_at = self._now + max(RETRY_SECONDS, wasted / _RETRY_SHARE)
        self._steer_music(min(dt, 0.1))  # a fade that starts after a long sleep is still a fade
        if not self._paused:
            self.speech.update(dt)

    def close(self) -> None:
        """Call it before `pygame.quit`, which must not meet a file half decoded."""
        self._closed = True
        self.lose_device()

    def lose_device(self) -> None:
        """SDL plays on into a device that was unplugged, so it is closed, and `update` looks for another."""
        self.speech.close()
        if self._open:
            self._open = False
            self.catch_up()
            self._sounds.clear()
            self._streaming, self._fade = None, 0
            pygame.mixer.quit()

    def _open_device(self) -> None:
        with contextlib.suppress(*FAILURES):
            with silenced_stderr():
                pygame.mixer.init(bank.RATE, -16, 2, 1024, allowedchanges=0)
            pygame.mixer.set_num_channels(_CHANNELS + 1)
            self._open = True

    @property
    def _wanted(self) -> str | None:
        return self.tune if self._music_volume else None

    @property
    def _fade_goal(self) -> float:
        return 1 if self._streaming and self._streaming == self._wanted and not self._muted else 0

    @property
    def _duck_goal(self) -> float:
        return DUCKED if self._ducked else 1

    def _steer_music(self, dt: float) -> None:
        """SDL's own fade is not used: loading a tune blocks until it has ended."""
        if not self._open or self._paused:
            return
        self._fade = _towards(self._fade, self._fade_goal, dt / FADE_SECONDS)
        self._duck = _towards(self._duck, self._duck_goal, dt / DUCK_SECONDS * (1 - DUCKED))
        with contextlib.suppress(*FAILURES):
            if self._streaming != self._wanted and not self._fade:
                self._stream(self._wanted)
            volume = gain(self._music_volume * self._fade * self._duck)
            # Setting it waits for SDL's thread, if that is decoding.
            if int(volume * _VOLUME_STEPS) != pygame.mixer.music.get_volume() * _VOLUME_STEPS:
                pygame.mixer.music.set_volume(volume)

    def _stream(self, tune: str | None) -> None:
        self._streaming = tune  # first, so that a missing file is not tried again every frame
        pygame.mixer.music.set_volume(0)
        pygame.mixer.music.unload()
        if tune:
            pygame.mixer.music.load(bank.tune_file(tune, self._folder))
            pygame.mixer.music.play(loops=-1)


def _towards(value: float, goal: float, step: float) -> float:
    return min(goal, value + step) if value < goal else max(goal, value - step)
