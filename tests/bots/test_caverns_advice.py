"""Advice in the caverns: it is `hard`'s move, it can be followed, and its reason is true."""

from collections import Counter
from dataclasses import replace
from functools import cache
from typing import get_args

import pytest

from game.bots import conclude
from game.bots.caverns import BOTS, market
from game.bots.caverns.advice import AboutCard, AboutCat, AboutSquare, Advice, Reason, advise
from game.bots.caverns.planner.outlook import outlook_of
from game.bots.caverns.prices import Prices
from game.caverns import actions as act
from game.caverns import boss, fights, modifiers, moves, odds, rumours, shop
from game.caverns.boss_odds import chance_of, way_chances
from game.caverns.cards import Answer, EventCard, Move, Option
from game.caverns.dungeon import FISH, Decision, Fight
from game.caverns.effects import gifts_of, weak_spot
from game.caverns.position import CavernsPosition
from game.caverns.prospects import can_help_against_the_boss
from game.caverns.setup import Zone
from game.caverns.traits.filters import ANY_MONSTER, context_of
from game.caverns.traits.shapes import Effect, Modifier
from game.luck import Luck
from game.match import Match
from maps.caverns import caverns_setup, first_dungeon, tables
from tests.caverns.rulebook import BOSS, MOVES, W, X, able, knack, on, playing, use

SETUPS = [
    (["barbarian"], "advanced", "standard", "pelican", ()),
    (["rogue"], "advanced", "short", "vacuum", ()),
    (["ranger"], "kid", "short", "bath", (0,)),
    (["mage", "ranger"], "advanced", "standard", "snowman", ()),
    (["rogue", "barbarian", "mage"], "advanced", "short", "firework", (1,)),
    (["mage", "rogue", "ranger", "barbarian"], "kid", "short", "vacuum", (0, 2)),
]


@cache
def advised():
    """Positions of whole games, each with its advice. One move in eight ignores it, as a person would."""
    found = []
    for number, (classes, mode, mat, foe, people) in enumerate(SETUPS):
        match = Match(CavernsPosition(caverns_setup(classes, mode, mat, boss=foe, people=people)), f"advice {number}")
        whim = Luck("whim", str(number))
        while not match.over:
            position, seat = match.position.copy(), match.position.to_act
            advice = conclude(advise(position.view(seat), match.bot_luck()))
            found.append((position, (match.seed, f"bot {match.decisions}"), advice))
            match.play(seat, advice.actions[0] if whim.below(8) else whim.pick(position.legal_actions()))
            if position.dungeon.phase == "way" and "together" in boss.ways(position.dungeon):
                position = position.copy()
                position.apply(act.FaceBoss("together"))
                found.append((position, ("vote", "bot"), conclude(advise(position.view(position.to_act), whim))))
    return found


def advice_in(game):
    advice = conclude(advise(game.position.view(game.position.to_act), Luck("0", "bot")))
    assert is_true(game.position, advice), advice
    return advice


def is_true(position, advice):
    """By the rules and the exact odds, not by the bot's valuation."""
    dungeon, action, reason = position.dungeon, advice.actions[-1], advice.reason
    if reason == "only-choice":
        return len(position.legal_actions()) == 1
    if dungeon.phase == "move" and not isinstance(action, act.OpenTrade):
        truths = (of_exploring if isinstance(action, act.Explore) else of_other_turns)(dungeon, advice)
    elif dungeon.fight:
        truths = of_fights(dungeon, advice)
    else:
        truths = of_choices(dungeon, advice)
    return truths[reason]()


