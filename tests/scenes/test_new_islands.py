"""“A new island each time”, at the set-up of an island game and of a voyage."""

import shutil

import pytest

from maps import FOLDER
from maps.asset_check import vet
from maps.island.adventures import boxed_chapters
from saves.format import load
from scenes.island.choose import IslandOptions
from scenes.registry import SCREENS


def islands_of(game):
    setup = game.match.position.setup
    return [chapter.island for chapter in getattr(setup, "island", setup).chapters]


def layouts_of(game):
    return {island.marked("bush", "totem") for island in islands_of(game)}


@pytest.mark.parametrize("kind", ["island", "voyage"])
def test_every_adventure_gets_its_own_and_so_does_the_next_game(sit, kind):
    couch = sit()
    couch.click(kind, "next", "all", "new_islands", "next")
    first = couch.app.session.latest
    assert len(layouts_of(first)) == len(islands_of(first)) > 1
    assert layouts_of(first).isdisjoint(it.island.marked("bush", "totem") for it in boxed_chapters().values())
    assert [it.scenery for it in islands_of(first)] == [it.island.scenery for it in boxed_chapters().values()]
    assert IslandOptions(couch.app).new_islands

    couch.app.session.flush()
    (file,) = couch.app.data.saves.glob("*.json")
    saved = load(file, vet)  # which alone holds the islands, and says that they were new
    assert islands_of(saved) == islands_of(first)
    assert layouts_of(SCREENS[kind].again(saved)).isdisjoint(layouts_of(first))


def test_an_island_of_the_family_stays_and_the_switch_can_be_turned_off(sit):
    couch = sit()
    couch.app.data.maps.mkdir(parents=True, exist_ok=True)
    shutil.copy(FOLDER / "island" / "jungle.tmx", couch.app.data.maps / "ours.tmx")
    couch.app.own_maps(now=True)
    couch.click("island", "next", "adventure-2", "island-2", "new_islands", "next")
    couch.app.play_again()
    assert [(it.name, bool(it.seed)) for it in islands_of(couch.app.session.latest)] == [("", True), ("ours", False)]
    couch.app.go_home()
    couch.app.frame(0)
    couch.click("island", "next", "new_islands", "next")
    assert not IslandOptions(couch.app).new_islands
    assert all(island.name == "beach" for island in islands_of(couch.app.session.latest))
