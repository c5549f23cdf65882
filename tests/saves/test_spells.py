"""Islands from before the spell table play on under their own numbers, and a damaged spell is named."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from game.island.events import Attacked
from maps.island.spells import spells
from saves.errors import DamagedSaveError
from saves.format import Encoder, decode

FIXTURES = Path(__file__).parent / "fixtures"
ISLAND, VOYAGE = "v1/saves/island-hero-turn-7.json", "v2/saves/voyage-island.json"


def stored(name):
    return json.loads((FIXTURES / name).read_bytes())


def test_an_old_save_gets_the_spells_that_it_was_played_with():
    stage = decode(json.dumps(stored(ISLAND))).match.position.stage
    for old, new in zip(stage.spells_of(0), spells()[:2], strict=True):
        assert old == replace(new, adventures=old.adventures)
    assert [spell.id for spell in stage.spells_of(1)] == ["punch"]


@pytest.mark.parametrize("name", [ISLAND, VOYAGE])
def test_an_old_saves_numbers_are_its_own_and_not_todays(name):
    data = stored(name)
    data["setup"].get("island", data["setup"])["numbers"] |= {"attack_cost": 4, "damage": 2, "fireball_range": 3}
    setup = decode(Encoder(decode(json.dumps(data))).encode()).match.position.setup
    found = getattr(setup, "island", setup).spells
    assert [(it.id, it.cost, it.damage, it.range) for it in found] == [
        ("punch", 4, 2, (1, 1)),
        ("fireball", 4, 2, (1, 3)),
    ]


def test_an_old_attack_is_given_its_spell():
    events = decode(json.dumps(stored("v1/saves/island-over-last-hero.json"))).match.events
    attacks = {(event.fireball, event.spell) for event in events if isinstance(event, Attacked)}
    assert (True, "fireball") in attacks
    assert attacks <= {(True, "fireball"), (False, "punch")}


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda data: data["setup"]["spells"][0].update(range=[1, 90]), "range must rise"),
        (lambda data: data["setup"]["spells"][0].update(id="fireball"), "no id of its own"),
        (lambda data: data["setup"].update(heroes=["mage"]), "heroes do not fit"),
        (
            lambda data: data["position"]["adventure"].update(
                pending={"kind": "attacking", "target": 4, "spell": "zap"}
            ),
            "'zap'",
        ),
    ],
)
def test_a_damaged_spell_is_named(damage, cause):
    data = json.loads(Encoder(decode(json.dumps(stored(ISLAND)))).encode())
    damage(data)
    with pytest.raises(DamagedSaveError, match=cause):
        decode(json.dumps(data))
