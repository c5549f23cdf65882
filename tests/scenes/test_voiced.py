"""Whatever is said in a whole game has a baked clip. The tour checks the same of every other screen."""

from dataclasses import replace

import pytest

from game.language import _
from tests.scenes import caverns_player, island_player
from tests.scenes.sketch import Sketch
from tests.scenes.unvoiced import readable, unvoiced


def renamed(game):
    game.seats = tuple(replace(seat, name=f"Child no. {n}!") for n, seat in enumerate(game.seats))
    return game


@pytest.mark.parametrize(
    ("player", "setup"),
    [(island_player, ("human,normal", [2, 4, 7, 8, 9])), (caverns_player, ("human,normal",))],
)
def test_all_that_is_said_in_a_whole_game_has_a_clip(sit, monkeypatch, player, setup):
    monkeypatch.setattr("scenes.shell.app.Ui", Sketch)
    couch, texts = sit(renamed(player.new_game(*setup))), set()
    couch.app.change_setting("read_aloud", True)

    def point_around():
        texts.update(readable(couch.app))
        squares = [name for name in couch.controls if name.startswith("square-")]
        for square in squares[len(texts) % 23 :: 23]:
            couch.hover(square)
            couch.app.narrator.update(1)

    player.play(couch, look=point_around, step=0.8, watch=lambda: texts.update(couch.app.ui.lines))
    assert any("Child no. 0!" in text for text in couch.said)
    assert any("An empty square" in text for text in couch.said)
    assert unvoiced(couch.app, [*texts, *couch.said]) == set()


def test_a_line_with_no_clip_is_found(sit):
    texts = [_("Pause"), _("Never baked"), _("{name}’s turn").format(name="Nobody")]
    assert unvoiced(sit().app, texts) == {"Never baked", "It is your turn, Nobody."}
