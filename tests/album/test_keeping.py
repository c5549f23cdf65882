"""Albums and looks on the disk, and a look inside a save."""

import json
import shutil
from dataclasses import replace
from datetime import date, timedelta
from pathlib import Path

import pytest

from game.album import ids
from game.looks import Coat, Dice, Look, Outfit
from maps import seeds
from saves import albums, looks_store
from saves.errors import DamagedSaveError, SaveError
from saves.format import Encoder, decode, load
from saves.profiles import Profiles
from saves.session import Session
from tests.saves.games import caverns_game, edited, island_game, play, vet, watch
from tests.voyage.voyages import new_voyage

V1 = Path(__file__).parent.parent / "saves" / "fixtures" / "v1"
BLUE_MAGE, DICE = Coat("mage", "sea", prop="lemon"), Dice("cherry", "stars", "button")


@pytest.fixture
def profiles(tmp_path):
    return Profiles(tmp_path / "profiles")


@pytest.fixture
def zoe(profiles):
    return profiles.create("Zoé", "faces/panda").id


def seated(game, profile, **changes):
    game.seats = (replace(game.seats[0], profile=profile, **changes), *game.seats[1:])
    return game


def credit(profiles, game):
    session = Session(profiles.home(game.seats[0].profile).parent.parent / "saves", profiles, seeds.day_of)
    session.begin(game, None)
    assert session.credit()
    session.leave()
    return session.news[game.seats[0].profile]


def test_a_game_counts_once_and_two_copies_add_up(tmp_path, profiles, zoe):
    other_copy, above = Profiles(tmp_path / "profiles"), seated(play(island_game(["human", "easy"], (1,))), zoe)
    assert albums.open_album(other_copy, zoe) == set()
    first = credit(profiles, above)
    assert ("sticker", "ahoy") in first
    assert credit(other_copy, above) == set()
    second = credit(other_copy, seated(play(caverns_game(["human"])), zoe))
    assert {("sticker", "lantern"), ("sticker", "both-worlds")} <= second and ids(second, "monster")
    assert albums.open_album(profiles, zoe) == first | second


def test_an_unfinished_game_earns_nothing_nor_one_that_a_bot_played_even_by_the_record(profiles, zoe):
    game = seated(play(caverns_game(["human"]), 15), zoe)
    assert credit(profiles, game) == set()
    game = seated(caverns_game(["human"]), zoe)
    game.hand_over(0, "normal")
    assert credit(profiles, play(game)) == set()
    assert albums.open_album(profiles, zoe) == set()


def test_a_daily_dungeon_has_its_sticker_whenever_it_is_played(profiles, zoe):
    for seed, earned in (("test", False), (seeds.daily(date.today() - timedelta(30)), True)):
        assert (
            ("sticker", "daily") in credit(profiles, seated(play(caverns_game(["human"], seed=seed)), zoe))
        ) == earned


def test_a_voyage_counts_each_leg_for_who_played_it(profiles, zoe):
    game = seated(new_voyage("human,easy"), zoe)
    while not game.match.position.caverns:
        play(game, 1)
    late = profiles.create("Papa", "faces/mage").id
    game.seats = (game.seats[0], replace(game.seats[1], profile=late))
    assert {"ahoy", "voyage", "lantern"} & ids(credit(profiles, game), "sticker") == {"ahoy"}
    game.hand_over(1, "human")
    assert {"voyage", "lantern", "both-worlds"} <= ids(credit(profiles, play(game)), "sticker")
    assert {"ahoy", "lantern"} & ids(albums.open_album(profiles, late), "sticker") == {"lantern"}


def test_an_old_profile_has_what_its_record_implies_and_keeps_it_when_every_file_is_damaged(tmp_path):
    profiles = Profiles(shutil.copytree(V1 / "profiles", tmp_path / "profiles"))
    (zoe,) = profiles.all()
    implied = {("sticker", name) for name in ("ahoy", "champion", "lantern", "boss-beater", "both-worlds")}
    assert albums.open_album(profiles, zoe.id) == implied | {("boss", "bath")}
    assert looks_store.look_of(profiles, zoe.id) == Look() == load(next((V1 / "saves").glob("*.json"))).seats[0].look
    for file in profiles.home(zoe.id).rglob("*"):
        if file.is_file():
            file.write_bytes(b"\xff\0{")
    assert albums.open_album(profiles, zoe.id) == implied | {("boss", "bath")}


def test_an_album_that_cannot_be_written_is_tried_again_before_the_game_is_counted(tmp_path, profiles, zoe):
    (obstacle := profiles.home(zoe) / "album").write_text("in the way")
    session = Session(tmp_path / "saves", profiles, seeds.day_of)
    session.begin(seated(play(island_game(["human", "easy"], (1,))), zoe), None)
    assert not session.credit() and profiles.record(zoe).island_games == 0
    obstacle.unlink()
    assert session.credit() and ("sticker", "ahoy") in session.news[zoe]
    session.leave()


