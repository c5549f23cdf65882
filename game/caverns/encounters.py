"""Which monster a tile draws: one of the tier that is due, a lair's guardian, and never an unfair one (X7)."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator

from game.caverns import fights, odds, piles
from game.caverns.dungeon import Dungeon, Fight
from game.caverns.mat import place_of
from game.core import Log


def tier_due(dungeon: Dungeon) -> int:
    return 1 + bisect_right(dungeon.setup.numbers.tiers, dungeon.filled)


def candidates(dungeon: Dungeon) -> list[str]:
    return [*_candidates(dungeon)]


def _candidates(dungeon: Dungeon) -> Iterator[str]:
    """In a lair the guardians, and otherwise those of the nearest tier that has any left."""
    monsters, due, in_a_lair = dungeon.setup.monsters, tier_due(dungeon), _in_a_lair(dungeon)
    by_gap: dict[int, list[str]] = defaultdict(list)
    for name in dungeon.piles["monsters"]:
        monster = monsters[name]
        if in_a_lair or not monster.guardian:
            by_gap[-1 if monster.guardian else abs(monster.tier - due)].append(name)
    found = False
    for gap in sorted(by_gap):
        for name in by_gap[gap]:
            if not dungeon.fair_only or _can_be_beaten(dungeon, name):
                found = True
                yield name
        if found:
            return


def call(dungeon: Dungeon, log: Log) -> None:
    """A deck with nothing to give is first reshuffled from its discards (X6)."""
    if not (has_any := any(_candidates(dungeon))):
        piles.reshuffle(dungeon, "monsters", log)
    if has_any or any(_candidates(dungeon)):
        dungeon.await_chance("monster")
    else:
        dungeon.fair_only, dungeon.phase = False, "onward"
        dungeon.treasure_due += _in_a_lair(dungeon)


def meet(dungeon: Dungeon, monster: str, log: Log) -> None:
    """One that has to be fair and is not stays in the deck, and another is drawn.

    A lair that is left without a guardian gives its treasure however the fight ends.
    """
    if not dungeon.fair_only and _must_be_fair(dungeon) and not _can_be_beaten(dungeon, monster):
        dungeon.fair_only = True
        call(dungeon, log)
        return
    dungeon.fair_only = False
    dungeon.treasure_due += _in_a_lair(dungeon) and not dungeon.setup.monsters[monster].guardian
    piles.draw_card(dungeon, "monsters", monster, log)
    fights.begin(dungeon, monster, log, wandering=False)


def _in_a_lair(dungeon: Dungeon) -> bool:
    place = dungeon.setup.places.get(place_of(dungeon.tiles[dungeon.cat.square]) or "")
    return place is not None and place.guarded


def _must_be_fair(dungeon: Dungeon) -> bool:
    """The first monsters are any that a cat with no XP meets, and those of the first tier outside a lair."""
    fair = dungeon.setup.numbers.fair_monsters
    if fair == "first":
        return not dungeon.cat.xp or (tier_due(dungeon) == 1 and not _in_a_lair(dungeon))
    return fair == "all"


def _can_be_beaten(dungeon: Dungeon, monster: str) -> bool:
    """By the cat alone, with no card after the roll."""
    return odds.can_win(dungeon, Fight(monster, (dungeon.seat,)))
