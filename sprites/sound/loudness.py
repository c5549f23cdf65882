"""Loudness in LUFS, as ITU-R BS.1770 defines it."""

import numpy as np
import pyloudnorm

from sprites.bank import RATE
from sprites.sound.waves import Wave


def lufs(wave: Wave) -> float:
    return float(pyloudnorm.Meter(RATE).integrated_loudness(wave))


def loudest_moment(wave: Wave) -> float:
    """Of any 0.4 seconds: the measure for a sound too short to have an average."""
    meter = pyloudnorm.Meter(RATE)
    meter.integrated_loudness(np.pad(wave, ((0, RATE // 2), (0, 0))))
    return float(max(meter.blockwise_loudness))
