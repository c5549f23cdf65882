"""The scripts that set up an environment. Nothing is installed or fetched."""

import os
import shutil
import subprocess
import sysconfig
import venv
from functools import partial
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path

import pytest

import tests.wine
from scripts import environment, wine

NO_PIP = {"with_pip": False}


class Checkout:
    """A real environment, into which a stand-in for pip puts an empty pygame."""

    def __init__(self, root, monkeypatch):
        self._monkeypatch, self.installs = monkeypatch, 0
        self._python = environment.PYTHON.relative_to(environment.HOME)
        self.place(root)
        monkeypatch.setattr(venv, "create", lambda home, create=venv.create, **how: create(home, **how | NO_PIP))
        monkeypatch.setattr(subprocess, "run", partial(self._run, subprocess.run))

    def place(self, root):
        self.root, self.home = root, root / "environment"
        self.python = self.home / self._python
        self.pygame = Path(sysconfig.get_path("platlib", "venv", {"base": self.home, "platbase": self.home}), "pygame")
        for name, path in (("HOME", self.home), ("PYTHON", self.python), ("INSTALLED", self.home / "installed.txt")):
            self._monkeypatch.setattr(environment, name, path)

    def _run(self, run, command, **how):
        if "pip" not in command:
            return run(command, **how)
        self.installs += 1
        self.pygame.mkdir()
        for name in ("__init__.py", f"base{EXTENSION_SUFFIXES[0]}"):
            (self.pygame / name).touch()
        return subprocess.CompletedProcess(command, 0)

    def launch(self):
        environment.set_up({"pygame-ce"})
        return self.installs


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    checkout = Checkout(tmp_path / "game", monkeypatch)
    assert checkout.launch() == 1
    return checkout


def upgrade_to_a_version_with_another_folder(checkout):
    checkout.pygame.parent.rename(checkout.pygame.parent.with_name("of the old version"))


def upgrade_in_place(checkout):
    next(checkout.pygame.glob("base.*")).rename(checkout.pygame / f"base.cp27{EXTENSION_SUFFIXES[-1]}")


def uninstall(checkout):
    if os.name == "nt":
        (checkout.home / "pyvenv.cfg").write_text(f"home = {checkout.root / 'gone'}", encoding="utf-8")
    else:
        checkout.python.unlink()
        checkout.python.symlink_to(checkout.root / "gone")


@pytest.mark.parametrize("change", [upgrade_to_a_version_with_another_folder, upgrade_in_place, uninstall])
def test_it_sets_up_again_once_after_python_has_changed(checkout, capsys, change):
    change(checkout)
    assert (checkout.launch(), checkout.launch()) == (2, 2)
    assert "Python has changed" in capsys.readouterr().err


def test_a_moved_checkout_needs_no_network(checkout, tmp_path):
    checkout.place(checkout.root.rename(tmp_path / "Jeux de Zoé"))
    assert checkout.launch() == 1


def test_wheels_for_wine_are_fetched_again_after_a_change_of_requirements_or_an_interruption(tmp_path, monkeypatch):
    project, fetched = Path(shutil.copy(wine.ROOT / "pyproject.toml", tmp_path)), []
    usual = project.read_text(encoding="utf-8")

    def fetch(command):
        fetched.append("tomli-w==1" in command)
        if len(fetched) == 3:
            raise KeyboardInterrupt

    def set_up(text):
        project.write_text(text, encoding="utf-8")
        wine.set_up()

    for name in ("ROOT", "HOME", "DRIVE"):
        monkeypatch.setattr(wine, name, tmp_path)
    for name in ("_make_drive", "_install_python"):
        monkeypatch.setattr(wine, name, lambda: None)
    monkeypatch.setattr(wine, "_fetch", fetch)
    changed = usual.replace("dev = [", 'dev = ["tomli-w==1",')
    for text in (usual, f"{usual}# a comment", changed):
        set_up(text)
    with pytest.raises(KeyboardInterrupt):
        set_up(usual)
    set_up(changed)
    assert fetched == [False, True, False, True]


@pytest.mark.parametrize("test", tests.wine.SKIPPED)
def test_what_is_skipped_under_wine_exists(test):
    file, name = test.split("::")
    assert f"def {name}(" in (wine.ROOT / file).read_text(encoding="utf-8")
