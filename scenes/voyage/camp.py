"""The camp at the mouth of the cave: each hero teams up with a cat, and then each pair has the shop to itself."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial, reduce

from pygame import FRect

from game.bots.painted import advise, fair_cats, painters
from game.caverns.cards import Boss
from game.core import Action, Event
from game.language import _
from game.seats import CAT
from game.voyage import camp as camping
from game.voyage import events
from game.voyage.actions import Pack, Ready, TeamUp
from game.voyage.position import VoyagePosition
from scenes.caverns import signs
from scenes.caverns.notebook import CavernsNotebookScene
from scenes.caverns.shelf import Shelf
from scenes.caverns.shop import draw_stall, draw_ware, explain, stocked
from scenes.parts import looks
from scenes.parts.backdrop import draw_cave_mouth
from scenes.parts.corner import corner
from scenes.parts.figure import Figure
from scenes.parts.frame import draw_header, frame_of
from scenes.shell.app import App
from scenes.table.coach import TipSpot
from scenes.table.fallback import checked
from scenes.table.hint import Hint, Pondering, worth_a_try
from scenes.table.log import LogScene
from scenes.table.prompt import prompt_height
from scenes.table.scene import TableScene
from scenes.table.table import Table
from scenes.table.turn_button import draw_turn_button
from scenes.ui.canvas import STAGE
from scenes.ui.input import Point
from scenes.ui.layout import (
    REST,
    Share,
    columns,
    inset,
    place,
    point_in,
    rows,
)
from scenes.ui.theme import Button, Font, Gap, IconSize, Radius
from scenes.ui.tween import Animation
from scenes.ui.widgets import Icon, Row, Ui
from scenes.voyage.cat_card import draw_cat_card
from scenes.voyage.crew import cat_face, draw_crew_card, kit_of
from scenes.voyage.shown import arrival, note
from sprites.cache import size_of
from sprites.palette import CREAM, GOLD, PURPLE, SAND, WHITE

_CREW_CARD = 3.6 * Button.LARGE, 1.75 * Button.LARGE
_REPLAY_CONTROLS = 0.48  # of the screen's width


class CampScene(TableScene[VoyagePosition]):
    tune = "caverns"

    def __init__(self, app: App, table: Table[VoyagePosition], then: Callable[[], None]) -> None:
        super().__init__(app, table)
        self._then = then
        self._setup = table.position.setup
        self._shown = table.position.copy()
        self._picked: str | None = None  # a cat that is being looked at, and can still be changed
        self._asked: tuple[str, int] | None = None
        self._caption: Row = ()
        self._spots: dict[str | int, Point] = {}  # where each cat, ware and seat's card was last drawn
        self._shelves: dict[int, tuple[Shelf, Shelf]] = {}  # by seat: the stock, and the companions
        if self.replaying:
            past = table.shown_events()
            self._shown.camp = reduce(note, past, arrival(table.position))
            self._face(None if past else table.next_event)

    def update(self, seconds: float) -> None:
        before = self._view
        super().update(seconds)
        if self._view != before and self.app.stack.top is self:
            self.app.stack.refresh()

    @property
    def _view(self) -> tuple[bool, int]:
        """Which of the camp's views is up. Each has large pictures of its own to load."""
        return self._shown.camp.phase == "cat", self._shown.camp.seat

    def _face(self, coming: Event | None) -> None:
        """Turn to the seat that an event is about, as a replay has no position to say so."""
        if isinstance(coming, events.TeamedUp):
            self._shown.camp = replace(self._shown.camp, seat=coming.seat)
        elif isinstance(coming, events.ShelfFilled):
            self._shown.camp = note(self._shown.camp, coming)

    def catch_up(self) -> None:
        self._shown, self._picked = self.table.position.copy(), None
        if self._asked != (asked := (self._shown.camp.phase, self._shown.camp.seat)):
            self._asked, self._turn = asked, self.table.seats[asked[1]]
            self.app.controls.beware()
            self.hinter.switch(False)
        if self._shown.camp.phase == "cat":
            camp, seats = self._shown.camp, self.table.seats
            own = [cat for cat in fair_cats(self._setup, camp, seats) if painters(seats, camp, cat) == [camp.seat]]
            # After another person, a cat that lay ready could be confirmed by that person's late click.
            first = not any(cat and seat.is_person for cat, seat in zip(camp.cats, seats, strict=True))
            self._picked = own[0] if own and first and seats[camp.seat].is_person else None

    def obvious_action(self) -> Action | None:
        return None  # a person confirms even the only cat left, and may want to undo a purchase

    def animate(self, event: Event) -> Animation:
        self._caption = self._line(event) or self._caption
        watched = self.table.bot_is_acting or self.replaying
        self._face(event)
        match event:
            case events.TeamedUp(seat, cat):
                self._picked = cat
                self.app.mixer.play("mew")
                yield from self.clock.wait(0.6 if watched else 0.1)
                yield from self._carry(cat_face(self.table.seats[seat], cat), cat, seat)
                self._shown.camp = note(self._shown.camp, event)
                yield from self.toast.show(self._caption, looks.colour(self.table.seats[seat]), 1.1)
                self._picked = None
            case events.Packed(seat, card):
                yield from self.clock.wait(0.9 if watched else 0.05)
                self.app.mixer.play("buy")
                yield from self._carry(signs.picture_of(self._setup.caverns, card), card, seat)
                self._shown.camp = note(self._shown.camp, event)
                if watched:  # or the next seat's shop would replace it before it is seen
                    yield from self.clock.wait(0.6)
            case events.ShelfFilled(seat):
                self.app.mixer.play("bell")
                yield from self.hand_over(seat)
                if watched:
                    yield from self.clock.wait(0.5)
            case events.Descended():
                yield from self.clock.wait(0.6)
                self._then()
                yield  # what follows is for the caverns' own table to show

    def _carry(self, picture: str, name: str, seat: int) -> Animation:
        card = self._spots.get(seat, STAGE.center)
        self.effects.fly(picture, self._spots.get(name, STAGE.center), card, 0.5, 0.7)
        yield from self.clock.wait(0.5)
        self.effects.burst(card, "effects/sparkle", 6)

    def _line(self, event: Event) -> Row:
        if not isinstance(event, events.TeamedUp | events.Packed | events.ShelfFilled):
            return ()
        seat, caverns = self.table.seats[event.seat], self._setup.caverns
        face = Icon(looks.face(seat))
        if isinstance(event, events.TeamedUp):
            words = _("{name} teams up with the {cat}").format(name=seat.name, cat=_(self._setup.cats[event.cat].name))
            return [face, words, Icon(cat_face(seat, event.cat))]
        if isinstance(event, events.ShelfFilled):
            return [face, _("{name} goes shopping").format(name=seat.name), Icon("cat-shop")]
        words = _("{name} packs: {card}").format(name=seat.name, card=_(caverns.cards[event.card].name))
        return [face, words, Icon(signs.picture_of(caverns, event.card))]

    def tip_spots(self) -> Iterable[TipSpot]:
        return ()

    def ponder(self) -> Pondering:
        yield
        action = advise(self._setup, self._shown.camp, self.table.seats)
        return self._hint_of(checked(self.table.position, action, "the hint"))

    def ponder_simply(self) -> Pondering:
        return replace(self._hint_of((yield from self.table.consult("normal", self))), reason=worth_a_try())

    def _hint_of(self, action: Action) -> Hint:
        camp, seats = self._shown.camp, self.table.seats
        match action:
            case TeamUp(cat):
                own = camp.seat in painters(seats, camp, cat)
                reason: Row = [
                    Icon(cat_face(seats[camp.seat], cat)),
                    _("You painted this cat yourself")
                    if own
                    else _("This cat is strong where the party needs it most"),
                ]
                return Hint(reason, lambda: ["team-up" if self._picked == cat else f"cat-{cat}"])
            case Pack(card):
                picture = Icon(signs.picture_of(self._setup.caverns, card))
                return Hint([picture, _("This will help your cat most against the boss")], lambda: [f"buy-{card}"])
        return Hint([Icon("fish"), _("You are ready. Any fish that are left come along")], lambda: ["leave"])

    def open_notebook(self) -> None:
        self.app.stack.push(CavernsNotebookScene(self.app, self._setup.caverns))

    def open_log(self) -> None:
        self.app.stack.push(LogScene(self.app, [*filter(None, map(self._line, self.table.shown_events()))], []))

    def draw(self, ui: Ui) -> None:
        camp, asking, seats = self._shown.camp, self.table.asking is not None, self.table.seats
        draw_cave_mouth(ui, ui.time)
        header, body, footer = frame_of(ui)
        body, bar, strip = rows(body.union(footer), REST, Button.LARGE, prompt_height(ui))
        header = inset(header, corner(ui, 4).width - Button.SMALL, 0)
        crew, table = columns(place(body, body.width, body.width / 2.1), _CREW_CARD[0], REST, gap=Gap.WIDE)
        for n, rect in enumerate(rows(crew, *[_CREW_CARD[1]] * len(seats))):
            self._spots[n] = rect.center
            draw_crew_card(ui, rect, seats[n], camp.cats[n], kit_of(self._shown, n), n == camp.seat)
        boss, actions = columns(bar, REST, bar.width * (_REPLAY_CONTROLS if self.replaying else 0.3))
        undo, green = columns(actions, actions.height, REST)
        draw_phase = self._draw_cats if camp.phase == "cat" else self._draw_shop
        prompt = draw_phase(ui, header, table, green, asking)
        self._draw_boss(ui, boss)
        self.draw_undo(ui, undo)
        self.draw_corner(ui, actions)
        self.draw_prompt(ui, [Icon(looks.face(seats[camp.seat])), *prompt] if asking else self._caption, strip)
        self.effects.draw(ui)
        self.toast.draw(ui)

    @property
    def _boss(self) -> Boss:
        return self._setup.caverns.bosses[self._shown.camp.boss or ""]

    def _draw_advice(self, ui: Ui, rect: FRect) -> None:
        """What the boss's card will say, while the fish are still in the purse."""
        boss = self._boss
        ui.panel(rect, PURPLE, Radius.NORMAL, drop=7)
        head, note = rows(inset(rect, 12).move(-1, -2), IconSize.NORMAL, REST, gap=4)
        face, traits = columns(head, head.height, REST, gap=Gap.TIGHT)
        ui.icon(f"faces/boss-{boss.id}", face.center, face.height * 1.2)
        ui.row(signs.traits(boss.traits) or [_(boss.name)], traits, Font.BODY, WHITE, outlined=True)
        ui.pill(note, CREAM.light, Radius.SMALL)
        ui.text(_advice_on(boss), inset(note, Gap.TIGHT, 4), Font.SMALL, heavy=False)
        ui.say(_(boss.name))
        ui.say(_advice_on(boss))

    def _draw_boss(self, ui: Ui, rect: FRect) -> None:
        """The boss that is waiting, so that the party can prepare."""
        boss = self._boss
        ui.panel(rect, radius=Radius.LARGE, drop=7)
        inside = inset(rect, Gap.NORMAL, Gap.TIGHT).move(0, -3)
        face, name, needs, traits = columns(inside, inside.height, REST, Share(1.2), Share(1.2))
        ui.icon(f"faces/boss-{boss.id}", face.center, rect.height)
        ui.text(_(boss.name), name, Font.BODY)
        ui.row(signs.needs(boss.needs), needs, Font.LARGE)
        ui.row(signs.traits(boss.traits), traits, Font.BODY)
        ui.tip(rect, [_advice_on(boss)])

    def _draw_green(self, ui: Ui, rect: FRect, name: str, words: str, action: Action | None, beckons: bool) -> None:
        if not self.replaying:  # or its controls lie there
            draw_turn_button(ui, name, rect, partial(self.play, action) if action else None, "tick", words, beckons)

    def _draw_cats(self, ui: Ui, header: FRect, table: FRect, green: FRect, asking: bool) -> Row:
        camp, cats, seats = self._shown.camp, self._setup.cats, self.table.seats
        seat, free = seats[camp.seat], camping.free_cats(self._setup, camp)
        self._picked = free[0] if asking and len(free) == 1 else self._picked
        draw_header(ui, header, looks.face(seat), _("Who goes with {name}?").format(name=seat.name), looks.colour(seat))
        for cat, rect in zip(cats.values(), columns(inset(table, 0, 4), *[REST] * len(cats)), strict=True):
            pick = partial(self._pick, cat.id) if asking and cat.id in free else None
            self._spots[cat.id] = draw_cat_card(ui, rect, cat, camp, seats, self._picked == cat.id, pick)
        chosen = TeamUp(self._picked) if asking and self._picked else None
        theirs = painters(seats, camp, chosen.cat) if chosen else []
        others = [seats[n] for n in theirs if n != camp.seat]
        self._draw_green(ui, green, "team-up", _("Team up!"), chosen, not others)
        if asking:  # a second press must not be enough to take another's cat
            spare = self._picked or fair_cats(self._setup, camp, seats)[0]
            ui.suggest("team-up" if chosen and (not others or len(free) == 1) else f"cat-{spare}")
        if others:
            words = (
                _("{name} painted this cat too. Ask first!")
                if camp.seat in theirs
                else _("{name} painted this cat. Ask first!")
            )
            return [words.format(name=others[0].name), Icon("palette"), Icon(looks.face(others[0]))]
        if theirs:
            return [_("Team up with the cat that you painted, or pick another"), Icon("palette")]
        return [_("Pick a cat, then team up"), Icon("paw")]

    def _pick(self, cat: str) -> None:
        self._picked = cat
        self.app.mixer.play("purr")

    def _draw_pair(self, ui: Ui, area: FRect) -> None:
        """The hero and the cat who are shopping, and their fish."""
        camp = self._shown.camp
        seat, cat = self.table.seats[camp.seat], camp.cats[camp.seat] or ""
        stage, purse = rows(area, REST, Button.LARGE, gap=0)
        height = min(stage.height, stage.width * 0.85)
        ui.icon("effects/rays", point_in(stage, (0.5, 0.6)), stage.width)
        posters = looks.worn(f"posters/{seat.figure}", seat), looks.cat_picture(f"posters/{CAT}{cat}", seat, cat)
        for stem, feet, share in zip(posters, ((0.29, 0.9), (0.71, 0.95)), (1, 0.9), strict=True):
            Figure(stem, None, point_in(stage, feet), share * height / size_of(f"{stem}-idle")[1]).draw(ui, ui.time)
        ui.panel(purse, looks.colour(seat), Radius.LARGE, drop=7)
        ui.row([Icon("fish"), str(camp.kit.fish)], purse.move(0, -4), Font.HEADING, WHITE, outlined=True)

    def _draw_shop(self, ui: Ui, header: FRect, table: FRect, green: FRect, asking: bool) -> Row:
        setup, camp = self._setup, self._shown.camp
        seat = self.table.seats[camp.seat]
        draw_header(ui, header, looks.face(seat), _("A shop for {name}").format(name=seat.name), looks.colour(seat))
        side, stall = columns(table, REST, Share(2.8), gap=Gap.SECTION)
        advice, pair = rows(side, REST, Share(1.5), gap=0)
        self._draw_pair(ui, pair)
        self._draw_advice(ui, advice)
        wares = camping.wares(setup, camp)
        others = wares[len(camp.shelf) :]
        stock, companions = self._shelves.setdefault(camp.seat, (Shelf(camp.shelf), Shelf(others)))
        for card, rect in _draw_shelves(ui, stall, stock.places(camp.shelf), companions.places(others)):
            refusal, price = camping.refusal(setup, camp, card), str(setup.caverns.cards[card].price)
            click = partial(self.complain, explain(refusal)) if refusal else partial(self.play, Pack(card))
            self._spots[card], material = rect.center, SAND if refusal else GOLD
            draw_ware(ui, setup.caverns, f"buy-{card}", card, rect, material, click if asking else None, price)
        spent = all(camping.refusal(setup, camp, card) for card in wares)
        self._draw_green(ui, green, "leave", _("Ready!"), Ready() if asking else None, spent)
        if spent:
            return [_("You are ready. Any fish that are left come along"), Icon("tick")]
        ui.suggest(next(f"buy-{card}" for card in wares if not camping.refusal(setup, camp, card)))
        return [_("Golden things are yours for fish"), Icon("fish")]


def _advice_on(boss: Boss) -> str:
    return _(boss.text) if boss.text else _("This boss has no twist. Just beat its three numbers!")


def _draw_shelves(ui: Ui, area: FRect, *shelves: Sequence[str | None]) -> Iterator[tuple[str, FRect]]:
    """The pedlar's stall. Yields each ware with its place."""
    for places, line in zip(shelves, rows(draw_stall(ui, area), *[REST] * len(shelves)), strict=True):
        yield from stocked(ui, places, columns(line, *[line.height * 1.2] * len(places), gap=Gap.TIGHT))
