"""The tests that cannot pass under Wine 8 (`scripts/windows test`), and what it lacks. They do run on Windows."""

import ctypes
import sys

_RESVG = "resvg needs bcryptprimitives.dll"
SKIPPED = {
    "tests/caverns/test_traits.py::test_a_primitive_with_no_handler_fails_mypy": "mypy needs bcryptprimitives.dll",
    "tests/album/test_repaint.py::test_a_repainted_cat_is_what_drawing_it_in_those_paints_would_give": _RESVG,
    "tests/album/test_repaint.py::test_a_repainted_hero_is_what_drawing_him_in_those_paints_would_give": _RESVG,
    "tests/scenes/test_editor_files.py::test_a_name_may_change_in_case_alone_where_paths_ignore_case": (
        "renaming a file by case alone does nothing"
    ),
    "tests/test_art.py::test_a_changed_source_makes_its_picture_stale": _RESVG,
    "tests/test_art.py::test_an_indexed_picture_is_far_smaller_and_looks_the_same_in_the_game": _RESVG,
}


def is_running():
    return sys.platform == "win32" and hasattr(ctypes.windll.ntdll, "wine_get_version")
