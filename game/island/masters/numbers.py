"""The numbers of the Masters' adventures. Their values are in maps/island/masters.toml."""

from dataclasses import dataclass
from typing import Literal, get_args

Difficulty = Literal["gentle", "lively", "fierce"]
DIFFICULTIES: tuple[Difficulty, ...] = get_args(Difficulty)
MIDDLE_DIFFICULTY: Difficulty = "lively"


@dataclass(frozen=True)
class Knocks:
    """Injuries that need no dice."""

    bump: int
    fall: int


@dataclass(frozen=True)
class RumbleNumbers:
    target: int  # stars for each member of a team
    stay: int  # turns before the moonlight moves
    in_light: int  # stars for ending a turn there
    alone: int  # more stars if no rival stands in it
    knock_out: int  # stars
    head_start: int = 0  # stars for the first player, who has nobody to hit and whom everybody then goes for


@dataclass(frozen=True)
class Raider:
    """A kind of raider. Its spell is the one that names it as a caster."""

    id: str
    hp: int
    mp: int
    wave: int = 1  # the first that it may come with


@dataclass(frozen=True)
class RaidNumbers:
    """For one difficulty and one number of heroes."""

    difficulty: Difficulty
    hearts: int  # which the pets share
    waves: tuple[int, ...]  # the raiders of each round; the last number holds for all later rounds
    chief_wave: int
    chief: Raider
    raiders: tuple[Raider, ...]


@dataclass(frozen=True)
class MastersNumbers:
    knocks: Knocks
    rumble: RumbleNumbers
    raid: RaidNumbers
