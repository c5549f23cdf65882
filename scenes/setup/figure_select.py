"""Who plays: for each seat a figure, a colour, a name, and a person or a bot. A game can start from here."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Protocol

from pygame import FRect

from game.language import _
from game.seats import HUMAN, Seat
from saves import last_table
from saves.format import Game
from saves.last_table import LastSeat
from saves.profiles import Profile
from scenes.parts import looks
from scenes.parts.figure import Figure
from scenes.parts.frame import draw_header, frame_of
from scenes.parts.helping_hand import draw_hand_choice, hand_label
from scenes.parts.keyboard import draw_name_field
from scenes.parts.pages import draw_add_card
from scenes.parts.players import draw_own_pad, draw_player_choices, player_name
from scenes.profile.family import FamilyScene
from scenes.profile.paint_shop import PaintShopScene
from scenes.setup.seating import Chair, Seating
from scenes.shell.app import App
from scenes.shell.scene import Scene
from scenes.ui import layout
from scenes.ui.canvas import Canvas
from scenes.ui.input import Intent, Key
from scenes.ui.layout import REST, columns, inset, place, point_in, rows
from scenes.ui.theme import LINE, Button, Font, Gap, IconSize, Radius
from scenes.ui.tween import arch, wave
from scenes.ui.widgets import Icon, Row, Ui
from sprites.cache import size_of
from sprites.palette import BLUE, CREAM, GOLD, GREEN, PURPLE, RED, SOFT_INK, TEAL

_LARGEST_CARD = (500, 900)
_JUMP_SECONDS = 0.45


@dataclass(frozen=True)
class FigureInfo:
    name: str
    short: str  # the seat's name until one is typed
    about: Row
    pet: str | None = None
    tip: Row = ()


class GameOptions(Protocol):
    """All of a new game but its seats. They have defaults, so their own screen need not be opened."""

    @property
    def complete(self) -> bool: ...

    def summary(self, seats: tuple[Seat, ...]) -> Row: ...

    def screen(self, seats: tuple[Seat, ...], start: Callable[[Game], None]) -> Scene: ...

    def new_game(self, seats: tuple[Seat, ...]) -> Game: ...


@dataclass(frozen=True)
class GameOffer:
    """What one game offers at figure select."""

    figures: Mapping[str, FigureInfo]
    fewest_seats: int  # bots make up the number
    backdrop: Callable[[Canvas, float], None]
    options: GameOptions
    instead: Callable[[tuple[Seat, ...]], Mapping[str, FigureInfo]] = lambda _seats: {}  # with the options as they are


def _point_at(ui: Ui, rect: FRect) -> None:
    """From the side: from above, the finger would hide the figure's dice."""
    ui.ring(inset(rect, -Gap.TIGHT / 2), GOLD.base)
    ui.picture("icons/finger", (rect.left - Gap.NORMAL + 6 * wave(ui.time, 0.8), rect.centery), 0.7, turn=-90)


