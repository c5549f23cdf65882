import re
from gettext import NullTranslations

from game import language
from saves.settings import LANGUAGES
from scripts.words import template
from tests.scenes import caverns_player
from tests.scenes.island_player import new_game, play


class Marking(NullTranslations):
    def __init__(self):
        super().__init__()
        self.asked = set()

    def gettext(self, message):
        self.asked.add(message)
        return f"«{message}»"

    def ngettext(self, singular, plural, count):
        return self.gettext(singular)


def test_every_word_on_screen_goes_through_gettext_and_is_in_the_template(sit, monkeypatch):
    marking, unmarked = Marking(), set()

    def look():
        unmarked.update(words for words in couch.words if re.search(r"[A-Za-z]", words) and not set("«»") & set(words))

    monkeypatch.setattr("gettext.translation", lambda *_arguments, **_options: marking)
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
        couch.click("menu", "caverns", "next")
        look()
        couch.click("next")
        caverns_player.play(couch, look=look)
        couch = sit(caverns_player.new_game("human,human", "advanced"))
        caverns_player.play(couch, until=lambda: hasattr(couch.scene, "table") and couch.scene.shown.round > 3)
        for control in ("log", "close", "notebook", "page-2", "page-3", "page-4", "close"):
            couch.click(control)
            look()
        caverns_player.play(couch, look=look, adviser="random")
    finally:
        language.use(NullTranslations())
    assert unmarked <= {"Sue", "Mil", "Ranger", "Rogue", *LANGUAGES.values()}  # the names of players and languages
    known = {message.id if isinstance(message.id, str) else message.id[0] for message in template()}
    assert marking.asked - known == set()
