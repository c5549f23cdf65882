"""What a fight and the boss phase share: cats on the left, an opponent on the right, weapons, dice and tricks."""

from abc import abstractmethod
from collections.abc import Iterable, Mapping, Sequence

from pygame import FRect

from game.caverns import events, fights, modifiers, odds
from game.caverns.dungeon import Die as Rolled
from game.caverns.dungeon import Fight
from game.caverns.traits.index import index_of
from game.caverns.traits.shapes import ALLIES, OwnerKind, Stat
from game.core import Action, Event
from game.language import _
from scenes.caverns import arena, signs
from scenes.caverns.choices import Odds, draw_odds
from scenes.caverns.duel_choices import which_card, which_weapon
from scenes.caverns.opponent import Opponent
from scenes.caverns.party import Party
from scenes.caverns.question import UNDECIDED, Question
from scenes.caverns.rolls import ShownRoll
from scenes.caverns.scene import CavernsScene
from scenes.caverns.sums import ListTip
from scenes.caverns.tracks import Tracks, die_place, shield_of
from scenes.shell.app import App
from scenes.table.coach import TipSpot
from scenes.ui.input import Point
from scenes.ui.layout import TOP, around, place, point_in
from scenes.ui.theme import Button, Gap, IconSize, Radius
from scenes.ui.tween import Animation, together
from scenes.ui.widgets import Icon, Row, Ui
from sprites.cache import size_of
from sprites.palette import CREAM, GOLD

Handful = tuple[int | None, Sequence[Rolled]]  # dice that are thrown at once, and the person who throws them

_BOTS_PACE = 1.7  # of a fight that people only watch
_FLASH = 0.9  # seconds for which a trait that has fired is lit


