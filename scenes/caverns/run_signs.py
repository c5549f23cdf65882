"""A run's level and choices, in pictures."""

import time
from datetime import date

from game.caverns.cards import Challenge
from game.caverns.mat import place_of
from game.caverns.setup import Mode, Setup
from game.language import _
from game.seats import CAT
from maps.caverns.decks import shipped_deck
from scenes.caverns.signs import traits
from scenes.parts.helping_hand import hand_icon
from scenes.ui.widgets import Icon, Row


def day_name(day: date) -> str:
    return time.strftime(_("%Y-%m-%d"), day.timetuple())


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
