"""The numbers and words on the caverns' screens are those of the rules."""

from dataclasses import replace

import pytest

from game.bots import conclude
from game.caverns import modifiers, preview
from game.caverns.boss_odds import chance_now, way_chances
from game.caverns.dungeon import Fight, Wanderer
from game.caverns.traits.filters import context_of
from game.seats import CAT, Seat
from maps.caverns import caverns_setup
from maps.help.tips import tips
from saves.settings import LANGUAGES
from scenes.caverns.choose import new_game, next_setup
from scenes.caverns.run_signs import choices_rows, chosen_figures
from scenes.caverns.signs import signed
from scenes.ui.widgets import Icon, percent
from tests.saves.games import play
from tests.scenes import caverns_player
from tests.scenes.test_caverns_screens import a_game_at, at_the_first_move


def lone(cat, mode="advanced", seed="frog-star-yarn", **options):
    return new_game(
        (Seat("Ann", CAT + cat, "human"),), caverns_setup([cat], mode, "short", people=[0], **options), seed
    )


def to_the_first_move(couch):
    caverns_player.play(couch, until=lambda: getattr(couch.scene, "phase", None) == "move")
    return couch


def test_the_bosss_card_gives_the_chance_with_the_cards_in_hand_as_an_estimate(sit):
    def arrange(dungeon):
        dungeon.round, dungeon.cat.xp, dungeon.cat.tricks = 2, 12, ("zoomies", "lucky-whisker")

    couch, table = at_the_first_move(sit, "human", arrange)
    couch.click("boss")
    couch.wait(lambda: any("%" in it for it in couch.words), step=0.02, watch=lambda: None)  # it takes some frames
    dungeon = table.position.dungeon
    assert f"about {percent(conclude(chance_now(dungeon)))}" in couch.words
    dungeon.cat.tricks = ()
    assert f"about {percent(conclude(chance_now(dungeon)))}" not in couch.words


def test_each_way_gives_the_chance_that_the_hint_goes_by(sit):
    couch = sit(a_game_at("way"))
    couch.settle()
    couch.wait(lambda: not couch.scene.busy)
    dungeon = couch.scene.table.position.dungeon
    chances = conclude(way_chances(dungeon)).values()
    assert [it for it in couch.words if "%" in it] == [f"about {percent(it)}" for it in chances]


@pytest.mark.parametrize(
    ("cat", "mode", "bonus", "said", "tip"),
    [
        ("barbarian", "advanced", 1, "better rolls", "fury"),
        ("barbarian", "kid", -1, "rolls suffer", "stress"),
        ("rogue", "advanced", -1, "rolls suffer", "stress"),
    ],
)
def test_the_stress_track_says_what_stress_does_to_this_cat(sit, cat, mode, bonus, said, tip):
    game = lone(cat, mode)
    dungeon = game.match.position.dungeon
    dungeon.cat.stress = dungeon.setup.numbers.frazzled
    assert modifiers.bonus(context_of(dungeon, Fight("goose", (0,)), 0), None)["dx"] == bonus
    couch = to_the_first_move(sit(game))
    (sighting,) = [it for it in couch.scene.tip_spots() if it.rule in ("stress", "fury")]
    assert sighting.rule == tip and tip in tips()
    couch.app.controls.pointer = sighting.spot.center
    couch.app.draw()
    assert any(said in words for words in couch.words)
    couch.app.controls.pointer = None
    couch.app.draw()
    assert signed(bonus) in [it.text for it in couch.app.ui.letterings if it.rect.colliderect(sighting.spot)]


def test_a_pile_counts_no_tile_that_lies_under_a_door(sit):
    game = lone("rogue")
    dungeon = game.match.position.dungeon
    square = dungeon.setup.mat.squares[-1]
    dungeon.face_down[square], *rest = dungeon.piles["cave"]
    dungeon.piles["cave"] = tuple(rest)
    couch = to_the_first_move(sit(game))
    assert str(len(rest)) in couch.words and str(len(rest) + 1) not in couch.words


