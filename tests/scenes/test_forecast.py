"""What the shop and the choice of a knack say of the odds against the boss."""

from dataclasses import replace

from game.bots import conclude
from game.caverns import actions as act
from game.caverns import boss_odds, preview, prospects, shop
from game.caverns.cards import Card
from game.caverns.mat import BLANK
from game.caverns.traits.shapes import STATS, Effect, Modifier, Trigger
from scenes.caverns import signs
from scenes.ui.widgets import percent
from tests.saves import games
from tests.scenes.caverns_player import new_game

# The ids are shipped ones, for their pictures.
STRONG = Card("beast-friend", "Strong", "knack", traits=(Modifier("roll", 2),))
RICH = Card("forager", "Rich", "knack", traits=(Trigger("won", (Effect("fish", 1),)),))
IDLE = Card("campfire", "Idle", "knack", traits=(Modifier("roll", 1, per={"fish": 50}),))
CHEAP = Card("haggler", "Cheap", "knack", traits=(Modifier("price", -1),))
SOCIABLE = Card("familiar", "Sociable", "knack", traits=(Modifier("roll", 1, per={"companions": 1}),))
PAL = Card("gecko", "Pal", "companion", price=7, bonus=dict.fromkeys(STATS, 2))


def early_on():
    """The boss is out of reach for now, and about a match for the cat at the end."""
    game = new_game("human", mat="standard", boss="bath")
    games.play(game, 1, "normal")
    position = game.match.position
    dungeon, setup = position.dungeon, position.setup
    need = 4 + prospects.expected_level(dungeon, 0) + round(prospects.GEAR_A_TILE * dungeon.unfilled / 3)
    it = replace(dungeon.boss, needs=dict.fromkeys(STATS, need), traits=(), moves=(), limit=3)
    cards = setup.cards | {card.id: card for card in (STRONG, RICH, IDLE, CHEAP, SOCIABLE, PAL)}
    position.setup = dungeon.setup = replace(setup, bosses={it.id: it}, cards=cards)
    return game, dungeon


def worked_out(couch):
    couch.settle()
    couch.wait(lambda: not couch.scene.busy, 0.5)
    return couch.scene.forecast


def test_early_on_the_forecast_allows_for_the_rest_of_the_run_and_at_the_end_for_nothing():
    _game, dungeon = early_on()
    assert conclude(boss_odds.chance_now(dungeon)) == 0
    assert 0.05 < conclude(prospects.Prospects(dungeon).chance(dungeon)) < 0.95
    dungeon.tiles, dungeon.cat.xp, dungeon.cat.companions = tuple(BLANK for _ in dungeon.tiles), 99, (PAL.id,) * 2
    assert conclude(prospects.Prospects(dungeon).chance(dungeon)) == conclude(boss_odds.chance_now(dungeon)) > 0


def test_early_on_a_knack_that_counts_companions_is_judged_with_those_to_come():
    _game, dungeon = early_on()
    outlook, taught = prospects.Prospects(dungeon), dungeon.copy()
    taught.cat.knacks = (SOCIABLE.id,)
    assert not dungeon.cat.companions
    assert conclude(outlook.chance(taught)) > conclude(outlook.chance(dungeon)) + 0.1


def test_each_knack_says_what_it_does_against_the_boss_or_that_its_worth_lies_elsewhere(sit):
    game, dungeon = early_on()
    dungeon.pupils, dungeon.knack_choices = (0,), (STRONG.id, RICH.id, IDLE.id)
    dungeon.ask(0, "knack")
    couch = sit(game)
    forecast = worked_out(couch)
    assert forecast.gain(act.Learn(STRONG.id)) > 10
    assert percent(forecast.chance(act.Learn(STRONG.id))) in couch.words
    assert couch.words.count("Its worth is on the way to the boss") == 1
    assert couch.words.count("Little change against the boss, as things stand") == 1
    assert any(f"with level {prospects.expected_level(dungeon, 0)} " in words for words in couch.words)
    couch.click(f"learn-{RICH.id}")
    assert dungeon.cat.knacks == (RICH.id,)


def test_the_shop_shows_a_discount_and_what_buying_and_then_selling_does_to_the_odds(sit):
    game, dungeon = early_on()
    dungeon.cat.knacks, dungeon.cat.fish, dungeon.for_hire = (CHEAP.id,), 20, (PAL.id,)
    dungeon.ask(0, "shop")
    couch = sit(game)
    gain = worked_out(couch).gain(act.Buy(PAL.id))
    assert gain > 10 and {"7", str(shop.price(dungeon, PAL.id)), f"+{gain}%"} <= set(couch.words)
    assert {action for action, _after in preview.after_each_offer(dungeon)} == {*shop.actions(dungeon)[:-1]}
    couch.click(f"buy-{PAL.id}")
    assert worked_out(couch).gain(act.Sell(PAL.id)) == -gain
    assert f"{signs.signed(-gain)}%" in couch.words
    couch.app.settings.read_aloud = True
    couch.app.frame(0)
    assert not any("%" in words for words in couch.words)
