"""A folder full of maps is read between frames."""

import shutil

import pytest

from maps import FOLDER
from maps.user import user_maps

pytestmark = pytest.mark.real_loading


@pytest.mark.parametrize(
    "clicks", [["maps"], ["island", "next"], ["caverns", "next"], ["voyage", "next"]], ids=" ".join
)
def test_no_frame_reads_more_than_one_map_when_there_is_no_time_to_spare(sit, monkeypatch, clicks):
    couch, read, paint = sit(), [], user_maps.paint
    couch.app.data.maps.mkdir(parents=True)
    for n in range(8):
        shutil.copy(FOLDER / "caverns/mats/short.tmx", couch.app.data.maps / f"{n}.tmx")
    user_maps.prepare(couch.app.data.maps)
    monkeypatch.setattr("scenes.shell.app._READING_SECONDS", 0)
    monkeypatch.setattr(
        user_maps, "paint", lambda *arguments: read.append(couch.app.controls.time) or paint(*arguments)
    )
    couch.click(*clicks[:-1])
    couch.app.update(1.3)
    couch.press(couch.point(clicks[-1]))
    for _frame in range(80):
        couch.app.frame(0.1, patience=0)
    assert len(set(read)) == len(read) >= 8
    assert len(couch.app.own_maps()) == 8


def test_a_new_folder_gets_its_templates_a_file_a_frame(sit, monkeypatch):
    couch, written = sit(), []
    monkeypatch.setattr("os.fsync", written.append)
    couch.click("maps")
    assert len(written) <= 2
    couch.wait((couch.app.data.maps / "island-template.tmx").exists, step=0.01)
