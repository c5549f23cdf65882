"""The family's profiles and their records.

Each profile is a folder, and each finished game a small file in it. No write depends on what another has written, so
two running copies need no lock, and one damaged file costs one game.
"""

import contextlib
import json
import re
import secrets
import time
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import TypeVar

from game.caverns.position import CavernsPosition
from game.island.standings import winners
from game.language import _
from game.looks import COLOURS, FACES, distinct_colours, usual_colour
from game.seats import Seat, tidy_name
from game.serialization import check_values, read, require, to_plain
from saves import copies, document, files
from saves.errors import DamagedSaveError, MissingSaveError, SaveError, TooNewSaveError, cause_of
from saves.format import Game
from saves.voyage import parts

VERSION = 1
PICTURES = tuple(f"faces/{face}" for face in FACES)
_BINNED = re.compile(r"([0-9a-f]{20})(-[0-9a-f]{6})?")

T = TypeVar("T")


@dataclass(frozen=True)
class Profile:
    id: str
    name: str
    picture: str
    colour: str = ""  # one of COLOURS
    read_to: bool = False  # likes to be read to

    @property
    def face(self) -> str:
        return self.picture.removeprefix("faces/")

    def seat(self, seat: Seat) -> Seat:
        """The seat, with this person in it."""
        return replace(seat, profile=self.id, colour=self.colour, face=self.face)


@dataclass(frozen=True)
class Record:
    island_games: int = 0
    island_wins: int = 0
    glory: int = 0
    caverns_games: int = 0
    caverns_wins: int = 0
    bosses: tuple[str, ...] = ()  # the ids of those beaten, each once, in the order of the first wins


@dataclass(frozen=True)
class _Card:
    """The first release wrote neither of the last two, and passes over them, so the version is still 1."""

    name: str
    picture: str
    colour: str = ""
    read_to: bool = False


@dataclass(frozen=True)
class _Played:
    """How one game went for one person."""

    game: str
    finished: int  # as `time.time` counts
    won: bool
    glory: int = 0
    boss: str | None = None


class Profiles:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._problems: dict[Path, str] = {}

    @property
    def problems(self) -> list[str]:
        """What `all` and `record` could not read."""
        return list(self._problems.values())

    def all(self) -> list[Profile]:
        """Oldest first, and read afresh, since another running copy may have changed them."""
        self._problems = {file: problem for file, problem in self._problems.items() if files.exists(file)}
        found = (self._open(home) for home in files.listing(self._folder) if self.has(home.name))
        return _with_colours([profile for profile in found if profile])

    def create(self, name: str, picture: str, colour: str = "", read_to: bool = False) -> Profile:
        """With no colour, it gets one that nobody has."""
        profile = Profile(f"{time.time_ns():016x}{secrets.token_hex(2)}", tidy_name(name), picture, colour, read_to)
        profile = _with_colours([*self.all(), profile])[-1]
        with _reporting_failure():
            _write_card(self._folder / profile.id, profile)
        return profile

    def update(self, profile: Profile) -> None:
        home = self.home(profile.id)
        with _reporting_failure():
            try:
                _read_card(home / "profile.json")
            except DamagedSaveError:
                files.set_aside(home / "profile.json")
            except MissingSaveError:
                pass
            _write_card(home, profile)

    def remove(self, id: str) -> None:
        """Move a profile into the folder `bin`, with all that it has earned."""
        home, target = self.home(id), self._folder / "bin" / id
        with _reporting_failure():
            target.parent.mkdir(exist_ok=True)
            files.rename(home, target.with_name(f"{id}-{secrets.token_hex(3)}") if files.exists(target) else target)

    def removed(self) -> list[Profile]:
        """Those that `restore` can bring back, oldest first."""
        found: dict[str, Profile] = {}
        for id, home in self._binned():
            if id not in found and not self._is_listed(id) and (profile := self._open(home)):
                found[id] = replace(profile, id=id)
            self._problems.pop(home / "profile.json", None)  # a removed profile's problems are not reported
        return _with_colours(list(found.values()))

    def restore(self, id: str) -> None:
        """A sync may have left parts of a profile in several folders, which are put together."""
        homes = [home for binned, home in self._binned() if binned == id]
        if not homes and not self.has(id):
            raise MissingSaveError(_("there is no such profile"))
        with _reporting_failure():
            for home in homes:
                _merge(home, self._folder / id)

    def _binned(self) -> list[tuple[str, Path]]:
        return [
            (found[1], home) for home in files.listing(self._folder / "bin") if (found := _BINNED.fullmatch(home.name))
        ]

    def _is_listed(self, id: str) -> bool:
        card = self._folder / id / "profile.json"
        return files.exists(card) or files.exists(files.previous(card))

    def record(self, id: str) -> Record:
        """A profile's games and wins, even if it was removed."""
        homes = [self._folder / id] if self.has(id) else []
        if not (homes and self._is_listed(id)):
            homes += [home for binned, home in self._binned() if binned == id]
        games = (file for home in homes for file in self._list_games(home / "games"))
        read_back = map(self._open_played, copies.grouped(games).values())
        played = sorted(filter(None, read_back), key=lambda game: game.finished)
        island, caverns = ([game for game in played if game.game == kind] for kind in ("island", "caverns"))
        return Record(
            len(island),
            sum(game.won for game in island),
            sum(game.glory for game in island),
            len(caverns),
            sum(game.won for game in caverns),
            tuple(dict.fromkeys(game.boss for game in caverns if game.won and game.boss)),
        )

    def note_finished(self, game: Game) -> None:
        """Count a game that is over, once only, for everybody at its table who has a profile.

        Each leg of a voyage counts as a game of its own, as soon as it is over.
        """
        for part in parts(game):
            if part.match.over:
                self._note(part)

    def _note(self, game: Game) -> None:
        by_profile: dict[str, _Played] = {}
        for seat, player in enumerate(game.seats):
            if player.profile and self.has(player.profile):
                played, other = _how_it_went(game, seat), by_profile.get(player.profile)
                if other is None or (played.won, played.glory) > (other.won, other.glory):
                    by_profile[player.profile] = played
        with _reporting_failure():
            for profile_id, played in by_profile.items():
                if not files.exists(file := self._game_file(profile_id, game)):
                    _write(file, played)

    def has_counted(self, profile_id: str, game: Game) -> bool:
        return self.has(profile_id) and files.exists(self._game_file(profile_id, game))

    def _game_file(self, profile_id: str, game: Game) -> Path:
        return self._folder / profile_id / "games" / files.name_for(game.id)

    def has(self, profile_id: str) -> bool:
        return files.profile_home(self._folder, profile_id) is not None

    def home(self, profile_id: str) -> Path:
        if not self.has(profile_id):
            raise MissingSaveError(_("there is no such profile"))
        return self._folder / profile_id

    def _open(self, home: Path) -> Profile | None:
        file = home / "profile.json"
        self._problems.pop(file, None)
        for version in (file, files.previous(file)):
            try:
                card = _read_card(version)
            except MissingSaveError:
                continue
            except SaveError as error:
                self._problems.setdefault(file, _("A profile could not be read: {cause}").format(cause=error))
                if isinstance(error, TooNewSaveError):
                    return None
            else:
                return Profile(home.name, tidy_name(card.name), card.picture, card.colour, card.read_to)
        return None

    def _list_games(self, folder: Path) -> list[Path]:
        self._problems.pop(folder, None)
        try:
            return sorted(folder.iterdir()) if files.exists(folder) else []
        except OSError as error:
            self._problems[folder] = _("A game is missing from a record: {cause}").format(cause=cause_of(error))
            return []

    def _open_played(self, group: list[Path]) -> _Played | None:
        self._problems.pop(file := group[0], None)
        try:
            return copies.read_any(group, partial(_read, _Played))
        except SaveError as error:
            self._problems[file] = _("A game is missing from a record: {cause}").format(cause=error)
            return None


