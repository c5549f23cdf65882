"""The pickers hold however many bosses the table has."""

from dataclasses import replace
from itertools import combinations

import pytest

from maps.caverns import tables
from scenes.solo.briefing import BriefingScene
from scenes.ui import canvas


@pytest.fixture(params=[5, 8, 12])
def bosses(request, monkeypatch):
    """The new ones borrow a shipped boss's pictures."""
    shipped, icon = tables.bosses, canvas.Canvas.icon
    names = [f"{name}~{n}" for n, name in enumerate([*shipped()] * 3)][: request.param]
    monkeypatch.setattr(
        tables, "bosses", lambda *it: {name: replace(shipped(*it)[name.split("~")[0]], id=name) for name in names}
    )
    monkeypatch.setattr(canvas.Canvas, "icon", lambda ui, name, *it, **more: icon(ui, plain(name), *it, **more))
    return names


def plain(picture):
    stem, _, rest = picture.partition("~")
    return stem + rest.lstrip("0123456789")


def check(couch, bosses):
    couch.app.settings.text_size = 150
    couch.click(f"boss-{bosses[-1]}")
    assert {f"boss-{name}" for name in (None, *bosses)} <= set(couch.controls)
    assert couch.faults() == []
    rects = {name: control.rect for name, control in couch.controls.items()}
    assert [pair for pair in combinations(rects, 2) if rects[pair[0]].colliderect(rects[pair[1]])] == []
    assert min(min(rects[f"boss-{name}"].size) for name in bosses) >= 72


def test_the_dungeons_set_up(sit, bosses):
    couch = sit()
    couch.click("caverns", "next", "mat-short")
    check(couch, bosses)


def test_the_solo_briefing(sit, bosses):
    couch = sit()
    couch.app.stack.push(BriefingScene(couch.app, None, "ship-magpie-turtle", "seed", "", free=True))
    couch.app.frame(0)
    check(couch, bosses)
