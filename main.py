"""The command line: arguments and dispatch. Scenes are imported only when a window is wanted."""

import os
import sys
from pathlib import Path

# Installed, this file lies inside a package; its own folder holds `game`, `maps` and the rest either way.
sys.path.insert(0, str(Path(__file__).parent))
# pytmx imports pygame, whose banner on standard output would spoil --json.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
if __name__ in ("__main__", "tails_and_totems.main") and not {"play", "simulate", "check", "replay"} & {*sys.argv}:
    from scenes.runtime import head_start

    head_start()

import argparse
import json
import re
import secrets
import time
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache
from itertools import chain
from typing import Any, NamedTuple, NoReturn

from game.bots import Bot
from game.bots.caverns import BOTS as CAVERNS_BOTS
from game.bots.island import BOTS as ISLAND_BOTS
from game.caverns.position import CavernsPosition
from game.caverns.setup import MODES, MOST_CATS
from game.caverns.setup import Setup as CavernsSetup
from game.caverns.tally import Tally as CavernsTally
from game.core import Position
from game.hands import HANDS
from game.island.position import IslandPosition
from game.island.setup import SEAT_COUNTS, Options
from game.island.tally import Tally as IslandTally
from game.language import _
from game.luck import Luck
from game.match import Match
from game.seats import CAT, HUMAN, Seat, people
from game.simulate import Digest, nth_seed, play_out
from maps import MapError, looks, names, own
from maps.adventures import chapters, island_setup
from maps.caverns import caverns_setup, deal_classes, tables
from maps.caverns.mats import MATS
from saves import files, shelf
from saves.errors import SaveError
from saves.format import Encoder, Game, load
from saves.settings import LARGEST_WINDOW, SMALLEST_WINDOW

PROGRAM = "tails-and-totems"
BAD_FILE, BAD_ARGUMENTS, INTERRUPTED = 1, 2, 130
_SNIFF_BYTES = 4_000_000


Wishes = list[tuple[str, str | None]]  # for each seat, who plays it and which class it asks for
Maker = Callable[[str], tuple[tuple[Seat, ...], Position]]  # from a seed


class Offering(NamedTuple):
    """What the command line knows of one game."""

    maker: Callable[[argparse.Namespace, Wishes, str], Maker]
    seats: Sequence[int]
    options: tuple[str, ...]
    bots: Mapping[str, Bot]
    tally: Callable[[], Any]


class RefusedError(Exception):
    """Bad input: one clear line, and an exit status."""

    def __init__(self, message: str, status: int = BAD_ARGUMENTS) -> None:
        super().__init__(message)
        self.status = status


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise RefusedError(_("{problem} (see {command} --help)").format(problem=message, command=self.prog))


def _adventures(text: str) -> list[int]:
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
    seats = _("who plays each seat: {levels}; in the caverns a class may follow, as in normal:mage: {classes}")
    seats = seats.format(levels=", ".join((HUMAN, *ISLAND_BOTS)), classes=", ".join(tables.classes()))
    add("--seats", metavar=default_seats, help=seats)
    add(
        "--map", metavar="FILE", help=_("your own island or mat, or a mat by name: {mats}").format(mats=", ".join(MATS))
    )
    add("--helping-hand", type=_hands, metavar="0,2", help=_("for each seat, from 0 (none) to 3 (the biggest)"))
    add("--seed", metavar="TEXT", help=_("the same seed gives the same games"))
    add = parser.add_argument_group("island").add_argument
    add("--adventures", type=_adventures, metavar="1,2,7", help=_("which adventures to play (default: all)"))
    add("--fair-start", action="store_true", help=_("the first player has 1 MP less on the first turn"))
    add("--free-aim", action="store_true", help=_("Fireball is not held to rows and columns"))
    add("--open-cages", action="store_true", help=_("everybody sees every look into a cage"))
    add = parser.add_argument_group("caverns").add_argument
    add("--mode", type=str.lower, choices=MODES, help=_("(default: kid)"))
    add("--boss", type=str.lower, choices=list(tables.bosses()), help=_("(default: drawn)"))
    add("--deck", type=Path, metavar="FILE", help=_("your own tile deck"))
    parser.set_defaults(default_seats=default_seats)


