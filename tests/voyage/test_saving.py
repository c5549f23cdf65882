"""A voyage in a file, on a record and on the command line."""

import json
from functools import cache
from typing import get_args

import pytest

import main
from game.caverns.actions import FaceBoss, GiveUp
from game.caverns.book import by_the_book
from game.caverns.dungeon import Decision
from maps.asset_check import vet
from saves.errors import DamagedSaveError, SaveError
from saves.format import Encoder, decode, replayable
from saves.profiles import PICTURES, Profiles
from saves.voyage import parts
from tests.saves.games import changed
from tests.voyage.voyages import new_voyage, prompt, sail, step

PROMPTS = {
    *(f"island {phase}" for phase in ("start", "place", "play", "offer", "between")),
    "camp cat",
    "camp shop",
    *(f"caverns {phase}" for phase in (*get_args(Decision), "over")),
}


def go_on(game):
    """A vote is called whenever it can be, which bots seldom do."""
    position = game.match.position
    if FaceBoss("together") in position.legal_actions():
        game.match.play(position.to_act, FaceBoss("together"))
    else:
        step(game)


@cache
def unbroken(number=0):
    """A finished voyage, and its save at the first prompt of each kind."""
    game, saves = new_voyage("normal,random,normal", (1, 2), "advanced", f"ahoy {number}"), {}
    encoder = Encoder(game)
    while True:
        if (asked := prompt(game.match.position)) not in saves:
            saves[asked] = encoder.encode()
        if game.match.over:
            return game, saves
        go_on(game)


@pytest.mark.parametrize("asked", sorted(PROMPTS - {"caverns over"}))
def test_a_voyage_resumed_at_any_prompt_equals_the_unbroken_one(asked):
    """As far as the next save, from which another case goes on."""
    saves = next(saves for _, saves in map(unbroken, range(20)) if asked in saves)
    following = list(saves)[list(saves).index(asked) + 1]
    game = decode(saves[asked], vet)
    while prompt(game.match.position) != following:
        go_on(game)
    assert Encoder(game).encode() == saves[following]


@pytest.mark.parametrize("book", [False, True])
def test_whichever_cat_is_chosen_at_the_camp_has_its_knacks(book):
    arguments = ["play", "voyage", "--mode=advanced", "--seats=normal,normal", *["--by-the-book"] * book]
    setup = next(main.new_games(main.build_parser().parse_args(arguments), 1, recording=True)).match.position.setup
    assert {card.cat for card in setup.caverns.cards.values() if card.type == "knack"} == set(setup.cats)
    assert (by_the_book(setup.caverns) == setup.caverns) == book


def test_a_voyage_that_is_given_up_below_is_saved_and_replayed_whole():
    game = decode(unbroken()[1]["caverns weapon"])
    game.match.interrupt(GiveUp())
    loaded = decode(Encoder(game).encode(), vet)
    assert (loaded.match.over, replayable(loaded)) == (True, game.match.events)


def test_a_position_that_loading_would_refuse_is_not_written():
    game = decode(unbroken()[1]["caverns move"])
    dungeon = game.match.position.caverns.dungeon
    dungeon.piles["loot"] += (dungeon.setup.classes[0].starter,)
    with pytest.raises(SaveError, match="does not fit"):
        Encoder(game).encode()


def test_each_leg_is_an_ordinary_game_that_can_be_saved_and_replayed():
    whole, saves = unbroken()
    island, caverns = (decode(Encoder(part).encode(), vet) for part in parts(whole))
    assert (island.kind, caverns.kind, island.id != caverns.id) == ("island", "caverns", True)
    assert [seat.figure for seat in caverns.seats] == [f"cat-{cat}" for cat in whole.match.position.camp.cats]
    assert all(game.match.over and replayable(game) == game.match.events != [] for game in (island, caverns, whole))
    assert [part.kind for part in parts(decode(saves["camp shop"]))] == ["island"]
    assert parts(island) == [island]


def test_each_leg_goes_on_the_record_once_as_soon_as_it_is_over(tmp_path):
    profiles = Profiles(tmp_path)
    zoe = profiles.create("Zoé", PICTURES[0])
    game, counts = new_voyage(profile=zoe.id), []
    for moment in ("island play", "camp cat", "caverns move", "caverns over", "caverns over"):
        profiles.note_finished(sail(game, moment))
        counts.append(((record := profiles.record(zoe.id)).island_games, record.caverns_games))
    assert counts == [(0, 0), (1, 0), (1, 0), (1, 1), (1, 1)]
    assert (record.glory, record.caverns_wins) == (
        game.match.position.scores()[0],
        game.match.position.caverns.dungeon.won,
    )


@pytest.mark.parametrize(
    ("asked", "place", "value"),
    [
        ("island play", "position.camp.phase", "shop"),
        ("island play", "position.camp.boss", "nobody"),
        ("island play", "position.camp.kits.0.fish", 9),
        ("island play", "setup.wishes.0", "dog"),
        ("island play", "setup.exchange.rate", 99),
        ("island play", "setup.cats.mage.starter", "gecko"),
        ("camp cat", "position.camp.seat", 3),
        ("camp cat", "position.camp.cats", ["mage", "rogue", "ranger"]),
        ("camp cat", "position.camp.phase", "caverns"),
        ("camp shop", "position.camp.cats.0", None),
        ("camp shop", "position.camp.shelf.0", "gecko"),
        ("camp shop", "position.camp.kits.0.cards", ["bat", "bat"]),
        ("camp shop", "position.camp.kits", []),
        ("camp shop", "events.-1", {"kind": "below", "event": {"kind": "boss-shown", "boss": "bath"}}),
        ("caverns move", "position.caverns", None),
        ("caverns move", "position.camp.cats.1", "dog"),
        ("caverns move", "position.camp.boss", None),
        ("caverns move", "position.caverns.cats.0.fish", -1),
        ("caverns move", "position.decisions", [1, -1]),
        ("caverns move", "events.-1.event.seat", 7),
    ],
)
def test_a_value_that_makes_no_sense_is_refused(asked, place, value):
    with pytest.raises(DamagedSaveError):
        decode(changed(unbroken()[1][asked], place, value))


def test_the_command_line_stops_saves_checks_and_resumes(tmp_path, capsys):
    def run(*words):
        assert main.main([*words, "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    line = "simulate voyage --seats normal:mage,easy --adventures 1 --map short --boss bath --seed cli"
    command = line.split()
    file, whole = str(tmp_path / "voyage.json"), run(*command)
    assert (whole["finished"], sum(whole["wins"]), whole["bosses"]) == (
        1,
        1,
        {"bath": {"games": 1, "wins": whole["party_wins"]}},
    )
    stopped = run(*command, "--stop-after", str(whole["decisions"] - 20), "--save", file)
    assert (stopped["games"], stopped["finished"], stopped["wins"], stopped["party_wins"]) == (1, 0, [0, 0], 0)
    assert run("check", file)["game"] == "voyage"
    assert decode((tmp_path / "voyage.json").read_bytes()).match.position.camp.cats[0] == "mage"
    resumed = run("simulate", "--resume", file)
    assert (resumed["digest"], resumed["decisions"]) == (whole["digest"], 20)
    assert main.main(["simulate", "voyage", "--seats", "normal"]) == 2
