"""Files that each version really wrote. They are never regenerated: if one fails, it is the code that must change."""

import hashlib
import json
import shutil
from pathlib import Path
from typing import get_args

import pytest

from game.caverns import modifiers
from game.caverns.dungeon import Decision
from saves import settings
from saves.autosave import Autosave
from saves.format import Encoder, decode, load, replayable
from saves.migrations import migrate_setup
from saves.profiles import Profiles, Record
from tests.saves.games import play, vet, watch

V1 = Path(__file__).parent / "fixtures" / "v1"
V2 = V1.with_name("v2")
SAVES = sorted((V1 / "saves").glob("*.json"))
V2_SAVES = sorted((V2 / "saves").glob("*.json"))
SUMS = "8d070c3857182890dff0ead6c4b82d7999fae1b6f80cef6520e380bdaf909ff2"


def test_the_fixtures_are_as_they_were_released():
    listed = (V1 / "SHA256SUMS").read_bytes()
    assert hashlib.sha256(listed).hexdigest() == SUMS
    for digest, name in map(str.split, listed.decode().splitlines()):
        assert hashlib.sha256((V1 / name).read_bytes()).hexdigest() == digest, name
    assert len(SAVES) == 36


def test_the_fixtures_of_version_2_are_all_listed_and_unchanged():
    listed = {name: digest for digest, name in map(str.split, (V2 / "SHA256SUMS").read_text("ascii").splitlines())}
    assert listed == {f"saves/{path.name}": hashlib.sha256(path.read_bytes()).hexdigest() for path in V2_SAVES}
    assert {json.loads(path.read_bytes())["version"] for path in V2_SAVES} == {2}


def test_nobody_has_a_helping_hand_in_a_save_of_version_1():
    for game in (load(SAVES[0]), load(SAVES[-1])):
        assert (game.match.position.setup.hands, {seat.hand for seat in game.seats}) == ((), {0})


def test_a_saved_helping_hand_has_its_own_numbers():
    adventure = load(V2 / "saves" / "island-hand-hearts.json").match.position.adventure
    assert [adventure.hp(piece) for piece in range(8)] == [8, 3, 4, 5, 6, 2, 3, 4]
    setup = load(V2 / "saves" / "caverns-hand.json").match.position.setup
    assert [modifiers.rerolls(setup, seat) for seat in (0, 1)] == [4, 1]


def test_every_kind_of_prompt_in_the_caverns_has_a_fixture():
    phases = {load(path).match.position.dungeon.phase for path in SAVES if path.name.startswith("caverns")}
    assert phases == {*get_args(Decision), "over"}


BECAME_TRAITS = {
    "numbers": ("nap", "help_stress", "show_off", "straggler_tokens", "crowd", "grudge", "butterfingers"),
    "cards": ("favourite", "favourite_bonus", "effects", "reroll", "plus"),
    "monsters": ("quirk", "penalty"),
    "bosses": ("twist",),
    "classes": ("abilities", "text"),
    "cats": ("abilities", "text"),
    "challenges": ("amount",),
}


def without_what_became_traits(setup):
    """test_migrations.py shows that those fields still count."""
    for part in (setup, setup.get("caverns", {})):
        for name in BECAME_TRAITS.keys() & part.keys():
            table = part[name]
            for row in [table] if name == "numbers" else table.values() if isinstance(table, dict) else table:
                for field in BECAME_TRAITS[name]:
                    row.pop(field, None)
    return setup


def holds(new, old):
    """Whether all of the old value is in the new one, which may have gained fields."""
    if isinstance(old, dict):
        return all(key in new and holds(new[key], value) for key, value in old.items())
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return (type(new), new) == (type(old), old)


@pytest.mark.parametrize("path", SAVES + V2_SAVES, ids=lambda path: f"{path.parts[-3]}-{path.stem}")
def test_a_save_is_read_whole_and_plays_to_its_end(tmp_path, path):
    game, stored = load(path, vet), json.loads(path.read_bytes())
    stored["setup"] = without_what_became_traits(migrate_setup(stored["game"], stored["setup"], stored.pop("version")))
    assert holds(json.loads(Encoder(game).encode()), stored)
    autosave = Autosave(game, Path(shutil.copy(path, tmp_path)))
    autosave.close()
    assert not autosave.forked
    finished = decode(Encoder(play(play(game, 3, "normal"), level="easy")).encode(), vet)
    assert replayable(finished) == game.match.events
    watch(finished)


def test_a_profile_and_its_record_are_read_whole():
    profiles = Profiles(V1 / "profiles")
    (zoe,) = profiles.all()
    assert (zoe.name, zoe.picture, zoe.id) == ("Zoé", "faces/panda-pet", load(SAVES[0]).seats[0].profile)
    record = Record(island_games=1, island_wins=1, glory=5, caverns_games=1, caverns_wins=1, bosses=("bath",))
    assert (profiles.record(zoe.id), profiles.problems) == (record, [])


def test_settings_are_read_whole():
    assert settings.load(V1 / "settings.json") == (settings.Settings(speed="fast", full_screen=True, guided=True), None)
