"""Caverns from before traits play on under their own cards."""

import hashlib
import json
from pathlib import Path

import pytest

from game.caverns import modifiers
from game.caverns.dungeon import Fight
from game.caverns.traits.filters import context_of
from game.serialization import to_plain
from saves.errors import DamagedSaveError
from saves.format import decode, load
from tests.saves.games import play

FIXTURES = Path(__file__).parent / "fixtures"
# What `random` made of each save under the rules that read the old fields themselves: a digest of so
# many events. Where those rules let the boss win before it came, which R3 no longer does, the count stops there.
PLAYED_ON = [line.split() for line in Path(__file__).with_name("played_on.txt").read_text("ascii").splitlines()]


@pytest.mark.parametrize(("digest", "count", "name"), PLAYED_ON)
def test_an_old_save_plays_on_event_for_event_as_it_did(digest, count, name):
    game = load(FIXTURES / name)
    before = len(game.match.events)
    events = play(game, level="random").match.events[before:]
    events = [it for it in events if getattr(it, "event", it).kind != "trait-fired"][: int(count)]
    assert hashlib.sha256(json.dumps(to_plain(events)).encode()).hexdigest()[:16] == digest


def old_save():
    return json.loads((FIXTURES / "v1" / "saves" / "caverns-weapon.json").read_bytes())


def test_an_old_saves_numbers_are_its_own_and_not_todays():
    data = old_save()
    setup = data["setup"]
    setup["numbers"] |= {"show_off": 5, "crowd": 4}
    setup["cards"]["ball-thrower"] |= {"favourite": "goose", "favourite_bonus": {"dx": 7}}
    dungeon = decode(json.dumps(data)).match.position.dungeon
    for foe, more in (("goose", 5), (None, 4)):
        alone, helped = (modifiers.needs(dungeon, Fight(foe, fighters))["dx"] for fighters in ((0,), (0, 1)))
        assert helped - alone == more
    assert modifiers.weapon_bonus(context_of(dungeon, Fight("goose", (0,)), 0), "ball-thrower") == {"dx": 7}


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda setup: setup["numbers"].pop("nap"), "setup has no nap"),
        (lambda setup: setup["monsters"]["moth"].update(quirk="sleepy"), "unknown quirk: 'sleepy'"),
        (lambda setup: setup.update(cards=[]), "wrong kind"),
        (lambda setup: setup["monsters"]["moth"].update(penalty=[{"kind": "xp", "amount": -1}]), "'xp' cannot be -1"),
    ],
)
def test_a_damaged_old_save_names_its_damage(damage, cause):
    data = old_save()
    damage(data["setup"])
    with pytest.raises(DamagedSaveError, match=cause):
        decode(json.dumps(data))
