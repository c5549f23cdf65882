"""Weapons, help, tricks and the way to face the boss, all from exact odds."""

from dataclasses import replace
from typing import NamedTuple

from game.bots import Yielding
from game.bots.caverns import appraisal
from game.bots.caverns.prices import Prices, add
from game.bots.caverns.style import Style
from game.caverns import boss, boss_odds, fights, monsters, odds
from game.caverns.actions import AskHelp, GoAlone, KeepRoll, Wield
from game.caverns.boss_roll import has_spare_cards
from game.caverns.dungeon import Dungeon, Fight, Way
from game.caverns.triggers import Due
from game.core import Action

STRAGGLER = 0.6  # how likely a wanderer is to last until the boss, if it is not beaten now
STATS_IN_A_FIGHT = 2
COURSES = 12  # of the boss fight, that `normal` follows
# The odds that a bot gives up so that a person can join in against the boss. A child is never left out.
COURTESY = {"kid": 1.001, "advanced": 0.1}


class Plan(NamedTuple):
    worth: float
    win: float
    helper: int | None
    weapon: str | None


def best_plan(style: Style, prices: Prices, fight: Fight, square: int) -> Plan:
    """For a monster on this square. Its worth is measured against leaving the monster to wander."""
    helpers = [] if style.asks_help == "never" else fights.helpers(prices.dungeon, square)
    helpers = [helper for helper in helpers if not would_upset(prices.dungeon, fight, helper)]
    plans = [] if helpers and style.asks_help == "always" else [_plan(prices, fight, square, None)]
    if not plans or plans[0].win < 1:
        plans += [_plan(prices, fight, square, helper) for helper in helpers]
    return max(plans, key=lambda plan: plan.worth)


def helped(alone: Fight, helper: int | None) -> Fight:
    return alone if helper is None else Fight(alone.monster, (*alone.fighters, helper), alone.wandering, alone.weapons)


def would_upset(dungeon: Dungeon, alone: Fight, helper: int) -> bool:
    """A helper cannot refuse, so a bot never asks a person whom the fight could bring to a meltdown."""
    if helper not in dungeon.setup.people:
        return False
    dues = monsters.consequences(dungeon, replace(helped(alone, helper), weapons=(None, None)), STATS_IN_A_FIGHT)
    worst = sum(due.effect.amount for due in dues if due.seat == helper and due.effect.kind == "stress")
    return dungeon.cats[helper].stress + worst >= dungeon.setup.numbers.meltdown


def weapon(style: Style, prices: Prices) -> Action:
    dungeon, fight = prices.dungeon, prices.dungeon.battle
    if not fight.monster:
        return Wield(boss_odds.plain_plan(dungeon).arming.weapons[len(fight.weapons)])
    if len(fight.fighters) > 1:
        return Wield(odds.chances(dungeon, fight).weapons[len(fight.weapons)])
    armed = (replace(fight, weapons=(one,)) for one in fights.weapon_choices(dungeon))
    tried = [fight] if appraisal.only_odds_differ(dungeon, fight) else armed
    plans = [best_plan(style, prices, it, dungeon.cat.square) for it in tried]
    return Wield(max(plans, key=lambda plan: plan.worth).weapon)


def help_or_not(style: Style, prices: Prices) -> Action:
    helper = best_plan(style, prices, prices.dungeon.battle, prices.dungeon.cat.square).helper
    return GoAlone() if helper is None else AskHelp(helper)


def trick(prices: Prices) -> Action:
    dungeon, fight, seat = prices.dungeon, prices.dungeon.battle, prices.dungeon.to_act
    chances, lost = odds.trick_odds(dungeon), len(fight.failed)
    best = max(chances, key=lambda play: (chances[play], -prices.playing(seat, play.card)))
    if fight.monster:
        weapons = dict(zip(fight.fighters, fight.weapons, strict=True))
        won, kept = [_worth(prices, weapons, appraisal.net(monsters.consequences(dungeon, fight, n))) for n in (0, 1)]
        pays = lost == 1 and float(chances[best]) * (won + _token_saved(prices) - kept) > prices.playing(
            seat, best.card
        )
    else:
        # With more than one stat lost, a card can only crack one of them, or buy another roll.
        to_spare = dungeon.boss.limit - dungeon.tokens - boss.tokens_for(len(fight.fighters), lost - 1)
        armed = zip(fight.fighters, fight.weapons, strict=True)
        spare = has_spare_cards(sum(len(fights.playable(dungeon, fight, *it)) for it in armed)) and chances[best] == 1
        pays = lost == 1 or 0 < to_spare <= len(fight.fighters) or (spare and to_spare > 0)
    # There is one trick to a roll, and a friend may hold a better one.
    return best if pays and chances[best] == max(it.saves for it in odds.open_tricks(dungeon)) else KeepRoll()


def way(dungeon: Dungeon, courses: int = COURSES) -> Yielding[tuple[Way, bool]]:
    """And whether no other is likelier to win."""
    chances = yield from boss_odds.way_chances(dungeon, courses)

    def appeal(way: Way) -> float:
        people = sum(seat in dungeon.setup.people for seat in boss.fighters(dungeon, way))
        return round(chances[way], 9) + COURTESY[dungeon.setup.mode] * people

    chosen = max(chances, key=appeal)
    return chosen, round(chances[chosen], 9) == round(max(chances.values()), 9)


def _token_saved(prices: Prices) -> float:
    return prices.penalty("straggler", prices.dungeon.seat) * (STRAGGLER if prices.turns_left else 1.0)


def _worth(prices: Prices, weapons: dict[int, str | None], dues: list[Due]) -> float:
    return add([prices.effect(due.seat, due.effect, weapons[due.seat]) for due in dues])


def _plan(prices: Prices, alone: Fight, square: int, helper: int | None) -> Plan:
    fight = helped(alone, helper)
    roll = odds.chances(prices.dungeon, fight, square)
    outcomes = appraisal.outcomes(roll, monsters.bounty(prices.dungeon, fight.monster))
    total, weapons = outcomes[0][0] * _token_saved(prices), dict(zip(fight.fighters, roll.weapons, strict=True))
    for chance, dues in outcomes:
        total += chance and chance * _worth(prices, weapons, dues)
    return Plan(total, outcomes[0][0], helper, roll.weapons[0])