def of_exploring(dungeon, advice):
    square, mat, numbers = advice.actions[-1].square, dungeon.setup.mat, dungeon.setup.numbers
    assert advice.about == AboutSquare(square) or advice.reason == "follow-a-rumour"
    push = max(0, len(advice.actions) - dungeon.steps)
    routes = {end: route for end, route in moves.routes(dungeon).items() if route.explores}
    others = [end for end in routes if end != square]

    guarded = [it.square for it in dungeon.rumours if rumours.place(dungeon.setup, it).guarded]

    def beyond(end):
        return sum(dungeon.tiles[other] is None for other in mat.neighbours[end])

    def depth(end):
        return dungeon.setup.zone_at(end).monster_bonus

    def leads_to(rumour):
        left, gap = rumours.turns_left(dungeon, rumour), mat.grid.distance(square, rumour.square)
        return (left is None or gap < left) and any(mat.grid.distance(end, rumour.square) > gap for end in others)

    def as_a_lair(end):
        context = context_of(dungeon, Fight(None, (dungeon.seat,)), dungeon.seat, end)
        return mat.zones[end], *modifiers.bonus(context, None).values()

    def lairs_like(end):
        return sum(as_a_lair(it) == as_a_lair(end) for it in mat.squares if dungeon.tiles[it] is None)

    return {
        "follow-a-rumour": lambda: any(
            advice.about == AboutSquare(it.square) and leads_to(it) for it in dungeon.rumours
        ),
        "explore": lambda: dungeon.unfilled > 1,
        "within-reach": lambda: not push and any(routes[end].stress for end in others),
        "worth-a-push": lambda: all(route.stress for route in routes.values()),
        "easier-monsters": lambda: any(depth(end) > depth(square) or end in guarded for end in others),
        "leave-no-gaps": lambda: any(beyond(end) > beyond(square) for end in others),
        "more-beyond": lambda: any(not beyond(end) for end in others),
        "near-a-friend": lambda: bool(fights.helpers(dungeon, square)),
        "plan-the-lair": lambda: any(lairs_like(end) == 1 for end in others),
        "get-furious": lambda: fights_better_with(dungeon, push),
        "let-off-steam": lambda: dungeon.cat.stress + push == numbers.meltdown,
        "summon-the-boss": lambda: dungeon.unfilled == 1,
    }


def fights_better_with(dungeon, more_stress):
    now = context_of(dungeon, Fight(ANY_MONSTER, (dungeon.seat,)), dungeon.seat)
    then = now._replace(stress=now.stress + more_stress)
    weapons = (None, *dungeon.cat.weapons)
    return any(sum(modifiers.bonus(then, it).values()) > sum(modifiers.bonus(now, it).values()) for it in weapons)


def fish_count_against_the_boss(dungeon):
    cat, cards = dungeon.cat, dungeon.setup.cards
    traits = [*dungeon.boss.traits, *(trait for name in cat.cards + cat.knacks for trait in cards[name].traits)]
    prices = [answer.cost for move in dungeon.boss.moves for answer in move.answers]
    return any("fish" in it for it in (*prices, *(getattr(it, "per", getattr(it, "cost", ())) for it in traits)))


def of_other_turns(dungeon, advice):
    action, about, cards = advice.actions[-1], advice.about, dungeon.setup.cards
    lairs = {wanderer.monster: AboutSquare(wanderer.square) for wanderer in dungeon.wanderers}
    naps, shops = action == act.Nap(), action == act.CallShop()
    return {
        "hunt-for-prize": lambda: about == lairs[action.monster],
        "hunt-before-boss": lambda: about == lairs[action.monster],
        "calm-down": lambda: naps and dungeon.cat.stress > 0,
        "rest-for-boss": lambda: naps and dungeon.cat.stress > 0 and dungeon.unfilled <= 2 * dungeon.setup.seats,
        "walk-closer": lambda: naps and (about in lairs.values() or dungeon.tiles[about.square] is None),
        "leave-last-tile": lambda: naps and dungeon.unfilled == 1 and bool(dungeon.setup.people),
        "shop-for-companion": lambda: (
            shops
            and about.card in dungeon.piles["companions"]
            and cards[about.card].price
            <= dungeon.cat.fish + sum(shop.selling_price(cards[card]) for card in dungeon.cat.cards)
        ),
        "shop-for-gear": lambda: shops,
        "shop-to-sell": lambda: shops and fish_count_against_the_boss(dungeon),
    }


