"""The island of a rumble or a raid, at the table."""

from scenes.island.field import Field
from scenes.island.masters.view import BoutView


class BoutField(Field, BoutView):
    """Both at once: a `Field` finds the room, and a `BoutView` fills it."""
