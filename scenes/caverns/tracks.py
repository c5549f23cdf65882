"""A roll as a race: for each stat a numbered track, which ends at the opponent's shield.

A cat's bonus is its head start, and its die says how far it hops. So a child who cannot add sees who got there.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import zip_longest

from pygame import FRect

from game.caverns import modifiers
from game.caverns.dungeon import Dungeon, Fight
from game.caverns.traits.describe import stat_name
from game.caverns.traits.filters import context_of
from game.caverns.traits.shapes import STATS, Stat
from game.hands import level_of
from game.language import _
from scenes.caverns import signs, sums
from scenes.caverns.party import Party
from scenes.caverns.rolls import ShownRoll, Slot
from scenes.parts.dice import Die, numbered_die
from scenes.parts.dice_style import DiceStyle
from scenes.parts.helping_hand import hand_icon
from scenes.ui.canvas import remembered
from scenes.ui.input import Point
from scenes.ui.layout import REST, Share, around, columns, fit, inset, point_in, rows
from scenes.ui.theme import Font, Gap, Radius
from scenes.ui.tween import arch, between
from scenes.ui.widgets import Icon, Row, Ui
from sprites.palette import CREAM, GOLD, GREEN, INK, RED, SOFT_INK, WHITE, WOOD, Material

_MOST_STONES = 11  # with their numbers; a longer track begins with a plank that stands for the rest
_MOST_CRACKS = 2  # that the plates are drawn with
_PLANKS = {  # by the verdict
    None: Material("#8663a8", "#5d407e", "#472f63"),
    True: Material("#4cc06a", "#238c52", "#176a45"),
    False: Material("#b9788c", "#8e4d68", "#703854"),
}


def _parts(lane: FRect) -> tuple[FRect, FRect, FRect, FRect]:
    """The stat's picture, the track, the room for the dice, and the shield."""
    inside = inset(lane, Gap.NORMAL, Gap.TIGHT).move(0, -2)
    start, middle, shield = columns(inside, 0.55 * inside.height, REST, 0.85 * inside.height, gap=Gap.TIGHT)
    track, dice = rows(middle, Share(0.8), REST, gap=0)
    return start, track, dice, shield


def _lanes(area: FRect, needs: Mapping[Stat, int]) -> dict[Stat, FRect]:
    return dict(zip(needs, rows(area, *[REST] * len(needs)), strict=True))


def shield_of(area: FRect, needs: Mapping[Stat, int], stat: Stat) -> FRect:
    return _parts(_lanes(area, needs)[stat])[-1]


def _die_cells(dice: FRect, count: int) -> list[FRect]:
    return columns(dice, *[3.6 * dice.height] * count, gap=0)


def die_place(area: FRect, needs: Mapping[Stat, int], fighters: Sequence[int], seat: int, stat: Stat) -> FRect:
    """With its sum."""
    return _die_cells(_parts(_lanes(area, needs)[stat])[2], len(fighters))[fighters.index(seat)]


def draw_shield(ui: Ui, at: Point, size: float, stat: Stat, need: int, broken: bool = False) -> None:
    ui.icon(f"fight/shield-{stat}{'-broken' if broken else ''}", at, size)
    ui.label(str(need), around(at, size * 0.56, size * 0.5), size * 0.36)


def draw_plate(ui: Ui, at: Point, size: float, stat: Stat, need: int, cracks: int) -> None:
    """A shield that can be worn down."""
    ui.icon(f"fight/plate-{stat}-{min(cracks, _MOST_CRACKS)}", at, size)
    ui.label(str(need), around((at[0], at[1] + size / 50), size * 0.62, size * 0.5), size * 0.38)


@remembered
def _draw_needed_face(ui: Ui, home: FRect, sides: int, face: int) -> None:
    numbered_die(sides, face, DiceStyle()).draw(ui, home.center, 0.44 * home.width)