def of_fights(dungeon, advice):
    action, about, fight = advice.actions[0], advice.about, dungeon.fight
    if dungeon.phase == "boss-move":
        chances = {answer: it.win for answer, it in odds.answer_odds(dungeon).items()}
        is_best = chances[action.answer] == max(chances.values())
        return {"best-answer": lambda: is_best, "answer-for-later": lambda: not is_best}
    if dungeon.phase == "weapon":
        chances = odds.weapon_odds(dungeon)
        is_best = chances[action.weapon] == max(chances.values())
        assert about == AboutCard(action.weapon)
        # Tricks, later rolls and a helper to come can each outweigh the odds of this roll alone.
        is_simple = fight.monster and (len(fight.fighters) > 1 or not fights.helpers(dungeon, dungeon.cat.square))
        return {
            "best-weapon": lambda: is_best or (fight.monster and not is_simple),
            "better-in-the-end": lambda: not is_best or (fight.monster and not is_simple),
        }
    if dungeon.phase == "help":
        chances = odds.help_odds(dungeon)
        return {
            "better-with-help": lambda: about == AboutCat(action.helper) and chances[action.helper] > chances[None],
            "fine-alone": lambda: action == act.GoAlone(),
            "harder-for-two": lambda: (
                any(
                    part.trait
                    for part in modifiers.need_parts(*modifiers.scene_of(dungeon, replace(fight, fighters=(0, 1))))
                )
                and max(chances.values()) == chances[None]
            ),
            "spare-a-friend": lambda: chances[about.seat] > chances[None] and dungeon.cats[about.seat].stress > 0,
        }
    chances, lost = odds.trick_odds(dungeon), len(fight.failed)
    return {
        "trick-wins": lambda: lost == 1 and chances[action] == 1,
        "trick-may-win": lambda: lost == 1 and 0 < chances[action] < 1,
        "trick-softens": lambda: lost > 1 and chances[action] > 0,
        "save-trick": lambda: action == act.KeepRoll() and any(it.card == about.card for it in chances),
        "friend-has-trick": lambda: action == act.KeepRoll() and bool(odds.trick_odds(dungeon, about.seat)),
    }


def gives(card, *kinds):
    return any(effect.kind in kinds for trait in card.traits if trait.kind == "trigger" for effect in trait.do)


def is_for_the_boss_alone(trait):
    return "boss" in getattr(trait, "when", ()) or {it.kind for it in getattr(trait, "do", ())} == {"crack"}


