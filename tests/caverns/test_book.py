"""By the book, nothing changes a rule of the designer's. Whole games are checked by their events alone."""

from collections import Counter
from dataclasses import replace
from functools import cache

import pytest

from game.bots import conclude
from game.bots.caverns import BOTS
from game.caverns import events
from game.caverns.actions import AskHelp
from game.caverns.book import by_the_book
from game.caverns.cards import Card, EventCard, Monster, Omen, Option
from game.caverns.position import CavernsPosition
from game.caverns.setup import MODES
from game.caverns.traits.shapes import STATS, Effect, Modifier
from game.match import Match
from maps.caverns import caverns_setup, deal_classes, tables
from tests.caverns.rulebook import BOSS, MOVES, W, X, knack, on, playing


def game_of(number, book):
    """One move in four is at random, so that cats melt down, dawdle and leave wanderers about."""
    classes, boss = deal_classes([None] * (1 + number % 3), str(number)), list(tables.bosses())[number // 2 % 6]
    rungs = len(tables.challenges()) * (number % 4 == 3)
    setup = caverns_setup(classes, MODES[number % 2], "short", boss=boss, challenge=rungs, book=book)
    match = Match(CavernsPosition(setup), f"book {number}")
    while question := match.ask():
        luck = match.bot_luck()
        match.play(question.seat, conclude(BOTS["normal" if luck.below(4) else "random"](question, luck)))
    return match


@cache
def games():
    return [game_of(number, book=True) for number in range(12)]


def breaches(match):
    """Each rule of the option, with how often the game broke it."""
    setup, found = match.position.setup, Counter()
    weapons = Counter(range(setup.seats))
    boss = setup.bosses[match.events[0].boss]
    needs, ended, tokens = {}, None, 0
    for event in match.events:
        match event:
            case events.TokensChanged(change, _, cause):
                due = ended and not ended.monster and min(len(ended.failed) * len(ended.fighters), boss.limit - tokens)
                found["tokens come only from lost rolls"] += (cause, change) != ("roll", due)
                tokens += change
            case events.BossAppeared(square=square):
                needs = {stat: boss.needs[stat] + setup.zone_at(square).boss_bonus.get(stat, 0) for stat in STATS}
            case events.FightBegan(monster=monster, square=square):
                bonus = setup.zone_at(square).monster_bonus
                needs = {stat: need + bonus for stat, need in setup.monsters[monster].needs.items()}
            case events.DiceRolled(dice):
                rule = "the boss has only its board bonus" if len(needs) == 3 else "a monster has its card's numbers"
                found[rule] += {die.stat: die.need for die in dice} != needs
            case events.FightEnded():
                ended = event
            case events.StressChanged(change=change, cause=cause) if change > 0:
                found["helping costs nothing"] += cause == "help"
                found["stress comes from pushing, lost rolls and cards"] += cause not in (
                    "push",
                    "fight",
                    "card",
                    "knack",
                    "price",
                )
            case events.CardGained(seat, card) | events.CardLost(seat, card) if setup.cards[card].type == "weapon":
                weapons[seat] += 1 if isinstance(event, events.CardGained) else -1
                found["a cat can always use a weapon"] += getattr(event, "cause", "sold") not in ("sold", "traded")
            case events.Wielded(seat, None):
                found["a cat can always use a weapon"] += weapons[seat] > 0
            case events.OmenShown() | events.BossMoved() | events.BossCracked():
                found["no omens, moves or cracks"] += 1
    return +found


def test_no_game_breaks_a_rule_of_the_book():
    assert [breaches(match) for match in games()] == [{}] * len(games())
    kinds = {event.kind for match in games() for event in match.events}
    assert kinds >= {"help-asked", "melted-down", "monster-stayed", "tokens-changed", "knack-learned", "rumour-found"}


def test_without_the_option_each_of_those_rules_is_found_broken():
    broken = set()
    assert any(len(broken := broken | breaches(game_of(number, book=False)).keys()) == 7 for number in range(1, 60, 2))


@pytest.mark.parametrize("mode", MODES)
def test_the_piles_hold_nothing_that_was_left_out_and_most_of_the_game_stays(mode):
    whole, setup = (caverns_setup(list(tables.classes()), mode, book=book) for book in (False, True))
    assert (whole.by_the_book, setup.by_the_book, by_the_book(setup)) == (False, True, setup)
    for table, piles in (("cards", "loot companions treasures"), ("monsters", "monsters"), ("events", "events")):
        kept = getattr(setup, table)
        assert {name for pile in piles.split() for name in setup.piles[pile]} <= kept.keys()
        assert 2 * len(kept) > len(getattr(whole, table))
    assert setup.bosses.keys() == whole.bosses.keys()
    assert all(boss.traits or not boss.text for boss in setup.bosses.values())


def test_each_kind_of_card_that_bends_a_rule_is_left_out():
    def event(name, kind):
        return EventCard(name, "", "", (Option("", ()), Option("", (Effect(kind),))))

    def monster(name, trait):
        return Monster(name, "", "", {"dx": 1, "st": 1}, 1, (trait,))

    cards = [
        Card("bad-vase", "", "weapon", traits=(on("roll-lost", "lose-weapon"),)),
        knack("bad-spy", on("gained", "crack")),
    ]
    cards += [knack("good-claws", Modifier("roll", 1))]
    monsters = [monster("bad-eel", Modifier("weapons", to=0)), monster("bad-bully", Modifier("need", 1))]
    monsters += [monster("bad-fog", Modifier("roll", -1)), monster("good-thief", on("roll-lost", "fish", -1))]
    happenings = [event("bad-noise", "token"), event("bad-gossip", "crack"), event("good-meal", "fish")]
    omens = [Omen("bad-moon", "", ())]
    setup = playing("W ?", book=True, cards=cards, monsters=monsters, events=happenings, omens=omens).dungeon.setup
    names = {*setup.cards, *setup.monsters, *setup.events, *setup.omens}
    assert {it for it in names if it.startswith(("bad-", "good-"))} == {"good-claws", "good-thief", "good-meal"}


def test_the_boss_neither_moves_nor_cracks_nor_minds_company_or_wanderers():
    boss = replace(BOSS, moves=MOVES, traits=(on("roll-lost", "stress"),))
    game = playing("W ? Xm", book=True, boss=boss, crack=1, most_cracks=2)
    game.face_the_boss("neighbours")
    game.roll("5 5 1  1 1 1")
    assert [it.needs for it in game.seen("boss-faced")] == [BOSS.needs] * 2
    assert (game.dungeon.tokens, game.seen("stress-changed")) == (2, [])


def test_helping_and_a_wanderers_company_cost_nothing():
    game = playing("Wm X ?", book=True, help_stress=1)
    game.nap("4")
    game.nap("A1 4")
    game.take_on()
    game.play(AskHelp(X))
    game.roll("4 4 4 4")
    assert game.seen("stress-changed") == []


@pytest.mark.parametrize(("book", "spills", "tokens"), [(True, 2, 0), (False, 0, 2)])
def test_a_meltdown_and_the_dark_spill_fish_in_place_of_giving_tokens(book, spills, tokens):
    game = playing("W . . ?", 1, book=book, candles=0)
    game.cats[W].fish, game.cats[W].stress = 20, 5
    game.walk("B1 C1")
    assert (sum(it.change < 0 for it in game.seen("fish-changed")), game.dungeon.tokens) == (spills, tokens)
