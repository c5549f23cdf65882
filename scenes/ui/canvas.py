"""Drawing in stage units: a 1920x1080 stage, scaled and centred in the real window, which may show more around it."""

from collections.abc import Callable, Hashable, Sequence
from contextlib import suppress
from functools import wraps
from itertools import pairwise
from typing import Concatenate, NamedTuple, ParamSpec, TypeVar, cast

import pygame
from pygame import FRect, Surface

from game.language import current
from scenes.ui import shapes, text
from scenes.ui.dirty_rects import Page, Stamp
from scenes.ui.input import Point
from scenes.ui.layout import CENTRE, TOP_LEFT, around, inset
from scenes.ui.text import Align, Sizes
from scenes.ui.theme import MARGIN
from sprites.cache import Deadline, NotReadyError, SurfaceCache, size_of
from sprites.palette import CREAM, INK, WHITE, Material

STAGE = FRect(0, 0, 1920, 1080)

_SPRITE_SCREENS, _POSE_SCREENS, _STILL_SCREENS = 2.8, 1.25, 2  # what the caches may hold, in windows' worth of pixels
_BACKDROP_SHARE = 0.7  # of the stage: a picture as large as this is not needed once it is part of a still
_FEWEST_PIXELS = 1024 * 600
_OPACITY_STEPS = 40  # too fine to see, and a slow pulse then changes in few frames
_SHADE = "#1c1440"
_SHRINKING, _SMALLEST_LETTERS = 0.5, 19  # to fit, text shrinks to this share of its size, but stays readable
_AHEAD_SECONDS = 0.002
_STRIP = 64  # pixels
_SHEET_MARGIN = 16  # for shadows and badges


class Lettering(NamedTuple):
    """A piece of text as it was drawn in this frame."""

    text: str
    rect: FRect
    cut_short: bool
    size: float


_Drawn = tuple[list[Stamp], list[Lettering]]
_Arguments = ParamSpec("_Arguments")
_C = TypeVar("_C", bound="Canvas")


def remembered(draw: Callable[Concatenate[_C, _Arguments], None]) -> Callable[Concatenate[_C, _Arguments], None]:
    """For drawing that depends on its arguments alone and declares no control: the last frame's work is used again."""

    @wraps(draw)
    def recall(canvas: _C, /, *arguments: _Arguments.args, **options: _Arguments.kwargs) -> None:
        key = (draw, *[(*it,) if isinstance(it, (FRect, list)) else it for it in arguments], *options.items())
        stamps, letterings = canvas.page.stamps, canvas.letterings
        if drawn := canvas.drawn_before.get(key):
            stamps += drawn[0]
            letterings += drawn[1]
        else:
            first_stamp, first_lettering = len(stamps), len(letterings)
            draw(canvas, *arguments, **options)
            drawn = stamps[first_stamp:], letterings[first_lettering:]
        canvas.drawn_now[key] = drawn

    return cast("Callable[Concatenate[_C, _Arguments], None]", recall)


