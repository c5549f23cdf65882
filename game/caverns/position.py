"""A whole game in the caverns behind the common interface: which actions are legal, and which rule applies each."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.caverns import actions as act
from game.caverns import boss, fights, finds, monsters, moves, piles, shop, sums, tiles, trade, turns
from game.caverns.dungeon import Dungeon
from game.caverns.mat import WALL
from game.caverns.setup import Setup
from game.core import Action, Log, Outcome, Position, View
from game.luck import Luck
from game.plain import Plain, ShapeError, from_plain, to_plain


class CavernsPosition(Position):
    def __init__(self, setup: Setup, dungeon: Dungeon | None = None) -> None:
        self.setup = setup
        self.dungeon = dungeon or Dungeon.opening(setup)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, CavernsPosition) and self.dungeon == other.dungeon

    @property
    def to_act(self) -> int:
        return self.dungeon.to_act

    def legal_actions(self) -> Sequence[Action]:
        return legal_actions(self.dungeon)

    def chance_outcomes(self) -> Sequence[tuple[Outcome, int]]:
        dungeon = self.dungeon
        match dungeon.phase:
            case "dice":
                return piles.rolls(dungeon.battle.dice[fights.die_in_the_air(dungeon.battle)].sides)
            case "speed":
                return piles.rolls(self.setup.numbers.speed_die)
            case "stroll":
                return monsters.strolls(dungeon)
            case "tile" | "under-door":
                return tiles.outcomes(dungeon)
            case "loot":
                return piles.draws(dungeon, dungeon.piles["loot"])
            case "monster":
                return piles.draws(dungeon, dungeon.piles["monsters"])
            case "event":
                return piles.draws(dungeon, dungeon.piles["events"])
            case "stock":
                return shop.outcomes(dungeon)
            case "boss":
                return piles.draws(dungeon, sorted(self.setup.bosses))
        return ()

    def apply(self, move: Action | Outcome, log: Log = None) -> None:
        dungeon = self.dungeon
        if isinstance(move, Outcome):
            _apply_chance(dungeon, move, log)
        elif dungeon.phase == "move":
            _apply_move(dungeon, move, log)
        elif dungeon.fight:
            _apply_in_fight(dungeon, move, log)
        elif dungeon.offer:
            _apply_in_trade(dungeon, move, log)
        else:
            _apply_choice(dungeon, move, log)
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
        if not _fits(dungeon):
            raise ShapeError("the position does not fit its set-up")
        return CavernsPosition(setup, dungeon)


@dataclass(frozen=True)
class CavernsView(View):
    """Hands are open, so all seats know the same: everything but the tiles that lie face down."""

    seat: int | None
    known: CavernsPosition

    def legal_actions(self) -> Sequence[Action]:
        return self.known.legal_actions()

    def sample(self, luck: Luck) -> CavernsPosition:
        world = self.known.copy()
        tiles.guess(world.dungeon, luck)
        return world


def _fits(dungeon: Dungeon) -> bool:
    """Whether the seats, squares and cards of a loaded position are those of its set-up."""
    setup, fight = dungeon.setup, dungeon.fight
    seats = {dungeon.seat, max(0, dungeon.to_act), *(fight.fighters if fight else ())}
    squares = {figure.square for figure in dungeon.cats} | {figure.square for figure in dungeon.wanderers}
    squares.update(dungeon.face_down, *dungeon.doors)
    cards = {*dungeon.spoils, *dungeon.stock}.union(*(cat.cards for cat in dungeon.cats))
    foes = {wanderer.monster for wanderer in dungeon.wanderers} | {fight.monster if fight else None}
    return (
        (len(dungeon.cats), len(dungeon.tiles)) == (setup.seats, len(setup.mat.terrain))
        and seats <= set(range(setup.seats))
        and squares <= set(setup.mat.squares)
        and cards <= setup.cards.keys()
        and foes <= {None, *setup.monsters}
        and dungeon.piles.keys() == setup.piles.keys()
        and all(set(pile) <= set(setup.piles[name]) for name, pile in dungeon.piles.items())
        and (dungeon.boss_id in setup.bosses or dungeon.phase == "boss")
    )


def legal_actions(dungeon: Dungeon) -> Sequence[Action]:
    match dungeon.phase:
        case "move":
            return _move_actions(dungeon)
        case "weapon":
            return [*map(act.Wield, sums.weapon_choices(dungeon, dungeon.battle, dungeon.to_act))]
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
            return [*map(act.PlaceDoor, tiles.door_squares(dungeon))]
        case "shop":
            return shop.actions(dungeon)
        case "offer":
            return trade.actions(dungeon)
        case "answer" | "vote":
            return [act.Agree(), act.Decline()]
        case "way":
            return [*map(act.FaceBoss, boss.ways(dungeon))]
    return ()


def _move_actions(dungeon: Dungeon) -> list[Action]:
    here = dungeon.cat.square
    found: list[Action] = [
        act.Step(square) if dungeon.tiles[square] else act.Explore(square)
        for square in moves.links(dungeon, here)
        if dungeon.tiles[square] != WALL
    ]
    found += [act.TakeOn(wanderer.monster) for wanderer in dungeon.wanderers if wanderer.square == here]
    return [*found, *map(act.OpenTrade, trade.partners(dungeon)), act.CallShop(), act.Nap()]


def _apply_move(dungeon: Dungeon, action: Action, log: Log) -> None:
    match action:
        case act.Step():
            moves.step(dungeon, action.square, log)
        case act.Explore():
            tiles.explore(dungeon, action.square, log)
        case act.TakeOn():
            fights.begin(dungeon, action.monster, log, wandering=True)
        case act.Nap():
            turns.nap(dungeon, log)
        case act.CallShop():
            shop.fill_shelf(dungeon, log)
        case act.OpenTrade():
            trade.open_with(dungeon, action.partner, log)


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
        case act.Buy():
            shop.buy(dungeon, action.card, log)
        case act.Sell():
            shop.sell(dungeon, action.card, log)
        case act.LeaveShop():
            shop.leave(dungeon, log)
        case act.FaceBoss():
            boss.choose_way(dungeon, action.way, log)
        case act.Agree() | act.Decline():
            boss.vote(dungeon, isinstance(action, act.Agree), log)


def _apply_chance(dungeon: Dungeon, outcome: Outcome, log: Log) -> None:
    match outcome:
        case act.Roll() if dungeon.phase == "dice":
            fights.land(dungeon, outcome.value, log)
        case act.Roll():
            moves.roll_speed(dungeon, outcome.value, log)
        case act.Stroll():
            monsters.stroll(dungeon, outcome.square, log)
            turns.after_strolls(dungeon, log)
        case act.Draw():
            _apply_draw(dungeon, outcome.id, log)


def _apply_draw(dungeon: Dungeon, name: str, log: Log) -> None:
    match dungeon.phase:
        case "tile":
            tiles.draw(dungeon, name, log)
        case "loot":
            finds.draw_loot(dungeon, name, log)
        case "monster":
            piles.draw_card(dungeon, "monsters", name, log)
            fights.begin(dungeon, name, log, wandering=False)
        case "event":
            finds.draw_event(dungeon, name, log)
        case "stock":
            shop.draw(dungeon, name, log)
        case "under-door":
            tiles.draw_under_door(dungeon, name, log)
        case "boss":
            turns.show_boss(dungeon, name, log)
