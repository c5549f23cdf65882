"""The common contract over seeded games in the caverns, and what the caverns promise besides."""

from dataclasses import replace
from typing import get_args

import pytest

from game.bots import conclude
from game.bots.caverns import BOTS
from game.caverns import events, moves, piles, tiles
from game.caverns.actions import Draw, Explore
from game.caverns.dungeon import Dungeon, Rumour, Wanderer
from game.caverns.position import CavernsPosition
from game.caverns.setup import MODES
from game.caverns.traits.shapes import STATS
from game.core import CHANCE
from game.luck import Luck
from game.match import Match
from game.seats import Seat
from game.serialization import ShapeError
from game.simulate import play_out
from maps.caverns import caverns_setup, deal_classes, first_dungeon
from maps.caverns.mats import MATS
from tests.caverns.rulebook import playing
from tests.contract import checks


def table(count):
    return tuple(Seat(f"Player {number}", "mage", "random") for number in range(count))


def start(seats, mode, mat="short", hands=(), book=False):
    classes = deal_classes([None] * seats, f"{seats}/{mat}")
    return CavernsPosition(caverns_setup(classes, mode, mat, hands=hands, book=book))


def mostly_sensible(position, luck):
    """Pure chance seldom gets rich, or lasts long against the boss."""
    return conclude(BOTS["normal" if luck.below(5) else "random"](position.view(position.to_act), luck))


@pytest.mark.parametrize("seats", [1, 2, 3, 4])
@pytest.mark.parametrize("mode", MODES)
def test_every_party_keeps_the_contract(seats, mode):
    checks.check_everything("caverns", table(seats), start(seats, mode), f"{mode}/{seats}", mostly_sensible)


@pytest.mark.parametrize(
    ("seats", "mode", "book"), [(1, "advanced", False), (2, "kid", True), (3, "advanced", True), (4, "kid", False)]
)
def test_so_does_pure_chance_also_by_the_book(seats, mode, book):
    checks.check_everything("caverns", table(seats), start(seats, mode, book=book), f"{mode}/{seats}")


@pytest.mark.parametrize("mat", ["standard", "large"])
def test_the_larger_mats_keep_the_contract(mat):
    checks.check_everything("caverns", table(3), start(3, "kid", mat), mat, mostly_sensible)


@pytest.mark.parametrize(("hands", "mode"), [((3,), "kid"), ((0, 2), "advanced"), ((1, 2, 3, 3), "kid")], ids=str)
def test_a_helping_hand_keeps_the_contract(hands, mode):
    position = start(len(hands), mode, hands=hands)
    checks.check_everything("caverns", table(len(hands)), position, f"{mode}/{hands}", mostly_sensible)


def test_the_guided_dungeon_keeps_the_contract():
    checks.check_everything("caverns", table(1), CavernsPosition(first_dungeon("mage")), "first")


def test_neither_a_view_nor_an_event_leaks_a_face_down_tile():
    game = playing("W ? ?")
    game.explore("B1", "door")
    game.play(game.actions[-1])
    one, other, logs = game.position, game.position.copy(), ([], [])
    one.apply(Draw("monster"), logs[0])
    other.apply(Draw("loot"), logs[1])
    assert one != other
    assert logs[0] == logs[1]
    assert one.view(0) == other.view(0)
    checks.check_secret_kept(one, other, 0)
    guesses = {one.view(0).sample(Luck(str(seed), "guess")).dungeon.face_down[2] for seed in range(60)}
    assert guesses == {"blank", "door", "monster", "event", "loot", "monster-event-loot"}


@pytest.mark.parametrize("mat", MATS)
@pytest.mark.parametrize("walls", [100, 50], ids=["nothing-but-walls", "half-walls"])
def test_no_order_of_tiles_leaves_a_board_that_cannot_be_finished(mat, walls):
    """By induction: whichever square gets a wall next, every square that is not a wall can still be reached."""
    setup = caverns_setup(["mage"], mat=mat)
    pile = ("wall",) * 60 + ("blank",) * 60
    setup = replace(setup, piles=setup.piles | {"surface": pile, "cave": pile})
    for seed in map(str, range(12)):
        dungeon, luck = Dungeon.opening(setup), Luck(seed, "tiles")
        while dungeon.unfilled:
            paths = moves.paths(dungeon, dungeon.cat.square, 99)
            choices = [square for square in paths if dungeon.tiles[square] is None]
            for square in choices:
                assert _can_be_finished(_with_tile(dungeon, paths[square], "wall"))
            dungeon = _with_tile(dungeon, paths[luck.pick(choices)], "wall" if luck.below(100) < walls else "blank")
        assert "wall" in dungeon.tiles


def _with_tile(before, path, tile):
    dungeon = before.copy()
    dungeon.cat.square, dungeon.steps = (dungeon.cat.square, *path)[-2], 1
    tiles.explore(dungeon, path[-1], None)
    tiles.draw(dungeon, tile, None)
    if dungeon.tiles[path[-1]] is None:
        tiles.draw(dungeon, "blank", None)
    return dungeon


