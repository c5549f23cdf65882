"""The ways into the rumble and the raid, and out of them."""

import json
import re
from dataclasses import replace
from itertools import product

import pytest

from maps import seeds
from maps.island.adventures import boxed_chapters, chapters
from maps.island.masters import raid_island, with_raid_island
from saves import albums, solo_player
from saves.files import DataDir
from saves.format import Encoder, load
from saves.raids import SoloRaids, Win
from scenes.island import new_games, podium
from scenes.island.choices import IslandChoices
from scenes.island.masters.raid_ending import RaidEndingScene
from scenes.island.masters.teams import fitted, moved_on
from scenes.island.podium import PodiumScene
from scenes.island.roster import Roster
from scenes.registry import open_game, summary
from scenes.voyage.finale import FinaleScene
from scenes.voyage.story import roles
from tests.saves import games
from tests.scenes.masters_endings import end, island_of
from tests.voyage.voyages import new_voyage, sail


def game_of(couch):
    return couch.app.session.open.game


def numbers_of(game):
    return [chapter.rules.number for chapter in island_of(game).setup.chapters]


def finish(couch, ending, **how):
    game, path = game_of(couch), couch.app.session.open.autosave.path
    couch.app.session.leave()
    open_game(couch.app, end(game, ending, **how), path)
    couch.app.frame(4)
    return game


@pytest.mark.parametrize(("seats", "ways"), [(2, 1), (3, 4), (4, 14)])
def test_presses_reach_every_way_of_making_teams_and_never_only_one_team(seats, ways):
    reached = {fitted((), seats)}
    while more := {moved_on(teams, seat) for teams, seat in product(reached, range(seats))} - reached:
        reached |= more
    assert len({tuple(map(teams.index, teams)) for teams in reached}) == ways
    assert all(max(teams) > 1 for teams in reached)


def test_the_masters_ask_nothing_until_chosen_and_their_answers_come_back(sit):
    couch = sit()
    couch.click("island", "add", "next", "masters")
    assert not {"team-0", "gentle", "words", "next"} & set(couch.controls)
    couch.click("adventure-8", "team-0", "adventure-9", "fierce", "words")
    couch.type("frog star yarn")
    couch.click("next", "next")
    setup = game_of(couch).match.position.setup
    assert (numbers_of(game_of(couch)), setup.teams, setup.masters.raid.difficulty) == ([8, 9], (1, 1, 2), "fierce")
    assert (game_of(couch).match.seed, setup.chapters[1].island) == ("frog-star-yarn", raid_island("frog-star-yarn"))

    couch.app.go_home()
    couch.app.frame(0)
    couch.click("voyage", "next", "all", "masters", "adventure-8", "adventure-9", "back", "new_islands", "next")
    setup = island_of(game_of(couch)).setup
    assert (numbers_of(game_of(couch)), setup.teams) == (list(chapters()), (1, 1, 2))
    assert [bool(it.island.seed) for it in setup.chapters] == [it in boxed_chapters() for it in chapters()]
    assert setup.masters.raid.difficulty == "fierce" and setup.chapters[8].island == raid_island(
        game_of(couch).match.seed
    )


@pytest.mark.parametrize("more", [{}, {"teams": [7, 7], "difficulty": "nasty"}, {"teams": [1, 1, 2]}])
def test_an_older_or_unsuitable_last_table_gives_no_teams_and_the_gentle_raid(sit, more):
    app = sit().app
    app.data.root.mkdir(parents=True, exist_ok=True)
    table = {"version": 1, "island_options": ["free_aim"]} | more
    (app.data.root / "last-table.json").write_text(json.dumps(table), "utf-8")
    choices, seats = IslandChoices(app), games.island_game(["human", "easy"], [1]).seats
    assert choices.adventures(seats) == {1}
    choices.picked = frozenset({8, 9})
    setup, _seed = choices.dealt(seats)
    assert (setup.options.free_aim, setup.teams, setup.masters.raid.difficulty) == (True, (1, 2), "gentle")


