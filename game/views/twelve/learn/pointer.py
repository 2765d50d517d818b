"""The finger that points at the next thing to tap, so that a stage needs no reading."""

from collections.abc import Sequence

from game.core.messages import _
from game.twelve import plays
from game.twelve.cards import Card
from game.twelve.draft import Draft
from game.twelve.plays import Play
from game.views.markup.html import h
from game.views.scenes.scene import Box, Control, Scene, Viewport

_FINGER = (
    "M9 3a2 2 0 014 0v6.2a1.7 1.7 0 013.2.8 1.6 1.6 0 013 .9 1.5 1.5 0 012.8.8V16c0 4-2.4 7-6.5 7"
    "-3 0-4.6-1-6.1-3.2L5.3 14c-1-1.7 1-3 2.3-1.7L9 14z"
)
_TIP = 11 / 24  # How far across its picture the fingertip is.


def next_press(hand: Sequence[Card], draft: Draft, play: Play) -> str:
    """The press that takes a draft one step towards claiming a play. Its cards may have been picked in any order."""
    picks = {pick.card: pick for term in play for pick in term}
    terms = [[pick.card for pick in term] for term in play]
    if draft.ace and picks.get(draft.ace.card, draft.ace) != draft.ace:
        return "ace"
    lone = [built[0].card for built in draft.play if len(built) == 1 and built[0] == picks.get(built[0].card)]
    for pair in terms:
        if len(pair) == 2 and set(pair) <= set(lone) and draft.cards[-1] in pair:  # Only the × was forgotten.
            other = next(card for card in pair if card != draft.cards[-1])
            return f"card:{hand.index(other)}" if draft.joining else "times"
    for built in draft.play:
        term = next((term for term in terms if built[0].card in term), None)
        if term is None or any(pick.card not in term or pick != picks[pick.card] for pick in built):
            return "clear"
        if len(built) < len(term):
            if built != draft.play[-1]:
                return "clear"
            partner = next(card for card in term if card != built[0].card)
            return f"card:{hand.index(partner)}" if draft.joining else "times"
        terms.remove(term)
    if draft.joining:
        return "times"
    return f"card:{hand.index(terms[0][0])}" if terms else f"claim:{plays.total(play) // 12 - 1}"


def point_at(scene: Scene, viewport: Viewport, press: str) -> Scene:
    """The scene with one button ringed, and the finger on it. The finger keeps to one side, clear of its words."""
    target = next((control for control in scene.controls if control.press == press), None)
    if target is None:
        return scene
    box = target.box
    size = max(44, min(viewport.w, viewport.h) / 9)
    across, down = (0.25, 0.7) if target.css == "piece" else (0.8, 0.58)  # A picture card has its 10 on the right.
    x = max(0, min(box.x + box.w * across - size * _TIP, viewport.w - size))
    y = min(box.y + box.h * down, viewport.h - size)
    finger = h("svg", h("path", d=_FINGER), viewBox="0 0 24 24", aria_hidden=True)
    controls = [each._replace(css=f"{each.css} pointed") if each is target else each for each in scene.controls]
    return scene._replace(controls=[*controls, Control("finger", Box(x, y, size, size), "finger", finger)])


def in_words(button: str) -> str:
    """What the finger says, for someone who can't see it."""
    return _("Next, tap “{button}”.", button=button)
