"""Measure the baked files, decoded again: `python -m sprites.sound.measure`."""

from dataclasses import dataclass
from pathlib import Path
from typing import get_args

import numpy as np
import pyloudnorm
import soundfile

from sprites import bank
from sprites.sound.effects import EFFECTS
from sprites.sound.loudness import loudest_moment
from sprites.sound.seam import kink, step
from sprites.sound.waves import Wave


@dataclass(frozen=True)
class TuneFigures:
    seconds: float
    peak: float
    lufs: float
    softest: float  # LUFS of the softest and the loudest ten seconds
    loudest: float
    step: float
    kink: float


def decoded(path: Path) -> Wave:
    return np.asarray(soundfile.read(path)[0])


def peak(wave: Wave) -> float:
    """In dBFS."""
    return float(20 * np.log10(np.abs(wave).max()))


def tune_figures(wave: Wave) -> TuneFigures:
    meter = pyloudnorm.Meter(bank.RATE)
    whole = float(meter.integrated_loudness(wave))
    power = 10 ** (np.array(meter.blockwise_loudness) / 10)  # ten blocks a second
    tens = 10 * np.log10(np.convolve(power, np.full(100, 0.01), "valid"))
    return TuneFigures(len(wave) / bank.RATE, peak(wave), whole, tens.min(), tens.max(), step(wave), kink(wave))


def main() -> None:
    for tune in get_args(bank.Tune):
        path = bank.tune_file(tune)
        f = tune_figures(decoded(path))
        print(
            f"{tune:8} {f.seconds:4.0f} s {path.stat().st_size / 1e6:4.1f} MB  peak {f.peak:5.1f} dBFS  "
            f"{f.lufs:5.1f} LUFS ({f.softest:5.1f} to {f.loudest:5.1f})  step {f.step:.2f}  kink {f.kink:.2f}"
        )
    waves = [(decoded(path), recipe) for effect, recipe in EFFECTS.items() for path in bank.effect_files(effect)]
    print(
        f"{len(EFFECTS)} effects in {len(waves)} files, {sum(len(wave) for wave, _ in waves) / bank.RATE:.0f} s: "
        f"peak {max(peak(wave) for wave, _ in waves):.1f} dBFS, "
        f"within {max(abs(loudest_moment(wave) - recipe.level) for wave, recipe in waves):.1f} LU of their levels"
    )


if __name__ == "__main__":
    main()
