"""Learning knacks."""

import pytest

from game.caverns.actions import AskHelp, CallShop, Give, Learn, LeaveShop, OfferItem, OpenTrade, Sell, Withdraw
from game.caverns.cards import Card, EventCard, Option
from game.caverns.traits.shapes import Effect, Modifier
from game.core import CHANCE
from game.match import Match
from tests.caverns.rulebook import W, X, knack, on, playing

KNACKS = [
    knack("keen", Modifier("roll", 1, stat="dx")),
    knack("wise", on("gained", "xp", 4)),
    knack("nosy", on("gained", "treasure")),
    knack("calm", on("roll-lost", "stress", -1)),
    Card("foreign", "", "knack", cat="other"),
]
EVENTS = [
    EventCard("lesson", "", "", (Option("", (Effect("knack"),)),)),
    EventCard("degree", "", "", (Option("", (Effect("xp", 12),)),)),
]


def learning(picture="Wm ? ?", choices=2, **more):
    """Levels 2 and 3 come with a knack, at 2 and 6 XP."""
    piles = {"loot": (), "treasures": ("gem",), "events": ("lesson", "degree")} | more.pop("piles", {})
    return playing(
        picture, cards=KNACKS, events=EVENTS, piles=piles, knack_levels=(2, 3), knack_choices=choices, **more
    )


def test_V3_at_some_levels_a_cat_picks_one_of_a_few_of_its_classs_knacks():
    game = learning()
    game.take_on(chance="4 4")
    assert set(game.possible) == {"keen", "wise", "nosy", "calm"}
    game.chance("keen")
    assert "keen" not in game.possible
    game.chance("calm")
    assert (game.asked, game.actions) == ((W, "knack"), [Learn("keen"), Learn("calm")])
    game.play(Learn("keen"))
    assert (game.cats[W].knacks, game.asked) == (("keen",), (CHANCE, "speed"))


@pytest.mark.parametrize("xp", [2, 10])
def test_V3_there_is_none_without_a_new_level_or_at_another(xp):
    game = learning()
    game.cats[W].xp = xp
    game.take_on(chance="4 4")
    assert game.asked == (CHANCE, "speed")


def test_V3_each_level_that_is_passed_counts_and_only_what_was_passed_over_is_offered_again():
    game = learning("W ? ?")
    game.explore("B1", "event degree keen calm")
    game.play(Learn("keen"))
    assert set(game.possible) == {"wise", "nosy", "calm"}
    game.chance("calm wise")
    game.play(Learn("calm"))
    assert game.asked == (CHANCE, "speed")


def test_V3_a_knack_that_gives_a_level_gives_its_knack_too():
    game = learning(choices=1)
    game.take_on(chance="4 4 wise")
    game.play(Learn("wise"), "keen")
    assert (game.cats[W].xp, game.actions) == (6, [Learn("keen")])


@pytest.mark.parametrize(
    ("known", "then"), [(("keen", "wise", "nosy"), [Learn("calm")]), (("keen", "wise", "nosy", "calm"), [])]
)
def test_V3_with_too_few_left_the_cat_is_offered_what_there_is(known, then):
    game = learning("W ? ?")
    game.cats[W].knacks = known
    game.explore("B1", "event lesson" + " calm" * len(then))
    assert (game.actions, game.dungeon.phase) == (then, "knack" if then else "speed")


def test_V3_it_is_learned_before_the_tiles_next_symbol_and_counts_in_that_fight():
    game = learning("W ? ?", choices=1)
    game.explore("B1", "monster-event-loot")
    game.play(game.actions[1], "lesson keen")
    game.play(Learn("keen"))
    game.play(game.actions[0], "mouse")
    game.roll("1 1")
    assert game.bonuses == [1, 0]


def test_V3_the_last_tiles_knack_comes_before_the_boss():
    game = learning("W ?", choices=1)
    game.explore("B1", "event lesson keen")
    assert not game.seen("boss-appeared")
    game.play(Learn("keen"))
    assert game.asked == (W, "way")


def test_V3_a_helper_chooses_its_own_after_the_loot_is_shared_and_keeps_its_gift():
    game = learning("Wm X ?", choices=1, piles={"loot": ("sword",)})
    game.cats[X].xp = 1
    game.take_on()
    game.play(AskHelp(X))
    game.roll("4 4 4 4 sword")
    game.play(Give(W), "nosy")
    assert game.asked == (X, "knack")
    game.play(Learn("nosy"), "gem")
    assert [cat.weapons for cat in game.cats] == [("stick", "sword"), ("stick", "gem")]
    assert (game.seen("card-drawn")[-1].seat, game.dungeon.finder) == (X, None)


def test_V3_it_holds_for_its_own_cat_alone_and_its_stress_has_a_cause_of_its_own():
    game = learning("Wm X ?")
    game.cats[X].knacks = ("keen", "calm")
    game.take_on()
    game.play(AskHelp(X))
    game.roll("1 1 1 1")
    assert game.bonuses == [0, 0, 1, 0]
    changes = [(it.seat, it.change, it.cause) for it in game.seen("stress-changed")]
    assert changes == [(W, 2, "fight"), (X, 2, "fight"), (X, -1, "knack")]


def test_V3_it_can_be_neither_traded_nor_sold():
    game = learning("WX ?", stock=0)
    game.cats[W].knacks, game.cats[X].weapons = ("keen",), ()
    game.play(OpenTrade(X))
    assert game.actions == [OfferItem("stick"), Withdraw()]
    game.play(Withdraw())
    game.play(CallShop())
    assert game.actions == [Sell("stick"), LeaveShop()]


def test_V3_undo_cannot_fetch_another_offer():
    game = learning("W ? ?")
    game.explore("B1", "monster-event-loot")
    game.dungeon.piles["events"] = ("lesson",)
    match = Match(game.position, "undo", people=[W])
    match.play(W, game.actions[1])
    assert (match.position.dungeon.phase, match.can_undo) == ("knack", False)
    match.position.dungeon.knack_choices = ("keen", "calm")
    match.play(W, Learn("keen"))
    match.undo()
    assert match.position.dungeon.cats[W].knacks == ()
    assert match.position.legal_actions() == [Learn("keen"), Learn("calm")]
