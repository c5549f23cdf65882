"""The data folder on Windows, where a Microsoft Store Python keeps AppData to itself."""

import os
import shutil

import pytest

from saves import files, location

STORE = r"C:\Program Files\WindowsApps\PythonSoftwareFoundation.Python.3.12_3.12.2800.0_x64__qbz5n2kfra8p0"
ORDINARY = r"C:\Users\Zoé\AppData\Local\Programs\Python\Python312"


class PC:
    def __init__(self, home):
        self.local = home / "AppData" / "Local"
        self.usual, self.lasting = self.local / "tails-and-totems", home / "Saved Games" / "tails-and-totems"

    def private(self, version):
        package = f"PythonSoftwareFoundation.Python.{version}_qbz5n2kfra8p0"
        return self.local / "Packages" / package / "LocalCache" / "Local" / "tails-and-totems"

    def launch(self, python):
        return location.on_windows(self.usual, self.lasting, python)


@pytest.fixture
def pc(tmp_path):
    return PC(tmp_path)


def write(path, text, date=10**9):
    files.replace(path, text)
    os.utime(path, (date, date))


def contents(folder):
    found = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_text(encoding="utf-8") for path in found}


def test_an_ordinary_python_keeps_the_usual_folder(pc):
    write(pc.usual / "saves" / "a.json", "a")
    pc.private("3.12").parent.mkdir(parents=True)  # a Store Python that never ran the game
    assert (pc.launch(ORDINARY), pc.lasting.parent.exists()) == (pc.usual, False)


def test_a_store_python_starts_outside_appdata_and_its_successor_follows(pc):
    assert (pc.launch(STORE), pc.launch(ORDINARY)) == (pc.lasting, pc.lasting)


@pytest.mark.parametrize("python", [STORE, ORDINARY])
def test_the_files_of_every_python_come_along_with_their_dates_and_outlive_it(pc, python):
    write(pc.private("3.11") / "saves" / "a.json", "a")
    write(pc.private("3.12") / "profiles" / "zoé" / "album" / "sticker", "")
    write(pc.private("3.12") / "saves" / "locks" / "a.json.lock", "")
    write(pc.usual / "maps" / "mine.tmx", "mine")
    for folder, text, date in ((pc.private("3.11"), "old", 1), (pc.private("3.12"), "new", 3), (pc.usual, "mid", 2)):
        write(folder / "settings.json", text, date * 10**8)
    before = contents(pc.local)
    assert (pc.launch(python), contents(pc.local)) == (pc.lasting, before)
    shutil.rmtree(pc.local / "Packages")
    assert contents(pc.launch(ORDINARY)) == {
        "saves/a.json": "a", "profiles/zoé/album/sticker": "", "maps/mine.tmx": "mine", "settings.json": "new",
    }  # fmt: skip
    assert (pc.lasting / "saves" / "a.json").stat().st_mtime == 10**9


def test_they_come_only_once(pc):
    write(pc.private("3.12") / "saves" / "a.json", "a")
    (pc.launch(STORE) / "saves" / "a.json").unlink()
    assert contents(pc.launch(STORE)) == {}


def test_a_full_disk_leaves_the_game_where_it_was_until_the_next_launch(pc, monkeypatch):
    def copy_until_full(source, target, copy=files.copy):
        if source.name == "b.json":
            raise OSError(28, "No space left on device")
        copy(source, target)

    for name in "abc":
        write(pc.usual / f"{name}.json", name)
    with monkeypatch.context() as patch:
        patch.setattr(files, "copy", copy_until_full)
        assert (pc.launch(STORE), files.listing(pc.lasting.parent)) == (pc.usual, [])
    assert contents(pc.launch(STORE)) == {"a.json": "a", "b.json": "b", "c.json": "c"}


def test_what_a_killed_launch_left_is_neither_used_nor_kept(pc):
    write(pc.private("3.12") / "a.json", "whole")
    write(pc.lasting.with_name("tails-and-totems.0123abcd.partial") / "a.json", "wh", 2 * 10**9)
    assert (contents(pc.launch(STORE)), files.listing(pc.lasting.parent)) == ({"a.json": "whole"}, [pc.lasting])


def test_of_two_launches_at_once_the_slower_uses_the_folder_of_the_faster(pc, monkeypatch):
    def overtaken(source, target):
        monkeypatch.undo()
        write(pc.launch(STORE) / "a.json", "played on")
        files.copy(source, target)

    write(pc.private("3.12") / "a.json", "a")
    monkeypatch.setattr(files, "copy", overtaken)
    assert (contents(pc.launch(STORE)), files.listing(pc.lasting.parent)) == ({"a.json": "played on"}, [pc.lasting])
