"""The choice of a knack, laid over the mat: a cheering cat and its cards (V3)."""

from functools import partial

from pygame import FRect

from game.caverns import prospects
from game.caverns.actions import Learn
from game.caverns.cards import Card
from game.language import _
from scenes.caverns import signs
from scenes.caverns.scene import CavernsScene
from scenes.parts.celebration import draw_poster, jumping
from scenes.parts.effects import draw_confetti_burst
from scenes.ui.layout import REST, Share, columns, fit, inset, place, point_in, rows
from scenes.ui.theme import LINE, Button, Font, Gap, IconSize, Radius
from scenes.ui.tween import clamp, overshoot
from scenes.ui.widgets import Either, Icon, Row, Ui
from sprites.palette import CREAM, GREEN, INK, PURPLE, RED, SOFT_INK, TEAL, WHITE

_SHAPE = 1.3  # of the whole, in heights
_CONFETTI_SECONDS = 1.6


def draw_knacks(ui: Ui, scene: CavernsScene, area: FRect) -> Row:
    shown, party, seat = scene.shown, scene.party, scene.shown.to_act
    since = _CONFETTI_SECONDS if ui.calm else scene.age - scene.rested_at
    whole = place(area, 1.25 * _SHAPE * area.height, area.width / _SHAPE)
    head, body, foot = rows(inset(whole, Gap.WIDE), Share(1), Share(4.2), LINE * Font.BODY * ui.zoom)
    ui.covers(whole)
    ui.panel(whole.clip(whole.move(0, head.height / 2)), PURPLE, Radius.LARGE)
    if since < _CONFETTI_SECONDS:  # from behind the cards, which are being read
        draw_confetti_burst(ui, head.scale_by(0.5, 1.5), since, clamp(3 * (_CONFETTI_SECONDS - since)))
    _draw_heading(ui, scene, head, since)
    cells = columns(body, *[0.8 * body.height] * len(shown.knack_choices))
    for n, (knack, cell) in enumerate(zip(shown.knack_choices, cells, strict=True)):
        rise = 1 - overshoot(clamp((since - n / 10) / 0.35))
        _draw_card(ui, scene, party.setup.cards[knack], cell.move(0, Gap.SECTION * rise))
    ui.row(scene.forecast.baseline(shown, seat), foot, Font.SMALL, WHITE, outlined=True)
    return [party.icon(seat), _("Choose a knack. It is yours to keep"), Icon("knack")]


def _draw_heading(ui: Ui, scene: CavernsScene, area: FRect, since: float) -> None:
    party, seat, words = scene.party, scene.shown.to_act, _("A new knack!")
    cat, title = columns(area, 1.3 * area.height, ui.banner_width(words, Button.LARGE), gap=0)
    ui.icon("effects/rays", cat.center, 1.7 * area.height)
    ui.banner(place(title, title.width, Button.LARGE), "knack", words, party.team(seat), unprompted=False)
    jump = jumping(since) if since < _CONFETTI_SECONDS else 0
    draw_poster(ui, party.posters(seat), point_in(cat, (0.5, 1.02)), 1.45 * area.height, jump=jump)


def _draw_card(ui: Ui, scene: CavernsScene, card: Card, rect: FRect) -> None:
    setup, learn = scene.party.setup, Learn(card.id)
    face = ui.slab(f"learn-{card.id}", rect, partial(scene.play, learn), TEAL, Radius.NORMAL, previews=True)
    inside, words = inset(face, Gap.NORMAL).move(-1, -2), signs.card_text(card, setup)
    lines = [signs.traits([trait]) for trait in card.traits]
    title, window, rule, verdict = rows(inside, Share(1.1), Share(3.7), Share(3.7), Share(1.5), gap=Gap.TIGHT)
    needed = ui.text_height(words, Font.SMALL, rule.width - 2 * Gap.TIGHT, False) + IconSize.SMALL * len(lines)
    grown = min(max(0, needed + Gap.NORMAL - rule.height), window.height / 2)  # long words take from the picture
    window.height, rule.y, rule.height = window.height - grown, rule.y - grown, rule.height + grown
    ui.label(_(card.name), title, Font.LARGE)
    ui.pill(window, CREAM.base, Radius.SMALL)
    ui.icon(signs.picture_of(setup, card.id), window.center, 0.94 * fit(window).height)
    ui.pill(rule, CREAM.light, Radius.SMALL)
    height = IconSize.SMALL if len(lines) > 1 or grown else IconSize.NORMAL
    *strips, text = rows(inset(rule, Gap.TIGHT, 4), *[height] * len(lines), REST, gap=0)
    for line, strip in zip(lines, strips, strict=True):
        ui.row(line, strip, 0.62 * height)
    ui.text(words, text, Font.SMALL, SOFT_INK, heavy=False)
    _draw_worth(ui, scene, card, verdict)


def _draw_worth(ui: Ui, scene: CavernsScene, card: Card, rect: FRect) -> None:
    gain = scene.forecast.gain(Learn(card.id))
    ui.pill(rect, (CREAM if not gain else GREEN if gain > 0 else RED).light, Radius.SMALL)
    row: Row
    if gain is None:
        row = [Icon("boss"), Icon("hourglass")]
    elif gain:
        row = scene.forecast.comparison(Learn(card.id))
    elif prospects.can_help_against_the_boss(card):
        row = [Icon("boss"), Either((_("Little change against the boss, as things stand"),), ("=",))]
    else:
        row = [Icon("explore"), Either((_("Its worth is on the way to the boss"),), (Icon("thumbs-up"),))]
    ui.row(row, inset(rect, Gap.TIGHT, 2), Font.SMALL, INK)
