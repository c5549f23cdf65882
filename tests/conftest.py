import os

import pytest

from tests import wine

# Before pygame starts: the tests need no screen and no sound card, and must not open a window where there is one.
os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS"] = "1"  # a dummy window never has the focus
os.environ["SDL_AUDIODRIVER"] = "dummy"


def pytest_collection_modifyitems(items):
    for item in items if wine.is_running() else ():
        if lack := wine.SKIPPED.get(item.nodeid.partition("[")[0]):
            item.add_marker(pytest.mark.skip(reason=f"under Wine: {lack}"))
