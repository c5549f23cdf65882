"""What is on the notebook's pages."""

from collections.abc import Callable, Sequence
from dataclasses import asdict
from functools import partial
from typing import NamedTuple

from game.island.setup import Rules, Stage
from game.language import _
from maps import names
from maps.help.notebook import Page, spreads
from maps.island.adventures import chapters
from maps.island.spells import spells
from scenes.island.diorama import Diorama, Loop
from scenes.island.roster import Roster
from sprites.palette import BLUE, GOLD, Material

Notes = list[tuple[Sequence[str], str]]  # each with its pictures


class Topic(NamedTuple):
    """One page."""

    icon: str
    title: str
    tab: str  # a short title, for large text
    text: str  # what a non-reader hears, in place of the notes
    notes: Notes
    material: Material
    scene: Loop


class Section(NamedTuple):
    """Two pages, and their tab."""

    icon: str
    heading: str
    rules: Rules
    topics: Callable[[], tuple[Topic, Topic]]


def page_text(message: str, stage: Stage, rules: Rules | None = None) -> str:
    by_id = {spell.id: spell for spell in spells()} | stage.spells  # a save's own numbers win
    return names.fill(_(message), spells=by_id, **vars(stage.numbers), **vars(rules or stage.rules))


def heading_of(rules: Rules) -> str:
    return _("{number}. {name}").format(number=rules.number, name=names.adventure(rules.number))


def topic_of(page: Page, stage: Stage, rules: Rules, material: Material, scene: Loop) -> Topic:
    options, title = asdict(stage.options), page_text(page.title, stage, rules)
    notes = [note for note in page.notes if options.get(note.only, True) and not options.get(note.unless)]
    lines: Notes = [(note.pictures, page_text(note.text, stage, rules)) for note in notes]
    return Topic(page.icon, title, title, _(page.text), lines, material, scene)


def boxed_sections(stage: Stage, roster: Roster, seat: int) -> list[Section]:
    """Hero rules accumulate, so the pages of earlier adventures stay in the book."""

    def topics(rules: Rules, scenery: str) -> tuple[Topic, Topic]:
        pages = spreads()[rules.number]
        goal, rule = (
            topic_of(page, stage, rules, material, Diorama(page, scenery, roster, seat))
            for page, material in ((pages.goal, GOLD), (pages.rule, BLUE))
        )
        return goal._replace(tab=_("Goal")), rule._replace(
            title=_("New: {rule}").format(rule=rule.title), tab=_("New rule")
        )

    earlier = [(it.rules, it.island) for number, it in chapters().items() if number < stage.rules.number]
    return [
        Section(spreads()[rules.number].rule.icon, heading_of(rules), rules, partial(topics, rules, island.scenery))
        for rules, island in (*earlier, (stage.rules, stage.island))
    ]
