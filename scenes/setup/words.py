"""Entering seed words: by their pictures with a mouse or a pad, or by typing."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.language import _
from maps import seeds
from scenes.parts import seed_words
from scenes.parts.frame import draw_footer, frame_of
from scenes.shell.app import App
from scenes.shell.scene import Scene
from scenes.ui.input import Intent, Key, Typed
from scenes.ui.layout import (
    LEFT,
    REST,
    columns,
    grid,
    inset,
    place,
    rows,
)
from scenes.ui.theme import Button, Font, Gap, IconSize, Radius
from scenes.ui.widgets import Icon, Row, Ui
from sprites.palette import CREAM, GOLD, ORANGE, PURPLE

_LONGEST = 40  # letters


class WordsScene(Scene):
    def __init__(self, app: App, backdrop: Callable[[Ui], None], promise: str, then: Callable[[str], None]) -> None:
        """`promise` says what three words are good for, and `then` is given their seed."""
        super().__init__(app)
        self._backdrop = backdrop
        self._promise = promise
        self._then = then
        self._write("")

    def _write(self, text: str) -> None:
        self._text = text.lstrip()[:_LONGEST]
        self._reading = seeds.read(self._text)

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, Typed):
            self._write(self._text + "".join(it if it.isprintable() else " " for it in intent.text))
        elif intent == Key.ERASE:
            self._write(self._text.rstrip()[:-1])

    def draw(self, ui: Ui) -> None:
        reading = self._reading
        self._backdrop(ui)
        header, body, footer = frame_of(ui)
        top, message, keys = rows(header.union(body), 2 * Button.LARGE, Button.SMALL, REST)
        title, tiles, beside = columns(top.move_to(width=header.width, x=header.x), REST, 3.3 * top.height, REST)
        ui.controls.typing, ui.controls.typing_at = True, tiles
        ui.banner(place(title, title.width, Button.LARGE), "seed", _("Seed words"), unprompted=False)
        seed_words.draw_word_tiles(ui, tiles, reading.words[: seeds.LENGTH])
        erase, key = self._rub_out if self._text else None, Key.UNDO if ui.controls.device == "pad" else None
        rect = place(beside, IconSize.HUGE, Button.LARGE, LEFT)
        ui.button("erase", rect, erase, "left", material=ORANGE, key=key, repeats=True, tip=_("Rub out"))
        self._draw_message(ui, place(message, header.width, message.height))
        words = [*seeds.pictures()]
        for word, spot in zip(words, grid(keys, len(words), (IconSize.HUGE * 1.2,) * 2, Gap.TIGHT), strict=True):
            material = GOLD if word == reading.meant else CREAM
            face = ui.slab(f"word-{word}", spot, partial(self._add, word), material, Radius.NORMAL, repeats=True)
            seed_words.draw_word(ui, inset(face, Gap.TIGHT).move(-1, -3), word)
        ui.suggest("next" if reading.seed else f"word-{reading.meant or words[0]}")
        between = draw_footer(
            ui, footer, self.app.stack.pop, ("play", _("Next"), self._finish if reading.seed else None)
        )
        deal = place(between, ui.button_width(_("Surprise me!"), between.height), between.height)
        ui.button("deal", deal, self._deal, "die", _("Surprise me!"), PURPLE, repeats=True)

    def _draw_message(self, ui: Ui, rect: FRect) -> None:
        reading = self._reading
        row: Row = [Icon("finger"), _("Pick three pictures, or type their words")]
        typing = bool(reading.stranger) and reading.meant.startswith(reading.stranger)
        if reading.seed:
            row = [Icon("tick"), self._promise]
        elif typing:
            row = [Icon("keyboard"), f"{reading.stranger}…"]
        elif self._text:
            row = [Icon("warning" if reading.stranger or reading.words[seeds.LENGTH :] else "finger"), reading.problem]
            row = [*row, Icon(seeds.pictures()[reading.meant])] if reading.meant else row
        ui.panel(rect, radius=Radius.NORMAL, drop=6)
        ui.say(row, unprompted=not typing)
        ui.row(row, inset(rect, Gap.WIDE, 4).move(0, -3), Font.BODY)

    def _add(self, word: str) -> None:
        """It mends a slip; otherwise it is the next word, or takes the place of the last."""
        found, good = seeds.pieces(self._text), self._reading.words
        if self._reading.stranger and len(good) < seeds.LENGTH:
            found[len(good)] = word
        else:
            found = [*good[: seeds.LENGTH - 1], word]
        self._write(" ".join(found) + " ")

    def _rub_out(self) -> None:
        self._write(" ".join(seeds.pieces(self._text)[:-1]) + " ")

    def _deal(self) -> None:
        self._write(seed_words.surprise() + " ")

    def _finish(self) -> None:
        if seed := self._reading.seed:
            self._then(seed)
