"""The worked example of docs/developers/add-a-spell.md is true: its rows alone make a spell."""

import re
from pathlib import Path
from typing import get_args

import pytest

from game.island.masters.danger import threats
from game.island.spells import EffectKind
from maps.island.spells import spells
from saves.format import Encoder, decode
from tests.bots.test_masters_bots import play_turn
from tests.island.extra_spells import added
from tests.island.masters.rulebook import FALL, rumble
from tests.saves.games import island_game, play, vet, watch

PAGE = (Path(__file__).parents[3] / "docs" / "developers" / "add-a-spell.md").read_text(encoding="utf-8")


@pytest.fixture
def lasso():
    with added(re.search(r"```toml\n(.*?)```", PAGE, re.DOTALL)[1]):
        yield spells()[-1]


def test_the_danger_map_and_a_bot_use_it(lasso):
    game = rumble("W # X # Y* . O . Z\n# # # # . . . . .", spells=(lasso,), rules={"mp": 1})
    game.done(3)
    assert threats(game.bout)[game.square("I1")] == (game.pieces["Y"],)
    game.done(3)
    play_turn(game, "normal")
    assert game.state("Z") == ("G1", FALL)


def test_it_is_cast_saved_and_replayed_in_a_whole_game(lasso):
    game = decode(Encoder(play(island_game(["easy"] * 4, [8]))).encode(), vet)
    assert lasso.id in {event.spell for event in game.match.events if event.kind == "spell-cast"}
    watch(game)


def test_the_page_lists_every_kind_of_effect():
    table = PAGE[PAGE.index("| `kind` |") :].partition("\n\n")[0]
    listed = [kind for row in table.splitlines()[2:] for kind in re.findall(r"`(\w+)`", row.split("|")[1])]
    assert sorted(listed) == sorted(get_args(EffectKind))
