"""What the places and rumours on the mat do, in rows of pictures and words (X8, X9)."""

from game.caverns import rumours
from game.caverns.cards import Place
from game.caverns.dungeon import Dungeon, Rumour
from game.caverns.mat import place_of
from game.caverns.setup import Setup
from game.caverns.traits.index import traits_of
from game.caverns.traits.shapes import Hook, Quantity, Trigger, Use
from game.language import _
from scenes.caverns import signs
from scenes.ui.widgets import Either, Icon, Row


def place_on(setup: Setup, tile: str | None) -> Place | None:
    return setup.places.get(place_of(tile) or "")


def picture_of(place: Place) -> str:
    return f"{'rumours' if place.rumour else 'places'}/{place.id}"


def lasting_place(shown: Dungeon, square: int) -> Place | None:
    """One that keeps a use."""
    place = place_on(shown.setup, shown.tiles[square])
    return place if place and not place.rumour else None


def place_for(shown: Dungeon, what: Hook | Quantity) -> Place | None:
    """The one under the cat whose turn it is, if it answers this hook or changes this quantity."""
    place = lasting_place(shown, shown.cat.square)
    traits = [it for it in (place.traits if place else ()) if not isinstance(it, Use)]
    return place if any(what == (it.on if isinstance(it, Trigger) else it.modify) for it in traits) else None


def squares_served(shown: Dungeon, square: int) -> tuple[int, ...]:
    """Where the place on a square counts in a fight."""
    place = lasting_place(shown, square)
    return shown.setup.mat.around[square] if place and place.id in traits_of(shown).fighting_places else ()


def rumour_at(shown: Dungeon, square: int) -> Rumour | None:
    return next((it for it in shown.rumours if it.square == square), None)


def faded_at(shown: Dungeon, square: int) -> Place | None:
    """A rumour that nobody reached in time, and whose tile still lies face down."""
    place = place_on(shown.setup, shown.face_down.get(square))
    return place if place and place.rumour and not rumour_at(shown, square) else None


def last_chances(shown: Dungeon) -> Row:
    """The rumours that will fade when this turn ends."""
    going = [rumours.place(shown.setup, it) for it in shown.rumours if rumours.turns_left(shown, it) == 1]
    return [item for it in going for item in (Icon("hourglass"), Icon(picture_of(it), grey=True))]


def place_signs(place: Place) -> Row:
    guard = [Icon("monster"), Icon("arrow"), Icon("treasure")] if place.guarded else []
    return [*guard, *signs.traits(place.traits)]


def rows_about(shown: Dungeon, square: int) -> list[Row]:
    """Of the rumour or place on a square, and of those near it that count there."""
    lines: list[Row] = []
    if rumour := rumour_at(shown, square):
        place, left = rumours.place(shown.setup, rumour), rumours.turns_left(shown, rumour)
        prize = [*place_signs(place), *signs.effects(rumours.prize(shown, rumour))]
        lines += [[Icon(f"places/{place.id}"), _(place.name), *prize], [Either((_(place.text),), ())]]
        if left:
            words = _("This is the last turn!") if left == 1 else _("Turns left:")
            lines.append([Icon("hourglass"), words, *[str(left)] * (left > 1)])
    elif faded := faded_at(shown, square):
        lines.append([Icon(f"places/{faded.id}", grey=True), _("Too late!"), _("There is nothing here now.")])
    elif here := lasting_place(shown, square):
        lines += [[Icon(picture_of(here)), _(here.name), *place_signs(here)], [Either((_(here.text),), ())]]
    near = (lasting_place(shown, it) for it in shown.setup.mat.around[square] if square in squares_served(shown, it))
    others = {it.id: it for it in near if it and it != lasting_place(shown, square)}
    return lines + [[Icon(picture_of(it)), *place_signs(it)] for it in others.values()]
