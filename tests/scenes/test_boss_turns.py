"""The boss fight's screen: moves and answers, throws, cracks, and the cards that are played after a roll."""

from dataclasses import replace

import pygame
import pytest

from game.caverns import boss, events, odds
from game.caverns.cards import Answer, Card, Move
from game.caverns.mat import BLANK
from game.caverns.traits.shapes import STATS, DieEffect, Effect, Modifier, Trigger, Use
from scenes.caverns.tracks import shield_of
from scenes.ui.widgets import percent
from tests.saves import games
from tests.scenes.caverns_player import new_game
from tests.scenes.test_fights import awaited, dice_rolled, dice_wait, run_until

# The ids are shipped ones, for their pictures.
WAVE = Move(
    "tidal-wave",
    "Wave",
    (
        Answer("wave-0", "Stand", (Modifier("need", 3, stat="st"),)),
        Answer("wave-1", "Pay", cost={"fish": 2}),
        Answer("wave-2", "Pay a lot", cost={"fish": 9}),
    ),
)
SOAP = Move("soap-slick", "Soap", (Answer("soap-0", "Slip"), Answer("soap-1", "Hop", cost={"stress": 1})))
NO_HOPE = {"dx": 1, "st": 40, "mg": 40}


def facing(sit, needs, players="human", moves=(WAVE, SOAP), cards=(), cracks=2, seed="test"):
    """Cats with five fish and only these cards, before the first roll against a boss with no twist."""
    game = new_game(players, boss="bath", seed=seed)
    games.play(game, 1, "normal")
    position = game.match.position
    dungeon, setup = position.dungeon, position.setup
    it = replace(dungeon.boss, needs=needs, limit=22, moves=moves, traits=(), text="")
    position.setup = dungeon.setup = replace(
        setup,
        bosses={it.id: it},
        cards=setup.cards | {card.id: card for card in cards},
        rules=(),
        zones=tuple(replace(zone, boss_bonus={}) for zone in setup.zones),
        numbers=replace(setup.numbers, crack=2, most_cracks=cracks, mercy=False),
    )
    dungeon.tiles, dungeon.wanderers, dungeon.fight = tuple(BLANK for _ in dungeon.tiles), (), None
    for cat in dungeon.cats:
        cat.fish, cat.stress, cat.tricks = 5, 0, ()
        cat.weapons, cat.companions = (tuple(c.id for c in cards if c.type == it) for it in ("weapon", "companion"))
    boss.summon(dungeon, None)
    boss.choose_way(dungeon, "together" if setup.seats > 1 else "alone", None)
    while dungeon.phase == "vote":
        boss.vote(dungeon, True, None)
    couch = sit(game)
    couch.app.settings.throw_dice = True
    if len(legal := position.legal_actions()) == 1:  # asked in the first frame, before dice were to be thrown
        couch.scene.table.play(legal)
    run_until(couch, lambda: awaited(couch))
    return couch, couch.scene.table


def on_to_the_next_question(couch):
    while run_until(couch, lambda: awaited(couch)) or dice_wait(couch):
        couch.throw()
        run_until(couch, lambda: not awaited(couch))


def test_each_answer_shows_its_numbers_and_exact_odds_and_one_that_is_too_dear_cannot_be_pressed(sit):
    couch, table = facing(sit, {"dx": 4, "st": 5, "mg": 3})
    assert {"Wave", "Stand", "Pay", "Pay a lot", "Free", "+3", "8"} <= set(couch.words)
    assert [name for name in couch.controls if name.startswith("answer")] == ["answer-0", "answer-1"]
    for chances in odds.answer_odds(table.position.dungeon).values():
        assert {*map(percent, [chances.win, *{*chances.by_stat.values()} - {1}])} <= set(couch.words)
    couch.app.settings.read_aloud = True
    couch.app.frame(0)
    assert not any("%" in words for words in couch.words)


def test_an_answer_holds_for_its_roll_and_then_the_plate_that_was_hit_cracks_and_the_next_move_comes(sit):
    couch, _table = facing(sit, {"dx": 1, "st": 30, "mg": 40})
    scene = couch.scene
    couch.click("answer-0")
    run_until(couch, lambda: dice_wait(couch))
    assert (scene.needs["st"], scene.chance) == (33, 0)
    couch.throw()
    run_until(couch, lambda: any(scene.shown.cracks))
    assert (scene.needs, scene.shown.tokens, scene.opponent.wear) == ({"dx": -1, "st": 33, "mg": 40}, 2, 1)
    on_to_the_next_question(couch)
    assert scene.needs["st"] == 30
    assert "Soap" in couch.words and "Wave" not in couch.words


