"""Every screen, in every language, in small, large, square and wide windows, for readers and non-readers."""

import importlib
import inspect
import pkgutil
import re
from collections import defaultdict
from functools import cache
from gettext import NullTranslations
from itertools import product

import pytest

import scenes
from game import language
from maps import seeds
from saves.settings import LANGUAGES, LARGEST_WINDOW, SMALLEST_WINDOW, TEXT_SIZES
from scenes.shell import languages
from scenes.shell.scene import Scene
from scenes.ui.controls import Controls
from tests.scenes import tour
from tests.scenes.couch import Couch
from tests.scenes.sketch import Sketch
from tests.scenes.unvoiced import readable, unvoiced
from tests.source_texts import template

# A window, a text size, and whether a non-reader is at the table.
VIEWS = ((SMALLEST_WINDOW, TEXT_SIZES[-1], False), (LARGEST_WINDOW, TEXT_SIZES[-1], True))
MORE_VIEWS = ((SMALLEST_WINDOW, TEXT_SIZES[0], False), ((1024, 768), TEXT_SIZES[-1], True), ((2560, 1080), 125, False))
SEED_WORDS = f"^({'|'.join(seeds.pictures())}|hedge…)$"  # the same in every language
UNTRANSLATED = re.compile(
    "|".join([SEED_WORDS, *tour.NAMES, *LANGUAGES.values(), r"settings\.json.*", r"\b(abc|[A-Za-z])\b"])
)
# For the system's voice: what is typed, the languages' own names, and the causes of errors.
NOT_BAKED = re.compile(
    "|".join([*tour.NAMES, *LANGUAGES.values(), "hedge…", r"settings\.json.*", "it is not a Tiled.*"])
)
WORD = re.compile("[A-Za-z]")


class Marking(NullTranslations):
    def __init__(self):
        super().__init__()
        self.asked = set()

    def gettext(self, message):
        self.asked.add(message)
        return f"«{message}»"

    def ngettext(self, singular, plural, count):
        return self.gettext(singular)


class Report:
    """Each stop is reached in English and then seen in the other languages, so words that were kept must follow."""

    def __init__(self):
        self.scenes, self.faults, self.unmarked, self.marking = set(), defaultdict(set), set(), Marking()
        self._explained, self._stops = defaultdict(set), 0
        self.unvoiced = set()

    def walk(self, leg, folder):
        couch = Couch(folder)
        couch.app.settings.tips = False
        surface = couch.app.window.get_surface()
        # One for each language too, or it would forget at each change what it had laid out.
        views = product((*LANGUAGES, "marked"), (*VIEWS, *MORE_VIEWS))
        sketches = {(code, view): Sketch(surface, Controls(), view[0]) for code, view in views}
        try:
            for stop in leg(couch):
                self._look(couch, sketches, f"{leg.__name__}, {stop}")
        finally:
            couch.close()

    def _look(self, couch, sketches, stop):
        app = couch.app
        self.scenes.add(type(couch.scene).__name__)
        self._stops += 1
        app.draw()
        self.unvoiced |= unvoiced(app, readable(app))
        for n, code in enumerate((*LANGUAGES, "marked")):
            app.set_language(code)
            if code == "marked":
                language.use(self.marking)
            extra = MORE_VIEWS[(self._stops + n) % len(MORE_VIEWS)]  # each stop has them all, among its languages
            for view in (VIEWS[self._stops % 2],) if code == "marked" else (*VIEWS, extra):
                sketch, (size, text_size, pictorial) = sketches[code, view], view
                sketch.set_lettering(text_size / 100, code, pictorial)
                if code == "marked":  # a plain text equals the translated one that it may have replaced
                    sketch.drawn_before.clear()
                sketch.calm, sketch.say_again = True, app.narrator.say_again
                sketch.controls.all, sketch.controls.pointer = app.controls.all, app.controls.pointer
                letterings, faults = sketch.survey(couch.scene, self._explained[sketch])
                if code == "marked":
                    self.unmarked.update(it.text for it in letterings if not set("«»") & set(it.text))
                else:
                    for fault in faults:
                        self.faults[fault].add(f"{stop}, {code}, {size[0]}x{size[1]}, {text_size}%")
        app.set_language("en")


@cache
def extracted():
    return {message.id if isinstance(message.id, str) else message.id[0] for message in template()}


@pytest.mark.parametrize("leg", tour.LEGS, ids=lambda leg: leg.__name__)
def test_all_text_is_translated_and_none_is_clipped_or_overlaps(leg, tmp_path, monkeypatch):
    monkeypatch.setattr("scenes.shell.app.Ui", Sketch)
    report = Report()
    try:
        report.walk(leg, tmp_path)
    finally:
        languages.set_language("en")
    complaints = [f"{fault} ({min(where)})" for fault, where in report.faults.items()]
    complaints += [f"never put up: {name}" for name in tour.LEGS[leg] - report.scenes]
    complaints += [f"not through gettext: {it}" for it in report.unmarked if WORD.search(UNTRANSLATED.sub("", it))]
    complaints += [f"not in the template: {it}" for it in report.marking.asked - extracted()]
    complaints += [f"no clip says: {it}" for it in report.unvoiced if not NOT_BAKED.fullmatch(it)]
    if complaints:
        pytest.fail("\n".join(complaints), pytrace=False)


def descendants(kind):
    return {it for child in kind.__subclasses__() for it in (child, *descendants(child))}


def test_every_scene_is_on_the_tour():
    for module in pkgutil.walk_packages(scenes.__path__, "scenes."):
        importlib.import_module(module.name)
    ours = [it for it in descendants(Scene) if it.__module__.startswith("scenes.") and not inspect.isabstract(it)]
    assert {it.__name__ for it in ours} == set().union(*tour.LEGS.values())
