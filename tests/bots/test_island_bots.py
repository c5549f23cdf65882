"""The island's computer players: whole games, and small positions in which the right move is plain."""

from functools import cache
from itertools import islice

import pytest

from game.bots import conclude
from game.bots.island import BOTS
from game.island.actions import Buy, Cast, Done, PickUp, Step
from game.island.adventure import Cage
from game.island.position import IslandPosition
from game.island.setup import SEAT_COUNTS, Options
from game.luck import Luck
from game.match import Match
from game.simulate import play_out
from maps.island.adventures import boxed_chapters, island_setup
from tests.island.rulebook import HIT, PIECE, kind_of, playing

LEVELS = ("easy", "normal")
SEEDS = [str(seed) for seed in range(6)]


@cache
def shared_setup(number, seats, options):
    """The rules and the bots work their tables out once for each."""
    return island_setup(seats, [number], options)


def new_match(number, seats, seed, **options):
    return Match(IslandPosition(shared_setup(number, seats, Options(**options))), seed, recording=False)


def result_of(number, levels, seed, **options):
    match = new_match(number, len(levels), seed, **options)
    play_out(match, [BOTS[level] for level in levels])
    return match.position.results[0]


def choice(position, level, seed):
    return conclude(BOTS[level](position.view(position.to_act), Luck(seed, "bot")))


def play_piece(game, level, seed):
    """One piece's whole turn, in which every attack takes one heart. Returns its deeds, as kind and square."""
    deeds = []
    while True:
        action = choice(game.position, level, seed)
        if isinstance(action, Cast | Buy):
            deeds.append((kind_of(action), game.grid.name(action.square)))
        attacks = isinstance(action, Cast) and game.adventure.stage.fights
        game.do(action, HIT if attacks else "")
        if isinstance(action, Done) or game.over or game.adventure.piece != action.piece:
            return deeds


@pytest.fixture(params=SEEDS[:3])
def seed(request):
    return request.param


# Whole games


def never_walking_back(bot):
    """The same bot, which fails if a piece crosses its own steps with nothing done in between."""
    trail, mover = [], None

    def play(view, luck):
        nonlocal mover
        action, adventure = (yield from bot(view, luck)), view.known.adventure
        if not isinstance(action, Step) or mover != (adventure.round, action.piece):
            trail.clear()
        if isinstance(action, Step):
            assert action.square not in trail
            mover = adventure.round, action.piece
            trail.append(adventure.at[action.piece])
        return action

    return play


@pytest.mark.parametrize("seats", [pytest.param(n, marks=[pytest.mark.slow] * (n > 2)) for n in SEAT_COUNTS])
@pytest.mark.parametrize("number", boxed_chapters())
@pytest.mark.parametrize("level", LEVELS)
def test_a_level_settles_every_adventure_by_play_and_never_walks_back(level, number, seats):
    match = new_match(number, seats, "whole")
    play_out(match, [never_walking_back(BOTS[level])] * seats)
    assert match.position.results[0].ending != "limit"


@pytest.mark.parametrize("number", boxed_chapters())
def test_the_levels_play_together_with_every_option_on(number):
    options = {"fair_start": True, "free_aim": True, "open_cages": True}
    assert result_of(number, ["normal", "easy", "normal"], "options", **options).ending != "limit"


@pytest.mark.slow
@pytest.mark.parametrize("number", boxed_chapters())
@pytest.mark.parametrize("level", LEVELS)
def test_a_level_clearly_beats_random(level, number):
    wins = (seed for seed in SEEDS if result_of(number, [level, "random"], seed).ranks == (1, 2))
    assert len(list(islice(wins, len(SEEDS) - 1))) == len(SEEDS) - 1


@pytest.mark.slow
def test_normal_beats_easy_more_often_than_not():
    ranks = [result_of(number, ["normal", "easy"], seed).ranks for number in boxed_chapters() for seed in SEEDS]
    assert ranks.count((1, 2)) > 1.5 * ranks.count((2, 1))


@pytest.mark.parametrize("number", boxed_chapters())
def test_a_game_resumed_from_a_snapshot_ends_like_the_unbroken_one(number):
    bots, whole = [BOTS["normal"], BOTS["easy"]], new_match(number, 2, "resume")
    play_out(whole, bots, 23)
    restored = IslandPosition.restore(island_setup(2, [number], Options()), whole.position.snapshot())
    resumed = Match(restored, whole.seed, draws=whole.draws, decisions=whole.decisions)
    assert play_out(whole, bots) == play_out(resumed, bots) > 0
    assert resumed.position.snapshot() == whole.position.snapshot()


# Catching


@pytest.mark.parametrize("level", LEVELS)
def test_a_hero_catches_a_pet_in_reach(level, seed):
    game = playing(
        1,
        """
        W  #  .  .  .
        .  .  x  .  X
        """,
    )
    play_piece(game, level, seed)
    assert game.chest("W") == "x"


@pytest.mark.parametrize("level", LEVELS)
def test_a_pet_runs_out_of_reach(level, seed):
    game = playing(1, "X . . w . . . W")
    game.done("W")
    play_piece(game, level, seed)
    assert game.where("w") in ("E1", "F1")


def test_normal_takes_the_way_that_no_rival_can_lock(seed):
    game = playing(
        2,
        """
        .  X  .
        W  .  .
        .  x  .
        """,
    )
    assert choice(game.position, "normal", seed) == Step(PIECE["W"], game.square("A3"))


# Kamas


def test_two_kamas_beat_a_nearer_one_unless_easy_overlooks_them():
    def left_after(level, seed):
        game = playing(3, "$ W . $ $ . . . . X")
        play_piece(game, level, str(seed))
        return game.kamas

    assert {left_after("normal", seed) for seed in range(40)} == {"A1"}
    assert 20 < [left_after("easy", seed) for seed in range(40)].count("A1") < 40


