"""The spells, and how each is shown, from spells.toml."""

from dataclasses import dataclass
from functools import cache
from typing import Literal, NamedTuple

from game.island.setup import MASTERS_GOALS
from game.island.spells import EVERY_HERO, EVERY_PET, Spell, check_spell
from game.serialization import from_plain_strictly, require
from maps import entry_of, names, read_table

_TABLE = "island/spells"
Flight = Literal["straight", "lob", "flip", "roll", "float", "line"]


@dataclass(frozen=True)
class Look:
    name: str
    icon: str
    sound: str
    missile: str = ""  # the picture that flies to the target; with none, the caster lunges at it
    flight: Flight = "straight"  # of the missile, in a spell that rolls no dice
    impact: str = ""  # the picture where such a spell takes effect
    heard_on_impact: bool = False  # and not as the cast begins
    text: str = ""  # shown when a target is near enough but not in line
    about: str = ""  # what it does, in one sentence


class _Entry(NamedTuple):
    spell: Spell
    look: Look


def spells() -> tuple[Spell, ...]:
    return tuple(entry.spell for entry in _entries().values())


def look_of(spell: str) -> Look:
    """A save may carry a spell that the table no longer has. It gets a plain look."""
    return _entries()[spell].look if spell in _entries() else Look(spell, "target", "hit")


@cache
def _entries() -> dict[str, _Entry]:
    found, casters = {}, (EVERY_HERO, EVERY_PET, *names.hero_ids(), *names.raider_ids())
    goals = {row.get("number"): row.get("goal") for row in read_table("island/adventures")["adventure"]}
    for name, row in read_table(_TABLE).items():
        with entry_of(_TABLE, name):
            require(isinstance(row, dict) and "look" in row, "it has no look")
            require("id" not in row, "'id' is not a key here; the heading gives it")
            look = from_plain_strictly(Look, row.pop("look"))
            spell = from_plain_strictly(Spell, row | {"id": name})
            check_spell(spell)
            for caster in spell.casters:
                require(caster in casters, f"{caster!r} is not a caster; the casters are: {', '.join(casters)}")
            for number in spell.adventures:
                require(number in goals, f"there is no adventure {number}")
                require(spell.damage or goals[number] in MASTERS_GOALS, f"adventure {number} has no effect but damage")
            found[name] = _Entry(spell, look)
    return found
