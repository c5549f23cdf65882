from functools import partial
from unittest.mock import patch

from game.bots.island.fairness import FairnessCheck
from game.grid import Grid
from maps.editing.drafts import IslandDraft
from maps.editing.tmx import to_tmx
from tests.scenes.tour.walking import NAMES, leg, visit


@leg("NewMapScene", "EditorScene", "ScalesScene")
def editor(couch):
    draft = IslandDraft.blank(Grid(4, 4), "cove").put(1, "bush").put(4, "bush")
    couch.app.data.maps.mkdir(parents=True)
    (couch.app.data.maps / f"{NAMES[0]}.tmx").write_text(to_tmx(draft) + "<!-- -->", encoding="utf-8")
    with patch("os.fsync"), patch("scenes.editor.scales.FairnessCheck", partial(FairnessCheck, work=1500)):
        couch.click("maps", "map-1")
        yield from visit(couch, "adventure-4")
        couch.click("adventure-9", "scales")
        yield "a raid, which has no scales"
        couch.click("adventure-1", "wand")
        yield from visit(couch, "scales")
        couch.wait(lambda: couch.scene.check.done)
        yield "verdict"
        couch.click("close", "back")
        yield from visit(couch, "new")
        couch.click("mat-empty", "eraser", "square-E1", "name")
        couch.type(NAMES[1])
        yield "a mat with no start"
