"""Whether the values of a loaded game in the caverns make sense. Each check raises ShapeError.

They ask only what the rules, the bots and the table rely on: whatever is refused here is refused in old saves too.
"""

from collections import Counter
from collections.abc import Container, Iterable, Sequence
from itertools import combinations
from typing import Any, get_args

from game.caverns import boss_moves, events, fights, modifiers, rumours, shop
from game.caverns.cards import CatClass
from game.caverns.dungeon import FISH, Chance, Decision, Die, Dungeon, Fight
from game.caverns.mat import BLANK, DOOR, SYMBOLS, WALL, Mat, place_of
from game.caverns.position import CavernsPosition, check_fit
from game.caverns.setup import MOST_CATS, Pile, Setup
from game.caverns.traits.check import check_moves, check_option, check_traits
from game.caverns.traits.index import index_of, owners
from game.caverns.traits.shapes import STATS
from game.core import CHANCE, OVER, Event
from game.hands import check_hands
from game.serialization import check_values, require

WIDEST, HIGHEST = 9, 7
DICE = (4, 6, 8, 10, 12)
TILES = {BLANK, WALL, DOOR, *("-".join(shown) for count in (1, 2, 3) for shown in combinations(SYMBOLS, count))}
_MOST_CARDS, LARGEST_PILE = 200, 999
_COUNT, _CHANGE = range(10**6), range(-(10**6), 10**6)
_SIGNED, _FEW, _SOME = range(-20, 21), range(21), range(1, 21)
_IN_FIGHT = ("boss-move", "weapon", "help", "trick", "dice")
_DEALING = (
    events.OmenShown, events.PacksDealt, events.RumourHeard, events.TraitFired, events.CandlesChanged,
    events.TokensChanged, events.BossCracked, events.FishChanged, events.StressChanged, events.MeltedDown,
    events.XpGained,
)  # fmt: skip
_OPTIONAL_PILES = {"treasures", "rumours"}

_Allowed = dict[str, Container[Any]]


class _FileName:
    """A mat is called after its file, whatever that holds."""

    def __contains__(self, name: Any) -> bool:
        return len(name) <= 255 and "\0" not in name


def check_setup(setup: Setup) -> None:
    check_values(setup, "setup", _in_setup(setup))
    require(len(setup.kits) in (0, setup.seats), "there is not a kit for each seat")
    _check_mat(setup.mat, len(setup.zones))
    require(len(setup.classes) == setup.seats, "there is not a class for each seat")
    check_hands(setup.hands, setup.seats, len(setup.numbers.hand_rerolls))
    check_classes(setup, setup.classes)
    levels = setup.numbers.levels
    require(len(levels) < 20 and list(levels) == sorted({*levels} - {0}), "the levels are out of order")
    require(list(setup.numbers.tiers) == sorted(setup.numbers.tiers), "the tiers are out of order")
    require(_distinct(setup.numbers.knack_levels), "a level has two knacks")
    _check_cards(setup)
    _check_places(setup)
    require(setup.piles.keys() | _OPTIONAL_PILES == set(get_args(Pile)), "a pile is missing")
    _check_piles(setup, setup.piles.items())


def check_classes(setup: Setup, classes: Sequence[CatClass]) -> None:
    """Whether they could play in this set-up."""
    check_values(classes, "classes", _in_setup(setup))
    for cat in classes:
        require(cat.dice.keys() == set(STATS), "a class lacks a die")
        check_traits("class", cat.traits, setup.monsters)


def check_position(position: CavernsPosition) -> None:
    dungeon, setup = position.dungeon, position.setup
    check_values(dungeon, "position", _in_play(setup) | _in_position(setup))
    check_fit(dungeon)  # as loading does, so that no save is written that it would refuse
    _check_tiles(dungeon)
    _check_rumours(dungeon)
    _check_belongings(dungeon)
    _check_knacks(dungeon)
    require((dungeon.phase == "over") == (dungeon.won is not None) == (dungeon.to_act == OVER), "it is half over")
    require((dungeon.phase == "boss") == (dungeon.boss_id is None), "there is no boss")
    if dungeon.fight:
        _check_fight(dungeon, dungeon.fight)
    if dungeon.phase != "over":
        _check_phase(dungeon)
        _check_work(dungeon)
        require(position.legal_actions() or position.chance_outcomes(), "nobody can move")


