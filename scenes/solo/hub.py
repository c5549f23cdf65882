"""“On my own”: a card for each thing that one can play alone."""

from collections.abc import Callable, Collection
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.island.masters.numbers import DIFFICULTIES
from game.language import _
from game.seats import CAT
from maps import seeds
from maps.asset_check import vet
from maps.caverns import deal_classes, tables
from maps.island.puzzles import puzzle_entries
from saves import shelf, solo_player
from saves.profiles import Profile
from saves.runs import is_run_of
from scenes.caverns import run_signs
from scenes.island.masters.choice_signs import difficulty_icon
from scenes.island.puzzles import PuzzlesScene
from scenes.parts import looks, seed_words
from scenes.parts.backdrop import draw_cave_mouth
from scenes.parts.frame import draw_footer, draw_header, frame_of
from scenes.profile.family import FamilyScene
from scenes.registry import continue_game, summary
from scenes.setup.words import WordsScene
from scenes.shell.app import App
from scenes.shell.scene import Scene
from scenes.solo.briefing import BriefingScene
from scenes.solo.choices import Choices, mode_of, start, usual_choices
from scenes.solo.history import RunsScene
from scenes.solo.ladder import LadderScene, best_wins
from scenes.solo.raid import SoloRaidScene
from scenes.solo.runs_reader import RunsReader
from scenes.ui.input import Key
from scenes.ui.layout import (
    REST,
    RIGHT,
    Share,
    columns,
    fit,
    inset,
    place,
    rows,
)
from scenes.ui.theme import LINE, Button, Font, Gap, Radius
from scenes.ui.widgets import Icon, Row, Ui
from sprites.cache import size_of
from sprites.palette import BLUE, CREAM, GOLD, GREEN, NAVY, ORANGE, PURPLE, RED, TEAL, WHITE, Material

_CARD_ASPECT = 0.41


class Card(NamedTuple):
    name: str  # its picture is `solo/NAME`
    title: str
    about: str
    badge: Row  # how this player stands with it
    material: Material
    scene: Callable[[App, Profile | None], Scene]


class _Standing(NamedTuple):
    rungs: Collection[int]  # that have been won
    best: int | None
    best_by_seed: dict[str, int]
    usual: Choices
    unfinished: shelf.Found


def _daily(app: App, profile: Profile | None) -> Scene:
    day = seed_words.today()
    title = _("The dungeon of {date}").format(date=run_signs.day_name(day))
    return BriefingScene(app, profile, seeds.daily(day), "daily", title)


def _words(app: App, profile: Profile | None) -> Scene:
    def brief(seed: str) -> None:
        app.stack.push(BriefingScene(app, profile, seed, "seed", _("Seed words"), free=True))

    promise = _("The same words and choices give everybody the same dungeon")
    return WordsScene(app, lambda ui: draw_cave_mouth(ui, ui.time), promise, brief)


class SoloScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        last, profiles = solo_player.recall(app.data), app.profiles.all()
        self.profile = next((profile for profile in profiles if profile.id == last), None)
        app.listener_present = bool(self.profile and self.profile.read_to)
        self._face = self._read_face()
        self._runs = app.session.runs
        self._unsaved = [*app.session.unsaved()]
        self._seed = seed_words.surprise()  # of the new run
        self._reader = RunsReader(app, self._read_standing)
        self._must_ask = bool(profiles) and not self.profile and last != solo_player.GUEST

    def _read_standing(self) -> _Standing:
        profile = self.profile.id if self.profile else None
        runs = self._runs.of(profile).runs
        best = {run.seed: run.score for run in sorted(runs, key=lambda run: run.score)}
        usual = usual_choices(runs, self.profile, deal_classes([None], self._seed)[0])
        unsaved = (shelf.Found(game, autosave.path) for game, autosave in self._unsaved if is_run_of(game, profile))
        unfinished = next(unsaved, None) or self._runs.unfinished(profile, vet)
        return _Standing(best_wins(runs), max(best.values(), default=None), best, usual, unfinished)

    def _read_face(self) -> str:
        return looks.profile_face(self.app.profiles, self.profile) if self.profile else "mystery"

    def resume(self) -> None:
        self._face = self._read_face()
        self._reader.send()

    def _cards(self, standing: _Standing) -> list[Card]:
        words, solved = seeds.daily(seed_words.today()), self.app.solved.of(self.profile.id if self.profile else None)
        raids = self.app.session.raids.best(self.profile.id if self.profile else None)
        today = standing.best_by_seed.get(words)
        cup: Row = [] if today is None else [Icon("cup"), str(today)]
        return [
            Card(
                "daily",
                _("Daily dungeon"),
                _("A new one every day, and the same for everybody."),
                [*seed_words.seed_pictures(words), *cup],
                ORANGE,
                _daily,
            ),
            Card(
                "words",
                _("Seed words"),
                _("Three words make a dungeon that you can share."),
                [Icon("seed")] * seeds.LENGTH,
                PURPLE,
                _words,
            ),
            Card(
                "ladder",
                _("The ladder"),
                _("Challenges beyond advanced mode."),
                [Icon("crown", grey=n + 1 not in standing.rungs) for n in range(len(tables.challenges()))],
                RED,
                LadderScene,
            ),
            Card(
                "runs",
                _("My runs"),
                _("Your scores, to watch or to play again."),
                [Icon("cup")] if standing.best is None else [Icon("cup"), str(standing.best)],
                BLUE,
                RunsScene,
            ),
            Card(
                "raid",
                _("The raid"),
                _("Lead two heroes, and defend the pets."),
                [Icon(difficulty_icon(level), grey=level not in raids) for level in DIFFICULTIES],
                NAVY,
                SoloRaidScene,
            ),
            Card(
                "puzzles",
                _("Island puzzles"),
                _("You can see the dice. Can you win this turn?"),
                [Icon("crown"), f"{sum(it.id in solved for it in puzzle_entries())}/{len(puzzle_entries())}"],
                TEAL,
                PuzzlesScene,
            ),
        ]

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._reader.update()
        if self._must_ask:
            self._ask_who()

    def draw(self, ui: Ui) -> None:
        cards = self._cards(standing := self._reader.result())
        draw_cave_mouth(ui, ui.time)
        header, body, footer = frame_of(ui)
        _left, title, corner = columns(footer.move_to(top=header.top), REST, Share(1.8), REST)
        draw_header(ui, title, "solo", _("On my own"))
        row = fit(body, len(cards) * _CARD_ASPECT)
        for card, rect in zip(cards, columns(inset(row, 0, Gap.TIGHT), *[REST] * len(cards)), strict=True):
            self._draw_card(ui, rect, card)
        name = self.profile.name if self.profile else _("A guest")
        who = place(corner, ui.button_width(name, Button.NORMAL), Button.NORMAL, RIGHT)
        ui.button("who", who, self._ask_who, self._face, name, CREAM, tip=_("Who are you?"))
        ways_in = draw_footer(ui, footer, self.app.stack.pop).union(place(footer, 0, footer.height, RIGHT))
        self._draw_ways_in(ui, ways_in, standing)

    def _draw_ways_in(self, ui: Ui, area: FRect, standing: _Standing) -> None:
        """Each shows what it will open. Continue is the green one, when there is a run to continue."""
        usual, game, path = standing.usual, standing.unfinished.game, standing.unfinished.path
        widths = [6 * area.height, Button.LARGE, *[6 * area.height] * bool(game)]
        new, change, *resume = columns(area, *widths, align=1)
        mode, challenge = mode_of(usual.level)
        pictures: Row = [
            Icon(f"faces/{CAT}{usual.cat}"),
            Icon(run_signs.level_icon(mode, challenge)),
            *[str(challenge)] * bool(challenge),
        ]
        begin = partial(self._begin, usual)
        self._draw_way_in(ui, "new", new, begin, [Icon("plus"), _("New run"), *pictures], not game)
        about = [
            _(tables.classes()[usual.cat].name),
            *run_signs.level_row(mode, challenge),
            *run_signs.mat_row(usual.mat),
        ]
        ui.tip(new, [*about, *run_signs.book_row(usual.by_the_book)])
        ui.button(
            "change",
            change,
            partial(self._change, usual),
            "pencil",
            material=CREAM,
            tip=_("Choose the cat and the dungeon"),
        )
        if game:
            faces = [Icon(f"faces/{game.seats[0].figure}"), Icon(f"faces/boss-{game.match.position.dungeon.boss.id}")]
            go_on = partial(continue_game, self.app, path)
            self._draw_way_in(ui, "continue", resume[0], go_on, [Icon("play"), _("Continue"), *faces], True)
            if ui.controls.hovered == "continue":
                ui.tip(resume[0], [*seed_words.seed_row(game.match.seed), Icon("explore"), summary(game).progress])
        ui.suggest("continue" if game else "new")

    def _draw_way_in(self, ui: Ui, name: str, rect: FRect, go: Callable[[], None], row: Row, first: bool) -> None:
        material, key = (GREEN, Key.CONFIRM) if first else (GOLD, None)
        face = ui.slab(name, rect, go, material, Radius.LARGE, key=key, beckons=first)
        ui.row(row, inset(face, Gap.WIDE, Gap.TIGHT).move(0, -3), Font.LARGE, WHITE, outlined=True)

    def _begin(self, choices: Choices) -> None:
        start(self.app, self.profile, choices.setup(), self._seed)

    def _change(self, usual: Choices) -> None:
        briefing = BriefingScene(
            self.app, self.profile, self._seed, "solo", _("New run"), free=True, choices=replace(usual)
        )
        self.app.stack.push(briefing)

    def _draw_card(self, ui: Ui, rect: FRect, card: Card) -> None:
        face = ui.slab(card.name, rect, partial(self._open, card), card.material, Radius.LARGE)
        inside, (width, height) = inset(face, Gap.NORMAL).move(-1, -2), size_of(f"solo/{card.name}")
        tall = min(inside.width * height / width, inside.height * 0.58)
        picture, title, note = rows(inside, tall, REST, Share(2.3), gap=4)
        ui.postcard(f"solo/{card.name}", fit(picture, width / height), Radius.NORMAL)
        ui.label(card.title, title, Font.LARGE)
        ui.pill(note, CREAM.base, Radius.NORMAL)
        about, badge = rows(inset(note, Gap.TIGHT), REST, LINE * Font.BODY, gap=0)
        ui.text(card.about, about, Font.BODY, heavy=False)
        ui.row(card.badge, badge, Font.BODY)

    def _open(self, card: Card) -> None:
        self.app.stack.push(card.scene(self.app, self.profile))

    def _ask_who(self) -> None:
        self._must_ask = False
        self.app.stack.push(FamilyScene(self.app, self._become))

    def _become(self, profile: Profile | None) -> None:
        self.profile, self.app.listener_present = profile, bool(profile and profile.read_to)
        solo_player.store(self.app.data, profile.id if profile else None)
        self.resume()
