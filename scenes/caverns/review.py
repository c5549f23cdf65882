"""Looking back on a dungeon: a cat's build and what decided the game, as panels and as a screen."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.caverns import review
from game.caverns.dungeon import Dungeon
from game.caverns.review import Build, Finding
from game.caverns.setup import Setup
from game.core import Event
from game.language import _
from game.seats import CAT, Seat
from scenes.caverns import signs
from scenes.caverns.findings import statement
from scenes.caverns.run_cards import draw_list
from scenes.parts import looks
from scenes.parts.backdrop import draw_cave_mouth
from scenes.parts.frame import draw_footer, draw_header, frame_of
from scenes.parts.portrait import draw_portrait
from scenes.shell.app import App
from scenes.shell.background_task import BackgroundTask
from scenes.shell.scene import Scene
from scenes.ui.layout import REST, TOP, Share, around, columns, inset, place, rows
from scenes.ui.theme import LINE, Button, Font, Gap, IconSize, Radius
from scenes.ui.widgets import Icon, Row, Ui
from sprites.palette import BLUE, SOFT_INK, WHITE

_TALLEST_LINE = IconSize.HUGE
_HEADING = Button.LARGE


class Shown(NamedTuple):
    picture: str
    tip: Row


class Member(NamedTuple):
    seat: Seat
    cat: str  # its class
    build: Build


class Report(NamedTuple):
    setup: Setup  # that names the cards
    members: Sequence[Member]
    findings: Sequence[Finding]


def report_of(dungeon: Dungeon, history: Sequence[Event], seats: Sequence[Seat]) -> Report:
    """It can take several frames."""
    members = [
        Member(seat, cat.id, review.build_of(dungeon, history, n))
        for n, (seat, cat) in enumerate(zip(seats, dungeon.setup.classes, strict=True))
    ]
    return Report(dungeon.setup, members, review.findings(dungeon, history))


def cards_of(setup: Setup, names: Sequence[str]) -> list[Shown]:
    """Without those that this version does not know."""
    return [Shown(signs.picture_of(setup, it), signs.card_in_full(setup, it)) for it in names if it in setup.cards]


def deal_of(setup: Setup, build: Build) -> list[Shown]:
    omen, packs = setup.omens.get(build.omen or ""), [setup.packs[it] for it in build.packs if it in setup.packs]
    found = [Shown(f"omens/{omen.id}", [_(omen.name), Icon("omen"), signs.rules(omen.traits, setup)])] if omen else []
    return found + [Shown(f"packs/{it.id}", [_(it.name), Icon("pack"), _(it.text)]) for it in packs]


def draw_pictures(ui: Ui, area: FRect, things: Sequence[Shown]) -> None:
    """Side by side, each explained when it is pointed at."""
    for thing, spot in zip(things, columns(area, *[area.height] * len(things), gap=4), strict=True):
        ui.icon(thing.picture, spot.center, min(spot.size))
        ui.tip(spot, thing.tip)


def _panel_of(area: FRect, lines: int) -> FRect:
    return place(area, area.width, _HEADING + lines * _TALLEST_LINE, TOP)


def draw_build(ui: Ui, area: FRect, setup: Setup, member: Member) -> None:
    build, cat = member.build, next((it for it in setup.classes if it.id == member.cat), None)
    groups = [
        (_("Knacks"), cards_of(setup, build.knacks)),
        (_("Companions"), cards_of(setup, build.companions)),
        (_("Best weapons"), cards_of(setup, build.weapons)),
        (_("Omen and packs") if build.omen else _("Packs"), deal_of(setup, build)),
    ]
    groups = [group for group in groups if group[1]]
    heading: Row = [*([_(cat.name)] if cat else []), Icon("level"), str(build.level)]
    lines = draw_list(ui, _panel_of(area, len(groups)), heading, len(groups), head=Button.SMALL)
    for (title, things), line in zip(groups, lines, strict=True):
        caption, pictures = rows(inset(line, Gap.TIGHT, 4), LINE * Font.SMALL, REST, gap=0)
        ui.text(title, caption, Font.SMALL, SOFT_INK)
        draw_pictures(ui, pictures, things)


def draw_findings(ui: Ui, area: FRect, report: Report) -> None:
    told = [it for finding in report.findings if (it := statement(finding, report.setup))][: review.MOST_FINDINGS]
    if not told:
        return
    heading: Row = [Icon("tally"), _("What decided it")]
    for it, line in zip(
        told, draw_list(ui, _panel_of(area, len(told)), heading, len(told), head=Button.SMALL), strict=True
    ):
        picture, rest = columns(inset(line, Gap.NORMAL, 4), IconSize.LARGE, REST)
        words, below = rows(rest, Share(1.4), REST, gap=0)
        ui.icon(it.picture, picture.center, min(picture.size))
        ui.text(it.words, words, Font.BODY)
        ui.row(it.signs, below, Font.BODY, SOFT_INK)
        ui.say(it.words, unprompted=False)
        ui.say(it.signs, unprompted=False)
        if it.tip:
            ui.tip(picture, it.tip)


def three_columns(area: FRect) -> list[FRect]:
    """For the build, the cat and the findings."""
    return columns(area, Share(1), Share(1.2), Share(1.5))


class ReviewScene(Scene):
    """For a party, whose ending has no room for it, and for a run in the history."""

    def __init__(self, app: App, report: BackgroundTask[Report], icon: str, title: str) -> None:
        super().__init__(app)
        self._report, self._heading = report, (icon, title)
        self._chosen = 0

    def draw(self, ui: Ui) -> None:
        report = self._report.result()
        draw_cave_mouth(ui, ui.time)
        header, body, footer = frame_of(ui)
        draw_header(ui, header, *self._heading)
        left, middle, right = three_columns(place(body, body.width, _HEADING + 4 * _TALLEST_LINE))
        seat, cat, _build = member = report.members[self._chosen]
        draw_build(ui, left, report.setup, member)
        portrait = inset(middle, Gap.WIDE, 0)
        posters = looks.cat_picture(f"posters/{CAT}{cat}", seat, cat)
        draw_portrait(ui, portrait, posters, looks.colour(seat), looks.base(seat, poster=True))
        plate = around(portrait.midbottom, portrait.width - Gap.SECTION, Button.SMALL)
        ui.panel(plate, looks.colour(seat), Radius.NORMAL, drop=6)
        ui.row([seat.name], inset(plate, Gap.NORMAL, 4).move(0, -3), Font.LARGE, WHITE, outlined=True)
        draw_findings(ui, right, report)
        between, count = draw_footer(ui, footer, self.app.stack.pop), len(report.members)
        for n, rect in enumerate(columns(between, *[1.4 * between.height] * count) if count > 1 else ()):
            face = ui.choice(f"cat-{n}", rect, partial(self._choose, n), n == self._chosen, Radius.NORMAL)
            ui.icon(looks.face(report.members[n].seat), face.move(0, -3).center, 0.8 * face.height)
            if n == self._chosen:
                ui.tick(face)

    def _choose(self, member: int) -> None:
        self._chosen = member
        self.app.stack.refresh()


def draw_review_button(ui: Ui, app: App, rect: FRect, report: BackgroundTask[Report]) -> None:
    words = _("How it went")
    ui.button(
        "review",
        rect,
        lambda: app.stack.push(ReviewScene(app, report, "tally", words)),
        "tally",
        material=BLUE,
        tip=words,
    )
