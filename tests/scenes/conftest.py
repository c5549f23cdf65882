import random
from gettext import NullTranslations

import pygame
import pytest

from game import language
from sprites import cache
from sprites.cache import SurfaceCache, size_of
from tests.scenes.couch import Couch
from tests.scenes.unpainted import leave_unpainted, reads_pixels

_DECODED, _SCALED = SurfaceCache(40_000_000), SurfaceCache(40_000_000)  # pixels


@pytest.fixture(autouse=True)
def opened_folders(monkeypatch):
    """No test may start the real file manager."""
    opened = []
    monkeypatch.setattr("scenes.menus.our_maps.show_folder", opened.append)
    return opened


@pytest.fixture(autouse=True)
def quick_disk(monkeypatch):
    """Play waits for each save. That a save reaches the platter is for tests/saves/ to check."""
    monkeypatch.setattr("os.fsync", lambda _file: None)


@pytest.fixture(autouse=True)
def seeded_secrets(monkeypatch):
    """Games that are started from the menu get the same seeds in every run."""
    chance = random.Random(0)
    monkeypatch.setattr("secrets.token_hex", lambda size: chance.randbytes(size).hex())


@pytest.fixture(autouse=True)
def system_languages(monkeypatch):
    """Whatever the system speaks, the tests read English unless they add to this list."""
    codes = []
    monkeypatch.setattr("scenes.shell.languages.of_the_system", lambda: codes)
    yield codes
    language.use(NullTranslations())


@pytest.fixture(autouse=True)
def cheap_pictures(request, monkeypatch):
    """Decoding and painting would take most of the tests' time. Where pictures are shared, the pixels are the same."""
    if not request.node.get_closest_marker("real_loading"):
        monkeypatch.setattr(SurfaceCache, "_fetch", lambda _cache, name, size: _shared_picture(name, size))
        monkeypatch.setattr(SurfaceCache, "expect", lambda _cache, name, _size: size_of(name))
        monkeypatch.setattr(SurfaceCache, "is_better_streamed", lambda *_arguments: False)
        if not reads_pixels(request.function):
            leave_unpainted(monkeypatch)


def _shared_picture(name, size):
    def scale():
        return pygame.transform.smoothscale(_DECODED.get(name, lambda: cache._decoded(name)), size)

    return _SCALED.get((name, size), scale)


@pytest.fixture
def sit(tmp_path):
    """Opens the game, at the menu or in a given game. Every couch of one test shares its data folder."""
    couches = []

    def open_couch(game=None, size=(1024, 600), kind=Couch):
        if couches:
            couches.pop().close()
        couches.append(kind(tmp_path / "données 猫", size, game))
        return couches[-1]

    yield open_couch
    while couches:
        couches.pop().close()
