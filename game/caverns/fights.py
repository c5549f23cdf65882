"""A fight up to its verdict, against a monster or the boss: weapons, help, dice and tricks (C1 to C4)."""

from functools import lru_cache

from game.caverns import ledger, sums
from game.caverns.actions import PlayTrick
from game.caverns.cards import Stat
from game.caverns.dungeon import Die, Dungeon, Fight
from game.caverns.events import DiceRolled, FightBegan, HandLent, HelpAsked, TrickPlayed, Wielded
from game.core import Log

HELP_DISTANCE = 1

_die = lru_cache(maxsize=4096)(Die)  # a frozen dataclass is slow to build


def begin(dungeon: Dungeon, monster: str, log: Log, *, wandering: bool) -> None:
    dungeon.fight = Fight(monster, (dungeon.seat,), wandering)
    dungeon.fought = monster
    if log is not None:
        log.append(FightBegan(dungeon.seat, monster, dungeon.cat.square, sums.needs(dungeon, dungeon.fight), wandering))
    dungeon.ask(dungeon.seat, "weapon")


def reach(dungeon: Dungeon, seat: int) -> int:
    """From how many tiles away a cat can help."""
    cat, cards = dungeon.cats[seat], dungeon.setup.cards
    carried = 0
    for card in cat.weapons + cat.companions:
        if cards[card].reach > carried:
            carried = cards[card].reach
    return HELP_DISTANCE + carried + dungeon.setup.classes[seat].abilities.get("reach", 0)


def helpers(dungeon: Dungeon, square: int) -> list[int]:
    """Who could help the cat whose turn it is, in a fight on this square."""
    gaps = dungeon.setup.mat.gaps[square]
    return [
        seat
        for seat, cat in enumerate(dungeon.cats)
        if seat != dungeon.seat and gaps[cat.square] <= reach(dungeon, seat)
    ]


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
        log.append(HelpAsked(dungeon.seat, helper, sums.needs(dungeon, dungeon.battle)))
    dungeon.ask(helper, "weapon")


def throw(dungeon: Dungeon) -> None:
    fight = dungeon.battle
    needs = sums.needs(dungeon, fight)
    for seat, weapon in zip(fight.fighters, fight.weapons, strict=True):
        sides = dungeon.setup.classes[seat].dice
        unarmed, armed = sums.unarmed_bonus(dungeon, fight, seat), sums.weapon_bonus(dungeon, fight, weapon)
        for stat, need in needs.items():
            fight.dice += (_die(seat, stat, sides[stat], unarmed[stat] + armed.get(stat, 0), need),)
    fight.thrown = tuple(range(len(fight.dice)))
    dungeon.await_chance("dice")


def die_in_the_air(fight: Fight) -> int:
    place = 0
    while fight.dice[place].value:
        place += 1
    return place


def rerolls_ones(dungeon: Dungeon, seat: int) -> bool:
    return "reroll" in dungeon.setup.classes[seat].abilities


def land(dungeon: Dungeon, value: int, log: Log) -> None:
    fight = dungeon.battle
    place = die_in_the_air(fight)
    die = fight.dice[place]
    if value <= dungeon.setup.rerolls[die.seat] and not die.second_try:
        own = value == 1 and rerolls_ones(dungeon, die.seat)
        if own or value + die.bonus < die.need:
            if log is not None and not own:
                log.append(HandLent(die.seat, die.stat, value))
            _replace(fight, place, die.bonus, 0, second_try=True)
            return
    _replace(fight, place, die.bonus, value, second_try=die.second_try)
    if place == fight.thrown[-1]:
        _show(dungeon, log)


def die_of(fight: Fight, seat: int, stat: Stat) -> int:
    return [(die.seat, die.stat) for die in fight.dice].index((seat, stat))


def tricks(dungeon: Dungeon, seat: int) -> list[PlayTrick]:
    """Only those that could save a failed stat, so that nobody is asked in vain (C9)."""
    fight, found = dungeon.battle, []
    for card_id in dict.fromkeys(dungeon.cats[seat].tricks):
        card = dungeon.setup.cards[card_id]
        for stat in fight.failed:
            die = fight.dice[die_of(fight, seat, stat)]
            if (die.sides if card.reroll else die.value) + die.bonus + card.plus >= die.need:
                found.append(PlayTrick(card_id, stat))
    return found


def play_trick(dungeon: Dungeon, card_id: str, stat: Stat, log: Log) -> None:
    fight, seat, card = dungeon.battle, dungeon.to_act, dungeon.setup.cards[card_id]
    place = die_of(fight, seat, stat)
    die = fight.dice[place]
    if log is not None:
        log.append(TrickPlayed(seat, card_id, stat))
    ledger.lose_card(dungeon, seat, card_id, "played", log)
    fight.tricked = True
    if card.reroll:
        _replace(fight, place, die.bonus + card.plus, 0, second_try=False)
        fight.thrown = (place,)
        dungeon.await_chance("dice")
    else:
        _replace(fight, place, die.bonus + card.plus, die.value, second_try=die.second_try)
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
    _offer_tricks(dungeon, () if fight.tricked else fight.fighters)


def _offer_tricks(dungeon: Dungeon, seats: tuple[int, ...]) -> None:
    for seat in seats:
        if dungeon.cats[seat].tricks and tricks(dungeon, seat):
            dungeon.ask(seat, "trick")
            return
    dungeon.phase = "onward"
