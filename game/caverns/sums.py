"""The two sides of a roll: what a cat adds to its die, and the number that it has to meet."""

from dataclasses import dataclass
from typing import Literal

from game.caverns.cards import STATS, Stat
from game.caverns.dungeon import Dungeon, Fight

Source = Literal[
    "weapon", "level", "companions", "stress", "hunter", "twist", "printed", "zone", "show-off", "crowd", "grudge"
]
_OWN_SOURCES: tuple[Source, ...] = ("level", "stress", "hunter", "twist")


@dataclass(frozen=True, slots=True)
class Part:
    source: Source
    amount: int


def bonus_parts(dungeon: Dungeon, fight: Fight, seat: int, weapon: str | None, stat: Stat) -> list[Part]:
    """What makes up a bonus, without the parts that are 0."""
    parts = [
        Part("weapon", weapon_bonus(dungeon, fight, weapon).get(stat, 0)),
        Part("companions", companion_bonus(dungeon, fight, seat)[stat]),
        *map(Part, _OWN_SOURCES, _own_bonuses(dungeon, fight, seat)),
    ]
    return [part for part in parts if part.amount]


def unarmed_bonus(dungeon: Dungeon, fight: Fight, seat: int) -> dict[Stat, int]:
    own = sum(_own_bonuses(dungeon, fight, seat))
    if not dungeon.cats[seat].companions:
        return dict.fromkeys(STATS, own)
    return {stat: own + amount for stat, amount in companion_bonus(dungeon, fight, seat).items()}


def weapon_bonus(dungeon: Dungeon, fight: Fight, weapon: str | None) -> dict[Stat, int]:
    if weapon is None:
        return {}
    card = dungeon.setup.cards[weapon]
    return card.favourite_bonus if card.favourite and card.favourite == fight.monster else card.bonus


def weapon_choices(dungeon: Dungeon, fight: Fight, seat: int) -> list[str | None]:
    if fight.monster and dungeon.setup.monsters[fight.monster].quirk == "slippery":
        return [None]
    return [*dict.fromkeys(dungeon.cats[seat].weapons)] or [None]


def needs(dungeon: Dungeon, fight: Fight, square: int | None = None) -> dict[Stat, int]:
    """The numbers to meet, where the fight is or on another square."""
    printed, zone, company = _need_parts(dungeon, fight, square)
    if fight.wandering:
        company += dungeon.setup.numbers.grudge
    return {stat: number + zone.get(stat, 0) + company for stat, number in printed.items()}


def need_parts(dungeon: Dungeon, fight: Fight, stat: Stat) -> list[Part]:
    printed, zone, company = _need_parts(dungeon, fight, None)
    parts = [
        Part("printed", printed[stat]),
        Part("zone", zone.get(stat, 0)),
        Part("show-off" if fight.monster else "crowd", company),
        Part("grudge", dungeon.setup.numbers.grudge * fight.wandering),
    ]
    return [part for part in parts if part.amount]


def _need_parts(dungeon: Dungeon, fight: Fight, square: int | None) -> tuple[dict[Stat, int], dict[Stat, int], int]:
    setup, others = dungeon.setup, len(fight.fighters) - 1
    zone = setup.zone_at(dungeon.cats[fight.fighters[0]].square if square is None else square)
    if fight.monster is None:
        return dungeon.boss.needs, zone.boss_bonus, others * setup.numbers.crowd  # E3, E6
    monster = setup.monsters[fight.monster]
    company = others * setup.numbers.show_off if monster.quirk == "show-off" else 0
    return monster.needs, dict.fromkeys(STATS, zone.monster_bonus), company  # V2


def companion_bonus(dungeon: Dungeon, fight: Fight, seat: int) -> dict[Stat, int]:
    times = 2 if fight.monster is None and dungeon.boss.twist.kind == "friends" else 1
    total = dict.fromkeys(STATS, 0)
    for companion in dungeon.cats[seat].companions:
        for stat, amount in dungeon.setup.cards[companion].bonus.items():
            total[stat] += amount * times
    return total


def level_bonus(dungeon: Dungeon, seat: int) -> int:
    return dungeon.level(seat) - 1


def frazzled_bonus(dungeon: Dungeon, seat: int) -> int:
    """What high stress would add to this cat's dice."""
    return dungeon.setup.classes[seat].abilities.get("fury", -1)


def stress_bonus(dungeon: Dungeon, seat: int) -> int:
    return frazzled_bonus(dungeon, seat) if dungeon.cats[seat].stress >= dungeon.setup.numbers.frazzled else 0


def _own_bonuses(dungeon: Dungeon, fight: Fight, seat: int) -> tuple[int, int, int, int]:
    """Those that count for every stat, in the order of _OWN_SOURCES."""
    hunter = dungeon.setup.classes[seat].abilities.get("hunter", 0) if fight.wandering else 0
    twist = 0 if fight.monster else _twist_bonus(dungeon, seat)
    return level_bonus(dungeon, seat), stress_bonus(dungeon, seat), hunter, twist


def _twist_bonus(dungeon: Dungeon, seat: int) -> int:
    cat, twist = dungeon.cats[seat], dungeon.boss.twist
    if twist.kind == "calm" and not cat.stress:
        return twist.amount
    return min(twist.amount, cat.fish // twist.per) if twist.kind == "greedy" else 0
