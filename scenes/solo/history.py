"""A player's runs, to watch or to play again."""

import time
from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from pygame import FRect

from game.caverns.setup import Setup
from game.language import _
from game.looks import Look
from game.seats import CAT
from maps.asset_check import problems
from maps.caverns import caverns_setup, tables
from saves import looks_store, shelf
from saves.errors import SaveError
from saves.profiles import Profile
from saves.runs import Run, Runs, is_run
from scenes.caverns import run_signs
from scenes.caverns.review import Member, Report, ReviewScene, cards_of, deal_of, draw_pictures, report_of
from scenes.parts import looks, seed_words
from scenes.parts.helping_hand import hand_icon
from scenes.parts.pages import PagedScene, Tab
from scenes.registry import find, watch_game
from scenes.shell.app import App
from scenes.shell.background_task import BackgroundTask
from scenes.solo.choices import lone_seat, start
from scenes.solo.runs_reader import RunsReader
from scenes.ui.layout import (
    REST,
    Share,
    columns,
    inset,
    point_in,
    rows,
)
from scenes.ui.theme import Button, Font, Gap, IconSize, Radius
from scenes.ui.widgets import Icon, Row, Ui
from sprites.palette import CREAM, GOLD, GREEN, PURPLE, SOFT_INK, STONE, WHITE


class _Listing(NamedTuple):
    newest: Sequence[Run]
    best: Sequence[Run]
    saves: dict[str, Path]
    problems: Sequence[str]


def _listing(runs: Runs, profile: str | None) -> _Listing:
    history = runs.of(profile)
    return _Listing(history.runs, sorted(history.runs, key=lambda run: -run.score), runs.saves(), history.problems)


def _outcome(run: Run) -> tuple[str, str]:
    return ("crown", _("Won")) if run.won else ("give-up", _("Given up")) if run.gave_up else ("nap", _("Lost"))


@cache
def _everything() -> Setup:
    """A set-up that names every card of this version."""
    return caverns_setup([*tables.classes()], "advanced")


