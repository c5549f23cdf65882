"""Where a piece could be caught or hit before it moves again. All of it is public knowledge."""

from collections.abc import Collection, Iterator

from game.island.adventure import Adventure
from game.island.aiming import Aiming
from game.island.kamas import for_sale, price
from game.island.pieces import NOWHERE, hero_of, is_hero, owner, pets_of

Path = tuple[int, ...]  # from the square on which a piece stands to the one on which it stops


def threats(adventure: Adventure, piece: int) -> dict[int, tuple[int, ...]]:
    """The enemies that could catch or hit the piece in their next turn, for each square on which it could stand.

    Safe squares are left out. A pet that its hero could buy in that turn counts, though it is not on the board yet.
    Locks are taken to fail, and an enemy's team-mates may make way for it; all other figures stay where they are.
    """
    stage, found = adventure.stage, dict[int, tuple[int, ...]]()
    if not (stage.fights or (stage.goal == "catch" and not is_hero(piece))):
        return found
    taken = {square for other, square in enumerate(adventure.at) if other != piece}
    for seat in range(stage.seats):
        if seat != owner(piece) and _plays_again(adventure, seat):
            for enemy, squares in _Team(adventure, seat, piece).strikes():
                for square in sorted(squares - taken):
                    found[square] = (*found.get(square, ()), enemy)
    return found


def _plays_again(adventure: Adventure, seat: int) -> bool:
    if not adventure.may_attack(seat):
        return False
    # Only a race has a fixed last round: a pick-up puts the end off, and the volcano ends nothing by itself.
    if adventure.stage.goal not in ("catch", "hunt") or not adventure.time_is_up:
        return True
    order = adventure.clockwise(adventure.first)
    return order.index(seat) > order.index(adventure.seat)


class _Team:
    """One enemy seat's next turn, worked out with the threatened piece taken off the board."""

    def __init__(self, adventure: Adventure, seat: int, lifted: int) -> None:
        self._adventure = adventure
        self._stage = stage = adventure.stage
        self._seat = seat
        self._hero = adventure.at[hero_of(seat)]
        self._pets = {pet: adventure.at[pet] for pet in adventure.pets_on_board(seat)}
        self._others = {at for piece, at in enumerate(adventure.at) if piece != lifted and owner(piece) != seat}
        self._mp, self._ap = adventure.next_points(hero_of(seat))
        self._mp -= stage.options.fair_start and not adventure.round and seat == adventure.first
        self._pet_aims: dict[int, list[tuple[int, Path]]] = {}

    def strikes(self) -> Iterator[tuple[int, set[int]]]:
        """Each piece with the squares that it could strike."""
        if self._hero != NOWHERE:
            yield hero_of(self._seat), self._hero_strikes()
        if self._stage.fights:
            bought = self._bought_strikes()
            for pet in pets_of(self._seat):
                if pet in self._pets:
                    yield pet, self._pet_strikes(self._pets[pet], self._hero, self._mp, ())
                elif pet in bought:
                    yield pet, bought[pet]

    def _paths(self, origin: int, mp: int, blocked: Collection[int]) -> list[Path]:
        paths: list[Path] = [(origin,)]
        for path in paths:
            if len(path) <= mp:
                paths += [(*path, to) for to in self._stage.exits[path[-1]] if to not in blocked and to not in path]
        return paths

    def _stops(self, origin: int, mp: int, blocked: Collection[int]) -> list[int]:
        stops, edge = [origin], [origin]
        for _ in range(mp):
            edge = sorted({to for at in edge for to in self._stage.exits[at] if to not in blocked and to not in stops})
            stops += edge
        return stops

    def _hero_strikes(self) -> set[int]:
        # The threatened square does not block his walk: to cross it he would first stand beside it, and could punch.
        stage, figures = self._stage, self._others.union(self._pets.values())
        stops = self._stops(self._hero, self._mp, figures)
        if not stage.fights:
            return set(stops[1:])
        aimings = self._affordable(hero_of(self._seat))
        return {to for it in aimings for stop in stops for to in it.aim(stop, it.ways(stop), figures)}

    def _affordable(self, piece: int) -> list[Aiming]:
        ap = self._adventure.next_points(piece)[1]
        return [aiming for aiming in self._stage.aimings[piece] if aiming.spell.cost <= ap]

    def _pet_aim(self, origin: int) -> list[tuple[int, Path]]:
        """The squares that a pet could hit, each with those that its team-mates would have to leave clear."""
        if origin not in self._pet_aims:
            self._pet_aims[origin] = [
                (to, aiming.ways(origin)[to])
                for aiming in self._affordable(pets_of(self._seat)[0])  # all its pets have the same spells
                for to in aiming.aim(origin, aiming.ways(origin), self._others)
            ]
        return self._pet_aims[origin]

    def _bought_strikes(self) -> dict[int, set[int]]:
        adventure, stage, numbers = self._adventure, self._stage, self._stage.numbers
        found: dict[int, set[int]] = {pet: set() for pet in for_sale(adventure, self._seat)}
        if not found or self._hero == NOWHERE:
            return {}
        figures = self._others.union(self._pets.values())
        walks: list[Path] = [(self._hero,)]
        for walk in walks:  # a walk may double back, to fetch a kama
            if len(walk) <= self._mp:
                walks += [(*walk, to) for to in stage.exits[walk[-1]] if to not in figures]
            if walk[-1] not in stage.demon_squares:
                continue
            kamas = len(set(walk).intersection(adventure.kamas))
            funds = adventure.purses[self._seat] + min(kamas, (self._ap - numbers.buy_cost) // numbers.pick_up_cost)
            if pets := [pet for pet in found if price(adventure, pet) <= funds]:
                for spot in stage.exits[walk[-1]]:
                    if spot not in figures:
                        known = found[pets[-1]].intersection(*(found[pet] for pet in pets)).union(walk)
                        squares = self._pet_strikes(spot, walk[-1], self._mp + 1 - len(walk), known)
                        for pet in pets:
                            found[pet] |= squares
        return found

    def _pet_strikes(self, start: int, hero: int, hero_mp: int, skipped: Collection[int]) -> set[int]:
        """For a pet on a square, whose hero stands on another with some MP left."""
        mates = [square for square in self._pets.values() if square != start]
        team, found = {hero, *mates}, set[int]()
        for path in self._paths(start, self._stage.numbers.pet_mp, self._others):
            for to, way in self._pet_aim(path[-1]):
                if to in found or to in path or to in team or to in skipped or to in self._others:
                    continue
                clear = path + way
                if team.isdisjoint(clear) or self._make_way(clear, self._others | {to, start}, hero, hero_mp, mates):
                    found.add(to)
        return found

    def _make_way(self, path: Path, fixed: set[int], hero: int, hero_mp: int, mates: list[int]) -> bool:
        """Whether the hero, and then the other pets in some order, can all get off a path."""
        pet_mp = self._stage.numbers.pet_mp
        if any(mate in path and set(self._stops(mate, pet_mp, fixed)).issubset(path) for mate in mates):
            return False
        stops = [hero] if hero == NOWHERE else self._stops(hero, hero_mp, fixed.union(mates))
        return any(stop not in path and self._pets_make_way(path, fixed | {stop}, mates) for stop in stops)

    def _pets_make_way(self, path: Path, fixed: set[int], mates: list[int]) -> bool:
        if not any(mate in path for mate in mates):
            return True
        for mate in mates:
            rest = [other for other in mates if other != mate]
            for stop in self._stops(mate, self._stage.numbers.pet_mp, fixed.union(rest)):
                if stop not in path and self._pets_make_way(path, fixed | {stop}, rest):
                    return True
        return False
