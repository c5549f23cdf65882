"""The estimate of the whole boss fight, against tiny fights worked out by hand and by brute force."""

from dataclasses import replace
from fractions import Fraction
from itertools import product

import pytest

from game.bots import conclude
from game.caverns import boss_odds, odds
from game.caverns.actions import AnswerMove, FaceBoss, KeepRoll, Wield
from game.caverns.cards import Answer, Move
from game.caverns.traits.shapes import STATS, Modifier
from game.core import CHANCE
from maps.caverns import tables
from tests.caverns.rulebook import BOSS, MOVES, PLAIN_CAT, W, knack, playing, use
from tests.caverns.test_odds import after, give
from tests.caverns.trial_cards import MOUSE_KING

TINY = replace(PLAIN_CAT, dice={"dx": 3, "st": 2, "mg": 2})
COIN = replace(PLAIN_CAT, dice=dict.fromkeys(STATS, 2))
KNACKS = [knack("flip", use("flip", recharge=1)), knack("glow", use("add", 1, cost={"candle": 3}))]
BOSSES = tables.bosses("advanced") | {"mouse-king": MOUSE_KING, "plain": replace(BOSS, moves=MOVES)}
NEAR = 2 * boss_odds.NEGLIGIBLE


def chance(game):
    return conclude(boss_odds.chance(game.dungeon))


def facing(needs, limit, *cards, cat=COIN, moves=(), **numbers):
    game = playing(
        "W ?",
        classes=[cat],
        boss=replace(BOSS, needs=dict(zip(STATS, needs, strict=True)), limit=limit, moves=moves),
        **numbers,
    )
    give(game.cats[W], *cards)
    game.face_the_boss()
    return game


@pytest.mark.parametrize(
    ("limit", "crack", "wins"),
    # Three coins win 1 roll in 8, and lose one stat in 3 and two in 3. A crack makes its stat certain.
    [
        (1, 0, 1 / 8),
        (2, 0, 1 / 8 + 3 / 8 / 8),
        (2, 1, 1 / 8 + 3 / 8 / 2),
        (3, 1, 1 / 8 + 3 / 8 * 3 / 4 + 3 / 8 / 4),
    ],
)
def test_later_rolls_and_cracks_count(limit, crack, wins):
    assert chance(facing((2, 2, 2), limit, crack=crack, most_cracks=1)) == pytest.approx(wins)


@pytest.mark.parametrize(
    ("trick", "gain"),
    # The stats pass 6/10, 4/8 and 2/6. A trick adds the rolls on which it mends the one stat that is lost.
    [
        ("boost", Fraction(2, 10) / 6 + Fraction(2, 8) / 5 + Fraction(2, 6) * 3 / 10),
        ("again", Fraction(4 * 6, 100) / 6 + Fraction(1, 4) / 5 + Fraction(4 * 2, 36) * 3 / 10),
    ],
)
def test_on_the_last_roll_a_trick_adds_exactly_the_rolls_that_it_mends(trick, gain):
    assert chance(facing((5, 5, 5), 1, trick, cat=PLAIN_CAT)) == pytest.approx(float(Fraction(1, 10) + gain))


@pytest.mark.parametrize(("fish", "wins"), [(0, 0), (1, 1 / 2), (2, 3 / 4), (3, 7 / 8)])
def test_a_move_is_paid_off_for_as_long_as_the_fish_last(fish, wins):
    block = Move(
        "block", "", (Answer("wait", "", (Modifier("need", 1, stat="dx"),)), Answer("pay", "", cost={"fish": 1}))
    )
    game = playing("W ?", classes=[COIN], boss=replace(BOSS, needs={"dx": 2, "st": 1, "mg": 1}, moves=(block,)))
    game.cats[W].fish = fish
    game.face_the_boss()
    assert chance(game) == pytest.approx(wins)


def test_a_fight_that_is_hopeless_certain_or_over():
    assert [chance(facing((need,) * 3, 9)) for need in (3, 1)] == [0, 1]
    for dice, wins in (("2 2 2", 1), ("1 1 1", 0)):
        game = facing((2, 2, 2), 1)
        game.roll(dice)
        assert chance(game) == wins


