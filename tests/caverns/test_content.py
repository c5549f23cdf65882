"""There is enough of everything, it differs enough, and kid mode's share of it stays simple."""

from collections import Counter
from itertools import combinations

import pytest

from game.caverns.setup import MODES
from game.caverns.traits import describe
from maps.caverns import caverns_setup, tables

CARDS, MONSTERS, EVENTS = tables.cards().values(), tables.monsters().values(), tables.events().values()
SIGNS_IN_A_ROW = 6


def test_there_is_enough_of_everything():
    found = {*tables.copies("weapon", "trick", "treat"), *tables.copies("weapon", "trick", "treat", rare=True)}
    assert len(found) >= 56
    assert len({*tables.copies("companion")}) >= 14
    assert len(MONSTERS) >= 40
    assert len(EVENTS) >= 28
    assert 2 * sum(len(event.options) > 1 for event in EVENTS) >= len(EVENTS)
    assert len(tables.omens()) >= 8
    assert len(tables.bosses()) >= 6
    assert len(tables.classes()) == 4
    assert min(Counter(it.cat for it in tables.knacks().values())[name] for name in tables.classes()) >= 8


def test_at_most_a_third_of_weapons_and_companions_are_a_flat_bonus_alone():
    carried = [card for card in CARDS if card.type in ("weapon", "companion")]
    assert 3 * sum(not card.traits for card in carried) <= len(carried)


def test_no_two_bosses_omens_or_knacks_of_a_class_are_alike():
    knacks = [[it for it in tables.knacks().values() if it.cat == name] for name in tables.classes()]
    for owners in (tables.bosses().values(), tables.omens().values(), *knacks):
        assert len({repr(it.traits) for it in owners if it.traits}) == len(owners)


def test_no_event_can_leave_a_cat_without_an_option():
    assert all(min(option.cost for option in event.options) == 0 for event in EVENTS)


@pytest.mark.parametrize("mode", MODES)
def test_whichever_packs_are_dealt_there_are_monsters_of_every_tier_and_companions_to_choose_from(mode):
    setup = caverns_setup(["mage"], mode)
    assert 0 < setup.numbers.packs < len(setup.packs)
    for packs in combinations(setup.packs, setup.numbers.packs):
        monsters = [it for it in setup.monsters.values() if it.pack in ("", *packs)]
        assert {it.tier for it in monsters if not it.guardian} == {*range(1, len(setup.numbers.tiers) + 2)}
        assert any(it.guardian for it in monsters)
        companions = {name for name in setup.piles["companions"] if setup.cards[name].pack in ("", *packs)}
        assert len(companions) > setup.numbers.for_hire


def test_every_guardian_gives_the_treasure_that_its_lair_promises():
    for guardian in (it for it in MONSTERS if it.guardian):
        prizes = [effect.kind for it in guardian.traits if it.kind == "trigger" and it.on == "won" for effect in it.do]
        assert "treasure" in prizes, guardian.id


def test_every_place_is_in_the_standard_deck():
    piles = caverns_setup(["mage"], "advanced").piles
    tiles = {tile.removeprefix("monster-") for pile in ("surface", "cave", "rumours") for tile in piles[pile]}
    assert tiles >= tables.places().keys()


def test_in_kid_mode_every_rule_fits_one_row_of_pictures():
    setup = caverns_setup(list(tables.classes()), "kid")
    for table in (setup.cards, setup.monsters, setup.bosses, setup.places):
        for owner in table.values():
            rows = [describe.signs(trait) for trait in owner.traits]
            assert len(rows) <= 1, owner.id
            assert all(0 < len(row) <= SIGNS_IN_A_ROW for row in rows), owner.id
    for event in setup.events.values():
        assert all(len(describe.effect_signs(it.effects)) <= SIGNS_IN_A_ROW for it in event.options), event.id


def test_kid_mode_has_no_knack_or_omen_and_promises_none():
    setup = caverns_setup(list(tables.classes()), "kid")
    assert (setup.omens, setup.numbers.knack_levels) == ({}, ())
    assert "'knack'" not in repr(setup)


@pytest.mark.parametrize(("mode", "answers"), [("kid", 2), ("advanced", 3)])
def test_every_boss_has_moves_with_as_many_answers_as_the_mode_allows(mode, answers):
    for boss in tables.bosses(mode).values():
        assert len(boss.moves) > 1
        assert {len(move.answers) for move in boss.moves} == {answers}


def test_every_boss_gives_an_advanced_cat_a_use_for_a_hoard_of_weapons_and_one_of_fish():
    for boss in tables.bosses("advanced").values():
        answers = [it for move in boss.moves for it in move.answers]
        assert any(it.gives == "weapon" and it.count >= 3 for it in answers), boss.id
        assert any(it.cost.get("fish", 0) >= 7 for it in answers), boss.id


def test_a_card_may_have_more_traits_in_advanced_mode():
    assert [len(tables.cards(mode)["yarn-flail"].traits) for mode in MODES] == [1, 2]
