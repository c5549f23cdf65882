"""Whether this installation has a picture, a name and a notebook page for everything that a saved game mentions."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache
from typing import Any, Protocol, assert_never

from game.caverns.setup import Setup as CavernsSetup
from game.island.setup import Setup as IslandSetup
from game.language import _
from game.match import Match
from game.registry import AnySetup
from game.seats import CAT, Seat
from game.voyage.setup import Setup as VoyageSetup
from maps import FOLDER, names
from maps.help import notebook

_BAKED = FOLDER.parent / "sprites" / "baked"  # where the tilesets find their pictures too
_CARD_FOLDERS = {"companion": "companions", "knack": "knacks"}


class _Saved(Protocol):
    """A saved game, as far as it matters here: maps may not import saves."""

    @property
    def seats(self) -> Sequence[Seat]: ...

    @property
    def match(self) -> Match[Any]: ...


def vet(game: _Saved) -> list[str]:
    """The reasons why this installation could not draw a saved game; normally none."""
    return problems(game.seats, game.match.position.setup)


def problems(seats: Sequence[Seat], setup: AnySetup) -> list[str]:
    match setup:
        case IslandSetup():
            found = _island(seats, setup)
        case CavernsSetup():
            found = _caverns(seats, setup)
        case VoyageSetup():
            with_every_cat = replace(setup.caverns, classes=tuple(setup.cats.values()))
            found = _island(seats, setup.island) + _caverns((), with_every_cat)
        case _:
            assert_never(setup)
    return list(dict.fromkeys(found))


def _island(seats: Sequence[Seat], setup: IslandSetup) -> list[str]:
    found = _unknown_figures(seats, names.hero_ids())
    if len({seat.figure for seat in seats}) < len(seats):
        found.append(_("two players have the same figure"))
    kinds = (*setup.masters.raid.raiders, setup.masters.raid.chief) if setup.masters else ()
    found += _missing("faces", [f"faces/raider-{kind.id}" for kind in kinds])
    for chapter in setup.chapters:
        island, number = chapter.island, chapter.rules.number
        if not _has_adventure(number):
            found.append(_("there is no adventure {number}").format(number=number))
        found += _missing("shores", [f"shores/{island.scenery}"])
        found += _missing("ground", island.ground) + _missing("things", island.things.values())
    return found


def _caverns(seats: Sequence[Seat], setup: CavernsSetup) -> list[str]:
    cats = [name.removeprefix("faces/") for name in _pictures("faces") if name.startswith(f"faces/{CAT}")]
    found = _unknown_figures(seats, cats) + _missing("mat", filter(None, setup.mat.ground))
    wanted = [("faces", CAT + cat.id) for cat in setup.classes]
    wanted += [(_CARD_FOLDERS.get(card.type, "loot"), key) for key, card in setup.cards.items()]
    wanted += [("monsters", key + pose) for key in setup.monsters for pose in ("", "-beaten")]
    wanted += [("events", key) for key in setup.events] + [("faces", f"boss-{key}") for key in setup.bosses]
    wanted += [("challenges", rung.id) for rung in setup.challenges]
    wanted += [("omens", key) for key in setup.omens] + [("packs", key) for key in setup.packs]
    wanted += [("places", key) for key in setup.places]
    wanted += [("rumours", key) for key, place in setup.places.items() if place.rumour]
    wanted += [("moves", move.id) for boss in setup.bosses.values() for move in boss.moves]
    wanted += [("fight", f"plate-dx-{setup.numbers.most_cracks}")]
    return found + [problem for folder, name in wanted for problem in _missing(folder, [f"{folder}/{name}"])]


def _has_adventure(number: int) -> bool:
    try:
        return bool(names.adventure(number)) and number in notebook.spreads()
    except KeyError:
        return False


def _unknown_figures(seats: Sequence[Seat], figures: Sequence[str]) -> list[str]:
    message = _("there is no figure {name!r:.40}")
    return [message.format(name=seat.figure) for seat in seats if seat.figure not in figures]


def _missing(folder: str, pictures: Iterable[str]) -> list[str]:
    message = _("there is no picture {name!r:.60}")
    return [message.format(name=name) for name in pictures if name not in _pictures(folder)]


@cache
def _pictures(folder: str) -> frozenset[str]:
    """Names from a save are compared with these, and never made into a path."""
    return frozenset(f"{folder}/{file.stem}" for file in (_BAKED / folder).glob("*.png"))
