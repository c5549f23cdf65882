"""The odds of one roll, against a count of everything that the dice can do in the real rules."""

from dataclasses import replace
from fractions import Fraction
from itertools import product

import pytest

from game.caverns import modifiers, odds
from game.caverns.actions import AnswerMove, AskHelp, GoAlone, KeepRoll, TakeOn, Wield
from game.caverns.cards import Monster
from game.caverns.dungeon import Fight, Wanderer
from game.caverns.traits.filters import context_of
from game.core import CHANCE
from maps.caverns import tables
from tests.caverns.rulebook import BOSS, PLAIN_CAT, W, X, able, by_id, playing
from tests.caverns.rulebook import CARDS as OWN_CARDS
from tests.caverns.trial_cards import TRIAL_CARDS

SMALL = replace(PLAIN_CAT, dice={"dx": 4, "st": 3, "mg": 2})
EVEN = replace(PLAIN_CAT, dice={"dx": 3, "st": 3, "mg": 3})
LUCKY = replace(SMALL, traits=able(reroll=1).traits)
CARDS = tables.cards() | tables.knacks() | TRIAL_CARDS
MOUSE = Monster("mouse", "", "", {"dx": 0, "st": 0}, 1)


def having(kind, owners):
    return [it.id for it in owners.values() if any(trait.kind == kind for trait in it.traits)]


def after(position, move):
    twin = position.copy()
    twin.apply(move)
    return twin


def counted(position, *actions):
    """The chance of winning this roll with these actions, and with no card but among those."""
    if position.to_act != CHANCE:
        moves, actions = [(*actions, position.legal_actions()[-1])[0]], actions[1:]
    else:
        moves = [outcome for outcome, _ in position.chance_outcomes()]
    total = Fraction()
    for move in moves:
        twin, log = position.copy(), []
        twin.apply(move, log)
        verdicts = [event.won for event in log if event.kind == "fight-ended"]
        total += verdicts[0] if verdicts else counted(twin, *actions)
    return total / len(moves)


def give(cat, *cards):
    for name in cards:
        held = f"{(CARDS | by_id(*OWN_CARDS))[name].type}s"
        setattr(cat, held, (*getattr(cat, held), name))


@pytest.mark.parametrize("cat", [SMALL, LUCKY])
def test_the_odds_of_each_weapon(cat):
    game = playing("Wm ?", classes=[cat])
    game.cats[W].weapons = ("stick", "sword", "spoon")
    game.play(TakeOn("mouse"))
    shown = odds.weapon_odds(game.dungeon)
    assert shown == {weapon: counted(game.position, Wield(weapon)) for weapon in game.cats[W].weapons}
    assert len(set(shown.values())) == 3


def test_the_odds_of_help_count_on_the_helpers_best_weapon():
    game = playing("Wm X ?", classes=[SMALL, LUCKY])
    game.cats[W].weapons, game.cats[X].weapons = ("spoon",), ("stick", "sword", "slippers")
    game.take_on("spoon")
    assert odds.help_odds(game.dungeon) == {
        None: counted(game.position, GoAlone()),
        X: max(counted(game.position, AskHelp(X), Wield(weapon)) for weapon in game.cats[X].weapons),
    }


def at_a_wanderer(monster, *cards, picture="Wm X\n#  ?", classes=(EVEN, EVEN), rich=True, **more):
    """Between them, a rich and a poor party meet every condition. The numbers are those that W passes with a 2."""

    def against(foe):
        game = playing(picture, classes=classes, monsters=[foe], cards=CARDS.values(), **more)
        game.dungeon.wanderers = (Wanderer(foe.id, 0), Wanderer("rat", 1))
        game.dungeon.candles, game.dungeon.tokens = 4 * rich, 5 * rich
        for cat in game.cats:
            cat.xp, cat.fish, cat.stress = 6, 6 * rich, 3 * rich
            give(cat, *cards)
            cat.companions += ("newt",) * rich
        return game

    dungeon, fight = against(monster).dungeon, Fight(monster.id, (W,), True)
    context = context_of(dungeon, fight, W)
    bonus = modifiers.bonus(context, modifiers.weapon_choices(context, dungeon.cat.weapons)[-1])
    shifts = {stat: bonus[stat] + 2 - need for stat, need in modifiers.needs(dungeon, fight).items()}
    game = against(replace(monster, needs={stat: monster.needs[stat] + shift for stat, shift in shifts.items()}))
    game.play(TakeOn(monster.id))
    return game


