"""Cards that are data alone: what they do, how they read, and which ones are refused."""

import os
import re
import subprocess
import sys
from pathlib import Path
from typing import get_args

import pytest

from game.caverns.actions import AskHelp, KeepRoll, PlayTrick, TakeOn, Wield
from game.caverns.traits import describe, shapes
from game.caverns.traits.index import owners
from game.caverns.traits.shapes import DieEffect, Use
from game.caverns.traits.uses import means
from maps import ContentError
from maps.caverns import caverns_setup, tables
from maps.collectibles.stickers import stickers
from sprites import BAKED
from tests.caverns.rulebook import W, X, by_id, knack, playing, use
from tests.caverns.trial_cards import BOSSES, MOUSE_KING, TRIAL_CARDS, loaded

ROOT = Path(__file__).parents[2]
SETUP = caverns_setup(list(tables.classes()), "advanced", challenge=len(tables.challenges()))
TRAITS = [
    trait
    for traits in (*dict(owners(SETUP)).values(), *(it.traits for it in (*TRIAL_CARDS.values(), MOUSE_KING)))
    for trait in traits
]


def totals(game):
    return [die.total for die in game.seen("dice-rolled")[-1].dice]


def test_a_weapons_trait_counts_only_while_it_is_wielded():
    for weapon, bonus in (("wall-ball", 2), ("stick", 0)):
        game = playing("Wm # \n #  ?")
        game.cats[W].weapons = ("stick", "wall-ball")
        game.take_on(weapon, "1 1")
        assert totals(game) == [1 + bonus] * 2


def test_a_weapon_breaks_once_however_many_ones_are_rolled():
    game = playing("Wm ?", piles={"loot": ("brittle-wand",)})
    game.cats[W].weapons = ("brittle-wand", "brittle-wand")
    game.take_on("brittle-wand", "1 1")
    assert game.cats[W].weapons == ("brittle-wand",)
    assert [event.cause for event in game.seen("card-lost")] == ["broken"]


def test_a_die_fires_its_trigger_as_it_finally_lies():
    game = playing("Wm ?")
    game.cats[W].weapons, game.cats[W].tricks = ("fishing-net",), ("again",)
    game.take_on("fishing-net", "1 1")
    assert game.cats[W].fish == 0
    game.play(PlayTrick("again", "dx"), "9")
    assert game.cats[W].fish == 1


@pytest.mark.parametrize(("card", "fish", "stress"), [("hungry-gull", 1, 1), ("angry-wasp", 3, 2)])
def test_a_card_with_a_price_is_paid_for_and_kept(card, fish, stress):
    game = playing("Wm ?")
    cat = game.cats[W]
    cat.companions, cat.fish, cat.stress = (card,), 3, 1
    game.take_on(chance="3 4")
    game.play(PlayTrick(card, "dx"))
    assert (game.seen("fight-ended")[0].won, cat.companions, cat.fish, cat.stress) == (True, (card,), fish, stress)


@pytest.mark.parametrize(("card", "fish", "stress"), [("hungry-gull", 1, 0), ("angry-wasp", 9, 5)])
def test_a_price_that_cannot_be_paid_is_not_offered(card, fish, stress):
    game = playing("Wm ?", frazzled=6)
    game.cats[W].companions, game.cats[W].fish, game.cats[W].stress = (card,), fish, stress
    game.take_on(chance="3 4")
    assert KeepRoll() not in game.actions
    assert not game.seen("fight-ended")[0].won


def test_a_condition_may_hold_for_one_fighter_only():
    game = playing("Wm X ?")
    game.cats[W].companions = game.cats[X].companions = ("loyal-pup",)
    game.play(TakeOn("mouse"))
    for action in (Wield("stick"), AskHelp(X)):
        game.play(action)
    game.play(Wield("stick"), "1 1 1 1")
    assert totals(game) == [1, 1, 3, 3]


