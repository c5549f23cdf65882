"""The catalogues. `python -m scripts.words` mends or lists whatever these find."""

import gettext
import json
import os
import subprocess
import sys

import pytest
from babel.messages.catalog import Catalog

from game import language
from game.language import _, current, ngettext
from maps.names import fill
from saves import settings
from scenes.shell import languages
from scripts import words
from tests.source_texts import template


@pytest.fixture(scope="module")
def source():
    return template()


@pytest.fixture(autouse=True)
def english_afterwards():
    yield
    language.use(gettext.NullTranslations())


@pytest.mark.parametrize("code", words.codes())
def test_every_text_is_translated(code, source):
    assert words.missing(words.read(code), source) == []


@pytest.mark.parametrize("code", words.codes())
def test_a_catalogue_is_sound_marked_and_compiled(code):
    catalog = words.read(code)
    assert list(words.mistakes(catalog)) == []
    assert ("Model-translated" in catalog.header_comment) == (code in settings.MODEL_TRANSLATED)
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


ROUNDS = "{count} round left | {count} rounds left"


@pytest.fixture
def add_language(monkeypatch, tmp_path):
    """Adds one as a translator would, with the catalogues in a temporary folder. Returns the empty worksheet."""

    def two_texts():
        catalog = Catalog()
        catalog.add("Done")
        catalog.add(tuple(ROUNDS.split(" | ")))
        return catalog

    def add(code):
        monkeypatch.setitem(settings.LANGUAGES, code, "Its own name")
        worksheet = tmp_path / "todo.json"
        assert words.main([str(worksheet)]) == 1
        assert json.loads(worksheet.read_text(encoding="utf-8")) == {"Done": {code: ""}, ROUNDS: {code: ""}}
        return worksheet

    shipped = words.codes()
    every_code = words.codes
    monkeypatch.setattr(words, "codes", lambda: [code for code in every_code() if code not in shipped])
    monkeypatch.setattr(languages, "LOCALE", tmp_path / "locale")
    monkeypatch.setattr(words, "template", two_texts)
    return add


def hand_in(worksheet, code, rounds):
    worksheet.write_text(json.dumps({"Done": {code: "OK"}, ROUNDS: {code: rounds}}), encoding="utf-8")
    return words.main([str(worksheet)])


@pytest.mark.parametrize(
    ("code", "forms", "expected"),
    [
        ("pl", "{count} runda | {count} rundy | {count} rund", ["1 runda", "2 rundy", "5 rund", "12 rund", "22 rundy"]),
        ("ja", "あと{count}回", ["あと1回", "あと2回", "あと5回", "あと12回", "あと22回"]),
    ],
)
def test_a_language_with_any_number_of_plural_forms_is_added_in_one_place(
    add_language, tmp_path, code, forms, expected
):
    assert hand_in(add_language(code), code, forms) == 0
    (tmp_path / "settings.json").write_text(json.dumps({"language": code}), encoding="utf-8")
    chosen, problem = settings.load(tmp_path / "settings.json")
    assert (languages.set_language(chosen.language), problem) == (code, None)
    assert _("Done") == "OK"
    assert [ngettext(*ROUNDS.split(" | "), n).format(count=n) for n in (1, 2, 5, 12, 22)] == expected


def test_a_plural_with_too_few_forms_stays_in_the_worksheet(add_language, capsys):
    worksheet = add_language("pl")
    capsys.readouterr()
    assert hand_in(worksheet, "pl", "{count} runda | {count} rundy") == 1
    assert "pl: a plural has 3 forms" in capsys.readouterr().out
    assert json.loads(worksheet.read_text(encoding="utf-8")) == {ROUNDS: {"pl": "{count} runda | {count} rundy"}}


def test_the_placeholders_of_a_third_form_are_checked(add_language, capsys):
    assert hand_in(add_language("pl"), "pl", "{count} runda | {count} rundy | {liczba} rund") == 1
    assert "other placeholders than the English: {liczba} rund" in capsys.readouterr().out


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
    assert "is not an adventure" in run("main.py", "play", "island", "--adventures", "0", LANG="de_DE.UTF-8").stderr
    assert "ist kein Abenteuer" in run("main.py", "play", "island", "--adventures", "0", "--lang", "de").stderr
