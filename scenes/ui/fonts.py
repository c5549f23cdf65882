"""The system's fonts, for the letters of a name that the game's own font lacks.

They are looked for only once such a letter is drawn, a little in each frame, and shaped by SDL_ttf's HarfBuzz.
"""

import os
import sys
import time
import unicodedata
from collections.abc import Iterator
from pathlib import Path

import pygame
import pygame.freetype

_SUFFIXES = (".ttf", ".otf", ".ttc", ".otc")
# A script goes by the first word of its letters' Unicode names. For most, HarfBuzz's tag is the start of that word.
_TAGS = {
    "gurmukhi": "Guru", "gujarati": "Gujr", "oriya": "Orya", "tamil": "Taml", "kannada": "Knda", "malayalam": "Mlym",
    "lao": "Laoo", "tibetan": "Tibt", "myanmar": "Mymr", "khmer": "Khmr", "syriac": "Syrc", "nko": "Nkoo",
    "adlam": "Adlm", "hangul": "Hang",
}  # fmt: skip
# Parts of the file names of wide-ranging fonts, which are tried after those that are named for the script.
_LIKELY = (
    "notosans-", "segoeui", "nirmala", "leelaw", "cjk", "msyh", "yugoth", "malgun", "geeza", "kohinoor", "thonburi",
    "pingfang", "hiragino", "applesdgothic", "arial", "dejavusans", "wqy", "droidsans",
)  # fmt: skip
_UNWANTED = ("lastresort", "adobeblank")  # they claim every letter


def folders() -> list[Path]:
    if sys.platform == "win32":
        places = ["%WINDIR%/Fonts", "%LOCALAPPDATA%/Microsoft/Windows/Fonts"]
    elif sys.platform == "darwin":
        places = ["/System/Library/Fonts", "/Library/Fonts", "~/Library/Fonts"]
    else:
        shared = os.environ.get("XDG_DATA_DIRS", "").split(":")
        own = os.environ.get("XDG_DATA_HOME") or "~/.local/share"
        places = [*(f"{it}/fonts" for it in ("/usr/share", "/usr/local/share", *shared, own) if it), "~/.fonts"]
    return [Path(os.path.expanduser(os.path.expandvars(it))) for it in dict.fromkeys(places)]  # noqa: PTH111 - no home


def script_of(letter: str) -> str:
    return unicodedata.name(letter, "unknown").replace("-", " ").split()[0].lower()


class Face:
    """One font file, used for one script."""

    def __init__(self, path: Path, script: str) -> None:
        pygame.freetype.init()
        pygame.font.init()
        pygame.font.Font(path, 12).size(" ")  # raises at a damaged file, where on Windows pygame.freetype crashes
        self._path, self._tag = path, _TAGS.get(script, script[:4].title().ljust(4))
        self._letters = pygame.freetype.Font(path, 12)  # SDL_ttf does not tell which letters are missing
        self.thin = "bold" not in self._letters.style_name.lower()
        self._font: pygame.font.Font | None = None

    def has(self, letter: str) -> bool:
        return self._letters.scalable and self._letters.get_metrics(letter)[0] is not None

    def font(self, size: int, backwards: bool) -> pygame.font.Font:
        if self._font is None:
            pygame.font.init()
            self._font = pygame.font.Font(self._path, size)
            self._font.set_script(self._tag)
        if self._font.point_size != size:
            self._font.point_size = size
        self._font.set_direction(pygame.DIRECTION_RTL if backwards else pygame.DIRECTION_LTR)
        return self._font


class SystemFonts:
    def __init__(self) -> None:
        self.found = 0  # whatever was measured or drawn before this last grew may lack letters
        self._files: list[Path] | None = None
        self._faces: dict[str, list[Face]] = {}  # by script
        self._by_letter: dict[str, Face | None] = {}
        self._searches: list[Iterator[None]] = []

    @property
    def searching(self) -> bool:
        return bool(self._searches)

    def face_for(self, letter: str) -> Face | None:
        """None if there is none, or none yet."""
        if letter not in self._by_letter:
            self._by_letter[letter] = self._known(letter)
            if self._by_letter[letter] is None:
                self._searches.append(self._search(letter))
        return self._by_letter[letter]

    def search(self, seconds: float) -> None:
        deadline = time.perf_counter() + seconds
        while self._searches and time.perf_counter() < deadline:
            if next(self._searches[0], True):
                del self._searches[0]

    def _known(self, letter: str) -> Face | None:
        return next((face for face in self._faces.get(script_of(letter), ()) if face.has(letter)), None)

    def _search(self, letter: str) -> Iterator[None]:
        if self._files is None:
            self._files = []
            for parent, _folders, names in (step for folder in folders() for step in os.walk(folder)):
                fonts = (name for name in names if name.lower().endswith(_SUFFIXES))
                self._files += [Path(parent, name) for name in fonts if not name.lower().startswith(_UNWANTED)]
                yield
        script, face = script_of(letter), self._known(letter)
        for path in () if face else sorted(self._files, key=lambda path: _rank(path.stem.lower(), script)):
            yield
            if face := _open(path, script, letter):
                self._faces.setdefault(script, []).append(face)
                break
        if face:
            self._by_letter[letter] = face
            self.found += 1


def _rank(name: str, script: str) -> tuple[bool, int, bool, bool, int, str]:
    """Bold and without serifs, like the game's own."""
    likely = next((n for n, part in enumerate(_LIKELY) if part in name), len(_LIKELY))
    return script not in name, likely, "sans" not in name, not name.endswith(("-bold", "bd", "uib")), len(name), name


def _open(path: Path, script: str, letter: str) -> Face | None:
    try:
        face = Face(path, script)
        return face if face.has(letter) and face.font(12, False).size(letter) else None
    except (OSError, ValueError, RuntimeError):  # a damaged or unreadable font
        return None


system = SystemFonts()
