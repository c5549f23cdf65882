"""A person's turn in the rumble and the raid."""

import random
from dataclasses import replace
from itertools import count

import pygame
import pytest

from game.island.events import Stepped
from game.island.masters import flow, plans
from game.island.masters.events import Hurt, RaidersStrike, SpellCast
from game.island.pieces import NOWHERE, hero_of, is_hero
from maps.island.spells import look_of
from scenes.island.masters import outlook
from tests.saves import games
from tests.scenes import island_player
from tests.scenes.sketch import Sketch
from tests.scenes.steering import Pads
from tests.scenes.test_any_controls import check_the_focus
from tests.scenes.test_masters_playback import random_game


def table_where(sit, number, wanted, players="human,human,human,human"):
    """Bots play until `wanted(bout)` gives something, which is returned with a couch at that decision."""
    for seed in "abcdefgh":
        game = island_player.new_game(players, [number], seed)
        while not game.match.over:
            games.play(game, 1, "easy")
            bout = game.match.position.adventure
            if bout and bout.phase == "play" and (found := wanted(bout)):
                couch = sit(game)
                couch.settle()
                return couch, found
    raise AssertionError("no such position")


def casts_where(bout, wanted):
    return [
        plan.then
        for spell in bout.stage.spells_of(bout.piece)
        for plan in plans.plans(bout, spell.id).values()
        if plan.then and not spell.damage and wanted(plan, outlook.of_plan(bout, plan))
    ]


@pytest.mark.parametrize("number", [8, 9])
def test_a_child_who_follows_the_finger_reaches_the_end_and_every_preview_comes_true(sit, number):
    couch, previews = sit(island_player.new_game("human,easy", [number])), 0
    couch.click("go")
    couch.settle()
    scene = couch.scene
    couch.click("hint")
    clicks = count()
    while couch.scene is scene:
        assert next(clicks) < 1000, "the finger leads nowhere"
        couch.wait(lambda: scene.hinter.hint)
        name = scene.hinter.hint.controls()[0]
        couch.hover(name)
        preview, seen = scene.preview, len(scene.table.match.events)
        couch.click(name)
        couch.click(*({"anyway"} & set(couch.controls)))
        couch.settle()
        if preview and name.startswith("square-") and not preview.move.after.pending:
            happened = scene.table.match.events[seen:]
            hurt = [it for it in happened if isinstance(it, Hurt)]
            if (
                couch.scene is scene
                and scene.field.bout.seat == 0
                and not any(isinstance(it, RaidersStrike) for it in happened)
                and hero_of(0) not in preview.move.knocked_out
            ):
                assert scene.field.bout.at == preview.move.after.at
                assert sum(it.injuries for it in hurt) == sum(preview.move.injuries.values())
                previews += 1
    assert previews > 5
    assert scene.table.match.over


@pytest.mark.parametrize("seats", [2, 4])
def test_the_marks_of_the_raiders_are_what_they_then_do(seats):
    compared = 0
    for seed in "abcd":
        forecast = None
        for position, log in random_game(9, seats, seed):
            if forecast and log and isinstance(log[0], RaidersStrike):
                struck = [(it.piece, it.square) for it in log if isinstance(it, SpellCast)]
                assert struck == [(it.raider, it.target) for it in forecast.strikes]
                hurt = [it for it in log if isinstance(it, Hurt)]
                assert {it.piece for it in hurt} == set(forecast.injuries)
                assert sum(it.injuries for it in hurt) == sum(forecast.injuries.values())
                compared += 1
            forecast = position.adventure and outlook.of_round_end(position.adventure)
    assert compared > 3


def test_a_finger_points_first_and_casts_second_and_undo_takes_it_back(sit):
    couch, (cast, *_) = table_where(
        sit,
        9,
        lambda bout: casts_where(bout, lambda plan, move: move.slides and not plan.path and not move.knocked_out),
    )
    scene, before = couch.scene, couch.scene.table.position.adventure.copy()
    couch.tap(cast.spell)
    assert look_of(cast.spell).about in couch.words
    couch.tap(f"square-{cast.square}")
    couch.app.frame(0)
    foreseen = scene.preview.move.after
    assert scene.table.position.adventure == before != foreseen
    assert {piece: figure.at for piece, figure in scene.field.figures.items()} == {
        piece: scene.field.layout.feet(square) for piece, square in enumerate(before.at) if square != NOWHERE
    }
    couch.tap(f"square-{cast.square}")
    couch.settle()
    assert scene.table.position.adventure == foreseen
    couch.click(cast.spell)
    assert "Each spell works once a turn" in couch.words
    couch.click("undo")
    assert scene.table.position.adventure == before


def test_keys_choose_a_spell_put_it_away_and_cast_it(sit):
    couch, (cast, *_) = table_where(sit, 8, lambda bout: casts_where(bout, lambda plan, _move: not plan.path))
    scene = couch.scene

    def choose():
        couch.key(pygame.K_TAB)
        scene.focus.name = cast.spell
        couch.key(pygame.K_RETURN)

    choose()
    couch.key(pygame.K_ESCAPE)
    assert couch.scene is scene
    assert scene._commands.spell is None
    choose()
    couch.key(pygame.K_RETURN)
    couch.wait(
        lambda: any(isinstance(it, SpellCast) and it.spell == cast.spell for it in scene.table.match.events[-20:])
    )


