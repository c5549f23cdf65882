"""A turn passes only at its player's press, so that a late click never spends the next player's."""

from dataclasses import replace

import pygame
import pytest

from game.caverns import moves
from game.caverns.actions import Nap
from game.island.actions import Done
from game.island.die import FACES, shows
from game.luck import draw
from game.match import Match
from game.passing import wastes_the_turn
from scenes.parts.question import QuestionScene
from tests.island.rulebook import PIECE, playing
from tests.scenes import caverns_player
from tests.scenes.island_player import new_game
from tests.scenes.test_caverns_screens import at_the_first_move
from tests.voyage.voyages import new_voyage, sail

ASKED = "you have not done anything yet!"


def drawn(sit, adventure, picture, players="human,human", seed="test", arrange=lambda _adventure: None):
    """At W's first turn on a drawn island."""
    rules, game = playing(adventure, picture), new_game(players, [adventure])
    object.__setattr__(rules.position.stage.island, "scenery", game.match.position.stage.island.scenery)
    arrange(rules.adventure)
    people = tuple(n for n, seat in enumerate(game.seats) if seat.is_person)
    couch = sit(replace(game, match=Match(rules.position, seed, people=people, decisions=1, events=rules.events)))
    couch.settle()
    return couch, couch.scene.table


def rest(couch):
    """As long as anybody might take, with no click."""
    for _ in range(60):
        couch.app.update(5)
    couch.app.draw()


def asked(couch):
    return isinstance(couch.scene, QuestionScene) and any(ASKED in words for words in couch.words)


def glows(couch, name, monkeypatch):
    rect, glowing = couch.controls[name].rect, []
    with monkeypatch.context() as patch:
        patch.setattr(couch.app.ui, "glow", lambda at, *_more: glowing.append(at))
        couch.hover(name)
    return any(rect.colliderect(at) for at in glowing)


def test_a_punch_with_the_last_points_leaves_the_turn_to_its_player(sit):
    couch, table = drawn(sit, 4, "W . . . [x] . X")
    couch.click("square-4")
    couch.settle()
    couch.click("peek", "hide")
    rest(couch)
    assert (table.asking, table.position.adventure.mp) == (0, 0)
    couch.click("done")
    rest(couch)
    assert table.asking == 1
    couch.click("done")  # once more, late
    assert asked(couch)
    couch.key(pygame.K_RETURN)
    rest(couch)
    assert table.position.to_act == 1


def a_seed_that_locks():
    def face(seed, n):
        return FACES[draw(seed, "dice", n, len(FACES))]

    return next(it for it in map(str, range(99)) if shows(face(it, 0), "lock") and not shows(face(it, 1), "dodge"))


@pytest.mark.parametrize(("adventure", "picture", "then"), [(6, ". W X . $", 1), (2, ". W X . x \n . . . . w", 0)])
def test_after_a_lock_no_click_counts_until_the_green_button(sit, adventure, picture, then):
    couch, table = drawn(sit, adventure, picture, seed=a_seed_that_locks())
    far = couch.point("square-3")
    couch.click("square-0")
    rest(couch)
    before = table.position.snapshot()
    couch.press(far)
    rest(couch)
    assert (table.lingering, couch.scene.decider) == (0, table.seats[0])
    assert "Nothing more to do" in couch.words
    couch.click("done")
    rest(couch)
    assert (table.asking, table.position.snapshot()) == (then, before)


def test_a_bot_that_takes_the_seat_does_not_wait_for_the_green_button(sit):
    couch, table = drawn(sit, 6, ". W X . $", seed=a_seed_that_locks())
    couch.click("square-0")
    rest(couch)
    couch.click("pause", "seats", "easy-0", "close", "resume")
    rest(couch)
    assert table.asking == 1


def test_a_hero_with_nothing_left_does_not_hand_over_to_his_pet_by_himself(sit, monkeypatch):
    couch, table = drawn(sit, 1, "W . . . . . X \n w . . . . . x")
    assert not glows(couch, "done", monkeypatch)
    couch.click("square-3")
    rest(couch)
    assert table.position.adventure.piece == PIECE["W"]
    assert glows(couch, "done", monkeypatch)
    couch.click("done")
    rest(couch)
    assert "Move your pet" in couch.words
    assert not glows(couch, "done", monkeypatch)


