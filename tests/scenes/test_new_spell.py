"""A spell that is added as data alone gets its button, its odds and its animation."""

from game.island.events import Attacked
from scenes.island.adventure import AdventureScene
from tests.island.extra_spells import LOB, added
from tests.scenes.island_player import new_game, play


def test_only_the_hero_who_has_a_new_spell_gets_its_button_and_casts_it_by_clicks(sit):
    with added(LOB):
        couch = sit(new_game("human,human", [6]))  # the second is the panda
        buttons = set()

        def targets():
            if not isinstance(couch.scene, AdventureScene) or couch.scene.field.shown.phase != "play":
                return []
            position = couch.scene.table.position
            buttons.add((position.to_act, "lob" in couch.controls))
            return [action.square for action in position.legal_actions() if getattr(action, "spell", "") == "lob"]

        play(couch, until=targets)
        assert (1, True) in buttons
        assert (0, False) in buttons
        assert (0, True) not in buttons
        table, square = couch.scene.table, f"square-{targets()[0]}"
        couch.click("lob")
        couch.hover(square)
        assert {"17%", "50%", "33%"} <= set(couch.words)
        couch.click(square)
        couch.settle()
        assert [event.spell for event in table.match.events if isinstance(event, Attacked)][-1] == "lob"
