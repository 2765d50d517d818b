"""A QR code, and the dialog that reads one."""

from game.table.messages import _
from game.views.common.html import Html, h, join
from game.views.common.widgets import closer


def qr_code(rows: list[list[bool]], label: str) -> Html:
    """Black on white in any theme, with its quiet zone."""
    side = len(rows) + 8
    path = "".join(f"M{x + 4} {y + 4}h1v1h-1z" for y, row in enumerate(rows) for x, dark in enumerate(row) if dark)
    return h(
        "svg",
        h("rect", width=side, height=side, fill="#fff"),
        h("path", d=path, fill="#000"),
        viewBox=f"0 0 {side} {side}",
        shape_rendering="crispEdges",
        role="img",
        aria_label=label,
    )


def scanner(advice: str, way_out: str) -> Html:
    picture = h("video", playsinline=True, muted=True, aria_label=_("What the camera sees"))
    line = h("p.scanner-line", _("Starting the camera…"), role="status")
    return join(h("div.viewfinder", picture), h("div.scanner-words", h("p", advice), line, _way_out(way_out)))


def no_scanner(why: str) -> Html:
    return join(h("p.scanner-trouble", why, role="alert"), _way_out(_("Go back and paste")))


def _way_out(label: str) -> Html:
    return h("div.actions", closer(label))
