"""What a solo player chooses besides the words, and the start of a run."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.caverns.setup import Mode, Setup
from game.hands import level_of
from game.language import _, current
from game.seats import CAT, HUMAN, Seat
from maps.caverns import caverns_setup, tables
from maps.caverns.mats import MATS
from saves.profiles import Profile
from saves.runs import Run
from scenes.caverns.choose import new_game
from scenes.registry import open_game
from scenes.shell.app import App

KID = -1  # as a level: 0 is advanced mode, and above that are the challenges


@dataclass
class Choices:
    cat: str
    level: int = 0
    mat: str = "standard"
    boss: str | None = None  # None has the words deal one
    hand: int = 0
    by_the_book: bool = False

    def setup(self) -> Setup:
        mode, challenge = mode_of(self.level)
        return caverns_setup(
            [self.cat], mode, self.mat, boss=self.boss, people=[0], hands=[self.hand], challenge=challenge,
            book=self.by_the_book and not challenge,
        )  # fmt: skip


def mode_of(level: int) -> tuple[Mode, int]:
    """And the challenge."""
    return ("kid", 0) if level == KID else ("advanced", level)


def usual_choices(runs: Sequence[Run], profile: Profile | None, cat: str) -> Choices:
    """Those of the newest run that was no daily one, as far as this version has them. `cat` is for want of one."""
    last = next((run for run in runs if not run.daily), None)
    if last is None:
        return Choices(cat, KID, "short") if profile and profile.read_to else Choices(cat)
    level = KID if last.mode == "kid" else min(last.challenge, len(tables.challenges()))
    cat, mat = last.cat if last.cat in tables.classes() else cat, last.mat if last.mat in MATS else "standard"
    return Choices(cat, level, mat, hand=last.hand, by_the_book=last.by_the_book)


def lone_seat(profile: Profile | None, setup: Setup) -> Seat:
    cat = setup.classes[0]
    name = profile.name if profile else str(current(_(cat.name)))
    return Seat(name, CAT + cat.id, HUMAN, profile.id if profile else None, level_of(setup.hands, 0))


def start(app: App, profile: Profile | None, setup: Setup, seed: str) -> None:
    app.dispatcher.pads.free_all()
    open_game(app, new_game((lone_seat(profile, setup),), setup, seed))
