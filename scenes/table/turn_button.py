"""The button that ends a move or a turn."""

from pygame import FRect

from scenes.ui.input import Key
from scenes.ui.widgets import Callback, Ui
from sprites.palette import GREEN, Material


def draw_turn_button(
    ui: Ui, name: str, rect: FRect, action: Callback | None, icon: str, words: str, spent: bool,
    material: Material = GREEN,
) -> None:  # fmt: skip
    """It glows once there is nothing left to do, but not on hover: the last player has left the pointer on it."""
    hovered, ui.controls.hovered = ui.controls.hovered, ui.controls.hovered if spent else None
    ui.button(name, rect, action, icon, words, material, key=Key.CONFIRM if material == GREEN else None, beckons=spent)
    ui.controls.hovered = hovered
