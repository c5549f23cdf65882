"""Files that each version really wrote. They are never regenerated: if one fails, it is the code that must change."""

import hashlib
import json
import shutil
from pathlib import Path
from typing import get_args

import pytest

from game.caverns import modifiers
from game.caverns.dungeon import Decision
from game.caverns.events import CavernsEvent
from game.island.masters.events import MastersEvent
from game.looks import Outfit
from saves import settings
from saves.autosave import Autosave
from saves.files import DataDir
from saves.format import VERSION, Encoder, decode, load, replayable
from saves.migrations import migrate_setup
from saves.profiles import Profiles, Record
from saves.runs import Runs
from tests.saves.games import holds, play, vet, watch

V1 = Path(__file__).parent / "fixtures" / "v1"
V2 = V1.with_name("v2")
SAVES = sorted((V1 / "saves").glob("*.json"))
V2_SAVES = sorted((V2 / "saves").glob("*.json"))
V3 = V1.with_name("v3")
V3_SAVES = sorted((V3 / "saves").glob("*.json"))
SUMS = {
    "v1": "8d070c3857182890dff0ead6c4b82d7999fae1b6f80cef6520e380bdaf909ff2",
    "v2": "9661e87b52b398ff853c4887f09b6b2b2cee4a5dfbbc5898a68e22a20d058ce3",
    "v2-folder": "cd2581c18b79c80a3de4d42c7c2dbf9f02c7c14d98a03f3cd63f9842116a588e",
    "v3": "b86dbfb2fe4bf47f5d2ce36b28aef663de542757c906acea2e55fbeaef205d72",
    "v3-folder": "388b1ff582e14989deca5fe9e3f1714d16aed8d8c25b7164072a3dd76d9efe21",
}


def digest_of(file):
    return hashlib.sha256(file.read_bytes()).hexdigest()


@pytest.mark.parametrize("folder", sorted(V1.parent.glob("v*")), ids=lambda folder: folder.name)
def test_the_fixtures_are_as_they_were_released(folder):
    sums = folder / "SHA256SUMS"
    assert digest_of(sums) == SUMS[folder.name]
    listed = {name: digest for digest, name in map(str.split, sums.read_text("ascii").splitlines())}
    found = (path for path in folder.rglob("[!.]*") if path.is_file() and path != sums)
    assert {path.relative_to(folder).as_posix(): digest_of(path) for path in found} == listed


def test_the_version_that_is_written_has_fixtures_with_all_its_fields():
    """So a new field cannot come without a new version."""
    paths = list((V1.with_name(f"v{VERSION}") / "saves").glob("*.json"))
    assert paths
    for path in paths:
        assert json.loads(Encoder(load(path)).encode()) == json.loads(path.read_bytes()), path.name


def test_what_version_3_added_is_read():
    games = {path.stem: load(path) for path in V3_SAVES}
    assert games["island-by-the-book"].match.position.setup.options.by_the_book
    assert [result.ending for result in games["island-cut-short"].match.position.results] == ["cut-short"]
    assert [(it.seat, it.former) for it in games["caverns-handover"].handovers] == [(0, "human")]
    assert games["voyage-shop"].seats[0].look.outfits == (
        Outfit("warrior", "sea", "toffee", "lemon", "gold", "grape", "cream"),
    )
    assert games["island-generated"].match.position.setup.chapters[0].island.seed == "fixture/0"
    assert games["caverns-by-the-book"].match.position.setup.by_the_book
    assert [event.kind for event in games["caverns-given-up"].match.events[-2:]] == ["gave-up", "game-ended"]


def test_a_run_of_version_3_deals_its_dungeon_again():
    runs = Runs(DataDir(V3), Profiles(V3 / "profiles"))
    (run,), problems = runs.of(None)
    setup = load(V3 / "saves" / "caverns-challenge.json").match.position.setup
    assert (runs.start_of(None, run), problems) == (("fixture", setup), [])


def test_nobody_has_a_helping_hand_in_a_save_of_version_1():
    for game in (load(SAVES[0]), load(SAVES[-1])):
        assert (game.match.position.setup.hands, {seat.hand for seat in game.seats}) == ((), {0})


def test_a_saved_helping_hand_has_its_own_numbers():
    adventure = load(V2 / "saves" / "island-hand-hearts.json").match.position.adventure
    assert [adventure.hp(piece) for piece in range(8)] == [8, 3, 4, 5, 6, 2, 3, 4]
    setup = load(V2 / "saves" / "caverns-hand.json").match.position.setup
    assert [modifiers.rerolls(setup, seat) for seat in (0, 1)] == [4, 1]


def test_every_kind_of_prompt_in_the_caverns_has_a_fixture():
    phases = {load(path).match.position.dungeon.phase for path in SAVES + V3_SAVES if path.name.startswith("caverns")}
    assert phases == {*get_args(Decision), "over"}


def test_so_has_every_kind_of_event():
    saves = (json.loads(path.read_bytes()) for path in SAVES + V2_SAVES + V3_SAVES if path.name.startswith("caverns"))
    assert {event["kind"] for save in saves for event in save["events"]} == {it.kind for it in get_args(CavernsEvent)}


def test_so_has_every_kind_of_event_of_the_masters():
    rumble, raid = (load(V3 / "saves" / f"island-{goal}.json").match for goal in ("rumble", "raid"))
    assert {*map(type, rumble.events), *map(type, raid.events)} >= set(get_args(MastersEvent))
    assert (rumble.position.setup.teams, raid.position.setup.masters.raid.difficulty) == ((1, 2, 1, 2), "gentle")
    assert all((rumble.position.adventure.dug, raid.position.adventure.boats, raid.position.adventure.intents))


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


@pytest.mark.parametrize("path", SAVES + V2_SAVES + V3_SAVES, ids=lambda path: f"{path.parts[-3]}-{path.stem}")
def test_a_save_is_read_whole_and_plays_to_its_end(tmp_path, path):
    game, stored = load(path, vet), json.loads(path.read_bytes())
    if (version := stored.pop("version")) < 3:
        stored["setup"] = without_what_became_traits(migrate_setup(stored["game"], stored["setup"], version))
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


def test_a_seat_has_a_colour_and_face_of_its_own_only_from_version_3():
    older, newer = (load(folder / "saves" / "voyage-shop.json").seats[0] for folder in (V2, V3))
    assert [(seat.colour, seat.face) for seat in (older, newer)] == [("", ""), ("pink", "panda-pet")]
