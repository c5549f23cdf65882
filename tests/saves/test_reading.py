"""Opening a save."""

import json
import re
from dataclasses import replace
from pathlib import Path

import pytest

from game.island.actions import Step
from game.island.events import KnockedOut
from game.island.pieces import hero_of
from game.match import Match
from game.seats import Seat
from saves import files
from saves.errors import UnshowableSaveError
from saves.format import (
    DamagedSaveError,
    Encoder,
    MissingSaveError,
    SaveError,
    TooNewSaveError,
    decode,
    load,
    replayable,
)
from tests.saves.games import DAMAGED, TOO_NEW, caverns_game, edited, island_game, play, vet, watch


def test_the_docs_list_the_keys_of_a_save(game):
    page = (Path(__file__).parents[2] / "docs" / "developers" / "saves.md").read_text(encoding="utf-8")
    table = page.partition("| Key | Value |")[2].partition("\n\n")[0]
    assert re.findall(r"^\| `([a-z]+)` \|", table, re.MULTILINE) == list(json.loads(Encoder(game).encode()))


def test_a_game_is_loaded_from_its_snapshot_and_its_own_numbers(game):
    game.match.play(0, Step(0, 1))
    assert decode(edited(game, "events", [])).match.position == game.match.position
    assert decode(edited(game, "setup.numbers.pick_up_cost", 2)).match.position.stage.numbers.pick_up_cost == 2


def test_a_person_can_undo_in_a_reloaded_game(game):
    match = decode(Encoder(game).encode()).match
    match.play(0, Step(0, 1))
    assert match.can_undo


def test_missing_damaged_and_too_new_files_get_different_errors(tmp_path):
    files.replace(tmp_path / "damaged", DAMAGED)
    files.replace(tmp_path / "too new", TOO_NEW)
    errors = {"missing": MissingSaveError, "damaged": DamagedSaveError, "too new": TooNewSaveError}
    for (name, error), words in zip(errors.items(), ["no such", "damaged", "newer version"], strict=True):
        with pytest.raises(SaveError, match=words) as raised:
            load(tmp_path / name)
        assert raised.type is error


@pytest.mark.parametrize("data", [b"", b"null", b"[]", b"{}", b"\xff\xfe\xfd", b"\0" * 64, b"[" * 9999], ids=len)
def test_what_is_no_save_at_all_is_damaged(data):
    with pytest.raises(DamagedSaveError):
        decode(data)


def test_a_save_cut_short_anywhere_is_damaged(game):
    text = Encoder(game).encode().strip()
    for length in range(0, len(text), 37):
        with pytest.raises(DamagedSaveError):
            decode(text[:length])


@pytest.mark.parametrize(
    ("place", "value"),
    [
        ("version", "1"),
        ("game", "chess"),
        ("seats", []),
        ("seed", 7),
        ("draws", {"dice": "many"}),
        ("setup.chapters", []),
        ("setup.chapters.0.island.grid.width", 0),
        ("position", None),
        ("position.adventure.phase", "lunch"),
        ("position.adventure.at", [0]),
        ("position.adventure.at.0", 999),
        ("position.adventure.seat", 3),
        ("position.adventure.piece", 99),
        ("position.adventure.purses", []),
        ("position.adventure.cages", {"1": {"pet": 0}}),
        ("events", [{"kind": "sneezed"}]),
    ],
)
def test_a_save_with_a_wrong_value_is_damaged(game, place, value):
    with pytest.raises(DamagedSaveError):
        decode(edited(game, place, value))


@pytest.mark.parametrize(
    ("place", "value", "cause"),
    [
        ("setup.classes.0.dice.dx", 7, "dice cannot be 7"),
        ("setup.mat.start", 9999, "start cannot be"),
        ("setup.bosses.bath.traits.0.per", {"fish": 0}, "'per' counts one thing, 1 to 20"),
        ("setup.cards.gecko.price", 0, "no price"),
        ("setup.cards.gecko.name", "a\0b", "name cannot be"),
        ("setup.piles.loot.0", "gecko", "loot pile"),
        ("position.cats.0.weapons", ["sardine"], "weapons cannot be"),
        ("position.cats.0.stress", 6, "meltdown"),
        ("position.phase", "dice", "nobody is there to act"),
        ("position.phase", "answer", "trade is out of place"),
        ("position.won", True, "half over"),
        ("position.strolled", 3, "no monster is there"),
        ("events.-2.seat", 2, "seat cannot be 2"),
        ("events.0.boss", "dragon", "boss cannot be"),
        ("events.-1.value", 5, "speed-rolled"),
        ("draws.dice", -1, "counter"),
    ],
)
def test_a_wrong_value_in_the_caverns_is_named(place, value, cause):
    with pytest.raises(DamagedSaveError, match=cause):
        decode(edited(caverns_game(["easy", "easy"]), place, value))


