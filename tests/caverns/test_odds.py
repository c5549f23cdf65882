"""The odds that the screens show, against a count of everything that the dice can do."""

from dataclasses import replace
from fractions import Fraction

import pytest

from game.caverns import odds
from game.caverns.actions import AskHelp, FaceBoss, GoAlone, TakeOn, Wield
from game.caverns.cards import Twist
from game.core import CHANCE
from tests.caverns.rulebook import BOSS, PLAIN_CAT, W, X, playing

SMALL = replace(PLAIN_CAT, dice={"dx": 4, "st": 3, "mg": 2})
LUCKY = replace(SMALL, abilities={"reroll": 1})


def counted(position, *actions):
    """The chance of winning the fight with these actions, and after them with the first that is offered."""
    dungeon = position.dungeon
    if dungeon.won is not None or dungeon.fight is None:
        return Fraction(bool(dungeon.won or dungeon.lively) and dungeon.won is not False)
    if position.to_act == CHANCE:
        outcomes = position.chance_outcomes()
        return sum(counted(after(position, outcome), *actions) for outcome, _ in outcomes) / len(outcomes)
    return counted(after(position, (*actions, *position.legal_actions())[0]), *actions[1:])


def after(position, move):
    twin = position.copy()
    twin.apply(move)
    return twin


@pytest.mark.parametrize("cat", [SMALL, LUCKY])
def test_the_odds_of_each_weapon(cat):
    game = playing("Wm ?", classes=[cat])
    game.cats[W].weapons = ("stick", "sword", "golden-spoon")
    game.play(TakeOn("mouse"))
    shown = odds.weapon_odds(game.dungeon)
    assert shown == {weapon: counted(game.position, Wield(weapon)) for weapon in game.cats[W].weapons}
    assert len(set(shown.values())) == 3


def test_the_odds_of_help_count_on_the_helpers_best_weapon():
    game = playing("Wm X ?", classes=[SMALL, LUCKY])
    game.cats[W].weapons, game.cats[X].weapons = ("golden-spoon",), ("stick", "sword", "ninja-slippers")
    game.take_on("golden-spoon")
    assert odds.help_odds(game.dungeon) == {
        None: counted(game.position, GoAlone()),
        X: max(counted(game.position, AskHelp(X), Wield(weapon)) for weapon in game.cats[X].weapons),
    }


@pytest.mark.parametrize("twist", [Twist("calm", 0), Twist("swallow")], ids=["plain", "swallow"])
@pytest.mark.parametrize("way", ["alone", "neighbours"])
def test_the_odds_of_each_way_cover_every_roll_to_the_limit(twist, way):
    tiny = replace(PLAIN_CAT, dice={"dx": 3, "st": 2, "mg": 2})
    boss = replace(BOSS, needs={"dx": 3, "st": 2, "mg": 1}, limit=4, twist=twist)
    game = playing("W ? X", classes=[tiny, tiny], boss=boss)
    game.cats[W].weapons, game.dungeon.tokens = ("sword",), 1
    game.explore("B1", "blank")
    shown = odds.way_odds(game.dungeon)[way]
    game.play(FaceBoss(way))
    assert 0 < shown == counted(game.position) < 1
