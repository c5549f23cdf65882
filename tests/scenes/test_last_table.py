"""The last table is the next game's, its people keep their looks, and a first move is a few clicks away."""

import json
import random
from dataclasses import replace
from pathlib import Path

import pytest

from game.looks import COLOURS, FACES, FIGURE_COLOURS
from game.seats import HUMAN, Seat
from maps.caverns import tables
from saves import last_table
from saves.format import load
from saves.last_table import LastSeat
from saves.voyage import cat_seats
from scenes.parts import looks
from scenes.registry import SCREENS, open_game
from scenes.setup.seating import Seating
from sprites.cache import size_of
from sprites.palette import PLAYER_COLOURS, TEAMS
from tests.saves import games
from tests.voyage.voyages import sail


def game_of(couch):
    return couch.app.session.open.game


def clicks_to_a_first_move(couch, game):
    """With tips and thrown dice, as a family has them. Whatever waits for a click is counted, and so is the move."""
    couch.app.settings.tips = couch.app.settings.throw_dice = True
    couch.click(game, "start")
    clicks = 2
    for _ in range(200):
        couch.app.frame(1)
        table = getattr(couch.scene, "table", None)
        squares = [name for name in couch.controls if name.startswith("square-")]
        if table and table.asking is not None and squares and not couch.throwing:
            made = table.match.decisions
            wanted = [f"square-{it.square}" for it in table.position.legal_actions() if hasattr(it, "square")]
            couch.click(next(name for name in wanted if name in squares))
            assert table.match.decisions > made
            return clicks + 1
        if waiting := {"throw"} if couch.throwing else {"go", "close"} & set(couch.controls):
            couch.click(waiting.pop())
            clicks += 1
    raise AssertionError(f"stuck at {type(couch.scene).__name__}")


@pytest.mark.parametrize("game", SCREENS)
def test_a_newcomer_moves_within_five_clicks_and_on_the_second_evening_within_four(sit, game):
    assert clicks_to_a_first_move(sit(), game) <= 5
    couch = sit()
    couch.app.change_setting("guided", True)
    family = [couch.app.profiles.create(*it) for it in (("Mia", "faces/panda", "", True), ("Dad", "faces/cat-mage"))]
    last_table.amend(couch.app.data, seats=tuple(LastSeat(profile=it.id) for it in family))
    couch = sit()
    assert clicks_to_a_first_move(couch, game) <= 4
    assert [seat.name for seat in game_of(couch).seats] == ["Mia", "Dad"]


def test_people_figures_bots_and_hands_come_back_in_every_game_after_a_relaunch(sit):
    couch = sit()
    mia = couch.app.profiles.create("Mia", "faces/hunter-pet")
    couch.click("island", "profile-0", "pick-0", "right-0", "hand-0", "hard-1", "add", "colour-2", "name-2")
    couch.type("Gran")
    couch.click("start")
    first, tables = game_of(couch).seats, {}
    assert [(it.profile, it.player, it.hand) for it in first] == [
        (mia.id, HUMAN, 1),
        (None, "hard", 0),
        (None, HUMAN, 0),
    ]
    for game, clicks in (("caverns", ["right-0"]), ("voyage", []), ("island", []), ("caverns", [])):
        couch = sit()
        couch.click(game, *clicks, "start")
        seats = game_of(couch).seats
        assert [(it.profile, it.player, it.hand, looks.base(it)) for it in seats] == [
            (it.profile, it.player, it.hand, looks.base(it)) for it in first
        ]
        assert (looks.face(seats[0]), seats[2].name) == ("faces/hunter-pet", "Gran")
        assert [it.figure for it in seats] == [
            it.figure for it in (tables.setdefault(game, seats) if game == "caverns" else first)
        ]


