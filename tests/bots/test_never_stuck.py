"""Tables at which a bot once crashed, napped for ever, or thought without a pause."""

import sys
from dataclasses import replace
from pathlib import Path

import pytest

from game.bots import conclude
from game.bots.caverns import BOTS as CAVERNS_BOTS
from game.bots.caverns.advice import advise as caverns_hint
from game.bots.island import BOTS
from game.bots.island.advice import advise
from game.caverns.actions import Explore, FaceBoss
from game.caverns.position import CavernsPosition
from game.island.position import IslandPosition
from game.island.setup import Gift, Options
from game.luck import Luck
from game.match import Match
from game.simulate import play_out
from maps.caverns import caverns_setup, deal_classes, tables
from maps.island.adventures import island_setup
from saves.format import load
from tests.caverns import rulebook as caverns
from tests.island.rulebook import playing

FILES = Path(__file__).parent / "files"


@pytest.mark.parametrize(("number", "prize"), [(2, "w"), (3, "$"), (4, "[x]"), (6, "$")])
def test_hard_weighs_a_rivals_walk_whose_fourth_step_risks_a_fourth_lock(number, prize):
    game = playing(
        number,
        f"""
        #  X  .  .  Z  #
        .  W  Y  .  .  {prize}
        #  #  #  @4 #  {"x" if number == 2 else "#"}
        """,
        gifts={"X": Gift(mp=1)},
    )
    view = game.position.view(0)
    assert conclude(BOTS["hard"](view, Luck("locks", "bot"))) in view.legal_actions()


def test_a_save_on_which_hard_crashed_gives_a_hint_and_plays_on():
    game = load(FILES / "crash-on-continue.json")
    question = game.match.ask()
    assert conclude(advise(question, game.match.bot_luck())).actions[0] in question.legal_actions()
    play_out(game.match, [BOTS.get(seat.player, BOTS["normal"]) for seat in game.seats])
    assert game.match.over


def test_hard_finishes_a_mat_whose_last_squares_lie_far_apart():
    classes = deal_classes([None], "78")
    setup = caverns_setup(classes, "kid", FILES / "naps-mat.tmx", FILES / "naps-deck.tsx", hands=(2,))
    match = Match(CavernsPosition(setup), "78", recording=False)
    play_out(match, [CAVERNS_BOTS["hard"]], limit=1000)
    assert match.over


def test_no_bot_or_hint_naps_for_nothing_beside_a_square_to_explore():
    game = caverns.playing(
        """
        ?  .  .  .  .  .  .  .  .
        #  #  #  #  #  #  #  #  .
        ?  W  .  .  .  .  .  .  .
        """,
        speed=1,
        boss=replace(caverns.BOSS, needs=dict.fromkeys(caverns.BOSS.needs, 30)),
    )
    game.dungeon.candles, game.dungeon.tokens = 0, caverns.BOSS.limit - 1
    view, explore = game.position.view(0), Explore(game.at["A3"])
    assert conclude(caverns_hint(view, Luck("nap", "hint"))).actions == (explore,)
    for level in ("easy", "normal", "hard"):
        assert conclude(CAVERNS_BOTS[level](view, Luck("nap", level))) == explore


def calls_between_pauses(thinking):
    """The function calls that a bot makes from each yield to the next. Unlike time, they are alike on any machine."""
    calls = [0]

    def count(_frame, event, _argument):
        calls[-1] += event == "call"

    sys.setprofile(count)
    try:
        for _ in thinking:
            calls.append(0)
    finally:
        sys.setprofile(None)
    return calls


def test_hard_chooses_among_many_weapons_quickly_against_a_boss_that_takes_them():
    game = caverns.playing("W ?", boss=tables.bosses("advanced", 1)["vacuum"])
    cat = game.cats[0]
    cat.weapons, cat.tricks, cat.xp = tables.copies("weapon")[:14], tables.copies("trick")[:8], 12
    game.explore("B1", "blank")
    game.play(FaceBoss("alone"))
    calls = calls_between_pauses(CAVERNS_BOTS["hard"](game.position.view(0), Luck("weapons", "bot")))
    assert max(calls) < 5_000 < sum(calls) < 150_000


@pytest.mark.parametrize("number", [6, 7])
def test_hard_pauses_often_on_the_largest_island(number):
    setup = island_setup(4, [number], Options(free_aim=True), FILES / "largest-island.tmx")
    match = Match(IslandPosition(setup), "large", recording=False)
    play_out(match, [BOTS["random"]] * 4, limit=1)
    assert max(calls_between_pauses(BOTS["hard"](match.ask(), match.bot_luck()))) < 30_000