class FigureSelectScene(Scene):
    def __init__(
        self, app: App, offer: GameOffer, start: Callable[[Game], None], last: Sequence[LastSeat] | None = None
    ) -> None:
        super().__init__(app)
        self._offer = offer
        self._start = start
        last = last_table.load(app.data).seats if last is None else last
        self._seating = Seating(app.profiles, {name: it.short for name, it in offer.figures.items()}, last)
        self._chairs = self._seating.chairs
        while len(self._chairs) < offer.fewest_seats:
            self._seating.add("easy" if self._chairs else HUMAN)
        self._jumps = {chair: (self._state_of(chair), -1.0) for chair in self._chairs}
        app.listener_present = self._seating.has_listener

    @property
    def busy(self) -> bool:
        return super().busy or any(self.age - began < 1 for _state, began in self._jumps.values())

    def resume(self) -> None:
        self._seating.look_again()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.app.listener_present = self._seating.has_listener

    def handle(self, intent: Intent) -> None:
        for chair in self._chairs:
            chair.name.handle(intent)
        if intent == Key.HINT and (pad := self.app.dispatcher.pad):
            self._seating.join(pad)

    @staticmethod
    def _state_of(chair: Chair) -> object:
        return chair.figure, chair.hand, chair.pad, chair.colour, chair.profile

    def _jump_of(self, chair: Chair) -> float:
        """A figure jumps when its seat is changed. This is how far it has got, which passes 1 as it lands."""
        if chair not in self._jumps or self._jumps[chair][0] != self._state_of(chair):
            self._jumps[chair] = self._state_of(chair), self.age
        return (self.age - self._jumps[chair][1]) / _JUMP_SECONDS

    def draw(self, ui: Ui) -> None:
        for n, chair in enumerate(self._chairs):
            chair.name.typing &= self.focus.name == f"name-{n}"
        self._offer.backdrop(ui, ui.time)
        frame, seats = frame_of(ui), self._seating.seats()
        draw_header(ui, frame.header, "person", _("Who is playing?"))
        ui.say(_("Press the green button to start."))
        strip = place(inset(frame.body, Gap.NORMAL, Gap.TIGHT), frame.body.width, _LARGEST_CARD[1])
        cards = columns(strip, *[_LARGEST_CARD[0]] * (len(seats) + (not self._seating.is_full)), gap=Gap.WIDE)
        figures = self._offer.instead(seats) or self._offer.figures
        for n, (chair, seat) in enumerate(zip(self._chairs, seats, strict=True)):
            self._draw_chair(ui, cards[n], n, chair, seat, figures[chair.figure])
        if not self._seating.is_full:
            draw_add_card(ui, "add", cards[-1], self._seating.add, _("One more player"))
        self._draw_footer(ui, frame.footer, seats)

    def _draw_footer(self, ui: Ui, area: FRect, seats: tuple[Seat, ...]) -> None:
        options, typing = self._offer.options, any(chair.name.typing for chair in self._chairs)
        back_key, start_key = (None, None) if typing else (Key.BACK, Key.CONFIRM)
        widths = ui.button_width(_("Back"), area.height), area.height, REST, ui.button_width(_("Start"), area.height)
        back, deal, plan, start = columns(area, *widths, gap=Gap.WIDE)
        ui.button("back", back, self.app.stack.pop, "left", _("Back"), key=back_key)
        ui.button("deal", deal, self._seating.deal_figures, "die", "", PURPLE, repeats=True, tip=_("Surprise us!"))
        face = ui.slab("next", plan, self._open_options, CREAM, Radius.LARGE)
        summary, pencil = columns(inset(face, Gap.WIDE, Gap.TIGHT).move(0, -3), REST, IconSize.NORMAL)
        ui.row(options.summary(seats), summary, Font.LARGE)
        ui.icon("pencil", pencil.center, pencil.width)
        ui.tip(plan, [_("Choose what to play")])
        begin = (lambda: self._begin(options.new_game(self._seating.seats()))) if options.complete else None
        ui.button("start", start, begin, "play", _("Start"), GREEN, key=start_key, beckons=True)

    def _draw_chair(self, ui: Ui, card: FRect, n: int, chair: Chair, seat: Seat, info: FigureInfo) -> None:
        line = Font.SMALL * LINE
        ui.panel(card, radius=Radius.LARGE)
        heights = REST, Font.BODY * LINE, line, Button.NORMAL, Button.NORMAL, line
        stage, title, about, name, players, label = rows(inset(card, Gap.NORMAL), *heights, gap=Gap.TIGHT)
        self._draw_figure(ui, stage, chair, seat)
        if info.tip:
            ui.tip(inset(stage, Button.NORMAL, 0).union(inset(about, Button.NORMAL, 0)), info.tip)
        self._draw_figure_buttons(ui, stage, n, chair, seat)
        ui.text(info.name, title, Font.LARGE)
        ui.row(info.about, about.move(0, -Gap.TIGHT), Font.SMALL, SOFT_INK)
        self._draw_name(ui, inset(name, 0, Gap.TIGHT / 2).move(0, -Gap.TIGHT), n, chair, seat)
        choose = partial(self._seating.set_player, chair)
        draw_player_choices(ui, players.move(0, -Gap.TIGHT / 2), n, chair.player, choose)
        listens: Row = [Icon("voice")] if chair.profile and chair.profile.read_to else []
        ui.row([*listens, player_name(chair.player), *hand_label(chair.hand)], label, Font.SMALL)

    def _draw_figure(self, ui: Ui, stage: FRect, chair: Chair, seat: Seat) -> None:
        pet, base = self._offer.figures[chair.figure].pet, looks.base(seat, poster=True)
        ui.panel(stage, looks.colour(seat), Radius.NORMAL, drop=0)
        ui.icon("effects/rays", stage.center, min(stage.size))
        width, height = size_of(base)
        scale, jump = min(0.94 * stage.height / height, 0.72 * stage.width / width), self._jump_of(chair)
        pose, lift = ("cheer", IconSize.SMALL * arch(jump)) if jump < 1 and not ui.calm else ("idle", 0)
        feet = point_in(stage, (0.45 if pet else 0.5, 0.5))[0], stage.centery + 0.4 * height * scale
        Figure(looks.worn(f"posters/{chair.figure}", seat), base, feet, scale, pose, lift=lift).draw(ui, ui.time)
        if pet:
            beside = point_in(stage, (0.8, 0))[0], feet[1] + Gap.WIDE
            Figure(looks.pet_picture(pet, seat), None, beside, 0.58 * scale, pose, lift=lift).draw(ui, ui.time)

    def _draw_figure_buttons(self, ui: Ui, stage: FRect, n: int, chair: Chair, seat: Seat) -> None:
        rim, inside = inset(stage, -Gap.WIDE + Gap.TIGHT), inset(stage, Gap.TIGHT, Gap.NORMAL)
        for name, side, step in (("left", layout.LEFT, -1), ("right", layout.RIGHT, 1)):
            arrow, turn = place(rim, Button.SMALL, Button.NORMAL, side), partial(self._seating.turn_figure, chair, step)
            ui.button(f"{name}-{n}", arrow, turn, name, repeats=True, tip=_("Another figure"))
        swatch = place(rim, Button.SMALL, Button.SMALL, layout.TOP_LEFT)
        recolour = partial(self._seating.turn_colour, chair)
        ui.button(f"colour-{n}", swatch, recolour, looks.emblem(seat), "", CREAM, repeats=True, tip=_("Another colour"))
        if chair.player == HUMAN:
            at = swatch.right + Button.SMALL - Gap.NORMAL, swatch.centery
            draw_own_pad(ui, self.app, at, n, chair.pad, partial(self._seating.give_pad, chair))
        if len(self._chairs) > self._offer.fewest_seats:
            corner = place(rim, Button.SMALL, Button.SMALL, layout.TOP_RIGHT)
            ui.button(f"remove-{n}", corner, partial(self._chairs.remove, chair), "cross", "", RED, tip=_("Remove"))
        hand = place(inside, Button.NORMAL, Button.NORMAL, layout.BOTTOM_LEFT)
        draw_hand_choice(ui, f"hand-{n}", hand.center, chair.figure, chair.hand, partial(setattr, chair, "hand"))
        if chair.profile:
            spot, paint = hand.move_to(right=inside.right), partial(self._paint, chair, chair.profile)
            if self._offer.figures[chair.figure].pet:  # which sits in that corner
                spot.centery = (rim.top + Button.SMALL + rim.centery - Button.NORMAL / 2) / 2
            ui.button(f"paint-{n}", spot, paint, "palette", material=TEAL, tip=_("Paint shop"))

    def _draw_name(self, ui: Ui, rect: FRect, n: int, chair: Chair, seat: Seat) -> None:
        if chair.player == HUMAN:
            button, rect = columns(rect, rect.height, REST, gap=Gap.TIGHT)
            face = ui.slab(f"profile-{n}", button, partial(self._ask_who, chair), BLUE, Radius.NORMAL)
            ui.icon(looks.face(seat) if chair.profile else "mystery", face.move(-1, -3).center, IconSize.NORMAL)
            ui.tip(button, [_("Who are you?")])
            if chair is self._unclaimed():
                _point_at(ui, button)
        draw_name_field(ui, self.app, chair.name, f"name-{n}", rect, self._offer.figures[chair.figure].short)

    def _unclaimed(self) -> Chair | None:
        """A guest's seat that could take a profile. A guest plays without paints, and earns no stickers."""
        guests = (it for it in self._chairs if it.player == HUMAN and not (it.profile or it.asked_who))
        return next(guests, None) if self._seating.absent else None

    def _ask_who(self, chair: Chair) -> None:
        chair.asked_who = True
        seated = [other.profile.id for other in self._chairs if other.profile and other is not chair]
        self.app.stack.push(FamilyScene(self.app, partial(self._seating.sit, chair), seated))

    def _paint(self, chair: Chair, profile: Profile) -> None:
        self.app.stack.push(PaintShopScene(self.app, profile, chair.figure))

    def _open_options(self) -> None:
        self.app.stack.push(self._offer.options.screen(self._seating.seats(), self._begin))

    def _begin(self, game: Game) -> None:
        pads = self.app.dispatcher.pads
        pads.free_all()
        for chair in self._chairs:
            pads.give(chair.figure, chair.pad)
        last_table.amend(self.app.data, seats=self._seating.to_remember())
        self._start(game)