@pytest.mark.parametrize(
    ("owner", "words", "signs"),
    [
        ("ball-thrower", "Against Happy Dog: +1 on Strong (ST).", "monsters/happy-dog arrow st +1"),
        ("both", "After a roll: roll a die again, and add 2 to it.", "reroll die +2"),
        ("tired", "After a roll: turn a die over, so low becomes high, then it rests for 2 wins.", "flip recharge 2"),
        ("pelican", "For every 6 fish: +1 on your dice, up to +3.", "fish 6 arrow die +1…3"),
        ("cucumber", "Your companions’ points count twice.", "companion ×2"),
        ("hairball", "Bare paws only.", "paws"),
        ("brittle-wand", "For each 1 that you roll: you lose the weapon that you used.", "die 1 arrow weapon −1"),
        ("hungry-gull", "After a roll, pay 2 fish: +1 on one of your dice.", "fish −2 arrow die +1"),
    ],
)
def test_rules_text_and_icons_come_from_the_trait(owner, words, signs):
    both = knack("both", Use("after-roll", (DieEffect("reroll"), DieEffect("add", 2))))
    own = TRIAL_CARDS | by_id(both, knack("tired", use("flip", recharge=2)))
    traits = (tables.cards() | tables.bosses() | tables.monsters() | own)[owner].traits
    assert describe.words(traits, tables.monsters()) == words
    assert " ".join(getattr(sign, "name", sign) for sign in describe.signs(traits[0])) == signs


def test_every_trait_has_whole_words_and_pictures_that_exist():
    for trait in TRAITS:
        assert re.fullmatch(r"[^{}]+\.", describe.words([trait], tables.monsters()))
        for name in (
            sign.name for sign in (*describe.signs(trait), describe.emblem(trait)) if not isinstance(sign, str)
        ):
            assert (BAKED / f"{name if '/' in name else f'icons/{name}'}.png").is_file(), name


def test_no_primitive_is_unused():
    used = set(re.findall(r"'([\w-]+)'", repr([TRAITS, tables.events(), tables.places()])))
    kinds = (shapes.Quantity, shapes.Condition, shapes.Counter, shapes.Hook, shapes.EffectKind, shapes.Price)
    assert {name for kind in (*kinds, shapes.DieEffectKind) for name in get_args(kind)} - used == set()


def test_a_cat_has_means_for_every_price_and_pays_it_by_an_effect():
    assert means(SETUP, 0, 0, 0).keys() == set(get_args(shapes.Price)) <= set(get_args(shapes.EffectKind))


def test_bots_and_screens_name_no_card_boss_or_rung():
    tables_of = (
        tables.cards(),
        tables.monsters(),
        tables.events(),
        tables.bosses(),
        tables.knacks(),
        tables.omens(),
        tables.packs(),
        {it.id for it in SETUP.challenges},
    )
    names = "|".join(name for table in tables_of for name in table if name not in stickers())
    files = [file for folder in ("game", "scenes") for file in (ROOT / folder).rglob("*.py")]
    assert [(file.name, it) for file in files for it in re.findall(f'"({names})"', file.read_text("utf-8"))] == []


WEAPON = '[new]\nname = ""\ntype = "weapon"\ncount = 1\n'
MONSTER = '[new]\nname = ""\ntext = ""\nneeds = { dx = 1, st = 1 }\nloot = 1\n'
PLACE = '[new]\nname = ""\ntext = ""\n'
MOVE = BOSSES.replace("mouse-king", "new") + '[[new.moves]]\nid = ""\nname = ""\nanswers = '
RESTS = '{ use = "after-roll", recharge = 1, do = [{ kind = "flip" }] }'


