import time


def until(condition):
    """Wait for another thread or process. The limit is only there to end a hang."""
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.005)