def of_choices(dungeon, advice):
    action, about, setup = advice.actions[0], advice.about, dungeon.setup
    taken, shunned = Counter(), Counter()
    if dungeon.phase == "option":
        for place, option in enumerate(setup.events[dungeon.event].options):
            for effect in option.effects:
                (taken if place == action.option else shunned)[effect.kind.removeprefix("party-")] += effect.amount
    elif isinstance(action, act.Buy):
        taken.update(
            {effect.kind.removeprefix("party-"): effect.amount for effect in gifts_of(setup.cards[action.card])}
        )
    affordable = [card for card in shop.wares(dungeon) if not shop.refusal(dungeon, card)]

    def buys(*types):
        return isinstance(action, act.Buy) and about.card == action.card and setup.cards[action.card].type in types

    def learns():
        assert about == AboutCard(action.knack)
        return setup.cards[action.knack]

    def ways():
        return conclude(way_chances(dungeon))

    return {
        **{
            f"gain-{kind}": lambda kind=kind: taken[kind] > 0
            for kind in ("fish", "loot", "xp", "candle", "treasure", "knack")
        },
        "crack-the-boss": lambda: taken["crack"] > 0 and weak_spot(dungeon),
        "knack-for-boss": lambda: can_help_against_the_boss(learns()) or gives(learns(), "crack", "treasure", "xp"),
        "knack-for-the-way": lambda: dungeon.unfilled and not all(map(is_for_the_boss_alone, learns().traits)),
        "calm-down": lambda: taken["stress"] < 0,
        "remove-token": lambda: taken["token"] < 0 < dungeon.tokens,
        "avoid-stress": lambda: shunned["stress"] > taken["stress"],
        "save-candle": lambda: shunned["candle"] < 0,
        "save-fish": lambda: shunned["fish"] < 0 or (action == act.LeaveShop() and bool(affordable)),
        "get-furious": lambda: (
            taken["stress"] > shunned["stress"] and any(fights_better_with(dungeon, more) for more in range(1, 4))
        ),
        "avoid-token": lambda: shunned["token"] > taken["token"],
        "let-off-steam": lambda: dungeon.cat.stress + taken["stress"] >= setup.numbers.meltdown,
        "needs-it-more": lambda: about == AboutCat(action.seat),
        "be-generous": lambda: about == AboutCat(action.seat) and action.seat in setup.people,
        "either-will-do": lambda: about == AboutCat(action.seat),
        "monster-last": lambda: "monster" in dungeon.symbols and action.symbol != "monster",
        "loot-first": lambda: action.symbol == "loot",
        "door-to-unexplored": lambda: any(
            dungeon.tiles[square] is None and setup.mat.gaps[action.square][square] <= 1 for square in setup.mat.squares
        ),
        "door-anywhere": lambda: not dungeon.unfilled,
        "buy-for-boss": lambda: buys("weapon", "trick", "companion"),
        "buy-for-monsters": lambda: buys("weapon", "trick", "companion") and dungeon.unfilled > 0,
        "clear-the-shelf": lambda: buys("weapon"),
        "sell-spare": lambda: isinstance(action, act.Sell) and fish_count_against_the_boss(dungeon),
        "sell-to-buy": lambda: isinstance(action, act.Sell) and len(affordable) < len(shop.wares(dungeon)),
        "nothing-to-buy": lambda: action == act.LeaveShop() and not affordable,
        "good-trade": lambda: (
            action not in (act.Propose(), act.Agree(), act.Withdraw(), act.Decline())
            or market.party_gain(Prices(dungeon), dungeon.offer) > 0
        ),
        "fair-trade": lambda: action == act.Agree() and dungeon.seat in setup.people,
        "poor-trade": lambda: action in (act.Withdraw(), act.Decline()),
        "best-odds": lambda: ways()[action.way] == max(ways().values()),
        "all-together": lambda: (
            action == act.Agree() or any(seat in setup.people for seat in boss.fighters(dungeon, action.way))
        ),
    }


def test_there_is_advice_in_every_phase_and_every_reason_given_is_true():
    assert {position.dungeon.phase for position, _, _ in advised()} == set(get_args(Decision))
    assert [(luck, advice) for position, luck, advice in advised() if not is_true(position, advice)] == []
    given = {advice.reason for _, _, advice in advised()}
    assert given <= set(get_args(Reason))
    assert len(given) >= 40


def test_it_begins_with_hards_move():
    for position, luck, advice in advised()[::17]:
        assert conclude(BOTS["hard"](position.view(position.to_act), Luck(*luck))) == advice.actions[0]


def test_it_can_be_followed_to_its_end_which_is_never_a_mere_step():
    for position, _, advice in advised():
        world = position.copy()
        for action in advice.actions:
            assert (world.to_act, action in world.legal_actions()) == (position.to_act, True)
            world.apply(action)
        assert [isinstance(action, act.Step) for action in advice.actions] == [True] * (len(advice.actions) - 1) + [
            False
        ]


def test_following_it_finishes_the_guided_dungeon():
    match = Match(CavernsPosition(first_dungeon("ranger")), "first")
    while not match.over:
        for action in conclude(advise(match.position.view(0), match.bot_luck())).actions:
            match.play(0, action)
    assert match.position.dungeon.won


