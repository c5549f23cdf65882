"""The strongest bot's move in a rumble or a raid, as a hint."""

from functools import partial

from game.bots.island.advice import Advice
from game.island.actions import Cast, Step
from game.island.plans import Plan
from scenes.island.advice import reason_of
from scenes.island.masters.commands import BoutCommands
from scenes.island.masters.field import BoutField
from scenes.table.hint import Hint, draw_way
from scenes.ui.widgets import Ui


def hint_of(advice: Advice, field: BoutField, commands: BoutCommands) -> Hint:
    """The finger goes to the spell first, and then to its target."""
    path, last = tuple(it.square for it in advice.actions if isinstance(it, Step)), advice.actions[-1]
    cast = last if isinstance(last, Cast) else None
    commands.advise(Plan(commands.piece, path, then=cast) if cast or path else None)

    def controls() -> list[str]:
        if commands.advised is None:
            return ["done"]
        spell, square, _plan = commands.advised
        return [f"square-{square}" if commands.spell == spell else spell or commands.spell or ""]

    return Hint(reason_of(advice, field), controls, partial(_mark, field, field.shown.at[commands.piece], path))


def _mark(field: BoutField, origin: int, path: tuple[int, ...], ui: Ui) -> None:
    if path:
        draw_way(ui, field.layout, origin, path)