def check_events(setup: Setup, history: Sequence[Event], decisions: int) -> None:
    require(decisions or not history or _is_opening(history), "there are events before the first decision")
    check_values(history, "events", _in_play(setup) | _in_events(setup))
    for event in history:
        if not _is_whole(setup, event):
            require(False, f"an event does not fit the set-up: {event.kind}")


def _is_opening(history: Sequence[Event]) -> bool:
    ends = [*map(type, (*history[:1], *history[-2:]))]
    dealt = all(isinstance(event, _DEALING) for event in history[1:-2])
    return dealt and ends == [events.BossShown, events.TurnBegan, events.SpeedRolled]


def _of_type(setup: Setup, *types: str) -> set[str]:
    return {key for key, card in setup.cards.items() if card.type in types}


def _distinct(things: Sequence[object]) -> bool:
    return len(set(things)) == len(things)


def _in_setup(setup: Setup) -> _Allowed:
    allowed: _Allowed = {"seats": range(1, MOST_CATS + 1), "people": range(setup.seats), "Mat.name": _FileName()}
    allowed |= {"width": range(1, WIDEST + 1), "height": range(1, HIGHEST + 1), "Mat.zones": range(4)}
    allowed |= dict.fromkeys(("bonus", "boss_bonus", "amount"), _SIGNED) | dict.fromkeys(("add", "to"), _CHANGE)
    allowed |= dict.fromkeys(("meltdown", "stock"), _SOME) | dict.fromkeys(("dice", "speed_die"), DICE)
    allowed |= dict.fromkeys(("loot", "reach", "most_companions"), _FEW) | {"most_offered": range(2, 21)}
    allowed |= dict.fromkeys(("for_hire", "knack_choices", "crack", "most_cracks"), _FEW)
    allowed |= {"limit": range(1, 100), "needs": range(-99, 100), "levels": range(1000)}
    allowed |= {"monster_bonus": range(6)}  # or bots would rather nap for ever than explore that zone
    allowed |= {"starter": _of_type(setup, "weapon")}
    return allowed | {"Kit.cards": _of_type(setup, "weapon", "trick", "companion")}


def _in_play(setup: Setup) -> _Allowed:
    """What fields of these names may hold, in the position and in events alike."""
    squares, items = set(setup.mat.squares), {FISH, *_of_type(setup, "weapon", "trick", "companion")}
    allowed: _Allowed = {"monster": setup.monsters, "gives": items, "takes": items, "sides": DICE}
    allowed |= dict.fromkeys(("seat", "partner", "fighters"), range(setup.seats))
    allowed |= {"tile": _tiles(setup), "until": _COUNT, "omen": setup.omens, "packs": setup.packs}
    allowed |= {"cracks": range(setup.numbers.most_cracks + 1)}
    allowed |= dict.fromkeys(("knack", "knacks", "knack_choices"), _of_type(setup, "knack"))
    allowed |= {"square": squares, "stock": _loot(setup), "companions": _of_type(setup, "companion")}
    allowed |= {"stress": range(setup.numbers.meltdown + 1), "candles": range(setup.numbers.candles + 1)}
    return allowed | dict.fromkeys(("fish", "xp", "round"), _COUNT) | dict.fromkeys(("bonus", "need"), _CHANGE)


def _in_position(setup: Setup) -> _Allowed:
    squares, seats, tiles = set(setup.mat.squares), range(setup.seats), _tiles(setup)
    allowed: _Allowed = {"tiles": tiles, "face_down": tiles - {WALL}, "boss_id": setup.bosses, "event": setup.events}
    allowed |= {"weapons": _of_type(setup, "weapon"), "tricks": _of_type(setup, "trick"), "spoils": _loot(setup)}
    allowed |= {"doors": squares, "target": squares, "lair": squares, "fought": setup.monsters, "loot_due": range(999)}
    allowed |= {"rumoured": _belonging_in(setup, "rumours"), "for_hire": _of_type(setup, "companion")}
    allowed |= {"pupils": seats, "finder": seats, "played": index_of(setup).uses, "resting": index_of(setup).uses}
    return allowed | {"to_act": range(OVER, setup.seats), "offered": seats, "sharer": seats, "Cat.fish": range(10**5)}


