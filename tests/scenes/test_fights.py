"""Fights with thrown dice: who throws what, what the tracks show, and how long a person is left with nothing to do."""

from dataclasses import replace

import pygame
import pytest

from game.bots import conclude
from game.caverns import actions as act
from game.caverns import boss, events
from game.caverns.boss_odds import chance_of
from game.caverns.dungeon import Wanderer
from scenes.caverns import narration
from scenes.caverns.choices import odds_text
from scenes.caverns.duel import DuelScene
from scenes.caverns.ending import EndingScene
from scenes.caverns.question import UNDECIDED
from tests.saves import games
from tests.scenes.caverns_player import new_game
from tests.scenes.fighter import play_on
from tests.scenes.test_caverns_screens import at_the_first_move, phase

STEP = 0.05


def run_until(couch, done):
    """Nobody presses anything."""
    for _ in range(2000):
        if done():
            return couch.app.draw()
        couch.app.update(STEP)
    raise AssertionError("it never happened")


def awaited(couch):
    return couch.scene.table.awaited is not None


def dice_wait(couch):
    return couch.scene.throw.waiting


def against_a_monster(sit, players, weapons=(), needs=None):
    def arrange(dungeon):
        dungeon.wanderers = (Wanderer("happy-dog", dungeon.cat.square),)
        dungeon.cat.weapons += weapons
        if needs:
            dog = replace(dungeon.setup.monsters["happy-dog"], needs=needs)
            dungeon.setup = replace(dungeon.setup, monsters={**dungeon.setup.monsters, dog.id: dog})

    couch, table = at_the_first_move(sit, players, arrange)
    couch.app.settings.throw_dice = True
    couch.click("monster")
    run_until(couch, lambda: isinstance(couch.scene, DuelScene) and awaited(couch))
    return couch, table


def at_the_boss(sit, players, phase_wanted, seed="test"):
    game = new_game(players, seed=seed)
    while game.match.position.dungeon.lair is None or game.match.position.dungeon.phase != phase_wanted:
        games.play(game, 1, "normal")
    couch = sit(game)
    couch.app.settings.throw_dice = True
    run_until(couch, lambda: awaited(couch))
    return couch, couch.scene.table


def dice_rolled(table):
    return [event for event in table.match.events if isinstance(event, events.DiceRolled)][-1].dice


def test_with_one_weapon_the_throw_is_the_only_click_and_nothing_is_given_away_before_it(sit):
    couch, table = against_a_monster(sit, "human")
    assert (dice_wait(couch), table.asking) == (True, None)
    assert not any("=" in words for words in couch.words)
    couch.throw()
    run_until(couch, lambda: couch.scene.shown_roll.verdicts)
    for die in dice_rolled(table):
        assert couch.scene.shown_roll.reached[0, die.stat] == min(die.total, die.need)
        assert couch.scene.shown_roll.verdicts[die.stat] == die.passes
        assert str(die.need) in couch.words and any(words.endswith(f"= {die.total}") for words in couch.words)


def test_without_thrown_dice_one_click_still_starts_the_roll(sit):
    def arrange(dungeon):
        dungeon.wanderers = (Wanderer("happy-dog", dungeon.cat.square),)

    couch, _table = at_the_first_move(sit, "human", arrange)
    couch.click("monster")
    couch.settle()
    assert phase(couch) == "weapon"


@pytest.mark.parametrize(("helper", "throws"), [("human", [(0, 2), (1, 2)]), ("normal", [(0, 4)])])
def test_a_person_who_helps_throws_their_own_dice_and_those_of_a_bot_go_along(sit, helper, throws):
    couch, table = against_a_monster(sit, f"human,{helper}", needs={"dx": 30, "st": 30})
    couch.click("help-1")
    threw = []
    while run_until(couch, lambda: awaited(couch)) or dice_wait(couch):
        assert couch.scene.throw.dice[0].style == couch.scene.party.dice(table.thrower)
        assert not couch.scene.shown_roll.verdicts  # nothing is lost while a die is still to come
        threw.append((table.thrower, len(couch.scene.throw.dice)))
        couch.throw()
        run_until(couch, lambda: not awaited(couch))
    assert threw == throws


@pytest.mark.parametrize(("need", "place"), [(1, "present"), (30, "pat")], ids=["won", "lost"])
def test_what_a_fight_brings_waits_for_a_present_to_be_opened_or_a_cat_to_be_stroked(sit, need, place):
    couch, _table = against_a_monster(sit, "human", needs={"dx": need, "st": need})
    cat = couch.scene.shown.cat
    couch.throw()
    run_until(couch, lambda: couch.scene.invitation == place)
    couch.app.update(60)
    assert (cat.xp, cat.stress) == (0, 0)
    couch.key(pygame.K_RETURN)
    run_until(couch, lambda: cat.xp if need == 1 else cat.stress)


def test_a_first_tap_shows_what_a_weapon_would_do_and_the_second_takes_it(sit):
    couch, table = against_a_monster(sit, "human", ("ball-thrower",))
    before, weapon = couch.words, table.match.position.dungeon.cat.weapons[0]
    couch.tap(f"wield-{weapon}")
    couch.app.frame(0)
    assert phase(couch) == "weapon" and couch.words != before
    couch.tap(f"wield-{weapon}")
    assert events.Wielded(0, weapon) in table.match.events


