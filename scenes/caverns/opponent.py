"""The monster or boss that the cats face, and the ways that it moves."""

from collections.abc import Mapping
from dataclasses import dataclass

from pygame import FRect

from scenes.ui.input import Point
from scenes.ui.tween import Animation, Clock, arch, ease_out, wave
from scenes.ui.widgets import Ui
from sprites.cache import size_of

_POSES = ("idle", "blink", "gloat", "attack", "hurt", "beaten")
_FEET = (0.5, 0.94)
# From its feet, in its own heights, with the turn of each. Every boss has some body there.
_PLASTERS = ((0.14, 0.28, 0), (-0.1, 0.19, 80), (0.02, 0.8, 70), (0.1, 0.14, 50), (0.14, 0.28, 90), (-0.1, 0.19, 0))


def boss_poses(boss: str) -> dict[str, str]:
    return {pose: f"bosses/{boss}-{pose}" for pose in _POSES}


def monster_poses(monster: str) -> dict[str, str]:
    """A monster has only two pictures, and acts the rest with its body."""
    return dict.fromkeys(_POSES, f"monsters/{monster}") | {"beaten": f"monsters/{monster}-beaten"}


@dataclass
class Opponent:
    pose: str = "idle"
    shift: Point = (0, 0)  # in its own heights
    squash: float = 0
    trembles: bool = False
    wear: int = 0  # its plasters

    def draw(self, ui: Ui, poses: Mapping[str, str], room: FRect) -> None:
        height = min(room.height, 1.07 * room.width)
        scale = height / size_of(poses["idle"])[1]
        pose = "blink" if self.pose == "idle" and ui.time % 4 < 0.15 else self.pose
        squash = round(self.squash / 0.04) * 0.04 + round(2 * wave(ui.time, 2)) * 0.008  # each step is scaled anew
        shake = 0.008 * wave(ui.time, 0.14) * self.trembles
        x, y = (0, 0) if ui.calm else self.shift
        at = room.centerx + (x + shake) * height, room.bottom + (y + _FEET[1] - 1) * height
        ui.picture(poses[pose], at, scale, anchor=_FEET, stretch=(1 + squash, 1 - squash))
        for picture in poses.values():
            ui.keep_ready(picture, scale)
        if pose != "beaten":
            self._draw_wear(ui, at, height, squash)

    def _draw_wear(self, ui: Ui, feet: Point, height: float, squash: float) -> None:
        """Plasters, and in the end stars that circle its head."""
        for x, y, turn in _PLASTERS[: self.wear]:
            at = feet[0] + x * height * (1 + squash), feet[1] - y * height * (1 - squash)
            ui.picture("icons/plaster", at, 0.15 * height / size_of("icons/plaster")[1], turn=turn)
        for n in range(3 if self.wear > len(_PLASTERS) / 2 else 0):
            x, y = 0.24 * wave(ui.time, 1.8, n / 3), 0.8 + 0.04 * wave(ui.time, 1.8, n / 3 + 0.25)
            ui.icon("effects/star", (feet[0] + x * height, feet[1] - y * height), height / 9)

    def run_in(self, clock: Clock) -> Animation:
        for t in clock.span(0.45):
            self.shift = 1.5 * (1 - ease_out(t)), -0.08 * abs(wave(t, 0.66)) * (1 - t)
            yield

    def drop_in(self, clock: Clock) -> Animation:
        for t in clock.span(0.4):
            self.shift = 0, -3 * (1 - t * t)
            yield

    def reel(self, clock: Clock, then: str, seconds: float = 0.5) -> Animation:
        self.pose = "hurt"
        for t in clock.span(seconds):
            self.shift, self.squash = (0.12 * arch(ease_out(t)), -0.05 * arch(ease_out(t))), -0.08 * (1 - t)
            yield
        self.pose = then

    def gloat(self, clock: Clock, seconds: float = 0.6) -> Animation:
        self.pose = "gloat"
        for t in clock.span(seconds):
            hop = arch(2 * t % 1)
            self.shift, self.squash = (0, -0.09 * hop), -0.04 * hop
            yield

    def charge(self, clock: Clock, reach: float, back: bool = False) -> Animation:
        self.pose = "gloat" if back else "attack"
        for t in clock.span(0.35 if back else 0.25):
            self.shift = -reach * (1 - ease_out(t) if back else t * t), -0.15 * arch(t)
            yield
