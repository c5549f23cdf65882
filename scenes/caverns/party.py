"""What all the screens of one game in the caverns share."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal

from game.caverns.dungeon import Dungeon
from game.caverns.position import CavernsPosition
from game.caverns.setup import Setup
from game.seats import CAT
from maps.guide import Lesson
from scenes.table.figure import Figure
from scenes.table.table import Table
from scenes.ui.input import Point
from scenes.ui.widgets import Icon
from sprites.palette import TEAMS, Material

if TYPE_CHECKING:
    from scenes.caverns.scene import CavernsScene

Place = Literal["mat", "fight", "boss"]


@dataclass
class Party:
    table: Table[CavernsPosition]
    shown: Dungeon
    go_to: Callable[["Party", Place], "CavernsScene"]
    end: Callable[[], None]
    skip_guide: Callable[[], None]
    lessons: list[Lesson] = field(default_factory=list)  # waiting for the next question

    @property
    def setup(self) -> Setup:
        return self.shown.setup

    def name(self, seat: int) -> str:
        return self.table.seats[seat].name

    def figure_id(self, seat: int) -> str:
        return CAT + self.setup.classes[seat].id

    def face(self, seat: int) -> str:
        return f"faces/{self.figure_id(seat)}"

    def icon(self, seat: int) -> Icon:
        return Icon(self.face(seat))

    def team(self, seat: int) -> Material:
        return TEAMS[self.figure_id(seat)]

    def figure(self, seat: int, at: Point, scale: float) -> Figure:
        return Figure(f"cats/{self.setup.classes[seat].id}", f"bases/{self.figure_id(seat)}", at, scale)

    def poster(self, seat: int, at: Point, scale: float) -> Figure:
        pictures = f"posters/{self.figure_id(seat)}"
        return Figure(pictures, f"{pictures}-base", at, scale, poses=("blink", "attack", "hurt", "cheer"))
