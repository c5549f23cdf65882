"""The programs that a frozen build starts do not get its libraries."""

import ctypes
import json
import os
import sys
from contextlib import closing

import pytest

from scenes.audio.speakers import Espeak
from scenes.system.programs import system_environment


@pytest.fixture
def bundle(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "_MEIPASS", str(tmp_path), raising=False)
    return str(tmp_path)


def seen_by_a_child(expression):
    with closing(Espeak(sys.executable)) as speaker:
        return json.loads(speaker._output("-c", f"import ctypes, json, os; print(json.dumps({expression}))"))


@pytest.mark.parametrize("original", ["elsewhere", None])
def test_the_library_path_is_put_back(bundle, monkeypatch, original):
    monkeypatch.setenv("LD_LIBRARY_PATH", bundle)
    monkeypatch.delenv("LD_LIBRARY_PATH_ORIG", raising=False)
    if original:
        monkeypatch.setenv("LD_LIBRARY_PATH_ORIG", original)
    assert system_environment().get("LD_LIBRARY_PATH") == original


def test_the_builds_folders_leave_the_path(bundle, monkeypatch):
    before = os.environ["PATH"]
    monkeypatch.setenv("PATH", os.pathsep.join((bundle, before, f"{bundle}{os.sep}pygame")))
    assert seen_by_a_child("os.environ['PATH']") == before


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows has a DLL directory")
def test_the_dll_directory_is_cleared_while_a_child_starts(bundle, monkeypatch):
    def dll_directory():
        ctypes.windll.kernel32.GetDllDirectoryW(1000, folder := ctypes.create_unicode_buffer(1000))
        return folder.value

    seen = []
    monkeypatch.setattr("subprocess.Popen", lambda *_, **__: seen.append(dll_directory()))
    ctypes.windll.kernel32.SetDllDirectoryW(bundle)
    try:
        Espeak("espeak")._spawn()
        assert (seen, dll_directory()) == ([""], bundle)
    finally:
        ctypes.windll.kernel32.SetDllDirectoryW(None)
