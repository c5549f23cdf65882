"""Every table of games names the same ones, and each entry fits its game."""

from dataclasses import fields
from typing import get_args

import pytest

from game.registry import GAMES, AnySetup, GameName
from maps import asset_check
from maps.setups import Request, SeatRequest, new_matches
from saves.format import Encoder, Game, decode
from scenes.menus.menu import GAME_BUTTONS
from scenes.registry import SCREENS, summary


def test_the_rules_the_screens_and_the_menu_name_the_same_games():
    assert set(GAMES) == set(SCREENS) == {name for name, *_look in GAME_BUTTONS} == set(get_args(GameName))
    assert {rules.setup_type for rules in GAMES.values()} == set(get_args(AnySetup))


def test_every_field_of_a_request_is_some_games_option():
    options = {option for rules in GAMES.values() for option in rules.options}
    assert {field.name for field in fields(Request)} == options | {"game", "seats", "seed", "map", "helping_hand"}


@pytest.mark.parametrize("name", GAMES)
def test_a_requested_game_is_saved_loaded_and_summarised(name):
    request = Request(name, [SeatRequest("easy")] * GAMES[name].seats[0], "registry")
    ((seats, match),) = new_matches(request, 1, recording=True)
    loaded = decode(Encoder(Game(name, seats, match)).encode(), asset_check.vet)
    assert type(loaded.match.position.setup) is GAMES[name].setup_type
    assert loaded.match.position == match.position
    assert summary(loaded).progress
