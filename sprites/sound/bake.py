"""Bake the scores and effects into the OGG files that the game plays: `python -m sprites.sound.bake`."""

import hashlib
import importlib
import io
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import get_args

import numpy as np
import soundfile

from sprites import bank
from sprites.sound.band import perform
from sprites.sound.effects import EFFECTS, Recipe
from sprites.sound.loudness import loudest_moment, lufs
from sprites.sound.score import Score
from sprites.sound.seam import kink
from sprites.sound.waves import Wave, eased, gain, in_room, panned

TUNE_LUFS = -24
_HERE = Path(__file__).parent
_COMMON = ("bake.py", "waves.py", "instruments.py", "loudness.py")


@dataclass(frozen=True)
class Source:
    render: Callable[[], Wave]
    stamp: str  # the hash of the files that make it. The OGG carries it, and so tells whether it is stale.
    loops: bool = False


def score_of(tune: str) -> Score:
    score: Score = importlib.import_module(f"sprites.sound.tunes.{tune}").SCORE
    return score


def sources() -> dict[Path, Source]:
    found = {
        bank.tune_file(tune): Source(partial(_tune, tune), _stamp("score.py", "band.py", f"tunes/{tune}.py"), True)
        for tune in get_args(bank.Tune)
    }
    stamp = _stamp("effects.py")
    for effect, recipe in EFFECTS.items():
        for n in range(recipe.variants):
            found[bank.effect_file(effect, n)] = Source(partial(_effect, recipe, n), stamp)
    return found


def _stamp(*files: str) -> str:
    text = "".join((_HERE / file).read_text(encoding="utf-8") for file in (*_COMMON, *files))
    return hashlib.sha256(text.encode()).hexdigest()


def _tune(tune: str) -> Wave:
    wave = perform(score_of(tune))
    return wave * gain(TUNE_LUFS - lufs(wave))


def _effect(recipe: Recipe, variant: int) -> Wave:
    # The lead-in takes the encoder's pre-echo, which would otherwise start the file with a step.
    wave = in_room(panned(np.pad(recipe.make(variant), (256, 0))), 0.6, 0.25)
    level = np.abs(wave).max(axis=1)
    wave = eased(wave[: np.flatnonzero(level > level.max() * gain(-30))[-1] + bank.RATE // 6], 0.001, 0.18)
    return wave * gain(recipe.level - loudest_moment(wave))


def is_fresh(path: Path, source: Source) -> bool:
    try:
        with soundfile.SoundFile(path) as file:
            return bool(file.comment == source.stamp)
    except soundfile.SoundFileError:
        return False


def bake(path: Path, source: Source) -> None:
    wave = source.render()
    ogg = _encoded_loop(wave, source.stamp) if source.loops else _encoded(wave, source.stamp)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(ogg)


def _encoded_loop(wave: Wave, stamp: str) -> bytes:
    """Vorbis rounds the two ends apart, which ticks in a quiet moment. So the cut is hidden in the first stroke."""
    for milliseconds in range(6, 18, 2):
        ogg = _encoded(np.roll(wave, -milliseconds * bank.RATE // 1000, axis=0), stamp)
        if kink(soundfile.read(io.BytesIO(ogg))[0]) < 1:
            return ogg
    raise ValueError("a tune clicks wherever its loop is cut: begin it with a struck note")


def _encoded(wave: Wave, stamp: str) -> bytes:
    ogg = io.BytesIO()
    with soundfile.SoundFile(ogg, "w", bank.RATE, 2, format="OGG", compression_level=0.65) as file:
        file.comment = stamp
        for start in range(0, len(wave), bank.RATE):  # libvorbis keeps a whole write on the stack
            file.write(wave[start : start + bank.RATE])
    return ogg.getvalue()


def main() -> None:
    wanted = sources()
    stale = [path for path, source in wanted.items() if not is_fresh(path, source)]
    for path in stale:
        bake(path, wanted[path])
    for path in set(bank.SOUNDS.rglob("*.ogg")) - set(wanted):
        path.unlink()
    print(f"baked {len(stale)} of {len(wanted)} sounds")


if __name__ == "__main__":
    main()
