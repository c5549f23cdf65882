"""What all the screens of one game in the caverns share."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from typing import Any, Literal, TypeVar, TypeVarTuple, cast

from game.caverns.dungeon import Dungeon
from game.caverns.position import CavernsPosition
from game.caverns.setup import Setup
from game.core import Event
from game.seats import CAT
from scenes.caverns.shelf import ShopVisit
from scenes.caverns.shown import note
from scenes.parts import looks
from scenes.parts.dice_style import DiceStyle
from scenes.parts.figure import Figure
from scenes.shell.scene import Scene
from scenes.table.table import Table
from scenes.ui.input import Point
from scenes.ui.widgets import Icon
from sprites.palette import Material

Place = Literal["mat", "fight", "boss"]
T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")


@dataclass
class Party:
    table: Table[CavernsPosition]
    shown: Dungeon
    go_to: Callable[["Party", Place], Scene]
    end: Callable[[], None]
    skip_guide: Callable[[], None]
    visit: ShopVisit | None = None  # the latest
    _previews: dict[Hashable, Any] = field(default_factory=dict, init=False, repr=False)

    def show(self, dungeon: Dungeon) -> None:
        self.shown, self._previews = dungeon, {}

    def note(self, event: Event) -> None:
        note(self.shown, event)
        self._previews = {}

    def preview(self, rule: Callable[[Dungeon, *Arguments], T], *arguments: *Arguments) -> T:
        """What a rule gives for the shown dungeon. It is worked out once after each event, and not in every frame."""
        if (key := (rule, arguments)) not in self._previews:
            self._previews[key] = rule(self.shown, *arguments)
        return cast("T", self._previews[key])

    @property
    def setup(self) -> Setup:
        return self.shown.setup

    def name(self, seat: int) -> str:
        return self.table.seats[seat].name

    def figure_id(self, seat: int) -> str:
        return CAT + self.setup.classes[seat].id

    def painted(self, seat: int, picture: str) -> str:
        """A picture of the seat's cat, in the paints that the seat has for that class."""
        return looks.cat_picture(picture, self.table.seats[seat], self.setup.classes[seat].id)

    def dice(self, seat: int) -> DiceStyle:
        return looks.dice_style(self.table.seats[seat].look.dice, self.team(seat))

    def posters(self, seat: int) -> str:
        return self.painted(seat, f"posters/{self.figure_id(seat)}")

    def face(self, seat: int) -> str:
        return looks.face(self.table.seats[seat])

    def icon(self, seat: int) -> Icon:
        return Icon(self.face(seat))

    def team(self, seat: int) -> Material:
        return looks.colour(self.table.seats[seat])

    def figure(self, seat: int, at: Point, scale: float) -> Figure:
        pictures = self.painted(seat, f"cats/{self.setup.classes[seat].id}")
        return Figure(pictures, looks.base(self.table.seats[seat]), at, scale)

    def poster(self, seat: int, at: Point, scale: float) -> Figure:
        base = looks.base(self.table.seats[seat], poster=True)
        return Figure(self.posters(seat), base, at, scale, poses=("blink", "attack", "hurt", "cheer"))
