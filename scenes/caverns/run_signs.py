"""A seed and a level, in pictures."""

import secrets
import time
from datetime import date

from pygame import FRect

from game.caverns.cards import Challenge
from game.caverns.mat import place_of
from game.caverns.setup import Mode, Setup
from game.language import _
from game.seats import CAT
from maps import seeds
from maps.caverns.decks import shipped_deck
from scenes.caverns.signs import traits
from scenes.parts.helping_hand import hand_icon
from scenes.ui.layout import (
    spread,
)
from scenes.ui.theme import Font
from scenes.ui.widgets import Icon, Row, Ui
from sprites.palette import CREAM, ORANGE, PINK, TEAL

FRAMES = (TEAL, PINK, ORANGE)
_SHOWN_LETTERS = 20


def today() -> date:
    return date.today()


def surprise() -> str:
    return seeds.surprise(int(secrets.token_hex(8), 16), today())


def day_name(day: date) -> str:
    return time.strftime(_("%Y-%m-%d"), day.timetuple())


def seed_row(seed: str) -> Row:
    """A seed that is not three words is shown as the text that it is."""
    if words := seeds.words_of(seed):
        return [item for word in words for item in (Icon(seeds.pictures()[word]), word)]
    return [Icon("seed"), "".join(filter(str.isprintable, seed[:_SHOWN_LETTERS])) + "…" * (len(seed) > _SHOWN_LETTERS)]


def seed_pictures(seed: str) -> Row:
    return [Icon(seeds.pictures()[word]) for word in seeds.words_of(seed)]


def level_icon(mode: Mode, challenge: int) -> str:
    return "ladder" if challenge else f"{mode}-mode"


def level_name(mode: Mode, challenge: int) -> str:
    if challenge:
        return _("Challenge {number}").format(number=challenge)
    return _("Kid mode") if mode == "kid" else _("Advanced")


def about_mode(mode: Mode) -> str:
    if mode == "kid":
        return _("Gentler, with fewer things to think about.")
    return _("Special abilities, knacks to learn, and tougher monsters.")


def level_row(mode: Mode, challenge: int) -> Row:
    return [Icon(level_icon(mode, challenge)), level_name(mode, challenge)]


def book_row(by_the_book: bool) -> Row:
    return [Icon("by-the-book"), _("By the book")] if by_the_book else []


def mat_name(mat: str) -> str:
    return {"short": _("Short"), "standard": _("Standard"), "large": _("Large")}.get(mat) or _("Our own mat")


def mat_row(mat: str) -> Row:
    """Nothing for the usual one."""
    return [] if mat == "standard" else [Icon("cavern"), mat_name(mat)]


def chosen_figures(setup: Setup) -> Row:
    """A boss that the words deal is left to them."""
    cats = [Icon(f"faces/{CAT}{cat.id}") for cat in setup.classes]
    boss = [Icon(f"faces/boss-{boss}") for boss in setup.bosses if len(setup.bosses) == 1]
    return [*cats, *boss, *(Icon(hand_icon(hand)) for hand in setup.hands if hand)]


def chosen_board(setup: Setup) -> Row:
    """In pairs of a picture and words. Nothing for the usual mat, tiles and rules."""
    tiles: Row = (Icon("pencil"), _("Our own tiles")) if _has_own_tiles(setup) else ()
    return [*mat_row(setup.mat.name), *tiles, *book_row(setup.by_the_book)]


def _has_own_tiles(setup: Setup) -> bool:
    """By the book leaves out some places. What was usual before there were any is not known."""
    usual = {
        pile: [it for it in tiles if place_of(it) in (None, *setup.places)]
        for pile, tiles in shipped_deck("standard").items()
    }
    return bool(setup.places) and any(
        sorted(setup.piles.get(pile, ())) != sorted(tiles) for pile, tiles in usual.items()
    )


def choices_rows(setup: Setup) -> list[Row]:
    """Whatever makes a dungeon besides its words, in one line or two."""
    first: Row = [*chosen_figures(setup), *level_row(setup.mode, len(setup.challenges))]
    return [first, board] if (board := chosen_board(setup)) else [first]


def rule_icon(rule: Challenge) -> str:
    return f"challenges/{rule.id}"


def rule_sign(rule: Challenge) -> Row:
    """A rung from an older save may have no traits, since what it did is in that save's numbers."""
    return traits(rule.traits)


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
        ui.panel(rect, FRAMES[n], area.height / 7, drop=6)
        inside = rect.inflate(-gap * 1.4, -gap * 1.6).move(-1, -2)
        ui.pill(inside, CREAM.light, area.height / 10, 1 if n < len(words) else 0.5)
        if n < len(words):
            draw_word(ui, inside.inflate(-10, -10), words[n])
        else:
            ui.icon("seed", inside.center, inside.height * 0.6, opacity=0.45)
