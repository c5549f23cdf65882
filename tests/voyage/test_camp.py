"""What joins the two games: the exchange, the cats and the shop."""

from collections import Counter
from dataclasses import replace

import pytest

from game.bots.island import BOTS as ISLAND_BOTS
from game.caverns import effects, piles
from game.caverns.position import CavernsPosition
from game.caverns.setup import Kit
from game.island.position import IslandPosition
from game.island.results import Result
from game.match import IllegalActionError, Match
from game.simulate import play_out
from game.voyage import camp
from game.voyage.actions import Pack, Ready, TeamUp
from game.voyage.events import on_the_islands
from maps.caverns import caverns_setup
from maps.voyage import any_cats
from tests.voyage.voyages import new_voyage, prompt, sail, step


def at_camp(players, ranks=(1, 2, 3, 4), adventures=(1,), **options):
    """The seats have ranked so in every adventure."""
    game = new_voyage(players, adventures, **options)
    voyage, ranks = game.match.position, ranks[: len(game.seats)]
    awards = tuple(voyage.setup.island.numbers.awards[rank - 1] for rank in ranks)
    voyage.island.results = tuple(Result(number, "goal", 0, ranks, awards, 3) for number in adventures)
    voyage.camp = camp.arrive(voyage.setup, voyage.camp, voyage.island, None)
    return Match(voyage, "camp", people=game.match.people)


@pytest.mark.parametrize("adventures", [(1,), (1, 2, 3, 4, 5, 6, 7)])
def test_fish_go_by_the_average_adventure_and_the_last_child_can_buy_a_companion(adventures):
    voyage = at_camp("easy,easy,easy,easy", adventures=adventures).position
    assert [kit.fish for kit in voyage.camp.kits] == [9, 6, 4, 4]
    wares = [voyage.setup.caverns.cards[name] for name in camp.wares(voyage.setup, voyage.camp)]
    assert min(card.price for card in wares if card.type == "companion") <= 4


def test_part_of_a_fish_is_rounded_up_and_a_shared_crown_pays_both():
    voyage = at_camp("easy,easy,easy", ranks=(1, 1, 3)).position
    assert [kit.fish for kit in voyage.camp.kits] == [9, 9, 4]
    assert voyage.setup.exchange.earned(8, 7) == 3


def test_people_choose_their_cats_before_bots_and_otherwise_the_last_goes_first():
    match, order = at_camp("human,human,easy,easy", ranks=(1, 3, 2, 4)), []
    for cat in ("mage", "rogue", "ranger", "barbarian"):
        order.append(match.position.to_act)
        assert len(match.position.legal_actions()) == 5 - len(order)
        match.play(order[-1], TeamUp(cat))
    while not match.position.caverns:
        order.append(match.position.to_act)
        match.play(order[-1], Ready())
    assert order == [1, 0, 3, 2, 1, 3, 2, 0]  # third and fourth are one result (G9), so they go by seat
    assert [cat.id for cat in match.position.caverns.setup.classes] == ["rogue", "mage", "barbarian", "ranger"]


def test_a_preset_cat_is_neither_asked_for_nor_offered_to_others():
    match = at_camp("human,easy", wishes=("mage", None))
    assert match.position.to_act == 1
    with pytest.raises(IllegalActionError):
        match.play(1, TeamUp("mage"))


def with_plenty():
    match = at_camp("human,human", ranks=(2, 1), wishes=("mage", "rogue"))
    match.position.camp = replace(match.position.camp, kits=(Kit(20),) * 2)
    return match


def test_what_is_bought_goes_below_and_leaves_the_decks():
    match = with_plenty()
    setup, card = match.position.setup.caverns, match.position.camp.shelf[0]
    assert (len(match.position.camp.shelf), Pack("hedgehog") in match.position.legal_actions()) == (4, False)
    match.play(0, Pack("gecko"))
    match.undo()
    match.play(0, Pack(card))
    assert Pack(card) not in match.position.legal_actions()
    for seat, action in ((0, Ready()), (1, Pack("gecko")), (1, Pack("owlet")), (1, Ready())):
        match.play(seat, action)
    assert not match.can_undo
    mage, rogue = (dungeon := match.position.caverns.dungeon).cats
    assert (sorted(mage.cards), mage.fish) == (sorted(["feather-wand", card]), 20 - setup.cards[card].price)
    assert rogue.companions == ("gecko", "owlet")
    assert rogue.fish == 20 - setup.cards["gecko"].price - setup.cards["owlet"].price
    assert Counter(setup.piles["loot"]) - Counter(dungeon.setup.piles["loot"]) == {card: 1}
    assert "gecko" not in dungeon.piles["companions"]


def test_the_only_copy_of_a_card_bought_at_the_camp_is_discarded_and_a_starter_weapon_is_not():
    match = at_camp("human,human", ranks=(1, 2), wishes=("mage", "rogue"))
    match.play(1, Ready())
    loot = match.position.setup.caverns.piles["loot"]
    card = next(card for card in match.position.camp.shelf if loot.count(card) == 1)
    match.play(0, Pack(card))
    match.play(0, Ready())
    dungeon = match.position.caverns.dungeon
    for lost in ("feather-wand", card):
        effects.lose_card(dungeon, 0, lost, "sold", None)
    assert dungeon.discards["loot"] == (card,)
    piles.reshuffle(dungeon, "loot", None)
    assert card in CavernsPosition.restore(dungeon.setup, match.position.caverns.snapshot()).dungeon.piles["loot"]


def test_a_voyage_opens_after_the_last_companion_of_its_kind_has_gone_back_to_the_shop():
    match = with_plenty()
    for seat, action in ((0, Ready()), (1, Pack("gecko")), (1, Pack("owlet")), (1, Ready())):
        match.play(seat, action)
    below = match.position.caverns
    effects.lose_card(below.dungeon, 1, "gecko", "sold", None)
    assert CavernsPosition.restore(below.setup, below.snapshot()).dungeon.piles["companions"].count("gecko") == 1


def test_two_companions_are_the_most():
    voyage = at_camp("human,human", wishes=("mage", "rogue")).position
    rich = replace(voyage.camp, kits=(replace(voyage.camp.kit, fish=20, cards=("gecko", "owlet")),) * 2)
    assert camp.refusal(voyage.setup, rich, "beetle") == "no-room"


def test_the_boss_on_the_map_is_the_one_that_is_met_and_it_is_tougher_than_usual():
    game = new_voyage()
    sighted = game.match.position.camp.boss
    boss = sail(game, "caverns move").match.position.caverns.dungeon.boss
    usual = caverns_setup(any_cats(2), "kid", "short").bosses[sighted]
    assert boss.id == sighted
    assert sum(boss.needs.values()) > sum(usual.needs.values())


def test_the_islands_of_a_voyage_are_the_island_game_of_the_same_seed():
    game = sail(new_voyage(adventures=(1, 2)), "camp cat")
    alone = Match(IslandPosition(game.match.position.setup.island), game.match.seed)
    play_out(alone, [ISLAND_BOTS["normal"]] * 2)
    assert on_the_islands(game.match.events) == alone.events


def test_bots_of_every_level_get_through_the_camp_and_the_clever_ones_shop():
    game = sail(new_voyage("easy,easy,easy,easy"), "camp cat")
    for seat, level in enumerate(("random", "easy", "normal", "hard")):
        game.hand_over(seat, level)
    while not prompt(game.match.position).startswith("caverns"):
        step(game)
    assert all(kit.cards or game.match.position.camp.boss == "pelican" for kit in game.match.position.camp.kits[1:])
    assert len(set(game.match.position.camp.cats)) == 4
