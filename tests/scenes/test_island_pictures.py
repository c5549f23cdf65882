"""With a non-reader at the island's table there is no jargon, and a name of the game's comes after its picture."""

import re
from typing import get_args

from game.bots.island.advice import Advice, Reason
from game.island.plans import Refusal
from scenes.island import advice, commands
from scenes.ui.rows import Icon, settled
from tests.scenes.test_island_layout import window
from tests.scenes.test_island_table import first_turn
from tests.scenes.test_turn_ends import drawn

JARGON = re.compile(r"%|\b[MAH]P\b")
PICTURES = {"kama": "kama", "dofus": "dofus", "demon square": "demon-square"}


def faults(rows):
    found = []
    for row in (settled(row, True) for row in rows):
        for n, words in enumerate(row):
            before = " ".join(it.name for it in row[:n] if isinstance(it, Icon))
            if isinstance(words, str):
                unpictured = [name for name, icon in PICTURES.items() if name in words.lower() and icon not in before]
                found += [words] if unpictured or JARGON.search(words) else []
    return found


def rows_on(couch, pictorial=True, pointed=None):
    """Every row, tooltip and lettering but the goal, whose picture is drawn apart from its words."""
    ui = window((1280, 720))
    ui.pictorial, ui.controls.hovered = pictorial, pointed
    letterings, _faults = ui.survey(couch.scene, set())
    rows = [row for row, _rect in (*ui._rows, *ui.tips)]
    return rows + [[it.text] for it in letterings if JARGON.search(it.text)]


def test_the_table_with_its_prompts_previews_and_tooltips(sit):
    for picture in (". W X . $", "$ W . . X"):
        couch, _table = drawn(sit, 6, picture)
        for square in range(5):
            assert faults(rows_on(couch, pointed=f"square-{square}")) == []
    couch, _table = drawn(sit, 6, ". W X . $")
    assert faults(rows_on(couch, False, "square-0"))  # a reader is told the chance of a lock
    assert faults(rows_on(couch, False, "square-2")).count("50%")
    couch, _table = drawn(sit, 3, "W . $ . . X")
    assert any("kama" in item for row in rows_on(couch) for item in row if isinstance(item, str))
    assert faults(rows_on(couch)) == []


def test_the_shop_the_hints_and_the_refusals(sit):
    couch, _table = first_turn(sit, "human,human", 7)
    reasons = [advice.reason_of(Advice((), reason, 0), couch.scene.field) for reason in get_args(Reason)]
    couch.click("shop")
    assert faults([*reasons, *map(commands.explain, get_args(Refusal)), *rows_on(couch)]) == []
