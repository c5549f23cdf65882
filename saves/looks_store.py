"""Each profile's paints and dice: a small file for each cat, each hero and the dice, so one change risks no other."""

import json
import re
from dataclasses import replace
from pathlib import Path

from game import looks
from game.language import _
from game.looks import Choice, Coat, Dice, Look, Outfit
from game.seats import Seat
from game.serialization import check_values, from_plain, to_plain
from saves import document, files
from saves.errors import SaveError, TooNewSaveError, cause_of
from saves.profiles import Profiles

VERSION = 1
_KINDS: dict[str, type[Choice]] = {"dice": Dice, "cat": Coat, "hero": Outfit}
_FILE = re.compile(r"(dice|(?:cat|hero)-[a-z]{1,20})\.json(\.previous)?")


def look_of(profiles: Profiles, profile_id: str, fallback: Look | None = None) -> Look:
    """Never fails: what cannot be read stays as it is in `fallback`, or else is as usual."""
    look = fallback or Look()
    try:
        folder = profiles.home(profile_id) / "looks"
    except SaveError:
        return look
    for stem in sorted({found[1] for file in files.listing(folder) if (found := _FILE.fullmatch(file.name))}):
        for version in (file := folder / f"{stem}.json", files.previous(file)):
            try:
                changed = look.wearing(_read(version, stem))
                looks.check(changed)
            except (OSError, ValueError, TooNewSaveError):
                continue
            look = changed
            break
    return look


def dressed(profiles: Profiles, seat: Seat) -> Seat:
    """The seat with its profile's present paints and dice. Without that profile it is unchanged."""
    return replace(seat, look=look_of(profiles, seat.profile, seat.look)) if seat.profile else seat


def store(profiles: Profiles, profile_id: str, choice: Choice) -> None:
    stem = _stem(choice)
    file, plain = profiles.home(profile_id) / "looks" / f"{stem}.json", to_plain(choice)
    assert isinstance(plain, dict)
    try:
        try:
            _read(file, stem)
        except FileNotFoundError:
            pass
        except (ValueError, TooNewSaveError):
            files.set_aside(file)
        files.sweep(file.parent)
        text = json.dumps({"version": VERSION} | plain, indent=2) + "\n"
        files.replace(file, text, keep_previous=True)
        if not files.exists(files.previous(file)):  # the first choice needs a backup too
            files.replace(files.previous(file), text)
    except OSError as error:
        raise SaveError(_("the profile cannot be saved ({cause})").format(cause=cause_of(error))) from error


def _stem(choice: Choice) -> str:
    if isinstance(choice, Dice):
        return "dice"
    return f"cat-{choice.cat}" if isinstance(choice, Coat) else f"hero-{choice.hero}"


def _read(file: Path, stem: str) -> Choice:
    data = document.read_versioned(file, VERSION)
    kind, _dash, figure = stem.partition("-")
    choice = from_plain(_KINDS[kind], data | {kind: figure})  # the file's name says whose paints they are
    check_values(choice, stem, {})
    return choice
