"""What chance settles before the first turn: the boss, the omen and the packs (S3, S5, V4)."""

from game.caverns import effects, triggers, turns
from game.caverns.cards import Card, EventCard, Monster
from game.caverns.dungeon import Dungeon
from game.caverns.events import BossShown, OmenShown, PacksDealt
from game.caverns.setup import Pile
from game.caverns.traits.shapes import Owner
from game.core import Log


def show_boss(dungeon: Dungeon, boss_id: str, log: Log) -> None:
    dungeon.boss_id = boss_id
    if log is not None:
        log.append(BossShown(boss_id, dungeon.boss.limit))
    _carry_on(dungeon, log)


def show_omen(dungeon: Dungeon, omen: str, log: Log) -> None:
    dungeon.omen = omen
    if log is not None:
        log.append(OmenShown(omen))
    effects.apply_all(dungeon, triggers.on_gaining(Owner("omen", omen), dungeon.setup.omens[omen].traits, 0), log)
    _carry_on(dungeon, log)


def packs_left(dungeon: Dungeon) -> list[str]:
    return sorted(dungeon.setup.packs.keys() - dungeon.packs)


def add_pack(dungeon: Dungeon, pack: str, log: Log) -> None:
    dungeon.packs += (pack,)
    if not _lacks_a_pack(dungeon):
        keep_packs(dungeon)
        if log is not None:
            log.append(PacksDealt(dungeon.packs))
    _carry_on(dungeon, log)


def keep_packs(dungeon: Dungeon) -> None:
    """Take the cards of all other packs out of the piles."""
    setup, dealt = dungeon.setup, {"", *dungeon.packs}
    decks: dict[Pile, dict[str, Card] | dict[str, Monster] | dict[str, EventCard]]
    decks = {"loot": setup.cards, "companions": setup.cards, "monsters": setup.monsters, "events": setup.events}
    for pile, cards in decks.items():
        dungeon.piles[pile] = tuple([name for name in dungeon.piles[pile] if cards[name].pack in dealt])


def _lacks_a_pack(dungeon: Dungeon) -> bool:
    return len(dungeon.packs) < min(dungeon.setup.numbers.packs, len(dungeon.setup.packs))


def _carry_on(dungeon: Dungeon, log: Log) -> None:
    if dungeon.setup.omens and dungeon.omen is None:
        dungeon.await_chance("omen")
    elif _lacks_a_pack(dungeon):
        dungeon.await_chance("pack")
    else:
        turns.begin(dungeon, 0, log)
