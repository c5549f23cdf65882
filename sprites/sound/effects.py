"""The effects. Those with a pitch keep mostly to G, A, C, D and E, which belong to the keys of all four tunes."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from sprites.bank import Effect
from sprites.sound.instruments import (
    Instrument,
    bass,
    clarinet,
    drip,
    drum,
    flute,
    harp,
    horn,
    kalimba,
    marimba,
    music_box,
    pizzicato,
    steel_pan,
    woodblock,
)
from sprites.sound.waves import Wave, curve, eased, hertz, key_of, noise, phase_of, ringing, times, together

# LUFS at the loudest moment. The more often a sound comes, the softer it is.
FAINT, SOFT, CLEAR, PROUD = -38, -31, -25, -20


@dataclass(frozen=True)
class Recipe:
    level: int
    make: Callable[[int], Wave]  # from the number of the variant
    variants: int = 1


def phrase(instrument: Instrument, words: str, step: float) -> Wave:
    """A note, a chord such as `C4+E4`, a hold (`.`) or a rest (`-`) for each step of so many seconds."""
    steps, strokes = words.split(), []
    for n, word in enumerate(steps):
        if word not in (".", "-"):
            length = next((held for held, later in enumerate(steps[n + 1 :], 1) if later != "."), len(steps) - n)
            strokes += [(n * step, instrument(hertz(key_of(note)), length * step)) for note in word.split("+")]
    return together(*strokes)


def band(step: float, *parts: tuple[Instrument, float, str]) -> Wave:
    return together(*((0, strength * phrase(instrument, words, step)) for instrument, strength, words in parts))


def knock(pitch: float, seed: int = 0) -> Wave:
    """Wood on a table."""
    body = ringing(pitch, 0.16, (1, 1, 0.028), (2.3, 0.5, 0.014), (4.1, 0.2, 0.007), attack=0.002)
    return body + eased(0.2 * noise(0.16, 500, 2500, seed) * np.exp(-times(0.16) / 0.008), 0.001, 0.02)


def swish(seconds: float, low: float, high: float, seed: int = 0) -> Wave:
    """Air that sweeps from one pitch to another."""
    start, end = (noise(seconds, pitch * 0.7, pitch * 1.4, seed) for pitch in (low, high))
    return eased(start * curve(seconds, 1, 0) + end * curve(seconds, 0, 1), seconds * 0.4, seconds * 0.6)


def slide(seconds: float, *pitches: float) -> Wave:
    phase = phase_of(curve(seconds, *pitches))
    return eased(np.sin(phase) + 0.15 * np.sin(2 * phase), 0.015, seconds / 2)


def clink(pitch: float, seconds: float) -> Wave:
    return ringing(pitch, 0.6, (1, 1, 0.11), (2.32, 0.3, 0.05), (3.9, 0.12, 0.02), attack=0.001)


def chime(pitch: float, seconds: float) -> Wave:
    """A damped music box, for sounds that come too often to ring on."""
    return ringing(pitch, 1.0, (1, 1, 0.2), (2, 0.2, 0.12), (3, 0.07, 0.08), (6.27, 0.08, 0.04))


def dice(n: int) -> Wave:
    """Bounces that come sooner and softer, over the length of a die's tumble."""
    chance = np.random.default_rng(n)
    bounces = []
    for bounce in range(9):
        start, force = 0.85 * (1 - 0.78**bounce) + chance.uniform(0, 0.02), 0.86**bounce
        bounces += [
            (start, force * woodblock(chance.uniform(1100, 1700), 0)),
            (start + 0.012, 0.7 * force * knock(chance.uniform(330, 460), bounce)),
        ]
    return together(*bounces)


def thud(n: int) -> Wave:
    """Big dice coming to rest on a wooden table."""
    return together((0, knock(98 + 9 * n, n)), (0.006, 0.6 * knock(190 + 14 * n, n)), (0.07, 0.25 * woodblock(820, 0)))


def coin(n: int) -> Wave:
    return phrase(clink, ("D6 G6", "E6 A6", "C6 G6")[n], 0.07)


def card(n: int) -> Wave:
    return together((0, swish(0.15 + 0.02 * n, 1500, 3200, n)), (0.12 + 0.02 * n, 0.9 * knock(520 + 40 * n, n)))


def shuffle(n: int) -> Wave:
    riffle = [(0.032 * leaf, (0.5 + leaf / 28) * swish(0.03, 1800, 2800, leaf)) for leaf in range(14)]
    return together(*riffle, (0.55, knock(400)))


