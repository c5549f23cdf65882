"""The common contract, over seeded random island games."""

from dataclasses import replace

import pytest

from game.core import CHANCE
from game.island.actions import Buy, Cast, Done, PickUp, PlayOn, Step, Stop
from game.island.pieces import NOBODY, PETS, is_hero, owner
from game.island.position import IslandPosition
from game.island.setup import Options
from game.luck import Luck
from game.seats import Seat
from maps.island.adventures import island_setup
from tests.contract import checks
from tests.island.masters import games as masters

BOX_RULES, ALL_OPTIONS = Options(), Options(fair_start=True, free_aim=True, open_cages=True)


def table(count):
    return tuple(Seat(f"Player {number}", "panda", "random") for number in range(count))


def start(seats, adventures, options=BOX_RULES):
    return IslandPosition(island_setup(seats, adventures, options))


def eager(position, luck):
    """Random, but with a taste for what moves the game on: pure chance seldom gets to a KO, a purchase or a finish."""
    actions, adventure = position.legal_actions(), position.adventure
    deeds = [action for action in actions if isinstance(action, Cast | PickUp | Buy | PlayOn)]
    if deeds and luck.below(8):
        return luck.pick(deeds)
    steps = [action for action in actions if isinstance(action, Step) and is_hero(action.piece)]
    if steps and luck.below(3):
        enemies = [at for piece, at in enumerate(adventure.at) if at >= 0 and owner(piece) != adventure.seat]
        goals = adventure.kamas or list(adventure.cages) or enemies or [0]
        distance = adventure.stage.island.grid.distance
        return min(luck.shuffled(steps), key=lambda step: min(distance(step.square, goal) for goal in goals))
    return luck.pick([action for action in actions if action != Stop()])


@pytest.mark.parametrize("seats", [2, 3, 4])
@pytest.mark.parametrize("number", range(1, 8))
@pytest.mark.parametrize(
    ("options", "choose"), [(BOX_RULES, eager), (ALL_OPTIONS, checks.any_action)], ids=["box-rules", "all-options"]
)
def test_every_adventure_keeps_the_contract(number, seats, options, choose):
    checks.check_everything("island", table(seats), start(seats, [number], options), f"{number}/{seats}", choose)


@pytest.mark.parametrize("hands", [(3, 0), (1, 2, 3)], ids=str)
@pytest.mark.parametrize("number", range(1, 8))
def test_a_helping_hand_keeps_the_contract(number, hands):
    position = IslandPosition(island_setup(len(hands), [number], ALL_OPTIONS, hands=hands))
    checks.check_everything("island", table(len(hands)), position, f"{number}/{hands}", eager)


@pytest.mark.parametrize("goal", ["rumble", "raid"])
@pytest.mark.parametrize(
    ("seats", "settings"),
    [
        (2, {}),
        (3, {"teams": (1, 2, 1), "hands": (3, 0, 1), "difficulty": "gentle"}),
        (4, {"teams": (4, 2, 2, 1), "difficulty": "fierce", "options": ["fair_start", "free_aim", "by_the_book"]}),
    ],
    ids=["2", "3-helped", "4-all-options"],
)
def test_the_masters_keep_the_contract(goal, seats, settings):
    position = IslandPosition(masters.shipped(goal, seats, goal, **settings))
    checks.check_everything("island", table(seats), position, f"{goal}/{seats}", masters.rough)


def test_a_game_that_goes_on_from_the_box_to_the_masters_keeps_the_contract():
    position = IslandPosition(island_setup(2, [6, 8, 9], BOX_RULES, heroes=["panda", "hunter"]))
    record = checks.check_everything("island", table(2), position, "on", masters.rough)
    assert len({move.spell for move in record.moves if isinstance(move, Cast)}) > 3


def test_a_game_of_all_seven_keeps_the_contract():
    record = checks.check_everything("island", table(2), start(2, range(1, 8), ALL_OPTIONS), "seven", eager)
    assert {Step, Cast, PickUp, Done} <= {type(move) for move in record.moves}
    assert {move.spell for move in record.moves if isinstance(move, Cast)} == {"punch", "fireball"}


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_playing_on_keeps_the_contract(seats):
    position = start(seats, [2])
    seeds = map(str, range(50))
    seed = next(seed for seed in seeds if PlayOn() in checks.play_to_the_end(position, seats, seed, eager).moves)
    assert PlayOn() in checks.check_everything("island", table(seats), position, seed, eager).moves


def unseen_cages(adventure, seat):
    everybody_sees = adventure.stage.options.open_cages
    return [
        square
        for square, cage in adventure.cages.items()
        if seat not in cage.seen_by and not (everybody_sees and cage.seen_by)
    ]


def with_pets_moved_round(position, squares):
    twin = position.copy()
    for square, source in zip(squares, squares[1:] + squares[:1], strict=True):
        twin.adventure.cages[square] = replace(twin.adventure.cages[square], pet=position.adventure.cages[source].pet)
    return twin


def cage_moments(seats, options):
    record = checks.play_to_the_end(start(seats, [4], options), seats, "cages", eager)
    for position, rest in record.moments(len(record.moves)):
        if position.to_act != CHANCE and (isinstance(rest[0], Cast) or len(rest) % 50 == 0) and position.adventure:
            yield position, rest[0]


@pytest.mark.parametrize("seats", [2, 3, 4])
@pytest.mark.parametrize("options", [BOX_RULES, ALL_OPTIONS], ids=["box-rules", "all-options"])
def test_neither_a_view_nor_its_events_leak_a_cage(seats, options):
    compared = 0
    for position, move in cage_moments(seats, options):
        for seat in (None, 0):
            unseen = unseen_cages(position.adventure, seat)
            if isinstance(move, Cast) and move.square in unseen:
                breaks = position.adventure.cages[move.square].injuries > 0  # all see whether a pet comes out
                if breaks or options.open_cages or seat == position.to_act:
                    unseen.remove(move.square)
            if len(unseen) > 1:
                twin = with_pets_moved_round(position, unseen)
                assert twin != position
                assert twin.view(seat) == position.view(seat)
                checks.check_secret_kept(position, twin, seat, move)
                compared += 1
    assert compared > 5


@pytest.mark.parametrize("seats", [2, 4])
def test_a_sample_is_a_deal_that_could_be_the_true_one(seats):
    luck, wrong_guesses = Luck("samples", "test"), 0
    for position, _ in cage_moments(seats, BOX_RULES):
        world = position.view(0).sample(luck).adventure
        pets = [cage.pet for cage in world.cages.values()]
        assert NOBODY not in pets
        assert sorted([*pets, *(pet for chest in world.trophies for pet in chest)]) == list(PETS)
        for square, cage in world.cages.items():
            assert owner(cage.pet) not in cage.left_by
            assert cage == position.adventure.cages[square] or 0 not in cage.seen_by
        wrong_guesses += world.cages != position.adventure.cages
    assert wrong_guesses
