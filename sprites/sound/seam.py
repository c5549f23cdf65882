"""Whether a loop clicks where its last sample meets its first. Under 1, the seam is lost among its neighbours."""

import numpy as np

from sprites.bank import RATE
from sprites.sound.waves import Wave


def step(wave: Wave) -> float:
    """The step across the seam, over the 99th percentile of all the loop's steps."""
    return float(np.abs(wave[0] - wave[-1]).max() / np.percentile(np.abs(np.diff(wave, axis=0)), 99))


def kink(wave: Wave) -> float:
    """The change of slope at the seam, over the largest within 10 ms. It finds a click far smaller than a step."""
    reach = RATE // 100
    bends = np.abs(np.diff(np.concatenate((wave[-reach:], wave[:reach])), 2, axis=0)).max(axis=1)
    across = [reach - 2, reach - 1]
    return float(bends[across].max() / np.delete(bends, across).max())
