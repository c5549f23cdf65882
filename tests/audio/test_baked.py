"""The committed files, decoded: what the players will hear."""

from typing import get_args

import numpy as np
import pytest

from sprites import bank
from sprites.sound import bake, instruments, measure, seam
from sprites.sound.effects import EFFECTS
from sprites.sound.loudness import loudest_moment
from sprites.sound.score import Part, Section, harmony, notes
from sprites.sound.waves import times

TUNES = get_args(bank.Tune)


def test_every_sound_is_baked_from_its_present_source():
    wanted = bake.sources()
    assert set(EFFECTS) == set(get_args(bank.Effect))
    assert set(bank.SOUNDS.rglob("*.ogg")) == set(wanted)
    stale = [path.name for path, source in wanted.items() if not bake.is_fresh(path, source)]
    assert stale == [], "run python -m sprites.sound.bake"


def test_a_changed_source_makes_its_file_stale(tmp_path):
    path, source = tmp_path / "step.ogg", bake.sources()[bank.effect_file("step", 0)]
    assert not bake.is_fresh(path, source)
    bake.bake(path, source)
    assert bake.is_fresh(path, source)
    assert not bake.is_fresh(path, bake.Source(source.render, "another"))


@pytest.mark.parametrize("tune", TUNES)
def test_a_tune_is_long_and_even_and_neither_clips_nor_clicks(tune):
    figures = measure.tune_figures(measure.decoded(bank.tune_file(tune)))
    assert figures.seconds > 90
    assert figures.peak < -8  # with two of the loudest effects on top, still under full scale
    assert figures.lufs == pytest.approx(bake.TUNE_LUFS, abs=0.5)
    assert figures.loudest - figures.softest < 3
    assert max(figures.step, figures.kink) < 1


def test_the_seam_measures_find_a_click():
    loop = np.column_stack([0.2 * np.sin(2 * np.pi * 220 * times(1) + 1)] * 2)
    assert max(seam.step(loop), seam.kink(loop)) < 1
    assert seam.step(loop[:-40]) > 5
    assert seam.kink(loop[:-1]) > 5


def test_effects_keep_to_their_levels_and_start_and_end_in_silence():
    for effect, recipe in EFFECTS.items():
        for path in bank.effect_files(effect):
            wave = measure.decoded(path)
            assert measure.peak(wave) < -10.5, path.name
            assert loudest_moment(wave) == pytest.approx(recipe.level, abs=1), path.name
            assert np.abs(wave[[0, -1]]).max() < 0.002, path.name


@pytest.mark.parametrize("tune", TUNES)
def test_every_written_note_that_opens_a_bar_belongs_to_its_chord(tune):
    """A slip of the pen, such as a forgotten flat, is likely to show here."""
    score = bake.score_of(tune)
    bar, drums = score.eighths_a_bar, (instruments.drum, instruments.shaker, instruments.woodblock)
    openers = [
        (n, note.start // bar, note.keys[0] % 12 in {key % 12 for key in harmony(section, bar)[note.start]})
        for n, section in enumerate(score.sections)
        for part in section.parts
        for note in notes(part, section, bar)
        if part.instrument not in drums and note.start % bar == 0
    ]
    assert len(openers) > 100
    assert [opener for opener in openers if not opener[2]] == []


def test_the_notation():
    part = Part(instruments.harp, "R . - F | x . 4 Bb4", floor="C3")
    assert [(note.start, note.length, note.keys) for note in notes(part, Section("G | C Am", ()), 4)] == [
        (0, 2, [55]), (3, 1, [50]), (4, 2, [48, 52, 55]), (6, 1, [60]), (7, 1, [70]),
    ]  # fmt: skip


@pytest.mark.parametrize(
    ("bars", "chords", "cause"),
    [("C4 .", "C", "eighths"), ("H4 . . .", "C", "not a note"), ("R . . .", "Cx", "not a chord")],
)
def test_a_faulty_score_names_its_fault(bars, chords, cause):
    with pytest.raises(ValueError, match=cause):
        notes(Part(instruments.harp, bars), Section(chords, ()), 4)
