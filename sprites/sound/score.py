"""The notation of the tunes.

Bars are parted by `|`, and hold one word for each eighth note: `.` holds the note before it and `-` is a rest. A word
is a note (`F#5`), or follows the section's chords: `R` is the root and `F` the fifth, `1` to `6`
count up the chord's notes from the part's floor, and `x` strums them. A part shorter than its section is repeated.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from sprites.sound.instruments import Instrument
from sprites.sound.waves import key_of

_CHORDS = {
    "": (0, 4, 7),
    "m": (0, 3, 7),
    "7": (0, 4, 7, 10),
    "m7": (0, 3, 7, 10),
    "sus": (0, 5, 7),
}


@dataclass(frozen=True)
class Part:
    instrument: Instrument
    bars: str
    level: float = 0  # loudness against the melody, in LU
    pan: float = 0
    floor: str = "G3"  # the lowest note for the words that follow the chords
    octaves: int = 0


@dataclass(frozen=True)
class Section:
    chords: str  # one or two to a bar
    parts: tuple[Part, ...]


@dataclass(frozen=True)
class Score:
    eighths_a_minute: int
    eighths_a_bar: int
    sections: tuple[Section, ...]
    room: float  # seconds of echo
    swing: float = 0  # how late every second eighth comes, in eighths


@dataclass
class Note:
    start: int  # in eighths
    length: int
    keys: list[int]


def chord_keys(name: str) -> list[int]:
    """Root first."""
    match = re.fullmatch(r"([A-G][#b]?)(.*)", name)
    if not match or match[2] not in _CHORDS:
        raise ValueError(f"{name!r} is not a chord")
    return [key_of(f"{match[1]}0") + interval for interval in _CHORDS[match[2]]]


def harmony(section: Section, eighths_a_bar: int) -> list[list[int]]:
    """The chord under each eighth."""
    bars = [bar.split() for bar in section.chords.split("|")]
    return [chord_keys(bar[n * len(bar) // eighths_a_bar]) for bar in bars for n in range(eighths_a_bar)]


def notes(part: Part, section: Section, eighths_a_bar: int) -> list[Note]:
    chords, words = harmony(section, eighths_a_bar), list(_words(part, eighths_a_bar))
    if len(chords) % len(words):
        raise ValueError(f"the part that begins {' '.join(words[:8])!r} does not fit its section")
    found: list[Note] = []
    for eighth, chord in enumerate(chords):
        word = words[eighth % len(words)]
        if word == ".":
            found[-1].length += 1
        else:
            found.append(Note(eighth, 1, [key + 12 * part.octaves for key in _keys(word, chord, key_of(part.floor))]))
    return [note for note in found if note.keys]


def _words(part: Part, eighths_a_bar: int) -> Iterator[str]:
    for bar in part.bars.split("|"):
        if len(bar.split()) != eighths_a_bar:
            raise ValueError(f"the bar {bar.strip()!r} does not have {eighths_a_bar} eighths")
        yield from bar.split()


def _keys(word: str, chord: list[int], floor: int) -> list[int]:
    placed = [floor + (key - floor) % 12 for key in chord]
    if word.isdigit():
        octave, place = divmod(int(word) - 1, len(placed))
        return [sorted(placed)[place] + 12 * octave]
    following = {"-": [], "R": [placed[0]], "F": [placed[2]], "x": sorted(placed)}
    return following[word] if word in following else [key_of(word)]
