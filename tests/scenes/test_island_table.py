"""What a person can do at the island's table, and what the screen keeps secret."""

import pygame
import pytest

from game.island import plans
from game.island.actions import Cast, Step
from game.island.adventure import Cage
from game.island.events import Looked, TurnBegan
from game.island.pieces import NOBODY
from game.island.results import Result
from saves.format import load
from scenes.island.adventure import AdventureScene
from scenes.island.peek import PeekScene
from scenes.parts.question import QuestionScene
from tests.scenes.island_player import new_game, play


def first_turn(sit, players, adventure, **options):
    couch = sit(new_game(players, [adventure], **options))
    play(couch, until=lambda: isinstance(couch.scene, AdventureScene) and couch.scene.field.shown.phase == "play")
    return couch, couch.scene.table


def a_step(table):
    return next(action for action in table.position.legal_actions() if isinstance(action, Step))


def test_one_click_walks_a_whole_path_and_one_undo_takes_it_back_in_the_save_too(sit):
    couch, table = first_turn(sit, "human,human", 1)
    before = table.position.snapshot()
    adventure = table.position.adventure
    hero = adventure.piece
    steps = adventure.stage.island.walks([adventure.at[hero]], avoiding=adventure.at)
    far = next(square for square, count in steps.items() if count == 3)
    couch.click(f"square-{far}")
    couch.settle()
    assert table.position.adventure.at[hero] == far
    assert "Nothing more to do" in couch.words
    couch.click("undo")
    assert table.position.snapshot() == before
    couch.app.session.flush()
    assert load(table.autosave.path).match.position.snapshot() == before


def test_a_refused_click_says_why_and_changes_nothing(sit):
    couch, table = first_turn(sit, "human,easy", 1)
    before = table.position.snapshot()
    couch.click(f"square-{table.position.stage.island.marked('totem')[0]}")
    assert "The totem is in the way" in couch.words
    assert table.position.snapshot() == before


@pytest.mark.parametrize("gap", [0.2, 0.5, 1.0])
@pytest.mark.parametrize("players", ["human,human", "human,normal"])
def test_drumming_on_done_never_ends_the_next_persons_turn(sit, players, gap):
    couch, table = first_turn(sit, players, 3)
    couch.click(f"square-{a_step(table).square}")
    couch.settle()
    turns = sum(isinstance(event, TurnBegan) for event in table.match.events)
    done = couch.point("done")
    couch.app.settings.speed = "fast"
    couch.app.update(2)
    for _ in range(20):
        couch.press(done)
        for _frame in range(5):
            couch.app.frame(gap / 5)
    assert table.asking is not None
    assert sum(isinstance(event, TurnBegan) for event in table.match.events) == turns + 1 + ("normal" in players)


def test_whoever_drums_in_vain_is_told_to_wait_and_waiting_works(sit):
    couch, table = first_turn(sit, "human,human", 3)
    couch.click(f"square-{a_step(table).square}")
    couch.settle()
    done, advice = couch.point("done"), "Wait a moment, then press once"
    couch.app.update(2)
    for _ in range(12):
        couch.press(done)
        for _frame in range(3):
            couch.app.frame(0.3)
    assert any(advice in line for line in couch.app.ui.lines)
    couch.app.frame(0.7)
    assert not any(advice in line for line in couch.app.ui.lines)
    couch.press(done)
    couch.app.frame(0.1)
    assert isinstance(couch.scene, QuestionScene)


def test_hurrying_with_enter_never_reveals_a_cage(sit):
    couch = sit(new_game("human,human", [4]))

    def punches():
        table = getattr(couch.scene, "table", None)
        return [action for action in table.position.legal_actions() if isinstance(action, Cast)] if table else []

    play(couch, until=punches)
    couch.click(f"square-{punches()[0].square}")
    for _ in range(6):
        couch.post(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0)
        for _frame in range(10):
            couch.app.frame(0.1)
        assert "hide" not in couch.controls
    assert "Everybody else: look away!" in couch.words


def test_a_hero_may_stand_on_a_kama_without_taking_it(sit):
    couch, table = first_turn(sit, "human,human", 6)
    adventure = table.position.adventure
    square = next(square for square in plans.walks(adventure, adventure.piece) if square in adventure.kamas)
    couch.click(f"square-{square}")
    couch.settle()
    assert sum(table.position.adventure.purses) == 1
    couch.click("undo")
    adventure = table.position.adventure
    assert (sum(adventure.purses), adventure.at[adventure.piece]) == (0, square)


def test_a_new_game_does_not_bury_an_unfinished_one(sit):
    _couch, family = first_turn(sit, "human,human", 6)
    first_turn(sit, "human,easy", 1)
    couch = sit()
    couch.click("games", "continue-1")
    assert couch.scene.table.position.snapshot() == family.position.snapshot()


def test_pause_works_and_stops_the_game_while_a_bot_plays(sit):
    couch = sit(new_game("normal,normal", [3]))
    couch.click("go")
    table = couch.scene.table
    couch.wait(lambda: table.match.decisions > 8)
    couch.click("pause")
    decisions = table.match.decisions
    for _ in range(20):
        couch.app.frame(1)
    assert table.match.decisions == decisions
    couch.click("resume")
    couch.wait(lambda: table.match.decisions > decisions)


