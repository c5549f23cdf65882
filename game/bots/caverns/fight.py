"""Weapons, help, tricks and the way to face the boss, all from exact odds."""

from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from game.bots.caverns import worth
from game.bots.caverns.style import Style
from game.caverns import boss, fights, odds, piles, sums
from game.caverns.actions import AskHelp, FaceBoss, GoAlone, KeepRoll, Wield
from game.caverns.dungeon import Dungeon, Fight, Way
from game.caverns.monsters import XP_FOR_A_WIN
from game.core import Action

STRAGGLER = 0.6  # how likely a wanderer is to last until the boss, if it is not beaten now
STATS_IN_A_FIGHT = 2
# The odds that a bot gives up so that a person can join in against the boss. A child is never left out.
COURTESY = {"kid": Fraction(1), "advanced": Fraction(1, 10)}


class Plan(NamedTuple):
    worth: float
    win: float
    helper: int | None
    weapon: str | None


def best_plan(style: Style, dungeon: Dungeon, fight: Fight, square: int) -> Plan:
    """For a monster on this square. Its worth is measured against leaving the monster to wander."""
    helpers = [] if style.asks_help == "never" else fights.helpers(dungeon, square)
    helpers = [helper for helper in helpers if not would_upset(dungeon, helper)]
    plans = [] if helpers and style.asks_help == "always" else [_plan(dungeon, fight, square, None)]
    if not plans or plans[0].win < 1:
        plans += [_plan(dungeon, fight, square, helper) for helper in helpers]
    return max(plans, key=lambda plan: plan.worth)


def would_upset(dungeon: Dungeon, helper: int) -> bool:
    """A helper cannot refuse, so a bot never asks a person whom the fight could bring to a meltdown."""
    numbers = dungeon.setup.numbers
    worst = dungeon.cats[helper].stress + numbers.help_stress + STATS_IN_A_FIGHT
    return helper in dungeon.setup.people and worst >= numbers.meltdown


def weapon(style: Style, dungeon: Dungeon) -> Action:
    fight = dungeon.battle
    if fight.monster and len(fight.fighters) == 1:
        if dungeon.setup.numbers.butterfingers:  # the best weapon may be too good to risk
            armed = (replace(fight, weapons=(one,)) for one in sums.weapon_choices(dungeon, fight, dungeon.seat))
            plans = (best_plan(style, dungeon, it, dungeon.cat.square) for it in armed)
            return Wield(max(plans, key=lambda plan: plan.worth).weapon)
        return Wield(best_plan(style, dungeon, fight, dungeon.cat.square).weapon)
    return Wield(odds.chances(dungeon, fight).weapons[len(fight.weapons)])


def help_or_not(style: Style, dungeon: Dungeon) -> Action:
    helper = best_plan(style, dungeon, dungeon.battle, dungeon.cat.square).helper
    return GoAlone() if helper is None else AskHelp(helper)


def trick(dungeon: Dungeon) -> Action:
    fight, cards = dungeon.battle, dungeon.setup.cards
    chances, failed = odds.trick_odds(dungeon), fight.failed
    best = max(chances, key=lambda play: (chances[play], -worth.trick(dungeon, cards[play.card])))
    if fight.monster:
        at_stake = _prize(dungeon, fight, fight.monster) - worth.stress(dungeon, dungeon.seat, 1)
        if dungeon.setup.numbers.butterfingers and fight.weapons[0]:
            at_stake += _dropping(dungeon, fight.weapons[0])
        pays = len(failed) == 1 and float(chances[best]) * at_stake > worth.trick(dungeon, cards[best.card])
    else:
        # With more than one stat lost, a trick can only buy another roll.
        to_spare = dungeon.boss.limit - dungeon.tokens - (len(failed) - 1) * len(fight.fighters)
        pays = len(failed) == 1 or 0 < to_spare <= len(fight.fighters)
    for later in fight.fighters[fight.fighters.index(dungeon.to_act) + 1 :]:
        if max(odds.trick_odds(dungeon, later).values(), default=0) > chances[best]:
            return KeepRoll()  # there is one trick to a roll, and a friend holds a better one
    return best if pays else KeepRoll()


def way(dungeon: Dungeon) -> Action:
    chances = odds.way_odds(dungeon)

    def appeal(way: Way) -> Fraction:
        people = sum(seat in dungeon.setup.people for seat in boss.fighters(dungeon, way))
        return chances[way] + COURTESY[dungeon.setup.mode] * people

    return FaceBoss(max(chances, key=appeal))


def _prize(dungeon: Dungeon, fight: Fight, monster: str) -> float:
    setup = dungeon.setup
    loot = setup.monsters[monster].loot + setup.classes[dungeon.seat].abilities.get("loot", 0)
    lasts = STRAGGLER if worth.turns_left(dungeon) else 1.0
    total = worth.LOOT * loot + worth.TOKEN * setup.numbers.straggler_tokens * lasts
    for seat in fight.fighters:
        total += worth.xp(dungeon, seat, XP_FOR_A_WIN // len(fight.fighters))
    return total


def _dropping(dungeon: Dungeon, weapon: str) -> float:
    """What it costs to lose a weapon that the cat has."""
    weapons = dungeon.cat.weapons
    rest = worth.arsenal(dungeon, dungeon.seat, piles.without(weapons, weapon))
    return worth.arsenal(dungeon, dungeon.seat, weapons) - rest


def _plan(dungeon: Dungeon, alone: Fight, square: int, helper: int | None) -> Plan:
    assert alone.monster is not None, "nobody helps against the boss"
    fight = alone if helper is None else Fight(alone.monster, (dungeon.seat, helper), alone.wandering, alone.weapons)
    roll = odds.chances(dungeon, fight, square)
    first, second = roll.passes[0] / roll.throws[0], roll.passes[1] / roll.throws[1]
    win, both_fail = first * second, (1 - first) * (1 - second)
    total = win * _prize(dungeon, fight, alone.monster)
    total += (1 - win) * worth.effects(dungeon, dungeon.seat, dungeon.setup.monsters[alone.monster].penalty)
    if dungeon.setup.numbers.butterfingers and (held := roll.weapons[0]):
        total -= (1 - win) * _dropping(dungeon, held)
    for seat in fight.fighters:
        costs, now = worth.stress_costs(dungeon, seat), dungeon.cats[seat].stress
        least = now + (dungeon.setup.numbers.help_stress if seat == helper else 0)
        for lost, chance in enumerate((win, 1 - win - both_fail, both_fail)):
            total -= chance * (costs[min(least + lost, len(costs) - 1)] - costs[now])
    return Plan(total, win, helper, roll.weapons[0])
