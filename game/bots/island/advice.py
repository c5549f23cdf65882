"""A hint: `hard`'s own move, and what that move does on the board."""

from collections.abc import Iterable
from functools import cached_property
from typing import Literal, NamedTuple

from game.bots import Yielding
from game.bots.island.hard.player import plan
from game.bots.island.hard.survival import SHOPPING_ROUNDS
from game.bots.island.masters import player as masters
from game.bots.island.masters.advice import MastersReason, why
from game.bots.island.situation import Situation
from game.bots.island.terrain import Area, area, squares_of
from game.core import Action
from game.island import goals, plans
from game.island.actions import Begin, Buy, Cast, Done, PickUp, PieceAction, Place, Step
from game.island.adventure import Adventure
from game.island.danger import threats
from game.island.kamas import for_sale, price
from game.island.masters.bout import Bout
from game.island.pieces import NOBODY, is_hero
from game.island.position import IslandView, piece_actions
from game.luck import Luck

# `about` is a piece.
PieceReason = Literal[
    "catch",  # the last step catches this pet
    "corner",  # wherever this pet runs, the hero can reach it next turn, unless another figure gets in the way
    "chase",  # it ends nearer to this pet
    "bar",  # it ends in this enemy hero's way, whose walk to our pet is the longer for it
    "flee",  # the pet gets away from this hero, who could have caught it, to where nobody can
    "lock",  # it ends beside this enemy hero, who must roll to get away
    "knock-out",  # the attack may knock this piece out, and none within reach has better odds (see `_attack`)
    "weakest",  # of the several that it could attack, none has fewer hearts than this one
    "attack",  # the attack wears this piece down
    "cover",  # it ends in range of this hero's spell, but a totem or figure hides it, and nobody can hit it
    "close-in",  # it ends nearer to this enemy, to attack it later
    "buy",  # it buys this pet, which fights at once
    "save-up",  # it picks up a kama towards this pet, which it cannot pay for yet
]
# `about` is a square.
SquareReason = Literal[
    "start",  # of the free start squares, play from this one looks best
    "pet-start",  # of the squares beside the hero, this one looks best for the pet
    "kama",  # it picks up the kama here
    "kama-first",  # it picks up the kama here, which a rival could reach in his next turn
    "to-kama",  # it ends nearer to the kama here, or on it
    "own-cage",  # it punches this cage, in which the seat has seen its own pet
    "dented-cage",  # it punches this cage, unseen but dented: a pet of its own would come out at once
    "unseen-cage",  # it punches this cage, to look inside
    "to-own-cage",  # it ends nearer to this cage, or beside it; the seat has seen its own pet in it
    "to-cage",  # it ends nearer to this unseen cage, or beside it
    "home",  # the last step, onto this start square, finishes the adventure
    "to-home",  # with all its pets freed, it ends nearer to this start square
    "to-shop",  # with the price of a pet in the purse, it ends nearer to this Demon square, or on it
]
# `about` is None.
PlainReason = Literal[
    "begin",  # the next adventure is waiting
    "settled",  # the seat's award is settled, so playing on changes nothing
    "spent",  # the piece can do nothing more
    "safe",  # it ends where nobody can catch or hit it next turn, though elsewhere in its reach somebody could
    "safer",  # it ends where fewer enemies can hit it than where it stands
    "keep-away",  # the pet ends no nearer to the nearest hunter, and nobody can catch it next turn
    "trapped",  # the pet can be caught wherever it goes
    "stay",  # none of the above, and looking ahead found no square better than this one
    "look-ahead",  # none of the above, but looking ahead found this move best
]
Reason = Literal[PieceReason, SquareReason, PlainReason, MastersReason]
_Why = tuple[Reason, int | None]


class Advice(NamedTuple):
    actions: tuple[Action, ...]  # the steps of a path, up to and including the next deed or the piece's Done
    reason: Reason
    about: int | None


