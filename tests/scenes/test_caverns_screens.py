"""The caverns, played through mouse events alone."""

import random
from dataclasses import replace
from typing import get_args

import pytest

from game.bots.caverns import BOTS
from game.caverns import actions as act
from game.caverns import moves, odds, piles
from game.caverns.dungeon import FISH, Decision, Wanderer
from game.match import Match
from game.simulate import play_out
from maps.caverns import tables
from maps.help.guide import guide
from saves import last_table, shelf
from saves.format import load
from scenes.caverns.choose import DungeonSelectScene
from scenes.caverns.ending import EndingScene
from scenes.caverns.fight import FightScene
from scenes.caverns.scene import CavernsScene
from scenes.ui.widgets import percent
from sprites import BAKED
from tests.scenes.caverns_player import at_the_first_move, clicks_for, do, new_game, phase, play


def from_the_menu(sit, clicks, adviser):
    """Whichever way the balance is tuned, one of a few games gives the ending that a test is after."""
    for _try in range(12):
        couch = sit()
        last_table.amend(couch.app.data, seats=())  # so that the same clicks seat the same party
        couch.app.settings.throw_dice = adviser == "random"

        def look(couch=couch):
            assert couch.faults() == []

        for control in ("caverns", *clicks):
            couch.click(control)
            look()
        play(couch, look=look, adviser=adviser)
        yield couch, load(shelf.paths(couch.app.data.saves, "finished")[0]).match.position.dungeon


def test_from_the_menu_to_a_win_and_the_winner_of_the_winners(sit):
    clicks = ("add", "add", "normal-2", "next", "mat-standard", "boss-vacuum", "next")
    couch, dungeon = next(game for game in from_the_menu(sit, clicks, "normal") if game[1].won)
    assert (dungeon.unfilled, dungeon.setup.mode) == (0, "kid")
    assert "Baron Vacuum is beaten!" in couch.words
    couch.click("champion")
    best = max(range(3), key=lambda seat: dungeon.cats[seat].xp)
    assert any(w.startswith("Winner of the winners:") and dungeon.setup.classes[best].name in w for w in couch.words)
    assert couch.faults() == []


def test_from_the_menu_to_a_loss_and_a_new_dungeon_that_its_words_deal(sit):
    clicks = ("next", "mat-short", "mode-advanced", "next")
    couch, dungeon = next(game for game in from_the_menu(sit, clicks, "random") if not game[1].won)
    assert {"Play again", "The same dungeon"} <= set(couch.words)
    couch.click("again")
    play(couch, until=lambda: phase(couch) == "move")
    fresh = couch.scene.table.position.dungeon
    assert (fresh.setup, fresh.tokens, fresh.round) == (dungeon.setup, 0, 1)
    assert len(fresh.setup.bosses) > 1


def test_the_guided_dungeon_can_be_skipped_and_is_then_no_longer_the_default(sit):
    couch = sit()
    couch.click("caverns", "next", "next")
    couch.settle()
    couch.click("pause", "skip", "leave")
    assert isinstance(couch.scene, DungeonSelectScene)
    couch = sit()
    assert "continue" not in couch.controls
    couch.click("caverns", "next", "next")
    assert load_when_saved(couch).match.position.setup.mat.name == "short"


def load_when_saved(couch):
    couch.app.session.flush()
    return load(couch.app.session.open.autosave.path)


@pytest.mark.parametrize(("players", "mode"), [("normal,random,easy", "kid"), ("normal,normal", "advanced")])
def test_the_events_alone_bring_the_mat_to_where_the_match_is(sit, monkeypatch, players, mode):
    compared = []
    catch_up = CavernsScene.catch_up

    def compare_first(scene):
        shown, true = scene.shown, scene.table.position.dungeon
        for cat, real in zip(shown.cats, true.cats, strict=True):
            assert replace(cat, resting=sorted(cat.resting)) == replace(real, resting=sorted(real.resting))
        for part in (
            "tiles", "doors", "wanderers", "candles", "tokens", "seat", "steps", "lair", "rumours", "cracks", "omen",
            "packs", "knack_choices",
        ):  # fmt: skip
            assert getattr(shown, part) == getattr(true, part), part
        assert set(shown.face_down) == set(true.face_down)
        for pile in ("surface", "cave", "monsters", "events", "loot", "treasures", "rumours"):
            assert piles.count(shown, pile) == len(true.piles[pile]), pile
        compared.append(scene.place)
        catch_up(scene)

    monkeypatch.setattr(CavernsScene, "catch_up", compare_first)
    couch = sit(new_game(players, mode, "standard"))
    couch.wait(lambda: isinstance(couch.scene, EndingScene))
    assert {"mat", "fight"} <= set(compared)


def a_game_at(wanted):
    mode = "advanced" if wanted == "knack" else "kid"
    for seed in range(200):
        game = new_game("human,human,human", mode, seed=str(seed), book=wanted == "symbol")
        while not game.match.over:
            play_out(game.match, [BOTS["normal" if seed % 2 else "random"]] * 3, limit=1)
            if game.match.position.dungeon.phase == wanted and len(game.match.position.legal_actions()) > 1:
                return game
    raise AssertionError(f"no game came to {wanted}")