def test_the_square_where_the_boss_is_weakest_is_kept_for_last():
    for stats, first in (("dx", "mg"), "A2"), (("mg", "dx"), "B1"):
        zones = tuple(Zone({stat: 2}, 0) for stat in (*stats, "st"))
        game = playing("W ?\n? .", zones=zones, boss=replace(BOSS, needs={"dx": 4, "st": 4, "mg": 3}))
        advice = advice_in(game)
        assert (advice.actions, advice.reason) == ((act.Explore(game.at[first]),), "plan-the-lair")


def test_a_barbarian_walks_in_circles_to_meet_the_boss_in_a_fury():
    game = playing(". W ?", speed=1, classes=[able(fury=1)])
    advice = advice_in(game)
    assert (advice.reason, len(advice.actions)) == ("get-furious", 5)


def test_a_meltdown_is_taken_when_naps_would_cost_more_tokens():
    game = playing(". W ?", speed=2, candles=0, boss=replace(BOSS, traits=tables.bosses()["bath"].traits))
    game.cats[W].stress = 5
    assert advice_in(game).reason == "let-off-steam"


def test_a_wanderer_is_beaten_before_the_boss_is_called():
    game = playing("m W ?")
    game.cats[W].xp = 12
    advice = advice_in(game)
    assert (advice.actions[-1], advice.reason) == (act.TakeOn("mouse"), "hunt-before-boss")


@pytest.mark.parametrize(("trick", "reason"), [((), "save-trick"), (("great-boost",) * 3, "trick-wins")])
def test_the_only_trick_is_kept_for_a_hard_boss_but_a_spare_one_is_played(trick, reason):
    game = playing("Wm ? ?", boss=replace(BOSS, needs={"dx": 7, "st": 6, "mg": 4}))
    game.cats[W].tricks = ("great-boost", *trick)
    game.take_on(chance="9 1")
    assert advice_in(game).reason == reason


def test_a_person_is_not_asked_into_a_meltdown_and_that_is_the_reason():
    game = playing("Wm X ? ? ?", people=(X,))
    game.cats[X].stress, game.cats[X].xp = 4, 12
    game.take_on()
    advice = advice_in(game)
    assert (advice.actions, advice.reason, advice.about) == ((act.GoAlone(),), "spare-a-friend", AboutCat(X))


def test_a_fair_offer_is_not_called_a_good_one():
    game = playing("WX ?", people=(W,))
    game.cats[W].fish = game.cats[X].fish = 1
    for action in (act.OpenTrade(X), act.RequestItem(FISH), act.Propose()):
        game.play(action)
    assert advice_in(game).reason == "fair-trade"


@pytest.mark.parametrize("name", tables.bosses())
@pytest.mark.parametrize("picture", ["W ?", "W X ?"])
def test_at_the_boss_the_quick_forecast_ranks_kits_as_the_odds_that_are_shown_do(name, picture):
    foe, count = replace(BOSS, traits=tables.bosses()[name].traits, limit=5, moves=MOVES), len(picture.split()) - 1

    def rated(weapon, *companions):
        game = playing(picture, classes=[able(reroll=1), able()][:count], boss=foe, crack=1, most_cracks=2, candles=1)
        game.cats[W].weapons, game.cats[W].companions = (weapon,) * 2, companions
        game.dungeon.tiles = ("blank",) * len(game.dungeon.tiles)
        forecast = conclude(outlook_of(Prices(game.dungeon))).forecast
        return forecast.worth(W, forecast.kits[W]), conclude(chance_of(game.dungeon, range(count)))

    for poor, fair, good in zip(rated("stick"), rated("spoon"), rated("spoon", "toad", "newt"), strict=True):
        assert poor < fair < good


