"""Each sticker is earned by its feat, and not by the nearest miss or by another seat's."""

from dataclasses import replace
from functools import cache

import pytest

from game import album
from game.caverns import events as below
from game.caverns import feats as caverns
from game.caverns.dungeon import Die, Offer
from game.caverns.setup import Kit
from game.island import events as above
from game.island import feats as island
from game.island.masters import events as ours
from game.island.pieces import RAIDERS
from game.island.position import IslandPosition
from game.island.results import Result
from game.tenure import Tenure
from maps.caverns import tables
from maps.collectibles.paints import wares
from maps.collectibles.stickers import stickers
from maps.island.puzzles import puzzle_entries
from sprites import BAKED
from tests.saves.games import caverns_game, island_game, play

ALL = (1, 2, 3, 4, 5, 6, 7)


@cache
def island_setup(adventures):
    return island_game(["human", "easy"], adventures).match.position.setup


def on_the_island(*events, adventures=(1,), ranks=(1, 2), chests=(0, 0), played=True):
    position = IslandPosition(island_setup(adventures))
    awards = tuple(4 - rank for rank in ranks)
    position.results = tuple(Result(n, "goal", 0, ranks, awards, 3, chests=chests) for n in adventures if played)
    return island.Story(position, events, 0)


def rumble(teams, ranks, *events):
    setup = replace(island_game(["human"] * len(teams), [8]).match.position.setup, teams=teams)
    position = IslandPosition(setup, (Result(8, "goal", 0, ranks, ranks, 3),))
    return island.Story(position, [above.AdventureBegan(8, (), ()), *events], 0)


def raid(*events, ending="chief", lost=0):
    setup = island_setup((9,))
    result = Result(9, ending, 0, (1, 1), (1, 1), 3, chests=(setup.masters.raid.hearts - lost,) * 2)
    return island.Story(IslandPosition(setup, (result,)), [above.AdventureBegan(9, (), ()), *events], 0)


def cast(piece):
    return ours.SpellCast(piece, "any", 0)


def in_the_caverns(*events, mode="kid", won=True, spare=5, stacked=False, rung=0, cracks=(0, 0, 0), **cat):
    dungeon = caverns_game(["human", "easy", "easy"], mode).match.position.dungeon
    dungeon.won, dungeon.tokens, dungeon.cracks = won, dungeon.boss.limit - spare, cracks
    dungeon.setup, dungeon.cats[0] = replace(dungeon.setup, stacked=stacked), replace(dungeon.cats[0], **cat)
    dungeon.setup = replace(dungeon.setup, challenges=tables.challenges()[:rung])
    return caverns.Story(dungeon, events, 0)


def blow(piece, target, fireball=False, injuries=1):
    return above.Attacked(piece, target, fireball, "lock", "lock" if injuries else "armour", injuries)


def fight(*fighters, won=True, monster="moth"):
    return below.FightEnded(monster, fighters, won, ())


def roll(seat, sides, value):
    return below.DiceRolled((Die(seat, "mg", sides, 0, 3, value),), (0,), ())


def trade(seat, partner, result="agreed"):
    return below.TradeClosed(seat, Offer(partner, ("fish",)), result)


def rumours(*untils):
    heard = [below.RumourHeard(square, "shrine", until) for square, until in enumerate(untils)]
    return heard + [below.RumourFound(1, it.square, it.tile) for it in heard]


