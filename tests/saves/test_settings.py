"""Settings, as the game writes them and as people do."""

import json

import pytest

from saves import files, settings
from saves.settings import Settings

CHOSEN = Settings(speed="fast", full_screen=True)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "settings.json"


def test_settings_are_kept_between_runs(tmp_path):
    path = files.DataDir(tmp_path / "é").settings
    assert settings.load(path) == (Settings(), None)
    assert settings.store(path, CHOSEN) is None
    assert settings.load(path) == (CHOSEN, None)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_any_editors_encoding_and_line_ends_will_do(path, encoding):
    path.write_bytes('{\r\n\t"speed": "fast",\r\n\t"full_screen": true, "by": "Zoé"\r\n}\r\n'.encode(encoding))
    assert settings.load(path) == (CHOSEN, None)


@pytest.mark.parametrize(
    "text",
    [
        '{"Speed": "FAST", "FULL_SCREEN": true}',
        '{"speed": " Fast ", "Full Screen": "Yes"}',
        '{"speed": "fast", "fullscreen": 1, "not invented yet": [1]}',
    ],
)
def test_letter_case_and_missing_or_unknown_keys_do_no_harm(path, text):
    files.replace(path, text)
    assert settings.load(path) == (CHOSEN, None)


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        ('"speed": "warp"', 'speed cannot be "warp"; choose from slow, normal, fast'),
        ('"guided": null', "guided cannot be null; choose from true, false"),
        ('"music_volume": 101', "music_volume cannot be 101; choose from 0-100"),
        ('"text_size": true', "text_size cannot be true; choose from 100-150"),
        ('"sped": "fast"', "'sped' is not a setting; is it speed?"),
    ],
)
def test_one_bad_entry_is_named_and_does_not_discard_the_others(path, entry, cause):
    files.replace(path, f'{{{entry}, "full_screen": true}}')
    assert settings.load(path) == (Settings(full_screen=True), cause)


@pytest.mark.parametrize("value", ["150", "150.0", '"150"', '"150 %"'])
def test_a_percentage_may_be_written_in_any_usual_way(path, value):
    files.replace(path, f'{{"Text size": {value}}}')
    assert settings.load(path) == (Settings(text_size=150), None)


def test_storing_keeps_what_is_not_understood_until_that_setting_is_changed(path):
    files.replace(path, '{"Speed": "warp", "volume": {"music": 0.5}}')
    settings.store(path, Settings(guided=True))
    kept = {"Speed": "warp", "volume": {"music": 0.5}, "full_screen": False, "guided": True}
    assert json.loads(path.read_bytes()).items() >= kept.items()
    settings.store(path, Settings(speed="slow", guided=True))
    assert json.loads(path.read_bytes()).items() >= (kept | {"Speed": "slow"}).items()
    assert "speed" not in json.loads(path.read_bytes())


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "line 1, column 1"),
        (b'{\n"speed": "fast"\n"guided": true}', "line 3, column 1"),
        (b'{"guided": True}', "line 1, column 12"),
        (b"[]", "does not begin with {"),
        (b'{"by": "Zo\xe9"}', "UTF-8"),
    ],
)
def test_a_file_that_cannot_be_read_gives_the_defaults_and_the_cause_and_is_kept(path, data, cause):
    path.write_bytes(data)
    loaded, problem = settings.load(path)
    assert (loaded, cause in problem) == (Settings(), True)
    for _ in range(3):
        settings.store(path, CHOSEN)
    assert [file.read_bytes() for file in path.parent.glob("*.damaged-*")] == [data]
    assert settings.load(path) == (CHOSEN, None)


def test_settings_that_cannot_be_stored_give_the_cause(unwritable):
    assert settings.store(unwritable / "settings.json", CHOSEN)
    assert settings.load(unwritable / "settings.json") == (Settings(), None)


def test_two_windows_each_store_only_what_was_changed_in_them(path):
    one, other = settings.load(path)[0], settings.load(path)[0]
    one.language, other.speed = "fr", "fast"
    for window in (one, other, one):
        settings.store(path, window)
    assert settings.load(path)[0] == Settings(language="fr", speed="fast")
    other.speed = "normal"
    settings.store(path, other)
    assert settings.load(path)[0] == Settings(language="fr")


def test_a_file_that_is_mended_while_the_game_is_open_is_not_replaced_by_the_defaults(path):
    files.replace(path, '{"speed": "fast" "text_size": 150}')
    in_use, _problem = settings.load(path)
    files.replace(path, '{"speed": "fast", "text_size": 150}')
    in_use.guided = True
    settings.store(path, in_use)
    assert settings.load(path) == (Settings(speed="fast", text_size=150, guided=True), None)


def test_a_change_that_the_disk_refused_is_stored_with_the_next(path, unwritable):
    settings.store(path, in_use := Settings())
    in_use.speed = "slow"
    assert settings.store(unwritable / "settings.json", in_use)
    settings.store(path, in_use)
    assert settings.load(path)[0].speed == "slow"
