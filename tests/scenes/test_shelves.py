"""Nothing moves under the pointer in a shop or a trade."""

from game.caverns import actions as act
from game.island.pieces import NOWHERE, hero_of, pets_of
from scenes.caverns.shelf import Shelf
from tests.scenes.caverns_player import do
from tests.scenes.test_caverns_screens import at_the_first_move
from tests.scenes.test_island_table import first_turn
from tests.voyage.voyages import new_voyage, sail


def places(couch):
    return {name: tuple(it.rect) for name, it in couch.controls.items() if name.startswith(("buy-", "sell-", "add-"))}


def click_and_compare(couch, *names):
    seen = places(couch)
    for name in names:
        couch.click(name)
        couch.settle()
        now = places(couch)
        assert {it: seen[it] for it in now if it in seen} == {it: now[it] for it in now if it in seen}, name
        seen |= now


def test_a_new_card_takes_a_spare_place_and_then_a_gap():
    shelf = Shelf("ab", spare=1)
    assert shelf.places([*"bc"]) == [None, "b", "c"]
    assert shelf.places([*"bcd"]) == ["d", "b", "c"]
    assert shelf.places([*"abcd"]) == ["d", "b", "c", "a"]


def test_in_the_caverns_buying_selling_and_undoing_move_nothing(sit):
    def arrange(dungeon):
        dungeon.cat.fish, dungeon.cat.companions = 40, ("gecko",)
        dungeon.cat.tricks = tuple(card.id for card in dungeon.setup.cards.values() if card.type == "trick")
        dungeon.piles["companions"] = tuple(sorted(set(dungeon.piles["companions"]) - {"gecko"}))

    couch, table = at_the_first_move(sit, "human", arrange)
    do(couch, act.CallShop())
    couch.settle()
    dungeon = table.position.dungeon
    stock = [f"buy-{card}" for card in dungeon.stock]
    starter, companion = dungeon.cat.weapons[0], dungeon.for_hire[0]
    click_and_compare(couch, *stock, f"buy-{companion}", f"sell-{starter}", "undo", "sell-gecko")
    assert not set(stock) & set(couch.controls)


def test_in_a_trade_an_offered_card_leaves_a_gap(sit):
    def arrange(dungeon):
        dungeon.cat.fish, dungeon.cat.tricks = 1, ("zoomies",)

    couch, table = at_the_first_move(sit, "human,human", arrange)
    couch.click("trade")
    couch.settle()
    click_and_compare(couch, "add-0-fish", f"add-0-{table.position.dungeon.cat.weapons[0]}")


def test_at_the_camp_the_bosss_advice_comes_before_a_purchase_which_moves_nothing(sit):
    game = sail(new_voyage("human,human"), "camp shop")
    couch, voyage = sit(game), game.match.position
    couch.settle()
    advice = voyage.setup.caverns.bosses[voyage.camp.boss].text
    assert advice in couch.words and advice in couch.app.ui.unprompted
    card = voyage.legal_actions()[0].card
    click_and_compare(couch, f"buy-{card}")
    assert f"buy-{card}" not in couch.controls


def test_the_pet_shop_calls_only_a_pet_on_the_island_sold_and_offers_what_the_rules_do(sit):
    couch, table = first_turn(sit, "human,human", 7)
    adventure = table.position.adventure
    adventure.at[hero_of(adventure.seat)] = adventure.stage.demon_squares[0]
    adventure.purses[adventure.seat] = 20
    pet = pets_of(adventure.seat)[0]
    adventure.at[pet] = next(it.square for it in table.position.legal_actions() if hasattr(it, "pet"))
    adventure.bought = (pet,)
    for sold in (1, 0):
        couch.scene.catch_up()
        couch.app.frame(0)
        if not sold:  # the first time, it opens by itself
            couch.click("shop")
        offered = {f"buy-{it.pet}" for it in table.position.legal_actions() if hasattr(it, "pet")}
        assert (set(places(couch)), couch.words.count("Sold")) == (offered, sold)
        assert (f"buy-{pet}" in offered) == (not sold)
        couch.click("close")
        adventure.at[pet] = NOWHERE  # knocked out


def test_a_hand_that_is_too_large_for_the_shop_is_sold_from_page_by_page(sit):
    def arrange(dungeon):
        cards = dungeon.setup.cards.values()
        dungeon.cat.weapons = tuple(card.id for card in cards if card.type == "weapon")
        dungeon.cat.tricks = tuple(card.id for card in cards if card.type == "trick")

    couch, table = at_the_first_move(sit, "human", arrange)
    couch.click("cat-shop")
    couch.settle()
    seen = set()
    for _page in range(5):
        seen |= {name.removeprefix("sell-") for name in couch.controls if name.startswith("sell-")}
        couch.click("more")
    assert seen == set(table.position.dungeon.cat.cards)
