"""The checks of a saved dungeon accept every state that the rules come to, and name what makes no sense."""

from collections import Counter
from dataclasses import replace
from functools import cache
from typing import get_args

import pytest

from game.bots import conclude
from game.bots.caverns import BOTS
from game.caverns import events, validation
from game.caverns.actions import AnswerMove, GiveUp, Learn, PlayTrick
from game.caverns.cards import Card, Omen, Pack, Place
from game.caverns.dungeon import Chance, Decision, Rumour
from game.caverns.event_order import followable
from game.caverns.position import CavernsPosition
from game.caverns.setup import MODES
from game.caverns.traits.shapes import Effect
from game.core import OVER
from game.luck import Luck
from game.match import Match
from game.seats import CAT, Seat
from game.serialization import ShapeError
from maps.caverns import caverns_setup, deal_classes
from saves.format import Encoder, Game, decode, replayable
from tests.caverns.rulebook import BOSS, MOVES, W, X, by_id, knack, on, playing, use
from tests.saves.games import vet, watch

PHASES = (*get_args(Decision), *get_args(Chance))


@cache
def moments(number):
    """Of one game, move by move: the first two positions in each phase, before and at the boss, with their events."""
    setup = caverns_setup(deal_classes([None] * (3 - number % 3), str(number)), MODES[number % 4 != 3], "short")
    position, luck, log, found, seen = CavernsPosition(setup), Luck(str(number), "checks"), [], [], Counter()
    while position.to_act != OVER:
        seen[key := (position.dungeon.phase, position.dungeon.lair)] += 1
        if seen[key] <= 2:
            found.append((position.copy(), log.copy()))
        if outcomes := position.chance_outcomes():
            position.apply(luck.pick([outcome for outcome, weight in outcomes for _ in range(weight)]), log)
        else:
            bot = BOTS["normal" if luck.below(4) else "random"]
            position.apply(conclude(bot(position.view(position.to_act), luck)), log)
    return found


def in_phase(phase):
    games = ([it for it in moments(number) if it[0].dungeon.phase == phase] for number in range(30))
    return next(filter(None, games))


@pytest.mark.parametrize("phase", PHASES)
def test_every_phase_is_accepted(phase):
    for position, log in in_phase(phase):
        validation.check_position(position)
        assert followable(position.setup, log) == len(log)


@pytest.mark.parametrize("phase", get_args(Decision))
def test_a_game_that_is_given_up_at_any_prompt_is_saved_and_replayed_whole(phase):
    found = in_phase(phase)
    for position, log in found:
        seats = tuple(Seat(cat.id, CAT + cat.id, "human") for cat in position.setup.classes)
        game = Game("caverns", seats, Match(position.copy(), "", decisions=1, events=log))
        game.match.interrupt(GiveUp())
        validation.check_position(game.match.position)
    loaded = decode(Encoder(game).encode(), vet)
    assert (loaded.match.position, replayable(loaded)) == (game.match.position, game.match.events)
    watch(loaded)


@cache
def story():
    """The events of a short game with the tests' own cards, and its position in some phases."""
    game = playing(
        "W ? X ?", None, boss=replace(BOSS, moves=MOVES), omens=[Omen("dusk", "", (on("gained", "candle", -1),))],
        cards=[knack("flip", use("flip", recharge=2)), knack("idle"), Card("alien", "", "knack", cat="other")],
        packs=[Pack("red", "", ""), Pack("blue", "", "")], deals=1, dealt="dusk red school",
        piles={"rumours": ("school",), "treasures": ("gem",), "loot": ()},
        rumour_gap=1, knack_levels=(2,), knack_choices=2, for_hire=1, crack=1, most_cracks=1,
    )  # fmt: skip
    kept = {}
    for step in (
        lambda: None,
        lambda: game.chance("D1 4"),
        lambda: game.explore("B1", "monster mouse"),
        lambda: game.play(game.actions[0]),
        lambda: game.play(game.actions[0], "4 4 flip idle"),
        lambda: game.play(Learn("flip"), "4"),
        lambda: game.explore("D1"),
        lambda: game.play(game.actions[-1]),
        lambda: game.play(game.actions[0]),
        lambda: game.play(AnswerMove(0)),
    ):
        step()
        kept.setdefault(game.dungeon.phase, game.position.copy())
    kept["answered"] = game.position.copy()
    game.roll("1 1 1  1 1 6")
    game.play(PlayTrick("flip", "dx"))
    game.position.apply(GiveUp(), game.log)
    return game.log, kept