def build_parser() -> Parser:
    parser = Parser(prog=PROGRAM, description=_("Board games for the family PC. With no command, opens the menu."))
    _add_window_options(parser)
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    play = commands.add_parser("play", help=_("open the window straight into a game"))
    play.add_argument("game", choices=list(GAMES))
    _add_game_options(play, "human,normal")
    _add_window_options(play, argparse.SUPPRESS)  # or they would reset those given before the command

    simulate = commands.add_parser("simulate", help=_("play bots against each other, with no window"))
    simulate.add_argument("game", choices=list(GAMES), nargs="?")
    _add_game_options(simulate, "normal,normal")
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


def _island_games(arguments: argparse.Namespace, wishes: Wishes, seed: str) -> Maker:
    options = Options(arguments.fair_start, arguments.free_aim, arguments.open_cages)
    own_map = None if arguments.map is None else Path(arguments.map)
    setup = island_setup(
        len(wishes), arguments.adventures or chapters(), options, own_map, hands=arguments.helping_hand or ()
    )
    heroes = Luck(seed, "heroes").shuffled(names.hero_ids())
    seats = tuple(
        Seat(names.hero(hero).short, hero, player) for hero, (player, _class) in zip(heroes, wishes, strict=False)
    )
    return lambda _seed: (seats, IslandPosition(setup))


def _caverns_games(arguments: argparse.Namespace, wishes: Wishes, _seed: str) -> Maker:
    mat = "standard" if arguments.map is None else arguments.map if arguments.map in MATS else Path(arguments.map)

    @cache
    def table(*classes: str) -> tuple[tuple[Seat, ...], CavernsSetup]:
        cats = (tables.classes()[name] for name in classes)
        seats = tuple(
            Seat(_(cat.name), CAT + cat.id, player) for cat, (player, _class) in zip(cats, wishes, strict=True)
        )
        hands = arguments.helping_hand or ()
        mode, deck = arguments.mode or MODES[0], arguments.deck or "standard"
        return seats, caverns_setup(classes, mode, mat, deck, arguments.boss, people=people(seats), hands=hands)

    def make(seed: str) -> tuple[tuple[Seat, ...], Position]:
        seats, setup = table(*deal_classes([wish for _player, wish in wishes], seed))
        return seats, CavernsPosition(setup)

    return make


GAMES = {
    "island": Offering(
        _island_games, SEAT_COUNTS, ("adventures", "fair_start", "free_aim", "open_cages"), ISLAND_BOTS, IslandTally
    ),
    "caverns": Offering(_caverns_games, range(1, MOST_CATS + 1), ("mode", "boss", "deck"), CAVERNS_BOTS, CavernsTally),
}


def _wishes(arguments: argparse.Namespace) -> Wishes:
    game, text = GAMES[arguments.game], arguments.default_seats if arguments.seats is None else arguments.seats
    wishes, players = [], (HUMAN, *game.bots)
    for seat in text.lower().replace(" ", "").split(","):
        player, colon, cat_class = seat.partition(":")
        if player not in players:
            message = _("--seats: {player!r} is not a player; choose from {players}")
            raise RefusedError(message.format(player=player, players=", ".join(players)))
        if colon and arguments.game != "caverns":
            raise RefusedError(_("--seats: {seat!r} names a class, which only the caverns have").format(seat=seat))
        if colon and cat_class not in tables.classes():
            message = _("--seats: {name!r} is not a class; choose from {classes}")
            raise RefusedError(message.format(name=cat_class, classes=", ".join(tables.classes())))
        if player == HUMAN and arguments.command == "simulate":
            raise RefusedError(_("simulate plays bots only; use 'play' for a human seat"))
        wishes.append((player, cat_class or None))
    if len(wishes) not in game.seats:
        message = _("--seats: {game} takes {fewest} to {most} seats, not {count}")
        raise RefusedError(
            message.format(game=arguments.game, fewest=game.seats[0], most=game.seats[-1], count=len(wishes))
        )
    if arguments.helping_hand and len(arguments.helping_hand) != len(wishes):
        message = _("--helping-hand needs one level for each seat: {seats}, not {count}")
        raise RefusedError(message.format(seats=len(wishes), count=len(arguments.helping_hand)))
    return wishes


