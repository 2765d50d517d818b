"""What a race shows while it waits for Start: a challenge, the offer of an introduction, or both.

No hand is visible and the clock is stopped.
"""

from typing import NamedTuple

from game.core.messages import _, sentences
from game.play.introduction import Introduction
from game.twelve.levels import Level
from game.views.kit.table import Invitation
from game.views.markup.html import h
from game.views.markup.introduction import FROM_THE_BEGINNING, TRY_ONE_HAND
from game.views.scenes.chrome import TARGET, on_felt, tool
from game.views.scenes.scene import Box, Scene, Sketch, Viewport
from game.views.twelve import words
from game.views.twelve.game.places import LEAST_ZOOM
from game.views.twelve.hand import CARD, card_back

_BUTTON = 56
_GAP = 10


class _Wording(NamedTuple):
    heading: str
    result: str
    about: str
    last: str


class StartCard(NamedTuple):
    level: Level
    label: str  # The mode's. For a challenge, it says how the sender did.
    invitation: Invitation | None
    introduction: Introduction | None
    briefing: str  # The mode's.

    def _wording(self) -> _Wording:
        level = self.level
        invitation = self.invitation
        question = self.introduction.question if self.introduction else ""
        aim = _("Make 12, 24, 36… from your cards.") if level.products else _("Make 12, 24 or 36 from your cards.")
        if self.briefing:
            return _Wording(self.label, "", sentences(aim, self.briefing), _("Nothing starts until you are ready."))
        if invitation is None:
            title = words.level_title(level) if self.introduction else ""
            return _Wording(question, self.label or title, aim, _("Nothing starts until you are ready."))
        name = invitation.sender
        if invitation.counts:
            sender = _("{name} dares you!", name=name) if name else _("A friend dares you!")
            stakes = _("Your first try is the one that counts.")
        else:
            sender = _("A dare from {name}", name=name) if name else _("A dare")
            stakes = _("You have had this deal before, so this try is practice.")
        which = "" if level.is_full else _("This is level {level}, {name}.", level=level.number, name=level.name)
        about = sentences(_("Multiple of Twelve is a race."), aim, which, _("The clock waits until you start."))
        return _Wording(sender, self.label if invitation.counts else "", about, sentences(stakes, question))

    def spoken(self) -> str:
        heading, _result, about, last = self._wording()
        return sentences(heading, about, last)

    def scene(self, viewport: Viewport) -> Scene:
        zoom = min(1.5, viewport.w / 360, max(viewport.h / 600, min(1, viewport.h / 360), LEAST_ZOOM))
        upright = viewport.w < max(viewport.h, 500)
        stacked = upright and self.introduction is not None
        card_h = (244 if self.invitation or self.briefing else 170) * viewport.text
        button_h = max(_BUTTON, 38 * viewport.text)
        buttons_h = 2 * button_h + _GAP if stacked else button_h
        margins = 2 * (TARGET + _GAP) if upright else 0  # The menu's button is above the card, or else beside it.
        sketch = on_felt(viewport.at_least(0, (card_h + buttons_h + 2 * _GAP + margins) * zoom), zoom)
        area = sketch.area
        tool(sketch, "menu", area.inset(5)._replace(w=TARGET, h=TARGET), "menu", _("Menu"))
        fan_h = 120 if area.h >= card_h + buttons_h + 230 else 0
        width = min(area.w - 32, 420) if upright else min(area.w - 2 * TARGET - 24, 480)
        column = area.middle(width, fan_h + card_h + buttons_h + 2 * _GAP)
        fan, card, buttons = column.rows(fan_h, None, buttons_h, gap=_GAP)
        for k in range(-2, 3) if fan_h else ():
            place = fan.middle(110 * CARD, 110).moved(44 * k, 4 * k * k - 8)._replace(turn=9 * k)
            sketch.piece(f"fan:{k}", card_back(sketch), place)
        heading, result, about, last = self._wording()
        lines = h("h2", heading), result and h("p.result", result), h("p", about), h("p", h("b", last))
        sketch.text("invitation", card, "invitation", *lines)
        self._draw_buttons(sketch, buttons, stacked=stacked)
        return sketch.scene

    def _draw_buttons(self, sketch: Sketch, box: Box, *, stacked: bool) -> None:
        """The gold button is the way to learn, if one is on offer, and otherwise Start."""
        if not self.introduction:
            sketch.button("resume", box, "main", _("Start"), size=24, key="main")
            return
        ways = [("introduction", _(TRY_ONE_HAND)), ("resume", _("Start"))]
        if self.introduction.is_newcomer:
            ways.insert(0, ("first-stage", _(FROM_THE_BEGINNING)))
        (command, label), *others = ways
        gold, rest = box.rows(None, None, gap=_GAP) if stacked else box.columns(box.w * 0.44, None, gap=_GAP)
        sketch.button(command, gold, "main wrap", label, size=20 if stacked else 18, key="main")
        for (command, label), place in zip(others, rest.grid(len(others), 1, _GAP), strict=True):
            sketch.button(command, place, "tool wrap light", label, size=17)
