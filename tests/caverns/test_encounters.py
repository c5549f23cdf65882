"""Which monster a tile draws."""

import pytest

from game.caverns.actions import Give, Wield
from game.caverns.cards import Monster
from game.core import CHANCE
from tests.caverns.rulebook import W, X, on, playing

MONSTERS = [
    Monster("gnat", "", "", {"dx": 2, "st": 2}, 0),
    Monster("wisp", "", "", {"dx": 2, "mg": 7}, 0),  # one more than the cat's die
    Monster("fox", "", "", {"dx": 2, "st": 2}, 0, tier=2),
    Monster("ghost", "", "", {"dx": 2, "mg": 7}, 0, tier=2),
    Monster("bear", "", "", {"dx": 2, "st": 2}, 0, tier=3),
    Monster("keeper", "", "", {"dx": 2, "st": 2}, 0, (on("won", "treasure", when=("leader",)),), guardian=True),
    Monster("dragon", "", "", {"dx": 2, "mg": 7}, 0, guardian=True),
]


def drawing(deck, picture="W ? ? ? ?", tile="monster", xp=0, discards="", **numbers):
    piles = {"monsters": tuple(deck.split()), "treasures": ("gem",)}
    game = playing(picture, monsters=MONSTERS, piles=piles, tiers=(3, 4), levels=(), **numbers)
    game.cats[W].xp = xp
    if discards:
        game.dungeon.discards["monsters"] = tuple(discards.split())
    game.dungeon.face_down[1] = tile
    game.explore("B1")
    return game


def foe(game):
    return game.dungeon.fight and game.dungeon.fight.monster


@pytest.mark.parametrize(("picture", "due"), [("W ? ? ? ?", "gnat"), ("W ? # ? ?", "fox"), ("W ? . . ?", "bear")])
def test_X7_the_tier_goes_by_the_filled_squares_with_walls_and_the_tile_in_hand(picture, due):
    assert drawing("gnat fox bear keeper", picture).possible == {due: 1}


@pytest.mark.parametrize(
    ("picture", "deck", "due"), [("W ? ? ? ?", "fox bear", {"fox"}), ("W ? . ? ?", "gnat bear", {"gnat", "bear"})]
)
def test_X7_with_none_of_that_tier_left_the_nearest_is_drawn(picture, deck, due):
    assert set(drawing(deck, picture).possible) == due


def test_X7_a_guardian_is_met_only_in_a_lair_so_a_deck_of_guardians_is_empty():
    assert drawing("gnat keeper dragon", tile="monster-den").possible == {"keeper": 1, "dragon": 1}
    assert drawing("keeper", discards="bear").possible == {"bear": 1}
    assert drawing("keeper").asked == (CHANCE, "speed")


@pytest.mark.parametrize(("deck", "redrawn"), [("gnat fox", ""), ("gnat dragon", "dragon")])
@pytest.mark.parametrize("dice", ["6 6", "1 1"])
def test_X7_a_lair_with_no_fair_guardian_has_a_usual_monster_and_its_treasure_however_that_ends(deck, redrawn, dice):
    game = drawing(deck, tile="monster-den", fair_monsters="all")
    game.chance(redrawn)
    assert game.possible == {"gnat": 1}
    game.chance("gnat")
    game.roll(dice)
    assert (game.seen("fight-ended")[0].won, game.possible) == (dice == "6 6", {"gem": 1})


def test_X7_so_has_a_lair_with_no_monster_at_all():
    assert drawing("", tile="monster-den").possible == {"gem": 1}


def test_X7_a_guardian_that_is_not_beaten_keeps_its_treasure():
    game = drawing("keeper", tile="monster-den")
    game.chance("keeper")
    game.roll("1 1")
    assert (game.dungeon.treasure_due, game.asked) == (0, (CHANCE, "stroll"))


def test_X7_a_guardians_treasure_is_shared_out_like_loot():
    game = drawing("keeper", "WX ? ?", "monster-den")
    game.chance("keeper")
    game.play(Wield("stick"))
    game.play(game.actions[-1])
    game.roll("2 2 2 2")
    assert game.possible == {"gem": 1}
    game.chance("gem")
    game.play(Give(X))
    assert (game.cats[X].weapons, game.seen("card-drawn")[-1].pile) == (("stick", "gem"), "treasures")


def test_X6_a_treasure_from_an_empty_pile_is_nothing():
    game = drawing("keeper", tile="monster-den")
    game.dungeon.piles["treasures"] = ()
    game.chance("keeper")
    game.roll("2 2")
    assert (game.asked, game.cats[W].weapons) == ((CHANCE, "speed"), ("stick",))


def test_X7_a_monster_that_no_roll_could_beat_stays_in_the_deck_unseen_and_another_is_drawn():
    game = drawing("gnat wisp", fair_monsters="all")
    game.chance("wisp")
    assert game.possible == {"gnat": 1}
    game.chance("gnat")
    assert ([it.card for it in game.seen("card-drawn")], game.dungeon.piles["monsters"]) == (["gnat"], ("wisp",))


@pytest.mark.parametrize(("weapon", "stress", "met"), [("wand", 0, True), ("wand", 3, False), ("sword", 0, False)])
def test_X7_the_cats_best_weapon_and_its_stress_count_but_no_trick(weapon, stress, met):
    game = drawing("gnat wisp", fair_monsters="all")
    game.cats[W].weapons, game.cats[W].stress, game.cats[W].tricks = ("stick", weapon), stress, ("boost",)
    game.chance("wisp")
    assert (foe(game) == "wisp") == met


@pytest.mark.parametrize(
    ("fair", "picture", "tile", "xp", "monster", "met"),
    [
        ("none", "W ? ? ? ?", "monster", 0, "wisp", True),
        ("first", "W ? ? ? ?", "monster", 2, "wisp", False),
        ("first", "W ? . ? ?", "monster", 0, "ghost", False),
        ("first", "W ? . ? ?", "monster", 2, "ghost", True),
        ("first", "W ? ? ? ?", "monster-den", 0, "dragon", False),
        ("first", "W ? ? ? ?", "monster-den", 2, "dragon", True),
        ("all", "W ? . ? ?", "monster", 2, "ghost", False),
        ("all", "W ? ? ? ?", "monster-den", 2, "dragon", False),
    ],
)
def test_X7_which_monsters_have_to_be_fair(fair, picture, tile, xp, monster, met):
    game = drawing("gnat wisp fox ghost dragon", picture, tile, xp, fair_monsters=fair)
    game.chance(monster)
    assert foe(game) == (monster if met else None)


@pytest.mark.parametrize(("discards", "then"), [("gnat", "monster"), ("ghost", "speed"), ("", "speed")])
def test_X7_with_no_fair_one_in_the_deck_the_discards_are_tried_and_then_there_is_no_fight(discards, then):
    game = drawing("wisp", discards=discards, fair_monsters="all")
    game.chance("wisp")
    assert (game.asked, game.dungeon.fair_only) == ((CHANCE, then), then == "monster")
