"""What the boss's moves can be expected to add to its numbers, for a cat with so much to pay them off."""

from functools import lru_cache
from operator import sub

from game.bots.caverns.appraisal import Triple, triple
from game.bots.caverns.planner.boss_estimate import PAWS
from game.bots.caverns.prices import add
from game.caverns import modifiers
from game.caverns.cards import Answer
from game.caverns.setup import Zone
from game.caverns.traits.filters import Context

RELUCTANCE = 1.0  # to pay at all, as points on the numbers
STRESS = 2  # that a cat can take on without harm
HANDICAP = 1.3  # on every number, of having no weapon or no cards after the roll
LIKELY = (1.0, 1.0, 0.85, 0.55, 0.3, 0.15)  # how much each roll counts, as the fight may be over by then

Purse = tuple[int, ...]  # fish, stress, candles, weapons and tricks
Options = tuple[tuple[Triple, Purse], ...]  # of one move: what each answer adds to the numbers, and its price


@lru_cache(maxsize=256)
def answered(vs_boss: Context, fish: int, weapons: int, tricks: int) -> tuple[Triple, ...]:
    """Twice through its moves, with the best answers that these spare things can pay for in all."""
    purse = fish, STRESS, vs_boss.candles, max(0, weapons), max(0, tricks)
    return _best(_options(vs_boss), 0, purse)[1] or (PAWS,)


@lru_cache(maxsize=16)
def _options(vs_boss: Context) -> tuple[Options, ...]:
    def price(it: Answer) -> Purse:
        cards = it.count * (it.gives == "weapon"), it.count * (it.gives == "trick")
        return it.cost.get("fish", 0), it.cost.get("stress", 0), it.cost.get("candle", 0), *cards

    moves = (vs_boss.traits.setup.bosses[vs_boss.boss or ""].moves * 2)[: len(LIKELY)]
    return tuple([tuple([(_harder(vs_boss, it.id), price(it)) for it in move.answers]) for move in moves])


@lru_cache(maxsize=512)
def _best(moves: tuple[Options, ...], roll: int, purse: Purse) -> tuple[float, tuple[Triple, ...]]:
    """From this roll on: the burden, and what each answer adds."""
    found = []
    for harder, price in moves[roll] if roll < len(moves) else ():
        if min(left := tuple(map(sub, purse, price))) >= 0:
            burden, later = _best(moves, roll + 1, left)
            found.append((burden + LIKELY[roll] * (add(harder) + RELUCTANCE * any(price)), (harder, *later)))
    return min(found, default=(0.0, ()))


def _harder(vs_boss: Context, answer: str) -> Triple:
    met, nowhere = vs_boss._replace(answer=answer), Zone({}, 0)
    before, after = [triple(modifiers.needs_in(it, nowhere)) for it in (vs_boss, met)]
    weaker, stronger = [triple(modifiers.bonus(it, None)) for it in (vs_boss, met)]
    barred = HANDICAP * (2 - modifiers.number(met, "weapons", 1) - modifiers.number(met, "tricks", 1))
    dx, st, mg = [after[it] - before[it] - stronger[it] + weaker[it] + barred for it in range(3)]
    return dx, st, mg
