import pygame
import pytest

from game.bots.caverns import BOTS as CAVERNS_BOTS
from game.bots.island import BOTS as ISLAND_BOTS
from game.island.events import Looked
from game.island.pieces import NOBODY
from game.simulate import play_out
from saves.format import Encoder, decode
from scenes.registry import summary, watch_game
from tests.scenes import caverns_player, island_player


def played(game, limit=None):
    bots = ISLAND_BOTS if game.kind == "island" else CAVERNS_BOTS
    play_out(game.match, [bots["normal"]] * len(game.seats), limit)
    return game


def watch(sit, game):
    couch = sit()
    watch_game(couch.app, decode(Encoder(game).encode()))
    couch.app.frame(0)
    return couch, couch.scene.table


def board(couch):
    scene = couch.scene
    if hasattr(scene, "field"):
        shown = scene.field.shown
        return shown.stage.rules.number, list(shown.at), list(shown.injuries), shown.kamas, set(scene.field.figures)
    return [cat.copy() for cat in scene.shown.cats], scene.shown.tiles, scene.shown.wanderers, scene.shown.tokens


GAMES = {
    "island": lambda: island_player.new_game("human,human,easy", [1, 4, 7]),
    "caverns": lambda: caverns_player.new_game("human,normal"),
}


@pytest.mark.parametrize("kind", GAMES)
def test_jumping_to_a_turn_shows_what_playing_up_to_it_does(sit, kind):
    game = played(GAMES[kind]())
    couch, replay = watch(sit, game)
    seen = {}

    def look():
        if replay.shown_events() and replay.shown_events()[-1].kind == "turn-began":
            seen[replay.turn] = board(couch)
        return replay.ended

    couch.wait(look, step=0.2)
    assert summary(game).progress in couch.words
    assert len(seen) > 10
    for turn in sorted(seen)[::-3]:
        replay.jump(turn)
        assert board(couch) == seen[turn]


@pytest.mark.parametrize("kind", GAMES)
def test_a_replay_pauses_steps_and_jumps_by_mouse(sit, kind):
    couch, replay = watch(sit, played(GAMES[kind]()))
    couch.click("toggle", "later", "later", "later")
    turn, shown = replay.turn, len(replay.shown_events())
    for _ in range(5):
        couch.app.frame(2)
    assert len(replay.shown_events()) == shown
    couch.click("step")
    for _ in range(30):
        couch.app.update(2)
    assert 0 < len(replay.shown_events()) - shown <= 2
    couch.app.draw()
    couch.click("earlier")
    assert replay.turn == turn - 1
    couch.click("seek")
    assert replay.turn > turn
    assert couch.faults() == []
    assert not {"undo", "done", "nap"} & set(couch.controls)


@pytest.mark.parametrize("finished", [False, True])
def test_a_cage_is_secret_in_a_replay_until_the_game_is_over(sit, finished):
    game = played(island_player.new_game("human,normal", [4]), None if finished else 60)
    assert game.match.over == finished
    assert any(isinstance(event, Looked) for event in game.match.events)
    couch, replay = watch(sit, game)
    told = []

    def look():
        told.append(any(cage.pet != NOBODY for cage in couch.scene.field.shown.cages.values()))
        return replay.ended

    couch.wait(look)
    assert any(told) == finished
    assert any(isinstance(event, Looked) for event in replay.shown_events()) == finished


def test_watching_a_game_from_the_menu_leaves_its_file_alone(sit):
    couch = sit(played(GAMES["caverns"](), 40))
    couch.app.go_home()
    (path,) = couch.app.data.saves.glob("*.json")
    before = path.read_bytes()
    couch.app.frame(1)
    couch.click("games", "watch-0")
    couch.wait(lambda: couch.scene.table.ended)
    couch.key(pygame.K_ESCAPE)
    couch.click("menu")
    assert path.read_bytes() == before
