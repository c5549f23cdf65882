"""The raid for one person, who leads two heroes: choosing them, the difficulty and the words, or going on with one."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.island.masters.numbers import DIFFICULTIES
from game.island.setup import Options
from game.language import _, current
from game.looks import Look
from game.seats import HUMAN, Seat, coloured
from maps import names, seeds
from maps.asset_check import vet
from maps.island.adventures import chapters, island_setup
from maps.island.masters import with_raid_island
from saves import last_table, looks_store, shelf
from saves.format import Game
from saves.profiles import Profile
from saves.raids import SOLO_HEROES, is_solo_raid_of
from scenes.island.masters import choice_signs
from scenes.island.new_games import new_game
from scenes.parts import looks, seed_words
from scenes.parts.frame import draw_footer, draw_header, frame_of
from scenes.parts.helping_hand import draw_hand_choice
from scenes.parts.portrait import draw_portrait
from scenes.registry import continue_game, open_game
from scenes.shell.app import App
from scenes.shell.background_task import BackgroundTask
from scenes.shell.scene import Scene
from scenes.ui.input import Key
from scenes.ui.layout import BOTTOM_LEFT, LEFT, REST, RIGHT, Length, Share, columns, fit, inset, place, rows
from scenes.ui.theme import LINE, Button, Font, Gap, IconSize, Radius
from scenes.ui.widgets import Icon, Row, Ui
from sprites.palette import CREAM, GOLD, GREEN, PURPLE, SOFT_INK, WHITE

_ASPECT = 2.1  # the panels grow no taller than this makes them


class SoloRaidScene(Scene):
    def __init__(self, app: App, profile: Profile | None) -> None:
        super().__init__(app)
        last = last_table.load(app.data)
        self._id = profile.id if profile else None
        wishes = [*last.solo_heroes, *([profile.face] if profile else []), *names.hero_ids()]
        self._heroes = [hero for hero in dict.fromkeys(wishes) if hero in names.hero_ids()][:SOLO_HEROES]
        self._hands = [0] * SOLO_HEROES
        self.difficulty = choice_signs.known_difficulty(last.solo_difficulty)
        self.words = seed_words.surprise()
        self._look = looks_store.look_of(app.profiles, profile.id) if profile else Look()
        self._best = app.session.raids.best(self._id)
        self._unsaved = [*app.session.unsaved()]
        self._unfinished = BackgroundTask(self._find_unfinished)

    def _find_unfinished(self) -> shelf.Found:
        unsaved = (shelf.Found(game, kept.path) for game, kept in self._unsaved if is_solo_raid_of(game, self._id))
        return next(unsaved, None) or self.app.session.raids.unfinished(self._id, vet)

    def resume(self) -> None:
        self._unfinished.send()

    def _seats(self) -> tuple[Seat, ...]:
        """Both are the player's, but each goes by its hero's name, face and colour, to be told apart."""
        return coloured(
            [
                Seat(str(current(names.hero(hero).short)), hero, HUMAN, self._id, hand, self._look)
                for hero, hand in zip(self._heroes, self._hands, strict=True)
            ]
        )

    def draw(self, ui: Ui) -> None:
        unfinished = self._unfinished.result()
        choice_signs.draw_village_backdrop(ui)
        header, body, footer = frame_of(ui)
        draw_header(ui, header, "raider", _("The raid"))
        ui.say(_("Lead two heroes, and defend the pets."))
        body = inset(place(body, body.width, body.width / _ASPECT), Gap.NORMAL, Gap.TIGHT)
        *cards, rest = columns(body, *[REST] * SOLO_HEROES, Share(1.7), gap=Gap.WIDE)
        for n, (seat, card) in enumerate(zip(self._seats(), cards, strict=True)):
            self._draw_hero(ui, card, n, seat)
        levels, words = rows(rest, Share(1.2), REST, gap=Gap.WIDE)
        self._draw_difficulties(ui, levels)
        self._draw_words(ui, words)
        if unfinished.game:
            room = draw_footer(ui, footer, self.app.stack.pop).union(place(footer, 0, footer.height, RIGHT))
            self._draw_ways_in(ui, room, unfinished.game, partial(continue_game, self.app, unfinished.path))
        else:
            draw_footer(ui, footer, self.app.stack.pop, ("play", _("Start"), self._begin))

    def _draw_hero(self, ui: Ui, card: FRect, n: int, seat: Seat) -> None:
        ui.panel(card, radius=Radius.LARGE)
        own = choice_signs.own_spells(seat.figure)
        heights: tuple[Length, ...] = Share(2.3), LINE * Font.LARGE, *[REST] * len(own)
        stage, name, *lines = rows(inset(card, Gap.NORMAL).move(-1, -3), *heights, gap=Gap.TIGHT)
        posters = looks.worn(f"posters/{seat.figure}", seat)
        draw_portrait(ui, stage, posters, looks.colour(seat), looks.base(seat, poster=True))
        for icon, side, step in (("left", LEFT, -1), ("right", RIGHT, 1)):
            arrow = place(inset(stage, -Gap.WIDE + Gap.TIGHT), Button.SMALL, Button.NORMAL, side)
            ui.button(f"{icon}-{n}", arrow, partial(self._turn, n, step), icon, repeats=True, tip=_("Another figure"))
        hand = place(inset(stage, Gap.TIGHT, Gap.NORMAL), Button.NORMAL, Button.NORMAL, BOTTOM_LEFT)
        draw_hand_choice(ui, f"hand-{n}", hand.center, seat.figure, seat.hand, partial(self._hands.__setitem__, n))
        ui.text(names.hero(seat.figure).name, name, Font.LARGE)
        for look, line in zip(own, lines, strict=True):
            ui.pill(line, CREAM.shade, Radius.NORMAL, 0.5)
            picture, words = columns(inset(line, Gap.TIGHT, 4), IconSize.LARGE, REST, gap=Gap.TIGHT)
            title, about = rows(words, REST, Share(2), gap=0)
            ui.icon(look.icon, picture.center, min(picture.size))
            ui.text(_(look.name), title, Font.BODY, align="left")
            ui.text(_(look.about), about, Font.SMALL, heavy=False, align="left")
            ui.say(_(look.about), unprompted=False)

    def _draw_difficulties(self, ui: Ui, panel: FRect) -> None:
        notes: dict[str, Row] = {level: [Icon("crown", grey=True)] for level in DIFFICULTIES}
        for level, win in self._best.items():
            notes[level] = [Icon("crown"), Icon("pet-heart"), str(win.hearts), Icon("hourglass"), str(win.rounds)]
        ui.panel(panel, radius=Radius.LARGE)
        levels, *note = rows(inset(panel, Gap.WIDE).move(-1, -3), REST, *[LINE * Font.SMALL] * bool(self._best))
        choice_signs.draw_difficulties(ui, levels, self.difficulty, partial(setattr, self, "difficulty"), notes)
        for line in note:
            ui.text(_("Your best win shows the hearts kept and the rounds taken."), line, Font.SMALL, SOFT_INK)

    def _draw_words(self, ui: Ui, panel: FRect) -> None:
        ui.panel(panel, radius=Radius.LARGE)
        tiles, buttons = rows(inset(panel, Gap.WIDE).move(-1, -3), REST, Button.NORMAL, gap=Gap.WIDE)
        seed_words.draw_word_tiles(ui, fit(tiles, seeds.LENGTH), seeds.words_of(self.words))
        ui.tip(tiles, [_("These words deal the island and the raiders.")])
        left, right = columns(buttons, REST, REST)
        ask = partial(choice_signs.ask_for_words, self.app, partial(setattr, self, "words"))
        ui.button("words", left, ask, "pencil", _("Seed words"), CREAM)
        ui.button("deal", right, self._deal, "die", _("Surprise me!"), PURPLE, repeats=True)

    def _draw_ways_in(self, ui: Ui, area: FRect, game: Game, go_on: Callable[[], None]) -> None:
        """Continue is the green one, and shows what it will open."""
        new, resume = columns(area, ui.button_width(_("A new raid"), area.height), 7 * area.height, align=1)
        ui.button("new", new, self._begin, "plus", _("A new raid"), GOLD)
        level = choice_signs.difficulty_icon(game.match.position.setup.masters.raid.difficulty)
        row: Row = [Icon("play"), _("Continue"), *(Icon(looks.face(seat)) for seat in game.seats), Icon(level)]
        face = ui.slab("continue", resume, go_on, GREEN, Radius.LARGE, key=Key.CONFIRM, beckons=True)
        ui.row(row, inset(face, Gap.WIDE, Gap.TIGHT).move(0, -3), Font.LARGE, WHITE, outlined=True)
        ui.tip(resume, seed_words.seed_row(game.match.seed))

    def _turn(self, n: int, step: int) -> None:
        free = [hero for hero in names.hero_ids() if hero == self._heroes[n] or hero not in self._heroes]
        self._heroes[n] = free[(free.index(self._heroes[n]) + step) % len(free)]

    def _deal(self) -> None:
        self.words = seed_words.surprise()

    def _begin(self) -> None:
        last_table.amend(self.app.data, solo_heroes=tuple(self._heroes), solo_difficulty=self.difficulty)
        raid = [number for number, chapter in chapters().items() if chapter.rules.goal == "raid"]
        setup = island_setup(
            SOLO_HEROES, raid, Options(), hands=self._hands, heroes=self._heroes, difficulty=self.difficulty
        )
        self.app.dispatcher.pads.free_all()
        open_game(self.app, new_game(self._seats(), with_raid_island(setup, self.words), self.words))
