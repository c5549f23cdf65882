"""What a new map begins as: a surprise, an empty one, or one of the game's own."""

import secrets
from collections.abc import Callable
from functools import cache, partial
from itertools import count
from math import ceil

from pygame import FRect

from game.grid import Grid
from game.language import _
from maps.caverns.mats import MATS, shipped_mat
from maps.editing.drafts import MAT_GRID, Draft, IslandDraft, MatDraft, sceneries
from maps.generator.islands import generate_island
from maps.generator.mats import generate_mat
from maps.island.adventures import chapters
from scenes.editor.document import Document
from scenes.editor.miniature import miniature_of
from scenes.editor.scene import EditorScene
from scenes.parts.backdrop import draw_island_backdrop
from scenes.parts.frame import draw_footer, draw_header, frame_of
from scenes.shell.scene import Scene
from scenes.ui.layout import REST, Share, columns, inset, rows
from scenes.ui.theme import LINE, Font, Gap, IconSize, Radius
from scenes.ui.tween import wave
from scenes.ui.widgets import Icon, Ui
from sprites.palette import BLUE, CREAM, GOLD, PURPLE

_EMPTY_SIDE = 6
_TALL = 0.5  # of its width: a page that is higher has room for a second row of islands
_HEADING = 0.3  # of a row of cards


@cache
def _beginnings(kind: str) -> dict[str, Draft]:
    if kind == "island":
        shipped = {chapter.island.name: IslandDraft.of(chapter.island) for chapter in chapters().values()}
        return {"empty": IslandDraft.blank(Grid(_EMPTY_SIDE, _EMPTY_SIDE), sceneries()[0]), **shipped}
    middle = MAT_GRID.square(MAT_GRID.width // 2, 0)
    patch = MatDraft().started(middle).put(middle - 1, "surface").put(middle + 1, "surface")
    for square in (middle - 1, middle, middle + 1):
        patch = patch.put(square + MAT_GRID.width, "cave")
    return {"empty": patch, **{name: MatDraft.of(shipped_mat(name)) for name in MATS}}


def _surprise(kind: str) -> Draft:
    seed = secrets.token_hex(8)
    return IslandDraft.of(generate_island(seed)) if kind == "island" else MatDraft.of(generate_mat(seed))


class NewMapScene(Scene):
    def draw(self, ui: Ui) -> None:
        draw_island_backdrop(ui, ui.time, blurred=True)
        frame = frame_of(ui)
        draw_header(ui, frame.header, "pencil", _("What shall we make?"))
        shelves = ("island", "island", _("An island"), BLUE), ("mat", "cavern", _("A dungeon"), PURPLE)
        counts = [1 + len(_beginnings(kind)) for kind, *_rest in shelves]
        across = min(counts) if frame.body.height > _TALL * frame.body.width else max(counts)
        lines = [ceil(cards / across) for cards in counts]
        places = rows(frame.body, *(Share(it + _HEADING) for it in lines), gap=Gap.WIDE)
        for (kind, icon, title, material), shelf, down in zip(shelves, places, lines, strict=True):
            ui.panel(shelf, material, Radius.LARGE)
            heading, strip = rows(
                inset(shelf, Gap.WIDE, Gap.NORMAL).move(0, -Gap.TIGHT), IconSize.NORMAL, REST, gap=Gap.TIGHT
            )
            ui.row([Icon(icon), title], heading, Font.LARGE, CREAM.light, outlined=True)
            width = (strip.width + Gap.NORMAL) / across - Gap.NORMAL
            widths = [width] * ceil((1 + len(_beginnings(kind))) / down)
            surprise, *cards = (card for line in rows(strip, *[REST] * down) for card in columns(line, *widths))
            self._draw_surprise(ui, surprise, kind)
            for (name, draft), card in zip(_beginnings(kind).items(), cards, strict=False):
                words = _("Empty") if name == "empty" else ""
                picture = _draw_card(ui, f"{kind}-{name}", card, partial(self._edit, draft), words)
                miniature_of(draft).draw(ui, picture)
        ui.suggest("island-surprise")
        draw_footer(ui, frame.footer, self.app.stack.pop)

    def _draw_surprise(self, ui: Ui, card: FRect, kind: str) -> None:
        picture = _draw_card(ui, f"{kind}-surprise", card, partial(self._make, kind), _("Surprise me!"), gold=True)
        ui.icon("effects/rays", picture.center, min(picture.size))
        ui.icon("die", (picture.centerx, picture.centery + 4 * wave(ui.time, 1.4)), 0.7 * min(picture.size))

    def _make(self, kind: str) -> None:
        self.app.mixer.play("dice")
        self._edit(_surprise(kind), partial(_surprise, kind)).save()  # no second surprise would be the same

    def _edit(self, draft: Draft, surprise: Callable[[], Draft] | None = None) -> Document:
        usual = str(_("My island") if draft.kind == "island" else _("My dungeon"))
        taken = {report.name for report in self.app.own_maps(now=True)}
        name = next(name for n in count(1) if (name := usual if n == 1 else f"{usual} {n}") not in taken)
        document = Document(self.app.data.maps, draft, name)
        self.app.stack.restore([*self.app.stack.scenes[:-1], EditorScene(self.app, document, surprise)])
        return document


def _draw_card(ui: Ui, name: str, card: FRect, action: Callable[[], object], words: str, gold: bool = False) -> FRect:
    """Returns the room for its picture."""
    face = inset(ui.slab(name, card, action, GOLD if gold else CREAM), Gap.NORMAL).move(-1, -3)
    if not words:
        return face
    picture, caption = rows(face, REST, Font.BODY * LINE, gap=0)
    ui.text(words, caption, Font.BODY)
    return picture
