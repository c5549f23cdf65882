"""Each instrument turns a pitch in hertz and a note's seconds into a wave. Struck ones ring on after their note."""

from collections.abc import Callable

import numpy as np

from sprites.sound.waves import Wave, eased, noise, phase_of, ringing, times

Instrument = Callable[[float, float], Wave]


def marimba(pitch: float, seconds: float) -> Wave:
    decay = 0.26 * (440 / pitch) ** 0.5
    return ringing(pitch, 5 * decay, (1, 1, decay), (4, 0.3, decay / 4), (9.9, 0.06, decay / 10), (2.4, 0.1, 0.01))


def kalimba(pitch: float, seconds: float) -> Wave:
    return ringing(pitch, 1.8, (1, 1, 0.42), (2, 0.12, 0.2), (3, 0.04, 0.12), (5.9, 0.16, 0.035))


def music_box(pitch: float, seconds: float) -> Wave:
    modes = (1, 1, 0.65), (1.002, 0.2, 0.8), (2, 0.2, 0.4), (3, 0.07, 0.2), (6.27, 0.08, 0.06)
    return ringing(pitch, 2.6, *modes, attack=0.002)


def steel_pan(pitch: float, seconds: float) -> Wave:
    # The negative mode makes the octave swell just after the stroke.
    modes = (1, 1, 0.36), (2.003, 0.6, 0.26), (2.003, -0.5, 0.03), (3.005, 0.18, 0.17), (4.01, 0.06, 0.09)
    return ringing(pitch, 1.5, *modes, attack=0.006)


def _string(pitch: float, seconds: float, decay: float, dullness: float) -> Wave:
    """Plucked at a fifth of its length or so; the higher a harmonic, the sooner it dies."""
    modes = [(n, float(np.sin(n * 0.69)) / n**dullness, decay / (1 + 0.45 * (n - 1))) for n in range(1, 13)]
    return ringing(pitch, seconds, *modes, attack=0.005)


def harp(pitch: float, seconds: float) -> Wave:
    return _string(pitch, seconds + 1.1, 0.5, 1.9)


def ukulele(pitch: float, seconds: float) -> Wave:
    return _string(pitch, seconds + 0.12, 0.35, 1.4)


def pizzicato(pitch: float, seconds: float) -> Wave:
    return _string(pitch, 0.6, 0.13, 1.5)


def bass(pitch: float, seconds: float) -> Wave:
    """With enough harmonics to be heard from a laptop."""
    return _string(pitch, seconds + 0.06, 0.7, 1.6)


def _blown(pitch: float, seconds: float, harmonics: tuple[float, ...], vibrato: float, breath: float) -> Wave:
    t = times(seconds + 0.05)
    wobble = np.sin(2 * np.pi * 5.1 * t) * np.clip((t - 0.18) / 0.4, 0, 1)
    phase = phase_of(pitch * (1 + vibrato * wobble - 0.008 * np.exp(-t / 0.03)))
    wave = breath * noise(seconds + 0.05, pitch, min(4 * pitch, 8000)) * (1 + 2 * np.exp(-t / 0.05))
    for n, strength in enumerate(harmonics, 1):
        wave += strength * np.sin(n * phase) * (1 - np.exp(-t / (0.008 * n)))
    return eased(wave * (1 + 0.07 * wobble) * (0.7 + 0.3 * np.exp(-t / 0.7)), 0.045, 0.1)


def flute(pitch: float, seconds: float) -> Wave:
    return _blown(pitch, seconds, (1, 0.28, 0.1, 0.03), 0.004, 0.025)


def clarinet(pitch: float, seconds: float) -> Wave:
    return _blown(pitch, seconds, (1, 0.05, 0.42, 0.06, 0.16, 0.03, 0.05), 0.0015, 0.012)


def horn(pitch: float, seconds: float) -> Wave:
    return _blown(pitch, seconds, (1, 0.65, 0.38, 0.18, 0.08, 0.03), 0.002, 0.008)


def strings(pitch: float, seconds: float) -> Wave:
    """Three players, not quite in tune, far away."""
    t = times(seconds + 0.35)
    wave = np.zeros_like(t)
    for player, (tuning, strength) in enumerate(((1, 1), (0.9972, 0.4), (1.0034, 0.4))):
        for n in range(1, 6):
            wave += strength * np.sin(2 * np.pi * n * pitch * tuning * t + player * n) / n**1.8
    return eased(wave, 0.4, 0.5)


def drum(pitch: float, seconds: float) -> Wave:
    """A skin under a hand: its pitch sags as it slackens."""
    t = times(0.5)
    phase = phase_of(pitch * (1 + 0.2 * np.exp(-t / 0.02)))
    skin = np.sin(phase) * np.exp(-t * pitch**0.5) + 0.35 * np.sin(1.59 * phase) * np.exp(-t / 0.04)
    return eased(skin + 0.15 * noise(0.5, 400, 2000) * np.exp(-t / 0.008), 0.002, 0.1)


def woodblock(pitch: float, seconds: float) -> Wave:
    return ringing(pitch, 0.14, (1, 1, 0.02), (1.58, 0.4, 0.012), (2.7, 0.25, 0.006), attack=0.001)


def shaker(pitch: float, seconds: float) -> Wave:
    return eased(noise(0.12, 3500, 7500, round(pitch)) * np.exp(-times(0.12) / 0.028), 0.018, 0.03)


def drip(pitch: float, seconds: float) -> Wave:
    t = times(0.16)
    return eased(np.sin(phase_of(pitch * (1 + 5 * t))) * np.exp(-t / 0.03), 0.003, 0.05)
