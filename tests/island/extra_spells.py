"""Spells that only the tests have. They are added as a developer would add one: as rows of spells.toml."""

import tomllib
from contextlib import contextmanager
from unittest import mock

from maps import read_table
from maps.island import spells

LOB = """
[lob]
adventures = [5, 6, 7]
casters = ["panda"]
cost = 5
range = [2, 3]
shape = "any"
sight = false
targets = ["enemy"]
effects = [{ kind = "damage", amount = 2 }]
look = { name = "Lob", icon = "volcano", sound = "rumble", missile = "effects/rock" }
"""

# Cheap, for everybody, and good against cages: all that LOB is not.
SPARK = """
[spark]
adventures = [4, 5, 6, 7]
casters = ["heroes", "pets"]
cost = 3
range = [1, 2]
shape = "line"
sight = true
targets = ["enemy", "cage"]
effects = [{ kind = "damage", amount = 1 }]
look = { name = "Spark", icon = "critical", sound = "hit", missile = "effects/sparkle" }
"""


@contextmanager
def added(rows):
    def read(name):
        return read_table(name) | (tomllib.loads(rows) if name == "island/spells" else {})

    spells._entries.cache_clear()
    try:
        with mock.patch.object(spells, "read_table", read):
            yield
    finally:
        spells._entries.cache_clear()
