"""Measure each speed target beside its baseline, and print a Markdown table: `python -m scripts.bench`."""

import argparse
import os
import platform
import sys

from tqdm import tqdm

from scripts.bench.parts import PARTS, run_apart
from scripts.bench.rows import HEADER, Row
from scripts.bench.run import FULL_HD, Run

_BAR = "{percentage:3.0f}% |{bar:30}| {elapsed} {desc}"


def _size(text: str) -> tuple[int, int]:
    width, _, height = text.partition("x")
    if not (width.isdecimal() and height.isdecimal() and int(width) and int(height)):
        raise argparse.ArgumentTypeError(f"{text!r} is not a size such as 3840x2160")
    return int(width), int(height)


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
    parser.add_argument("--size", type=_size, default=FULL_HD, metavar="WxH", help="of the window (default: 1920x1080)")
    parser.add_argument("--quick", action="store_true", help="small samples and short games: a check, not a figure")
    parser.add_argument("--seed", default="speed", type=lambda text: "-".join(text.split()), help="for other games")
    arguments = parser.parse_args()
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")  # sound is decoded and mixed, and nobody has to hear it
    driver = _video_driver()
    run, missed = Run(arguments.size, arguments.quick, arguments.seed), False
    machine = f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}"
    window = "{}x{}".format(*run.size)
    print(f"{machine}, video driver {driver}, {window}, seed {run.seed}{', quick' if run.quick else ''}\n")
    print(HEADER, flush=True)
    # To standard error, and only if that is a terminal.
    with tqdm(total=sum(PARTS[it].length for it in arguments.only), bar_format=_BAR, disable=None, leave=False) as bar:
        for part in arguments.only:
            start, length = bar.n, PARTS[part].length
            bar.set_description_str(part)
            for news in run_apart(part, run):
                if isinstance(news, Row):
                    missed |= news.met is False
                    bar.write(news.markdown())
                    sys.stdout.flush()
                elif news:
                    bar.n, bar.desc = start + length * news.done, f"{part}: {news.name}"
                bar.refresh()
            bar.n = start + length
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
