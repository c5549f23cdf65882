"""The standalone build: `scripts/python build -m scripts.build`."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
NAME = "tails-and-totems"