def _refuse_given(arguments: argparse.Namespace, options: Iterable[str], message: str) -> None:
    for option in options:
        if getattr(arguments, option) not in (None, False):
            raise RefusedError(message.format(option=option.replace("_", "-"), game=arguments.game))


def new_games(arguments: argparse.Namespace, count: int, recording: bool) -> Iterator[Game]:
    others = [option for name, game in GAMES.items() if name != arguments.game for option in game.options]
    _refuse_given(arguments, others, _("--{option} does not go with {game}"))
    seed = secrets.token_hex(8) if arguments.seed is None else arguments.seed
    make = GAMES[arguments.game].maker(arguments, _wishes(arguments), seed)
    for game_seed in (nth_seed(seed, n) for n in range(count)):
        seats, position = make(game_seed)
        if arguments.helping_hand:
            seats = tuple(replace(seat, hand=hand) for seat, hand in zip(seats, arguments.helping_hand, strict=True))
        game = Game(arguments.game, seats, Match(position, game_seed, people=people(seats), recording=recording))
        # The same arguments write the same save. People may play a seed twice, and those are two games.
        yield replace(game, id="simulated") if arguments.command == "simulate" else game


def _games_to_simulate(arguments: argparse.Namespace) -> Iterator[Game]:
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
    if arguments.save and arguments.save.resolve() == arguments.resume.resolve():
        raise RefusedError(_("--resume leaves its file unchanged; give --save another name"))
    return iter([_open_save(arguments.resume)])


def _open_save(path: Path, or_previous: bool = False) -> Game:
    if path.is_file() and not _is_save(path):
        raise RefusedError(_("{file}: this is a map, not a saved game").format(file=path), BAD_FILE)
    try:
        return load(path, looks.vet)
    except SaveError as error:
        if or_previous and (game := shelf.open_entry(path, looks.vet).game):
            print(_("{file}: {cause}; showing the version before").format(file=path, cause=error), file=sys.stderr)
            return game
        raise RefusedError(f"{path}: {error}", BAD_FILE) from error


def _show_progress(done: int, total: int) -> None:
    if sys.stderr.isatty() and done * 100 // total != (done - 1) * 100 // total:
        bar = ("#" * (done * 30 // total)).ljust(30, ".")
        print(f"\r[{bar}] {done}/{total}", end="\n" if done == total else "", file=sys.stderr, flush=True)


def _write_save(path: Path, game: Game) -> None:
    try:
        if path.is_file() and path.stat().st_size:
            load(path)  # only a good save may be replaced
        files.replace(path, Encoder(game).encode())
    except (OSError, ValueError, SaveError) as error:
        message = _("{file} cannot be written: {cause}")
        raise RefusedError(message.format(file=path, cause=getattr(error, "strerror", error)), BAD_FILE) from error


def simulate(arguments: argparse.Namespace) -> None:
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


def _is_save(path: Path) -> bool:
    """Tiled may write .json too, but then with keys of its own."""
    if path.suffix.lower() in (".tmx", ".tsx", ".tmj", ".tsj", ".xml"):
        return False
    try:
        with path.open("rb") as file:
            text = file.read(_SNIFF_BYTES).replace(b"\0", b"")  # so that UTF-16 reads like the rest
    except OSError:
        return False
    return not re.search(rb'\A\W*<|"(layers|tilesets|tilecount|tilewidth)"\s*:', text)


def _describe(path: Path) -> dict[str, Any]:
    if _is_save(path):
        try:
            game = load(path, looks.vet)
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
    report = own.inspect(path)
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
    watch = arguments.command == "replay"
    game = None
    if watch:
        game = _open_save(arguments.file, or_previous=True)
    elif arguments.command == "play":
        game = next(new_games(arguments, 1, recording=True))
    from scenes.launch import NoDisplayError, launch
    from scenes.runtime import settle

    settle()
    data = files.DataDir(arguments.data_dir.expanduser().absolute()) if arguments.data_dir else files.DataDir.default()
    try:
        return launch(data, arguments.size, arguments.lang, game, watch)
    except NoDisplayError as error:
        message = _("there is no display to open a window on ({cause}); 'simulate' plays without one")
        raise RefusedError(message.format(cause=error), BAD_FILE) from error


def main(argv: Sequence[str] | None = None) -> int:
    try:
        arguments = build_parser().parse_args(argv)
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
