"""The command-line options that describe a new game, and their checks."""

import argparse
from collections.abc import Iterable
from pathlib import Path

from game.bots.island import BOTS as ISLAND_BOTS
from game.caverns.setup import MODES
from game.hands import HANDS
from game.language import _
from game.seats import HUMAN
from maps.caverns import tables
from maps.caverns.mats import MATS
from maps.island.adventures import chapters
from maps.refusal import RefusedError
from maps.setups import GAMES, Wishes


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


def _challenge(text: str) -> int:
    last = len(tables.challenges())
    if text.strip() not in map(str, range(1, last + 1)):
        message = _("{number!r} is not a challenge; they go from 1 to {last}")
        raise argparse.ArgumentTypeError(message.format(number=text, last=last))
    return int(text)


def add_game_options(parser: argparse.ArgumentParser, default_seats: str) -> None:
    add = parser.add_argument
    seats = _("who plays each seat: {levels}; in the caverns a class may follow, as in normal:mage: {classes}")
    seats = seats.format(levels=", ".join((HUMAN, *ISLAND_BOTS)), classes=", ".join(tables.classes()))
    add("--seats", metavar=default_seats, help=seats)
    add(
        "--map", metavar="FILE", help=_("your own island or mat, or a mat by name: {mats}").format(mats=", ".join(MATS))
    )
    add("--helping-hand", type=_hands, metavar="0,2", help=_("for each seat, from 0 (none) to 3 (the biggest)"))
    add("--seed", metavar="TEXT", help=_("the same seed gives the same games"))
    add = parser.add_argument_group("island, voyage").add_argument
    add("--adventures", type=_adventures, metavar="1,2,7", help=_("which adventures to play (default: all)"))
    add("--fair-start", action="store_true", help=_("the first player has 1 MP less on the first turn"))
    add("--free-aim", action="store_true", help=_("Fireball is not held to rows and columns"))
    add("--open-cages", action="store_true", help=_("everybody sees every look into a cage"))
    add = parser.add_argument_group("island").add_argument
    add("--by-the-book", action="store_true", help=_("no round limits or volcano, and every pet may attack"))
    add = parser.add_argument_group("caverns, voyage").add_argument
    add("--mode", type=str.lower, choices=MODES, help=_("(default: kid)"))
    add("--boss", type=str.lower, choices=list(tables.bosses()), help=_("(default: drawn)"))
    add("--deck", type=Path, metavar="FILE", help=_("your own tile deck"))
    add = parser.add_argument_group("caverns").add_argument
    about = _("a rung of the ladder above advanced mode, from 1 to {last}").format(last=len(tables.challenges()))
    add("--challenge", type=_challenge, metavar="N", help=about)
    parser.set_defaults(default_seats=default_seats)


def wishes_of(arguments: argparse.Namespace) -> Wishes:
    game, text = GAMES[arguments.game], arguments.default_seats if arguments.seats is None else arguments.seats
    wishes, players = [], (HUMAN, *game.bots)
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
        wishes.append((player, cat_class or None))
    if len(wishes) not in game.seats:
        message = _("--seats: {game} takes {fewest} to {most} seats, not {count}")
        raise RefusedError(
            message.format(game=arguments.game, fewest=game.seats[0], most=game.seats[-1], count=len(wishes))
        )
    if arguments.helping_hand and len(arguments.helping_hand) != len(wishes):
        message = _("--helping-hand needs one level for each seat: {seats}, not {count}")
        raise RefusedError(message.format(seats=len(wishes), count=len(arguments.helping_hand)))
    if arguments.challenge and arguments.mode == "kid":
        raise RefusedError(_("--challenge is above advanced mode, so it does not go with --mode kid"))
    return wishes


def refuse_given(arguments: argparse.Namespace, options: Iterable[str], message: str) -> None:
    for option in options:
        if getattr(arguments, option) not in (None, False):
            raise RefusedError(message.format(option=option.replace("_", "-"), game=arguments.game))
