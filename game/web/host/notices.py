"""The messages in a band across the top of the page. The page moves down to make room, so they cover nothing."""

from js import ResizeObserver
from pyodide.ffi import create_proxy

from game.core.messages import _
from game.views.markup.html import Child, h
from game.views.markup.widgets import icon
from game.web.device import dom


def watch_height() -> None:
    """Keep the room for the band right as its text wraps or a notice is dismissed."""
    ResizeObserver.new(create_proxy(lambda *_changes: _make_room())).observe(dom.find("#notices"))


def _make_room() -> None:
    dom.root.style.setProperty("--notices", f"{dom.find('#notices').offsetHeight}px")


def post(message: str, action: Child = None, *, lasting: bool) -> None:
    """A passing notice takes the place of any other, and no notice is shown twice."""
    withdraw(message)
    if not lasting:
        clear_passing()
    dismiss = h("button.round", icon("close"), type="button", data_dismiss=True, aria_label=_("Dismiss"))
    markup = h("div.notice" if lasting else "div.notice.passing", h("p", message), action, dismiss, data_says=message)
    dom.find("#notices").insertAdjacentHTML("beforeend", markup)
    _make_room()


def withdraw(message: str) -> None:
    for notice in dom.find_all(".notice", dom.find("#notices")):
        if dom.attribute(notice, "data-says") == message:  # Its text may have been translated by the browser.
            notice.remove()
            _make_room()


def is_passing_shown() -> bool:
    """Whether the band or a dialog holds a message that goes when the player acts."""
    return dom.find("#notices .passing, .dialog-message:not(:empty)") is not None


def offer_takes_room() -> bool:
    """Whether the offer of an introduction has pushed the table down, so that taking it away would move the cards."""
    return dom.find("#notices .try-first") is not None


def clear_passing() -> bool:
    """Returns whether there was a passing notice."""
    notice = dom.find("#notices .passing")
    if notice:
        notice.remove()
        _make_room()
    return notice is not None


def unsaved_in_footer(why: str) -> bool:
    """An embed is too small for a notice that its games are not saved, so its footer says so. False in the full app."""
    footer = dom.find("#way-out")
    if footer and not dom.find(".unsaved", footer):
        footer.insertAdjacentHTML("afterbegin", h("b.unsaved", _("Not saved"), title=why))
    return footer is not None
