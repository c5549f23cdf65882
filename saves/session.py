"""The games in memory: the one that is open, and any that were left while they could not be saved."""

import contextlib
import time
from collections.abc import Callable
from datetime import date
from pathlib import Path
from typing import NamedTuple

from game.album import Entry
from saves import albums, looks_store, shelf
from saves.autosave import Autosave
from saves.errors import SaveError
from saves.files import DataDir
from saves.format import Game
from saves.played import PlayedAdventures
from saves.profiles import Profiles
from saves.raids import SoloRaids
from saves.runs import Runs
from saves.voyage import as_played, parts


class OpenGame(NamedTuple):
    game: Game
    autosave: Autosave


class Session:
    def __init__(self, folder: Path, profiles: Profiles, day_of: Callable[[str, date], date | None]) -> None:
        """`day_of` says which day's dungeon a seed is, if any, given today's date."""
        self._day_of = day_of
        self._folder = folder
        self._profiles = profiles
        self.runs = Runs(DataDir(folder.parent), profiles)
        self.raids = SoloRaids(DataDir(folder.parent))
        self.played = PlayedAdventures(DataDir(folder.parent), profiles)
        self.open: OpenGame | None = None
        self.latest: Game | None = None  # the one that was opened last, even once it has been put away
        self._left: list[OpenGame] = []
        self.news: dict[str, set[Entry]] = {}  # what the last game has added to each album, until it has been shown

    @property
    def only_bots(self) -> bool:
        """Whether the open game has no person in it, so that screens must move on by themselves."""
        return self.open is not None and not any(seat.is_person for seat in self.open.game.seats)

    def unsaved(self) -> list[OpenGame]:
        """The games that were left while they could not be saved, and still cannot, the last one first."""
        self._left = [kept for kept in self._left if kept.autosave.problem]
        return self._left

    def begin(self, game: Game, path: Path | None) -> Autosave:
        """With no path, the game gets a file of its own."""
        self.leave()
        self.news, self.latest = {}, game
        self.open = next((kept for kept in self._left if kept.game is game), None)
        self._left = [kept for kept in self._left if kept is not self.open]
        self.open = self.open or OpenGame(game, Autosave(game, path or shelf.new_path(self._folder)))
        # Only now, since the autosave knows its file by the game as it was loaded.
        game.seats = tuple(looks_store.dressed(self._profiles, seat) for seat in game.seats)
        self.played.note(game)
        self.open.autosave.save()
        return self.open.autosave

    def hand_over(self, seat: int, player: str) -> None:
        if self.open and self.open.game.seats[seat].player != player:
            self.open.game.hand_over(seat, player)
            self.open.autosave.save()

    def flush(self) -> None:
        for kept in (*self._left, *filter(None, [self.open])):
            kept.autosave.flush()

    def leave(self) -> None:
        if self.open:
            self.open.autosave.close()
            self.played.note(self.open.game)
            self._left.insert(0, self.open)
        self.open = None

    def credit(self, on_record: bool = True) -> bool:
        """Put the open game, which is over, in its players' albums, records and runs. Doing so twice does no harm."""
        try:
            if self.open:
                daily = self._day_of(self.open.game.match.seed, date.today())
                for profile, new in albums.note_finished(self._profiles, self.open.game, daily is not None).items():
                    self.news.setdefault(profile, set()).update(new)
                if on_record:
                    for part in parts(self.open.game):
                        self._profiles.note_finished(as_played(part))
                    self.runs.note(as_played(self.open.game), self.open.autosave.path, time.time(), daily)
                    self.raids.note(as_played(self.open.game))
        except SaveError:
            return False
        return True

    def put_away(self, move: Callable[[Path], object] = shelf.finish) -> None:
        """Close the open game and take it off Continue. If its last save failed, it stays on offer."""
        kept = self.open
        self.leave()
        if kept and not kept.autosave.problem:
            with contextlib.suppress(SaveError):
                move(kept.autosave.path)
