"""In the window, a bot or a hint that fails is logged and replaced. Anywhere else it fails loudly."""

import pytest

from game.bots import caverns, conclude, island
from game.bots.island.advice import Advice
from game.island.actions import Begin
from game.simulate import play_out
from scenes.island.puzzles import PuzzlesScene
from scenes.registry import open_game
from scenes.table import fallback
from tests.saves import games
from tests.scenes import caverns_player
from tests.scenes.island_player import new_game
from tests.voyage.voyages import new_voyage, sail


def broken(*_arguments):
    yield
    raise IndexError("a fifth entry")


def cheating(*_arguments):
    yield
    return "fly"


def as_shipped(couch):
    couch.app.failures = couch.failure_log
    return couch


def logged(couch):
    return "".join(log.read_text(encoding="utf-8") for log in couch.app.data.logs.iterdir())


@pytest.mark.parametrize("fault", [broken, cheating])
@pytest.mark.parametrize("failing", [1, 2, 3, 4])
def test_the_next_simpler_bot_decides(fault, failing):
    match, errors, asked = games.play(new_game("hard,hard", [3]), 5).match, [], []

    def working(level):
        return lambda view, luck: asked.append(level) or island.BOTS[level](view, luck)

    bots = {level: fault if n < failing else working(level) for n, level in enumerate(fallback.LEVELS)}
    assert conclude(fallback.think(match, bots, "hard", errors.append)) in match.position.legal_actions()
    assert (len(errors), asked) == (failing, ["normal", "easy", "random"][failing - 1 : failing])


@pytest.mark.parametrize(
    "new",
    [
        lambda: games.play(new_game("hard,hard", [3]), 3),
        lambda: caverns_player.new_game("hard,hard"),
        lambda: sail(new_voyage("hard,hard"), "caverns move"),
    ],
    ids=["island", "caverns", "voyage"],
)
def test_a_game_goes_on_past_a_broken_bot_which_is_logged_once(sit, monkeypatch, new):
    game = new()
    for bots in (island.BOTS, caverns.BOTS):
        monkeypatch.setitem(bots, "hard", broken)
    couch, before = as_shipped(sit()), game.match.decisions
    open_game(couch.app, game)
    couch.wait(lambda: game.match.decisions > before + 12)
    assert logged(couch).count("IndexError: a fifth entry") == 1
    assert "The hard bot, at decision" in logged(couch)


def test_the_tests_and_simulate_still_hear_of_it(sit, monkeypatch):
    game = games.play(new_game("hard,hard", [3]), 3)
    monkeypatch.setitem(island.BOTS, "hard", broken)
    with pytest.raises(IndexError):
        sit(game).settle()
    with pytest.raises(IndexError):
        play_out(game.match, [broken] * 2)


def illegal_advice(*_arguments):
    yield
    return Advice((Begin(),), "begin", None)


@pytest.mark.parametrize("fault", [broken, illegal_advice])
@pytest.mark.parametrize(
    ("module", "new"),
    [
        ("island.adventure", lambda: new_game("human,easy", [3])),
        ("caverns.scene", lambda: caverns_player.new_game("human")),
    ],
)
def test_a_broken_hint_gives_a_simpler_bots_move(sit, monkeypatch, module, new, fault):
    game = games.play(new(), 4, "normal")
    monkeypatch.setattr(f"scenes.{module}.advise", fault)
    couch = as_shipped(sit(game))
    couch.settle()
    couch.click("hint")
    couch.wait(lambda: couch.scene.hinter.hint)
    assert "This is worth a try" in couch.words
    before = game.match.decisions
    couch.click(couch.app.controls.suggested)
    assert game.match.decisions > before
    assert "Error" in logged(couch)


def test_a_broken_hint_in_a_puzzle_says_that_it_does_not_know(sit, monkeypatch):
    couch = as_shipped(sit())
    couch.app.stack.push(chooser := PuzzlesScene(couch.app, None))
    chooser.open(0)
    monkeypatch.setattr("scenes.island.puzzle.solve", broken)
    couch.settle()
    couch.click("hint")
    couch.wait(lambda: couch.scene.hinter.hint)
    assert "I am not sure this time. You choose!" in couch.words
    assert "IndexError" in logged(couch)


def test_a_broken_hint_at_the_camp_gives_a_simpler_bots_choice(sit, monkeypatch):
    couch = as_shipped(sit(sail(new_voyage("human,human"), "camp shop")))
    monkeypatch.setattr("scenes.voyage.camp.advise", lambda *_arguments: 1 / 0)
    couch.settle()
    couch.click("hint")
    couch.wait(lambda: couch.scene.hinter.hint)
    assert "This is worth a try" in couch.words
    assert couch.app.controls.suggested in couch.scene.hinter.hint.controls()
