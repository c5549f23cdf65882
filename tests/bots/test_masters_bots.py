"""The bots and the hints of the rumble and the raid."""

import ast
from pathlib import Path
from typing import get_args

import pytest

import game as rules_package
from game.bots import conclude
from game.bots.island import BOTS
from game.bots.island.advice import advise
from game.bots.island.masters.advice import MastersReason, why
from game.island.actions import Cast, Done, Step
from game.island.masters import raiders
from game.island.masters.plans import plans
from game.island.pieces import NOWHERE, PETS
from game.island.position import IslandPosition
from game.island.spells import EffectKind
from game.luck import Luck
from game.match import Match
from game.simulate import play_out
from maps import names
from maps.island.adventures import boxed_chapters
from maps.island.spells import spells
from tests.bots.test_never_stuck import calls_between_pauses
from tests.island.masters.games import TEAMS, moments, shipped
from tests.island.masters.rulebook import ALONE, BUMP, DOWN, IN_LIGHT, KNOCK_OUT, SPELLS, raid, rumble

LEVELS = ("easy", "normal", "hard")
GOALS = ("rumble", "raid")


def choice(position, level, seed="bot"):
    return conclude(BOTS[level](position.view(position.to_act), Luck(seed, "bot")))


def only(*ids):
    """So that the right move is plain. The raiders keep their strikes."""
    return tuple(spell for spell in SPELLS if spell.id in ids or spell.id.endswith("-strike"))


def play_turn(game, level):
    seat = game.position.to_act
    while game.position.to_act == seat:
        game.do(choice(game.position, level))


@pytest.mark.parametrize("goal", GOALS)
@pytest.mark.parametrize("seats", TEAMS)
def test_bots_play_legal_moves_to_the_end(goal, seats):
    setup = shipped(goal, seats, "end", hands=(3, 0, 1, 0)[:seats], teams=TEAMS[seats])
    match = Match(IslandPosition(setup), "end", recording=False)
    play_out(match, [BOTS[level] for level in ("easy", "normal", "random", "random")], limit=3000)
    assert match.over


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_walks_into_the_moonlight(level):
    game = rumble("W . . . * . . . . . X", spells=only())
    play_turn(game, level)
    assert game.stars == [IN_LIGHT + ALONE, 0]


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_bot_digs_and_then_lures_with_spells_that_only_the_tests_have(level):
    game = rumble("W* . . X", spells=only("hole", "bait"), rules={"mp": 1})
    game.wound("X", BUMP + 1)
    play_turn(game, level)
    assert [event.piece for event in game.seen("fell")] == [game.pieces["X"]]
    assert game.stars[0] >= KNOCK_OUT


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_bot_leaves_its_team_mate_alone(level):
    game = rumble("Y W X", teams=(1, 2, 1), spells=only("push"))
    play_turn(game, level)
    assert game.injuries("XY") == [BUMP, 0]


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_bot_turns_a_raider_away_from_a_pet(level):
    game = raid("W . 1 . . . .\n# # p # # # X", ("biter", DOWN), spells=only("push"))
    play_turn(game, level)
    game.done()
    assert game.bout.lost == 0


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_finishes_the_chief_off(level):
    game = raid("X p W . 1 #", ("boss", (-3, 0)), spells=only("push"), chief_wave=1)
    game.wound("1", BUMP)
    play_turn(game, level)
    assert game.result.ending == "chief"


@pytest.mark.parametrize(("goal", "level"), [("rumble", "easy"), ("rumble", "normal"), ("raid", "hard")])
def test_a_bot_chooses_alike_with_and_without_what_it_remembers(goal, level):
    """A set-up that is built anew, as after loading a save, is one that it has never seen."""
    match, mid_walk = Match(IslandPosition(shipped(goal, 2, "memo")), "memo", recording=False), []
    play_out(match, [BOTS["random"]], limit=1)
    for _ in range(14):
        action = conclude(BOTS[level](match.ask(), match.bot_luck()))
        if match.position.adventure.trail:
            mid_walk.append((match.position.snapshot(), match.bot_luck(), action))
        match.play(match.position.to_act, action)
    assert mid_walk
    for snapshot, luck, action in mid_walk[:4]:
        resumed = IslandPosition.restore(shipped(goal, 2, "memo"), snapshot)
        assert conclude(BOTS[level](resumed.view(resumed.to_act), luck)) == action


def test_a_bot_takes_over_a_walk_that_it_would_not_have_begun():
    game = rumble(". W . * . . . . X", spells=only())
    assert choice(game.position, "normal") == Step(0, game.square("C1"))
    game.walk("A1")
    play_turn(game, "normal")
    assert game.stars == [IN_LIGHT + ALONE, 0]


