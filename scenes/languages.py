"""Which language the game speaks."""

import gettext
from pathlib import Path

import pygame

from game import language
from saves.settings import LANGUAGES

LOCALE = Path(__file__).with_name("locale")


def known(code: str) -> str | None:
    """`fr_CA.UTF-8` and `FR` are both `fr`."""
    short = code.lower().replace("-", "_").split("_")[0].split(".")[0]
    return short if short in LANGUAGES else None


def speak(code: str) -> str:
    """Switch to a language, or for "system" to the first of the system's that we have. Returns which it is."""
    wanted = [it["language"] for it in pygame.system.get_pref_locales()] if code == "system" else [code]
    chosen = next(filter(None, map(known, wanted)), "en")
    language.use(gettext.translation("messages", LOCALE, [chosen], fallback=True))
    return chosen