def test_two_copies_paint_different_things_and_a_damaged_look_falls_back(tmp_path, profiles, zoe):
    looks_store.store(profiles, zoe, BLUE_MAGE)
    looks_store.store(Profiles(tmp_path / "profiles"), zoe, DICE)
    assert looks_store.look_of(profiles, zoe) == Look((BLUE_MAGE,), DICE)
    folder = profiles.home(zoe) / "looks"
    for text in ("{", '{"version": 1, "fur": 7}', '{"version": 1, "fur": "\\u0000"}', '{"version": 2}'):
        (folder / "cat-mage.json").write_text(text)
        assert looks_store.look_of(profiles, zoe) == Look((BLUE_MAGE,), DICE)
    looks_store.store(profiles, zoe, Coat("mage"))
    assert looks_store.look_of(profiles, zoe) == Look((), DICE)
    assert [file.read_text() for file in folder.glob("*.damaged-*")] == ['{"version": 2}']
    with pytest.raises(SaveError, match="no such profile"):
        looks_store.store(profiles, "../elsewhere", DICE)


def test_a_hero_and_the_cat_of_the_same_name_are_kept_apart_and_a_damaged_outfit_falls_back(profiles, zoe):
    outfit = Outfit("mage", hair="apple", markings="lemon")
    for choice in (BLUE_MAGE, outfit):
        looks_store.store(profiles, zoe, choice)
    file = profiles.home(zoe) / "looks" / "hero-mage.json"
    for text in (file.read_text(), "{", '{"version": 1, "hair": 7}', '{"version": 2}'):
        file.write_text(text)
        assert looks_store.look_of(profiles, zoe) == Look((BLUE_MAGE,), outfits=(outfit,))
    looks_store.store(profiles, zoe, Outfit("mage"))
    assert looks_store.look_of(profiles, zoe) == Look((BLUE_MAGE,))


def test_saved_outfits_come_back_and_are_checked():
    game = seated(island_game(["human", "easy"], (1,)), None, look=Look(outfits=(Outfit("warrior", fur="sea"),)))
    assert decode(Encoder(game).encode()).seats == game.seats
    for place, value in (("outfits.0.hair", 3), ("outfits.0.fur", "\0"), ("outfits", [{"hero": "mage"}] * 99)):
        with pytest.raises(DamagedSaveError, match="look"):
            decode(edited(game, f"seats.0.look.{place}", value))


def test_a_game_takes_the_look_of_today_and_keeps_it_without_the_profile(tmp_path, profiles, zoe):
    session = Session(tmp_path / "saves", profiles, seeds.day_of)
    path = session.begin(seated(caverns_game(["human", "easy"]), zoe), None).path
    session.leave()
    looks_store.store(profiles, zoe, BLUE_MAGE)
    for _ in range(2):
        assert session.begin(load(path), path).path == path
        session.leave()
        assert [seat.look for seat in load(path).seats] == [Look((BLUE_MAGE,)), Look()]
        if profiles.all():
            profiles.remove(zoe)


def test_a_saved_look_is_checked_and_unknown_paints_are_kept_but_not_shown():
    game = seated(play(caverns_game(["human"]), 30), None, look=Look((BLUE_MAGE,), DICE))
    assert decode(Encoder(game).encode()).seats == game.seats
    odd = decode(edited(game, "seats.0.look.coats.0.fur", "../tartan"), vet)
    watch(odd)
    assert json.loads(Encoder(odd).encode())["seats"][0]["look"]["coats"][0]["fur"] == "../tartan"
    for place, value in (("dice.colour", 3), ("dice.pattern", "\0"), ("coats", [{"cat": "mage"}] * 99)):
        with pytest.raises(DamagedSaveError, match="look"):
            decode(edited(game, f"seats.0.look.{place}", value))


def test_a_record_that_cannot_be_listed_for_a_while_still_reaches_the_album(tmp_path):
    profiles = Profiles(shutil.copytree(V1 / "profiles", tmp_path / "profiles"))
    (zoe,) = profiles.all()
    games = profiles.home(zoe.id) / "games"
    away = games.rename(tmp_path / "away")
    games.write_text("in the way")
    assert albums.open_album(profiles, zoe.id) == set()
    games.unlink()
    away.rename(games)
    assert ("boss", "bath") in albums.open_album(profiles, zoe.id)


def test_a_look_that_is_not_text_is_set_aside_and_does_not_become_the_spare(profiles, zoe):
    looks_store.store(profiles, zoe, BLUE_MAGE)
    (file := profiles.home(zoe) / "looks" / "cat-mage.json").write_text('{"version": 1, "fur": "\\u0000"}')
    looks_store.store(profiles, zoe, Coat("mage", "gold"))
    file.write_text("{")
    assert looks_store.look_of(profiles, zoe) == Look((BLUE_MAGE,))
