"""How much a lone cat's runs differ, and how much its choices matter: `python -m scripts.depth_table`."""

import argparse
import os
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from functools import cache, partial
from math import sqrt
from multiprocessing import get_context
from statistics import mean, stdev

from game.bots import Bot, Thinking, conclude
from game.bots.caverns import BOTS
from game.bots.caverns.advice import advise
from game.caverns import boss_odds, events, moves, odds
from game.caverns.actions import Explore, Wield
from game.caverns.dungeon import Dungeon
from game.caverns.position import CavernsPosition, CavernsView
from game.caverns.setup import Mode, Setup
from game.core import Event
from game.luck import Luck
from game.match import Match
from game.simulate import nth_seed
from maps.caverns import caverns_setup, tables

THIRDS = 3


def in_reading_order(view: CavernsView, luck: Luck) -> Thinking:
    """`hard`, but where it would explore it takes the first square in reading order that needs no more pushing."""
    actions, dungeon = (yield from advise(view, luck)).actions, view.known.dungeon
    if not isinstance(actions[-1], Explore):
        return actions[0]
    routes, furthest = moves.routes(dungeon), max(len(actions), dungeon.steps)
    return routes[min(square for square, it in routes.items() if it.explores and len(it.path) <= furthest)].actions[0]


PLAYERS: dict[str, Bot] = BOTS | {"reading": in_reading_order}


@dataclass
class Run:
    cat: str
    won: bool = False
    chance: float = 0.0  # when the boss appeared
    companions: tuple[str, ...] = ()
    met: set[tuple[str, str]] = field(default_factory=set)
    fights: list[tuple[int, bool]] = field(default_factory=list)  # the third of the mat, and whether it was won
    hopeless: list[bool] = field(default_factory=list)  # for each new monster
    top_weapon: list[bool] = field(default_factory=list)  # for each choice of weapons
    offered: Counter[str] = field(default_factory=Counter)
    counts: Counter[str] = field(default_factory=Counter)  # of each kind of event, each knack learnt, and decisions


@cache
def _setup(cat: str, mode: Mode) -> Setup:
    return caverns_setup([cat], mode)


def play(player: str, mode: Mode, seed: str, number: int) -> Run:
    """The classes take it in turns."""
    classes = [*tables.classes()]
    run = Run(classes[number % len(classes)])
    match = Match(CavernsPosition(_setup(run.cat, mode)), nth_seed(seed, number))
    dungeon = match.position.dungeon
    while not match.over:
        action = conclude(PLAYERS[player](match.position.view(0), match.bot_luck()))
        if dungeon.phase == "way":
            run.chance = conclude(boss_odds.chance_now(dungeon)) if player == "normal" else 0.0
        elif isinstance(action, Wield):
            _note_weapon(run, dungeon, action)
        match.play(0, action)
    run.won, run.companions = bool(dungeon.won), tuple(sorted(dungeon.cat.companions))
    run.counts["decisions"] = match.decisions
    _note_events(run, dungeon.setup, match.events)
    return run


def _note_weapon(run: Run, dungeon: Dungeon, action: Wield) -> None:
    chances = odds.weapon_odds(dungeon)
    if len(chances) > 1:
        run.top_weapon.append(chances[action.weapon] == max(chances.values()))
    if dungeon.battle.monster and not dungeon.battle.wandering:
        run.hopeless.append(not any(chances.values()))


def _note_events(run: Run, setup: Setup, history: Sequence[Event]) -> None:
    for event in history:
        run.counts[event.kind] += 1
        match event:
            case events.BossShown(boss):
                run.met.add(("bosses", boss))
            case events.CardDrawn(pile=pile, card=card):
                run.met.add((pile if pile in ("monsters", "events") else "cards", card))
            case events.ShopOpened(stock=stock, companions=companions):
                run.met.update(("cards", card) for card in stock + companions)
            case events.FightEnded(monster=monster, won=won) if monster:
                third = THIRDS * run.counts[events.TileTurned.kind] // len(setup.mat.squares)
                run.fights.append((third, won))
            case events.KnacksOffered(knacks=knacks):
                run.offered.update(knacks)
            case events.KnackLearned(knack=knack):
                run.counts[knack] += 1


def _percent(values: Sequence[float]) -> str:
    return f"{100 * mean(values):.1f}%"


def _commonest_companions(runs: Sequence[Run]) -> str:
    """In the class where it is highest."""
    by_class: dict[str, Counter[tuple[str, ...]]] = defaultdict(Counter)
    for run in runs:
        by_class[run.cat][run.companions] += 1
    return _percent([max(max(sets.values()) / sets.total() for sets in by_class.values())])


