"""Places and rumours in a family's own deck."""

import os

import pytest

from game.caverns.mat import place_of
from maps import FOLDER, MapError
from maps.caverns import caverns_setup, tables
from maps.caverns.decks import read_deck, tile_picture
from maps.user.folder import is_untouched_template
from maps.user.user_maps import describe, inspect, prepare
from scenes.setup.map_choice import preview
from sprites import BAKED
from tests.maps.ways import RESAVED

TEMPLATE = FOLDER / "templates" / "deck-template.tsx"


def deck_with(folder, picture="tiles/cave-blank", **properties):
    """Of one tile."""
    listed = "".join(f'<property name="{name}" value="{value}"/>' for name, value in properties.items())
    path = folder / "ours.tsx"
    path.write_text(
        f'<tileset name="ours" tilewidth="240" tileheight="192"><tile id="4"><properties>{listed}</properties>'
        f'<image width="240" height="192" source="../sprites/baked/{picture}.png"/></tile></tileset>',
        encoding="utf-8",
    )
    return path


@pytest.mark.parametrize(
    ("properties", "row"),
    [
        ({"pile": "surface", "place": "stall", "count": 2}, "surface stall 2"),
        ({"pile": "Cave", "place": " Sunny Spot"}, "cave sunny-spot 1"),
        ({"place": "perch"}, "cave perch 1"),
        ({"pile": "rumour", "place": "cache", "loot": "false"}, "rumour cache 1"),
        ({"pile": "rumour", "place": "lair"}, "rumour monster-lair 1"),
        ({"pile": "cave", "place": "", "loot": "true"}, "cave loot 1"),
    ],
)
def test_check_shows_the_place_that_a_tile_is_given(tmp_path, properties, row):
    assert describe(deck_with(tmp_path, **properties))["board"] == [row]


@pytest.mark.parametrize(
    ("properties", "problem"),
    [
        ({"pile": "cave", "place": "kitchen"}, "set its property place to one of these: sunny-spot, perch"),
        ({"pile": "rumour", "place": "kitchen"}, "set its property place to one of these: cache, lair"),
        ({"pile": "rumour", "loot": "true"}, "set its property place to one of these: cache, lair"),
        ({"pile": "cave", "place": "shrine"}, "shrine is a rumour: set its property pile to rumour"),
        ({"pile": "rumour", "place": "perch"}, "perch is not a rumour: set its property pile to surface or cave"),
        ({"pile": "cave", "place": "perch", "wall": "true"}, "a place .* property wall to false"),
        ({"pile": "rumour", "place": "lair", "door": "true"}, "a place .* property door to false"),
        ({"pile": "rumour", "place": "cache", "monster": "true"}, "a place .* property monster to false"),
    ],
)
def test_a_place_that_cannot_be_played_is_refused(tmp_path, properties, problem):
    with pytest.raises(MapError, match=f"tile 4: {problem}"):
        read_deck(deck_with(tmp_path, **properties))


def test_a_tile_with_no_properties_is_the_place_that_its_picture_shows(tmp_path):
    for place in tables.places().values():
        tile = f"monster-{place.id}" if place.guarded else place.id
        for pile in ["rumours"] if place.rumour else ["surface", "cave"]:
            deck = read_deck(deck_with(tmp_path, tile_picture(pile, tile)))
            assert {name: tiles for name, tiles in deck.items() if tiles} == {pile: (tile,)}


def test_the_template_has_every_kind_of_tile_and_its_preview_every_place():
    source = TEMPLATE.read_text(encoding="utf-8")
    assert [it.name for it in (BAKED / "tiles").glob("*.png") if f"/{it.name}" not in source] == []
    report = inspect(TEMPLATE)
    assert {place_of(tile) for pile in report.deck.values() for tile in pile} == {None, *tables.places()}
    assert all((BAKED / f"{picture}.png").is_file() for stack in preview(report).stacks for picture in stack)


def test_a_deck_from_before_there_were_places_has_none_and_no_note():
    path = RESAVED / "source" / "standard.tsx"
    piles = caverns_setup(["mage"], deck=path).piles
    assert (piles["rumours"], describe(path)["notes"]) == ((), [])
    assert {place_of(tile) for tile in piles["surface"] + piles["cave"]} == {None}


@pytest.mark.parametrize("changed", [False, True])
def test_an_earlier_template_is_brought_up_to_date_unless_somebody_has_changed_it(tmp_path, monkeypatch, changed):
    monkeypatch.setattr(os, "fsync", lambda _file: None)
    path, old = tmp_path / TEMPLATE.name, (RESAVED.parent / "inputs" / "first-deck-template.tsx").read_bytes()
    path.write_bytes(old.replace(b'value="1"', b'value="2"', changed))
    assert is_untouched_template(path) != changed  # or it would be listed as the family's own
    prepare(tmp_path)
    assert bool(read_deck(path)["rumours"]) != changed
