"""A seed of three words, in pictures."""

import secrets
from datetime import date

from pygame import FRect

from maps import seeds
from scenes.ui.layout import spread
from scenes.ui.theme import Font
from scenes.ui.widgets import Icon, Row, Ui
from sprites.palette import CREAM, ORANGE, PINK, TEAL

_FRAMES = (TEAL, PINK, ORANGE)
_SHOWN_LETTERS = 20


def today() -> date:
    return date.today()


def surprise() -> str:
    return seeds.surprise(int(secrets.token_hex(8), 16), today())


def seed_row(seed: str) -> Row:
    """A seed that is not three words is shown as the text that it is."""
    if words := seeds.words_of(seed):
        return [item for word in words for item in (Icon(seeds.pictures()[word]), word)]
    return [Icon("seed"), "".join(filter(str.isprintable, seed[:_SHOWN_LETTERS])) + "…" * (len(seed) > _SHOWN_LETTERS)]


def seed_pictures(seed: str) -> Row:
    return [Icon(seeds.pictures()[word]) for word in seeds.words_of(seed)]


def draw_word(ui: Ui, rect: FRect, word: str) -> None:
    """Its picture above it."""
    letters = min(Font.LARGE, max(Font.SMALL * 0.85, rect.height * 0.21))
    room = rect.height - letters * 1.3
    ui.icon(seeds.pictures()[word], (rect.centerx, rect.y + room / 2), min(room, rect.width))
    ui.text(word, FRect(rect.x, rect.y + room, rect.width, letters * 1.3), letters)


def draw_word_tiles(ui: Ui, area: FRect, words: tuple[str, ...]) -> None:
    """A tile for each word of a seed, and a blank for those that are missing."""
    gap = area.height / 12
    width = (area.width + gap) / seeds.LENGTH - gap
    for n, rect in enumerate(spread(seeds.LENGTH, width, area.height, area.center, gap)):
        ui.panel(rect, _FRAMES[n], area.height / 7, drop=6)
        inside = rect.inflate(-gap * 1.4, -gap * 1.6).move(-1, -2)
        ui.pill(inside, CREAM.light, area.height / 10, 1 if n < len(words) else 0.5)
        if n < len(words):
            draw_word(ui, inside.inflate(-10, -10), words[n])
        else:
            ui.icon("seed", inside.center, inside.height * 0.6, opacity=0.45)