class DuelScene(CavernsScene):
    def __init__(self, app: App, party: Party) -> None:
        super().__init__(app, party)
        self.fight = Fight(None, (party.shown.seat,))
        self.needs: dict[Stat, int] = {}
        self.shown_roll = ShownRoll(party)
        self.opponent = Opponent()
        self.question = Question()
        self.list_tip = ListTip()
        self._note_flashed = -_FLASH
        self.chance: Odds | None = None  # of the roll whose first dice wait to be thrown

    @abstractmethod
    def ask(self) -> Question:
        """For a phase of this screen's own."""

    @abstractmethod
    def handfuls(self, dice: Sequence[Rolled]) -> Iterable[Handful]:
        """The throws that make up a roll."""

    @abstractmethod
    def react(self, verdicts: Mapping[Stat, bool]) -> Animation:
        """To stats that have just been won or lost."""

    @abstractmethod
    def win(self, event: events.FightEnded) -> Animation: ...

    @property
    def suspense(self) -> bool:
        """Whether everything hangs on the next die."""
        return False

    def places(self, ui: Ui) -> dict[str, FRect]:
        at = arena.lay_out(ui, len(self.needs))
        head = self.on_cat(next(iter(self.figures)), (0.5, 0.4)) if self.figures else at["party"].center
        return at | {"pat": around(head, IconSize.HUGE, IconSize.HUGE)}

    def update(self, seconds: float) -> None:
        onlookers = self.table.people and self.fight.monster and not set(self.fight.fighters) & set(self.table.people)
        super().update(seconds * (_BOTS_PACE if onlookers else 1))

    def tip_spots(self) -> Iterable[TipSpot]:
        phase = self.shown.phase
        return [TipSpot(phase, self.tip_room(self.app.ui))] if phase in ("help", "trick", "boss-move") else ()

    def obvious_action(self) -> Action | None:
        """Dice that are not thrown should still fall at a person's click, and a lesson needs its question."""
        confirms = self.shown.phase == "weapon" and not self.throws(self.shown.to_act) and self._rolls_next()
        return None if confirms or self.lesson() else super().obvious_action()

    def _rolls_next(self) -> bool:
        """Whether no other click of a person's comes, or came, between this fight's start and its dice."""
        shown, fighters = self.shown, self.shown.battle.fighters
        if shown.battle.monster is None:
            return True
        if len(fighters) == 1:
            return not fights.helpers(shown, shown.cat.square)
        return fighters[0] not in self.table.people

    def face_off(self, fight: Fight, needs: dict[Stat, int]) -> None:
        self.fight, self.needs = fight.copy(), needs
        self.shown_roll.lay(fight.dice)
        self.line_up(fight.fighters)

    def line_up(self, seats: Sequence[int]) -> None:
        self.figures = {seat: self.figures.get(seat) or self.party.poster(seat, (0, 0), 1) for seat in seats}
        self._place_cats(self.where("party"))

    def _place_cats(self, room: FRect) -> None:
        scale, spots = arena.formation(room, len(self.figures), self._poster)
        for figure, spot in zip(self.figures.values(), spots, strict=True):
            figure.at, figure.scale = spot, scale

    @property
    def _poster(self) -> str:
        return f"posters/{self.party.figure_id(0)}-idle"

    def on_cat(self, seat: int, anchor: Point = (0.5, 0.45)) -> Point:
        """A point of the cat's picture."""
        figure, (width, height) = self.figures[seat], size_of(self._poster)
        picture = around(figure.at, width * figure.scale, height * figure.scale).move_to(bottom=figure.at[1])
        return point_in(picture, anchor)

    def rest(self) -> None:
        shown = self.shown
        if shown.fight:
            self.face_off(shown.fight, modifiers.needs(shown, shown.fight))
        self.question = Question()
        if shown.to_act not in self.table.people:
            return
        if shown.phase == "weapon":
            self.question = which_weapon(self.party, self.needs, self.play)
        else:
            self.question = which_card(self.party, self.play) if shown.phase == "trick" else self.ask()

    @property
    def invitation(self) -> str | None:
        """The place that a person is asked to touch."""
        return self.pickup.at if self.pickup.waiting else None

    def throwers(self, seats: Iterable[int]) -> list[int]:
        return [seat for seat in dict.fromkeys(seats) if self.throws(seat)]

    def invite(self, target: str, words: Row, seats: Iterable[int], otherwise: float = 0.01) -> Animation:
        """Wait for the first person among these to touch something. With nobody to ask, wait `otherwise` seconds."""
        if people := self.throwers(seats):
            caption, self.caption = self.caption, [self.party.icon(people[0]), *words]
            yield from self.pickup.wait(people[0], at=target)
            self.caption = caption
        else:
            yield from self.clock.wait(otherwise)

    def perform(self, event: Event) -> Animation | None:
        match event:
            case events.Wielded():
                self.note(event)
                self.fight.weapons += (event.weapon,)
                self.effects.burst(self._weapon_spot(event.seat), "effects/sparkle", 5, IconSize.LARGE)
                return self.clock.wait(0.1 if self.throwers(self.fight.fighters) else 0.5)
            case events.HandLent():
                self.shown_roll.lend(event)
                return self.clock.wait(0.01)
            case events.DiceRolled():
                return self._roll(event)
            case events.TrickPlayed():
                return self._play_card(event)
            case events.CardLost(cause="played"):  # it has been seen to go
                self.note(event)
                return iter(())
            case events.CardRested(seat, card, wins) if wins and card not in self.shown.cats[seat].resting:
                self._send_to_rest(seat, card)
            case events.FightEnded():
                return self.win(event) if event.won else self.lose(event)
        return None

    def flash_owner(self, seat: int, kind: OwnerKind, name: str) -> None:
        """A card is shown beside its cat, where the players are looking."""
        if kind in ("monster", "boss"):
            self._note_flashed = self.clock.now
        elif kind in ("weapon", *ALLIES) and seat in self.figures:
            self.flash(signs.picture_of(self.party.setup, name), self.on_cat(seat, (0.9, 0.3)))
        else:
            super().flash_owner(seat, kind, name)

    def _send_to_rest(self, seat: int, card: str) -> None:
        x, y = self.on_cat(seat, (0.9, 0.3))
        self.effects.pop(signs.picture_of(self.party.setup, card), (x, y), 0.8, _FLASH, IconSize.SMALL)
        self.effects.pop("icons/recharge", (x + Gap.SECTION, y + Gap.SECTION), 0.9, _FLASH, IconSize.SMALL)

    def _play_card(self, event: events.TrickPlayed) -> Animation:
        """It flies to its die. Carried points come from the die that has them to spare."""
        self.note(event)
        home = self._home(event.seat, event.stat)
        self.effects.fly(signs.picture_of(self.party.setup, event.card), self.on_cat(event.seat), home, 0.45, 0.8)
        yield from self.clock.wait(0.45)
        self.effects.burst(home, "effects/sparkle", 5, IconSize.LARGE)
        if index_of(self.party.setup).changes[event.card].carries:
            own = (die for die in self.shown_roll.results.values() if die.seat == event.seat)
            source = self._home(event.seat, max(own, key=lambda die: die.total - die.need).stat)
            for _star in range(3):
                self.effects.fly("effects/star", source, home, 0.35, arc=0)
                yield from self.clock.wait(0.12)

    def _home(self, seat: int, stat: Stat) -> Point:
        return die_place(self.where("tracks"), self.needs, self.fight.fighters, seat, stat).center

    def _roll(self, event: events.DiceRolled) -> Animation:
        roll, thrown = self.shown_roll, [event.dice[n] for n in event.thrown]
        for die in event.dice:
            if (before := roll.results.get((die.seat, die.stat))) and die.bonus != before.bonus:
                self.effects.say(signs.signed(die.bonus - before.bonus), self._home(die.seat, die.stat), GOLD.light)
        roll.pick_up(thrown)
        yield from roll.turn_over(self.clock, event.dice)
        self.caption = ()
        self.chance = None if roll.results else odds.chances(self.shown, self.fight).win
        for thrower, dice in self.handfuls(thrown) if thrown else [(None, ())]:
            if dice:
                yield from self.roll(thrower, roll.first_tries(dice))
            self.chance = None
            if again := [die for die in dice if die.second_try]:
                self.caption = [Icon("reroll"), _("That one is rolled again!")]
                for lent in roll.hands_lent(again):  # not at the event, but once the die has been seen to miss
                    self.note(lent)
                self.app.mixer.play("sparkle")
                yield from self.clock.wait(0.9)
                yield from self.roll(thrower, roll.throw(again))
            yield from roll.run(self.clock, self.app.mixer, event.dice, 1.4 if self.suspense else 1)
            verdicts = roll.decide()
            for stat, passed in verdicts.items():
                if passed:
                    self.effects.burst(shield_of(self.where("tracks"), self.needs, stat).center)
            yield from self.react(verdicts)

    def strike(self, seats: Iterable[int], then: str, reach: float = 0.75) -> Animation:
        """The cats leap at the opponent, which reels, and is left in the pose `then`."""
        cats, target = [self.figures[seat] for seat in seats], self.where("opponent")
        reach *= not self.app.settings.reduced_motion
        yield from together(*(cat.lunge(self.clock, (target.centerx, cat.at[1]), reach) for cat in cats))
        self.app.mixer.play("hit")
        self.effects.pop("effects/pow", point_in(target, (0.3, 0.55)), 2, 0.4)
        self.effects.burst(target.center, count=10, reach=target.width / 2)
        yield from together(self.opponent.reel(self.clock, then, 0.35), *(cat.recover(self.clock) for cat in cats))

    def be_charged(self, event: events.FightEnded) -> Animation:
        cats, home = [self.figures[seat] for seat in event.fighters], self.where("opponent")
        reach = (home.left - self.where("party").right) / home.height
        yield from self.opponent.charge(self.clock, reach)
        self.note(event)
        self.app.mixer.play("setback")
        self.effects.pop("effects/puff", self.on_cat(event.fighters[0], (0.8, 0.6)), 2, 0.4)
        yield from together(
            self.opponent.charge(self.clock, reach, True), *(cat.flinch(self.clock, 0.35) for cat in cats)
        )

    def lose(self, event: events.FightEnded) -> Animation:
        yield from self.be_charged(event)
        cats = [self.figures[seat] for seat in event.fighters]
        for cat in cats:
            cat.pose = "hurt"
        yield from self.invite("pat", [_("Never mind! Give your cat a stroke"), Icon("heart")], event.fighters, 0.6)
        for seat, cat in zip(event.fighters, cats, strict=True):
            cat.pose = "idle"
            if self.throwers(event.fighters):
                self.effects.burst(self.on_cat(seat), "icons/heart", 6, IconSize.HUGE)
        self.app.mixer.play("purr" if self.throwers(event.fighters) else None)

    def _weapon_spot(self, seat: int) -> Point:
        return self.on_cat(seat, (0.8, 0.95))

    def draw_duel(self, ui: Ui, poses: Mapping[str, str]) -> None:
        """The tracks, the figures and the choices."""
        at, asking = self.places(ui), self.table.asking is not None
        previews, roll, homes = self.question.previews if asking else {}, self.shown_roll, {}
        preview = previews.get(ui.controls.hovered or "") or previews.get(UNDECIDED)
        shown, fight = preview or (self.shown, self.fight)
        self.draw_player_mats(ui)
        if self.needs:
            needs = modifiers.needs(shown, fight) if preview else self.needs
            homes = Tracks(self.party, roll, shown, fight, needs, self.throw.holds, self.list_tip).draw(
                ui, at["tracks"]
            )
        self.opponent.draw(ui, poses, at["opponent"])
        self._draw_cats(ui, at["party"], fight)
        if asking:
            self.draw_question(ui)
        elif self.throw.waiting and self.chance is not None and (self.chance or fight.monster):
            # A roll that cannot beat the boss still wears it down, so an empty bar would mislead.
            bar = place(at["party"], 0.7 * at["party"].width, IconSize.SMALL + Gap.TIGHT, TOP)
            draw_odds(ui, bar.move_to(centery=at["choices"].centery), self.chance)
        self.draw_undo(ui, at["undo"])
        self.dealer.draw(ui)
        slots = [slot for die in self.throw.dice for slot, it in roll.dice.items() if it is die]
        self.throw.draw(ui, at["table"], [homes[slot] for slot in slots if slot in homes])

    def draw_on_top(self, ui: Ui) -> None:
        at, asking = self.places(ui), self.table.asking
        self.draw_corner(ui, at["replay"])
        prompt = self.caption if asking is None else [self.party.icon(asking), *self.question.prompt]
        self.draw_prompt(ui, prompt, at["prompt"])
        self.draw_overlays(ui)
        self.list_tip.draw(ui)

    def draw_note_panel(self, ui: Ui, panel: FRect) -> None:
        """For the opponent's own rule. It lights up when that takes effect."""
        if (since := self.clock.now - self._note_flashed) < _FLASH:
            ui.glow(panel, Radius.NORMAL, 1 - since / _FLASH)
        ui.panel(panel, GOLD if since < _FLASH / 2 else CREAM, Radius.NORMAL, drop=6)

    def _draw_cats(self, ui: Ui, room: FRect, fight: Fight) -> None:
        self._place_cats(room)
        weapons = dict(zip(fight.fighters, fight.weapons, strict=False)) if self.needs else {}
        for seat, figure in sorted(self.figures.items(), key=lambda it: it[1].at[1]):
            figure.draw(ui, ui.time)
            if weapon := weapons.get(seat):
                badge = around(self._weapon_spot(seat), *[Button.NORMAL * figure.scale] * 2)
                ui.panel(badge, CREAM, badge.height / 2, drop=4)
                ui.icon(signs.picture_of(self.party.setup, weapon), badge.center, 0.9 * badge.height)

    def tip_room(self, ui: Ui) -> FRect:
        """What a tip is about, and so keeps clear of."""
        return self.choice_room(ui)

    def choice_room(self, ui: Ui) -> FRect:
        cells = self.question.cells(self.places(ui))
        return cells[0].unionall(cells) if cells else self.places(ui)["choices"]

    def draw_question(self, ui: Ui) -> None:
        self.question.draw(ui, self.places(ui))
