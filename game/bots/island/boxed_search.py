"""The beam search on the box's rules, with their locks and cages: `easy` and `normal` in adventures 4 and 5."""

from collections.abc import Container, Hashable
from dataclasses import replace
from functools import cache
from math import fsum

from game.bots import Thinking
from game.bots.island.evaluation import EVALUATIONS, Evaluation, own_and_unseen
from game.bots.island.search import STEP_COST, BeamSearch, Breadth, Line, Path, blows
from game.bots.island.style import Noise, Style
from game.island import attacks, cages, moves
from game.island.adventure import Adventure
from game.island.aiming import Aiming
from game.island.pieces import COLOURS, NOBODY, PETS, owner
from game.island.spells import Spell
from game.luck import Luck

# In effect every turn is tried. So the rest of the best is still the best a step later, and the bot needs no memory.
_BREADTH = Breadth(40, 40)
_LOCKED = 1.0  # what a walk that is cut short loses


def next_action(adventure: Adventure, piece: int, style: Style, luck: Luck) -> Thinking:
    noise, start = Noise(luck, f"{adventure.stage.rules.number} {adventure.round} {piece}"), adventure.copy()
    start.piece = piece
    for square, cage in adventure.cages.items():
        if noise.at(square) > 1 - style.lapses:
            start.cages[square] = replace(cage, pet=NOBODY)
    search = _Search(EVALUATIONS[adventure.stage.goal](start, piece, style), noise)
    return next((yield from search.turns(start))[0].actions)


class _Search(BeamSearch[Adventure]):
    def __init__(self, evaluation: Evaluation, noise: Noise) -> None:
        super().__init__(evaluation.worth, _BREADTH, lambda key: evaluation.style.noise * (noise.at(key) - 0.5))
        self._risk = cache(evaluation.lock_risk)

    def _walks(self, bout: Adventure) -> dict[int, Path]:
        """Of equally short paths, the one with the fewest locks."""
        paths: dict[int, Path] = {bout.at[bout.piece]: ()}
        edge = [*paths]
        for _ in range(bout.mp):
            edge.sort(key=lambda square: self._walk_cost(bout, paths[square]) + _LOCKED * self._risk(square))
            reached = []
            for square in edge:
                for to in moves.steps_from(bout, bout.piece, square):
                    if to not in paths:
                        paths[to] = (*paths[square], to)
                        reached.append(to)
            edge = reached
        return paths

    def _walk_cost(self, bout: Adventure, path: Path) -> float:
        return STEP_COST * len(path) + _LOCKED * self._locks(bout, path)

    def _locks(self, bout: Adventure, path: Path) -> float:
        return fsum(map(self._risk, (bout.at[bout.piece], *path)[:-1]))

    def _cast(self, line: Line[Adventure], there: Adventure, path: Path, spell: Spell, square: int) -> Line[Adventure]:
        """A lock on the way loses the cast too."""
        cast = super()._cast(line, there, path, spell, square)
        loss = min(1.0, self._locks(line.bout, path)) * max(0.0, cast.worth - line.worth)
        return cast._replace(worth=cast.worth - loss, extra=cast.extra - loss)

    def _usable(self, bout: Adventure) -> list[Aiming]:
        return [it for it in bout.stage.aimings[bout.piece] if it.spell.cost <= bout.ap]

    def _targets(self, bout: Adventure, aiming: Aiming, tried: Container[int]) -> list[int]:
        return [it.square for it in attacks.casts(bout, bout.piece, bout.at[bout.piece]) if it.spell == aiming.spell.id]

    def _outcomes(self, bout: Adventure, spell: Spell, square: int) -> list[tuple[float, Adventure]]:
        bout.ap -= spell.cost
        found = []
        if square in bout.cages:
            for chance, pet in _contents(bout, square):
                after = bout.copy()
                after.cages[square] = replace(bout.cages[square], pet=pet)
                cages.hit(after, square, spell.id, None)
                found.append((chance, after))
        else:
            for count, chance in blows(spell.damage):
                attacks.injure(after := bout.copy(), (bout.piece_at(square),), count, bout.seat, None)
                found.append((chance, after))
        return found

    def _key(self, bout: Adventure) -> Hashable:
        return *bout.at, *bout.injuries, *bout.cages.values(), bout.mp, bout.ap


def _contents(adventure: Adventure, square: int) -> list[tuple[float, int]]:
    """What a cage may hold, the likeliest last. One pet stands for all those of other colours."""
    if (pet := adventure.cages[square].pet) != NOBODY:
        return [(1.0, pet)]
    own, unseen = own_and_unseen(adventure)
    other = next(pet for pet in PETS if owner(pet) != adventure.seat)
    # A rival who has looked in and gone on was hardly looking at his own pet.
    weights = {at: 1 / (COLOURS - len({*adventure.cages[at].seen_by} - {adventure.seat})) for at in unseen}
    chance = min(1.0, len(own) * weights[square] / fsum(weights.values()))
    return sorted([(chance, own[0]), (1 - chance, other)]) if own else [(1.0, other)]
