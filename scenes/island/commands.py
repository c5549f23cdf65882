"""A person's turn: which squares and buttons do what, and how that is shown before the click."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.core import Action
from game.island import attacks, die, kamas, plans
from game.island.actions import Buy, Done, Fireball, PickUp, Place, Punch
from game.island.adventure import Adventure
from game.island.opening import placements
from game.island.pieces import NOBODY, is_hero
from game.island.plans import Plan, Refusal, Spell
from game.island.position import piece_actions
from game.language import _
from maps.names import fill
from scenes.island.field import Field
from scenes.ui.canvas import around
from scenes.ui.tween import wave
from scenes.ui.widgets import Icon, Row, Ui, percent, spread
from sprites.palette import CREAM, ORANGE, WHITE

_SPELL_ICONS: dict[type, str] = {Punch: "punch", Fireball: "fireball"}


def _explain(refusal: Refusal) -> Row:
    icon, words = {
        "bush": ("blocked", _("A bush is in the way")),
        "totem": ("blocked", _("The totem is in the way")),
        "friend": ("paw", _("That one is on your side")),
        "taken": ("blocked", _("Somebody is standing there")),
        "pets-cannot-catch": ("net", _("Only heroes can catch a pet")),
        "no-mp": ("mp-spent", _("No steps left")),
        "too-far": ("mp", _("That is too far")),
        "no-way": ("mp", _("The way round is too long")),
        "no-ap": ("ap-spent", _("Not enough action points")),
        "out-of-reach": ("target", _("That is out of reach")),
        "not-in-line": ("fireball", _("A Fireball flies along a row or a column")),
        "totem-hides": ("no-sight", _("The totem is in the way")),
        "figure-hides": ("no-sight", _("Somebody is in the way")),
    }[refusal]
    return [Icon(icon), words]


class Commands:
    """Made afresh for each decision, from what the people at the screen may know."""

    def __init__(self, field: Field, play: Callable[..., None], complain: Callable[[Row], None]) -> None:
        self._field = field
        self._adventure: Adventure = field.shown
        self._play = play
        self._complain = complain
        self.piece = NOBODY
        self.spell: Spell | None = None
        self._plans: dict[int, Plan] = {}
        self._spots: dict[int, Place | Buy] = {}  # where a figure may be put
        if self._adventure.phase == "place":
            self._spots = {place.square: place for place in placements(self._adventure)}
            self.piece = next(iter(self._spots.values())).piece
        elif self._adventure.phase == "play":
            self._select(self._adventure.movers[0])

    @property
    def legal(self) -> list[Action]:
        return piece_actions(self._adventure, self.piece) if self._adventure.phase == "play" else []

    @property
    def marked(self) -> list[int]:
        return list(self._spots or self._plans)

    @property
    def followers(self) -> list[int]:
        """The pets that have yet to play after this piece."""
        adventure = self._adventure
        pets = adventure.pets_on_board(adventure.seat) if is_hero(self.piece) else adventure.waiting
        return [pet for pet in pets if pet != self.piece]

    @property
    def buying(self) -> bool:
        return bool(self._spots) and self._adventure.phase == "play"

    def choose_spell(self, spell: Spell) -> None:
        self.spell = None if self.spell == spell else spell
        self._select(self.piece)

    def buy(self, pet: int) -> None:
        offers = [buy for buy in kamas.purchases(self._adventure, self.piece) if buy.pet == pet]
        if len(offers) == 1:
            self._play(offers[0])
        else:
            self._spots = {buy.square: buy for buy in offers}

    def cancel_buying(self) -> None:
        self._spots = {}

    def end_turn(self) -> None:
        self._play(*map(Done, (self.piece, *self.followers)))

    def click(self, square: int, open_shop: Callable[[], None]) -> None:
        other = self._adventure.piece_at(square)
        if square in self._spots:
            self._play(self._spots[square])
        elif self._spots:
            self._complain([Icon("marks/place"), _("Choose a square with an arrow")])
        elif square in self._plans:
            self._play(*self._plans[square].actions)
        elif other == self.piece and square in self._adventure.stage.demon_squares and is_hero(other):
            open_shop()
        elif other == self.piece:
            self._complain([Icon("tick"), _("To stay here, press the green button")])
        elif other in self._adventure.movers:
            self._select(other)
        elif other in self.followers:
            self._complain([Icon("tick"), _("First finish this move with the green button")])
        else:
            self._complain(_explain(plans.refusal(self._adventure, self.piece, square, self.spell)))

    def _select(self, piece: int) -> None:
        self.piece, self._spots = piece, {}
        self._plans = plans.plans(self._adventure, piece, self.spell)

    def prompt(self) -> Row:
        cast, adventure = self._field.cast, self._adventure
        face = cast.icon(self.piece)
        if self._spots:
            hero = is_hero(self.piece) and not self.buying
            return [face, _("Choose where to start") if hero else _("Put your pet beside you"), Icon("marks/place")]
        if not self._plans:
            return [face, _("Nothing more to do"), Icon("tick")]
        deeds = {type(plan.then) for plan in self._plans.values()}
        if any(self._catches(square) for square in self._plans):
            return [face, _("Catch that pet!"), Icon("net")]
        if deeds & {Punch, Fireball}:
            words = _("Walk, or choose a target") if adventure.mp else _("Choose a target")
            return [face, words, Icon("target" if adventure.stage.fights else "punch")]
        if len(adventure.movers) > 1:
            return [face, _("Move this pet, or choose another"), Icon("paw")]
        if PickUp in deeds:
            return [face, fill(_("Choose a {kama}, or a square to walk to")), Icon("kama")]
        return [face, _("Choose a square to walk to") if is_hero(self.piece) else _("Move your pet"), Icon("mp")]

    def _catches(self, square: int) -> bool:
        return self._plans[square].then is None and square in self._adventure.at

    def draw_marks(self, ui: Ui, pointed: int | None, ranging: Spell | None) -> None:
        """On the ground, under the figures."""
        layout, adventure = self._field.layout, self._adventure
        if ranging and not self._spots:
            self._draw_range(ui, ranging)
        if adventure.phase == "play":
            ui.glow(layout.cell(adventure.at[self.piece]).inflate(-24, -24), 20, 0.8 + 0.2 * wave(ui.time, 0.9))
        for square in self._spots:
            ui.cover("marks/reach", layout.cell(square))
            ui.cover("marks/place", layout.cell(square).move(0, round(3 * wave(ui.time, 1)) - 3))
        for square, plan in () if self._spots else self._plans.items():
            if isinstance(plan.then, Punch | Fireball) or self._catches(square):
                ui.cover("marks/range", layout.cell(square))
            elif plan.path:
                if not ranging:
                    ui.cover("marks/reach", layout.cell(square))
                ui.cover("marks/step-risky" if plan.locks else "marks/step", layout.cell(square))
        if pointed is not None and pointed in self.marked:
            ui.cover("marks/hover", layout.cell(pointed))
            if not self._spots:
                path = (adventure.at[self.piece], *self._plans[pointed].path)
                colour = ORANGE.base if self._plans[pointed].locks else WHITE
                ui.trail([layout.cell(square).center for square in path], colour)

    def _draw_range(self, ui: Ui, spell: Spell) -> None:
        adventure, stage, origin = self._adventure, self._adventure.stage, self._adventure.at[self.piece]
        for square in stage.fireball_range(origin) if spell == "fireball" else stage.exits[origin]:
            if square not in stage.island.things:
                seen = spell == "punch" or attacks.in_sight(adventure, self.piece, origin, square)
                ui.cover("marks/range" if seen else "marks/unseen", self._field.layout.cell(square))

    def draw_targets(self, ui: Ui) -> None:
        """Over the figures: who can be hit or caught, and which other pets could be chosen."""
        layout = self._field.layout
        if self._spots:
            return
        for square, plan in self._plans.items():
            deed = "net" if self._catches(square) else _SPELL_ICONS.get(type(plan.then))
            if deed:
                cell = layout.cell(square)
                ui.cover("marks/target", cell)
                at = cell.right - 16 * layout.scale, cell.top + (6 + 4 * wave(ui.time, 0.9)) * layout.scale
                ui.icon(deed, at, 54 * layout.scale)
        for pet in self._adventure.movers if len(self._adventure.movers) > 1 else ():
            if pet != self.piece:
                x, y = self._field.head(pet)
                ui.icon("paw", (x, y - 10 + 4 * wave(ui.time, 0.9)), 38 * layout.scale)

    def draw_preview(self, ui: Ui, square: int) -> None:
        """What a click on the square would cost and risk."""
        if self._spots or (plan := self._plans.get(square)) is None:
            return
        layout, adventure, numbers = self._field.layout, self._adventure, self._adventure.stage.numbers
        row: list[Icon | str] = [Icon("mp"), str(len(plan.path))] if plan.path else []
        if plan.then:
            cost = numbers.pick_up_cost if isinstance(plan.then, PickUp) else numbers.attack_cost
            row += [Icon("ap"), str(cost)]
            if isinstance(plan.then, PickUp) and adventure.ap >= numbers.attack_cost > adventure.ap - cost:
                row += [Icon("punch", grey=True), _("no attack after this")]
        if plan.locks:
            row += [Icon("lock"), percent(die.lock_odds(plan.locks))]
        target = adventure.piece_at(square)
        tall = target != NOBODY or square in adventure.cages
        above = layout.cell(square).move(0, -(110 if tall else 20) * layout.scale)
        above.height = layout.cell(square).bottom - above.top
        if not isinstance(plan.then, Punch | Fireball) or target == NOBODY:
            ui.bubble(row, above)
            return
        if isinstance(plan.then, Fireball):
            origin = plan.path[-1] if plan.path else adventure.at[self.piece]
            ui.trail([layout.above(origin, 50), layout.above(square, 50)], ORANGE.base, 12, 30)
        self._draw_odds(ui, ui.callout(above, 400, 176), row, adventure.hearts(target))

    def _draw_odds(self, ui: Ui, rect: FRect, costs: Row, hearts: int) -> None:
        ui.row(costs, FRect(rect.x + 16, rect.y + 12, rect.width - 32, 44), 28)
        odds = die.injury_odds(self._adventure.stage.numbers.damage)
        columns = spread(len(odds), 116, 98, (rect.centerx - 2, rect.y + 109), 8)
        for (count, chance), column in zip(odds.items(), columns, strict=True):
            ui.pill(column, CREAM.shade, 18, 0.7)
            icons = ["ko"] if count >= hearts else ["heart"] * count or ["armour"]
            ui.row([Icon(icon) for icon in icons], around((column.centerx, column.y + 30), 110, 50), 31)
            ui.text(percent(chance), around((column.centerx, column.bottom - 24), 104, 40), 30)

    def act(self, action: Action) -> Callable[[], None] | None:
        """A button's callback, if the action is legal."""
        return partial(self._play, action) if action in self.legal else None
