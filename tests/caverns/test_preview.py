"""What the screens are told would happen."""

from game.caverns import odds, preview
from game.caverns.actions import TakeOn
from game.caverns.dungeon import Fight, Wanderer
from tests.caverns.rulebook import PLAIN_CAT, W, X, able, playing


def test_winnings_count_the_bounty_the_ability_and_the_helper():
    game = playing("Wm X ?", classes=[able(loot=1), PLAIN_CAT], help_stress=1)
    game.dungeon.wanderers, game.cats[X].stress = (Wanderer("mouse", 0, 2),), 5
    before = game.position.snapshot()
    assert preview.winnings(game.dungeon, Fight("mouse", (W,), True)) == preview.Winnings(2, 2, 2, 0, 0, False)
    assert preview.winnings(game.dungeon, Fight("mouse", (W, X), True)) == preview.Winnings(2, 2, 1, 0, 1, True)
    assert game.position.snapshot() == before


def test_the_odds_after_a_walk_count_the_stress_of_pushing_on():
    game = playing("W . . m ?", speed=1)
    game.cats[W].stress, fight = 1, Fight("mouse", (W,), True)
    from_afar = odds.chances(game.dungeon, fight, game.at["D1"]).win
    foreseen = odds.chances(preview.after_steps(game.dungeon, (1, 2, 3)), fight).win
    game.walk("B1 C1 D1")
    game.play(TakeOn("mouse"))
    assert foreseen == odds.weapon_odds(game.dungeon)["stick"] < from_afar


def test_shopping_beside_a_wanderer_can_cause_a_meltdown_that_a_nap_would_not():
    game = playing("Wm ?")
    game.cats[W].stress = 5
    assert "melted-down" in [event.kind for event in preview.after_shopping(game.dungeon)]
    game.nap()
    assert not game.seen("melted-down")
