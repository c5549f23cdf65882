"""The pictures and names of the pieces."""

from collections.abc import Mapping, Sequence

from game.island.pieces import BARRELS, PIECES, is_hero, owner, size_of
from game.language import _
from game.looks import Dice
from game.seats import Seat
from maps import names
from scenes.parts import looks
from scenes.parts.figure import Figure
from scenes.ui.input import Point
from scenes.ui.widgets import Icon
from sprites.palette import Material

_HERO_SCALE, _PET_SCALE = 0.86, 0.84


def raider_face(kind: str) -> str:
    return f"faces/raider-{kind}"


class Roster:
    def __init__(self, seats: Sequence[Seat]) -> None:
        self.seats = seats
        self.raiders: Mapping[int, str] = {}  # the kind of each piece that is a raider, as far as has been shown
        self._colours = looks.with_strays(seats, names.hero_ids())  # decoys wear those that nobody plays
        self._heroes = [seat.figure for seat in self._colours]

    def hero(self, seat: int) -> str:
        return self._heroes[seat]

    def led_by(self, hero: str) -> "Roster":
        """All the heroes, played or not, with this one in the first seat."""
        return Roster(sorted(self._colours, key=lambda seat: seat.figure != hero))

    def team(self, seat: int) -> Material:
        return looks.colour(self._colours[seat])

    def dice(self, seat: int) -> Dice:
        return self.seats[seat].look.dice if seat < len(self.seats) else Dice()

    def pictures(self, piece: int) -> str:
        if piece not in PIECES:
            return "raiders/barrel" if piece in BARRELS else f"raiders/{self.raiders[piece]}"
        hero = self._heroes[owner(piece)]
        return self._painted(piece, f"heroes/{hero}" if is_hero(piece) else f"pets/{hero}-{size_of(piece) + 2}")

    def face(self, piece: int) -> str:
        if piece not in PIECES:
            return "faces/barrel" if piece in BARRELS else raider_face(self.raiders[piece])
        return self._portrait("faces", piece)

    def poster(self, piece: int) -> str:
        return self._portrait("posters", piece)

    def emblem(self, piece: int) -> str:
        return looks.emblem(self._colours[owner(piece)])

    def _portrait(self, folder: str, piece: int) -> str:
        return self._painted(piece, f"{folder}/{self._heroes[owner(piece)]}{'' if is_hero(piece) else '-pet'}")

    def _painted(self, piece: int, picture: str) -> str:
        return (looks.worn if is_hero(piece) else looks.pet_picture)(picture, self._colours[owner(piece)])

    def icon(self, piece: int) -> Icon:
        return Icon(self.face(piece))

    def figure(self, piece: int, at: Point, scale: float = 1) -> Figure:
        if piece in BARRELS:
            return Figure(
                self.pictures(piece), "bases/barrel", at, scale * _HERO_SCALE, poses=("blink", "hurt"), alive=False
            )
        if piece not in PIECES:
            return Figure(self.pictures(piece), "bases/raider", at, scale * _HERO_SCALE, poses=("blink", "attack"))
        seat = self._colours[owner(piece)]
        # Paint may make rivals' pets alike, so a painted one has a base as large as its hero's to say whose it is.
        base = looks.base(seat) if is_hero(piece) or seat.look.outfit(seat.figure).fur else looks.pet_base(seat)
        return Figure(self.pictures(piece), base, at, scale * (_HERO_SCALE if is_hero(piece) else _PET_SCALE))

    def name(self, piece: int) -> str:
        if piece not in PIECES:
            return _("The barrel") if piece in BARRELS else names.raider(self.raiders[piece])
        seat = owner(piece)
        if is_hero(piece):
            return self.seats[seat].name
        pet = names.hero(self._heroes[seat]).pet
        if seat >= len(self.seats):
            return _("a stray {pet}").format(pet=pet)
        return _("{player}’s {pet}").format(player=self.seats[seat].name, pet=pet)
