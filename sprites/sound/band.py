"""Playing a score into a loop."""

from functools import cache

import numpy as np

from sprites.bank import RATE
from sprites.sound.loudness import lufs
from sprites.sound.score import Part, Score, Section, harmony, notes
from sprites.sound.waves import Wave, gain, hertz, in_room, panned, together

_STRUM_SECONDS = 0.011


def perform(score: Score) -> Wave:
    """What still rings at the end is laid over the beginning, so the loop has no edge."""
    eighth = 60 / score.eighths_a_minute
    lengths = [len(harmony(section, score.eighths_a_bar)) * eighth for section in score.sections]
    size = round(sum(lengths) * RATE)
    dry = np.zeros((size + 5 * RATE, 2))
    chance = np.random.default_rng(0)
    for n, section in enumerate(score.sections):
        for part in section.parts:
            wave = _play(part, section, score, chance)
            # Levels are set by measure, so that a change of instrument leaves the balance as written.
            wave *= gain(part.level - lufs(wave))
            dry[round(sum(lengths[:n]) * RATE) :][: len(wave)] += panned(wave, part.pan)
    wet = in_room(dry, score.room, 0.4)
    wet[: len(wet) - size] += wet[size:]
    return wet[:size]


def _play(part: Part, section: Section, score: Score, chance: np.random.Generator) -> Wave:
    """As a person would: leaning on the beat, swelling over four bars, never twice the same."""
    eighth, bar = 60 / score.eighths_a_minute, score.eighths_a_bar
    sound = cache(part.instrument)
    strokes = []
    for note in notes(part, section, bar):
        start = (note.start + score.swing * (note.start % 2)) * eighth + chance.uniform(0, 0.012)
        accent = 1 if note.start % bar == 0 else -1.5 * (note.start % 2)
        force = gain(accent + 1.5 * np.sin(np.pi * (note.start / (4 * bar) % 1)) + chance.uniform(-1, 1))
        for n, key in enumerate(note.keys):
            strokes.append((start + n * _STRUM_SECONDS, force * sound(hertz(key), note.length * eighth)))
    return together(*strokes)
