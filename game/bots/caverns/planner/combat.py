"""Against a monster: whether to hunt it, the weapon, help and tricks."""

from dataclasses import replace
from typing import NamedTuple

from game.bots import Yielding
from game.bots.caverns import appraisal
from game.bots.caverns.fight import helped, would_upset
from game.bots.caverns.planner.boss_fight import best_trick
from game.bots.caverns.planner.outlook import Outlook
from game.bots.caverns.prices import LOOT, add
from game.bots.caverns.reasons import AboutCard, AboutCat, Advice
from game.caverns import fights, modifiers, monsters, odds
from game.caverns.actions import AskHelp, GoAlone, Wield
from game.caverns.dungeon import Fight
from game.caverns.traits.index import index_of
from game.caverns.traits.uses import payment
from game.caverns.triggers import Due

TROUBLE = 1.0  # of having a wanderer about: it pesters, and has to be walked to
BACK = 0.3  # the chance that a trick played early comes round again
SETBACK = 1.3  # the stress of a lost hunt, some time later
LEARNING = 0.35  # of the growth that a cat can hope for: the part that comes before it hunts
LATER_LOOT = 0.2  # of loot before the end: if it is not won now, it can still be won later
HELP = 1.5  # as a bonus, when a friend may be near by then


class Plan(NamedTuple):
    worth: float  # against leaving the monster to wander
    win: float
    helper: int | None
    weapon: str | None
    prize: float
    burden_gone: float
    helper_stress: float  # the helper's share of the worth, in stress
    upsets: bool  # it could bring a person who helps to a meltdown


def plans(outlook: Outlook, alone: Fight, square: int, pushed: int = 0) -> Yielding[list[Plan]]:
    """Alone first, then with each cat that can help."""
    found = [(yield from _plan(outlook, alone, square, pushed, None))]
    for helper in fights.helpers(outlook.dungeon, square):
        found.append((yield from _plan(outlook, alone, square, pushed, helper)))
    return found


def best(found: list[Plan]) -> Plan:
    return max((plan for plan in found if not plan.upsets), key=lambda plan: plan.worth)


def burden(outlook: Outlook, monster: str, square: int) -> float:
    """What a wanderer will cost if it is not beaten now: lost hunts later, or its token at the end."""
    dungeon = outlook.dungeon
    token = outlook.penalty("straggler", dungeon.seat)
    if outlook.left <= (dungeon.phase == "move"):
        return token
    seat, setup, cat = dungeon.seat, dungeon.setup, outlook.forecast.cats[dungeon.seat]
    edge = dungeon.level(seat) - 1 - setup.zone_at(square).monster_bonus + HELP * (setup.seats > 1)
    edge += max(0, cat.frazzled_bonus)
    lose = outlook.losing(seat, monster, edge + round(4 * LEARNING * outlook.growth(seat)) / 4)
    later = TROUBLE + lose / max(0.05, 1 - lose) * (outlook.candle + SETBACK)
    return min(later, token + LOOT * dungeon.setup.monsters[monster].loot)


def weapon(outlook: Outlook) -> Yielding[Advice]:
    dungeon, fight = outlook.dungeon, outlook.dungeon.battle
    leads, square = len(fight.fighters) == 1, dungeon.cat.square
    if leads and fights.helpers(dungeon, square):
        usual = best((yield from plans(outlook, fight, square))).weapon
    else:
        usual = odds.chances(dungeon, fight).weapons[len(fight.weapons)]
    found = {}
    if leads and not appraisal.only_odds_differ(dungeon, fight):
        for name in dict.fromkeys([usual, *fights.weapon_choices(dungeon)]):
            found[name] = best((yield from plans(outlook, replace(fight, weapons=(name,)), square)))
    chosen = max(found, key=lambda name: found[name].worth, default=usual)
    weaker = chosen != usual and found[chosen].win < found[usual].win
    return Advice((Wield(chosen),), "better-in-the-end" if weaker else "best-weapon", AboutCard(chosen or ""))


