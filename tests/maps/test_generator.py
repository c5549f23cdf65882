"""Generated islands and mats, the layouts behind them, and the `generate` command."""

import hashlib
from dataclasses import replace
from itertools import combinations
from pathlib import Path
from xml.etree import ElementTree

import pytest

import main
from game.island import map_checks
from game.island.setup import SEAT_COUNTS
from game.island.symmetry import keeping, symmetries
from maps.caverns.mats import HIGHEST, WIDEST, layout_problems, read_mat
from maps.generator import layouts
from maps.generator.islands import generate_island
from maps.generator.mats import generate_mat
from maps.island.adventures import boxed_chapters
from maps.island.boards import read_island
from maps.user import user_maps


@pytest.fixture(scope="module")
def islands():
    return [generate_island(str(seed)) for seed in range(200)]


def generate(kind, seed, path):
    return main.main(["generate", kind, "--seed", seed, "--out", str(path)])


def test_200_islands_all_differ_and_come_in_the_four_boxed_sceneries(islands):
    assert len({tuple(island.rows()) for island in islands}) == len(islands)
    assert {island.scenery for island in islands} == {"beach", "jungle", "cove", "volcano"}


def test_200_islands_all_serve_every_adventure_for_any_number_of_players(islands):
    for island in islands:
        assert map_checks.mistakes(island) == []
        for seats in SEAT_COUNTS:
            assert map_checks.start_problems(island, seats) == []
            assert [
                it for chapter in boxed_chapters().values() for it in map_checks.lacks(island, chapter.rules, seats)
            ] == []


def test_cages_are_seldom_side_by_side_and_every_island_has_paths_and_grass(islands):
    gaps = [min(it.grid.distance(*pair) for pair in combinations(it.marked("cage"), 2)) for it in islands]
    assert gaps.count(1) < len(islands) / 3
    assert all(12 <= sum("-path-" in picture for picture in island.ground) <= 40 for island in islands)


def test_every_layout_is_another_and_the_same_from_the_opposite_side():
    every = [layouts.layout_of(entry) for entry in layouts.entries()]
    assert tuple("\n".join(layout.rows()) for layout in every) == layouts.entries()
    assert len({layout.marked("bush", "totem") for layout in every}) == len(every) > 50
    for layout in every:
        patterns = [layout.marked(mark) for mark in ("bush", "totem", "demon", "start-2", "start-4")]
        assert symmetries(layout.grid)["half-turn"] in keeping(layout.grid, layout.kamas(2), *patterns)
        assert map_checks.mistakes(layout) == []


def test_every_layout_has_room_for_the_cages(monkeypatch, islands):
    seen = {island.marked("bush", "totem") for island in islands}
    for layout in map(layouts.layout_of, layouts.entries()):
        if layout.marked("bush", "totem") not in seen:
            monkeypatch.setattr(layouts, "layout_for", lambda _seed, layout=layout: layout)
            assert map_checks.problems(generate_island("a"), boxed_chapters()[4].rules, 4) == []


def test_mats_are_playable_varied_and_about_the_size_that_the_bosses_are_fitted_to():
    mats = [generate_mat(str(seed)) for seed in range(40)]
    assert len(set(mats)) > 35
    for mat in mats:
        assert layout_problems(mat) == []
        assert mat.grid.width <= WIDEST
        assert mat.grid.height <= HIGHEST
        assert all(9 <= mat.zones.count(zone) <= 15 for zone in (1, 2, 3))
        assert abs(len(mat.squares) - 36) <= 2


def test_a_seed_gives_the_same_maps_on_every_machine():
    island, mat = generate_island("frog-star-yarn"), generate_mat("frog-star-yarn")
    looks = repr((island.rows(), island.ground, sorted(island.things.items()), mat.rows(), mat.ground))
    assert hashlib.sha256(looks.encode()).hexdigest()[:12] == "925499d01623"


@pytest.mark.parametrize("seed", ["", "été/猫 \udcff"])
def test_generate_writes_the_seeds_map_whatever_the_text(tmp_path, seed):
    assert generate("island", seed, tmp_path / "new" / "i.tmx") == generate("mat", seed, tmp_path / "m.tmx") == 0
    assert read_island(tmp_path / "new" / "i.tmx") == replace(generate_island(seed), name="i", seed="")
    assert read_mat(tmp_path / "m.tmx") == replace(generate_mat(seed), name="m")


def test_three_words_are_one_seed_however_they_are_spelled(tmp_path):
    for name, seed in (("a", "frog-star-yarn"), ("b", "Frog Star Yarn"), ("c", "frog-yarn-star")):
        generate("island", seed, tmp_path / name)
    assert (tmp_path / "a").read_bytes() == (tmp_path / "b").read_bytes() != (tmp_path / "c").read_bytes()


@pytest.mark.parametrize("in_the_maps_folder", [False, True])
def test_tiled_finds_the_tilesets(tmp_path, in_the_maps_folder):
    if in_the_maps_folder:
        user_maps.prepare(tmp_path)
    generate("mat", "a", tmp_path / "a.tmx")
    sources = [Path(tileset.get("source")) for tileset in ElementTree.parse(tmp_path / "a.tmx").iter("tileset")]
    assert all((tmp_path / it).is_file() for it in sources)
    assert not any(it.is_absolute() for it in sources) or tmp_path.drive != Path(__file__).drive


@pytest.mark.parametrize(
    ("out", "cause"),
    [("mine", "exists already"), ("empty", "exists already"), (".", "exists already"), ("mine/a", "cannot be written")],
)
def test_generate_replaces_nothing(tmp_path, capsys, out, cause):
    (tmp_path / "mine").write_text("a week of work", encoding="utf-8")
    (tmp_path / "empty").touch()
    assert generate("island", "a", tmp_path / out) == main.BAD_FILE
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line
    assert {it.name: it.read_bytes() for it in tmp_path.iterdir()} == {"mine": b"a week of work", "empty": b""}


@pytest.mark.parametrize("name", ["a.tmj", "a.JSON", "a.tsx"])
def test_generate_refuses_a_name_that_promises_another_format(tmp_path, capsys, name):
    assert generate("mat", "a", tmp_path / name) == main.BAD_FILE
    assert "end the name in .tmx" in capsys.readouterr().err
    assert not any(tmp_path.iterdir())


@pytest.mark.parametrize("words", ["generate", "generate deck --out a", "generate island --seed a"])
def test_generate_needs_a_kind_and_a_file(words):
    assert main.main(words.split()) == main.BAD_ARGUMENTS
