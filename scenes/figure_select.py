"""Who plays: for each seat a figure, a name, and a person or a bot."""

import secrets
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial

from pygame import FRect

from game.language import _
from game.luck import Luck
from game.seats import HUMAN, Seat
from saves.profiles import Profile
from scenes.app import App
from scenes.helping_hand import draw_hand_choice, hand_label
from scenes.library.family import FamilyScene
from scenes.stack import Scene
from scenes.table.figure import Figure
from scenes.ui.canvas import Canvas, around
from scenes.ui.input import Intent, Key
from scenes.ui.name_field import NameField
from scenes.ui.tween import arch
from scenes.ui.widgets import Row, Ui, spread
from sprites.palette import BLUE, GREEN, PURPLE, RED, SOFT_INK, TEAMS, WHITE

_MOST_SEATS = 4
_CARD = (420, 740)


@dataclass(frozen=True)
class Billing:
    """How a figure is presented."""

    name: str
    short: str  # the seat's name until one is typed
    about: Row
    pet: str | None = None
    tip: Row = ()


@dataclass(frozen=True)
class Troupe:
    """What one game offers at figure select."""

    figures: Mapping[str, Billing]
    bots: Sequence[str]
    first_players: Sequence[str]
    fewest_seats: int
    backdrop: Callable[[Canvas, float], None]


@dataclass
class _Chair:
    figure: str
    player: str
    name: NameField = field(default_factory=NameField)
    profile: Profile | None = None
    changed_at: float = -1
    hand: int = 0


def player_name(player: str) -> str:
    bots = {"random": _("Silly bot"), "easy": _("Easy bot"), "normal": _("Clever bot")}
    return bots.get(player, _("Person") if player == HUMAN else _("Bot"))


def player_icon(player: str) -> str:
    return "person" if player == HUMAN else f"bot-{player if player in ('random', 'easy', 'hard') else 'normal'}"


def draw_footer(
    ui: Ui, back: Callable[[], None], forward: Callable[[], None] | None, words: str, keys: bool = True
) -> None:
    """Back on the left and onwards on the right, in the same place on every set-up screen."""
    back_key, forward_key = (Key.BACK, Key.CONFIRM) if keys else (None, None)
    ui.button("back", FRect(80, 945, 280, 104), back, "left", _("Back"), key=back_key)
    ui.button("next", FRect(1460, 939, 380, 116), forward, "play", words, GREEN, key=forward_key, beckons=True)


