"""The boss that is waiting, shown at the start so that the party can prepare (S3)."""

from functools import partial

from pygame import FRect

from game.caverns import boss_moves, preview
from game.caverns.boss_odds import chance_now
from game.caverns.cards import Move
from game.caverns.dungeon import Dungeon
from game.caverns.traits.shapes import STATS
from game.language import _
from scenes.caverns import panels, signs
from scenes.caverns.choices import draw_odds, odds_text
from scenes.caverns.tracks import draw_plate, draw_shield
from scenes.parts.corner import draw_pause_button
from scenes.parts.frame import draw_title
from scenes.shell.app import App
from scenes.shell.scene import Scene
from scenes.shell.thinking import think_for_a_frame
from scenes.ui.input import Key
from scenes.ui.layout import FOOT, REST, Share, around, columns, fit, inset, place, point_in, rows
from scenes.ui.theme import LINE, Button, Font, Gap, IconSize, Radius
from scenes.ui.tween import wave
from scenes.ui.widgets import Icon, Item, Row, Ui
from sprites.palette import CREAM, GREEN, INK, PURPLE, SOFT_INK


class BossCardScene(Scene):
    veil = 0.4

    def __init__(self, app: App, dungeon: Dungeon) -> None:
        super().__init__(app)
        self._dungeon = dungeon
        # At the very start it would only discourage; later it shows how the preparations are going.
        self._working = chance_now(dungeon) if dungeon.round > 1 else None
        self._chance: float | None = None
        self._pressed: Move | None = None

    @property
    def busy(self) -> bool:
        return super().busy or self._working is not None

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._working and (chance := think_for_a_frame(self._working)) is not None:
            self._working, self._chance = None, chance

    def draw(self, ui: Ui) -> None:
        draw_pause_button(ui, self.app)
        card, footer = rows(inset(fit(ui.screen, 1.62), 0, Gap.TIGHT), REST, Button.LARGE, gap=Gap.WIDE)
        panel = rows(card, Button.LARGE / 2, REST, gap=0)[1]
        ui.panel(panel, radius=Radius.LARGE)
        title = _("{boss} is waiting…").format(boss=_(self._dungeon.boss.name))
        draw_title(ui, inset(panel, Button.LARGE, 0), "boss", title, PURPLE)
        portrait, facts = columns(rows(inset(panel, Gap.WIDE), Gap.NORMAL, REST)[1], Share(4), Share(6), gap=Gap.WIDE)
        self._draw_portrait(ui, portrait)
        self._draw_facts(ui, facts)
        words = _("Let’s go!")
        button = place(footer, ui.button_width(words, footer.height), footer.height)
        ui.button("close", button, self.app.stack.pop, "play", words, GREEN, key=Key.CONFIRM, beckons=True)

    def _draw_portrait(self, ui: Ui, frame: FRect) -> None:
        ui.panel(frame, PURPLE, Radius.NORMAL, drop=0)
        stage, pose = fit(inset(frame, Gap.TIGHT)), "gloat" if ui.time % 4 < 1.2 else "idle"
        ui.cover("effects/rays", stage)
        at = stage.centerx, stage.centery + 4 * wave(ui.time, 2)
        ui.icon(f"bosses/{self._dungeon.boss.id}-{pose}", at, stage.height)
        if self._chance is not None:
            self._draw_chance(ui, place(inset(frame, Gap.WIDE), frame.width, Button.SMALL, FOOT), self._chance)

    def _draw_facts(self, ui: Ui, area: FRect) -> None:
        """By the book a boss makes no moves, and may have no twist."""
        boss, line = self._dungeon.boss, LINE * Font.BODY * ui.zoom
        armour, box = (Share(2), Share(2.6)) if boss.traits or boss.moves else (1.5 * IconSize.HUGE, Gap.WIDE)
        small, moving = 0.8 * line, bool(boss.moves)
        goal, shields, zones, twist, turns, moves, warning, tokens = rows(
            area, line, armour, small, box, small * moving, Button.NORMAL * moving, small, IconSize.NORMAL,
            gap=Gap.TIGHT - 2,
        )  # fmt: skip
        ui.text(_("Fill the mat, then reach all three:"), goal, Font.BODY, SOFT_INK)
        self._draw_armour(ui, shields)
        ui.row(self._zone_bonuses(), zones, Font.SMALL, SOFT_INK)
        if moving:
            ui.text(_("Before each roll, it makes the next of these moves:"), turns, Font.SMALL, SOFT_INK)
        if pointed := self._draw_moves(ui, moves):
            self._draw_answers(ui, twist, pointed)
        elif boss.traits:
            self._draw_twist(ui, twist)
        ui.text(_("Do not let it fill this row:"), warning, Font.SMALL, SOFT_INK)
        panels.draw_tokens(ui, self._dungeon, tokens, tokens.height)

    def _draw_armour(self, ui: Ui, area: FRect) -> None:
        dungeon, needs = self._dungeon, preview.armour(self._dungeon)
        for (stat, need), room in zip(needs.items(), columns(area, *[REST] * len(needs)), strict=True):
            picture, shield = columns(room, room.width / 3, min(room.height, room.width * 2 / 3), gap=0)
            ui.icon(stat, picture.center, picture.width * 0.9)
            if not dungeon.setup.numbers.most_cracks:
                draw_shield(ui, shield.center, 1.15 * shield.width, stat, need)
                continue
            cracks = dungeon.cracks[STATS.index(stat)]
            draw_plate(ui, shield.center, 1.05 * shield.width, stat, need, cracks)
            if cracks:
                worn = signs.signed(need - dungeon.boss.needs[stat])
                tag = around(point_in(shield, (0.92, 0.14)), IconSize.NORMAL, IconSize.SMALL)
                ui.panel(tag, GREEN, Radius.SMALL, drop=0)
                ui.label(worn, tag.move(0, -1), Font.SMALL)
                ui.tip(room, [_("Cracks"), *[Icon("crack")] * cracks, worn])

    def _draw_twist(self, ui: Ui, area: FRect) -> None:
        boss = self._dungeon.boss
        ui.pill(area, CREAM.shade, Radius.NORMAL, 0.55)
        pictures, words = rows(inset(area, Gap.WIDE, Gap.TIGHT), Share(2), Share(3), gap=0)
        ui.row(signs.traits(boss.traits), pictures, Font.HEADING)
        ui.text(_(boss.text), words, Font.BODY, heavy=False)
        ui.say(_(boss.text))
        ui.tip(area, [signs.rules(boss.traits, self._dungeon.setup)])

    def _draw_moves(self, ui: Ui, area: FRect) -> Move | None:
        """In their order. Returns the one that is pointed at, or else the one that was pressed."""
        moves, pointed = self._dungeon.boss.moves, self._pressed
        for move, rect in zip(moves, columns(area, *[REST] * len(moves), gap=Gap.TIGHT), strict=True):
            name, chosen = f"move-{move.id}", move == self._pressed
            face = ui.choice(name, rect, partial(setattr, self, "_pressed", None if chosen else move), chosen)
            picture, words = columns(inset(face, Gap.TIGHT).move(-1, -3), 0.8 * face.height, REST, gap=4)
            ui.icon(f"moves/{move.id}", picture.center, picture.width)
            ui.text(_(move.name), words, Font.SMALL)
            if chosen:
                ui.tick(face)
            pointed = move if ui.controls.hovered == name else pointed
        return pointed

    def _draw_answers(self, ui: Ui, area: FRect, move: Move) -> None:
        """Each is marked by whether a cat could pay for it now."""
        dungeon = self._dungeon
        for answer, line in zip(move.answers, rows(area, *[REST] * len(move.answers), gap=4), strict=True):
            ui.pill(line, PURPLE.light, Radius.SMALL, 0.3)
            mark, words, pictures = columns(inset(line, Gap.NORMAL, 0), line.height, REST, REST, gap=Gap.TIGHT)
            ready = any(boss_moves.can_afford(dungeon, seat, answer) for seat in range(dungeon.setup.seats))
            ui.icon("tick" if ready else "blocked", mark.center, 0.7 * mark.height)
            ui.text(_(answer.text), words, Font.BODY, INK if ready else SOFT_INK, align="left")
            ui.row(signs.answer(answer), pictures, Font.BODY)
            ui.say([_(answer.text), *signs.answer(answer)], unprompted=False)

    def _zone_bonuses(self) -> Row:
        """The printed numbers are never quite those to reach."""
        setup, row = self._dungeon.setup, list[Item]()
        for zone in sorted(set(setup.mat.zones) - {0}):
            row += ["/", *signs.bonuses(setup.zones[zone - 1].boss_bonus)]
        return [_("Its zone adds:"), *row[1:]]

    def _draw_chance(self, ui: Ui, rect: FRect, chance: float) -> None:
        words = _("If it came out now:")
        label, bar = columns(rect, Share(4), Share(3))
        ui.label(words, label, Font.BODY)
        draw_odds(ui, place(bar, bar.width, LINE * Font.BODY), chance)
        if not ui.pictorial:
            ui.say([words, odds_text(chance)], unprompted=False)
        ui.tip(rect, [_("Your chance to win, if you play your cards well")])