class Canvas:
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
        self.deadline = Deadline()
        self.fleeting = False  # the next frame follows at once, so a picture may be left to it
        pixels = max(surface.width * surface.height, _FEWEST_PIXELS)
        self.cache = SurfaceCache(round(_SPRITE_SCREENS * pixels), self.deadline)
        # Apart, or the many steps of an animation would push out what is dear to load.
        self._poses = SurfaceCache(round(_POSE_SCREENS * pixels), self.deadline)
        self._stills = SurfaceCache(_STILL_SCREENS * surface.width * surface.height, self.deadline)
        self._unfinished: list[Surface] = []  # stills to paint over at the next try, as fresh memory is slow to get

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

    def paint(self) -> bool:
        """Nothing that is drawn reaches the surface until this is called. Returns whether it may have changed."""
        self.drawn_before, self.drawn_now = self.drawn_now, {}
        self.cache.take_in()
        return self.page.paint()

    def to_pixels(self, at: Point) -> tuple[int, int]:
        return round((at[0] - self.bounds.x) * self.scale), round((at[1] - self.bounds.y) * self.scale)

    def to_stage(self, at: Point) -> Point:
        return at[0] / self.scale + self.bounds.x, at[1] / self.scale + self.bounds.y

    def pixels(self, length: float) -> int:
        return max(1, round(length * self.scale))

    def _area(self, rect: FRect) -> pygame.Rect:
        """By its corners, so that neighbouring tiles meet without a seam."""
        (left, top), (right, bottom) = self.to_pixels(rect.topleft), self.to_pixels(rect.bottomright)
        return pygame.Rect(left, top, max(1, right - left), max(1, bottom - top))

    @remembered
    def put(
        self, image: Surface, at: Point, anchor: Point = CENTRE, opacity: float = 1, stretch: Point = (1, 1)
    ) -> None:
        self._put(image if stretch == (1, 1) else _posed(image, _stretched(image.size, stretch)), at, anchor, opacity)

    def _put(self, image: Surface, at: Point, anchor: Point = CENTRE, opacity: float = 1) -> None:
        x, y = self.to_pixels(at)
        x, y = x - round(image.width * anchor[0]), y - round(image.height * anchor[1])
        if opacity >= 1:
            self.page.stamp(image, x, y)
        elif opacity > 0:
            self._put_faded(image, x, y, round(opacity * _OPACITY_STEPS) / _OPACITY_STEPS)

    @remembered
    def _put_faded(self, image: Surface, x: int, y: int, opacity: float) -> None:
        self.page.stamp(shapes.tinted(image, opacity=opacity), x, y)

    @remembered
    def picture(
        self,
        name: str,
        at: Point,
        scale: float = 1,
        *,
        anchor: Point = CENTRE,
        stretch: Point = (1, 1),
        turn: float = 0,
        flip: bool = False,
        grey: bool = False,
        opacity: float = 1,
        crop: float = 0,
    ) -> None:
        """`scale` is for sizes that last, as each one reads the file; `stretch` is for those that are animated.

        `crop` is the share of its height that is left out, at the foot.
        """
        size = self._size_at(name, scale)
        stretched = _stretched(size, stretch)
        image, turn = self.cache.picture(name, size), round(turn * 2) / 2
        if stretched != size or turn or flip or grey or crop:
            plain = image
            image = self._poses.get(
                (name, size, stretched, turn, flip, grey, crop),
                lambda: _posed(plain, stretched, turn, flip, grey, crop),
            )
        if turn:  # the anchor is the pivot
            arm = pygame.Vector2((0.5 - anchor[0]) * stretched[0], (0.5 - anchor[1]) * stretched[1]).rotate(turn)
            at, anchor = (at[0] + arm.x / self.scale, at[1] + arm.y / self.scale), CENTRE
        self._put(image, at, anchor, opacity)

    @remembered
    def expect(self, stem: str, poses: tuple[str, ...], scale: float = 1) -> None:
        """Pictures named `stem-pose` may soon be drawn at this scale: load them in the background."""
        for pose in poses:
            self.keep_ready(f"{stem}-{pose}", scale)

    def keep_ready(self, name: str, scale: float = 1) -> None:
        """Load a picture in the background, and keep it as if it were drawn."""
        self.cache.expect(name, self._size_at(name, scale))

    def affords(self, name: str, scale: float = 1) -> bool:
        """Whether to draw a picture now. If that would hold up the frame, it is loaded for a later one."""
        return not self.fleeting or self.cache.at_hand(name, self._size_at(name, scale))

    def set_out(self, name: str, at: Point, height: float) -> None:
        """One of many icons that appear together: loading them all in one frame would be felt as a jolt."""
        if self.affords(_icon(name), height / size_of(_icon(name))[1]):
            self.icon(name, at, height)

    @remembered
    def icon(
        self, name: str, at: Point, height: float, *, grey: bool = False, opacity: float = 1, pop: float = 1
    ) -> None:
        """A picture at a given height. A name without a folder is one of `icons/`."""
        name = _icon(name)
        self.picture(name, at, height / size_of(name)[1], stretch=(pop, pop), grey=grey, opacity=opacity)

    @remembered
    def cover(self, name: str, rect: FRect, opacity: float = 1) -> None:
        """A picture stretched over a rectangle."""
        self._put(self.cache.picture(name, self._area(rect).size), rect.topleft, TOP_LEFT, opacity)

    @remembered
    def postcard(self, name: str, rect: FRect, radius: float, grey: bool = False) -> None:
        """A picture stretched over a rectangle with round corners."""
        size = self._area(rect).size

        def make() -> Surface:
            image = _posed(self.cache.picture(name, size), size, grey=grey).copy()
            image.blit(shapes.rounded(size, radius * self.scale), special_flags=pygame.BLEND_RGBA_MULT)
            return image

        self._put(self.cache.get(("postcard", name, size, radius, grey), make), rect.topleft, TOP_LEFT)

    @remembered
    def panel(self, rect: FRect, material: Material = CREAM, radius: float = 30, drop: float = 10) -> None:
        look = (self._size(rect), material, radius * self.scale, self.scale, round(drop * self.scale))
        self._put(self.cache.get(("panel", look), lambda: shapes.panel(*look)), rect.topleft, TOP_LEFT)

    @remembered
    def pill(self, rect: FRect, colour: str, radius: float = 999, opacity: float = 1) -> None:
        size = self._size(rect)
        image = self.cache.get(
            ("pill", size, colour, radius, opacity),
            lambda: shapes.tinted(shapes.rounded(size, radius * self.scale), colour, opacity),
        )
        self._put(image, rect.topleft, TOP_LEFT)

    @remembered
    def glow(self, rect: FRect, radius: float = 30, opacity: float = 1, colour: str = "#fff6a0") -> None:
        look = (self._size(rect), radius * self.scale, self.pixels(26), colour)
        self._put(self.cache.get(("glow", look), lambda: shapes.glow(*look)), rect.center, opacity=opacity)

    def wash(self, rect: FRect, top: str, bottom: str) -> None:
        area, surface = self._area(rect), self.surface
        for y in range(area.height):
            surface.fill(pygame.Color(top).lerp(bottom, y / area.height), (area.x, area.y + y, area.width, 1))

    def veil(self, opacity: float) -> None:
        strip = Surface((self.size[0], _STRIP))
        strip.fill(_SHADE)
        strip.set_alpha(round(255 * opacity))
        self.surface.blits([(strip, (0, y)) for y in range(0, self.size[1], strip.height)])

    @remembered
    def dim(self, opacity: float) -> None:
        """Like `veil`, but for drawing in every frame. In strips, as a window's worth of fresh memory is slow."""
        strip = shapes.blank((self.size[0], _STRIP))
        strip.fill(WHITE)
        strip = shapes.tinted(strip, _SHADE, opacity)
        for y in range(0, self.size[1], _STRIP):
            self.page.stamp(strip, 0, y)

    def blur(self) -> None:
        """Put all that has been drawn out of focus."""
        small = pygame.transform.smoothscale(self.surface, [max(1, round(side / 8)) for side in self.bounds.size])
        pygame.transform.smoothscale(pygame.transform.box_blur(small, 2), self.size, self.surface)

    @remembered
    def trail(self, points: Sequence[Point], colour: str = WHITE, dot: float = 14, gap: float = 24) -> None:
        """A dotted line through the points."""
        for start, end in pairwise(points):
            count = max(1, round(pygame.Vector2(start).distance_to(end) / gap))
            for n in range(1, count + 1):
                x, y = pygame.Vector2(start).lerp(end, n / count)
                self.pill(around((x, y), dot + 6, dot + 6), INK)
                self.pill(around((x, y), dot, dot), colour)

    @remembered
    def text(
        self,
        words: str,
        rect: FRect,
        size: float,
        colour: str = INK,
        *,
        outlined: bool = False,
        heavy: bool = True,
        align: Align = "centre",
        opacity: float = 1,
    ) -> None:
        """Wrapped, grown towards the text size or shrunk if need be, to stay inside the rectangle."""
        self._write(current(words), rect, self.sizes(size), colour, outlined, heavy, align, opacity)

    def _write(
        self, words: str, rect: FRect, sizes: Sizes, colour: str, outlined: bool, heavy: bool = True,
        align: Align = "centre", opacity: float = 1,
    ) -> None:  # fmt: skip
        size, lines, cut_short = text.fit(words, sizes, *self._size(rect), heavy)
        look = (lines, size, colour, outlined, heavy, align)
        width = max((text.width_of(line, size, heavy) for line in lines), default=0)
        drawn = around(rect.center, width / self.scale, text.height_of(len(lines), size) / self.scale)
        drawn.x = {"left": rect.left, "centre": drawn.x, "right": rect.right - drawn.width}[align]
        self._put(
            self.cache.get(("text", look, self._edition), lambda: text.render(*look)), drawn.center, opacity=opacity
        )
        self._written += 1
        self.letterings.append(Lettering(words, drawn, cut_short, size / self.scale))

    @remembered
    def label(self, words: str, rect: FRect, size: float, colour: str = WHITE, opacity: float = 1) -> None:
        """Outlined text, which can be read on any background."""
        self.text(words, rect, size, colour, outlined=True, opacity=opacity)

    def sizes(self, size: float) -> Sizes:
        least = min(size, max(size * _SHRINKING, _SMALLEST_LETTERS))
        return Sizes(self.pixels(least), self.pixels(size), self.pixels(size * self.zoom))

    def text_height(self, words: str, size: float, width: float, heavy: bool = True) -> float:
        """What a box of this width needs, for the words to have the text size in full."""
        letters = self.pixels(size * self.zoom)
        lines = text.wrap(current(words), letters, self.pixels(width), heavy)
        return (text.height_of(len(lines), letters) + 2) / self.scale

    def text_width(self, words: str, size: float, heavy: bool = True) -> float:
        return (text.width_of(current(words), self.pixels(size), heavy) + 1) / self.scale

    def still(self, key: Hashable, paint: Callable[[], None]) -> None:
        """Cover the window with something that does not move, painting it only once."""
        stored, written = self._wordless.get(key, (key, self._edition)), self._written

        def make() -> Surface:
            image = self._unfinished.pop() if self._unfinished else self._new_still()
            try:
                self._paint_on(image, self.bounds, paint)
            except NotReadyError:
                self._unfinished.append(image)
                raise
            if self._written == written:
                self._wordless[key] = stored
            self.cache.drop_larger_than(_BACKDROP_SHARE * STAGE.width * STAGE.height * self.scale**2)
            return image

        self.page.begin_with(self._stills.get(stored, make))

    def _new_still(self) -> Surface:
        """Painting one is when memory peaks, so what the last scene needed goes first."""
        self._stills.make_room(self.size[0] * self.size[1])
        self._poses.clear()
        self.cache.make_room(self.size[0] * self.size[1])
        return Surface(self.size, 0, self.page.surface)

    def sheet(self, key: Hashable, size: Point, paint: Callable[[FRect], None]) -> Surface:
        """Something painted once onto a clear surface of its own, to be moved or turned as a whole."""

        def make() -> Surface:
            bounds, drawn = FRect((0, 0), size).inflate(_SHEET_MARGIN * 2, _SHEET_MARGIN * 2), len(self.letterings)
            sheet = self._paint_on(shapes.blank(self._size(bounds)), bounds, lambda: paint(FRect((0, 0), size)))
            self.letterings[drawn:] = [lettering for lettering in self.letterings[drawn:] if lettering.cut_short]
            return sheet

        return self.cache.get(("sheet", key, self._edition), make)

    def work_ahead(self, make: Callable[[], object]) -> None:
        """Get a little further with a sheet that a later frame will want."""
        if self.fleeting:
            with suppress(NotReadyError), self.deadline.within(_AHEAD_SECONDS):
                make()

    def _paint_on(self, surface: Surface, bounds: FRect, paint: Callable[[], None]) -> Surface:
        kept = self.page, self.bounds, self.drawn_before, self.drawn_now
        fleeting, self.fleeting = self.fleeting, False
        self.page, self.bounds, self.drawn_before, self.drawn_now = Page(surface), bounds, {}, {}
        try:
            paint()
            return self.surface
        finally:
            self.page, self.bounds, self.drawn_before, self.drawn_now = kept
            self.fleeting = fleeting

    def backdrop(self, name: str) -> None:
        """Fill the window with a picture, cropping what does not fit."""
        width, height = size_of(name)
        scale = max(self.bounds.width / width, self.bounds.height / height)
        self.cover(name, around(STAGE.center, width * scale, height * scale))

    def _size(self, rect: FRect) -> tuple[int, int]:
        return self.pixels(rect.width), self.pixels(rect.height)

    def _size_at(self, name: str, scale: float) -> tuple[int, int]:
        width, height = size_of(name)
        return self.pixels(width * scale), self.pixels(height * scale)


def _icon(name: str) -> str:
    return name if "/" in name else f"icons/{name}"


def _stretched(size: tuple[int, int], stretch: Point) -> tuple[int, int]:
    return max(1, round(size[0] * stretch[0])), max(1, round(size[1] * stretch[1]))


def _posed(
    image: Surface, size: tuple[int, int], turn: float = 0, flip: bool = False, grey: bool = False, crop: float = 0
) -> Surface:
    if crop:
        image = image.copy()
        image.fill((0, 0, 0, 0), image.get_rect(top=round((1 - crop) * image.height)))
    if grey:
        image = pygame.transform.grayscale(image)
    if flip:
        image = pygame.transform.flip(image, True, False)
    if size != image.size:
        image = pygame.transform.smoothscale(image, size)
    return pygame.transform.rotozoom(image, -turn, 1) if turn else image
