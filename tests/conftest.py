import gc
import os
from pathlib import Path

import pytest

from tests import wine

# Before pygame starts: the tests need no screen and no sound card, and must not open a window where there is one.
os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS"] = "1"  # a dummy window never has the focus
os.environ["SDL_AUDIODRIVER"] = "dummy"

TESTS = Path(__file__).parent

# Folders and files that `--quick` leaves out, to stay under a minute on two cores. They play whole games, draw
# screens, start programs or try thousands of damaged files. A single test is left out by `@pytest.mark.slow`.
SLOW = (
    "audio/test_baked.py",
    "bots",
    "contract/test_caverns_contract.py",
    "contract/test_island_contract.py",
    "maps/test_damage.py",
    "maps/test_ways_of_saving.py",
    "saves/test_damage.py",
    "saves/test_kills.py",
    "saves/test_limits.py",
    "scenes",
    "test_art.py",
    "test_command_line.py",
    "test_measure.py",
    "test_set_up.py",
    "test_soak.py",
    "voyage/test_saving.py",
)
# Kept in from those folders, so that the bots and the window are never wholly untested.
QUICK = ("bots/test_caverns_traits.py", "bots/test_island_bots.py", "scenes/test_escape.py")


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="leave out the slow tests")


def pytest_configure(config):
    gc.set_threshold(200_000, 20, 20)
    config.addinivalue_line("markers", "real_loading: pictures are loaded as in the game, not shared between tests")
    if gone := [name for name in (*SLOW, *QUICK) if not (TESTS / name).exists()]:
        raise pytest.UsageError(f"tests/conftest.py lists tests that do not exist: {', '.join(gone)}")
    if config.option.quick:
        config.option.markexpr = f"({config.option.markexpr}) and not slow" if config.option.markexpr else "not slow"


def _is_among(path, names):
    return any(path.is_relative_to(TESTS / name) for name in names)


def pytest_ignore_collect(collection_path, config):
    """Merely importing the slow files takes seconds."""
    slow = collection_path.is_file() and _is_among(collection_path, SLOW) and not _is_among(collection_path, QUICK)
    return (config.option.quick and slow) or None


def pytest_runtest_setup():
    """What outlives a test is modules and caches, which each later collection of garbage would go through again."""
    gc.collect()  # an app is a cycle that holds a window's worth of pictures
    gc.freeze()


def pytest_collection_modifyitems(items):
    slow = {path for path in {item.path for item in items} if _is_among(path, SLOW) and not _is_among(path, QUICK)}
    for item in items:
        if item.path in slow:
            item.add_marker(pytest.mark.slow)
    for item in items if wine.is_running() else ():
        if lack := wine.SKIPPED.get(item.nodeid.partition("[")[0]):
            item.add_marker(pytest.mark.skip(reason=f"under Wine: {lack}"))
