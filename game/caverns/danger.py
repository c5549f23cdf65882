"""Where the wandering monsters may be next, for the danger overlay (C8)."""

from fractions import Fraction

from game.caverns.dungeon import Dungeon


def threats(dungeon: Dungeon) -> dict[int, Fraction]:
    """For each laid square, the chance that a cat who stops there has a wanderer for company by its next turn.

    The monsters stroll once between any two turns of a cat. One that is on the square already counts as certain, since
    it pesters the cat as the turn ends; a wall is 0. This is exact for the board as it lies. It leaves out what may
    happen before the stroll: a tile turned up beside a monster, a wanderer beaten, and a new one left by a lost fight.
    """
    spared = {square: Fraction(1) for square, tile in enumerate(dungeon.tiles) if tile}
    for place, wanderer in enumerate(dungeon.wanderers):
        here = wanderer.square
        spared[here] = Fraction(0)
        if dungeon.unfilled and place >= dungeon.strolled:  # nobody strolls once the mat is full
            ways = [square for square in dungeon.setup.mat.neighbours[here] if dungeon.is_open(square)]
            for square in ways:
                spared[square] *= Fraction(len(ways), len(ways) + 1)
    return {square: 1 - chance for square, chance in spared.items()}
