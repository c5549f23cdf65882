"""The command line: arguments and dispatch. Each command imports what it needs: the menu opens without the rules."""

import os
import sys
from pathlib import Path

# Installed, this file lies inside a package; its own folder holds `game`, `maps` and the rest either way.
sys.path.insert(0, str(Path(__file__).parent))
# pytmx imports pygame, whose banner on standard output would spoil --json.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
if __name__ in ("__main__", "tails_and_totems.main") and not {"play", "simulate", "check", "replay"} & {*sys.argv}:
    from scenes.system.pygame_check import is_community_edition

    if is_community_edition():
        from scenes.shell.startup import head_start

        head_start()

import argparse
import io
import json
import re
import secrets
import time
from collections.abc import Iterator, Sequence
from dataclasses import replace
from importlib.util import find_spec
from itertools import chain
from typing import TYPE_CHECKING, Any, NoReturn

from game.language import _
from game.seats import people
from maps import MapError
from maps.refusal import BAD_FILE, RefusedError
from saves import files
from saves.errors import SaveError
from saves.settings import LARGEST_WINDOW, SMALLEST_WINDOW
from saves.sniff import is_for_tiled, why_not_a_save

if TYPE_CHECKING:
    from saves.format import Game

PROGRAM = "tails-and-totems"
INTERRUPTED = 130
LIBRARIES = ("pygame", "pytmx", "platformdirs", "fontpkg_nunito")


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


def _add_window_options(parser: Parser, default: object = None) -> None:
    add = parser.add_argument
    add("--data-dir", type=Path, metavar="DIR", default=default, help=_("where saves and settings live"))
    add("--size", type=_size, metavar="WxH", default=default, help=_("the window's size, such as 1280x720"))
    add("--lang", metavar="CODE", default=default, help=_("the language, such as en"))


def build_parser(with_games: bool = True) -> Parser:
    parser = Parser(prog=PROGRAM, description=_("Board games for the family PC. With no command, opens the menu."))
    _add_window_options(parser)
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    play = commands.add_parser("play", help=_("open the window straight into a game"))
    simulate = commands.add_parser("simulate", help=_("play bots against each other, with no window"))
    if with_games:
        from maps.options import add_game_options
        from maps.setups import GAMES

        play.add_argument("game", choices=list(GAMES))
        add_game_options(play, "human,normal")
        simulate.add_argument("game", choices=list(GAMES), nargs="?")
        add_game_options(simulate, "normal,normal")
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

    replay = commands.add_parser("replay", help=_("show a saved game from its start"))
    replay.add_argument("file", type=Path, metavar="SAVE")
    _add_window_options(replay, argparse.SUPPRESS)
    return parser


def new_games(arguments: argparse.Namespace, count: int, recording: bool) -> Iterator["Game"]:
    from game.match import Match
    from game.simulate import nth_seed
    from maps import seeds
    from maps.options import refuse_given, wishes_of
    from maps.setups import GAMES
    from saves.format import Game

    others = [
        option for game in GAMES.values() for option in game.options if option not in GAMES[arguments.game].options
    ]
    refuse_given(arguments, others, _("--{option} does not go with {game}"))
    seed = secrets.token_hex(8) if arguments.seed is None else seeds.tidy(arguments.seed)
    make = GAMES[arguments.game].maker(arguments, wishes_of(arguments), seed)
    for game_seed in (nth_seed(seed, n) for n in range(count)):
        seats, position = make(game_seed)
        if arguments.helping_hand:
            seats = tuple(replace(seat, hand=hand) for seat, hand in zip(seats, arguments.helping_hand, strict=True))
        game = Game(arguments.game, seats, Match(position, game_seed, people=people(seats), recording=recording))
        # The same arguments write the same save. People may play a seed twice, and those are two games.
        yield replace(game, id="simulated") if arguments.command == "simulate" else game


def _games_to_simulate(arguments: argparse.Namespace) -> Iterator["Game"]:
    from maps.options import refuse_given
    from maps.setups import GAMES

    if arguments.games == 0:
        raise RefusedError(_("--games must be at least 1"))
    if arguments.games > 1 and (arguments.resume or arguments.save or arguments.stop_after is not None):
        raise RefusedError(_("--resume, --save and --stop-after go with one game only"))
    if not arguments.resume:
        if not arguments.game:
            raise RefusedError(_("simulate needs a game, as in 'simulate island', or --resume SAVE"))
        return new_games(arguments, arguments.games, recording=bool(arguments.save))
    settled = ["seats", "map", "seed", "helping_hand", *(option for game in GAMES.values() for option in game.options)]
    refuse_given(arguments, settled, _("--resume takes --{option} from the save"))
    if arguments.save and os.path.realpath(arguments.save) == os.path.realpath(arguments.resume):
        raise RefusedError(_("--resume leaves its file unchanged; give --save another name"))
    game = _open_save(arguments.resume)
    if arguments.game not in (None, game.kind):
        message = _("{file} is a game of '{saved}', not '{asked}'")
        raise RefusedError(message.format(file=arguments.resume, saved=game.kind, asked=arguments.game))
    return iter([game])


