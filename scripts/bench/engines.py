"""Decisions a second in `simulate` with random seats, beside python-chess's random playouts."""

import contextlib
import io
import json
import random
import time
from collections.abc import Callable
from functools import partial

import chess

import main

ROUNDS = 4  # they all take turns, so that a change in the machine's speed touches them alike
GAMES = {
    "island": ["island"],
    "adventure 8": ["island", "--adventures=8"],
    "adventure 9": ["island", "--adventures=9"],
    "caverns": ["caverns"],
}
_SEVENTY_FIVE_MOVES = 150


def measure(seconds: float) -> dict[str, float]:
    """Decisions in a second of processor time for "chess" and each of `GAMES`, taking about `seconds` in all."""
    players: dict[str, Callable[[int, str], int]] = {"chess": _play_chess}
    players |= {name: partial(_simulate, arguments) for name, arguments in GAMES.items()}
    share = seconds / ROUNDS / len(players)
    games = dict.fromkeys(players, 5)  # the first round only loads the maps and finds how many games fill a share
    decisions, spent = dict.fromkeys(players, 0), dict.fromkeys(players, 0.0)
    for round_number in range(ROUNDS + 1):
        for name, play in players.items():
            started = time.process_time()
            made = play(games[name], f"bench {round_number}")
            took = max(time.process_time() - started, 0.001)  # Windows' clock is coarse
            games[name] = max(1, min(round(games[name] * share / took), games[name] * 100))
            if round_number:
                decisions[name] += made
                spent[name] += took
    return {name: decisions[name] / spent[name] for name in players}


def _simulate(game: list[str], games: int, seed: str) -> int:
    """The command itself, so its arguments and set-up count against it."""
    with contextlib.redirect_stdout(io.StringIO()) as printed, contextlib.redirect_stderr(io.StringIO()) as complaint:
        status = main.main(["simulate", *game, "--seats=random,random", f"--games={games}", f"--seed={seed}", "--json"])
    if status:
        raise RuntimeError(complaint.getvalue())
    return int(json.loads(printed.getvalue())["decisions"])


def _play_chess(games: int, seed: str) -> int:
    """List, pick and push, with no call to `is_game_over`, which would slow the baseline down."""
    pick, made = random.Random(seed).choice, 0
    for _ in range(games):
        board = chess.Board()
        while board.halfmove_clock < _SEVENTY_FIVE_MOVES and (moves := list(board.legal_moves)):
            board.push(pick(moves))
        made += len(board.move_stack)
    return made


if __name__ == "__main__":
    rates = measure(20)
    for key, rate in rates.items():
        print(f"{key:<12}{rate:>9,.0f} a second {rate / rates['chess']:5.2f}x")