def hit(n: int) -> Wave:
    """A pillow, not a fist."""
    puff = eased(noise(0.2, 300, 1600, n) * np.exp(-times(0.2) / 0.04), 0.003, 0.05)
    return together((0, drum(135 + 16 * n, 0)), (0, 0.5 * puff), (0.01, 0.4 * slide(0.16, 420 + 40 * n, 190)))


def cage(n: int) -> Wave:
    bars = np.random.default_rng(n).uniform(480, 900, 5)
    return together((0, knock(210)), *((0.03 + 0.05 * k, 0.8**k * woodblock(bar, 0)) for k, bar in enumerate(bars)))


def throat(pitch: Wave, *formants: Wave) -> Wave:
    """A voice: the harmonics that lie near the mouth's moving resonances come out strongest."""
    phase, wave = phase_of(pitch), np.zeros_like(pitch)
    for n in range(1, int(6000 / pitch.max())):
        for formant in formants:
            wave += np.sin(n * phase) / n / (1 + ((n * pitch - formant) / (0.22 * formant)) ** 2)
    return wave


def mew(seconds: float, *pitches: float) -> Wave:
    """The mouth opens and closes: m-ee-a-oo."""
    pitch = curve(seconds, *pitches) * (1 + 0.012 * np.sin(2 * np.pi * 9 * times(seconds)))
    wave = throat(pitch, curve(seconds, 500, 900, 1400, 1100, 650), curve(seconds, 2800, 3000, 2300, 1700, 1200))
    return eased(wave * curve(seconds, 0.5, 1, 1, 0.7), 0.05, seconds * 0.4)


def flutter(seconds: float, rate: float) -> Wave:
    return np.asarray(np.sin(np.pi * rate * times(seconds)) ** 4)


def purr(n: int) -> Wave:
    """A breath out, and a shorter one in."""
    out = eased(noise(0.7, 90, 420, n) * flutter(0.7, 25 + n), 0.15, 0.25)
    back = eased(noise(0.5, 120, 560, n + 2) * flutter(0.5, 28 + n), 0.15, 0.25)
    return together((0, out), (0.68, 0.6 * back))


def growl(n: int) -> Wave:
    wave = throat(curve(0.55, 105, 135, 125, 90) * (1 + 0.15 * n), curve(0.55, 350, 620, 400), curve(0.55, 900, 1100))
    return eased(wave * (0.4 + flutter(0.55, 27)), 0.06, 0.25)


def rumble(n: int) -> Wave:
    ground = eased(noise(1.7, 55, 260) * curve(1.7, 1, 0.8, 0.4, 0.1), 0.15, 0.6)
    return together((0, ground), (0.1, 1.2 * drum(75, 0)), (0.2, 0.2 * swish(1.0, 900, 400)))


def spring(seconds: float, *pitches: float) -> Wave:
    """Boing: a twang whose wobble dies away."""
    t = times(seconds)
    phase = phase_of(curve(seconds, *pitches) * (1 + 0.14 * np.sin(2 * np.pi * 17 * t) * np.exp(-2 * t / seconds)))
    wave = np.sin(phase) + 0.35 * np.sin(2 * phase) + 0.12 * np.sin(3 * phase)
    return eased(wave * np.exp(-1.5 * t / seconds), 0.006, seconds / 2)


def call(seconds: float, mouth: float, *pitches: float) -> Wave:
    """One syllable: "oo" with the mouth at 400 Hz, "ah" at 800."""
    wave = throat(curve(seconds, *pitches), curve(seconds, mouth * 0.8, mouth), curve(seconds, mouth * 2, mouth * 2.2))
    return eased(wave / np.abs(wave).max(), 0.02, seconds / 2)


def patter(seconds: float, count: int, low: float, high: float, instrument: Instrument = woodblock) -> Wave:
    """Bits that come down here and there, ever softer."""
    chance = np.random.default_rng(count)
    starts = (np.arange(count) + chance.uniform(0, 0.7, count)) * seconds / count
    return together(*((start, 0.85**k * instrument(chance.uniform(low, high), 0)) for k, start in enumerate(starts)))


def dig(n: int) -> Wave:
    """Two bites of the spade, and the earth comes down."""
    bite = eased(noise(0.16, 700, 2600) * np.exp(-times(0.16) / 0.05), 0.008, 0.04)
    scoop = together((0, 0.6 * bite), (0, 0.2 * clink(1175, 0)), (0.03, knock(165)))
    return together((0, scoop), (0.22, scoop), (0.38, 0.5 * patter(0.25, 5, 300, 620)))


