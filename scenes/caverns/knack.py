"""The choice of a knack, laid over the table (V3)."""

from functools import partial

from pygame import FRect

from game.caverns.actions import Learn
from game.language import _
from scenes.caverns import signs
from scenes.caverns.choices import Choice, draw_choices
from scenes.caverns.scene import CavernsScene
from scenes.ui.layout import fit
from scenes.ui.widgets import Icon, Row, Ui


def draw_knacks(ui: Ui, scene: CavernsScene, area: FRect) -> Row:
    shown, setup = scene.shown, scene.party.setup
    choices = [
        Choice(f"learn-{it}", [signs.picture_of(setup, it)], _(setup.cards[it].name), signs.card(setup.cards[it]),
               partial(scene.play, Learn(it)) if scene.phase == "knack" else None)
        for it in shown.knack_choices
    ]  # fmt: skip
    if choices:
        draw_choices(ui, choices, fit(area, 2.6))
    return [*map(scene.party.icon, shown.pupils[:1]), _("Choose a knack to learn"), Icon("knack")]
