import os

# Before pygame starts: the tests need no screen and no sound card, and must not open a window where there is one.
os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
