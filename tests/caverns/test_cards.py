"""Every shipped card does what its data says."""

from collections import Counter
from dataclasses import replace

import pytest

from game.caverns import fights
from game.caverns.actions import AskHelp, Choose, Learn, Wield
from game.caverns.effects import gifts_of
from game.caverns.traits.shapes import STATS
from maps.caverns import tables
from tests.caverns.rulebook import BOSS, PLAIN_CAT, W, X, knack, playing

CARDS, MONSTERS, EVENTS = tables.cards(), tables.monsters(), tables.events()
ROOM = "WX ? ?"
MIDDLE = 10


def of_type(*types):
    return [card.id for card in CARDS.values() if card.type in types]


def midway(monsters=(), cards=None, **piles):
    """With room for every number to go up or down."""
    numbers = dict.fromkeys(("meltdown", "frazzled", "candles"), 2 * MIDDLE) | {"most_cracks": 2, "knack_choices": 1}
    piles, boss = {"treasures": ("gem",)} | piles, replace(BOSS, limit=2 * MIDDLE)
    piles |= {"monsters": tuple(it.id for it in monsters)}
    game = playing(ROOM, piles=piles, boss=boss, monsters=monsters, cards=cards or [knack("any")], **numbers)
    game.dungeon.candles = game.dungeon.tokens = game.cats[W].fish = game.cats[W].stress = game.cats[X].stress = MIDDLE
    return game


def changes(game):
    dungeon, cat, friend = game.dungeon, *game.cats
    found = {
        "fish": cat.fish - MIDDLE,
        "stress": cat.stress - friend.stress,
        "party-stress": friend.stress - MIDDLE,
        "xp": cat.xp,
        "candle": dungeon.candles - MIDDLE,
        "token": dungeon.tokens - MIDDLE,
        "loot": dungeon.loot_due,
        "treasure": dungeon.treasure_due,
        "crack": sum(dungeon.cracks),
        "knack": len(dungeon.pupils),
        "lose-weapon": "stick" not in cat.weapons,
    }
    return {kind: amount for kind, amount in found.items() if amount}


def printed(effects, **more):
    total = Counter(more)
    for effect in effects:
        total[effect.kind] += effect.amount
    return {kind: amount for kind, amount in total.items() if amount}


def fired(owner, hook, value=0):
    triggers = [it for it in owner.traits if it.kind == "trigger" and (it.on, it.value) == (hook, value)]
    return [effect for it in triggers if {*it.when} <= {"leader", "monster"} for effect in it.do]


@pytest.mark.parametrize("name", of_type("treat"))
def test_a_treat_takes_effect_at_once(name):
    game = midway(loot=(name,))
    game.explore("B1", f"loot {name}")
    assert changes(game) == printed(gifts_of(CARDS[name])) != {}
    assert (game.cats[W].cards, game.dungeon.discards["loot"]) == (("stick",), (name,))


@pytest.mark.parametrize("name", [it.id for it in tables.knacks().values() if gifts_of(it)])
def test_so_does_a_knacks_gift(name):
    game = midway(cards=[replace(tables.knacks()[name], cat=PLAIN_CAT.id)])
    game.dungeon.pupils = (W,)
    game.explore("B1", f"blank {name}")
    game.play(Learn(name))
    assert changes(game) == printed(gifts_of(tables.knacks()[name]))


@pytest.mark.parametrize(("name", "place"), [(e.id, place) for e in EVENTS.values() for place in range(len(e.options))])
def test_each_option_of_an_event(name, place):
    game = midway(events=(name,))
    game.explore("B1", f"event {name}")
    if len(EVENTS[name].options) > 1:
        game.play(Choose(place))
    assert changes(game) == printed(EVENTS[name].options[place].effects) != {}


def test_a_relit_candle_never_makes_more_than_the_party_began_with():
    game = playing(ROOM, piles={"events": ("fireflies",)})
    game.explore("B1", "event fireflies")
    assert game.dungeon.candles == 8


@pytest.mark.parametrize("name", of_type("weapon", "companion"))
def test_a_weapon_or_companion_adds_its_bonus_and_its_reach(name):
    card = CARDS[name]
    game = playing("W ?", cards=[replace(card, traits=())])
    setattr(game.cats[W], f"{card.type}s", (name,))
    game.face_the_boss()
    game.play(game.actions[0])
    assert {die.stat: die.bonus for die in game.dungeon.fight.dice if die.bonus} == card.bonus
    assert card.bonus or card.traits
    assert fights.reach(game.dungeon, W) == 1 + card.reach


def met(name, need):
    game = midway([replace(MONSTERS[name], needs=dict.fromkeys(MONSTERS[name].needs, need), guardian=False)])
    game.explore("B1", f"monster {name}")
    return game


@pytest.mark.parametrize("name", MONSTERS)
def test_a_monster_names_two_stats_and_its_penalty_follows_a_loss(name):
    game, monster = met(name, 30), MONSTERS[name]
    assert len(monster.needs) == len(set(monster.needs) & set(STATS)) == 2
    game.play(game.actions[0])
    game.play(game.actions[0], "1 2")
    penalties = fired(monster, "roll-lost") + fired(monster, "die-shows", 1) + fired(monster, "die-shows", 2)
    assert changes(game) == printed(penalties, stress=2)


@pytest.mark.parametrize("name", MONSTERS)
def test_a_monsters_prize_follows_a_win(name):
    game, monster = met(name, -30), MONSTERS[name]
    game.play(game.actions[0])
    game.play(game.actions[0], "3 3")
    prizes = fired(monster, "won") + 2 * fired(monster, "die-shows", 3)
    assert changes(game) == printed(prizes, xp=2, loot=monster.loot)


@pytest.mark.parametrize("name", MONSTERS)
def test_a_monster_is_slippery_or_a_show_off_if_its_text_says_so(name):
    game, text = met(name, 5), MONSTERS[name].text
    assert game.actions == [Wield(None if "slippery" in text else "stick")]
    game.play(game.actions[0])
    game.play(AskHelp(X))
    assert {need > 5 for need in game.seen("help-asked")[0].needs.values()} == {"show-off" in text}
