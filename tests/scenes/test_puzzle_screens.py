import threading
from dataclasses import replace

import pygame

from game.looks import Look, Outfit
from maps.island.puzzles import puzzle_entries, puzzle_of
from saves import looks_store
from scenes.island.puzzle import PuzzleScene
from scenes.island.puzzles import PuzzlesScene
from tests.scenes.test_hints import hinted


def at_the_puzzles(sit):
    couch = sit()
    couch.click("solo", "puzzles")
    return couch


def settle(couch):
    couch.wait(lambda: not isinstance(couch.scene, PuzzleScene) or couch.scene.table.asking is not None)


def test_the_hints_lead_through_every_puzzle_and_the_crowns_are_kept(sit):
    couch = at_the_puzzles(sit)
    couch.click("puzzle-0")
    for entry in puzzle_entries():
        assert couch.scene.entry == entry
        for _press in range(20):
            settle(couch)
            if "Solved! Well done!" in couch.words:
                break
            couch.click(
                hinted(couch) if isinstance(couch.scene, PuzzleScene) else couch.app.controls.suggested or "close"
            )
        couch.click("next" if entry != puzzle_entries()[-1] else "puzzles")
    assert isinstance(couch.scene, PuzzlesScene)
    assert f"{len(puzzle_entries())}/{len(puzzle_entries())}" in at_the_puzzles(sit).words


def test_a_lost_cause_is_named_and_a_lost_turn_can_be_tried_again(sit):
    couch = at_the_puzzles(sit)
    couch.click("puzzle-0")
    settle(couch)
    couch.click("square-5")
    settle(couch)
    couch.click("square-10")
    settle(couch)
    assert hinted(couch) == "undo"
    couch.end_move()
    settle(couch)
    assert "Not this time. There is a way!" in couch.words
    couch.click("again")
    assert couch.scene.table.match.decisions == 0
    couch.click("puzzles")
    assert f"0/{len(puzzle_entries())}" in couch.words


def test_each_die_that_is_to_come_says_what_it_does(sit):
    couch, told = at_the_puzzles(sit), set()
    for number in (6, 14):
        couch.click(f"puzzle-{number}")
        settle(couch)
        assert str(number + 1) in couch.words
        spots = [rect for rect in couch.app.controls.explained if couch.scene.field.areas.tray.contains(rect)][1:]
        for face, spot in zip(couch.scene.puzzle.dice, spots, strict=True):
            couch.post(pygame.MOUSEMOTION, pos=couch.app.ui.to_pixels(spot.center), rel=(0, 0), buttons=(0, 0, 0))
            couch.app.frame(0)
            assert couch.words[-1].lower().startswith(f"{face}:")
            told.add(face)
        couch.click("puzzles")
    assert told == {"critical", "armour", "lock", "dodge", "dofus"}


def test_the_maps_of_the_list_are_not_read_during_a_frame(sit, monkeypatch):
    readers = set()

    def read(entry):
        readers.add(threading.current_thread())
        return puzzle_of(entry)

    monkeypatch.setattr("scenes.island.puzzles.puzzle_of", read)
    assert "The grand finale" in at_the_puzzles(sit).words
    assert readers and threading.main_thread() not in readers


def test_the_solver_is_cheered_in_her_own_paints_and_colour(sit, monkeypatch):
    couch = sit()
    zoe = replace(couch.app.profiles.create("Zoé", "faces/mage"), colour="pink")
    monkeypatch.setattr(looks_store, "look_of", lambda *_: Look(outfits=(Outfit("warrior", clothes="sea"),)))
    couch.app.stack.push(PuzzlesScene(couch.app, zoe))
    couch.scene.open(0)
    settle(couch)
    assert couch.scene.table.seats[0].colour == "pink"
    couch.click("square-8")
    settle(couch)
    assert "@" in couch.scene._moment.figures[0]