def test_continue_comes_first_and_resumes_the_very_position(sit):
    couch, table = first_turn(sit, "human,normal", 6)
    couch.click(f"square-{a_step(table).square}")
    couch.settle()
    couch = sit()
    assert couch.controls["continue"].rect.top < couch.controls["island"].rect.top
    couch.click("continue")
    assert couch.scene.table.position.snapshot() == table.position.snapshot()
    assert couch.scene.table.match.draws == table.match.draws


def test_pointing_at_a_target_shows_the_odds(sit):
    couch = sit(new_game("human,normal", [6]))

    def targets():
        if not isinstance(couch.scene, AdventureScene):
            return []
        return [a.square for a in couch.scene.table.position.legal_actions() if getattr(a, "spell", "") == "fireball"]

    play(couch, until=targets)
    couch.hover(f"square-{targets()[0]}")
    assert {"17%", "50%", "33%"} <= set(couch.words)


def looks(table):
    return [event for event in table.match.events if isinstance(event, Looked)]


def test_a_person_alone_sees_their_own_looks_and_never_a_bots(sit):
    couch = sit(new_game("human,normal", [4]))
    play(couch, until=lambda: isinstance(couch.scene, AdventureScene) and len(looks(couch.scene.table)) >= 6)
    table, cages = couch.scene.table, couch.scene.field.shown.cages
    mine = [look for look in looks(table) if look.seats == (0,)]
    assert 0 < len(mine) < len(looks(table))
    assert {square for square, cage in cages.items() if cage.pet != NOBODY} == {m.square for m in mine} & set(cages)
    assert [event for event in table.shown_events() if isinstance(event, Looked)] == mine


def test_among_several_people_a_cage_is_seen_only_during_a_peek(sit):
    couch = sit(new_game("human,human", [4]))
    play(couch, until=lambda: isinstance(couch.scene, PeekScene))
    scene = couch.app.stack.scenes[0]
    assert "Everybody else: look away!" in couch.words
    # What is on the screen before the peek does not depend on what the cage holds.
    couch.app.frame(1)
    warning = pygame.image.tobytes(couch.app.ui.surface, "RGB")
    couch.scene._cages = {square: Cage(cage.pet ^ 4, 1) for square, cage in couch.scene._cages.items()}
    couch.app.draw()
    assert pygame.image.tobytes(couch.app.ui.surface, "RGB") == warning
    couch.click("peek", "hide")
    couch.settle()
    assert all(cage.pet == NOBODY for cage in scene.field.shown.cages.values())
    couch.click("log")
    assert any("punches a cage" in words for words in couch.words)
    assert not any("holds" in words for words in couch.words)


def test_a_person_who_lost_the_race_may_play_on_and_stop_at_any_time(sit):
    couch = sit(new_game("human,normal", [1]))
    couch.click("go")
    table = couch.scene.table
    while "play-on" not in couch.controls:
        couch.settle()
        if isinstance(couch.scene, AdventureScene):  # stand still, and let the bot win
            couch.end_move("done" if "done" in couch.controls else f"square-{table.position.legal_actions()[0].square}")
    couch.click("play-on")
    couch.settle()
    assert table.position.adventure.keen == (0,)
    couch.click("stop")
    couch.settle()
    assert table.position.scores() == (2, 3)


@pytest.mark.parametrize(("adventure", "warning"), [(1, "3 rounds left"), (7, "It erupts in 3 rounds")])
def test_a_round_limit_and_the_volcano_are_announced_three_rounds_ahead(sit, adventure, warning):
    couch, table = first_turn(sit, "human,human", adventure)
    rounds = table.position.stage.rules.rounds
    while table.position.adventure.round < rounds - 2:
        assert not any("rounds" in words for words in couch.words)
        couch.end_move("end-turn" if "end-turn" in couch.controls else "done")
        couch.settle()
    assert warning in couch.words


def test_the_podium_explains_a_tie_break(sit):
    game = new_game("human,easy", [1, 3])
    game.match.position.results = (Result(1, "goal", 0, (1, 2), (3, 2), 4), Result(3, "goal", 0, (2, 1), (2, 3), 9))
    couch = sit(game)
    couch.click("next")
    assert "Mil wins!" in couch.words
    assert any("Mil did better in “Pacmaster”" in words for words in couch.words)


@pytest.mark.parametrize("size", [(1024, 600), (1024, 768), (2520, 1080)])
def test_every_notebook_page_acts_out_its_script_and_fits(sit, size):
    couch = sit(new_game("human,easy", [7], free_aim=size[1] == 768, open_cages=size[1] == 768), size)
    for page in range(1, 8):
        couch.click(f"page-{page}")
        for _ in range(150):  # longer than any script
            couch.app.update(1)
        couch.app.draw()
        assert couch.faults() == []


def test_a_typed_name_stays_text(sit):
    couch = sit()
    couch.click("island", "name-0")
    couch.type("{kama}%s\0é")
    couch.key(pygame.K_BACKSPACE)
    couch.click("next", "next", "go")
    couch.settle()
    assert "{kama}%s’s turn" in couch.words


def test_figures_are_never_shared_however_they_are_turned_or_dealt(sit):
    couch = sit()
    couch.click("island", "right-0", "add", "add", "left-3", "right-1", "deal", "remove-0", "left-0", "next", "next")
    couch.app.session.flush()
    seats = load(couch.app.session.open.autosave.path).seats
    assert len({seat.figure for seat in seats}) == len(seats) == 3
