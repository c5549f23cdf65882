"""The caverns' notebook pages and lessons, from guide.toml."""

from dataclasses import dataclass
from functools import cache

from maps import read_whole
from maps.help.notebook import Note


@dataclass(frozen=True)
class Page:
    icon: str
    title: str
    scene: tuple[str, ...]
    notes: tuple[Note, ...]


@dataclass(frozen=True)
class Lesson:
    after: str
    spot: str
    pictures: tuple[str, ...]
    text: str
    about: str = ""
    nth: int = 1
    at_once: bool = False


@dataclass(frozen=True)
class Guide:
    pages: tuple[Page, ...]
    lessons: tuple[Lesson, ...]


@cache
def guide() -> Guide:
    return read_whole("help/guide", Guide)
