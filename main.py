"""The command line: it reads and checks the arguments, hands the work to the other layers, and prints the result.

Each function imports what it needs, so that the menu opens without the rules and `simulate` loads no scene.
"""

import gc
import os
import sys
from pathlib import Path

# Installed, this file lies inside a package; its own folder holds `game`, `maps` and the rest either way.
sys.path.insert(0, str(Path(__file__).parent))
# pytmx imports pygame, whose banner on standard output would spoil --json.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
_COMMANDS = {"play", "simulate", "check", "generate", "replay"}
if __name__ in ("__main__", "tails_and_totems.main") and not _COMMANDS & {*sys.argv}:
    gc.disable()  # until the window opens: importing makes next to no garbage

import argparse
import io
import json
import re
import secrets
import time
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from importlib.util import find_spec
from itertools import chain
from typing import TYPE_CHECKING, Any, NoReturn

from game.hands import HANDS
from game.language import _
from game.seats import HUMAN, with_own_looks
from maps import MapError
from saves import files
from saves.errors import SaveError
from saves.settings import LARGEST_WINDOW, SMALLEST_WINDOW
from saves.sniff import is_for_tiled

if TYPE_CHECKING:
    from maps.setups import Request, SeatRequest
    from saves.format import Game

PROGRAM = "tails-and-totems"
BAD_FILE, BAD_ARGUMENTS, INTERRUPTED, BROKEN_PIPE = 1, 2, 130, 141  # exit statuses
LIBRARIES = ("pygame", "pytmx", "platformdirs", "fontpkg_nunito")


class RefusedError(Exception):
    """Bad input: one clear line, and an exit status."""

    def __init__(self, message: str, status: int = BAD_ARGUMENTS) -> None:
        super().__init__(message)
        self.status = status


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise RefusedError(_("{problem} (see {command} --help)").format(problem=message, command=self.prog))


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


def _adventures(text: str) -> list[int]:
    from maps.island.adventures import chapters

    numbers = [number.strip() for number in text.split(",")]
    for number in numbers:
        if number not in map(str, chapters()):
            message = _("{number!r} is not an adventure; they go from 1 to {last}")
            raise argparse.ArgumentTypeError(message.format(number=number, last=max(chapters())))
    return [int(number) for number in numbers]


def _hands(text: str) -> list[int]:
    levels = {word: level for level, name in enumerate(HANDS) for word in (str(level), name)}
    words = text.lower().replace(" ", "").split(",")
    for word in words:
        if word not in levels:
            message = _("{word!r} is not a helping hand; choose from 0 to {last}, or {names}")
            raise argparse.ArgumentTypeError(message.format(word=word, last=len(HANDS) - 1, names=", ".join(HANDS)))
    return [levels[word] for word in words]


def _teams(text: str) -> list[int]:
    from game.island.pieces import COLOURS

    words = text.replace(" ", "").split(",")
    for word in words:
        if word not in map(str, range(1, COLOURS + 1)):
            message = _("{number!r} is not a team; they go from 1 to {last}")
            raise argparse.ArgumentTypeError(message.format(number=word, last=COLOURS))
    return [int(word) for word in words]


def _challenge(text: str) -> int:
    from maps.caverns import tables

    last = len(tables.challenges())
    if text.strip() not in map(str, range(1, last + 1)):
        message = _("{number!r} is not a challenge; they go from 1 to {last}")
        raise argparse.ArgumentTypeError(message.format(number=text, last=last))
    return int(text)


def _add_window_options(parser: Parser, default: object = None) -> None:
    add = parser.add_argument
    add("--data-dir", type=Path, metavar="DIR", default=default, help=_("where saves and settings live"))
    add("--size", type=_size, metavar="WxH", default=default, help=_("the window's size, such as 1280x720"))
    add("--lang", metavar="CODE", default=default, help=_("the language, such as en"))