def test_the_tracks_count_the_golden_weapon_until_another_is_pointed_at(sit):
    couch, _table = against_a_monster(sit, "human", ("ball-thrower",))
    previews = couch.scene.question.previews
    assert previews[UNDECIDED][1].weapons == ("ball-thrower",) == previews["wield-ball-thrower"][1].weapons


def test_a_non_reader_sees_no_percentage(sit):
    couch, _table = against_a_monster(sit, "human", ("ball-thrower",))
    assert any("%" in words for words in couch.words)
    couch.app.settings.read_aloud = True
    couch.app.frame(0)
    assert couch.app.ui.pictorial and not any("%" in words for words in couch.words)


def test_the_odds_of_the_ways_are_worked_out_over_many_frames(sit, monkeypatch):
    monkeypatch.setattr("scenes.caverns.boss.think_for_a_frame", lambda _working: None)
    couch, table = at_the_boss(sit, "human,human", "way")
    assert {"alone", "together"} <= set(couch.controls) and couch.scene.busy
    assert not any("%" in words for words in couch.words)
    monkeypatch.setattr("scenes.caverns.boss.think_for_a_frame", conclude)
    couch.app.frame(0)
    dungeon = table.position.dungeon
    chances = [conclude(chance_of(dungeon, boss.fighters(dungeon, way))) for way in boss.ways(dungeon)]
    assert {*map(odds_text, chances)} <= set(couch.words) and not couch.scene.busy


@pytest.mark.parametrize("won", [True, False])
def test_the_boss_ends_in_a_party_for_every_cat_or_in_a_nap_and_then_play_again(sit, won):
    couch, table = at_the_boss(sit, "human,human", "way")
    scene, dungeon, winners = couch.scene, table.position.dungeon, set()
    it = replace(dungeon.boss, needs=dict.fromkeys(dungeon.boss.needs, -9 if won else 99))
    dungeon.setup = replace(dungeon.setup, bosses={it.id: it})
    table.play([act.FaceBoss("alone")])
    while couch.scene is scene:
        play_on(couch, 0.5)
        winners |= {*scene.celebration.moment.figures} if scene.celebration.moment else set()
    assert winners == ({scene.party.posters(0), scene.party.posters(1)} if won else set())
    assert all(cat.pose == "nap" for cat in scene.figures.values()) != won
    couch.app.session.news = {}
    couch.app.draw()
    couch.click("again")
    assert couch.scene.table.match.decisions == 0 and len(couch.scene.table.people) == 2


def waits(couch):
    """Play a game at the normal speed, and yield each stretch on a fight's screen in which no person can act."""
    table, seconds, kinds, fighting = couch.scene.table, 0, [], False
    while not isinstance(couch.scene, EndingScene):
        play_on(couch, STEP)
        seconds, fighting = seconds + STEP, fighting or isinstance(couch.scene, DuelScene)
        kinds += [table.shown_events()[-1].kind] if fighting else []
        if table.awaited is not None or isinstance(couch.scene, EndingScene):
            if fighting:
                yield round(seconds, 2), [*dict.fromkeys(kinds)]
            seconds, kinds, fighting = 0, [], False


@pytest.mark.parametrize(("players", "mode"), [("human", "kid"), ("human,human", "advanced")])
def test_a_person_never_waits_more_than_four_seconds_in_a_fight(sit, players, mode):
    couch = sit(new_game(players, mode))
    couch.app.settings.throw_dice = True
    found = [*waits(couch)]
    assert {"boss-appeared", "fight-began", "game-ended"} <= {kind for _seconds, kinds in found for kind in kinds}
    assert max(found)[0] <= 4, max(found)


@pytest.mark.parametrize("other", ["loot", "event"])
def test_a_card_that_follows_a_fight_on_the_same_square_is_dealt_on_the_mat(sit, other):
    def arrange(dungeon):
        dungeon.piles["surface"] = (f"monster-{other}",) * len(dungeon.piles["surface"])

    couch, table = at_the_first_move(sit, "human", arrange, book=True)  # which asks for the order
    couch.app.settings.throw_dice = True
    table.play([next(it for it in table.position.legal_actions() if isinstance(it, act.Explore))])
    couch.settle()
    couch.click("first-monster")
    couch.wait(lambda: isinstance(couch.scene, DuelScene), 0.5)
    while isinstance(couch.scene, DuelScene):
        play_on(couch, 0.5)
    run_until(couch, lambda: awaited(couch))
    assert couch.scene.dealer.face_down
    couch.throw()
    run_until(couch, lambda: not couch.scene.dealer.face_down)


def test_the_log_tells_of_no_second_roll_before_the_first_is_thrown(sit):
    def arrange(dungeon):
        dog = replace(dungeon.setup.monsters["happy-dog"], needs={"dx": 30, "st": 30})
        dungeon.setup = replace(dungeon.setup, monsters={**dungeon.setup.monsters, dog.id: dog}, hands=(3,))
        dungeon.wanderers = (Wanderer(dog.id, dungeon.cat.square),)

    couch, table = at_the_first_move(sit, "human", arrange)
    couch.app.settings.throw_dice = True
    couch.click("monster")
    run_until(couch, lambda: dice_wait(couch))
    lent = table.shown_events()[-1]
    assert isinstance(lent, events.HandLent)
    line = narration.line(lent, couch.scene.party)
    couch.click("log")
    assert line not in couch.scene._lines
