"""Plays one drawn table to its end, with people who take hints, undo, swap seats, and quit and come back."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from random import Random

import main
from game.bots import conclude, voyage
from game.bots.caverns.advice import advise as caverns_hint
from game.bots.island.advice import advise as island_hint
from game.caverns.position import CavernsPosition
from game.core import Action, Position
from game.island.position import IslandPosition
from game.match import Match
from game.registry import GAMES
from game.seats import HUMAN
from game.voyage.position import VoyagePosition
from maps import asset_check
from maps.caverns.mats import MATS
from maps.generator.islands import on_new_islands
from maps.island.adventures import boxed_chapters
from saves.format import Encoder, Game, decode, replayable

MOST_DECISIONS = 100_000  # for `random` on a long corridor; a usual game takes a few hundred
NEW_ISLANDS = 0.25  # of the games on the shipped islands

# The chance of each at one decision.
_RELOAD, _HAND_OVER, _TABLE_ACTION = 0.01, 0.002, 0.0005
_HINT, _UNDO, _WHIM = 0.08, 0.05, 0.2  # a person's
_CURIOSITY = 400  # decisions, after which all of these fade: or one long game would take as long as all the others


class SoakError(Exception):
    pass


def play(arguments: Sequence[str], random: Random) -> Counter[str]:
    """Returns how often each thing was done."""
    asked = main.build_parser().parse_args(["play", *arguments])
    game = next(main.new_games(asked, 1, recording=True))
    done = Counter(["games", game.kind])
    shipped = "adventures" in GAMES[game.kind].options and asked.map in (None, *MATS)
    if shipped and Random(game.match.seed).random() < NEW_ISLANDS:
        game = _on_new_islands(game)
        done["on new islands"] += 1
    while not game.match.over:
        match, done["decisions"] = game.match, done["decisions"] + 1
        if done["decisions"] > MOST_DECISIONS:
            raise SoakError(f"the game has not ended after {MOST_DECISIONS} decisions")
        seat, keen = match.position.to_act, min(1.0, (_CURIOSITY / done["decisions"]) ** 2)
        if match.position.stands_off:
            match.interrupt(match.position.table_actions()[0])
            done["stand-offs"] += 1
        elif random.random() < _TABLE_ACTION * keen and (offered := match.position.table_actions()):
            match.interrupt(random.choice(offered))
            done["early finishes"] += 1
        elif random.random() < _RELOAD * keen:
            game = _reloaded(game)
            done["reloads"] += 1
        elif random.random() < _HAND_OVER * keen:
            game.hand_over(random.randrange(len(game.seats)), random.choice((HUMAN, *GAMES[game.kind].bots)))
            done["hand-overs"] += 1
        elif not game.seats[seat].is_person:
            match.play(seat, _choice(game, game.seats[seat].player))
        elif match.can_undo and random.random() < _UNDO:
            match.undo()
            done["undos"] += 1
        elif random.random() < _HINT * keen:
            _follow(game, _hint(game))
            done["hints"] += 1
        else:
            whim = random.random() < _WHIM
            match.play(seat, random.choice(match.position.legal_actions()) if whim else _choice(game, "normal"))
    _reloaded(game)
    return done


def _on_new_islands(game: Game) -> Game:
    """The menu's "A new island each time", for which the command line has no option."""
    match, setup = game.match, game.match.position.setup
    position: Position
    if isinstance(match.position, VoyagePosition):
        position = VoyagePosition.opening(
            replace(setup, island=on_new_islands(setup.island, match.seed, boxed_chapters()))
        )
    else:
        position = IslandPosition(on_new_islands(setup, match.seed, boxed_chapters()))
    return replace(game, match=Match(position, match.seed, people=match.people))


def _choice(game: Game, level: str) -> Action:
    return conclude(GAMES[game.kind].bots[level](game.match.ask(), game.match.bot_luck()))


def _hint(game: Game) -> Sequence[Action]:
    position, luck = game.match.position, game.match.bot_luck()
    leg = position.leg if isinstance(position, VoyagePosition) else position
    if isinstance(leg, IslandPosition):
        return conclude(island_hint(leg.view(leg.to_act), luck)).actions
    if isinstance(leg, CavernsPosition):
        return conclude(caverns_hint(leg.view(leg.to_act), luck)).actions
    return [voyage.advise(position.setup, position.camp)]


def _follow(game: Game, actions: Sequence[Action]) -> None:
    """All of a hint must be legal, up to a roll that may have cut it short."""
    match = game.match
    seat, draws = match.position.to_act, dict(match.draws)
    for number, action in enumerate(actions):
        if match.draws != draws:
            return
        match.play(seat, action, follows=number > 0)


def _reloaded(game: Game) -> Game:
    text = Encoder(game).encode()
    loaded = decode(text, asset_check.vet)
    if Encoder(loaded).encode() != text or loaded.match.position != game.match.position:
        raise SoakError("the game is not the same after a reload")
    if len(replayable(loaded)) != len(loaded.match.events):
        raise SoakError("the replay would stop early")
    return loaded
