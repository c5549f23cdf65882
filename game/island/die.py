"""The die (D1, D2)."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, get_args

from game.core import Outcome

Face = Literal["critical", "armour", "dodge", "lock", "critical-or-dodge", "dofus"]
FACES: tuple[Face, ...] = get_args(Face)


@dataclass(frozen=True, slots=True)
class Roll(Outcome):
    stream = "dice"
    face: Face


ROLLS = tuple((Roll(face), 1) for face in FACES)


def shows(face: Face, symbol: Face) -> bool:
    """Whether a roller who needs the symbol has it. A face with a choice turns into the one that he needs."""
    return face in (symbol, "dofus") or (face == "critical-or-dodge" and symbol in ("critical", "dodge"))


def odds(symbol: Face) -> Fraction:
    return Fraction(sum(shows(face, symbol) for face in FACES), len(FACES))


def injuries(damage: int, attack: Face, defence: Face) -> int:
    """A2: Critical adds one, Armour takes one away."""
    return damage + shows(attack, "critical") - shows(defence, "armour")


def injury_odds(damage: int) -> dict[int, Fraction]:
    results = [injuries(damage, attack, defence) for attack in FACES for defence in FACES]
    return {count: Fraction(results.count(count), len(results)) for count in sorted(set(results))}


def lock_odds(lockers: int) -> Fraction:
    """L2: how often that many separate lock rolls stop a hero."""
    return 1 - (1 - odds("lock") * (1 - odds("dodge"))) ** lockers
