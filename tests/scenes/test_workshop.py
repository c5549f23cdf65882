"""The paint shop, the dice bag and the album, and what they change at the table."""

import re
import shutil
from dataclasses import replace

import pygame

from game.island.pieces import pets_of
from game.looks import Coat, Dice, Look, Outfit
from maps.caverns import tables
from maps.collectibles.paints import wares
from maps.collectibles.stickers import first_sheets
from saves import albums, looks_store
from scenes.island import moments
from scenes.island.flow import summary
from scenes.island.podium import PodiumScene
from scenes.island.puzzles import PuzzlesScene
from scenes.island.roster import Roster
from scenes.parts import looks
from scenes.profile.album import AlbumScene
from scenes.profile.family import FamilyScene
from scenes.profile.workshop import LockedScene
from scenes.registry import open_game, watch_game
from scenes.voyage.chart import ChartScene
from scenes.voyage.finale import FinaleScene
from scenes.voyage.story import roles
from sprites.repaint import original
from tests.saves.games import caverns_game, island_game, play
from tests.voyage.voyages import new_voyage, sail


def at_the_family(sit):
    couch = sit()
    zoe = couch.app.profiles.create("Zoé", "faces/cat-rogue")
    couch.app.stack.reset(FamilyScene(couch.app))
    couch.app.frame(0)
    return couch, zoe, lambda: looks_store.look_of(couch.app.profiles, zoe.id)


def sea_blue(couch):
    """How many pixels of the window have the paint's own colour, or its lit side's."""
    couch.app.update(1)
    couch.app.draw()
    light, base, _shade = wares().paints["sea"].tones
    colour = pygame.Color(light).lerp(base, 0.5)
    return pygame.mask.from_threshold(couch.app.window.get_surface(), colour, (28, 28, 12, 255)).count()


def test_painting_is_kept_at_once_and_can_be_undone_and_washed_off(sit):
    couch, _zoe, look = at_the_family(sit)
    couch.click("paint-0", "pick-sea", "tab-clothes", "pick-lemon", "cat-mage", "pick-apple")
    painted = Look((Coat("mage", clothes="apple"), Coat("rogue", "sea", clothes="lemon")))
    assert (look(), couch.faults()) == (painted, [])
    couch.click("usual")
    assert look() == Look(painted.coats[1:])
    couch.click("undo", "pick-gold")
    assert isinstance(couch.scene, LockedScene) and "Island champion" in couch.words and look() == painted


def test_a_hero_is_painted_with_her_pets_and_an_undo_fetches_her_back(sit):
    couch, _zoe, look = at_the_family(sit)
    couch.click("paint-0", "mage", "tab-skin", "pick-cream", "tab-markings", "pick-apple")
    painted = Look(outfits=(Outfit("mage", skin="cream", markings="apple"),))
    assert (look(), couch.faults()) == (painted, [])
    couch.click("surprise")
    assert look().outfit("mage").skin == "cream" and look().outfit("mage").hair
    couch.click("tickle", "cat-mage", "undo")
    assert look() == painted and couch.scene.choice == painted.outfits[0]


def test_a_hero_is_painted_from_her_chair_and_then_on_her_card(sit, monkeypatch):
    couch = sit()
    zoe = couch.app.profiles.create("Zoé", "faces/panda-pet")
    couch.click("island", "profile-0", "pick-0", "paint-0", "tab-fur", "pick-sea", "done")
    assert looks_store.look_of(couch.app.profiles, zoe.id) == Look(outfits=(Outfit("panda", fur="sea"),))
    assert painted_ones(couch, monkeypatch) >= {"posters/panda-pet-idle", "faces/panda-pet"}
    couch.click("add", "add")
    assert {"paint-0", "remove-0", "remove-3"} <= couch.controls.keys() and couch.faults() == []
    couch.app.stack.reset(FamilyScene(couch.app))
    assert painted_ones(couch, monkeypatch) == {"faces/panda-pet"}


def pictures_from_now_on(couch, monkeypatch):
    drawn, picture = set(), couch.app.ui.cache.picture
    monkeypatch.setattr(couch.app.ui.cache, "picture", lambda name, size: drawn.add(name) or picture(name, size))
    couch.app.ui.drawn_before, couch.app.ui.drawn_now = {}, {}
    return drawn


