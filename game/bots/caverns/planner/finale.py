"""Against the boss: the way to face it, weapons and tricks, each by the exact odds of the whole fight."""

from fractions import Fraction

from game.bots.caverns import fight as simple
from game.bots.caverns.planner import Thought
from game.bots.caverns.reasons import AboutCard, AboutCat, Advice, Reason
from game.caverns import odds
from game.caverns.actions import FaceBoss, KeepRoll, PlayTrick, Wield
from game.caverns.boss_odds import BossOdds
from game.caverns.dungeon import Dungeon

DIGITS = 9  # odds that agree to so many are the same


def way(dungeon: Dungeon) -> Thought[Advice]:
    chosen, likeliest = yield from simple.way(dungeon)
    return Advice((FaceBoss(chosen),), "best-odds" if likeliest else "all-together")


def weapon(dungeon: Dungeon) -> Thought[Advice]:
    fight, at_once, overall = dungeon.battle, odds.weapon_odds(dungeon), {}
    solver = BossOdds(dungeon, fight.fighters)
    for name in at_once:
        overall[name] = round((yield from solver.chance((*fight.weapons, name))), DIGITS)
    chosen = max(overall, key=lambda name: (overall[name], at_once[name]))
    reason: Reason = "best-weapon" if at_once[chosen] == max(at_once.values()) else "better-in-the-end"
    return Advice((Wield(chosen),), reason, AboutCard(chosen or ""))


def trick(dungeon: Dungeon) -> Thought[Advice]:
    fight, played = dungeon.battle, {}
    solver = BossOdds(dungeon, fight.fighters)
    kept = yield from solver.after_roll(dungeon.to_act, None)
    for seat in fight.fighters[fight.fighters.index(dungeon.to_act) :]:
        for play, saves in odds.trick_odds(dungeon, seat).items():
            played[seat, play, saves] = round((yield from solver.after_roll(seat, play)) - kept, DIGITS)
    return best_trick(dungeon, played, max(played.values()) >= 0)


def best_trick(dungeon: Dungeon, gains: dict[tuple[int, PlayTrick, Fraction], float], pays: bool) -> Advice:
    """Each play is given as its seat, its action and its chance to save the stat."""
    seat, play, saves = max(gains, key=gains.__getitem__)
    if not pays:
        return Advice((KeepRoll(),), "save-trick", AboutCard(next(iter(gains))[1].card))
    if seat != dungeon.to_act:
        return Advice((KeepRoll(),), "friend-has-trick", AboutCat(seat))
    softens = len(dungeon.battle.failed) > 1
    reason: Reason = "trick-softens" if softens else "trick-wins" if saves == 1 else "trick-may-win"
    return Advice((play,), reason, AboutCard(play.card))
