"""The messages that lie over the top of the page."""

from game.table.messages import _
from game.views.common.html import Child, h
from game.views.common.widgets import icon
from game.web.device import dom


def post(message: str, action: Child = None, *, lasting: bool) -> None:
    """A passing notice takes the place of any other, and no notice is shown twice."""
    notices = dom.find("#notices")
    for notice in list(notices.children):
        if notice.firstChild.textContent == message or (not lasting and notice.classList.contains("passing")):
            notice.remove()
    dismiss = h("button.round", icon("close"), type="button", data_dismiss=True, aria_label=_("Dismiss"))
    markup = h("div.notice" if lasting else "div.notice.passing", h("p", message), action, dismiss)
    notices.insertAdjacentHTML("beforeend", markup)


def clear_passing() -> None:
    for notice in dom.find("#notices").querySelectorAll(".passing"):
        notice.remove()


def unsaved_in_footer(why: str) -> bool:
    """An embed is too small for a notice that its games are not saved, so its footer says so. False in the full app."""
    footer = dom.find("#way-out")
    if footer and not dom.find(".unsaved", footer):
        footer.insertAdjacentHTML("afterbegin", h("b.unsaved", _("Not saved"), title=why))
    return footer is not None