def offered(*knacks, picture="W ? ? ? ? ? ? ? ?"):
    boss = replace(BOSS, needs={"dx": 8, "st": 7, "mg": 6})
    game = playing(picture, boss=boss, cards=knacks, knack_choices=2, crack=2, most_cracks=2)
    game.dungeon.pupils = (W,)
    game.explore("B1", " ".join(["blank", *(it.id for it in knacks)]))
    return advice_in(game)


@pytest.mark.parametrize(
    ("trait", "reason"),
    [
        (Modifier("roll", 2, when=("boss",)), "knack-for-boss"),
        (on("gained", "crack"), "knack-for-boss"),
        (use("add", 4, recharge=9), "knack-for-boss"),
        (Modifier("roll", 3, when=("monster",)), "knack-for-the-way"),
        (on("won", "fish", 5), "knack-for-the-way"),
    ],
)
def test_a_knack_is_advised_for_what_it_is_good_for(trait, reason):
    advice = offered(knack("dull", Modifier("roll", 1, when=("helper",))), knack("good", trait))
    assert (advice.actions, advice.reason) == ((act.Learn("good"),), reason)


def test_with_no_square_left_a_knack_for_the_boss_beats_a_far_better_one_for_monsters():
    knacks = knack("way", Modifier("roll", 9, when=("monster",))), knack("end", Modifier("roll", 1, stat="mg"))
    advice = offered(*knacks, picture="W ?")
    assert (advice.actions, advice.reason) == ((act.Learn("end"),), "knack-for-boss")


@pytest.mark.parametrize(("limit", "answer", "reason"), [(1, 1, "best-answer"), (9, 0, "answer-for-later")])
def test_fish_are_kept_for_a_worse_move_unless_this_is_the_last_roll(limit, answer, reason):
    def move(name, harder):
        return Move(
            name, "", (Answer(name, "", (Modifier("need", harder),)), Answer(f"{name}-paid", "", cost={"fish": 1}))
        )

    boss = replace(
        BOSS,
        needs=dict.fromkeys(BOSS.needs, 3),
        limit=limit,
        moves=(move("mild", 1), *(move(it, 9) for it in "abcdefgh")),
    )
    game = playing("W ?", boss=boss)
    game.cats[W].fish = 1
    game.face_the_boss()
    advice = advice_in(game)
    assert (advice.actions, advice.reason) == ((act.AnswerMove(answer),), reason)


@pytest.mark.parametrize(
    ("kind", "reason"), [("crack", "crack-the-boss"), ("treasure", "gain-treasure"), ("knack", "gain-knack")]
)
def test_an_option_is_advised_for_its_crack_treasure_or_knack(kind, reason):
    fork = EventCard("fork", "", "", (Option("", (Effect("stress", -1),)), Option("", (Effect(kind),))))
    piles, boss = {"events": ("fork",), "treasures": ("gem",)}, replace(BOSS, needs={"dx": 8, "st": 7, "mg": 6})
    cards = [knack("keen", Modifier("roll", 1))]
    game = playing(
        "W ? ? ?", boss=boss, events=[fork], cards=cards, piles=piles, crack=2, most_cracks=2, knack_choices=1
    )
    game.explore("B1", "event fork")
    advice = advice_in(game)
    assert (advice.actions, advice.reason) == ((act.Choose(1),), reason)


@pytest.mark.parametrize(("square", "first"), [("A1", "C1"), ("G1", "E1")])
def test_a_rumour_is_followed_whichever_way_it_lies(square, first):
    boss = replace(BOSS, needs={"dx": 8, "st": 7, "mg": 6})
    game = playing("? ? ? W ? ? ?", 1, boss=boss, piles={"surface": ("blank",) * 9, "rumours": ("hoard",)})
    game.dungeon.rumoured = "hoard"
    rumours.lay(game.dungeon, game.at[square], None)
    game.dungeon.rumours = (replace(game.dungeon.rumours[0], until=6),)
    advice = advice_in(game)
    assert advice == Advice((act.Explore(game.at[first]),), "follow-a-rumour", AboutSquare(game.at[square]))
