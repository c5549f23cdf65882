"""What the two scripts that kill the game at random instants have in common."""

import argparse
import os
import random
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

ROOT = Path(__file__).parent.parent
_Kill = TypeVar("_Kill")


class LossError(Exception):
    pass


def unseen_environment() -> dict[str, str]:
    """For a victim whose window nobody sees, and whose standard output holds only its announcements."""
    return os.environ | {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", "PYGAME_HIDE_SUPPORT_PROMPT": "1"}


def run_kills(
    description: str, count: int, choose: Callable[[int, str], str], kill: Callable[[str, random.Random], _Kill]
) -> list[_Kill]:
    """As many as the command line asks for, each of what `choose` makes of its number and the seed. Exits at a loss."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--kills", type=int, default=count)
    parser.add_argument("--seed", default="kill")
    arguments = parser.parse_args()
    chance, kills = random.Random(arguments.seed), []
    for number in range(arguments.kills):
        victim = choose(number, arguments.seed)
        try:
            kills.append(kill(victim, chance))
        except LossError as error:
            sys.exit(f"kill {number + 1}, of {victim}: {error}")
        print(f"{number + 1:4} {kills[-1]}", file=sys.stderr)
    return kills
