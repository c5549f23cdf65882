"""Choosing the data folder.

Windows redirects what a Microsoft Store Python writes under AppData to a private folder, which other programs do not
see and which is deleted with that Python. Its players get a folder in Saved Games instead, with all that they had.
"""

import contextlib
import os
import secrets
import shutil
import sys
from pathlib import Path

import platformdirs

from saves import files

_NAME = "tails-and-totems"
_STORE_PACKAGE = "PythonSoftwareFoundation.Python."


def chosen(folder: Path) -> Path:
    """A leading tilde is a home folder only if there is one. Windows would guess at any user's."""
    first, *rest = folder.parts or (".",)
    home = os.path.expanduser(first)  # noqa: PTH111 - Path's raises at an unknown user
    return (Path(home, *rest) if first == "~" or os.path.isdir(home) else folder).absolute()  # noqa: PTH112 - likewise


def default() -> Path:
    usual = platformdirs.user_data_path(_NAME, appauthor=False)
    if sys.platform != "win32":
        return usual
    return on_windows(usual, chosen(Path("~", "Saved Games", _NAME)), sys.base_prefix)


def on_windows(usual: Path, lasting: Path, python_home: str) -> Path:
    """The data folder on Windows. Once `lasting` exists, every Python and the standalone game use it."""
    if files.exists(lasting):
        return lasting
    packages = [it for it in files.listing(usual.parent / "Packages") if it.name.startswith(_STORE_PACKAGE)]
    private = [folder for it in packages if files.exists(folder := it / "LocalCache" / "Local" / usual.name)]
    if not private and _STORE_PACKAGE not in python_home:
        return usual
    with contextlib.suppress(OSError):  # the next launch tries again
        _merge_folders([folder for folder in (*private, usual) if files.exists(folder)], lasting)
    # Only a folder that exists can be resolved to its private place.
    return lasting if files.exists(lasting) else Path(os.path.realpath(usual))


def _merge_folders(sources: list[Path], target: Path) -> None:
    """Merge the sources into a new target folder, which appears whole or not at all. The sources are only read."""
    partial = target.with_name(f"{target.name}.{secrets.token_hex(4)}.partial")
    try:
        partial.mkdir(parents=True)
        for source in sources:
            shutil.copytree(
                source, partial, ignore=shutil.ignore_patterns("*.lock", "*.tmp"), copy_function=_copy_if_newer,
                dirs_exist_ok=True,
            )  # fmt: skip
        files.rename(partial, target)
    finally:
        # Until the target exists, another partial folder may be that of a copy of the game that is running now.
        for leftover in target.parent.glob(f"{target.name}.*.partial") if files.exists(target) else [partial]:
            shutil.rmtree(leftover, ignore_errors=True)


def _copy_if_newer(source: str, target: str) -> None:
    old, new = Path(source), Path(target)
    if not new.exists() or old.stat().st_mtime > new.stat().st_mtime:
        files.copy(old, new)
