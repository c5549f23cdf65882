"""A new island: a layout that is known to be even, with cages, a scenery and paths of its own."""

from collections.abc import Container, Iterable
from dataclasses import replace
from itertools import count

from game.island.board import Island
from game.island.map_checks import stays_whole
from game.island.pieces import PETS
from game.island.setup import Setup
from game.island.symmetry import images, keeping, symmetries
from game.luck import Luck
from maps.editing.drafts import OBSTACLES, STARTS, IslandDraft, thing_picture
from maps.generator import layouts
from maps.generator.paths import paths

SCENERIES = ("beach", "jungle", "cove", "volcano")  # one more would change the island of every seed
_PAIRED = 8  # cages; the others go anywhere, or two islands of one layout would often be the same
_TRIES_APART = 2


def generate_island(seed: str, scenery: str | None = None) -> Island:
    """It serves the boxed adventures for any number of players."""
    luck = Luck(seed, "island")
    layout, drawn = layouts.layout_for(seed), luck.pick(SCENERIES)
    grid, scenery = layout.grid, scenery or drawn
    group = keeping(grid, layout.marked(*OBSTACLES), layout.kamas(2))
    # Bushes that are images of each other look alike.
    bushes = {it: thing_picture(scenery, "bush", grid.xy(min(images([it], group)))) for it in layout.marked("bush")}
    draft = IslandDraft.of(Island("", grid, layout.marks | {"cage": _cages(luck, layout)}, scenery, things=bushes))
    for square in paths(luck, layout, group):
        draft = draft.paved(square, "path")
    return replace(draft.board, seed=seed)


def on_new_islands(setup: Setup, seed: str, adventures: Container[int] | None = None) -> Setup:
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
    """Half in each half of the island, and most of them in opposite pairs.

    If it can be helped none is beside another, as pets that are dealt side by side give the first player a free blow.
    """
    grid, opposite = island.grid, symmetries(island.grid)["half-turn"]
    taken = island.marked(*OBSTACLES, *STARTS.values())
    free = [square for square in grid.squares if square not in taken]
    upper, lower = [it for it in free if it < opposite[it]], [it for it in free if it > opposite[it]]
    pairs = [(it, opposite[it]) for it in upper if opposite[it] in lower]

    def filled(cages: set[int], choices: Iterable[tuple[int, ...]], total: int, apart: bool = True) -> set[int]:
        for new in luck.shuffled(choices):
            if len(cages) >= total:
                break
            more = cages.union(new)
            if not (apart and any(more.intersection(grid.neighbours[it]) for it in new)) and stays_whole(island, more):
                cages = more
        return cages

    cages, tries = set[int](), 0
    while len(cages) < len(PETS):
        tries += 1
        cages = filled(set(), pairs, _PAIRED)
        cages = filled(cages, zip(upper), (len(PETS) + len(cages)) // 2)
        cages = filled(cages, zip(lower), len(PETS))
        if tries > _TRIES_APART:
            cages = filled(cages, zip(free), len(PETS), apart=False)
    return tuple(sorted(cages))
