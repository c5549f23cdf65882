"""The command line: arguments and dispatch. Scenes are imported only when a window is wanted."""

import os
import sys
from pathlib import Path

# Installed, this file lies inside a package; its own folder holds `game`, `maps` and the rest either way.
sys.path.insert(0, str(Path(__file__).parent))
# pytmx imports pygame, whose banner on standard output would spoil --json.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import argparse
import json
import re
import secrets
import time
from collections.abc import Iterator, Sequence
from typing import Any, NoReturn

from game.bots.island import BOTS
from game.island.position import IslandPosition
from game.island.setup import SEAT_COUNTS, Options, Setup
from game.island.tally import Tally
from game.language import _
from game.luck import Luck
from game.match import Match
from game.seats import HUMAN, Seat, people
from game.simulate import Digest, nth_seed, play_out
from maps import MapError, names
from maps.adventures import chapters, island_setup
from saves import files
from saves.format import Encoder, Game, SaveError, load

PROGRAM = "tails-and-totems"
BAD_FILE, BAD_ARGUMENTS, INTERRUPTED = 1, 2, 130
SMALLEST_WINDOW, LARGEST_WINDOW = (1024, 600), (7680, 4320)


class RefusedError(Exception):
    """Bad input: one clear line, and an exit status."""

    def __init__(self, message: str, status: int = BAD_ARGUMENTS) -> None:
        super().__init__(message)
        self.status = status


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise RefusedError(_("{problem} (see {command} --help)").format(problem=message, command=self.prog))


def _seats(text: str) -> list[str]:
    players, levels = [player.strip().lower() for player in text.split(",")], (HUMAN, *BOTS)
    for player in players:
        if player not in levels:
            message = _("{player!r} is not a player; choose from {levels}")
            raise argparse.ArgumentTypeError(message.format(player=player, levels=", ".join(levels)))
    if len(players) not in SEAT_COUNTS:
        raise argparse.ArgumentTypeError(_("the island takes 2 to 4 seats, not {count}").format(count=len(players)))
    return players


def _adventures(text: str) -> list[int]:
    numbers = [number.strip() for number in text.split(",")]
    for number in numbers:
        if number not in map(str, chapters()):
            message = _("{number!r} is not an adventure; they go from 1 to {last}")
            raise argparse.ArgumentTypeError(message.format(number=number, last=max(chapters())))
    return [int(number) for number in numbers]


def _count(text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,12}", text):
        raise argparse.ArgumentTypeError(_("{text!r} is not a whole number from 0 up").format(text=text))
    return int(text)


def _size(text: str) -> tuple[int, int]:
    sides = re.fullmatch(r"([0-9]{1,5})[xX×]([0-9]{1,5})", text)
    size = (int(sides[1]), int(sides[2])) if sides else (0, 0)
    if not all(least <= side <= most for least, side, most in zip(SMALLEST_WINDOW, size, LARGEST_WINDOW, strict=True)):
        message = _("{text!r} is not a window size from {0}x{1} to {2}x{3}")
        raise argparse.ArgumentTypeError(message.format(*SMALLEST_WINDOW, *LARGEST_WINDOW, text=text))
    return size


def _add_window_options(parser: Parser, default: object = None) -> None:
    add = parser.add_argument
    add("--data-dir", type=Path, metavar="DIR", default=default, help=_("where saves and settings live"))
    add("--size", type=_size, metavar="WxH", default=default, help=_("the window's size, such as 1280x720"))
    add("--lang", metavar="CODE", default=default, help=_("the language, such as en"))


def _add_game_options(parser: Parser, default_seats: str) -> None:
    add = parser.add_argument
    seats_help = _("who plays each seat: {levels} (default: {seats})")
    add("--seats", type=_seats, help=seats_help.format(levels=", ".join((HUMAN, *BOTS)), seats=default_seats))
    add("--adventures", type=_adventures, metavar="1,2,7", help=_("which adventures to play (default: all)"))
    add("--fair-start", action="store_true", help=_("the first player has 1 MP less on the first turn"))
    add("--free-aim", action="store_true", help=_("Fireball is not held to rows and columns"))
    add("--open-cages", action="store_true", help=_("everybody sees every look into a cage"))
    add("--map", type=Path, metavar="FILE", help=_("your own island, for every chosen adventure"))
    add("--seed", metavar="TEXT", help=_("the same seed gives the same games"))
    parser.set_defaults(default_seats=default_seats)


def build_parser() -> Parser:
    parser = Parser(prog=PROGRAM, description=_("Board games for the family PC. With no command, opens the menu."))
    _add_window_options(parser)
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    play = commands.add_parser("play", help=_("open the window straight into a game"))
    play.add_argument("game", choices=["island"])
    _add_game_options(play, "human,normal")
    _add_window_options(play, argparse.SUPPRESS)  # or they would reset those given before the command

    simulate = commands.add_parser("simulate", help=_("play bots against each other, with no window"))
    simulate.add_argument("game", choices=["island"], nargs="?")
    _add_game_options(simulate, "normal,normal")
    add = simulate.add_argument
    add("--games", type=_count, default=1, metavar="N", help=_("how many games (default: 1)"))
    add("--stop-after", type=_count, metavar="N", help=_("stop after this many decisions"))
    add("--save", type=Path, metavar="FILE", help=_("write the game as an ordinary save"))
    add("--resume", type=Path, metavar="SAVE", help=_("finish a saved game, leaving its file unchanged"))
    add("--json", action="store_true", help=_("print one JSON object and nothing else"))
    return parser