def _can_be_finished(dungeon):
    explored = dungeon.copy()
    explored.tiles = tuple(tile or "blank" for tile in dungeon.tiles)
    open_squares = {square for square in dungeon.setup.mat.squares if dungeon.tiles[square] != "wall"}
    return set(moves.paths(explored, dungeon.cat.square, 99)) == open_squares and len(open_squares) > 1


@pytest.mark.parametrize("mat", MATS)
def test_a_deck_of_walls_and_doors_is_still_played_to_the_boss(mat):
    setup = caverns_setup(["mage", "rogue"], mat=mat)
    pile = ("wall",) * 30 + ("door",) * 10
    match = Match(CavernsPosition(replace(setup, piles=setup.piles | {"surface": pile, "cave": pile})), mat)
    play_out(match, [BOTS["normal"]] * 2, limit=3000)
    assert (match.over, match.position.dungeon.unfilled) == (True, 0)


def test_turning_up_a_face_down_tile_cannot_be_undone():
    game = playing("W ? ? ?")
    game.explore("B1", "door")
    game.play(game.actions[-1], "monster-event-loot 4")
    match = Match(game.position, "undo", people=[0])
    match.play(0, Explore(3))
    assert match.position.to_act != CHANCE
    assert not match.can_undo


@pytest.mark.parametrize(
    "damage",
    [
        {"cats": []},
        {"cats": [{"square": 999}]},
        {"cats": [{"square": 2, "weapons": ["no-such-card"]}]},
        {"wanderers": [{"monster": "no-such-monster", "square": 2}]},
        {"to_act": 1},
        {"boss_id": None},
        {"piles": {}},
        {"phase": "no-such-phase"},
    ],
)
def test_a_damaged_position_is_refused(damage):
    position = Match(start(1, "kid"), "damage").position
    assert CavernsPosition.restore(position.setup, position.snapshot()) == position
    with pytest.raises(ShapeError):
        CavernsPosition.restore(position.setup, position.snapshot() | damage)


def follow(shown, event):
    """What a table does to keep its picture of the game up to date."""
    cat = shown.cats[event.seat] if hasattr(event, "seat") else None
    others = tuple(other for other in shown.wanderers if other.monster != getattr(event, "monster", None))
    match event:
        case events.Stepped():
            cat.square = event.square
        case events.TileTurned():
            shown.tiles = (*shown.tiles[: event.square], event.tile, *shown.tiles[event.square + 1 :])
        case events.DoorPlaced():
            shown.doors += ((event.origin, event.square),)
        case events.StressChanged() | events.MeltedDown():
            cat.stress = getattr(event, "stress", 0)
        case events.FishChanged():
            cat.fish = event.fish
        case events.XpGained():
            cat.xp = event.xp
        case events.CandlesChanged():
            shown.candles = event.candles
        case events.TokensChanged():
            shown.tokens = event.tokens
        case events.CardGained(kept=True):
            cat.weapons += (event.card,)
        case events.CardLost():
            cat.weapons = piles.without(cat.weapons, event.card)
            cat.resting = tuple(it for it in cat.resting if it != event.card)
        case events.MonsterStayed() | events.MonsterStrolled():
            shown.wanderers = (*others, Wanderer(event.monster, event.square, event.bounty))
        case events.MonsterLeft():
            shown.wanderers = others
        case events.KnackLearned():
            cat.knacks += (event.knack,)
        case events.CardRested():
            cat.resting = (*(it for it in cat.resting if it != event.card), *[event.card] * event.wins)
        case events.BossCracked():
            shown.cracks = tuple(
                event.cracks if it == event.stat else old for it, old in zip(STATS, shown.cracks, strict=True)
            )
        case events.OmenShown():
            shown.omen = event.omen
        case events.PacksDealt():
            shown.packs = event.packs
        case events.RumourHeard():
            shown.rumours += (Rumour(event.square, event.tile, event.until),)
        case events.RumourFaded() | events.RumourFound():
            shown.rumours = tuple(it for it in shown.rumours if it.square != event.square)


def picture(dungeon):
    cats = [
        (cat.square, cat.stress, cat.fish, cat.xp, sorted(cat.cards), cat.knacks, sorted(cat.resting))
        for cat in dungeon.cats
    ]
    run = dungeon.cracks, dungeon.omen, dungeon.packs, dungeon.rumours
    return cats, run, dungeon.tiles, dungeon.doors, dungeon.candles, dungeon.tokens, set(dungeon.wanderers)


def test_events_alone_keep_a_picture_of_the_game_up_to_date():
    unseen = set(get_args(events.CavernsEvent)) - {events.GaveUp}
    for seed in range(40):
        seats = 2 + seed % 3
        match = Match(start(seats, MODES[seed % 4 != 0], "standard", [3 * (seed == 5)] * seats), str(seed))
        shown = Dungeon.opening(match.position.setup)
        for event in match.events:
            follow(shown, event)
        while not match.over:
            for event in match.play(match.position.to_act, mostly_sensible(match.position, match.bot_luck())):
                follow(shown, event)
            assert picture(shown) == picture(match.position.dungeon)
        unseen -= {type(event) for event in match.events}
        if seed >= 5 and not unseen:
            break
    assert not unseen