def test_a_boss_with_no_moves_and_no_cracks_is_only_rolled_against(sit):
    couch, table = facing(sit, NO_HOPE, moves=(), cracks=0)
    assert dice_wait(couch) and "Then" not in couch.words
    couch.throw()
    run_until(couch, lambda: couch.scene.shown.tokens and dice_wait(couch))
    assert (couch.scene.needs, couch.scene.opponent.wear, table.asking) == (NO_HOPE, 0, None)


@pytest.mark.parametrize(
    ("players", "needs", "throws"),
    [
        ("human", NO_HOPE, [(0, 3)]),
        ("human", {"dx": 1, "st": 1, "mg": 2}, [(0, 2), (0, 1)]),
        ("human,human,normal", NO_HOPE, [(0, 3), (1, 3), (0, 3)]),
    ],
    ids=["no-hope", "within-reach", "a-crowd"],
)
def test_a_roll_takes_as_few_throws_as_its_suspense_and_a_hand_allow(sit, players, needs, throws):
    couch, table = facing(sit, needs, players, moves=())
    scene, thrown = couch.scene, []
    while len(scene.shown_roll.verdicts) < len(STATS):
        thrown.append((table.thrower, len(scene.throw.dice)))
        assert ("Just one more shield!" in couch.words) == (thrown[-1][1] == 1)
        couch.throw()
        run_until(couch, lambda: len(scene.shown_roll.verdicts) == len(STATS) or dice_wait(couch))
    assert thrown == throws


def test_a_flip_is_foretold_and_shown_without_a_throw_and_its_card_then_rests(sit):
    ferret = Card("ferret", "Ferret", "companion", traits=(Use("after-roll", (DieEffect("flip"),), recharge=2),))
    tries = (facing(sit, NO_HOPE | {"dx": 6}, moves=(), cards=[ferret], seed=seed) for seed in "abcdefgh")
    couch, table = next(it for it in tries if it[1].position.dungeon.phase == "trick")
    on_to_the_next_question(couch)
    scene, before = couch.scene, dice_rolled(table)[0]
    flipped = before.sides + 1 - before.value
    assert {str(before.value), str(flipped)} <= {*scene.question.choices[0].row}
    couch.click("trick-ferret-dx")
    run_until(couch, lambda: scene.shown_roll.verdicts["dx"] or dice_wait(couch))
    assert scene.shown_roll.dice[0, "dx"].result == flipped - 1
    assert not dice_wait(couch) and scene.shown.cat.resting == ("ferret", "ferret")


def test_of_many_weapons_those_worth_a_thought_come_first_and_the_rest_are_one_click_away(sit):
    names = ["twig-bow", "drumstick", "feather-wand", "rolling-pin", "jingle-bell", "golden-spoon", "knitting-needle"]
    cards = [Card(name, name, "weapon", bonus={"dx": 7 - n}) for n, name in enumerate(names)]
    cards.append(Card("glass-wand", "Glass", "weapon", traits=(Trigger("roll-lost", (Effect("lose-weapon"),)),)))
    couch, table = facing(sit, {"dx": 9, "st": 2, "mg": 2}, moves=(), cards=cards)
    assert "Can break" in couch.words
    assert {"wield-twig-bow", "wield-glass-wand"} <= set(couch.controls) and "wield-golden-spoon" not in couch.controls
    couch.click("more")
    assert {f"wield-{card.id}" for card in cards} <= set(couch.controls) and couch.faults() == []
    couch.click("wield-golden-spoon")
    assert events.Wielded(0, "golden-spoon") in table.match.events


def test_the_sum_of_a_number_names_the_answer_and_the_cracks(sit):
    couch, table = facing(sit, {"dx": 4, "st": 20, "mg": 3})
    table.position.dungeon.cracks = (0, 1, 0)
    couch.scene.catch_up()
    couch.click("answer-0")
    run_until(couch, lambda: dice_wait(couch))
    couch.app.update(2)
    plate = shield_of(couch.scene.where("tracks"), couch.scene.needs, "st")
    couch.post(pygame.MOUSEMOTION, pos=couch.app.ui.to_pixels(plate.center), rel=(0, 0), buttons=(0, 0, 0))
    couch.app.frame(0)
    assert {"21", "+20", "Admiral Bathtub", "+3", "Stand", "−2", "Cracks"} <= set(couch.words)