def painted_ones(couch, monkeypatch):
    drawn = pictures_from_now_on(couch, monkeypatch)
    couch.app.frame(2)
    return {original(name).replace("-blink", "-idle") for name in drawn if "@" in name}


def test_an_island_game_shows_nothing_of_a_painted_team_unpainted_and_keeps_its_bases(sit, monkeypatch):
    couch, game = sit(), island_game(["human", "easy"], (1,))
    hers, his = game.seats
    look = Look(outfits=tuple(Outfit(seat.figure, clothes="sea", fur="sea") for seat in game.seats))
    game.seats = replace(hers, look=look, colour="pink"), his
    game = play(game)
    drawn = pictures_from_now_on(couch, monkeypatch)
    watch_game(couch.app, game)
    couch.wait(lambda: sum(name.startswith("bases/") for name in drawn) > 2, 0.5, lambda: None)
    drawn.update(picture for stack in summary(game).miniature.stacks for picture in stack)
    couch.app.stack.reset(PodiumScene(couch.app, game.match.position, Roster(game.seats)))
    couch.app.frame(3)
    theirs = [
        {name for name in drawn if re.match(rf"(heroes|pets|faces|posters)/{seat.figure}", original(name))}
        for seat in game.seats
    ]
    assert {name.split("/")[0] for name in theirs[0]} == {"heroes", "pets", "faces", "posters"}
    assert [{"@" in name for name in names} for names in theirs] == [{True}, {False}]
    assert {name for name in drawn if name.startswith("bases/")} == {"bases/pink", looks.base(his), looks.pet_base(his)}


def test_a_celebration_shows_each_pet_in_its_owners_paints():
    hers, his = island_game(["human", "easy"], (1,)).seats
    roster = Roster([replace(hers, look=Look(outfits=(Outfit(hers.figure, fur="sea"),))), his])
    her_pets = (
        moments.catch(roster, 1, pets_of(0)[0], 1).pet,
        moments.rescue(roster, 0).pet,
        *moments.finish(roster, 0, 1, 2).pets,
    )
    assert {(original(pet), "@" in pet) for pet in her_pets} == {(f"posters/{hers.figure}-pet", True)}
    assert moments.catch(roster, 0, pets_of(1)[0], 1).pet == f"posters/{his.figure}-pet"


def test_the_voyage_draws_a_painted_hero_from_the_chart_to_the_finale(sit, monkeypatch):
    couch, game = sit(), sail(new_voyage())
    hero = game.seats[0].figure
    game.seats = replace(game.seats[0], look=Look(outfits=(Outfit(hero, clothes="sea"),))), *game.seats[1:]
    drawn = pictures_from_now_on(couch, monkeypatch)
    drawn.update(picture for pictures in roles(game).values() for picture in pictures)
    for scene in (ChartScene(couch.app, game, 0, lambda: None), FinaleScene(couch.app, game)):
        couch.app.stack.reset(scene)
        couch.app.frame(3)
    hers = {name for name in drawn if re.match(rf"(heroes|posters)/{hero}(?!-base)", original(name))}
    assert {name.split("/")[0] for name in hers} == {"heroes", "posters"} and all("@" in name for name in hers)


def test_a_sticker_opens_its_dice_and_a_surprise_takes_only_what_is_open(sit):
    couch, zoe, look = at_the_family(sit)
    (folder := couch.app.profiles.home(zoe.id) / "album").mkdir()
    (folder / "sticker-bare-paws").touch()
    couch.click("dice-0", "pick-cherry", "tab-pattern", "pick-paws", "tab-numerals", "pick-ink")
    assert (look().dice, couch.faults()) == (Dice("cherry", "paws", "ink"), [])
    seen = set()
    for _ in range(30):
        couch.controls["surprise"].action()
        seen.add(look().dice)
    assert len(seen) > 20
    assert {wares().paints[dice.colour].sticker for dice in seen} == {""}
    assert {wares().patterns[dice.pattern or "plain"].sticker for dice in seen} == {"", "bare-paws"}


