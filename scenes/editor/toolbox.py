"""The tray of stamps."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from pygame import FRect

from game.language import _
from maps.editing.drafts import Draft, IslandDraft, sceneries
from maps.editing.strokes import STAMPS, Brush, Stamp
from scenes.editor.view import View
from scenes.ui.input import Key
from scenes.ui.layout import REST, columns, inset, place, rows
from scenes.ui.theme import Button, Gap, IconSize, Radius
from scenes.ui.widgets import Ui
from sprites.bank import Effect
from sprites.palette import CREAM, GOLD, WOOD

SOUNDS: dict[Stamp, Effect] = {
    "land": "tile", "path": "step", "bush": "place", "totem": "thud", "coin": "coin", "cage": "cage", "shop": "buy",
    "start": "turn", "eraser": "whoosh", "garden": "step", "cave": "tile", "zone-1": "place", "zone-2": "place",
    "zone-3": "place", "pit": "spell-dig", "moon": "star", "bed": "place", "landing": "raider-land",
}  # fmt: skip


def _tips() -> dict[Stamp, str]:
    return {
        "land": _("Land: drag it into the sea"),
        "path": _("A path"),
        "bush": _("A bush is in the way"),
        "totem": _("A totem stops fireballs too"),
        "coin": _("A coin"),
        "cage": _("A cage"),
        "shop": _("Pet shop"),
        "pit": _("A pit to fall into"),
        "moon": _("The moon shines on this stone"),
        "bed": _("A pet's bed"),
        "landing": _("Raiders land here"),
        "start": _("Where to start"),
        "eraser": _("Rub out"),
        "garden": _("Garden"),
        "cave": _("Cave"),
        "zone-1": _("Easy monsters live here"),
        "zone-2": _("Strong monsters live here"),
        "zone-3": _("The strongest monsters live here"),
    }


def draw_toolbox(
    ui: Ui, area: FRect, view: View[Any], draft: Draft, brush: Brush, pick: Callable[[Brush], None],
    pick_scenery: Callable[[str], None],
) -> None:  # fmt: skip
    stamps, is_island = STAMPS[brush.tray], isinstance(draft, IslandDraft)
    side = (area.width - 2 * Gap.NORMAL - Gap.TIGHT) / 2
    heights = [Button.SMALL] * (_pairs(len(sceneries())) * is_island) + [side] * _pairs(len(stamps) + 1)
    tray = place(area, area.width, sum(heights) + Gap.TIGHT * len(heights) + 2 * Gap.NORMAL)
    ui.panel(tray, WOOD, Radius.NORMAL)
    lines = rows(inset(tray, Gap.NORMAL).move(-1, -4), *heights, gap=Gap.TIGHT + 2)
    spots = (spot for line in lines for spot in columns(line, REST, REST, gap=Gap.TIGHT))
    if isinstance(draft, IslandDraft):
        for scenery, spot in zip(sceneries(), spots, strict=False):
            _draw_scenery(ui, spot, scenery, scenery == draft.scenery, partial(pick_scenery, scenery))
        if len(sceneries()) % 2:
            next(spots)
    tips = _tips()
    following = stamps[(stamps.index(brush.stamp) + 1) % len(stamps)]
    for stamp in stamps:
        if stamp == "start" and len(stamps) % 2 == 0:  # so that it and the eraser stay in place from tray to tray
            next(spots)
        spot = next(spots)
        chosen, key = stamp == brush.stamp, Key.HINT if stamp == following else None  # one key goes round them all
        choose = partial(pick, replace(brush, stamp=stamp))
        face = ui.slab(stamp, spot, choose, GOLD if chosen else CREAM, Radius.SMALL, key=key, repeats=True)
        view.draw_stamp(ui, draft, stamp, inset(face, Gap.TIGHT + 2).move(-1, -3))
        ui.tip(spot, [tips[stamp]])
        if chosen:
            ui.tick(face)
    flip = partial(pick, replace(brush, mirror=not brush.mirror))
    ui.switch("mirror", next(spots), flip, "mirror", brush.mirror, _("The mirror paints the same for everybody"))


def _pairs(count: int) -> int:
    return (count + 1) // 2


def _draw_scenery(ui: Ui, rect: FRect, scenery: str, chosen: bool, choose: Callable[[], None]) -> None:
    face = ui.choice(f"scenery-{scenery}", rect, choose, chosen, Gap.NORMAL)
    ui.postcard(f"postcards/{scenery}", inset(face, Gap.TIGHT - 2).move(0, -1), Gap.NORMAL - 4)
    if chosen:
        ui.tick(face, 0.8 * IconSize.SMALL)