def _with_colours(family: list[Profile]) -> list[Profile]:
    """Whoever has no colour gets that of their picture, or else a spare one."""
    lacking = [it for it in family if it.colour not in COLOURS]
    spare = distinct_colours([usual_colour(it.face) for it in lacking], [it.colour for it in family])
    colours = dict(zip(lacking, spare, strict=True))
    return [replace(it, colour=colours.get(it, it.colour)) for it in family]


def _merge(source: Path, target: Path) -> None:
    """Move whatever the target lacks. Nothing is overwritten."""
    if not files.exists(target):
        files.rename(source, target)
    elif source.is_dir() and target.is_dir():
        for part in files.listing(source):
            _merge(part, target / part.name)


def _how_it_went(game: Game, seat: int) -> _Played:
    position, now = game.match.position, int(time.time())
    if isinstance(position, CavernsPosition):
        return _Played(game.kind, now, bool(position.dungeon.won), boss=position.dungeon.boss_id)
    return _Played(game.kind, now, seat in winners(position), position.scores()[seat])


@contextlib.contextmanager
def _reporting_failure() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise SaveError(_("the profile cannot be saved ({cause})").format(cause=cause_of(error))) from error


def _write_card(home: Path, profile: Profile) -> None:
    if profile.picture not in PICTURES:
        raise SaveError(_("there is no such picture"))
    file, card = home / "profile.json", _Card(tidy_name(profile.name), profile.picture, profile.colour, profile.read_to)
    _write(file, card)
    if not files.exists(files.previous(file)):  # most profiles are written only once, and need a backup all the same
        _write(file, card)


def _write(file: Path, value: _Card | _Played) -> None:
    plain = to_plain(value)
    assert isinstance(plain, dict)
    files.sweep(file.parent)
    files.replace(file, json.dumps({"version": VERSION} | plain, indent=2) + "\n", keep_previous=True)


def _read_card(file: Path) -> _Card:
    card = _read(_Card, file)
    if card.picture not in PICTURES:
        raise DamagedSaveError(_("there is no such picture"))
    return card


def _read(shape: type[T], file: Path) -> T:
    try:
        data = document.read_versioned(file, VERSION)
        require(data["version"] > 0, "there is no such version")
        value: T = read(shape, data, "profile" if shape is _Card else "game")
        if isinstance(value, _Played):
            check_values(value, "game", {"finished": range(10**12), "glory": range(10**4)})
    except FileNotFoundError as error:
        raise MissingSaveError(_("there is no such profile")) from error
    except OSError as error:
        raise SaveError(_("it cannot be opened ({cause})").format(cause=cause_of(error))) from error
    except ValueError as error:
        raise DamagedSaveError(_("it is damaged ({cause})").format(cause=error)) from error
    return value
