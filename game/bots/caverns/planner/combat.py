"""Against a monster: whether to hunt it, the weapon, help and tricks."""

from dataclasses import replace
from typing import NamedTuple

from game.bots.caverns.fight import would_upset
from game.bots.caverns.planner import Thought
from game.bots.caverns.planner.outlook import LOOT, Outlook
from game.bots.caverns.reasons import AboutCard, AboutCat, Advice, Reason
from game.caverns import fights, odds, sums
from game.caverns.actions import AskHelp, GoAlone, KeepRoll, Wield
from game.caverns.dungeon import Fight
from game.caverns.monsters import XP_FOR_A_WIN

TROUBLE = 1.0  # of having a wanderer about: it pesters, and has to be walked to
BACK = 0.3  # the chance that a trick played early comes round again
SETBACK = 1.3  # the stress of a lost hunt, some time later
LEARNING = 0.7  # of the growth that a cat can hope for: the part that comes before it hunts
HELP = 1.5  # as a bonus, when a friend may be near by then


class Plan(NamedTuple):
    worth: float  # against leaving the monster to wander
    win: float
    helper: int | None
    weapon: str | None
    prize: float
    riddance: float
    strain: float  # the helper's share of the worth, in stress


def plans(outlook: Outlook, alone: Fight, square: int, pushed: int = 0) -> Thought[list[Plan]]:
    """Alone first, then with each cat that can help."""
    found = [(yield from _plan(outlook, alone, square, pushed, None))]
    for helper in fights.helpers(outlook.dungeon, square):
        found.append((yield from _plan(outlook, alone, square, pushed, helper)))
    return found


def best(outlook: Outlook, found: list[Plan]) -> Plan:
    kind = [plan for plan in found if plan.helper is None or not would_upset(outlook.dungeon, plan.helper)]
    return max(kind, key=lambda plan: plan.worth)


def burden(outlook: Outlook, monster: str, square: int) -> float:
    """What a wanderer will cost if it is not beaten now: lost hunts later, or its token at the end."""
    dungeon = outlook.dungeon
    token = outlook.token * dungeon.setup.numbers.straggler_tokens
    if outlook.left <= (dungeon.phase == "move"):
        return token
    seat, setup = dungeon.seat, dungeon.setup
    edge: float = (
        dungeon.level(seat) - 1 + setup.classes[seat].abilities.get("hunter", 0) - setup.zone_at(square).monster_bonus
    )
    edge += max(0, outlook.forecast.frazzle(seat, setup.numbers.frazzled)) + HELP * (setup.seats > 1)
    edge -= setup.numbers.grudge
    lose = outlook.losing(seat, monster, edge + round(4 * LEARNING * outlook.growth(seat)) / 4)
    later = TROUBLE + lose / max(0.05, 1 - lose) * (outlook.candle + SETBACK)
    return min(later, token + LOOT * dungeon.setup.monsters[monster].loot)


def weapon(outlook: Outlook) -> Thought[Advice]:
    dungeon, fight = outlook.dungeon, outlook.dungeon.battle
    if len(fight.fighters) == 1 and dungeon.setup.numbers.butterfingers:  # the best weapon may be too good to risk
        worths = {}
        for one in sums.weapon_choices(dungeon, fight, dungeon.seat):
            found = yield from plans(outlook, replace(fight, weapons=(one,)), dungeon.cat.square)
            worths[one] = best(outlook, found).worth
        chosen = max(worths, key=worths.__getitem__)
    elif len(fight.fighters) == 1 and fights.helpers(dungeon, dungeon.cat.square):
        chosen = best(outlook, (yield from plans(outlook, fight, dungeon.cat.square))).weapon
    else:
        chosen = odds.chances(dungeon, fight).weapons[len(fight.weapons)]
    assert chosen is not None, "a cat with a choice has weapons"
    return Advice((Wield(chosen),), "best-weapon", AboutCard(chosen))


def help_or_not(outlook: Outlook) -> Thought[Advice]:
    dungeon, fight = outlook.dungeon, outlook.dungeon.battle
    found = yield from plans(outlook, fight, dungeon.cat.square)
    alone, *helped = found
    chosen = best(outlook, [alone, *(plan for plan in helped if plan.win > alone.win)])
    if chosen.helper is not None:
        return Advice((AskHelp(chosen.helper),), "better-with-help", AboutCat(chosen.helper))
    useful = [plan for plan in helped if plan.win > alone.win]
    if not useful and alone.win < 1 and dungeon.setup.monsters[fight.monster or ""].quirk == "show-off":
        return Advice((GoAlone(),), "show-off")
    for plan in useful:
        if plan.helper is not None and dungeon.cats[plan.helper].stress and plan.worth - plan.strain > alone.worth:
            return Advice((GoAlone(),), "spare-a-friend", AboutCat(plan.helper))
    return Advice((GoAlone(),), "fine-alone")


