"""A person's turn in a rumble or a raid: which squares and buttons do what."""

from collections.abc import Callable

from game.core import Action
from game.island.actions import Cast
from game.island.masters import casting, danger, flow, plans, rumble
from game.island.masters.bout import Rumble
from game.island.masters.plans import MastersRefusal
from game.island.plans import Plan
from game.language import _
from maps.island.spells import look_of
from scenes.island.commands import Commands, explain
from scenes.island.masters import outlook
from scenes.island.masters.field import BoutField
from scenes.island.masters.outlook import Outlook
from scenes.ui.widgets import Icon, Row


def explain_in_bout(refusal: MastersRefusal) -> Row:
    match refusal:
        case "pit":
            return [Icon("pit"), _("There is a pit here")]
        case "used":
            return [Icon("hourglass"), _("Each spell works once a turn")]
        case "needs-a-figure":
            return [Icon("target"), _("Aim this spell at somebody")]
        case "needs-ground":
            return [Icon("marks/aim"), _("Aim this spell at an empty square")]
        case "no-room-behind":
            return [Icon("blocked"), _("There is no room behind you")]
        case "nobody-to-lure":
            return [Icon("no-sight"), _("No enemy would run there")]
        case "not-in-line":
            return [Icon("arrow"), _("This spell goes along a row or a column")]
    return explain(refusal)


def about(spell: str) -> Row:
    look = look_of(spell)
    return [Icon(look.icon), _(look.about or look.name)]


class BoutCommands(Commands):
    def __init__(
        self, field: BoutField, play: Callable[..., None], complain: Callable[[Row], None], kept: str | None = None
    ) -> None:
        """`kept` is a spell that was chosen before a walk, and stays chosen."""
        self.bout = field.bout
        self.kept: str | None = None
        self.advised: tuple[str | None, int, Plan] | None = None  # a hint's spell, square and plan
        self._plans_by_spell: dict[str | None, dict[int, Plan]] = {}
        self._sides_by_spell: dict[str | None, dict[Plan, list[int]]] = {}
        self._outlooks: dict[Plan, Outlook] = {}
        super().__init__(field, play, complain)
        if kept in self.usable:
            self.choose_spell(kept)

    @property
    def usable(self) -> list[str]:
        return [it.spell.id for it in casting.usable(self.bout)] if self.bout.phase == "play" else []

    @property
    def castable(self) -> list[str]:
        """Those that have a target."""
        return [spell for spell in self.usable if self.targets(spell)]

    @property
    def legal(self) -> list[Action]:
        return flow.hero_actions(self.bout) if self.bout.phase == "play" else []

    @property
    def followers(self) -> list[int]:
        return []

    @property
    def threats(self) -> dict[int, tuple[int, ...]]:
        if self._threats is None:
            self._threats = danger.threats(self.bout) if self.bout.phase == "play" else {}
        return self._threats

    @property
    def stars(self) -> int:
        """For ending the turn now."""
        bout = self.bout
        return rumble.earnings(bout, bout.seat, bout.at[self.piece]) if isinstance(bout, Rumble) else 0

    @property
    def should_stay(self) -> bool:
        return bool(self.stars) and not self.castable

    def plans_with(self, spell: str | None) -> dict[int, Plan]:
        if spell not in self._plans_by_spell:
            walks = {walk.path[-1]: walk for walk in self._other_sides(spell)}
            self._plans_by_spell[spell] = walks | plans.plans(self.bout, spell)
        return self._plans_by_spell[spell]

    def _other_sides(self, spell: str | None) -> dict[Plan, list[int]]:
        if spell not in self._sides_by_spell:
            self._sides_by_spell[spell] = plans.other_sides(self.bout, spell) if spell else {}
        return self._sides_by_spell[spell]

    def sides(self, spell: str | None) -> list[tuple[int, int]]:
        """Each square to walk to for another side of an enemy, and that enemy's."""
        walks, offered = self._other_sides(spell), self.offered(spell)
        return [(it.path[-1], target) for it in walks if not offered[it.path[-1]].then for target in walks[it]]

    def offered(self, spell: str | None) -> dict[int, Plan]:
        """For the spell that is chosen, or for one whose button is only pointed at."""
        return self.plans if spell == self.spell else self.plans_with(spell)

    def targets(self, spell: str | None) -> list[int]:
        """The nearest first."""
        distance, here = self.bout.arena.grid.distance, self.bout.at[self.piece]
        return sorted((at for at, it in self.plans_with(spell).items() if it.then), key=lambda at: distance(here, at))

    def outlook(self, plan: Plan) -> Outlook:
        if plan not in self._outlooks:
            self._outlooks[plan] = outlook.of_plan(self.bout, plan)
        return self._outlooks[plan]

    def select(self, piece: int) -> None:
        self.piece, self.plans = piece, self.plans_with(self.spell)
        if self.advised and self.advised[0] == self.spell:
            self.plans = self.plans | {self.advised[1]: self.advised[2]}

    def advise(self, plan: Plan | None) -> None:
        """With its spell chosen, a click on the square that a hint points at is to play its very move."""
        if plan and isinstance(plan.then, Cast):
            self.advised = plan.then.spell, plan.then.square, plan
        else:
            self.advised = (None, plan.path[-1], plan) if plan else None
        self.select(self.piece)

    def press_spell(self, spell: str) -> None:
        if spell in self.usable:
            self.choose_spell(spell)
        else:
            self._complain(explain_in_bout("used" if spell in self.bout.cast else "no-ap"))

    def stays(self, square: int) -> bool:
        return self.spell is None and super().stays(square)

    def click(self, square: int, open_shop: Callable[[], None]) -> None:
        if self._puts_the_spell_away(square):
            self.choose_spell(self.spell or "")
            return
        if self.walks_to(square):
            self.kept = self.spell
        super().click(square, open_shop)

    def _puts_the_spell_away(self, square: int) -> bool:
        return self.spell is not None and square == self.bout.at[self.piece] and square not in self.plans

    def refusal(self, square: int) -> Row:
        if square in self.marked or self.spots or self.stays(square) or self._puts_the_spell_away(square):
            return super().refusal(square)
        return explain_in_bout(plans.refusal(self.bout, square, self.spell))

    def deed(self, square: int) -> str | None:
        plan = self.plans.get(square)
        return look_of(plan.then.spell).icon if plan and isinstance(plan.then, Cast) else None

    def walks_to(self, square: int) -> bool:
        return square in self.plans and self.plans[square].then is None

    def prompt(self) -> Row:
        bout, face = self.bout, self._field.roster.icon(self.piece)
        if self.spots:
            return super().prompt()
        if self.spell:
            nobody: Row = [Icon(look_of(self.spell).icon), _("Nothing in reach. Walk closer, or try another spell.")]
            return about(self.spell) if self.targets(self.spell) else nobody
        if castable := [Icon(look_of(spell).icon) for spell in self.castable]:
            return [face, _("Walk, or choose a spell") if self.can_walk else _("Choose a spell"), *castable]
        if self.stars:
            return [face, _("End your turn here to win stars"), Icon("tick"), *[Icon("moon-star")] * self.stars]
        if not self.can_walk:
            return [face, _("Nothing more to do"), Icon("tick")]
        if isinstance(bout, Rumble) and not bout.light.isdisjoint(self.plans):
            return [face, _("Walk into the moonlight!"), Icon("moonlight")]
        return [face, _("Choose a square to walk to"), Icon("mp")]

    @property
    def can_walk(self) -> bool:
        return any(plan.then is None for plan in self.plans_with(None).values())
