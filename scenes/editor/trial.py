"""Trying a map out: a new game on it, with whoever played last."""

from dataclasses import replace

from game.island.setup import SEAT_COUNTS
from game.language import _
from game.seats import CAT, HUMAN, Seat, hands, people
from maps import names
from maps.caverns import caverns_setup, tables
from maps.editing.drafts import IslandDraft
from maps.island.adventures import island_setup
from saves import last_table
from saves.format import Game
from scenes.caverns import choose as caverns
from scenes.editor.document import Document
from scenes.island import new_games
from scenes.island.choices import IslandChoices
from scenes.registry import open_game
from scenes.setup.seating import Seating
from scenes.shell.app import App


def heroes(app: App, count: int | None = None) -> tuple[Seat, ...]:
    """Bots make up the number, and are the first to leave."""
    figures = {hero: names.hero(hero).short for hero in names.hero_ids()}
    seating = Seating(app.profiles, figures, last_table.load(app.data).seats)
    chairs = seating.chairs
    while len(chairs) < (count or min(SEAT_COUNTS)):
        seating.add("easy" if chairs else HUMAN)
    while count and len(chairs) > count:
        chairs.remove(min(reversed(chairs), key=lambda chair: chair.player == HUMAN))
    return seating.seats()


def cats(app: App) -> tuple[Seat, ...]:
    figures = {CAT + it.id: _(it.name) for it in tables.classes().values()}
    seating = Seating(app.profiles, figures, last_table.load(app.data).seats)
    if not seating.chairs:
        seating.add()
    return seating.seats()


def new_game(app: App, seats: tuple[Seat, ...], document: Document, adventure: int) -> Game | None:
    """On a playable draft. A mat is read from its file, so there is no game if that could not be saved."""
    if isinstance(document.draft, IslandDraft):
        board, last = replace(document.draft.board, name=document.name), IslandChoices(app)
        figures = [seat.figure for seat in seats]
        island = island_setup(
            len(seats), [adventure], last.rules, board, hands=hands(seats), heroes=figures, difficulty=last.difficulty
        )
        return new_games.new_game(seats, island)
    if (path := document.saved_path()) is None:
        return None
    classes, options = [seat.figure.removeprefix(CAT) for seat in seats], caverns.DungeonOptions(app)
    setup = caverns_setup(
        classes, options.mode, path, people=people(seats), hands=hands(seats), book=options.by_the_book
    )
    return caverns.new_game(seats, setup)


def begin(app: App, game: Game) -> None:
    """Leaving the game leads back to the editor, which is on top of the list of maps."""
    app.before_trial = app.stack.scenes[-2:]
    app.dispatcher.pads.free_all()
    open_game(app, game)
