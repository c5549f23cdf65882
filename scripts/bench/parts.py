"""The benchmark's parts, by name. Each is imported only where it runs, or its memory would count against another."""

import pkgutil
from collections.abc import Iterator

from scripts.bench.rows import Row

PARTS = {
    "engines": "parts:decisions",
    "launch": "launch:measure",
    "frame": "frames:usual",
    "games": "frames:whole_games",
    "idle": "idle:measure",
    "memory": "memory:measure",
}
_LEAST_TIMES_CHESS = {"island": 3, "caverns": 2}


def run_part(name: str, quick: bool, seed: str) -> list[Row]:
    return list(pkgutil.resolve_name(f"scripts.bench.{PARTS[name]}")(quick, seed))


def decisions(quick: bool, _seed: str) -> Iterator[Row]:
    from scripts.bench import engines

    rates = engines.measure(1.5 if quick else 12)
    for game, least in _LEAST_TIMES_CHESS.items():
        yield Row(
            f"decisions a second, {game}, random seats",
            f"python-chess: {rates['chess']:,.0f}",
            f"{rates[game] / rates['chess']:.2f}x: {rates[game]:,.0f}",
            f"at least {least}x",
            rates[game] >= least * rates["chess"],
        )
