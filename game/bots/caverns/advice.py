"""The `hard` level, and the hints that show its move with the reason for it."""

from game.bots import Thinking, Yielding
from game.bots.caverns import market
from game.bots.caverns.planner import boss_fight, choices, combat, shopping, turn
from game.bots.caverns.planner.outlook import outlook_of
from game.bots.caverns.prices import Prices
from game.bots.caverns.reasons import About, AboutCard, AboutCat, AboutSquare, Advice, Reason
from game.caverns.actions import Agree
from game.caverns.position import CavernsView
from game.luck import Luck

__all__ = ["About", "AboutCard", "AboutCat", "AboutSquare", "Advice", "Reason", "advise", "hard"]

_WITHOUT_FORECAST = {"symbol": choices.symbol, "door": choices.door, "offer": choices.offer, "answer": choices.answer}
_AGAINST_THE_BOSS = {
    "way": boss_fight.way,
    "boss-move": boss_fight.answer,
    "weapon": boss_fight.weapon,
    "trick": boss_fight.trick,
}
_BY_THE_OUTLOOK = {
    "weapon": combat.weapon,
    "help": combat.help_or_not,
    "trick": combat.trick,
    "share": choices.share,
    "option": choices.option,
    "knack": choices.knack,
    "shop": shopping.in_shop,
}


def hard(view: CavernsView, luck: Luck) -> Thinking:
    return (yield from advise(view, luck)).actions[0]


def advise(view: CavernsView, luck: Luck) -> Yielding[Advice]:
    """For the seat that is to act, in any phase."""
    yield
    legal, dungeon = view.legal_actions(), view.known.dungeon
    if len(legal) == 1:
        return Advice((legal[0],), "only-choice")
    if dungeon.phase == "vote":
        return Advice((Agree(),), "all-together")
    if dungeon.phase in _WITHOUT_FORECAST:
        return _WITHOUT_FORECAST[dungeon.phase](dungeon)
    if dungeon.lair is not None:
        return (yield from _AGAINST_THE_BOSS[dungeon.phase](dungeon))
    prices = Prices(dungeon)
    if dungeon.phase != "move":
        return (yield from _BY_THE_OUTLOOK[dungeon.phase]((yield from outlook_of(prices))))
    if trade := market.opening(prices):
        return Advice((trade,), "good-trade", AboutCat(trade.partner))
    return (yield from turn.move((yield from outlook_of(prices)), luck))