def _in_events(setup: Setup) -> _Allowed:
    allowed: _Allowed = {"origin": set(setup.mat.squares), "boss": setup.bosses}
    allowed |= {"card": _of_type(setup, "weapon", "trick", "treat", "companion")}
    allowed |= {"helper": range(setup.seats), "champions": range(setup.seats), "weapon": _of_type(setup, "weapon")}
    allowed |= {"left": range(2 * LARGEST_PILE), "change": range(-999, 1000), "needs": _CHANGE}
    allowed |= {"CardLost.card": _of_type(setup, "weapon", "trick", "companion")}
    allowed |= dict.fromkeys(("TrickPlayed.card", "CardRested.card"), index_of(setup).uses)
    allowed |= {"OptionTaken.card": setup.events}
    return allowed | {"CardDrawn.card": {*setup.cards, *setup.monsters, *setup.events}}


def _tiles(setup: Setup) -> set[str]:
    shown = TILES - {BLANK, WALL, DOOR}
    return {*TILES, *setup.places, *(f"{symbols}-{place}" for symbols in shown for place in setup.places)}


def _loot(setup: Setup) -> set[str]:
    return _of_type(setup, "weapon", "trick", "treat")


def _belonging_in(setup: Setup, pile: Pile) -> Container[str]:
    match pile:
        case "surface" | "cave" | "rumours":
            return {tile for tile in _tiles(setup) if rumours.is_rumour(setup, tile) == (pile == "rumours")}
        case "loot" | "treasures":
            return {card for card in _loot(setup) if setup.cards[card].rare == (pile == "treasures")}
        case "companions":
            return _of_type(setup, "companion")
    return setup.monsters if pile == "monsters" else setup.events


def _check_mat(mat: Mat, zones: int) -> None:
    size = len(mat.grid.squares)
    require(len(mat.terrain) == len(mat.zones) == size and len(mat.ground) in (0, size), "the mat is the wrong size")
    require(mat.start in mat.squares and mat.is_whole(), "the mat is not in one piece")
    require(all(0 < mat.zones[square] <= zones for square in mat.squares), "a square is in no zone")


def _check_cards(setup: Setup) -> None:
    for table in (setup.cards, setup.monsters, setup.events, setup.bosses, setup.packs, setup.omens, setup.places):
        require(len(table) <= _MOST_CARDS, "there are too many kinds of card")
        require(all(key and key == table[key].id != FISH for key in table), "a card is under another's name")
    require(setup.bosses and all(boss.needs for boss in setup.bosses.values()), "there is no boss to roll against")
    require(all(len(monster.needs) > 1 for monster in setup.monsters.values()), "a monster lacks a number")
    require(all(setup.cards[card].price for card in _of_type(setup, "companion")), "a companion has no price")
    require(all((it.type == "knack") == bool(it.cat) for it in setup.cards.values()), "a knack belongs to no class")
    for boss in setup.bosses.values():
        check_moves(boss.moves, setup.monsters)
    answers = [answer.id for boss in setup.bosses.values() for move in boss.moves for answer in move.answers]
    require(_distinct(answers), "two answers have the same name")
    for event in setup.events.values():
        require(len(event.options) < 5 and any(not option.cost for option in event.options), "an event has no way out")
        for option in event.options:
            check_option(option.effects)
    require(len(setup.rules) + len(setup.challenges) <= _MOST_CARDS, "there are too many rules")
    for owner, traits in owners(setup):
        check_traits(owner.kind, traits, setup.monsters)


def _check_places(setup: Setup) -> None:
    for name, place in setup.places.items():
        require(place_of(name) == name, "a place is called after another tile")
        check_option(place.prize)


def _check_piles(setup: Setup, piles: Iterable[tuple[Pile, tuple[str, ...]]]) -> None:
    for pile, cards in piles:
        fitting = _belonging_in(setup, pile)
        require(len(cards) <= LARGEST_PILE and all(card in fitting for card in cards), f"the {pile} pile is wrong")


def _check_tiles(dungeon: Dungeon) -> None:
    mat, tiles = dungeon.setup.mat, dungeon.tiles
    require(all(mat.terrain[square] for square, tile in enumerate(tiles) if tile), "a tile is off the mat")
    require(all(square in mat.squares and not tiles[square] for square in dungeon.face_down), "a tile is under another")
    walls = [square for square in mat.squares if tiles[square] == WALL]
    require(dungeon.is_open(mat.start) and mat.is_whole(walls), "walls cut the dungeon in two")
    require(len(dungeon.doors) <= len(mat.squares), "there are too many doors")
    require(all(one != other and dungeon.is_open(one) for one, other in dungeon.doors), "a door leads nowhere")
    squares = [cat.square for cat in dungeon.cats] + [wanderer.square for wanderer in dungeon.wanderers]
    require(all(map(dungeon.is_open, squares)), "a figure stands on no tile")


