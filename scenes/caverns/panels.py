"""The panels beside the mat: the goal, the boss, the candles, the piles and the speed die."""

from collections.abc import Callable
from math import ceil

from pygame import FRect

from game.caverns import piles, preview
from game.caverns.dungeon import Dungeon
from game.caverns.setup import Pile
from game.caverns.traits.shapes import STATS
from game.language import _, ngettext
from scenes.caverns import signs
from scenes.caverns.cards import BACKS
from scenes.caverns.party import Party
from scenes.parts.dice import Die
from scenes.ui.canvas import remembered
from scenes.ui.input import Point
from scenes.ui.layout import REST, Share, around, columns, fit, inset, point_in, rows
from scenes.ui.theme import Font, Gap, IconSize, Radius
from scenes.ui.tween import wave
from scenes.ui.widgets import Either, Icon, Row, Ui
from sprites.palette import CREAM, GOLD, PURPLE, WHITE

_PILES: tuple[Pile, ...] = ("surface", "cave", "monsters", "events", "loot")
_TIGHTEST = 0.75  # of a token's size, from one to the next
_HEADER = IconSize.SMALL + Gap.TIGHT


def _inside(panel: FRect) -> FRect:
    return inset(panel, Gap.TIGHT).move(0, -1)


def draw_goal(ui: Ui, shown: Dungeon, rect: FRect) -> None:
    words = ngettext("{count} square to explore", "{count} squares to explore", shown.unfilled)
    words = words.format(count=shown.unfilled)
    ui.say(words, unprompted=shown.round == 1)
    ui.panel(rect, GOLD, Radius.NORMAL, drop=6)
    inside = inset(rect, Gap.NORMAL, 4).move(0, -2)
    if ui.pictorial:
        row: Row = [Icon("explore"), str(shown.unfilled), Icon("arrow"), Icon(f"faces/boss-{shown.boss.id}")]
        ui.row(row, inside, Font.LARGE)
    else:
        icon, text = columns(inside, IconSize.NORMAL - Gap.TIGHT, REST, gap=0)
        ui.icon("explore", icon.center, icon.width)
        ui.text(words, text, Font.SMALL)


def draw_tokens(ui: Ui, shown: Dungeon, rect: FRect, size: float) -> None:
    limit = shown.boss.limit
    spots, size = _token_spots(ui, rect, limit, size)
    _draw_tokens(ui, spots, shown.tokens, size)
    # Those that the wandering monsters will give, unless they are beaten first.
    coming = preview.with_the_boss_out(shown).tokens - shown.tokens if shown.wanderers else 0
    for spot in spots[shown.tokens :][:coming]:
        ui.icon("monster", spot, size * 0.8, opacity=0.75)
    count = _("{tokens} of {limit} tokens. With all of them, the boss wins")
    wanderers: Row = [Icon("monster"), _("Wanderers add theirs at the end")] if coming else []
    ui.tip(rect, [Icon("token"), count.format(tokens=shown.tokens, limit=limit), *wanderers])


def _token_spots(ui: Ui, rect: FRect, limit: int, size: float) -> tuple[list[Point], float]:
    """And their size. A row that would be too tight to count is broken in two."""
    if limit * size * _TIGHTEST <= rect.width:
        return ui.pip_spots(rect, limit, size), size
    across = ceil(limit / 2)
    size = min(size, rect.height * 0.56, rect.width / across / _TIGHTEST)
    upper, lower = (ui.pip_spots(line, across, size) for line in rows(rect, REST, REST, gap=0))
    return (upper + lower)[:limit], size


@remembered
def _draw_tokens(ui: Ui, spots: list[Point], tokens: int, size: float) -> None:
    for n, spot in reversed(list(enumerate(spots))):
        ui.icon("token" if n < tokens else "token-empty", spot, size)


def draw_boss(ui: Ui, shown: Dungeon, rect: FRect, look_closer: Callable[[], None]) -> None:
    is_new = shown.round == 1 and not shown.setup.stacked
    boss, inside = shown.boss, _inside(ui.slab("boss", rect, look_closer, beckons=is_new))
    if inside.width > 2.4 * inside.height:  # a low panel has the boss at its side
        portrait, inside = columns(inside, 0.85 * inside.height, REST, gap=0)
        header, facts, tokens = rows(inside, _HEADER, REST, IconSize.SMALL + 4, gap=2)
    else:
        header, body, tokens = rows(inside, _HEADER, REST, IconSize.SMALL + Gap.NORMAL, gap=2)
        portrait, facts = columns(body, 0.85 * body.height, REST, gap=0)
    ui.panel(header, PURPLE, Radius.SMALL, drop=0)
    ui.label(_(boss.name), inset(header, Gap.TIGHT, 0).move(0, -2), Font.BODY)
    pose = "blink" if ui.time % 5 < 0.15 else "idle"
    ui.icon(f"bosses/{boss.id}-{pose}", portrait.move(2, 2 * wave(ui.time, 3) - 2).center, portrait.height * 0.94)
    needs, twist = rows(inset(facts, 2), REST, Share(bool(boss.traits)), gap=0)
    _draw_armour(ui, shown, needs)
    if boss.traits:
        ui.pill(inset(twist, 0, 2), CREAM.shade, Gap.NORMAL, 0.55)
        ui.row(signs.traits(boss.traits), inset(twist, 4, 0), Font.SMALL)
    draw_tokens(ui, shown, inset(tokens, 4, 0).move(0, -2), IconSize.SMALL - 4)


