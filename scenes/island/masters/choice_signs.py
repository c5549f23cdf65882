"""Words and pictures that the screens before and after a rumble or a raid share."""

from collections.abc import Callable, Mapping
from functools import partial

from pygame import FRect

from game.island.masters.numbers import DIFFICULTIES, Difficulty
from game.island.results import Result
from game.language import _
from maps.island.spells import Look, look_of, spells
from scenes.setup.words import WordsScene
from scenes.shell.app import App
from scenes.ui.layout import REST, columns, inset, rows
from scenes.ui.theme import LINE, Font, Gap, Radius
from scenes.ui.widgets import Icon, Row, Ui


def draw_village_backdrop(ui: Ui) -> None:
    def paint() -> None:
        ui.backdrop("postcards/village")
        ui.blur()

    ui.still("village", paint)


def about_the_masters() -> str:
    return _("Our own two adventures, where every hero has spells.")


def ask_for_words(app: App, take: Callable[[str], None]) -> None:
    def done(seed: str) -> None:
        take(seed)
        app.stack.pop()

    promise = _("The same words and choices give everybody the same raid")
    app.stack.push(WordsScene(app, draw_village_backdrop, promise, done))


def own_spells(hero: str) -> list[Look]:
    return [look_of(spell.id) for spell in spells() if hero in spell.casters]


def spells_row(hero: str) -> Row:
    return [item for look in own_spells(hero) for item in (Icon(look.icon), _(look.name))]


def spells_tip(hero: str) -> Row:
    return [item for look in own_spells(hero) for item in (Icon(look.icon), _(look.about))]


def known_difficulty(stored: str) -> Difficulty:
    """Anything else is the gentlest."""
    return next((it for it in DIFFICULTIES if it == stored), DIFFICULTIES[0])


def difficulty_icon(difficulty: Difficulty) -> str:
    return f"raid-{difficulty}"


def difficulty_name(difficulty: Difficulty) -> str:
    return {"gentle": _("Gentle"), "lively": _("Lively"), "fierce": _("Fierce")}[difficulty]


def difficulty_row(difficulty: Difficulty) -> Row:
    return [Icon(difficulty_icon(difficulty)), difficulty_name(difficulty)]


def draw_difficulties(
    ui: Ui,
    area: FRect,
    chosen: Difficulty,
    choose: Callable[[Difficulty], None],
    notes: Mapping[str, Row] | None = None,
) -> None:
    """`notes` adds a line under each name."""
    about = _("A few raiders, to learn on."), _("More raiders. Plan your turns!"), _("A swarm of raiders, for masters.")
    for level, words, rect in zip(DIFFICULTIES, about, columns(area, *[REST] * len(DIFFICULTIES)), strict=True):
        face = ui.choice(level, rect, partial(choose, level), level == chosen, Radius.NORMAL)
        inside = inset(face, Gap.TIGHT, Gap.NORMAL).move(-1, -3)
        picture, name, *note = rows(inside, REST, *[LINE * Font.BODY] * (2 if notes else 1), gap=0)
        ui.icon(difficulty_icon(level), picture.center, min(picture.size))
        ui.text(difficulty_name(level), name, Font.LARGE if notes else Font.BODY)
        if notes:
            ui.row(notes[level], note[0], Font.BODY)
        ui.tip(rect, [words])
        if level == chosen:
            ui.tick(face)


def raid_verdict(result: Result) -> str:
    if result.ending == "cut-short":
        return _("Finished early!")
    return _("The pets are safe!") if result.defended else _("Well tried! The raiders win this time")