def _new_games(arguments: argparse.Namespace, count: int, recording: bool) -> Iterator[Game]:
    players = arguments.seats or _seats(arguments.default_seats)
    options = Options(arguments.fair_start, arguments.free_aim, arguments.open_cages)
    setup: Setup = island_setup(len(players), arguments.adventures or chapters(), options, arguments.map)
    seed = secrets.token_hex(8) if arguments.seed is None else arguments.seed
    heroes = Luck(seed, "heroes").shuffled(names.hero_ids())
    seats = tuple(Seat(names.hero(hero).short, hero, player) for hero, player in zip(heroes, players, strict=False))
    return (
        Game(
            "island", seats, Match(IslandPosition(setup), nth_seed(seed, n), people=people(seats), recording=recording)
        )
        for n in range(count)
    )


def _games_to_simulate(arguments: argparse.Namespace) -> Iterator[Game]:
    if arguments.games == 0:
        raise RefusedError(_("--games must be at least 1"))
    if arguments.games > 1 and (arguments.resume or arguments.save or arguments.stop_after is not None):
        raise RefusedError(_("--resume, --save and --stop-after go with one game only"))
    if not arguments.resume:
        if not arguments.game:
            raise RefusedError(_("simulate needs a game, as in 'simulate island', or --resume SAVE"))
        if HUMAN in (arguments.seats or ()):
            raise RefusedError(_("simulate plays bots only; use 'play' for a human seat"))
        return _new_games(arguments, arguments.games, recording=bool(arguments.save))
    for option in ("seats", "adventures", "fair_start", "free_aim", "open_cages", "map", "seed"):
        if getattr(arguments, option) not in (None, False):
            raise RefusedError(_("--resume takes --{option} from the save").format(option=option.replace("_", "-")))
    if arguments.save and arguments.save.resolve() == arguments.resume.resolve():
        raise RefusedError(_("--resume leaves its file unchanged; give --save another name"))
    try:
        return iter([load(arguments.resume)])
    except SaveError as error:
        raise RefusedError(f"{arguments.resume}: {error}", BAD_FILE) from error


def _show_progress(done: int, total: int) -> None:
    if sys.stderr.isatty() and done * 100 // total != (done - 1) * 100 // total:
        bar = ("#" * (done * 30 // total)).ljust(30, ".")
        print(f"\r[{bar}] {done}/{total}", end="\n" if done == total else "", file=sys.stderr, flush=True)


def simulate(arguments: argparse.Namespace) -> None:
    games = _games_to_simulate(arguments)
    tally, digest, decisions, started = Tally(), Digest(), 0, time.perf_counter()
    for done, game in enumerate(games, 1):
        bots = [BOTS[seat.player if seat.player in BOTS else "normal"] for seat in game.seats]
        decisions += play_out(game.match, bots, arguments.stop_after)
        tally.add(game.match.position)
        digest.add(game.match.position)
        _show_progress(done, arguments.games)
    seconds = round(time.perf_counter() - started, 6)
    if arguments.save:
        try:
            files.replace(arguments.save, Encoder(game).encode())
        except (OSError, ValueError) as error:
            message = _("{file} cannot be written ({cause})")
            cause = getattr(error, "strerror", error)
            raise RefusedError(message.format(file=arguments.save, cause=cause), BAD_FILE) from error
    report = tally.report() | {"decisions": decisions, "seconds": seconds, "digest": str(digest)}
    report["seed"] = game.match.seed.removesuffix(nth_seed("", arguments.games - 1))
    print(json.dumps(report) if arguments.json else _as_text(report))


def _as_text(report: dict[str, Any]) -> str:
    return "\n".join(f"{key.replace('_', ' '):<20}{json.dumps(value)}" for key, value in report.items())


def open_window(arguments: argparse.Namespace) -> int:
    game = next(_new_games(arguments, 1, recording=True)) if arguments.command == "play" else None
    from scenes.launch import NoDisplayError, launch

    data = files.DataDir(arguments.data_dir.expanduser().absolute()) if arguments.data_dir else files.DataDir.default()
    try:
        return launch(data, arguments.size, arguments.lang, game)
    except NoDisplayError as error:
        message = _("there is no display to open a window on ({cause}); 'simulate' plays without one")
        raise RefusedError(message.format(cause=error), BAD_FILE) from error


def main(argv: Sequence[str] | None = None) -> int:
    try:
        arguments = build_parser().parse_args(argv)
        if arguments.command != "simulate":
            return open_window(arguments)
        simulate(arguments)
    except (RefusedError, MapError) as error:
        print(f"{PROGRAM}: {' '.join(str(error).splitlines())}", file=sys.stderr)
        return error.status if isinstance(error, RefusedError) else BAD_FILE
    except KeyboardInterrupt:
        return INTERRUPTED
    return 0


if __name__ == "__main__":
    sys.exit(main())
