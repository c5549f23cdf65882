"""The adventure screen: walking and exploring on the mat, with the shop and trades laid over it."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from fractions import Fraction
from functools import partial

from pygame import FRect

from game.bots.caverns.advice import Advice
from game.caverns import danger, moves, preview
from game.caverns.actions import CallShop, Choose, Explore, Nap, OpenTrade, PlaceDoor, Step, TakeOn
from game.caverns.setup import Pile
from game.caverns.traits.shapes import Hook, Quantity
from game.core import Action, Event
from game.language import _
from scenes.caverns import hints, landmarks, mat_choices, opening, panels, signs, squares, tips
from scenes.caverns.boss_card import BossCardScene
from scenes.caverns.choices import Choice, draw_choices
from scenes.caverns.knack import draw_knacks
from scenes.caverns.mat_playback import HOP_SECONDS, MatPlayback
from scenes.caverns.party import Party
from scenes.caverns.pile_contents import PileScene
from scenes.caverns.shop import draw_shop, expect_stall
from scenes.caverns.trade import TradeCounter
from scenes.parts.question import ask_first
from scenes.shell.app import App
from scenes.table.coach import TipSpot
from scenes.table.hint import Hint, draw_way
from scenes.table.turn_button import draw_turn_button
from scenes.ui.layout import FOOT, place, point_in
from scenes.ui.theme import Button
from scenes.ui.tween import wave
from scenes.ui.widgets import Icon, Row, Ui
from sprites.palette import BLUE, CREAM

_LONGEST_WALK = 0.8  # seconds: on a long way a cat runs


class MatScene(MatPlayback):
    def __init__(self, app: App, party: Party) -> None:
        super().__init__(app, party)
        self._trade = TradeCounter(self)
        self._routes: dict[int, moves.Route] = {}
        self._forecasts: dict[Action, list[Event]] = {}  # of each way to end the turn without a roll
        self._threats: dict[int, Fraction] = {}
        self._picking: type[Action] | None = None  # a button that needs to know which monster or which cat

    def rest(self) -> None:
        self.opening.dungeon = None
        self.view.arrange()
        self.view.fresh = self.shown.cat.square
        self._routes = moves.routes(self.shown) if self.shown.phase == "move" else {}
        self._forecasts = {}
        if self.shown.phase == "move":
            position = self.table.position
            self._forecasts = {Nap(): hints.after_a_nap(position), CallShop(): preview.after_shopping(position.dungeon)}
        self._threats = danger.threats(self.shown) if self.shown.phase == "move" else {}
        self._picking = None
        self._trade.opened_here &= self.table.match.can_undo

    def tip_spots(self) -> Iterable[TipSpot]:
        if self.party.setup.stacked:
            return ()
        return tips.on_the_mat(self.shown, self.where, self.home_of, self._routes, self.table.position.legal_actions())

    def hint_of(self, advised: Advice) -> Hint:
        hint = super().hint_of(advised)
        path = [action.square for action in advised.actions if isinstance(action, Step | Explore)]
        if not path:
            return hint
        # A click takes the cheapest way, so a deliberate detour is shown one leg at a time.
        while len(path) > 1 and not ((route := self._routes.get(path[-1])) and len(route.path) == len(path)):
            path.pop()
        if (route := self._routes.get(path[-1])) and route.meltdown:  # whatever else speaks for it, this matters most
            hint = super().hint_of(replace(advised, reason="let-off-steam", about=None))
        origin = self.shown.cat.square

        def way(ui: Ui) -> None:
            draw_way(ui, self.view.layout, origin, path)

        return replace(hint, controls=lambda: ["cancel", f"square-{path[-1]}"], mark_board=way)

    def unspent(self) -> Row:
        return [self.party.icon(self.shown.seat), Icon("mp"), str(self.shown.steps)]

    def draw(self, ui: Ui) -> None:
        places, view = self.places(ui), self.view
        pointed = self._declare_squares(ui)
        view.draw_ground(ui)
        hints.draw_signposts(ui, view, self.shown)
        glanced = self._glanced_at(ui)
        self._draw_marks(ui, pointed)
        if (square := glanced if pointed is None else pointed) is not None:
            hints.draw_served(ui, view, self.shown, square)
        self.hinter.mark_board(ui)
        view.draw_pieces(ui)
        if self.opening.dungeon is None:
            self.rumours.draw(ui, view.layout, self.shown, view.turning[0] if view.turning else None)
        view.draw_turning(ui)
        walking = self.phase == "move" and not self._picking
        if walking:
            self._draw_badges(ui)
        self._draw_panels(ui, places)
        self.dealer.draw(ui)
        self.opening.draw(ui, places["dealt"])
        prompt = self._draw_question(ui, places)
        if self.table.people:
            expect_stall(ui, self.where("stall"))
        self.draw_corner(ui, places["buttons"])
        self.draw_danger_button(ui, _("Where could a wandering monster find me?"))
        # The last event's card stays to be read until the next die is thrown.
        table = places["choices" if self.dealer.latest or self.opening.dungeon else "over"]
        self.throw.draw(ui, table, panels.speed_places(places["speed"])[1:2])
        self.draw_prompt(ui, prompt, places["prompt"])
        if walking and pointed is not None:
            self._draw_preview(ui, pointed)
        elif pointed is not None:
            hints.draw_callout(ui, view, self.shown, pointed, landmarks.rows_about(self.shown, pointed))
            self.read_square(partial(self._describe_door, pointed))
        elif glanced is not None:
            hints.draw_callout(ui, view, self.shown, glanced, landmarks.rows_about(self.shown, glanced))
        self.draw_overlays(ui)

    def _glanced_at(self, ui: Ui) -> int | None:
        """The square under the mouse while a die waits, or a replay is paused: then no square is a control."""
        waiting = self.throw.waiting or (self.replaying and not self.busy)
        pointer = ui.controls.pointer if ui.controls.device == "mouse" and not ui.controls.hovered else None
        if not (waiting and pointer) or self.dealer.latest or self.opening.dungeon:
            return None
        return next((it for it in self.view.mat.squares if self.view.layout.cell(it).collidepoint(pointer)), None)

    def _look_at_boss(self) -> None:
        self.app.stack.push(BossCardScene(self.app, self.shown))

    def _look_through(self, pile: Pile) -> None:
        self.app.stack.push(PileScene(self.app, self.shown, pile))

    @property
    def _at_a_stall(self) -> bool:
        """Whether the shop or a trade lies over the mat."""
        shown = self.shown
        return self.phase == "answer" or (shown.phase in ("shop", "offer") and shown.seat in self.table.people)

    @property
    def _covered(self) -> bool:
        return self._at_a_stall or self.phase == "knack"

    def _draw_panels(self, ui: Ui, places: dict[str, FRect]) -> None:
        shown, die = self.shown, self.speed_die
        self.draw_player_mats(ui)
        panels.draw_goal(ui, shown, places["goal"])
        if not (self._covered and places["stall"].colliderect(places["boss"])):
            panels.draw_boss(ui, shown, places["boss"], self._look_at_boss)
        panels.draw_candles(ui, shown, places["candles"])
        if not (self._covered and places["stall"].colliderect(places["piles"])):
            panels.draw_piles(ui, shown, places["piles"], self._look_through)
        if self.opening.dungeon is None:
            opening.draw_panel(ui, shown, places["deal"])
        panels.draw_speed(ui, self.party, places["speed"], None if die and self.throw.holds(die) else die, self.rolled)
        if not self.replaying:
            self._draw_buttons(ui, places)

    def _legal(self, kind: type[Action]) -> list[Action]:
        return [it for it in self.table.position.legal_actions() if isinstance(it, kind)] if self.phase else []

    def _declare_squares(self, ui: Ui) -> int | None:
        pointed = None
        for square in self.party.setup.mat.squares if self.phase in ("move", "door") and not self._picking else ():
            if ui.area(f"square-{square}", self.view.layout.cell(square), partial(self._click, square), previews=True):
                pointed = square
            ui.suggest(f"square-{self.shown.cat.square}")
        return pointed

    def _click(self, square: int) -> None:
        route = self._routes.get(square)
        if self.phase == "door":
            if PlaceDoor(square) in self._legal(PlaceDoor):
                self.play(PlaceDoor(square))
            else:
                self.complain([Icon("marks/place"), _("Choose a square with an arrow")])
        elif route and route.meltdown:
            cost = hints.cost_of(preview.after_a_meltdown(self.shown))
            words, go = _("So many steps would cause a meltdown."), partial(self.play_unasked, *route.actions)
            pictures: Row = [Icon("stress"), Icon("arrow"), *cost] if cost else []
            ask_first(self.app, "stress", words, go, pictures=pictures, advised=self.is_hinted(f"square-{square}"))
        elif route:
            self.hop = min(HOP_SECONDS, _LONGEST_WALK / len(route.path))
            self.play(*route.actions)
        elif square == self.shown.cat.square and (meant := self._meant_by_figure()):
            self._take(meant)
        elif square == self.shown.cat.square and (take_on := self._button_for(TakeOn)):
            take_on()
        elif square == self.shown.cat.square and self.app.controls.device != "mouse":
            self.focus.name = "nap"
        else:
            self.complain(squares.explain(moves.refusal(self.shown, square)))

    def _meant_by_figure(self) -> Action | None:
        """A click on somebody who shares the cat's square takes that monster on, or trades with that cat."""
        controls = self.app.controls
        piece = self.view.piece_at(controls.pointer) if controls.pointer and controls.device == "mouse" else None
        action = None if piece is None else TakeOn(piece) if isinstance(piece, str) else OpenTrade(piece)
        return action if action in self.table.position.legal_actions() else None

    def _draw_marks(self, ui: Ui, pointed: int | None) -> None:
        layout, box = self.view.layout, self.view.boxes[self.shown.seat]
        if self.table.awaited is not None:
            ui.icon("props/glow", point_in(box, (0.5, 0.7)), box.height * 1.1)
        for action in self._legal(PlaceDoor):
            assert isinstance(action, PlaceDoor)
            size = layout.scale * (0.7 if action.square == pointed else 0.45)
            across = 0.86 if landmarks.rumour_at(self.shown, action.square) else 0.5
            ui.picture("marks/place", point_in(layout.cell(action.square), (across, 0.5)), size)
        if self.phase == "move":
            risky = [square for square, chance in self._threats.items() if chance and self.app.settings.danger]
            hints.draw_routes(ui, self.view, self.shown, self._routes, pointed, risky)

    def _draw_badges(self, ui: Ui) -> None:
        shown, view = self.shown, self.view
        box = view.boxes[shown.seat]
        above = view.layout.beside(shown.cat.square, 0, -1)
        if len(view.crowds()[shown.cat.square]) <= 3 and above not in view.crowds():  # or it would hide somebody
            x, y = point_in(box, (0.5, 0.04 + 0.03 * wave(ui.time, 0.9)))
            ui.picture("effects/pointer", (x, y), 0.5, anchor=FOOT)
        hints.draw_costs(ui, view, self._routes)

    def _draw_preview(self, ui: Ui, pointed: int) -> None:
        threat = self._threats.get(pointed, 0) if self.app.settings.danger else 0
        hints.draw_preview(ui, self.view, self.shown, self._routes.get(pointed), pointed, threat)
        self.read_square(partial(squares.describe, self.party, self._routes.get(pointed), pointed, threat))

    def _describe_door(self, square: int) -> list[str]:
        fits = PlaceDoor(square) in self._legal(PlaceDoor)
        outcome = _("You can choose this square") if fits else _("Choose a square with an arrow")
        return [*squares.contents(self.party, square), outcome]

    def _button_for(self, kind: type[Action]) -> Callable[[], None] | None:
        legal = self._legal(kind)
        if len(legal) > 1:
            return partial(self._pick, kind)
        return partial(self._take, legal[0]) if legal else None

    def _pick(self, kind: type[Action] | None) -> None:
        self._picking = kind

    def _take(self, action: Action) -> None:
        self._trade.opened_here = isinstance(action, OpenTrade)
        self.play(action)

    def _draw_buttons(self, ui: Ui, places: dict[str, FRect]) -> None:
        buttons: list[tuple[str, type[Action], Row]] = [
            ("cat-shop", CallShop, [_("Call the shop. It ends your turn"), *self._outcome(CallShop(), "price")]),
            ("monster", TakeOn, [_("Take on a monster on your tile")]),
        ]
        if self.party.setup.seats > 1:
            buttons.append(("trade", OpenTrade, [_("Trade with a cat on your tile")]))
        for name, kind, tip in buttons:
            rect = places[name]
            ui.button(name, rect, self._button_for(kind), name, material=CREAM, beckons=kind is TakeOn)
            ui.tip(rect, tip)
        self._draw_place_badge(ui, places["cat-shop"], "price")
        self.draw_undo(ui, places["undo"])
        rect = places["nap"]
        if self.table.lingering is not None:
            self.draw_move_on(ui, rect, "tick", _("Done"))
            return
        # A cat can always push on, so there is never nothing left to do.
        draw_turn_button(ui, "nap", rect, self._button_for(Nap), "nap", _("Nap"), spent=False, material=BLUE)
        ui.tip(rect, [_("End your turn"), *self._outcome(Nap(), "nap")])
        self._draw_place_badge(ui, rect, "nap")

    def _outcome(self, action: Action, what: Hook | Quantity) -> Row:
        """Of a way to end the turn, with what the place under the cat does for it."""
        place = landmarks.place_for(self.shown, what)
        here = [Icon(landmarks.picture_of(place)), *signs.traits(place.traits)] if place else []
        return [*hints.cost_of(self._forecasts.get(action, [])), *here, *landmarks.last_chances(self.shown)]

    def _draw_place_badge(self, ui: Ui, button: FRect, what: Hook | Quantity) -> None:
        if self.phase == "move" and (place := landmarks.place_for(self.shown, what)):
            at = point_in(button, (0.1, 0.05 + 0.04 * wave(ui.time, 1.2)))
            ui.icon(landmarks.picture_of(place), at, 0.7 * button.height)

    def _draw_question(self, ui: Ui, places: dict[str, FRect]) -> Row:
        """Whatever a person must answer now. Returns the prompt that goes with it."""
        shown, party = self.shown, self.party
        if self._at_a_stall:
            stall = places["stall"]
            prompt = draw_shop(ui, self, stall) if shown.phase == "shop" else self._trade.draw(ui, stall)
            return self.caption if self.table.asking is None else prompt
        if self.table.asking is None:
            return self.caption
        face, middle = party.icon(self.table.asking), place(places["over"], places["over"].width, 3 * Button.LARGE)
        match shown.phase:
            case "knack":
                return draw_knacks(ui, self, places["stall"])
            case "door":
                return [face, _("Where does the cat door lead?"), Icon("cat-door")]
            case "symbol":
                draw_choices(ui, mat_choices.symbols(shown, self.play), middle, middle.height)
                return [face, _("Which comes first?")]
            case "option":
                options = mat_choices.options(shown, self._legal(Choose), self.play)
                draw_choices(ui, options, places["choices"], places["choices"].width / 2.5)
                return [face, _("What do you do?")]
        if self._picking:
            back = Choice("cancel", ["blocked"], _("Cancel"), (), partial(self._pick, None))
            targets = [mat_choices.target(party, it, self._take) for it in self._legal(self._picking)]
            draw_choices(ui, [*targets, back], middle)
            return [face, _("Which one?")]
        if self._legal(TakeOn):
            return [face, _("Take on the monster, or move on"), Icon("monster")]
        if any(route.explores and not route.stress for route in self._routes.values()):
            return [face, _("Choose a square to explore"), Icon("marks/explore")]
        return [
            face,
            _("Push on for stress, or have a nap") if not shown.steps else _("Walk, push on, or have a nap"),
            Icon("nap"),
        ]