def toss(n: int) -> Wave:
    """A flick of the thumb, a spinning coin, and two bounces."""
    spinning = slide(0.34, 1320, 1760, 1568) * flutter(0.34, 24)
    return together((0, 0.7 * clink(1319, 0)), (0.04, 0.5 * spinning), (0.38, phrase(clink, "G6 - C6 G6", 0.05)))


def roll(n: int) -> Wave:
    staves = [(0.062 * k, (0.9 - 0.05 * k) * knock((196, 247, 220)[k % 3], k)) for k in range(10)]
    return together((0, 0.3 * eased(noise(0.7, 110, 420), 0.08, 0.35)), *staves)


def rewind(n: int) -> Wave:
    """Tick-tock, a chime played backwards, and the step arrives."""
    backwards = chime(hertz(76), 0)[: len(times(0.3))][::-1]
    ticks = phrase(woodblock, "E6 A5 E6 A5", 0.08)
    return together((0, ticks), (0.16, 0.7 * eased(backwards, 0.12, 0.01)), (0.48, 0.8 * chime(hertz(81), 0)))


def gallop(n: int) -> Wave:
    snort = call(0.16, 520, 150, 190, 130) * (0.4 + flutter(0.16, 40))
    hooves = [(0.16 + 0.17 * (k // 3) + 0.045 * (k % 3), knock((220, 262, 196)[k % 3], k)) for k in range(9)]
    return together((0, 1.1 * snort), *hooves)


def whirl(n: int) -> Wave:
    """A humming top that goes round four times."""
    hum = slide(0.65, 392, 587, 784, 659) + 0.5 * swish(0.65, 700, 1800)
    return hum * (0.15 + flutter(0.65, 9))


def cast_line(n: int) -> Wave:
    reel = [(0.26 + 0.034 * k, 0.7 * woodblock(1100 + 60 * k, 0)) for k in range(10)]
    return together((0, 0.4 * swish(0.2, 2400, 1000)), (0.16, pizzicato(hertz(69), 0)), *reel)


def splash(n: int) -> Wave:
    spray = eased(noise(0.55, 700, 3600) * np.exp(-times(0.55) / 0.13), 0.015, 0.15)
    return together((0, drip(196, 0)), (0.02, 0.55 * spray), (0.12, 0.7 * patter(0.45, 7, 520, 1100, drip)))


def _notes(level: int, instrument: Instrument, step: float, *variants: str) -> Recipe:
    return Recipe(level, lambda n: phrase(instrument, variants[n], step), len(variants))


def _band(level: int, step: float, *parts: tuple[Instrument, float, str]) -> Recipe:
    return Recipe(level, lambda n: band(step, *parts))


EFFECTS: dict[Effect, Recipe] = {
    "click": _notes(SOFT, woodblock, 0.1, "G5", "A5"),
    "focus": _notes(FAINT, woodblock, 0.1, "D6", "E6"),
    "refusal": _notes(CLEAR, pizzicato, 0.12, "E3 C3"),
    "undo": _notes(SOFT, marimba, 0.06, "A5 E5 C5"),
    "hint": _notes(CLEAR, music_box, 0.09, "D5 A5 E6"),
    "sticker": _band(PROUD, 0.08, (drip, 1, "G4"), (music_box, 0.6, "- - G5 C6 E6 G6 - E6+C6")),
    "turn": _notes(CLEAR, kalimba, 0.13, "D5 G5", "E5 A5", "G4 D5"),
    "warning": _notes(CLEAR, marimba, 0.16, "A4+E5 - A4+E5 - D4+A4"),
    "step": Recipe(FAINT, lambda n: knock((262, 294, 330, 277, 311)[n], n), 5),
    "place": Recipe(SOFT, lambda n: together((0, knock(196 + 22 * n, n)), (0.05, 0.3 * knock(330, n))), 3),
    "dice": Recipe(SOFT + 3, dice, 4),
    "thud": Recipe(CLEAR - 3, thud, 2),
    "cheer": _notes(CLEAR, flute, 0.08, "G5 C6 E6 .", "A5 D6 E6 .", "E5 G5 C6 G6"),
    "whoosh": Recipe(SOFT, lambda n: swish(0.45, 500 + 120 * n, 1500, n), 2),
    "coin": Recipe(CLEAR, coin, 3),
    "buy": Recipe(CLEAR, lambda n: together((0, coin(2)), (0.13, 0.8 * coin(0)), (0.3, chime(hertz(84), 0)))),
    "card": Recipe(SOFT, card, 3),
    "shuffle": Recipe(SOFT, shuffle),
    "tile": Recipe(SOFT, lambda n: together((0, 0.3 * swish(0.2, 600, 1300, n)), (0.2, knock(175 + 20 * n, n))), 3),
    "door": Recipe(
        SOFT, lambda n: together((0, 0.4 * slide(0.3, 300, 420, 390) * flutter(0.3, 45)), (0.3, knock(150)))
    ),
    "hit": Recipe(CLEAR, hit, 3),
    "miss": Recipe(SOFT, lambda n: swish(0.28, 1900 + 300 * n, 600, n), 3),
    "fireball": Recipe(CLEAR, lambda n: together((0, hit(n)), (0, 0.4 * swish(0.55, 1400, 350, n))), 2),
    "lock": Recipe(CLEAR, lambda n: together((0, 0.6 * slide(0.22, 330, 160, 200, 130)), (0.2, knock(440)))),
    "knock-out": Recipe(CLEAR, lambda n: together((0, 0.5 * slide(0.55, 880, 760, 520, 260)), (0.5, drum(110, 0)))),
    "catch": _band(CLEAR, 0.07, (drip, 1, "D5"), (marimba, 0.8, "- G4 D5 G5")),
    "cage": Recipe(SOFT + 3, cage, 3),
    "peek": _notes(SOFT, harp, 0.09, "D5 E5 A5"),
    "free": _band(CLEAR, 0.06, (harp, 1, "G4 A4 C5 D5 E5 G5"), (flute, 0.5, "- - - - - - C6 . . . .")),
    "rumble": Recipe(CLEAR, rumble),
    "mew": Recipe(CLEAR, lambda n: mew(0.42 + 0.07 * n, *(p * (1.12 - 0.1 * n) for p in (620, 800, 840, 760, 610))), 3),
    "sad-mew": Recipe(CLEAR, lambda n: mew(0.85 + 0.1 * n, 600, 760 - 40 * n, 700, 600, 520, 430), 2),
    "purr": Recipe(SOFT + 3, purr, 2),
    "growl": Recipe(CLEAR, growl, 3),
    "fish": _notes(SOFT + 3, drip, 0.08, "G4 D5 G5", "A4 E5 A5", "C5 E5 G5"),
    "stress": Recipe(SOFT, lambda n: slide(0.32, *(p + 30 * n for p in (330, 400, 350, 440, 390, 490))), 2),
    "sparkle": _notes(SOFT, chime, 0.05, "G5 D6 G6", "A5 E6 A6", "C6 E6 G6"),
    "candle": Recipe(SOFT, lambda n: together((0, swish(0.3, 900, 500)), (0.12, 0.4 * phrase(harp, "E4 D4", 0.16)))),
    "gloom": _band(CLEAR, 0.22, (harp, 1, "A3+E4 D3+A3+D4"), (drum, 0.5, "- D2")),
    "bell": _notes(CLEAR, clink, 0.1, "E6 G6 E6 G6"),
    "boss": _band(
        PROUD,
        0.19,
        (horn, 0.5, "E3+B3 . E3+B3 G3+D4 . . F3+C4 . E3+B3 . . . ."),
        (drum, 1, "E2 - E2 E2 - - B2 B2 E2"),
    ),
    "begin": _band(CLEAR, 0.11, (marimba, 1, "G4 C5 E5 G5 - E5 G5+C5"), (harp, 0.8, "C3 - G3 - - - C4")),
    "success": _notes(CLEAR, steel_pan, 0.1, "C5 E5 G5+C6"),
    "setback": _notes(CLEAR, clarinet, 0.17, "G4 E4 D4 . ."),
    "level-up": _band(
        PROUD,
        0.075,
        (marimba, 1, "C5 E5 G5 D5 G5 A5 E5 G5 C6"),
        (music_box, 0.6, "- - - - - - - - - E6+G5"),
        (harp, 0.8, "C4 - - G3 - - C4"),
    ),
    "fanfare": _band(
        PROUD,
        0.13,
        (horn, 0.6, "G4 . C5 E5 . D5 C5 . D5 E5 . . . . ."),
        (steel_pan, 0.4, "E5 - G5 C6 - - A5 - B5 C6+G5"),
        (bass, 0.9, "C3 . . . . . F3 . G3 C3 . . . . ."),
    ),
    "victory": _band(
        PROUD,
        0.14,
        (horn, 0.6, "C5 . G4 C5 . E5 F5 . C5 A4 . C5 D5 . E5 F5 . D5 E5+C5 . . . . . . ."),
        (flute, 0.3, "E5 . . G5 . . A5 . . F5 . . G5 . . B5 . . C6 . . . . . . ."),
        (harp, 0.6, "C4 E4 G4 C4 E4 G4 C4 F4 A4 C4 F4 A4 B3 D4 G4 B3 D4 G4 C4 E4 G4 C5 E5 G5 C6"),
        (bass, 0.9, "C3 . . . . . F2 . . . . . G2 . . . . . C3 . . . . . . ."),
    ),
    "loss": _band(  # it ends in the major: there is always another game
        CLEAR,
        0.26,
        (flute, 0.5, "E5 . D5 C5 . A4 G4 . D5 C5 . . ."),
        (harp, 0.8, "A3 C4 E4 F3 A3 C4 G3 B3 D4 C3+G3+E4 . . ."),
    ),
    "spell-dig": Recipe(CLEAR - 2, dig),
    "spell-coin": Recipe(CLEAR, toss),
    "spell-heave": Recipe(
        CLEAR, lambda n: together((0, call(0.16, 700, 262, 392)), (0.17, 0.6 * slide(0.42, 392, 784, 880, 659)))
    ),
    "spell-barrel": Recipe(CLEAR, roll),
    "spell-leap": Recipe(
        CLEAR, lambda n: together((0, spring(0.45, 196, 392, 523)), (0.1, 0.15 * swish(0.3, 600, 1800)))
    ),
    "spell-shove": Recipe(
        CLEAR,
        lambda n: together(
            (0, drum(165, 0)), (0, 0.6 * call(0.12, 800, 330, 262)), (0.06, 0.4 * swish(0.4, 1500, 450))
        ),
    ),
    "spell-swap": Recipe(
        CLEAR,
        lambda n: together(
            (0, slide(0.3, 440, 1175)), (0, slide(0.3, 1175, 440)), (0.26, phrase(chime, "D6 A6", 0.06))
        ),
    ),
    "spell-borrow": Recipe(CLEAR, rewind),
    "spell-grab": Recipe(
        CLEAR,
        lambda n: together(
            (0, call(0.1, 450, 392, 494)), (0.13, call(0.1, 450, 392, 523)), (0.26, call(0.17, 950, 587, 784, 659))
        ),
    ),
    "spell-pea": Recipe(
        CLEAR - 2,
        lambda n: together(
            (0, 0.3 * swish(0.09, 900, 2200)), (0.07, drip(523, 0)), (0.1, 0.3 * slide(0.2, 1760, 1175))
        ),
    ),
    "spell-coconut": Recipe(
        CLEAR,
        lambda n: together((0, 0.3 * slide(0.42, 1175, 1319, 1047, 659)), (0.42, knock(392)), (0.54, 0.5 * knock(523))),
    ),
    "spell-charge": Recipe(CLEAR, gallop),
    "spell-spin": Recipe(CLEAR, whirl),
    "spell-hook": Recipe(CLEAR - 2, cast_line),
    "spell-splash": Recipe(CLEAR, splash),
    "bump": Recipe(
        CLEAR, lambda n: together((0, knock(262 + 32 * n, n)), (0.01, 0.7 * spring(0.24, 220 + 27 * n, 165))), 2
    ),
    "fall": Recipe(
        CLEAR,
        lambda n: together(
            (0, 0.5 * spring(0.36, 1047, 659, 294)), (0.33, drum(98, 0)), (0.38, 0.4 * patter(0.2, 4, 300, 620))
        ),
    ),
    "barrel-burst": Recipe(
        CLEAR, lambda n: together((0, hit(1)), (0, 0.7 * knock(330)), (0.06, patter(0.42, 9, 440, 1200)))
    ),
    "star": _notes(CLEAR, chime, 0.07, "G5 C6 E6+C5", "A5 D6 A6+D5"),
    "moon": _band(CLEAR - 2, 0.11, (harp, 1, "A3 E4 A4 C5 E5"), (flute, 0.35, "- - - E5 . A5 . . .")),
    "raider-horn": _band(CLEAR, 0.14, (horn, 1, "D3+A3 . - D3+A3 G3+D4 . . .")),
    "raider-land": Recipe(
        CLEAR - 3,
        lambda n: together(
            (0, 0.4 * swish(0.35, 1400, 500)), (0.2, knock(147)), (0.3, phrase(pizzicato, "D3 A3", 0.1))
        ),
    ),
    "return": _band(CLEAR, 0.07, (drip, 1, "G4 C5"), (steel_pan, 0.6, "- - E5 G5 - C6")),
}
