"""The caverns' bots: they finish, use everything, decide sensibly and are good company."""

import re
from collections import Counter
from dataclasses import replace
from functools import cache, partial
from itertools import islice

import pytest

from game.bots import conclude
from game.bots.caverns import BOTS
from game.bots.caverns.player import play
from game.caverns.actions import (
    Agree,
    AskHelp,
    Decline,
    Explore,
    FaceBoss,
    Give,
    GoAlone,
    Nap,
    OfferItem,
    OpenTrade,
    PlayTrick,
    Propose,
    RequestItem,
    Sell,
    Step,
    TakeOn,
    Wield,
)
from game.caverns.dungeon import FISH
from game.caverns.events import BossFaced, HelpAsked
from game.caverns.position import CavernsPosition
from game.caverns.setup import MODES
from game.caverns.tally import Tally
from game.luck import Luck
from game.match import Match
from game.simulate import play_out
from maps.caverns import caverns_setup, deal_classes
from maps.caverns.mats import MATS
from scripts import caverns_table
from tests.caverns.rulebook import W, X, playing

sensible = pytest.mark.parametrize("level", ["normal", "hard"])


def played(bot, seats, mode, seed, mat="standard"):
    match = Match(CavernsPosition(caverns_setup(deal_classes([None] * seats, seed), mode, mat)), seed)
    play_out(match, [bot] * seats, limit=20_000)
    return match


@cache
def nth_game(level, mode, seed):
    return played(BOTS[level], 3, mode, str(seed))


def batch(level, mode):
    """Each game is played only when it is asked for, and only once."""
    return (nth_game(level, mode, seed) for seed in range(30))


def choice(game, level="normal", seed="0"):
    return conclude(BOTS[level](game.position.view(game.position.to_act), Luck(seed, "bot")))


@pytest.mark.parametrize("level", [level for level in BOTS if level != "hard"])
@pytest.mark.parametrize(
    ("mat", "mode", "seats"),
    [(mat, mode, (4, 2, 1)[(n + 2 * m) % 3]) for n, mat in enumerate(MATS) for m, mode in enumerate(MODES)],
)
def test_every_bot_finishes(level, mat, mode, seats):
    assert played(BOTS[level], seats, mode, mat, mat).over


def test_so_does_hard_on_the_large_mat():
    """The tests of the hints and of the mechanisms have it finish the others, in both modes and with 1 to 4 cats."""
    assert played(BOTS["hard"], 1, "advanced", "large", "large").over


MECHANISMS = {
    **dict.fromkeys(("help-asked", "trick-played", "bought", "sold", "napped", "door-placed", "voted"), bool),
    "rumour-found": bool,
    "move-answered": lambda event: event.answer > 0,
    "trade-closed": lambda event: event.result == "agreed",
    "stress-changed": lambda event: event.cause == "push",
    "fight-began": lambda event: event.wandering,
    "stepped": lambda event: event.through_door,
}


@pytest.mark.parametrize("level", BOTS)
def test_every_level_uses_every_mechanism(level):
    unused = MECHANISMS.keys() - ({"voted"} if level == "hard" else set())  # it is slow; the next test has it call one
    for match in islice(batch(level, "kid"), 3 if level == "hard" else None):
        unused -= {event.kind for event in match.events if event.kind in unused and MECHANISMS[event.kind](event)}
        if not unused:
            break
    assert not unused


@sensible
def test_it_calls_a_strong_friend_from_afar_against_the_boss(level):
    game = playing("W ? . X")
    game.cats[X].xp = 12
    game.explore("B1", "blank")
    assert choice(game, level) == FaceBoss("together")


def test_sense_beats_chance_and_the_tally_counts_it():
    def ends(level, games):
        return (played(BOTS[level], 1, "advanced", str(seed), "short").position for seed in range(games))

    chance, sense = Tally(), Tally()
    for position in ends("random", 30):
        chance.add(position)
    assert chance.report()["games"] == chance.report()["finished"] == 30
    assert chance.report()["party_wins"] <= 2
    assert any(sense.add(position) or sense.report()["party_wins"] == 8 for position in ends("normal", 30))