@pytest.mark.parametrize(
    ("place", "value", "cause"),
    [
        ("setup.chapters.1.island.marks.cage", [], "cage squares"),
        ("setup.chapters.1.island.marks.start-2", [0], "start square"),
        ("setup.chapters.0.island.things.999", "things/cove-totem", "off the map"),
        ("setup.numbers.attack_cost", 0, "attack_cost cannot be 0"),
        ("position.adventure.pending", {"kind": "locking", "square": 0, "lockers": []}, "lock has no heroes"),
        ("position.adventure.pending", {"kind": "dealing", "pets": [1]}, "out of place"),
        ("position.adventure.phase", "offer", "to nobody"),
        ("position.adventure.waiting", [3], "cannot play"),
        ("events.0.number", 7, "not in the set-up"),
        ("events.-1", {"kind": "locked", "piece": 12}, "piece cannot be 12"),
        ("events.-1", {"kind": "placed", "piece": 0, "square": 999}, "square cannot be 999"),
        ("decisions", 0, "before the first decision"),
    ],
)
def test_a_wrong_value_on_the_island_is_named(place, value, cause):
    game = play(island_game(["easy", "easy"], [2, 4]), 7)
    with pytest.raises(DamagedSaveError, match=cause):
        decode(edited(game, place, value))


@pytest.mark.parametrize(
    ("kind", "place", "value"),
    [
        ("island", "seats.0.figure", "cat-mage"),
        ("island", "seats.0.figure", "panda"),
        ("island", "setup.chapters.0.rules.number", 10),
        ("island", "setup.chapters.0.island.scenery", "mars"),
        ("island", "setup.chapters.0.island.ground.3", "ground/../faces/mage"),
        ("island", "setup.chapters.0.island.things.0", "things/teapot"),
        ("caverns", "seats.0.figure", "mage"),
        ("caverns", "setup.classes.0.id", "bard"),
        ("caverns", "setup.mat.ground.0", "mat/lava"),
        ("caverns", "setup.cards.new", {"id": "new", "name": "", "text": "", "type": "trick"}),
        (
            "caverns",
            "setup.monsters.new",
            {"id": "new", "name": "", "text": "", "needs": {"dx": 1, "st": 1}, "loot": 1},
        ),
        (
            "caverns",
            "setup.events.new",
            {"id": "new", "name": "", "text": "", "options": [{"text": "", "effects": []}]},
        ),
    ],
)
def test_a_sound_game_that_this_installation_cannot_draw_is_refused_only_when_vetted(kind, place, value):
    game = island_game(["easy", "easy"], [1]) if kind == "island" else caverns_game(["easy"])
    assert vet(game) == []
    assert decode(edited(game, place, value)).id == game.id
    with pytest.raises(UnshowableSaveError, match="cannot show it"):
        decode(edited(game, place, value), vet)


def test_a_name_that_no_font_could_draw_is_tidied_and_costs_nobody_their_game(game):
    seats = (Seat("A\0b\ud800\n" + "c" * 999, "panda", "human", "some profile"), game.seats[1])
    loaded = decode(Encoder(replace(game, seats=seats)).encode())
    assert (loaded.seats[0].name, loaded.seats[0].profile) == ("Ab" + "c" * 35, "some profile")


def test_any_seed_survives(game):
    seed = "\udcff 🎲\0" * 9999
    assert decode(Encoder(replace(game, match=Match(game.match.position, seed))).encode()).match.seed == seed


def test_a_history_with_a_gap_still_opens_and_is_replayed_up_to_where_it_makes_sense():
    game = play(island_game(["easy", "easy"], [3]), 12)
    assert replayable(game) == game.match.events
    placed = next(event for event in game.match.events if event.kind == "placed")
    game.match.events.remove(placed)
    loaded = decode(Encoder(game).encode())
    watch(loaded)
    stopped_at = loaded.match.events[len(replayable(loaded))]
    assert (stopped_at.kind, stopped_at.piece) == ("activated", placed.piece)


def test_a_hunt_that_pets_finish_for_their_fallen_hero_is_replayed_whole():
    game = play(island_game(["easy", "easy"], [5]))
    finished = next(event for event in game.match.events if event.kind == "finished")
    game.match.events.insert(game.match.events.index(finished), KnockedOut(hero_of(finished.seat), None))
    assert replayable(game) == game.match.events
