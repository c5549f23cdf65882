"""Measure each speed target beside its baseline, and print a Markdown table: `python -m scripts.bench`."""

import argparse
import multiprocessing
import os
import platform
import sys
from concurrent.futures import ProcessPoolExecutor

from scripts.bench.parts import PARTS, run_part
from scripts.bench.rows import Row, markdown


def _video_driver() -> str:
    """The screen's if there is one. Each part inherits the choice."""
    import pygame

    try:
        pygame.display.init()
        driver = pygame.display.get_driver()
    except pygame.error:
        driver = "dummy"
    pygame.quit()
    if driver in ("offscreen", "evdev", "dummy"):
        driver = os.environ["SDL_VIDEODRIVER"] = "dummy"
    return driver


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m scripts.bench", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=list(PARTS), help="these parts alone")
    parser.add_argument("--quick", action="store_true", help="small samples and short games: a check, not a figure")
    parser.add_argument("--seed", default="speed", type=lambda text: "-".join(text.split()), help="for other games")
    arguments = parser.parse_args()
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")  # sound is decoded and mixed, and nobody has to hear it
    driver = _video_driver()
    rows: list[Row] = []
    for part in arguments.only:
        print(f"measuring {part}", file=sys.stderr)
        # A process for each, so that none finds the caches warm or the memory taken.
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
            rows += pool.submit(run_part, part, arguments.quick, arguments.seed).result()
    machine = f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}"
    print(f"{machine}, video driver {driver}, seed {arguments.seed}{', quick' if arguments.quick else ''}\n")
    print(markdown(rows))
    return 1 if any(row.met is False for row in rows) else 0


if __name__ == "__main__":
    sys.exit(main())
