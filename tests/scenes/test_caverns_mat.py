"""What the mat shows of a run's deal, its rumours and places, the cats' knacks, and the piles."""

from collections import Counter
from dataclasses import replace

import pygame
import pytest

from game.caverns import events, moves, preview, rumours
from game.caverns.dungeon import UNKNOWN, Rumour
from game.caverns.position import CavernsPosition
from game.caverns.traits.shapes import Modifier
from maps.caverns import caverns_setup, first_dungeon
from maps.help.guide import guide
from scenes.caverns import hints, notebook, pile_contents
from scenes.caverns.adventure import MatScene
from scenes.ui.widgets import Icon
from tests.scenes.caverns_player import at_the_first_move, new_game


@pytest.fixture
def pictures(monkeypatch):
    """Of a couch's next frame, each as its name and whether it is grey."""

    def draw(couch):
        ui, found = couch.app.ui, []
        picture = ui.picture
        with monkeypatch.context() as patch:
            patch.setattr(ui, "picture", lambda it, *a, **k: (found.append((it, k.get("grey"))), picture(it, *a, **k)))
            ui.drawn_before = {}
            couch.app.draw()
        return [(name, bool(grey)) for name, grey in found]

    return draw


def beside(dungeon):
    return dungeon.setup.mat.neighbours[dungeon.cat.square][0]


def lay(dungeon, square, tile):
    dungeon.tiles = (*dungeon.tiles[:square], tile, *dungeon.tiles[square + 1 :])


def point_at(couch, rect):
    couch.post(pygame.MOUSEMOTION, pos=couch.app.ui.to_pixels(rect.center), rel=(0, 0), buttons=(0, 0, 0))
    couch.app.frame(0)


def test_the_deal_waits_with_the_first_die_and_is_then_explained_beside_the_mat(sit):
    couch = sit(new_game("human", "advanced", "standard"))
    couch.app.settings.throw_dice = True
    scene, dungeon = couch.scene, couch.scene.table.position.dungeon
    couch.wait(lambda: couch.throwing, step=0.1)
    assert scene.clock.now < 2.3  # what the boss's announcement alone would take
    assert (scene.opening.dungeon.omen, scene.opening.dungeon.packs) == (dungeon.omen, dungeon.packs)
    assert couch.faults() == []
    couch.settle()
    assert scene.opening.dungeon is None
    point_at(couch, scene.where("omen"))
    assert dungeon.setup.omens[dungeon.omen].name in couch.words


def with_a_rumour(sit, tile, turns):
    def arrange(dungeon):
        dungeon.face_down, dungeon.rumours = {beside(dungeon): tile}, (Rumour(beside(dungeon), tile, turns),)

    couch, table = at_the_first_move(sit, "human", arrange)
    return couch, table.position.dungeon, f"square-{beside(table.position.dungeon)}"


def test_a_rumour_gives_the_prize_that_it_shows(sit):
    couch, dungeon, square = with_a_rumour(sit, "cache", 4)
    (prize,), fish = rumours.prize(dungeon, dungeon.rumours[0]), dungeon.cat.fish
    couch.hover(square)
    assert {"Turns left:", "4", f"+{prize.amount}"} <= set(couch.words)
    couch.click(square)
    couch.wait(lambda: "The rumour was true!" in couch.scene.caption, step=0.1)
    couch.settle()
    assert couch.scene.shown.cat.fish == fish + prize.amount


def test_the_nap_that_lets_a_rumour_fade_says_so_and_the_rumour_is_seen_to_go(sit, pictures):
    couch, _dungeon, square = with_a_rumour(sit, "cache", 1)
    couch.hover("nap")
    assert {("rumours/cache", False), ("rumours/cache", True)} <= set(pictures(couch))
    couch.end_move("nap")
    couch.wait(lambda: not couch.scene.shown.rumours, step=0.05)
    assert ("rumours/cache", True) in pictures(couch)
    couch.settle()
    couch.hover(square)
    assert "Too late!" in couch.words


@pytest.mark.parametrize(("tile", "button"), [("sunny-spot", "nap"), ("stall", "cat-shop")])
def test_a_place_marks_the_button_that_it_changes(sit, pictures, tile, button):
    couch, _table = at_the_first_move(sit, "human", lambda it: lay(it, it.cat.square, tile))
    counts = {}
    for name in ("nap", "cat-shop"):
        couch.hover(name)
        counts[name] = pictures(couch).count((f"places/{tile}", False))
    assert counts == {"nap": 2, "cat-shop": 2} | {button: 3}  # on the mat, on the button, and in its tip


def test_a_square_beside_a_perch_shows_its_bonus_and_a_farther_one_does_not(sit, pictures):
    couch, table = at_the_first_move(sit, "human", lambda it: lay(it, beside(it), "perch"))
    dungeon = table.position.dungeon
    gaps = dungeon.setup.mat.gaps[beside(dungeon)]
    for gap, times in ((1, 2), (2, 1)):
        couch.hover(f"square-{next(it for it in dungeon.setup.mat.squares if gaps[it] == gap)}")
        assert pictures(couch).count(("places/perch", False)) == times


