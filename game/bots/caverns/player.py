"""A cat that plays to win, or nearly: each kind of decision goes to the part that understands it."""

from game.bots import Thinking
from game.bots.caverns import fight, market, walk, worth
from game.bots.caverns.style import Style
from game.caverns import finds
from game.caverns.actions import Agree, Choose, FaceBoss, Resolve
from game.caverns.dungeon import Dungeon
from game.caverns.position import CavernsView
from game.core import Action
from game.luck import Luck

_SMALL_DECISIONS = ("weapon", "help", "trick", "symbol", "option", "door")


def play(style: Style, view: CavernsView, luck: Luck) -> Thinking:
    yield
    dungeon = view.known.dungeon
    if style.slips and dungeon.phase in _SMALL_DECISIONS and luck.below(100) < style.slips:
        return luck.pick(view.legal_actions())
    if dungeon.phase == "way":
        return FaceBoss((yield from fight.way(dungeon))[0])
    return _decide(style, dungeon)


def _decide(style: Style, dungeon: Dungeon) -> Action:
    match dungeon.phase:
        case "move":
            return walk.move(style, dungeon)
        case "weapon":
            return fight.weapon(style, dungeon)
        case "help":
            return fight.help_or_not(style, dungeon)
        case "trick":
            return fight.trick(dungeon)
        case "share":
            return market.share_loot(dungeon)
        case "symbol":
            return Resolve(dungeon.symbols[-1])  # loot first and the monster last, to meet it better equipped
        case "option":
            return _option(dungeon)
        case "door":
            return walk.door(dungeon)
        case "shop":
            return market.in_shop(dungeon)
        case "offer":
            return market.build_offer(dungeon)
        case "answer":
            return market.answer(dungeon)
    return Agree()  # all together: either a person wishes it, or a bot has worked out the same odds


def _option(dungeon: Dungeon) -> Action:
    options = dungeon.setup.events[dungeon.event or ""].options
    affordable = finds.options(dungeon)
    return Choose(max(affordable, key=lambda place: worth.effects(dungeon, dungeon.seat, options[place].effects)))