def _check_rumours(dungeon: Dungeon) -> None:
    setup = dungeon.setup
    require(_distinct([rumour.square for rumour in dungeon.rumours]), "two rumours are on one square")
    for rumour in dungeon.rumours:
        lies = dungeon.face_down.get(rumour.square) == rumour.tile and rumours.is_rumour(setup, rumour.tile)
        require(lies, "a rumour has no tile")
        left, lasts = rumours.turns_left(dungeon, rumour), rumours.place(setup, rumour).lasts
        require(not lasts if left is None else 0 < left <= lasts, "a rumour fades at the wrong time")


def _check_knacks(dungeon: Dungeon) -> None:
    setup, choices, pupils = dungeon.setup, dungeon.knack_choices, dungeon.pupils
    require(len(pupils) < 99 and len(choices) <= setup.numbers.knack_choices * bool(pupils), "no such knack is due")
    for seat, cat in enumerate(dungeon.cats):
        require(_can_learn(setup, seat, cat.knacks + choices * (pupils[:1] == (seat,))), "a knack is not the cat's")
        for card, wins in Counter(cat.resting).items():
            require(
                card in cat.cards + cat.knacks and wins <= index_of(setup).uses[card].recharge, "a card cannot rest"
            )


def _can_learn(setup: Setup, seat: int, knacks: Sequence[str]) -> bool:
    return _distinct(knacks) and all(setup.cards[knack].cat == setup.classes[seat].id for knack in knacks)


def _check_belongings(dungeon: Dungeon) -> None:
    setup, fight = dungeon.setup, dungeon.fight
    _check_piles(setup, [*dungeon.piles.items(), *dungeon.discards.items()])
    loot = [*dungeon.spoils, *dungeon.stock, *dungeon.piles["loot"], *dungeon.discards.get("loot", ())]
    require(len(loot) + sum(len(cat.cards) for cat in dungeon.cats) <= LARGEST_PILE, "there are too many cards")
    monsters = [wanderer.monster for wanderer in dungeon.wanderers]
    monsters += [fight.monster] if fight and fight.monster and not fight.wandering else []
    require(
        _distinct([*monsters, *dungeon.piles["monsters"], *dungeon.discards.get("monsters", ())]),
        "a monster is in two places",
    )
    hirable = len(dungeon.for_hire) <= setup.numbers.for_hire and {*dungeon.for_hire} <= {*dungeon.piles["companions"]}
    require(hirable and _distinct(dungeon.for_hire), "a companion is not for hire")
    require(_distinct(dungeon.packs) and len(dungeon.packs) <= setup.numbers.packs, "the wrong packs were dealt")
    require(_distinct(dungeon.symbols) and len(dungeon.offered) < 400, "the turn is muddled")
    require(all(cat.stress < setup.numbers.meltdown for cat in dungeon.cats), "a cat should have had a meltdown")


def _check_phase(dungeon: Dungeon) -> None:
    phase, fight = dungeon.phase, dungeon.fight
    require(phase in get_args(Chance if dungeon.to_act == CHANCE else Decision), "nobody is there to act")
    require(phase == "boss" or dungeon.tokens < dungeon.boss.limit, "the boss should have won")
    require((fight is not None) == (phase in _IN_FIGHT), "a fight is out of place")
    require((dungeon.offer is not None) == (phase in ("offer", "answer")), "a trade is out of place")
    require((dungeon.event is not None) == (phase == "option"), "an event card is out of place")
    require((dungeon.target is not None) == (phase in ("tile", "under-door")), "a tile is out of place")
    require((dungeon.rumoured is not None) == (phase == "rumour-square"), "a rumour is out of place")
    require(phase in ("knack", "knack-choice") or not dungeon.knack_choices, "a knack is out of place")
    require(phase == "monster" or not dungeon.fair_only, "no monster is being drawn")
    facing_boss = phase in ("way", "vote") or (fight is not None and fight.monster is None)
    require((dungeon.lair is not None) == facing_boss, "the boss is out of place")
    require(not (facing_boss and (dungeon.unfilled or dungeon.wanderers)), "the boss has come too early")
    require(dungeon.unfilled or phase not in ("speed", "move", "offer", "answer", "stroll"), "the boss is late")
    if phase == "answer" and dungeon.offer:
        require(dungeon.to_act == dungeon.offer.partner, "the wrong cat is asked")
    elif phase == "vote":
        require(dungeon.to_act != dungeon.seat, "the wrong cat is asked")
    elif phase == "knack":
        require(dungeon.pupils[:1] == (dungeon.to_act,), "the wrong cat is asked")
    elif phase not in ("weapon", "trick", "boss-move"):
        require(dungeon.to_act in (CHANCE, dungeon.seat), "the wrong cat is asked")