def counted(position, known):
    """With the answers and weapons of the plain plan, and whichever card is likeliest to win the roll in hand."""
    dungeon = position.dungeon
    if dungeon.won is not None:
        return float(dungeon.won)
    if position.to_act == CHANCE:
        outcomes = position.chance_outcomes()
        return sum(counted(after(position, outcome), known) for outcome, _ in outcomes) / len(outcomes)
    if dungeon.phase == "trick":
        best = max(odds.open_tricks(dungeon), key=lambda it: it.saves)
        wins = len(dungeon.fight.failed) == 1 and best.seat == dungeon.to_act
        return counted(after(position, best.action if wins else KeepRoll()), known)
    key = repr((dungeon.cats, dungeon.tokens, dungeon.candles, dungeon.cracks, dungeon.rolls, dungeon.fight))
    if key not in known:
        plan = boss_odds.plain_plan(dungeon)
        weapon = plan.arming.weapons[len(dungeon.fight.weapons)]
        known[key] = counted(
            after(position, Wield(weapon) if dungeon.phase == "weapon" else AnswerMove(plan.answer)), known
        )
    return known[key]


def check_the_fight(boss, cats, *cards, knacks=(), cat=TINY, stress=2, within=NEAR, **more):
    """The boss's numbers are moved until the fight is neither hopeless nor certain, whatever its twist and moves."""
    way, picture = ("neighbours", "W ? X") if cats > 1 else ("alone", "W ?")
    for base, extra in product(range(8, -3, -1), (2, 1, 0)):
        needs = {stat: base + (place < extra) for place, stat in enumerate(STATS)}
        foe = replace(boss, needs=needs, limit=4 + cats)
        game = playing(picture, classes=[cat] * cats, boss=foe, cards=KNACKS, crack=1, most_cracks=1, **more)
        for it in game.cats:
            it.fish, it.stress, it.knacks = 5, stress, knacks
        give(game.cats[-1], "spoon", *cards)
        game.explore("B1", "blank")
        if (shown := conclude(boss_odds.way_chances(game.dungeon))[way]) > 0.1:
            break
    game.play(FaceBoss(way))
    assert 0.1 < shown < 1
    assert shown == pytest.approx(chance(game))
    assert shown == pytest.approx(counted(game.position, {}), abs=within)


@pytest.mark.parametrize("boss", BOSSES)
def test_the_whole_fight_of_a_lone_cat_against_each_boss_with_its_moves(boss):
    check_the_fight(BOSSES[boss], 1, "newt", stress=0)


@pytest.mark.parametrize("card", ["again", "boost", "hungry-gull", "angry-wasp", "fret-wand", "flip", "glow"])
def test_the_whole_fight_with_each_way_to_pay_for_a_card(card):
    learned = card in ("flip", "glow")
    check_the_fight(MOUSE_KING, 1, *[card] * (not learned), knacks=(card,) * learned)


@pytest.mark.parametrize("boss", ["mouse-king", "plain"])
@pytest.mark.parametrize("card", ["loyal-pup", "boost"])
def test_the_whole_fight_of_a_party(boss, card):
    check_the_fight(BOSSES[boss], 2, card, cat=COIN)


@pytest.mark.parametrize("name", tables.classes())
def test_the_whole_fight_of_each_class_through_meltdowns_with_a_helping_hand(name):
    cat = replace(TINY, traits=tables.classes()[name].traits)
    check_the_fight(MOUSE_KING, 1, cat=cat, stress=4, hands=(1,), challenges=tables.challenges())


def test_a_weapon_that_may_break_is_only_estimated():
    check_the_fight(BOSS, 1, "brittle-wand", cat=replace(TINY, dice={"dx": 4, "st": 4, "mg": 3}), within=0.1)


def test_following_fewer_courses_changes_little_and_asking_changes_nothing():
    game = facing((9, 8, 6), 12, "boost", "again", "spoon", cat=PLAIN_CAT, moves=MOVES, crack=2, most_cracks=2)
    before = game.position.snapshot()
    few, many = (conclude(boss_odds.chance(game.dungeon, courses)) for courses in (10, 999))
    assert 0.1 < many < 0.95
    assert few == pytest.approx(many, abs=0.05)
    assert game.position.snapshot() == before
