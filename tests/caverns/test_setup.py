"""Setting up: the shipped mats and decks, a player's own files, and the guided dungeon."""

from pathlib import Path

import pytest

from game.caverns.actions import Explore, Step
from game.caverns.position import CavernsPosition
from game.luck import Luck
from game.match import Match
from maps import FOLDER, MapError
from maps.caverns import caverns_setup, deal_classes, first_dungeon, tables
from maps.caverns.decks import read_deck, shipped_deck
from maps.caverns.mats import MATS, shipped_mat
from tests.caverns.rulebook import W, X, playing

CLASSES = ["ranger", "mage", "barbarian", "rogue"]


def edited(tmp_path, source, *changes):
    text = (FOLDER / source).read_text(encoding="utf-8")
    for old, new in changes:
        assert old in text
        text = text.replace(old, new, 1)
    path = tmp_path / Path(source).name
    path.write_text(text, encoding="utf-8")
    return path


@pytest.mark.parametrize("mat", MATS)
def test_S1_a_mat_two_piles_with_a_tile_for_every_square_and_three_decks(mat):
    setup = caverns_setup(CLASSES, mat=mat)
    assert all(setup.piles[deck] for deck in ("monsters", "events", "loot"))
    assert all(len(setup.piles[pile]) >= setup.mat.terrain.count(pile) > 0 for pile in ("surface", "cave"))
    assert set(setup.mat.zones) - {0} == {1, 2, 3}


def test_S2_each_cat_has_its_class_with_its_dice_and_starter_weapon():
    position = CavernsPosition(caverns_setup(CLASSES))
    assert [max(cat.dice, key=cat.dice.get) for cat in position.setup.classes] == ["dx", "mg", "st", "dx"]
    starters = [("twig-bow",), ("feather-wand",), ("drumstick",), ("fishbone-dagger",)]
    assert [cat.weapons for cat in position.dungeon.cats] == starters


def test_S2_classes_are_dealt_around_those_that_were_chosen():
    deals = {tuple(deal_classes([None, "mage", None], str(seed))) for seed in range(60)}
    assert len(deals) == 6
    assert all(deal[1] == "mage" and len(set(deal)) == 3 for deal in deals)


@pytest.mark.parametrize(("boss", "shown"), [("bath", {"bath"}), (None, set(tables.bosses()))])
def test_S3_the_boss_is_chosen_or_drawn_and_shown_first(boss, shown):
    setup = caverns_setup(["mage"], boss=boss)
    assert {Match(CavernsPosition(setup), str(seed)).events[0].boss for seed in range(40)} == shown


def test_S4_all_cats_start_on_one_face_up_surface_tile():
    dungeon = CavernsPosition(caverns_setup(CLASSES)).dungeon
    (start,) = {cat.square for cat in dungeon.cats}
    assert (dungeon.tiles[start], dungeon.setup.mat.terrain[start], dungeon.unfilled) == ("blank", "surface", 35)


def test_S4_cats_share_a_tile_and_the_square_decides_the_pile():
    game = playing("W ?\nX .\n? ?")
    game.walk("A2")
    assert game.where(W) == game.where(X)
    game.explore("A3")
    assert set(game.possible) == {"event-loot", "blank"}


def test_a_mat_is_what_was_painted():
    assert shipped_mat("standard").rows() == ["11S111", "111111", "bbbbbb", "bbbbbb", "cccccc", "cccccc"]
    assert shipped_mat("short").rows()[-1] == ".ccc."


def test_a_players_own_copies_play_like_the_originals(tmp_path):
    mat, deck = edited(tmp_path, "caverns/mats/short.tmx"), edited(tmp_path, "caverns/decks/standard.tsx")
    assert caverns_setup(["mage"], mat=mat, deck=deck) == caverns_setup(["mage"], mat="short")


@pytest.mark.parametrize(
    ("changes", "problem"),
    [
        ([("8,0,0,0", "0,0,0,0")], "exactly one start"),
        ([("8,0,0,0", "8,8,0,0")], "exactly one start"),
        ([("1,2,1,2", "3,2,1,2")], "on a surface square"),
        ([("1,2,1,2", "1,0,1,2"), ("2,1,2,1", "2,0,2,1")], "joined edge to edge"),
        ([("1,2,1,2", "1,0,0,0"), ("2,1,2,1", "0,0,0,0")], "two or more squares"),
        ([("1,2,1,2", "0,0,0,0"), ("2,1,2,1", "0,0,0,0")], "no surface or cave"),
        ([('width="4" height="2"', 'width="1" height="8"')], "at most 9 squares wide and 7 high"),
    ],
)
def test_a_mat_that_cannot_be_played_is_refused(tmp_path, changes, problem):
    with pytest.raises(MapError, match=problem):
        caverns_setup(["mage"], mat=edited(tmp_path, "caverns/mats/first.tmx", *changes))


@pytest.mark.parametrize(
    ("changes", "problem"),
    [
        ([('value="surface"', 'value="sky"')], "tile 0: set its property pile"),
        ([('value="1"', 'value="-1"')], "tile 0: set its property count"),
        ([('value="1"', 'value="many"')], "tile 0: set its property count"),
        ([('<property name="wall"', '<property name="loot" value="true"/><property name="wall"')], "tile 3: a wall"),
        ([('value="1"', 'value="0"')] * 7, "no tile with a pile and a count"),
        ([("<tileset", "<map"), ("</tileset", "</map")], "not a Tiled tileset"),
        ([("</tileset>", "")], "not a Tiled tileset"),
        ([("<tileset", '<!DOCTYPE tileset [<!ENTITY a "b">]><tileset')], "XML entities"),
    ],
)
def test_a_deck_that_cannot_be_played_is_refused(tmp_path, changes, problem):
    with pytest.raises(MapError, match=problem):
        caverns_setup(["mage"], deck=edited(tmp_path, "caverns/decks/first.tsx", *changes))


def test_a_missing_deck_is_refused(tmp_path):
    with pytest.raises(MapError, match="cannot be opened"):
        read_deck(tmp_path / "nothing.tsx")


def test_a_deck_has_as_many_of_each_tile_as_its_count_says(tmp_path):
    path = edited(tmp_path, "caverns/decks/first.tsx", ('value="1"', 'value="3"'), ('value="surface"', 'value="cave"'))
    assert read_deck(path) == {"cave": ("loot",) * 3, "surface": shipped_deck("first")["surface"][1:], "rumours": ()}


@pytest.mark.parametrize("cat_class", CLASSES)
def test_the_guided_dungeon_teaches_the_same_things_in_turn_wherever_the_player_goes(cat_class):
    wins = 0
    for seed in map(str, range(25)):
        match, luck = Match(CavernsPosition(first_dungeon(cat_class)), seed), Luck(seed, "child")
        while not match.over:
            actions = match.position.legal_actions()
            explorations = [action for action in actions if isinstance(action, Explore)]
            match.play(0, luck.pick(explorations or [step for step in actions if isinstance(step, Step)] or actions))
        tiles = [event.tile for event in match.events if event.kind == "tile-turned"]
        assert tiles == ["loot", "monster", "event", "wall", "monster-loot", "door", "loot"]
        wins += match.position.dungeon.won
        last_roll = [event for event in match.events if event.kind == "dice-rolled"][-1]
        assert any(1 + die.bonus < die.need for die in last_roll.dice), "three ones would beat the boss"
    assert wins >= 23
