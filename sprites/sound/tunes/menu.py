"""A waltz in F for music box and harp."""

from sprites.sound.instruments import bass, clarinet, flute, harp, kalimba, music_box, pizzicato, shaker, strings
from sprites.sound.score import Part, Score, Section

A_CHORDS = "F | Am | Bb | F | Gm | Dm | Gm | C | F | Am | Bb | D7 | Gm | C7 | F | F"
A = """
    C5 . F5 . G5 A5 | E5 . . . C5 .    | D5 . F5 . Bb5 A5  | A5 . . . F5 .  |
    G5 . Bb5 A5 G5 . | F5 . A5 G5 F5 . | D5 . E5 F5 G5 A5  | G5 . . . - -   |
    C5 . F5 . G5 A5 | C6 . . . A5 .    | Bb5 . D6 . C6 Bb5 | A5 . . . F#5 . |
    G5 . Bb5 . D5 . | E5 . G5 . Bb5 E5 | F5 . . . . .      | - - - - - -
"""
A_UNDER = """
    A4 . . . . .  | A4 . . . G4 . | F4 . . . . . | F4 . G4 . A4 .  |
    Bb4 . . . . . | A4 . . . . .  | G4 . . . F4 . | E4 . F4 . G4 . |
    A4 . . . . .  | E4 . . . . .  | F4 . . . G4 . | F#4 . . . A4 . |
    Bb4 . . . . . | G4 . . . . .  | A4 . . . G4 . | F4 . . . - -
"""
B_CHORDS = "Dm | Am | Bb | F | Gm | A7 | Dm | Dm | Bb | C | Am | Dm | Gm | G7 | Csus | C7"
B = """
    A4 . . . D5 F5  | E5 . . D5 C5 .  | D5 . . . F5 G5 | A5 . . G5 F5 . |
    G5 . . F5 D5 .  | E5 . . D5 C#5 . | D5 . . . . .   | - - - - D5 E5  |
    F5 . . . D5 .   | G5 . . . E5 .   | A5 . . G5 E5 . | F5 . . E5 D5 . |
    Bb4 . D5 . G5 . | F5 . D5 . B4 .  | C5 . . . . .   | . . - - - -
"""
C_CHORDS = "Bb | F | Gm | F | Bb | Dm | Gm7 | C7"
C = """
    F5 . D5 . Bb4 . | C5 . . . A4 . | Bb4 . D5 . G5 . | A5 . . . - - |
    F5 . D5 . Bb4 . | A4 . . . D5 . | F5 . D5 . Bb4 . | G4 . . . - -
"""

BASS = Part(bass, "R . . . . -", -7, floor="F2")
RIPPLE = Part(harp, "1 2 3 4 3 2", -6, -0.35, "F3")
OOM_PAH = Part(pizzicato, "- - x - x -", -8, -0.35, "A3")
GLOW = Part(strings, "x . . . . .", -12, 0.3, "A3")
BRUSH = Part(shaker, "- - C4 - D4 - | - - C4 - D4 E4", -21, 0.5)

SCORE = Score(
    eighths_a_minute=200,
    eighths_a_bar=6,
    room=1.7,
    sections=(
        Section(A_CHORDS, (Part(music_box, A, pan=0.1), RIPPLE, BASS)),
        Section(B_CHORDS, (Part(flute, B, -0.5), OOM_PAH, GLOW, BASS, BRUSH)),
        Section(A_CHORDS, (Part(kalimba, A, -0.5), Part(clarinet, A_UNDER, -7, 0.35), OOM_PAH, BASS, BRUSH)),
        Section(C_CHORDS, (Part(harp, C, -1, 0.2), GLOW, RIPPLE, BASS)),
    ),
)