def test_a_spell_stays_chosen_while_its_caster_walks_but_not_for_the_next_player(sit):
    def walks_with_a_spell(bout):
        spells = [it.id for it in bout.stage.spells_of(bout.piece) if not it.on_the_ground and not bout.cast]
        return [
            (spell, at)
            for spell in spells
            for at, plan in plans.plans(bout, spell).items()
            if len(plan.path) > 1 and not plan.then
        ]

    couch, ((spell, square), *_) = table_where(sit, 8, walks_with_a_spell)
    couch.click(spell, f"square-{square}")
    couch.settle()
    assert isinstance(couch.scene.table.match.events[-1], Stepped)
    assert couch.scene._commands.spell == spell
    couch.click("done")
    couch.settle()
    assert couch.scene._commands.spell is None


def test_every_click_that_does_nothing_says_why(sit):
    couch, _found = table_where(sit, 9, lambda bout: bout.round > 1 and not bout.cast)
    commands = couch.scene._commands
    for spell in commands.usable:
        couch.click(spell)
        for square in commands.bout.arena.grid.squares:
            assert bool(commands.refusal(square)) == (
                square not in commands.plans and square != commands.bout.at[commands.piece]
            )


def test_a_hero_who_knocks_himself_out_still_ends_his_turn_with_the_button(sit):
    def own_goals(bout):
        bout.injuries[bout.piece], was = bout.hp(bout.piece) - 1, bout.injuries[bout.piece]
        found = casts_where(bout, lambda plan, move: plan.piece in move.knocked_out and not plan.path)
        bout.injuries[bout.piece] = bout.injuries[bout.piece] if found else was
        return found

    couch, (cast, *_) = table_where(sit, 8, own_goals)
    seat = couch.scene.table.asking
    couch.click(cast.spell, f"square-{cast.square}")
    couch.wait(lambda: couch.lingering)
    assert couch.scene.table.lingering == seat
    assert "skip" not in couch.controls
    couch.click("undo")
    couch.settle()
    assert couch.scene.field.bout.at[cast.piece] != NOWHERE


def test_a_bot_points_at_its_target_before_it_casts(sit):
    couch = sit(island_player.new_game("normal,normal,human", [9]))
    couch.click("go")
    scene = couch.scene
    couch.wait(lambda: scene.preview, step=0.3, watch=lambda: None)
    cast, foreseen = scene.preview.plan.then, scene.preview.move.after
    assert cast.spell not in scene.field.bout.cast
    assert foreseen.at == scene.table.position.adventure.at


@pytest.mark.parametrize("number", [8, 9])
def test_a_pad_reaches_every_control_and_plays_two_rounds(sit, number):
    couch, seen = sit(island_player.new_game("human,human", [number]), kind=Pads), set()
    couch.click("go")
    island_player.play(couch, until=lambda: couch.scene.field.bout.round > 2, look=lambda: check_the_focus(couch, seen))
    assert any(isinstance(it, SpellCast) and is_hero(it.piece) for it in couch.scene.table.match.events)


@pytest.mark.parametrize("number", [8, 9])
def test_a_toddler_who_presses_anything_breaks_nothing(sit, monkeypatch, number):
    monkeypatch.setattr("scenes.shell.app.Ui", Sketch)
    couch, chance = sit(island_player.new_game("human,human,easy", [number])), random.Random(number)
    couch.app.settings.tips = couch.app.settings.throw_dice = couch.app.settings.danger = True
    couch.click("go")
    scene = couch.scene
    for _press in range(250):
        couch.app.frame(chance.choice((0.1, 1.3, 1.3)))
        names = [it for it in couch.controls if it not in ("pause", "log", "notebook", "hint")]
        if couch.scene is scene and scene._commands and chance.random() < 0.8:
            names = [*scene._commands.usable * 2, "done", *(f"square-{it}" for it in scene._commands.marked)]
        if scene.table.match.over:
            break
        if names := [it for it in names if it in couch.controls]:
            couch.press(couch.point(chance.choice(names)))
    assert scene.field.bout.round > 1


@pytest.mark.parametrize("profiles", [("one", "one"), (None, None), ("one", None)])
def test_hints_stay_on_only_for_one_person_who_leads_two_heroes(sit, profiles):
    game = island_player.new_game("human,human", [9])
    game.seats = tuple(replace(seat, profile=it) for seat, it in zip(game.seats, profiles, strict=True))
    couch = sit(game)
    couch.click("go")
    couch.settle()
    couch.click("hint")
    couch.end_move()
    couch.settle()
    assert couch.scene.table.asking == 1
    assert couch.scene.hinter.on == (profiles[0] == profiles[1])


def test_an_arrow_leads_to_another_side_of_an_enemy_from_which_the_spell_goes_another_way(sit):
    def pushes(bout):
        return [it.id for it in bout.stage.spells_of(bout.piece) if it.id == "shove" and plans.other_sides(bout, it.id)]

    couch, (spell,) = table_where(sit, 8, pushes)
    couch.click(spell)
    scene = couch.scene
    stand, target = scene._commands.sides(spell)[0]
    couch.hover(f"square-{target}")
    nearest = scene.preview.move.after.at
    assert "To aim from another side, walk to a golden arrow first." in couch.words
    couch.click(f"square-{stand}")
    couch.settle()
    couch.hover(f"square-{target}")
    assert scene.preview.plan.then.spell == spell and not scene.preview.plan.path
    assert scene.preview.move.after.at != nearest


def test_the_square_of_a_knocked_out_heros_return_is_shown(sit):
    couch, ways = table_where(sit, 8, flow.ways_back)
    hero, square = next(iter(ways.items()))
    couch.hover(f"square-{square}")
    assert f"{couch.scene.field.roster.name(hero)} comes back here" in couch.words


def test_the_raids_goal_is_whole_in_the_largest_text(sit):
    couch = sit(island_player.new_game("human,easy", [9]))
    couch.click("go")
    couch.settle()
    couch.app.change_setting("text_size", 150)
    couch.app.change_setting("language", "de")
    couch.resize((1280, 720))
    assert couch.faults() == []
