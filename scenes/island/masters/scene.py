"""The screen of a rumble or a raid."""

from scenes.island.adventure import AdventureScene
from scenes.island.masters.field import BoutField
from scenes.island.masters.playback import BoutPlayback


class BoutScene(AdventureScene):
    field_type = BoutField
    playback_type = BoutPlayback
