"""A chapter of the voyage's story: a few wordless pictures, in which the table's own figures act."""

from collections.abc import Callable
from typing import cast

from pygame import FRect

from game.island.standings import winners
from game.language import _
from game.voyage.position import VoyagePosition
from maps.story import Actor, Chapter, Shot, story
from saves.format import Game
from scenes.parts import looks
from scenes.parts.backdrop import backdrop_rect
from scenes.parts.board import FEET
from scenes.parts.corner import draw_pause_button
from scenes.shell.app import App
from scenes.shell.scene import Scene
from scenes.ui.input import Click, Intent, Key
from scenes.ui.layout import BOTTOM_RIGHT, FOOT, columns, place, point_in
from scenes.ui.theme import Button, Gap, IconSize
from scenes.ui.widgets import Ui
from scenes.voyage.keyframes import PERCENT, SECOND, state_of
from sprites.bank import Effect
from sprites.cache import size_of
from sprites.palette import CREAM, GREEN

_SHORTEST_LOOK = 0.4  # seconds: a double click turns one page
_STANDING = ("heroes", "cats", "champions")
_MOST_CATS = 4


def roles(game: Game) -> dict[str, list[str]]:
    """The pictures, or the stems of their poses, that fill each role."""
    voyage: VoyagePosition = game.match.position
    seats, champions = game.seats, winners(voyage.island)
    if voyage.caverns and game.match.over:
        cats = [
            looks.cat_picture(f"cats/{cat}", seat, cat or "") for seat, cat in zip(seats, voyage.camp.cats, strict=True)
        ]
    else:  # nobody has chosen yet, and each cat wears the paints of whoever has some for it
        painters = {coat.cat: seat for seat in reversed(seats) for coat in seat.look.coats}
        cats = [looks.cat_picture(f"cats/{cat}", painters.get(cat, seats[0]), cat) for cat in voyage.setup.cats]
    return {
        "heroes": [looks.hero(seat) for seat in seats],
        "faces": [looks.face(seat) for seat in seats],
        "champions": [looks.hero(seats[it]) for it in champions or range(len(seats))],
        "cats": cats[:_MOST_CATS],
        "boss": [f"bosses/{voyage.camp.boss}"],
    }


class StoryScene(Scene):
    """It runs by itself. A click turns the page, and one button skips the rest."""

    def __init__(self, app: App, game: Game, chapter: Chapter, then: Callable[[], None]) -> None:
        super().__init__(app)
        self.in_game = chapter != "ending"  # by then the game has been put away
        self.tune = "caverns" if chapter == "turn" else "islands"
        self.page = 0
        self._shots = story().chapters[chapter]
        self._roles = roles(game)
        self._then = then
        self._seconds = 0.0  # of this page
        app.controls.beware()  # the presses that led here must not turn its pages too

    @property
    def _shot(self) -> Shot:
        return self._shots[self.page]

    @property
    def busy(self) -> bool:
        return not self.app.settings.reduced_motion

    def update(self, seconds: float) -> None:
        super().update(seconds)
        before, self._seconds = self._seconds, self._seconds + seconds
        for ms, sound in self._shot.sounds:
            if before <= ms / SECOND < self._seconds:
                self.app.mixer.play(cast("Effect", sound))
        if self._seconds > self._shot.ms / SECOND and not self.app.narrator.speaking:
            self._turn_page()

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, Click) and self._seconds > _SHORTEST_LOOK:
            self._turn_page()

    def _turn_page(self) -> None:
        if self.page + 1 < len(self._shots):
            self.page, self._seconds = self.page + 1, 0
            self.app.stack.refresh()
        else:
            self._then()

    def draw(self, ui: Ui) -> None:
        shot = self._shot

        def paint() -> None:
            ui.backdrop(shot.backdrop)
            ui.dim(shot.dark / PERCENT)

        ui.still((shot.backdrop, shot.dark), paint)
        ui.say(_(shot.text))
        picture = backdrop_rect(ui, shot.backdrop)
        for actor in shot.actors:
            self._draw_actor(ui, picture, actor)
        self._draw_controls(ui)

    def _draw_actor(self, ui: Ui, picture: FRect, actor: Actor) -> None:
        stems = self._roles.get(actor.who) or [actor.who] * actor.count
        poses = tuple(dict.fromkeys(key.pose for key in actor.keys if key.pose))
        seconds = self._shot.still / SECOND if ui.calm else self._seconds
        for n, stem in enumerate(stems):
            state = state_of(self._shot, actor, seconds - n * actor.lag / SECOND, lively=not ui.calm)
            name, steps = f"{stem}-{state.pose}" if poses else stem, (n - (len(stems) - 1) / 2) * state.size / PERCENT
            at = point_in(picture, (state.at[0] + steps * actor.step[0], state.at[1] + steps * actor.step[1]))
            scale = picture.height * actor.height / PERCENT / size_of(name)[1]
            size = round(state.size / 2, 2) * 2  # in few steps, as each is scaled anew
            anchor = FEET if actor.who in _STANDING else FOOT
            ui.picture(name, at, scale, anchor=anchor, stretch=(size, size), flip=actor.flip, opacity=state.opacity)
            ui.expect(stem, poses, scale)

    def _draw_controls(self, ui: Ui) -> None:
        count = len(self._shots)
        pages = place(ui.screen, count * (IconSize.SMALL + Gap.TIGHT), IconSize.SMALL, FOOT)
        for n, spot in enumerate(ui.pip_spots(pages, count, IconSize.SMALL)):
            ui.icon("effects/star", spot, IconSize.SMALL, grey=n > self.page, opacity=0.5 if n > self.page else 1)
        corner = place(ui.screen, 2 * Button.LARGE + Gap.NORMAL, Button.NORMAL, BOTTOM_RIGHT).move(0, -Gap.TIGHT)
        skip, onward = columns(corner, Button.LARGE, Button.LARGE)
        ui.button("skip", skip, self._then, "skip", material=CREAM, key=Key.BACK, tip=_("Skip"))
        ui.button("next", onward, self._turn_page, "right", material=GREEN, key=Key.CONFIRM, tip=_("Next"))
        if self.in_game:
            draw_pause_button(ui, self.app)
