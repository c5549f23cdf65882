"""An adventure's card at set-up: its postcard or the family's own island, its number, its new rule and its name."""

from collections.abc import Mapping
from typing import NamedTuple

from pygame import FRect

from game.island.setup import Chapter
from game.language import _
from maps import names
from maps.help.notebook import spreads
from scenes.island.choices import IslandChoices
from scenes.island.roster import Roster
from scenes.setup.map_choice import draw_preview, next_own
from scenes.ui import layout
from scenes.ui.layout import fit, inset, place, point_in
from scenes.ui.theme import Button, Font, Gap, IconSize, Radius
from scenes.ui.widgets import Ui
from sprites.cache import size_of
from sprites.palette import BLUE, CREAM, INK, NAVY, PURPLE, SOFT_INK


class AdventureCard(NamedTuple):
    face: FRect
    picture: FRect
    title: FRect
    font: float = Font.BODY
    figures: float = 0.9  # their height, as a share of the picture's


def draw_adventure(
    ui: Ui, card: AdventureCard, chapter: Chapter, choices: IslandChoices, roster: Roster, pieces: Mapping[int, float]
) -> None:
    """Once it is chosen the `pieces` stand on its postcard, each so far across."""
    number, seats, (face, picture, title, font, tall) = chapter.rules.number, tuple(roster.seats), card
    chosen = number in choices.adventures(seats)
    island = choices.own_island(number, len(seats)) if chosen else None
    ui.postcard(f"postcards/{chapter.island.scenery}", picture, Radius.SMALL)
    if island:
        draw_preview(ui, island, picture)
    elif chosen:
        for piece, across in pieces.items():
            figure = roster.figure(piece, point_in(picture, (across, 0.88)))
            figure.scale = tall * picture.height / size_of(f"{figure.pictures}-idle")[1]
            figure.draw(ui, ui.time)
    inside = inset(picture, Gap.TIGHT)
    corner = layout.TOP_RIGHT if chapter.rules.is_ours else layout.BOTTOM_RIGHT  # clear of a whole party
    badge = fit(place(inside, inside.width, inside.height * tall / 1.8, corner), 1, layout.RIGHT)
    ui.panel(badge, CREAM, badge.height / 2, drop=0)
    ui.icon(spreads()[number].rule.icon, badge.move(-1, -2).center, 0.7 * badge.height)
    disc = place(face, Button.SMALL, Button.SMALL, layout.TOP_LEFT)
    ui.panel(disc, NAVY if chapter.rules.is_ours else BLUE, disc.height / 2, drop=0)
    ui.label(str(number), disc.move(-1, -3), Font.LARGE)
    ui.text(island.name if island else names.adventure(number), title, font, INK if chosen else SOFT_INK)
    if chosen:
        ui.tick(face, IconSize.NORMAL)
    if chosen and (paths := [it.path for it in choices.own_islands(number, len(seats))]):

        def turn() -> None:
            choices.own[number] = next_own(paths, choices.own.get(number))

        spot, tip = place(inside, Button.SMALL, Button.SMALL, layout.BOTTOM_LEFT), _("Play on one of our maps")
        ui.button(f"island-{number}", spot, turn, "pencil", material=PURPLE, repeats=True, tip=tip)
