"""A short celebration over the table, with the winner large in the middle."""

import math
from dataclasses import dataclass

from pygame import FRect, Surface

from scenes.audio.mixer import Mixer
from scenes.parts.board import FEET
from scenes.parts.effects import draw_confetti_burst
from scenes.ui import shapes
from scenes.ui.canvas import DEAR, Canvas
from scenes.ui.input import Point
from scenes.ui.layout import TOP, around, fit, inset, place, point_in, spread
from scenes.ui.theme import Font, Gap, Radius
from scenes.ui.tween import Animation, Clock, arch, clamp, mix, overshoot, wave
from scenes.ui.widgets import Row, Ui
from sprites.bank import Effect
from sprites.cache import draw_onto, size_of
from sprites.palette import GOLD, WHITE, Material

GROUND = 0.84  # where feet stand, as a share of the rosette's height

_ENTRY_SECONDS, _EXIT_SECONDS, _JUMP_SECONDS = 0.3, 0.18, 0.55
_LONGEST_LOADING = 0.6  # seconds for which the start waits for the rosette's pictures
_STARS = 12
_RAYS = 1.55  # their size, in rosettes
_DIM, _HALF_DIMMED = 0.5, 0.3  # the table is dimmed half as much for this share of the entry and the exit


@dataclass(frozen=True)
class Moment:
    """The winners jump for joy, and a prop drops in over them. A subclass may `perform` something else."""

    figures: tuple[str, ...]  # stems of posters, as "posters/panda"
    words: Row  # shown, and said
    material: Material = GOLD
    prop: str = ""  # any picture or icon
    sound: Effect | None = "cheer"
    seconds: float = 2.2
    confetti: bool = True

    def perform(self, ui: Ui, ring: FRect, time: float) -> None:
        """Draw what happens in front of the rosette. With reduced motion `time` stays at the end, `seconds`."""
        count = len(self.figures)
        height = ring.height * (0.86 if count == 1 else 0.72)
        spots = spread(count, height * 0.52, 0, point_in(ring, (0.5, GROUND)), 0)
        for n, (figure, spot) in enumerate(zip(self.figures, spots, strict=True)):
            draw_poster(ui, figure, spot.center, height, jump=0 if ui.calm else jumping(time + n / 5))
        if self.prop:
            fall = overshoot(clamp((time - _ENTRY_SECONDS) / 0.4))
            at = point_in(ring, (0.5, mix(-0.5, 0, fall) + 0.012 * wave(ui.time, 1.1)))
            ui.icon(self.prop, at, ring.height / 4, opacity=clamp(3 * fall))


class Celebration:
    """`yield from show(moment)` in an animation, and `draw` last. It runs on the table's clock: a click hurries it."""

    def __init__(self, clock: Clock, mixer: Mixer) -> None:
        self._clock = clock
        self._mixer = mixer
        self.moment: Moment | None = None
        self._time = 0.0
        self._loading = False
        self._showing = object()  # a key for this showing's still
        self._disc: Surface | None = None  # or the cache might drop it before it is shown
        self._has_still = False

    def show(self, moment: Moment) -> Animation:
        self.moment, self._time, self._showing, self._has_still = moment, 0, object(), False
        self._mixer.play(moment.sound)
        try:
            for _t in self._clock.span(_LONGEST_LOADING):
                yield
                if not self._loading:
                    break
            for t in self._clock.span(moment.seconds):
                self._time = t * moment.seconds
                yield
        finally:  # an undo drops the animation half way
            self.moment = self._disc = None

    def draw(self, ui: Ui, area: FRect | None = None) -> None:
        """In the middle of the area, or of the window."""
        if not (moment := self.moment):
            ui.forget_still(self._showing)
            return
        area, time = area or ui.screen, moment.seconds if ui.calm else self._time
        shown = 1 if ui.calm else clamp(min(time / _ENTRY_SECONDS, (moment.seconds - time) / _EXIT_SECONDS))
        ring = ring_in(ui, area)
        ui.covers(ui.bounds)
        ui.say(moment.words)
        self._draw_backdrop(ui, ring, moment.material, shown)
        if moment.confetti and not ui.calm:
            draw_confetti_burst(ui, ring, time - _ENTRY_SECONDS / 2, shown)
        if shown > 0.5:
            moment.perform(ui, ring, time)
            _draw_words(ui, moment, area, ring)

    def _draw_backdrop(self, ui: Ui, ring: FRect, material: Material, shown: float) -> None:
        """The dimmed table and the rays are one still, made as it begins: blending them anew would fill a frame."""
        table, is_whole = list(ui.page.stamps), not ui.allowance.missed

        def paint() -> None:
            ui.page.stamps[:] = table
            ui.dim(_DIM)
            _draw_rays(ui, ring)

        self._has_still = (self._has_still or is_whole) and ui.prepare_still(self._showing, paint)
        self._disc = _painted_disc(ui, ring, material)
        self._loading = not (self._has_still and self._disc)
        if self._has_still and shown > _HALF_DIMMED:
            ui.still(self._showing, paint)
        elif shown:
            ui.dim(_DIM if shown > _HALF_DIMMED else _DIM / 2)
        if shown:
            _draw_disc(ui, self._disc, ring, overshoot(shown))


