"""Which of the island's rules matter to the decision at hand."""

from collections.abc import Iterator

from game.island import moves
from game.island.actions import PickUp
from game.island.pieces import is_hero
from scenes.island.commands import Commands
from scenes.island.field import Field
from scenes.table.tip import Sighting


def sightings(field: Field, commands: Commands) -> Iterator[Sighting]:
    """The most pressing first. They rest on what everybody can see."""
    shown, stage = field.shown, field.stage
    if shown.phase != "play":
        return
    here = shown.at[commands.piece]

    def at(rule: str, *squares: int) -> Sighting:
        nearest = field.layout.cell(min(squares, key=lambda square: stage.island.grid.distance(here, square)))
        return Sighting(rule, nearest.union(nearest.move(0, -0.6 * nearest.height)))  # things stand taller

    if shown.mp and (lockers := moves.lockers(shown, commands.piece, here)):
        yield at("lock", *(shown.at[locker] for locker in lockers))
    if field.homeward:
        yield at("home", *stage.finish_squares)
    elif shown.cages:
        yield at("cage", *shown.cages)
    if stage.demon_squares and is_hero(commands.piece):
        yield at("demon-square", *stage.demon_squares)
    for spell in ("punch", "fireball"):
        if targets := [square for square in commands.plans if commands.deed(square) == spell and square in shown.at]:
            yield at(spell, *targets)
    if kamas := [square for square, plan in commands.plans.items() if plan.path and isinstance(plan.then, PickUp)]:
        yield at("kama", *kamas)