def _knack_shares(runs: Sequence[Run]) -> dict[str, tuple[float, int]]:
    offered = sum((run.offered for run in runs), Counter[str]())
    return {
        name: (sum(run.counts[name] for run in runs) / offered[name], offered[name])
        for name in tables.knacks()
        if offered[name]
    }


def rows(found: dict[str, list[Run]]) -> Iterator[tuple[str, str, str]]:
    normal, hard = found["normal"], found["hard"]
    kinds = len({*tables.copies("weapon", "trick", "treat", "companion"), *tables.copies("weapon", rare=True)})
    kinds += len(tables.monsters()) + len(tables.events()) + len(tables.bosses())
    yield (
        "share of all cards and bosses met in one run",
        _percent([len(it.met) / kinds for it in normal]),
        "at most 40%",
    )
    both = f"{_commonest_companions(normal)}; `hard` {_commonest_companions(hard)}"
    yield "runs in which a class ends with its commonest companions", both, "at most 25%"
    shares = sorted(share for share, _ in _knack_shares(hard).values())
    span = f"{100 * shares[0]:.0f}-{100 * shares[-1]:.0f}%"
    yield "a knack's share of the times that it is offered, `hard`", span, "10-60% for each"
    top = _percent([it for run in hard for it in run.top_weapon])
    yield "weapon choices in which `hard` takes the top percentage", top, "at most 85%"
    costs = [100.0 * (free.won - ordered.won) for free, ordered in zip(hard, found["reading"], strict=False)]
    error = 1.96 * stdev(costs) / sqrt(len(costs))
    yield "cost of exploring in reading order, to `hard`", f"{mean(costs):.1f} ± {error:.1f} points", "at least 10"
    thirds = [_percent([won for run in normal for at, won in run.fights if at == it]) for it in range(THIRDS)]
    yield "fights won, by thirds of the mat", ", ".join(thirds), "50-75% in each"
    first = sum(run.hopeless[0] for run in normal + found["random"] if run.hopeless)
    kid = [it for run in found["kid"] for it in run.hopeless]
    hopeless = f"{first} of {len(normal + found['random']):,}; {sum(kid)} of {len(kid):,}"
    yield "first fights, and new monsters in kid mode, that no roll can win", hopeless, "never"
    wins = mean(run.won for run in normal)
    left = mean((run.won - run.chance) ** 2 for run in normal) / (wins * (1 - wins) or 1)
    yield "variance in winning still left when the boss appears", _percent([left]), "at most 60%"
    yield "rolls against the boss", f"{mean(run.counts[events.BossFaced.kind] for run in normal):.1f}", "3 to 5"
    rates = ", ".join(_percent([run.won for run in found[player]]) for player in ("random", "normal", "hard"))
    yield "wins of `random`, `normal`, `hard`", rates, "under 5, 38-55, at least 70%"
    keys = events.TurnBegan.kind, events.FightEnded.kind, "decisions"
    length = ", ".join(f"{mean(run.counts[key] for run in normal):.1f}" for key in keys)
    yield "turns, rolls in fights and decisions in a run", length, "at most 45, 25 and 128"


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=800, help="of `normal`; the other players get a part")
    parser.add_argument("--seed", default="depth")
    parser.add_argument("--jobs", type=int, default=1, help="processes to play in")
    options = parser.parse_args(arguments)
    if options.games < 8 or options.jobs < 1:
        parser.error("--games must be at least 8, and --jobs at least 1")
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")  # reading a mat imports pygame, whose banner is no table
    cells: dict[str, tuple[str, Mode, int]] = {
        "normal": ("normal", "advanced", options.games),
        "hard": ("hard", "advanced", options.games // 2),
        "reading": ("reading", "advanced", options.games // 4),
        "random": ("random", "advanced", options.games // 4),
        "kid": ("easy", "kid", options.games // 4),
    }
    with ProcessPoolExecutor(options.jobs, get_context("spawn")) as pool:
        found = {
            name: [*pool.map(partial(play, player, mode, options.seed), range(games), chunksize=4)]
            for name, (player, mode, games) in cells.items()
        }
    print("| what | measured | target |\n| --- | --- | --- |")
    for row in rows(found):
        print("| " + " | ".join(row) + " |")
    print("\n| class | each knack's share of the times that `hard` was offered it |\n| --- | --- |")
    shares = _knack_shares(found["hard"])
    for cat in tables.classes():
        own = [f"{name} {100 * share:.0f}%" for name, (share, _) in shares.items() if tables.knacks()[name].cat == cat]
        print(f"| {cat} | {', '.join(own)} |")


if __name__ == "__main__":
    main()
