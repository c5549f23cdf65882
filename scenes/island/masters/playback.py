"""The playback of a rumble or a raid."""

from game.core import Event
from game.island import events
from game.island.masters.events import MastersEvent
from scenes.island.playback import Playback
from scenes.ui.tween import Animation


class BoutPlayback(Playback):
    def animate(self, event: Event) -> Animation:
        if isinstance(event, MastersEvent | events.KnockedOut):
            self._note(event)
            self._field.show(self._field.shown)
            yield from self._clock.wait(0.15)
        else:
            yield from super().animate(event)
