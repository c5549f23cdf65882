"""The sections of the page, from sections.toml, and running their commands."""

import os
import shlex
import subprocess
import sys
import tomllib
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


class MeasureError(Exception):
    pass


@dataclass(frozen=True)
class Section:
    name: str
    title: str
    about: str  # what is measured, and how to read it
    sample: str
    commands: list[str]  # each is a module with its arguments
    target: str = ""
    gives_verdict: bool = False  # its commands exit with 1 after a table that shows a missed target


def sections() -> list[Section]:
    table = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
    return [Section(name, **row) for name, row in table.items()]


def run(section: Section, command: str) -> str:
    """What it prints. Its progress and errors go to the terminal."""
    done = subprocess.run(
        [sys.executable, "-m", *shlex.split(command)],
        cwd=ROOT,
        env=os.environ | {"PYGAME_HIDE_SUPPORT_PROMPT": "1", "PYTHONIOENCODING": "utf-8"},
        stdout=subprocess.PIPE,
        encoding="utf-8",
        check=False,
    )
    if done.returncode not in ((0, 1) if section.gives_verdict else (0,)):
        raise MeasureError(f"'{command}' ended with status {done.returncode}")
    if not done.stdout.strip():
        raise MeasureError(f"'{command}' printed nothing")
    return done.stdout
