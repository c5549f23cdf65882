"""Damaged at random, a save is either refused or plays to its end, saves again and replays."""

import json
from collections import defaultdict
from functools import cache, reduce
from operator import getitem

from hypothesis import given, settings
from hypothesis import strategies as st

from saves import settings as game_settings
from saves.format import Encoder, SaveError, decode
from tests.saves.games import caverns_game, island_game, play, vet, watch

SEEDED = {"derandomize": True, "database": None, "deadline": None}
ODD_VALUES = [None, True, False, -1, 0, 1, 2, 3, 20, 99, 10**9, 0.5, "", "\0", "?", [], [0], [[0, 1]], {}]


@cache
def saves():
    """One of each phase that a few short games come to."""
    found = {}
    games = [island_game(["easy"] * 3, [number]) for number in (2, 4, 5, 7)]
    for number, game in enumerate([*games, caverns_game(["random", "easy", "easy"], "advanced")]):
        encoder = Encoder(game)
        while not play(game, 1).match.over:
            state = game.match.position.dungeon if game.kind == "caverns" else game.match.position.adventure
            if (number, state.phase) not in found or game.match.decisions % 20 == 0:
                found[number, state.phase] = encoder.encode()
    return list(found.values())


@cache
def masters_saves():
    """A rumble and a raid, each at its start and twice later on."""
    games = [island_game(["easy"] * 4, [number]) for number in (8, 9)]
    return [Encoder(play(game, count)).encode() for game in games for count in (1, 21, 22)]


@cache
def places(text, part):
    """Every place in a part of a save with its value, grouped by field so that long lists do not crowd out the rest."""
    groups, unseen = defaultdict(list), [((part,), json.loads(text)[part])]
    for path, value in unseen:
        groups[next(key for key in reversed(path) if isinstance(key, str) and not key.isdigit())].append((path, value))
        inside = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
        unseen += [((*path, key), item) for key, item in inside]
    return list(groups.values())


def refused_or_harmless(data, first=5, level="easy"):
    try:
        game = decode(data, vet)
    except SaveError:
        return
    play(play(game, first, "normal"), level=level)
    watch(decode(Encoder(game).encode(), vet))


@settings(max_examples=200, **SEEDED)
@given(st.randoms(use_true_random=True), st.sampled_from(["position", "events", "setup", "seats"]))
def test_a_changed_value(chance, part):
    refused_or_harmless(with_a_changed_value(chance, chance.choice(saves()), part))


@settings(max_examples=80, **SEEDED)
@given(st.randoms(use_true_random=True), st.sampled_from(["position", "events", "setup"]))
def test_a_changed_value_of_the_masters(chance, part):
    """Random play ends these quickly, and goes through more of the rules than a bot would."""
    refused_or_harmless(with_a_changed_value(chance, chance.choice(masters_saves()), part), 1, "random")


def with_a_changed_value(chance, text, part):
    data, group = json.loads(text), chance.choice(places(text, part))
    (*parents, last), value = chance.choice(group)
    holder = reduce(getitem, parents, data)
    near = [value + 1, value - 1] if isinstance(value, int) else []
    holder[last] = chance.choice([chance.choice(ODD_VALUES), chance.choice(group)[1], *near])
    if chance.random() < 0.15:
        del holder[last]
    return json.dumps(data)


@settings(max_examples=100, **SEEDED)
@given(st.randoms(use_true_random=True), st.binary(max_size=3), st.integers(0, 300))
def test_changed_bytes(chance, scribble, length):
    data = chance.choice(saves()).encode()
    at = chance.randrange(len(data))
    refused_or_harmless(data[:at] + scribble + data[at + length :])


TEXT = st.text(
    'aZ1 "\\\n\0é猫🐟\u2028\ufeff'
)  # with no alphabet, Hypothesis first spends seconds listing all of Unicode
JSON = st.recursive(
    st.none() | st.booleans() | st.floats() | TEXT | st.sampled_from(["FAST", "yes"]),
    lambda inner: st.lists(inner) | st.dictionaries(TEXT, inner),
    max_leaves=4,
)


@settings(max_examples=40, **SEEDED)
@given(data=st.binary() | st.dictionaries(st.sampled_from(["speed", "Speed", "guided", "x"]), JSON).map(json.dumps))
def test_whatever_the_settings_file_holds_a_new_choice_is_kept(tmp_path_factory, data):
    path = tmp_path_factory.mktemp("settings") / "settings.json"
    path.write_bytes(data if isinstance(data, bytes) else data.encode())
    chosen, _problem = game_settings.load(path)
    chosen.speed = "slow" if chosen.speed == "normal" else "normal"
    game_settings.store(path, chosen)
    assert game_settings.load(path)[0] == chosen