class RunsScene(PagedScene[Run]):
    def __init__(self, app: App, profile: Profile | None) -> None:
        super().__init__(app)
        self._profile, self._id = profile, profile.id if profile else None
        self._reader = RunsReader(app, partial(_listing, app.session.runs, self._id))
        self._listing = _Listing((), (), {}, ())
        self._look = looks_store.look_of(app.profiles, profile.id) if profile else Look()
        self._face = looks.profile_face(app.profiles, profile) if profile else "cup"
        self._best_first = False

    def resume(self) -> None:
        self._reader.send()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._reader.update()

    def draw(self, ui: Ui) -> None:
        if (listing := self._reader.result()) is not self._listing:
            self._listing, self.notice = listing, next(iter(listing.problems), "")
        super().draw(ui)

    def items(self) -> Sequence[Run]:
        return self._listing.best if self._best_first else self._listing.newest

    def draw_frame(self, ui: Ui) -> None:
        self.draw_heading(ui, self._face, _("My runs"))
        if not self._listing.newest:
            self.draw_nothing(ui, "cup", _("Every dungeon that you finish on your own is kept here."))
            return
        orders = (("newest", "daily", _("Newest"), False), ("best", "cup", _("Best"), True))
        tabs = [Tab(name, icon, words, partial(self._order, best)) for name, icon, words, best in orders]
        self.draw_tabs(ui, tabs, "best" if self._best_first else "newest")

    def _order(self, best_first: bool) -> None:
        self._best_first, self.page = best_first, 0

    def draw_item(self, ui: Ui, rect: FRect, n: int, item: Run) -> None:
        ui.panel(rect, radius=Radius.NORMAL)
        inside = inset(rect, Gap.NORMAL).move(-1, -3)
        heights = Share(1.15), Share(1.6), Share(0.9), *[Share(1.2)] * bool(item.build)
        head, details, words, *build, buttons = rows(inside, *heights, Button.SMALL, gap=6)
        self._draw_result(ui, head, item)
        self._draw_details(ui, details, item)
        ui.pill(words, CREAM.shade, Radius.SMALL, 0.55)
        ui.row(seed_words.seed_row(item.seed), inset(words, Gap.TIGHT, 0), Font.BODY)
        if item.build:
            cards = cards_of(_everything(), (*item.build.knacks, *item.build.companions, *item.build.weapons[:1]))
            draw_pictures(ui, build[0], [*cards, *deal_of(_everything(), replace(item.build, packs=()))])
        (review, watch, again), path = (
            columns(buttons, Button.NORMAL, Button.NORMAL, REST, gap=Gap.TIGHT),
            self._save_of(item),
        )
        known = item.cat in tables.classes() and (item.build or path)
        look_back = partial(self._review, item, path) if known else None
        ui.button(f"review-{n}", review, look_back, "tally", material=PURPLE, tip=_("How it went"))
        tip = _("Watch") if path else _("Its saved game has been deleted.")
        ui.button(f"watch-{n}", watch, partial(self._watch, item, path) if path else None, "eye", tip=tip)
        ui.button(f"again-{n}", again, partial(self._play_again, item), "play", _("Play again"), GREEN)

    def _draw_result(self, ui: Ui, rect: FRect, run: Run) -> None:
        ui.panel(rect, GOLD if run.won else STONE, Radius.SMALL, drop=0)
        icon, outcome = _outcome(run)
        result: Row = [Icon(icon), outcome]
        words, points = columns(inset(rect, Gap.NORMAL, 4).move(0, -3), Share(1.5), REST)
        ui.row(result, words, Font.LARGE, WHITE, outlined=True)
        ui.row([Icon("cup"), str(run.score)], points, Font.LARGE, WHITE, outlined=True)
        is_best = run is self._listing.best[0]
        ui.tip(points, [_("Your best score") if is_best else _("Score")])
        if is_best:
            ui.icon("medal-1", point_in(rect, (0.99, 0.2)), IconSize.NORMAL)

    def _draw_details(self, ui: Ui, area: FRect, run: Run) -> None:
        cat, boss = tables.classes().get(run.cat), tables.bosses().get(run.boss)
        painted = looks.in_coat(f"faces/{CAT}{cat.id}", self._look.coat(cat.id)) if cat else ""
        *spots, side = columns(area, REST, REST, Share(3), gap=Gap.TIGHT)
        for picture, who, spot in zip((painted, f"faces/boss-{run.boss}"), (cat, boss), spots, strict=True):
            ui.icon(picture if who else "mystery", spot.center, min(spot.size))
            ui.tip(spot, [_(who.name)] if who else ["?"])
        level, day = rows(side, REST, REST, gap=0)
        hand: Row = [Icon(hand_icon(run.hand))] if run.hand else []
        ui.row(
            [*run_signs.level_row(run.mode, run.challenge), *hand, *[Icon("by-the-book")] * run.by_the_book],
            level,
            Font.BODY,
        )
        when: Row = [run_signs.day_name(date.fromtimestamp(run.finished))]
        when = [Icon("daily"), run_signs.day_name(date.fromisoformat(run.daily))] if run.daily else when
        ui.row([*when, *run_signs.mat_row(run.mat)], day, Font.SMALL, SOFT_INK)
        ui.tip(day, [Icon("flag"), time.strftime(_("%Y-%m-%d %H:%M"), time.localtime(run.finished))])

    def _save_of(self, run: Run) -> Path | None:
        """A run's `save` may be any text, so it is looked for and never made into a path."""
        return self._listing.saves.get(run.save) or self._listing.saves.get(shelf.heir_name(run.save))

    def _watch(self, run: Run, path: Path) -> None:
        found = find(self.app, path)
        if found.game and found.game.id == run.game:
            watch_game(self.app, found.game)
        else:
            cause = found.error or _("there is no such saved game")
            self.notice = _("This run cannot be watched: {cause}").format(cause=cause)

    def _review(self, run: Run, path: Path | None) -> None:
        """A run from before builds were noted is worked out from its saved game."""
        alone = replace(_everything(), classes=(tables.classes()[run.cat],))
        seat = replace(lone_seat(self._profile, alone), look=self._look)
        seat = self._profile.seat(seat) if self._profile else seat
        if run.build:
            report = partial(Report, alone, [Member(seat, run.cat, run.build)], run.findings)
        elif (found := find(self.app, path)).game and found.game.id == run.game and is_run(found.game):
            report = partial(report_of, found.game.match.position.dungeon, found.game.match.events, [seat])
        else:
            cause = found.error or _("there is no such saved game")
            self.notice = _("One of our games cannot be opened: {cause}").format(cause=cause)
            return
        self.app.stack.push(ReviewScene(self.app, BackgroundTask(report), _outcome(run)[0], _("How it went")))

    def _play_again(self, run: Run) -> None:
        try:
            seed, setup = self.app.session.runs.start_of(self._id, run)
            if unknown := problems((), setup):
                raise SaveError(unknown[0])
        except SaveError as error:
            self.notice = _("This run cannot be played again: {cause}").format(cause=error)
        else:
            start(self.app, self._profile, setup, seed)
