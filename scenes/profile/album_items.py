"""Everything that an album has a place for, and how one such thing is drawn, found or missing."""

from dataclasses import dataclass
from functools import partial
from math import ceil

import pygame
from pygame import FRect, Surface

from game.album import COLLECTIONS, Entry, ids
from game.caverns.cards import Card, Omen
from game.caverns.traits import describe
from game.language import _, joined
from game.looks import Dice
from maps.caverns import tables
from maps.collectibles.paints import wares
from maps.collectibles.stickers import first_sheets, stickers
from maps.names import fill
from scenes.parts import looks
from scenes.parts.dice import draw_resting_die
from scenes.ui import shapes
from scenes.ui.input import Point
from scenes.ui.layout import (
    REST,
    Share,
    columns,
    inset,
    rows,
    spread,
)
from scenes.ui.theme import Font, Gap, IconSize, Radius
from scenes.ui.widgets import Icon, Row, Ui
from sprites.cache import size_of
from sprites.palette import BLUE, CREAM, INK, SOFT_INK, WHITE, Material
from sprites.repaint import repainted

_PENCIL, _BLANK = "#b39574", "#efe0c4"
_ON_A_SHEET = 25
_SOLID, _NEARLY_INK = 200, (30, 30, 30, 255)  # thresholds of alpha and of colour


@dataclass(frozen=True)
class AlbumItem:
    entry: Entry
    picture: str
    name: str
    about: str  # once it is found
    how: str
    signs: Row


def sticker(name: str) -> AlbumItem:
    it = stickers()[name]
    signs = tuple(sign if sign.isdecimal() else Icon(sign) for sign in it.signs)
    return AlbumItem(("sticker", name), f"stickers/{name}", _(it.name), fill(_(it.text)), fill(_(it.text)), signs)


def stickers_on(page: str) -> list[AlbumItem]:
    return [sticker(name) for name, it in stickers().items() if it.page == page]


def monsters() -> list[AlbumItem]:
    how, signs = _("Meet this monster in the caverns."), (Icon("cavern"), Icon("arrow"), Icon("monster"))
    return [
        AlbumItem(("monster", key), f"monsters/{key}", _(it.name), _(it.text), how, signs)
        for key, it in tables.monsters().items()
    ]


def loot() -> list[AlbumItem]:
    found, starters = [], {it.starter: key for key, it in tables.classes().items()}
    for key, it in tables.cards().items():
        folder, how, sign = "loot", _("Find this in the caverns."), "loot"
        if it.type == "companion":
            folder, how, sign = "companions", _("Get this companion at the shop."), "cat-shop"
        elif it.rare:
            how, sign = _("Find this treasure by following a rumour."), "rumour"
        elif key in starters:
            how, sign = _("Play as the cat who carries this."), f"faces/cat-{starters[key]}"
        signs = Icon("cavern" if key in tables.cards("kid") else "advanced-mode"), Icon("arrow"), Icon(sign)
        how = how if key in tables.cards("kid") else joined(" ", [how, _("It is only in advanced mode.")])
        found.append(
            AlbumItem(
                ("loot", key),
                f"{folder}/{key}",
                _(it.name),
                _(it.text) or describe.words(it.traits, tables.monsters()),
                how,
                signs,
            )
        )
    return found


def bosses() -> list[AlbumItem]:
    how, signs = _("Beat this boss in the caverns."), (Icon("boss"), Icon("arrow"), Icon("ko"))
    return [
        AlbumItem(("boss", key), f"bosses/{key}-idle", _(it.name), _(it.text), how, signs)
        for key, it in tables.bosses().items()
    ]


def knacks_and_omens() -> list[list[AlbumItem]]:
    """A sheet for each class, and one for the omens."""

    def item(kind: str, it: Card | Omen, how: str, *signs: str) -> AlbumItem:
        about = describe.words(it.traits, tables.monsters())
        return AlbumItem(
            (kind, it.id), f"{kind}s/{it.id}", _(it.name), about, how, [*map(Icon, ("advanced-mode", *signs))]
        )

    learn, see = _("Learn this knack in advanced mode."), _("Play under this omen in advanced mode.")
    sheets = [
        [
            item("knack", it, learn, f"faces/cat-{cat}", "arrow", "knack")
            for it in tables.knacks().values()
            if it.cat == cat
        ]
        for cat in tables.classes()
    ]
    return [*filter(None, [*sheets, [item("omen", it, see, "arrow", "omen") for it in tables.omens().values()]])]


