"""Pairs two pages as people do. Only for use inside a namespace."""

from playwright.sync_api import expect

from tests.browser.playing import button


def box(page, name):
    return page.get_by_role("textbox", name=name, exact=True)


def reply_to(host, guest):
    """Have the guest open the invitation and press Join. Returns the reply."""
    guest.goto(box(host, "Invitation").input_value())
    button(guest, "Join").click()
    return box(guest, "Reply").input_value()


def pair(host, guest):
    reply = reply_to(host, guest)
    box(host, "Paste a reply").fill(reply)
    button(host, "Connect").click()
    expect(box(guest, "Reply")).to_have_count(0)
