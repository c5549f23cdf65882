"""A family's own islands, mats and decks: what each file is, what it can serve, and what is wrong with it."""

from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Literal
from xml.etree.ElementTree import Element

from game.grid import Grid
from game.island import map_checks
from game.island.setup import SEAT_COUNTS
from game.language import _, catalogue
from game.problem import Problem
from maps import MapError
from maps.caverns.decks import deck_notes, deck_of, deck_rows, is_deck
from maps.caverns.mats import mat_of, mat_problems
from maps.island.adventures import chapters
from maps.island.boards import island_of, painting_problems
from maps.tiled.painting import Painting, paint
from maps.tiled.sources import Sources, Stamp, stamp
from maps.tiled.tilesets import MEANINGS, usual_picture
from maps.tiled.titles import name_of
from maps.tiled.values import UnreadableError
from maps.user.folder import prepare, take_in

__all__ = ["Problem", "Reading", "Report", "adopt", "inspect", "prepare", "read"]


@dataclass(frozen=True)
class Report:
    path: Path
    kind: Literal["island", "mat", "deck"] | None
    name: str
    grid: Grid | None = None
    pictures: tuple[tuple[str, ...], ...] = ()  # for each square, from the lowest to the highest
    deck: dict[str, tuple[str, ...]] | None = None
    board: list[str] = field(default_factory=list)  # rows of text that show everything the rules read
    problems: tuple[Problem, ...] = ()  # none means usable
    notes: tuple[Problem, ...] = ()  # of a usable file: why it serves no more than it does
    serves: dict[int, tuple[int, ...]] = field(default_factory=dict)  # a usable island's adventures, by seats


@dataclass(frozen=True)
class Reading:
    report: Report
    stamps: dict[Path, Stamp]
    is_part: bool = False  # a tileset or a template, which is nothing to play by itself
    language: object = field(default_factory=catalogue)  # of the report

    def is_stale(self) -> bool:
        return self.language is not catalogue() or any(stamp(source) != was for source, was in self.stamps.items())


def inspect(path: Path) -> Report:
    """A report on any file. It never raises."""
    return read(path).report


def describe(path: Path) -> dict[str, object]:
    """What `check` reports."""
    report = inspect(path)
    if report.problems:
        return {"ok": False, "problems": [problem.text for problem in report.problems]}
    return {
        "ok": True,
        "kind": report.kind,
        "board": report.board,
        "adventures_by_seats": report.serves,
        "notes": [note.text for note in report.notes],
    }


def adopt(path: Path, folder: Path) -> Path:
    """Copy a dropped file into the folder. One with mistakes is taken too, so that they can be shown."""
    reading = read(path)
    if reading.is_part or (reading.report.kind is None and reading.report.grid is None):
        raise MapError(path, *reading.report.problems)
    try:
        return take_in(path, folder)
    except UnreadableError as error:
        raise MapError(path, str(error)) from error
    except OSError as error:
        message = _("it cannot be copied to {folder} ({cause})")
        raise MapError(path, message.format(folder=folder, cause=error.strerror)) from error


def read(path: Path) -> Reading:
    blank, stamps = Report(path, None, name_of(path)), {path: stamp(path)}
    try:
        sources = Sources(path)
        stamps = sources.stamps
        root = sources.root("map", "tileset", "template")
        if root.tag == "template":
            problem = Problem(_("it is an object template, not a map or a deck"))
            return Reading(replace(blank, problems=(problem,)), stamps, is_part=True)
        if root.tag == "map":
            return Reading(_map_report(blank, paint(sources, root)), stamps)
        return Reading(_deck_report(blank, root), stamps, is_part=not is_deck(root))
    except UnreadableError as error:
        return Reading(replace(blank, problems=(Problem(str(error)),)), stamps)
    except Exception as error:  # a fault of ours, which still must not take the other maps with it
        problem = Problem(_("the game could not read it ({cause})").format(cause=type(error).__name__))
        return Reading(replace(blank, problems=(problem,)), stamps)


def _deck_report(report: Report, tileset: Element) -> Report:
    deck, problems = deck_of(tileset)
    report = replace(report, problems=tuple(map(Problem, problems)))
    if not is_deck(tileset):
        return report
    piles = {str(pile): tiles for pile, tiles in deck.items()}
    notes = () if problems else tuple(map(Problem, deck_notes(deck)))
    return replace(report, kind="deck", deck=piles, board=deck_rows(deck), notes=notes)


def _map_report(report: Report, painting: Painting) -> Report:
    report = replace(report, name=painting.name, kind=painting.kind, grid=painting.grid)
    if report.kind == "island":
        return _island_report(report, painting)
    report = replace(report, pictures=_pictures(painting))
    if report.kind is None:
        return replace(report, problems=painting.problems)
    mat = mat_of(painting)
    return replace(report, board=mat.rows(), problems=tuple(mat_problems(painting, mat)))


def _pictures(painting: Painting, scenery: str = "") -> tuple[tuple[str, ...], ...]:
    return tuple(
        tuple(usual_picture(key, tile, scenery) for tile in stack for key in MEANINGS if key in tile)
        for stack in painting.stacks
    )


def _island_report(report: Report, painting: Painting) -> Report:
    island = island_of(painting)
    report = replace(report, pictures=_pictures(painting, island.scenery), board=island.rows())
    # A tile that could not be read may be the very start square that seems to be lacking.
    problems = painting_problems(painting) + ([] if painting.problems else map_checks.mistakes(island))
    if problems:
        unmarked = not any(mark.startswith("start") for mark in island.marks)
        return replace(report, problems=tuple(dict.fromkeys(painting.hidden_marks() * unmarked + problems)))
    notes: list[Problem] = []
    serves: dict[int, tuple[int, ...]] = {}
    meant = [chapter.rules for chapter in chapters().values() if map_checks.is_meant_for(island, chapter.rules)]
    meant.sort(key=lambda rules: not rules.is_ours)  # a card has room for few notes
    for seats in SEAT_COUNTS:
        if too_few := map_checks.start_problems(island, seats):
            notes += too_few
            serves[seats] = ()
            continue
        lacks = {number: map_checks.lacks(island, chapter.rules, seats) for number, chapter in chapters().items()}
        notes += [problem for rules in meant for problem in lacks[rules.number]]
        serves[seats] = tuple(number for number in lacks if not lacks[number])
    return replace(report, notes=tuple(dict.fromkeys(painting.hidden_marks() * bool(notes) + notes)), serves=serves)