@pytest.mark.parametrize("button", ["done", "end-turn"])
def test_passing_before_a_bot_asks_first(sit, button):
    couch, table = drawn(sit, 1, "W . . . . . X \n w . . . . . x", "human,easy")
    couch.click(button)
    assert asked(couch)
    couch.click("stay", button, "anyway")
    assert table.match.decisions == 2


@pytest.mark.parametrize(
    ("players", "stress", "sunny", "asks"),
    [
        ("human", 1, False, False),
        ("human,human", 1, False, True),
        ("human,human", 1, True, False),
        ("human,human", 0, True, True),
    ],
)
def test_a_nap_is_not_questioned_where_it_is_surely_meant(players, stress, sunny, asks):
    match = caverns_player.new_game(players).match
    dungeon = match.position.dungeon
    dungeon.cat.stress = stress
    if sunny:
        dungeon.tiles = tuple("sunny-spot" if n == dungeon.cat.square else it for n, it in enumerate(dungeon.tiles))
    assert wastes_the_turn(match.position, match.events, Nap()) == asks


def test_a_hero_who_cannot_do_anything_is_not_asked(sit):
    couch, table = drawn(sit, 3, "W # $ X")
    assert table.position.legal_actions() == [Done(PIECE["W"])]
    couch.click("done")
    assert table.position.to_act == 1


def test_the_next_player_can_hand_a_turn_back_but_not_undo_its_catch(sit):
    couch, table = drawn(sit, 1, "W x . . . X \n w . . . . . \n . . . y . Y", "human,human,human")
    for control in ("square-1", "done"):
        couch.click(control)
        couch.settle()
    assert table.asking == 1
    couch.click("undo")
    couch.settle()
    assert (table.asking, table.position.adventure.finishers) == (0, (0,))
    assert "undo" not in couch.controls


@pytest.mark.parametrize("done", [False, True])
def test_a_step_that_ends_a_turn_is_only_its_own_players_to_undo(sit, done):
    def freed(adventure):
        adventure.trophies[0] = PIECE["w"], PIECE["w3"], PIECE["w4"]

    couch, table = drawn(sit, 4, "W @3@4@2 [x] X [y] Y", "human,human,human", arrange=freed)
    couch.click("square-1")
    rest(couch)
    assert (table.lingering, table.position.adventure.finishers) == (0, (0,))
    couch.click("done" if done else "undo")
    rest(couch)
    assert (table.asking, table.position.adventure.finishers) == ((1, (0,)) if done else (0, ()))
    assert "undo" not in couch.controls


def test_a_coin_on_the_shop_is_left_lying_when_it_would_cost_the_pet(sit):
    def one_point(adventure):
        adventure.kamas, adventure.ap, adventure.purses[0] = (1,), 1, 2

    couch, table = drawn(sit, 7, "W &$ . . . . X", arrange=one_point)
    couch.click("square-1")
    couch.settle()
    assert (table.position.adventure.ap, f"buy-{PIECE['w']}" in couch.controls) == (1, True)


@pytest.mark.parametrize("players", ["human,human", "human,easy", "human"])
def test_a_cats_turn_that_ends_by_the_rules_waits_for_done_unless_the_cat_is_alone(sit, players):
    couch, table = at_the_first_move(sit, players)
    while sum(event.kind == "turn-began" for event in table.match.events) < 2:
        routes = moves.routes(table.position.dungeon).values() if couch.scene.phase == "move" else ()
        action = next((it.actions[0] for it in routes if it.explores), table.position.legal_actions()[0])
        caverns_player.do(couch, action)
        rest(couch)
    assert couch.lingering == (players != "human")
    assert ("nap" in couch.controls) != ("done" in couch.controls) == couch.lingering


def test_a_nap_ends_the_turn_at_once_and_a_second_one_asks(sit):
    couch, table = at_the_first_move(sit, "human,human")
    couch.end_move("nap")
    rest(couch)
    assert table.asking == 1
    couch.click("nap")
    assert asked(couch)
    couch.key(pygame.K_ESCAPE)
    assert table.asking == 1


def test_leaving_the_camps_shop_with_nothing_bought_asks(sit):
    couch = sit(sail(new_voyage("human,human"), "camp shop"))
    couch.settle()
    couch.click("leave")
    assert asked(couch)