def test_a_voyage_keeps_colours_and_faces_in_the_dungeon(sit):
    couch = sit()
    couch.click("voyage", "next", "adventure-2", "adventure-3", "next")
    game = game_of(couch)
    couch.app.session.leave()
    below = cat_seats(sail(game, "camp shop"))
    assert all(cat.figure != hero.figure for cat, hero in zip(below, game.seats, strict=True))
    for look in (looks.colour, looks.base, looks.face):
        assert [*map(look, below)] == [*map(look, game.seats)]


def test_a_seat_of_an_older_save_or_a_newer_one_looks_like_its_figure():
    for figure in FIGURE_COLOURS:
        for seat in (Seat("", figure, HUMAN), Seat("", figure, HUMAN, colour="../mauve", face="dragon")):
            assert (looks.base(seat), looks.face(seat)) == (f"bases/{figure}", f"faces/{figure}")
            assert looks.colour(seat) == TEAMS[figure] == PLAYER_COLOURS[FIGURE_COLOURS[figure]]


def test_every_colour_has_its_pictures():
    for seat in (Seat("", "panda", HUMAN, colour=colour) for colour in COLOURS):
        pictures = looks.base(seat), looks.base(seat, poster=True), looks.pet_base(seat), looks.emblem(seat)
        assert all(seat.colour in picture and size_of(picture) for picture in pictures)


def test_no_two_seats_share_a_colour_a_figure_or_a_person_whatever_is_done(sit):
    profiles, chance = sit().app.profiles, random.Random(1)
    family = [profiles.create(str(n), f"faces/{chance.choice(FACES[:3])}", "red") for n in range(3)]
    stale = LastSeat("wizard", family[0].id, "\0", ("panda", "dragon"), 0, "red")
    seating = Seating(profiles, {name: name for name in FACES[:4]}, [stale, stale, replace(stale, profile="gone")])
    for _ in range(150):
        chair = chance.choice(seating.chairs)
        match chance.randrange(6):
            case 0 if not seating.is_full:
                seating.add()
            case 1 if len(seating.chairs) > 1:
                seating.chairs.remove(chair)
            case 2:
                seating.sit(chair, chance.choice([None, *seating.absent]))
            case 3:
                seating.turn_figure(chair, chance.choice((-1, 1)))
            case 4 if not chair.profile:
                seating.turn_colour(chair)
        seats = seating.seats()
        for values in zip(
            *((it.colour, it.figure, it.profile or n, it.face or n) for n, it in enumerate(seats)), strict=True
        ):
            assert len(set(values)) == len(seats)


def offered(couch):
    couch.app.go_home()
    couch.app.frame(0)
    couch.click("island", "start")
    return [chapter.rules.number for chapter in game_of(couch).match.position.setup.chapters]


def test_one_adventure_is_offered_and_then_the_next_that_somebody_has_not_played(sit):
    couch = sit()
    assert (offered(couch), offered(couch)) == ([1], [1])
    open_game(couch.app, games.play(games.island_game(["human", "easy"], [1]), None, "normal"))
    couch = sit()
    assert offered(couch) == [2]
    mia = couch.app.profiles.create("Mia", "faces/panda")
    last_table.amend(couch.app.data, seats=(LastSeat(), LastSeat(profile=mia.id)))
    assert offered(couch) == [1]


def test_a_first_win_does_not_make_a_veteran_but_a_record_of_the_last_release_does(sit):
    couch = sit()
    old, new = (couch.app.profiles.create(name, "faces/panda") for name in ("Old", "New"))
    game = games.play(games.island_game(["human", "easy"], [1]), None, "normal")
    as_old, as_new = (replace(game, seats=(replace(game.seats[0], profile=it.id), game.seats[1])) for it in (old, new))
    couch.app.profiles.note_finished(as_old)
    open_game(couch.app, as_new)
    assert couch.app.profiles.record(new.id).island_games == 1
    last_table.amend(couch.app.data, seats=(LastSeat(profile=old.id),))
    assert offered(couch) == [1, 2, 3, 4, 5, 6, 7]
    last_table.amend(couch.app.data, seats=(LastSeat(profile=new.id),))
    assert offered(couch) == [2]


