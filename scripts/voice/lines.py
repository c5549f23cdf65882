"""Every line that the game may say, worked out from the source and the data files."""

import itertools
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cache
from string import Formatter

from babel.messages.catalog import Catalog, Message

from game import language
from game.caverns import preview
from game.caverns.setup import MODES
from game.caverns.traits import describe
from game.caverns.traits.shapes import STATS, signed
from game.language import _, ngettext
from game.seats import CAT
from maps import names, read_table, seeds
from maps.caverns import caverns_setup, tables
from maps.island import adventures
from maps.island.spells import spells
from scenes.audio.clips import LONE_FIELD, SEAT_FIELDS, key_of
from scenes.audio.voice import figure_names
from scenes.shell import languages
from scripts.voice.script import Script

Values = dict[str, object]

# The rest of the source has only the causes of errors, the command line, and the pieces of traits' sentences.
_SPOKEN = re.compile(r"maps/.*\.toml|scenes/(?!audio/|system/|launch\.py).*")
_MOST_FILLINGS = 24  # of one line, unless the message has a range of its own


@dataclass
class Lines:
    words: dict[str, str] = field(default_factory=dict)  # what is to be heard, by the key that the game looks up
    forms: dict[str, list[str]] = field(default_factory=dict)
    problems: list[str] = field(default_factory=list)


def gather(code: str, script: Script, catalog: Catalog) -> Lines:
    with _speaking(code):
        found = Lines(forms={message: [*map(_with_terms, form)] for message, form in script.forms.items()})
        messages = {_forms_of(it)[0]: it for it in catalog if it.id}
        fillings = _Fillings(script)
        said = [(line, line) for line in _of_content()]
        said += [(it, script.letters.form.format(letter=it)) for it in script.letters.alphabet]
        for english, message in messages.items():
            if english in found.forms or any(_SPOKEN.fullmatch(path) for path, _line in message.locations):
                try:
                    said += [(line, line) for line in _of_message(message, found.forms.get(english), fillings)]
                except LookupError as error:
                    found.problems.append(f"{english!r} needs a spoken form in {code}.toml: {error.args[0]}")
        for shown, line in (*_of_counts(script), *said):
            if any(map(str.isalnum, line)):
                found.words.setdefault(key_of(shown), script.worded(line))
    found.problems += [f"{code}.toml has a form for {it!r}, which is gone" for it in found.forms if it not in messages]
    return found


@contextmanager
def _speaking(code: str) -> Iterator[None]:
    before = language.catalogue()
    languages.set_language(code)
    try:
        yield
    finally:
        language.use(before)


def _forms_of(message: Message) -> list[str]:
    return [message.id] if isinstance(message.id, str) else list(message.id)


def _terms() -> Values:
    return {key: names.term(key) for key in read_table("names")["terms"]}


def _with_terms(line: str) -> str:
    terms = _terms() if "{" in line else {}
    return LONE_FIELD.sub(lambda it: str(terms.get(it[1], it[0])), line)


def _fields(line: str) -> set[str]:
    return {re.split(r"[.\[]", name)[0] for _text, name, _spec, _how in Formatter().parse(line) if name}


def _of_message(message: Message, form: list[str] | None, fillings: "_Fillings") -> Iterator[str]:
    english = _forms_of(message)
    templates: list[tuple[str, int | None]]
    if form is not None:
        templates = [(line, None) for line in form if not LONE_FIELD.fullmatch(line)]
    elif message.pluralizable:
        templates = [(ngettext(english[0], english[1], count), count) for count in fillings.counts(english[0])]
    else:
        templates = [(_(english[0]), None)]
    for template, count in templates:
        line = _with_terms(template)
        for values in fillings.of(message, _fields(line) - ({"count"} if count is not None else set())):
            yield line.format_map(values if count is None else values | {"count": count})


def _of_content() -> Iterator[str]:
    """What is no message: the seed words, and the sentences that are put together from traits."""
    yield from seeds.pictures()
    yield from map(describe.stat_name, STATS)
    owners = (
        tables.cards(),
        tables.monsters(),
        tables.classes(),
        tables.bosses(),
        tables.knacks(),
        tables.omens(),
        tables.places(),
    )
    answers = [it for boss in tables.bosses("advanced").values() for move in boss.moves for it in move.answers]
    for owner in (*(it for table in owners for it in table.values()), *tables.challenges(), *answers):
        yield from (describe.words([trait], tables.monsters()) for trait in owner.traits)


def _of_counts(script: Script) -> Iterator[tuple[str, str]]:
    """As `rows.spoken` writes a picture and its number, and as they are said."""
    for unit, count in script.counts.items():
        numbers = [(n, str(n)) for n in _from_to(*count.values)] + [(n, signed(n)) for n in _from_to(*count.changes)]
        for number, text in (*numbers, *((0, text) for text in count.others)):
            form = count.one if count.one and abs(number) == 1 else count.form
            yield f"{_with_terms(unit)} {text}", _with_terms(form).format(count=text)


def _from_to(least: int, most: int, step: int = 1) -> range:
    return range(least, most + 1, step)


class _Fillings:
    """The values that a placeholder may take, by its name."""

    def __init__(self, script: Script) -> None:
        self._ranges = {key: _from_to(*ends) for key, ends in script.ranges.items()}
        self._figures = figure_names()
        self._names: dict[str, Iterable[object]] = {
            "boss": [_(it.name) for it in tables.bosses().values()],
            "monster": [_(it.name) for it in tables.monsters().values()],
            "card": [_(it.name) for it in (tables.cards() | tables.knacks()).values()],
            "cat": [_(it.name) for it in tables.classes().values()],
            "pet": [names.hero(it).pet for it in names.hero_ids()],
            "adventure": [names.adventure(it) for it in adventures.chapters()],
        }

    def counts(self, english: str) -> range:
        return self._ranges.get(english) or self._ranges.get("count", range(1, 3))

    def of(self, message: Message, fields: set[str]) -> list[Values]:
        """Raises LookupError if they cannot all be baked."""
        english = _forms_of(message)[0]
        cats_play = not all(path.startswith("scenes/island/") for path, _line in message.locations)
        figures = [name for figure, name in self._figures.items() if cats_play or not figure.startswith(CAT)]
        own = dict.fromkeys(fields, self._ranges[english]) if english in self._ranges else {}
        known = {**self._ranges, **own, **self._names, **dict.fromkeys(SEAT_FIELDS, figures)}
        if unknown := fields - known.keys():
            in_data = any(path.endswith(".toml") for path, _line in message.locations)
            if fitting := [numbers for numbers in _numbers_of_the_rules() if in_data and fields <= numbers.keys()]:
                return fitting
            raise LookupError(f"nothing says what {{{min(unknown)}}} may be")
        order = sorted(fields)
        found = [dict(zip(order, it, strict=True)) for it in itertools.product(*(known[name] for name in order))]
        if len(found) > _MOST_FILLINGS and not (own and len(fields) == 1):
            raise LookupError(f"it would take {len(found)} clips")
        return found


@cache
def _numbers_of_the_rules() -> list[Values]:
    """What the notebooks fill their pages with, for each adventure and each mode."""
    island = {"spells": {it.id: it for it in spells()}} | vars(adventures.numbers())
    found: list[Values] = [island | vars(chapter.rules) for chapter in adventures.chapters().values()]
    for mode in MODES:
        setup = caverns_setup([*tables.classes()][:2], mode)
        found.append(vars(setup.numbers) | {"nap": preview.nap_relief(setup), "crowd": preview.crowding(setup)})
    return found
