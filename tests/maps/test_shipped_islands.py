"""Lint for every island and tileset that the game ships."""

from math import atan2
from xml.etree import ElementTree

import pytest

from game.island import map_checks
from game.island.setup import SEAT_COUNTS
from maps import FOLDER, names
from maps.island.adventures import boxed_chapters
from maps.island.boards import shipped_island

BAKED = FOLDER.parent / "sprites" / "baked"


@pytest.fixture(params=sorted(file.stem for file in (FOLDER / "island").glob("*.tmx")))
def island(request):
    return shipped_island(request.param)


def floor(island):
    return set(island.grid.squares) - set(island.marked("bush", "totem"))


@pytest.mark.parametrize("name", sorted({chapter.island.name for chapter in boxed_chapters().values()}))
def test_B6_an_island_is_8_by_8_with_at_most_8_bushes_and_4_totems(name):
    island = shipped_island(name)
    assert (island.grid.width, island.grid.height) == (8, 8)
    assert len(island.marked("bush")) <= 8
    assert len(island.marked("totem")) <= 4


@pytest.mark.parametrize("seats", SEAT_COUNTS)
@pytest.mark.parametrize("number", range(1, 8))
def test_every_adventure_can_be_played_on_its_island(number, seats):
    chapter = boxed_chapters()[number]
    assert map_checks.problems(chapter.island, chapter.rules, seats) == []


@pytest.mark.parametrize("seats", SEAT_COUNTS)
def test_G3_the_starts_run_clockwise_round_the_middle_of_the_board(island, seats):
    ring = island.grid.clockwise(island.starts(seats))
    angles = [atan2(y - 3.5, x - 3.5) for x, y in map(island.grid.xy, ring)]
    first = angles.index(min(angles))
    assert angles[first:] + angles[:first] == sorted(angles)


def test_no_single_square_cuts_an_island_in_two(island):
    def cuts(square):
        rest = floor(island) - {square}
        return set(island.walks([min(rest)], avoiding=[square])) != rest

    assert [island.grid.name(square) for square in sorted(floor(island)) if cuts(square)] == []


def test_every_cage_square_has_two_free_sides():
    island = boxed_chapters()[4].island
    cages = set(island.marked("cage"))
    assert [island.grid.name(cage) for cage in cages if len(set(island.exits[cage]) - cages) < 2] == []


def test_the_four_islands_have_four_sceneries():
    assert len({chapter.island.scenery for chapter in boxed_chapters().values()}) == 4


def test_every_square_has_ground_and_every_obstacle_a_picture(island):
    assert len(island.ground) == len(island.grid.squares)
    assert tuple(sorted(island.things)) == island.marked("bush", "totem")


def test_tiled_finds_the_tilesets_of_an_island(island):
    folder = FOLDER / "island"
    sources = [tileset.get("source") for tileset in ElementTree.parse(folder / f"{island.name}.tmx").iter("tileset")]
    assert sources
    assert [source for source in sources if not (folder / source).is_file()] == []


@pytest.mark.parametrize("name", ["island-ground", "island-things", "island-marks"])
def test_tiled_shows_the_baked_picture_that_the_game_draws(name):
    tiles = ElementTree.parse(FOLDER / "tilesets" / f"{name}.tsx").findall("tile")
    assert tiles
    for tile in tiles:
        drawn = BAKED / (tile.find("properties/property[@name='picture']").get("value") + ".png")
        assert drawn.is_file()
        assert drawn.samefile(FOLDER / "tilesets" / tile.find("image").get("source"))


def test_every_adventure_and_hero_has_a_name_of_its_own():
    assert len({names.adventure(number) for number in boxed_chapters()}) == 7
    assert len({names.hero(hero).short for hero in names.hero_ids()}) == 4
