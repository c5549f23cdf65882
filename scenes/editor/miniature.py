"""A draft, drawn small."""

from functools import lru_cache

from maps.editing.drafts import Draft, IslandDraft
from scenes.parts.miniature import Miniature


@lru_cache(maxsize=16)
def miniature_of(draft: Draft) -> Miniature:
    if isinstance(draft, IslandDraft):
        island = draft.board
        pictures = [*enumerate(island.ground), *island.things.items()]
        pictures += [(square, "things/kama") for square in island.marked("kama-always", "kama-even")]
        pictures += [(square, "marks/demon") for square in island.marked("demon")]
        pictures += [(square, "things/cage-0") for square in island.marked("cage")]
        return Miniature.of(draft.grid, pictures)
    mat = draft.board
    floors = [(square, f"floors/{mat.pile_of(square)}-0") for square in mat.squares]
    return Miniature.of(mat.grid, floors + [(mat.start, "mat/start")] * (draft.start is not None))