def cases():
    """For each feat, a story that earns it and then those that do not. The seat is 0, whose pieces are 0 to 3."""
    top, level_4 = len(tables.challenges()), in_the_caverns().dungeon.setup.numbers.levels[2]
    i, c, out = on_the_island, in_the_caverns, above.KnockedOut(4, None)
    raider_out = above.KnockedOut(RAIDERS[0], None)
    return {
        "ahoy": [i(ranks=(2, 1)), i(played=False)],
        "champion": [i(), i(ranks=(2, 1)), raid(ending="overrun"), raid(ending="cut-short")],
        "gotcha": [i(above.Caught(0, 5)), i(above.Caught(4, 1))],
        "slippery": [
            i(above.DodgeRolled(4, 0, "critical-or-dodge")),
            i(above.DodgeRolled(4, 0, "armour")),
            i(above.DodgeRolled(0, 4, "dodge")),
        ],
        "glue": [
            i(above.DodgeRolled(0, 4, "armour"), above.Locked(4)),
            i(above.DodgeRolled(0, 4, "dodge"), above.Stepped(4, 1, 2)),
            i(above.DodgeRolled(4, 0, "armour"), above.Locked(0)),
        ],
        "piggy-bank": [i(adventures=(3,), chests=(8, 0)), i(adventures=(3, 6), chests=(7, 9)), i(chests=(8, 0))],
        "rescuer": [
            i(adventures=(4,), chests=(3, 0)),
            i(adventures=(4,), chests=(2, 3)),
            i(adventures=(3,), chests=(3, 0)),
        ],
        "fireball": [i(blow(0, 4, True), out), i(blow(0, 4), out), i(blow(0, 4, True)), i(blow(4, 0, True), out)],
        "shield": [i(blow(4, 0, injuries=0)), i(blow(4, 0)), i(blow(0, 4, injuries=0))],
        "big-friend": [i(above.Bought(3, 9, 6)), i(above.Bought(2, 9, 4)), i(above.Bought(7, 9, 6))],
        "last-standing": [i(adventures=(7,)), i(adventures=(7,), ranks=(2, 1)), i(adventures=(6,))],
        "grand-tour": [i(adventures=ALL, ranks=(2, 1)), i(adventures=(*ALL[1:], 8, 9))],
        "moon-master": [i(adventures=(8,)), i(adventures=(8,), ranks=(2, 1)), i(adventures=(8,), ranks=(1, 1)), i()],
        "team-spirit": [rumble((1, 2, 1), (1, 3, 1)), rumble((1, 2, 2), (1, 2, 2)), rumble((1, 2, 1), (2, 1, 2))],
        "pitfall": [
            rumble((1, 2, 1), (1, 3, 1), cast(0), ours.Fell(4, 0)),
            rumble((1, 2, 1), (1, 3, 1), cast(0), ours.Fell(8, 0)),
            rumble((1, 2, 1), (1, 3, 1), cast(8), ours.Fell(4, 0)),
            raid(cast(0), ours.Fell(4, 0)),
            raid(cast(0), ours.Landed(RAIDERS[0], "any", 0), ours.Fell(RAIDERS[0], 0)),
        ],
        "guardian": [raid(ending="held-out", lost=1), raid(ending="overrun"), raid(ending="cut-short")],
        "not-a-scratch": [raid(), raid(lost=1), raid(ending="cut-short")],
        "own-goal": [
            raid(cast(RAIDERS[1]), raider_out),
            raid(cast(RAIDERS[0]), raider_out),
            raid(cast(0), raider_out),
            raid(cast(RAIDERS[1]), out),
            raid(cast(RAIDERS[1]), ours.BoatHeldUp(0, RAIDERS[0]), raider_out),
            raid(cast(RAIDERS[1]), blow(0, RAIDERS[0]), raider_out),
        ],
        "lantern": [c(won=False), c(won=None), c(below.GaveUp(), won=False), c(stacked=True)],
        "boss-beater": [c(), c(won=False), c(stacked=True)],
        "good-friend": [c(fight(1, 0)), c(fight(0, 1)), c(fight(1, 0, won=False)), c(fight(1, 0, monster=None))],
        "bare-paws": [
            c(below.Wielded(0, None), fight(0)),
            c(below.Wielded(0, None), fight(0, won=False), below.Wielded(1, None), fight(1)),
            c(below.Wielded(0, "drumstick"), below.Wielded(1, None), fight(0, 1)),
        ],
        "top-roll": [c(roll(0, 12, 12)), c(roll(0, 12, 11)), c(roll(0, 6, 6)), c(roll(1, 12, 12))],
        "fish-hoard": [c(below.FishChanged(0, 2, 8)), c(below.FishChanged(0, 7, 7)), c(below.FishChanged(1, 2, 8))],
        "two-pals": [c(companions=("bat", "owlet")), c(companions=("bat",))],
        "top-cat": [c(xp=level_4), c(xp=level_4 - 1)],
        "fair-swap": [c(trade(1, 0)), c(trade(0, 1, "declined")), c(trade(1, 2))],
        "cat-nap": [c(below.Napped(0)), c(below.Napped(1))],
        "fluffed-up": [c(below.MeltedDown(0)), c(below.MeltedDown(1))],
        "deep-down": [c(mode="advanced"), c(), c(mode="advanced", won=False)],
        "top-rung": [c(rung=top), c(rung=top - 1), c(rung=top, won=False)],
        "close-shave": [c(spare=1), c(spare=2), c(spare=1, won=False)],
        "rumour-chaser": [c(*rumours(5, 5, 5)), c(*rumours(5, 5, None)), c(*rumours(5, 5, 5)[:-1])],
        "nutcracker": [c(cracks=(1, 2, 1)), c(cracks=(2, 0, 2)), c(cracks=(1, 1, 1), won=False)],
        "clever-paws": [c(*[below.KnackLearned(seat, "any") for seat in it]) for it in ((0, 0, 0, 0), (0, 0, 0, 1))],
        "school": [c(stacked=True), c()],
    }


