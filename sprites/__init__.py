"""Art: vector sources, the pictures baked from them, and the cache that loads and scales those."""

from pathlib import Path

BAKED = Path(__file__).parent / "baked"
BAKED_SCALE = 2  # baked pixels for each pixel at 1080p
