"""Seed words and the daily dungeon. The pinned values hold on every machine, and must never change."""

import hashlib
from datetime import date, timedelta
from itertools import combinations

import pytest

import main
from game.caverns import events
from maps import seeds
from sprites import BAKED
from tests.saves.games import play

DAY = date(2026, 12, 25)


def test_the_list_and_the_daily_words_are_pinned():
    assert hashlib.sha256(" ".join(seeds.pictures()).encode()).hexdigest()[:16] == "495602b4a5ae1eae"
    days = (DAY, date(2027, 1, 1), date(2028, 2, 29), date(1970, 1, 1))
    assert [seeds.daily(day) for day in days] == [
        "ship-magpie-turtle",
        "volcano-panda-squirrel",
        "frog-gecko-coral",
        "whale-sock-coral",
    ]


def from_the_command_line(seed, *options):
    arguments = main.build_parser().parse_args(["play", "caverns", "--seed", seed, *options])
    return next(main.new_games(arguments, 1, recording=True))


def test_the_dungeon_of_some_words_is_pinned():
    """By the plainest choices there are, so that no change to a bot moves it."""
    match = from_the_command_line("frog-star-yarn", "--seats", "human", "--mode", "advanced").match
    for _ in range(40):
        legal = match.position.legal_actions()
        match.play(0, next((it for it in legal if type(it).__name__ == "Explore"), legal[0]))
    told = {
        kind: " ".join(str(getattr(it, field)) for it in match.events if isinstance(it, kind))
        for kind, field in ((events.TileTurned, "tile"), (events.CardDrawn, "card"))
    }
    dice = [die.value for it in match.events if isinstance(it, events.DiceRolled) for die in it.dice]
    assert (match.position.setup.classes[0].id, match.position.dungeon.boss_id) == ("mage", "vacuum")
    assert told[events.TileTurned].startswith("loot wall wall monster monster loot monster event")
    assert told[events.CardDrawn].startswith("bubble-wand clockwork-mouse high-five magpie sardine fish-pair")
    assert dice[:6] == [5, 5, 2, 3, 2, 3]


@pytest.mark.parametrize(
    "typed", ["frog star yarn", "  FROG,Star–yarn! ", "frogstaryarn", "fróg_stär\tyarñ", "\uff46rog st\u0301ar yarn"]
)
def test_words_are_understood_however_they_are_written(typed):
    assert seeds.read(typed).seed == seeds.tidy(typed) == "frog-star-yarn"


@pytest.mark.parametrize("seed", ["", "test", "7", "Frog Star", "frog star yarn owl", "frog star yarn/1", "猫 \ud800"])
def test_any_other_seed_is_left_as_it_is(seed):
    assert seeds.tidy(seed) == seed
    assert seeds.words_of(seed) == ()
    assert seeds.read(seed).problem


@pytest.mark.parametrize(
    ("typed", "stranger", "meant"),
    [
        ("frog stra yarn", "stra", "star"),
        ("frogs", "frogs", "frog"),
        ("owlsquirel", "squirel", "squirrel"),
        ("oct", "oct", "octopus"),
        ("owl zzz", "zzz", ""),
    ],
)
def test_a_slip_is_named_with_the_word_that_was_probably_meant(typed, stranger, meant):
    reading = seeds.read(typed)
    assert (reading.seed, reading.stranger, reading.meant) == (None, stranger, meant)
    assert f"“{stranger}”" in reading.problem
    assert (f"“{meant}”?" in reading.problem) == bool(meant)


def test_no_slip_turns_one_word_into_another_and_each_has_a_picture():
    def shortened(word):
        return {word, *(word[:n] + word[n + 1 :] for n in range(len(word)))}

    for one, other in combinations(seeds.pictures(), 2):
        assert not shortened(one) & shortened(other)
        assert not other.startswith(one) and not one.startswith(other)
    assert all((BAKED / f"{picture}.png").is_file() for picture in seeds.pictures().values())


def test_each_day_has_its_own_words_and_is_known_by_them_for_a_year():
    days = [DAY - timedelta(ago) for ago in range(-2, 1500)]
    words = [seeds.daily(day) for day in days]
    assert len(set(words)) == len(days)
    assert [seeds.day_of(it, DAY) for it in words[:400]] == [None, *days[1:368], *[None] * 32]


def test_a_surprise_is_never_a_daily_dungeon_of_the_year_before_or_after():
    near = {seeds.daily(DAY + timedelta(days)) for days in range(-366, 367)}
    surprises = {seeds.surprise(DAY.toordinal() + days, DAY) for days in range(-400, 400, 7)}
    assert len(surprises) > 100
    assert not near & surprises


def test_the_command_line_takes_words_in_any_spelling():
    one, other = (
        play(from_the_command_line(seed, "--seats", "human", "--map", "short"), 20, "easy")
        for seed in ("Owl Bell  CRAB", "owl-bell-crab")
    )
    assert (one.match.seed, one.match.events) == ("owl-bell-crab", other.match.events)