def test_the_prize_counts_a_rogues_extra_fish(sit):
    game = lone("rogue")
    dungeon = game.match.position.dungeon
    dungeon.wanderers = (Wanderer("goose", dungeon.cat.square),)
    couch = to_the_first_move(sit(game))
    couch.click("monster")
    couch.settle()
    loot, fish = couch.words[couch.words.index("Prize:") + 1 :][:2]
    assert (loot, fish) == (str(dungeon.setup.monsters["goose"].loot), "1")


def test_the_price_of_a_weapon_is_not_among_the_prizes(sit):
    game = lone("ranger")
    dungeon = game.match.position.dungeon
    dungeon.wanderers = (Wanderer("goose", dungeon.cat.square),)
    dungeon.cat.fish = 3
    couch = to_the_first_move(sit(game))
    couch.click("monster")
    couch.settle()
    couch.scene.fight = replace(couch.scene.fight, weapons=("sardine-sling",))
    assert preview.winnings(couch.scene.shown, couch.scene.fight).fish == -1
    couch.app.draw()
    assert "Prize:" in couch.words and "-1" not in couch.words


def test_a_bounty_is_clear_of_the_cat_in_front(sit, monkeypatch):
    def arrange(dungeon):
        dungeon.wanderers = (Wanderer("goose", dungeon.cat.square, 2),)
        dungeon.cat.square += dungeon.setup.mat.grid.width

    couch, _table = at_the_first_move(sit, "human", arrange)
    ui, drawn = couch.app.ui, []
    monkeypatch.setattr(ui, "pips", lambda rect, *_arguments: drawn.append(rect))
    couch.scene.view.draw_pieces(ui)
    (fish,) = drawn
    assert not fish.inflate(0, -1).colliderect(couch.scene.view.boxes[0])


@pytest.mark.parametrize("chosen", [None, "bath"])
def test_after_a_loss_new_words_and_the_choices_shown_deal_the_next_dungeon(chosen):
    ended = play(lone("rogue", boss=chosen), level="random").match.position.dungeon
    assert ended.won is False
    setup = next_setup(ended)
    assert setup == lone("rogue", boss=chosen).match.position.setup
    assert [it for it in chosen_figures(setup) if "boss" in str(it)] == [Icon("faces/boss-bath")] * bool(chosen)


def test_a_party_tries_the_boss_that_beat_it_again():
    ended = play(caverns_player.new_game("human,human", "advanced"), level="random").match.position.dungeon
    assert (ended.won, [*next_setup(ended).bosses]) == (False, [ended.boss.id])


@pytest.mark.parametrize("challenge", [0, 5])
def test_every_choice_at_once_fits_under_the_words(sit, challenge):
    setup = caverns_setup(["mage"], "advanced", boss="bath", people=[0], hands=[2], challenge=challenge)
    setup = replace(setup, mat=replace(setup.mat, name="ours"), piles=setup.piles | {"cave": setup.piles["cave"][1:]})
    couch = to_the_first_move(sit(new_game((Seat("Ann", CAT + "mage", "human"),), setup, "frog-star-yarn")))
    assert {"Our own mat", "Our own tiles"} <= set(couch.words)
    for language in LANGUAGES:
        couch.app.set_language(language)
        couch.app.frame(0)
        assert couch.faults() == [], language


def test_the_choices_beside_the_words_tell_any_two_dungeons_apart():
    usual = caverns_setup(["rogue"])
    others = [
        caverns_setup(["mage"]),
        caverns_setup(["rogue"], "advanced"),
        caverns_setup(["rogue"], "advanced", challenge=1),
        caverns_setup(["rogue"], mat="short"),
        caverns_setup(["rogue"], boss="bath"),
        caverns_setup(["rogue"], hands=[1]),
        replace(usual, piles=usual.piles | {"cave": usual.piles["cave"][1:]}),
    ]
    assert len({str(choices_rows(setup)) for setup in (usual, *others)}) == len(others) + 1
