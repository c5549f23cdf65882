"""A square of the mat in words, for reading aloud: what is on it, and what going there would do."""

from fractions import Fraction

from game.caverns import moves
from game.caverns.mat import WALL
from game.language import _
from scenes.caverns import hints, landmarks
from scenes.caverns.party import Party
from scenes.ui.rows import spoken
from scenes.ui.widgets import Icon, Row


def explain(refusal: moves.Refusal | None) -> Row:
    if refusal == "wall":
        return [Icon("wall"), _("Nobody can enter a wall")]
    if refusal == "no-path":
        return [Icon("explore"), _("Explore the squares on the way first")]
    if refusal == "too-far":
        return [Icon("stress"), _("That is too far")]
    return [Icon("nap"), _("To stay here, have a nap")]


def contents(party: Party, square: int) -> list[str]:
    shown = party.shown
    found = [party.name(seat) for seat, cat in enumerate(shown.cats) if cat.square == square]
    found += [_(party.setup.monsters[it.monster].name) for it in shown.wanderers if it.square == square]
    found += [_("A cat door")] if any(square in door for door in shown.doors) else []
    found += [spoken(row) for row in landmarks.rows_about(shown, square)]
    if shown.tiles[square] is None:
        return [*found, _("Not explored yet")]
    return found or ([] if shown.tiles[square] == WALL else [_("An empty square")])


def describe(party: Party, route: moves.Route | None, square: int, threat: Fraction | int) -> list[str]:
    """While a cat may walk."""
    if route:
        rows: list[Row] = [[_("Explore here") if route.explores else _("Walk here")]]
        rows += hints.route_rows(party.shown, route)
    else:
        rows = [explain(moves.refusal(party.shown, square))]
    return [*contents(party, square), *map(spoken, rows), *([_("Danger!")] if threat else [])]