def _add_game_options(parser: Parser, default_seats: str, nargs: str | None = None) -> None:
    from game.caverns.setup import MODES
    from game.island.masters.numbers import DIFFICULTIES
    from game.registry import GAMES
    from maps.caverns import tables
    from maps.caverns.mats import MATS

    add = parser.add_argument
    add("game", choices=list(GAMES), nargs=nargs)
    seats = _("who plays each seat: {levels}; in the caverns a class may follow, as in normal:mage: {classes}")
    seats = seats.format(levels=", ".join((HUMAN, *GAMES["island"].bots)), classes=", ".join(tables.classes()))
    add("--seats", metavar=default_seats, help=seats)
    add(
        "--map", metavar="FILE", help=_("your own island or mat, or a mat by name: {mats}").format(mats=", ".join(MATS))
    )
    add("--helping-hand", type=_hands, metavar="0,2", help=_("for each seat, from 0 (none) to 3 (the biggest)"))
    add("--seed", metavar="TEXT", help=_("the same seed gives the same games"))
    add("--by-the-book", action="store_true", help=_("no house rule that changes a rule of the original games"))
    add = parser.add_argument_group("island, voyage").add_argument
    add("--adventures", type=_adventures, metavar="1,2,7", help=_("which adventures to play (default: 1 to 7)"))
    add("--teams", type=_teams, metavar="1,2,1,2", help=_("a team for each seat in adventure 8 (default: alone)"))
    add("--difficulty", type=str.lower, choices=DIFFICULTIES, help=_("of adventure 9 (default: lively)"))
    add("--fair-start", action="store_true", help=_("the first player has 1 MP less on the first turn"))
    add("--free-aim", action="store_true", help=_("Fireball is not held to rows and columns"))
    add("--open-cages", action="store_true", help=_("everybody sees every look into a cage"))
    add = parser.add_argument_group("caverns, voyage").add_argument
    add("--mode", type=str.lower, choices=MODES, help=_("(default: kid)"))
    add("--boss", type=str.lower, choices=list(tables.bosses()), help=_("(default: drawn)"))
    add("--deck", type=Path, metavar="FILE", help=_("your own tile deck"))
    add = parser.add_argument_group("caverns").add_argument
    about = _("a rung of the ladder above advanced mode, from 1 to {last}").format(last=len(tables.challenges()))
    add("--challenge", type=_challenge, metavar="N", help=about)
    parser.set_defaults(default_seats=default_seats)


def build_parser(with_games: bool = True) -> Parser:
    """Without the options of `play` and `simulate` it needs none of the rules."""
    parser = Parser(prog=PROGRAM, description=_("Board games for the family PC. With no command, opens the menu."))
    _add_window_options(parser)
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    play = commands.add_parser("play", help=_("open the window straight into a game"))
    simulate = commands.add_parser("simulate", help=_("play bots against each other, with no window"))
    if with_games:
        _add_game_options(play, "human,normal")
        _add_game_options(simulate, "normal,normal", nargs="?")
    _add_window_options(play, argparse.SUPPRESS)  # or they would reset those given before the command

    add = simulate.add_argument
    add("--games", type=_count, default=1, metavar="N", help=_("how many games (default: 1)"))
    add("--stop-after", type=_count, metavar="N", help=_("stop after this many decisions"))
    add("--save", type=Path, metavar="FILE", help=_("write the game as an ordinary save"))
    add("--resume", type=Path, metavar="SAVE", help=_("finish a saved game, leaving its file unchanged"))
    add("--json", action="store_true", help=_("print one JSON object and nothing else"))

    check = commands.add_parser("check", help=_("describe a map, a tile deck or a save, or what is wrong with it"))
    check.add_argument("file", type=Path, metavar="FILE")
    check.add_argument("--json", action="store_true", help=_("print one JSON object and nothing else"))

    generate = commands.add_parser("generate", help=_("write a new island or mat as a Tiled map"))
    generate.add_argument("kind", choices=["island", "mat"])
    generate.add_argument("--seed", metavar="TEXT", help=_("the same seed gives the same map"))
    generate.add_argument("--out", type=Path, required=True, metavar="FILE", help=_("a file that does not exist yet"))

    replay = commands.add_parser("replay", help=_("show a saved game from its start"))
    replay.add_argument("file", type=Path, metavar="SAVE")
    _add_window_options(replay, argparse.SUPPRESS)
    return parser


def _seats(arguments: argparse.Namespace) -> list["SeatRequest"]:
    from game.registry import GAMES
    from maps.caverns import tables
    from maps.setups import SeatRequest

    game, text = GAMES[arguments.game], arguments.default_seats if arguments.seats is None else arguments.seats
    seats, players = [], (HUMAN, *game.bots)
    for seat in text.lower().replace(" ", "").split(","):
        player, colon, cat_class = seat.partition(":")
        if player not in players:
            message = _("--seats: {player!r} is not a player; choose from {players}")
            raise RefusedError(message.format(player=player, players=", ".join(players)))
        if colon and arguments.game == "island":
            raise RefusedError(_("--seats: {seat!r} names a class, which only the caverns have").format(seat=seat))
        if colon and cat_class not in tables.classes():
            message = _("--seats: {name!r} is not a class; choose from {classes}")
            raise RefusedError(message.format(name=cat_class, classes=", ".join(tables.classes())))
        if player == HUMAN and arguments.command == "simulate":
            raise RefusedError(_("simulate plays bots only; use 'play' for a human seat"))
        seats.append(SeatRequest(player, cat_class or None))
    if len(seats) not in game.seats:
        message = _("--seats: {game} takes {fewest} to {most} seats, not {count}")
        raise RefusedError(
            message.format(game=arguments.game, fewest=game.seats[0], most=game.seats[-1], count=len(seats))
        )
    if arguments.helping_hand and len(arguments.helping_hand) != len(seats):
        message = _("--helping-hand needs one level for each seat: {seats}, not {count}")
        raise RefusedError(message.format(seats=len(seats), count=len(arguments.helping_hand)))
    return seats


