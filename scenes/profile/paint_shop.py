"""The paint shop: pick a hero or a cat, a part of it and a pot, and the paint flies over."""

from functools import partial

from pygame import FRect

from game.language import _
from game.looks import Choice, Coat, Dice, Outfit, parts_of, with_paints
from game.luck import Luck
from game.seats import CAT, HUMAN, Seat
from maps import names
from maps.caverns import tables
from maps.collectibles.paints import wares
from saves.profiles import Profile
from scenes.parts import looks
from scenes.parts.board import FEET
from scenes.parts.effects import Effects
from scenes.parts.figure import Figure
from scenes.profile.album_items import pot
from scenes.profile.workshop import WorkshopScene
from scenes.shell.app import App
from scenes.ui.input import Point
from scenes.ui.layout import (
    FOOT,
    REST,
    fit,
    grid,
    point_in,
    rows,
)
from scenes.ui.theme import Button, Gap, IconSize, Radius
from scenes.ui.tween import Animation, Clock, together
from scenes.ui.widgets import Ui
from sprites.cache import size_of
from sprites.repaint import USUAL

_TURNTABLE = "furniture/turntable"
# Where the paint lands on a poster.
_SPOTS = {"fur": (0.5, 0.6), "markings": (0.5, 0.46), "clothes": (0.5, 0.3), "prop": (0.8, 0.62)}
_HERO_SPOTS = {"hair": (0.5, 0.4), "skin": (0.5, 0.54), "clothes": (0.5, 0.73), "prop": (0.18, 0.56)}
_PETS = {4: (-0.11, 0.9), 3: (1.14, 0.885), 2: (0.88, 0.945)}  # by size: where they sit about their hero's poster
_PET_SCALE = 1.15  # beside a poster's
_TEAM_WIDTH = 1.75  # of a hero with her pets, in posters
_FLIGHT = 0.35  # time enough to repaint the figures' pictures in the background
_CAT_TRICKS = ("attack", "dizzy", "nap", "walk")
_PET_TRICKS = ("attack", "dizzy", "walk")


def _figures() -> dict[str, str]:
    """What each is called, by the id that a seat has for it."""
    heroes = {hero: names.hero(hero).name for hero in names.hero_ids()}
    return heroes | {CAT + cat: _(it.name) for cat, it in tables.classes().items()}


