"""What a table has chosen for an island game, besides its seats. It begins as the last table's."""

import secrets
from dataclasses import asdict
from pathlib import Path

from game.island.setup import Options, Setup
from game.island.standings import has_goal
from game.language import _
from game.seats import Seat, hands
from maps import names
from maps.generator.islands import on_new_islands
from maps.help.notebook import spreads
from maps.island.adventures import boxed_chapters, chapters, island_setup
from maps.island.masters import with_raid_island
from maps.user.user_maps import Report
from saves import last_table
from saves.format import Game
from scenes.island.masters.choice_signs import difficulty_icon, known_difficulty
from scenes.island.masters.teams import Teams, fitted
from scenes.island.new_games import new_game, new_seed
from scenes.parts.seed_words import surprise
from scenes.shell.app import App
from scenes.ui.widgets import Icon, Row

_NEW_ISLANDS = "new_islands"  # among the options that the last table keeps


def duration(minutes: int) -> Row:
    return [
        Icon("hourglass"),
        _("About {minutes} min").format(minutes=minutes) if minutes else _("Choose at least one"),
    ]


class IslandChoices:
    def __init__(self, app: App) -> None:
        self._app = app
        self._last = last_table.load(app.data)
        self.picked: frozenset[int] | None = None  # until somebody picks, the table is offered what suits it
        self.rules = Options(**{name: name in self._last.island_options for name in asdict(Options())})
        self.own: dict[int, Path | None] = {}  # adventures that are played on the family's own islands
        self.new_islands = _NEW_ISLANDS in self._last.island_options  # for all the box's other adventures
        self.teams: Teams = self._last.teams  # as last chosen, perhaps for another number of seats
        self.difficulty = known_difficulty(self._last.difficulty)
        self.words = surprise()  # the seed, if there is a raid

    @property
    def complete(self) -> bool:
        return self.picked != frozenset()

    def adventures(self, seats: tuple[Seat, ...]) -> frozenset[int]:
        """The first of the box that is new to somebody. When none is: the one after the last, or the same again."""
        if self.picked is not None:
            return self.picked
        numbers = list(boxed_chapters())
        if new := self._app.session.played.new_to_anybody(numbers, seats):
            return frozenset(new[:1])
        last = [number for number in self._last.adventures if number in chapters()]
        if len(last) == 1 and last[0] in numbers:
            return frozenset([numbers[(numbers.index(last[0]) + 1) % len(numbers)]])
        return frozenset(last or numbers)

    def ours(self, seats: tuple[Seat, ...]) -> list[int]:
        """The Masters among the adventures."""
        return sorted(self.adventures(seats) - boxed_chapters().keys())

    def toggle(self, number: int, seats: tuple[Seat, ...]) -> None:
        """What was only on offer makes way for a pick from the other page, where it is out of sight."""
        chosen = self.adventures(seats)
        if self.picked is None:
            chosen = frozenset(it for it in chosen if (it in boxed_chapters()) == (number in boxed_chapters()))
        self.picked = chosen ^ {number}

    def minutes(self, seats: tuple[Seat, ...]) -> int:
        return sum(chapters()[number].rules.minutes for number in self.adventures(seats))

    def own_islands(self, number: int, seats: int) -> list[Report]:
        return [it for it in self._app.own_maps() if not it.problems and number in it.serves.get(seats, ())]

    def own_island(self, number: int, seats: int) -> Report | None:
        return next((it for it in self.own_islands(number, seats) if it.path == self.own.get(number)), None)

    def signs(self, seats: tuple[Seat, ...]) -> Row:
        """The Masters that are chosen, with their teams and difficulty."""
        row = []
        for number in self.ours(seats):
            row.append(Icon(spreads()[number].rule.icon))
            if chapters()[number].rules.goal == "raid":
                row.append(Icon(difficulty_icon(self.difficulty)))
            elif len(set(fitted(self.teams, len(seats)))) < len(seats):
                row.append(Icon("team"))
        return row

    def summary(self, seats: tuple[Seat, ...]) -> Row:
        numbers = sorted(self.adventures(seats))
        title = [names.adventure(numbers[0])] if len(numbers) == 1 else []
        boxed = [Icon(spreads()[it].rule.icon) for it in numbers if it in boxed_chapters()]
        new = [Icon("new-island")] if self.new_islands and boxed else []
        return [*boxed, *self.signs(seats), *title, *new, *duration(self.minutes(seats))]

    def dealt(self, seats: tuple[Seat, ...]) -> tuple[Setup, str]:
        """The set-up, and the seed that goes with it."""
        self._app.own_maps(now=True)  # one that has been spoiled since it was chosen drops out
        numbers, heroes = self.adventures(seats), [seat.figure for seat in seats]
        own = {number: it.path for number in numbers if (it := self.own_island(number, len(seats)))}
        setup = island_setup(
            len(seats), numbers, self.rules, own, hands=hands(seats), heroes=heroes,
            teams=fitted(self.teams, len(seats)), difficulty=self.difficulty,
        )  # fmt: skip
        if self.new_islands:
            setup = on_new_islands(setup, secrets.token_hex(8), (numbers & boxed_chapters().keys()) - own.keys())
        return (
            (with_raid_island(setup, self.words), self.words) if has_goal(setup, "raid") else (setup, new_seed(setup))
        )

    def remember_for_both_games(self) -> None:
        """What a voyage and an island game take over from each other."""
        others = [name for name in last_table.load(self._app.data).island_options if name != _NEW_ISLANDS]
        options = (*others, *[_NEW_ISLANDS] * self.new_islands)
        last_table.amend(self._app.data, island_options=options, teams=self.teams, difficulty=self.difficulty)

    def new_game(self, seats: tuple[Seat, ...]) -> Game:
        chosen = tuple(name for name, on in asdict(self.rules).items() if on)
        last_table.amend(self._app.data, adventures=tuple(sorted(self.adventures(seats))), island_options=chosen)
        self.remember_for_both_games()
        return new_game(seats, *self.dealt(seats))