def test_easy_slips_in_small_things_and_walks_sensibly():
    slips, decisions = Counter(), 0
    for seed in range(6):
        match = Match(CavernsPosition(caverns_setup(["rogue", "mage"], "kid")), str(seed))
        while not match.over:
            view, dungeon = match.position.view(match.position.to_act), match.position.dungeon
            easy, normal = (conclude(BOTS[level](view, match.bot_luck())) for level in ("easy", "normal"))
            decisions += 1
            if easy != normal:
                slips["late move" if dungeon.phase == "move" and dungeon.unfilled <= 6 else dungeon.phase] += 1
            match.play(match.position.to_act, easy)
    assert (
        {"weapon", "help"}
        <= slips.keys()
        <= {"weapon", "help", "trick", "symbol", "option", "door", "knack", "boss-move", "late move"}
    )
    assert 0.02 < slips.total() / decisions < 0.15


def test_a_seed_gives_the_same_game():
    assert played(BOTS["easy"], 3, "kid", "0").events == nth_game("easy", "kid", 0).events


@pytest.mark.parametrize(
    ("habit", "shuns"),
    [
        ("never pushing", lambda event: event.kind == "stress-changed" and event.cause == "push"),
        ("never shopping", lambda event: event.kind == "shop-opened"),
        ("never asking for help", lambda event: event.kind == "help-asked"),
        ("ignoring wanderers", lambda event: event.kind == "fight-began" and event.wandering),
    ],
)
def test_a_habit_is_kept(habit, shuns):
    match = played(partial(play, caverns_table.HABITS[habit]), 3, "advanced", "0")
    assert not any(map(shuns, match.events))
    assert any(shuns(event) for match in batch("normal", "advanced") for event in match.events)


def test_help_is_asked_when_it_is_needed_unless_the_habit_is_always_to_ask():
    game = playing("Wm X ? ? ? ? ? ?", help_stress=1)
    game.take_on()
    assert choice(game) == AskHelp(X)
    game.cats[W].xp = 12
    assert choice(game) == GoAlone()
    always = play(caverns_table.HABITS["always asking for help"], game.position.view(W), Luck("0", "bot"))
    assert conclude(always) == AskHelp(X)


@sensible
def test_it_takes_the_weapon_that_suits_the_monster(level):
    game = playing("Wm ?")
    game.cats[W].weapons = ("orb", "sword", "stick")
    game.play(TakeOn("mouse"))
    assert choice(game, level) == Wield("sword")


@sensible
def test_it_plays_the_trick_that_beats_the_boss(level):
    game = playing("W ?")
    game.cats[W].tricks = ("again", "boost")
    game.explore("B1", "blank")
    game.play(FaceBoss("alone"))
    game.play(Wield("stick"), "5 5 3")
    assert choice(game, level) == PlayTrick("boost", "mg")


@sensible
def test_a_rich_cat_swaps_a_companion_for_a_better_one(level):
    game = playing("W ?", piles={"companions": ("toad",)}, stock=0)
    game.cats[W].fish, game.cats[W].companions = 10, ("newt", "newt")
    while game.dungeon.phase in ("move", "shop"):
        game.play(choice(game, level))
    assert game.cats[W].companions == ("newt", "toad")


@sensible
def test_it_pushes_a_step_rather_than_burn_the_last_candle(level):
    game = playing("W . ? ? ? ? ? ?", speed=1, candles=1)
    game.walk("B1")
    assert choice(game, level) == Explore(game.at["C1"])


@sensible
def test_it_naps_before_summoning_the_boss_in_a_frazzle(level):
    game = playing("W ?")
    game.cats[W].stress = 4
    assert choice(game, level) == Nap()


@pytest.mark.parametrize("level", BOTS)
@pytest.mark.parametrize(("fish", "answer"), [(4, Agree()), (0, Decline())])
def test_it_accepts_a_fair_trade_from_a_person_but_no_robbery(level, fish, answer):
    game = playing("WX ?", people=(W,))
    game.cats[W].fish, game.cats[W].weapons, game.cats[X].weapons = 4, ("sword",), ("sword",)
    for action in (OpenTrade(X), RequestItem("sword"), *[OfferItem(FISH)] * fish, Propose()):
        game.play(action)
    assert choice(game, level) == answer


@pytest.mark.parametrize("level", BOTS)
def test_it_agrees_to_all_together(level):
    game = playing("W ? . X", people=(W,))
    game.explore("B1", "blank")
    game.play(FaceBoss("together"))
    assert {choice(game, level, str(seed)) for seed in range(10)} == {Agree()}


