import re
from gettext import NullTranslations

import pytest

from game import language
from game.island.events import AdventureEnded
from saves.format import load
from scenes.island.adventure import AdventureScene
from scenes.island.podium import PodiumScene
from scripts.words import template
from tests.scenes.island_player import new_game, play

ALL = range(1, 8)


def test_all_seven_adventures_from_the_menu_to_the_podium_by_mouse_alone(sit, monkeypatch):
    monkeypatch.setattr("secrets.token_hex", lambda _size: "5eed")
    couch, screens = sit(), set()

    def look():
        screens.add(type(couch.scene).__name__)
        assert couch.faults() == []

    for control in ("island", "add", "normal-1", "next", "next"):
        couch.click(control)
        look()
    play(couch, look=look)

    assert isinstance(couch.scene, PodiumScene)
    assert {"NotebookScene", "AdventureScene", "PeekScene", "ShopScene", "ScorePadScene"} <= screens
    (path,) = (couch.app.data.saves / "finished").glob("*.json")
    game = load(path)
    assert [event.result.number for event in game.match.events if isinstance(event, AdventureEnded)] == list(ALL)
    assert f"{game.seats[game.match.position.places().index(1)].name} wins!" in couch.words
    couch.click("menu")
    assert "continue" not in couch.controls


def test_a_new_player_makes_a_first_move_in_five_clicks(sit):
    couch = sit()
    couch.click("island", "next", "next", "go")
    couch.settle()
    table = couch.scene.table
    decisions = table.match.decisions
    couch.click(f"square-{table.position.legal_actions()[0].square}")
    assert table.match.decisions > decisions


@pytest.mark.parametrize("players", ["normal,random", "easy,normal,random,normal"])
def test_the_events_alone_bring_the_board_to_where_the_match_is(sit, monkeypatch, players):
    compared = []
    catch_up = AdventureScene.catch_up

    def compare_first(scene):
        shown, true = scene.field.shown, scene.table.position.adventure
        for part in ("at", "injuries", "kamas", "purses", "trophies", "finishers", "round", "rounds_left"):
            assert getattr(shown, part) == getattr(true, part), part
        assert {s: cage.injuries for s, cage in shown.cages.items()} == {s: c.injuries for s, c in true.cages.items()}
        assert set(scene.field.figures) == {piece for piece, square in enumerate(true.at) if square >= 0}
        compared.append(true.stage.rules.number)
        catch_up(scene)

    monkeypatch.setattr(AdventureScene, "catch_up", compare_first)
    couch = sit(new_game(players, ALL))
    couch.wait(lambda: isinstance(couch.scene, PodiumScene))  # a table of bots turns its own pages
    assert set(compared) == set(ALL)


class Marking(NullTranslations):
    def __init__(self):
        super().__init__()
        self.asked = set()

    def gettext(self, message):
        self.asked.add(message)
        return f"«{message}»"

    def ngettext(self, singular, plural, count):
        return self.gettext(singular)


def test_every_word_on_screen_goes_through_gettext_and_is_in_the_template(sit):
    marking, unmarked = Marking(), set()

    def look():
        unmarked.update(words for words in couch.words if re.search(r"[A-Za-z]", words) and not set("«»") & set(words))

    language.use(marking)
    try:
        couch = sit()
        for control in ("settings", "close", "island", "next"):
            couch.click(control)
            look()
        couch = sit(new_game("human,human", [2, 4, 7]))
        play(couch, until=lambda: len(getattr(couch.scene, "_cages", ())) > 1, look=look)
        couch.click("peek", "hide")
        for control in ("log", "close", "notebook", "page-1", "close", "pause", "resume"):
            couch.click(control)
            look()
        play(couch, look=look)
    finally:
        language.use(NullTranslations())
    assert unmarked <= {"&"}
    known = {message.id if isinstance(message.id, str) else message.id[0] for message in template()}
    assert marking.asked - known == set()
