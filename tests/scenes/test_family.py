"""Bringing a removed profile back, and Continue in a folder that was copied."""

import os

import pytest

from saves import albums, shelf
from tests.scenes.couch import Couch
from tests.scenes.island_player import new_game
from tests.scenes.steering import Keys, Pads


@pytest.mark.parametrize("kind", [Couch, Keys, Pads])
def test_a_removed_profile_is_brought_back_with_its_stickers(sit, kind):
    couch = sit(kind=kind)
    profiles = couch.app.profiles
    family = [profiles.create(name, "faces/panda") for name in ("Mum", "Mia")]
    albums.add(profiles, family[1].id, [("sticker", "ahoy")])
    couch.click("family")
    assert "removed" not in couch.controls
    couch.click("remove-1", "remove", "removed")
    assert ("Mia" in couch.words, "Mum" in couch.words, couch.faults()) == (True, False, [])
    couch.click("restore-0")
    assert ({"Mum", "Mia"} <= set(couch.words), "removed" in couch.controls) == (True, False)
    assert (profiles.all(), albums.open_album(profiles, family[1].id)) == (family, {("sticker", "ahoy")})


def test_continue_opens_the_game_played_last_whatever_the_files_dates(sit):
    first, second = new_game("human,easy", [1]), new_game("human,easy", [3])
    sit(first)
    sit(second)
    sit().click("games", "continue-1")
    saves = sit().app.data.saves
    for path in saves.glob("*.json"):
        date = 1000 if shelf.open_entry(path).game.id == first.id else 9000
        os.utime(path, (date, date))
    couch = sit()
    couch.click("continue")
    assert couch.app.session.open.game.id == first.id