def test_normal_takes_the_kama_that_a_rival_is_after(seed):
    game = playing(3, "$ . . W . . $ . . X")
    play_piece(game, "normal", seed)
    assert game.kamas == "A1"


@pytest.mark.parametrize("level", LEVELS)
def test_a_hero_goes_round_a_rival_who_stands_in_the_way(level, seed):
    game = playing(
        3,
        """
        .  W  .  X  $
        .  #  #  #  .
        .  .  .  .  .
        """,
    )
    play_piece(game, level, seed)
    assert game.where("W") == "A3"


# Cages


@pytest.mark.parametrize("level", LEVELS)
def test_a_hero_frees_the_pet_that_he_has_seen(level, seed):
    game = playing(4, "[x] . W . [w] X")
    game.adventure.cages[game.square("E1")] = Cage(PIECE["w"], injuries=1, seen_by=(0,))
    play_piece(game, level, seed)
    assert game.chest("W") == "w"


def test_normal_prefers_a_cage_that_a_rival_broke_and_left(seed):
    game = playing(4, "[w] W [y] X")
    game.adventure.cages[game.square("C1")] = Cage(PIECE["y"], injuries=2, seen_by=(1,), left_by=(1,))
    assert choice(game.position, "normal", seed) == Cast(PIECE["W"], "punch", game.square("C1"))


def test_normal_waits_where_it_can_lock_a_rival(seed):
    game = playing(
        4,
        """
        W  .  .  .  [w]
        #  #  X  #  [x]
        """,
    )
    game.adventure.ap = 0
    play_piece(game, "normal", seed)
    assert game.where("W") == "C1"


@pytest.mark.parametrize("level", LEVELS)
def test_a_hero_with_all_his_pets_runs_home(level, seed):
    game = playing(4, "@4 . . W [x] X")
    game.give_pets(W="w w3 w4")
    play_piece(game, level, seed)
    assert game.ranks == (1, 2)


@pytest.mark.parametrize("level", LEVELS)
def test_what_is_in_unseen_cages_changes_no_choice(level):
    match, differed = new_match(4, 3, "unseen"), 0
    while not match.over:
        position, seat = match.position, match.position.to_act
        other = position.view(seat).sample(Luck(str(match.decisions), "other deal"))
        differed += other.snapshot() != position.snapshot()
        action = choice(position, level, "same")
        assert choice(other, level, "same") == action
        match.play(seat, action)
    assert differed > 20


# Fighting


def test_normal_punches_the_pet_that_it_can_knock_out(seed):
    game = playing(5, "x4 W x3 x X")
    game.wound(x3=1)
    assert choice(game.position, "normal", seed) == Cast(PIECE["W"], "punch", game.square("C1"))


def attacked(level, number, picture, **wounds):
    """The squares that the first hero attacks in his turn, over many seeds."""
    squares = set()
    for seed in range(20):
        game = playing(number, picture)
        game.wound(**wounds)
        squares |= {square for _, square in play_piece(game, level, str(seed))}
    return squares


@pytest.mark.parametrize(
    ("number", "picture", "wounds"),
    [(5, "X x3 W y3 Y", {"y3": 1}), (6, "$ X W Y", {"Y": 2}), (7, ". X W Y", {"Y": 2})],
)
def test_only_normal_gangs_up_on_the_weakest(number, picture, wounds):
    assert attacked("easy", number, picture, **wounds) == {"B1"}
    assert attacked("normal", number, picture, **wounds) == {"D1"}


def test_easy_picks_among_equals_by_whim():
    assert attacked("easy", 7, "X W Y", X=2, Y=2) == {"A1", "C1"}


def test_easy_leaves_the_weakest_to_go_after_another(seed):
    game = playing(7, "Y . W . . . . . . . . . X")
    game.wound(Y=7)
    assert play_piece(game, "easy", seed) == []
    assert game.where("W") == "F1"


def test_easy_attacks_the_weakest_when_nobody_else_has_a_pet_left():
    assert attacked("easy", 5, "X # W y3 Y", y3=1) == {"D1"}


def test_normal_backs_away_from_a_pet_however_late_it_is(seed):
    game = playing(7, ". . . W . x # # X")
    game.adventure.round = 14
    play_piece(game, "normal", seed)
    assert game.where("W") in ("A1", "B1")


@pytest.mark.parametrize("level", LEVELS)
def test_a_hero_steps_into_line_for_a_fireball(level, seed):
    game = playing(
        7,
        """
        W  .  .  .  .  .
        .  .  .  .  .  X
        """,
    )
    assert play_piece(game, level, seed) == [("fireball", "F2")]


def test_normal_fires_and_ducks_behind_a_totem(seed):
    game = playing(
        7,
        """
        W  .  .  .  .  X
        .  T  #  #  #  .
        """,
    )
    assert play_piece(game, "normal", seed) == [("fireball", "F1")]
    assert game.where("W") == "A2"


@pytest.mark.parametrize("level", LEVELS)
def test_a_hero_buys_a_pet_and_sends_it_in(level, seed):
    game = playing(
        7,
        """
        W  &  .  .  #
        #  #  #  .  X
        """,
    )
    game.give_kamas(W=1)
    for action in (
        Step(PIECE["W"], game.square("B1")),
        PickUp(PIECE["W"]),
        Buy(PIECE["W"], PIECE["w"], game.square("C1")),
    ):
        assert choice(game.position, level, seed) == action
        game.do(action)
    game.done("W")
    assert play_piece(game, level, seed) == [("punch", "E2")]
