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
    parser, common = main.build_parser(), ("map", "helping_hand")
    wanted = {(name, it) for name, game in GAMES.items() for it in (*game.options, *common, "human", *game.bots)}
    wanted |= {("island", "generated-island"), ("caverns", "generated-mat"), ("island", 8), ("island", 9)}
    for number in range(1000):
        table = parser.parse_args(["play", *draw_arguments(f"options/{number}", tmp_path)])
        kind_of_map = Path(table.map or "").stem
        drawn = [option for option in (*GAMES[table.game].options, *common) if getattr(table, option)]
        drawn += [kind_of_map, *(seat.partition(":")[0] for seat in table.seats.split(","))]
        drawn += table.adventures if kind_of_map == "island" else ()  # on an odd island
        if not (wanted := wanted - {(table.game, it) for it in drawn}):
            break
    assert not wanted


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