def _check_work(dungeon: Dungeon) -> None:
    """What the phase is about to use."""
    phase, offer, target = dungeon.phase, dungeon.offer, dungeon.target
    require(phase != "boss" or dungeon == Dungeon.opening(dungeon.setup), "a game without a boss has been played")
    if phase in ("omen", "pack"):
        untouched = dungeon.filled == 1 and not (dungeon.turn or dungeon.rumours or dungeon.for_hire)
        lacking = not dungeon.omen if phase == "omen" else len(dungeon.packs) < dungeon.setup.numbers.packs
        require(untouched and lacking, "the run has been dealt already")
    if phase in ("rumour", "rumour-square"):
        require("rumours" in dungeon.piles and rumours.squares(dungeon), "there is no room for a rumour")
    require(phase != "treasure" or (dungeon.treasure_due and "treasures" in dungeon.piles), "no treasure is due")
    room = len(dungeon.knack_choices) < dungeon.setup.numbers.knack_choices
    require(phase != "knack-choice" or (dungeon.pupils and room), "no such knack is due")
    require(phase != "for-hire" or len(dungeon.for_hire) < dungeon.setup.numbers.for_hire, "the shop is full")
    require(target is None or not (dungeon.tiles[target] or target in dungeon.face_down), "a square has its tile")
    require(phase != "under-door" or dungeon.no_walls, "a door could lead into a wall")
    require(phase != "loot" or dungeon.loot_due, "no loot is due")
    require(phase != "share" or (dungeon.spoils and dungeon.sharer is not None), "there is nothing to share")
    require(dungeon.sharer is None or (dungeon.fought and dungeon.sharer != dungeon.seat), "nobody has helped")
    require(phase in ("shop", "stock", "for-hire") or not dungeon.stock, "the shop is out of place")
    require(phase != "stock" or shop.saleable(dungeon), "the shop has nothing to draw")
    require(dungeon.strolled < (len(dungeon.wanderers) if phase == "stroll" else 1), "no monster is there to wander")
    if offer:
        require(offer.partner != dungeon.seat and len(offer.gives + offer.takes) <= 20, "a trade is with nobody")
        for cat, items in ((dungeon.cat, offer.gives), (dungeon.cats[offer.partner], offer.takes)):
            require(
                Counter(items) <= Counter(cat.cards) + Counter({FISH: cat.fish}), "a cat offers what it has not got"
            )


