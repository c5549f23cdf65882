"""Cats on tiptoe, in D minor: curious, never frightening."""

from sprites.sound.instruments import (
    bass,
    clarinet,
    drip,
    flute,
    harp,
    kalimba,
    marimba,
    music_box,
    pizzicato,
    shaker,
    strings,
    woodblock,
)
from sprites.sound.score import Part, Score, Section

A_CHORDS = "Dm | G | Dm | Am | Bb | F | Gm A7 | Dm"
A = """
    D5 - F5 - A5 . G5 F5  | G5 - B4 - D5 . - - | D5 - F5 - A5 . C6 A5   | E5 . . . - - C5 - |
    D5 - F5 - Bb5 . A5 G5 | A5 - F5 - C5 . - - | Bb4 - D5 G5 E5 - C#5 - | D5 . . . - - - -
"""
A_ECHO = """
    - - - - - - - - | - - - - - G5 B5 G5 | A5 . - - - - - - | - - - A5 C6 A5 E5 - |
    - - - - - - - - | - - - - - F5 A5 C6 | Bb5 . - - - - - - | - - - A5 F5 A5 D6 -
"""
B_CHORDS = "F | C | Gm | Dm | Bb | F | Gm | A"
B = """
    A4 . . C5 F5 . . .  | E5 . D5 C5 G4 . . . | Bb4 . . D5 G5 . F5 . | F5 . E5 D5 A4 . . . |
    D5 . . F5 Bb5 . . . | A5 . G5 F5 C5 . . . | D5 . G5 . Bb4 . D5 . | C#5 . . . E5 . - -
"""
C_CHORDS = "Bb | Am7 | Gm7 | Am7 | Bb | C | Asus | A"
C = """
    F5 . . . D5 . F5 G5 | A5 . . . E5 . . . | D5 . . . Bb4 . D5 F5 | E5 . . . - - - - |
    F5 . . . D5 . F5 A5 | G5 . . . C6 . G5 . | A5 . E5 . D5 . E5 . | C#5 . . . - - - -
"""

PROWL = Part(bass, "R . - - F . - - | R . - - F . - R", -6, floor="F2")
PAWS = Part(pizzicato, "- - x - - - x -", -8, -0.35, "F3")
TICK = Part(woodblock, "- - A5 - - - D5 - | - - A5 - - A5 D5 -", -20, 0.45)
BRUSH = Part(shaker, "- - C4 - - - D4 E4", -22, 0.5)
DRIPS = Part(drip, "- - - - - A5 - - | - - - - - - - - | - - - D6 - - F5 - | - - - - - - - -", -17, 0.6)
TIPTOE = (PROWL, PAWS, TICK)
HOLLOW = (
    Part(bass, "R . . . . . . -", -7, floor="F2"),
    Part(harp, "1 2 3 4 5 4 3 2", -7, -0.35, "D3"),
    Part(strings, "x . . . . . . .", -11, 0.3, "A3"),
)

SCORE = Score(
    eighths_a_minute=180,
    eighths_a_bar=8,
    room=2.3,
    swing=0.22,
    sections=(
        Section(A_CHORDS, (Part(kalimba, A), *TIPTOE, DRIPS)),
        Section(A_CHORDS, (Part(clarinet, A, octaves=-1), Part(music_box, A_ECHO, -7, 0.4), *TIPTOE)),
        Section(B_CHORDS, (Part(flute, B, -0.5), *HOLLOW, BRUSH)),
        Section(A_CHORDS, (Part(marimba, A), Part(flute, A_ECHO, -8, 0.4), *TIPTOE, BRUSH)),
        Section(C_CHORDS, (Part(music_box, C, -1), *HOLLOW, DRIPS)),
        Section(B_CHORDS, (Part(harp, B), *TIPTOE, BRUSH)),
        Section(C_CHORDS, (Part(clarinet, C, -1, octaves=-1), *HOLLOW, DRIPS)),
    ),
)
