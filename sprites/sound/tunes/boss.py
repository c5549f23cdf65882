"""A gallop in E minor and six-eight: a pantomime villain, answered by the cats in G major."""

from sprites.sound.instruments import bass, clarinet, drum, flute, horn, marimba, pizzicato, shaker, strings, woodblock
from sprites.sound.score import Part, Score, Section

A_CHORDS = "Em | Em | C | B7 | Em | Em | Am | B7 | Em | G | Am | C | Em | B7 | Em | Em"
A = """
    E5 - E5 B4 - E5 | G5 . F#5 E5 . -     | E5 - E5 C5 - E5 | F#5 . D#5 B4 . - |
    E5 - E5 B4 - E5 | G5 . A5 B5 . -      | A5 . G5 E5 . C5 | B4 . . - - -     |
    E5 - E5 G5 - E5 | D5 - D5 G5 - D5     | C5 - E5 A5 . G5 | G5 . E5 C5 . -   |
    B4 . E5 G5 . E5 | F#5 . B4 D#5 . F#5 | E5 . . . . .    | - - - - - -
"""
B_CHORDS = "G | D | Em | Bm | C | G | Am | D | G | D | C | Am | Em | C | Bsus | B7"
B = """
    D5 . . G5 . . | F#5 . G5 A5 . . | G5 . F#5 E5 . . | F#5 . . D5 . - |
    E5 . . G5 . E5 | D5 . . B4 . -  | C5 . D5 E5 . C5 | A4 . . . . -   |
    D5 . . G5 . . | F#5 . G5 A5 . . | G5 . A5 C6 . B5 | A5 . . E5 . -  |
    G5 . F#5 E5 . B4 | C5 . E5 G5 . . | F#5 . . E5 . . | D#5 . . . . -
"""
C_CHORDS = "Em | F | Em | F | Am | C | B7 | B7"
C = """
    E4 - G4 B4 - - | C5 - A4 F4 - - | E4 - G4 B4 - E5 | C5 . . A4 - - |
    A4 - C5 E5 - - | G5 - E5 C5 - - | B4 - D#5 F#5 - D#5 | B4 . . - - -
"""

BASS = Part(bass, "R . - F . R", -6, floor="E2")
GALLOP = Part(pizzicato, "- 2 3 - 2 3 | - 2 3 1 2 3", -8, -0.4)
RUN = Part(marimba, "1 2 3 4 3 2", -8, -0.4)
GLOW = Part(strings, "x . . . . .", -11, 0.35)
DRUMS = Part(drum, "E2 - - B2 - B2 | E2 - - B2 - - | E2 - - B2 - B2 | E2 - E3 B2 B2 B2", -11, 0.15)
SHAKER = Part(shaker, "C4 - D4 E4 - D4", -20, 0.5)
HOOVES = Part(woodblock, "- - B5 E5 - - | - - B5 E5 - B5", -18, 0.45)

SCORE = Score(
    eighths_a_minute=324,
    eighths_a_bar=6,
    room=1.4,
    sections=(
        Section(A_CHORDS, (Part(marimba, A), GALLOP, BASS, DRUMS)),
        Section(A_CHORDS, (Part(clarinet, A, -0.5, octaves=-1), GALLOP, BASS, DRUMS, HOOVES)),
        Section(B_CHORDS, (Part(flute, B, -0.5), RUN, GLOW, BASS, SHAKER)),
        Section(C_CHORDS, (Part(pizzicato, C, -1), GLOW, BASS, DRUMS, HOOVES)),
        Section(A_CHORDS, (Part(horn, A, -2, octaves=-1), Part(marimba, A, -5, 0.3), GALLOP, BASS, DRUMS, SHAKER)),
        Section(B_CHORDS, (Part(horn, B, -1, octaves=-1), RUN, GLOW, BASS, DRUMS, SHAKER)),
        Section(C_CHORDS, (Part(clarinet, C, -1), GALLOP, BASS, HOOVES)),
    ),
)
