"""The end of a game that was only a raid: a party for everybody, or a gentle invitation to try again."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.island.position import IslandPosition
from game.language import _
from scenes.island.last_screen import LastScreen
from scenes.island.masters.choice_signs import difficulty_row, draw_village_backdrop, raid_verdict
from scenes.island.moments import pet_poster_of, poster_of
from scenes.island.roster import Roster
from scenes.parts import seed_words
from scenes.parts.celebration import draw_poster, draw_rosette, jumping
from scenes.parts.decorations import draw_balloons, draw_bunting
from scenes.parts.effects import draw_confetti
from scenes.parts.frame import draw_footer, draw_header, frame_of
from scenes.shell.app import App
from scenes.ui.input import Key
from scenes.ui.layout import FOOT, REST, around, columns, fit, inset, place, point_in, rows, spread
from scenes.ui.theme import LINE, Button, Font, Gap, Radius
from scenes.ui.widgets import Ui
from sprites.palette import GOLD, GREEN, PURPLE


class RaidEndingScene(LastScreen):
    def __init__(
        self, app: App, position: IslandPosition, roster: Roster, seed: str, then: Callable[[], None] | None = None
    ) -> None:
        super().__init__(app, then)
        assert position.setup.masters
        self._numbers = position.setup.masters.raid
        self._result = position.results[-1]
        self._roster = roster
        self._seed = seed
        app.mixer.play("victory" if self._result.defended else None)

    def draw(self, ui: Ui) -> None:
        won, (header, body, footer) = self._result.defended, frame_of(ui)
        draw_village_backdrop(ui)
        if won:
            draw_balloons(ui, self.age)
            draw_bunting(ui, ui.bounds)
        beach, tally = rows(body, REST, Button.LARGE + LINE * Font.LARGE)
        stand = fit(beach, 3, FOOT)
        party, shore = columns(stand, 0.46 * stand.height * (len(self._roster.seats) + 0.3), 0.5 * stand.height, gap=0)
        self._draw_chief(ui, shore)
        self._draw_party(ui, party)
        draw_header(ui, header, "pet-heart", raid_verdict(self._result), GOLD if won else PURPLE)
        self._draw_tally(ui, place(tally, 0.7 * tally.width, tally.height))
        if won and not ui.calm:
            draw_confetti(ui, self.age)
        self._draw_buttons(ui, footer)

    def _draw_party(self, ui: Ui, area: FRect) -> None:
        """Shoulder to shoulder and all of one size, each with a pet in front."""
        won, count, tall = self._result.defended, len(self._roster.seats), 0.82 * area.height
        if won:
            draw_rosette(ui, around(area.center, area.height, area.height), GOLD)
        spots = spread(count, 0.56 * tall, 0, point_in(area, (0.5, 0.92)), 0)
        for pets in (False, True):
            for seat, spot in enumerate(spots):
                jump = jumping(ui.time + 0.3 * seat + 0.35 * pets, 0.7) if won and not ui.calm else 0
                poster = (pet_poster_of if pets else poster_of)(self._roster, seat)
                feet = spot.move(0.2 * tall * pets, 0.07 * tall * pets).center
                draw_poster(ui, poster, feet, tall / 2 if pets else tall, "cheer" if won else "idle", jump=jump)

    def _draw_chief(self, ui: Ui, area: FRect) -> None:
        pose = {"chief": "dizzy", "overrun": "cheer"}.get(
            self._result.ending, "hurt" if self._result.defended else "idle"
        )
        chief = f"raiders/{self._numbers.chief.id}"
        draw_poster(ui, chief, point_in(area, (0.6, 0.94)), 0.6 * area.height, pose, flip=True)

    def _draw_tally(self, ui: Ui, panel: FRect) -> None:
        ui.panel(panel, radius=Radius.LARGE)
        above, below = rows(inset(panel, Gap.WIDE, Gap.NORMAL).move(0, -3), REST, LINE * Font.BODY, gap=0)
        if self._result.defended:
            ui.pips(above, "pet-heart", "heart-lost", self._result.chests[0], self._numbers.hearts, above.height)
            ui.tip(above, [_("The hearts that the pets have left")])
            ui.say(_("Well played, everybody!"))
        else:
            words = _("The pets are fine, and ready for another try.")
            ui.text(words, above, Font.LARGE)
            ui.say(words)
        ui.row([*difficulty_row(self._numbers.difficulty), *seed_words.seed_row(self._seed)], below, Font.BODY)

    def _draw_ways_on(self, ui: Ui, footer: FRect) -> None:
        """After a win the green button deals new words; after a loss it keeps them."""
        if self._then:
            draw_footer(ui, footer, None, ("ship", _("Sail on"), self._then))
            return
        won, again = self._result.defended, self.app.play_again
        same = "same", partial(again, True), "reroll", _("The same raid") if won else _("Try again")
        new = "again", again, "die", _("A new raid")
        menu, other, last = columns(footer, *[4.8 * footer.height] * 3, gap=Gap.WIDE)
        ui.button("menu", menu, self.app.go_home, *self.app.home_sign, key=Key.BACK)
        name, action, icon, words = same if won else new
        ui.button(name, other, action, icon, words, PURPLE)
        name, action, icon, words = new if won else same
        ui.button(name, last, action, icon, words, GREEN, key=Key.CONFIRM, beckons=True)
