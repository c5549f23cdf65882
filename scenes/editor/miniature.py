"""A draft, drawn small."""

from dataclasses import replace
from functools import lru_cache

from game.island.board import Mark
from maps.editing.drafts import Draft, IslandDraft
from scenes.editor.island_view import FLAT_MARKS
from scenes.parts.miniature import Miniature


@lru_cache(maxsize=16)
def miniature_of(draft: Draft, hidden: frozenset[Mark] = frozenset()) -> Miniature:
    if isinstance(draft, IslandDraft):
        island = replace(draft.board, marks={mark: at for mark, at in draft.board.marks.items() if mark not in hidden})
        pictures = [*enumerate(island.ground), *island.things.items()]
        pictures += [(square, "things/kama") for square in island.marked("kama-always", "kama-even")]
        pictures += [(square, f"marks/{mark}") for mark in FLAT_MARKS for square in island.marked(mark)]
        pictures += [(square, "things/cage-0") for square in island.marked("cage")]
        return Miniature.of(draft.grid, pictures)
    mat = draft.board
    floors = [(square, f"floors/{mat.pile_of(square)}-0") for square in mat.squares]
    return Miniature.of(mat.grid, floors + [(mat.start, "mat/start")] * (draft.start is not None))
