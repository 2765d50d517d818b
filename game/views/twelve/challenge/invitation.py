"""What a timed challenge shows until Start is pressed. No hand is visible and the clock is stopped."""

from game.core.messages import _, sentences
from game.twelve.levels import Level
from game.views.art import cards as card_art
from game.views.art import felt
from game.views.kit.table import Invitation
from game.views.markup.html import h
from game.views.scenes.chrome import TARGET, tool
from game.views.scenes.scene import Scene, Sketch, Viewport
from game.views.twelve.hand import CARD


def _wording(invitation: Invitation, level: Level) -> tuple[str, str, str]:
    """Who sent it, what the game is, and whether this try counts."""
    name = invitation.sender
    if invitation.counts:
        sender = _("{name} challenges you!", name=name) if name else _("A friend challenges you!")
        stakes = _("Your first try is the one that counts.")
    else:
        sender = _("A challenge from {name}", name=name) if name else _("A challenge")
        stakes = _("You have had this deal before, so this try is practice.")
    game = _("Multiple of Twelve is a race: make 12, 24, 36… from your cards. The clock waits until you start.")
    if not level.products:
        game = _("Multiple of Twelve is a race: make 12, 24 or 36 from your cards. The clock waits until you start.")
    which = "" if level.is_full else _("This is level {level}, {name}.", level=level.number, name=level.name)
    return sender, sentences(game, which), stakes


def spoken(invitation: Invitation, level: Level) -> str:
    return sentences(*_wording(invitation, level))


def scene(viewport: Viewport, invitation: Invitation, label: str, level: Level) -> Scene:
    """`label` says how the sender did."""
    sketch = Sketch(viewport, min(1.5, viewport.w / 360, max(viewport.h / 560, min(1, viewport.h / 360))))
    sketch.paint((felt.felt, viewport.dark), sketch.area)
    tool(sketch, "menu", sketch.area.inset(5)._replace(w=TARGET, h=TARGET), "menu", _("Menu"))
    tall = sketch.area.h >= 540
    column = sketch.area.middle(min(sketch.area.w - 32, 420), 440 if tall else 310)
    fan, card, buttons = column.rows(120 if tall else 0, None, 56, gap=10)
    for k in range(-2, 3) if tall else ():
        place = fan.middle(110 * CARD, 110).moved(44 * k, 4 * k * k - 8)._replace(turn=9 * k)
        sketch.piece(f"fan:{k}", (card_art.back,), place)
    sender, game, stakes = _wording(invitation, level)
    result = h("p.result", label) if invitation.counts else None
    sketch.text("invitation", card, "invitation", h("h2", sender), result, h("p", game), h("p", h("b", stakes)))
    sketch.button("resume", buttons, "main", _("Start"), size=24, key="main")
    return sketch.scene
