"""Choosing the language, and loading its gettext catalogue."""

import gettext
import os
import re
import sys
from pathlib import Path

from game import language
from saves.settings import LANGUAGES

LOCALE = Path(__file__).parents[1] / "locale"


def known(code: str) -> str | None:
    """`fr_CA.UTF-8` and `FR` are both `fr`."""
    short = re.split("[-_.@]", code.lower())[0]
    return short if short in LANGUAGES else None


def of_the_system() -> list[str]:
    """The system's preferred languages, best first."""
    if sys.platform == "linux":  # in gettext's order, where SDL would put LANG first and ignore LC_ALL
        values = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
        return next(filter(None, values), "").split(":")
    import pygame  # which the command line does without

    return [it["language"] for it in pygame.system.get_pref_locales()]


def set_language(code: str) -> str:
    """Switch to a language, or for "system" to the first of the system's that we have. Returns which it is."""
    chosen = next(filter(None, map(known, of_the_system() if code == "system" else [code])), "en")
    language.use(gettext.translation("messages", LOCALE, [chosen], fallback=True))
    return chosen