def _refuse_given(arguments: argparse.Namespace, options: Iterable[str], message: str) -> None:
    for option in options:
        if getattr(arguments, option) not in (None, False):
            raise RefusedError(message.format(option=option.replace("_", "-"), game=arguments.game))


def _seed(arguments: argparse.Namespace) -> str:
    from maps import seeds

    return secrets.token_hex(8) if arguments.seed is None else seeds.tidy(arguments.seed)


def _check_masters_options(arguments: argparse.Namespace, seats: int) -> None:
    from maps.island.adventures import chapters

    for option, goal in (("teams", "rumble"), ("difficulty", "raid")):
        number = next(number for number, chapter in chapters().items() if chapter.rules.goal == goal)
        if getattr(arguments, option) and number not in (arguments.adventures or ()):
            raise RefusedError(
                _("--{option} needs adventure {number} in --adventures").format(option=option, number=number)
            )
    if arguments.teams and len(arguments.teams) != seats:
        message = _("--teams needs one team for each seat: {seats}, not {count}")
        raise RefusedError(message.format(seats=seats, count=len(arguments.teams)))
    if arguments.teams and len(set(arguments.teams)) == 1:
        raise RefusedError(_("--teams needs at least two different teams"))


def _request(arguments: argparse.Namespace) -> "Request":
    from game.registry import GAMES
    from maps.setups import Request

    own = GAMES[arguments.game].options
    others = [option for game in GAMES.values() for option in game.options if option not in own]
    _refuse_given(arguments, others, _("--{option} does not go with {game}"))
    seats = _seats(arguments)
    _check_masters_options(arguments, len(seats))
    if arguments.challenge and arguments.mode == "kid":
        raise RefusedError(_("--challenge is above advanced mode, so it does not go with --mode kid"))
    if arguments.challenge and arguments.by_the_book:
        raise RefusedError(_("--challenge adds house rules, so it does not go with --by-the-book"))
    given = {name: value for name in ("map", "helping_hand", *own) if (value := getattr(arguments, name)) is not None}
    return Request(arguments.game, seats, _seed(arguments), **given)


def new_games(arguments: argparse.Namespace, count: int, recording: bool) -> Iterator["Game"]:
    from maps.setups import new_matches
    from saves.format import Game

    for seats, match in new_matches(_request(arguments), count, recording):
        game = Game(arguments.game, with_own_looks(seats) if arguments.game == "voyage" else seats, match)
        # The same arguments write the same save. People may play a seed twice, and those are two games.
        yield replace(game, id="simulated") if arguments.command == "simulate" else game


def _games_to_simulate(arguments: argparse.Namespace) -> Iterator["Game"]:
    from game.registry import GAMES

    if arguments.games == 0:
        raise RefusedError(_("--games must be at least 1"))
    if arguments.games > 1 and (arguments.resume or arguments.save or arguments.stop_after is not None):
        raise RefusedError(_("--resume, --save and --stop-after go with one game only"))
    if not arguments.resume:
        if not arguments.game:
            raise RefusedError(_("simulate needs a game, as in 'simulate island', or --resume SAVE"))
        return new_games(arguments, arguments.games, recording=bool(arguments.save))
    settled = ["seats", "map", "seed", "helping_hand", *(option for game in GAMES.values() for option in game.options)]
    _refuse_given(arguments, settled, _("--resume takes --{option} from the save"))
    if arguments.save and os.path.realpath(arguments.save) == os.path.realpath(arguments.resume):
        raise RefusedError(_("--resume leaves its file unchanged; give --save another name"))
    game = _open_save(arguments.resume)
    if arguments.game not in (None, game.kind):
        message = _("{file} is a game of '{saved}', not '{asked}'")
        raise RefusedError(message.format(file=arguments.resume, saved=game.kind, asked=arguments.game))
    return iter([game])


def _open_save(path: Path, or_previous: bool = False) -> "Game":
    from maps.asset_check import vet
    from saves import by_path

    game, damage = by_path.read(path, vet, or_previous)
    if damage:
        print(_("{file}: {cause}; showing the version before").format(file=path, cause=damage), file=sys.stderr)
    return game