@sensible
def test_it_offers_a_person_only_presents_and_only_now_and_then(level):
    game = playing("WX ? ? ?", people=(X,))
    game.cats[W].weapons = ("sword", "spoon")
    offers = []
    for game.dungeon.round in range(1, 7):
        offers.append(choice(game, level) == OpenTrade(X))
    assert offers == [False, False, True] * 2
    game.cats[W].weapons, game.cats[X].weapons = game.cats[X].weapons, game.cats[W].weapons
    assert choice(game, level) != OpenTrade(X)


@pytest.mark.parametrize(("people", "taker"), [((), W), ((X,), X)])
@sensible
def test_it_shares_loot_generously_with_a_person(level, people, taker):
    game = playing("Wm X ?", people=people)
    game.cats[W].fish = 1
    game.take_on()
    game.play(AskHelp(X))
    game.play(Wield("stick"), "4 4 4 4 snack")
    assert choice(game, level) == Give(taker)


@pytest.mark.parametrize(("people", "candles", "leaves"), [((X,), 2, True), ((X,), 0, False), ((), 2, False)])
@sensible
def test_it_leaves_the_last_tile_to_a_person_while_a_candle_pays_for_it(level, people, candles, leaves):
    game = playing("W ? . X", people=people, candles=candles)
    assert isinstance(choice(game, level), Nap | Step) == leaves


@sensible
def test_it_also_leaves_it_when_kid_mode_allows_the_boss_no_more_tokens(level):
    game = playing("W ? . X", people=(X,), candles=0)
    game.dungeon.tokens = game.dungeon.boss.limit - 1
    assert choice(game, level) == Nap()


@sensible
def test_it_never_asks_a_person_who_could_melt_down_and_never_leaves_a_child_out_of_the_boss_fight(level):
    asked = 0
    for seed in range(3 if level == "hard" else 20):
        setup = caverns_setup(["rogue", "mage", "ranger"], "kid", "short", people=[1])
        match = Match(CavernsPosition(setup), str(seed))
        while not match.over:
            before, seen = match.position.dungeon.cats[1].stress, len(match.events)
            play_out(match, [BOTS[level]] * 3, limit=1)
            for event in match.events[seen:]:
                if isinstance(event, HelpAsked) and event.helper == 1:
                    asked += 1
                    assert before + 2 < setup.numbers.meltdown
                assert not isinstance(event, BossFaced) or 1 in event.fighters
    assert asked


class OneGameEach:
    """Stands in for the pool of processes. It sets up each cell's game, but plays only one for each kind of figure."""

    def __init__(self):
        self.played = {}

    def map(self, work, cells):
        for cell in cells:
            assert cell.player in caverns_table.PLAYERS
            assert not next(caverns_table._matches("set-up", cell)).over
            if work.func not in self.played:
                self.played[work.func] = work(replace(cell, seats=1, games=1, mat="short"))
            yield self.played[work.func]


def test_the_balance_table_has_a_row_for_everything():
    measure = caverns_table.Measure(OneGameEach(), "rows")
    printed = "".join(text for table in caverns_table.TABLES.values() for text in table(measure, 1))
    assert all(f"| {row} |" in printed for row in (*caverns_table.HABITS, "kid", "pelican", "rogue", "alone", "large"))


def test_its_command_plays_in_other_processes(capsys):
    caverns_table.main(["--tables", "parties", "--games", "1"])
    assert re.search(r"^\| advanced \| [\d.]+%( \| (100|0)\.0%){3} ", capsys.readouterr().out, re.MULTILINE)


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_bot_that_has_idled_for_long_explores_though_a_nap_would_do_it_good(level):
    game = playing("W  ?", speed=1)
    game.cats[0].stress = 4
    game.dungeon.tiles = ("sunny-spot", None)
    choices = []
    for game.dungeon.round in (1, 200):
        choices.append(conclude(BOTS[level](game.position.view(0), Luck("idle", "bot"))))
    assert choices == [Nap(), Explore(game.at["B1"])]


def test_normal_sells_its_weakest_spare_first_and_none_once_it_has_fish_for_everything():
    def in_shop(fish):
        game = playing("W  ?  ?")
        game.cats[0].weapons, game.cats[0].fish = ("spoon", "gem", "sword", "stick"), fish
        game.dungeon.ask(0, "shop")
        return conclude(BOTS["normal"](game.position.view(0), Luck("spares", "bot")))

    assert in_shop(0) == Sell("stick")
    assert not isinstance(in_shop(40), Sell)
