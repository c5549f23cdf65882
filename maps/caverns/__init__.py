"""The set-up of a game in the caverns, from what the players chose."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from game.caverns.book import by_the_book
from game.caverns.ladder import climbed
from game.caverns.setup import Mode, Pile, Setup
from game.hands import given
from game.luck import Luck
from maps.caverns import tables
from maps.caverns.decks import read_deck, shipped_deck
from maps.caverns.mats import read_mat, shipped_mat

FIRST = "first"  # the guided dungeon's mat and deck


def caverns_setup(
    classes: Sequence[str],
    mode: Mode = "kid",
    mat: str | Path = "standard",
    deck: str | Path = "standard",
    boss: str | None = None,
    *,
    people: Iterable[int] = (),
    hands: Iterable[int] = (),
    challenge: int = 0,
    book: bool = False,
) -> Setup:
    """A mat or deck is a shipped one's name, or the path of a player's own file, which may raise MapError."""
    board = read_mat(mat) if isinstance(mat, Path) else shipped_mat(mat)
    tiles = read_deck(deck) if isinstance(deck, Path) else shipped_deck(deck)
    bosses = tables.bosses(mode, len(classes), len(board.squares), book)
    knacks = {name: it for name, it in tables.knacks(mode).items() if it.cat in classes}
    setup = Setup(
        seats=len(classes),
        mode=mode,
        classes=tuple(tables.classes(mode)[name] for name in classes),
        mat=board,
        zones=tables.zones(mode),
        numbers=tables.numbers(mode, len(board.squares), len(classes)),
        rules=tables.rules(mode, book),
        cards=tables.cards_for(mode, len(classes)) | knacks,
        monsters=tables.monsters(),
        events=tables.events(mode),
        bosses=bosses if boss is None else {boss: bosses[boss]},
        piles={
            "surface": tiles["surface"],
            "cave": tiles["cave"],
            "monsters": tuple(tables.monsters()),
            "events": tuple(tables.events(mode)),
            "loot": tables.copies("weapon", "trick", "treat", mode=mode),
            "companions": tables.copies("companion", mode=mode),
            "treasures": tables.copies("weapon", "trick", "treat", mode=mode, rare=True),
            "rumours": tiles["rumours"],
        },
        people=tuple(people),
        hands=given(hands),
        packs=tables.packs(),
        omens=tables.omens(mode),
        places=tables.places(mode, len(classes)),
    )
    setup = climbed(setup, tables.challenges()[:challenge])
    return by_the_book(setup) if book else setup


def first_dungeon(cat_class: str, hand: int = 0) -> Setup:
    """For one person, who meets the same things in the same order wherever they explore."""
    script = tables.table("numbers")[FIRST]
    setup = caverns_setup([cat_class], "kid", FIRST, FIRST, script["boss"], people=[0], hands=[hand])
    boss = replace(setup.bosses[script["boss"]], needs=script["needs"], limit=script["limit"], moves=())
    decks: tuple[Pile, ...] = ("monsters", "events", "loot", "companions")
    piles = setup.piles | {deck: tuple(script[deck]) for deck in decks}
    numbers = replace(setup.numbers, packs=0, tiers=(), fair_monsters="none")
    return replace(setup, bosses={boss.id: boss}, piles=piles, numbers=numbers, packs={}, stacked=True)


def deal_classes(wishes: Sequence[str | None], seed: str) -> list[str]:
    """Each seat that has no wish draws a class that nobody else has."""
    free = Luck(seed, "classes").shuffled(name for name in tables.classes() if name not in wishes)
    return [wish or free.pop() for wish in wishes]
