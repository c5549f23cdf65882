"""Cards and a boss that the game does not ship. They are data alone, read by the game's own loader."""

import tomllib
from unittest.mock import patch

from maps.caverns import tables

CARDS = """
[fret-wand]
name = "Fret Wand"
type = "weapon"
count = 1
price = 3
traits = [{ modify = "roll", stat = "mg", add = 1, per = { stress = 1 } }]

[brittle-wand]
name = "Brittle Wand"
type = "weapon"
count = 1
price = 3
bonus = { mg = 5 }
traits = [{ on = "die-shows", value = 1, do = [{ kind = "lose-weapon" }] }]

[fishing-net]
name = "Fishing Net"
type = "weapon"
count = 1
price = 3
traits = [{ on = "die-shows", value = 1, do = [{ kind = "fish", amount = 1 }] }]

[wall-ball]
name = "Wall Ball"
type = "weapon"
count = 1
price = 3
traits = [{ modify = "roll", add = 1, per = { walls = 1 } }]

[hungry-gull]
name = "Hungry Gull"
type = "companion"
count = 1
price = 4
traits = [{ use = "after-roll", cost = { fish = 2 }, do = [{ kind = "add", amount = 1 }] }]

[angry-wasp]
name = "Angry Wasp"
type = "companion"
count = 1
price = 4
traits = [{ use = "after-roll", cost = { stress = 1 }, do = [{ kind = "add", amount = 2 }] }]

[loyal-pup]
name = "Loyal Pup"
type = "companion"
count = 1
price = 4
traits = [{ modify = "roll", add = 2, when = "helper" }]
"""

BOSSES = """
[mouse-king]
name = "Mouse King"
text = "Every lost roll gets on your nerves, and costs you fish that would have helped."
traits = [
    { on = "roll-lost", do = [{ kind = "stress", amount = 2 }, { kind = "fish", amount = -2 }] },
    { modify = "roll", stat = "dx", add = 1, per = { fish = 2 }, max = 2 },
]
kid = [[11, 11, 11], [10, 10, 9], [9, 9, 8], [7, 8, 7]]
advanced = [[13, 12, 12], [11, 11, 11], [10, 10, 10], [9, 9, 8]]
book = { kid = [0, 0, 0, 0], advanced = [0, 0, 0, 0] }
"""


def loaded(name, text, *arguments):
    """What `tables.NAME()` would give if its file held this text."""
    shipped = tables.table
    with patch.object(tables, "table", lambda wanted: tomllib.loads(text) if wanted == name else shipped(wanted)):
        return getattr(tables, name).__wrapped__(*arguments)


TRIAL_CARDS = loaded("cards", CARDS)
MOUSE_KING = loaded("bosses", BOSSES)["mouse-king"]
