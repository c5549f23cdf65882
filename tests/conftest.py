import os

# Before pygame starts: the tests need no screen and no sound card, and must not open a window where there is one.
os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS"] = "1"  # a dummy window never has the focus
os.environ["SDL_AUDIODRIVER"] = "dummy"