def on_sheets(items: list[AlbumItem]) -> list[list[AlbumItem]]:
    """Any first sheet as it has always been, and the rest spread evenly over as few as will hold them."""
    first, rest = ([it for it in items if (it.entry in first_sheets()) == wanted] for wanted in (True, False))
    count = ceil(len(rest) / _ON_A_SHEET)
    return [first] * bool(first) + [rest[n * len(rest) // count : (n + 1) * len(rest) // count] for n in range(count)]


def pot(paint: Material, picture: str = "parts/pot") -> str:
    return repainted(picture, "pot", {"paint": paint})


def draw_outline(ui: Ui, picture: str, at: Point, height: float) -> None:
    """As in a colouring book: only the ink, in pencil."""
    width, own_height = size_of(picture)
    size = ui.pixels(height * width / own_height), ui.pixels(height)
    ui.put(ui.made_of(picture, (2 * size[0], 2 * size[1]), "outline", partial(_outline, size)), at)


def _outline(size: tuple[int, int], image: Surface) -> Surface:
    solid = pygame.mask.from_surface(image, _SOLID)
    ink = pygame.mask.from_threshold(image, INK, _NEARLY_INK).overlap_mask(solid, (0, 0))
    drawing = solid.to_surface(shapes.blank(image.size), setcolor=_BLANK, unsetcolor=None)
    return pygame.transform.smoothscale(ink.to_surface(drawing, setcolor=_PENCIL, unsetcolor=None), size)


def draw_prizes(ui: Ui, name: str, at: Point, height: float) -> None:
    """The paints and dice that a sticker opens."""
    offer = wares()
    paints = [Material(*it.tones) for it in offer.paints.values() if it.sticker == name]
    dice = [Dice(pattern=key) for key, it in offer.patterns.items() if it.sticker == name]
    dice += [Dice(numerals=key) for key, it in offer.numerals.items() if it.sticker == name]
    spots = spread(len(paints) + len(dice), height, height, at, 8)
    for paint, spot in zip(paints, spots, strict=False):
        ui.icon(pot(paint), spot.center, height)
    for die, spot in zip(dice, spots[len(paints) :], strict=True):
        draw_resting_die(ui, 6, looks.dice_style(die, BLUE), spot.center, height * 0.56)


def prize_names(name: str) -> list[str]:
    offer = wares()
    return [
        _(it.name)
        for row in (offer.paints, offer.patterns, offer.numerals)
        for it in row.values()
        if it.sticker == name
    ]


def draw_close_up(ui: Ui, page: FRect, item: AlbumItem, album: set[Entry], pop: float = 1, shown: bool = False) -> None:
    """One thing enlarged,: what it is, how to get it, and what it opens.

    With `shown` it is in colour even while it is missing.
    """
    found, (kind, name) = item.entry in album, item.entry
    picture, title, about, foot = rows(page, Share(5.6), REST, Share(2), Share(1.7), gap=Gap.TIGHT)
    if found or shown:
        ui.icon("effects/rays", picture.center, picture.height * 1.08)
        ui.icon(item.picture, picture.center, picture.height, pop=pop)
    else:
        draw_outline(ui, item.picture, picture.center, picture.height)
    words = item.about if found else item.how
    ui.say(item.name)
    ui.say(words)
    ui.text(item.name, title, Font.HEADING)
    ui.text(words, about, Font.BODY, SOFT_INK)
    prizes = prize_names(name) if kind == "sticker" else []
    strip, *gifts = columns(foot, Share(1.8), *[REST] * bool(prizes))
    signs = [*item.signs]
    if kind == "sticker" and name in COLLECTIONS and not found:
        counted, needed = COLLECTIONS[name]
        signs = [*(sign for sign in signs if isinstance(sign, Icon)), f"{len(ids(album, counted))}/{needed}"]
    ui.pill(strip, CREAM.shade, Radius.NORMAL, 0.6)
    ui.row(signs, inset(strip, Gap.NORMAL, 0), strip.height / 2)
    if found:
        ui.tick(strip)
    for gift in gifts:
        lock, prize = columns(inset(gift, Gap.NORMAL, 0), REST, Share(1.5), gap=0)
        ui.pill(gift, WHITE, Radius.NORMAL)
        ui.icon("loot" if found else "lock", lock.center, IconSize.NORMAL)
        draw_prizes(ui, name, prize.center, prize.height * 0.84)
        ui.tip(gift, [_("This sticker opens: {prizes}").format(prizes=", ".join(prizes))])