def test_the_options_come_back_too(sit):
    sit().click("caverns", "next", "mat-large", "mode-advanced", "boss-bath", "next")
    sit().click("island", "next", "free_aim", "by_the_book", "next")
    couch = sit()
    couch.click("caverns", "add", "start")
    setup = game_of(couch).match.position.setup
    assert (setup.mat.name, setup.mode, len(setup.bosses) > 1) == ("large", "advanced", True)
    couch = sit()
    couch.click("voyage", "start")
    options = game_of(couch).match.position.setup.island.options
    assert (options.free_aim, options.by_the_book) == (True, False)


def test_by_the_book_comes_back_for_the_caverns_and_for_both_legs_of_a_voyage(sit):
    sit().click("caverns", "next", "mat-short", "by_the_book", "next")
    couch = sit()
    couch.click("voyage", "start")
    assert not game_of(couch).match.position.setup.caverns.by_the_book
    sit().click("voyage", "next", "by_the_book", "next")
    couch = sit()
    couch.click("voyage", "start")
    setup = game_of(couch).match.position.setup
    assert setup.caverns.by_the_book and setup.island.options.by_the_book
    couch = sit()
    couch.click("caverns", "add", "start")
    first = game_of(couch).match.position
    first.dungeon.won = True
    couch.app.play_again()
    assert first.setup.by_the_book and game_of(couch).match.position.setup == first.setup


@pytest.mark.parametrize("name", ["caverns-won", "caverns-lost"])
def test_play_again_after_an_older_versions_dungeon_mixes_no_new_bosses_with_old_cards(sit, name):
    couch, old = sit(), load(Path(__file__).parents[1] / "saves" / "fixtures" / "v1" / "saves" / f"{name}.json")
    couch.app.session.latest = old
    couch.app.play_again()
    before, after = old.match.position.setup, game_of(couch).match.position.setup
    assert after.numbers.crack and after.monsters == tables.monsters()
    assert (after.mode, after.mat.name) == (before.mode, before.mat.name)


@pytest.mark.parametrize("text", ["{", '{"version": 2}', json.dumps({"version": 1, "seats": [{"hand": 9}]})])
def test_a_damaged_or_newer_file_costs_only_the_defaults_and_is_kept(sit, text):
    couch = sit()
    root = couch.app.data.root
    root.mkdir(exist_ok=True)
    (root / "last-table.json").write_text(text, "utf-8")
    couch.click("island", "hand-0", "start")
    assert [file.read_text("utf-8") for file in root.glob("last-table.json.damaged-*")] == [text]
    assert [seat.hand for seat in last_table.load(couch.app.data).seats] == [1, 0]


@pytest.mark.parametrize("kind", SCREENS)
def test_play_again_keeps_the_table_and_the_set_up_and_draws_a_new_seed(sit, kind):
    couch = sit()
    couch.click(kind, "add", "hand-1", "start")
    before = game_of(couch)
    setup = before.match.position.setup
    couch.app.session.put_away()
    couch.app.play_again()
    after = game_of(couch)
    assert (after.kind, after.seats) == (kind, before.seats)
    assert after.id != before.id and after.match.seed != before.match.seed
    again = after.match.position.setup
    assert (replace(again, bosses=setup.bosses) if kind == "caverns" else again) == setup


def test_play_again_after_a_game_of_the_last_release_gives_no_two_seats_one_colour(sit):
    couch, game = sit(), games.island_game(["human", "easy"], [1])
    mia = couch.app.profiles.create("Mia", f"faces/{game.seats[1].figure}-pet")
    couch.app.session.latest = replace(game, seats=(replace(game.seats[0], profile=mia.id), game.seats[1]))
    couch.app.play_again()
    hers, other = map(looks.colour, game_of(couch).seats)
    assert hers == PLAYER_COLOURS[mia.colour] != other
