"""The small picture of a stage's idea. `Stage` says how one is written."""

from game.core.learn import Stage
from game.views.markup.html import Html, h
from game.views.markup.widgets import glyph

_SUITS = {"♠": "", "♣": "", "♥": ".red", "♦": ".red"}
_PIPS = {"1": "4", "2": "26", "3": "246", "4": "0268", "5": "02468", "6": "023568"}  # Places in a grid of nine.


def picture(stage: Stage) -> Html:
    words = stage.picture.split()
    has_pieces = any(word[-1] in _SUITS or word[0] in "do" or word == "flag" for word in words)
    size = "crowded" if len(words) > 3 else "" if has_pieces else "signs"
    return h(f"span.idea.{size}", map(_drawn, words), aria_hidden=True)


def _drawn(word: str) -> Html:
    if word == "flag":
        return h("i.idea-flag")
    if word[:-1] and word[-1] in _SUITS:
        return h(f"i.idea-card{_SUITS[word[-1]]}", glyph(word[:-1]), glyph(word[-1]))
    if word[0] == "d" and word[1:] in _PIPS:
        pips = (h("circle", cx=3 + 3 * (int(at) % 3), cy=3 + 3 * (int(at) // 3), r=1.15) for at in _PIPS[word[1:]])
        return h("svg.idea-die", pips, viewBox="0 0 12 12")
    if word[0] == "o" and word[1:].isdigit():
        return glyph(word[1:], ".idea-hole")
    return glyph(word)