def test_a_cat_is_painted_from_its_chair_and_only_with_a_profile(sit):
    couch = sit()
    couch.app.profiles.create("Zoé", "faces/panda")
    couch.click("caverns")
    assert "paint-0" not in couch.controls
    couch.click("profile-0", "pick-0")
    before = sea_blue(couch)
    couch.click("paint-0", "pick-sea", "done")
    assert sea_blue(couch) > before + 100


def test_a_replay_shows_the_paints_and_dice_without_the_profile(sit):
    couch, game = sit(), play(caverns_game(["human"]), 6)
    counts = []
    for look in (Look(), Look((Coat("mage", "sea", "sea", "sea"),)), Look(dice=Dice("sea"))):
        game.seats = (replace(game.seats[0], profile="0" * 20, look=look),)
        watch_game(couch.app, game)
        couch.app.frame(0)
        counts.append(sea_blue(couch))
    assert min(counts[1:]) > counts[0] + 20
    party = couch.scene.party
    assert party.dice(0).material == looks.paint("sea") and party.figure(0, (0, 0), 1).base == "bases/cat-mage"


def test_new_stickers_are_cheered_for_each_person_and_are_then_in_the_album(sit):
    couch, game = sit(), play(caverns_game(["human", "human", "human"]))
    ids = [couch.app.profiles.create(name, "faces/panda").id for name in ("Zoé", "Papa")]
    game.seats = tuple(replace(seat, profile=id) for seat, id in zip(game.seats, [*ids, None], strict=True))
    open_game(couch.app, game)
    couch.app.frame(0)
    couch.app.frame(3)
    couch.click("stickers")
    for name in ("Zoé", "Papa"):
        couch.app.frame(20)
        assert f"Stickers for {name}!" in couch.words and "Into the dark" in couch.words
        couch.click("next")
    assert "stickers" not in couch.controls and "sticker" in couch.heard
    couch.click("album-1", "page-island", "sticker-rescuer")
    assert isinstance(couch.scene, AlbumScene) and "Free all three of your pets from their cages." in couch.words
    assert couch.faults() == []


def test_the_fifth_puzzle_brings_its_sticker_once(sit):
    couch, zoe, _look = at_the_family(sit)
    couch.app.stack.push(puzzles := PuzzlesScene(couch.app, zoe))
    cheered = []
    for n, solved in ((0, True), (1, True), (2, True), (3, True), (3, True), (4, False), (4, True), (5, True)):
        puzzles._ended(n, solved)
        cheered.append(solved and couch.scene._moment.prop == "stickers/puzzle")
    assert cheered == [False] * 6 + [True, False]


def test_a_full_sheet_stays_full_and_everything_has_a_place_on_some_sheet(sit):
    couch = sit()
    zoe = couch.app.profiles.create("Zoé", "faces/panda")
    albums.add(couch.app.profiles, zoe.id, first_sheets())
    couch.click("family", "album-0")
    places = set()
    for page, full in (("island", 12), ("caverns", 12), ("monsters", 20), ("loot", 34), ("bosses", 4), ("knacks", 0)):
        couch.click(f"page-{page}")
        assert not full or f"{full}/{full}" in couch.words
        for sheet in [name for name in couch.controls if name.startswith("sheet-")]:
            couch.click(sheet)
            places |= set(couch.controls)
    kinds = {
        "monster": tables.monsters,
        "loot": tables.cards,
        "knack": tables.knacks,
        "omen": tables.omens,
        "boss": tables.bosses,
    }
    assert {f"{kind}-{name}" for kind, table in kinds.items() for name in table()} <= places


def test_an_id_that_begins_with_another_is_not_taken_for_a_sync_programs_copy(sit):
    profiles = sit().app.profiles
    zoe, found = profiles.create("Zoé", "faces/panda").id, {("loot", "sardine"), ("loot", "sardine-sling")}
    albums.add(profiles, zoe, found)
    shutil.copy(profiles.home(zoe) / "album" / "loot-sardine", profiles.home(zoe) / "album" / "loot-sardine-laptop")
    assert albums.open_album(profiles, zoe) == found
