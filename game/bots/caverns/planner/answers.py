"""What the boss's moves can be expected to add to its numbers, for a cat with so much to pay them off."""

from functools import lru_cache

from game.bots.caverns.appraisal import Triple, triple
from game.bots.caverns.planner.boss_estimate import PAWS
from game.caverns import modifiers
from game.caverns.setup import Zone
from game.caverns.traits.filters import Context
from game.caverns.traits.shapes import Price

RELUCTANCE = 1.0  # to pay at all, as points on the numbers
STRESS = 2  # that a cat can take on without harm
HANDICAP = 1.3  # on every number, of having no weapon or no cards after the roll


@lru_cache(maxsize=256)
def answered(vs_boss: Context, fish: int, weapons: int, tricks: int) -> tuple[Triple, ...]:
    """Twice through its moves, each with the best answer that can still be paid for from these spare things."""
    purse: dict[Price, int] = {"fish": fish, "stress": STRESS, "candle": vs_boss.candles}
    cards, found = {"weapon": weapons, "trick": tricks, None: 99}, []
    for move in vs_boss.traits.setup.bosses[vs_boss.boss or ""].moves * 2:
        payable = [it for it in move.answers if cards[it.gives] > 0 and all(purse[p] >= n for p, n in it.cost.items())]
        best = min(payable, key=lambda it: sum(_harder(vs_boss, it.id)) + RELUCTANCE * (not it.is_free))
        cards[best.gives] -= 1
        for price, amount in best.cost.items():
            purse[price] -= amount
        found.append(_harder(vs_boss, best.id))
    return tuple(found) or (PAWS,)


@lru_cache(maxsize=64)
def _harder(vs_boss: Context, answer: str) -> Triple:
    met, nowhere = vs_boss._replace(answer=answer), Zone({}, 0)
    before, after = [triple(modifiers.needs_in(it, nowhere)) for it in (vs_boss, met)]
    weaker, stronger = [triple(modifiers.bonus(it, None)) for it in (vs_boss, met)]
    barred = HANDICAP * (2 - modifiers.number(met, "weapons", 1) - modifiers.number(met, "tricks", 1))
    dx, st, mg = [after[it] - before[it] - stronger[it] + weaker[it] + barred for it in range(3)]
    return dx, st, mg
