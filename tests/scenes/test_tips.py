"""Learning by playing: tips, and the lessons of the guided dungeon."""

from dataclasses import replace

import pytest

from game.bots.caverns import BOTS
from game.caverns import moves
from game.caverns.position import CavernsPosition
from game.match import Match
from game.simulate import play_out
from maps.caverns import first_dungeon
from maps.help.guide import guide
from maps.help.tips import tips
from maps.names import fill
from saves.files import DataDir
from saves.ticks import Ticks
from scenes.caverns.choose import DungeonSelectScene
from scenes.caverns.ending import EndingScene
from scenes.caverns.tips import on_the_mat
from scenes.registry import open_game
from tests.saves import games
from tests.scenes import caverns_player, island_player

RULES = {fill(tip.text): rule for rule, tip in tips().items()}


def teaching(couch):
    return couch.scene.coach.teaching if hasattr(couch.scene, "coach") else None


def tips_in(couch, player, enough=()):
    """Play, and list the tips that come."""
    seen = []

    def look():
        if (now := teaching(couch)) and not any(now is it for it in seen):
            seen.append(now)
            assert now.words in couch.words
            assert couch.app.ui.bounds.contains(now.spot())
            assert not couch.faults()

    couch.app.settings.tips = True
    player.play(couch, look=look, until=lambda: enough and set(enough) <= {RULES[it.words] for it in seen})
    return [RULES[it.words] for it in seen]


def rules_that_matter(position):
    dungeon, legal = position.dungeon, position.legal_actions()
    if dungeon.phase in ("help", "trick", "boss-move"):
        return {dungeon.phase} if len(legal) > 1 else set()
    routes = moves.routes(dungeon) if dungeon.phase == "move" else {}
    return {it.rule for it in on_the_mat(dungeon, lambda _name: None, lambda _seat, _card: None, routes, legal)}


def test_each_rule_of_the_caverns_is_pointed_at_once(sit):
    """Bots play up to where a rule matters."""
    unseen, couch = set(list(tips())[list(tips()).index("stress") :]), sit()
    couch.app.settings.tips = True
    for seed in range(30):
        game = caverns_player.new_game("human,human,human", "advanced", "standard", seed=str(seed), book=seed % 3 == 1)
        while unseen and not game.match.over:
            play_out(game.match, [BOTS["normal"]] * 3, limit=1)
            while not game.match.over and unseen & rules_that_matter(game.match.position):
                open_game(couch.app, game)
                couch.settle()
                now = teaching(couch)
                assert now.words in couch.words and not couch.faults()
                assert couch.app.ui.bounds.contains(now.spot()) and now.spot() != couch.app.ui.screen
                unseen.remove(RULES[now.words])  # which fails for one that has been shown before
                couch.app.session.leave()
    assert unseen == set()


@pytest.mark.parametrize(
    ("adventures", "first", "after"),
    [([4, 7], "lock", "moonlight"), ([8], "moonlight", "strike"), ([9], "strike", "stress")],
)
def test_each_rule_of_the_island_is_pointed_at_once(sit, adventures, first, after):
    rules = list(tips())[list(tips()).index(first) : list(tips()).index(after)]
    seen = []
    for seed in range(8):  # not every game brings up every rule
        if unseen := set(rules) - set(seen):
            game = island_player.new_game("human,human", adventures, str(seed))
            seen += tips_in(sit(game), island_player, unseen)
    assert sorted(it for it in seen if it in rules) == sorted(rules)


def first_tip(sit, *profiles):
    game = island_player.new_game(",".join(["human"] * len(profiles) + ["easy"]), [7])
    game.seats = (*(replace(seat, profile=it) for seat, it in zip(game.seats, profiles, strict=False)), game.seats[-1])
    return tips_in_first_move(sit(game))


def tips_in_first_move(couch):
    couch.app.settings.tips = True
    island_player.play(couch, until=lambda: teaching(couch))
    return RULES[teaching(couch).words]


def test_a_tip_is_shown_once_to_a_table_and_again_when_somebody_new_joins(sit):
    ann, bo, cy = (sit().app.profiles.create(name, "faces/panda").id for name in ("Ann", "Bo", "Cy"))
    first = first_tip(sit, ann, bo)
    assert first not in (first_tip(sit, ann), first_tip(sit, bo))
    assert first_tip(sit, ann, cy) == first_tip(sit, None) == first


def test_pressing_where_the_finger_points_does_what_the_tip_says(sit):
    couch = sit(island_player.new_game("human,easy", [3]))
    tips_in(couch, island_player, ["kama"])
    match, ui = couch.scene.table.match, couch.app.ui
    spot, before = teaching(couch).spot(), len(match.events)
    assert ui.finger.colliderect(spot)
    couch.app.update(1.3)
    couch.press(ui.to_pixels(spot.center))
    couch.app.frame(0)
    couch.settle()
    assert any(event.kind == "picked-up" for event in match.events[before:])


def test_a_child_who_follows_the_finger_meets_every_lesson_and_at_most_four_pop_ups(sit):
    couch, taught, pop_ups = sit(), [], []
    couch.app.settings.tips = couch.app.settings.throw_dice = True
    game = games.caverns_game(["human"])
    open_game(couch.app, replace(game, match=Match(CavernsPosition(first_dungeon("ranger")), "finger")))

    def look():
        assert couch.faults() == []
        if couch.scene.veil is not None:
            pop_ups.append(type(couch.scene).__name__)
        elif (now := teaching(couch)) and now.words not in RULES and now.words not in taught:
            taught.append(now.words)
            couch.wait(lambda: couch.app.draw() or couch.app.ui.finger, step=0.1)
            under = couch.app.ui.finger.midbottom
            assert any(it.rect.inflate(0, 20).collidepoint(under) for it in couch.controls.values())
            assert now.spot() != couch.app.ui.screen  # which is where an unknown spot is

    caverns_player.play(couch, look=look)
    assert isinstance(couch.scene, EndingScene)
    assert sorted(taught) == sorted(lesson.text for lesson in guide().lessons)
    assert len(pop_ups) <= 4, pop_ups
    couch.click("real")
    assert isinstance(couch.scene, DungeonSelectScene)


def test_an_id_from_a_save_is_never_a_path_and_a_refusing_disk_does_no_harm(tmp_path):
    Ticks(DataDir(tmp_path / "data"), "tips").add("../../outside", "lock")
    assert [path.relative_to(tmp_path).as_posix() for path in tmp_path.rglob("lock")] == ["data/tips/lock"]
    learned = Ticks(DataDir(tmp_path / "data" / "tips" / "lock"), "tips")  # a file, not a folder
    learned.add(None, "cage")
    assert learned.of(None) == {"cage"}
