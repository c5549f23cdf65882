"""The boss phase, with some theatre."""

from collections.abc import Generator, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.caverns import boss, boss_moves, boss_odds, events, modifiers, odds, preview
from game.caverns.actions import Agree, Decline, FaceBoss
from game.caverns.cards import Move
from game.caverns.dungeon import Die as Rolled
from game.caverns.dungeon import Dungeon, Fight
from game.caverns.traits.shapes import Stat
from game.core import Event
from game.language import _
from scenes.caverns import answers, narration, panels, signs
from scenes.caverns.choices import Choice
from scenes.caverns.duel import DuelScene, Handful
from scenes.caverns.opponent import boss_poses
from scenes.caverns.party import Party
from scenes.caverns.question import UNDECIDED, Question
from scenes.caverns.tracks import shield_of
from scenes.parts.celebration import Moment
from scenes.shell.app import App
from scenes.shell.thinking import think_for_a_frame
from scenes.ui.layout import TOP, around, inset, panel_for, place, point_in
from scenes.ui.theme import LINE, Font, Gap, IconSize, Radius
from scenes.ui.tween import Animation, ease, together, wave
from scenes.ui.widgets import Icon, Ui
from sprites.cache import size_of
from sprites.palette import BLUE, CREAM, GOLD, GREEN, PURPLE, RED, WHITE

_TOKENS_IN_A_ROW = 14
_MOST_DICE = 6  # in one throw
_IN_REACH = 0.2  # the chance from which a roll's last stat is thrown by itself, for the suspense
_Weighing = Generator[None, None, dict[str, float]]


def _best_armed(shown: Dungeon, fight: Fight) -> Fight:
    return replace(fight, weapons=odds.chances(shown, fight).weapons)


def _weigh(dungeon: Dungeon, parties: Mapping[str, Sequence[int]]) -> _Weighing:
    chances = {}
    for fighters in dict.fromkeys(map(tuple, parties.values())):  # the neighbours are often everybody
        chances[fighters] = yield from boss_odds.chance_of(dungeon, fighters)
    return {name: chances[tuple(fighters)] for name, fighters in parties.items()}


