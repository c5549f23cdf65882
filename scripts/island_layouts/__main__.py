"""Print new layouts, to add to maps/generator/layouts.txt. Each takes many minutes to find."""

import argparse
import os
from collections.abc import Sequence
from itertools import count, islice

# pytmx imports pygame, whose banner would land among the layouts.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

from game.bots.island.trials import Wins
from game.island.board import Island
from maps.generator import layouts
from scripts.island_layouts import games, search


def main(words: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="scripts/python dev -m scripts.island_layouts", description=__doc__)
    parser.add_argument("seed", help="any text that has not been used before")
    parser.add_argument("--count", type=int, default=1, metavar="N", help="(default: %(default)s)")
    arguments, batches = parser.parse_args(words), count()
    if arguments.count < 1:
        parser.error("--count must be at least 1")

    def play(island: Island, adventure: int, seats: int, number: int) -> Wins:
        return games.play(island, adventure, seats, number, f"{arguments.seed} {next(batches)}")

    tries = (search.find(play, f"{arguments.seed} {n}") for n in count())
    known = {layouts.layout_of(entry).marked("bush", "totem") for entry in layouts.entries()}
    new = (island for island in tries if island and island.marked("bush", "totem") not in known)
    for island in islice(new, arguments.count):
        known.add(island.marked("bush", "totem"))
        print("", *island.rows(), sep="\n", flush=True)


if __name__ == "__main__":
    main()