@pytest.mark.parametrize("goal", GOALS)
def test_a_hint_is_hards_move_and_changes_nothing(goal):
    for position in moments(goal, 97)[:3]:
        untouched, played = position.snapshot(), position.copy()
        advice = conclude(advise(position.view(position.to_act), Luck("bot", "bot")))
        assert position.snapshot() == untouched
        assert [isinstance(action, Step) for action in advice.actions] == [True] * (len(advice.actions) - 1) + [False]
        for action in advice.actions:
            assert choice(played, "hard") == action
            assert action in played.legal_actions()
            played.apply(action)


def test_hard_pauses_often():
    position = max(moments("raid", 7)[:40], key=lambda it: len(it.adventure.raiders) * it.adventure.ap)
    assert max(calls_between_pauses(BOTS["hard"](position.view(position.to_act), Luck("pauses", "bot")))) < 30_000


def strikes_cost(bout, piece):
    after = bout.copy()
    raiders.strike(after, None)
    return after.lost if piece in PETS else after.injuries[piece] - bout.injuries[piece]


def is_true(reason, about, position, actions):
    """Found by playing the move."""
    before, moved, log = position.adventure, position.copy(), []
    after, hero = moved.adventure, before.piece
    for action in (it for it in actions if not isinstance(it, Done)):
        moved.apply(action, log)
    if after.seat != before.seat or not moved.adventure:  # the hero has knocked himself out, or ended the raid
        return True

    def stars_for_stopping():
        moved.apply(Done(hero), scores := [])
        return [event.cause for event in scores if event.kind == "scored"]

    def nearer(light):
        steps = before.arena.steps_to(light)
        return steps[after.at[hero]] < steps[before.at[hero]]

    def befell(kind):
        return any(it.kind == kind and it.piece == about for it in log)

    if reason in ("finish-off", "into-pit", "bump", "out-of-light", "attack", "turn-on"):
        assert before.arena.relation(hero, about) == "enemy"
    return {
        "finish-off": lambda: before.at[about] != NOWHERE == after.at[about],
        "into-pit": lambda: befell("fell") and after.at[about] in after.pits,
        "bump": lambda: after.injuries[about] > before.injuries[about],
        "out-of-light": lambda: before.at[about] in before.light and after.at[about] not in before.light,
        "attack": lambda: after.pending.target == about,
        "turn-on": lambda: strikes_cost(after, about) > strikes_cost(before, about),
        "star": lambda: about == after.at[hero] and (after.pending or stars_for_stopping() == ["light"]),
        "two-stars": lambda: about == after.at[hero] and (after.pending or stars_for_stopping() == ["alone"]),
        "to-light": lambda: about == before.moon and nearer(before.light),
        "to-next-light": lambda: about == before.next_moon and nearer(before.next_light),
        "protect": lambda: strikes_cost(after, PETS[0]) < strikes_cost(before, PETS[0]),
        "dodge": lambda: strikes_cost(after, hero) < strikes_cost(before, hero),
        "prepare": lambda: isinstance(actions[-1], Cast),
        "spent": lambda: position.legal_actions() == [Done(hero)],
        "stay": lambda: actions == [Done(hero)],
        "look-ahead": lambda: actions != [Done(hero)],
    }[reason]()


def test_every_reason_that_a_hint_can_give_is_true_of_its_move():
    """Of any move at all, as `hard` would take minutes to come to every reason."""
    given, luck = set(), Luck("reasons", "test")
    for position in (it for goal in GOALS for it in moments(goal, 13)):
        bout = position.adventure
        offered = [*plans(bout, luck.pick(bout.stage.aimings[bout.piece]).spell.id).values(), *plans(bout).values()]
        for plan in [None, *luck.shuffled(offered)[:5]]:
            actions = [Step(bout.piece, to) for to in plan.path] if plan else []
            actions.append((plan and plan.then) or Done(bout.piece))
            later = [Cast(bout.piece, "any", 0)] * luck.below(2)
            reason, about = why(bout, actions, later)
            assert is_true(reason, about, position, actions), reason
            assert later or reason != "prepare"
            given.add(reason)
    assert given == set(get_args(MastersReason))


def test_a_hint_names_what_its_move_is_for():
    game = rumble("W . X O", spells=only("push"))
    advice = conclude(advise(game.position.view(0), Luck("hint", "bot")))
    assert advice == ((Step(0, 1), Cast(0, "push", 2)), "into-pit", game.pieces["X"])


def test_neither_the_rules_nor_the_bots_name_a_spell_or_a_raider():
    """A few spells are named after their kind of effect, which the rules do know; the bots know none."""
    ours = {it.id for it in spells() if boxed_chapters().keys().isdisjoint(it.adventures)} | set(names.raider_ids())
    effects, folder = set(get_args(EffectKind)), Path(rules_package.__file__).parent
    for part, banned in (("island", ours - effects), ("bots/island", ours | effects - {"damage"})):
        for file in (folder / part).rglob("*.py"):
            texts = {it.value for it in ast.walk(ast.parse(file.read_bytes())) if isinstance(it, ast.Constant)}
            assert not texts & banned, file