class PaintShopScene(WorkshopScene):
    def __init__(self, app: App, profile: Profile, figure: str | None = None) -> None:
        super().__init__(app, profile)
        self._shown = figure or profile.face.removesuffix("-pet")
        self._tab = 0
        self._clock = Clock()
        self._effects = Effects(self._clock)
        self._poster = FRect()  # where the figure was last drawn
        self._figure, *self._pets = self._new_figures()
        self._playing: Animation | None = None
        self._tickles = 0

    @property
    def choice(self) -> Coat | Outfit:
        return self.look.coat(self._shown.removeprefix(CAT)) if self._is_cat else self.look.outfit(self._shown)

    @property
    def busy(self) -> bool:
        return super().busy or self._playing is not None or self._effects.active

    @property
    def _is_cat(self) -> bool:
        return self._shown.startswith(CAT)

    @property
    def _part(self) -> str:
        return parts_of(self.choice)[self._tab]

    def usual(self) -> Coat | Outfit:
        return Coat(self._shown.removeprefix(CAT)) if self._is_cat else Outfit(self._shown)

    def surprise(self, luck: Luck) -> Coat | Outfit:
        """Skin stays as it is: a child may have chosen her own."""
        parts = [part for part in parts_of(self.choice) if part != "skin"]
        return with_paints(self.choice, dict(zip(parts, self.any_of(wares().paints, luck), strict=False)))

    def show(self, choice: Choice, source: Point) -> None:
        assert not isinstance(choice, Dice)
        figure = CAT + choice.cat if isinstance(choice, Coat) else choice.hero
        if figure != self._shown:  # an undo may belong to another
            self._turn_to(figure)
        self._playing = self._splash(source)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._clock.advance(seconds)
        if self._playing and next(self._playing, True):
            self._playing = None

    def draw(self, ui: Ui) -> None:
        room = self.draw_room(ui, "palette", _("{name}’s paint shop").format(name=self.profile.name))
        paints, parts, words = self.choice, parts_of(self.choice), self._words()
        faces, stand = rows(room.display, 2 * Button.LARGE + Gap.TIGHT, REST, gap=0)
        self._draw_faces(ui, faces)
        self._draw_figures(ui, stand)
        tabs = {part: (self._sign(part), words[part]) for part in parts}
        self.draw_tabs(ui, room.tabs, tabs, self._part, lambda part: setattr(self, "_tab", parts.index(part)))
        usual = f"parts/{self._model(self._part)}-{self._part}"
        self.draw_pots(ui, room.shelf, usual, lambda paint: with_paints(paints, {self._part: paint}))
        self.draw_buttons(ui)
        if not ui.calm:
            self._effects.draw(ui)

    def _draw_faces(self, ui: Ui, area: FRect) -> None:
        figures = _figures()
        cells = grid(area, len(figures), (1.3 * Button.LARGE, Button.LARGE))
        for (figure, name), rect in zip(figures.items(), cells, strict=True):
            face = ui.choice(figure, rect, partial(self._fetch, figure), figure == self._shown, Radius.NORMAL)
            ui.icon(looks.figure_face(self._seat(figure)), face.move(-1, -3).center, min(face.size) * 0.86)
            ui.tip(rect, [name])
            if figure == self._shown:
                ui.tick(face)

    def _draw_figures(self, ui: Ui, area: FRect) -> None:
        """The hero or cat on the turntable, and a hero's pets about it."""
        figure, (coming, *coming_pets) = self._figure, self._new_figures()
        width, height = size_of(f"{figure.pictures}-idle")
        room = area.scale_by(1 / _TEAM_WIDTH if self._pets else 1, 0.96)
        self._poster = fit(room.move_to(top=area.top - Gap.NORMAL), width / height, FOOT)
        figure.at, figure.scale = point_in(self._poster, FEET), self._poster.height / height
        wider = (1.5, 1.1) if self._pets else (1, 1)
        ui.picture(_TURNTABLE, figure.at, figure.scale / 1.5, anchor=(0.5, 0.32), stretch=wider)
        ui.area("tickle", self._poster.scale_by(1.5 if self._pets else 0.75, 0.75), self._tickle, repeats=True)
        figure.draw(ui, ui.time)
        ui.expect(coming.pictures, ("cheer", "idle", self._trick() if self._is_cat else "blink"), figure.scale)
        for pet, repainted, spot in zip(self._pets, coming_pets, _PETS.values(), strict=False):
            pet.at, pet.scale = point_in(self._poster, spot), _PET_SCALE * figure.scale
            pet.face(figure.at)
            pet.draw(ui, ui.time)
            ui.affords(f"{repainted.pictures}-cheer", pet.scale)  # sends for it while the paint flies

    def _words(self) -> dict[str, str]:
        words = {"fur": _("Fur"), "markings": _("Markings"), "clothes": _("Clothes"), "prop": _("Prop")}
        if self._is_cat:
            return words
        called = names.hero(self._shown)
        return words | {"hair": called.hair, "skin": called.skin, "fur": _("Pets")}

    def _model(self, part: str) -> str:
        """Whose part it is, as sprites/repaint.py names them."""
        if self._is_cat:
            return self._shown.removeprefix(CAT)
        return f"hero-{self._shown}" if part in _HERO_SPOTS else f"pet-{self._shown}"

    def _sign(self, part: str) -> str:
        model, alone = self._model(part), with_paints(self.usual(), {part: getattr(self.choice, part)})
        return looks.in_paints(f"parts/{model}-{part}", model, alone)

    def _seat(self, figure: str) -> Seat:
        return self.profile.seat(Seat("", figure, HUMAN, look=self.look))

    def _new_figures(self) -> list[Figure]:
        """The hero or cat, and then any pets. They are put in their places as they are drawn."""
        seat = self._seat(self._shown)
        pets = [] if self._is_cat else [looks.pet_picture(f"pets/{self._shown}-{size}", seat) for size in _PETS]
        figure = Figure(looks.worn(f"posters/{self._shown}", seat), looks.base(seat, poster=True), (0, 0))
        return [figure, *(Figure(pet, looks.pet_base(seat), (0, 0)) for pet in pets)]

    def _dress(self) -> None:
        self._figure, *self._pets = self._new_figures()

    def _splash(self, source: Point) -> Animation:
        part = self._part
        splat = pot(looks.paint(getattr(self.choice, part)) or USUAL[self._model(part)][part], "parts/splat")
        own_spot = (_SPOTS if self._is_cat else _HERO_SPOTS).get(part)
        targets = [own_spot] if own_spot else [(x, y - 0.14) for x, y in _PETS.values()]
        spots = [point_in(self._poster, target) for target in targets]
        for figure in (self._figure, *self._pets):
            figure.pose, figure.lift, figure.opacity = "blink", 0, 1
        for spot in spots:
            self._effects.fly(splat, source, spot, _FLIGHT, 0.9 if own_spot else 0.6, arc=IconSize.HUGE)
        yield from self._clock.wait(_FLIGHT)
        self._dress()
        for spot in spots:
            self._effects.burst(spot, splat, 7 if own_spot else 4, self._poster.width * (0.6 if own_spot else 0.3))
        self.app.mixer.play("purr" if self._is_cat else "sparkle")
        yield from together(*(figure.cheer(self._clock, 1) for figure in (self._figure, *self._pets)))

    def _turn_to(self, figure: str) -> None:
        self._shown = figure
        self._tab = self._tab if self._tab < len(parts_of(self.choice)) else 0
        self._dress()

    def _fetch(self, figure: str) -> None:
        self._turn_to(figure)
        self._playing = together(*(figure.drop_in(self._clock) for figure in (self._figure, *self._pets)))
        self.app.mixer.play("mew" if self._is_cat else "place")

    def _trick(self) -> str:
        tricks = _CAT_TRICKS if self._is_cat else _PET_TRICKS
        return tricks[self._tickles % len(tricks)]

    def _tickle(self) -> None:
        self._dress()
        self._playing = self._show_off(self._trick())
        self._tickles += 1

    def _show_off(self, pose: str) -> Animation:
        """A cat does a trick. A hero applauds those of the pets."""
        self.app.mixer.play("cheer" if self._pets else "purr" if pose == "nap" else "mew")
        performers = self._pets or [self._figure]
        for figure in performers:
            figure.pose = pose
        yield from self._figure.cheer(self._clock, 3) if self._pets else self._clock.wait(1.2)
        for figure in performers:
            figure.pose = "idle"
