"""The playback of a rumble or a raid: the board's animations, with the captions, the panels and the parties."""

from game.core import Event
from game.island import events
from game.island.masters import events as masters
from game.island.masters.bout import Raid
from game.island.pieces import PETS, RAIDERS, hero_of
from game.island.position import IslandPosition
from game.island.results import Result
from scenes.island import moments, narration
from scenes.island.field import Field
from scenes.island.masters import movements
from scenes.island.masters.animation_tools import Tools
from scenes.island.masters.animator import Animator, is_animated
from scenes.island.masters.field import BoutField
from scenes.island.masters.narration import chief_lands, headline
from scenes.island.playback import Playback
from scenes.island.tray import Tray
from scenes.table.scene import TableScene
from scenes.ui.tween import Animation, together
from sprites.palette import BLUE, GOLD, NAVY

_STAR_SECONDS, _STAR_GAP = 0.5, 0.12


class BoutPlayback(Playback):
    def __init__(self, scene: TableScene[IslandPosition], field: Field, tray: Tray) -> None:
        super().__init__(scene, field, tray)
        assert isinstance(field, BoutField)
        self._tools = Tools(
            field, scene.clock, scene.effects, self._mixer.play, lambda: scene.app.settings.reduced_motion
        )
        self._animator = Animator(self._tools, self._noted)
        self._raiders_turn = False  # it is too quick for a caption at each event

    def animate(self, event: Event) -> Animation:
        if is_animated(event):
            yield from self._animate_here(event)
            return
        self._raiders_turn = False
        if isinstance(event, events.Stepped):
            self._field.figures[event.piece].sunk = 0
        yield from super().animate(event)

    def finish(self) -> Animation:
        """Whatever is still moving."""
        return self._animator.finish()

    def _animate_here(self, event: masters.MastersEvent | events.KnockedOut) -> Animation:
        timeline, following = self._tools.timeline, self._table.next_event
        if row := headline(event):
            self.caption, self._raiders_turn = row, True
        if isinstance(event, masters.RaidersStrike):
            self._tray.clear()
        elif isinstance(event, masters.Scored):
            yield from timeline.alongside(self._fly_stars(event))
        yield from self._animator.animate(event, following)
        if isinstance(event, masters.Landed) and event.raider == self._tools.view.bout.arena.numbers.raid.chief.id:
            yield from self._animator.finish()
            yield from self._greet_chief(event)

    def _noted(self, event: Event) -> None:
        field = self._field
        if not self._raiders_turn:
            self.caption = narration.line(event, field.roster, field.stage) or self.caption
        if isinstance(event, masters.PetsLostHeart) or (isinstance(event, masters.Hurt) and event.piece in PETS):
            self._mixer.play("sad-mew")
            self._effects.pop("icons/pet-heart", field.areas.goal.center, 0.9, 0.9, -field.areas.goal.height)
        if isinstance(event, masters.PetsLostHeart):
            for pet in filter(PETS.__contains__, field.figures):
                self._tools.timeline.add_tail(movements.fright(self._tools, self._tools.take(pet)), pet)

    def _fly_stars(self, event: masters.Scored) -> Animation:
        field, tools, hero = self._field, self._tools, hero_of(event.seat)
        yield from tools.timeline.wait()
        self.caption = narration.line(event, field.roster, field.stage)
        start = field.head(hero) if hero in field.figures else field.layout.rect.center
        if hero in field.figures and not field.figures[hero].sunk:
            tools.timeline.add_tail(tools.take(hero).cheer(self._clock, 1), hero)
        for _star in range(event.stars):
            self._mixer.play("star")
            self._effects.fly("icons/moon-star", start, field.chest_spot(event.seat), _STAR_SECONDS, 0.8)
            yield from self._clock.wait(_STAR_GAP)
        yield from self._clock.wait(_STAR_SECONDS - _STAR_GAP)
        tools.burst("effects/sparkle", field.chest_spot(event.seat), 5)

    def _greet_chief(self, event: masters.Landed) -> Animation:
        tools, figure = self._tools, self._field.figures[event.piece]
        self._mixer.play("raider-horn")
        yield from figure.cheer(self._clock, 1)
        self._mixer.play("thud")
        yield from together(
            movements.ring(tools, "effects/shockwave", figure.at),
            self._toast.show(chief_lands(event.raider), NAVY, 1.5),
        )

    def _ended(self, event: events.AdventureEnded) -> Animation:
        result, field = event.result, self._field
        if not isinstance(field.shown, Raid) or result.ending == "cut-short":
            yield from super()._ended(event)
            return
        self._note(event)
        if self._table.skipping:
            yield from self.party.slow_down()
        toast = self._toast.show(self.caption, GOLD if result.defended else BLUE, 1.4)
        yield from self._tools.timeline.alongside(together(toast, self._curtain_call(result)))
        seats = range(field.stage.seats)
        yield from self.party.hold(moments.raid(field.roster, seats, result.defended), *seats)

    def _curtain_call(self, result: Result) -> Animation:
        """The beaten raiders run for the sea, or the pets hide from them. The winners cheer."""
        tools, view = self._tools, self._tools.view
        for piece, figure in view.figures.copy().items():
            if piece in RAIDERS and result.defended:
                self._animator.send_off(piece, movements.flee(tools, figure, view.seaward(view.shown.at[piece])))
            elif piece in PETS and not result.defended:
                tools.pop("effects/puff", tools.above(figure.at, 0.25), 0.7)
                self._animator.send_off(piece, figure.vanish(self._clock))
            elif (piece in RAIDERS or result.defended) and figure.alive:
                figure.sunk = 0
                tools.timeline.add_tail(figure.cheer(self._clock, 3), piece)
        yield from tools.timeline.wait(tails_too=True)
