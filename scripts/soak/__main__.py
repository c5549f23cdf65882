"""`python -m scripts.soak --games 5000`. It exits with 1 if a game crashes or does not end."""

import argparse
import os
import shlex
import shutil
import sys
import tempfile
import traceback
from collections import Counter
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from random import Random

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

from scripts.soak.play import play
from scripts.soak.tables import draw_arguments

_REPORT_EVERY = 100  # games


def soak(seed: str) -> Counter[str]:
    """The maps of a game that fails are left in place."""
    folder, arguments = Path(tempfile.mkdtemp(prefix="soak-")), []
    try:
        arguments = draw_arguments(seed, folder)
        done = play(arguments, Random(f"{seed} play"))
    except Exception:
        print(f"{seed} failed: play {shlex.join(arguments)}\n{traceback.format_exc()}", file=sys.stderr, flush=True)
        return Counter(["games", "failures"])
    shutil.rmtree(folder)
    return done


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m scripts.soak", description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", default="soak", help="game N has the seed SEED/N")
    parser.add_argument("--first", type=int, default=0, metavar="N", help="with --games 1, repeats a failure")
    parser.add_argument("--jobs", type=int, help="processes (default: one for each core)")
    arguments = parser.parse_args(argv)
    seeds = [f"{arguments.seed}/{arguments.first + n}" for n in range(arguments.games)]
    total = Counter(failures=0)
    with ProcessPoolExecutor(arguments.jobs) as pool:
        for done in pool.map(soak, seeds):
            total.update(done)
            if total["games"] % _REPORT_EVERY == 0 or total["games"] == len(seeds):
                print(", ".join(f"{count} {what}" for what, count in total.items()), flush=True)
    return 1 if total["failures"] else 0


if __name__ == "__main__":
    sys.exit(main())