def test_a_path_tells_the_steps_left_only_to_a_cat_with_a_card_that_counts_them():
    dungeon = new_game("human").match.position.dungeon
    dungeon.steps = 3
    route = moves.routes(dungeon)[beside(dungeon)]
    assert len(hints.route_rows(dungeon, route)) == 1
    cards = dungeon.setup.cards.values()
    dungeon.cat.weapons += (
        next(it.id for it in cards if any(isinstance(t, Modifier) and "steps" in t.per for t in it.traits)),
    )
    assert hints.route_rows(dungeon, route)[1].count(Icon("mp")) == 2


@pytest.mark.parametrize(("book", "cost"), [(False, "token"), (True, "fish")])
def test_a_meltdown_is_previewed_with_what_it_costs(book, cost):
    dungeon = CavernsPosition(setup := caverns_setup(["mage"], book=book)).dungeon
    dungeon.boss_id, dungeon.cat.fish = next(iter(setup.bosses)), 9
    assert hints.cost_of(preview.after_a_meltdown(dungeon))[0] == Icon(cost)


def test_a_meltdown_that_cracks_the_boss_is_previewed_with_the_crack():
    dungeon = CavernsPosition(setup := caverns_setup(["barbarian"], "advanced")).dungeon
    dungeon.boss_id, dungeon.cat.knacks = next(iter(setup.bosses)), ("tantrum",)
    assert Icon("crack") in hints.cost_of(preview.after_a_meltdown(dungeon))


def test_a_resting_knack_is_grey_and_one_that_fires_flashes_at_no_cost_in_time(sit, pictures):
    def arrange(dungeon):
        dungeon.cat.knacks = tuple(it.id for it in dungeon.setup.cards.values() if it.type == "knack")[:2]
        dungeon.cat.resting = dungeon.cat.knacks[:1]

    couch, table = at_the_first_move(sit, "human", arrange, mode="advanced")
    resting, ready = table.position.dungeon.cat.knacks
    assert {(f"knacks/{resting}", True), (f"knacks/{ready}", False)} <= set(pictures(couch))
    assert list(couch.scene.animate(events.TraitFired(0, "knack", ready))) == []
    assert pictures(couch).count((f"knacks/{ready}", False)) == 2


def test_the_piles_open_at_the_one_that_is_pressed_and_show_all_that_is_left(sit):
    couch, table = at_the_first_move(sit, "human", mode="advanced")
    couch.hover("square-0")
    couch.click("piles")  # in their middle
    assert couch.scene.pile == "monsters"
    assert [group.due for group in couch.scene.groups[:2]] == [True, False]
    for pile, left in table.position.dungeon.piles.items():
        couch.click(f"pile-{pile}")
        assert sum((group.names for group in couch.scene.groups), Counter()) == Counter(left), pile
    couch.click("close")
    assert isinstance(couch.scene, MatScene)


@pytest.mark.parametrize("setup", [caverns_setup(["mage"]), first_dungeon("mage")], ids=["shuffled", "stacked"])
def test_a_pile_does_not_give_away_the_tile_under_a_door(setup):
    seen = []
    for tile in ("monster", "loot"):
        position = CavernsPosition(setup)
        pile = [*position.dungeon.piles["surface"]]
        pile.remove(tile)
        position.dungeon.piles["surface"], position.dungeon.face_down = tuple(pile), {beside(position.dungeon): tile}
        seen.append(list(pile_contents.contents(position.view(None).known.dungeon, "surface").items()))
    assert seen[0] == seen[1]
    assert UNKNOWN not in dict(seen[0])


def test_the_bosss_card_shows_its_cracks_and_the_answers_to_each_move(sit):
    couch, table = at_the_first_move(sit, "human", lambda it: setattr(it, "cracks", (2, 0, 0)), mode="advanced")
    dungeon = table.position.dungeon
    couch.click("boss")
    assert str(dungeon.boss.needs["dx"] - 2 * dungeon.setup.numbers.crack) in couch.words
    for move in dungeon.boss.moves:
        couch.hover(f"move-{move.id}")
        assert {answer.text for answer in move.answers} <= set(couch.words)


def notes_for(setup):
    return " ".join(note.text for page in notebook.pages_for(setup) for note in page.notes).lower()


def test_the_notebook_tells_only_of_what_this_game_has():
    full = caverns_setup(["mage"], "advanced")
    assert len(notebook.pages_for(full)) == len(guide().pages)
    plain = replace(full, omens={}, piles=full.piles | {"rumours": ()})
    for setup, lacks in (
        (caverns_setup(["mage"], "kid"), ("omen", "knack", "spill")),
        (caverns_setup(["mage"], "advanced", book=True), ("omen", "crack", "gains a token", "makes a move", "twist")),
        (plain, ("omen", "a rumour shows", "lair")),
    ):
        assert [words for words in lacks if words in notes_for(setup)] == []
        assert all(words in notes_for(full) for words in lacks if words != "spill")