def _open_save(path: Path, or_previous: bool = False) -> "Game":
    from maps import asset_check
    from saves import shelf
    from saves.format import load

    if cause := why_not_a_save(path):
        raise RefusedError(f"{path}: {cause}", BAD_FILE)
    try:
        return load(path, asset_check.vet)
    except SaveError as error:
        if or_previous and (game := shelf.open_entry(path, asset_check.vet).game):
            print(_("{file}: {cause}; showing the version before").format(file=path, cause=error), file=sys.stderr)
            return game
        raise RefusedError(f"{path}: {error}", BAD_FILE) from error


def _show_progress(done: int, total: int) -> None:
    if sys.stderr and sys.stderr.isatty() and done * 100 // total != (done - 1) * 100 // total:
        bar = ("#" * (done * 30 // total)).ljust(30, ".")
        print(f"\r[{bar}] {done}/{total}", end="\n" if done == total else "", file=sys.stderr, flush=True)


def _write_save(path: Path, game: "Game") -> None:
    from saves.format import Encoder, load

    try:
        target = Path(os.path.realpath(path))  # a link stays a link
        if files.exists(target) and (not target.is_file() or target.stat().st_size):
            if cause := why_not_a_save(target):
                raise SaveError(cause)
            load(target)  # only a good save may be replaced
        files.replace(target, Encoder(game).encode())
    except (OSError, ValueError, SaveError) as error:
        message = _("{file} cannot be written: {cause}")
        raise RefusedError(message.format(file=path, cause=getattr(error, "strerror", error)), BAD_FILE) from error


def simulate(arguments: argparse.Namespace) -> None:
    from game.simulate import Digest, play_out
    from maps.setups import GAMES

    games = _games_to_simulate(arguments)
    first = next(games)
    offering = GAMES[first.kind]
    bots = [offering.bots.get(seat.player, offering.bots["normal"]) for seat in first.seats]
    tally, digest, decisions, started = offering.tally(), Digest(), 0, time.perf_counter()
    for done, game in enumerate(chain([first], games), 1):
        decisions += play_out(game.match, bots, arguments.stop_after)
        tally.add(game.match.position)
        digest.add(game.match.position)
        _show_progress(done, arguments.games)
    seconds = round(time.perf_counter() - started, 6)
    if arguments.save:
        _write_save(arguments.save, first)
    report = tally.report() | {
        "decisions": decisions,
        "seconds": seconds,
        "digest": str(digest),
        "seed": first.match.seed,
    }
    print(json.dumps(report) if arguments.json else _as_text(report))


def _as_text(report: dict[str, Any]) -> str:
    return "\n".join(f"{key.replace('_', ' '):<20}{json.dumps(value)}" for key, value in report.items())


def _describe(path: Path) -> dict[str, Any]:
    from maps import asset_check
    from maps.user import user_maps
    from saves.format import load

    if not is_for_tiled(path):
        if cause := why_not_a_save(path, or_map=True):
            return {"ok": False, "problems": [cause]}
        try:
            game = load(path, asset_check.vet)
        except SaveError as error:
            return {"ok": False, "problems": [str(error)]}
        seats = [seat.name for seat in game.seats]
        return {
            "ok": True,
            "kind": "save",
            "game": game.kind,
            "seats": seats,
            "decisions": game.match.decisions,
            "over": game.match.over,
        }
    report = user_maps.inspect(path)
    if report.problems:
        return {"ok": False, "problems": [problem.text for problem in report.problems]}
    notes = [note.text for note in report.notes]
    return {
        "ok": True,
        "kind": report.kind,
        "board": report.board,
        "adventures_by_seats": report.serves,
        "notes": notes,
    }


def check(arguments: argparse.Namespace) -> int:
    found = _describe(arguments.file)
    if arguments.json:
        print(json.dumps(found))
    elif found["ok"]:
        lines = [*found.pop("board", ()), *found.pop("notes", ())]
        print(_as_text({key: value for key, value in found.items() if value != {}}), *lines, sep="\n")
    else:
        print(*(f"{arguments.file}: {problem}" for problem in found["problems"]), sep="\n", file=sys.stderr)
    return 0 if found["ok"] else BAD_FILE


def open_window(arguments: argparse.Namespace) -> int:
    from saves import location
    from scenes.system import pygame_check

    if not pygame_check.is_community_edition():
        raise RefusedError(pygame_check.cure(), BAD_FILE)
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


def main(argv: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):  # a pipe on Windows has a code page, which lacks some letters
        sys.stdout.reconfigure(errors="replace")
    try:
        _choose_language(argv)
        arguments = build_parser(bool({"play", "simulate"} & {*(sys.argv if argv is None else argv)})).parse_args(argv)
        _require_libraries()
        if arguments.command == "check":
            return check(arguments)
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
