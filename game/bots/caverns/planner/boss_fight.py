"""Against the boss: the way to face it, answers, weapons and tricks, each by the odds of the whole fight."""

from dataclasses import replace
from heapq import nlargest

from game.bots import Yielding
from game.bots.caverns import fight as simple
from game.bots.caverns.reasons import AboutCard, AboutCat, Advice, Reason
from game.caverns import boss, boss_moves, boss_odds, fights, odds
from game.caverns.actions import AnswerMove, FaceBoss, KeepRoll, Wield
from game.caverns.boss_roll import Played, strength
from game.caverns.dungeon import Dungeon
from game.caverns.traits.index import index_of

DIGITS = 9  # odds that agree to so many are the same
TRIED = 2  # weapons, besides the plain choice
COURSES = 6  # of the fight, that are followed for each choice


def way(dungeon: Dungeon) -> Yielding[Advice]:
    chosen, likeliest = yield from simple.way(dungeon, boss_odds.COURSES)
    return Advice((FaceBoss(chosen),), "best-odds" if likeliest else "all-together")


def answer(dungeon: Dungeon) -> Yielding[Advice]:
    at_once, overall = {place: it.win for place, it in odds.answer_odds(dungeon).items()}, {}
    for place in at_once:
        boss_moves.answer(after := dungeon.copy(), place, None)
        overall[place] = yield from _chance(after)
    chosen = max(overall, key=overall.__getitem__)
    return Advice(
        (AnswerMove(chosen),), "best-answer" if at_once[chosen] == max(at_once.values()) else "answer-for-later"
    )


def weapon(dungeon: Dungeon) -> Yielding[Advice]:
    at_once, overall = odds.weapon_odds(dungeon), {}
    plain = boss_odds.plain_plan(dungeon).arming.weapons[len(dungeon.battle.weapons)]
    for name in dict.fromkeys([plain, *nlargest(TRIED, at_once, key=at_once.__getitem__)]):
        after = dungeon.copy()
        after.battle.weapons += (name,)
        overall[name] = yield from _chance(after)
    chosen = max(overall, key=lambda name: (overall[name], at_once[name]))
    reason: Reason = "best-weapon" if at_once[chosen] == max(at_once.values()) else "better-in-the-end"
    return Advice((Wield(chosen),), reason, AboutCard(chosen or ""))


def trick(dungeon: Dungeon) -> Yielding[Advice]:
    gains, wasted, kept = {}, dict[Played, float](), (yield from _settled(dungeon, None, False))
    for it in _worth_trying(dungeon):
        saved, card = (yield from _settled(dungeon, it, True)), (it.seat, it.action.card)
        if it.saves < 1 and card not in wasted:
            wasted[card] = yield from _settled(dungeon, it, False)
        gains[it] = round(float(it.saves) * saved + float(1 - it.saves) * wasted.get(card, 0.0) - kept, DIGITS)
    return best_trick(dungeon, gains, max(gains.values()) >= 0)


def _worth_trying(dungeon: Dungeon) -> list[odds.OpenTrick]:
    """For each stat, of the cards that are spent and of those that are kept: the weakest of the surest."""
    cards, changes, found = dungeon.setup.cards, index_of(dungeon.setup).changes, dict[object, odds.OpenTrick]()
    for it in sorted(odds.open_tricks(dungeon), key=lambda it: (-it.saves, strength(changes[it.action.card]))):
        found.setdefault((it.action.stat, cards[it.action.card].type == "trick"), it)
    return [*found.values()]


def best_trick(dungeon: Dungeon, gains: dict[odds.OpenTrick, float], pays: bool) -> Advice:
    seat, play, saves = max(gains, key=gains.__getitem__)
    if not pays:
        return Advice((KeepRoll(),), "save-trick", AboutCard(next(iter(gains)).action.card))
    if seat != dungeon.to_act:
        return Advice((KeepRoll(),), "friend-has-trick", AboutCat(seat))
    softens = len(dungeon.battle.failed) > 1
    reason: Reason = "trick-softens" if softens else "trick-wins" if saves == 1 else "trick-may-win"
    return Advice((play,), reason, AboutCard(play.card))


def _chance(dungeon: Dungeon) -> Yielding[float]:
    return round((yield from boss_odds.chance(dungeon, COURSES)), DIGITS)


def _settled(dungeon: Dungeon, trick: odds.OpenTrick | None, saves: bool) -> Yielding[float]:
    """The odds once this roll is over, with a card that has saved its stat or not."""
    after = dungeon.copy()
    fight = after.battle
    if trick:
        fights.pay_for(after, trick.seat, trick.action.card, None)
        if saves:
            fight.dice = tuple(
                replace(die, need=die.total) if die.stat == trick.action.stat else die for die in fight.dice
            )
    boss.settle(after, fight, None)
    return (yield from _chance(after))
