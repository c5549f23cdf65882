"""What every sound is made of. A wave is an array of samples, with two columns if it is stereo."""

import math
import re

import numpy as np
from numpy.typing import NDArray
from scipy import signal

from sprites.bank import RATE

Wave = NDArray[np.float64]

_LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}


def key_of(note: str) -> int:
    """The MIDI number of a note such as C4, F#5 or Bb3."""
    if not (match := re.fullmatch(r"([A-G])([#b]?)(\d)", note)):
        raise ValueError(f"{note!r} is not a note")
    return _LETTERS[match[1]] + {"#": 1, "b": -1, "": 0}[match[2]] + 12 * (int(match[3]) + 1)


def hertz(key: float) -> float:
    return 440 * math.pow(2, (key - 69) / 12)


def gain(decibels: float) -> float:
    return math.pow(10, decibels / 20)


def times(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def curve(seconds: float, *values: float) -> Wave:
    """Passes through the values at even intervals."""
    return np.asarray(np.interp(times(seconds), np.linspace(0, seconds, len(values)), values))


def phase_of(pitch: Wave) -> Wave:
    return 2 * np.pi * np.cumsum(pitch) / RATE


def eased(wave: Wave, attack: float, release: float) -> Wave:
    """Starts and ends at zero, since a sudden edge is a click."""
    t = np.arange(len(wave)) / RATE
    edges = np.sin(np.pi / 2 * np.minimum(1, t / attack)) * np.sin(np.pi / 2 * np.minimum(1, t[::-1] / release))
    return np.asarray((wave.T * edges**2).T)


def noise(seconds: float, low: float, high: float, seed: int = 0) -> Wave:
    """Noise between two frequencies, about as strong as a sine wave of height 1."""
    band = signal.butter(2, (low, high), "bandpass", fs=RATE, output="sos")
    wave = signal.sosfilt(band, np.random.default_rng(seed).standard_normal(round(seconds * RATE)))
    return np.asarray(0.7 * wave / wave.std())


def ringing(pitch: float, seconds: float, *modes: tuple[float, float, float], attack: float = 0.003) -> Wave:
    """Something struck. Each mode is a multiple of the pitch, a strength, and its seconds to fall to 1/e."""
    t = times(seconds)
    wave = np.zeros_like(t)
    for multiple, strength, decay in modes:
        if pitch * multiple < 9000:  # higher ones tire the ear
            wave += strength * np.sin(2 * np.pi * pitch * multiple * t) * np.exp(-t / decay)
    return eased(wave, attack, min(0.12, seconds / 2))


def together(*sounds: tuple[float, Wave]) -> Wave:
    """Mono waves, each from its own start in seconds."""
    mix = np.zeros(max(round(start * RATE) + len(wave) for start, wave in sounds))
    for start, wave in sounds:
        mix[round(start * RATE) :][: len(wave)] += wave
    return mix


def panned(wave: Wave, pan: float = 0) -> Wave:
    """From -1, left, to 1, right."""
    angle = (pan + 1) * math.pi / 4
    return np.outer(wave, (math.cos(angle), math.sin(angle)))


def in_room(wave: Wave, seconds: float, wet: float) -> Wave:
    """A stereo wave with its echoes, which fall by 60 dB over the seconds, and sooner in the treble."""
    t = times(seconds)
    sides = []
    for side in (0, 1):
        echoes = noise(seconds, 250, 1800, side) * np.exp(-6.9 * t / seconds)
        echoes += 0.7 * noise(seconds, 1800, 6000, side + 2) * np.exp(-14 * t / seconds)
        echoes = eased(echoes, 0.03, 0.05)
        # A band this narrow gathers its power into about a tenth of the spectrum.
        echoes *= wet / np.sqrt(10 * np.sum(echoes**2))
        echoes[0] = 1
        sides.append(signal.oaconvolve(wave[:, side], echoes))
    return np.column_stack(sides)