def advise(view: IslandView, luck: Luck) -> Yielding[Advice]:
    """For the seat to act. In adventure 4 both the move and the reason may rest on that seat's secret looks."""
    if isinstance(bout := view.known.adventure, Bout):
        return (yield from _advise_in_bout(bout, luck))
    actions = yield from plan(view, luck)
    yield
    last, adventure = actions[-1], view.known.adventure
    if isinstance(last, Place):
        return Advice(actions, "start" if is_hero(last.piece) else "pet-start", last.square)
    if adventure is None or not isinstance(last, PieceAction):
        return Advice(actions, "begin" if isinstance(last, Begin) else "settled", None)
    move = _Move(adventure, last.piece, [action.square for action in actions if isinstance(action, Step)])
    return Advice(actions, *move.why(last))


def _advise_in_bout(bout: Bout, luck: Luck) -> Yielding[Advice]:
    turn = yield from masters.plan(masters.LEVELS["hard"], bout, luck)
    if isinstance(place := turn[0], Place):
        return Advice(turn, "start", place.square)
    count = 1 + next(n for n, action in enumerate(turn) if not isinstance(action, Step))
    return Advice(turn[:count], *why(bout, turn[:count], turn[count:]))


class _Move(Situation):
    """A piece's walk, and the board before and after it."""

    def __init__(self, adventure: Adventure, piece: int, path: list[int]) -> None:
        super().__init__(adventure, piece)
        self.origin = adventure.at[piece]
        self.end = path[-1] if path else self.origin

    @cached_property
    def threats(self) -> dict[int, tuple[int, ...]]:
        return threats(self.adventure, self.piece)

    def why(self, last: PieceAction) -> _Why:
        match last:
            case Step() if self.stage.goal == "catch":
                return "catch", self.adventure.piece_at(last.square)
            case Step():
                return "home", last.square
            case Buy():
                return "buy", last.pet
            case PickUp():
                return self._pick_up()
            case Cast() if last.square in self.adventure.cages:
                return self._cage(last.square)
            case Cast():
                return self._attack(self.adventure.piece_at(last.square), self.stage.spells[last.spell].damage)
        if self.seat in self.adventure.finishers and self.stage.goal == "hunt":
            return "settled", None
        if piece_actions(self.adventure, self.piece) == [Done(self.piece)]:
            return "spent", None
        return next(iter(self._stops()), ("stay" if self.end == self.origin else "look-ahead", None))

    def _pick_up(self) -> _Why:
        adventure = self.adventure
        for pet in for_sale(adventure, self.seat):
            if price(adventure, pet) > adventure.purses[self.seat]:
                return "save-up", pet
        return "kama-first" if self.contested() >> self.end & 1 else "kama", self.end

    def _cage(self, square: int) -> _Why:
        cage = self.adventure.cages[square]
        if cage.pet != NOBODY:
            return "own-cage", square
        return "dented-cage" if cage.injuries + 1 >= self.stage.numbers.cage_hp else "unseen-cage", square

    def _attack(self, target: int, damage: int) -> _Why:
        adventure = self.adventure
        ways = plans.plans(adventure, self.piece).items()
        within = [adventure.piece_at(to) for to, way in ways if isinstance(way.then, Cast)]
        # In the hunt only pets count, so a pet is compared with pets.
        rest = [other for other in within if self.stage.goal != "hunt" or is_hero(target) or not is_hero(other)]
        if adventure.hearts(target) > min(map(adventure.hearts, rest)):
            return "attack", target
        if adventure.hearts(target) <= damage + 1:
            return "knock-out", target
        return "weakest" if len(rest) > 1 else "attack", target

    def _stops(self) -> Iterable[_Why]:
        """All that is true of the square on which the turn ends, the most important first."""
        goal = self.stage.goal
        if goal == "catch":
            yield from self._hunting() if is_hero(self.piece) else self._fleeing()
        yield from self._sheltering() if self.stage.fights else ()
        yield from self._locking()
        if goal == "free":
            yield from self._rescuing()
        if is_hero(self.piece):
            yield from self._fetching()
        if self.stage.fights:
            yield from self._nearing("close-in", self.prey if goal == "hunt" else self.rivals)

    def _steps(self, origin: int, to: int, free: Area | None = None) -> int:
        return self.terrain.steps(origin, 1 << to, self.free if free is None else free)

    def _nearer(self, squares: Iterable[int], there: int = 0) -> Iterable[int]:
        """The nearest of the squares, if the walk brings it nearer or ends within `there` steps of it."""
        for steps, nearest in self.terrain.by_distance(self.end, area(squares), self.free):
            return [to for to in squares_of(nearest) if steps <= there or steps < self._steps(self.origin, to)]
        return []

    def _nearing(self, reason: Reason, pieces: list[int]) -> Iterable[_Why]:
        for square in self._nearer(self.adventure.at[piece] for piece in pieces):
            yield reason, self.adventure.piece_at(square)

    def _hunting(self) -> Iterable[_Why]:
        at, terrain, after = self.adventure.at, self.terrain, self.free & ~(1 << self.end)
        for pet in self.prey:
            refuges = self.refuges(pet, after)
            if not refuges & ~terrain.reach(1 << self.end, self.adventure.next_mp(self.piece), after | 1 << at[pet]):
                yield "corner", pet
        for pet in self.adventure.pets_on_board(self.seat):
            for rival in self.rivals:
                if self._steps(at[rival], at[pet], after) > self._steps(at[rival], at[pet]):
                    yield "bar", rival
        yield from self._nearing("chase", self.prey)

    def _fleeing(self) -> Iterable[_Why]:
        if self.end in self.threats:
            if all(square in self.threats for square in plans.walks(self.adventure, self.piece)):
                yield "trapped", None
        elif self.origin in self.threats:
            yield "flee", self.threats[self.origin][0]
        else:
            hunters = self.rival_squares
            if self.terrain.steps(self.end, hunters, self.free) >= self.terrain.steps(self.origin, hunters, self.free):
                yield "keep-away", None
            yield from self._sheltering()

    def _sheltering(self) -> Iterable[_Why]:
        stage, at = self.stage, self.adventure.at
        if self.end in self.threats:
            if len(self.threats[self.end]) < len(self.threats.get(self.origin, ())):
                yield "safer", None
        elif any(square in self.threats for square in plans.walks(self.adventure, self.piece)):
            for rival in self.rivals:
                if any(it.spell.sight and self.end in it.in_range(at[rival]) for it in stage.aimings[rival]):
                    yield "cover", rival
            yield "safe", None

    def _locking(self) -> Iterable[_Why]:
        for rival in self.rivals if self.stage.locks and is_hero(self.piece) else ():
            if self.adventure.at[rival] in self.stage.exits[self.end]:
                yield "lock", rival

    def _rescuing(self) -> Iterable[_Why]:
        adventure = self.adventure
        if goals.has_its_trophies(adventure, self.seat):
            yield from (("to-home", square) for square in self._nearer(self.stage.finish_squares))
            return
        yield from (("to-own-cage", square) for square in self._nearer(self.own_cages(), 1))
        unseen = [at for at, cage in adventure.cages.items() if cage.pet == NOBODY]
        yield from (("to-cage", square) for square in self._nearer(unseen, 1))

    def _fetching(self) -> Iterable[_Why]:
        adventure = self.adventure
        pets = for_sale(adventure, self.seat) if adventure.round < SHOPPING_ROUNDS else []
        if any(price(adventure, pet) <= adventure.purses[self.seat] for pet in pets):
            yield from (("to-shop", square) for square in self._nearer(self.stage.demon_squares))
        if pets or self.stage.goal == "kamas":
            yield from (("to-kama", square) for square in self._nearer(adventure.kamas))