def test_another_raid_has_the_island_of_its_new_words_but_a_familys_own_island_stays(tmp_path):
    game = games.island_game(["human", "easy"], [9])
    setup = game.match.position.setup
    dealt = new_games.new_game(game.seats, with_raid_island(setup, "old"), "old")
    (tmp_path / "raid.json").write_bytes(Encoder(dealt).encode().encode())
    for _ in range(5):
        again = new_games.again(load(tmp_path / "raid.json"))
        assert seeds.words_of(again.match.seed)
        assert again.match.position.stage.island == raid_island(again.match.seed)
    own = replace(setup.chapters[0], island=replace(setup.chapters[0].island, name="Ours"))
    again = new_games.again(new_games.new_game(game.seats, replace(setup, chapters=(own,))))
    assert again.match.position.setup.chapters == (own,)


def test_one_person_loses_a_raid_tries_it_again_comes_back_to_it_and_wins(sit):
    couch = sit()
    app = couch.app
    zoe = app.profiles.create("Zoé", "faces/mage").id
    solo_player.store(app.data, zoe)
    couch.click("solo", "raid", "right-1", "lively", "next")
    lost = finish(couch, "overrun", hearts=0)
    assert lost.seats[0].figure == "mage" and len({seat.colour for seat in lost.seats}) == 2
    assert isinstance(couch.scene, RaidEndingScene) and "Won by" not in summary(lost).progress
    assert albums.open_album(app.profiles, zoe) == {("sticker", "ahoy")} and not app.session.raids.best(zoe)
    app.session.news = {}
    app.frame(0)
    couch.click("same")
    retry = game_of(couch)
    assert (retry.match.seed, retry.match.position.setup) == (lost.match.seed, lost.match.position.setup)

    open_game(app, games.island_game(["human", "human"], [9]))  # two guests play meanwhile
    app.go_home()
    app.frame(0)
    couch.click("solo", "raid", "continue")
    assert game_of(couch).id == retry.id
    won = finish(couch, "chief", hearts=2)
    assert {("sticker", "champion"), ("sticker", "guardian")} <= app.session.news[zoe]
    record = app.profiles.record(zoe)
    assert (record.island_games, record.island_wins) == (2, 1)
    assert SoloRaids(app.data).best(zoe) == {"lively": Win(2, won.match.position.results[0].rounds)}


def test_the_best_raid_keeps_the_most_hearts_and_then_is_the_quickest(tmp_path):
    (tmp_path / "raids").mkdir()
    for name in ("gentle-9-3", "gentle-10-8", "gentle-10-7", "fierce-1-9", "gentle-99-1-laptop", ".DS_Store"):
        (tmp_path / "raids" / name).touch()
    assert SoloRaids(DataDir(tmp_path)).best(None) == {"gentle": Win(10, 7), "fierce": Win(1, 9)}


def test_a_team_stands_together_on_the_podium_and_its_members_do_not_tie(sit, monkeypatch):
    couch, game = sit(), games.island_game(["human"] * 4, [8])
    game = new_games.new_game(game.seats, replace(game.match.position.setup, teams=(1, 2, 1, 2)))
    couch.app.stack.reset(PodiumScene(couch.app, end(game, "goal", (1, 3, 1, 3)).match.position, Roster(game.seats)))
    drawn = []
    monkeypatch.setattr(podium, "draw_rosette", lambda *_: drawn.append("rosette"))
    monkeypatch.setattr(couch.app.ui, "cover", lambda name, *_: drawn.extend(re.findall(r"podium-\d", name)))
    couch.app.frame(0)
    assert drawn[-6:] == ["rosette"] * 2 + ["podium-1"] * 2 + ["podium-2"] * 2
    assert "The team wins!" in couch.words and not any("share" in words for words in couch.words)
    losers = [it.rect for it in couch.app.ui.letterings if it.text in (game.seats[1].name, game.seats[3].name)]
    assert len(losers) == 2 and all(rect.centerx < couch.app.ui.screen.centerx for rect in losers)


def test_a_voyage_after_a_lost_raid_has_no_champion(sit):
    game = end(new_voyage("human,normal", adventures=(9,)), "overrun", hearts=0)
    couch = sit(game)
    assert isinstance(couch.scene, RaidEndingScene)
    couch.app.session.leave()
    island, exchange = island_of(game), game.match.position.setup.exchange
    assert set(exchange.purses(island)) == {exchange.packed + exchange.earned(island.scores()[0], 1)}
    couch.app.stack.reset(FinaleScene(couch.app, sail(game, "caverns move")))
    couch.app.frame(0)
    assert "Monsters beaten:" in couch.words and not any("Champion" in words for words in couch.words)
    assert roles(game)["champions"] == roles(game)["heroes"]
