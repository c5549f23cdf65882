"""What each purchase, sale or knack on offer does to the odds against the boss, worked out between frames."""

from collections.abc import Generator

from game.caverns import preview, prospects
from game.caverns.dungeon import Dungeon
from game.core import Action
from game.language import _
from scenes.caverns import signs
from scenes.caverns.choices import odds_text
from scenes.shell.thinking import think_for_a_frame
from scenes.ui.widgets import Either, Icon, Row, chance_face, percent

_LEAST = 3  # points
_A_LOT = 10  # points, which a non-reader sees as a second thumb


class Forecast:
    def __init__(self) -> None:
        self._working: Generator[None, None, bool] | None = None
        self._chances: dict[Action | None, float] = {}  # None is as things stand

    @property
    def thinking(self) -> bool:
        return self._working is not None

    def begin(self, dungeon: Dungeon, asked: bool) -> None:
        """For a new position. There is work only if a person is `asked` in the shop or for a knack."""
        self._chances = {}
        self._working = self._work(dungeon.copy()) if asked and dungeon.phase in ("shop", "knack") else None

    def think(self) -> None:
        if self._working and think_for_a_frame(self._working):
            self._working = None

    def _work(self, dungeon: Dungeon) -> Generator[None, None, bool]:
        outlook = prospects.Prospects(dungeon)
        self._chances[None] = yield from outlook.chance(dungeon)
        for action, after in preview.after_each_offer(dungeon):
            chance = yield from outlook.chance(after)
            # A knack costs nothing and need not be used, so a fall is only the estimate's error.
            self._chances[action] = max(chance, self._chances[None]) if dungeon.phase == "knack" else chance
        return True

    def chance(self, action: Action | None = None) -> float | None:
        """None until it has been worked out."""
        return self._chances.get(action)

    def gain(self, action: Action) -> int | None:
        """In percentage points, between the figures as they are shown. Less than the estimate can tell is 0."""
        if action not in self._chances:
            return None
        points = round(100 * self._chances[action]) - round(100 * self._chances[None])
        return points if abs(points) >= _LEAST else 0

    def comparison(self, action: Action) -> Row:
        """The odds before and after, if they differ."""
        if not (gain := self.gain(action)):
            return ()
        before, after = self._chances[None], self._chances[action]
        return [Icon("boss"), Either((odds_text(before), Icon("arrow"), percent(after)), _thumbs(gain))]

    def baseline(self, dungeon: Dungeon, seat: int) -> Row:
        """What the figures are compared with, and what they take for granted."""
        face = Icon(f"faces/boss-{dungeon.boss.id}")
        if prospects.is_near(dungeon):
            words = _("Against the boss, as you are now:")
        else:
            words = _("Against the boss, with level {level} and the usual finds by then:")
            words = words.format(level=prospects.expected_level(dungeon, seat))
        if (now := self.chance()) is None:
            return [face, Either((words,), ()), Icon("hourglass")]
        return [face, Either((words, odds_text(now)), (chance_face(now),))]


def gain_row(gain: int) -> Row:
    points = _("{number}%").format(number=signs.signed(gain))
    return [Icon("boss"), Either((points,), _thumbs(gain))]


def _thumbs(gain: int) -> tuple[Icon, ...]:
    return (Icon("thumbs-up" if gain > 0 else "thumbs-down"),) * (1 + (abs(gain) >= _A_LOT))