class BossScene(DuelScene):
    tune = "boss"
    place = "boss"

    def __init__(self, app: App, party: Party) -> None:
        super().__init__(app, party)
        self._curtain = 0.0  # how far it is closed
        self._weighing: _Weighing | None = None  # the odds of the choices, which take many frames
        self._throws = 0
        self._move: Move | None = None  # of this roll, until its dice are thrown
        self._target = self.shown.seat
        self._next_move = boss_moves.move(self.shown)
        self._answers: list[answers.AnswerCard] = []
        self.line_up(self._everybody)

    @property
    def _everybody(self) -> tuple[int, ...]:
        return boss.fighters(self.shown, "together")

    @property
    def busy(self) -> bool:
        return super().busy or self._weighing is not None

    @property
    def suspense(self) -> bool:
        verdicts = self.shown_roll.verdicts
        return bool(self.shown_roll.in_play) and len(verdicts) == len(self.needs) - 1 and all(verdicts.values())

    @property
    def _could_be_the_last(self) -> bool:
        """Whether the roll in hand may fill the boss's row."""
        most = boss.tokens_for(len(self.fight.fighters), len(self.needs))
        return self.shown.tokens + most >= self.shown.boss.limit

    def places(self, ui: Ui) -> dict[str, FRect]:
        at, more = super().places(ui), Gap.WIDE * (self.shown.boss.limit > _TOKENS_IN_A_ROW)
        for name in ("plate", "status", "tokens"):
            at[name] = at[name].move_to(height=at[name].height + more, top=at[name].top)
        at["next"] = at["opponent"].move(0, more)
        return at | {"rope": around(point_in(ui.bounds, (0.5, 0.5)), IconSize.HUGE, 2 * IconSize.HUGE)}

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._weighing and (chances := think_for_a_frame(self._weighing)) is not None:
            self._weighing, question = None, self.question
            question.choices = [replace(it, odds=chances.get(it.name)) for it in question.choices]
            question.suggests = self.shown.phase == "way"

    def rest(self) -> None:
        self._weighing = None
        shown = self.shown
        self._move = boss_moves.move(shown) if shown.fight and not shown.fight.dice else None
        self._target = boss_moves.target(shown) if shown.fight else shown.seat
        self._next_move, self.opponent.pose = boss_moves.move(shown, ahead=bool(shown.fight)), "idle"
        if shown.fight is None:
            self._gather()
        super().rest()

    def _gather(self) -> None:
        """Before the way is settled everybody is on stage, and the tracks show the choice that is being weighed."""
        fight = Fight(None, boss.fighters(self.shown, "together" if self.shown.phase == "vote" else "alone"))
        self.face_off(fight, modifiers.needs(self.shown, fight))
        self.line_up(self._everybody)

    def ask(self) -> Question:
        shown, party = self.shown, self.party
        if shown.phase == "boss-move" and (move := boss_moves.move(shown)):
            return self._which_answer(move)
        if shown.phase == "vote":
            self._weighing = _weigh(shown.copy(), {"agree": self._everybody})
            yes = Choice("agree", ["thumbs-up"], _("Yes!"), (), partial(self.play, Agree()))
            no = Choice("decline", ["thumbs-down"], _("No, thanks"), (), partial(self.play, Decline()))
            words = _("{name}, all together?").format(name=party.name(shown.to_act))
            question = Question([words, Icon("together")], [yes, no])
            question.previews[UNDECIDED] = shown, _best_armed(shown, Fight(None, boss.fighters(shown, "together")))
            return question
        question, parties = Question([_("Who faces it? The bar is your chance to win")]), dict[str, Sequence[int]]()
        for way in boss.ways(shown):
            fight = Fight(None, boss.fighters(shown, way))
            parties[way], faces = fight.fighters, [party.face(seat) for seat in fight.fighters]
            needs, choose = signs.needs(modifiers.needs(shown, fight)), partial(self.play, FaceBoss(way))
            question.add(Choice(way, faces, narration.way_name(way), needs, choose), (shown, _best_armed(shown, fight)))
        question.previews[UNDECIDED] = shown, _best_armed(shown, self.fight)
        self._weighing = _weigh(shown.copy(), parties)
        return question

    def _which_answer(self, move: Move) -> Question:
        """The tracks and the odds take the best weapons for granted."""
        shown, self._answers = self.shown, answers.cards_for(self.shown, move, self.play)
        cracking = self.party.setup.numbers.most_cracks and not shown.rolls
        words = _("How do you answer? Every hit cracks its armour") if cracking else _("How do you answer?")
        question = Question([words, Icon("crack" if cracking else f"moves/{move.id}")])
        question.previews[UNDECIDED] = shown, _best_armed(shown, shown.battle)
        for n, card in enumerate(self._answers):
            if card.chances:
                after = preview.after_answer(shown, n)
                question.previews[card.name] = after, replace(after.battle, weapons=card.chances.weapons)
        return question

    def perform(self, event: Event) -> Animation | None:
        self._weighing = None
        match event:
            case events.BossAppeared():
                return self._entrance(event)
            case events.WayChosen(way=way):
                self.shown.way = way
            case events.BossMoved():
                return self._act_out(event)
            case events.MoveAnswered(seat, answer=n) if self._move:
                self.note(event)
                self.fight.answer = self._move.answers[n].id
                return self.clock.wait(0.05 if seat in self.table.people and self._answers else 0.15)
            case events.BossFaced():
                self.opponent.pose = "idle"
                if self._move:
                    self._show_changes(event.needs)
                self.face_off(Fight(None, event.fighters, answer=self.fight.answer), event.needs)
                return self.clock.wait(0.05)
            case events.DiceRolled():
                self._move = None
            case events.CardLost(seat, card, "swallowed") if seat in self.figures:  # every fighter's go at once
                self.note(event)
                picture = signs.picture_of(self.party.setup, card)
                self.effects.fly(picture, self.on_cat(seat), self.where("opponent").center, 0.7, 0.7)
                return self.clock.wait(0.4 / len(self.figures))
            case events.CardLost(seat, card, "given") if seat in self.figures:  # a hoard goes in one volley
                self.note(event)
                self._hurl(seat, signs.picture_of(self.party.setup, card))
                return self.clock.wait(0.08 if isinstance(self.table.next_event, events.CardLost) else 0.3)
            case events.FishChanged(seat, change) if self._move and change < 0 and seat in self.figures:
                self.note(event)
                self.effects.say(signs.signed(change), self.where("fish", seat).center, RED.light)
                for n in range(-change):
                    self._hurl(seat, "icons/fish", n)
                return self.clock.wait(0.3)
            case events.StressChanged(seat, change, cause="boss"):
                self.note(event)
                self.effects.pop("icons/stress", self.where("stress", seat).center, 0.6, 0.6, IconSize.SMALL)
                self.effects.say(signs.signed(change), self.where("stress", seat).midbottom, RED.light)
                return iter(())
            case events.BossCracked():
                return self._crack(event)
            case events.TokensChanged(cause="roll"):
                return self._take_tokens(event)
            case events.MonsterLeft():
                self.note(event)
                picture = f"monsters/{event.monster}"
                self.caption = [Icon(picture), _("A wanderer runs to the boss")]
                self.effects.fly(picture, self.where("undo").topleft, self.where("opponent").center, 0.7, 0.7)
                return self.clock.wait(0.1 if self.throwers(self._everybody) else 0.7)
            case events.TokensChanged(cause="straggler"):  # there may be many, so they do not wait for each other
                self.note(event)
                self.effects.pop("icons/token", self.where("tokens").center, 0.6, 0.6, IconSize.NORMAL)
                return self.clock.wait(0.1)
            case events.GameEnded():
                return self._celebrate(event) if event.won else self._fall_asleep(event)
        return super().perform(event)

    def _entrance(self, event: events.BossAppeared) -> Animation:
        self.table.relax()
        self._curtain, self.opponent.shift = 1, (0, -3)
        self.caption = [Icon("explore"), _("The mat is full…")]
        yield from self.invite("rope", [_("Who is behind the curtain? Pull the rope!")], self._everybody, 1.2)
        self.caption = ()
        self.app.mixer.play("whoosh")
        for t in self.clock.span(0.6):
            self._curtain = 1 - ease(t)
            yield
        yield from self.opponent.drop_in(self.clock)
        self.app.mixer.play("thud")
        for side in (0.2, 0.5, 0.8):
            self.effects.pop("effects/puff", point_in(self.where("opponent"), (side, 0.92)), 1.6, 0.7, Gap.WIDE)
        name = self.toast.show([Icon("boss"), _(self.shown.boss.name)], PURPLE, 1.1)
        cats = [cat.flinch(self.clock, 0.8) for cat in self.figures.values()]
        yield from together(name, self.opponent.gloat(self.clock), *cats)
        self.note(event)
        self.opponent.pose = "idle"
        self._gather()
        for stat, amount in event.bonus.items():
            self.effects.say(signs.signed(amount), self._plate(stat).midtop, GOLD.light)
        yield from self.clock.wait(0.3)

    def _hurl(self, seat: int, picture: str, nth: int = 0) -> None:
        """At the boss. Of many things, each takes an arc of its own."""
        arc = IconSize.LARGE * (1 + nth % 3)
        self.effects.fly(picture, self.on_cat(seat), self.where("opponent").center, 0.45 + nth / 25, 0.7, arc)

    def _plate(self, stat: Stat) -> FRect:
        return shield_of(self.where("tracks"), self.needs, stat)

    def _show_changes(self, needs: Mapping[Stat, int]) -> None:
        for stat, need in needs.items():
            if change := need - self.needs[stat]:
                self.effects.say(signs.signed(change), self._plate(stat).midleft, (RED if change > 0 else GREEN).light)

    def _act_out(self, event: events.BossMoved) -> Animation:
        """The boss rears up and hurls its move at the cat."""
        self.note(event)
        moves, fight = self.shown.boss.moves, Fight(None, boss.fighters(self.shown, self.shown.way or "alone"))
        n = [it.id for it in moves].index(event.move)
        self._move, self._next_move, self._target = moves[n], moves[(n + 1) % len(moves)], event.seat
        self._answers = []
        self.face_off(fight, modifiers.needs(self.shown, fight))
        picture, cat = f"moves/{event.move}", self.on_cat(event.seat, (0.7, 0.5))
        self.effects.fly(picture, self.where("opponent").center, cat, 0.6, 1.5 * IconSize.HUGE / size_of(picture)[1])
        yield from self.opponent.charge(self.clock, 0.2)
        recoil = self.opponent.charge(self.clock, 0.2, back=True)
        self.app.mixer.play("thud")
        self.effects.pop("effects/puff", cat, 2, 0.4)
        yield from together(recoil, self.figures[event.seat].flinch(self.clock, 0.15))
        self.opponent.pose = "idle"

    def _crack(self, event: events.BossCracked) -> Animation:
        self.note(event)
        if event.stat not in self.needs:
            return
        needs, plate = modifiers.needs(self.shown, self.fight), self._plate(event.stat)
        self._show_changes(needs)
        self.needs = needs
        self.effects.pop("effects/pow", plate.center, 1.2, 0.25)
        self.effects.burst(plate.center, "effects/rock", 6, IconSize.HUGE)
        last = not isinstance(self.table.next_event, events.BossCracked)
        yield from self.opponent.reel(self.clock, "idle", 0.2) if last else self.clock.wait(0.05)

    def _take_tokens(self, event: events.TokensChanged) -> Animation:
        """They come from the plates that held."""
        self.caption, row = narration.line(event, self.party), self.where("tokens")
        for stat in (stat for stat, passed in self.shown_roll.verdicts.items() if not passed):
            self.effects.fly("icons/token", self._plate(stat).center, row.center, 0.3, 0.7)
        yield from self.clock.wait(0.1)
        self.note(event)
        self.effects.say(signs.signed(event.change), row.move(0, Gap.SECTION).midbottom, RED.light)

    def lose(self, event: events.FightEnded) -> Animation:
        """A lost roll is part of this fight, so nobody needs comforting. The boss charges if nothing has hit it."""
        if len(event.failed) == len(self.needs):
            yield from self.be_charged(event)
        else:
            self.note(event)

    def handfuls(self, dice: Sequence[Rolled]) -> Iterator[Handful]:
        """A roll with little hope is one throw, if a hand can hold it. The people take turns to throw."""
        stats = [*dict.fromkeys(die.stat for die in dice)]
        if len(dice) > _MOST_DICE:
            groups = [[stat] for stat in stats]
        elif self.chance and (self.chance >= _IN_REACH or self._could_be_the_last):
            groups = [stats[:-1], stats[-1:]]
        else:
            groups = [stats]
        for group in filter(None, groups):
            handful = [die for die in dice if die.stat in group]
            people = self.throwers(die.seat for die in handful)
            self._throws += 1
            yield people[(self._throws - 1) % len(people)] if people else None, handful

    def react(self, verdicts: Mapping[Stat, bool]) -> Animation:
        roll = self.shown_roll
        if hits := [stat for stat, passed in verdicts.items() if passed]:
            self.caption = [*map(Icon, hits), _("A hit!"), Icon("tick")]
            hitters = {seat for (seat, stat), die in roll.results.items() if stat in hits and die.passes}
            yield from self.strike(sorted(hitters), "hurt" if all(roll.verdicts.values()) else "idle")
        elif verdicts:
            self.caption = [*map(Icon, verdicts), _("Not quite!"), Icon("blocked")]
            self.app.mixer.play("growl")
            if len(roll.verdicts) < len(self.needs) or any(roll.verdicts.values()):  # or it is about to charge
                yield from self.opponent.gloat(self.clock, 0.45)
        if len(roll.verdicts) == len(self.needs) - 1 and all(roll.verdicts.values()):
            self.app.mixer.play("rumble")

    def win(self, event: events.FightEnded) -> Animation:
        self.opponent.pose = "hurt"
        yield from self.invite("pounce", [_("No shield is left. Pounce!"), Icon("paws")], event.fighters, 0.4)
        self.needs = {}
        self.line_up([*dict.fromkeys((*event.fighters, *self._everybody))])
        yield from self.strike(self.figures, "beaten", 0.9)
        self.note(event)
        self.app.mixer.play("knock-out")
        for cat in self.figures.values():
            cat.pose = "cheer"
        yield from self.clock.wait(0.5)

    def _celebrate(self, event: events.GameEnded) -> Animation:
        self.table.relax()
        self.note(event)
        for cat in self.figures.values():  # they move to the middle
            cat.opacity = 0
        cats = tuple(self.party.posters(seat) for seat in range(self.party.setup.seats))
        words = _("{boss} is beaten!").format(boss=_(self.shown.boss.name))
        return self.celebration.show(Moment(cats, [words], GOLD, "crown", seconds=2.6))

    def _fall_asleep(self, event: events.GameEnded) -> Animation:
        self.note(event)
        self.needs, self.opponent.pose = {}, "idle"
        for cat in self.figures.values():
            cat.pose = "nap"
        return self.toast.show([Icon("nap"), _("Well tried! Time for a nap")], BLUE, 1)

    def draw(self, ui: Ui) -> None:
        ui.still("lair", partial(ui.backdrop, "caverns/lair"))
        at, it = self.places(ui), self.shown.boss
        ui.panel(at["plate"], PURPLE, Radius.NORMAL, drop=6)
        ui.say(_(it.name), unprompted=not self._curtain)
        ui.label(_(it.name), at["name"], Font.LARGE)
        row = inset(at["status"], 0, 3).move(0, -3)
        if self.needs and self._could_be_the_last:
            ui.glow(row, Radius.SMALL, 0.7 + 0.3 * wave(ui.time, 1), RED.light)
        ui.pill(row, CREAM.base, Radius.SMALL)
        panels.draw_tokens(ui, self.shown, inset(row, 4, 2), min(IconSize.SMALL, row.height - 4))
        if it.text:
            self._draw_twist(ui, at["note"])
        self.opponent.wear = sum(self.shown.cracks)
        self.opponent.trembles = self.suspense or self.invitation == "pounce"
        self.draw_duel(ui, boss_poses(it.id))
        if self.needs and self._next_move:
            answers.draw_next_move(ui, self._next_move, at["next"], self.list_tip)
        if self._move and not (self.table.asking is not None and self.question.in_two_rows):
            answers.draw_move(ui, self._move, self.party.icon(self._target), at["move"])
        if self.suspense and self.throw.waiting:
            self._draw_last_chance(ui, place(at["choices"], at["party"].width, at["choices"].height, (0, 0)))
        if self._curtain:
            self._draw_curtain(ui, at["rope"])
        self.draw_on_top(ui)

    def tip_room(self, ui: Ui) -> FRect:
        room = self.choice_room(ui)
        return room.union(self.places(ui)["move"]) if self._move else room

    def choice_room(self, ui: Ui) -> FRect:
        if self.shown.phase != "boss-move":
            return super().choice_room(ui)
        at = self.places(ui)
        return answers.row_of(len(self._answers), at["answers"], at["tracks"].centerx)

    def draw_question(self, ui: Ui) -> None:
        if self.phase == "boss-move":
            answers.draw_answers(ui, self._answers, self.shown, self.choice_room(ui))
        else:
            super().draw_question(ui)

    def _draw_last_chance(self, ui: Ui, room: FRect) -> None:
        words, panel = _("Just one more shield!"), inset(room, Gap.NORMAL, Gap.WIDE)
        ui.glow(panel, Radius.LARGE, 0.7 + 0.3 * wave(ui.time, 0.6))
        ui.panel(panel, GOLD, Radius.LARGE)
        ui.row([Icon("crown"), words], inset(panel, Gap.WIDE, Gap.TIGHT), Font.LARGE, WHITE, outlined=True)
        ui.say(words)

    def _draw_curtain(self, ui: Ui, handle: FRect) -> None:
        half = FRect(ui.bounds.topleft, (ui.bounds.width / 2 + 2, ui.bounds.height))
        gap = half.width * (1 - self._curtain)
        for rect in (half.move(-gap, 0), half.move(half.width - 4 + gap, 0)):
            ui.cover("caverns/curtain", rect)
            ui.covers(rect)
        length = handle.bottom - ui.bounds.top
        ui.icon("fight/rope", (handle.centerx, handle.bottom - length * (1.5 - self._curtain) - 4), length)

    def _draw_twist(self, ui: Ui, room: FRect) -> None:
        it, width = self.shown.boss, room.width - 2 * Gap.NORMAL
        heights = LINE * Font.BODY, ui.text_height(_(it.text), Font.SMALL, width, heavy=False)
        panel, (pictures, words) = panel_for(room, width, *heights, padding=Gap.NORMAL, gap=0, anchor=TOP)
        self.draw_note_panel(ui, panel)
        ui.row(signs.traits(it.traits), pictures, Font.BODY)
        ui.text(_(it.text), words, Font.SMALL, heavy=False)
        ui.say(_(it.text), unprompted=False)
        ui.tip(panel, [signs.rules(it.traits, self.party.setup)])