def trick(outlook: Outlook) -> Thought[Advice]:
    dungeon, fight = outlook.dungeon, outlook.dungeon.battle
    monster, lost = fight.monster or "", len(fight.failed)
    at_stake = 0.0
    for seat in fight.fighters:
        least = dungeon.setup.numbers.help_stress if seat != dungeon.seat else 0
        at_stake += (yield from outlook.stress(seat, least + lost - 1)) - (
            yield from outlook.stress(seat, least + lost)
        )
    if lost == 1:
        at_stake += _prize(outlook, fight) + burden(outlook, monster, dungeon.cat.square)
        at_stake -= yield from _penalty(outlook, fight)
        if dungeon.setup.numbers.butterfingers:
            at_stake -= yield from _dropping(outlook, fight.weapons[0])
    gains = {}
    for seat in fight.fighters[fight.fighters.index(dungeon.to_act) :]:
        for play, chance in odds.trick_odds(dungeon, seat).items():
            spent = yield from outlook.gain(seat, outlook.kits[seat].minus(dungeon.setup.cards[play.card]))
            gains[seat, play, chance] = float(chance) * at_stake + spent * (1 - BACK * outlook.forecast.seen)
    seat, play, chance = max(gains, key=gains.__getitem__)
    if gains[seat, play, chance] <= 0:
        return Advice((KeepRoll(),), "save-trick", AboutCard(next(iter(gains))[1].card))
    if seat != dungeon.to_act:
        return Advice((KeepRoll(),), "friend-has-trick", AboutCat(seat))
    reason: Reason = "trick-softens" if lost > 1 else "trick-wins" if chance == 1 else "trick-may-win"
    return Advice((play,), reason, AboutCard(play.card))


def _prize(outlook: Outlook, fight: Fight) -> float:
    """Loot counts in full only at the end: until then it can still be won later."""
    setup = outlook.setup
    loot = setup.monsters[fight.monster or ""].loot + setup.classes[fight.fighters[0]].abilities.get("loot", 0)
    total = LOOT * loot * (1.0 if outlook.left <= 1 else 0.2)
    for seat in fight.fighters:
        total += outlook.xp(seat, XP_FOR_A_WIN // len(fight.fighters))
    return total


def _penalty(outlook: Outlook, fight: Fight) -> Thought[float]:
    total = yield from outlook.effects_total(fight.fighters[0], outlook.setup.monsters[fight.monster or ""].penalty)
    return total - outlook.candle * fight.wandering


def _dropping(outlook: Outlook, weapon: str | None) -> Thought[float]:
    seat = outlook.dungeon.seat
    return (yield from outlook.gain(seat, outlook.kits[seat].minus(outlook.setup.cards[weapon]))) if weapon else 0.0


def _plan(outlook: Outlook, alone: Fight, square: int, pushed: int, helper: int | None) -> Thought[Plan]:
    yield
    dungeon = outlook.dungeon
    fight = alone if helper is None else Fight(alone.monster, (dungeon.seat, helper), alone.wandering, alone.weapons)
    there = dungeon
    if pushed:
        there = dungeon.copy()
        there.cat.stress += pushed
    roll = odds.chances(there, fight, square)
    first, second = roll.passes[0] / roll.throws[0], roll.passes[1] / roll.throws[1]
    win, both_fail = first * second, (1 - first) * (1 - second)
    yield
    prize, riddance = _prize(outlook, fight), burden(outlook, alone.monster or "", square)
    yield
    total, strain = win * (prize + riddance) + (1 - win) * (yield from _penalty(outlook, fight)), 0.0
    if dungeon.setup.numbers.butterfingers:
        total += (1 - win) * (yield from _dropping(outlook, roll.weapons[0]))
    for lost, chance in enumerate((win, 1 - win - both_fail, both_fail)):
        total += chance * (yield from outlook.stress(dungeon.seat, lost, pushed))
        if helper is not None:
            strain += chance * (yield from outlook.stress(helper, lost + dungeon.setup.numbers.help_stress))
    return Plan(total + strain, win, helper, roll.weapons[0], prize, riddance, strain)