def test_the_story_makes_sense():
    log, kept = story()
    for position in kept.values():
        validation.check_position(position)
    validation.check_setup(position.setup)
    validation.check_events(position.setup, log, 1)
    assert followable(position.setup, log) == len(log)


@pytest.mark.parametrize(
    ("phase", "damage", "complaint"),
    [
        ("move", {"cracks": (0, 2, 0)}, "cracks cannot be 2"),
        ("move", {"omen": "noon"}, "omen cannot be"),
        ("move", {"packs": ("red", "blue")}, "wrong packs"),
        ("move", {"face_down": {}}, "a rumour has no tile"),
        ("move", {"rumours": (Rumour(3, "school", 2),) * 2}, "two rumours"),
        ("move", {"rumours": (Rumour(3, "school", 0),)}, "wrong time"),
        ("move", {"rumours": (Rumour(3, "school", 3),)}, "wrong time"),
        ("move", {"rumours": (Rumour(3, "school", None),)}, "wrong time"),
        ("move", {"rumours": (Rumour(3, "stool", None),), "face_down": {3: "stool"}}, "a rumour has no tile"),
        ("move", {"rumoured": "school"}, "a rumour is out of place"),
        ("move", {"for_hire": ("toad",)}, "not for hire"),
        ("move", {"for_hire": ("newt", "newt")}, "not for hire"),
        ("move", {"fair_only": True}, "no monster is being drawn"),
        ("move", {"finder": 2}, "finder cannot be 2"),
        ("move", {"pupils": (2,)}, "pupils cannot be 2"),
        ("move", {"pupils": (W,), "knack_choices": ("idle",)}, "a knack is out of place"),
        ("move", {"phase": "treasure", "to_act": -1}, "no treasure is due"),
        ("move", {"phase": "knack-choice", "to_act": -1}, "no such knack is due"),
        ("move", {"phase": "for-hire", "to_act": -1, "for_hire": ("newt",)}, "the shop is full"),
        ("move", {"phase": "pack", "to_act": -1}, "dealt already"),
        ("move", {"phase": "omen", "to_act": -1}, "dealt already"),
        ("move", {"cat.knacks": ("alien",)}, "not the cat's"),
        ("move", {"cat.knacks": ("idle", "idle")}, "not the cat's"),
        ("move", {"cat.knacks": ("sword",)}, "knacks cannot be"),
        ("move", {"cat.resting": ("flip",)}, "cannot rest"),
        ("move", {"cat.knacks": ("flip",), "cat.resting": ("flip",) * 3}, "cannot rest"),
        ("rumour-square", {"rumoured": "stool"}, "rumoured cannot be"),
        ("rumour-square", {"face_down": {1: "loot", 3: "loot"}}, "no room for a rumour"),
        ("knack", {"to_act": X}, "the wrong cat is asked"),
        ("knack", {"pupils": ()}, "no such knack is due"),
        ("knack", {"knack_choices": ()}, "nobody can move"),
        ("knack", {"cat.knacks": ("flip",)}, "not the cat's"),
        ("weapon", {"fight.answer": "brace"}, "wrong answer"),
        ("weapon", {"phase": "boss-move"}, "the wrong cat is asked"),
        ("boss-move", {"rolls": 1}, "the wrong cat is asked"),
        ("boss-move", {"fight.answer": "brace"}, "wrong answer"),
        ("answered", {"fight.answer": None}, "wrong answer"),
        ("answered", {"fight.answer": "cower"}, "wrong answer"),
        ("answered", {"fight.played": "flip"}, "no card has been played"),
        ("answered", {"phase": "over", "to_act": OVER, "won": True}, "has not chosen a weapon"),
    ],
)
def test_a_position_that_makes_no_sense_is_refused(phase, damage, complaint):
    position = story()[1][phase].copy()
    for place, value in damage.items():
        owner, _, name = place.rpartition(".")
        setattr(getattr(position.dungeon, owner, position.dungeon), name, value)
    with pytest.raises(ShapeError, match=complaint):
        validation.check_position(position)


