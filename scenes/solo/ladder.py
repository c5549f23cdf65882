"""The ladder of challenges. Every rung is open."""

from collections.abc import Iterable
from functools import partial

from pygame import FRect

from game.language import _
from maps.caverns import tables
from saves.profiles import Profile
from saves.runs import Run
from scenes.caverns import run_signs
from scenes.parts import seed_words
from scenes.parts.backdrop import draw_cave_mouth
from scenes.parts.frame import draw_footer, draw_header, frame_of
from scenes.shell.app import App
from scenes.shell.background_task import BackgroundTask
from scenes.shell.scene import Scene
from scenes.solo.briefing import BriefingScene
from scenes.ui.layout import (
    FOOT,
    REST,
    RIGHT,
    TOP_LEFT,
    TOP_RIGHT,
    Share,
    columns,
    inset,
    place,
    point_in,
    rows,
)
from scenes.ui.theme import LINE, Button, Font, Gap, IconSize, Radius
from scenes.ui.tween import wave
from scenes.ui.widgets import Icon, Row, Ui
from sprites.palette import BLUE, CREAM, GOLD, GREEN, ORANGE, PURPLE, RED, STONE, TEAL

_MATERIALS = (GREEN, TEAL, BLUE, PURPLE, RED, ORANGE)


def best_wins(runs: Iterable[Run]) -> dict[int, int]:
    """The best score on each rung that has been won."""
    return {run.challenge: run.score for run in sorted(runs, key=lambda run: run.score) if run.won and run.challenge}


class LadderScene(Scene):
    def __init__(self, app: App, profile: Profile | None) -> None:
        super().__init__(app)
        self._profile = profile
        runs = app.session.runs
        self._wins = BackgroundTask(lambda: best_wins(runs.of(profile.id if profile else None).runs))
        self._best: dict[int, int] = {}

    def draw(self, ui: Ui) -> None:
        self._best = self._wins.result()
        draw_cave_mouth(ui, ui.time)
        header, body, footer = frame_of(ui)
        count, next_up = len(tables.challenges()), max(self._best, default=0) + 1
        draw_header(ui, columns(header, REST, REST)[0], "ladder", _("The ladder"))
        stairs = inset(header.union(body), Gap.NORMAL, Gap.TIGHT)  # the highest rungs stand beside the heading
        rise = stairs.height * 0.4 / count
        for n, column in enumerate(columns(stairs, *[REST] * count)):
            rung, step = rows(column, stairs.height * 0.57, rise * (n + 1) + Gap.NORMAL, gap=0, align=1)
            self._draw_step(ui, step, n)
            self._draw_rung(ui, rung, n + 1, n + 1 == next_up)
        ui.suggest(f"rung-{min(count, next_up)}")
        between, words = (
            draw_footer(ui, footer, self.app.stack.pop),
            _("Each step adds a rule to those below. Start wherever you like."),
        )
        note = inset(between.union(place(footer, 0, footer.height, RIGHT)), 0, Gap.TIGHT)
        ui.panel(note, radius=Radius.LARGE, drop=6)
        ui.say(words)
        ui.text(words, inset(note, Gap.WIDE, Gap.TIGHT).move(0, -3), Font.BODY)

    def _draw_step(self, ui: Ui, rect: FRect, below: int) -> None:
        """It is built of the rules below, and reaches up behind its rung."""
        ui.panel(rect.union(rect.move(0, -Radius.LARGE)).inflate(Gap.TIGHT, 0), STONE, Radius.NORMAL)
        rules = [(run_signs.rule_icon(it), _(it.name)) for it in tables.challenges()[:below]]
        lines = rows(inset(rect, Gap.TIGHT + 4), *[REST] * (below + 1), gap=Gap.TIGHT)
        for (icon, name), line in zip([("advanced-mode", _("Advanced")), *rules], reversed(lines), strict=True):
            ui.pill(line, STONE.light, Radius.SMALL, 0.8)
            picture, words = columns(inset(line, Gap.TIGHT, 0), min(line.height, IconSize.NORMAL), REST, gap=Gap.TIGHT)
            ui.icon(icon, picture.center, picture.width * 0.92)
            ui.text(name, words, Font.SMALL, align="left")

    def _draw_rung(self, ui: Ui, rect: FRect, number: int, is_next: bool) -> None:
        rule, material = tables.challenges()[number - 1], _MATERIALS[(number - 1) % len(_MATERIALS)]
        face = ui.slab(f"rung-{number}", rect, partial(self._choose, number), material, Radius.LARGE, beckons=is_next)
        picture, title, note = rows(inset(face, Gap.NORMAL).move(-1, -3), Share(3), REST, Share(3.6), gap=0)
        ui.icon("effects/rays", picture.center, min(picture.size) * 1.1)
        ui.icon(run_signs.rule_icon(rule), picture.center, min(picture.size) * 0.95)
        badge = place(face, Button.NORMAL, Button.NORMAL, TOP_LEFT).move(-4, -4)
        ui.panel(badge, GOLD, badge.width / 2, drop=4)
        ui.label(str(number), badge.move(-1, -3), Font.HEADING)
        ui.label(_(rule.name), title, Font.LARGE)
        ui.pill(note, CREAM.base, Radius.NORMAL)
        sign, about = rows(inset(note, Gap.TIGHT), LINE * Font.BODY, REST, gap=0)
        ui.row(run_signs.rule_sign(rule), sign, Font.BODY)
        ui.text(_(rule.text), about, Font.SMALL, heavy=False)
        if number in self._best:
            prize = place(face, IconSize.HUGE, IconSize.NORMAL, TOP_RIGHT).move(4, -Gap.NORMAL)
            row: Row = [Icon("cup"), str(self._best[number])]
            ui.panel(prize, CREAM, Radius.NORMAL, drop=4)
            ui.row(row, inset(prize, Gap.TIGHT, 3).move(0, -2), Font.BODY)
            ui.tip(prize, [_("Your best win")])
            ui.picture("icons/crown", point_in(badge, (0.42, -0.15)), 0.62, turn=-12)
        elif is_next:
            ui.picture("effects/pointer", (face.centerx, picture.y + 5 * wave(ui.time, 0.9)), anchor=FOOT)

    def _choose(self, number: int) -> None:
        scene = BriefingScene(
            self.app, self._profile, seed_words.surprise(), "ladder", _("The ladder"), challenge=number
        )
        self.app.stack.push(scene)
