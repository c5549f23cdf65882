"""A whole game in the caverns behind the common interface: which actions are legal, and which rule applies each."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from game.caverns import actions as act
from game.caverns import boss, boss_moves, fights, finds, knacks, moves, shop, tiles, trade, turns
from game.caverns.chance import LOTTERIES, SHORTCUTS, apply_lot, outcomes
from game.caverns.dungeon import Dungeon, WaysOut
from game.caverns.mat import WALL
from game.caverns.setup import Setup
from game.core import CHANCE, Action, Chance, Log, Outcome, Position, View
from game.luck import Luck
from game.serialization import Plain, from_plain, require, to_plain

# Actions are immutable and slow to build, so the common ones are built once.
_step, _explore, _take_on, _open_trade = cache(act.Step), cache(act.Explore), cache(act.TakeOn), cache(act.OpenTrade)
_wield, _place_door, _resolve, _choose = cache(act.Wield), cache(act.PlaceDoor), cache(act.Resolve), cache(act.Choose)
_ALWAYS = (act.CallShop(), act.Nap())
_YES_OR_NO = (act.Agree(), act.Decline())


class CavernsPosition(Position):
    def __init__(self, setup: Setup, dungeon: Dungeon | None = None) -> None:
        self.setup: Setup = setup
        self.dungeon = dungeon or Dungeon.opening(setup)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, CavernsPosition) and self.dungeon == other.dungeon

    @property
    def to_act(self) -> int:
        return self.dungeon.to_act

    def legal_actions(self) -> Sequence[Action]:
        dungeon = self.dungeon
        if dungeon.phase == "move":
            return _move_actions(dungeon)
        return shop.actions(dungeon) if dungeon.phase == "shop" else legal_actions(dungeon)

    def table_actions(self) -> Sequence[Action]:
        return (act.GiveUp(),) if self.dungeon.to_act >= 0 else ()

    def chance_outcomes(self) -> Sequence[tuple[Outcome, int]]:
        return outcomes(self.dungeon)

    def apply(self, move: Action | Outcome, log: Log = None) -> None:
        dungeon = self.dungeon
        _RULES[type(move)](dungeon, move, log)
        if dungeon.phase == "onward" or dungeon.won is not None:
            turns.carry_on(dungeon, log)

    def settle(self, chance: Chance, log: Log = None) -> None:
        """As if each outcome were picked from `chance_outcomes` and applied, but with none of them built."""
        dungeon = self.dungeon
        while dungeon.to_act == CHANCE:
            if dungeon.phase in SHORTCUTS:
                SHORTCUTS[dungeon.phase](dungeon, chance, log)
            else:
                outcome, find_lots, rule = LOTTERIES[dungeon.phase]
                lots = find_lots(dungeon)
                bound = 1 if dungeon.setup.stacked and outcome is act.Draw else len(lots)
                rule(dungeon, lots[chance(outcome.stream, bound)], log)
            if dungeon.phase == "onward" or dungeon.won is not None:
                turns.carry_on(dungeon, log)

    def copy(self) -> "CavernsPosition":
        return CavernsPosition(self.setup, self.dungeon.copy())

    def view(self, seat: int | None) -> "CavernsView":
        known = self.copy()
        tiles.hide(known.dungeon)
        return CavernsView(seat, known)

    def scores(self) -> tuple[int, ...]:
        """The party wins or loses as one."""
        return (int(bool(self.dungeon.won)),) * self.setup.seats

    def snapshot(self) -> Plain:
        return to_plain(self.dungeon)

    @staticmethod
    def restore(setup: Setup, snapshot: Plain) -> "CavernsPosition":
        dungeon = from_plain(Dungeon, snapshot, setup=setup)
        check_fit(dungeon)
        return CavernsPosition(setup, dungeon)


@dataclass(frozen=True)
class CavernsView(View):
    """Hands are open, so all seats know the same: everything but the tiles that lie face down."""

    seat: int | None
    known: CavernsPosition

    @property
    def setup(self) -> Setup:
        return self.known.setup

    def legal_actions(self) -> Sequence[Action]:
        return self.known.legal_actions()

    def sample(self, luck: Luck) -> CavernsPosition:
        world = self.known.copy()
        tiles.guess(world.dungeon, luck)
        return world


def check_fit(dungeon: Dungeon) -> None:
    """The seats, squares and cards of a position must be those of its set-up."""
    setup, fight = dungeon.setup, dungeon.fight
    seats = {dungeon.seat, max(0, dungeon.to_act), *(fight.fighters if fight else ())}
    squares = {figure.square for figure in dungeon.cats} | {figure.square for figure in dungeon.wanderers}
    squares.update(dungeon.face_down, *dungeon.doors)
    cards = {*dungeon.spoils, *dungeon.stock}.union(*(cat.cards + cat.knacks for cat in dungeon.cats))
    foes = {wanderer.monster for wanderer in dungeon.wanderers} | {fight.monster if fight else None}
    fits = (
        (len(dungeon.cats), len(dungeon.tiles)) == (setup.seats, len(setup.mat.terrain))
        and seats <= set(range(setup.seats))
        and squares <= set(setup.mat.squares)
        and cards <= setup.cards.keys()
        and foes <= {None, *setup.monsters}
        and dungeon.piles.keys() == setup.piles.keys()
        and all(set(pile) <= {*setup.piles[name], *setup.packed} for name, pile in dungeon.piles.items())
        and dungeon.omen in (None, *setup.omens)
        and (dungeon.boss_id in setup.bosses or dungeon.phase == "boss")
    )
    require(fits, "the position does not fit its set-up")


def legal_actions(dungeon: Dungeon) -> Sequence[Action]:
    match dungeon.phase:
        case "move":
            return _move_actions(dungeon)
        case "shop":
            return shop.actions(dungeon)
        case "offer":
            return trade.actions(dungeon)
        case "weapon":
            return [*map(_wield, fights.weapon_choices(dungeon))]
        case "help":
            return [act.GoAlone(), *map(act.AskHelp, fights.helpers(dungeon, dungeon.cat.square))]
        case "trick":
            return [*fights.tricks(dungeon, dungeon.to_act), act.KeepRoll()]
        case "share":
            return [act.Give(seat) for seat in (dungeon.seat, dungeon.sharer) if seat is not None]
        case "symbol":
            return [*map(_resolve, dungeon.symbols)]
        case "option":
            return [*map(_choose, finds.options(dungeon))]
        case "door":
            return [*map(_place_door, tiles.door_squares(dungeon))]
        case "answer" | "vote":
            return [*_YES_OR_NO]
        case "way":
            return [*map(act.FaceBoss, boss.ways(dungeon))]
        case "knack":
            return [*map(act.Learn, dungeon.knack_choices)]
        case "boss-move":
            return [*map(act.AnswerMove, boss_moves.open_answers(dungeon))]
    return ()


def _move_actions(dungeon: Dungeon) -> tuple[Action, ...]:
    cat, known = dungeon.cats[dungeon.seat], dungeon.ways_out
    if known.tiles is not dungeon.tiles or known.doors is not dungeon.doors:
        known = dungeon.ways_out = WaysOut(dungeon.tiles, dungeon.doors, {})
    here = cat.square
    found = known.by_square.get(here)
    if found is None:
        found = known.by_square[here] = _ways_out(dungeon, here)
    for wanderer in dungeon.wanderers:
        if wanderer.square == here:
            found += (_take_on(wanderer.monster),)
    for other in dungeon.cats:
        if other.square == here and other is not cat:
            return (*found, *map(_open_trade, trade.partners(dungeon)), *_ALWAYS)
    return found + _ALWAYS


def _ways_out(dungeon: Dungeon, here: int) -> tuple[Action, ...]:
    found: tuple[Action, ...] = ()
    for square in moves.links(dungeon, here):
        if (tile := dungeon.tiles[square]) != WALL:
            found += (_step(square) if tile else _explore(square),)
    return found


def _answer(dungeon: Dungeon, agrees: bool, log: Log) -> None:
    if dungeon.offer:
        trade.close(dungeon, "agreed" if agrees else "declined", log)
    else:
        boss.vote(dungeon, agrees, log)


# For each type of move. A table is several times quicker than `match`.
_RULES: dict[type, Callable[[Dungeon, Any, Log], None]] = {
    act.Step: lambda dungeon, move, log: moves.step(dungeon, move.square, log),
    act.Explore: lambda dungeon, move, log: tiles.explore(dungeon, move.square, log),
    act.TakeOn: lambda dungeon, move, log: fights.begin(dungeon, move.monster, log, wandering=True),
    act.CallShop: lambda dungeon, _move, log: shop.call(dungeon, log),
    act.Nap: lambda dungeon, _move, log: turns.nap(dungeon, log),
    act.PlaceDoor: lambda dungeon, move, log: tiles.place_door(dungeon, move.square, log),
    act.Resolve: lambda dungeon, move, log: finds.resolve(dungeon, move.symbol, log),
    act.Choose: lambda dungeon, move, log: finds.choose(dungeon, move.option, log),
    act.Wield: lambda dungeon, move, log: fights.wield(dungeon, move.weapon, log),
    act.AskHelp: lambda dungeon, move, log: fights.ask_help(dungeon, move.helper, log),
    act.GoAlone: lambda dungeon, _move, _log: fights.throw(dungeon),
    act.PlayTrick: lambda dungeon, move, log: fights.play_trick(dungeon, move.card, move.stat, log),
    act.KeepRoll: lambda dungeon, _move, _log: fights.keep_roll(dungeon),
    act.Give: lambda dungeon, move, log: finds.give(dungeon, move.seat, log),
    act.Buy: lambda dungeon, move, log: shop.buy(dungeon, move.card, log),
    act.Sell: lambda dungeon, move, log: shop.sell(dungeon, move.card, log),
    act.LeaveShop: lambda dungeon, _move, log: shop.leave(dungeon, log),
    act.OpenTrade: lambda dungeon, move, log: trade.open_with(dungeon, move.partner, log),
    act.OfferItem: lambda dungeon, move, log: trade.add(dungeon, (move.item,), (), log),
    act.RequestItem: lambda dungeon, move, log: trade.add(dungeon, (), (move.item,), log),
    act.Propose: lambda dungeon, _move, log: trade.propose(dungeon, log),
    act.Withdraw: lambda dungeon, _move, log: trade.close(dungeon, "withdrawn", log),
    act.Agree: lambda dungeon, _move, log: _answer(dungeon, True, log),
    act.Decline: lambda dungeon, _move, log: _answer(dungeon, False, log),
    act.FaceBoss: lambda dungeon, move, log: boss.choose_way(dungeon, move.way, log),
    act.AnswerMove: lambda dungeon, move, log: boss_moves.answer(dungeon, move.answer, log),
    act.Learn: lambda dungeon, move, log: knacks.learn(dungeon, move.knack, log),
    act.GiveUp: lambda dungeon, _move, log: turns.give_up(dungeon, log),
    act.Spot: lambda dungeon, move, log: apply_lot(dungeon, move.square, log),
    act.Roll: lambda dungeon, move, log: apply_lot(dungeon, move.value, log),
    act.Draw: lambda dungeon, move, log: apply_lot(dungeon, move.id, log),
    act.Stroll: lambda dungeon, move, log: apply_lot(dungeon, move.square, log),
}
