"""A seat's colour, base, face, paints and dice. Any that this version does not know gets the default."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache

from game.looks import FACES, Coat, Dice, Outfit, distinct_colours, usual_colour
from game.seats import CAT, Seat
from maps.collectibles.paints import wares
from saves import looks_store
from saves.profiles import Profile, Profiles
from scenes.parts.dice_style import DiceStyle
from sprites.palette import CREAM, PLAYER_COLOURS, TEAMS, Material
from sprites.repaint import USUAL, repainted


def paint(name: str) -> Material | None:
    found = wares().paints.get(name) if name else None
    return Material(*found.tones) if found else None


@lru_cache(maxsize=256)
def in_paints(picture: str, model: str, paints: Coat | Outfit) -> str:
    """Any picture of one of the `USUAL` models, or the stem of its poses."""
    found = {part: it for part in USUAL.get(model, ()) if (it := paint(getattr(paints, part, "")))}
    return repainted(picture, model, found)


def in_coat(picture: str, coat: Coat) -> str:
    return in_paints(picture, coat.cat, coat)


def cat_picture(picture: str, seat: Seat, cat: str) -> str:
    """A picture of a cat of this class, in the paints that the seat has for it."""
    return in_coat(picture, seat.look.coat(cat))


def pet_picture(picture: str, seat: Seat) -> str:
    """A picture of one of the pets of the seat's hero."""
    hero = seat.figure.removesuffix("-pet")
    return in_paints(picture, f"pet-{hero}", seat.look.outfit(hero))


def worn(picture: str, seat: Seat) -> str:
    """A picture of the seat's figure."""
    if seat.figure.startswith(CAT):
        return cat_picture(picture, seat, seat.figure.removeprefix(CAT))
    if seat.figure.endswith("-pet"):  # as a person's face
        return pet_picture(picture, seat)
    return in_paints(picture, f"hero-{seat.figure}", seat.look.outfit(seat.figure))


def hero(seat: Seat) -> str:
    """The stem of the poses of the seat's hero, at the board's size."""
    return worn(f"heroes/{seat.figure}", seat)


def face(seat: Seat) -> str:
    """Of the player, which is the same in every game."""
    return figure_face(replace(seat, figure=seat.face) if seat.face in FACES else seat)


def profile_face(profiles: Profiles, profile: Profile) -> str:
    """A person's picture in their own paints. It reads files, so ask once and not in each frame."""
    return figure_face(Seat("", profile.face, "", look=looks_store.look_of(profiles, profile.id)))


def figure_face(seat: Seat) -> str:
    """Of the hero or cat that the seat plays."""
    return worn(f"faces/{seat.figure}", seat)


def colour(seat: Seat) -> Material:
    return PLAYER_COLOURS.get(seat.colour) or TEAMS[seat.figure]


def _team(seat: Seat) -> str:
    return seat.colour if seat.colour in PLAYER_COLOURS else seat.figure


def base(seat: Seat, poster: bool = False) -> str:
    """The picture that the seat's figure stands on, on a board or drawn large."""
    return f"posters/{_team(seat)}-base" if poster else f"bases/{_team(seat)}"


def pet_base(seat: Seat) -> str:
    return f"bases/{_team(seat)}-pet"


def emblem(seat: Seat) -> str:
    """The shape of its base, flat on."""
    return f"emblems/{_team(seat)}"


def with_strays(seats: Sequence[Seat], figures: Iterable[str]) -> tuple[Seat, ...]:
    """The seats, and then a stand-in in a spare colour for each of these figures that nobody plays."""
    spare = [figure for figure in figures if figure not in [seat.figure for seat in seats]]
    taken = [seat.colour or usual_colour(seat.figure) for seat in seats]
    colours = distinct_colours([usual_colour(figure) for figure in spare], taken)
    return *seats, *(Seat("", figure, "", colour=it) for figure, it in zip(spare, colours, strict=True))


def dice_style(dice: Dice, usual: Material = CREAM) -> DiceStyle:
    if dice == Dice():
        return DiceStyle(usual)
    found = DiceStyle(paint(dice.colour) or usual, dice.pattern if dice.pattern in wares().patterns else "plain")
    if numerals := wares().numerals.get(dice.numerals):
        return found._replace(numerals=numerals.colour, plate=numerals.plate, dots=numerals.dots)
    return found
