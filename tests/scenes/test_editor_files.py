"""Whatever happens to a map that is open in the editor, nothing is lost."""

import random
from pathlib import PureWindowsPath

import pytest

from maps.editing.drafts import IslandDraft
from maps.editing.opening import open_map
from maps.editing.tmx import to_tmx
from maps.island.boards import shipped_island
from maps.user.listing import scan
from saves import map_file
from scenes.editor.document import Document
from scripts.kill_editor import kill_once

COVE = IslandDraft.of(shipped_island("cove"))


def painted(document, square=1):
    document.change(document.draft.put(square, "cage"))
    document.file.flush()
    return document


def test_any_name_is_kept_and_no_two_maps_share_a_file(tmp_path):
    folder = tmp_path / "maps"
    names = [
        "a/b",
        "a\\b",
        "../up",
        "..",
        ".",
        ".hidden",
        "CON",
        "nul.txt",
        "end.",
        "<&\"'>",
        "{x}",
        "猫",
        "Isle",
        "Isle",
        "ISLE",
    ]
    paths = [painted(Document(folder, COVE, name), n).file.path for n, name in enumerate(names)]
    assert set(tmp_path.rglob("*.*")) == set(paths)
    assert len({path.name.casefold() for path in paths}) == len(names)
    assert not any(PureWindowsPath(path.name).is_reserved() or set(path.stem) & set('<>:"\\|?*.') for path in paths)
    assert sorted(report.name for report in scan(folder)) == sorted(names)


def test_renaming_moves_the_file_and_save_as_still_names_a_map(tmp_path):
    other, document = painted(Document(tmp_path, COVE, "a/b"), 2), painted(Document(tmp_path, COVE, "Isle"))
    document.rename("a/b")
    document.file.flush()
    assert {path.name: open_map(path).draft for path in tmp_path.iterdir()} == {
        "a_b.tmx": other.draft,
        "a_b (2).tmx": document.draft,
    }
    assert open_map(document.file.path.rename(tmp_path / "Papa.tmx")).name == "Papa"


def test_a_new_name_that_the_disk_refused_is_given_at_the_next_try(tmp_path, monkeypatch):
    def refuse(_old, _new):
        raise PermissionError

    document = painted(Document(tmp_path, COVE, "Isle"))
    with monkeypatch.context() as patch:
        patch.setattr("saves.files.rename", refuse)
        document.rename("Mine")
        document.file.flush()
    assert document.file.problem
    assert open_map(document.saved_path()).name == "Mine"
    assert [path.name for path in tmp_path.iterdir()] == ["Mine.tmx"]


def test_a_name_may_change_in_case_alone_where_paths_ignore_case(tmp_path, monkeypatch):
    document = painted(Document(tmp_path, COVE, "isle"))
    with monkeypatch.context() as patch:
        patch.setattr(type(tmp_path), "__eq__", lambda one, other: str(one).lower() == str(other).lower())
        document.rename("Isle")
        document.file.flush()
    assert [open_map(path).name for path in tmp_path.iterdir()] == ["Isle"]


def test_a_file_with_more_in_it_is_never_overwritten(tmp_path):
    text = to_tmx(COVE).replace("</map>", "<!-- by Papa --></map>")
    (path := tmp_path / "Isle.tmx").write_text(text, encoding="utf-8")
    document = painted(Document.open(tmp_path, path))
    document.rename("Mine")
    document.file.flush()
    assert path.read_text(encoding="utf-8") == text
    assert open_map(tmp_path / "Mine.tmx").draft == document.draft != COVE


def test_a_change_in_tiled_comes_back_and_can_be_undone(tmp_path):
    document = painted(Document(tmp_path, COVE, "Isle"))
    ours, theirs = document.draft, COVE.put(9, "totem")
    document.file.path.write_text(to_tmx(theirs), encoding="utf-8")
    document.follow_file()
    assert document.draft == theirs
    document.undo()
    document.file.flush()
    assert [open_map(path).draft for path in tmp_path.iterdir()] == [ours]


@pytest.mark.parametrize("theirs", [to_tmx(COVE.put(9, "totem")), "<map"], ids=["a map", "half a map"])
def test_a_stroke_does_not_replace_a_change_that_was_not_seen(theirs, tmp_path):
    document = painted(Document(tmp_path, COVE, "Isle"))
    (path := document.file.path).write_text(theirs, encoding="utf-8")
    painted(document, 2)
    assert path.read_text(encoding="utf-8") == theirs
    assert open_map(document.file.path).draft == document.draft


def test_a_map_in_a_sub_folder_points_tiled_to_the_tilesets(tmp_path):
    path = painted(Document(tmp_path / "Zoé", COVE, "Isle")).file.path
    painted(Document.open(tmp_path, path), 2)
    assert 'source="../tilesets/island-ground.tsx"' in path.read_text(encoding="utf-8")


def test_a_map_comes_back_from_the_bin_beside_a_new_one_of_its_name(tmp_path):
    first = painted(Document(tmp_path, COVE, "Isle"))
    binned = map_file.delete(first.file.path, tmp_path)
    assert scan(tmp_path) == []
    second = painted(Document(tmp_path, COVE, "Isle"), 2)
    back = map_file.restore(binned, tmp_path)
    assert (open_map(back).draft, open_map(second.file.path).draft) == (first.draft, second.draft)


@pytest.mark.slow
def test_a_killed_editor_loses_one_stroke_at_most():
    assert kill_once("island", random.Random(1), within=4).lost <= 1