def _draw_armour(ui: Ui, shown: Dungeon, rect: FRect) -> None:
    """Each number has its cracks over it."""
    needs, size = preview.armour(shown) if any(shown.cracks) else shown.boss.needs, 0.6 * IconSize.SMALL
    ui.row(signs.needs(needs), rect, Font.SMALL)
    for stat, cell in zip(needs, columns(rect, *[REST] * len(needs), gap=0), strict=True):
        if cracks := shown.cracks[STATS.index(stat)]:
            over = around((cell.centerx + size / 2, cell.centery - size), 0.9 * size * cracks, size)
            ui.pips(over, "crack", "crack", cracks, cracks, size)


def draw_candles(ui: Ui, shown: Dungeon, rect: FRect) -> None:
    ui.panel(rect, drop=6)
    inside = _inside(rect).move(0, -2)
    ui.pips(inside, "candle", "candle-out", shown.candles, shown.setup.numbers.candles, inside.height * 0.94)
    ui.tip(rect, [Icon("candle"), _("A turn with no new tile and no win burns a candle")])


def pile_place(rect: FRect, pile: Pile) -> FRect:
    return columns(_inside(rect), *[REST] * len(_PILES), gap=0)[_PILES.index(pile) if pile in _PILES else -1]


def draw_piles(ui: Ui, shown: Dungeon, rect: FRect, look_through: Callable[[Pile], None]) -> None:
    """One control for them all, which opens at the pile that is pressed."""

    def press() -> None:
        x = (ui.controls.pointer or rect.center)[0]  # only now, as a finger arrives with its press
        look_through(min(_PILES, key=lambda pile: abs(pile_place(rect, pile).centerx - x)))

    face = ui.slab("piles", rect, press)
    _draw_piles(ui, face, [piles.count(shown, pile) for pile in _PILES])
    ui.tip(rect, [Icon("pile"), _("See what is left in the piles")])


@remembered
def _draw_piles(ui: Ui, rect: FRect, counts: list[int]) -> None:
    for pile, left in zip(_PILES, counts, strict=True):
        slot = pile_place(rect, pile)
        picture, height = (BACKS[pile], 1) if pile in BACKS else (f"floors/{pile}-back", 0.8)
        stack, number = rows(slot, REST, 1.4 * Font.SMALL * ui.zoom, gap=0)
        for layer in range(min(3, max(1, left))):
            at = point_in(stack, (0.5, 0.6 - 0.05 * layer))
            ui.icon(picture, at, min(stack.height, stack.width) * height * 0.94, opacity=1 if left else 0.25)
        ui.text(str(left), number, Font.SMALL)


def speed_places(rect: FRect) -> list[FRect]:
    """Whose turn it is, the die, and the steps."""
    header, body = rows(_inside(rect), _HEADER, REST, gap=0)
    return [header, *columns(body, Share(1), Share(3), gap=0)]


def draw_speed(ui: Ui, party: Party, rect: FRect, die: Die | None, rolled: int) -> None:
    shown, (header, home, steps) = party.shown, speed_places(rect)
    ui.panel(rect, drop=6)
    ui.panel(header, party.team(shown.seat), Radius.SMALL, drop=0)
    turn = _("{name}’s turn").format(name=party.name(shown.seat))
    whose = Either((turn,), (party.icon(shown.seat), turn))
    ui.row([whose], inset(header, Gap.TIGHT, 0).move(0, -2), Font.BODY - 2, WHITE, outlined=True)
    if die:
        die.draw(ui, point_in(home, (0.55, 0.58)), fit(home).height * 0.6)
    else:
        ui.icon(f"die-{shown.setup.numbers.speed_die}", home.center, home.height * 0.8, grey=True, opacity=0.3)
    ui.pips(steps, "mp", "mp-spent", shown.steps, max(rolled, shown.steps), steps.height * 0.72)
