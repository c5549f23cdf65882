"""Kill the real game at random instants, and prove each time that nothing was lost.

    python -m scripts.kill_test [--kills 200] [--seed TEXT]

Each victim is `main.py play` with bots in every seat, in a window that nobody sees. It is changed in two ways only: it
announces each action before it plays it, and its animations are hurried.
"""

import os
import random
import subprocess
import sys
import tempfile
import time
from collections import Counter
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any

import main as program
from game.core import Action, Event
from game.match import Match
from game.registry import GAMES
from game.simulate import play_out
from saves import files, shelf
from saves.autosave import Autosave
from saves.format import Encoder, Game, load
from saves.voyage import parts
from scripts.kills import ROOT, LossError, run_kills, unseen_environment

TABLES = (
    "island --seats easy,normal --adventures 1,2,3",
    "caverns --seats random,easy,normal --mode advanced",
    "island --seats normal,easy,easy --adventures 4,5",
    "caverns --seats random,random,easy --map short",
    "island --seats easy,easy --adventures 6,7",
    "caverns --seats normal,easy",
    "island --seats easy,normal --adventures 8,9",
    "voyage --seats easy,normal --adventures 1",
)
_LONGEST_DELAY = 0.012  # seconds from an announcement to the kill: time for a few actions and their writes
_BETWEEN_DRAWINGS = 0.3


@dataclass(frozen=True)
class Kill:
    lost: int  # actions: the one that was being played or written, or none
    in_a_write: bool
    prompt: str  # where the save stands


def kill_once(table: str, chance: random.Random, within: int | None = None) -> Kill:
    """At any point of the game, or `within` its first actions. Raises LossError."""
    ending = _unbroken(table)
    with tempfile.TemporaryDirectory(prefix="kill-é-") as root:
        begun = _play_and_kill(table, Path(root), chance.randint(2, within or ending.match.decisions), chance)
        folder = files.DataDir(Path(root)).saves
        in_a_write = any(folder.glob("*.tmp"))
        paths = shelf.paths(folder, "playing") + shelf.paths(folder, "finished")
        _expect(len(paths) == 1, f"there are {len(paths)} games")
        game = load(paths[0])  # the file itself, and not its previous version
        lost = begun - game.match.decisions
        _expect(lost in (0, 1), f"{begun} actions were begun, and {game.match.decisions} saved")
        prompt = _prompt(game)
        autosave = Autosave(game, paths[0])
        _expect(not autosave.forked, "the lock outlived its process")
        _finish(game)
        autosave.save()
        autosave.close()
        resumed = Encoder(replace(load(paths[0]), id=ending.id)).encode()
        _expect(resumed == Encoder(ending).encode(), "the resumed game differs from the unbroken one")
    return Kill(lost, in_a_write, prompt)


def _expect(holds: bool, otherwise: str) -> None:
    if not holds:
        raise LossError(otherwise)


@cache
def _unbroken(table: str) -> Game:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "unbroken.json"
        command = [sys.executable, "main.py", "simulate", *table.split(), "--save", str(path)]
        subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.DEVNULL)
        return load(path)


def _finish(game: Game) -> None:
    bots = GAMES[game.kind].bots
    play_out(game.match, [bots[seat.player] for seat in game.seats])


def _prompt(game: Game) -> str:
    part = parts(game)[-1]
    if game.kind == "voyage" and part.kind == "island" and part.match.over:
        return "voyage camp"
    state = part.match.position.dungeon if part.kind == "caverns" else part.match.position.adventure
    return f"{game.kind} {state.phase if state else 'between adventures'}"


def _play_and_kill(table: str, root: Path, after: int, chance: random.Random) -> int:
    """Returns how many actions the victim had begun."""
    command = [sys.executable, "-m", "scripts.kill_test", "--victim", "play", *table.split()]
    command += ["--data-dir", str(root), "--size", "1024x600"]
    with subprocess.Popen(command, cwd=ROOT, env=unseen_environment(), stdout=subprocess.PIPE) as victim:
        assert victim.stdout is not None
        try:
            announced = victim.stdout.read(after)
            time.sleep(chance.uniform(0, _LONGEST_DELAY))
            _expect(victim.poll() is None and not (root / "logs").exists(), "the game stopped by itself")
        finally:
            victim.kill()
        return len(announced + victim.stdout.read())


def _be_the_victim(arguments: list[str]) -> int:
    import pygame

    from scenes.shell.app import App

    play, frame = Match.play, App.frame
    give_up_at = time.monotonic() + 120

    def announced_play(match: Match[Any], seat: int, action: Action, *, follows: bool = False) -> tuple[Event, ...]:
        os.write(sys.stdout.fileno(), b".")
        return play(match, seat, action, follows=follows)

    def hurried_frame(app: App, seconds: float, _patience: float | None = None) -> None:
        frame(app, seconds)
        draw_at = time.monotonic() + _BETWEEN_DRAWINGS
        while time.monotonic() < draw_at and hasattr(app.stack.top, "table"):
            app.update(5)
            time.sleep(0.0002)  # as between real frames, the writer gets its turn
        if not hasattr(app.stack.top, "table"):  # a notebook or a score pad, which waits for a key
            frame(app, 5)
            pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0))
        if time.monotonic() > give_up_at:
            app.quit()

    Match.play, App.frame = announced_play, hurried_frame  # type: ignore[method-assign, assignment]
    return program.main(arguments)


def _table(number: int, seed: str) -> str:
    return f"{TABLES[number % len(TABLES)]} --seed {seed}{number // 50}"


def main() -> None:
    if sys.argv[1:2] == ["--victim"]:
        sys.exit(_be_the_victim(sys.argv[2:]))
    kills = run_kills("Kill the game at random instants, and check its save.", 200, _table, kill_once)
    print(f"{len(kills)} kills; every save opened, and ended as the unbroken game did")
    print(f"lost nothing: {sum(not kill.lost for kill in kills)}; lost one action: {sum(kill.lost for kill in kills)}")
    print(f"killed inside a write: {sum(kill.in_a_write for kill in kills)}")
    for prompt, count in sorted(Counter(kill.prompt for kill in kills).items()):
        print(f"{count:4} {prompt}")


if __name__ == "__main__":
    main()
