"""What the couch hears: music, effects and the voice, and the settings for them."""

import re

import pygame

from tests.scenes import caverns_player, island_player
from tests.scenes.steering import Keys


def aloud(couch):
    couch.app.change_setting("read_aloud", True)
    couch.said.clear()
    return couch


def test_the_voice_keeps_quiet_until_it_is_asked(sit):
    couch = sit(island_player.new_game("human,easy", [1]))
    couch.click("go")
    couch.settle()
    assert not couch.said
    couch.click("say-again")
    assert len(couch.said) == 1
    assert "Sue’s turn. Choose where to start." in couch.said[0]
    assert "Catch" in couch.said[0]


def test_the_goal_the_turn_the_prompt_and_the_hint_are_read_as_they_appear_and_only_once(sit):
    couch = aloud(sit(island_player.new_game("human,human", [3])))
    couch.click("go")
    couch.settle(0.3, lambda: None)
    couch.click("hint")
    couch.wait(lambda: not couch.scene.hinter.thinking, 0)
    for _ in range(5):
        couch.app.frame(1)
    heard = " ".join(couch.said)
    for words in ("Collect the most kamas!", "Choose where to start.", "The best place to start from."):
        assert heard.count(words) == 1
    assert "’s turn." in heard


def test_the_focused_button_is_read_with_its_pictured_numbers(sit):
    couch = aloud(sit(caverns_player.new_game("human"), kind=Keys))
    caverns_player.play(couch, until=lambda: getattr(couch.scene, "phase", None) == "weapon")
    monster = couch.scene.party.setup.monsters[couch.scene.fight.monster]
    assert any(monster.name in said for said in couch.said)
    for name in ("pause", couch.scene.question.choices[0].name):
        couch.steer(name)
        couch.app.frame(0)
        couch.app.frame(0)
    assert couch.said[-2] == "Pause"
    assert couch.said[-1].startswith(couch.scene.question.choices[0].title)
    assert re.search(r"(Quick|Strong|Magic) \+\d.* (chance|either way)\b", couch.said[-1])


def test_a_passing_pointer_has_nothing_read_but_a_resting_one_does(sit):
    couch = aloud(sit())
    couch.hover("island")
    couch.app.frame(0.2)
    couch.hover("caverns")
    couch.app.frame(0.4)
    assert not couch.said
    for _ in range(3):
        couch.app.frame(0.4)
    assert couch.said == ["Cats and Caverns"]


def test_a_card_is_read_and_stays_until_the_voice_has_finished(sit):
    couch = aloud(sit(caverns_player.new_game("normal")))
    couch.wait(lambda: couch.scene.dealer._cards, 0.5)
    card, voice = couch.scene.dealer._cards[0], couch.app.narrator.voice
    voice.speaking = True
    for _ in range(24):
        couch.app.frame(0.5)
    assert card in couch.scene.dealer._cards
    setup = couch.scene.party.setup
    assert any((setup.events | setup.monsters | setup.cards)[card.name].text in said for said in couch.said)
    voice.speaking = False
    couch.wait(lambda: card not in couch.scene.dealer._cards, 0.5)


def test_each_place_has_its_tune_and_a_game_its_sounds(sit):
    couch, tunes = sit(caverns_player.new_game("human")), []
    caverns_player.play(couch, look=lambda: couch.app.update(0) or tunes.append(couch.app.mixer.tune))
    assert list(dict.fromkeys(tunes)) == ["caverns", "boss", "menu"]
    assert {"click", "dice", "step", "tile", "card", "boss"} <= set(couch.heard)
    couch = sit(island_player.new_game("human,easy", [1]))
    couch.click("pause")
    assert couch.app.mixer.tune == "islands"


def test_settings_are_kept_between_runs(sit):
    couch = sit()
    couch.click("settings", "bot_speed-fast", "text_size-150", "reduced_motion", "read_aloud")
    couch.click("music-down", "effects-up", "voice-down", "language-de")
    kept = sit().app
    assert kept.settings == couch.app.settings
    assert (kept.settings.bot_speed, kept.settings.text_size, kept.language) == ("fast", 150, "de")
    assert (kept.settings.music_volume, kept.settings.effects_volume, kept.narrator.voice.volume) == (50, 90, 0.9)
    sit().app.set_language("en")


def test_with_no_voice_settings_says_how_to_get_one(sit):
    couch = sit()
    couch.app.narrator.voice.status = "no-voice"
    couch.click("settings")
    assert any("No voice is installed" in words and "start the game again" in words for words in couch.words)
    assert "say-again" not in couch.controls


def test_with_less_motion_a_waiting_screen_stands_still(sit):
    def moves(couch):
        couch.app.frame(2)
        before = pygame.image.tobytes(couch.app.window.get_surface(), "RGB")
        couch.app.frame(0.37)
        return before != pygame.image.tobytes(couch.app.window.get_surface(), "RGB")

    couch = sit(island_player.new_game("human,easy", [3]))
    couch.click("go")
    couch.settle()
    assert moves(couch)
    couch.app.change_setting("reduced_motion", True)
    assert not moves(couch)
    couch.click("notebook")
    for _ in range(80):  # its little plays are acted once
        couch.app.update(1)
    assert not any(moves(couch) for _ in range(3))
    couch = sit(caverns_player.new_game("human"))
    couch.settle()
    couch.click("boss")
    couch.app.frame(2)
    assert not any(moves(couch) for _ in range(4))


def test_the_bots_speed_changes_only_what_bots_do(sit):
    def frames(players, speed):
        couch = sit(caverns_player.new_game(players))
        couch.app.settings.bot_speed = speed
        caverns_player.play(couch, until=lambda: hasattr(couch.scene, "table")) if players == "human" else None
        table, count = couch.scene.table, 0
        if players == "human":
            couch.end_move("nap")
        while table.asking is None and table.match.decisions < 6:
            couch.app.update(0.05)
            count += 1
        return count

    assert frames("normal", "fast") < frames("normal", "slow") / 1.5
    assert frames("human", "fast") == frames("human", "slow")
