"""Speed, steps and the paths that they make (T1, T2, X5)."""

from dataclasses import dataclass
from typing import Literal

from game.caverns import effects, modifiers
from game.caverns.actions import Explore, Step
from game.caverns.dungeon import Dungeon
from game.caverns.events import SpeedRolled, Stepped
from game.caverns.mat import WALL
from game.core import Action, Log

Refusal = Literal["here", "outside", "wall", "no-path", "too-far"]


@dataclass(frozen=True, slots=True)
class Route:
    path: tuple[int, ...]  # without the square that the cat is on
    explores: bool
    stress: int  # at most: a last step that turns up a wall costs none
    meltdown: bool  # on its last step

    @property
    def actions(self) -> list[Action]:
        *way, last = self.path
        return [*map(Step, way), Explore(last) if self.explores else Step(last)]


def links(dungeon: Dungeon, square: int) -> tuple[int, ...]:
    """The squares that are one step away, whatever lies on them."""
    found = dungeon.setup.mat.neighbours[square]
    for door in dungeon.doors:
        if square in door and (other := door[door[0] == square]) not in found:
            found += (other,)
    return found


def roll_speed(dungeon: Dungeon, value: int, log: Log) -> None:
    bonus = modifiers.steady(dungeon, "speed", dungeon.seat)
    if value + bonus < 1:  # a cat always has one step
        bonus = 1 - value
    dungeon.steps = value + bonus
    if log is not None:
        log.append(SpeedRolled(dungeon.seat, dungeon.setup.numbers.speed_die, value, bonus, dungeon.steps))
    dungeon.to_act, dungeon.phase = dungeon.seat, "move"


def step(dungeon: Dungeon, square: int, log: Log) -> None:
    pushed = not dungeon.steps
    dungeon.steps -= not pushed
    cat = dungeon.cats[dungeon.seat]
    origin, cat.square = cat.square, square
    if log is not None:
        through_door = square not in dungeon.setup.mat.neighbours[origin]
        log.append(Stepped(dungeon.seat, origin, square, dungeon.steps, through_door))
    if pushed and effects.add_stress(dungeon, dungeon.seat, 1, "push", log):
        dungeon.phase = "onward"


def paths(dungeon: Dungeon, origin: int, longest: int) -> dict[int, tuple[int, ...]]:
    """A shortest path to each face-up tile and each square to explore, nearest first; to `origin` it is empty."""
    tiles = dungeon.tiles
    found: dict[int, tuple[int, ...]] = {origin: ()}
    edge = [origin]
    for square in edge:
        path = found[square]
        if len(path) == longest:
            break
        for other in links(dungeon, square):
            if other not in found and tiles[other] != WALL:
                found[other] = (*path, other)
                if tiles[other]:
                    edge.append(other)
    return found


def routes(dungeon: Dungeon) -> dict[int, Route]:
    """Wherever the cat whose turn it is can still get to. A meltdown ends the turn, so no route goes beyond one."""
    cat = dungeon.cat
    longest = dungeon.steps + dungeon.setup.numbers.meltdown - cat.stress
    return {
        square: Route(path, dungeon.tiles[square] is None, max(0, len(path) - dungeon.steps), len(path) == longest)
        for square, path in paths(dungeon, cat.square, longest).items()
        if path
    }


def refusal(dungeon: Dungeon, square: int) -> Refusal | None:
    """Why there is no route to a square."""
    if square == dungeon.cat.square:
        return "here"
    if not dungeon.setup.mat.terrain[square]:
        return "outside"
    if dungeon.tiles[square] == WALL:
        return "wall"
    if square in routes(dungeon):
        return None
    return "too-far" if square in paths(dungeon, dungeon.cat.square, len(dungeon.tiles)) else "no-path"
