"""What would happen, found by playing the rules on a copy, so that no screen has to work a rule out for itself."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from game.caverns import (
    boss,
    boss_moves,
    effects,
    events,
    fights,
    knacks,
    modifiers,
    monsters,
    moves,
    shop,
    triggers,
    turns,
)
from game.caverns.actions import Buy, Learn, PlayTrick, Sell
from game.caverns.dungeon import Die, Dungeon, Fight
from game.caverns.setup import Setup
from game.caverns.traits.filters import ANY_MONSTER, Context, context_of
from game.caverns.traits.shapes import Stat
from game.core import Action, Event


@dataclass(frozen=True)
class Winnings:
    """Of the cat that began the fight, but for the last two."""

    loot: int
    fish: int
    xp: int
    treasures: int
    helper_stress: int
    helper_melts: bool


def with_the_boss_out(dungeon: Dungeon) -> Dungeon:
    """Where the cat whose turn it is stands, unless it has come out already."""
    after = dungeon.copy()
    if after.lair is None:
        boss.summon(after, None)
    return after


def after_steps(dungeon: Dungeon, path: Iterable[int]) -> Dungeon:
    after = dungeon.copy()
    for square in path:
        moves.step(after, square, None)
    return after


def after_a_meltdown(dungeon: Dungeon) -> list[Event]:
    """What one would cost the cat whose turn it is."""
    effects.fire(dungeon.copy(), "meltdown", dungeon.seat, log := list[Event]())
    return log


def armour(dungeon: Dungeon) -> dict[Stat, int]:
    """The boss's printed numbers, less its cracks."""
    parts = modifiers.need_parts(*modifiers.scene_of(dungeon, Fight(None, (dungeon.seat,))))
    worn = next((part.amounts for part in parts if part.owner == modifiers.CRACKS), {})
    return {stat: need + worn.get(stat, 0) for stat, need in dungeon.boss.needs.items()}


def winnings(dungeon: Dungeon, fight: Fight) -> Winnings:
    """If this fight with a monster is won. A cat that has yet to choose has no weapon."""
    assert fight.monster is not None, "the boss has no prize"
    after, log = dungeon.copy(), list[Event]()
    unarmed = (None,) * (len(fight.fighters) - len(fight.weapons))
    after.fight = fight = replace(fight, weapons=fight.weapons + unarmed)
    effects.apply_all(after, monsters.consequences(after, fight, lost=0), log)
    return Winnings(
        after.loot_due - dungeon.loot_due,
        after.cat.fish - dungeon.cat.fish,
        after.cat.xp - dungeon.cat.xp,
        after.treasure_due - dungeon.treasure_due,
        sum(event.change for event in log if isinstance(event, events.StressChanged)),
        any(isinstance(event, events.MeltedDown) for event in log),
    )


def level_bonus(dungeon: Dungeon, seat: int) -> int:
    context = context_of(dungeon, Fight(ANY_MONSTER, (seat,)), seat)
    return _on_every_die(context, context._replace(level=1))


def stress_bonus(dungeon: Dungeon, seat: int, stress: int) -> int:
    """What so much stress would add to this cat's dice."""
    context = context_of(dungeon, Fight(ANY_MONSTER, (seat,)), seat)
    return _on_every_die(context._replace(stress=stress), context._replace(stress=0))


def crowding(setup: Setup) -> int:
    """What a second fighter adds to each of a boss's numbers."""
    dungeon = replace(Dungeon.opening(setup), boss_id=next(iter(setup.bosses)))
    alone, helped = [modifiers.needs(dungeon, Fight(None, (0,) * count)) for count in (1, 2)]
    return min(helped[stat] - alone[stat] for stat in alone)


def nap_relief(setup: Setup) -> int:
    """The stress that a nap takes off, before any omen or card."""
    return -triggers.total(Dungeon.opening(setup), "nap", "stress")


def _on_every_die(context: Context, without: Context) -> int:
    """What the one has more than the other, unarmed."""
    more, less = modifiers.bonus(context, None), modifiers.bonus(without, None)
    return min(more[stat] - less[stat] for stat in more)


def after_shopping(dungeon: Dungeon) -> list[Event]:
    """What would follow a visit to the shop at which nothing is bought, up to the next roll."""
    after, log = dungeon.copy(), list[Event]()
    effects.fire(after, "shop", after.seat, log)
    shop.leave(after, log)
    turns.carry_on(after, log)
    return log


def after_each_offer(dungeon: Dungeon) -> Iterator[tuple[Action, Dungeon]]:
    """Of knacks, or of the shop. What is too dear is had for all the cat's fish."""
    if dungeon.phase == "knack":
        for knack in dungeon.knack_choices:
            knacks.learn(after := dungeon.copy(), knack, None)
            yield Learn(knack), after
        return
    for card in shop.wares(dungeon):
        if shop.refusal(dungeon, card) != "no-room":
            shop.buy(after := dungeon.copy(), card, None)
            yield Buy(card), after
    for card in dict.fromkeys(dungeon.cat.cards):
        shop.sell(after := dungeon.copy(), card, None)
        yield Sell(card), after


def after_answer(dungeon: Dungeon, answer: int) -> Dungeon:
    """To the boss's move, with its price paid."""
    boss_moves.answer(after := dungeon.copy(), answer, None)
    return after


def die_with(dungeon: Dungeon, trick: PlayTrick) -> tuple[Die, Die]:
    """The die of the cat that is asked, before and after a card. One that is thrown anew has no value."""
    place = fights.die_of(dungeon.battle, dungeon.to_act, trick.stat)
    fights.play_trick(after := dungeon.copy(), trick.card, trick.stat, None)
    return dungeon.battle.dice[place], after.battle.dice[place]