@pytest.mark.parametrize(
    ("table", "damage", "complaint"),
    [
        ("piles", {"rumours": ("stool",)}, "the rumours pile is wrong"),
        ("piles", {"rumours": ("wall",)}, "the rumours pile is wrong"),
        ("piles", {"cave": ("school",)}, "the cave pile is wrong"),
        ("piles", {"treasures": ("sword",)}, "the treasures pile is wrong"),
        ("piles", {"loot": ("gem",)}, "the loot pile is wrong"),
        ("piles", {"loot": ("flip",)}, "the loot pile is wrong"),
        ("cards", by_id(Card("club", "", "weapon", cat="plain")), "belongs to no class"),
        ("omens", {"noon": Omen("dusk", "", ())}, "under another's name"),
        ("omens", by_id(Omen("dusk", "", (use("flip", recharge=1),))), "cannot have use"),
        ("places", by_id(Place("wall", "", "")), "called after another tile"),
        ("places", by_id(Place("pit", "", "", prize=(Effect("lose-weapon"),))), "cannot do 'lose-weapon'"),
        ("bosses", by_id(replace(BOSS, moves=(replace(MOVES[0], answers=MOVES[0].answers[1:]),))), "must be free"),
        ("bosses", by_id(replace(BOSS, id="twin", moves=MOVES)), "the same name"),
    ],
)
def test_so_is_a_set_up(table, damage, complaint):
    setup = story()[1]["move"].setup
    with pytest.raises(ShapeError, match=complaint):
        validation.check_setup(replace(setup, **{table: getattr(setup, table) | damage}))


@pytest.mark.parametrize(
    "event",
    [
        events.OmenShown("noon"),
        events.PacksDealt(()),
        events.PacksDealt(("red", "blue")),
        events.RumourHeard(1, "stool", None),
        events.RumourFaded(1, "loot"),
        events.RumourFound(W, 9, "school"),
        events.KnacksOffered(W, ()),
        events.KnacksOffered(W, ("flip", "flip")),
        events.KnackLearned(W, "alien"),
        events.CardGained(W, "flip", True),
        events.CardDrawn(W, "treasures", "sword", 0),
        events.CardRested(W, "sword", 1),
        events.CardRested(W, "flip", 3),
        events.TraitFired(W, "monster", "dusk"),
        events.BossMoved(W, "dance"),
        events.MoveAnswered(W, "roar", 2),
        events.BossCracked("dx", 0),
        events.BossCracked("dx", 2),
    ],
    ids=repr,
)
def test_and_an_event(event):
    with pytest.raises(ShapeError):
        validation.check_events(story()[1]["move"].setup, [event], 1)


def test_only_the_deal_comes_before_the_first_decision():
    log, kept = story()
    opening = [it.kind for it in log].index("speed-rolled") + 1
    validation.check_events(kept["move"].setup, log[:opening], 0)
    for wrong in (log[: opening + 1], log[1:opening], [log[0], events.Napped(W), *log[1:opening]]):
        with pytest.raises(ShapeError, match="before the first decision"):
            validation.check_events(kept["move"].setup, wrong, 0)


@pytest.mark.parametrize(
    ("kind", "copies", "stops_at"),
    [
        ("omen-shown", 2, "omen-shown"),
        ("packs-dealt", 2, "packs-dealt"),
        ("rumour-heard", 2, "rumour-heard"),
        ("rumour-heard", 0, "rumour-found"),
        ("knacks-offered", 0, "knack-learned"),
        ("knack-learned", 2, "knack-learned"),
        ("knack-learned", 0, "card-rested"),
        ("boss-moved", 2, "boss-moved"),
        ("boss-moved", 0, "move-answered"),
        ("move-answered", 0, "boss-faced"),
        ("gave-up", 2, "gave-up"),
    ],
)
def test_a_replay_stops_where_an_event_is_missing_or_doubled(kind, copies, stops_at):
    log, kept = story()
    place = [it.kind for it in log].index(kind)
    wrong = [*log[:place], *[log[place]] * copies, *log[place + 1 :]]
    assert wrong[followable(kept["move"].setup, wrong)].kind == stops_at
