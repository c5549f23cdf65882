from maps.editing.drafts import IslandDraft
from maps.editing.tmx import to_tmx
from maps.island.boards import shipped_island
from tests.scenes.tour.walking import NAMES, leg, visit


@leg("NewMapScene", "EditorScene", "ScalesScene")
def editor(couch):
    couch.click("maps")
    yield from visit(couch, "new", "island-empty")
    couch.click("adventure-4", "name")
    couch.type(NAMES[0])
    couch.click("eraser", "minus-top", "minus-top")
    yield from visit(couch, "minus-top", "spell-name")
    couch.click("done", "adventure-1", "wand")
    yield from visit(couch, "scales")
    couch.wait(lambda: couch.scene.check.done)
    yield "verdict"
    couch.click("close", "back", "new", "mat-empty", "eraser")
    yield from visit(couch, "square-E1", "back", "delete-1")
    couch.click("delete")
    yield from visit(couch, "deleted")
    text = to_tmx(IslandDraft.of(shipped_island("cove"))).replace("</map>", "<!-- --></map>")
    (couch.app.data.maps / "0.tmx").write_text(text, encoding="utf-8")
    couch.click("kept")
    yield from visit(couch, "map-1")
