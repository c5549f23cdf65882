"""An easy calypso in G for marimba, steel pan and ukulele."""

from sprites.sound.instruments import bass, drum, flute, harp, kalimba, marimba, shaker, steel_pan, strings, ukulele
from sprites.sound.score import Part, Score, Section

A_CHORDS = "G | C | D | G | Em | Am | D7 | G"
A = """
    B4 . . D5 . . G5 . | E5 . G5 E5 . C5 . . | A4 . . D5 . . F#5 E5       | D5 . B4 . G4 . - - |
    B4 . . E5 . . G5 . | A5 . G5 E5 . C5 . . | D5 . F#5 A5 . F#5 E5 F#5 | G5 . . . - - - -
"""
A_UNDER = """
    G4 . . . . . B4 . | G4 . . . . . E4 . | F#4 . . . . . A4 . | B4 . . . - - - - |
    G4 . . . . . B4 . | C5 . . . . . A4 . | F#4 . . . A4 . C5 . | B4 . . . - - - -
"""
ANSWER_CHORDS = "G | G7 | C | Cm | G | Em | Am D7 | G"
ANSWER = """
    - D5 G5 A5 B5 . G5 . | F5 . . D5 . B4 . .  | - C5 E5 G5 C6 . G5 . | Eb5 . . C5 . G4 . . |
    B4 . D5 G5 . D5 B4 . | E5 . . G5 . E5 D5 . | C5 . E5 . D5 . A4 .  | G4 . . . - - - -
"""
B_CHORDS = "C | D | Bm | Em | Am | D | G C | D7"
B = """
    G5 . . . E5 . G5 . | F#5 . . . . . D5 E5  | F#5 . . . D5 . B4 . | E5 . . . . . - - |
    E5 . . . C5 . E5 . | A5 . . G5 F#5 . E5 . | D5 . . . E5 . G5 .  | F#5 . . . . . - -
"""
C_CHORDS = "Em | C | G | D | Em | C | Am | Dsus D"
C = """
    E5 . . B4 . . G4 A4 | G4 . . . - - E4 G4 | B4 . . D5 . . B4 G4 | A4 . . . - - - - |
    E5 . . B4 . . G5 F#5 | E5 . . . - - C5 D5 | E5 . . C5 . . A4 .  | G4 . . . F#4 . - -
"""

BASS = Part(bass, "R . . F . . R - | R . . - F . R -", -6, floor="E2")
STRUM = Part(ukulele, "- x - x - - x - | - x - x - x x -", -8, -0.4, "B3")
RIPPLE = Part(marimba, "1 - 3 2 - 3 4 -", -8, -0.35)
GLOW = Part(strings, "x . . . x . . .", -13, 0.35)
SHAKER = Part(shaker, "C4 - D4 E4 C4 - D4 E4", -20, 0.5)
CONGAS = Part(drum, "- - D4 - - - G3 G3 | - - D4 - - D4 G3 -", -14, 0.3)
GROOVE = (STRUM, BASS, SHAKER, CONGAS)
SLACK = (Part(harp, "1 2 3 4 - 3 2 -", -7, -0.35, "E3"), Part(bass, "R . . . . . . -", -7, floor="E2"), GLOW)

SCORE = Score(
    eighths_a_minute=208,
    eighths_a_bar=8,
    room=1.1,
    swing=0.08,
    sections=(
        Section(A_CHORDS, (Part(marimba, A), STRUM, BASS, SHAKER)),
        Section(ANSWER_CHORDS, (Part(marimba, ANSWER), *GROOVE)),
        Section(B_CHORDS, (Part(flute, B, -0.5), RIPPLE, BASS, SHAKER, CONGAS)),
        Section(A_CHORDS, (Part(steel_pan, A, -0.5), Part(flute, A_UNDER, -9, 0.3), *GROOVE)),
        Section(C_CHORDS, (Part(kalimba, C, -0.5), *SLACK)),
        Section(B_CHORDS, (Part(steel_pan, B, -0.5), GLOW, *GROOVE)),
        Section(ANSWER_CHORDS, (Part(flute, ANSWER, -0.5), RIPPLE, BASS, SHAKER, CONGAS)),
        Section(C_CHORDS, (Part(ukulele, C, -1, 0.15), *SLACK, SHAKER)),
    ),
)
