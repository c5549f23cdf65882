"""What a run is dealt before its first turn: the omen and the packs."""

from dataclasses import replace

from game.caverns.actions import CallShop
from game.caverns.cards import Omen, Pack
from game.caverns.position import CavernsPosition
from game.caverns.traits.shapes import Modifier
from game.core import CHANCE
from game.match import Match
from maps.caverns import caverns_setup
from tests.caverns.rulebook import CARDS, EVENTS, MONSTERS, W, X, by_id, on, playing

PACKS = [Pack(name, "", "") for name in ("red", "green", "blue")]
OMENS = [
    Omen("wind", "", (Modifier("speed", 2), on("shop", "stress", 2))),
    Omen("dusk", "", (on("gained", "candle", -3), Modifier("roll", 1))),
]


def in_packs(things, **packs):
    return [replace(by_id(*things)[name], pack=pack) for name, pack in packs.items()]


def with_packs(dealt, speed=None):
    cards = in_packs(CARDS, sword="red", pole="green", newt="blue")
    monsters, events = in_packs(MONSTERS, rat="blue"), in_packs(EVENTS, gift="red", stall="blue")
    return playing("W ? ?", speed, cards=cards, monsters=monsters, events=events, packs=PACKS, deals=2, dealt=dealt)


def test_S5_a_run_deals_some_of_the_packs_each_once():
    game = with_packs("green")
    assert (game.possible, game.seen("packs-dealt")) == ({"red": 1, "blue": 1}, [])
    game.chance("red")
    assert (game.asked, game.seen("packs-dealt")[0].packs) == ((CHANCE, "speed"), ("green", "red"))


def test_S5_the_cards_of_other_packs_leave_every_deck_and_those_of_no_pack_stay():
    piles = with_packs("green red").dungeon.piles
    assert (piles["monsters"], piles["events"], piles["companions"]) == (("mouse",), ("gift",), ())
    assert with_packs("green blue").dungeon.piles["loot"] == ("again", "boost", "pole", "snack", "snack")


def test_S5_a_reshuffle_does_not_bring_them_back():
    game = with_packs("green red", 4)
    game.explore("B1", "event gift 4")
    game.explore("C1", "monster-event-loot")
    game.play(game.actions[1])
    assert (game.seen("reshuffled")[0].pile, game.possible) == ("events", {"gift": 1})


def test_V4_one_omen_is_drawn_after_the_boss_and_before_the_packs():
    game = playing("W ?", None, omens=OMENS, packs=PACKS, deals=1)
    assert game.possible == {"wind": 1, "dusk": 1}
    game.chance("wind red")
    assert [it.kind for it in game.log] == ["boss-shown", "omen-shown", "packs-dealt", "turn-began"]


def test_V4_its_traits_hold_for_every_cat_and_those_of_the_others_do_not():
    game = playing("W . Xm ?", 1, omens=OMENS, dealt="wind", stock=0)
    assert (game.dungeon.steps, game.dungeon.candles) == (3, 8)
    game.play(CallShop())
    assert [(it.seat, it.change, it.cause) for it in game.seen("stress-changed")] == [(W, 2, "omen")]
    game.play(game.actions[-1], "1")
    assert (game.asked, game.dungeon.steps) == ((X, "move"), 3)
    game.take_on(chance="1 1")
    assert game.bonuses == [0, 0]


def test_V4_what_it_does_at_once_is_done_once_and_announced():
    game = playing("Wm X ?", 1, omens=OMENS, dealt="dusk")
    assert (game.dungeon.steps, game.dungeon.candles) == (1, 5)
    assert [it.kind for it in game.log[1:4]] == ["omen-shown", "trait-fired", "candles-changed"]
    assert (game.log[2].owner, game.log[2].id) == ("omen", "dusk")


def test_V4_the_seed_decides_and_every_omen_and_pack_comes_up():
    setup = caverns_setup(["mage"], "advanced")
    runs = [Match(CavernsPosition(setup), str(seed % 120)).position.dungeon for seed in range(121)]
    assert runs[0] == runs[-1]
    assert ({it.omen for it in runs}, {pack for it in runs for pack in it.packs}) == ({*setup.omens}, {*setup.packs})
