"""Playing a script of maps/help/masters.toml by the real rules, on a small island of its own."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from game.core import Event
from game.grid import Grid
from game.island.board import Island, Mark
from game.island.masters import casting, raiders, rumble
from game.island.masters.bout import Bout, Raid, Rumble
from game.island.masters.events import Hurt
from game.island.masters.flow import bout_type
from game.island.pieces import NOWHERE, RAIDERS, hero_of, pets_of
from game.island.setup import Chapter, Options, Setup, Stage
from game.island.spells import Spell
from scenes.island.diorama import ground_of

HERO, _PET = hero_of(0), pets_of(0)[0]
_SEATS = 3
_MARKS: dict[str, Mark] = {"b": "bush", "T": "totem", "O": "pit", "M": "moon", "N": "moon", "p": "bed"}

_Move = tuple[casting.Path, Spell, int]  # a walk, and then a cast at a square


def set_up(board: Sequence[str], real: Stage, heroes: Sequence[str], raider: str = "") -> Bout:
    """With the spells and numbers of the `real` adventure. In a raid the enemies are its sturdiest raiders."""
    assert real.arena
    letters, numbers = "".join(board), real.arena.numbers
    chapter, spells = Chapter(real.rules, _island(board, real.island.scenery)), tuple(real.spells.values())
    setup = Setup(
        _SEATS, (chapter,), real.numbers, Options(), heroes=tuple(heroes[:_SEATS]), masters=numbers, spells=spells
    )
    bout = bout_type(real)(setup.stages[0], phase="play", round=1, piece=HERO)
    bout.mp, bout.ap = bout.stage.points(HERO, 1)
    pieces = {"H": HERO, "p": _PET, "E": hero_of(1), "F": hero_of(2)}
    if isinstance(bout, Raid):
        kinds = numbers.raid.raiders
        sturdy = sorted(kinds, key=lambda kind: -kind.hp) * 2
        usual = next((it for it in kinds if bout.arena.raider_aimings[it.id].spell.sight), kinds[0])
        pieces |= dict(zip("REF", RAIDERS, strict=False))
        bout.kinds = dict(zip(RAIDERS, (raider or usual.id, sturdy[0].id, sturdy[1].id), strict=False))
    elif isinstance(bout, Rumble):
        bout.moon, bout.next_moon = letters.find("M"), letters.find("N")
    for letter, piece in pieces.items():
        bout.at[piece] = letters.index(letter) if letter in letters else NOWHERE
    return bout


def _island(board: Sequence[str], scenery: str) -> Island:
    grid, letters = Grid(len(board[0]), len(board)), "".join(board)
    marks = {mark: tuple(n for n, it in enumerate(letters) if _MARKS.get(it) == mark) for mark in _MARKS.values()}
    pictures = {"b": f"things/{scenery}-bush-0", "T": f"things/{scenery}-totem"}
    things = {square: pictures[letter] for square, letter in enumerate(letters) if letter in pictures}
    return Island("", grid, marks, scenery, ground_of(scenery, grid), things)


def perform(bout: Bout, line: str) -> list[Event]:
    """A line that the rules do not allow, as with the spells of an old save, does as much as it can."""
    log: list[Event] = []
    grid = bout.arena.grid
    squares = {grid.name(square): square for square in grid.squares}
    match line.split():
        case ["walk", name]:
            paths = casting.walks(bout, bout.at[HERO], bout.mp)
            for square in paths[min(paths, key=lambda it: grid.distance(it, squares[name]))]:
                casting.step(bout, square, log)
        case ["cast", spell, name]:
            moves = [move for move in _moves(bout) if move[1].id == spell]
            if moves:
                _make(bout, min(moves, key=lambda it: (grid.distance(it[2], squares[name]), len(it[0]))), log)
        case ["cause", "bump" | "fall" as harm]:
            _make_best(bout, partial(_harm_done, harm), log)
        case ["save"] if isinstance(bout, Raid):
            _make_best(bout, partial(_safety, bout.at.copy()), log)
        case ["aim"] if isinstance(bout, Raid):
            raiders.aim(bout, log)
        case ["strike"] if isinstance(bout, Raid):
            raiders.strike(bout, log)
        case ["score"] if isinstance(bout, Rumble):
            rumble.end_turn(bout, log)
            bout.mp = bout.stage.points(HERO, 1)[0]
        case ["moon"] if isinstance(bout, Rumble):
            rumble.move_moon(bout, bout.moon, log)
        case _:
            raise ValueError(f"a notebook script cannot {line}")
    return log


def _moves(bout: Bout) -> Iterator[_Move]:
    """The shortest walks first. None rolls a die."""
    for stop, path in casting.walks(bout, bout.at[HERO], bout.mp).items():
        there = bout.copy()
        there.at[HERO] = stop
        for aiming in casting.usable(there):
            if not aiming.spell.damage:
                yield from ((path, aiming.spell, square) for square in casting.targets(there, aiming))


def _make(bout: Bout, move: _Move, log: list[Event]) -> None:
    path, spell, target = move
    for square in path:
        casting.step(bout, square, log)
    casting.cast(bout, spell, target, log)


def _make_best(bout: Bout, worth: Callable[[Bout, list[Event]], int], log: list[Event]) -> None:
    def tried(move: _Move) -> int:
        after, events = bout.copy(), list[Event]()
        _make(after, move, events)
        return worth(after, events)

    if move := max(_moves(bout), key=tried, default=None):
        _make(bout, move, log)


def _harm_done(harm: str, after: Bout, events: list[Event]) -> int:
    caused = any(isinstance(it, Hurt) and it.cause == harm for it in events)
    return caused - after.injuries[HERO]


def _safety(before: list[int], bout: Bout, _events: list[Event]) -> int:
    """Best if the raider alone is moved, and nobody is touched: it is to be seen to miss."""
    assert isinstance(bout, Raid)
    moved = bout.at[RAIDERS[0]] not in (before[RAIDERS[0]], NOWHERE) and bout.at[_PET] == before[_PET]
    raiders.strike(bout, None)
    return 2 * moved - 4 * (bout.lost + bout.injuries[HERO]) - sum(bout.injuries)
