"""Bots judge cards and a boss that they have never heard of by what the rules say of them."""

from dataclasses import replace

import pytest

from game.bots import conclude
from game.bots.caverns import BOTS
from game.bots.caverns.planner.outlook import outlook_of
from game.bots.caverns.prices import Prices
from game.caverns.actions import Buy, CallShop, FaceBoss, KeepRoll, PlayTrick, TakeOn, Wield
from game.caverns.dungeon import Wanderer
from game.caverns.position import CavernsPosition
from game.luck import Luck
from game.match import Match
from game.seats import CAT, Seat
from game.simulate import play_out
from maps.caverns import caverns_setup
from saves.format import Encoder, Game, decode, replayable
from tests.caverns.rulebook import BOSS, W, playing
from tests.caverns.trial_cards import MOUSE_KING, TRIAL_CARDS

pytestmark = pytest.mark.parametrize("level", ["normal", "hard"])
TOUGH = replace(BOSS, needs={"dx": 8, "st": 7, "mg": 6})


def choice(level, game):
    return conclude(BOTS[level](game.position.view(game.position.to_act), Luck("traits", level)))


def weapon_against(level, monster, weapons, picture="Wm ? ?", stress=0, xp=0):
    game = playing(picture, boss=TOUGH)
    game.dungeon.wanderers = (Wanderer(monster, 0),)
    game.cats[W].weapons, game.cats[W].stress, game.cats[W].xp = tuple(weapons.split()), stress, xp
    game.play(TakeOn(monster))
    return choice(level, game).weapon


def test_a_bonus_for_stress_is_taken_only_by_a_stressed_cat(level):
    assert weapon_against(level, "rat", "wand fret-wand", stress=2) == "fret-wand"
    assert weapon_against(level, "rat", "fret-wand wand") == "wand"


def test_a_bonus_for_walls_is_taken_only_beside_walls(level):
    assert weapon_against(level, "mouse", "spoon wall-ball", "Wm # ?\n# . ?") == "wall-ball"
    assert weapon_against(level, "mouse", "wall-ball spoon") == "spoon"


def test_a_weapon_that_may_break_is_kept_for_the_fight_that_needs_it(level):
    assert weapon_against(level, "mouse", "brittle-wand stick") == "stick"
    game = playing("W ?", boss=TOUGH)
    game.cats[W].weapons = ("stick", "brittle-wand")
    game.explore("B1", "blank")
    game.play(FaceBoss("alone"))
    assert choice(level, game) == Wield("brittle-wand")


def test_a_weapon_that_earns_fish_is_taken_where_the_odds_are_the_same(level):
    assert weapon_against(level, "mouse", "stick fishing-net") == "fishing-net"
    assert weapon_against(level, "mouse", "fishing-net sword") == "sword"


@pytest.mark.parametrize("card", ["hungry-gull", "angry-wasp"])
def test_a_price_is_paid_to_win_a_fight_but_not_for_nothing(level, card):
    for dice, wanted in (("3 4", PlayTrick(card, "dx")), ("3 1", KeepRoll())):
        game = playing("Wm ? ? ? ? ? ?", boss=TOUGH)
        game.cats[W].companions, game.cats[W].fish = (card,), 2
        game.take_on(chance=dice)
        assert choice(level, game) == wanted


def bought(level, picture, *companions, fish=4):
    game = playing(picture, boss=TOUGH, piles={"companions": companions, "loot": ()}, most_companions=1)
    game.cats[W].fish, game.cats[W].weapons = fish, ("spoon",)
    game.play(CallShop())
    return choice(level, game)


def test_a_companion_that_helps_helpers_is_bought_only_in_company(level):
    assert bought(level, "W X ?", "newt", "loyal-pup") == Buy("loyal-pup")
    assert bought(level, "W . ?", "newt", "loyal-pup") == Buy("newt")


def test_a_companion_that_adds_after_the_roll_is_bought_over_a_small_bonus(level):
    assert bought(level, "W . ?", "newt", "angry-wasp") == Buy("angry-wasp")


def test_fish_are_kept_for_a_new_boss_that_counts_them(level):
    def buys(boss):
        game = playing("W ?", boss=boss, piles={"companions": (), "loot": ()})
        game.cats[W].fish, game.cats[W].weapons = 4, ("club",)
        game.dungeon.phase, game.dungeon.stock, game.dungeon.piles["loot"] = "shop", ("slippers",), ()
        return choice(level, game) == Buy("slippers")

    assert buys(TOUGH)
    assert not buys(replace(TOUGH, traits=MOUSE_KING.traits[1:]))


def test_a_new_boss_moves_the_forecast_and_whole_games_with_new_cards_end_and_reload(level):
    setup = caverns_setup(["mage", "barbarian"], "advanced", "short", boss="bath")
    extra = {kind: tuple(it.id for it in TRIAL_CARDS.values() if it.type == kind) for kind in ("weapon", "companion")}
    piles = setup.piles | {"loot": setup.piles["loot"][::3] + extra["weapon"] * 2, "companions": extra["companion"]}
    forecasts = set()
    for traits in ((), MOUSE_KING.traits[:1], MOUSE_KING.traits):
        bosses = {"bath": replace(setup.bosses["bath"], traits=traits)}
        match = Match(
            CavernsPosition(replace(setup, cards=setup.cards | TRIAL_CARDS, piles=piles, bosses=bosses)), level
        )
        forecast = conclude(outlook_of(Prices(match.position.dungeon))).forecast
        forecasts.add(forecast.worth(0, forecast.plans[0]))
    assert len(forecasts) == 3
    game = Game("caverns", tuple(Seat(it.id, CAT + it.id, level) for it in setup.classes), match)
    while not game.match.over:
        play_out(game.match, [BOTS[level]] * 2, 15)
        game = decode(Encoder(game).encode())
    assert replayable(game) == game.match.events
    assert {event.card for event in game.match.events if event.kind == "card-gained"} & set(TRIAL_CARDS)
