"""A fight up to its verdict, against a monster or the boss: weapons, help, dice and tricks (C1 to C4)."""

from functools import lru_cache

from game.caverns import effects, modifiers
from game.caverns.actions import PlayTrick
from game.caverns.dungeon import Die, Dungeon, Fight
from game.caverns.events import DiceRolled, FightBegan, HandLent, HelpAsked, TrickPlayed, Wielded
from game.caverns.traits.filters import context_of, contexts_of
from game.caverns.traits.index import index_of
from game.caverns.traits.shapes import Stat
from game.caverns.traits.uses import DieChange, can_pay, payment
from game.core import Log

HELP_DISTANCE = 1

_die = lru_cache(maxsize=4096)(Die)  # a frozen dataclass is slow to build


def begin(dungeon: Dungeon, monster: str, log: Log, *, wandering: bool) -> None:
    dungeon.fight = Fight(monster, (dungeon.seat,), wandering)
    dungeon.fought = monster
    if log is not None:
        log.append(
            FightBegan(dungeon.seat, monster, dungeon.cat.square, modifiers.needs(dungeon, dungeon.fight), wandering)
        )
    dungeon.ask(dungeon.seat, "weapon")


def reach(dungeon: Dungeon, seat: int) -> int:
    """From how many tiles away a cat can help."""
    cat, cards = dungeon.cats[seat], dungeon.setup.cards
    carried = 0
    for card in cat.weapons + cat.companions:
        if cards[card].reach > carried:
            carried = cards[card].reach
    return HELP_DISTANCE + carried + modifiers.steady(dungeon, "reach", seat)


def helpers(dungeon: Dungeon, square: int) -> list[int]:
    """Who could help the cat whose turn it is, in a fight on this square."""
    gaps = dungeon.setup.mat.gaps[square]
    return [
        seat
        for seat, cat in enumerate(dungeon.cats)
        if seat != dungeon.seat and gaps[cat.square] <= reach(dungeon, seat)
    ]


def weapon_choices(dungeon: Dungeon) -> list[str | None]:
    """Of the fighter that is asked."""
    seat = dungeon.to_act
    weapons = dungeon.cats[seat].weapons
    return modifiers.weapon_choices(context_of(dungeon, dungeon.battle, seat), weapons) if weapons else [None]


def wield(dungeon: Dungeon, weapon: str | None, log: Log) -> None:
    fight = dungeon.battle
    fight.weapons += (weapon,)
    if log is not None:
        log.append(Wielded(dungeon.to_act, weapon))
    if len(fight.weapons) < len(fight.fighters):
        dungeon.ask(fight.fighters[len(fight.weapons)], "weapon")
    elif fight.monster and len(fight.fighters) == 1 and helpers(dungeon, dungeon.cat.square):
        dungeon.ask(dungeon.seat, "help")
    else:
        throw(dungeon)


def ask_help(dungeon: Dungeon, helper: int, log: Log) -> None:
    dungeon.battle.fighters += (helper,)
    if log is not None:
        log.append(HelpAsked(dungeon.seat, helper, modifiers.needs(dungeon, dungeon.battle)))
    dungeon.ask(helper, "weapon")


def throw(dungeon: Dungeon) -> None:
    fight = dungeon.battle
    fighters = contexts_of(dungeon, fight)
    needs = modifiers.needs_in(fighters[0], dungeon.setup.zone_at(dungeon.cats[fight.fighters[0]].square))
    for context, weapon in zip(fighters, fight.weapons, strict=True):
        seat = context.seat
        sides, bonus = dungeon.setup.classes[seat].dice, modifiers.bonus(context, weapon)
        for stat, need in needs.items():
            fight.dice += (_die(seat, stat, sides[stat], bonus[stat], need),)
    fight.thrown = tuple(range(len(fight.dice)))
    dungeon.await_chance("dice")


def die_in_the_air(fight: Fight) -> int:
    place = 0
    while fight.dice[place].value:
        place += 1
    return place


def rolls_again(face: int, misses: bool, own: int, highest: int) -> bool:
    """Whether a first throw is repeated. A cat's own reroll takes every 1; a helping hand takes only misses."""
    return face <= highest and (misses or face <= own)


def land(dungeon: Dungeon, value: int, log: Log) -> None:
    fight, setup = dungeon.battle, dungeon.setup
    place = die_in_the_air(fight)
    die = fight.dice[place]
    if value <= (highest := modifiers.rerolls(setup, die.seat)) and not die.second_try:
        own = index_of(setup).own_rerolls[die.seat]
        if rolls_again(value, value + die.bonus < die.need, own, highest):
            if log is not None and value > own:
                log.append(HandLent(die.seat, die.stat, value))
            _replace(fight, place, die.bonus, 0, second_try=True)
            return
    _replace(fight, place, die.bonus, value, second_try=die.second_try)
    if place == fight.thrown[-1]:
        _show(dungeon, log)


