"""Art: vector sources, the pictures baked from them, and the cache that loads and scales those."""

from pathlib import Path

BAKED = Path(__file__).parent / "baked"
BAKED_SIZES = BAKED / "sizes.json"  # each picture's, in pixels, so that no frame opens a file only to learn that
BAKED_SCALE = 2  # baked pixels for each pixel at 1080p
GROUND_DETAIL = 1.5  # the caverns' ground is drawn this much larger than a square