def _stones(track: FRect, need: int) -> tuple[FRect, dict[int, FRect]]:
    """The plank on which a cat with no bonus starts, and the stones from there to the shield, by their numbers."""
    numbers = range(1, need)[-_MOST_STONES:]
    length = 0.7 if not numbers or numbers[0] == 1 else 1.5
    plank, *stones = columns(inset(track, 0, track.height / 8), Share(length), *[REST] * len(numbers), gap=4)
    return plank, dict(zip(numbers, stones, strict=True))


@remembered
def _draw_stones(ui: Ui, track: FRect, need: int, reached: int, head_start: int, missed: bool) -> None:
    plank, stones = _stones(track, need)
    ui.panel(plank, WOOD, min(plank.size) / 3, drop=0)
    for n, stone in stones.items():
        lit = GOLD if n <= head_start else GREEN
        ui.panel(stone, lit if n <= reached else RED if missed else CREAM, min(stone.size) / 3, drop=0)
        if n > reached:
            size = min(stone.height, 1.9 * stone.width / len(str(n))) * 0.55
            ui.text(str(n), stone.move(0, -2), size, WHITE if missed else SOFT_INK)


@dataclass
class Tracks:
    """The drawing of one frame."""

    party: Party
    roll: ShownRoll
    shown: Dungeon  # or as a choice would leave it
    fight: Fight
    needs: Mapping[Stat, int]
    in_hand: Callable[[Die], bool]
    tip: sums.ListTip

    def draw(self, ui: Ui, area: FRect) -> dict[Slot, FRect]:
        """Returns the place of each die."""
        homes = {}
        for stat, lane in _lanes(area, self.needs).items():
            start, track, dice, shield = _parts(lane)
            verdict, fighters = self.roll.verdicts.get(stat), self.fight.fighters
            if stat in self.roll.in_play:
                ui.glow(lane, Radius.NORMAL)
            ui.panel(lane, _PLANKS[verdict], Radius.NORMAL, drop=6)
            ui.icon(stat, start.center, start.width * 1.1)
            ui.tip(start, [stat_name(stat)])
            self._draw_stones(ui, track, stat)
            self._draw_shield(ui, shield, stat)
            for seat, cell in zip(fighters, _die_cells(dice, len(fighters)), strict=True):
                homes[seat, stat] = self._draw_die(ui, cell, seat, stat)
            self._draw_runners(ui, track, shield, stat)
        return homes

    @cached_property
    def _bonus_parts(self) -> dict[int, list[modifiers.Part]]:
        shown, fight = self.shown, self.fight
        held = zip_longest(fight.fighters, fight.weapons)
        return {seat: [*modifiers.bonus_parts(context_of(shown, fight, seat), weapon)] for seat, weapon in held}

    @cached_property
    def _faces(self) -> dict[int, str]:
        return {seat: self.party.face(seat) for seat in self.fight.fighters}

    def _bonus(self, seat: int, stat: Stat) -> int:
        if result := self.roll.results.get((seat, stat)):
            return result.bonus
        return sum(part.amounts.get(stat, 0) for part in self._bonus_parts[seat])

    def _position(self, seat: int, stat: Stat) -> float:
        """Nobody stands on the shield before their die has landed."""
        if (seat, stat) in self.roll.reached:
            return min(self.roll.reached[seat, stat], self.needs[stat])  # a crack may have shortened the track
        return max(0, min(self._bonus(seat, stat), self.needs[stat] - 1))

    def _draw_stones(self, ui: Ui, track: FRect, stat: Stat) -> None:
        reached = max(self._position(seat, stat) for seat in self.fight.fighters)
        head_start = max(self._bonus(seat, stat) for seat in self.fight.fighters)
        missed = self.roll.verdicts.get(stat) is False
        _draw_stones(ui, track, self.needs[stat], int(reached), head_start, missed)

    def _draw_shield(self, ui: Ui, room: FRect, stat: Stat) -> None:
        verdict, size = self.roll.verdicts.get(stat), 1.25 * room.height
        beaten = len(self.roll.verdicts) == len(self.needs) and all(self.roll.verdicts.values())
        if self.fight.monster is None and self.party.setup.numbers.most_cracks and not beaten:
            draw_plate(
                ui,
                room.move(Gap.TIGHT, 0).center,
                0.95 * size,
                stat,
                self.needs[stat],
                self.shown.cracks[STATS.index(stat)],
            )
        else:
            draw_shield(ui, room.center, size, stat, self.needs[stat], broken=bool(verdict))
        corner = around(point_in(room, (0.95, 0.85)), size / 3, size / 3)
        if verdict:
            ui.tick(corner, corner.width)
        elif verdict is not None:
            ui.icon("blocked", corner.center, corner.width)
        elif not self.roll.results:
            self.tip.offer(ui, room, partial(self._need_lines, stat))

    def _need_lines(self, stat: Stat) -> list[Row]:
        parts = modifiers.need_parts(*modifiers.scene_of(self.shown, self.fight))
        return [[_("Reach this number:"), str(self.needs[stat])], *sums.lines_of(parts, stat, self.party.setup)]

    def _bonus_lines(self, seat: int, stat: Stat) -> list[Row]:
        setup = self.party.setup
        head: Row = [Icon(stat), signs.die(setup.classes[seat].dice[stat]), signs.signed(self._bonus(seat, stat))]
        return [head, *sums.lines_of(self._bonus_parts[seat], stat, setup)]

    def _draw_runners(self, ui: Ui, track: FRect, shield: FRect, stat: Stat) -> None:
        plank, stones = _stones(track, self.needs[stat])
        first = min(stones, default=1)
        stops = [point_in(plank, ((n + 0.5) / first, 0.5)) for n in range(first)]
        stops += [*(stone.center for stone in stones.values()), (shield.left, track.centery)]
        positions = {seat: self._position(seat, stat) for seat in self.fight.fighters}
        for seat, position in reversed(positions.items()):
            stone, beside = max(0, int(position)), [other for other, it in positions.items() if it == position]
            x, y = between(stops[stone], stops[min(stone + 1, len(stops) - 1)], position % 1)
            x += (len(beside) / 2 - 0.5 - beside.index(seat)) * track.height * 0.4
            hop = 0 if ui.calm else arch(position % 1)
            ui.icon(self._faces[seat], (x, y - track.height * (0.08 + 0.3 * hop)), track.height * 1.15)

    def _draw_die(self, ui: Ui, cell: FRect, seat: int, stat: Stat) -> FRect:
        """With its sum. Until it is thrown, a plain die shows the face that it needs."""
        party, bonus = self.party, self._bonus(seat, stat)
        sides, lowest = party.setup.classes[seat].dice[stat], self.needs[stat] - bonus
        result, die = self.roll.results.get((seat, stat)), self.roll.dice.get((seat, stat))
        plate = inset(cell, 3, cell.height / 8)
        home, words = columns(cell, min(cell.height, 0.4 * cell.width), REST, gap=0)
        home, words = fit(home).scale_by(1.15), words.clip(inset(plate, Gap.TIGHT, 0))
        ui.pill(plate, party.team(seat).light, Radius.SMALL)
        ui.pill(inset(plate, 4), CREAM.light, Radius.SMALL, 1 if result else 0.6)
        if die and not self.in_hand(die):
            die.draw(ui, home.center, home.width / 2)
        else:
            _draw_needed_face(ui, home, sides, max(1, min(sides, lowest)))
            outlook: Row = [Icon("blocked")] if lowest > sides else [Icon("tick")] if lowest <= 1 else [_("or more")]
            ui.row(outlook, words, min(Font.BODY, words.width / 4.5))
        if result:
            sum_ = f"{signs.signed(bonus)} = {result.total}" if bonus else f"= {result.total}"
            ui.row([sum_], words, min(words.height * 0.72, words.width / 4), GREEN.shade if result.passes else INK)
        else:
            self.tip.offer(ui, cell, partial(self._bonus_lines, seat, stat))
        if (seat, stat) in self.roll.helped:
            ui.icon(hand_icon(level_of(party.setup.hands, seat)), point_in(home, (0, 0.3)), home.height * 0.6)
        return home
