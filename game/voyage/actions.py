"""What a seat may choose at the camp, and what chance may do."""

from dataclasses import dataclass

from game.core import Action, Outcome


@dataclass(frozen=True, slots=True)
class TeamUp(Action):
    cat: str


@dataclass(frozen=True, slots=True)
class Pack(Action):
    """Buy a card to take into the caverns."""

    card: str


@dataclass(frozen=True, slots=True)
class Ready(Action):
    """Leave the shop, and keep the fish that are left."""


@dataclass(frozen=True, slots=True)
class Draw(Outcome):
    """Chance draws the boss, or a card for the shop's shelf."""

    stream = "camp"
    id: str
