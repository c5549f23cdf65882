"""The `hard` level, and the hints that show its move with the reason for it."""

from collections.abc import Generator

from game.bots import Thinking, conclude
from game.bots.caverns.player import play
from game.bots.caverns.reasons import About, AboutCard, AboutCat, AboutSquare, Advice, Reason
from game.bots.caverns.style import NORMAL
from game.caverns import actions as act
from game.caverns.dungeon import Dungeon
from game.caverns.position import CavernsView
from game.core import Action
from game.luck import Luck

__all__ = ["About", "AboutCard", "AboutCat", "AboutSquare", "Advice", "Reason", "advise", "hard"]


def hard(view: CavernsView, luck: Luck) -> Thinking:
    return (yield from advise(view, luck)).actions[0]


def advise(view: CavernsView, luck: Luck) -> Generator[None, None, Advice]:
    """For the seat that is to act, in any phase."""
    actions = [(yield from play(NORMAL, view, luck))]
    if len(view.legal_actions()) == 1:
        return Advice(tuple(actions), "only-choice")
    world = view.known.copy()
    while isinstance(actions[-1], act.Step):
        world.apply(actions[-1])
        if world.dungeon.phase != "move":
            break
        yield
        actions.append(conclude(play(NORMAL, CavernsView(view.seat, world), luck)))
    return Advice(tuple(actions), *_why(world.dungeon, actions[-1]))


def _why(dungeon: Dungeon, action: Action) -> tuple[Reason, About]:
    match action:
        case act.Explore(square):
            return "explore" if dungeon.unfilled > 1 else "summon-the-boss", AboutSquare(square)
        case act.TakeOn():
            return "hunt-for-prize", AboutSquare(dungeon.cat.square)
        case act.CallShop():
            return "shop-for-gear", None
        case act.Wield(weapon) if weapon:
            return "best-weapon", AboutCard(weapon)
        case act.AskHelp(helper):
            return "better-with-help", AboutCat(helper)
        case act.GoAlone():
            return "fine-alone", None
        case act.PlayTrick(card):
            return "trick-may-win", AboutCard(card)
        case act.KeepRoll():
            return "save-trick", AboutCard(dungeon.cats[dungeon.to_act].tricks[0])
        case act.Give(seat):
            return "needs-it-more", AboutCat(seat)
        case act.Resolve():
            return "monster-last" if "monster" in dungeon.symbols else "loot-first", None
        case act.PlaceDoor(square):
            return "door-to-unexplored", AboutSquare(square)
        case act.Buy(card):
            return "buy-for-boss", AboutCard(card)
        case act.Sell(card):
            return "sell-spare", AboutCard(card)
        case act.LeaveShop():
            return "save-fish", None
        case act.Choose():
            return "gain-loot", None
        case act.FaceBoss():
            return "best-odds", None
        case act.OpenTrade(partner):
            return "good-trade", AboutCat(partner)
    if dungeon.offer:
        other = AboutCat(dungeon.seat if dungeon.phase == "answer" else dungeon.offer.partner)
        return "poor-trade" if isinstance(action, act.Withdraw | act.Decline) else "good-trade", other
    return "all-together" if dungeon.phase == "vote" else "calm-down", None
