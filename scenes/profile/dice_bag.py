"""The dice bag: a colour, a pattern and numerals, tried out on a tray of real dice."""

import secrets
from collections.abc import Mapping
from dataclasses import replace
from functools import partial

import pygame
from pygame import FRect, Surface, Vector2

from game.island.die import FACES
from game.language import _
from game.looks import Choice, Dice
from game.luck import Luck
from maps.collectibles.paints import Ware, wares
from saves.profiles import Profile
from scenes.parts import looks
from scenes.parts.dice import Die, numbered_die
from scenes.parts.dice_style import DiceStyle, number
from scenes.parts.patterns import sample
from scenes.profile.album_items import pot
from scenes.profile.workshop import WorkshopScene
from scenes.shell.app import App
from scenes.ui import shapes
from scenes.ui.input import Point
from scenes.ui.layout import (
    around,
    grid,
    inset,
)
from scenes.ui.theme import Gap, Radius
from scenes.ui.tween import clamp
from scenes.ui.widgets import Ui
from sprites.palette import BLUE, GREEN, INK, ORANGE, PURPLE, RED, WOOD, Material

_FELT = Material("#2b8f96", "#1f7480", "#185a6c")
# With the usual colour, each is shown in that of a cat who rolls it.
_DICE = ((4, ORANGE), (6, PURPLE), (8, GREEN), (10, GREEN), (12, RED))
_RADII = {4: 0.56, 6: 0.5}  # as shares of a die's place: these shapes look smaller than the rounder ones
_TUMBLE, _STAGGER = 0.75, 0.2  # one after another, which also spreads the drawing over more frames


class DiceBagScene(WorkshopScene):
    def __init__(self, app: App, profile: Profile) -> None:
        super().__init__(app, profile)
        self._tab = "colour"
        self._dice: list[Die] = []
        self._thrown_at = 0.0
        self._lay()

    @property
    def choice(self) -> Dice:
        return self.look.dice

    @property
    def busy(self) -> bool:
        return self.age - self._thrown_at < _TUMBLE + _STAGGER * len(self._dice)

    def usual(self) -> Dice:
        return Dice()

    def surprise(self, luck: Luck) -> Dice:
        offer = wares()
        colour, pattern, numerals = (self.any_of(it, luck)[0] for it in (offer.paints, offer.patterns, offer.numerals))
        return Dice(colour, _stored(offer.patterns, pattern), _stored(offer.numerals, numerals))

    def show(self, choice: Choice, source: Point) -> None:
        self._throw()

    def _throw(self) -> None:
        self._lay()
        self.app.mixer.play("dice")

    def _lay(self) -> None:
        luck, self._thrown_at = Luck(secrets.token_hex(8), "dice"), self.age
        self._dice = [
            numbered_die(sides, luck.below(sides) + 1, looks.dice_style(self.choice, usual), n)
            for n, (sides, usual) in enumerate(_DICE)
        ]
        symbols = tuple(f"dice/{face}" for face in FACES)
        self._dice.append(Die(symbols, luck.below(len(FACES)), looks.dice_style(self.choice), len(_DICE)))

    def draw(self, ui: Ui) -> None:
        room = self.draw_room(ui, "dice-bag", _("{name}’s dice bag").format(name=self.profile.name))
        self._draw_tray(ui, room.display)
        dice, offer = self.choice, wares()
        tabs = {
            "colour": (pot(looks.paint(dice.colour) or BLUE), _("Colour")),
            "pattern": ("pattern", _("Pattern")),
            "numerals": ("numerals", _("Numbers")),
        }
        self.draw_tabs(ui, room.tabs, tabs, self._tab, partial(setattr, self, "_tab"))
        if self._tab == "colour":
            self.draw_pots(ui, room.shelf, "together", lambda paint: replace(dice, colour=paint))
        else:
            shelf: Mapping[str, Ware] = offer.patterns if self._tab == "pattern" else offer.numerals
            for (key, ware), cell in zip(shelf.items(), self.cells(room.shelf, len(shelf)), strict=True):
                choice = replace(dice, **{self._tab: _stored(shelf, key)})
                draw = partial(_draw_swatch, ui, looks.dice_style(choice, BLUE), self._tab == "numerals")
                self.draw_ware(ui, cell, key, ware, choice, draw)
        self.draw_buttons(ui)

    def _draw_tray(self, ui: Ui, tray: FRect) -> None:
        ui.area("throw", tray, self._throw, repeats=True)
        ui.tip(tray, [_("Roll again!")])
        ui.panel(tray, WOOD, Radius.LARGE)
        felt = inset(tray, Gap.WIDE).move(-2, -3)
        ui.panel(felt, _FELT, Radius.NORMAL, drop=0)
        spots = grid(inset(felt, Gap.NORMAL), len(self._dice), (felt.width,) * 2, 0)
        for n, (die, spot) in enumerate(zip(self._dice, spots, strict=True)):
            die.progress = 1 if ui.calm else clamp((self.age - self._thrown_at - _STAGGER * n) / _TUMBLE)
            if die.progress:
                die.draw(ui, spot.center, min(spot.size) * _RADII.get(len(die.faces), 0.45))


def _draw_swatch(ui: Ui, style: DiceStyle, numbered: bool, cell: FRect) -> None:
    """One face, seen flat."""
    size, at = cell.height, cell.center
    side = ui.pixels(size * 0.76)

    def make() -> Surface:
        cloth = shapes.blank((2 * side, 2 * side))
        cloth.fill(style.material.base)
        for piece in () if numbered else sample(style.pattern):
            pygame.draw.polygon(cloth, style.pattern_material.base, [(point + Vector2(1)) * side for point in piece])
        if numbered:
            five = number(style, "5", 2 * side, cube=True)
            shapes.lay(cloth, five, five.get_rect(center=cloth.get_rect().center).topleft)
        cloth = pygame.transform.smoothscale(cloth, (side, side))
        cloth.blit(shapes.rounded(cloth.size, side / 8), special_flags=pygame.BLEND_RGBA_MULT)
        return cloth

    ui.pill(around(at, size * 0.76 + 12, size * 0.76 + 12), INK, size * 0.095 + 6)
    ui.put(ui.made(("swatch", style, numbered, side), make), at)


def _stored(offer: Mapping[str, Ware], key: str) -> str:
    """The id to store. The first entry of a table is the default, which is stored as an empty id."""
    return "" if key == next(iter(offer)) else key