def ring_in(ui: Ui, area: FRect) -> FRect:
    """Where the rosette is."""
    side = 0.68 * min(fit(area).height, ui.screen.width * 9 / 16)
    return around(area.center, side, side).move(0, -0.03 * side)


def jumping(time: float, every: float = _JUMP_SECONDS) -> float:
    """How high a figure is that jumps again and again, from 0 to 1."""
    return arch(clamp(time % every / (0.8 * _JUMP_SECONDS)))


def draw_poster(
    ui: Canvas, stem: str, feet: Point, height: float, pose: str = "cheer", *, jump: float = 0, flip: bool = False
) -> None:
    """A figure and its shadow. `height` is the whole picture's, of which a hero fills about four fifths."""
    picture, shadow = f"{stem}-{pose}", "things/shadow"
    ui.picture(shadow, feet, height / size_of(shadow)[1], anchor=FEET)
    at = feet[0], feet[1] - 0.08 * height * jump
    ui.picture(picture, at, height / size_of(picture)[1], anchor=FEET, flip=flip)


def draw_rosette(ui: Ui, ring: FRect, material: Material) -> None:
    """With rays behind it, and stars that circle it."""
    _draw_rays(ui, ring)
    _draw_disc(ui, _painted_disc(ui, ring, material), ring, 1)


def _draw_rays(ui: Ui, ring: FRect) -> None:
    ui.icon("effects/rays", ring.center, ring.height * _RAYS)


def _painted_disc(ui: Ui, ring: FRect, material: Material) -> Surface | None:
    size = ui.pixels(ring.width), ui.pixels(ring.height)

    def make() -> Surface:
        disc = shapes.blank(size)
        draw_onto("party/frill", disc, disc.get_rect())
        shapes.tint(disc, material.base)
        draw_onto("party/sunburst", disc, disc.get_rect())
        return disc

    return ui.made_apart(("rosette", material, size), make, DEAR)


def _draw_disc(ui: Ui, disc: Surface | None, ring: FRect, pop: float) -> None:
    """And the stars on its frill."""
    ui.put(disc, ring.center, stretch=(max(0.05, round(pop, 2)),) * 2)
    for n in range(_STARS):
        angle, reach = math.tau * (n / _STARS + ui.time / 16), 0.425 * ring.width * pop
        at = ring.centerx + reach * math.cos(angle), ring.centery + reach * math.sin(angle)
        ui.icon("effects/sparkle" if n % 2 else "effects/star", at, ring.height / 13)


def _draw_words(ui: Ui, moment: Moment, area: FRect, ring: FRect) -> None:
    below = FRect(area.x, point_in(ring, (0.5, 0.91))[1], area.width, 0)
    below.height = area.bottom - below.top
    width, height = ui.row_room(moment.words, Font.HEADING, below.width - 4 * Gap.SECTION, below.height - Gap.SECTION)
    plate = place(below, width + 2 * Gap.SECTION, height + Gap.SECTION, TOP)
    ui.panel(plate, moment.material, Radius.LARGE)
    ui.row(moment.words, inset(plate, Gap.WIDE, 0).move(0, -4), Font.HEADING, WHITE, outlined=True)
