"""Dice that tumble in 3D and settle on a given face. Each visible face is an affine map of its picture."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field

import pygame
from pygame import Color, Surface, Vector2, Vector3

from scenes.parts.dice_style import DiceStyle, number
from scenes.parts.patterns import pattern_on
from scenes.parts.solids import solid
from scenes.ui import shapes
from scenes.ui.canvas import DEAR, Canvas, remembered
from scenes.ui.input import Point
from scenes.ui.layout import around
from scenes.ui.tween import Animation, Clock, arch, clamp, ease_out
from sprites.palette import CREAM, INK, WHITE, Material

_SUPERSAMPLE, _SUPERSAMPLE_IN_FLIGHT = 2, 1.3  # a moving edge needs less, and is drawn anew in every frame
_LARGEST_IN_FLIGHT = 156  # pixels of radius: a larger die is scaled up, which does not show while it spins
_SMALL_FACE = 128  # pixels: a larger one has the same picture at rest as in flight
_IVORY = DiceStyle()
_LIGHT = Vector3(-0.3, -0.45, 0.84)


@dataclass
class Die:
    faces: tuple[str, ...]  # a picture's name for each side of a cube, or a numeral for each side of any die
    result: int  # the index of the face that comes up
    style: DiceStyle = _IVORY
    variant: int = 0  # dice thrown together tumble differently
    progress: float = 1
    pop: float = 0
    _last_flight: Surface | None = field(default=None, init=False, compare=False, repr=False)

    def tumble(self, clock: Clock, seconds: float = 0.85) -> Animation:
        for t in clock.span(seconds):
            self.progress = t
            yield

    def turn_into(self, clock: Clock, face: str) -> Animation:
        """The face on top becomes another picture, with a little jump."""
        for t in clock.span(0.3):
            self.pop = arch(t)
            if t >= 0.5:
                self.faces = (*self.faces[: self.result], face, *self.faces[self.result + 1 :])
            yield

    def draw(self, canvas: Canvas, at: Point, radius: float, opacity: float = 1, shrink: float = 1) -> None:
        """`shrink` is for a size that is animated, as each radius is rendered anew."""
        left, size, radius = 1 - self.progress, canvas.pixels(radius), radius * shrink
        bounce = abs(math.sin(math.pi * 3 * self.progress**1.4 + math.pi / 2 * left)) * left**1.5
        x = at[0] - radius * 0.9 * (1 - ease_out(self.progress)) * (-1) ** self.variant
        shadow = around(
            (x + radius * 0.06, at[1] + radius * (0.4 if len(self.faces) == 4 else 0.68)), radius * 1.5, radius * 0.45
        )
        canvas.pill(shadow, "#14285a", opacity=0.25)
        if left:
            image: Surface | None = self._in_flight(canvas, size)
        else:
            key = ("die", self.faces, self.result, self.style, self.variant % 2, size)
            image = canvas.made_in_time(key, lambda: self._at_rest(canvas, size), 4 * DEAR)
        y = at[1] - radius * (1.1 * bounce + 0.35 * self.pop)
        canvas.put(image, (x, y), opacity=opacity, stretch=(shrink, shrink))
        if image is None:
            canvas.page.leave_gap(*canvas.area_of(around((x, y), 2.1 * radius, 2.1 * radius)))

    def _at_rest(self, canvas: Canvas, size: int) -> Surface | None:
        """None if a numeral was left to a later frame. In flight nobody would notice."""
        missed = canvas.allowance.missed
        image = self._render(canvas, size, _SUPERSAMPLE if size <= _LARGEST_IN_FLIGHT else _SUPERSAMPLE_IN_FLIGHT)
        return image if canvas.allowance.missed == missed else None

    def _in_flight(self, canvas: Canvas, size: int) -> Surface:
        """Of a handful that would overrun the frame, each turns in every other one, and still moves in all."""
        last, self._last_flight = self._last_flight, None
        if last and canvas.allowance.used_up:
            return last
        supersample = min(_SUPERSAMPLE_IN_FLIGHT, _LARGEST_IN_FLIGHT / size)
        self._last_flight = canvas.allowance.spend_on(lambda: self._render(canvas, size, supersample))
        return self._last_flight

    def _orientation(self) -> Callable[[Vector3], Vector3]:
        top = solid(len(self.faces))[self.result]
        spin = 760 * (1 - self.progress) ** 2.2
        axis = Vector3(1, 0.5, 0.35).rotate_z(67 * self.variant)
        # Far enough to show that it is solid; a round die that leant as far would hide which face is up.
        tilt = {4: 1.45, 6: 1.0}.get(len(self.faces), 0.5)

        x, y, z = (
            upright.rotate_y(-17 * tilt).rotate_x(19 * tilt).rotate_z(5 * (-1) ** self.variant).rotate(spin, axis)
            for upright in map(Vector3, zip(top.right, top.down, top.normal, strict=True))
        )
        return lambda vector: x * vector.x + y * vector.y + z * vector.z

    def _render(self, canvas: Canvas, size: int, supersample: float = _SUPERSAMPLE) -> Surface:
        radius, orient = round(size * supersample), self._orientation()
        ink = max(1, round(radius * 0.05))
        image = shapes.blank((2 * (radius + ink + _SUPERSAMPLE),) * 2)

        def project(vector: Vector3) -> Vector2:
            return orient(vector).xy * radius + image.get_rect().center

        material, marks = self.style.material, self.style.pattern_material
        pattern = pattern_on(len(self.faces), self.style.pattern)
        visible = [(n, side) for n, side in enumerate(solid(len(self.faces))) if orient(side.normal).z > 0.02]
        outlines = [[project(corner) for corner in side.corners] for _, side in visible]
        for outline in outlines:
            _stroke(image, outline, INK, ink)
        for (n, side), outline in zip(visible, outlines, strict=True):
            light = clamp(orient(side.normal).dot(_LIGHT))
            pygame.draw.polygon(image, _tone(material, light), outline)
            right, down = orient(side.right), orient(side.down)
            if pattern:
                centre, across, below = project(side.centre), right.xy * radius, down.xy * radius
                tone = _tone(marks, light)
                for piece in pattern:
                    pygame.draw.polygon(image, tone, [centre + across * x + below * y for x, y in piece])
            tint = Color("#b9aacd").lerp(WHITE, clamp(light * 1.2))
            faint = "/" not in self.faces[n] and n != self.result and self.progress > 0.9
            shade = f"#{tint.r:02x}{tint.g:02x}{tint.b:02x}"
            width = max(2, 2 * side.inradius * radius)
            sharp = width * min(1, _SUPERSAMPLE_IN_FLIGHT / supersample) if width > _SMALL_FACE else width
            stock = round(2 ** (round(2 * math.log2(sharp)) / 2))  # few sizes, so that each is made only once
            if decal := self._decal(canvas, n, stock):
                decal = shapes.tinted(decal, shade, 0.3 if faint else 1)
                decal = _affine(decal, right.xy * width / stock, down.xy * width / stock)
                shapes.lay(image, decal, decal.get_rect(center=project(side.centre)).topleft)
        for outline in outlines:
            _stroke(image, outline, material.shade, max(1, ink // 3))
        return pygame.transform.smoothscale_by(image, 1 / supersample)

    def _decal(self, canvas: Canvas, n: int, width: int) -> Surface | None:
        face = self.faces[n]
        if "/" not in face:
            look = self.style._replace(material=CREAM, pattern=""), face, width, len(self.faces) == 6
            return canvas.made_in_time(("numeral", look), lambda: _trimmed(number(*look)), 4 * DEAR)
        symbol = canvas.cache.picture(face, (width, width))
        if self.style.material == CREAM:
            return symbol
        return canvas.cache.get(("inlay", face, width), lambda: _inlay(symbol), DEAR)


def numbered_die(sides: int, value: int, style: DiceStyle, variant: int = 0) -> Die:
    return Die(tuple(str(n + 1) for n in range(sides)), value - 1, style, variant)


@remembered
def draw_resting_die(canvas: Canvas, sides: int, style: DiceStyle, at: Point, radius: float) -> None:
    """A die as an icon, with its highest number up."""
    numbered_die(sides, sides, style).draw(canvas, at, radius)


def _inlay(symbol: Surface) -> Surface:
    """On a coloured die a symbol keeps its pale ground, as its own colours carry its meaning."""
    plate = symbol.subsurface(symbol.get_rect().scale_by(0.89))
    plate = pygame.transform.smoothscale(plate, symbol.get_rect().scale_by(0.8).size)
    plate.blit(shapes.rounded(plate.size, plate.width / 6), special_flags=pygame.BLEND_RGBA_MULT)
    return plate


def _trimmed(image: Surface) -> Surface:
    """The picture with the same centre and less empty margin, so that rotating it costs less."""
    used = image.get_bounding_rect()
    x, y = min(used.left, image.width - used.right) - 1, min(used.top, image.height - used.bottom) - 1
    return image.subsurface(image.get_rect().inflate(-2 * max(0, x), -2 * max(0, y))).copy()


def _tone(material: Material, light: float) -> Color:
    if light < 0.7:
        return Color(material.shade).lerp(material.base, light / 0.7)
    return Color(material.base).lerp(material.light, clamp((light - 0.7) / 0.4))


def _stroke(image: Surface, outline: list[Vector2], colour: str, half_width: int) -> None:
    for start, end in zip(outline, outline[1:] + outline[:1], strict=True):
        pygame.draw.circle(image, colour, start, half_width)
        if start.distance_to(end) > 1:
            across = (end - start).normalize().rotate(90) * half_width
            pygame.draw.polygon(image, colour, [start + across, end + across, end - across, start - across])


def _affine(image: Surface, x_axis: Vector2, y_axis: Vector2) -> Surface:
    """Any 2x2 map is a turn, a stretch and another turn (its singular value decomposition), all of which SDL has."""
    turning = Vector2(x_axis.x + y_axis.y, x_axis.y - y_axis.x) / 2
    mirroring = Vector2(x_axis.x - y_axis.y, x_axis.y + y_axis.x) / 2
    (turn_size, turn_angle), (mirror_size, mirror_angle) = turning.as_polar(), mirroring.as_polar()
    image = _turned(image, (mirror_angle - turn_angle) / 2)
    stretched = image.width * (turn_size + mirror_size), image.height * (turn_size - mirror_size)
    image = pygame.transform.smoothscale(image, [max(1, round(side)) for side in stretched])
    return _turned(image, -(turn_angle + mirror_angle) / 2)


def _turned(image: Surface, degrees: float) -> Surface:
    """`rotate` pads with the colour of the first pixel, which shows in a premultiplied picture unless it is blank."""
    image.set_at((0, 0), (0, 0, 0, 0))
    return pygame.transform.rotate(image, degrees)
