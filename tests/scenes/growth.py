"""How much the largest text size really enlarges the text of the tour: `python -m tests.scenes.growth`."""

import os
import statistics
import tempfile
from collections import defaultdict
from pathlib import Path
from unittest import mock

from saves.settings import LANGUAGES
from scenes.ui.controls import Controls
from tests.scenes import tour
from tests.scenes.couch import Couch
from tests.scenes.sketch import Sketch

KINDS = {"prompt": "prompts", "hint": "prompts", "toast": "toasts", "question": "questions", "lesson": "lessons"}
KINDS |= {"tip": "lessons", "notebook": "notebooks", "cards": "cards", "event": "cards"}


def sizes(couch, zoom):
    """Of each text on the screen, of each in a bubble, and those that are for reading aloud."""
    ui = Sketch(couch.app.window.get_surface(), Controls(), (1920, 1080))
    ui.set_lettering(zoom, couch.app.language)
    ui.calm = True
    with_tips, plain = ui.survey(couch.scene, set())[0], ui.survey(couch.scene, {row for row, _rect in ui.tips})[0]
    return [{it.text: it.size for it in some} for some in (plain, with_tips[len(plain) :])], " ".join(ui.lines)


def measure(couch, stop, growth):
    kind = "notebooks" if stop.startswith("page-") else KINDS.get(stop)
    for code in LANGUAGES:
        couch.app.set_language(code)
        (small, said), (large, _said) = sizes(couch, 1), sizes(couch, 1.5)
        for in_bubble in (False, True):
            for words in small[in_bubble].keys() & large[in_bubble].keys():
                if " " in words or words.isalpha():
                    group = "bubbles" if in_bubble else kind if kind and words in said else "the rest"
                    growth.setdefault(
                        (code, in_bubble, words), (group, large[in_bubble][words] / small[in_bubble][words])
                    )
    couch.app.set_language("en")


def main():
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    growth, groups = {}, defaultdict(list)
    for leg in tour.LEGS:
        with mock.patch("scenes.shell.app.Ui", Sketch), tempfile.TemporaryDirectory() as folder:
            couch = Couch(Path(folder))
            couch.app.set_language("en")
            couch.app.settings.tips = False
            for stop in leg(couch):
                measure(couch, stop, growth)
            couch.close()
    for group, ratio in growth.values():
        groups[group].append(ratio)
    print("| kind | texts | median | at 145% or more | least |\n| --- | --- | --- | --- | --- |")
    for group, ratios in groups.items():
        full = sum(ratio >= 1.45 for ratio in ratios) / len(ratios)
        print(f"| {group} | {len(ratios)} | {statistics.median(ratios):.0%} | {full:.0%} | {min(ratios):.0%} |")


if __name__ == "__main__":
    main()
