"""Checking that pygame-ce is installed. It shares a folder with pygame, so either one overwrites the other."""

import sys

from game.language import _


def is_community_edition() -> bool:
    try:
        import pygame
    except (ImportError, AttributeError):  # none, or a mixture of the two
        return False
    return bool(getattr(pygame, "IS_CE", False))


def how_to_fix() -> str:
    pip = f'"{sys.executable}" -m pip' if " " in sys.executable else f"{sys.executable} -m pip"
    message = _("the game needs pygame-ce, which is missing or overwritten by pygame. Run: {first}, then: {second}")
    return message.format(first=f"{pip} uninstall pygame", second=f"{pip} install --force-reinstall pygame-ce")
