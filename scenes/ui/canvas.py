"""Drawing pictures, shapes and text, in the units of the stage."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise
from weakref import ref

import pygame
from pygame import FRect, Surface

from game.language import current
from scenes.ui import shapes, text
from scenes.ui.dirty_rects import OPAQUE
from scenes.ui.input import Point
from scenes.ui.layout import CENTRE, TOP_LEFT, around
from scenes.ui.stage import DEAR as DEAR
from scenes.ui.stage import STAGE as STAGE
from scenes.ui.stage import Lettering, Stage
from scenes.ui.stage import remembered as remembered
from scenes.ui.stills import BLUR, streamed
from scenes.ui.text import Align, Sizes
from sprites.cache import size_of
from sprites.palette import CREAM, INK, WHITE, Material

_FLEETING = 0.2  # the worth of a step of an animation: there are so many that they would push all else out
_TURNED = 10 * _FLEETING  # turning is so much slower than stretching
_KEPT_POSE = 100_000  # pixels at 1080p, at most
_BREATH = 0.02  # a stretch no greater than a figure's breathing
_OPACITY_STEPS = 40  # too fine to see, and a slow pulse then changes in few frames
_SHADE = "#1c1440"
_SHRINKING, _SMALLEST_LETTERS = 0.5, 19  # to fit, text shrinks to this share of its size, but stays readable
_SMOOTHLY_STRETCHED = 700_000  # pixels at most: more take too long, and are too fine to see in motion
_STRIP, _TILE = 64, 256  # pixels


class Canvas(Stage):
    @remembered
    def put(
        self, image: Surface | None, at: Point, anchor: Point = CENTRE, opacity: float = 1, stretch: Point = (1, 1)
    ) -> None:
        if image and stretch != (1, 1):
            size = _stretched(image.size, stretch)
            scale = pygame.transform.scale if size[0] * size[1] > _SMOOTHLY_STRETCHED else _posed
            image = self.made_in_passing((ref(image), size), partial(scale, image, size))
        self._put(image, at, anchor, opacity)

    def _put(self, image: Surface | None, at: Point, anchor: Point = CENTRE, opacity: float = 1) -> None:
        if image is None:
            return
        x, y = self._corner(image.size, at, anchor)
        if opacity >= 1:
            self.page.stamp(image, x, y)
        elif opacity > 0:
            opacity = round(opacity * _OPACITY_STEPS) / _OPACITY_STEPS
            if faded := self.made_in_passing((ref(image), opacity), partial(shapes.tinted, image, opacity=opacity)):
                self.page.stamp(faded, x, y)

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
        is_large = size[0] * size[1] > _KEPT_POSE * self.scale**2
        if is_large and abs(stretch[0] - 1) < _BREATH:  # one way is three times as quick, and looks the same
            stretch = 1, stretch[1]
        stretched = _stretched(size, stretch)
        turn = round(turn * 2) / 2
        if stretched == size and not (turn or flip or grey or crop):
            self._put_picture(name, size, at, anchor, opacity)
            return
        if not (plain := self.loaded(name, size)):
            self.page.leave_gap(*self._corner(stretched, at, anchor), *stretched)
            return
        pose = stretched, turn, flip, grey, crop
        key, make = (name, size, pose), partial(_posed, plain, *pose)
        if turn or not is_large:
            image = self.made(key, make, _TURNED if turn else _FLEETING)
        else:
            image = self.made_in_passing(key, make)
        if turn:  # the anchor is the pivot
            arm = pygame.Vector2((0.5 - anchor[0]) * stretched[0], (0.5 - anchor[1]) * stretched[1]).rotate(turn)
            at, anchor = (at[0] + arm.x / self.scale, at[1] + arm.y / self.scale), CENTRE
        self._put(image, at, anchor, opacity)

    def _put_picture(self, name: str, size: tuple[int, int], at: Point, anchor: Point, opacity: float) -> None:
        if self.page.is_for_a_still and opacity >= 1 and self.cache.is_better_streamed(name, size):
            self.page.stamps.append(streamed(name, *self._corner(size, at, anchor), size))
        elif image := self.loaded(name, size):
            self._put(image, at, anchor, opacity)
        else:
            self.page.leave_gap(*self._corner(size, at, anchor), *size)

    def _corner(self, size: tuple[int, int], at: Point, anchor: Point) -> tuple[int, int]:
        x, y = self.to_pixels(at)
        return x - round(size[0] * anchor[0]), y - round(size[1] * anchor[1])

    @remembered
    def expect(self, stem: str, poses: tuple[str, ...], scale: float = 1) -> None:
        """Pictures named `stem-pose` may soon be drawn at this scale: load them in the background."""
        for pose in poses:
            self.keep_ready(f"{stem}-{pose}", scale)

    def keep_ready(self, name: str, scale: float = 1) -> None:
        """Load a picture in the background, and keep it as if it were drawn."""
        self.cache.expect(name, self._size_at(name, scale))

    def affords(self, name: str, scale: float = 1) -> bool:
        """Whether `picture` would show it in this frame, for things that must appear together."""
        return self.loaded(name, self._size_at(name, scale)) is not None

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
        self._put_picture(name, self.area_of(rect).size, rect.topleft, TOP_LEFT, opacity)

    @remembered
    def postcard(self, name: str, rect: FRect, radius: float, grey: bool = False) -> None:
        """A picture that fills a rectangle with round corners, cropped to its shape."""
        size, (width, height) = self.area_of(rect).size, size_of(name)
        zoom = max(size[0] / width, size[1] / height)
        whole = round(width * zoom), round(height * zoom)

        def make(picture: Surface) -> Surface:
            corner = (whole[0] - size[0]) // 2, (whole[1] - size[1]) // 4  # the sky has more in it than the ground
            image = _posed(picture.subsurface(corner, size), size, grey=grey).copy()
            image.blit(shapes.rounded(size, radius * self.scale), special_flags=pygame.BLEND_RGBA_MULT)
            return image

        if image := self.made_of(name, whole, ("postcard", size, radius, grey), make):
            self._put(image, rect.topleft, TOP_LEFT)
        else:
            self.page.leave_gap(*self.to_pixels(rect.topleft), *size)

    @remembered
    def panel(self, rect: FRect, material: Material = CREAM, radius: float = 30, drop: float = 10) -> None:
        (width, height), end = self._size(rect), shapes.panel_end(radius * self.scale, self.scale)
        drop_by = round(drop * self.scale)
        look, kept = (material, radius * self.scale, self.scale, drop_by), min(width, 2 * end + _TILE)

        def make() -> Surface:
            return shapes.widened(shapes.panel((min(width, 2 * end + 1), height), *look), kept, end)

        self._put_widened(self.made(("panel", kept, height, look), make, DEAR / 2), rect.topleft, width, end)

    @remembered
    def pill(self, rect: FRect, colour: str, radius: float = 999, opacity: float = 1) -> None:
        width, height = self._size(rect)
        end = int(min(radius * self.scale, width / 2, height / 2))
        size = min(width, 2 * end + _TILE), height
        image = self.made(
            ("pill", size, colour, end, opacity), lambda: shapes.tinted(shapes.rounded(size, end), colour, opacity)
        )
        self._put_widened(image, rect.topleft, width, end)

    def _put_widened(self, image: Surface | None, at: Point, width: int, end: int) -> None:
        """What lies between its ends is repeated, so a wide shape takes little making, and serves for any width."""
        if image is None or image.width >= width:
            self._put(image, at, TOP_LEFT)
            return
        (x, y), last = self.to_pixels(at), width - end
        middle = [(left, end, min(_TILE, last - left)) for left in range(end, last, _TILE)]
        for left, source, length in ((0, 0, end), *middle, (last, end + _TILE, end)):
            place, part = (x + left, y, length, image.height), (source, 0, length, image.height)
            self.page.stamps.append((image, place, part, pygame.BLEND_PREMULTIPLIED))

    @remembered
    def glow(self, rect: FRect, radius: float = 30, opacity: float = 1, colour: str = "#fff6a0") -> None:
        look = (self._size(rect), radius * self.scale, self.pixels(26), colour)
        self._put(self.made_in_time(("glow", look), lambda: shapes.glow(*look), 2), rect.center, opacity=opacity)

    def wash(self, rect: FRect, top: str, bottom: str) -> None:
        """In strips, like `dim`, as a window's worth of fresh memory is slow to get."""
        area = self.area_of(rect)
        size = min(_TILE, area.width), area.height
        if strip := self.made(("wash", size, top, bottom), lambda: shapes.gradient(size, top, bottom).convert()):
            for x in range(area.left, area.right, strip.width):
                self.page.stamp(strip, min(x, area.right - strip.width), area.top, OPAQUE)

    @remembered
    def dim(self, opacity: float) -> None:
        strip = shapes.blank((self.size[0], _STRIP))
        strip.fill(WHITE)
        strip = shapes.tinted(strip, _SHADE, opacity)
        for y in range(0, self.size[1], _STRIP):
            self.page.stamp(strip, 0, y)

    def blur(self) -> None:
        """In a still: put all that has been drawn out of focus."""
        self.page.stamps.append(BLUR)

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
        if image := self.made_in_time(("text", look, self._edition), lambda: text.render(*look), DEAR):
            self._put(image, drawn.center, opacity=opacity)
        else:
            room = width + 2 * text.margin_of(size), round(text.height_of(len(lines), size)) + 2 * text.margin_of(size)
            self.page.leave_gap(*self._corner(room, drawn.center, CENTRE), *room)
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

    def backdrop(self, name: str) -> None:
        """Fill the window with a picture, cropping what does not fit."""
        width, height = size_of(name)
        scale = max(self.bounds.width / width, self.bounds.height / height)
        self.cover(name, around(STAGE.center, width * scale, height * scale))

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
