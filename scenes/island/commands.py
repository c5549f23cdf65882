"""A person's turn: which squares and buttons do what."""

from collections.abc import Callable
from functools import partial

from game.core import Action
from game.island import danger, kamas, plans
from game.island.actions import Buy, Cast, Done, PickUp, Place
from game.island.adventure import Adventure
from game.island.opening import placements
from game.island.pieces import NOBODY, is_hero, owner
from game.island.plans import Plan, Refusal
from game.island.position import piece_actions
from game.language import _
from maps.island.spells import look_of
from maps.names import fill
from scenes.island.field import Field
from scenes.ui.widgets import Icon, Row


def explain(refusal: Refusal) -> Row:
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
        "not-in-line": ("target", _("That is out of reach")),  # unless the spell has words of its own
        "totem-hides": ("no-sight", _("The totem is in the way")),
        "figure-hides": ("no-sight", _("Somebody is in the way")),
    }[refusal]
    return [Icon(icon), words]


class Commands:
    """Built for each decision, from what the people at the screen may know."""

    def __init__(self, field: Field, play: Callable[..., None], complain: Callable[[Row], None]) -> None:
        self._field = field
        self._adventure: Adventure = field.shown
        self._play = play
        self._complain = complain
        self.piece = NOBODY
        self.spell: str | None = None  # the id of the one that was chosen by its button
        self.plans: dict[int, Plan] = {}
        self.spots: dict[int, Place | Buy] = {}  # where a figure may be put
        self._threats: dict[int, tuple[int, ...]] | None = None
        self._hinted: dict[int, Plan] = {}
        if self._adventure.phase == "place":
            self.spots = {place.square: place for place in placements(self._adventure)}
            self.piece = next(iter(self.spots.values())).piece
        elif self._adventure.phase == "play":
            self.select(self._adventure.movers[0])

    @property
    def legal(self) -> list[Action]:
        return piece_actions(self._adventure, self.piece) if self._adventure.phase == "play" else []

    @property
    def spent(self) -> bool:
        return self.legal == [Done(self.piece)]

    @property
    def marked(self) -> list[int]:
        return list(self.spots or self.plans)

    @property
    def followers(self) -> list[int]:
        """The pets that have yet to play after this piece."""
        adventure = self._adventure
        pets = adventure.pets_on_board(adventure.seat) if is_hero(self.piece) else adventure.waiting
        return [pet for pet in pets if pet != self.piece]

    @property
    def buying(self) -> bool:
        return bool(self.spots) and self._adventure.phase == "play"

    @property
    def threats(self) -> dict[int, tuple[int, ...]]:
        """Who could get this piece on each square. In a chase it is always the pet that is in danger."""
        adventure = self._adventure
        if self._threats is None:
            wards = adventure.pets_on_board(adventure.seat) if adventure.stage.goal == "catch" else [self.piece]
            ward = self.piece if self.piece in wards else next(iter(wards), None)
            self._threats = danger.threats(adventure, ward) if adventure.phase == "play" and ward is not None else {}
        return self._threats

    def stays(self, square: int) -> bool:
        """Whether choosing a square can only mean that the piece is to stay where it is."""
        adventure = self._adventure
        own = not self.spots and square == adventure.at[self.piece] and square not in self.plans
        return own and not (square in adventure.stage.demon_squares and is_hero(self.piece))

    def choose_spell(self, spell: str) -> None:
        self.spell = None if self.spell == spell else spell
        self.select(self.piece)

    def buy(self, pet: int) -> None:
        offers = [buy for buy in kamas.purchases(self._adventure, self.piece) if buy.pet == pet]
        if len(offers) == 1:
            self._play(offers[0])
        else:
            self.spots = {buy.square: buy for buy in offers}

    def cancel_buying(self) -> None:
        self.spots = {}

    def end_turn(self) -> None:
        self._play(*map(Done, (self.piece, *self.followers)))

    def click(self, square: int, open_shop: Callable[[], None]) -> None:
        if refusal := self.refusal(square):
            self._complain(refusal)
        elif square in self.spots:
            self._play(self.spots[square])
        elif square in self.plans:
            self._play(*self.plans[square].actions)
        elif (other := self._adventure.piece_at(square)) == self.piece:
            open_shop()
        else:
            self.select(other)

    def refusal(self, square: int) -> Row:
        """Why a click on the square would do nothing. Empty if it would do something."""
        other = self._adventure.piece_at(square)
        if square in self.marked:
            return ()
        if self.spots:
            return [Icon("marks/place"), _("Choose a square with an arrow")]
        if self.stays(square):
            return [Icon("tick"), _("To stay here, press the green button")]
        if other in self._adventure.movers:
            return ()
        if other in self.followers:
            return [Icon("tick"), _("First finish this move with the green button")]
        attempt = self._adventure, self.piece, square, self.spell
        refusal, aiming = plans.refusal(*attempt), plans.spell_for(*attempt)
        if refusal == "not-in-line" and aiming and (look := look_of(aiming.spell.id)).text:
            return [Icon(look.icon), _(look.text)]
        return explain(refusal)

    def select(self, piece: int) -> None:
        self.piece, self.spots, self._threats = piece, {}, None
        self.plans = plans.plans(self._adventure, piece, self.spell)
        if self.spell is None:
            self.plans |= {square: plan for square, plan in self._hinted.items() if plan.piece == piece}

    def follow_hint(self, piece: int, hinted: dict[int, Plan]) -> None:
        """A click on the square that a hint points at is to play its very move."""
        self.spell, self._hinted = None, hinted
        self.select(piece)

    def prompt(self) -> Row:
        roster, adventure = self._field.roster, self._adventure
        face = roster.icon(self.piece)
        if self.spots:
            hero = is_hero(self.piece) and not self.buying
            return [face, _("Choose where to start") if hero else _("Put your pet beside you"), Icon("marks/place")]
        if self.spent:
            return [face, _("Nothing more to do"), Icon("tick")]
        if not self.plans and kamas.purchases(adventure, self.piece):
            return [face, _("You can still buy a pet"), Icon("shop")]
        if not self.plans:  # with the spell that is chosen
            return [face, *explain("out-of-reach")]
        deeds = {type(plan.then) for plan in self.plans.values()}
        if any(self.deed(square) == "net" for square in self.plans):
            return [face, _("Catch that pet!"), Icon("net")]
        if self._field.homeward:
            return [face, _("Run to a flag!"), Icon("flag")]
        if any(map(self.deed, self.plans)):
            words = _("Walk, or choose a target") if adventure.mp else _("Choose a target")
            return [face, words, Icon("target" if adventure.stage.fights else "punch")]
        if len(adventure.movers) > 1:
            return [face, _("Move this pet, or choose another"), Icon("paw")]
        if PickUp(self.piece) in self.legal:
            return [face, Icon("kama"), fill(_("Pick up the {kama}, or walk on")), Icon("hand")]
        if PickUp in deeds:
            return [face, Icon("kama"), fill(_("Choose a {kama}, or a square to walk to"))]
        return [face, _("Choose a square to walk to") if is_hero(self.piece) else _("Move your pet"), Icon("mp")]

    def deed(self, square: int) -> str | None:
        """The icon of what would be done to whoever is on a square, if it is worth doing."""
        plan = None if self.spots else self.plans.get(square)
        if plan is None or self.is_not_mine(square):
            return None
        if isinstance(plan.then, Cast):
            return look_of(plan.then.spell).icon
        return "net" if plan.then is None and square in self._adventure.at else None

    def walks_to(self, square: int) -> bool:
        plan = None if self.spots else self.plans.get(square)
        return plan is not None and plan.path[-1:] == (square,) and square not in self._adventure.at

    def is_not_mine(self, square: int) -> bool:
        """Whether the screen already shows that a cage holds somebody else's pet."""
        cage, seat = self._adventure.cages.get(square), self._adventure.seat
        return cage is not None and (seat in cage.left_by or (cage.pet != NOBODY and owner(cage.pet) != seat))

    def act(self, action: Action) -> Callable[[], None] | None:
        """A button's callback, if the action is legal."""
        return partial(self._play, action) if action in self.legal else None
