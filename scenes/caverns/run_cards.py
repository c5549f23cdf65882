"""What the screens of a dungeon show of its seed, its challenges and its score."""

from pygame import FRect

from game.caverns import score
from game.caverns.cards import Challenge
from game.caverns.dungeon import Dungeon
from game.caverns.setup import Setup
from game.language import _
from maps import seeds
from scenes.caverns import run_signs
from scenes.parts import seed_words
from scenes.ui.input import Point
from scenes.ui.layout import (
    REST,
    Length,
    Share,
    around,
    columns,
    inset,
    rows,
)
from scenes.ui.theme import LINE, Button, Font, Gap, IconSize, Radius
from scenes.ui.widgets import Icon, Row, Ui
from sprites.palette import CREAM, GOLD, PURPLE, RED, WHITE

_TILES_ASPECT = 3.05
_NARROWEST_TILES = 400  # below which the longest seed word would not fit on one, so they are listed
_HEADING = Share(0.8)  # of a line
_LINE = LINE * Font.SMALL + 2


def draw_dungeon_card(ui: Ui, area: FRect, setup: Setup, seed: str) -> None:
    """From the area's top: any seed words, the choices that go with them, and the rules of its challenge."""
    words, board = () if setup.stacked else seeds.words_of(seed), run_signs.chosen_board(setup)
    level = () if setup.challenges else run_signs.level_row(setup.mode, 0)  # a challenge's own panel names it
    choices: list[Row] = [
        [*run_signs.chosen_figures(setup), *level],
        *(board[n : n + 2] for n in range(0, len(board), 2)),
    ]
    tiled = bool(words) and area.width >= _NARROWEST_TILES
    if words and not tiled:
        choices[:0] = ((Icon(seeds.pictures()[word]), word) for word in words)
    heights = [area.width / _TILES_ASPECT] * tiled + [_LINE * len(choices) + Gap.TIGHT] * bool(words)
    heights += [Button.NORMAL * (len(setup.challenges) + 1)] if setup.challenges else []
    parts = rows(area, *heights, gap=Gap.TIGHT, align=0)
    if tiled:
        seed_words.draw_word_tiles(ui, parts[0], words)
    if words:
        strip = parts[1 if tiled else 0]
        ui.panel(strip, radius=Radius.SMALL, drop=4)
        _draw_choices(ui, inset(strip, Gap.NORMAL, 4).move(0, -2), choices, Font.SMALL)
        ui.tip(parts[0].union(strip), _about_seeds())
    if setup.challenges:
        lines = draw_list(ui, parts[-1], run_signs.level_row(setup.mode, len(setup.challenges)), len(setup.challenges))
        for rule, line in zip(setup.challenges, lines, strict=True):
            _draw_rule(ui, line, rule)


def _about_seeds() -> Row:
    return [Icon("seed"), _("The same words and choices give everybody the same dungeon")]


def _draw_choices(ui: Ui, area: FRect, choices: list[Row], size: float) -> None:
    for row, line in zip(choices, rows(area, *[REST] * len(choices), gap=0), strict=True):
        ui.row(row, line, size)


def draw_list(ui: Ui, panel: FRect, heading: Row, count: int, head: Length = _HEADING) -> list[FRect]:
    """A panel with a heading and `count` shaded lines. Returns those."""
    ui.panel(panel, drop=7)
    top, *lines = rows(inset(panel, Gap.TIGHT + 2).move(-1, -2), head, *[REST] * count, gap=6)
    ui.panel(top, PURPLE, Radius.SMALL, drop=0)
    ui.row(heading, inset(top, Gap.TIGHT, 2).move(0, -2), min(Font.BODY, top.height / LINE), WHITE, outlined=True)
    for line in lines:
        ui.pill(line, CREAM.shade, Radius.SMALL, 0.45)
    return lines


def _draw_rule(ui: Ui, line: FRect, rule: Challenge) -> None:
    """Its name is left to the tip where there is room for one row only."""
    picture, words = columns(inset(line, Gap.TIGHT, 0), line.height, REST, gap=Gap.TIGHT)
    ui.icon(run_signs.rule_icon(rule), picture.center, picture.height * 0.95)
    sign = run_signs.rule_sign(rule)
    if sign and line.height > 2.6 * Font.SMALL:
        name, words = rows(words, REST, REST, gap=0)
        ui.text(_(rule.name), name, Font.SMALL)
    ui.row(sign or [_(rule.name)], words, Font.SMALL)
    ui.tip(line, [_(rule.name), Icon(run_signs.rule_icon(rule)), _(rule.text)])


def draw_challenge_badge(ui: Ui, at: Point, setup: Setup) -> None:
    """For a party, whose mats leave no room for the card. The pause screen has it."""
    if setup.challenges:
        rect, row = around(at, Button.LARGE, IconSize.NORMAL), (Icon("ladder"), str(len(setup.challenges)))
        ui.panel(rect, RED, Radius.NORMAL, drop=4)
        ui.row(row, inset(rect, 6, 4).move(0, -2), Font.BODY, WHITE, outlined=True)
        ui.tip(rect, [item for rule in setup.challenges for item in (Icon(run_signs.rule_icon(rule)), _(rule.name))])


def draw_score(ui: Ui, panel: FRect, dungeon: Dungeon) -> None:
    """A strip with the points of each line, which are explained when pointed at, and their sum."""
    names: dict[score.For, tuple[str, str]] = {
        "xp": ("xp", _("Stars")),
        "fish": ("fish", _("Fish")),
        "candle": ("candle", _("Candles left")),
        "boss": ("boss", _("Boss beaten")),
        "level": ("ladder", _("Difficulty")),
    }
    lines, points = score.lines(dungeon), score.score(dungeon)
    ui.panel(panel, radius=Radius.NORMAL, drop=7)
    total, *spots = columns(
        inset(panel, Gap.TIGHT).move(-1, -2), 2.8 * panel.height, *[REST] * len(lines), gap=Gap.TIGHT
    )
    ui.panel(total, GOLD, Radius.SMALL, drop=0)
    ui.row([Icon("cup"), str(points)], inset(total, Gap.TIGHT, 0).move(0, -3), Font.LARGE, WHITE, outlined=True)
    ui.tip(total, [_("Score")])
    ui.say(_("Your score: {points}").format(points=points))
    for line, spot in zip(lines, spots, strict=True):
        icon, name = names[line.what]
        ui.row([Icon(icon), f"+{line.points}"], spot, Font.SMALL)
        ui.tip(spot, [name, Icon(icon), f"{line.number} × {score.POINTS[line.what]}"])


def draw_recipe(ui: Ui, panel: FRect, setup: Setup, seed: str) -> None:
    """A strip with all that a friend needs for the same dungeon."""
    first, *more = run_signs.choices_rows(setup)
    ui.panel(panel, radius=Radius.NORMAL, drop=7)
    _draw_choices(
        ui,
        inset(panel, Gap.NORMAL, 4).move(0, -2),
        [[*seed_words.seed_row(seed), *first], *more],
        Font.SMALL if more else Font.BODY,
    )
    ui.tip(panel, _about_seeds())
