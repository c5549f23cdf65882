"""A whole game in the caverns behind the common interface: which actions are legal, and which rule applies each."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from game.caverns import actions as act
from game.caverns import boss, fights, finds, moves, shop, tiles, trade, turns
from game.caverns.chance import apply_outcome, outcomes, settle
from game.caverns.dungeon import Dungeon
from game.caverns.mat import WALL
from game.caverns.setup import Setup
from game.core import CHANCE, Action, Chance, Log, Outcome, Position, View
from game.luck import Luck
from game.serialization import Plain, from_plain, require, to_plain

# Actions are immutable and slow to build, so the common ones are built once.
_step, _explore, _take_on, _open_trade = cache(act.Step), cache(act.Explore), cache(act.TakeOn), cache(act.OpenTrade)
_wield, _place_door = cache(act.Wield), cache(act.PlaceDoor)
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

    def chance_outcomes(self) -> Sequence[tuple[Outcome, int]]:
        return outcomes(self.dungeon)

    def apply(self, move: Action | Outcome, log: Log = None) -> None:
        dungeon = self.dungeon
        if dungeon.phase == "move":
            _apply_move(dungeon, move, log)
        elif dungeon.phase == "shop":
            _apply_in_shop(dungeon, move, log)
        elif isinstance(move, Outcome):
            apply_outcome(dungeon, move, log)
        elif dungeon.fight:
            _apply_in_fight(dungeon, move, log)
        elif dungeon.offer:
            _apply_in_trade(dungeon, move, log)
        else:
            _apply_choice(dungeon, move, log)
        if dungeon.phase == "onward" or dungeon.won is not None:
            turns.carry_on(dungeon, log)

    def settle(self, chance: Chance, log: Log = None) -> None:
        if self.dungeon.to_act == CHANCE:
            settle(self.dungeon, chance, log)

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
    cards = {*dungeon.spoils, *dungeon.stock}.union(*(cat.cards for cat in dungeon.cats))
    foes = {wanderer.monster for wanderer in dungeon.wanderers} | {fight.monster if fight else None}
    fits = (
        (len(dungeon.cats), len(dungeon.tiles)) == (setup.seats, len(setup.mat.terrain))
        and seats <= set(range(setup.seats))
        and squares <= set(setup.mat.squares)
        and cards <= setup.cards.keys()
        and foes <= {None, *setup.monsters}
        and dungeon.piles.keys() == setup.piles.keys()
        and all(set(pile) <= {*setup.piles[name], *setup.packed} for name, pile in dungeon.piles.items())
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
            return [*map(act.Resolve, dungeon.symbols)]
        case "option":
            return [*map(act.Choose, finds.options(dungeon))]
        case "door":
            return [*map(_place_door, tiles.door_squares(dungeon))]
        case "answer" | "vote":
            return [*_YES_OR_NO]
        case "way":
            return [*map(act.FaceBoss, boss.ways(dungeon))]
    return ()


def _move_actions(dungeon: Dungeon) -> tuple[Action, ...]:
    here, ways = dungeon.cats[dungeon.seat].square, dungeon.layout().ways
    if here not in ways:
        ways[here] = _ways_out(dungeon, here)
    found = ways[here]
    for wanderer in dungeon.wanderers:
        if wanderer.square == here:
            found += (_take_on(wanderer.monster),)
    for partner in trade.partners(dungeon):
        found += (_open_trade(partner),)
    return found + _ALWAYS


def _ways_out(dungeon: Dungeon, here: int) -> tuple[Action, ...]:
    found: tuple[Action, ...] = ()
    for square in moves.links(dungeon, here):
        if dungeon.tiles[square] != WALL:
            found += (_step(square) if dungeon.tiles[square] else _explore(square),)
    return found


def _apply_move(dungeon: Dungeon, action: Action | Outcome, log: Log) -> None:
    """The commonest actions, told apart by type since `match` is several times slower."""
    if type(action) is act.Step:
        moves.step(dungeon, action.square, log)
    elif type(action) is act.Nap:
        turns.nap(dungeon, log)
    elif type(action) is act.CallShop:
        shop.fill_shelf(dungeon, log)
    elif type(action) is act.Explore:
        tiles.explore(dungeon, action.square, log)
    elif type(action) is act.TakeOn:
        fights.begin(dungeon, action.monster, log, wandering=True)
    elif type(action) is act.OpenTrade:
        trade.open_with(dungeon, action.partner, log)


def _apply_in_shop(dungeon: Dungeon, action: Action | Outcome, log: Log) -> None:
    if type(action) is act.LeaveShop:
        shop.leave(dungeon, log)
    elif type(action) is act.Buy:
        shop.buy(dungeon, action.card, log)
    elif type(action) is act.Sell:
        shop.sell(dungeon, action.card, log)


def _apply_in_fight(dungeon: Dungeon, action: Action, log: Log) -> None:
    match action:
        case act.Wield():
            fights.wield(dungeon, action.weapon, log)
        case act.GoAlone():
            fights.throw(dungeon)
        case act.AskHelp():
            fights.ask_help(dungeon, action.helper, log)
        case act.PlayTrick():
            fights.play_trick(dungeon, action.card, action.stat, log)
        case act.KeepRoll():
            fights.keep_roll(dungeon)


def _apply_in_trade(dungeon: Dungeon, action: Action, log: Log) -> None:
    match action:
        case act.OfferItem():
            trade.add(dungeon, (action.item,), (), log)
        case act.RequestItem():
            trade.add(dungeon, (), (action.item,), log)
        case act.Propose():
            trade.propose(dungeon, log)
        case act.Withdraw():
            trade.close(dungeon, "withdrawn", log)
        case act.Agree():
            trade.close(dungeon, "agreed", log)
        case act.Decline():
            trade.close(dungeon, "declined", log)


def _apply_choice(dungeon: Dungeon, action: Action, log: Log) -> None:
    match action:
        case act.Give():
            finds.give(dungeon, action.seat, log)
        case act.Resolve():
            finds.resolve(dungeon, action.symbol, log)
        case act.Choose():
            finds.choose(dungeon, action.option, log)
        case act.PlaceDoor():
            tiles.place_door(dungeon, action.square, log)
        case act.FaceBoss():
            boss.choose_way(dungeon, action.way, log)
        case act.Agree() | act.Decline():
            boss.vote(dungeon, isinstance(action, act.Agree), log)