def check_a_monsters_fight(game):
    weapons = odds.weapon_odds(game.dungeon)
    assert weapons == {weapon: counted(game.position, Wield(weapon), GoAlone()) for weapon in weapons}
    assert any(0 < chance < 1 for chance in weapons.values())
    game.play(Wield(max(weapons, key=weapons.get)))
    helped = after(game.position, AskHelp(X))
    assert odds.help_odds(game.dungeon)[X] == max(counted(helped, weapon) for weapon in helped.legal_actions())


@pytest.mark.parametrize("card", having("modifier", CARDS))
def test_a_monsters_odds_with_each_card_and_knack_that_changes_a_number(card):
    trait = next(it for it in CARDS[card].traits if it.kind == "modifier")
    monster = replace(MOUSE, id=trait.against or "mouse", needs={"dx": 0, "mg" if trait.stat == "mg" else "st": 0})
    rich = {"calm", "broke", "dark"}.isdisjoint(trait.when)
    check_a_monsters_fight(at_a_wanderer(monster, card, *["great-boost"] * 2 * ("tricks" in trait.per), rich=rich))


@pytest.mark.parametrize("monster", having("modifier", tables.monsters()))
def test_the_odds_against_each_monster_that_changes_a_number(monster):
    check_a_monsters_fight(at_a_wanderer(tables.monsters()[monster], "spoon"))


@pytest.mark.parametrize("rich", [False, True])
@pytest.mark.parametrize("omen", having("modifier", tables.omens()))
def test_a_monsters_odds_under_each_omen_that_changes_a_number(omen, rich):
    check_a_monsters_fight(at_a_wanderer(MOUSE, rich=rich, omens=[tables.omens()[omen]], dealt=omen))


@pytest.mark.parametrize("rich", [False, True])
@pytest.mark.parametrize("name", tables.classes())
def test_a_monsters_odds_for_each_class_with_a_helping_hand_on_the_top_rung(name, rich):
    cats = [replace(EVEN, id=name, traits=tables.classes()[name].traits), EVEN]
    check_a_monsters_fight(at_a_wanderer(MOUSE, classes=cats, rich=rich, hands=(1, 0), challenges=tables.challenges()))


@pytest.mark.parametrize("bonus", [0, 2])
def test_the_numbers_to_reach_are_the_sum_of_their_parts(bonus):
    for monster in tables.monsters().values():
        context, zone = modifiers.scene_of(playing("W ?", monsters=[monster]).dungeon, Fight(monster.id, (W,), True))
        zone = replace(zone, monster_bonus=bonus)
        parts = modifiers.need_parts(context, zone)
        summed = {stat: sum(part.amounts.get(stat, 0) for part in parts) for stat in monster.needs}
        assert modifiers.needs_in(context, zone) == summed


def test_a_cat_can_win_just_where_the_odds_give_it_a_chance():
    answers = set()
    for monster in tables.monsters().values():
        game = playing("W ?", classes=[LUCKY], monsters=[monster], cards=CARDS.values(), hands=(2,))
        cat, fight = game.cats[W], Fight(monster.id, (W,))
        for cat.weapons, cat.xp in product([(), ("spoon",), ("stick", "sword", "slippers")], (0, 2, 6, 20)):
            answers.add(can_win := odds.can_win(game.dungeon, fight))
            assert can_win == (odds.chances(game.dungeon, fight).win > 0)
    assert answers == {False, True}


@pytest.mark.parametrize("card", having("use", CARDS))
def test_the_odds_of_each_card_and_knack_that_is_played_after_a_roll(card):
    cat = replace(PLAIN_CAT, traits=LUCKY.traits)
    game = at_a_wanderer(MOUSE, card, picture="Wm ?", classes=[cat], meltdown=9)
    game.play(game.actions[-1], "1 1 8")
    shown = odds.trick_odds(game.dungeon)
    assert shown == {trick: counted(game.position, trick) for trick in game.actions if trick != KeepRoll()} != {}


@pytest.mark.parametrize("name", tables.bosses())
def test_the_odds_of_each_answer_to_each_move_of_each_boss(name):
    shipped, close = tables.bosses("advanced")[name], 0
    for move in shipped.moves:
        boss = replace(BOSS, needs={"dx": 4, "st": 3, "mg": 3}, traits=shipped.traits, moves=(move,))
        game = playing("W ?", classes=[EVEN], boss=boss, crack=1, most_cracks=1, candles=2)
        game.dungeon.cracks, game.cats[W].xp, game.cats[W].fish = (1, 0, 0), 2, 5
        give(game.cats[W], "spoon", "boost")
        game.face_the_boss()
        for answer, shown in odds.answer_odds(game.dungeon).items():
            answered = after(game.position, AnswerMove(answer))
            assert shown.win == max(counted(answered, weapon) for weapon in answered.legal_actions())
            close += 0 < shown.win < 1
    assert close
