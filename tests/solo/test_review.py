"""The build and the findings of a finished dungeon are true."""

from dataclasses import replace

import pytest

from game.bots import conclude
from game.caverns import boss_odds, events, review
from game.caverns.actions import GiveUp
from game.caverns.dungeon import Die
from game.caverns.review import Finding
from game.caverns.traits.shapes import STATS
from tests.saves.games import caverns_game, play


def ended(won, cracks=(0, 0, 0), tokens=0):
    dungeon = caverns_game(["human"], "advanced").match.position.dungeon
    dungeon.won, dungeon.cracks, dungeon.tokens = won, cracks, tokens
    return dungeon


def roll(*margins, monster=None, card=None, weapon=None, need=6):
    """With a card, the dice had first failed."""
    dice = tuple(Die(0, stat, 12, 0, need, need + margin) for stat, margin in zip(STATS, margins, strict=True))
    failed = tuple(die.stat for die in dice if not die.passes)
    played = [events.DiceRolled((replace(dice[0], value=1), *dice[1:]), (), ("dx",)), events.TrickPlayed(0, card, "dx")]
    end = [events.DiceRolled(dice, (), failed), events.FightEnded(monster, (0,), not failed, failed)]
    return [events.Wielded(0, weapon), *played * bool(card), *end]


def found(dungeon, *history):
    return {it.topic: it for it in review.findings(dungeon, history)}


@pytest.mark.parametrize(("seats", "seed"), [(1, "a"), (1, "b"), (1, "c"), (1, "d"), (1, "e"), (3, "f")])
def test_the_odds_and_the_head_start_are_those_of_the_moment_when_the_boss_was_faced(seats, seed):
    game = caverns_game(["easy"] * seats, "advanced", seed=seed)
    while game.match.position.dungeon.way is None:
        play(game, 1)
    then = game.match.position.dungeon.copy()
    dungeon, history = play(game).match.position.dungeon, game.match.events
    rewound = review.before_the_boss_fight(dungeon, history)

    def state(it):
        cats = [(sorted(cat.cards), sorted(cat.resting), cat.stress, cat.fish, cat.xp) for cat in it.cats]
        return cats, it.tokens, it.cracks, it.candles, it.rolls

    assert state(rewound) == state(then)
    told, chance = found(dungeon, *history), conclude(boss_odds.chance_of(then, then.battle.fighters))
    assert abs(told["odds"].count - 100 * chance) <= 1 and len(told) <= review.MOST_FINDINGS
    assert told.get("head-start", Finding("", then.tokens)).count == then.tokens


def test_tokens_from_lost_rolls_are_no_head_start():
    early = [events.TokensChanged(2, 2, "dark"), events.TokensChanged(1, 3, "straggler")]
    dungeon = ended(False)
    told = found(dungeon, *early, events.BossMoved(0, "any"), events.TokensChanged(3, 6, "roll"))
    assert told["head-start"] == Finding("head-start", 3, dungeon.boss.limit, ("dark", "dark", "straggler"))


def test_a_loss_names_the_stat_that_fell_short_and_a_near_miss():
    told = found(ended(False), *roll(0, -5, -1), *roll(-1, -1, 0), *roll(2, -4, 1))
    assert told["never-passed"] == Finding("never-passed", 3, 3, ("st",))
    assert told["near-miss"] == Finding("near-miss", 2, ids=("dx", "st"))
    assert found(ended(False), *roll(0, -5, 0), *roll(0, -4, 0), *roll(-4, 0, 0)) == {
        "weak-stat": Finding("weak-stat", 2, 3, ("st",))
    }
    assert found(ended(False), *roll(-4, -4, 0), *roll(-4, 0, -4), *roll(0, -4, -4)) == {}


def test_a_win_is_put_down_to_the_cracks_only_if_it_needed_them():
    dungeon = ended(True, cracks=(1, 1, 0), tokens=4)
    crack = dungeon.setup.numbers.crack
    assert found(dungeon, *roll(-1, 0, 0), *roll(crack, crack - 1, 0)) == {
        "cracks": Finding("cracks", ids=("st",)),
        "victory": Finding("victory", 2, dungeon.boss.limit - 4),
    }
    assert "cracks" not in found(dungeon, *roll(crack, crack, 0))
    assert found(dungeon, *roll(0, 0, 0, card="zoomies"))["last-card"].ids == ("zoomies",)


def test_a_card_is_thanked_only_for_rolls_that_it_turned_into_wins():
    saved, wasted = roll(0, 0, 0, monster="moth", card="zoomies"), roll(0, -1, 0, monster="cone", card="big-eyes")
    told = found(ended(False), *saved * 2, *wasted * 3, *roll(0, 0, 0, monster="goose"))
    assert told["best-card"] == Finding("best-card", 2, ids=("zoomies",))
    assert told["fights"] == Finding("fights", 3, 6, ("moth", "moth", "goose"))


def test_only_rumours_that_could_fade_are_counted():
    heard = [
        events.RumourHeard(*it)
        for it in ((1, "shrine", 5), (2, "glint", 5), (3, "monster-lair", None), (4, "cache", 9))
    ]
    settled = (
        events.RumourFaded(1, "shrine"),
        events.RumourFound(0, 2, "glint"),
        events.RumourFound(0, 3, "monster-lair"),
    )
    assert found(ended(False), *heard, *settled) == {"rumours": Finding("rumours", 1, 2, ("glint", "shrine"))}


def test_the_best_weapons_won_the_most_even_if_they_are_gone():
    dungeon = ended(False)
    wins, loss = roll(0, 0, 0, monster="moth", weapon="rolling-pin"), roll(-1, 0, 0, weapon="frozen-tuna")
    build = review.build_of(dungeon, [*wins, *loss], 0)
    assert (build.weapons, build.omen, build.packs) == (
        ("rolling-pin", *dungeon.cats[0].weapons),
        dungeon.omen,
        dungeon.packs,
    )


def test_a_dungeon_can_be_reviewed_wherever_it_is_given_up():
    game, phases = caverns_game(["easy"], "advanced"), set()
    while not game.match.over:
        if (phase := (game.match.position.dungeon.phase, game.match.position.dungeon.way)) not in phases:
            phases.add(phase)
            position, history = game.match.position.copy(), [*game.match.events]
            position.apply(GiveUp(), history)
            assert review.gave_up(history) and "victory" not in found(position.dungeon, *history)
        play(game, 1)
    assert len(phases) > 4 and not review.gave_up(game.match.events)


def test_one_hard_win_counts_for_more_than_a_few_easy_ones():
    easy, hard = roll(0, 0, 0, monster="moth", weapon="drumstick", need=4), roll(0, 0, 0, weapon="frozen-tuna", need=12)
    assert review.build_of(ended(True), [*easy * 4, *hard], 0).weapons[:2] == ("frozen-tuna", "drumstick")
