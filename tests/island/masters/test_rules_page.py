"""The Masters' rules page keeps step with the rule tests and with the shipped numbers."""

import re
from pathlib import Path

import pytest

from game.island.masters.numbers import DIFFICULTIES
from game.island.setup import SEAT_COUNTS
from game.island.spells import EVERY_HERO
from maps import names
from maps.island.adventures import chapters
from maps.island.masters import masters_numbers
from maps.island.spells import look_of, spells

HERE = Path(__file__).parent
PAGE = (HERE.parents[2] / "docs" / "players" / "masters.md").read_text(encoding="utf-8")
TESTS = "".join(file.read_text(encoding="utf-8") for file in HERE.glob("test_*.py"))
RULE_ID = r"([A-Z]\d|\d[a-z])"
WITHOUT_AMOUNT = ("swap", "leap", "dash", "barrel")


def test_every_rule_on_the_page_has_a_test_and_every_tested_rule_is_on_the_page():
    listed = re.findall(rf"^- \*\*{RULE_ID}\*\*", PAGE, re.MULTILINE)
    assert listed
    assert sorted(listed) == sorted(set(re.findall(rf"^def test_{RULE_ID}_", TESTS, re.MULTILINE)))


@pytest.mark.parametrize("option", ["Helping hand", "Fair start", "Free aim", "By the book", "Finish now"])
def test_every_option_is_on_the_page_and_has_a_test(option):
    assert f"\n| {option} |" in PAGE
    assert f"\ndef test_{option.lower().replace(' ', '_')}_" in TESTS


def test_the_page_explains_every_effect_that_a_spell_has():
    kinds = {effect.kind for spell in spells() for effect in spell.effects} - {"damage"}
    assert kinds <= set(re.findall(r"(?<!\*)\*(\w+)\*", PAGE.lower()))


def by_seats(read, difficulty=DIFFICULTIES[0]):
    values = [str(read(masters_numbers(seats, difficulty))) for seats in SEAT_COUNTS]
    return " / ".join(values) if len(set(values)) > 1 else values[0]


def reach(spell):
    least, greatest = spell.range
    span = f"{least} to {greatest}" if least < greatest else str(least)
    return span + ", in line" * (spell.shape == "line") + ", in sight" * spell.sight


def effects(spell):
    words = (
        it.kind + f" {it.amount}" * (it.kind not in WITHOUT_AMOUNT) + " beside" * (it.area == "beside")
        for it in spell.effects
    )
    return ", ".join(words)


def adventure_rows():
    for rules in (chapter.rules for chapter in chapters().values() if chapter.rules.is_ours):
        yield rules.number, rules.minutes, rules.mp, rules.ap, rules.hp, rules.rounds


def spell_rows():
    ours = {row[0] for row in adventure_rows()}
    for spell in (it for it in spells() if ours & set(it.adventures)):
        heroes = [names.hero(it).short for it in names.hero_ids() if it in spell.casters]
        if heroes or EVERY_HERO in spell.casters:
            targets = ", ".join(target for target in spell.targets if target != "cage")
            yield look_of(spell.id).name, ", ".join(heroes) or "all", spell.cost, reach(spell), targets, effects(spell)


def knock_rows():
    yield "A bump", by_seats(lambda it: it.knocks.bump)
    yield "A fall", by_seats(lambda it: it.knocks.fall)


def rumble_rows():
    yield "Turns before the moonlight moves", by_seats(lambda it: it.rumble.stay)
    yield "Stars for the moonlight", by_seats(lambda it: it.rumble.in_light)
    yield "More stars with no rival in it", by_seats(lambda it: it.rumble.alone)
    yield "Stars for a knock-out", by_seats(lambda it: it.rumble.knock_out)
    yield "Stars for going first", by_seats(lambda it: it.rumble.head_start)
    yield "Stars needed", by_seats(lambda it: it.rumble.target)


def raider_rows():
    raid = masters_numbers(SEAT_COUNTS[0], DIFFICULTIES[0]).raid
    for kind in (*raid.raiders, raid.chief):
        (spell,) = (it for it in spells() if kind.id in it.casters)
        name, hp, wave = names.raider(kind.id), kind.hp, kind.wave
        if kind is raid.chief:
            name, hp, wave = f"{name}, the chief", "below", "below"
        yield name, hp, kind.mp, wave, reach(spell), effects(spell)


def difficulty_rows():
    columns = (
        lambda it: it.raid.hearts,
        lambda it: ", ".join(map(str, it.raid.waves)),
        lambda it: it.raid.chief_wave,
        lambda it: it.raid.chief.hp,
    )
    return ((difficulty, *(by_seats(read, difficulty) for read in columns)) for difficulty in DIFFICULTIES)


TABLES = {
    "#": adventure_rows,
    "Spell": spell_rows,
    "Knock": knock_rows,
    "Rumble": rumble_rows,
    "Raider": raider_rows,
    "Difficulty": difficulty_rows,
}


@pytest.mark.parametrize("heading", TABLES)
def test_a_table_on_the_page_has_the_shipped_numbers(heading):
    rows = "".join(f"| {' | '.join(map(str, row))} |\n" for row in TABLES[heading]())
    assert re.search(rf"^\| {heading} \|.*\n.*\n((?:\|.*\n)*)", PAGE, re.MULTILINE)[1] == rows, f"it should be:\n{rows}"