def _check_fight(dungeon: Dungeon, fight: Fight) -> None:
    phase, fighters, chosen = dungeon.phase, fight.fighters, len(fight.weapons)
    require(fighters[:1] == (dungeon.seat,) and _distinct(fighters), "the wrong cats are fighting")
    require(fight.monster in (None, dungeon.fought), "the monster is not the one that was met")
    require(not fight.monster or len(fighters) <= (1 if phase == "help" else 2), "too many cats are fighting")
    require(fight.monster or (dungeon.way and phase != "help"), "the boss is faced in no way")
    require(fight.wandering == any(it.monster == fight.monster for it in dungeon.wanderers), "no such monster wanders")
    for seat, weapon in zip(fighters, fight.weapons, strict=False):
        require(weapon in (None, *dungeon.cats[seat].weapons), "a cat wields what it has not got")
    move = None if fight.monster else boss_moves.move(dungeon)
    answers = [answer.id for answer in move.answers] if move else [None]
    require(fight.played is None or fight.tricked, "no card has been played")
    if phase == "over" and not (fight.dice or dungeon.won):  # it was given up before the throw
        require(fight.answer in (None, *answers) and chosen <= len(fighters) and not fight.thrown, "the fight is wrong")
        return
    require(fight.answer in ([None] if phase == "boss-move" else answers), "the boss's move has the wrong answer")
    if phase == "boss-move":
        require(move and not chosen and dungeon.to_act == boss_moves.target(dungeon), "the wrong cat is asked")
    elif phase == "weapon":
        require(fighters[chosen : chosen + 1] == (dungeon.to_act,), "the wrong cat is asked")
    else:
        require(chosen == len(fighters), "a fighter has not chosen a weapon")
    if phase in ("boss-move", "weapon", "help"):
        require(not (fight.dice or fight.thrown), "the dice are thrown too early")
        return
    needs = dungeon.setup.monsters[fight.monster].needs if fight.monster else dungeon.boss.needs
    due = [(seat, stat) for seat in fighters for stat in needs]
    require([(die.seat, die.stat) for die in fight.dice] == due, "the dice are not those of the fight")
    require(_are_thrown(dungeon.setup, fight.dice, fight.thrown), "a die is wrong")
    in_the_air = [place for place, die in enumerate(fight.dice) if not die.value]
    require(bool(in_the_air) == (phase == "dice"), "a die has not landed")
    require(not in_the_air or fight.thrown[-1:] == (in_the_air[-1],), "a die in the air was not thrown")
    if phase == "trick":
        require(dungeon.to_act in fighters and fights.tricks(dungeon, dungeon.to_act), "the wrong cat is asked")


def _are_thrown(setup: Setup, dice: Sequence[Die], thrown: Sequence[int]) -> bool:
    real = all(die.value <= die.sides == setup.classes[die.seat].dice[die.stat] for die in dice)
    once = _distinct([(die.seat, die.stat) for die in dice]) and _distinct(thrown)
    return bool(dice) and real and once and all(place < len(dice) for place in thrown)


def _is_whole(setup: Setup, event: Event) -> bool:
    """Whether an event's fields agree with each other."""
    match event:
        case events.CardDrawn(pile=pile, card=card):
            return pile in ("monsters", "events", "loot", "treasures") and card in _belonging_in(setup, pile)
        case events.OptionTaken(card=card, option=option):
            return option < len(setup.events[card].options)
        case events.CardGained(card=card, kept=kept):
            return kept == (setup.cards[card].type != "treat")
        case events.SpeedRolled(sides=sides, value=value):
            return 0 < value <= sides
        case events.HandLent(seat, stat, value):
            return 0 < value <= min(modifiers.rerolls(setup, seat), setup.classes[seat].dice[stat])
        case events.DiceRolled(dice, thrown):
            return _are_thrown(setup, dice, thrown) and all(die.value for die in dice)
        case events.FightEnded(fighters=fighters):
            return bool(fighters) and _distinct(fighters)
        case events.BossFaced(fighters=fighters, needs=needs):
            return bool(fighters and needs) and _distinct(fighters)
        case events.FightBegan(needs=needs) | events.HelpAsked(needs=needs) | events.BossAppeared(needs=needs):
            return bool(needs)
        case events.GameEnded(won, champions):
            return won == bool(champions) and _distinct(champions)
        case events.PacksDealt(packs):
            return 0 < len(packs) <= setup.numbers.packs and _distinct(packs)
        case events.RumourHeard(tile=tile) | events.RumourFaded(tile=tile) | events.RumourFound(tile=tile):
            return "rumours" in setup.piles and rumours.is_rumour(setup, tile)
        case events.KnacksOffered(seat, knacks):
            return 0 < len(knacks) <= setup.numbers.knack_choices and _can_learn(setup, seat, knacks)
        case events.KnackLearned(seat, knack):
            return _can_learn(setup, seat, [knack])
        case events.CardRested(card=card, wins=wins):
            return wins <= index_of(setup).uses[card].recharge
        case events.TraitFired(owner=kind, id=name):
            return any(traits and owner == (kind, name) for owner, traits in owners(setup))
        case events.BossMoved(move=name) | events.MoveAnswered(move=name):
            place = event.answer if isinstance(event, events.MoveAnswered) else 0
            return any(it.id == name and place < len(it.answers) for boss in setup.bosses.values() for it in boss.moves)
        case events.BossCracked(cracks=cracks):
            return cracks > 0
    return True
