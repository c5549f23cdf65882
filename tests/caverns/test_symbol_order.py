"""When the order of a tile's symbols is worth asking about."""

import pytest

from game.caverns import symbol_order
from game.caverns.cards import Card, EventCard, Option
from game.caverns.traits.shapes import Effect, Modifier
from tests.caverns.rulebook import W, playing

PAUPER = Card("pauper", "", "weapon", traits=(Modifier("roll", 2, when=("broke",)),))
SPLASH = EventCard("splash", "", "", (Option("", (Effect("stress", 1),)),))


def on(tile, events=("gift",), book=False, **cat):
    game = playing("W ? ?", cards=[PAUPER], events=[SPLASH], piles={"events": events}, book=book)
    for name, value in cat.items():
        setattr(game.cats[W], name, value)
    game.dungeon.face_down[1] = tile
    game.explore("B1")
    assert game.asked == (W, "symbol")
    return game.dungeon


@pytest.mark.parametrize(("tile", "first"), [("monster-event-loot", "loot"), ("monster-event", "event")])
def test_X1_loot_usually_comes_first_and_the_monster_last(tile, first):
    dungeon = on(tile)
    assert (symbol_order.usual(dungeon), symbol_order.is_a_choice(dungeon)) == (first, False)


@pytest.mark.parametrize(
    ("tile", "events", "cat", "asked"),
    [
        ("monster-loot", ("gift",), {"weapons": ("pauper",)}, True),
        ("monster-loot", ("gift",), {"weapons": ("pauper",), "fish": 1}, False),
        ("event-loot", ("gift",), {"weapons": ("pauper",)}, False),
        ("monster-event", ("gift", "splash"), {"stress": 2}, True),
        ("monster-event", ("gift", "splash"), {"stress": 1}, False),
        ("monster-event", ("gift",) * 9 + ("splash",), {"stress": 2}, False),
        ("monster-event", ("stall",), {"stress": 2}, True),
        ("monster-event", ("stall",), {"stress": 2, "fish": 2}, False),
    ],
)
def test_X1_it_is_a_choice_when_the_card_may_well_weaken_the_cat_whatever_it_chooses(tile, events, cat, asked):
    assert symbol_order.is_a_choice(on(tile, events, **cat)) == asked


def test_X1_by_the_book_the_player_always_chooses():
    assert symbol_order.is_a_choice(on("event-loot", book=True))
