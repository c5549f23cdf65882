"""The score of a lone cat's finished game."""

from typing import Literal, NamedTuple

from game.caverns.dungeon import Dungeon

For = Literal["xp", "fish", "boss", "candle", "level"]
POINTS: dict[For, int] = {"xp": 5, "fish": 1, "boss": 100, "candle": 10, "level": 50}


class Line(NamedTuple):
    what: For
    number: int

    @property
    def points(self) -> int:
        return self.number * POINTS[self.what]


def lines(dungeon: Dungeon) -> list[Line]:
    """Candles and the level count only in a win. Advanced mode is level 1, and each challenge one more."""
    cat, setup = dungeon.cats[0], dungeon.setup
    found = [Line("xp", cat.xp), Line("fish", cat.fish)]
    if dungeon.won:
        level = (setup.mode == "advanced") + len(setup.challenges)
        found += [Line("candle", dungeon.candles), Line("boss", 1), Line("level", level)]
    return found


def score(dungeon: Dungeon) -> int:
    return sum(line.points for line in lines(dungeon))
