"""A 1920x1080 stage, scaled and centred in the real window, and what is kept from one frame to the next."""

from collections.abc import Callable, Hashable
from functools import wraps
from typing import Any, Concatenate, NamedTuple, ParamSpec, TypeVar, cast
from weakref import WeakValueDictionary

import pygame
from pygame import FRect, Surface

from scenes.ui import shapes, text
from scenes.ui.allowance import Allowance
from scenes.ui.dirty_rects import Page, Stamp
from scenes.ui.input import Point
from scenes.ui.layout import around, inset
from scenes.ui.stills import Stills
from scenes.ui.theme import MARGIN
from sprites.cache import SurfaceCache, is_quick

STAGE = FRect(0, 0, 1920, 1080)

_CACHE_PIXELS, _CACHE_WINDOWS = 5_000_000, 1.25  # the cache holds the one, and the other windows' worth besides
DEAR = 6  # the worth in the cache of text and the like, beside that of a picture that is only stretched
_AHEAD_SECONDS = 0.0015
_SHEET_MARGIN = 16  # for shadows and badges
_UNHASHABLE = frozenset({FRect, list})  # quicker to ask than `isinstance`, hundreds of times a frame


class Lettering(NamedTuple):
    """A piece of text as it was drawn in this frame."""

    text: str
    rect: FRect
    cut_short: bool
    size: float


_Drawn = tuple[list[Stamp], list[Lettering]]
_Arguments = ParamSpec("_Arguments")
_C = TypeVar("_C", bound="Stage")


def remembered(draw: Callable[Concatenate[_C, _Arguments], None]) -> Callable[Concatenate[_C, _Arguments], None]:
    """For drawing that depends on its arguments alone and declares no control: the last frame's work is used again."""

    @wraps(draw)
    def recall(canvas: _C, /, *arguments: _Arguments.args, **options: _Arguments.kwargs) -> None:
        given: tuple[Any, ...] = arguments
        key = (draw, *[(*it,) if type(it) in _UNHASHABLE else it for it in given], *options.items())
        stamps, letterings = canvas.page.stamps, canvas.letterings
        if drawn := canvas.drawn_before.get(key):
            stamps += drawn[0]
            letterings += drawn[1]
        else:
            first_stamp, first_lettering = len(stamps), len(letterings)
            missed = canvas.allowance.missed
            draw(canvas, *arguments, **options)
            if canvas.allowance.missed != missed:
                return
            drawn = stamps[first_stamp:], letterings[first_lettering:]
        canvas.drawn_now[key] = drawn

    return cast("Callable[Concatenate[_C, _Arguments], None]", recall)


