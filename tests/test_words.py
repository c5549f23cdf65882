"""The catalogues. `python -m scripts.words` mends or lists whatever these find."""

import gettext
import os
import subprocess
import sys

import pytest
from babel.messages.catalog import Catalog

from game import language
from game.language import _, current, ngettext
from maps.names import fill
from scenes.shell import languages
from scripts import words


@pytest.fixture(scope="module")
def source():
    return words.template()


@pytest.fixture(autouse=True)
def english_afterwards():
    yield
    language.use(gettext.NullTranslations())


@pytest.mark.parametrize("code", words.CODES)
def test_every_text_is_translated(code, source):
    assert words.missing(words.read(code), source) == []


@pytest.mark.parametrize("code", words.CODES)
def test_a_catalogue_is_sound_marked_and_compiled(code):
    catalog = words.read(code)
    assert list(words.mistakes(catalog)) == []
    assert "Model-translated" in catalog.header_comment
    assert words.po_path(code).with_suffix(".mo").read_bytes() == words.compiled(catalog)


@pytest.mark.parametrize("text", ["{nom} gagne", "gagne", "{name gagne", "{name} gagne !", "{name!r} gagne"])
def test_a_bad_translation_is_noticed(text):
    catalog = Catalog("fr")
    catalog.add("{name} wins!", text)
    assert len(list(words.mistakes(catalog))) == 1


def test_an_empty_or_doubtful_translation_counts_as_missing():
    source, catalog = Catalog(), Catalog("fr")
    for english in ("new", "doubtful", "done", ("cat", "cats")):
        source.add(english)
    catalog.add("doubtful", "douteux", flags=["fuzzy"])
    catalog.add("done", "fini")
    catalog.add(("cat", "cats"), ("chat", ""))
    assert words.missing(catalog, source) == ["new", "doubtful", "cat | cats"]


@pytest.mark.parametrize(
    ("code", "endings"),
    [("fr", "manche manche manches"), ("es", "rondas ronda rondas"), ("de", "Runden Runde Runden")],
)
def test_plurals_follow_the_language(code, endings):
    languages.set_language(code)
    assert [ngettext("{count} round left", "{count} rounds left", n).split()[-1] for n in range(3)] == endings.split()


def test_a_kept_phrase_follows_the_language_and_a_name_in_it_stays_text():
    kept = fill(_("{name} picks up a {kama}"), name="{Done}")
    languages.set_language("de")
    assert (kept, current(kept)) == ("{Done} picks up a kama", "{Done} hebt einen Kama auf")
    assert current("Done") == "Done"


def run(*arguments, **environment):
    plain = {key: value for key, value in os.environ.items() if not key.startswith(("LANG", "LC_"))}
    command, environment = [sys.executable, *arguments], plain | environment | {"PYTHONUTF8": "1"}
    return subprocess.run(command, cwd=words.ROOT, env=environment, capture_output=True, encoding="utf-8")


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere the system is asked, not the environment")
@pytest.mark.parametrize(
    ("environment", "code"),
    [
        ({"LANG": "fr_CA.UTF-8"}, "fr"),
        ({"LANG": "en_US.UTF-8", "LANGUAGE": "it:de:en"}, "de"),
        ({"LANG": "de_DE.UTF-8", "LC_ALL": "es_MX.UTF-8"}, "es"),
        ({"LANG": "de_DE@euro"}, "de"),
        ({"LANG": "ja_JP.UTF-8"}, "en"),
        ({"LANG": "C.UTF-8"}, "en"),
    ],
)
def test_the_language_of_the_system_is_followed(environment, code, monkeypatch):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, environment.get(name, ""))
    assert languages.set_language("system") == code


def test_the_command_line_is_english_unless_asked():
    assert "is not an adventure" in run("main.py", "play", "island", "--adventures", "9", LANG="de_DE.UTF-8").stderr
    assert "ist kein Abenteuer" in run("main.py", "play", "island", "--adventures", "9", "--lang", "de").stderr
