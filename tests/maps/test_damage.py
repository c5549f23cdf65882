"""Damaged at random, a map or a deck either has its problems named or can be drawn and played to the end."""

import json

import pytest
from hypothesis import HealthCheck, given, seed, settings
from hypothesis import strategies as st

from game.bots.caverns import BOTS as CAVERNS_BOTS
from game.bots.island import BOTS as ISLAND_BOTS
from game.caverns.position import CavernsPosition
from game.caverns.setup import MODES
from game.island.position import IslandPosition
from game.island.setup import Options
from game.match import Match
from game.simulate import play_out
from maps.caverns import caverns_setup, tables
from maps.island.adventures import island_setup
from maps.user.user_maps import inspect
from sprites import BAKED
from sprites.sceneries import sceneries
from tests.maps import ways
from tests.maps.ways import DECK, ISLAND, MAT, RESAVED, load, save

MOST_DECISIONS = 50_000
RICH = [*RESAVED.glob("*/island-template.*.tm?"), *RESAVED.glob("*/large.[cef]*.tm?"), *RESAVED.glob("*/standard.ts?")]
WORDS = [
    "",
    "0",
    "1",
    "-1",
    "2.5",
    "99",
    "1e9",
    "1e999",
    "nan",
    "9" * 30,
    "true",
    "cave",
    "bush",
    "start",
    "{",
    "²",
    "..",
]
ODD_JSON = [*WORDS, None, True, -1, 0, 7, 2**40, 0.5, [], [1], [[]], {}, [{}], "\0", "\ud800"]


def examples(count):
    checks = settings(max_examples=count, deadline=None, database=None, suppress_health_check=list(HealthCheck))
    return lambda test: seed(4)(checks(given(data=st.data())(test)))


@pytest.fixture(scope="module")
def path(tmp_path_factory):
    return tmp_path_factory.mktemp("damaged") / "mine.tmx"


def pick(data, things):
    return things[data.draw(st.integers(0, len(things) - 1))]


def assert_refused_or_playable(path, data):
    report = inspect(path)
    pictures = {picture for stack in report.pictures for picture in stack}
    for problem in report.problems + report.notes:
        assert problem.text.isprintable()
        assert "the game could not read it" not in problem.text
        assert all(square in report.grid.squares for square in problem.squares)
    if not report.problems:
        position, bots, drawn = new_game(report, data)
        pictures |= drawn
        match = Match(position, "damaged")
        play_out(match, [bots["random"]] * 4, MOST_DECISIONS)
        assert match.over
    assert [picture for picture in pictures if not (BAKED / f"{picture}.png").is_file()] == []


def new_game(report, data):
    if report.kind == "island":
        seats, number = pick(data, [(seats, n) for seats, numbers in report.serves.items() for n in numbers])
        setup = island_setup(seats, [number], Options(), report.path)
        island = setup.chapters[0].island
        assert island.scenery in sceneries()
        return IslandPosition(setup), ISLAND_BOTS, {*island.ground, *island.things.values()}
    classes = list(tables.classes())[: data.draw(st.integers(1, 4))]
    setup = caverns_setup(classes, pick(data, MODES), **{report.kind: report.path})
    faces = {f"tiles/{pile}-{tile}" for pile in ("surface", "cave") for tile in setup.piles[pile]}
    return CavernsPosition(setup), CAVERNS_BOTS, faces | set(filter(None, setup.mat.ground))


@pytest.mark.parametrize("source", [ISLAND, MAT], ids=["island", "mat"])
@examples(40)
def test_a_child_scribbles_on_a_map(path, source, data):
    root = load(source)
    layers, squares = root.findall("layer/data"), int(root.get("width")) * int(root.get("height"))
    for _stroke in range(data.draw(st.integers(1, 6))):
        layer = pick(data, layers)
        gids = ways.cells(layer)
        brush = pick(data, sorted({0, *gids}) * 9 + [999, *ways.tiles_by_gid(root)][::7])
        gids[data.draw(st.integers(0, squares - 1))] = brush
        ways.paint(layer, gids)
    assert_refused_or_playable(save(root, path), data)


@examples(40)
def test_a_mat_of_any_shape(path, data):
    root = load(MAT)
    width, height = data.draw(st.integers(1, 5)), data.draw(st.integers(1, 4))
    for element in (root, *root.findall("layer")):
        element.attrib |= {"width": str(width), "height": str(height)}
    ground, zones, start = root.findall("layer/data")
    ways.paint(ground, [1] + [pick(data, [1, 3, 3, 0]) for _square in range(width * height - 1)])
    ways.paint(zones, [pick(data, [0, 5, 6, 7]) for _square in range(width * height)])
    ways.paint(start, [8] + [0] * (width * height - 1))
    assert_refused_or_playable(save(root, path), data)


@examples(40)
def test_a_deck_of_any_counts(path, data):
    root = load(DECK)
    counts = root.findall(".//property[@name='count']")
    for count in counts:
        count.set("value", "0")
    for _kind in range(data.draw(st.integers(0, 4))):
        pick(data, counts).set("value", pick(data, ["1", "5", "99"]))
    assert_refused_or_playable(save(root, path), data)


@examples(80)
def test_a_part_of_an_xml_file_is_changed_or_lost(path, data):
    root = load(pick(data, sorted(source for source in RICH if source.suffix.endswith("x"))))
    element = pick(data, list(root.iter()))
    if len(element) and data.draw(st.booleans()):
        element.remove(pick(data, list(element)))
    else:
        keys = [*element.attrib, "class", "template", "source", "rotation", "offsety", "gid"]
        element.set(pick(data, keys), pick(data, WORDS))
    assert_refused_or_playable(save(root, path), data)


@examples(80)
def test_a_value_of_a_json_file_is_changed(path, data):
    root = json.loads(pick(data, sorted(source for source in RICH if source.suffix.endswith("j"))).read_bytes())
    holders = [root]
    for holder in holders:
        members = holder.values() if isinstance(holder, dict) else holder
        holders += [member for member in members if member and isinstance(member, dict | list)]
    holder = pick(data, holders)
    holder[pick(data, list(holder) if isinstance(holder, dict) else range(len(holder)))] = pick(data, ODD_JSON)
    path.write_text(json.dumps(root), encoding="utf-8")
    assert_refused_or_playable(path, data)


@examples(80)
def test_some_bytes_of_a_file_are_overwritten_or_lost(path, data):
    whole = pick(data, sorted([ISLAND, MAT, *RICH])).read_bytes()
    start = data.draw(st.integers(0, len(whole)))
    path.write_bytes(whole[:start] + data.draw(st.binary(max_size=3)) + whole[start + pick(data, [0, 1, 9, 10**6]) :])
    assert_refused_or_playable(path, data)
