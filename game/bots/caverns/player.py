"""A cat that plays to win, or nearly: each kind of decision goes to the part that understands it."""

from game.bots import Thinking
from game.bots.caverns import fight, market, walk
from game.bots.caverns.prices import Prices
from game.bots.caverns.style import Style
from game.caverns import boss_odds, finds, symbol_order
from game.caverns.actions import Agree, AnswerMove, Choose, FaceBoss, Learn, Resolve
from game.caverns.position import CavernsView
from game.core import Action
from game.luck import Luck

_SMALL_DECISIONS = ("weapon", "help", "trick", "symbol", "option", "door", "knack", "boss-move")


def play(style: Style, view: CavernsView, luck: Luck) -> Thinking:
    yield
    if len(view.legal_actions()) == 1:
        return view.legal_actions()[0]
    dungeon = view.known.dungeon
    if style.slips and dungeon.phase in _SMALL_DECISIONS and luck.below(100) < style.slips:
        return luck.pick(view.legal_actions())
    if dungeon.phase == "way":
        return FaceBoss((yield from fight.way(dungeon))[0])
    return _decide(style, Prices(dungeon))


def _decide(style: Style, prices: Prices) -> Action:
    dungeon = prices.dungeon
    match dungeon.phase:
        case "move":
            return walk.move(style, prices)
        case "weapon":
            return fight.weapon(style, prices)
        case "help":
            return fight.help_or_not(style, prices)
        case "trick":
            return fight.trick(prices)
        case "share":
            return market.share_loot(prices)
        case "symbol":
            return Resolve(symbol_order.usual(dungeon))
        case "option":
            options = dungeon.setup.events[dungeon.event or ""].options
            return Choose(max(finds.options(dungeon), key=lambda it: prices.effects(dungeon.seat, options[it].effects)))
        case "knack":
            return Learn(max(dungeon.knack_choices, key=lambda knack: prices.gaining(dungeon.to_act, knack)))
        case "boss-move":
            return AnswerMove(boss_odds.plain_plan(dungeon).answer or 0)
        case "door":
            return walk.door(dungeon)
        case "shop":
            return market.in_shop(prices)
        case "offer":
            return market.build_offer(prices)
        case "answer":
            return market.answer(prices)
    return Agree()  # all together: either a person wishes it, or a bot has worked out the same odds