@pytest.mark.parametrize("question", get_args(Decision))
def test_a_saved_game_opens_at_every_kind_of_question_with_a_control_for_each_answer(sit, question):
    sit(a_game_at(question))
    couch = sit()
    couch.click("continue")
    couch.settle()
    position = couch.scene.table.position
    assert phase(couch) == question
    assert {clicks_for(action, position.dungeon)[0] for action in position.legal_actions()} <= set(couch.controls)
    assert couch.faults() == []
    couch.click("log")
    assert couch.faults() == []
    couch.click("close")
    table = couch.scene.table
    decisions = table.match.decisions
    do(couch, position.legal_actions()[-1])
    couch.settle()
    assert table.match.decisions > decisions


def test_a_fight_shows_the_exact_odds_of_each_choice(sit):
    def arrange(dungeon):
        dungeon.wanderers = (Wanderer("happy-dog", dungeon.cat.square),)
        dungeon.cat.weapons += ("ball-thrower",)

    couch, table = at_the_first_move(sit, "human,normal", arrange)
    couch.click("monster")
    couch.settle()
    assert {percent(chance) for chance in odds.weapon_odds(table.position.dungeon).values()} <= set(couch.words)
    couch.click("wield-ball-thrower")
    couch.settle()
    assert {percent(chance) for chance in odds.help_odds(table.position.dungeon).values()} <= set(couch.words)


def test_a_trade_is_built_corrected_and_agreed_by_pictures(sit):
    def arrange(dungeon):
        dungeon.cat.fish = 3

    couch, table = at_the_first_move(sit, "human,human", arrange)
    mine, theirs = (cat.weapons[0] for cat in table.position.dungeon.cats)
    for control in ("trade", "cancel", "trade", f"add-0-{mine}", *[f"add-0-{FISH}"] * 2, f"add-1-{theirs}"):
        couch.click(control)
        couch.settle()
    for control in (f"back-0-{mine}", "propose", "agree"):
        couch.click(control)
        couch.settle()
    dungeon = table.position.dungeon
    assert [(cat.fish, set(cat.weapons)) for cat in dungeon.cats] == [(1, {mine, theirs}), (2, set())]
    assert dungeon.offered == (1,)  # cancelling and correcting used up no offer


def test_the_shop_says_why_it_will_not_sell_and_a_sale_can_be_undone(sit):
    couch, table = at_the_first_move(sit, "human")
    starter = table.position.dungeon.cat.weapons[0]
    do(couch, act.CallShop())
    couch.settle()
    couch.click(next(name for name in couch.controls if name.startswith("buy-")))
    assert "Not enough fish" in couch.words
    couch.click(f"sell-{starter}")
    couch.settle()
    assert (table.position.dungeon.cat.weapons, table.position.dungeon.cat.fish) == ((), 1)
    couch.click("undo")
    assert table.position.dungeon.cat.weapons == (starter,)


def test_the_odds_on_a_far_wanderer_count_the_stress_of_getting_there(sit):
    def arrange(dungeon):
        far = dungeon.setup.mat.neighbours[dungeon.cat.square][0]
        dungeon.tiles = tuple("blank" if square == far else tile for square, tile in enumerate(dungeon.tiles))
        dungeon.wanderers, dungeon.steps = (Wanderer("dust-bunny", far),), 0
        dungeon.cat.stress = dungeon.setup.numbers.frazzled - 1

    couch, table = at_the_first_move(sit, "human", arrange)
    square = f"square-{table.position.dungeon.wanderers[0].square}"
    couch.hover(square)
    foreseen = [words for words in couch.words if "%" in words]
    couch.click(square)
    couch.settle()
    couch.click("monster")
    couch.settle()
    assert foreseen == [percent(max(odds.weapon_odds(table.position.dungeon).values()))]


def exploring(sit, tile, events=(), **setup):
    """A lone cat with no fish has just turned up this tile."""

    def arrange(dungeon):
        dungeon.face_down[dungeon.setup.mat.neighbours[dungeon.cat.square][0]] = tile
        dungeon.piles["events"] = events or dungeon.piles["events"]
        dungeon.piles["monsters"] = ("dust-bunny",)

    couch, table = at_the_first_move(sit, "human", arrange, **setup)
    dungeon = table.position.dungeon
    couch.click(f"square-{dungeon.setup.mat.neighbours[dungeon.cat.square][0]}")
    couch.settle()
    return couch, table


@pytest.mark.parametrize("book", [False, True])
def test_loot_comes_before_a_monster_unasked_except_by_the_book(sit, book):
    couch, table = exploring(sit, "monster-loot", book=book)
    begun = [it.symbol for it in table.match.events if it.kind == "symbol-began"]
    assert (phase(couch), begun) == (("symbol", []) if book else ("weapon", ["loot", "monster"]))


def test_an_event_waits_to_be_read_even_if_only_one_option_can_be_paid_for(sit):
    couch, _table = exploring(sit, "event", ("wise-tortoise",))
    assert phase(couch) == "option"
    assert {"Pay for a lesson", "Just have tea"} <= set(couch.words)


