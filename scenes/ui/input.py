"""Devices become intents here, so that no scene reads a device."""

from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path

import pygame

Point = tuple[float, float]


class Key(Enum):
    BACK = auto()
    CONFIRM = auto()
    UNDO = auto()
    ERASE = auto()
    FULL_SCREEN = auto()


@dataclass(frozen=True)
class Hover:
    at: Point | None  # in window coordinates; None once the pointer has left


@dataclass(frozen=True)
class Click:
    at: Point


@dataclass(frozen=True)
class Scroll:
    lines: int  # positive is up


@dataclass(frozen=True)
class Typed:
    text: str


@dataclass(frozen=True)
class Dropped:
    path: Path


Intent = Key | Hover | Click | Scroll | Typed | Dropped

_KEYS = {
    pygame.K_ESCAPE: Key.BACK,
    pygame.K_RETURN: Key.CONFIRM,
    pygame.K_KP_ENTER: Key.CONFIRM,
    pygame.K_BACKSPACE: Key.ERASE,
    pygame.K_F11: Key.FULL_SCREEN,
}


def intent_of(event: pygame.Event) -> Intent | None:
    match event.type:
        case pygame.MOUSEMOTION:
            return Hover(event.pos)
        case pygame.WINDOWLEAVE:
            return Hover(None)
        case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
            return Click(event.pos)
        case pygame.MOUSEWHEEL:
            return Scroll(event.y)
        case pygame.DROPFILE:
            return Dropped(Path(event.file))
        case pygame.TEXTINPUT:
            return Typed(event.text)
        case pygame.KEYDOWN if event.key == pygame.K_z and event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
            return Key.UNDO
        case pygame.KEYDOWN:
            return _KEYS.get(event.key)
    return None
