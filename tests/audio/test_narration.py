"""The baked narration: that it is up to date, and how a text finds its clips. No model is needed."""

from dataclasses import replace

import pytest
import soundfile
from babel.messages.catalog import Catalog

from game import language
from game.language import _, composed, joined, ngettext
from maps.names import fill
from scenes.audio.clips import FOLDER, Clips
from scenes.shell import languages
from scripts.voice import bake, lines, script
from scripts.voice.script import Count, Recording, Script
from tests.source_texts import template


@pytest.mark.slow
@pytest.mark.parametrize("code", script.languages())
def test_every_line_is_baked_and_no_clip_is_stale(code):
    chosen = script.read(code)
    found = lines.gather(code, chosen, template())
    faults = found.problems + bake.faults(FOLDER / code, chosen, found)
    assert not faults, "\n".join(["run: scripts/python voice -m scripts.voice", *faults])


def test_the_narration_is_under_15_mb_and_each_language_has_its_script():
    assert sorted(path.name for path in FOLDER.iterdir()) == script.languages()
    assert sum(path.stat().st_size for path in FOLDER.rglob("*.*")) < 15e6


@pytest.mark.slow
def test_each_clip_is_about_as_long_as_its_words():
    baked = Clips.load(FOLDER / "en")
    seconds = {key: soundfile.info(baked.of_line(key)[0]).duration for key in baked.files}
    assert [key for key, length in seconds.items() if not 0.15 + len(key) / 50 < length < 3 + len(key) / 6] == []


class Studio:
    """It bakes a few messages, with a synthesiser that writes down its text."""

    def __init__(self, folder, code="en"):
        self.folder, self.code, self.script, self.messages = folder / code, code, Script(Recording("any")), []

    def lines(self):
        source = Catalog()
        for message in self.messages:
            source.add(message, locations=[("scenes/parts/any.py", 1)])
        return lines.gather(self.code, self.script, source)

    def bake(self, *messages, **changes):
        self.messages, self.script = [*messages] or self.messages, replace(self.script, **changes)
        return bake.bake(self.folder, self.script, self.lines(), lambda _recording: str.encode)

    def faults(self):
        return bake.faults(self.folder, self.script, self.lines())

    def says(self, text, **figures):
        return [clip.read_bytes().decode() for clip in Clips.load(self.folder).of(text, figures)]


@pytest.fixture
def studio(tmp_path, monkeypatch):
    monkeypatch.setattr(lines, "_of_content", tuple)
    return Studio(tmp_path)


def test_a_changed_line_is_noticed_and_only_it_is_baked_again(studio):
    assert studio.bake("Hello", "A {kama}") == 2
    assert studio.faults() == []
    studio.messages[0] = "Good day"
    missing, unused, index = studio.faults()
    assert (missing, index) == ("no clip says 'Good day.'", "index.json is stale")
    assert "no longer said" in unused
    assert (studio.bake(), studio.faults()) == (1, [])
    assert studio.bake(pronunciations={"kama": "kahma"}) == 1
    assert studio.says(fill(_("A {kama}"))) == ["A kahma."]
    assert studio.bake(recording=Recording("another")) == 2
    assert len([*studio.folder.iterdir()]) == 3


def test_a_typed_name_is_said_as_its_figure_in_one_whole_clip(studio):
    studio.bake("{name} wins!", "Sue", "Pause")
    name = "Dr. {0}! Pause"
    assert studio.says(_("{name} wins!").format(name=name), **{name: "Rogue"}) == ["Rogue wins!"]
    assert studio.says(_("{name} wins!").format(name="Nobody")) == []
    assert studio.says(joined(". ", ["Pause", _("Pause")]), Pause="Sue") == ["Sue.", "Pause."]


def test_a_spoken_form_stands_in_for_its_message(studio):
    forms = {"{name} gets: {card}": ["A new card!", "{card}"], "{total} of {need}": []}
    studio.bake(*forms, "Catnip", forms=forms)
    assert studio.says(_("{name} gets: {card}").format(name="Maya", card=_("Catnip"))) == ["A new card!", "Catnip."]
    assert studio.says(_("{name} gets: {card}").format(name="Al", card="Torch, Catnip")) == ["A new card!", "Catnip."]
    assert studio.says(_("{total} of {need}").format(total=1, need=2)) == []


def test_numbers_are_baked_over_their_range(studio):
    fish = Count("{count} fishes", "{count} fish", changes=(-2, 1))
    studio.bake(
        ("{count} step", "{count} steps"), ranges={"count": [1, 2]}, counts={"Fish": fish}, words={"−": "less "}
    )
    steps = [ngettext("{count} step", "{count} steps", count).format(count=count) for count in (1, 2, 3)]
    assert [studio.says(it) for it in steps] == [["1 step."], ["2 steps."], []]
    assert studio.says("Fish −2,") + studio.says("Fish −1") == ["Less 2 fishes.", "Less 1 fish."]


def test_a_line_is_said_whole_or_not_at_all(studio):
    studio.bake("Run", "Hide", "Away")
    assert studio.says(composed(lambda: "Run! Hide.")) == ["Run.", "Hide."]
    assert studio.says("Run away") == studio.says("Do not. Run.") == []


@pytest.mark.parametrize(
    ("message", "forms", "problem"),
    [
        ("At {hour}", {}, "nothing says what {hour} may be"),
        ("{name} takes {card}", {}, "it would take"),
        ("Hello", {"Goodbye": []}, "'Goodbye', which is gone"),
    ],
)
def test_what_cannot_be_baked_is_named(studio, message, forms, problem):
    studio.bake(message, forms=forms)
    assert [problem in it for it in studio.lines().problems] == [True]


def test_another_language_is_baked_from_its_translations(studio, tmp_path):
    studio, english = Studio(tmp_path, "fr"), language.catalogue()
    studio.bake("Settings", "{name}’s turn")
    try:
        languages.set_language("fr")
        assert studio.says(_("Settings")) == [f"{_('Settings')}."] != ["Settings."]
        turn = _("{name}’s turn").format
        assert studio.says(turn(name="Maya"), Maya="Sue") == [" ".join(f"{turn(name='Sue')}.".split())]
    finally:
        language.use(english)
