"""Pieces are numbered by colour: its hero, then its three pets from the smallest to the biggest.

A seat's colour is its number. Colours from the number of seats up to 4 are absent.
In the Masters' adventures the numbers go on, with a barrel for each seat and then the raiders. Those have no owner.
"""

COLOURS = 4
PER_COLOUR = 4
PIECES = range(COLOURS * PER_COLOUR)
_PETS_OF = tuple(range(hero + 1, hero + PER_COLOUR) for hero in PIECES[::PER_COLOUR])
_HEROES = frozenset(PIECES[::PER_COLOUR])
BARRELS = range(len(PIECES), len(PIECES) + COLOURS)
RAIDERS = range(BARRELS.stop, BARRELS.stop + 10)
ALL_PIECES = range(RAIDERS.stop)

NOBODY = -1  # no piece; also a cage's pet in the view of a seat that has not seen it
NOWHERE = -1  # the square of a piece that is not on the board


def owner(piece: int) -> int:
    return piece // PER_COLOUR


def is_hero(piece: int) -> bool:
    return piece in _HEROES


def hero_of(seat: int) -> int:
    return seat * PER_COLOUR


def pets_of(seat: int) -> range:
    return _PETS_OF[seat]


def size_of(pet: int) -> int:
    """0 for a colour's smallest pet, 2 for its biggest."""
    return pet % PER_COLOUR - 1


PETS = tuple(piece for piece in PIECES if not is_hero(piece))
