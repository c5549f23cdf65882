"""Learning by playing."""

from dataclasses import replace

from maps.help.tips import tips
from maps.names import fill
from saves.files import DataDir
from saves.ticks import Ticks
from scenes.table.tip import TipScene
from tests.scenes import caverns_player, island_player

RULES = {fill(tip.text): rule for rule, tip in tips().items()}


def tips_in(couch, player, enough=()):
    """Play, and list the tips that come."""
    seen = []

    def look():
        if isinstance(couch.scene, TipScene):
            seen.append(RULES[couch.scene.words])
            assert not couch.faults()
            assert not couch.controls["spot"].rect.colliderect(couch.controls["close"].rect)

    couch.app.settings.tips = True
    player.play(couch, look=look, until=lambda: enough and set(enough) <= set(seen))
    return seen


def test_each_rule_of_the_caverns_is_pointed_at_once(sit):
    rules = [rule for rule in list(tips())[list(tips()).index("stress") :] if rule != "fury"]  # no barbarian plays
    seen = tips_in(sit(caverns_player.new_game("human,human", "advanced", "standard")), caverns_player, rules)
    assert sorted(seen) == sorted(rules)


def test_each_rule_of_the_island_is_pointed_at_once(sit):
    rules = list(tips())[: list(tips()).index("stress")]
    seen = []
    for seed in range(8):  # not every game brings up every rule
        if set(seen) != set(rules):
            seen += tips_in(sit(island_player.new_game("human,human", [4, 7], str(seed))), island_player)
    assert sorted(seen) == sorted(rules)


def test_a_tip_is_remembered_between_runs_for_its_profile_alone(sit):
    one, other = (sit().app.profiles.create(name, "faces/panda").id for name in ("Ann", "Bo"))

    def first_tip(profile):
        game = island_player.new_game("human,easy", [7])
        game.seats = (replace(game.seats[0], profile=profile), game.seats[1])
        couch = sit(game)
        couch.app.settings.tips = True
        island_player.play(couch, until=lambda: isinstance(couch.scene, TipScene))
        return RULES[couch.scene.words]

    assert first_tip(one) == "demon-square"
    assert first_tip(one) != "demon-square"
    assert first_tip(other) == first_tip(None) == "demon-square"


def test_tips_can_be_turned_off_from_a_tip(sit):
    couch = sit(island_player.new_game("human,easy", [7]))
    tips_in(couch, island_player, ["demon-square"])
    couch.click("skip")
    assert not couch.app.settings.tips
    assert couch.scene.table.asking == 0


def test_an_id_from_a_save_is_never_a_path_and_a_refusing_disk_does_no_harm(tmp_path):
    Ticks(DataDir(tmp_path / "data"), "tips").add("../../outside", "lock")
    assert [path.relative_to(tmp_path).as_posix() for path in tmp_path.rglob("lock")] == ["data/tips/lock"]
    learned = Ticks(DataDir(tmp_path / "data" / "tips" / "lock"), "tips")  # a file, not a folder
    learned.add(None, "cage")
    assert learned.of(None) == {"cage"}
