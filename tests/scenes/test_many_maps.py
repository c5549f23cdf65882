"""A folder full of maps is read between frames."""

import shutil

import pytest

from maps import FOLDER, own


@pytest.mark.parametrize("clicks", [["maps"]], ids=" ".join)
def test_no_frame_reads_more_than_one_map_when_there_is_no_time_to_spare(sit, monkeypatch, clicks):
    couch, read, paint = sit(), [], own.paint
    couch.app.data.maps.mkdir(parents=True)
    for n in range(8):
        shutil.copy(FOLDER / "caverns/mats/short.tmx", couch.app.data.maps / f"{n}.tmx")
    monkeypatch.setattr("os.fsync", lambda _file: None)
    monkeypatch.setattr("scenes.library.maps._READING_SECONDS", 0)
    monkeypatch.setattr(own, "paint", lambda *arguments: read.append(couch.app.controls.time) or paint(*arguments))
    couch.click(*clicks[:-1])
    couch.app.update(1.3)
    couch.press(couch.point(clicks[-1]))
    for _frame in range(80):
        couch.app.frame(0.1, patience=0)
    assert len(set(read)) == len(read) >= 8
    assert "0" in couch.words or "island" in clicks