def die_of(fight: Fight, seat: int, stat: Stat) -> int:
    return [(die.seat, die.stat) for die in fight.dice].index((seat, stat))


def playable(dungeon: Dungeon, fight: Fight, seat: int, weapon: str | None) -> dict[str, DieChange]:
    """The cards that a fighter can play after a roll, with what each does to a die."""
    index, cat, found = index_of(dungeon.setup), dungeon.cats[seat], {}
    for card in (*cat.tricks, weapon, *cat.companions, *cat.knacks):
        if card in index.uses and card not in cat.resting and can_pay(dungeon, seat, index.uses[card].cost):
            found[card] = index.changes[card]
    return found if found and modifiers.number(context_of(dungeon, fight, seat), "tricks", 1) else {}


def spare_points(fight: Fight, seat: int) -> int:
    """The most by which one of a fighter's dice has beaten its number."""
    return max(0, *[die.total - die.need for die in fight.dice if die.seat == seat])


def tricks(dungeon: Dungeon, seat: int) -> list[PlayTrick]:
    """Only those that could save a stat: nobody is asked about a card in vain (C9)."""
    fight, found = dungeon.battle, []
    for card, change in playable(dungeon, fight, seat, fight.weapons[fight.fighters.index(seat)]).items():
        for stat in fight.failed:
            die = fight.dice[die_of(fight, seat, stat)]
            face = die.sides if change.again else change.face(die.sides, die.value)
            if face + die.bonus + change.added(spare_points(fight, seat)) >= die.need:
                found.append(PlayTrick(card, stat))
    return found


def pay_for(dungeon: Dungeon, seat: int, card: str, log: Log) -> None:
    use = index_of(dungeon.setup).uses[card]
    if dungeon.setup.cards[card].type == "trick":
        effects.lose_card(dungeon, seat, card, "played", log)
    elif use.recharge:
        effects.rest(dungeon, seat, card, use.recharge, log)
    effects.apply(dungeon, seat, payment(use.cost), "price", log)


def recharge(dungeon: Dungeon, fight: Fight, log: Log) -> None:
    """After a win, for every resting card but the one that was played in it."""
    for seat in fight.fighters:
        cat = dungeon.cats[seat]
        for card in dict.fromkeys(cat.resting):
            if card != fight.played:
                effects.rest(dungeon, seat, card, cat.resting.count(card) - 1, log)


def play_trick(dungeon: Dungeon, card: str, stat: Stat, log: Log) -> None:
    fight, seat, change = dungeon.battle, dungeon.to_act, index_of(dungeon.setup).changes[card]
    place = die_of(fight, seat, stat)
    die = fight.dice[place]
    if log is not None:
        log.append(TrickPlayed(seat, card, stat))
    pay_for(dungeon, seat, card, log)
    fight.tricked, fight.played, bonus = True, card, die.bonus + change.added(spare_points(fight, seat))
    if change.again:
        _replace(fight, place, bonus, 0, second_try=False)
        fight.thrown = (place,)
        dungeon.await_chance("dice")
    else:
        _replace(fight, place, bonus, change.face(die.sides, die.value), second_try=die.second_try)
        fight.thrown = ()
        _show(dungeon, log)


def keep_roll(dungeon: Dungeon) -> None:
    fighters = dungeon.battle.fighters
    _offer_tricks(dungeon, fighters[fighters.index(dungeon.to_act) + 1 :])


def _replace(fight: Fight, place: int, bonus: int, value: int, *, second_try: bool) -> None:
    old = fight.dice[place]
    new = _die(old.seat, old.stat, old.sides, bonus, old.need, value, second_try)
    dice = [*fight.dice]
    dice[place] = new
    fight.dice = tuple(dice)


def _show(dungeon: Dungeon, log: Log) -> None:
    fight = dungeon.battle
    if log is not None:
        log.append(DiceRolled(fight.dice, fight.thrown, fight.failed))
    _offer_tricks(dungeon, fight.fighters if fight.failed and not fight.tricked else ())


def _offer_tricks(dungeon: Dungeon, seats: tuple[int, ...]) -> None:
    for seat in seats:
        if tricks(dungeon, seat):
            dungeon.ask(seat, "trick")
            return
    dungeon.phase = "onward"
