"""A fight with a monster."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.caverns import events, odds, preview
from game.caverns.actions import AskHelp, GoAlone
from game.caverns.dungeon import Die as Rolled
from game.caverns.dungeon import Fight
from game.caverns.traits.shapes import Modifier, Stat, Trait, Trigger
from game.core import Event
from game.language import _
from scenes.caverns import signs
from scenes.caverns.choices import Choice
from scenes.caverns.duel import DuelScene, Handful
from scenes.caverns.mat import draw_fireflies
from scenes.caverns.opponent import monster_poses
from scenes.caverns.party import Party
from scenes.caverns.question import Question
from scenes.shell.app import App
from scenes.ui.layout import FOOT, TOP, Share, around, columns, fit, inset, panel_for, place
from scenes.ui.theme import LINE, Font, Gap, IconSize, Radius
from scenes.ui.tween import Animation, arch, between, together, wave
from scenes.ui.widgets import Icon, Row, Ui
from sprites.palette import CREAM, RED


def _gives_only_treasure(trait: Trait) -> bool:
    return isinstance(trait, Trigger) and trait.on == "won" and all(it.kind == "treasure" for it in trait.do)


class FightScene(DuelScene):
    place = "fight"

    def __init__(self, app: App, party: Party) -> None:
        super().__init__(app, party)
        self._present: str | None = None  # its picture
        self._present_flown = 0.0

    def places(self, ui: Ui) -> dict[str, FRect]:
        at = super().places(ui)
        at["tokens"], at["candles"] = columns(at["status"], Share(3), Share(2))
        floor = inset(at["table"], 0, Gap.TIGHT)
        at["present"] = at["piles"] = fit(place(floor, floor.width, 0.4 * floor.width, FOOT))
        at["take"] = fit(at["dealt"]).move(0.36 * at["dealt"].height, 0)  # the finger is at a lone card's edge
        return at

    def rest(self) -> None:
        shown = self.shown
        if shown.sharer is not None and shown.fight is None:  # also when a saved game opens here
            self.fight, self.needs, self.opponent.pose = Fight(shown.fought, (shown.seat, shown.sharer)), {}, "beaten"
            self.line_up(self.fight.fighters)
        elif shown.fight:  # an undo may have taken the verdict back
            self.opponent.pose = "idle"
        self._present = None
        super().rest()

    def ask(self) -> Question:
        party, shown = self.party, self.shown
        if shown.phase == "share":
            return Question([_("Who gets it?")], self.share_choices())
        own, question = party.face(shown.seat), Question([_("Alone, or with help?"), Icon("help")])
        for helper, chance in odds.help_odds(shown).items():
            fight = self.fight if helper is None else replace(self.fight, fighters=(shown.seat, helper))
            won = preview.winnings(shown, fight)
            row: Row = [Icon("xp"), signs.signed(won.xp)]
            if helper is None:
                question.add(Choice("alone", [own], _("Alone"), row, partial(self.play, GoAlone()), chance))
                continue
            if won.helper_stress:
                row = [*row, party.icon(helper), Icon("stress"), signs.signed(won.helper_stress)]
            if won.helper_melts:
                row = [*row, Icon("warning")]
            title, ask = _("With {name}").format(name=party.name(helper)), partial(self.play, AskHelp(helper))
            choice = Choice(f"help-{helper}", [own, party.face(helper)], title, row, ask, chance)
            question.add(choice, (shown, replace(fight, weapons=odds.chances(shown, fight).weapons)))
        return question

    def perform(self, event: Event) -> Animation | None:
        match event:
            case events.FightBegan():
                self.note(event)
                self.face_off(Fight(event.monster, (event.seat,), event.wandering), event.needs)
                return self.opponent.run_in(self.clock)
            case events.HelpAsked():
                self.note(event)
                self.face_off(replace(self.fight, fighters=(event.seat, event.helper)), event.needs)
                return self.figures[event.helper].drop_in(self.clock, 0.4)
            case events.CardDrawn():
                self.needs = {}  # the loot takes the place of the tracks
                return self._unwrap(event) if self.throws(event.seat) else None
        return super().perform(event)

    def handfuls(self, dice: Sequence[Rolled]) -> Iterator[Handful]:
        """Each person throws their own, and a bot's go with the first."""
        people = self.throwers(die.seat for die in dice)
        yield people[0] if people else None, [die for die in dice if die.seat not in people[1:]]
        for seat in people[1:]:
            yield seat, [die for die in dice if die.seat == seat]

    def react(self, verdicts: Mapping[Stat, bool]) -> Animation:
        if verdicts:
            self.app.mixer.play("success" if all(verdicts.values()) else "miss")
        return self.clock.wait(0.35 if self.throwers(self.fight.fighters) else 0.7)

    def win(self, event: events.FightEnded) -> Animation:
        yield from self.strike(event.fighters, "beaten")
        self.note(event)
        self._present = "fight/present"
        for t in self.clock.span(0.3):
            self._present_flown = t
            yield
        self.app.mixer.play("thud")
        cats = [self.figures[seat] for seat in event.fighters]
        for cat in cats:
            cat.pose = "cheer"
        yield from self.invite("present", [_("You won! Open your present"), Icon("loot")], event.fighters, 0.3)
        self._present, self.needs = "fight/present-open", {}
        self.app.mixer.play("sparkle")
        self.effects.burst(self.where("present").center, count=9, reach=IconSize.HUGE)
        yield from together(*(cat.cheer(self.clock, 1) for cat in cats))

    def _unwrap(self, event: events.CardDrawn) -> Animation:
        """Loot comes out of the present face up. It lies there until it is taken, unless a question follows."""
        self.note(event)
        yield from together(self.dealer.deal(event.pile, event.card, self.pile_spot(event.pile)), self.dealer.turn())
        self.reveal_treasure(event)
        if isinstance(self.table.next_event, events.CardGained):
            yield from self.invite("take", [_("It is yours. Take it!"), Icon("loot")], [event.seat])

    def draw(self, ui: Ui) -> None:
        ui.still("arena", partial(ui.backdrop, "caverns/arena"))
        draw_fireflies(ui, ui.time)
        if self.fight.monster is None:  # the scene is open, but its first event is still to come
            return
        at, shown, monster = self.places(ui), self.shown, self.party.setup.monsters[self.fight.monster]
        ui.panel(at["plate"], RED, Radius.NORMAL, drop=6)
        ui.say(_(monster.name))
        ui.label(_(monster.name), at["name"], Font.LARGE)
        ui.pill(inset(at["status"], 0, 3).move(0, -3), CREAM.base)
        ui.row([Icon("token"), f"{shown.tokens}/{shown.boss.limit}"], at["tokens"].move(0, -3), Font.SMALL)
        ui.row([Icon("candle"), str(shown.candles)], at["candles"].move(0, -3), Font.SMALL)
        if self.needs:
            self._draw_note(ui, at["note"], monster.id)
        self._draw_present(ui, at["opponent"], at["present"])
        if self.opponent.pose != "beaten" and any(map(_gives_only_treasure, monster.traits)):
            self._draw_hoard(ui, at["opponent"])
        self.draw_duel(ui, monster_poses(monster.id))
        self.draw_on_top(ui)

    def _draw_hoard(self, ui: Ui, room: FRect) -> None:
        """What a guardian guards."""
        gem = around((room.left - IconSize.NORMAL, room.bottom - IconSize.LARGE), IconSize.HUGE, IconSize.HUGE)
        ui.icon("effects/rays", gem.center, 1.7 * gem.height)
        ui.icon("treasure", gem.move(0, Gap.TIGHT * wave(ui.time, 2)).center, 0.8 * gem.height)
        ui.tip(gem, [Icon("treasure"), _("Beat this guardian, and its treasure is yours")])

    def _draw_present(self, ui: Ui, source: FRect, home: FRect) -> None:
        if self._present:
            x, y = between(source.center, home.center, self._present_flown)
            hop = 0.05 * max(0, wave(ui.time, 0.7)) * (self.invitation == "present")
            ui.icon(self._present, (x, y - home.height * (0.5 * arch(self._present_flown) + hop)), home.height)

    def _is_worth_telling(self, trait: Trait) -> bool:
        """A treasure is among the prizes, and nobody can help a lone cat."""
        about_helpers = isinstance(trait, Modifier) and "helpers" in trait.per
        return not (_gives_only_treasure(trait) or (about_helpers and self.party.setup.seats == 1))

    def _draw_note(self, ui: Ui, room: FRect, name: str) -> None:
        """The prize, and the monster's quirk if it has one."""
        won = preview.winnings(self.shown, self.fight)
        monster = self.party.setup.monsters[name]
        traits = [it for it in monster.traits if self._is_worth_telling(it)]
        fish: Row = [Icon("fish"), str(won.fish)] if won.fish > 0 else []  # a weapon's price is no prize
        prize: Row = [_("Prize:"), Icon("loot"), str(won.loot), *fish, *[Icon("treasure")] * won.treasures]
        quirk, words = signs.traits(traits), _(monster.text)
        width, line = room.width - 2 * Gap.NORMAL, LINE * Font.BODY
        heights = [line, *([line, ui.text_height(words, Font.SMALL, width, heavy=False)] if quirk else [])]
        panel, lines = panel_for(room, width, *heights, padding=Gap.NORMAL, gap=0, anchor=TOP)
        self.draw_note_panel(ui, panel)
        ui.row(prize, lines[0].move(0, -3), Font.BODY)
        if quirk:
            ui.row(quirk, lines[1], Font.BODY)
            ui.text(words, lines[2], Font.SMALL, heavy=False)
            ui.say(words, unprompted=False)
            ui.tip(panel, [signs.rules(traits, self.party.setup)])
