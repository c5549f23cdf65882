"""Which of the island's rules matter to the decision at hand."""

from collections.abc import Iterable, Iterator

from game.island import moves
from game.island.actions import Cast
from game.island.pieces import is_hero
from maps.help.tips import tips
from scenes.island.commands import Commands
from scenes.island.field import Field
from scenes.table.tip import Sighting

_FIGURE, _THING, _FLAT = 0.6, 0.4, 0  # how far each stands out above its square, in squares


def _is_hidden(field: Field, square: int, height: float) -> bool:
    island = field.stage.island
    behind_a_totem = island.things.get(square + island.grid.width, "").endswith("totem")
    return field.is_behind_a_hero(square) or behind_a_totem or (height != _FIGURE and square in field.shown.at)


def sightings(field: Field, commands: Commands) -> Iterator[Sighting]:
    """The most pressing first. They rest on what everybody can see."""
    shown, stage = field.shown, field.stage
    if shown.phase != "play":
        return
    here = shown.at[commands.piece]

    def at(rule: str, squares: Iterable[int], height: float = _FIGURE) -> Iterator[Sighting]:
        """The nearest in plain view. A figure steps aside to be seen, but a tip on anything else may have to wait."""
        seen = [square for square in squares if not _is_hidden(field, square, height) or height == _FIGURE]
        seen.sort(key=lambda square: (_is_hidden(field, square, height), stage.island.grid.distance(here, square)))
        for cell in map(field.layout.cell, seen[:1]):
            yield Sighting(rule, cell.union(cell.move(0, -height * cell.height)))

    if shown.mp and (lockers := moves.lockers(shown, commands.piece, here)):
        yield from at("lock", (shown.at[locker] for locker in lockers))
    if field.homeward:
        yield from at("home", stage.finish_squares, _THING)
    elif shown.cages:
        yield from at("cage", shown.cages, _THING)
    if is_hero(commands.piece):
        yield from at("demon-square", stage.demon_squares, _FLAT)
    casts = [plan.then for plan in commands.plans.values() if isinstance(plan.then, Cast) and not commands.spots]
    for spell in filter(tips().__contains__, stage.spells):
        yield from at(spell, (cast.square for cast in casts if cast.spell == spell and cast.square in shown.at))
    yield from at("kama", (it for it, plan in commands.plans.items() if plan.path and it in shown.kamas), _FLAT)