class Stage:
    """For one size of window; a resize makes a new one, so everything is scaled once for each size."""

    def __init__(self, surface: Surface) -> None:
        self.page = Page(surface)
        self.size = surface.size
        self.scale = max(0.01, min(surface.width / STAGE.width, surface.height / STAGE.height))
        self.bounds = around(STAGE.center, surface.width / self.scale, surface.height / self.scale)
        self.zoom = 1.0  # the text size
        self.pictorial = False  # somebody at the table does not read, so pictures stand in for numbers and jargon
        self._edition: Hashable = None
        self._written = 0  # pieces of text so far
        self._wordless: dict[Hashable, Hashable] = {}  # stills that outlast an edition, with their keys in the cache
        self.letterings: list[Lettering] = []
        self.drawn_before: dict[Hashable, _Drawn] = {}
        self.drawn_now: dict[Hashable, _Drawn] = {}
        self.fleeting = False  # the next frame follows at once, so work may be left to it
        self.allowance = Allowance()
        self.cache = SurfaceCache(round(_CACHE_PIXELS + _CACHE_WINDOWS * surface.width * surface.height))
        self.stills = Stills(self.size, (max(1, round(self.bounds.width / 8)), max(1, round(self.bounds.height / 8))))
        # What is wanted but not on the screen yet, in this frame and the last. The cache cannot drop it.
        self._held: set[Surface] = set()
        self._held_before: set[Surface] = set()
        self._passing = WeakValueDictionary[Hashable, Surface]()

    @property
    def screen(self) -> FRect:
        """The whole window less its margin: at least the stage, and wider or taller if the window is."""
        return inset(self.bounds, MARGIN)

    @property
    def surface(self) -> Surface:
        """To read or to draw on directly, which costs a repaint of the whole window."""
        return self.page.bare()

    def set_lettering(self, zoom: float, language: Hashable, pictorial: bool = False) -> None:
        """Whatever was drawn in another text size or language, or before a font was found, is drawn afresh."""
        if (edition := (zoom, language, pictorial, text.find_fonts())) != self._edition:
            self.zoom, self.pictorial, self._edition, self.drawn_before = zoom, pictorial, edition, {}

    def paint(self) -> list[pygame.Rect]:
        """Nothing that is drawn reaches the surface until this is called. Returns where it may have changed."""
        self.drawn_before, self.drawn_now = self.drawn_now, {}
        self._held_before, self._held = self._held, set(self.cache.take_in())
        painted = self.page.paint(self.stills.spare)
        self.cache.start_jobs()
        return painted

    def discard(self) -> None:
        """In place of `paint`, for a frame that is not to be seen."""
        self.drawn_before, self.drawn_now = self.drawn_now, {}
        self._held.update({stamp[0] for stamp in self.page.stamps}.difference(self._passing.values()))
        self.page.stamps.clear()
        self.cache.start_jobs(or_expected=False)

    def made(self, key: Hashable, make: Callable[[], Surface | None], worth: float = 1) -> Surface | None:
        """A surface that is made once. None if it is left to a later frame, or if `make` lacks a picture for it."""
        if image := self.cache.find(key, worth):
            return image
        if self.allowance.unseen and self.allowance.used_up:
            self.allowance.missed += 1
        elif image := self.allowance.spend_on(make):
            self.cache.keep(key, image, worth)
        return image

    def made_in_time(self, key: Hashable, make: Callable[[], Surface | None], worth: float = 1) -> Surface | None:
        """Like `made`, for a detail that nobody misses for a frame or two, when many are wanted at once."""
        if image := self.cache.find(key, worth):
            return image
        if self.allowance.used_up_on_details:
            self.allowance.missed += 1
            return None
        return self.made(key, lambda: self.allowance.spend_on_a_detail(make), worth)

    def made_apart(self, key: Hashable, make: Callable[[], Surface], worth: float = 1) -> Surface | None:
        """Like `made`, for what takes longer than a frame. `make` runs on a thread, and must not use the stage."""
        if self.allowance.seconds is None:
            return self.cache.get(key, make, worth)
        if not (image := self.cache.find(key, worth) or self.cache.collect(key)):
            self.cache.order(key, make, worth)
            self.allowance.missed += 1
        return image

    def made_in_passing(self, key: Hashable, make: Callable[[], Surface]) -> Surface | None:
        """For what is quick to make and large to keep. It lasts while it is shown, and its memory serves the next."""
        if self.allowance.unseen and self.allowance.missed:
            self.allowance.missed += 1
            return None
        return self._passing.get(key) or self._passing.setdefault(key, make())

    def loaded(self, name: str, size: tuple[int, int]) -> Surface | None:
        """A picture at a size in pixels. None if it would hold up the frame, and then it is loaded for a later one."""
        allowance = self.allowance
        if allowance.seconds is None or self.cache.has(name, size):
            image = self.cache.picture(name, size)
        elif is_quick(name) and not allowance.used_up and not self.cache.is_loading(name, size):
            image = allowance.spend_on(lambda: self.cache.picture(name, size))
        else:
            if not (allowance.unseen and is_quick(name)):  # a thread would only get in the next frame's way
                self.cache.send_for(name, size)
            allowance.missed += 1
            return None
        self._held.add(image)
        return image

    def made_of(
        self, name: str, size: tuple[int, int], how: Hashable, make: Callable[[Surface], Surface]
    ) -> Surface | None:
        """Something that is made once from a picture. `how` tells it from other such things."""
        return self.made((name, size, how), lambda: (image := self.loaded(name, size)) and make(image), DEAR)

    def to_pixels(self, at: Point) -> tuple[int, int]:
        return round((at[0] - self.bounds.x) * self.scale), round((at[1] - self.bounds.y) * self.scale)

    def to_stage(self, at: Point) -> Point:
        return at[0] / self.scale + self.bounds.x, at[1] / self.scale + self.bounds.y

    def pixels(self, length: float) -> int:
        return max(1, round(length * self.scale))

    def area_of(self, rect: FRect) -> pygame.Rect:
        """By its corners, so that neighbouring tiles meet without a seam."""
        (left, top), (right, bottom) = self.to_pixels(rect.topleft), self.to_pixels(rect.bottomright)
        return pygame.Rect(left, top, max(1, right - left), max(1, bottom - top))

    def still(self, key: Hashable, paint: Callable[[], None]) -> None:
        """Cover the window with something that does not move, painting it only once."""
        stored, written = self._stored_as(key), self._written

        if not self.stills.knows(stored):
            if (stamps := self._record(self.bounds, paint, is_for_a_still=True)) is None:
                return
            self.allowance.spend_on(lambda: self.stills.begin(stored, stamps))
            if self._written == written:
                self._wordless[key] = stored
        if image := self.stills.get(stored, self.allowance):
            self.page.begin_with(image)

    def prepare_still(self, key: Hashable, paint: Callable[[], None]) -> bool:
        """Get a little further with a still that a later frame will want. Returns whether it is ready."""
        if self.stills.has(self._stored_as(key)):
            return True
        kept, stamps = self.allowance, self.page.stamps[:]
        self.allowance = allowance = Allowance(kept.seconds and _AHEAD_SECONDS * max(1, self.scale**2), unseen=True)
        try:
            self.still(key, paint)
        finally:
            self.allowance, self.page.stamps[:] = kept, stamps
        return not allowance.missed

    def forget_still(self, key: Hashable) -> None:
        """For one that will not be shown again."""
        self.stills.forget(self._stored_as(key))
        self._wordless.pop(key, None)

    def _stored_as(self, key: Hashable) -> Hashable:
        return self._wordless.get(key, (key, self._edition))

    def sheet(self, key: Hashable, size: Point, paint: Callable[[FRect], None]) -> Surface | None:
        """Something painted once onto a clear surface of its own, to be moved or turned as a whole."""

        def make() -> Surface | None:
            bounds, drawn = FRect((0, 0), size).inflate(_SHEET_MARGIN * 2, _SHEET_MARGIN * 2), len(self.letterings)
            stamps = self._record(bounds, lambda: paint(FRect((0, 0), size)))
            self.letterings[drawn:] = [lettering for lettering in self.letterings[drawn:] if lettering.cut_short]
            if stamps is None:
                return None
            sheet = shapes.blank(self._size(bounds))
            sheet.blits(stamps, doreturn=False)
            return sheet

        return self.made(("sheet", key, self._edition), make, DEAR)

    def work_ahead(self, make: Callable[[], object]) -> None:
        """Get a little further with a sheet that a later frame will want."""
        if self.fleeting and not (self.allowance.used_up or self.allowance.unseen):
            kept, self.allowance = self.allowance, Allowance(_AHEAD_SECONDS, unseen=True)
            make()
            self.allowance = kept

    def _record(self, bounds: FRect, paint: Callable[[], None], is_for_a_still: bool = False) -> list[Stamp] | None:
        """The stamps of something that is kept as a whole. None if it lacks any, which only an unseen frame allows."""
        kept = self.page, self.bounds, self.drawn_before, self.drawn_now, self.allowance
        self.page, self.bounds = Page(self.page.surface, is_for_a_still), bounds
        self.drawn_before, self.drawn_now = {}, {}
        self.allowance = allowance = self.allowance if self.allowance.unseen else Allowance()
        stamps, missed = self.page.stamps, allowance.missed
        try:
            paint()
        finally:
            self.page, self.bounds, self.drawn_before, self.drawn_now, self.allowance = kept
        if allowance.missed == missed:
            return stamps
        self._held.update(stamp[0] for stamp in stamps)
        return None

    def _size(self, rect: FRect) -> tuple[int, int]:
        return self.pixels(rect.width), self.pixels(rect.height)
