"""Each profile's sticker album: a file for each entry, named after it.

It is the name that counts, so damage costs next to nothing. Two running copies can only make the same file, and
nothing is ever removed. Entries that a newer version has made are left alone.
"""

import contextlib
import re
from collections.abc import Iterable
from pathlib import Path

from game import album
from game.album import Entry
from game.language import _
from saves import document, files
from saves.errors import SaveError, cause_of
from saves.format import Game
from saves.profiles import Profiles, Record
from saves.voyage import parts

_NAME = re.compile(r"([a-z]{1,12})-([a-z0-9-]{1,60})")  # an id comes from a save, and may be any text
_MIGRATED = ("record", "read")  # marks an album that has had its stickers from the profile's older record


def open_album(profiles: Profiles, profile_id: str) -> set[Entry]:
    """Never fails. A profile from before there were albums gets what its record implies."""
    try:
        home = profiles.home(profile_id)
    except SaveError:
        return set()
    stored = _stored(home)
    if _MIGRATED in stored:
        return album.completed(stored - {_MIGRATED})
    records = Profiles(home.parent)
    entries = album.completed(stored | _implied(records.record(profile_id)))
    with contextlib.suppress(OSError):  # it is tried again next time
        _write(home, entries - stored)
        if not records.problems:
            _write(home, [_MIGRATED])
    return entries


def note_finished(profiles: Profiles, game: Game, daily: bool = False) -> dict[str, set[Entry]]:
    """Fill the albums of a game's people, before it goes on their records. Returns what is new, by profile."""
    news, (*earlier, latest) = {}, parts(game)
    for profile_id in dict.fromkeys(seat.profile for seat in game.seats if seat.profile):
        # A leg that is on the record already has earned its stickers, for whoever played it then.
        due = [game, latest, *(leg for leg in earlier if not profiles.has_counted(profile_id, leg))]
        earned = [
            entry
            for part in due
            for number, seat in enumerate(part.seats)
            if seat.profile == profile_id
            for entry in album.earned(part.match.position, part.tenure, number, daily)
        ]
        news[profile_id] = add(profiles, profile_id, earned)
    return news


def add(profiles: Profiles, profile_id: str, earned: Iterable[Entry]) -> set[Entry]:
    """Returns what is new, with any sticker that it completes."""
    try:
        home = profiles.home(profile_id)
    except SaveError:
        return set()  # removed, or on another computer
    before = open_album(profiles, profile_id)
    entries = album.completed(before | {entry for entry in earned if _NAME.fullmatch("-".join(entry))})
    try:
        _write(home, entries - _stored(home))
    except OSError as error:
        raise SaveError(_("the profile cannot be saved ({cause})").format(cause=cause_of(error))) from error
    return entries - before


def _implied(record: Record) -> set[Entry]:
    counts = {"ahoy": record.island_games, "champion": record.island_wins}
    counts |= {"lantern": record.caverns_games, "boss-beater": record.caverns_wins}
    stickers = {("sticker", name) for name, count in counts.items() if count}
    return stickers | {("boss", boss) for boss in record.bosses if _NAME.fullmatch(f"boss-{boss}")}


def _stored(home: Path) -> set[Entry]:
    """The entries on the disk, without OneDrive's conflict copies, which add a hyphen and a computer's name.

    An id may also be another with more added. Its file is told from such a copy by holding its own name.
    """
    names = {file.name for file in files.listing(home / "album")}
    suspects = {name for name in names if any(it == "-" and name[:n] in names for n, it in enumerate(name))}
    originals = (name for name in names if name not in suspects or _holds_its_name(home / "album" / name))
    return {(found[1], found[2]) for name in originals if (found := _NAME.fullmatch(name))}


def _holds_its_name(file: Path) -> bool:
    try:
        return document.read_bytes(file, len(file.name)).decode("ascii", "replace") == file.name
    except OSError:
        return False


def _write(home: Path, entries: Iterable[Entry]) -> None:
    folder, names = home / "album", ["-".join(entry) for entry in sorted(entries)]
    if names:
        folder.mkdir(exist_ok=True)
        for name in names:
            (folder / name).write_text(name, "ascii")
        files.sync_folder(folder)
        files.sync_folder(home)
