"""A save of a rumble or a raid that would break the rules or the screens is refused, with the cause."""

import json
from functools import cache

import pytest

from game.island.masters.bout import Boat
from game.island.pieces import NOWHERE, RAIDERS
from game.match import Match
from game.seats import Seat
from game.serialization import to_plain
from saves.format import Encoder, Game, SaveError, decode
from tests.island.masters.rulebook import HEROES, HP, RIGHT, raid, rumble
from tests.saves.games import changed

ISLAND = """
    W@  X  .  @*  .  .  .  .  .  .
    {}  .  .  .  .  O  #
"""
RAIDER = RAIDERS[0]


@cache
def save(goal):
    """W has pushed X. In the raid one raider has shown a shot, and a boat is coming."""
    if goal == "rumble":
        game = rumble(ISLAND.format(". . . ."))
    else:
        game = raid(ISLAND.format("p= q= r= s=").replace(".", "1~", 1), ("shooter", RIGHT))
        game.bout.boats = (Boat("biter", 9),)
    game.cast("push", "B1")
    seats = tuple(Seat(hero, hero, "normal") for hero in HEROES[:2])
    return Encoder(Game("island", seats, Match(game.position, "checks"))).encode()


@pytest.mark.parametrize("goal", ["rumble", "raid"])
def test_the_undamaged_save_is_read_whole(goal):
    assert Encoder(decode(save(goal))).encode() == save(goal)


@pytest.mark.parametrize(
    ("goal", "place", "value", "words"),
    [
        ("rumble", "setup.teams", [1, 1], "teams"),
        ("rumble", "setup.teams", [1, 2, 1], "teams"),
        ("rumble", "setup.masters", None, "numbers"),
        ("rumble", "setup.masters.rumble.target", 0, "target"),
        ("rumble", "setup.masters.rumble.alone", 99, "alone"),
        ("rumble", "setup.masters.knocks.fall", 99, "fall"),
        ("rumble", "setup.chapters.0.island.marks.moon", [], "moon square"),
        ("rumble", "position.adventure.moon", NOWHERE, "moonlight"),
        ("rumble", "position.adventure.next_moon", 0, "next_moon"),
        ("rumble", "position.adventure.moon_turns", 0, "no turns left"),
        ("rumble", "position.adventure.at.4", 0, "share a square"),
        ("rumble", "position.adventure.at.4", 19, "bush"),
        ("rumble", "position.adventure.at.0", NOWHERE, "nobody's turn"),
        ("rumble", f"position.adventure.at.{RAIDER}", 9, "nobody's"),
        ("rumble", "position.adventure.injuries.4", HP, "knocked out"),
        ("rumble", "position.adventure.kamas", [5], "another adventure"),
        ("rumble", "position.adventure.phase", "place", "has been played"),
        ("rumble", "position.adventure.pending", {"kind": "attacking", "target": 4, "spell": "push"}, "attack"),
        ("raid", "setup.masters.raid.waves", [], "first wave"),
        ("raid", "setup.masters.raid.chief.id", "biter", "twice"),
        ("raid", "setup.masters.raid.chief.id", "nobody", "one spell"),
        ("raid", "setup.spells.-1.effects", [{"kind": "swap"}], "a hero's spell"),
        ("raid", "setup.chapters.0.island.marks.bed", [10], "beds"),
        ("raid", "position.adventure.kinds", {}, "no kind"),
        ("raid", f"position.adventure.intents.{RAIDER}", [1, 1], "cannot strike"),
        ("raid", "position.adventure.at.1", NOWHERE, "pet is missing"),
        ("raid", "position.adventure.lost", 99, "knocked out"),
        ("raid", "position.adventure.wave", 99, "out of step"),
        ("raid", "position.adventure.boats.0.square", 19, "bush"),
        ("raid", "position.adventure.boats", [to_plain(Boat("biter", 9))] * len(RAIDERS), "too many raiders"),
    ],
)
def test_a_value_that_makes_no_sense_is_refused(goal, place, value, words):
    with pytest.raises(SaveError, match=words):
        decode(changed(save(goal), place, value))


LANDED = {"kind": "landed", "piece": RAIDER, "raider": "shooter", "square": 2}


@pytest.mark.parametrize(
    ("event", "words"),
    [
        ({"kind": "raider-aimed", "piece": RAIDER, "path": [], "intent": [0, 1]}, None),
        ({"kind": "raider-aimed", "piece": RAIDER, "path": [], "intent": [2, 1]}, "cannot strike"),
        ({"kind": "spell-cast", "piece": RAIDER, "spell": "push", "square": 1}, "not its caster's"),
        ({"kind": "spell-cast", "piece": 0, "spell": "push", "square": None}, "not its caster's"),
        ({"kind": "bumped", "piece": 0, "towards": [0, 0], "other": None}, "no direction"),
        ({"kind": "moon-waned", "turns": 1}, "another adventure"),
    ],
)
def test_so_is_an_event_that_could_not_be_replayed(event, words):
    began = {"kind": "adventure-began", "number": 9, "kamas": [], "cages": []}
    text = json.dumps(json.loads(save("raid")) | {"decisions": 1, "events": [began, LANDED, event]})
    if words:
        with pytest.raises(SaveError, match=words):
            decode(text)
    else:
        assert len(decode(text).match.events) == 3
