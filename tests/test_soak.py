"""A short soak, and that the soak draws every option and notices what it is there to find."""

from pathlib import Path
from random import Random

import pytest

import main
from game.caverns.actions import Nap
from game.caverns.mat import place_of
from game.registry import GAMES
from maps.caverns.decks import read_deck
from maps.caverns.tables import places
from scripts.soak import __main__ as soak
from scripts.soak import play
from scripts.soak.odd_maps import write_deck
from scripts.soak.tables import draw_arguments


@pytest.mark.parametrize("number", range(24))
def test_a_drawn_table_plays_to_its_end(tmp_path, number):
    assert play.play(draw_arguments(f"short/{number}", tmp_path), Random(number))["decisions"]


def test_every_option_and_player_of_every_game_is_drawn(tmp_path):
    parser = main.build_parser()
    tables = [parser.parse_args(["play", *draw_arguments(f"options/{n}", tmp_path)]) for n in range(150)]
    for name, game in GAMES.items():
        drawn = [table for table in tables if table.game == name]
        for option in (*game.options, "map", "helping_hand"):
            assert any(getattr(table, option) for table in drawn), f"{name} is never played with {option}"
        players = {seat.partition(":")[0] for table in drawn for seat in table.seats.split(",")}
        assert players == {"human", *game.bots}
    on_odd_islands = [table for table in tables if Path(table.map or "").stem == "island"]
    assert {number for table in on_odd_islands for number in table.adventures} >= {8, 9}
    generated = {(table.game, Path(table.map).stem) for table in tables if "generated-" in (table.map or "")}
    assert generated >= {("island", "generated-island"), ("caverns", "generated-mat")}


@pytest.mark.parametrize("game", ["island", "voyage --map=short"])
def test_a_table_may_get_a_new_island_each_time(monkeypatch, game):
    reloaded = []
    monkeypatch.setattr(play, "NEW_ISLANDS", 1)
    monkeypatch.setattr(play, "_reloaded", lambda it, reload=play._reloaded: reloaded.append(it) or reload(it))
    assert play.play([*game.split(), "--seats=easy,easy", "--adventures=1", "--seed=new"], Random(1))["on new islands"]
    setup = reloaded[-1].match.position.setup
    assert getattr(setup, "island", setup).chapters[0].island.seed


def test_odd_decks_have_every_place(tmp_path):
    decks = [read_deck(write_deck(tmp_path / "deck.tsx", Random(number))) for number in range(40)]
    assert {place_of(tile) for deck in decks for pile in deck.values() for tile in pile} == {None, *places()}


def test_a_game_that_does_not_end_fails(monkeypatch):
    def naps(view, _luck):
        yield
        return Nap() if Nap() in view.legal_actions() else view.legal_actions()[0]

    for level in GAMES["caverns"].bots:
        monkeypatch.setitem(GAMES["caverns"].bots, level, naps)
    monkeypatch.setattr(play, "MOST_DECISIONS", 100)
    with pytest.raises(play.SoakError, match="has not ended"):
        play.play(["caverns", "--seats=hard", "--seed=naps"], Random(1))


def test_a_crash_is_counted_and_names_its_table(monkeypatch, capsys, tmp_path):
    monkeypatch.setattr(soak.tempfile, "tempdir", str(tmp_path))
    monkeypatch.setattr(soak, "play", lambda *_: [][0])
    assert soak.soak("crash/7")["failures"] == 1
    assert "--seed=crash/7" in capsys.readouterr().err
