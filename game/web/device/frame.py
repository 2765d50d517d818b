"""Which of its host page's frames an embed is."""

from js import window

# Python can't hold another origin's window, so one line of JavaScript finds this one among its frames.
_FIND = "for (let n = 0; n < parent.length; n++) if (parent[n] === window) return n; return 0"


def place_in_page() -> int:
    return int(window.Function.new(_FIND)())
