"""A mistake in one of the island's tables is refused, with its file and entry."""

import re
import tomllib
from typing import get_args

import pytest

from maps import FOLDER, ContentError
from maps.island import adventures, puzzles
from maps.island.spells import look_of, spells
from sprites import BAKED
from sprites.bank import Effect
from tests.island.extra_spells import LOB, added


@pytest.mark.parametrize(
    ("right", "wrong", "cause"),
    [
        ("cost = 5", "cost = 5\nrnage = 2", "'rnage' is not a key"),
        ("cost = 5", "cost = 0", "cost cannot be 0"),
        ("[2, 3]", "[3, 2]", "range must rise"),
        ('"panda"', '"pando"', "'pando' is not a caster"),
        ("[5, 6, 7]", "[5, 60]", "there is no adventure 60"),
        ('"any"', '"cone"', "shape cannot be 'cone'"),
        ('"enemy"', '"foe"', "cannot be 'foe'"),
        ('"damage"', '"tickle"', "kind cannot be 'tickle'"),
        ("amount = 2", "amount = 2, times = 2", "'times' is not a key"),
        ('{ kind = "damage", amount = 2 }', "", "effects is empty"),
        ("missile", "misile", "'misile' is not a key"),
        ("look =", "looks =", "it has no look"),
    ],
)
def test_a_wrong_spell_is_refused_by_name(right, wrong, cause):
    with (
        added(LOB.replace(right, wrong)),
        pytest.raises(ContentError, match=r"spells\.toml, \[lob\].*" + re.escape(cause)),
    ):
        spells()


@pytest.mark.parametrize(
    ("module", "loader", "right", "wrong", "cause"),
    [
        (adventures, "chapters", "gifts = [{ hp", "gift = [{ hp", "[adventure 7]: 'gift' is not a key"),
        (adventures, "chapters", "{ ap = 4 }", "{ pa = 4 }", "[adventure 4]: 'pa' is not a key"),
        (adventures, "chapters", '"volcano"\n', '"vulcano"\n', "[adventure 7]: there is no island 'vulcano'"),
        (adventures, "chapters", "[numbers]", "[number]", "[number]: the headings are"),
        (adventures, "numbers", "cage_hp = 2", "cage_hp = 2\ndamage = 2", "[numbers]: 'damage' is not a key"),
        (
            puzzles,
            "puzzle_entries",
            'id = "warm-up"',
            'id = "warm-up"\nhint = ""',
            "[puzzle warm-up]: 'hint' is not a key",
        ),
    ],
)
def test_a_wrong_adventure_or_puzzle_is_refused_by_name(monkeypatch, module, loader, right, wrong, cause):
    def read(name):
        return tomllib.loads((FOLDER / f"{name}.toml").read_text(encoding="utf-8").replace(right, wrong))

    monkeypatch.setattr(module, "read_table", read)
    with pytest.raises(ContentError, match=re.escape(f".toml, {cause}")):
        getattr(module, loader).__wrapped__()


@pytest.mark.parametrize("spell", [*(spell.id for spell in spells()), "one that only a save has"])
def test_a_spells_pictures_and_sound_exist(spell):
    look = look_of(spell)
    assert look.sound in get_args(Effect)
    for picture in filter(None, (f"icons/{look.icon}", look.missile, look.impact)):
        assert (BAKED / f"{picture}.png").is_file()