class FigureSelectScene(Scene):
    def __init__(self, app: App, troupe: Troupe, then: Callable[[tuple[Seat, ...]], None]) -> None:
        super().__init__(app)
        self._troupe = troupe
        self._then = then
        self._chairs = [_Chair(*pair) for pair in zip(troupe.figures, troupe.first_players, strict=False)]

    @property
    def busy(self) -> bool:
        return super().busy or any(self.age - chair.changed_at < 1 for chair in self._chairs)

    def handle(self, intent: Intent) -> None:
        for chair in self._chairs:
            chair.name.handle(intent)

    def draw(self, ui: Ui) -> None:
        self._troupe.backdrop(ui, ui.time)
        ui.banner(around((960, 76), 700, 104), "person", _("Who is playing?"))
        for n, card in enumerate(spread(min(len(self._chairs) + 1, _MOST_SEATS), *_CARD, (960, 535), 28)):
            if n < len(self._chairs):
                self._draw_chair(ui, card, n, self._chairs[n])
            else:
                self._draw_empty_chair(ui, card)
        ui.button("deal", around((960, 997), 440, 104), self._deal, "die", _("Surprise us!"), PURPLE, repeats=True)
        typing = any(chair.name.typing for chair in self._chairs)
        draw_footer(ui, self.app.stack.pop, self._finish, _("Next"), keys=not typing)

    def _draw_empty_chair(self, ui: Ui, card: FRect) -> None:
        hovered = ui.area("add", card, self._add)
        ui.pill(card, WHITE, 40, 0.6 if hovered else 0.42)
        button = around((card.centerx, card.centery - 40), 170, 170)
        ui.panel(button, GREEN, 85)
        ui.icon("plus", (button.centerx - 2, button.centery - 4), 104)
        ui.label(_("One more player"), around((card.centerx, card.centery + 115), 380, 100), 42)

    def _draw_chair(self, ui: Ui, card: FRect, n: int, chair: _Chair) -> None:
        billing, team = self._troupe.figures[chair.figure], TEAMS[chair.figure]
        ui.panel(card, radius=40)
        stage = FRect(card.x + 16, card.y + 16, card.width - 32, 400)
        ui.panel(stage, team, 28, drop=0)
        ui.picture("effects/rays", stage.center, 0.62)
        jump = (self.age - chair.changed_at) / 0.45
        pose, lift = ("cheer", 40 * arch(jump)) if jump < 1 else ("idle", 0)
        feet = (stage.centerx - (22 if billing.pet else 0), stage.bottom - 48)
        pictures = f"posters/{chair.figure}"
        Figure(pictures, f"{pictures}-base", feet, 0.85, pose, lift=lift).draw(ui, ui.time)
        if billing.pet:
            Figure(billing.pet, None, (stage.right - 78, stage.bottom - 18), 0.5, pose, lift=lift).draw(ui, ui.time)
        for name, x, step in (("left", card.x + 36, -1), ("right", card.right - 36, 1)):
            turn = partial(self._turn, chair, step)
            ui.button(f"{name}-{n}", around((x, stage.centery), 76, 92), turn, name, material=BLUE, repeats=True)
        if len(self._chairs) > self._troupe.fewest_seats:
            corner = around((card.right - 26, card.y + 24), 68, 68)
            ui.button(f"remove-{n}", corner, partial(self._remove, n), "cross", material=RED, tip=_("Remove"))
        ui.text(billing.name, FRect(card.x + 20, stage.bottom + 4, card.width - 40, 46), 36)
        ui.row(billing.about, FRect(card.x + 20, stage.bottom + 48, card.width - 40, 38), 26, SOFT_INK)
        if billing.tip:
            ui.tip(FRect(card.x + 80, stage.y + 60, card.width - 160, stage.height + 26), billing.tip)
        corner_spot = stage.x + 50, stage.bottom - 56
        draw_hand_choice(ui, f"hand-{n}", corner_spot, chair.figure, chair.hand, partial(self._help, chair))
        self._draw_name(ui, FRect(card.x + 22, stage.bottom + 94, card.width - 44, 68), n, chair)
        players = (HUMAN, *self._troupe.bots)
        for player, rect in zip(players, spread(len(players), 86, 86, (card.centerx, card.y + 634), 10), strict=True):
            face = ui.choice(f"{player}-{n}", rect, partial(self._seat, chair, player), chair.player == player)
            ui.icon(player_icon(player), (face.centerx - 1, face.centery - 3), 64)
            ui.tip(rect, [player_name(player)])
            if chair.player == player:
                ui.tick(face, 36)
        ui.row(
            [player_name(chair.player), *hand_label(chair.hand)],
            FRect(card.x + 24, card.bottom - 54, card.width - 48, 38),
            28,
        )

    def _draw_name(self, ui: Ui, rect: FRect, n: int, chair: _Chair) -> None:
        if chair.player == HUMAN:
            button = FRect(rect.x - 4, rect.y - 6, 80, 76)
            face = ui.slab(f"profile-{n}", button, partial(self._ask_who, chair), BLUE, 30)
            ui.icon(chair.profile.picture if chair.profile else "mystery", face.move(-1, -3).center, 60)
            ui.tip(button, [_("Who are you?")])
            rect = FRect(rect.x + 88, rect.y, rect.width - 88, rect.height)
        chair.name.draw(ui, f"name-{n}", rect, self._troupe.figures[chair.figure].short, partial(self._type, chair))

    def _type(self, typist: _Chair | None) -> None:
        for chair in self._chairs:
            chair.name.typing = chair is typist

    def _ask_who(self, chair: _Chair) -> None:
        self._type(None)
        seated = [other.profile.id for other in self._chairs if other.profile and other is not chair]
        self.app.stack.push(FamilyScene(self.app, partial(self._sit_down, chair), seated))

    def _sit_down(self, chair: _Chair, profile: Profile | None) -> None:
        if profile or chair.profile:
            chair.profile, chair.name = profile, NameField(profile.name if profile else "")

    def _seat(self, chair: _Chair, player: str) -> None:
        self._type(None)
        chair.player = player
        if player != HUMAN:
            self._sit_down(chair, None)

    def _help(self, chair: _Chair, level: int) -> None:
        chair.hand, chair.changed_at = level, self.age

    def _add(self) -> None:
        taken = [chair.figure for chair in self._chairs]
        figure = next(figure for figure in self._troupe.figures if figure not in taken)
        self._chairs.append(_Chair(figure, HUMAN, changed_at=self.age))

    def _remove(self, n: int) -> None:
        del self._chairs[n]

    def _turn(self, chair: _Chair, step: int) -> None:
        """On to the next free figure; at a full table, swap with whoever has the next one."""
        figures = list(self._troupe.figures)
        ahead = [figures[(figures.index(chair.figure) + step * n) % len(figures)] for n in range(1, len(figures))]
        holders = {other.figure: other for other in self._chairs}
        wanted = next((figure for figure in ahead if figure not in holders), ahead[0])
        if wanted in holders:
            holders[wanted].figure, holders[wanted].changed_at = chair.figure, self.age
        chair.figure, chair.changed_at = wanted, self.age

    def _deal(self) -> None:
        dealt = Luck(secrets.token_hex(8), "figures").shuffled(self._troupe.figures)
        for chair, figure in zip(self._chairs, dealt, strict=False):
            chair.figure, chair.changed_at = figure, self.age

    def _finish(self) -> None:
        self._type(None)
        self._then(tuple(map(self._seated, self._chairs)))

    def _seated(self, chair: _Chair) -> Seat:
        name = chair.name.typed.strip() or self._troupe.figures[chair.figure].short
        return Seat(name, chair.figure, chair.player, chair.profile.id if chair.profile else None, chair.hand)
