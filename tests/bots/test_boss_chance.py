"""The chance that the screens show against the boss, beside what is then won."""

from dataclasses import replace
from statistics import fmean

import pytest

from game.bots import conclude
from game.bots.caverns import BOTS
from game.caverns.actions import FaceBoss
from game.caverns.boss_odds import chance_now, chance_of
from game.caverns.position import CavernsPosition
from game.caverns.traits.shapes import STATS
from game.match import Match
from game.simulate import play_out
from maps.caverns import caverns_setup
from scripts.boss_chance_table import meeting
from tests.caverns.rulebook import CARDS, by_id, playing


def test_the_card_counts_the_tokens_that_the_wanderers_will_give():
    now, later = playing("W ? m"), playing("W ? .")
    later.dungeon.tokens = 1
    assert conclude(chance_now(now.dungeon)) == conclude(chance_now(later.dungeon))
    assert conclude(chance_now(now.dungeon)) < conclude(chance_now(playing("W ? .").dungeon))
    assert (now.dungeon.tokens, now.dungeon.lair, len(now.dungeon.wanderers)) == (0, None, 1)


@pytest.mark.parametrize(
    ("boss", "cats", "options"),
    [
        ("vacuum", ["barbarian"], {"mode": "kid"}),
        ("bath", ["mage"], {"mode": "advanced", "hands": [2], "challenge": 1}),
        ("firework", ["rogue", "barbarian"], {"mode": "advanced"}),
        ("pelican", ["ranger", "rogue", "mage"], {"mode": "kid", "book": True}),
    ],
)
def test_the_chance_is_about_that_of_playing_the_fight_out(boss, cats, options):
    setup, tricks = caverns_setup(cats, mat="short", boss=boss, **options), ("boost", "again", "great-boost")
    setup = replace(setup, cards=setup.cards | by_id(*CARDS))
    position = Match(CavernsPosition(setup), "").position
    dungeon = position.dungeon
    for seat, cat in enumerate(dungeon.cats):
        cat.tricks, cat.xp, cat.fish, cat.stress = tricks[seat :: len(cats)], 6, 4, 3 * (seat == 1)
        cat.weapons, cat.companions = (*cat.weapons, "spoon"), ("newt",)
    dungeon.lair, dungeon.phase, dungeon.tokens = dungeon.cat.square, "way", 2
    for need in range(16, 0, -1):  # until the fight is close, whatever the shipped numbers are
        foe = replace(dungeon.boss, needs=dict.fromkeys(STATS, need))
        position.setup = dungeon.setup = replace(setup, bosses={boss: foe})
        if (shown := conclude(chance_of(dungeon, range(len(cats))))) > 0.3:
            break
    chosen = {}

    def normal(view, luck):
        """Against the boss it draws nothing, so the same fight gets the same choice."""
        now = view.known.dungeon
        if (
            key := repr((now.cats, now.tokens, now.candles, now.cracks, now.rolls, now.fight, now.to_act))
        ) not in chosen:
            chosen[key] = yield from BOTS["normal"](view, luck)
        return chosen[key]

    def won(seed):
        match = Match(position.copy(), str(seed), recording=False)
        match.play(0, FaceBoss("together" if len(cats) > 1 else "alone"))
        play_out(match, [normal] * len(cats))
        return match.position.dungeon.won

    assert 0.3 < shown < 0.9
    assert shown == pytest.approx(fmean(map(won, range(200))), abs=0.1)


def test_over_whole_games_the_card_shows_about_what_is_won():
    met = [meeting("normal", "advanced", 1 + (n % 8 == 0), str(n), "short") for n in range(32)]
    wins = fmean(it.won for it in met)
    assert fmean(it.at_the_door for it in met) == pytest.approx(wins, abs=0.2)
    assert fmean(it.for_the_way for it in met) == pytest.approx(wins, abs=0.2)
