"""Starting the system's own programs, which must not load the libraries of a PyInstaller build."""

import contextlib
import ctypes
import os
import sys
from collections.abc import Iterator
from pathlib import Path


def system_environment() -> dict[str, str]:
    """Without what the build's loader, its hooks and pygame have added to the search paths."""
    environment = dict(os.environ)
    if bundle := _bundle():
        environment.pop("LD_LIBRARY_PATH", None)
        if original := environment.pop("LD_LIBRARY_PATH_ORIG", None):
            environment["LD_LIBRARY_PATH"] = original
        for name in {"PATH", "LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH"} & set(environment):
            folders = environment[name].split(os.pathsep)
            environment[name] = os.pathsep.join(it for it in folders if not Path(it).is_relative_to(bundle))
    return environment


@contextlib.contextmanager
def system_libraries() -> Iterator[None]:
    """Start a program within this. On Windows the build calls SetDllDirectory, and children inherit that folder."""
    if sys.platform == "win32" and (bundle := _bundle()):
        with os.add_dll_directory(bundle):  # which they do not inherit: another thread may be importing meanwhile
            ctypes.windll.kernel32.SetDllDirectoryW(None)
            try:
                yield
            finally:
                ctypes.windll.kernel32.SetDllDirectoryW(bundle)
    else:
        yield


def _bundle() -> str | None:
    return getattr(sys, "_MEIPASS", None)