def help_or_not(outlook: Outlook) -> Yielding[Advice]:
    dungeon, fight = outlook.dungeon, outlook.dungeon.battle
    found = yield from plans(outlook, fight, dungeon.cat.square)
    alone, *pairs = found
    chosen = best([alone, *(plan for plan in pairs if plan.win > alone.win)])
    if chosen.helper is not None:
        return Advice((AskHelp(chosen.helper),), "better-with-help", AboutCat(chosen.helper))
    useful = [plan for plan in pairs if plan.win > alone.win]
    needs = [sum(modifiers.needs(dungeon, helped(fight, plan.helper)).values()) for plan in found]
    if not useful and alone.win < 1 and needs[-1] > needs[0]:
        return Advice((GoAlone(),), "harder-for-two")
    for plan in useful:
        if (
            plan.helper is not None
            and dungeon.cats[plan.helper].stress
            and plan.worth - plan.helper_stress > alone.worth
        ):
            return Advice((GoAlone(),), "spare-a-friend", AboutCat(plan.helper))
    return Advice((GoAlone(),), "fine-alone")


def trick(outlook: Outlook) -> Yielding[Advice]:
    dungeon, fight, lost = outlook.dungeon, outlook.dungeon.battle, len(outlook.dungeon.battle.failed)
    saved, kept = [appraisal.net(monsters.consequences(dungeon, fight, count)) for count in (lost - 1, lost)]
    at_stake = add((yield from _worths(outlook, fight, saved))) - add((yield from _worths(outlook, fight, kept)))
    if lost == 1:
        at_stake += burden(outlook, fight.monster or "", dungeon.cat.square) + outlook.candle * fight.wandering
    gains = {}
    for it in odds.open_tricks(dungeon):
        gains[it] = float(it.saves) * at_stake + (yield from _playing(outlook, it.seat, it.action.card))
    return best_trick(dungeon, gains, max(gains.values()) > 0)


def _playing(outlook: Outlook, seat: int, card: str) -> Yielding[float]:
    use = index_of(outlook.setup).uses[card]
    price = yield from outlook.effects_total(seat, payment(use.cost))
    if outlook.setup.cards[card].type != "trick":
        return price - (outlook.forecast.prices.playing(seat, card) if use.recharge else 0.0)
    spent = yield from outlook.gain(seat, outlook.kits[seat].minus(outlook.setup.cards[card]))
    return price + spent * (1 - BACK * outlook.forecast.seen)


def _worths(outlook: Outlook, fight: Fight, dues: list[Due], pushed: int = 0) -> Yielding[list[float]]:
    worths = []
    for seat, effect, _, owner in dues:
        place = fight.fighters.index(seat)
        parts = yield from outlook.effects(seat, [effect], fight.weapons[place], pushed * (not place))
        can_wait = outlook.left > 1 and effect.kind in ("loot", "fish") and effect.amount > 0 and owner is None
        worths.append(add(parts.values()) * (LATER_LOOT if can_wait else 1))
    return worths


def _plan(outlook: Outlook, alone: Fight, square: int, pushed: int, helper: int | None) -> Yielding[Plan]:
    yield
    there = dungeon = outlook.dungeon
    if square != dungeon.cat.square:
        there, gaps = dungeon.copy(), dungeon.setup.mat.gaps[square]
        there.cat.stress, there.steps = there.cat.stress + pushed, max(0, dungeon.steps - gaps[dungeon.cat.square])
    roll = odds.chances(there, helped(alone, helper), square)
    fight = replace(helped(alone, helper), weapons=roll.weapons)
    outcomes = appraisal.outcomes(roll, monsters.bounty(dungeon, alone.monster))
    burden_gone = burden(outlook, alone.monster or "", square)
    win, prizes, helper_stress = outcomes[0][0], [], 0.0
    total = win * burden_gone - (1 - win) * outlook.candle * fight.wandering
    for chance, dues in outcomes:
        yield
        worths = yield from _worths(outlook, fight, dues, pushed)
        prizes.append(add(worth for worth in worths if worth > 0))
        total += chance * add(worths)
        for due, worth in zip(dues, worths, strict=True):
            helper_stress += chance * worth * (due.seat == helper and due.effect.kind == "stress")
    if rescued := appraisal.rescue(there, fight, roll):
        total += rescued * max(
            0.0, burden_gone + prizes[0] + (yield from _playing(outlook, dungeon.seat, fight.weapons[0] or ""))
        )
    upsets = helper is not None and would_upset(dungeon, alone, helper)
    return Plan(total, win, helper, roll.weapons[0], prizes[0], burden_gone, helper_stress, upsets)
