"""Which of the Masters' rules matter to the decision at hand."""

from collections.abc import Iterable, Iterator

from game.island.masters.bout import Raid, Rumble
from game.island.pieces import PETS
from scenes.island.masters import panels
from scenes.island.masters.commands import BoutCommands
from scenes.island.masters.field import BoutField
from scenes.island.masters.outlook import Outlook
from scenes.table.coach import TipSpot


def tip_spots(field: BoutField, commands: BoutCommands, forecast: Outlook | None) -> Iterator[TipSpot]:
    """The most pressing first."""
    bout = commands.bout
    if bout.phase != "play":
        return

    def at(rule: str, squares: Iterable[int]) -> Iterator[TipSpot]:
        ranked = sorted(squares, key=lambda it: bout.arena.grid.distance(bout.at[commands.piece], it))
        return (TipSpot(rule, field.outline(square)) for square in ranked[:1])

    if isinstance(bout, Rumble) and not commands.stars:
        yield from at("moonlight", filter(commands.walks_to, bout.light))
    if isinstance(bout, Raid) and forecast:
        pets = {bout.at[piece] for piece in forecast.injuries if piece in PETS}
        yield from at("strike", (it.origin for it in forecast.strikes if pets.intersection(it.squares)))
    for spell, button in panels.spell_buttons(field.areas.skills, bout).items():
        if commands.spell in (None, spell) and not bout.stage.spells[spell].damage:
            for square in [it for it in commands.targets(spell) if _moves_only_enemies(commands, spell, it)][:1]:
                yield TipSpot("own-spell", field.outline(square) if commands.spell else button)
    if isinstance(bout, Rumble) and bout.moon_turns <= bout.stage.seats:
        yield from at("next-moonlight", [bout.next_moon])
    if isinstance(bout, Raid) and forecast:
        yield from at("chief", (bout.at[it] for it in bout.raiders if bout.is_chief(it)))
        yield from at("struck", [bout.at[commands.piece]] if commands.piece in forecast.injuries and bout.mp else [])
        yield from at("boat", (boat.square for boat in bout.boats))
    enemies = [square for piece, square in enumerate(bout.at) if bout.arena.relation(commands.piece, piece) == "enemy"]
    yield from at("pit", (pit for pit in bout.pits if not set(enemies).isdisjoint(bout.stage.exits[pit])))


def _moves_only_enemies(commands: BoutCommands, spell: str, square: int) -> bool:
    """The finger must not invite a child to throw a pet."""
    move, hero = commands.outlook(commands.plans_with(spell)[square]), commands.piece
    others = [piece for piece in move.ends if piece != hero or piece in move.injuries]
    return bool(others) and all(commands.bout.arena.relation(hero, piece) == "enemy" for piece in others)
