"""The small choices: an event's options, the order of symbols, sharing loot, the cat door and trades."""

from game.bots import Yielding
from game.bots.caverns import market, walk
from game.bots.caverns.planner.outlook import Outlook
from game.bots.caverns.prices import Prices, add
from game.bots.caverns.reasons import AboutCard, AboutCat, AboutSquare, Advice, Reason
from game.caverns import finds, symbol_order, trade
from game.caverns.actions import Agree, Choose, Give, Learn, Propose, Resolve, Withdraw
from game.caverns.cards import Option
from game.caverns.dungeon import Dungeon
from game.caverns.effects import gifts_of

SAME = 0.05


def option(outlook: Outlook) -> Yielding[Advice]:
    """The reason is the kind of effect in which it leads the next best option most."""
    dungeon, parts = outlook.dungeon, {}
    options = outlook.setup.events[dungeon.event or ""].options
    for place in finds.options(dungeon):
        parts[place] = yield from outlook.effects(dungeon.seat, options[place].effects)
    best, rival = sorted(parts, key=lambda place: -add(parts[place].values()))[:2]
    leads = {kind: parts[best].get(kind, 0.0) - parts[rival].get(kind, 0.0) for kind in parts[best] | parts[rival]}
    reason = max(leads, key=leads.__getitem__)
    if reason == "remove-token" and not any(it.kind == "token" and it.amount < 0 for it in options[best].effects):
        reason = "avoid-token"
    elif reason in ("avoid-stress", "calm-down") and _stress(options[best]) >= _stress(options[rival]):
        melts = dungeon.cat.stress + _stress(options[best]) >= outlook.setup.numbers.meltdown
        if melts or outlook.forecast.cats[dungeon.seat].frazzled_bonus > 0:
            reason = "let-off-steam" if melts else "get-furious"
        else:  # stress is welcome only as a step towards a meltdown, which is too far off to be given as the reason
            reason = max((kind for kind in leads if kind != reason), key=leads.__getitem__, default=reason)
    return Advice((Choose(best),), reason)


def _stress(option: Option) -> int:
    return sum(effect.amount for effect in option.effects if effect.kind in ("stress", "party-stress"))


def knack(outlook: Outlook) -> Yielding[Advice]:
    """The reason is the part of its worth in which it leads the next best most."""
    seat, worths = outlook.dungeon.to_act, {}
    for name in outlook.dungeon.knack_choices:
        card = outlook.setup.cards[name]
        worth = yield from outlook.worth(seat, outlook.kits[seat].plus(card))
        gifts = yield from outlook.effects(seat, gifts_of(card))
        cracks = gifts.pop("crack-the-boss", 0.0)
        worths[name] = worth.boss + cracks, worth.on_the_way + add(gifts.values())
    best, rival = sorted(worths, key=lambda name: -add(worths[name]))[:2]
    for_boss = worths[best][0] - worths[rival][0] >= worths[best][1] - worths[rival][1]
    return Advice((Learn(best),), "knack-for-boss" if for_boss else "knack-for-the-way", AboutCard(best))


def symbol(dungeon: Dungeon) -> Advice:
    reason: Reason = "monster-last" if "monster" in dungeon.symbols else "loot-first"
    return Advice((Resolve(symbol_order.usual(dungeon)),), reason)


def share(outlook: Outlook) -> Yielding[Advice]:
    dungeon, gains = outlook.dungeon, {}
    card = outlook.setup.cards[dungeon.spoils[0]]
    for seat in (dungeon.seat, dungeon.sharer):
        if seat is not None:
            gains[seat] = yield from outlook.effects_total(seat, gifts_of(card))
            gains[seat] += yield from outlook.gain(seat, outlook.kits[seat].plus(card))

    guests = () if dungeon.seat in outlook.setup.people else outlook.setup.people

    def appeal(seat: int) -> tuple[float, int]:
        # Fish in one purse need only one visit to the shop.
        return round(gains[seat] + market.GENEROSITY * (seat in guests), 6), dungeon.cats[seat].fish

    taker, other = sorted(gains, key=appeal, reverse=True)
    lead, kind = gains[taker] - gains[other], taker in guests
    reason: Reason = "needs-it-more" if lead > SAME else "be-generous" if kind else "either-will-do"
    return Advice((Give(taker),), reason, AboutCat(taker))


def door(dungeon: Dungeon) -> Advice:
    action = walk.door(dungeon)
    return Advice((action,), "door-to-unexplored" if dungeon.unfilled else "door-anywhere", AboutSquare(action.square))


def offer(dungeon: Dungeon) -> Advice:
    so_far, action = trade.current(dungeon), market.build_offer(Prices(dungeon))
    if action == Withdraw() and Propose() in trade.actions(dungeon) and market.party_gain(Prices(dungeon), so_far) > 0:
        action = Propose()  # not the offer that it would have built, but a good one
    return Advice((action,), "poor-trade" if action == Withdraw() else "good-trade", AboutCat(so_far.partner))


def answer(dungeon: Dungeon) -> Advice:
    action, good = market.answer(Prices(dungeon)), market.party_gain(Prices(dungeon), trade.current(dungeon)) > 0
    reason: Reason = "good-trade" if good else "fair-trade" if action == Agree() else "poor-trade"
    return Advice((action,), reason, AboutCat(dungeon.seat))
