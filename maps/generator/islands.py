"""A new island: a layout that is known to be even, with cages, a scenery and paths of its own."""

from dataclasses import replace
from itertools import count

from game.island.board import Island
from game.island.map_checks import stays_whole
from game.island.pieces import PETS
from game.island.setup import Setup
from game.island.symmetry import images, keeping, symmetries
from game.luck import Luck
from maps.editing.drafts import OBSTACLES, STARTS, IslandDraft, sceneries
from maps.generator import layouts
from maps.generator.paths import paths


def generate_island(seed: str, scenery: str | None = None) -> Island:
    """It serves every adventure for any number of players."""
    luck = Luck(seed, "island")
    layout, drawn = layouts.layout(luck.below(layouts.count())), luck.pick(sceneries())
    caged = replace(layout, marks=layout.marks | {"cage": _cages(luck, layout)}, scenery=scenery or drawn)
    draft = IslandDraft.of(caged)
    for square in paths(luck, layout, keeping(layout.grid, layout.marked(*OBSTACLES), layout.kamas(2))):
        draft = draft.paved(square, "path")
    return replace(draft.board, seed=seed)


def on_new_islands(setup: Setup, seed: str, adventures: set[int] | None = None) -> Setup:
    """With a new island, in the same scenery, for those adventures; by default, for those that have a generated one.

    No two have one layout, and none has a layout that the set-up had before.
    """
    used = {chapter.island.marked(*OBSTACLES) for chapter in setup.chapters}
    seeds, chapters = (f"{seed}/{n}" for n in count()), []
    for chapter in setup.chapters:
        if chapter.island.seed if adventures is None else chapter.rules.number in adventures:
            islands = (generate_island(it, chapter.island.scenery) for it in seeds)
            chapter = replace(chapter, island=next(it for it in islands if it.marked(*OBSTACLES) not in used))
            used.add(chapter.island.marked(*OBSTACLES))
        chapters.append(chapter)
    return replace(setup, chapters=tuple(chapters))


def _cages(luck: Luck, island: Island) -> tuple[int, ...]:
    """In opposite pairs, but for one cage in each half, which goes anywhere.

    None is beside another, since pets that are dealt side by side give the first player a free blow.
    """
    grid, opposite = island.grid, symmetries(island.grid)["half-turn"]
    taken = island.marked(*OBSTACLES, *STARTS.values(), "demon")
    free = [square for square in grid.squares if square not in taken and len(island.exits[square]) > 1]
    upper, lower = [it for it in free if it < opposite[it]], [it for it in free if it > opposite[it]]
    while True:
        cages: frozenset[int] = frozenset()
        pairs = [images([it], [tuple(grid.squares), opposite]) for it in upper if opposite[it] in lower]
        singles = [[frozenset([it]) for it in half] for half in (upper, lower)]
        for choices, total in zip((pairs, *singles), range(len(PETS) - 2, len(PETS) + 1), strict=True):
            for new in luck.shuffled(choices):
                more = cages | new
                apart = all(more.isdisjoint(grid.neighbours[cage]) for cage in new)
                if len(more) <= total and apart and stays_whole(island, more):
                    cages = more
        if len(cages) == len(PETS):
            return tuple(sorted(cages))
