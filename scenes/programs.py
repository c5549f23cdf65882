"""Starting the system's own programs."""

import os
import sys


def system_environment() -> dict[str, str]:
    """A PyInstaller build points LD_LIBRARY_PATH at its own libraries, which the system's programs must not load."""
    environment = dict(os.environ)
    if getattr(sys, "frozen", False):
        environment.pop("LD_LIBRARY_PATH", None)
        if original := environment.pop("LD_LIBRARY_PATH_ORIG", None):
            environment["LD_LIBRARY_PATH"] = original
    return environment
