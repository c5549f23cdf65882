"""The licences in a standalone build."""

from functools import cache
from importlib import metadata
from pathlib import Path

import pytest

from scripts.build import licences

# The libraries in its wheels for Windows, macOS and Linux, under the version that they were listed from.
VERSION, *IN_PYGAME = Path(__file__).with_name("pygame_ce_libraries.txt").read_text(encoding="utf-8").split()
EVERYWHERE = {"sdl", "sdl-ttf", "harfbuzz", "freetype", "wavpack", "libxmp"}
owners = cache(metadata.packages_distributions)  # it reads every installed package


@pytest.fixture
def build(tmp_path, monkeypatch):
    monkeypatch.setattr(metadata, "packages_distributions", owners)

    def run(names, start=b"MZ"):
        for file in (tmp_path / "build" / name for name in names):
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(start)
        licences.gather(tmp_path / "licences", tmp_path / "build", ["json", "game.core", "pygame.font", "pluggy"])
        return {file.stem for file in (tmp_path / "licences" / "libraries").iterdir()}

    return run


def test_the_list_is_of_the_pygame_that_is_used():
    assert f"pygame-ce=={metadata.version('pygame-ce')}" == VERSION


@pytest.mark.parametrize(
    ("kind", "also"),
    [(".dll", set()), (".dylib", {"brotli", "libsndfile", "zlib-ng"}), (".so", {"brotli", "libsndfile", "alsa"})],
)
def test_every_library_in_each_wheel_has_its_licence(build, kind, also):
    modules = ["pygame/base.cp311-win_amd64.pyd", "pygame/_sdl2/video.cpython-311-darwin.so", "select.pyd"]
    notices = build([*modules, *(name for name in IN_PYGAME if kind in name)])
    assert notices >= EVERYWHERE | also
    assert ("alsa" in notices) == (kind == ".so")


@pytest.mark.parametrize(
    ("name", "start"),
    [
        ("pygame/stranger.dll", b"MZ\x90\x00"),
        ("libstranger.so.1", b"\x7fELF"),
        ("Stranger.framework/Stranger", b"\xca\xfe\xba\xbe"),
        ("stranger/_speedups.cpython-311-darwin.so", b"\xcf\xfa\xed\xfe"),
        ("stranger.ttf", b"\0\1\0\0"),
    ],
)
def test_one_with_no_licence_stops_the_build(build, name, start):
    with pytest.raises(SystemExit, match=f"No licence was found for {Path(name).name}\\. "):
        build(["freesansbold.ttf", name], start)


def test_a_package_brings_its_licence_even_if_the_game_did_not_ask_for_it(build, tmp_path):
    build(["SDL2.dll"])
    folders = {file.parent.name.rstrip("0123456789.-") for file in (tmp_path / "licences").glob("*/*")}
    assert folders == {"tails-and-totems", "python", "libraries", "pygame-ce", "pluggy"}


def test_every_notice_is_there_and_is_used():
    used = {notice for row in licences.LIBRARIES.values() for notice in row}
    assert {file.stem for file in licences.NOTICES.iterdir()} == used