@pytest.mark.parametrize(
    ("table", "text", "complaint"),
    [
        ("monsters", MONSTER + "penality = []", "'penality' is not a key here"),
        ("cards", WEAPON + 'effects = [{ kind = "fish" }]', "'effects' is not a key here"),
        ("cards", WEAPON + 'traits = [{ modify = "roll", ad = 1 }]', "'ad' is not a key here"),
        ("cards", WEAPON + 'traits = [{ modify = "rol", add = 1 }]', "cannot be 'rol'"),
        ("cards", WEAPON + 'traits = [{ modify = "roll", add = 1, when = "bos" }]', "cannot be 'bos'"),
        ("cards", WEAPON + "traits = [{ add = 1 }]", "exactly one of the keys modify, on, use"),
        ("cards", WEAPON + 'traits = [{ modify = "roll" }]', "needs 'add'"),
        ("cards", WEAPON + 'traits = [{ on = "gained", do = [] }]', "a weapon cannot have on = 'gained'"),
        ("cards", WEAPON + 'traits = [{ modify = "speed", add = 1 }]', "a weapon cannot have modify = 'speed'"),
        ("cards", WEAPON + 'traits = [{ modify = "roll", add = 1, against = "dog" }]', "no monster 'dog'"),
        ("cards", WEAPON + 'traits = [{ on = "die-shows", do = [{ kind = "fish" }] }]', "wrong 'value'"),
        ("cards", WEAPON + 'traits = [{ on = "roll-lost", do = [{ kind = "loot" }] }]', "cannot do 'loot'"),
        (
            "cards",
            WEAPON + 'traits = [{ use = "after-roll", do = [{ kind = "add" }] }]',
            "needs a 'cost' or 'recharge'",
        ),
        ("cards", WEAPON.replace("weapon", "treat") + "bonus = { dx = 1 }", "a treat cannot have a bonus"),
        ("monsters", MONSTER + 'traits = [{ use = "after-roll", do = [] }]', "a monster cannot have use"),
        ("monsters", MONSTER + 'traits = [{ modify = "need", add = 1, when = "calm" }]', "cannot depend on a cat"),
        ("bosses", BOSSES.replace("mouse-king", "new") + "twist = 1", "'twist' is not a key here"),
        ("bosses", MOVE + '[{ text = "", cost = { fish = 1 } }]', "first answer must be free"),
        ("bosses", MOVE + "[]", "a move has 1 to 3 answers"),
        ("bosses", MOVE + '[{ text = "", traits = [{ modify = "speed", add = 1 }] }]', "cannot have modify = 'speed'"),
        ("cards", WEAPON + 'pack = "cards"', "there is no pack 'cards'"),
        ("cards", WEAPON + 'cat = "mage"', "a knack belongs in knacks.toml"),
        ("cards", WEAPON.replace("weapon", "trick") + f"traits = [{RESTS}]", "not for a trick"),
        ("monsters", MONSTER + 'pack = "cards"', "there is no pack 'cards'"),
        ("knacks", '[new]\nname = ""\ncat = "bard"', "there is no class 'bard'"),
        ("knacks", '[new]\nname = ""\ncat = "mage"\nprice = 1', "only a name, a cat and traits"),
        ("omens", f'[new]\nname = ""\ntraits = [{RESTS}]', "cannot have use"),
        ("packs", '[new]\nname = ""\ntext = ""\ncards = []', "'cards' is not a key here"),
        ("places", PLACE + 'prize = [{ kind = "lose-weapon" }]', "cannot do 'lose-weapon'"),
        ("places", PLACE + 'traits = [{ on = "won", do = [] }]', "a place cannot have on = 'won'"),
        ("events", '[new]\nname = ""\ntext = ""\noptions = [{ text = "", effect = [] }]', "has no effects"),
    ],
)
def test_a_mistake_in_a_table_is_refused_by_name(table, text, complaint):
    with pytest.raises(ContentError, match=rf"^{table}\.toml, \[new\]: .*{re.escape(complaint)}"):
        loaded(table, text)


def test_the_trial_cards_are_of_all_three_shapes():
    assert {trait.kind for card in TRIAL_CARDS.values() for trait in card.traits} == {"modifier", "trigger", "use"}


@pytest.mark.slow
def test_a_primitive_with_no_handler_fails_mypy(tmp_path):
    source = ROOT / "game" / "caverns" / "traits" / "shapes.py"
    kinds = "Quantity|Condition|Counter|Hook|EffectKind|DieEffectKind"
    widened = re.sub(rf"^({kinds}) = Literal\[", r'\1 = Literal["new", ', source.read_text("utf-8"), flags=re.MULTILINE)
    (tmp_path / "shapes.py").write_text(widened, "utf-8")
    arguments = ["--cache-dir", os.devnull, "--shadow-file", source.relative_to(ROOT), tmp_path / "shapes.py"]
    command = [sys.executable, "-m", "mypy", *arguments, "game/bots/caverns/__init__.py", "game/caverns/ladder.py"]
    output = subprocess.run(command, cwd=ROOT, capture_output=True, text=True).stdout
    unhandled = sorted(re.findall(r'(\w+)\.py:\d+: error: Argument 1 to "assert_never"', output))
    assert unhandled == ["effects", "filters", "filters", "hooks", "outlook", "prices", "quantities", "uses"]