def _show_progress(done: int, total: int) -> None:
    if sys.stderr and sys.stderr.isatty() and done * 100 // total != (done - 1) * 100 // total:
        bar = ("#" * (done * 30 // total)).ljust(30, ".")
        print(f"\r[{bar}] {done}/{total}", end="\n" if done == total else "", file=sys.stderr, flush=True)


def simulate(arguments: argparse.Namespace) -> None:
    from game.registry import GAMES
    from game.simulate import Batch
    from saves import by_path

    games = _games_to_simulate(arguments)
    first = next(games)
    rules = GAMES[first.kind]
    bots = [rules.bots.get(seat.player, rules.bots["normal"]) for seat in first.seats]
    batch, started = Batch(bots, rules.tally(), arguments.stop_after), time.perf_counter()
    for done, game in enumerate(chain([first], games), 1):
        batch.play(game.match)
        _show_progress(done, arguments.games)
    report = batch.report(time.perf_counter() - started, first.match.seed)
    if arguments.save:
        by_path.write(arguments.save, first)
    print(json.dumps(report) if arguments.json else _as_text(report))


def _as_text(report: dict[str, Any]) -> str:
    return "\n".join(f"{key.replace('_', ' '):<20}{json.dumps(value)}" for key, value in report.items())


def check(arguments: argparse.Namespace) -> int:
    from maps.asset_check import vet
    from maps.user import user_maps
    from saves import by_path

    path = arguments.file
    found: dict[str, Any] = user_maps.describe(path) if is_for_tiled(path) else by_path.describe(path, vet)
    if arguments.json:
        print(json.dumps(found))
    elif found["ok"]:
        lines = [*found.pop("board", ()), *found.pop("notes", ())]
        print(_as_text({key: value for key, value in found.items() if value != {}}), *lines, sep="\n")
    else:
        print(*(f"{arguments.file}: {problem}" for problem in found["problems"]), sep="\n", file=sys.stderr)
    return 0 if found["ok"] else BAD_FILE


def generate(arguments: argparse.Namespace) -> None:
    from maps.generator.files import write_map

    write_map(arguments.kind, seed := _seed(arguments), arguments.out)
    print(_as_text({"seed": seed}))


def open_window(arguments: argparse.Namespace) -> int:
    from saves import location
    from scenes.system import pygame_check

    if not pygame_check.is_community_edition():
        raise RefusedError(pygame_check.how_to_fix(), BAD_FILE)
    watch = arguments.command == "replay"
    game = None
    if watch:
        game = _open_save(arguments.file, or_previous=True)
    elif arguments.command == "play":
        game = next(new_games(arguments, 1, recording=True))
    from scenes.launch import NoDisplayError, launch
    from scenes.shell.startup import settle

    settle()
    data = files.DataDir(location.chosen(arguments.data_dir) if arguments.data_dir else location.default())
    try:
        return launch(data, arguments.size, arguments.lang, game, watch)
    except NoDisplayError as error:
        message = _("there is no display to open a window on ({cause}); 'simulate' plays without one")
        raise RefusedError(message.format(cause=error), BAD_FILE) from error


def _choose_language(argv: Sequence[str] | None) -> None:
    """Before the other arguments are read, so that a complaint about them is in that language too."""
    parser = argparse.ArgumentParser(add_help=False, allow_abbrev=False)
    parser.add_argument("--lang", nargs="?")
    if code := parser.parse_known_args(argv)[0].lang:
        from scenes.shell import languages

        languages.set_language(code)


def _require_libraries() -> None:
    for name in LIBRARIES:
        if not find_spec(name):
            message = _("the library {name} is not installed; scripts/play sets up all that the game needs")
            raise RefusedError(message.format(name=name), BAD_FILE)


def _run(argv: Sequence[str] | None) -> int:
    try:
        _choose_language(argv)
        arguments = build_parser(bool({"play", "simulate"} & {*(sys.argv if argv is None else argv)})).parse_args(argv)
        _require_libraries()
        if arguments.command == "check":
            return check(arguments)
        if arguments.command == "generate":
            generate(arguments)
        elif arguments.command == "simulate":
            simulate(arguments)
        else:
            return open_window(arguments)
    except (RefusedError, MapError, SaveError) as error:
        print(f"{PROGRAM}: {' '.join(str(error).splitlines())}", file=sys.stderr)
        return error.status if isinstance(error, RefusedError) else BAD_FILE
    except KeyboardInterrupt:
        return INTERRUPTED
    return 0


def main(argv: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):  # a pipe on Windows has a code page, which lacks some letters
        sys.stdout.reconfigure(errors="replace")
    try:
        try:
            return _run(argv)
        finally:
            if sys.stdout:
                sys.stdout.flush()
    except BrokenPipeError:  # the reader has seen enough, as `head` does
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python's own last flush would complain
        return BROKEN_PIPE


if __name__ == "__main__":
    sys.exit(main())