def test_a_lair_without_a_guardian_gives_its_treasure_on_the_screen(sit):
    couch, table = exploring(sit, "monster-lair")
    play(couch, until=lambda: phase(couch) == "move")
    assert any(table.position.setup.cards[it].rare for it in couch.scene.shown.cat.weapons)


def test_a_hoard_of_weapons_shares_one_slot_in_a_fight(sit):
    def arrange(dungeon):
        dungeon.cat.weapons = tuple(card.id for card in dungeon.setup.cards.values() if card.type == "weapon")[:23]
        dungeon.wanderers = (Wanderer("moth", dungeon.cat.square),)

    couch, table = at_the_first_move(sit, "human", arrange)
    couch.click("monster")
    couch.settle()
    assert len({(*couch.scene.home_of(0, it),) for it in table.position.dungeon.cat.weapons}) == 1
    assert "23" in couch.words


def test_a_walk_into_a_meltdown_asks_first(sit):
    def arrange(dungeon):
        dungeon.cat.stress, dungeon.steps = dungeon.setup.numbers.meltdown - 1, 0

    couch, table = at_the_first_move(sit, "human", arrange)
    before = table.position.snapshot()
    couch.click(f"square-{next(iter(moves.routes(table.position.dungeon)))}", "stay")
    assert table.position.snapshot() == before


def test_a_meltdown_in_a_fight_is_shown_and_play_goes_on(sit):
    for seed in "abcdefghijkl":
        game = new_game("normal", "advanced", seed=seed)
        while not game.match.over and game.match.position.dungeon.phase != "weapon":
            play_out(game.match, [BOTS["normal"]], limit=1)
        dungeon = game.match.position.dungeon
        dungeon.cat.stress = dungeon.setup.numbers.meltdown - 1
        trial = Match(game.match.position.copy(), seed, draws=game.match.draws, decisions=game.match.decisions)
        play_out(trial, [BOTS["normal"]], limit=1)
        if {"fight-ended", "melted-down"} <= {event.kind for event in trial.events}:
            break
    couch = sit(game)
    couch.wait(lambda: isinstance(couch.scene, FightScene) and couch.scene.figures[0].pose == "dizzy", 0.5)
    couch.wait(lambda: not isinstance(couch.scene, FightScene), 0.5)
    assert couch.scene.shown.cats[0].stress == 0


@pytest.mark.parametrize("size", [(1024, 600), (2520, 1080)])
def test_a_cat_with_a_great_many_cards_fits_every_screen(sit, size):
    def arrange(dungeon):
        cards = dungeon.setup.cards.values()
        dungeon.cat.weapons = tuple(card.id for card in cards if card.type == "weapon")[:16]
        dungeon.cat.tricks = tuple(card.id for card in cards if card.type == "trick")[:8]
        dungeon.cat.knacks = tuple(card.id for card in cards if card.type == "knack")[:5]
        dungeon.cat.fish, dungeon.cat.xp = 99, 99
        dungeon.wanderers = tuple(Wanderer(name, dungeon.cat.square, 3) for name in ("goose", "moth", "cone"))

    couch, _table = at_the_first_move(sit, "human,human,human,human", arrange, mat="large", mode="advanced")
    couch.resize(size)
    pages = [f"page-{n + 1}" for n in range(len(guide().pages) // 2)]
    for control in (
        "notebook",
        *pages,
        "close",
        "log",
        "close",
        "boss",
        "close",
        "piles",
        "pile-loot",
        "close",
        "trade",
        "with-2",
        "cancel",
        "monster",
        "on-goose",
    ):
        couch.click(control)
        couch.settle()
        assert couch.faults() == [], control
    weapons = set()
    for _page in range(4):
        weapons |= {name for name in couch.controls if name.startswith("wield-")}
        couch.click("more")
    assert len(weapons) == len(couch.scene.shown.cat.weapons)


def test_every_card_has_its_picture_and_its_words_fit_on_it(sit):
    couch, _table = at_the_first_move(sit, "human", mode="advanced")
    setup = couch.scene.shown.setup
    for pile, names in (
        ("loot", setup.cards),
        ("monsters", tables.monsters()),
        ("events", tables.events()),
    ):
        for name in names:
            couch.scene.dealer.lay(pile, (name,))
            couch.app.draw()
            assert couch.faults() == [], name
    assert all((BAKED / f"monsters/{name}-beaten.png").is_file() for name in tables.monsters())


def test_every_frame_of_a_game_can_be_drawn(sit):
    """The other tests skip through animations; this one watches them."""
    couch, chance, seen = sit(new_game("human,normal", seed="watched")), random.Random(1), set()

    def watch():
        seen.add(type(couch.scene).__name__)
        if chance.random() < 0.2:
            couch.app.controls.pointer = (chance.uniform(0, 1920), chance.uniform(0, 1080))

    play(couch, step=0.45, watch=watch)
    assert {"MatScene", "FightScene", "BossScene", "EndingScene"} <= seen
