"""The boss's twist is there to be read for the whole of the boss phase."""

import pytest

from game.language import _
from maps.caverns import tables
from saves.settings import LANGUAGES
from scenes.caverns.boss import BossScene
from tests.saves.games import play
from tests.scenes.caverns_player import new_game


@pytest.mark.parametrize("boss", tables.bosses())
def test_the_twist_that_is_spoken_is_shown_in_words_in_every_language(sit, boss):
    game = new_game("human", boss=boss)
    while game.match.position.dungeon.lair is None:
        play(game, 1, level="easy")
    couch = sit(game)
    couch.settle()
    assert isinstance(couch.scene, BossScene)
    couch.app.settings.text_size = 150
    for language in LANGUAGES:
        couch.app.set_language(language)
        couch.app.frame(0)
        twist = _(tables.bosses()[boss].text)
        assert twist in couch.app.ui.lines and twist in couch.words
        assert couch.faults() == []
