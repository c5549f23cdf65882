"""All the puzzles, and the way from one to the next."""

import contextlib
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.island.puzzle import PLAYER
from game.language import _
from game.looks import Look
from game.match import Match
from game.seats import HUMAN, Seat, coloured
from maps import names
from maps.island.puzzles import puzzle_entries, puzzle_of
from saves import albums, looks_store
from saves.errors import SaveError
from saves.format import Game
from saves.profiles import Profile
from scenes.island.flow import summary
from scenes.island.moments import poster_of
from scenes.island.puzzle import PuzzleScene, draw_number
from scenes.island.roster import Roster
from scenes.parts.backdrop import draw_island_backdrop
from scenes.parts.celebration import Moment, draw_rosette
from scenes.parts.effects import CONFETTI_SECONDS, draw_confetti
from scenes.parts.frame import draw_footer, draw_header, frame_of
from scenes.parts.miniature import Miniature
from scenes.parts.question import Answer, QuestionScene
from scenes.shell.app import App
from scenes.shell.background_task import BackgroundTask
from scenes.shell.scene import Scene
from scenes.ui.input import Key
from scenes.ui.layout import REST, Share, columns, fit, grid, inset, place, rows
from scenes.ui.theme import LINE, Button, Font, Gap, IconSize, Radius
from scenes.ui.widgets import Icon, Ui
from sprites.palette import BLUE, CREAM, GOLD, GREEN, PURPLE


def new_game(number: int, profile: Profile | None, look: Look | None = None) -> Game:
    """A puzzle is a single turn, so it is not saved."""
    puzzle = puzzle_of(puzzle_entries()[number])
    seats = [Seat(names.hero(hero).short, hero, "normal") for hero in names.hero_ids()[: puzzle.setup.seats]]
    seats[PLAYER] = replace(seats[PLAYER], player=HUMAN, look=look or Look())
    if profile:
        seats[PLAYER] = replace(seats[PLAYER], name=profile.name, colour=profile.colour)
    return Game("puzzle", coloured(seats), Match(puzzle, "", people=(PLAYER,)))


class SolvedScene(Scene):
    """The solver in the middle, and the ways on."""

    veil = 0.45

    def __init__(self, app: App, moment: Moment, words: str, answers: Sequence[Answer]) -> None:
        super().__init__(app)
        self._moment = moment
        self._words = words
        self._answers = answers
        app.controls.beware()

    @property
    def busy(self) -> bool:
        return self.age < CONFETTI_SECONDS

    def draw(self, ui: Ui) -> None:
        moment, (header, body, footer) = self._moment, frame_of(ui)
        stage, plate = rows(header.union(body), REST, Button.LARGE, gap=0)
        ring = fit(rows(stage, REST, Share(7), gap=0)[1])
        draw_rosette(ui, ring, moment.material)
        moment.perform(ui, ring, moment.seconds if ui.calm else self.age)
        if not ui.calm:
            draw_confetti(ui, self.age)
        draw_header(ui, plate, "puzzle", self._words)
        widths = [ui.button_width(answer.words, footer.height) for answer in self._answers]
        for (name, icon, words, material, action, key), rect in zip(
            self._answers, columns(footer, *widths), strict=True
        ):
            ui.button(name, rect, action, icon, words, material, key=key, beckons=key == Key.CONFIRM)


class PuzzlesScene(Scene):
    """The list of puzzles, which can be played in any order."""

    def __init__(self, app: App, profile: Profile | None) -> None:
        super().__init__(app)
        self._profile = profile
        self._miniatures = BackgroundTask(
            lambda: [summary(new_game(n, None)).miniature for n in range(len(puzzle_entries()))]
        )

    @property
    def _solved(self) -> set[str]:
        return self.app.solved.of(self._profile.id if self._profile else None)

    def draw(self, ui: Ui) -> None:
        miniatures = self._miniatures.result()
        draw_island_backdrop(ui, ui.time, blurred=True)
        header, body, footer = frame_of(ui)
        draw_header(ui, header, "puzzle", _("Puzzles: win this turn!"))
        cards = grid(body, len(miniatures), (body.width / 4, body.width / 5))
        for n, (miniature, rect) in enumerate(zip(miniatures, cards, strict=True)):
            self._draw_card(ui, rect, n, miniature)
        unsolved = [n for n, entry in enumerate(puzzle_entries()) if entry.id not in self._solved]
        ui.suggest(f"puzzle-{unsolved[0]}" if unsolved else "back")
        tally = place(draw_footer(ui, footer, self.app.stack.pop), 4 * Button.NORMAL, Button.NORMAL)
        ui.panel(tally, radius=Radius.LARGE)
        ui.row(
            [Icon("crown"), f"{len(puzzle_entries()) - len(unsolved)}/{len(puzzle_entries())}"],
            tally.move(0, -4),
            Font.LARGE,
        )

    def _draw_card(self, ui: Ui, rect: FRect, n: int, miniature: Miniature) -> None:
        solved = puzzle_entries()[n].id in self._solved
        face = ui.slab(f"puzzle-{n}", rect, partial(self.open, n), GOLD if solved else CREAM)
        board, title = rows(inset(face, Gap.NORMAL, Gap.NORMAL), REST, LINE * Font.BODY, gap=0)
        miniature.draw(ui, board)
        ui.text(_(puzzle_entries()[n].title), title, Font.BODY)
        corners = inset(face, Gap.WIDE)
        draw_number(ui, corners.topleft, n + 1)
        if solved:
            ui.icon("crown", corners.topright, IconSize.NORMAL)

    def _game(self, n: int) -> Game:
        look = looks_store.look_of(self.app.profiles, self._profile.id) if self._profile else None
        return new_game(n, self._profile, look)

    def open(self, n: int) -> None:
        self._come_back()
        game, again = self._game(n), partial(self.open, n)
        self.app.stack.push(
            PuzzleScene(self.app, puzzle_entries()[n], game, partial(self._ended, n), again, self._come_back)
        )

    def _come_back(self) -> None:
        while self.app.stack.top is not self:
            self.app.stack.pop()

    def _ended(self, n: int, solved: bool) -> None:
        back, again = (
            Answer("puzzles", "puzzle", _("All the puzzles"), PURPLE, self._come_back, Key.BACK),
            partial(self.open, n),
        )
        self.app.mixer.play("victory" if solved else "setback")
        if not solved:
            answers = [back, Answer("again", "reroll", _("Try again"), GREEN, again, Key.CONFIRM)]
            self.app.stack.push(QuestionScene(self.app, "puzzle", _("Not this time. There is a way!"), answers, False))
            return
        self.app.solved.add(self._profile.id if self._profile else None, puzzle_entries()[n].id)
        answers = [back, Answer("again", "reroll", _("Play again"), BLUE, again)]
        if n + 1 < len(puzzle_entries()):
            answers.append(Answer("next", "play", _("Next"), GREEN, partial(self.open, n + 1), Key.CONFIRM))
        prize, words = "crown", _("Solved! Well done!")
        if self._earns_sticker():
            prize, words = "stickers/puzzle", _("Solved! And here is a sticker for your album!")
        roster = Roster(self._game(n).seats)
        moment = Moment((poster_of(roster, PLAYER),), (), roster.team(PLAYER), prize)
        self.app.stack.push(SolvedScene(self.app, moment, words, answers))

    def _earns_sticker(self) -> bool:
        with contextlib.suppress(SaveError):  # the next solved puzzle saves the whole list again
            solved = [("puzzle", name) for name in self._solved]
            if self._profile and ("sticker", "puzzle") in albums.add(self.app.profiles, self._profile.id, solved):
                return True
        return False
