"""What the screen shows of a rumble and a raid."""

from dataclasses import fields
from itertools import count, islice

import pytest

from game.island.actions import Begin
from game.island.pieces import NOWHERE, RAIDERS
from game.island.position import IslandPosition
from game.island.setup import Options
from game.luck import Luck
from maps import names
from maps.help.notebook import masters_pages, spreads
from maps.island.adventures import island_setup
from maps.island.spells import look_of, spells
from scenes.island.diorama import layout_in
from scenes.island.flow import watch
from scenes.island.masters import page_scripts
from scenes.island.masters.animation_tools import Tools
from scenes.island.masters.animator import Animator, is_animated
from scenes.island.masters.view import BoutView
from scenes.island.roster import Roster
from scenes.island.shown import blank, note
from scenes.parts.effects import Effects
from scenes.ui.canvas import STAGE
from scenes.ui.tween import Clock
from tests.saves import games


def random_game(number, seats, seed):
    """The position and the events after each action."""
    luck, heroes = Luck(seed, "test"), (names.hero_ids() * 2)[seats : 2 * seats]
    setup = island_setup(seats, [number], Options(), heroes=heroes, difficulty="gentle")  # or a raid is over at once
    position, action = IslandPosition(setup), Begin()
    while True:
        log = []
        position.apply(action, log)
        position.settle(lambda _stream, count: luck.pick(range(count)), log)
        yield position, log
        if not position.adventure:
            return
        action = luck.pick(position.legal_actions())


def state_of(bout):
    state = {it.name: getattr(bout, it.name) for it in fields(bout)}
    if "intents" in state:
        state["intents"] = [(raider, it) for raider, it in bout.intents.items() if bout.at[raider] != NOWHERE]
    return state


@pytest.mark.parametrize("number", [8, 9])
@pytest.mark.parametrize("seats", [2, 3, 4])
def test_the_shown_state_follows_the_real_one(number, seats):
    for seed in "abc":
        shown = None
        for position, log in random_game(number, seats, seed):
            shown = shown or blank(position.stage)
            for event in log:
                note(shown, event)
            if position.adventure:
                assert state_of(shown) == state_of(position.adventure)


def stage_of(number):
    return island_setup(4, [number], Options(), heroes=names.hero_ids()).stages[0]


class Player:
    """The animations with no window."""

    def __init__(self, stage, calm):
        roster = Roster(games.island_game(["human"] * stage.seats, [stage.rules.number]).seats)
        self.view, self.clock = BoutView(stage, roster, layout_in(STAGE, stage.island.grid)), Clock()
        self.heard, self.turned = [], False
        self.animator = Animator(Tools(self.view, self.clock, Effects(self.clock), self.heard.append, lambda: calm))

    def play(self, log, step):
        view = self.view
        for event, following in zip(log, [*log[1:], None], strict=False):
            if not is_animated(event):
                view.note(event)
                view.show(view.shown)
                continue
            for _frame in self.animator.animate(event, following):
                self.clock.advance(step)
                self.turned |= any(figure.turn for figure in (*view.figures.values(), *view.leaving))


@pytest.mark.parametrize("number", [8, 9])
@pytest.mark.parametrize(("step", "calm"), [(0.05, False), (0.07, True), (2, False)])
def test_every_animation_leaves_each_figure_at_rest_on_its_square(number, step, calm):
    player = None
    for position, log in islice(random_game(number, 4, str(step)), 300):
        player = player or Player(position.stage, calm)
        player.play(log, step)
        view = player.view
        assert not (view.props or view.leaving or view.sailing or view.pit_sizes or view.glide)
        if bout := position.adventure:
            assert state_of(view.shown) == state_of(bout)
            assert {
                piece: (it.at, it.sunk, it.lift, it.turn % 360, it.size, it.opacity)
                for piece, it in view.figures.items()
            } == {
                piece: (view.layout.feet(square), square in bout.pits, 0, 0, 1, 1)
                for piece, square in enumerate(bout.at)
                if square != NOWHERE
            }
    assert {"bump", "knock-out"} <= set(player.heard)
    assert player.turned != calm or step > 1


def test_every_spell_has_a_sound_and_a_picture_of_its_own():
    looks = [look_of(spell.id) for spell in spells()]
    assert len({look.sound for look in looks}) == len({look.icon for look in looks}) == len(looks)


def acted(script, number, hero, raider=""):
    heroes = sorted(names.hero_ids(), key=lambda it: it != hero)
    bout = page_scripts.set_up(script.board, stage_of(number), heroes, raider)
    return bout, [event for line in script.play if line != "cheer" for event in page_scripts.perform(bout, line)]


def kinds_of(log):
    return {event.kind for event in log}


@pytest.mark.parametrize("number", [8, 9])
@pytest.mark.parametrize("hero", names.hero_ids())
def test_the_notebook_acts_out_what_its_pages_say(number, hero):
    pages = masters_pages()
    for spell in (it for it in spells() if hero in it.casters and it.id in pages.spells):
        _bout, log = acted(pages.spells[spell.id], number, hero)
        assert spell.id == next(event.spell for event in log if event.kind == "spell-cast")
        assert kinds_of(log) & {"moved", "swapped"}, spell.id
    assert "bumped" in kinds_of(acted(pages.bump, number, hero)[1])
    assert "fell" in kinds_of(acted(pages.pit, number, hero)[1])
    if number == 8:
        assert {"scored", "moon-moved"} <= kinds_of(acted(spreads()[8].goal, 8, hero)[1])
    for page in (spreads()[9].goal, spreads()[9].rule) if number == 9 else ():
        bout, log = acted(page, 9, hero)
        moved = {getattr(it, "other", it.piece) for it in log if it.kind in ("moved", "swapped")} - {page_scripts.HERO}
        assert moved == {RAIDERS[0]} and log[-1].kind == "spell-cast" and bout.lost == 0


def test_the_notebook_shows_each_raider_hit_a_pet():
    arena = stage_of(9).arena
    for raider, aiming in arena.raider_aimings.items():
        bout, _log = acted(masters_pages().strikes[aiming.spell.id], 9, "mage", raider)
        assert bout.lost, raider


@pytest.mark.parametrize("number", [8, 9])
def test_a_replay_can_be_picked_up_at_any_turn_and_stepped_through(sit, number):
    couch, game = sit(), games.island_game(["easy"] * 4, [number])
    while sum(event.kind == "turn-began" for event in game.match.events) < 6:
        assert game.match.ask(), "the game ended too soon"
        games.play(game, 1, "easy")
    watch(couch.app, game)
    replay = couch.scene.table
    for turn in (3, 1):
        replay.jump(turn)
        steps = count()
        while replay.turn < turn + 3 and not replay.ended:
            assert next(steps) < 5000, "the replay is stuck"
            replay.step()
            couch.app.update(0.5)
        couch.app.draw()
    replay.toggle()
    couch.wait(lambda: replay.ended)
    field = couch.scene.field
    assert state_of(field.shown) == state_of(game.match.position.adventure)
    assert {piece: it.at for piece, it in field.figures.items()} == {
        piece: field.layout.feet(square) for piece, square in enumerate(field.shown.at) if square != NOWHERE
    }