def test_each_feat_of_either_game_is_earned_and_missed():
    stories = cases()
    assert set(stories) == {*island.FEATS, *caverns.FEATS, "school"}
    for name, told in stories.items():
        entries = [(island if isinstance(it, island.Story) else caverns).entries(it) for it in told]
        assert [("sticker", name) in it for it in entries] == [True] + [False] * (len(told) - 1), name


@pytest.mark.parametrize("name", album.COLLECTIONS)
def test_a_collection_needs_its_full_count_and_the_game_has_that_many(name):
    kind, count = album.COLLECTIONS[name]
    puzzles = {"puzzle": lambda: [entry.id for entry in puzzle_entries()]}
    there = {**puzzles, "cat": tables.classes, "boss": tables.bosses, "monster": tables.monsters, "loot": tables.cards}[
        kind
    ]()
    entries = [(kind, key) for key in there]
    assert ("sticker", name) in album.completed(set(entries[:count]))
    assert ("sticker", name) not in album.completed(set(entries[: count - 1]))


def test_both_worlds_needs_both():
    one, other, both = (("sticker", name) for name in ("ahoy", "lantern", "both-worlds"))
    assert [both in album.completed(it) for it in ({one, other}, {one}, {other})] == [True, False, False]


def test_the_robot_beater_must_finish_ahead_of_the_master_and_a_bot_earns_nothing():
    game = play(island_game(["human", "human"], (3,)))
    position, events = game.match.position, game.match.events
    winner, loser = (position.places().index(place) for place in (1, 2))

    def earned(seat, own, other):
        seats = [replace(it, player=own if n == seat else other) for n, it in enumerate(game.seats)]
        return album.ids(album.earned(position, Tenure(events, seats), seat), "sticker")

    assert "robot-beater" in earned(winner, "human", "hard")
    assert "robot-beater" not in earned(winner, "human", "normal") | earned(loser, "human", "hard")
    assert earned(winner, "easy", "hard") == set()


def test_monsters_are_met_together_and_loot_is_found_alone():
    met, gained = below.FightBegan(1, "moth", 3, {}, False), below.CardGained
    story = in_the_caverns(met, gained(0, "catnip", False), gained(1, "sardine", False), below.Bought(0, "bat", 3))
    found = {entry for entry in caverns.entries(story) if entry[0] != "sticker"}
    loot = {("loot", name) for name in ("feather-wand", "catnip", "bat")}
    assert found == {("monster", "moth"), ("boss", story.dungeon.boss_id), ("cat", "mage"), *loot}
    assert {kind for kind, _ in caverns.entries(in_the_caverns(won=False))} == {"loot", "sticker"}


def test_knacks_are_learned_alone_and_omens_are_seen_together():
    story = in_the_caverns(below.OmenShown("flood"), below.KnackLearned(0, "bookworm"), below.KnackLearned(1, "ambush"))
    assert {it for it in caverns.entries(story) if it[0] in ("knack", "omen")} == {
        ("omen", "flood"),
        ("knack", "bookworm"),
    }


def test_every_sticker_has_a_feat_and_pictures_and_most_paints_are_free():
    feats = {*island.FEATS, *caverns.FEATS, *album.FEATS, *album.COLLECTIONS, "school", "both-worlds", "daily"}
    assert set(stickers()) == feats == {file.stem for file in (BAKED / "stickers").iterdir()}
    signs = {
        sign if "/" in sign else f"icons/{sign}"
        for it in stickers().values()
        for sign in it.signs
        if not sign.isdecimal()
    }
    assert [sign for sign in signs if not (BAKED / f"{sign}.png").is_file()] == []
    for offer in (wares().paints, wares().patterns, wares().numerals):
        locks = [ware.sticker for ware in offer.values() if ware.sticker]
        assert set(locks) <= feats and 0 < len(locks) <= len(offer) / 2


def test_what_was_brought_from_a_voyages_camp_counts_even_once_it_is_spent():
    story = in_the_caverns(below.FishChanged(0, -3, 5), below.CardLost(0, "zoomies", "played"))
    story.dungeon.setup = replace(story.dungeon.setup, kits=(Kit(8, ("zoomies",)), Kit(7), Kit()))
    brought = {("loot", "zoomies"), ("sticker", "fish-hoard")}
    assert [brought & caverns.entries(story._replace(seat=seat)) for seat in (0, 1)] == [brought, set()]
